"""The bot's gold: taxes, hiring and bribes."""

from collections.abc import Iterator
from random import Random

from campaigner.contract import Order
from campaigner.rulesets.italian_wars import bribes, forces, musters, realm, taxes, winter
from campaigner.rulesets.italian_wars.musters import Disband, Hire, Hireling
from campaigner.rulesets.italian_wars.state import Engineer, Italy
from campaigner.rulesets.italian_wars.troops import LARGEST_ARMY

RESERVE = 2
"""Gold kept back for bribes and plots."""
MERCENARIES: tuple[Hireling, ...] = ("men-at-arms", "landsknecht", "swiss", "pike", "shot", "light-cavalry")


def winter_orders(game: Italy, by: str, rng: Random) -> Iterator[Order]:
    state = game.state
    regions = [region for region in winter.taxable(game, by) if region not in state.ravaged]
    for region in regions:
        if winter.usual_rate(game, region) == "none":
            if realm.worth(game, region) > 1 and rng.random() < 0.4:
                yield taxes.Tax(region, "normal")
        elif rng.random() < 0.02 and "double" in winter.allowed_rates(game, region):
            yield taxes.Tax(region, "double")
    roster = forces.roster(game, by)
    spent = [id for id, m in roster.items() if not isinstance(m, Engineer) and m.hired and m.strength <= 1]
    yield from (Disband(id) for id in spent)
    income = winter.overseas(game, by) + sum(
        realm.worth(game, r) for r in regions if not winter.occupied(game, r)
    )
    wages = sum(winter.upkeep(game, member) for member in roster.values())
    yield from _hire(game, by, rng, float(winter.forecast(game, by, spent)) - RESERVE, income - float(wages))


def _hire(game: Italy, by: str, rng: Random, budget: float, spare_income: float) -> Iterator[Order]:
    """Fills the armies one by one, with a siege train first, as far as next winter's income will bear."""
    state = game.state
    places = musters.hiring_places(game, by)
    capital = realm.seat(game, by)
    for name in forces.commanders(game, by)[:2]:
        place = state.armies[name].at if name in state.armies else capital
        if place not in places:
            continue
        kinds = [unit.kind for unit in state.units_of(name).values()]
        wish: list[Hireling] = [] if kinds else ["men-at-arms", "landsknecht"]
        wish += ["heavy-artillery"] * (2 - kinds.count("heavy-artillery"))
        wish += [] if state.engineers_of(name) else ["engineer"]
        wish += [rng.choice(MERCENARIES) for _ in range(3)]
        for kind in wish[: LARGEST_ARMY - len(kinds)]:
            cost = float(musters.price(game, kind))
            if cost > budget or spare_income < RESERVE:
                return
            budget -= cost
            spare_income -= cost / 2
            yield Hire(kind, place, name)


def bribe(game: Italy, by: str, rng: Random) -> Iterator[Order]:
    state = game.state
    foes = realm.enemies(game, by)
    fronts = {army.at for army in state.armies.values() if realm.principal(game, army.owner) == by}
    marks = {
        id: unit
        for id, unit in bribes.targets(game, by).items()
        if state.place(unit.post) in fronts and (unit.owner is None or unit.owner in foes)
    }
    if marks and game.purse(by) >= RESERVE and rng.random() < 0.5:
        yield bribes.Bribe(max(marks, key=lambda id: marks[id].strength), RESERVE)
