"""Types for the fields of orders and settings. Their notes tell the reader how to tidy what was typed."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta


def _names(kind: str) -> Meta:
    return Meta(min_length=1, max_length=80, extra_json_schema={"x-names": kind})


ProvinceId = Annotated[str, _names("province")]
"""A province, in any spelling of its name."""
FactionId = Annotated[str, _names("faction")]
"""A faction, in any spelling of its name."""
SeaId = Annotated[str, _names("sea")]
"""A sea, in any spelling of its name."""
PlaceId = Annotated[str, _names("place")]
"""A province or a sea."""
Name = Annotated[str, _names("other")]
"""Any other name, such as an army's. It is reduced to lower case and hyphens, and the order checks it."""
ProperName = Annotated[str, _names("proper")]
"""A `Name` of a person, faction or place, which is read back with its capitals."""
Designation = Annotated[str, _names("designation")]
"""A `Name` that is no English, such as `york-ii`, and so keeps its hyphens when it is read back."""

Line = Annotated[str, Meta(min_length=1, max_length=200, extra_json_schema={"x-text": "line"})]
"""One line of a player's own words."""
Prose = Annotated[str, Meta(min_length=1, max_length=20_000, extra_json_schema={"x-text": "prose"})]
"""A player's own words, in Markdown."""

Count = Annotated[int, Meta(ge=1, le=1_000_000)]
"""A whole number from 1."""
Whole = Annotated[int, Meta(ge=0, le=1_000_000)]
"""A whole number from 0."""
Change = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
"""A whole number of either sign."""
Days = Annotated[int, Meta(ge=1, le=366)]
"""A number of days, from 1 to a year."""

Moment = Annotated[datetime, Meta(tz=True, extra_json_schema={"x-bare-date": "00:00"})]
Deadline = Annotated[datetime, Meta(tz=True, extra_json_schema={"x-bare-date": "23:59"})]


def about(description: str) -> Meta:
    """Describes a field in the schemas, the manual and the `campaign.yaml` that `init` writes."""
    return Meta(description=description)


def shaped(pattern: str, example: str) -> Meta:
    """Text of a fixed shape, with an example for the message when it does not fit."""
    return Meta(pattern=pattern, max_length=200, examples=[example])


def also(*spellings: str) -> Meta:
    """Other keys that people may write for this field."""
    return Meta(extra_json_schema={"x-also": list(spellings)})


def synonyms(meanings: dict[str, str]) -> Meta:
    """Other words that people may write for this field's choices, each with the choice that it means."""
    return Meta(extra_json_schema={"x-synonyms": meanings})
