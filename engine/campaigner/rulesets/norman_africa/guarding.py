"""Where the Normans' free armies are most needed. The bot and a standing order both go by it."""

from collections.abc import Iterator
from typing import TypeVar

from campaigner.contract import Game, Order
from campaigner.rulesets.norman_africa.armies import Redeploy, bases, quarters
from campaigner.rulesets.norman_africa.initiative import free_points
from campaigner.rulesets.norman_africa.state import (
    ARABS,
    INVASION,
    Africa,
    assault_on,
    garrisoned,
    idle_armies,
    owner,
    points,
    under_attack,
)

OrderT = TypeVar("OrderT", bound=Order)
URGENT = 10
"""More than any city's points."""


def is_threatened(game: Africa) -> bool:
    """Whether anything can befall a Norman city in this turn."""
    is_afield = any(expedition.side == ARABS for expedition in game.state.expeditions)
    return bool(game.state.revolt or is_afield or free_points(game, ARABS))


def _exposure(game: Africa, city: str) -> int:
    """2 if a battle is to be fought there, and 1 if one could be."""
    if assault_on(game, city):
        return 2
    is_awake = game.state.turn.number >= INVASION
    foes = [place for place in game.board.province[city].borders if owner(game, place) == ARABS]
    able = [foe for foe in foes if (is_awake or foe in game.state.control) and not under_attack(game, foe)]
    return int(bool(able and free_points(game, ARABS)))


def danger(game: Africa, city: str) -> float:
    """What the Normans stand to lose by leaving a city to its vassals."""
    if city == game.state.revolt:
        return URGENT
    return _exposure(game, city) * points(game, city)


def need(game: Africa, base: str) -> float:
    """How much one army would be missed there."""
    is_the_guard = base in game.state.control and len(idle_armies(game, base)) == 1
    return danger(game, base) if is_the_guard else -1


def spare_base(game: Africa) -> str | None:
    return min(bases(game), key=lambda base: need(game, base), default=None)


def postings(game: Africa, side: str) -> Iterator[Redeploy]:
    """The moves that put an army in each of the cities in most danger."""
    plan = Game(game.ruleset, game.position.copy())
    for city in sorted(quarters(plan), key=lambda city: -danger(plan, city)):
        is_guarded = garrisoned(plan, city) if city == plan.state.revolt else idle_armies(plan, city)
        spare = spare_base(plan)
        if spare and not is_guarded and danger(plan, city) > max(need(plan, spare), 0):
            yield planned(plan, side, Redeploy(spare, city))


def planned(plan: Africa, side: str, order: OrderT) -> OrderT:
    """Carries an order out on a copy of the game, so that the next can be chosen."""
    order.effect(plan, side)
    return order
