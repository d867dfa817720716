"""What one audience may see of a position. Pages, maps and `show` are made from this and nothing else."""

from datetime import datetime
from typing import Literal

from msgspec import field

from campaigner.core.data import Data, Json

Glyph = Literal[
    "army", "fleet", "garrison", "leader", "depot", "siege", "battle", "revolt", "vassal", "engine",
    "fort", "tower", "church", "mosque", "academy", "market", "hamlet", "town", "city", "capital", "core",
    "infantry", "cavalry", "artillery", "armour", "aircraft", "warship", "submarine", "starship", "gang",
    "hero", "monster", "spy", "piece",
    "station", "planet", "mine", "farm", "factory", "port", "airfield", "bridge", "ruin", "temple", "camp",
    "flag", "treasure", "star", "skull", "initial",
]  # fmt: skip
"""The signs that a `Marker` can have."""


class FactionView(Data):
    """A faction's line in the standings."""

    score: int | float
    treasury: int | float | None = None
    """None where the game has no money, or this audience may not see it."""
    out: bool = False
    facts: dict[str, Json] = field(default_factory=dict)
    """The ruleset's own figures. They appear beside `score` in `show --json` and in the standings."""
    counters: dict[str, Json] | None = None
    """A rulebook's."""


class Allowance(Data):
    """Something besides money that a faction's orders use up, such as its actions."""

    label: str
    left: int | float
    of: int | float | None = None
    hint: str = ""
    """What it is for, and when it comes back, in a sentence."""


class ProvinceView(Data):
    """Whose a province is, and what else is known of it."""

    owner: str | None = None
    facts: dict[str, Json] = field(default_factory=dict)
    shade: str | None = None
    """A faction whose colour and shield it takes on the map, if not the owner's."""
    off_board: bool = False
    """True for a place that is drawn but cannot be won, such as a base. `show --json` leaves it out."""
    marks: dict[str, Json] | None = None
    """A rulebook's."""

    @property
    def holder(self) -> str | None:
        """Whose it is said to be: a base belongs to the faction whose colour it has."""
        return self.owner or (self.shade if self.off_board else None)


class Marker(Data):
    """A counter or a building on the map."""

    glyph: Glyph
    at: str
    """A province or a sea."""
    label: str
    faction: str | None = None
    count: int | None = None
    kind: str = ""
    """What the key calls it, if not by its glyph. `initial` and `piece` show the first letter of this."""


class Arrow(Data):
    """A move or an attack, drawn from one place to another."""

    source: str
    target: str
    label: str
    faction: str | None = None
    by_sea: bool = False


class Layer(Data):
    """Another way to colour the map, such as by terrain."""

    title: str
    legend: dict[str, str]
    """Label to colour."""
    provinces: dict[str, str]
    """Province to label."""


class Table(Data):
    """Rows of text for a page of the site."""

    title: str
    columns: tuple[str, ...]
    rows: list[tuple[str, ...]]
    topic: Literal["front", "diplomacy", "forces", "rules"] = "forces"
    """Which page shows it."""
    faction: str | None = None
    """If set, it is shown on that faction's page instead."""


class Wait(Data):
    who: tuple[str, ...]
    what: str
    until: datetime | None = None


class View(Data):
    """A position as one audience sees it."""

    factions: dict[str, FactionView]
    provinces: dict[str, ProvinceView]
    caption: str = ""
    """Where the game stands in its own calendar, such as "Spring 1500: orders"."""
    facts: dict[str, Json] = field(default_factory=dict)
    markers: list[Marker] = field(default_factory=list)
    arrows: list[Arrow] = field(default_factory=list)
    layers: dict[str, Layer] = field(default_factory=dict)

    # The core fills in the rest.
    tables: list[Table] = field(default_factory=list)
    waiting: list[Wait] = field(default_factory=list)
    phase: str | None = None
    paused: bool = False
    finished: bool = False
    winners: tuple[str, ...] = ()
