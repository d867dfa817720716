"""The shapes of the campaign's own tables, and the shorthand in which they write forces."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, field

from campaigner.contract import Data, FactionId, ProvinceId, shaped, slug
from campaigner.rulesets.kit.files import among
from campaigner.rulesets.old_regime.tables.base import (
    AnyArm,
    Figure,
    Modifier,
    NationId,
    Pair,
    Positive,
    Price,
)

LETTERS = {
    "I": "infantry", "M": "militia", "C": "cavalry", "G": "guard", "R": "guard-cavalry", "A": "artillery",
    "FI": "feudal-infantry", "FC": "feudal-cavalry", "S": "ship", "B": "galley",
}  # fmt: skip
AFLOAT = ("ship", "galley")
HORSE = ("cavalry", "guard-cavalry", "feudal-cavalry", "cossack")

_LETTER = f"({'|'.join(LETTERS)})"
_BERTH = rf"\d{{1,3}}{_LETTER}(/{_LETTER})?"
Shorthand = Annotated[str, shaped(rf"^{_BERTH}( {_BERTH})*$", "10I 2C")]
Ratings = Annotated[str, shaped(r"^\d-\d-[1-9]-[A-E]$", "4-4-5-B")]
Year = Annotated[int, Meta(ge=1600, le=1800)]
Row = Annotated[tuple[Modifier, ...], Meta(min_length=10, max_length=10)]
PowerId = Annotated[str, among("a power", factions=True)]
Party = Annotated[str, among("a power or a side", "allies", "enemies", factions=True)]
Contender = Annotated[str, among("a power", "england-alone", factions=True)]
ScenarioName = Annotated[str, among("a scenario", "short", "grand", "spanish-succession", "northern-war")]
StartYear = Annotated[str, among("a year in which play starts", "1700", "1702")]


def berths(shorthand: str) -> dict[tuple[str, ...], int]:
    """`10I/M 2C` is room for ten of infantry or militia, and two of cavalry."""
    found = re.findall(r"(\d+)(\S+)", shorthand)
    return {tuple(LETTERS[letter] for letter in kinds.split("/")): int(count) for count, kinds in found}


def factors(shorthand: str) -> dict[str, int]:
    return {kinds[0]: count for kinds, count in berths(shorthand).items()}


@dataclass(frozen=True)
class Counter:
    """A corps or fleet marker."""

    name: str
    berths: dict[tuple[str, ...], int]

    @cached_property
    def kinds(self) -> frozenset[str]:
        return frozenset(kind for kinds in self.berths for kind in kinds)

    @cached_property
    def fleet(self) -> bool:
        return not self.kinds.isdisjoint(AFLOAT)

    @cached_property
    def levy(self) -> bool:
        """Raised at full strength, and never bought: a feudal corps, or Tyrol's."""
        return self.name == "Tyrol" or any(kind.startswith("feudal") for kind in self.kinds)

    @cached_property
    def district(self) -> str:
        """The district that it is named after, if there is one of that name."""
        return slug(re.sub(r" (I+|C)$", "", self.name))

    @property
    def full(self) -> dict[str, int]:
        return {kinds[0]: count for kinds, count in self.berths.items()}

    def room(self, aboard: dict[str, int], kind: str) -> int:
        for kinds, most in self.berths.items():
            if kind in kinds:
                return most - sum(aboard.get(other, 0) for other in kinds)
        return 0


class Nation(Data, dict=True):
    called: str
    home: ProvinceId | None = None
    """Defaults to the district of its own name."""
    ratings: tuple[Figure | None, Figure | None] = (None, None)
    morale: tuple[Positive, Positive] | None = None
    feudal_morale: tuple[Positive, Positive] | None = None
    markers: dict[str, Shorthand] = field(default_factory=dict)

    @cached_property
    def counters(self) -> dict[str, Counter]:
        """By the part of a force's name that follows its nation, largest first."""
        groups = sorted(self.markers.items(), key=lambda item: (-sum(berths(item[1]).values()), item[0]))
        return {
            slug(name): Counter(name, berths(size)) for names, size in groups for name in names.split(", ")
        }


