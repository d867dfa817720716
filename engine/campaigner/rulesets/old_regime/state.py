"""Everything that changes in play. Figures that do not are in `tables`."""

from typing import Literal

from msgspec import field

from campaigner.contract import Data, Game, Held
from campaigner.rulesets.kit.battles import Battle
from campaigner.rulesets.kit.treaties import Relations
from campaigner.rulesets.kit.turns import Turn
from campaigner.rulesets.old_regime.clash import Clash, Report
from campaigner.rulesets.old_regime.options import Options
from campaigner.rulesets.old_regime.tables.base import Attack, Defence

Factors = dict[str, int]
Vote = Literal["yes", "no", "abstain"]
ForceKind = Literal["corps", "fleet", "garrison", "guerillas", "cossacks"]


class Force(Data):
    id: str
    """Its nation, then its marker: `france-iv`, `spain-garrison-flanders`, `russia-cossacks`."""
    power: str
    """Who gives it orders."""
    at: str
    factors: Factors
    kind: ForceKind = "corps"

    @property
    def nation(self) -> str:
        return self.id.partition("-")[0]

    @property
    def size(self) -> int:
        return sum(self.factors.values())


class Loan(Data):
    """A marker that serves another power: borrowed at a peace, or hired."""

    until: int
    """Its last turn of service."""
    fee: int = 0
    """What a neutral minor first asked for it."""
    lender: str | None = None
    """The ally that hired it out."""
    spares: tuple[str, ...] = ()
    """The powers that its contract forbids it to attack."""


class Hiring(Data):
    """A neutral minor's marker that has been paid for, and joins its hirer at the next reinforcement."""

    id: str
    power: str
    loan: Loan
    at: str | None = None


class Purchase(Data):
    nation: str
    what: str
    count: int
    due: int


class Offer(Data):
    """Something said by one power that another may answer, this turn or the next."""

    kind: Literal["alliance", "peace", "call", "suit", "combine", "grievance"]
    by: str
    to: str
    turn: int
    about: str = ""
    """The enemy in a call; the loser's A condition in a suit."""
    unconditional: bool = False


class Terms(Data):
    unconditional: bool
    conditions: tuple[str, ...]
    districts: tuple[str, ...] = ()
    forces: tuple[str, ...] = ()
    leader: str | None = None


class Plan(Data):
    """A power's standing orders, which are secret."""

    attack: Attack = "assault"
    defence: Defence = "defend"
    guard: int = 0
    forage: bool = False
    terms: dict[str, Terms] = field(default_factory=dict)
    guard_round: int = 3
    spare_pirates: bool = False
    leave_hired: bool = False


class Debt(Data):
    payer: str
    payee: str
    of: Literal["tax", "income", "trade"]
    share: int
    years: int = 1


class Control(Data):
    """Who orders a power that has no player."""

    by: str
    active: bool = False


class Succession(Data):
    heir: Literal["france", "austria", "piedmont"]
    allies: list[str] = field(default_factory=list)
    enemies: list[str] = field(default_factory=list)
    fighting: list[str] = field(default_factory=list)
    """The enemies whose Succession War with Spain goes on."""
    claimants: list[str] = field(default_factory=list)
    """Those who imposed a change of dynasty, and have not since surrendered to one another."""
    victor: str | None = None


class Siege(Data):
    power: str
    assault: bool = True
    """Whether a breach is to be stormed."""


class Pirate(Data):
    power: str
    at: str
    spent: bool = False
    """Face down: it has raided since it was last at home."""


class Plunder(Data):
    port: str
    power: str
    die: int
    corsair: bool = False


class Tender(Data):
    """A marker that a power offers for hire to its allies."""

    to: tuple[str, ...]
    least: int
    spares: tuple[str, ...] = ()


