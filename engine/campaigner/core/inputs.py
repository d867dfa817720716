"""The things that make a step."""

from datetime import datetime

from msgspec import field

from campaigner.core.data import Data, Json
from campaigner.core.position import Commitment
from campaigner.core.settings import Settings

BOT_CHANNEL = "bot"
KEPT_CHANNEL = "kept"
"""Of an order that was kept for a later phase, while it is being given. It is never stored."""


class Receipt(Data):
    """How a file arrived. It names no commit, so that the record outlives a rewritten history."""

    file: str
    digest: str
    sent: datetime
    channel: str = "git"
    author: str | None = None
    """A login that the host vouches for. Without one, whoever could commit is trusted."""
    author_id: int | None = None
    pull_request: int | None = None
    head: str | None = None
    """The pull request's last commit."""
    merged: datetime | None = None
    set_aside: str | None = None
    """Why the file cannot be taken, whatever it says."""


class WrittenOrder(Data):
    """One order of a file: as it was tidied, or else why it could not be read."""

    line: int
    order: Json = None
    faults: tuple[str, ...] = ()


class Opening(Data, tag="opening", tag_field="kind"):
    id: str
    settings: Settings
    lock: Commitment


class OrderFile(Data, tag="order", tag_field="kind"):
    """What one step takes of an order file: one order, or all of a sealed file's, whose number is secret."""

    sender: str
    receipt: Receipt
    orders: tuple[WrittenOrder, ...]
    sealed: bool = False
    phase: str | None = None
    """The phase for which a sealed file was sealed."""
    part: tuple[int, int] = (1, 1)
    """Its place in the file, and how many steps the file makes."""

    @property
    def by_bot(self) -> bool:
        """If so there is no file, and all the orders of one visit make one step."""
        return self.receipt.channel == BOT_CHANNEL


class TimerDue(Data, tag="timer", tag_field="kind"):
    timer: str
    unmerged: dict[str, datetime] = field(default_factory=dict)
    """Who had orders open on the host at that moment, and when each last sent some."""


class SettingsChange(Data, tag="settings", tag_field="kind"):
    receipt: Receipt
    settings: Settings | None = None
    faults: tuple[str, ...] = ()


class Migration(Data, tag="migration", tag_field="kind"):
    """Carries the ruleset's state into the shape that a newer engine keeps."""

    state: Json = None


Input = Opening | OrderFile | TimerDue | SettingsChange | Migration
