"""What a state has left to order with, once its waiting orders are counted."""

from collections.abc import Iterator

from campaigner.contract import Allowance, figure
from campaigner.rulesets.italian_wars import marches, musters, realm, winter
from campaigner.rulesets.italian_wars.fleets import Sail
from campaigner.rulesets.italian_wars.state import Italy
from campaigner.rulesets.italian_wars.waiting import after_musters, waiting


def allowances(game: Italy, by: str) -> Iterator[Allowance]:
    if by not in realm.playing(game) or not realm.sees(game, by):
        return
    if winter.accounts_open(game):
        hint = "Your treasury and this winter's taxes, less upkeep and the troops that you have ordered."
        yield Allowance("Gold for hiring", figure(musters.budget(game, by)), hint=hint)
    if game.state.turn.phase == "orders":
        yield from _without_orders(game, by)


def _without_orders(game: Italy, by: str) -> Iterator[Allowance]:
    then = after_musters(game, by)
    armies = set(marches.ready(then, by))
    marching = {marches.army_named(then, by, each.army) for each in waiting(game, by, marches.March)}
    left = armies - marching - set(marches.passengers(game, by).values())
    hint = "Each may march or be carried once a season, and otherwise holds its ground."
    yield Allowance("Armies without orders", len(left), len(armies), hint)
    fleets = {id for id, fleet in game.state.fleets.items() if fleet.owner == by and fleet.status == "ready"}
    if fleets:
        left = fleets - {each.fleet for each in waiting(game, by, Sail)}
        hint = "Each may sail once a season, and otherwise stays where it is."
        yield Allowance("Fleets without orders", len(left), len(fleets), hint)
