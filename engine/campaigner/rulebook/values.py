"""What a formula can come to, and how such values compare, read and are stored."""

import math
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

import msgspec

from campaigner.core.data import Json
from campaigner.core.dice import DiceNeeded
from campaigner.core.words import listed, slug

LARGEST = 10**12
"""Of a number, and of a fraction's denominator, past which it is rounded."""
LONGEST_LIST = 10_000
QUOTED = 80
"""How much of a player's text goes into a sentence."""


class Mistake(Exception):
    """One that only play could show. Its words hold no value, since the umpire's tray is public."""

    line = 0


class Unseen(DiceNeeded):
    """A secret that this viewer may not know. A preview stops at it, as it does at a roll."""

    decider = "What is secret"


class Thing(msgspec.Struct, frozen=True):
    """A faction, place, piece, team, region or battle; the game; or a day."""

    kind: str
    id: str
    name: str

    def __bool__(self) -> bool:
        return bool(self.id)


class Written(str):
    """A player's own words."""


NOBODY = Thing("faction", "", "nobody")
GAME = Thing("game", "game", "the game")
Number = int | Fraction
Value = Number | str | Thing | list[Any]
_NUMBERS = (int, Fraction)


def is_nothing(value: Value) -> bool:
    """A trait that a place lacks is 0, and stands as well for nobody, or for an empty list."""
    return value is NOBODY or (type(value) is int and value == 0)


def as_number(value: Value) -> Number:
    if isinstance(value, _NUMBERS):
        return value
    if value is NOBODY:
        return 0
    raise Mistake("it has something other than a number where one is wanted")


def as_whole(value: Value) -> int:
    return math.floor(as_number(value))


def as_list(value: Value) -> list[Value]:
    if isinstance(value, list):
        return value
    return [] if is_nothing(value) else [value]


def checked(number: Number) -> Number:
    if not -LARGEST < number < LARGEST:
        raise Mistake("a number has grown past a trillion")
    if type(number) is int:
        return number
    if number.denominator > LARGEST:
        number = Fraction(round(number * LARGEST), LARGEST)
    return number.numerator if number.denominator == 1 else number


def same(one: Value, other: Value) -> bool:
    """Text equals the thing of that name, however it is spelt."""
    if type(one) is type(other) and (one == other or type(one) in (int, Thing)):
        return one == other
    if isinstance(other, str) and not isinstance(one, str):
        return same(other, one)
    if isinstance(one, str):
        return slug(one[:200]) in _spellings(other)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    return one == other or (is_nothing(one) and is_nothing(other))


def _spellings(value: Value) -> tuple[str, ...]:
    if isinstance(value, Thing):
        return value.id, slug(value.name)
    return (slug(value[:200]),) if isinstance(value, str) else ()


def among(item: Value, items: list[Value]) -> bool:
    if item in items:
        return True
    if type(item) is Thing and set(map(type, items)) <= {Thing}:
        return False
    return any(same(item, each) for each in items)


def flattened(items: Iterable[Value]) -> list[Value]:
    flat: list[Value] = []
    for item in items:
        if type(item) is list:
            flat += item
        else:
            flat.append(item)
        if len(flat) > LONGEST_LIST:
            raise Mistake(f"a list has grown past {LONGEST_LIST:,} items")
    return flat


def in_words(value: Value) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case Fraction():
            return f"{float(round(value, 2)):.2f}".rstrip("0").rstrip(".")
        case Thing():
            return value.name
        case Written():
            line = " ".join(value.split())
            return f"“{line if len(line) <= QUOTED else line[: QUOTED - 1] + '…'}”"
        case str():
            return value.replace("-", " ") if value == slug(value) else value
        case list():
            return listed(map(in_words, value))
    return str(value)


def stored(value: Value) -> Json:
    match value:
        case bool():  # the record's patches cannot tell true from 1
            return {"flag": int(value)}
        case Fraction():
            return {"fraction": str(value)}
        case Thing():
            return {"thing": [value.kind, value.id, value.name]}
        case Written():
            return {"text": str(value)}
        case list():
            return [stored(item) for item in value]
    return value


def loaded(value: Json) -> Value:
    if value is None:  # the commonest by far: a trait that a place lacks
        return 0
    match value:
        case {"flag": int(flag)}:
            return bool(flag)
        case {"fraction": str(text)}:
            return Fraction(text)
        case {"thing": [str(kind), str(id), str(name)]}:
            return Thing(kind, id, name) if id else NOBODY
        case {"text": str(text)}:
            return Written(text)
        case list() | tuple():
            return [loaded(item) for item in value]
        case float():
            return int(value) if value.is_integer() else Fraction(str(value))
    return value if isinstance(value, int | str) else 0
