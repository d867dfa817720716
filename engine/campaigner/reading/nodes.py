"""What was typed, as nodes that remember their line. Scalars stay text until their type is known."""

from dataclasses import dataclass


@dataclass(slots=True)
class Source:
    """Where and how a scalar was typed. Rows and columns count from 0."""

    lines: list[str]
    row: int
    column: int
    end_row: int
    end_column: int
    style: str
    """The quotation mark, `|` or `>`; or nothing."""


@dataclass(slots=True)
class Scalar:
    line: int
    text: str
    quoted: bool = False
    source: Source | None = None

    @property
    def empty(self) -> bool:
        return not self.quoted and self.text.lower() in ("", "~", "null")


@dataclass(slots=True)
class Items:
    line: int
    items: list["Node"]


@dataclass(slots=True)
class Pairs:
    line: int
    pairs: list[tuple[Scalar, "Node"]]


Node = Scalar | Items | Pairs
