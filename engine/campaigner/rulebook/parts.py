"""The small pieces of which a rulebook is made. Their types say how each is written."""

from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta

from campaigner.core.data import Data
from campaigner.core.fields import about as described

Name = Annotated[str, Meta(extra_json_schema={"x-read": "name"})]
"""What formulas can use. It is kept in lower case, with hyphens."""
Word = Annotated[str, Meta(extra_json_schema={"x-read": "word"})]
"""Kept as a name is, but it may start with a digit."""
Label = Annotated[str, Meta(extra_json_schema={"x-read": "label"})]
"""One short line, kept as it was typed."""
Note = Annotated[Label, described("A line of explanation, for the players")]
Prose = Annotated[str, described("An explanation, for the players")]
FieldType = Literal["faction", "place", "places", "piece", "path", "number", "yes-no", "text"]
FIELD_TYPES: tuple[str, ...] = get_args(FieldType)


class Part(Data, kw_only=True):
    """Anything that has a line of its own."""

    line: int = 0

    key: ClassVar[str] = ""
    """If several are written as one mapping: the field that takes each key."""
    bare: ClassVar[str] = ""
    """The field that a lone value or list stands for."""
    rest: ClassVar[str] = ""
    """The field that takes all the keys that name no other."""


class Formula(Part):
    """Such as `2 + land.castle`."""

    text: str


class Wording(Part):
    """Text in which each `{FORMULA}` is filled in."""

    text: str


class Loop(Part):
    """Such as `p in me.places`."""

    name: str
    among: Formula


class Definition(Part):
    name: Name
    value: Annotated[Formula, described("A formula")]

    key = "name"
    bare = "value"


class Assignment(Part):
    what: Formula
    value: Annotated[Formula, described("A formula")]

    key = "what"
    bare = "value"


class Need(Part):
    holds: Formula
    otherwise: Annotated[Wording | None, described("What the player is told if it does not hold")] = None

    key = "holds"
    bare = "otherwise"


class Asked(Part):
    """One field of an order, an answer or a report."""

    name: Name
    type: Annotated[tuple[Word, ...], described(f"{', '.join(FIELD_TYPES)}, or a list of words")]
    least: Annotated[Formula | None, described("Of a number, or of the places in a list or path")] = None
    most: Annotated[Formula | None, described("Of a number, or of the places in a list or path")] = None
    through: Annotated[Formula | None, described("The places that a path may enter")] = None
    optional: Annotated[bool, described("The player may leave it out")] = False
    about: Note = ""
    each_side: Annotated[bool, described("In a report: ask it of each side")] = False

    key = "name"
    bare = "type"

    @property
    def kind(self) -> str:
        """One of `FIELD_TYPES`, or else `choice`."""
        if len(self.type) == 1:
            return self.type[0]
        return "yes-no" if set(self.type) == {"yes", "no"} else "choice"

    @property
    def is_among_numbers(self) -> bool:
        return self.kind == "choice" and all(word.isdecimal() for word in self.type)