class Leader(Data):
    name: str
    ratings: Ratings
    first: Year = 1600
    gone: Year = 1800
    retiring: Figure | None = None
    or_seniority: Literal["A", "B", "C", "D", "E"] | None = None
    with_eugene: Ratings | None = None
    person: str | None = None
    claimant: NationId | None = None


class Power(Data):
    provinces: tuple[ProvinceId, ...]
    capitals: Annotated[dict[ProvinceId, Figure], Meta(min_length=1)]
    depots: Figure
    privateers: Annotated[int, Meta(ge=0, le=3)] = 0
    rivals: tuple[FactionId, ...] = ()
    interests: tuple[ProvinceId, ...] = ()
    watchful: bool = True
    neighbours: tuple[FactionId, ...] = ()
    alarm: tuple[FactionId, FactionId] | None = None


class Revolt(Data):
    occupiers: tuple[Party, ...]
    supporters: tuple[Party, ...] = ()
    reach: tuple[ProvinceId, ...] = ()


class Combination(Data):
    name: str
    primary: ProvinceId
    secondary: tuple[ProvinceId, ...]
    opening: tuple[ProvinceId, ...] = ()
    founders: tuple[FactionId, ...] = ()


class Provinces(Data):
    values: dict[ProvinceId, Pair]
    ports: dict[ProvinceId, Pair]
    doubled_ports: tuple[ProvinceId, ...]
    prices: dict[AnyArm, Price]
    guerillas: dict[ProvinceId, Figure]
    revolts: dict[ProvinceId, Revolt]
    fimbulwinter: tuple[ProvinceId, ...]
    interventions: Annotated[
        tuple[tuple[ProvinceId, ProvinceId, ProvinceId], ...], Meta(min_length=6, max_length=6)
    ]
    corsairs: dict[ProvinceId, tuple[FactionId, ...]]
    combinations: dict[str, Combination]
    electors: tuple[ProvinceId, ...]
    empire: tuple[ProvinceId, ...]


class Modifiers(Data):
    columns: Annotated[tuple[FactionId, ...], Meta(min_length=10, max_length=10)]
    minors: dict[ProvinceId, Row]
    alliances: dict[FactionId, Row]

    def read(self, row: tuple[int, ...] | None, power: str) -> int:
        return row[self.columns.index(power)] if row and power in self.columns else 0


class Scenario(Data):
    start: Literal[1700, 1702]
    last: Year
    levels: dict[Contender, tuple[Positive, Positive]]
    handicaps: dict[FactionId, Annotated[int, Meta(ge=-200, le=200)]] = field(default_factory=dict)


class Army(Data):
    status: Annotated[str, shaped(r"^[FIND]([1-9]|10)$", "N7")]
    forces: Shorthand
    camps: Annotated[tuple[ProvinceId, ...], Meta(min_length=1)]
    ports: tuple[ProvinceId, ...] = ()
    depots: Figure = 0
    any_depots: bool = False
    """Whether it may start with more or fewer."""
    money: Figure = 0
    feudal: Literal["none", "half", "all"] = "none"
    """How many of its feudal corps may start on the map."""


class Start(Data):
    powers: dict[FactionId, Army]
    alliances: tuple[tuple[FactionId, FactionId], ...]
    truces: tuple[tuple[FactionId, FactionId, Year], ...]
    conquered: dict[FactionId, tuple[ProvinceId, ...]]
    free: dict[FactionId, tuple[ProvinceId, ...]]
    minors: dict[NationId, Shorthand]
    wars: tuple[tuple[FactionId, FactionId], ...] = ()
    hired: tuple[tuple[str, FactionId, Figure], ...] = ()
    guerillas: dict[ProvinceId, Positive] = field(default_factory=dict)


class Scenarios(Data):
    scenarios: dict[ScenarioName, Scenario]
    starts: dict[StartYear, Start]
