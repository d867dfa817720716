"""The fields of an order, an answer or a report: their types, values, needs and candidates."""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import replace

from campaigner.core.data import Json
from campaigner.core.fields import Change, Designation, FactionId, Prose, ProvinceId
from campaigner.core.forms import Choice, Field
from campaigner.core.offers import closes
from campaigner.core.problems import Doubt, Problem
from campaigner.core.scalars import quoted
from campaigner.core.settings import RULES
from campaigner.core.words import capitalised, counted, listed, ordinal, slug, suggest
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.parts import Asked, Need
from campaigner.rulebook.rules import Rules, spaced, titled
from campaigner.rulebook.state import Piece
from campaigner.rulebook.things import as_thing
from campaigner.rulebook.values import NOBODY, Mistake, Thing, Unseen, Value, Written, as_list, in_words
from campaigner.rulebook.world import World, attribute_for
from campaigner.rulesets.kit.routes import Onward, leaving, path_field, path_problems

HIGHEST = 1_000_000
LONGEST_PATH = 12
MOST_PLACES = 200
MOST_CLOSED = 12
"""In a longer list, what cannot be chosen is left out, and not shown with its reason."""
Places = Annotated[tuple[ProvinceId, ...], Meta(max_length=MOST_PLACES)]
_TYPES: dict[str, Any] = {
    "faction": FactionId, "place": ProvinceId, "places": Places, "path": Places, "piece": Designation,
    "number": Change, "yes-no": bool, "text": Prose,
}  # fmt: skip
_BLANKS: dict[str, Value] = {"number": 0, "yes-no": False, "text": "", "choice": "", "places": [], "path": []}


class Unfit(Exception):
    """A field's value is not one that it can have."""


def type_of(asked: Asked) -> Any:
    return _TYPES.get(asked.kind) or Literal[asked.type]


def blank(asked: Asked) -> Value:
    """What a field that was left out counts as."""
    return 0 if asked.is_among_numbers else _BLANKS.get(asked.kind, NOBODY)


def is_required(asked: Asked) -> bool:
    return not asked.optional and asked.kind != "yes-no"


def problem_of(error: Mistake | Unseen, field: str = "order") -> Problem:
    """What a player is told when a formula cannot be worked out."""
    if isinstance(error, Unseen):
        return Doubt(field, f"this depends on {error}", hidden=str(error).replace("the secret", "a count of"))
    return Problem(field, f"the rules go wrong at {RULES}:{error.line}, since {error}; tell the umpire")


