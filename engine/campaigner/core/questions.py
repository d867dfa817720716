"""What a form asks for each field of an order: all that its type allows, or the candidates that it names."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import cache, cached_property
from inspect import Parameter, get_annotations, signature
from typing import Any

from msgspec import inspect
from msgspec.structs import replace

from campaigner.core.board import Board
from campaigner.core.data import Json, fields_of, unwrap
from campaigner.core.forms import Choice, Field, Form, factions, places, words
from campaigner.core.game import AnyGame
from campaigner.core.orders import Order, order_name
from campaigner.core.sentences import wording
from campaigner.core.words import capitalised

Answers = Mapping[str, Json]
"""By field. `losses.pike` is `pike` inside the mapping `losses`."""


@dataclass(frozen=True, eq=False)
class Ask:
    """How a form asks for a field. Candidates say where to look, and `check` what is legal.

    `among` is given the game, the faction, and whichever earlier fields it names as parameters. It returns
    values or `Choice`s, a `range` for a number, one or more whole `Field`s, or None not to ask at all.
    A keyword-only parameter, with a default, is no field: it takes what a form is `given` under that name.
    """

    label: str = ""
    among: Callable[..., Any] | None = None
    _: KW_ONLY
    hint: str = ""
    tried: bool = True
    """False for an optional field of which no candidate can be refused or cost anything."""
    required: bool = False
    """Whether it must be answered when it is asked, though the order has a default."""
    none: str = "There is nothing to choose from just now."
    """Why the form is closed when there is no candidate."""
    independent: bool = False
    """Whether the same follows every candidate, so that the later fields need be worked out only once."""

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        """The fields that its candidates depend on."""
        taken = list(signature(self.among).parameters.values())[2:] if self.among else []
        return {each.name.rstrip("_").replace("_", "-"): each for each in taken}

    @cached_property
    def needs(self) -> frozenset[str]:
        """Those without which it is not asked."""
        return frozenset(name for name, each in self.parameters.items() if each.default is Parameter.empty)


@dataclass(frozen=True, eq=False)
class Question:
    name: str
    source: inspect.Field
    style: str
    ask: Ask
    settled: Field | None = None
    """For one of several fields that a question came to."""

    @cached_property
    def required(self) -> bool:
        return not self.settled.optional if self.settled else self.source.required or self.ask.required

    @property
    def needs(self) -> frozenset[str]:
        return frozenset() if self.settled else self.ask.needs

    def fields(self, game: AnyGame, by: str, answers: Answers) -> list[Field]:
        if self.settled:
            return [self.settled]
        if not self.needs <= answers.keys():
            return []
        typed = _typed(self, game.board)
        if self.ask.among is None:
            return [typed] if typed else []
        earlier = {each.name: answers[name] for name, each in self.ask.parameters.items() if name in answers}
        found = self.ask.among(game, by, **earlier)
        if found is None or isinstance(found, Field):
            return [found] if found else []
        if isinstance(found, range) and typed:
            return [replace(typed, kind="number", least=found.start, most=found.stop - 1, choices=())]
        candidates = list(found)
        if typed is None or (candidates and isinstance(candidates[0], Field)):
            return candidates
        return [self._among(typed, candidates, game.board)]

    def _among(self, typed: Field, candidates: Iterable[Json], board: Board) -> Field:
        choices = tuple(
            each if isinstance(each, Choice) else self._choice(each, board) for each in candidates
        )
        kind, _ = unwrap(self.source.type)
        if not isinstance(kind, inspect.CollectionType):
            return replace(typed, kind="pick", choices=choices, least=0, most=Field("", "", "pick").most)
        least = max(kind.min_length or 0, int(self.required))
        most = max(least, min(kind.max_length or len(choices), len(choices)))
        return replace(typed, kind="many", choices=choices, least=least, most=most)

    def _choice(self, value: Json, board: Board) -> Choice:
        if value is None:
            return Choice(None, "Nobody")
        if value in board.faction and self.style in ("faction", "proper"):
            return Choice(value, capitalised(board.who(value)))
        if self.style in ("place", "proper") and board.where(value) != value:
            return Choice(value, board.where(value))
        return Choice(value, value) if self.style == "text" else words([value])[0]


@cache
def _typed(question: Question, board: Board) -> Field | None:
    made = typed_field(question.source, board)
    ask = question.ask
    if made is None:
        return None
    return replace(
        made, label=ask.label or made.label, hint=ask.hint or made.hint, optional=not question.required
    )


def asks(kind: type[Order]) -> dict[str, Ask]:
    """How each field is asked for, in the order of asking. It runs at every start, so it reads no types."""
    annotations: dict[str, Any] = {}
    for base in reversed(kind.__mro__):
        annotations |= get_annotations(base, eval_str=True)
    notes = {
        name: getattr(annotations.get(attribute), "__metadata__", ())
        for attribute, name in zip(kind.__struct_fields__, kind.__struct_encode_fields__, strict=True)
    }
    own = [name for name in notes if name not in Order.__struct_encode_fields__]
    return {
        name: next((note for note in reversed(notes[name]) if isinstance(note, Ask)), Ask())
        for name in (own if kind.asked is None else kind.asked)
    }


@cache
def questions(kind: type[Order]) -> tuple[Question, ...]:
    fields = fields_of(kind)
    return tuple(Question(name, fields[name], wording(kind)[name], ask) for name, ask in asks(kind).items())


def as_order(name: str, answers: Answers) -> dict[str, Json]:
    order: dict[str, Json] = {"order": name}
    for key, value in answers.items():
        *outer, last = key.split(".")
        holder = order
        for part in outer:
            holder[part] = dict(holder.get(part) or {})
            holder = holder[part]
        holder[last] = value
    return order


def typed_fields(kind: type[Order], board: Board, skip: Collection[str] = ()) -> tuple[Field, ...]:
    """Fields for all that an order's type allows, where the position narrows nothing."""
    own = (f for name, f in fields_of(kind).items() if name not in skip and name not in fields_of(Order))
    return tuple(made for f in own if (made := typed_field(f, board)))


