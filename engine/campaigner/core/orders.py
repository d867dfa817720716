"""The base of every order, and the one sentence that reads it back."""

import re
from collections.abc import Iterable
from datetime import datetime
from functools import cache
from typing import Any, ClassVar, Literal, TypeVar

from msgspec import inspect

from campaigner.core.board import Board
from campaigner.core.data import Data, Json, plain
from campaigner.core.fields import FactionId, Name, Prose
from campaigner.core.game import AnyGame
from campaigner.core.problems import Problem
from campaigner.core.time import say_time
from campaigner.core.words import capitalised

Senders = Literal["factions", "anyone", "umpire"]


class Order(Data, tag_field="order", kw_only=True):
    """Subclasses give a `tag`, fields, a `sentence`, and their `check` beside their `effect`.

    `by` is the faction that the order is for, which is its sender unless it says `as`.
    """

    note: Prose | None = None
    as_: FactionId | None = None
    phase: Name | None = None

    sentence: ClassVar[str]
    """Such as "{by} will march to {target}[ with {guns} guns]."; brackets drop out with an unset field."""
    senders: ClassVar[Senders] = "factions"
    any_time: ClassVar[bool] = False
    """Whether it is taken during a pause and after the end."""
    sealable: ClassVar[bool] = True

    def check(self, game: AnyGame, by: str) -> Iterable[Problem]:
        """Changes nothing, rolls nothing, and works on a veiled position too."""
        return ()

    def effect(self, game: AnyGame, by: str) -> None:
        """Called only when `check` found no problem."""
        raise NotImplementedError

    def outlook(self, game: AnyGame, by: str) -> Iterable[str]:
        """Sentences for `check` on the cost or the odds, where trying the order out cannot show them."""
        return ()


OrderT = TypeVar("OrderT", bound=Order)


def order_name(order: Order | type[Order]) -> str:
    return str(order.__struct_config__.tag)


def unwrap(kind: inspect.Type) -> tuple[inspect.Type, dict[str, Any]]:
    """A field's type without its annotations or `None`, and what those annotations say."""
    notes: dict[str, Any] = {}
    while isinstance(kind, inspect.Metadata | inspect.UnionType):
        if isinstance(kind, inspect.Metadata):
            notes |= kind.extra_json_schema or {}
            kind = kind.type
        else:
            kind = next(member for member in kind.types if not isinstance(member, inspect.NoneType))
    return kind, notes


@cache
def fields_of(kind: type[Data]) -> dict[str, inspect.Field]:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    return {field.encode_name: field for field in info.fields}


@cache
def wording(kind: type[Order]) -> dict[str, str]:
    """How each field is read back: as a `faction`, `place`, `text`, `time` or `word`."""

    def style(of: inspect.Type) -> str:
        bare, notes = unwrap(of)
        if isinstance(bare, inspect.CollectionType):
            return style(bare.item_type)
        if isinstance(bare, inspect.DictType) and style(bare.key_type) == style(bare.value_type) == "faction":
            return "faction"
        if notes.get("x-names") in ("province", "sea", "place"):
            return "place"
        if notes.get("x-names") == "faction":
            return "faction"
        if isinstance(bare, inspect.DateTimeType):
            return "time"
        verbatim = isinstance(bare, inspect.StrType | inspect.DateType) and notes.get("x-names") != "other"
        return "text" if verbatim else "word"

    return {name: style(field.type) for name, field in fields_of(kind).items()}


def _spoken(value: Json, style: str, board: Board) -> str:
    match value, style:
        case True, _:
            return ""
        case list(), _:
            return ", ".join(_spoken(item, style, board) for item in value) or "none"
        case dict(), "faction":
            return ", ".join(f"{board.who(one)} with {board.who(other)}" for one, other in value.items())
        case dict(), _:
            return ", ".join(
                f"{key.replace('-', ' ')} {_spoken(v, style, board)}" for key, v in value.items()
            )
        case str() | None, "faction":
            return board.who(value)
        case str(), "place":
            return board.where(value)
        case str(), "time":
            return say_time(datetime.fromisoformat(value))
        case str(), "word":
            return value.replace("-", " ")
    return str(value)


_SLOT = re.compile(r"\{([\w-]+)\}")


def say(order: Order, by: str, board: Board) -> str:
    """The order in plain words: the same on the desk, in the verdict and in the chronicle."""
    fields = fields_of(type(order))
    given = {name: value for name, value in plain(order).items() if name in fields}
    values = {name: value for name, value in given.items() if value != fields[name].default} | {"by": by}
    styles = wording(type(order)) | {"by": "faction"}

    def optional(part: re.Match[str]) -> str:
        set_ = (values.get(name, False) is not False for name in _SLOT.findall(part[1]))
        return part[1] if all(set_) else ""

    def slot(found: re.Match[str]) -> str:
        value = values.get(found[1], fields.get(found[1]))
        return _spoken(value.default if isinstance(value, inspect.Field) else value, styles[found[1]], board)

    return capitalised(_SLOT.sub(slot, re.sub(r"\[(.*?)\]", optional, order.sentence)))
