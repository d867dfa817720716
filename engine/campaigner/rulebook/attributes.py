"""The names that every game has, and what stands after a dot besides counters and traits."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any

from campaigner.core.time import say_day
from campaigner.core.words import slug
from campaigner.rulebook.situation import Situation
from campaigner.rulebook.state import Card
from campaigner.rulebook.values import (
    NOBODY,
    Mistake,
    Thing,
    Value,
)


@dataclass(frozen=True)
class Known:
    type: str
    read: Callable[[Situation, Thing], Value]


def card_of(world: Situation, battle: Thing) -> Card[Any]:
    card = next((card for card in world.battles if card.id == battle.id), None)
    if card is None:
        raise Mistake("it asks about a battle that is over")
    return card


def _of_piece(kind: str, field: str) -> Known:
    def read(world: Situation, thing: Thing) -> Value:
        value = getattr(world.piece(thing.id), field, "")
        return value if kind == "text" else world.thing(kind, value)

    return Known(kind, read)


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


def _of_day(part: str) -> Known:
    return Known("number", lambda world, day: int(getattr(date.fromisoformat(day.id), part)))


ATTRIBUTES: dict[str, dict[str, Known]] = {
    "faction": {
        "places": Known("places", lambda world, me: world.places_of(me)),
        "frontier": Known("places", lambda world, me: world.frontier_of(me)),
        "pieces": Known("pieces", lambda world, me: world.pieces_where(lambda piece: piece.owner == me.id)),
        "score": Known("number", lambda world, me: world.score_of(me)),
        "rank": Known("number", _rank),
        "team": Known("team", lambda world, me: world.team_of(me.id)),
        "allies": Known("factions", lambda world, me: world.minus(world.members(world.team_of(me.id)), me)),
        "out": Known("number", lambda world, me: world.is_out(me.id)),
    },
    "place": {
        "owner": Known("faction", lambda world, place: world.owner_of(place.id)),
        "neighbours": Known("places", lambda world, place: world.things.neighbours[place.id]),
        "borders": Known(
            "places", lambda world, p: world.things.listed(world.game.board.province[p.id].borders)
        ),
        "sea-routes": Known(
            "places", lambda world, p: world.things.listed(world.game.board.province[p.id].sea_routes)
        ),
        "coastal": Known("number", lambda world, place: world.game.board.province[place.id].coastal),
        "pieces": Known(
            "pieces", lambda world, here: world.pieces_where(lambda piece: piece.place == here.id)
        ),
        "region": Known(
            "region", lambda world, p: world.thing("region", world.game.board.province[p.id].region)
        ),
    },
    "piece": {
        "kind": _of_piece("text", "kind"),
        "owner": _of_piece("faction", "owner"),
        "place": _of_piece("place", "place"),
        "came-from": _of_piece("place", "came_from"),
    },
    "team": {"factions": Known("factions", Situation.members)},
    "region": {"places": Known("places", _in_region), "owner": Known("faction", _sole_owner)},
    "battle": {
        "attacker": Known(
            "faction", lambda world, battle: world.thing("faction", card_of(world, battle).sides[0])
        ),
        "defender": Known(
            "faction", lambda world, battle: world.thing("faction", card_of(world, battle).sides[1])
        ),
        "place": Known("place", lambda world, battle: world.thing("place", card_of(world, battle).province)),
    },
    "day": {part: _of_day(part) for part in ("day", "month", "year")},
    "game": {},
}
NAMES: dict[str, Known] = {
    "game": Known("game", lambda world, game: game),
    "round": Known("number", lambda world, _: world.round),
    "phase": Known("text", lambda world, _: world.phase),
    "today": Known("day", _today),
    "factions": Known("factions", lambda world, _: list(world.factions)),
    "places": Known("places", lambda world, _: list(world.things.places.values())),
    "pieces": Known("pieces", lambda world, _: world.pieces_where(lambda piece: True)),
    "regions": Known("regions", lambda world, _: list(world.things.regions.values())),
    "teams": Known("teams", lambda world, _: [world.thing("team", id) for id in world.rules.teams]),
    "battles": Known(
        "battles", lambda world, _: [Thing("battle", c.id, c.name(world.game)) for c in world.battles]
    ),
    "nobody": Known("any", lambda world, _: NOBODY),
    "none": Known("any", lambda world, _: NOBODY),
    "yes": Known("number", lambda world, _: True),
    "true": Known("number", lambda world, _: True),
    "no": Known("number", lambda world, _: False),
    "false": Known("number", lambda world, _: False),
}
