"""Everything that the next step depends on."""

from collections.abc import Callable
from datetime import datetime
from typing import Literal, Self, TypeVar

from msgspec import field
from msgspec.structs import replace

from campaigner.core.board import Faction
from campaigner.core.copying import clone
from campaigner.core.data import Data, Json
from campaigner.core.ledger import Balances
from campaigner.core.settings import Person, Settings


class Timer(Data):
    at: datetime | None
    """None waits with no deadline."""
    serial: int
    awaits: tuple[str, ...] = ()
    what: str = ""
    """If set, it is listed under "waiting on"."""
    failed: str | None = None
    """If its step raised, the phase in which it did, or else its own name. It then waits for the umpire."""


class Held(Data):
    """An order that waits for its phase to close."""

    sender: str
    by: str
    order: Json
    file: str
    line: int
    sealed: bool = False
    authors: tuple[Person, ...] = ()
    """Who may have written it, if not just whoever holds the seat."""
    id: str = ""
    """The step that took it, and its place there. Several orders may share a file's line."""


HeldT = TypeVar("HeldT", bound=Held)
Reach = Literal["named", "next", "every"]


class Kept(Held):
    """An order that was sent ahead, or a standing order."""

    sentence: str = ""
    phase: str = ""
    """The kind of phase that it is for. A standing order names its own."""
    turn: int = 0
    """The first turn in which it may be given."""
    reach: Reach = "every"
    """Whether it is for that turn's phase alone, for the next that takes it, or for all."""
    used: str = ""
    """If it stands: the name of the last phase that it answered."""
    lands: int = 0
    """If it stands until an attack: how many places its faction was last seen to hold."""


NO_SECRET = "age19ljhmg68e43yx9fgm2k9lwefquc0la5y4lzvlshdjzv47kxt8d6qr9vf4p"
"""The recipient of a campaign that was started with no secret. Its key is all zeros, and so hides nothing."""


class Commitment(Data):
    """The public commitments to the umpire's secret."""

    recipient: str
    """The age key to which orders are sealed."""
    anchor: str
    """Link 0 of the hash chain."""
    since: int = 0
    """How many steps had rolled dice when this lock was set."""

    @property
    def has_secret(self) -> bool:
        return self.recipient != NO_SECRET


class LottoDraw(Data):
    held: datetime
    wheels: dict[str, tuple[int, ...]]


class Struck(Data):
    """A run of steps that no longer count, and the `rewind` or `overturn` that struck them."""

    first: int
    last: int
    by: int


class Retirement(Data):
    to: str | None = None
    """Who is to have its lands."""
    wound_up: bool = False


class BotSeat(Data):
    """What says when a bot is next to act."""

    since: datetime
    """Its last visit, or the last change in what it is wanted for. Its next orders count as sent then."""
    wanted_for: tuple[str, ...] = ()
    tries: int = 0
    """Its visits since that last changed."""
    visits: int = 0
    """Its visits at the moment `since`."""
    looked: datetime | None = None
    """The last daily visit on which it gave orders."""


class Position(Data):
    id: str
    """Tells this campaign's rolls and sealed files from any other's."""
    step: int
    time: datetime
    settings: Settings
    lock: Commitment
    state: Json = None
    """The ruleset's own."""
    balances: Balances = field(default_factory=dict)
    timers: dict[str, Timer] = field(default_factory=dict)
    held: list[Held] = field(default_factory=list)
    under_way: list[Held] = field(default_factory=list)
    """Without their `order`: those whose phase has closed, and which the rules have yet to carry out."""
    ahead: list[Kept] = field(default_factory=list)
    """As secret as those that are held."""
    paused: datetime | None = None
    absent: dict[str, datetime] = field(default_factory=dict)
    winners: tuple[str, ...] | None = None
    """None until the game ends."""
    keys: dict[str, tuple[str, ...]] = field(default_factory=dict)
    voided: tuple[str, ...] = ()
    hidden_files: tuple[str, ...] = ()
    struck: tuple[Struck, ...] = ()
    rekeyed: bool = False
    """Whether the game is over, and has since been given a secret that is not to be published."""
    retired: dict[str, Retirement] = field(default_factory=dict)
    admitted: tuple[Faction, ...] = ()
    newcomers: tuple[str, ...] = ()
    """Every name that an `admit` has put forward, even one that was refused or undone."""
    settled: datetime | None = None
    """With `relay-hours`: a time before which no later step may take its dice."""
    bots: dict[str, BotSeat] = field(default_factory=dict)
    bots_turn: int = 0
    """The last turn in which bots answer at once. In a later one they wait for a deadline, or a person."""

    rolled: int = 0
    """How many steps have rolled dice."""
    table_rolls: tuple[int, ...] = ()
    draws: tuple[LottoDraw, ...] = ()
    """The latest few real draws."""
    drawn: datetime | None = None

    @property
    def finished(self) -> bool:
        return self.winners is not None

    @property
    def unsettled(self) -> list[Held]:
        """Every order whose fate is still to come."""
        return [*self.held, *self.under_way, *self.ahead]

    def drop_orders(self, unwanted: Callable[[Held], bool]) -> None:
        self.held = [held for held in self.held if not unwanted(held)]
        self.ahead = [kept for kept in self.ahead if not unwanted(kept)]

    def copy(self) -> Self:
        """A copy to play on. What it shares with the original is replaced, never changed in place."""
        return replace(
            self,
            state=clone(self.state),
            balances={unit: dict(accounts) for unit, accounts in self.balances.items()},
            timers=dict(self.timers),
            held=list(self.held),
            absent=dict(self.absent),
            keys=dict(self.keys),
        )
