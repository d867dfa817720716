"""Reads an order back in plain words, from its `sentence` and the types of its fields."""

import re
from datetime import datetime
from functools import cache
from types import NoneType
from typing import NamedTuple

from msgspec import inspect

from campaigner.core.board import Board
from campaigner.core.data import Json, fields_of, plain, unwrap
from campaigner.core.game import AnyGame
from campaigner.core.orders import Order, is_declared
from campaigner.core.time import say_time
from campaigner.core.words import capitalised


@cache
def has_own_words(kind: type[Order]) -> bool:
    """Whether it has a `spoken` of its own."""
    return is_declared(kind) and next(base for base in kind.__mro__ if "spoken" in vars(base)) is not Order


@cache
def _has_own_sentence(kind: type[Order]) -> bool:
    return is_declared(kind) and kind.worded is not Order.worded


@cache
def wording(kind: type[Order]) -> dict[str, str]:
    """How each field is read back: as a `faction`, `place`, `proper` name, `text`, `time` or `word`."""

    def style(of: inspect.Type) -> str:
        bare, notes = unwrap(of)
        if isinstance(bare, inspect.CollectionType):
            return style(bare.item_type)
        if isinstance(bare, inspect.DictType) and style(bare.key_type) == style(bare.value_type) == "faction":
            return "faction"
        if notes.get("x-names") in ("province", "sea", "place"):
            return "place"
        named = notes.get("x-names")
        if named in ("faction", "proper"):
            return str(named)
        if isinstance(bare, inspect.DateTimeType):
            return "time"
        verbatim = isinstance(bare, inspect.StrType | inspect.DateType) and named != "other"
        return "text" if verbatim else "word"

    return {name: style(field.type) for name, field in fields_of(kind).items()}


def _spoken_text(text: str, style: str, board: Board) -> str:
    match style:
        case "faction":
            return board.who(text)
        case "place":
            return board.where(text)
        case "word":
            return text.replace("-", " ")
        case "proper":
            known = board.who(text) if text in board.faction else board.where(text)
            return known if known != text else " ".join(map(capitalised, text.split("-")))
        case "time":
            return say_time(datetime.fromisoformat(text))
    return text


def _spoken(value: Json, style: str, board: Board) -> str:
    if isinstance(value, str):
        return _spoken_text(value, style, board)
    match value, style:
        case None, "faction":
            return board.who(None)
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
    return str(value)


_WRITTEN_AS_THEY_ARE = frozenset({str, int, bool, NoneType})


class _Slot(NamedTuple):
    name: str
    attribute: str
    """Empty for `by`, which is no field."""
    default: Json
    style: str
    after: str
    """The words up to the next slot."""


@cache
def _clauses(kind: type[Order]) -> list[tuple[bool, str, list[_Slot]]]:
    """A sentence cut at its brackets: whether each part may drop out, its first words, and its slots."""
    fields = fields_of(kind)
    attributes = {name: field.name for name, field in fields.items()} | {"by": ""}
    defaults = {name: field.default for name, field in fields.items()}
    styles = wording(kind) | {"by": "faction"}
    clauses = []
    for nth, clause in enumerate(re.split(r"\[(.*?)\]", kind.sentence)):
        first, *rest = re.split(r"\{([\w-]+)\}", clause)
        named = zip(rest[::2], rest[1::2], strict=True)
        slots = [
            _Slot(name, attributes[name], defaults.get(name), styles[name], after) for name, after in named
        ]
        clauses.append((nth % 2 == 1, first, slots))
    return clauses


def always_said(kind: type[Order]) -> set[str]:
    """The fields that its sentence names outside brackets."""
    return {slot.name for optional, _, slots in _clauses(kind) if not optional for slot in slots}


def worded(game: AnyGame, order: Order, by: str) -> str:
    return (order.worded(game, by) if _has_own_sentence(type(order)) else None) or say(order, by, game.board)


def say(order: Order, by: str, board: Board) -> str:
    """The order in plain words: the same on the desk, in the verdict and in the chronicle."""
    sentence = ""
    speaks = has_own_words(type(order))
    for optional, words, slots in _clauses(type(order)):
        for name, attribute, default, style, after in slots:
            value = getattr(order, attribute) if attribute else by
            if type(value) not in _WRITTEN_AS_THEY_ARE:
                value = plain(order).get(name, default)
            if optional and (value is False or value == default):
                break
            own = order.spoken(name, value, board) if speaks else None
            words += (own or _spoken(value, style, board)) + after
        else:
            sentence += words
    return capitalised(sentence)
