"""Who holds what, who is on whose side, and where the game has got to."""

from collections.abc import Callable, Sized
from functools import cached_property
from typing import Any

from campaigner.core.data import Json
from campaigner.core.game import AnyGame
from campaigner.core.words import slug
from campaigner.rulebook.evaluator import Evaluator, Scope
from campaigner.rulebook.parts import Formula
from campaigner.rulebook.rules import Rules
from campaigner.rulebook.state import Card, Piece, RuleState
from campaigner.rulebook.things import address, as_thing, things_on
from campaigner.rulebook.values import (
    GAME,
    NOBODY,
    Mistake,
    Thing,
    Value,
    as_list,
    as_whole,
    is_nothing,
    loaded,
)

BY_PLACES = Formula("count(me.places)")


class Situation(Evaluator):
    """All of a `World` but its counters and names."""

    def __init__(self, game: AnyGame, rules: Rules) -> None:
        super().__init__()
        self.game = game
        self.rules = rules
        self.things = things_on(game.board)
        self.writes = 0
        """How many times a counter has been written."""
        self._lands: dict[tuple[str, str], list[Value]] = {}
        self._scores: dict[str, tuple[object, int]] = {}

    @property
    def kept(self) -> RuleState:
        kept: RuleState = self.game.state.rules
        return kept

    def forget(self) -> None:
        """Call it when a place changes hands, or anything is undone."""
        self._lands.clear()
        self._scores.clear()

    # What house rules find elsewhere

    def owner_of(self, place: str) -> Thing:
        return self.things.factions.get(self.game.state.owners.get(place), NOBODY)

    def is_out(self, faction: str) -> bool:
        return faction in self.game.state.out

    def score_of(self, faction: Thing) -> int:
        if self.is_revealed("score"):
            return as_whole(self.revealed(faction, "score"))
        progress = self._progress_made()
        known = self._scores.get(faction.id)
        if known is None or known[0] != progress:
            score = self.whole(self.rules.victory.score or BY_PLACES, Scope({"me": faction}))
            known = (progress, score)
            self._scores[faction.id] = known
        return known[1]

    def _progress_made(self) -> tuple[object, ...]:
        """It changes whenever anything that a formula can read does."""
        lists: tuple[Sized, ...] = (self.game.events, self.game.ledger, self.pieces, self.battles)
        return (self.writes, self.round, self.phase, *map(len, lists))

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

    # Secrets

    def is_revealed(self, name: str) -> bool:
        """Whether a public figure must be looked up, since this viewer lacks what it is worked out from."""
        rules = self.rules
        return self.game.secrets_hidden and name in rules.resting_on_secrets and name not in rules.secrets

    def revealed(self, holder: Thing, name: str) -> Value:
        return loaded(self.kept.revealed.get(address(holder), {}).get(name))

    # Things

    @property
    def factions(self) -> list[Thing]:
        return [self.things.factions[id] for id in self.game.board.seats if not self.is_out(id)]

    def holders(self) -> list[Thing]:
        """All that can have counters."""
        return [
            GAME,
            *self.things.factions.values(),
            *self.things.places.values(),
            *map(as_thing, self.pieces),
        ]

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

    def named(self, name: str) -> Thing | None:
        found = (self.find(kind, name) for kind in ("faction", "place", "team", "region", "piece"))
        return next(filter(None, found), None)

    def thing(self, kind: str, value: Value) -> Thing:
        """A value as a faction, place or piece. Nobody will do for any of them."""
        if type(value) is Thing and value.kind == kind:
            return value
        if is_nothing(value) or value == "":
            return NOBODY
        name = value.id if isinstance(value, Thing) else value
        found = self.find(kind, name) if isinstance(name, str) else None
        if found is None:
            raise Mistake(f"it has something other than a {kind} where one is wanted")
        return found

    def team_of(self, faction: str) -> Thing:
        return self._teams.get(faction, NOBODY)

    @cached_property
    def _teams(self) -> dict[str, Thing]:
        teams = {}
        for id, team in self.rules.teams.items():
            for faction in filter(None, (self.find("faction", name) for name in team.factions)):
                teams[faction.id] = Thing("team", id, team.name)
        return teams

    def members(self, team: Thing) -> list[Value]:
        return [faction for faction in self.factions if team and self.team_of(faction.id) == team]

    def teams_as_factions(self, value: Value) -> list[Value]:
        """A list in which each team has given way to its members."""
        found: list[Value] = []
        for each in as_list(value):
            named = self.named(each) if isinstance(each, str) else each
            found += self.members(named) if isinstance(named, Thing) and named.kind == "team" else [each]
        return found

    def are_rivals(self, one: str, other: str) -> bool:
        team = self.team_of(one)
        return one != other and not (team and team == self.team_of(other))

    def next_to(self, place: Thing) -> list[Value]:
        return self.things.neighbours[place.id]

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
