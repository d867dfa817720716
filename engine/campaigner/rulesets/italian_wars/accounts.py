"""When the winter's tax and hiring are ordered: in a phase of their own, or with the winter's marches.

Either way they are carried out after the winter's battles.
"""

from functools import partial

from campaigner.contract import Order
from campaigner.rulesets.italian_wars import realm, taxes, winter
from campaigner.rulesets.italian_wars.fleets import Sail
from campaigner.rulesets.italian_wars.marches import March, army_named
from campaigner.rulesets.italian_wars.musters import Disband, Hire, Reorganise
from campaigner.rulesets.italian_wars.options import FIRST_YEAR
from campaigner.rulesets.italian_wars.state import Italy
from campaigner.rulesets.italian_wars.waiting import SeasonOrder
from campaigner.rulesets.kit.phases import Stage
from campaigner.rulesets.kit.turns import carry_out, held_orders


def open_early(game: Italy) -> None:
    if winter.goes_with_orders(game):
        game.state.taxes_due = True


def _musters(game: Italy) -> tuple[type[Order], ...]:
    return (Reorganise, Disband) if winter.goes_with_orders(game) else (Reorganise, Disband, Hire)


def muster(game: Italy) -> None:
    """Before the marches."""
    carry_out(game, *_musters(game))


def muster_stages(game: Italy, by: str) -> list[Stage]:
    return [_musters(game)]


def put_by(game: Italy) -> None:
    if winter.goes_with_orders(game):
        game.state.accounts = [held for held, _ in held_orders(game, taxes.Tax, Hire)]


def stages(game: Italy, by: str) -> list[Stage]:
    """A dry run of the orders that are put by, supposing that every army arrives."""
    if not winter.goes_with_orders(game):
        return []
    moves = [order for held, order in held_orders(game, March, Sail) if held.by == by]
    return [partial(_arrive, moves), *taxes.stages(game, by), winter.pay_upkeep, (Hire,)]


def _arrive(moves: list[SeasonOrder], game: Italy, by: str) -> None:
    marches = {army_named(game, by, m.army): m.path[-1:] for m in moves if isinstance(m, March)}
    voyages = [move for move in moves if isinstance(move, Sail)]
    landings = {army_named(game, by, v.army): (v.landing,) for v in voyages if v.army and v.landing}
    for id, goal in (marches | landings).items():
        army = game.state.armies.get(id)
        if army and goal and army.at != goal[0]:
            army.at = goal[0]
            army.besieging = False
            realm.enter(game, army.owner, army.at)


def begin(game: Italy) -> None:
    state = game.state
    state.taxes_due = True
    state.fallen = []  # Those struck down this very winter are replaced too.
    if state.accounts:
        game.position.held = [held for held in state.accounts if held.by in realm.playing(game)]
        state.accounts = []


def actors(game: Italy) -> list[str]:
    """Nobody, once there are marches for their orders to go with."""
    return [] if game.options.is_merged and game.state.year >= FIRST_YEAR else realm.playing(game)