@dataclass(frozen=True, eq=False)
class Asking:
    rules: Rules
    fields: Sequence[Asked]
    needs: Sequence[Need]

    @cached_property
    def _last_field(self) -> list[tuple[Need, str]]:
        """Each need can be judged once the last field that it mentions is filled in, and blames that."""
        return [(need, self._last_in(need)) for need in self.needs]

    def _last_in(self, need: Need) -> str:
        used = self.rules.names_used([need.holds])
        return next((field.name for field in reversed(self.fields) if field.name in used), "")

    def problems(self, world: World, given: Mapping[str, Json], scope: Scope) -> list[Problem]:
        """Puts the fields' values into the scope. Only the first need that fails is told."""
        try:
            found = [problem for asked in self.fields for problem in self._take(world, asked, given, scope)]
            return found or list(self._unmet(world, scope, None))
        except (Mistake, Unseen) as error:
            return [problem_of(error)]

    def fill(self, world: World, given: Mapping[str, Json], scope: Scope) -> Scope:
        """Puts in as many of the values as can be read."""
        for asked in self.fields:
            with suppress(Unfit):
                scope.names[asked.name] = self._value(world, asked, given.get(asked.name), scope)
        return scope

    def _take(self, world: World, asked: Asked, given: Mapping[str, Json], scope: Scope) -> Iterator[Problem]:
        raw = given.get(asked.name)
        scope.names[asked.name] = blank(asked)
        if raw is None and is_required(asked):
            yield Problem(asked.name, f"`{asked.name}` is missing; add a line `{asked.name}: …`")
            return
        try:
            value = self._value(world, asked, raw, scope)
        except Unfit as unfit:
            yield Problem(asked.name, str(unfit))
            return
        scope.names[asked.name] = value
        if raw is not None:
            yield from (Problem(asked.name, text) for text in self._out_of_bounds(world, asked, value, scope))

    def allows(self, world: World, scope: Scope, field: str) -> bool:
        """Whether the needs that a field completes hold. With "", those that mention none."""
        return all(world.value(need.holds, scope) for need, last in self._last_field if last == field)

    def _unmet(self, world: World, scope: Scope, field: str | None) -> Iterator[Problem]:
        """Of all the needs, or of those that one field completes."""
        for need, last in self._last_field:
            if field in (None, last) and not world.value(need.holds, scope):
                usual = f"the rules need {need.holds.text}"
                text = (world.words(need.otherwise, scope) if need.otherwise else usual).rstrip(".")
                may_grow = world.game.order_file is None and self._might_hold_of_more(need, last)
                yield Doubt(last, text, offered=True) if may_grow else Problem(last or "order", text)
                return

    def _might_hold_of_more(self, need: Need, field: str) -> bool:
        """A form tries one place at a time, so only a need that is about every place can close one."""
        several = (each for each in self.fields if each.kind == "places" and each.name == field)
        of_each = need.holds.text.lower().replace(" ", "").startswith(("all(", "notany("))
        return not of_each and any(not each.most or each.most.text != "1" for each in several)

    # Values

    def _value(self, world: World, asked: Asked, raw: Json, scope: Scope) -> Value:
        kind = asked.kind
        if raw is None:
            return blank(asked)
        if kind in ("places", "path"):
            items = raw if isinstance(raw, list | tuple) else str(raw).split(",")
            places = [self._named(world, "place", item, scope) for item in items[:MOST_PLACES]]
            ids = tuple(place.id for place in places)
            start = self.start(world, asked, scope)
            return world.things.listed(leaving(start, ids) if kind == "path" else dict.fromkeys(ids))
        if kind in ("faction", "place", "piece"):
            return self._named(world, kind, raw, scope)
        if kind == "text":
            return Written(raw)
        if kind == "choice" and slug(str(raw)) in asked.type:
            return int(raw) if str(raw).isdecimal() else slug(str(raw))
        if isinstance(raw, int) and kind == ("yes-no" if isinstance(raw, bool) else "number"):
            return raw
        wanted = {"number": "a whole number", "yes-no": "yes or no"}.get(kind) or listed(asked.type, "or")
        raise Unfit(f"{quoted(str(raw))} will not do; write {wanted}")

    def _named(self, world: World, kind: str, raw: Json, scope: Scope) -> Thing:
        name = slug(str(raw)[:200])
        if kind == "piece":
            return _own_piece(world, name, _asker(scope))
        found = world.find(kind, name)
        if found is None:
            known = world.things.factions if kind == "faction" else world.things.places
            raise Unfit(f"{quoted(str(raw))} is not a {self.rules.noun(kind)} here; {suggest(name, known)}")
        if kind == "faction" and _has_gone_out(world, found):
            raise Unfit(f"{found.name} went out of the campaign; choose another")
        return found

    def bounds(self, world: World, asked: Asked, scope: Scope) -> tuple[int, int]:
        usual = {"number": (0, HIGHEST), "path": (1, LONGEST_PATH)}.get(asked.kind, (1, MOST_PLACES))
        least = world.whole(asked.least, scope) if asked.least else usual[0]
        most = world.whole(asked.most, scope) if asked.most else usual[1]
        return max(least, -HIGHEST), min(most, HIGHEST)

    def start(self, world: World, asked: Asked, scope: Scope) -> str:
        """A path sets out from the piece, or else the place, that was last asked for before it."""
        earlier = self.fields[: self.fields.index(asked)] if asked.kind == "path" else ()
        for kind in ("piece", "place"):
            for field in (field for field in reversed(earlier) if field.kind == kind):
                thing = world.thing(kind, scope.names.get(field.name, NOBODY))
                return world.thing("place", world.attribute(thing, "place") if kind == "piece" else thing).id
        return ""

    def onward(self, world: World, asked: Asked, scope: Scope) -> Onward:
        through = as_list(world.value(asked.through, scope)) if asked.through else None
        allowed = None if through is None else {world.thing("place", place).id for place in through}

        def ways(place: str) -> list[str]:
            near = (world.thing("place", each).id for each in world.things.neighbours.get(place, ()))
            return [there for there in near if allowed is None or there in allowed]

        return ways

    def _out_of_bounds(self, world: World, asked: Asked, value: Value, scope: Scope) -> Iterator[str]:
        if asked.kind not in ("number", "places", "path"):
            return
        least, most = self.bounds(world, asked, scope)
        size = value if isinstance(value, int) else len(as_list(value))
        if size < least:
            yield f"{spaced(asked.name)} must be at least {self._amount(asked, least)}, and this is {size}"
        elif asked.kind == "path":
            ids = [world.thing("place", place).id for place in as_list(value)]
            start = self.start(world, asked, scope)
            ways = self.onward(world, asked, scope)
            yield from (problem.text for problem in path_problems(world.game.board, start, ids, ways, most))
        elif size > most:
            yield f"{spaced(asked.name)} can be at most {self._amount(asked, most)}, and this is {size}"

    def _amount(self, asked: Asked, size: int) -> str:
        nouns = map(self.rules.noun, ("place", "places"))
        return str(size) if asked.kind == "number" else counted(size, *nouns)

    # Forms

    def field(self, world: World, asked: Asked, scope: Scope) -> Field:
        """For a form, given the earlier fields in the scope."""
        made = Field(asked.name, titled(asked.name), "pick", not is_required(asked), asked.about)
        try:
            return self._shaped(world, asked, made, scope)
        except (Mistake, Unseen):
            return replace(made, kind="number") if asked.kind == "number" else made

    def _shaped(self, world: World, asked: Asked, made: Field, scope: Scope) -> Field:
        if asked.kind in ("text", "yes-no"):
            return replace(made, kind="prose" if asked.kind == "text" else "flag")
        if asked.kind not in ("number", "places", "path"):
            return replace(made, choices=self._choices(world, asked, scope))
        least, most = self.bounds(world, asked, scope)
        if asked.kind == "number":
            return replace(made, kind="number", least=least, most=most)
        if asked.kind == "places":
            choices = self._choices(world, asked, scope, sift=least <= 1)
            return replace(made, kind="many", choices=choices, least=least, most=min(most, len(choices)))
        ways = self.onward(world, asked, scope)
        path = path_field(made.label, self.start(world, asked, scope), ways, most, optional=made.optional)
        return replace(path, name=asked.name, hint=asked.about, least=least) if path.graph else made

    def candidates(self, world: World, asked: Asked, scope: Scope) -> Sequence[Value]:
        match asked.kind:
            case "faction":
                return [each for each in world.things.factions.values() if not _has_gone_out(world, each)]
            case "piece":
                return list(map(as_thing, _pieces_of(world, _asker(scope))))
            case "choice":
                return asked.type
        return sorted(world.things.places.values(), key=lambda place: place.name)

    def _choices(self, world: World, asked: Asked, scope: Scope, sift: bool = True) -> tuple[Choice, ...]:
        candidates = self.candidates(world, asked, scope)
        trial = scope.adding({})
        choices = []
        for candidate in candidates:
            raw = candidate.id if isinstance(candidate, Thing) else candidate
            given = [raw] if asked.kind == "places" else raw
            trial.names[asked.name] = self._value(world, asked, given, scope)
            closed = self._why_not(world, asked, trial) if sift else None
            choices.append(Choice(raw, _label(world, candidate), closed=closed))
        offered = [choice for choice in choices if not choice.closed]
        return tuple(choices[:MOST_CLOSED] if len(choices) <= MOST_CLOSED or not offered else offered)

    def _why_not(self, world: World, asked: Asked, scope: Scope) -> str | None:
        try:
            unmet = next(self._unmet(world, scope, asked.name), None)
        except (Mistake, Unseen):
            return None  # the whole order's check has the last word
        return f"{capitalised(unmet.text)}." if unmet and closes(unmet) else None


