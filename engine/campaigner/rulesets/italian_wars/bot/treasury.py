"""The bot's gold: taxes, hiring and bribes."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import groupby
from math import ceil

from msgspec.structs import replace

from campaigner.contract import Order
from campaigner.rulesets.italian_wars import bribes, forces, musters, realm, sieges, supply, taxes, winter
from campaigner.rulesets.italian_wars.bot import court
from campaigner.rulesets.italian_wars.bot.columns import FIT_TO_BESIEGE, Column
from campaigner.rulesets.italian_wars.musters import Hire, Hireling
from campaigner.rulesets.italian_wars.state import POWERS, Italy, Unit
from campaigner.rulesets.italian_wars.troops import LARGEST_ARMY

STRONG_ENOUGH = 60
RESERVE = 2
"""Gold kept back for bribes and plots, once every army has its siege train."""


def winter_orders(game: Italy, by: str, columns: Sequence[Column], gold: Decimal) -> Iterator[Order]:
    """`columns` stand where the winter's marches leave them."""
    state = game.state
    entered = {c.at for c in columns if c.name in state.armies and c.at != state.armies[c.name].at}
    regions = [region for region in winter.taxable(game, by) if region not in (*state.ravaged, *entered)]
    if court.seasons_left(game) == 1:
        # Gold breaks a tie, and there is no year left in which to rebel.
        yield from (taxes.Tax(region, winter.allowed_rates(game, region)[-1]) for region in regions)
        return
    income = sum(winter.revenue(game, region, winter.usual_rate(game, region)) for region in regions)
    budget = gold + income + winter.overseas(game, by) - _wages(game, by, columns)
    wishes = list(_wishes(game, by, columns))
    needed = sum(musters.price(game, order.type) for order, reserve in wishes if not reserve)
    conquests = [region for region in regions if winter.usual_rate(game, region) == "none"]
    for region in sorted(conquests, key=lambda region: -realm.worth(game, region)):
        if budget < needed:
            budget += realm.worth(game, region)
            yield taxes.Tax(region, "normal")
    hired = []
    for order, reserve in wishes:
        cost = musters.price(game, order.type)
        if cost + reserve <= budget:
            budget -= cost
            hired.append(order)
    if winter.goes_with_orders(game):
        yield from hired  # One by one, since an enemy may yet spoil a tax and leave too little for all.
    else:
        yield from (replace(order, count=len(list(same))) for order, same in groupby(hired))


def _wages(game: Italy, by: str, columns: Sequence[Column]) -> Decimal:
    """Hired units with no quarters disband unpaid."""
    roster = forces.roster(game, by)
    posted = {id: column.at for column in columns for id in column.members}
    hired = {id: member for id, member in roster.items() if isinstance(member, Unit) and member.hired}
    places = {id: posted.get(id, game.state.place(unit.post)) for id, unit in hired.items()}
    stranded = {place for place in set(places.values()) if not supply.in_quarters(game, by, place)}
    kept = [member for id, member in roster.items() if places.get(id) not in stranded]
    return sum((winter.upkeep(game, member) for member in kept), Decimal(0))


def _wishes(game: Italy, by: str, columns: Sequence[Column]) -> Iterator[tuple[Hire, int]]:
    """The most useful first, each with the gold that must be left after it."""
    state = game.state
    places = musters.hiring_places(game, by)
    armies = [column for column in columns if column.at in places and column.name not in POWERS]
    room = {column.name: LARGEST_ARMY - len(column.units) for column in armies}

    def recruit(column: Column, kind: Hireling, count: int) -> list[Hire]:
        count = max(0, min(count, room[column.name]))
        room[column.name] -= count
        return [Hire(kind, column.at, column.name)] * count

    spare = [name for name in forces.commanders(game, by) if name not in (*state.armies, *room)]
    if places and spare and state.owners[realm.capital_of(game, by)] != by and len(columns) < 2:
        # Without its capital a state has only the troops that it hires.
        armies.append(Column(spare[0], places[0], {}))
        room[spare[0]] = LARGEST_ARMY
    for column in armies:
        if column.strength < FIT_TO_BESIEGE:
            yield from ((order, 0) for order in recruit(column, "landsknecht", 1))
    trains = 2 if len(columns) == 1 else 1  # A lone army will divide in the spring.
    for column in armies:
        engineers = len(column.members) - len(column.units)
        yield from ((Hire("engineer", column.at, column.name), 0) for _ in range(trains - engineers))
    for column in armies:
        guns = recruit(column, "heavy-artillery", trains * sieges.MOST_GUNS - column.guns)
        yield from ((order, 0) for order in guns)
    for column in sorted(armies, key=lambda column: column.strength):
        if column.strength < STRONG_ENOUGH:
            yield from ((order, RESERVE) for order in recruit(column, "landsknecht", 1))
    for region in _borderlands(game, by):
        if region in places and not state.units_of(region):
            yield Hire("shot", region), 2 * RESERVE


def _borderlands(game: Italy, by: str) -> list[str]:
    rivals = realm.rivals(game, by)
    return sorted({region for rival in rivals for region in realm.beside(game, rival)})


def _price(strength: int) -> int:
    """What it takes for a unit not to count."""
    return ceil(strength / bribes.PENALTY)


def bribe(game: Italy, by: str) -> Iterator[Order]:
    """With the armies in sight, it buys the cheapest garrison that it besieges."""
    garrisons = game.state.units_of(*bribes.sieges_of(game, by))
    id = min(garrisons, key=lambda id: garrisons[id].strength, default=None)
    if id and _price(garrisons[id].strength) <= game.purse(by):
        yield bribes.Bribe(id, _price(garrisons[id].strength))


def blind_bribes(game: Italy, by: str, columns: Sequence[Column]) -> list[bribes.Bribe]:
    price = _price(forces.full_strength(game, "shot"))
    unmanned = {region for region in bribes.sieges_of(game, by) if not game.state.units_of(region)}
    besieged = sorted({column.at for column in columns if column.besieging} - unmanned)
    return [bribes.Bribe(region, price) for region in besieged[: int(game.purse(by)) // price]]
