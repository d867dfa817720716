"""What a ruleset's functions are handed: the position, and the few things they may do to it."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Generic, TypedDict, TypeVar, Unpack

from msgspec.structs import replace

from campaigner.core.dice import Dice, DiceSource, NoDice
from campaigner.core.events import Event
from campaigner.core.fates import FateLog
from campaigner.core.inputs import OrderFile
from campaigner.core.ledger import Amount, Entry, exact, holder, post
from campaigner.core.lotto.draws import LottoDice
from campaigner.core.past import Mender
from campaigner.core.position import Position, Timer
from campaigner.core.seats.newcomers import joined
from campaigner.core.settings import UMPIRE, Options
from campaigner.core.time import days_after
from campaigner.core.words import capitalised, listed

if TYPE_CHECKING:
    # A game names its ruleset, whose hooks take a game. It is the one import that points back.
    from campaigner.core.ruleset import DataTable, Ruleset

S = TypeVar("S")
P = TypeVar("P", bound=Options)
T = TypeVar("T")
_NOTHING = Decimal(0)


class Telling(TypedDict, total=False):
    """The optional parts of an `Event`."""

    factions: tuple[str, ...]
    provinces: tuple[str, ...]
    headline: bool
    notify: tuple[str, ...]
    battle: str | None
    details: tuple[tuple[str, str], ...]
    title: str | None
    prose: str | None
    images: tuple[str, ...]
    file: str | None


class Game(Generic[S, P]):
    """A position with its settings and dice, and the means to pay, tell, roll and set timers."""

    foggy: bool
    """Whether the game has secrets, and this campaign keeps them."""

    def __init__(
        self,
        ruleset: Ruleset[S, P],
        position: Position,
        settled: datetime | None = None,
        dice_source: DiceSource | None = None,
    ) -> None:
        self.ruleset = ruleset
        self.position = position
        self.now = position.time
        self.settled = max(settled or self.now, self.now)
        """When no earlier order could still arrive. Deadlines set for others count from here."""
        self.dice = Dice(position, settled or self.now, LottoDice(dice_source or NoDice()))
        self.events: list[Event] = []
        self.ledger: list[Entry] = []
        self.fates = FateLog()
        self.order_file: OrderFile | None = None
        """The order file being folded, if any."""
        self.unmerged: Mapping[str, datetime] = {}
        """At a deadline: who had sent orders that never reached the game, and when."""
        self.mender: Mender | None = None
        """For `rewind` and `overturn`, where the earlier steps are at hand."""
        self.previewing = False
        """True while orders are only tried out."""
        self.set_aside: Mapping[tuple[str, str], Decimal] = {}
        """In a preview: what waiting orders will cost, by account and unit."""
        self.dry_runs: dict[str, Any] = {}
        """By faction: what has been worked out about its waiting orders. It is never stored."""
        self.secrets_hidden = False
        """True when secrets have been taken out of the position, for `viewer` or else the public."""
        self.held_hidden = False
        """True on the public position, which lacks sealed orders even in a game without fog."""
        self.viewer: str | None = None
        self.read_settings()

    def read_settings(self) -> None:
        self.settings = self.position.settings
        self.ruleset = self.ruleset.under(self.settings)
        self.memo: dict[object, Any] = {}
        """What the rules keep at hand for this one step. It is never stored."""
        terms = self.ruleset.terms(self.settings)
        self.options: P = terms.options
        self.foggy = self.ruleset.secrets is not None and self.options.fog
        self.board = joined(terms.board, self.position.admitted)
        self._tables = terms.tables
        self.who = self.board.who
        self.where = self.board.where

    @property
    def state(self) -> S:
        state: S = self.position.state
        return state

    @property
    def veiled(self) -> bool:
        """Release 1's name for `secrets_hidden`."""
        return self.secrets_hidden

    @veiled.setter
    def veiled(self, hidden: bool) -> None:
        self.secrets_hidden = hidden

    @property
    def letter(self) -> OrderFile | None:
        """Release 1's name for `order_file`."""
        return self.order_file

    def table(self, table: DataTable[T]) -> T:
        """A table of the ruleset's, with this campaign's changes to it."""
        value: T = self._tables[table.name] if table.name in self._tables else table.default()
        return value

    def mechanism(self, kind: type[T]) -> T:
        return next(part for part in self.ruleset.parts if isinstance(part, kind))

    # Seats

    @property
    def senders(self) -> tuple[str, ...]:
        return (*self.board.seats, *self.settings.stand_in_seats, UMPIRE)

    def vacant(self, faction: str) -> bool:
        return not (self.settings.players.get(faction) or faction in self.settings.bots)

    @property
    def bots(self) -> tuple[str, ...]:
        """The seats that a bot plays."""
        bots = self.settings.bots
        retired = self.position.retired
        return bots and tuple(seat for seat in self.board.seats if seat in bots and seat not in retired)

    def stands_in_for(self, sender: str) -> tuple[str, ...]:
        """The bots whose side a sender may take on the table."""
        return self.bots if self.bots and sender in self.settings.stand_in_seats else ()

    def protected(self, faction: str) -> bool:
        """An empty seat that can neither be attacked nor win."""
        return self.settings.vacant == "protected" and faction in self.board.seats and self.vacant(faction)

    def absent(self, faction: str) -> bool:
        return self.position.absent.get(faction, self.now) > self.now

    # Telling

    def announce(self, kind: str, text: str, **more: Unpack[Telling]) -> None:
        """Tells everyone."""
        self.events.append(Event(kind, capitalised(text), None, **more))

    def confide(self, to: Iterable[str], kind: str, text: str, **more: Unpack[Telling]) -> None:
        """Tells these factions alone, or only the umpire if there are none. Without fog, tells everyone."""
        audience = tuple(sorted(set(to))) if self.foggy else None
        self.events.append(Event(kind, capitalised(text), audience, **more))

    # Winning

    def bonus(self, faction: str) -> int:
        """What the campaign's house rules add to a faction's score."""
        house = self.ruleset.house
        return house.bonus(self, faction) if house else 0

    def finish(self, winners: Iterable[str], why: str = "") -> None:
        names = tuple(winners)
        if self.ruleset.house:
            self.ruleset.house.ending(self)
        self.position.winners = names
        self.position.timers.clear()
        self.position.held.clear()
        self.position.under_way = []
        self.position.ahead = []
        self.position.paused = None
        outcome = f"Victory went to {listed(map(self.who, names))}" if names else "Nobody won"
        text = f"The campaign ended. {outcome}{', ' if why else ''}{why}."
        self.announce("victory", text, factions=names, headline=True)

    # Money

    def purse(self, account: str, unit: str = "") -> Decimal:
        """Zero, too, where the treasury is secret from the viewer."""
        return self.position.balances.get(unit or self.ruleset.currency, {}).get(account, _NOTHING)

    def sees_purse(self, account: str) -> bool:
        if not (self.secrets_hidden and self.ruleset.secrets):
            return True
        return holder(account) in self.ruleset.secrets.treasuries(self, self.viewer)

    def pay(self, payer: str, payee: str, amount: Amount, reason: str, unit: str = "") -> None:
        if amount < 0:
            payer, payee, amount = payee, payer, -amount
        if amount:
            self.ledger.append(Entry(payer, payee, exact(amount), unit or self.ruleset.currency, reason))
            post(self.position.balances, self.ledger[-1])

    # Dice

    def roll(self, sides: int, label: str, secret: bool = False) -> int:
        """`label` says what the roll decides, in the rules' words and never a player's. It is published."""
        return self.dice.roll(sides, label, secret and self.foggy)

    def mask_the_dice(self) -> None:
        """The record shows whether a step used the dice. Call this where that would betray a secret."""
        if self.foggy:
            self.roll(6, "nothing: it masks the other secret rolls", secret=True)

    def lot(self, among: Sequence[T], label: str, secret: bool = False) -> T:
        return among[self.roll(len(among), label, secret) - 1] if len(among) > 1 else among[0]

    # Time. A timer is named `kind` or `kind/subject`, and is public.

    def deadline(self, days: int, awaits: Iterable[str] = ()) -> datetime:
        """D+n for an answer from others, counted from when the last of them is back."""
        return days_after(max([self.settled, *(self.position.absent.get(a, self.now) for a in awaits)]), days)

    def set_timer(self, name: str, at: datetime | None, awaits: Iterable[str] = (), what: str = "") -> None:
        timers = self.position.timers
        paused = self.position.paused
        if paused and at and at != self.due(name):
            # `resume` will add the whole pause, of which this timer has missed the start.
            at = at - timedelta((self.now - paused).days) if at > self.now else paused
        old = timers.get(name)
        serial = old.serial if old else 1 + max([0] + [timer.serial for timer in timers.values()])
        failed = old.failed if old and old.at == at else None
        timers[name] = Timer(at, serial, tuple(awaits), what, failed)

    def expect(self, name: str, days: int, awaits: Sequence[str], what: str) -> datetime:
        """Sets a timer for an answer that is awaited. `what` follows "waiting on X", as in "to reply"."""
        until = self.deadline(days, awaits)
        self.set_timer(name, until, awaits, what)
        return until

    def due(self, name: str) -> datetime | None:
        timer = self.position.timers.get(name)
        return timer.at if timer else None

    def stop_timer(self, name: str) -> None:
        self.position.timers.pop(name, None)

    def delay(self, names: Iterable[str], by: timedelta) -> None:
        """Puts timers off by whole days, rounded up, so that deadlines keep their time of day."""
        days = timedelta(math.ceil(by / timedelta(1)))
        for name in list(names):
            timer = self.position.timers.get(name)
            if timer and timer.at:
                self.position.timers[name] = replace(timer, at=timer.at + days)


AnyGame = Game[Any, Any]
"""A `Game`, in code that serves every ruleset."""
