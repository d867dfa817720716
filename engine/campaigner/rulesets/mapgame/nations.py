"""Who plays, who holds what, who is whose enemy, and which modifiers each has."""

import math
from collections import Counter
from collections.abc import Iterator

from campaigner.contract import Doubt, Order, Problem
from campaigner.rulesets.mapgame.catalogue import Sources, catalogue
from campaigner.rulesets.mapgame.modifiers import Exact, Modifiers
from campaigner.rulesets.mapgame.state import REBELS, Realm


def turn(game: Realm) -> int:
    return game.state.turn.number


def seated(game: Realm) -> list[str]:
    chosen = [nation for chooser, nation in game.state.chosen.items() if chooser in game.senders]
    return [seat for seat in game.board.seats if not game.vacant(seat) or seat in chosen]


def played(game: Realm) -> list[str]:
    """The nations that give orders. While nobody at all is seated, the umpire runs every one."""
    return [nation for nation in seated(game) or game.board.seats if not game.state.nations[nation].out]


def race(game: Realm, nation: str) -> str | None:
    faction = game.board.faction.get(nation)
    return faction.traits.get("race") if faction else None


def lands(game: Realm, nation: str) -> list[str]:
    return [id for id, holding in game.state.provinces.items() if holding.owner == nation]


def owner(game: Realm, place: str) -> str | None:
    holding = game.state.provinces.get(place)
    return holding.owner if holding else None


def neighbours(game: Realm, nation: str) -> set[str | None]:
    """The owners of the provinces that border any of its own."""
    return {owner(game, near) for id in lands(game, nation) for near in game.board.province[id].borders}


def protected(game: Realm, place: str) -> bool:
    return game.protected(owner(game, place) or "")


def hostile(game: Realm, one: str | None, other: str | None) -> bool:
    if one == other or one is None or other is None:
        return False
    return REBELS in (one, other) or game.state.relations.at_war(one, other)


def welcome(game: Realm, nation: str, place: str) -> bool:
    """Whether a nation may be in a place in peace."""
    host = owner(game, place)
    return host is None or game.state.relations.has_access(nation, host)


def who(game: Realm, party: str | None) -> str:
    return "the rebels" if party == REBELS else game.who(party)


def national(game: Realm, nation: str | None) -> Sources:
    """The sources of its modifiers: race, research and perks."""
    known = game.state.nations.get(nation or "")
    if nation is None or known is None:
        return ()
    return (
        ("races", race(game, nation) or "", 1),
        *(("research", tree, level) for tree, level in known.research.items()),
        *(("ideas", group, perks) for group, perks in known.ideas.items()),
    )


def local(game: Realm, province: str) -> Sources:
    """The sources of its modifiers: buildings."""
    buildings = game.state.provinces[province].buildings
    return tuple(("buildings", id, count) for id, count in Counter(buildings).items())


def modifiers(game: Realm, nation: str | None, *more: Sources) -> Modifiers:
    """Those of a nation's race, research and perks, together with any others."""
    return catalogue(game).modifiers(sum(more, national(game, nation)))


def price(game: Realm, nation: str, base: Exact, *tags: str) -> int:
    return math.ceil(modifiers(game, nation).value("price", base, tags))


def gold_for(game: Realm, by: str, order: Order) -> int:
    return int(sum(cost.amount for cost in order.cost(game, by)))


def chance(game: Realm, percent: int, label: str, secret: bool = False) -> tuple[bool, str]:
    """Whether it happens, and the roll in words. A certainty needs no roll."""
    if not 0 < percent < 100:
        return percent > 0, f"no roll at {percent}%"
    roll = game.roll(100, label, secret)
    return roll <= percent, f"rolled {roll} against {percent}%"


def once_a_turn(game: Realm, nation: str, deed: str, field: str, text: str) -> Iterator[Problem]:
    if deed in game.state.nations[nation].deeds:
        yield Problem(field, f"{text}; send it again next turn")


def not_yours(game: Realm, by: str, province: str) -> Iterator[Problem]:
    if owner(game, province) != by:
        holder = game.who(owner(game, province))
        yield Problem("province", f"{game.where(province)} belongs to {holder}; name a province of your own")


def not_free(game: Realm, by: str, province: str) -> Iterator[Problem]:
    yield from not_yours(game, by, province)
    if owner(game, province) == by and game.state.provinces[province].siege:
        yield Doubt("province", f"{game.where(province)} is besieged; break the siege first")
