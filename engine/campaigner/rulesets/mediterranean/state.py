"""Everything that changes in a campaign, except treasuries and deadlines, which the engine keeps."""

from datetime import datetime
from typing import Literal

from msgspec import field

from campaigner.contract import Data, Frozen, Game
from campaigner.rulesets.kit import battles as kit
from campaigner.rulesets.mediterranean.options import AgreementKind, Options
from campaigner.rulesets.mediterranean.reports import Report, Result, Spoils

Building = Literal["fortification", "academy", "merchants-quarter", "church", "mosque"]
Buildable = Literal["fleet", "siege-train", Building]
Task = Literal[Buildable, "tax-increase", "tax-exemption", "mission"]
Battle = kit.Battle[Report]

Stage = Literal["invited", "muster", "sea", "battle", "siege"]
"""An attack passes through these in order, and skips those that it does not need.

invited   a joint attack waits for the ally to join
muster    the defender may call an ally, or send its fleets out
sea       the fleets wait for a draw
battle    one battle, or the two of a joint attack, wait for a commander and a result
siege     the victors wait under the walls for a draw
"""


class Nation(Data):
    stability: int
    prestige: int
    fleets: int = 0
    siege_trains: int = 0
    bonus_actions: int = 0
    fallen: bool = False
    walls_due: Literal["raise", "ruin"] | None = None
    """What an event does to a fortification, once the nation has chosen where."""
    attacks_spent: int = 0
    """Counted only under an `attack-limit`."""


class Work(Frozen, frozen=True):
    """An action that holds a slot for a fixed time."""

    id: int
    nation: str
    what: Task
    province: str | None = None
    paid: int = 0

    @property
    def timer(self) -> str:
        return f"work/{self.id}"


class Agreement(Frozen, frozen=True):
    id: int
    """That of the mission which proposed it."""
    kind: AgreementKind
    proposer: str
    to: str
    ducats: int = 0
    """What the proposer pays the other; negative if it is paid."""

    @property
    def parties(self) -> tuple[str, str]:
        return self.proposer, self.to

    def other(self, nation: str) -> str:
        return self.to if nation == self.proposer else self.proposer


class Attack(Data):
    id: str
    by: str
    origin: str
    target: str
    defender: str | None
    """None against an independent province."""
    stage: Stage
    since: datetime
    """What the attack needs of a draw, it takes from the first one held after this."""
    points: int
    by_sea: bool = False
    allied: bool = False
    """Whether it is made from an independent province, with that province's army."""
    siege_train: bool = False
    fog_of_war: bool = False
    double_moves: bool = False
    spoils: Spoils | None = None
    suspended: bool = False
    engaged: bool | None = None
    """The defender's answer to a landing, once given."""
    results: tuple[Result, ...] = ()
    called: tuple[str, ...] = ()
    """The partners whom the defender has called to arms over it."""

    # A joint attack, and a joint defence against it.
    ally: str | None = None
    ally_origin: str | None = None
    asked: str | None = None
    """The defender's ally, until it answers."""
    helper: str | None = None
    """The defender's ally, once it has joined."""
    crossed: bool = False
    """Whether the helper, and not the defender, faces the nation that launched the attack."""

    @property
    def attackers(self) -> tuple[str, ...]:
        return (self.by, self.ally) if self.ally else (self.by,)

    @property
    def defenders(self) -> tuple[str, ...]:
        first = (self.defender,) if self.defender else ()
        return (*first, self.helper) if self.helper else first

    @property
    def nations(self) -> tuple[str, ...]:
        return self.attackers + self.defenders

    def timer(self, kind: str) -> str:
        return f"{kind}/{self.target}"


class Call(Frozen, frozen=True):
    """A partner's duty to attack an aggressor with its next action."""

    caller: str
    partner: str
    aggressor: str
    province: str

    @property
    def timer(self) -> str:
        return f"call/{self.partner}/{self.caller}/{self.province}"


class Repulse(Frozen, frozen=True):
    """Keeps a beaten attacker off a province, so that its defender can strike back first."""

    attacker: str
    defender: str
    province: str

    @property
    def timer(self) -> str:
        return f"repulse/{self.attacker}/{self.province}"


class State(Data):
    nations: dict[str, Nation]
    owners: dict[str, str]
    """Independent provinces are left out."""
    next_events: datetime | None
    """The start of the month whose first draw brings the next random events. None while they are off."""
    buildings: dict[str, tuple[Building, ...]] = field(default_factory=dict)
    armies: dict[str, str] = field(default_factory=dict)
    """The armies that nations left behind in provinces which became independent."""
    works: list[Work] = field(default_factory=list)
    works_begun: int = 0
    proposals: list[Agreement] = field(default_factory=list)
    agreements: list[Agreement] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    attacks: list[Attack] = field(default_factory=list)
    """In order of launch. No two have the same target."""
    battles: list[Battle] = field(default_factory=list)
    repulses: list[Repulse] = field(default_factory=list)
    settling: bool = False
    """Whether the end date has passed, and only reported battles and their sieges go on."""

    def attack_on(self, province: str) -> Attack | None:
        for attack in self.attacks:
            if attack.target == province:
                return attack
        return None

    def the_attack_on(self, province: str) -> Attack:
        """For a province that is known to be under attack."""
        return next(attack for attack in self.attacks if attack.target == province)


Med = Game[State, Options]