def blank(kind: type[Order], title: str, board: Board, given: dict[str, Json] | None = None) -> Form:
    """A form with all that an order's type allows."""
    return Form(order_name(kind), title, given or {}, typed_fields(kind, board, given or ()))


def typed_field(source: inspect.Field, board: Board) -> Field | None:
    kind, notes = unwrap(source.type)
    name = source.encode_name
    made = Field(name, capitalised(name.replace("-", " ")), "text", not source.required)
    made.hint = notes.get("description", "")
    made.example = str(notes.get("examples", [""])[0])
    match kind:
        case inspect.BoolType():
            made.kind = "flag"
        case inspect.IntType() | inspect.FloatType():
            made.kind = "number"
            made.least = kind.ge or 0
            made.most = kind.le or made.most
        case inspect.DateTimeType() | inspect.DateType():
            made.kind = "date"
        case inspect.DictType() | inspect.StructType():
            return None
        case inspect.CollectionType() if choices := _domain(kind.item_type, board):
            made.kind = "many"
            made.choices = choices
            made.least = kind.min_length or 0
        case _ if choices := _domain(source.type, board):
            made.kind = "pick"
            made.choices = choices
            if source.required and _allows_none(source.type):
                made.choices += (Choice(None, "Nobody"),)
        case _ if notes.get("x-text") == "prose":
            made.kind = "prose"
    return made


def _allows_none(of: inspect.Type) -> bool:
    bare = of.type if isinstance(of, inspect.Metadata) else of
    return isinstance(bare, inspect.UnionType) and bare.includes_none


def _domain(of: inspect.Type, board: Board) -> tuple[Choice, ...]:
    kind, notes = unwrap(of)
    if isinstance(kind, inspect.LiteralType):
        return words(kind.values)
    match notes.get("x-names"):
        case "faction":
            return factions(board, board.faction)
        case "province":
            return places(board, board.province)
        case "sea":
            return places(board, board.sea)
        case "place":
            return places(board, [*board.province, *board.sea])
    return ()
