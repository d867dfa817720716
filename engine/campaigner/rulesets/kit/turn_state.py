"""Where a game's sequence of turns stands, and the options that set its pace."""

from datetime import datetime, time
from typing import Annotated, Literal

from msgspec import field

from campaigner.core.data import Data
from campaigner.core.fields import Days, about
from campaigner.core.game import AnyGame
from campaigner.core.inputs import KEPT_CHANNEL
from campaigner.core.relaying import time_sent
from campaigner.core.settings import Options
from campaigner.core.time import DAY_END

TIMER = "phase"
Status = Literal["acted", "passed", "refused", "silent", "ready"]
"""`ready` is done by an order that came earlier, of which the public may know nothing."""


class TurnOptions(Options):
    phase_days: Annotated[Days, about("Days that a phase stays open")] = 7
    deadline: Annotated[time, about("The time of day, UTC, at which phases close")] = DAY_END
    wait_for_all: Annotated[bool, about("Wait even for a player who has nothing to decide")] = True


class Turn(Data):
    """Where the sequence stands. All of it is public."""

    number: int = 1
    phase: str | None = None
    """The open phase; None between two turns."""
    name: str | None = None
    """What an order writes in `phase`."""
    opened: datetime | None = None
    opened_by: str | None = None
    """The file that closed the phase before, whose later orders were written too early for this one."""
    statuses: dict[str, Status] = field(default_factory=dict)
    """Of everyone who was asked to act in the open phase."""
    done: list[str] = field(default_factory=list)
    missed: dict[str, list[int]] = field(default_factory=dict)
    """The turns in which each faction let a deadline pass in silence."""
    skipped: tuple[str, ...] = ()
    """The phases of this turn that the umpire has had passed over, by name."""
    excused: tuple[str, ...] = ()
    """Those who would be awaited in the open phase, if they had anything to decide."""
    answering: str | None = None
    """The file after which standing orders are about to answer, and so may close the phase."""
    began: datetime | None = None
    """Kept only once the game can go on without its players."""
    attended: bool = False
    """With `began`: whether a person has acted in this turn, or let a deadline pass."""
    foreseen_for: str | None = None
    """Only in a copy that looks ahead: who is taken to be awaited, whatever the rules would say now."""


def turn_of(game: AnyGame) -> Turn:
    turn: Turn = game.state.turn
    return turn


def is_surplus(game: AnyGame) -> bool:
    """Whether an earlier order of the same file closed the phase."""
    if game.order_file is None:
        return False
    receipt = game.order_file.receipt
    return receipt.file == turn_of(game).opened_by and receipt.channel != KEPT_CHANNEL


def is_too_early(game: AnyGame) -> bool:
    """Whether the file at hand was sent before the open phase began."""
    opened = turn_of(game).opened
    order_file = game.order_file
    return bool(order_file and opened and time_sent(game.settings, order_file) < opened)


def is_closing(game: AnyGame) -> bool:
    timer = game.position.timers.get(TIMER)
    return timer is not None and (timer.failed is not None or not timer.awaits)
