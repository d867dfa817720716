"""What a nation holds, and how its stability, prestige and treasury rise and fall."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Literal, cast

from campaigner.contract import BANK, Board, Province, listed, slug
from campaigner.rulesets.mediterranean.state import Building, Med, Task
from campaigner.rulesets.mediterranean.traits import trait, word

Rank = Literal["capital", "core", "ordinary"]
Lines = list[tuple[str, str]]
"""Labelled lines for an event's details. Each change returns its own, for the caller to tell."""

RANKS: tuple[Rank, ...] = ("capital", "core", "ordinary")
HOUSES: dict[str, Building] = {"christian": "church", "muslim": "mosque"}
NEW_CAPITAL = "admitted-at"
"""The trait that names a newcomer's capital, which the map cannot."""
DEFICIT_STABILITY = 2
LOW_PRESTIGE = {3: 1, 1: 2}
"""The stability lost when prestige falls to each of these levels."""


def standing(game: Med) -> list[str]:
    nations = game.state.nations
    return [nation for nation in game.board.seats if not nations[nation].fallen]


def holdings(game: Med, nation: str) -> list[str]:
    return sorted([province for province, owner in game.state.owners.items() if owner == nation])


def has_coast(game: Med, nation: str) -> bool:
    places = game.board.province
    return any(places[held].coastal for held, owner in game.state.owners.items() if owner == nation)


def rank(game: Med, province: str) -> Rank:
    return rank_under(game.board, game.state.owners.get(province), game.board.province[province])


def rank_under(board: Board, owner: str | None, place: Province) -> Rank:
    """A capital or a core is one only to the nation that began with it."""
    if owner and board.faction[owner].traits.get(NEW_CAPITAL) == place.id:
        return "capital"
    return cast(Rank, word(place, "rank", "ordinary")) if owner and owner == place.owner else "ordinary"


def house(game: Med, nation: str) -> Building:
    """What the nation worships in."""
    return HOUSES[word(game.board.faction[nation], "faith")]


def has(game: Med, province: str, building: str) -> bool:
    return building in game.state.buildings.get(province, ())


def owns_a(game: Med, nation: str, building: Building) -> bool:
    owners = game.state.owners
    return any(owners.get(at) == nation for at, built in game.state.buildings.items() if building in built)


def set_buildings(game: Med, province: str, buildings: Iterable[Building]) -> None:
    game.state.buildings[province] = tuple(sorted(set(buildings)))
    if not game.state.buildings[province]:
        del game.state.buildings[province]


def erect(game: Med, province: str, building: Building) -> None:
    set_buildings(game, province, [*game.state.buildings.get(province, ()), building])


def raze(game: Med, province: str, *doomed: Building) -> list[Building]:
    """Returns those that were there."""
    before = game.state.buildings.get(province, ())
    set_buildings(game, province, (building for building in before if building not in doomed))
    return [building for building in before if building in doomed]


def called(what: Task) -> str:
    return "merchant's quarter" if what == "merchants-quarter" else what.replace("-", " ")


def names(game: Med, nations: Iterable[str]) -> str:
    return listed(map(game.who, nations))


def national_army(board: Board, nation: str, province: str) -> str:
    """The army list with which a nation fights in a province. Some have another for abroad."""
    faction = board.faction[nation]
    army = trait(faction, "army", f"the army of {board.who(nation)}")
    home = [slug(str(region)) for region in trait(faction, "home-regions", ())]
    abroad = slug(board.province[province].region) not in home
    return str(trait(faction, "army-abroad", army) if abroad else army)


def army(game: Med, province: str) -> str:
    """The army list that defends a province."""
    return army_under(game.board, province, game.state.owners.get(province), game.state.armies.get(province))


def army_under(board: Board, province: str, owner: str | None, left_behind: str | None) -> str:
    if owner:
        return national_army(board, owner, province)
    return left_behind or str(trait(board.province[province], "army", "local levies"))


def move_stability(game: Med, nation: str, change: int, why: str = "") -> Lines:
    figures = game.state.nations[nation]
    before = figures.stability
    figures.stability = max(0, figures.stability + change)
    return [(f"Stability of {game.who(nation)}", f"{before} → {figures.stability}{why and f', for {why}'}")]


def move_prestige(game: Med, nation: str, change: int) -> Lines:
    figures = game.state.nations[nation]
    before = figures.prestige
    figures.prestige = max(0, figures.prestige + change)
    lines = [(f"Prestige of {game.who(nation)}", f"{before} → {figures.prestige}")]
    unrest = sum(cost for level, cost in LOW_PRESTIGE.items() if figures.prestige <= level < before)
    if unrest:
        lines += move_stability(game, nation, -unrest, "low prestige")
    return lines


def payable(game: Med, nation: str, ducats: int) -> Decimal:
    return min(game.purse(nation), Decimal(ducats))


def force_payment(game: Med, nation: str, payee: str, ducats: int, reason: str) -> Lines:
    """A loss that cannot be refused. The payee gets it all, and a shortfall is the nation's deficit."""
    paid = payable(game, nation, ducats)
    game.pay(nation, payee, paid, reason)
    if payee != BANK:
        game.pay(BANK, payee, ducats - paid, f"{reason}, beyond what the treasury held")
    return move_stability(game, nation, -DEFICIT_STABILITY, "a deficit") if paid < ducats else []
