"""The names that every game has, and what stands after a dot besides counters and traits."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any

from campaigner.core.board import Province
from campaigner.core.time import say_day
from campaigner.core.words import slug
from campaigner.rulebook.situation import Situation
from campaigner.rulebook.state import Card
from campaigner.rulebook.values import NOBODY, Mistake, Thing, Value


@dataclass(frozen=True)
class Attribute:
    type: str
    read: Callable[[Situation, Thing], Value]


def card_of(world: Situation, battle: Thing) -> Card[Any]:
    card = next((card for card in world.battles if card.id == battle.id), None)
    if card is None:
        raise Mistake("it asks about a battle that is over")
    return card


def _of_piece(kind: str, field: str) -> Attribute:
    def read(world: Situation, thing: Thing) -> Value:
        value = getattr(world.piece(thing.id), field, "")
        return value if kind == "text" else world.thing(kind, value)

    return Attribute(kind, read)


def _rank(world: Situation, faction: Thing) -> int:
    own = world.score_of(faction)
    return 1 + sum(world.score_of(other) > own for other in world.factions)


def _in_region(world: Situation, region: Thing) -> list[Value]:
    world.spend(len(world.things.places) // 4)
    return world.things.listed(p.id for p in world.game.board.provinces if slug(p.region) == region.id)


def _sole_owner(world: Situation, region: Thing) -> Value:
    owners = {world.owner_of(world.thing("place", place).id) for place in _in_region(world, region)}
    return owners.pop() if len(owners) == 1 else NOBODY


def _today(world: Situation, game: Thing) -> Value:
    day = world.game.now.date()
    return Thing("day", day.isoformat(), say_day(day))


def _of_day(part: str) -> Attribute:
    return Attribute("number", lambda world, day: int(getattr(date.fromisoformat(day.id), part)))


def _of_province(kind: str, read: Callable[[Situation, Province], Value]) -> Attribute:
    return Attribute(kind, lambda world, place: read(world, world.game.board.province[place.id]))


def _of_battle(kind: str, id_of: Callable[[Card[Any]], str]) -> Attribute:
    return Attribute(kind, lambda world, battle: world.thing(kind, id_of(card_of(world, battle))))


def _pieces_by(field: str) -> Attribute:
    return Attribute("pieces", lambda world, of: world.pieces_where(lambda p: getattr(p, field) == of.id))


def _allies(world: Situation, faction: Thing) -> Value:
    return world.minus(world.members(world.team_of(faction.id)), faction)


ATTRIBUTES: dict[str, dict[str, Attribute]] = {
    "faction": {
        "places": Attribute("places", lambda world, me: world.places_of(me)),
        "frontier": Attribute("places", lambda world, me: world.frontier_of(me)),
        "pieces": _pieces_by("owner"),
        "score": Attribute("number", lambda world, me: world.score_of(me)),
        "rank": Attribute("number", _rank),
        "team": Attribute("team", lambda world, me: world.team_of(me.id)),
        "allies": Attribute("factions", _allies),
        "out": Attribute("number", lambda world, me: world.is_out(me.id)),
    },
    "place": {
        "owner": Attribute("faction", lambda world, place: world.owner_of(place.id)),
        "neighbours": Attribute("places", Situation.next_to),
        "borders": _of_province("places", lambda world, p: world.things.listed(p.borders)),
        "sea-routes": _of_province("places", lambda world, p: world.things.listed(p.sea_routes)),
        "coastal": _of_province("number", lambda world, province: province.coastal),
        "pieces": _pieces_by("place"),
        "region": _of_province("region", lambda world, province: world.thing("region", province.region)),
    },
    "piece": {
        "kind": _of_piece("text", "kind"),
        "owner": _of_piece("faction", "owner"),
        "place": _of_piece("place", "place"),
        "came-from": _of_piece("place", "came_from"),
    },
    "team": {"factions": Attribute("factions", Situation.members)},
    "region": {"places": Attribute("places", _in_region), "owner": Attribute("faction", _sole_owner)},
    "battle": {
        "attacker": _of_battle("faction", lambda card: card.sides[0]),
        "defender": _of_battle("faction", lambda card: card.sides[1]),
        "place": _of_battle("place", lambda card: card.province),
    },
    "day": {part: _of_day(part) for part in ("day", "month", "year")},
    "game": {},
}
NAMES: dict[str, Attribute] = {
    "game": Attribute("game", lambda world, game: game),
    "round": Attribute("number", lambda world, _: world.round),
    "phase": Attribute("text", lambda world, _: world.phase),
    "today": Attribute("day", _today),
    "factions": Attribute("factions", lambda world, _: list(world.factions)),
    "places": Attribute("places", lambda world, _: list(world.things.places.values())),
    "pieces": Attribute("pieces", lambda world, _: world.pieces_where(lambda piece: True)),
    "regions": Attribute("regions", lambda world, _: list(world.things.regions.values())),
    "teams": Attribute("teams", lambda world, _: [world.thing("team", id) for id in world.rules.teams]),
    "battles": Attribute(
        "battles", lambda world, _: [Thing("battle", c.id, c.name(world.game)) for c in world.battles]
    ),
    "nobody": Attribute("any", lambda world, _: NOBODY),
    "none": Attribute("any", lambda world, _: NOBODY),
    "yes": Attribute("number", lambda world, _: True),
    "true": Attribute("number", lambda world, _: True),
    "no": Attribute("number", lambda world, _: False),
    "false": Attribute("number", lambda world, _: False),
}
