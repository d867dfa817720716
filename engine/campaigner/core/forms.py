"""A sender's choices as forms. The order desk and the bots fill them in, and neither knows any rule."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime
from typing import Literal

from msgspec import field

from campaigner.core.board import Board
from campaigner.core.data import Data, Json
from campaigner.core.words import capitalised


class Choice(Data):
    """One answer that a field offers."""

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
    """One question on a form."""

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
    """An order to fill in."""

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
    spoken: dict[str, dict[str, str]] = field(default_factory=dict)
    """By field and value: how its sentence says those that only the game has words for."""


def pick(name: str, label: str, choices: Iterable[Choice], optional: bool = False) -> Field:
    """A field that takes one of these choices."""
    return Field(name, label, "pick", optional, choices=tuple(choices))


def places(board: Board, ids: Iterable[str]) -> tuple[Choice, ...]:
    """Provinces or seas as choices, in the order of their names."""
    return tuple(sorted((Choice(id, board.where(id)) for id in ids), key=lambda choice: choice.label))


def factions(board: Board, ids: Iterable[str]) -> tuple[Choice, ...]:
    """Factions as choices."""
    return tuple(Choice(id, capitalised(board.who(id))) for id in ids)


def words(values: Iterable[Json]) -> tuple[Choice, ...]:
    """Plain values as choices, each labelled with itself."""
    return tuple(Choice(value, capitalised(str(value).replace("-", " "))) for value in values)
