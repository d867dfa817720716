"""A sender's choices as forms. The order desk and the bots fill them in, and neither knows any rule."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Literal

from msgspec import field, inspect

from campaigner.core.board import Board
from campaigner.core.data import Data, Json, fields_of, unwrap
from campaigner.core.orders import Order, order_name
from campaigner.core.words import capitalised


class Choice(Data):
    value: Json
    label: str
    cost: int | float = 0
    closed: str | None = None
    """Why it cannot be chosen now."""
    hint: str = ""
    fields: tuple[Field, ...] = ()
    """What is asked next if this is chosen."""
    figures: dict[str, int | float] = field(default_factory=dict)
    """Amounts that the desk adds up over everything chosen, such as "strength"."""


class Field(Data):
    name: str
    """The order's key. `losses.pike` is `pike` inside the mapping `losses`."""
    label: str
    kind: Literal["pick", "many", "number", "flag", "text", "prose", "date", "path"]
    optional: bool = False
    hint: str = ""
    choices: tuple[Choice, ...] = ()
    least: int | float = 0
    """Bounds a number, or the length of a `many` or a `path`."""
    most: int | float = 1_000_000
    unit_cost: int | float = 0
    """For each unit of a number."""
    example: str = ""
    start: str = ""
    """Where a path sets out from. The path leaves it out."""
    graph: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Where a path may go on to from each place."""
    step_costs: dict[str, int] = field(default_factory=dict)
    """What entering a place takes out of `most`, if not 1."""


class Form(Data):
    order: str
    title: str
    given: dict[str, Json] = field(default_factory=dict)
    """Fields that are already settled."""
    fields: tuple[Field, ...] = ()
    cost: int | float = 0
    completes: datetime | None = None
    closed: str | None = None
    reply: bool = False
    """True if it answers something that the game is waiting for."""
    hint: str = ""
    figures: dict[str, int | float] = field(default_factory=dict)


def pick(name: str, label: str, choices: Iterable[Choice], optional: bool = False) -> Field:
    return Field(name, label, "pick", optional, choices=tuple(choices))


def places(board: Board, ids: Iterable[str]) -> tuple[Choice, ...]:
    return tuple(sorted((Choice(id, board.where(id)) for id in ids), key=lambda choice: choice.label))


def factions(board: Board, ids: Iterable[str]) -> tuple[Choice, ...]:
    return tuple(Choice(id, capitalised(board.who(id))) for id in ids)


def words(values: Iterable[Json]) -> tuple[Choice, ...]:
    return tuple(Choice(value, capitalised(str(value).replace("-", " "))) for value in values)


def typed_fields(kind: type[Order], board: Board, skip: Collection[str] = ()) -> tuple[Field, ...]:
    """Fields for all that an order's type allows, where the position narrows nothing."""
    own = (f for name, f in fields_of(kind).items() if name not in skip and name not in fields_of(Order))
    return tuple(made for f in own if (made := _typed_field(f, board)))


def blank(kind: type[Order], title: str, board: Board, given: dict[str, Json] | None = None) -> Form:
    return Form(order_name(kind), title, given or {}, typed_fields(kind, board, given or ()))


def _typed_field(source: inspect.Field, board: Board) -> Field | None:
    kind, notes = unwrap(source.type)
    name = source.encode_name
    made = Field(name, capitalised(name.replace("-", " ")), "text", not source.required)
    made.hint, made.example = notes.get("description", ""), str(notes.get("examples", [""])[0])
    match kind:
        case inspect.BoolType():
            made.kind = "flag"
        case inspect.IntType() | inspect.FloatType():
            made.kind, made.least, made.most = "number", kind.ge or 0, kind.le or made.most
        case inspect.DateTimeType() | inspect.DateType():
            made.kind = "date"
        case inspect.DictType() | inspect.StructType():
            return None
        case inspect.CollectionType() if choices := _domain(kind.item_type, board):
            made.kind, made.choices, made.least = "many", choices, kind.min_length or 0
        case _ if choices := _domain(source.type, board):
            made.kind, made.choices = "pick", choices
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