class State(Data, kw_only=True):
    turn: Turn = field(default_factory=Turn)
    begun: bool = False
    """Whether the set-up is over."""
    powers: list[str]
    """The major powers in play, with or without players."""
    cast: list[str]
    """Those that had players when the opening was laid out."""
    status: dict[str, int]
    """Boxes of the political status track, from 1 (F1) to 40 (D10)."""
    victory_points: dict[str, int] = field(default_factory=dict)
    laurelled: list[str] = field(default_factory=list)
    """With `must-fight`: those that have won a battle, or taken a city from its garrison."""
    controllers: dict[str, Control] = field(default_factory=dict)

    owners: dict[str, str] = field(default_factory=dict)
    homes: dict[str, str] = field(default_factory=dict)
    """Home provinces that differ from the table's. An empty name makes one a minor country."""
    free: list[str] = field(default_factory=list)
    taxed: list[str] = field(default_factory=list)
    """Free states without corps that are taxed as if conquered."""
    joined: dict[str, str] = field(default_factory=dict)
    """Secondary districts, with their primary."""
    occupied: dict[str, str] = field(default_factory=dict)
    attacked: dict[str, list[str]] = field(default_factory=dict)
    """Minor countries, with the powers that have declared war on them."""

    relations: Relations = field(default_factory=Relations)
    truces: dict[str, int] = field(default_factory=dict)
    """`a/b`: the first turn in which a may declare war on b."""
    beaten: dict[str, list[str]] = field(default_factory=dict)
    """Those to whom each power has surrendered, and on whom it may want revenge."""
    politics_given: bool = False
    """Whether the orders for the coming political phase were asked for with the last turn's."""
    offers: list[Offer] = field(default_factory=list)
    debts: list[Debt] = field(default_factory=list)
    will: int | None = None
    """The die that named the heir of Spain."""
    succession: Succession | None = None
    petersburg: Literal["open", "due", "moved", "declined"] = "open"
    """It is `due` only while the political phase that decides it is closing."""
    empire: Literal["never", "standing", "dissolved"] = "never"
    ballot: dict[str, Vote] | None = None
    """The votes cast so far, while a vote on the Empire waits for other electors."""
    wavering: list[str] = field(default_factory=list)
    """Countries of the Empire that will leave their controllers in December."""

    embargoes: dict[str, list[str]] = field(default_factory=dict)
    sound_closed: dict[str, list[str]] = field(default_factory=dict)
    tolls_declined: list[str] = field(default_factory=list)
    purchases: list[Purchase] = field(default_factory=list)
    interventions: dict[str, Literal["mercenary", "minor"]] = field(default_factory=dict)
    tenders: dict[str, Tender] = field(default_factory=dict)
    hirings: list[Hiring] = field(default_factory=list)

    forces: list[Force] = field(default_factory=list)
    loans: dict[str, Loan] = field(default_factory=dict)
    spent: list[str] = field(default_factory=list)
    """Levies that have been raised since last December."""
    leaders: dict[str, str] = field(default_factory=dict)
    """Those on the map, with their corps."""
    handed_over: list[str] = field(default_factory=list)
    """Leaders whose new counter is another player's, who may post them anywhere at the next reinforcement."""
    fallen: list[str] = field(default_factory=list)
    depots: dict[str, list[str]] = field(default_factory=dict)
    sieges: dict[str, Siege] = field(default_factory=dict)
    plans: dict[str, Plan] = field(default_factory=dict)
    fimbulwinter: int | None = None
    """Its turn."""
    corsairs: dict[str, str] = field(default_factory=dict)
    """Who has bought each coast's corsairs."""
    pirates: dict[str, Pirate] = field(default_factory=dict)
    privateer_ports: dict[str, str] = field(default_factory=dict)
    plunder: list[Plunder] = field(default_factory=list)

    # Operations stop for battles on the owners' board, so what is left of them is kept here.
    agenda: list[str] = field(default_factory=list)
    waiting: list[Held] = field(default_factory=list)
    came_from: dict[str, str] = field(default_factory=dict)
    """Whatever has moved this turn, with the last place that it left."""
    hastened: list[str] = field(default_factory=list)
    """Corps that began the turn with Marlborough."""
    grand_army: dict[str, str] = field(default_factory=dict)
    """The corps of the Grand Alliance army, each with the district where it drops out, if any."""
    swept: list[str] = field(default_factory=list)
    """`power/district`"""
    dutch_die: int | None = None
    swedish_slot: str | None = None
    """The power that Sweden has said it will move ahead of this turn."""
    battles: list[Battle[Report]] = field(default_factory=list)
    clashes: dict[str, Clash] = field(default_factory=dict)

    def plan(self, power: str) -> Plan:
        """Its standing orders, or those that hold until it gives some."""
        return self.plans.get(power, Plan())


Campaign = Game[State, Options]
