"""Everything about a game of Mapgame that changes."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, field

from campaigner.contract import Data, Game, Problem, about
from campaigner.rulesets.kit import battles
from campaigner.rulesets.kit.treaties import Offer, Relations
from campaigner.rulesets.kit.turns import Turn
from campaigner.rulesets.mapgame.catalogue import Tree
from campaigner.rulesets.mapgame.options import Options

REBELS = "rebels"
"""The owner of forces that are hostile to everyone."""
Stance = Literal["charge", "skirmish", "brace"]
Action = Literal["field", "assault", "sally", "sea"]
"""A sally, like a relief, is fought outside the walls."""


class Nation(Data):
    regal_points: int = 0
    stability: int = 0
    research: dict[Tree, int] = field(default_factory=dict)
    ideas: dict[str, int] = field(default_factory=dict)
    """The groups in its focus slots, and how many perks it has of each."""
    claims: dict[str, int] = field(default_factory=dict)
    """Provinces, and what each claim cost."""
    lost: list[str] = field(default_factory=list)
    """Provinces that were taken from it."""
    companies: int | None = None
    """Mercenary regiments on offer; None before the first roll, and to others."""
    won: list[int] = field(default_factory=list)
    """Which of the last two turns brought a victory."""
    deeds: list[str] = field(default_factory=list)
    """What it has done this turn that counts only once."""
    out: bool = False


class Works(Data):
    """A province as it will be next turn."""

    settlements: list[str]
    buildings: list[str]


class Siege(Data):
    by: str
    since: int


class Blessing(Data):
    strength: int
    until: int


class Holding(Data):
    owner: str | None
    settlements: list[str]
    buildings: list[str] = field(default_factory=list)
    works: Works | None = None
    siege: Siege | None = None
    blessing: Blessing | None = None
    fallen: bool = False
    """Its fortification was stormed, or gave in, this turn."""
    honoured: int = 0
    """The Regal Points that it has yielded, where settlements yield them only once."""


class Intent(Data):
    """What a force has been told, and has done, this turn."""

    stance: Stance | None = None
    plan: str | None = None
    verdict: int | None = None
    invoke: bool = False
    assault: bool = False
    moved: bool = False
    raiding: bool = False


class Force(Data):
    """An army or a fleet."""

    id: str
    owner: str
    at: str
    """A province or a sea. An army aboard a fleet is in the fleet's sea."""
    units: dict[str, int]
    aboard: str | None = None
    besieged: bool = False
    came_from: str | None = None
    arrived: tuple[int, int] = (0, 0)
    """The turn, and the step of its move."""
    ready: int = 0
    """The turn from which its general can be invoked again."""
    intent: Intent = field(default_factory=Intent)

    @property
    def name(self) -> str:
        """As its own nation's orders give it: `army-2`."""
        return owner_and_name(self.id)[1]

    @property
    def branch(self) -> str:
        """`army` or `fleet`."""
        return self.id.split("-")[-2]


def owner_and_name(id: str) -> tuple[str, str]:
    owner, branch, number = id.rsplit("-", 2)
    return owner, f"{branch}-{number}"


class Muster(Data):
    """Recruits who have been paid for. They join a force once the others have moved."""

    owner: str
    province: str
    at: str
    unit: str
    count: int
    joins: str | None
    unrest: int | None
    """The base chance that they rebel, if they are of a kind that can."""


class Landing(Data):
    """It waits for the battles at sea."""

    army: str
    province: str
    surprise: bool


class Fight(Data):
    """A battle, from its first blow until it has a result."""

    id: str
    at: str
    action: Action
    attackers: list[str]
    """The leading nation comes first."""
    defenders: list[str]
    strengths: tuple[int, int] = (0, 0)
    numbers: tuple[int, int] = (0, 0)
    """Regiments or ships that stood in the line."""
    threshold: int = 0
    fallen: list[tuple[str, str]] = field(default_factory=list)
    """The force and the type of each unit lost."""


class Report(battles.Report, tag="report"):
    """Gives the result of a battle that was fought on the table."""

    margin: Annotated[
        Annotated[int, Meta(ge=-1000, le=1000)] | None,
        about("Combat Strength by which the attacker won; negative if the defender won"),
    ] = None

    sentence = (
        "{by} will report the battle in {province}[, with a margin of {margin} to the attacker]"
        "[, as a {result}][ for {winner}]."
    )
    rule = "Battles"
    needs_secrets = False

    def scored(self, game: "Realm", battle: "Battle") -> Iterator[Problem]:
        if (self.result is None) == (self.margin is None):
            yield Problem("margin", "a report has a `margin` or a `result`; give exactly one")


Battle = battles.Battle[Report]


class State(Data):
    nations: dict[str, Nation]
    provinces: dict[str, Holding]
    forces: list[Force]
    turn: Turn = field(default_factory=Turn)
    relations: Relations = field(default_factory=Relations)
    offers: list[Offer] = field(default_factory=list)
    """The treaties that went unanswered last turn."""
    musters: list[Muster] = field(default_factory=list)
    landings: list[Landing] = field(default_factory=list)
    plans: list[str] = field(default_factory=list)
    """The forces whose written plans await the umpire."""
    fights: list[Fight] = field(default_factory=list)
    battles: list[Battle] = field(default_factory=list)
    wishes: dict[str, str] = field(default_factory=dict)
    """The nations that stand-ins have asked for."""
    chosen: dict[str, str] = field(default_factory=dict)
    """Who has taken up which nation, where the settings do not say."""


Realm = Game[State, Options]
