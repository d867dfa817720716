"""What was typed, as nodes that remember their line. Scalars stay text until their type is known."""

import re

from msgspec import Struct

from campaigner.core.data import Json
from campaigner.core.problems import BadInput

MAX_DEPTH = 20
TOO_DEEP = f"this is nested more than {MAX_DEPTH} deep; flatten it"
COLON = re.compile(r"[ \t]*:")


class Source(Struct):
    """Where and how a scalar was typed. Rows and columns count from 0."""

    lines: list[str]
    row: int
    column: int
    end_row: int
    end_column: int
    style: str
    """The quotation mark, `|` or `>`; or nothing."""

    def is_followed_by(self, pattern: re.Pattern[str]) -> bool:
        return bool(pattern.match(self.lines[self.end_row], self.end_column))


class Scalar(Struct):
    line: int
    text: str
    quoted: bool = False
    source: Source | None = None

    @property
    def empty(self) -> bool:
        return not self.quoted and self.text.lower() in ("", "~", "null")


class Items(Struct):
    line: int
    items: list["Node"]


class Pairs(Struct):
    line: int
    pairs: list[tuple[Scalar, "Node"]]


Node = Scalar | Items | Pairs


def is_cut_off(key: Scalar, value: Node) -> bool:
    """In `{text: Hold, then go}`, the words after the comma are a key with no colon."""
    if key.source is None or not isinstance(value, Scalar) or value.text or value.quoted:
        return False
    return not key.source.is_followed_by(COLON)


def from_data(value: Json, file: str, line: int, depth: int = 0) -> Node:
    """Plain data as if it had been typed, all on one line."""
    if depth > MAX_DEPTH:
        raise BadInput.at(file, line, TOO_DEEP)
    match value:
        case dict():
            pairs = [
                (Scalar(line, str(key)), from_data(each, file, line, depth + 1))
                for key, each in value.items()
            ]
            return Pairs(line, pairs)
        case list() | tuple():
            return Items(line, [from_data(each, file, line, depth + 1) for each in value])
        case str():
            return Scalar(line, value, quoted=True)
    return Scalar(line, "" if value is None else str(value).lower())
