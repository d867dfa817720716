"""The game as formulas see it: what each name means, and what stands after each dot."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from typing import Any

from campaigner.core.board import Board
from campaigner.core.data import Json
from campaigner.core.game import AnyGame
from campaigner.core.ruleset import Mechanism
from campaigner.core.time import say_day
from campaigner.core.words import slug
from campaigner.rulebook.evaluator import Evaluator, Scope
from campaigner.rulebook.functions import FUNCTIONS
from campaigner.rulebook.model import Counter
from campaigner.rulebook.parts import Formula
from campaigner.rulebook.rules import Rules
from campaigner.rulebook.state import Card, Piece, RuleState, Stored
from campaigner.rulebook.values import (
    GAME,
    NOBODY,
    Mistake,
    Thing,
    Unseen,
    Value,
    as_whole,
    is_nothing,
    loaded,
)

ROLL_STEPS = 100
"""What a roll takes out of the budget."""
BY_PLACES = Formula("count(me.places)")


class Things:
    """What one board has."""

    def __init__(self, board: Board) -> None:
        self.factions = {each.id: Thing("faction", each.id, board.who(each.id)) for each in board.factions}
        self.places = {each.id: Thing("place", each.id, each.name) for each in board.provinces}
        regions = (each.region for each in board.provinces if each.region)
        self.regions = {slug(name): Thing("region", slug(name), name) for name in regions}
        self.named = {
            "faction": {
                slug(n): self.factions[f.id] for f in board.factions for n in (f.name, f.short, *f.aliases)
            },
            "place": {slug(n): self.places[p.id] for p in board.provinces for n in (p.name, *p.aliases)},
            "region": self.regions,
        }
        self.named["faction"] |= self.factions
        self.named["place"] |= self.places
        self.traits = {self.factions[each.id]: _traits(each.traits) for each in board.factions}
        self.traits |= {self.places[each.id]: _traits(each.traits) for each in board.provinces}
        self.neighbours = {
            each.id: self.listed(dict.fromkeys((*each.borders, *each.sea_routes))) for each in board.provinces
        }

    def listed(self, places: Any) -> list[Value]:
        return [self.places[id] for id in places if id in self.places]


things_on = lru_cache(maxsize=8)(Things)


class World(Evaluator):
    """House rules subclass it, since their owners, scores and turns are the Python game's."""

    def __init__(self, game: AnyGame, rules: Rules) -> None:
        super().__init__()
        self.game = game
        self.rules = rules
        self.things = things_on(game.board)
        self._lands: dict[tuple[str, str], list[Value]] = {}

    @property
    def kept(self) -> RuleState:
        kept: RuleState = self.game.state.rules
        return kept

    def forget(self) -> None:
        """Call it when a place changes hands."""
        self._lands.clear()

    # What house rules find elsewhere

    def owner_of(self, place: str) -> Thing:
        return self.things.factions.get(self.game.state.owners.get(place), NOBODY)

    def is_out(self, faction: str) -> bool:
        return faction in self.game.state.out

    def score_of(self, faction: Thing) -> int:
        if self.is_revealed("score"):
            return as_whole(self._revealed(faction, "score"))
        return self.whole(self.rules.victory.score or BY_PLACES, Scope({"me": faction}))

    def traits(self, holder: Thing) -> dict[str, Json]:
        return self.things.traits.get(holder, {})

    def fact(self, holder: Thing, name: str) -> Value:
        """What is known of a holder besides its counters."""
        return loaded(self.traits(holder).get(name))

    def set_owner(self, place: Thing, faction: Thing) -> None:
        self.game.state.owners.pop(place.id, None)
        if faction:
            self.game.state.owners[place.id] = faction.id

    def adjust(self, holder: Thing, name: str, by: int, reason: str) -> None:
        """Changes a figure that is not one of the rulebook's counters."""
        raise Mistake(f"it changes `{name}`, which is no counter of that")

    def funds(self, faction: Thing, name: str) -> int:
        """How much of such a figure could be spent."""
        return as_whole(self.fact(faction, name))

    def transfer(self, payer: Thing, payee: Thing, name: str, amount: int, reason: str) -> None:
        """Pays with such a figure."""
        raise Mistake(f"it pays in `{name}`, which is no counter of theirs")

    @property
    def round(self) -> int:
        return int(self.game.state.turn.number)

    @property
    def phase(self) -> str:
        return str(self.game.state.phase)

    @property
    def pieces(self) -> list[Piece]:
        pieces: list[Piece] = self.game.state.pieces
        return pieces

    @property
    def battles(self) -> list[Card[Any]]:
        cards: list[Card[Any]] = self.game.state.battles
        return cards

    # Things

    @property
    def factions(self) -> list[Thing]:
        return [self.things.factions[id] for id in self.game.board.seats if not self.is_out(id)]

    def piece(self, id: str) -> Piece | None:
        self.spend(len(self.pieces) // 16)
        return next((piece for piece in self.pieces if piece.id == id), None)

    def find(self, kind: str, name: str) -> Thing | None:
        spelt = slug(name[:200])
        if kind == "piece":
            found = (piece for piece in self.pieces if spelt in (piece.id, slug(piece.name)))
            return next(map(as_thing, found), None)
        if kind == "team":
            return Thing(kind, spelt, self.rules.teams[spelt].name) if spelt in self.rules.teams else None
        return self.things.named.get(kind, {}).get(spelt) if spelt else None

    def thing(self, kind: str, value: Value) -> Thing:
        """A value as a faction, place or piece. Nobody will do for any of them."""
        if is_nothing(value) or value == "":
            return NOBODY
        if isinstance(value, Thing) and value.kind == kind:
            return value
        name = value.id if isinstance(value, Thing) else value
        found = self.find(kind, name) if isinstance(name, str) else None
        if found is None:
            raise Mistake(f"it has something other than a {kind} where one is wanted")
        return found

    def team_of(self, faction: str) -> Thing:
        for id, team in self.rules.teams.items():
            if any(self.find("faction", name) == self.things.factions.get(faction) for name in team.factions):
                return Thing("team", id, team.name)
        return NOBODY

    def are_rivals(self, one: str, other: str) -> bool:
        return one != other and not (self.team_of(one) and self.team_of(one) == self.team_of(other))

    def places_of(self, faction: Thing) -> list[Value]:
        key = ("places", faction.id)
        if key not in self._lands:
            self._lands[key] = [p for p in self.things.places.values() if self.owner_of(p.id) == faction]
        return self._lands[key]

    def frontier_of(self, faction: Thing) -> list[Value]:
        key = ("frontier", faction.id)
        if key not in self._lands:
            own = {self.thing("place", place) for place in self.places_of(faction)}
            near = {there for here in own for there in self.things.neighbours[here.id]} - own
            self._lands[key] = [place for place in self.things.places.values() if place in near]
        return self._lands[key]

    def pieces_where(self, fits: Callable[[Piece], bool]) -> list[Value]:
        self.spend(len(self.pieces) // 8)
        return [as_thing(piece) for piece in self.pieces if fits(piece)]

    # Counters

    def counters_of(self, holder: Thing) -> dict[str, Counter]:
        if holder.kind != "piece":
            return self.rules.counters.get(holder.kind, {})
        piece = self.piece(holder.id)
        return self.rules.counters.get(f"piece/{piece.kind}", {}) if piece else {}

    def keeper(self, holder: Thing) -> Thing:
        """The faction that knows a holder's secrets."""
        if holder.kind in ("place", "piece"):
            return self.thing("faction", ATTRIBUTES[holder.kind]["owner"].read(self, holder))
        return holder if holder.kind == "faction" else NOBODY

    def at_home(self, holder: Thing) -> Scope:
        """Where a counter's own formulas are worked out."""
        scope = Scope({"me": self.keeper(holder)})
        return scope if holder.kind in ("faction", "game") else scope.adding({holder.kind: holder})

    def need_sight(self, holder: Thing, counter: Counter) -> None:
        if counter.secret and self.game.secrets_hidden and self.keeper(holder).id != self.game.viewer:
            raise Unseen(f"the secret {counter.name}")

    def count(self, holder: Thing, counter: Counter) -> Value:
        self.need_sight(holder, counter)
        if counter.is_ and self.is_revealed(counter.name):
            return self._revealed(holder, counter.name)
        if counter.is_:
            return self.value(counter.is_, self.at_home(holder))
        if counter.money:
            return int(self.game.purse(holder.id, counter.name))
        return self._unpacked(self.kept.values.get(address(holder), {}).get(counter.name, 0), counter)

    def is_revealed(self, name: str) -> bool:
        """Whether a public figure must be looked up, since this viewer lacks what it is worked out from."""
        rules = self.rules
        return self.game.secrets_hidden and name in rules.resting_on_secrets and name not in rules.secrets

    def _revealed(self, holder: Thing, name: str) -> Value:
        return loaded(self.kept.revealed.get(address(holder), {}).get(name))

    def _unpacked(self, stored: Stored, counter: Counter) -> Value:
        if counter.holds is None:
            return stored if isinstance(stored, int) else 0
        kind = counter.holds.removesuffix("s")
        ids = stored if isinstance(stored, tuple) else [stored] if isinstance(stored, str) else []
        items: list[Value] = [item for id in ids if (item := id if kind == "word" else self.find(kind, id))]
        if counter.is_list:
            return items
        return items[0] if items else "" if kind == "word" else NOBODY

    # For the evaluator

    def lookup(self, name: str) -> Value | None:
        if name in self.scope.names:
            return self.scope.names[name]
        if name in self.scope.secret:
            raise Unseen(f"the secret {name}")
        if name in self.rules.numbers:
            return loaded(getattr(self.game.options, attribute_for(name)))
        if name in self.rules.formulas:
            return self.value(self.rules.formulas[name], self.scope)
        if name in NAMES:
            return NAMES[name].read(self, GAME)
        if name in self.rules.bare_words:
            return name
        found = (self.find(kind, name) for kind in ("faction", "place", "team", "region", "piece"))
        return next(filter(None, found), None)

    def attribute(self, holder: Value, name: str) -> Value:
        if isinstance(holder, str):
            holder = self.find("place", holder) or self.find("faction", holder) or NOBODY
        if is_nothing(holder):
            return NOBODY if name in ("owner", "place", "team", "region") else 0
        if not isinstance(holder, Thing):
            raise Mistake(f"it asks a number for its `{name}`")
        reported = self.scope.names.get(f"{holder.id}.{name}")
        if reported is not None:
            return reported
        counter = self.counters_of(holder).get(name)
        if counter:
            return self.count(holder, counter)
        known = ATTRIBUTES[holder.kind].get(name)
        return known.read(self, holder) if known else self._other(holder, name)

    def _other(self, holder: Thing, name: str) -> Value:
        if name == "name":
            return holder.name
        if holder.kind == "battle":
            return loaded(_card(self, holder).names.get(name))
        if holder.kind == "faction" and self.rules.purse_for(name) != name:
            return self.attribute(holder, self.rules.purse_for(name))
        return self.fact(holder, name)

    def function(self, name: str, arguments: list[Value], by: Value | None) -> Value:
        self.spend(sum(len(each) for each in arguments if isinstance(each, list)) // 4)
        return FUNCTIONS[name].work(self, *arguments, *(() if by is None else (by,)))

    @property
    def may_roll(self) -> bool:
        return bool(self.scope.reason)

    def roll(self, sides: int, scope: Scope | None = None) -> int:
        scope = scope or self.scope
        if not scope.reason:
            raise Mistake("it rolls dice outside an effect")
        self.spend(ROLL_STEPS)
        return self.game.roll(sides, scope.reason, scope.hushed)


@dataclass(frozen=True)
class Worlds(Mechanism):
    """Carries a rulebook in its ruleset."""

    rules: Rules
    kind: type[World] = World


def world_of(game: AnyGame) -> World:
    world: World | None = game.memo.get(World)
    if world is None:
        worlds = game.mechanism(Worlds)
        world = game.memo[World] = worlds.kind(game, worlds.rules)
    return world


def as_thing(piece: Piece) -> Thing:
    return Thing("piece", piece.id, piece.name)


def address(holder: Thing) -> str:
    return f"{holder.kind}/{holder.id}"


@cache
def attribute_for(name: str) -> str:
    """An umpire's name as a Python field. The last underscore keeps it from any name of ours."""
    return f"{name.replace('-', '_')}_"


def _traits(written: dict[str, Json]) -> dict[str, Json]:
    return {slug(name): value for name, value in written.items()}


# What every game's things have


@dataclass(frozen=True)
class Known:
    type: str
    read: Callable[[World, Thing], Value]


def _card(world: World, battle: Thing) -> Card[Any]:
    card = next((card for card in world.battles if card.id == battle.id), None)
    if card is None:
        raise Mistake("it asks about a battle that is over")
    return card


def _of_piece(kind: str, field: str) -> Known:
    def read(world: World, thing: Thing) -> Value:
        value = getattr(world.piece(thing.id), field, "")
        return value if kind == "text" else world.thing(kind, value)

    return Known(kind, read)


def _rank(world: World, faction: Thing) -> int:
    own = world.score_of(faction)
    return 1 + sum(world.score_of(other) > own for other in world.factions)


def _members(world: World, team: Thing) -> list[Value]:
    return [faction for faction in world.factions if team and world.team_of(faction.id) == team]


def _in_region(world: World, region: Thing) -> list[Value]:
    world.spend(len(world.things.places) // 4)
    return world.things.listed(p.id for p in world.game.board.provinces if slug(p.region) == region.id)


def _sole_owner(world: World, region: Thing) -> Value:
    owners = {world.keeper(world.thing("place", place)) for place in _in_region(world, region)}
    return owners.pop() if len(owners) == 1 else NOBODY


def _today(world: World, game: Thing) -> Value:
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
        "allies": Known("factions", lambda world, me: world.minus(_members(world, world.team_of(me.id)), me)),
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
    "team": {"factions": Known("factions", _members)},
    "region": {"places": Known("places", _in_region), "owner": Known("faction", _sole_owner)},
    "battle": {
        "attacker": Known(
            "faction", lambda world, battle: world.thing("faction", _card(world, battle).sides[0])
        ),
        "defender": Known(
            "faction", lambda world, battle: world.thing("faction", _card(world, battle).sides[1])
        ),
        "place": Known("place", lambda world, battle: world.thing("place", _card(world, battle).province)),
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