def _asker(scope: Scope) -> Thing:
    asker = scope.names.get("answerer") or scope.names.get("me")
    return asker if isinstance(asker, Thing) else NOBODY


def _has_gone_out(world: World, faction: Thing) -> bool:
    """A power that has no seat never does."""
    return faction.id in world.game.board.seats and world.is_out(faction.id)


def _pieces_of(world: World, asker: Thing) -> list[Piece]:
    """In a report, which has no asker, any piece will do."""
    return [piece for piece in world.pieces if not asker or piece.owner == asker.id]


def _own_piece(world: World, name: str, owner: Thing) -> Thing:
    """`reds-army-1` is also `army 1` and `1st army` to its owner."""
    own = _pieces_of(world, owner)
    for piece in own:
        in_full = slug(piece.name).removeprefix("the-")
        short = (f"{piece.kind}-{piece.number}", slug(_short_name(piece))) if owner else ()
        if name.removeprefix("the-") in (piece.id, in_full, *short):
            return as_thing(piece)
    raise Unfit(f"{quoted(name)} is not a piece of yours; {suggest(name, [piece.id for piece in own])}")


def _short_name(piece: Piece) -> str:
    return f"{ordinal(piece.number)} {spaced(piece.kind)}"


def _label(world: World, candidate: Value) -> str:
    piece = world.piece(candidate.id) if isinstance(candidate, Thing) and candidate.kind == "piece" else None
    if piece is None:
        return capitalised(in_words(candidate))
    name = _short_name(piece)
    return f"{name}, in {world.game.where(piece.place)}" if piece.place else name


def candidates_after(
    earlier: Sequence[str], find: Callable[[Any, str, dict[str, Json]], Any]
) -> Callable[..., Any]:
    """Candidates for an `Ask`, which reads from their signature which earlier fields they take."""

    def among(game: Any, by: str, **answers: Json) -> Any:
        return find(game, by, {name: answers.get(attribute_for(name)) for name in earlier})

    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    parameters = [inspect.Parameter(name, kind) for name in ("game", "by")]
    parameters += [inspect.Parameter(attribute_for(name), kind, default=None) for name in earlier]
    among.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return among
