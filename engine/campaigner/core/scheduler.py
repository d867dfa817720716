"""Puts orders and timers in turn and folds them. `advance`, the bots and the tests all run on this."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime

import msgspec

from campaigner.core.dice import DiceNeeded, DiceSource
from campaigner.core.failure import fold_or_fail
from campaigner.core.fold import Outcome, first_to_ring, fold, next_due
from campaigner.core.inputs import OrderFile, SettingsChange, TimerDue
from campaigner.core.past import Mender
from campaigner.core.position import Position
from campaigner.core.relaying import last_call, relayed_time
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.seats.bot_clock import DAILY
from campaigner.core.seats.bot_visits import Visits
from campaigner.core.settings import UMPIRE


class Pending(msgspec.Struct, frozen=True, eq=False):
    time: datetime
    input: OrderFile | SettingsChange | TimerDue

    @property
    def is_queued(self) -> bool:
        """Timers and bots' visits come of the position instead."""
        given = self.input
        return not given.by_bot if isinstance(given, OrderFile) else isinstance(given, SettingsChange)

    @property
    def is_umpires(self) -> bool:
        given = self.input
        return isinstance(given, SettingsChange) or (isinstance(given, OrderFile) and given.sender == UMPIRE)


def _is_for_bots(pending: Pending) -> bool:
    return isinstance(pending.input, TimerDue) and pending.input.timer == DAILY


class Scheduler:
    def __init__(
        self,
        ruleset: AnyRuleset,
        position: Position,
        dice_source: DiceSource,
        settle: Callable[[datetime], datetime] = lambda time: time,
        unmerged: Callable[[datetime], dict[str, datetime]] = lambda time: {},
        careful: bool = False,
        mender: Mender | None = None,
    ) -> None:
        """If `careful`, a step that raises is recorded as failed. Bots and tests would rather hear of it."""
        self.ruleset = ruleset
        self.position = position
        self.dice_source = dice_source
        self.mender = mender
        self.settle = settle
        self.unmerged = unmerged
        self.fold = fold_or_fail if careful else fold
        self.queue: deque[Pending] = deque()
        self.stuck: str | None = None
        """The dice that the next step is waiting for."""

    def add(self, inputs: Iterable[Pending]) -> None:
        """Ties keep the order in which they were added."""
        self.queue = deque(sorted([*self.queue, *inputs], key=lambda pending: pending.time))

    def run(self, until: datetime) -> Iterator[Outcome]:
        """Takes every step that is due. The result is the same however the time is cut up."""
        self.stuck = None
        while first := self._next(until):
            if self.position.time > until:
                outcome = self._before_the_start(first, until)
            else:
                outcome = self._try(first) or self._overtake(first, until)
            if outcome is None:
                return
            self.position = outcome.position
            self.stuck = None
            yield outcome

    def _before_the_start(self, first: Pending, until: datetime) -> Outcome | None:
        """Seats can be filled already, and the first phase opened: that gives the same steps, only sooner."""
        if isinstance(first.input, SettingsChange):
            return self._try(first) or self._overtake(first, until)
        is_opening = first.time == self.position.settings.start and isinstance(first.input, TimerDue)
        outcome = self._try(first) if is_opening and not _is_for_bots(first) else None
        self.stuck = None
        return outcome

    def _next(self, until: datetime) -> Pending | None:
        first = self._next_input(until)
        visit = self._next_visit(first) if self.position.bots and self.position.time <= until else None
        return Pending(visit.receipt.sent, visit) if visit else first

    def _next_visit(self, first: Pending | None) -> OrderFile | None:
        """A bot acts once all else of this moment is done, and before a timer that waits for it."""
        try:
            visits = Visits(self.ruleset, self.position, self.dice_source.secret(self.position))
        except DiceNeeded:
            return None  # the secret is lost, and `advance` goes on only for the sake of a `rekey`
        visit = visits.awaited() if first is None or first.time > self.position.time else None
        if visit is None and first and isinstance(first.input, TimerDue):
            return visits.before(first.input.timer)
        return visit

    def _next_input(self, until: datetime) -> Pending | None:
        order_file = self.queue[0] if self.queue and self.queue[0].time <= until else None
        # An order held up behind a stuck step still beats a later deadline, but not a timer set for "now".
        by = order_file.time if order_file else until
        due = next_due(self.position)
        if due and (due <= by or due == self.position.time):
            timer = self._timer_or_relayed(due, until)
            # What was sent before the start goes ahead of the bots' first visit, which it may unseat.
            is_early = order_file is not None and order_file.time < due
            return order_file if timer and is_early and _is_for_bots(timer) else timer
        return order_file

    def _timer_or_relayed(self, due: datetime, until: datetime) -> Pending | None:
        """A deadline waits `relay-hours` for what was sent before it, and so does all that comes after it."""
        folded_at = last_call(self.position, due)
        for pending in self.queue if folded_at > due else ():
            if pending.time <= until and self._counts_from(pending) < due:
                return pending
        must_wait = folded_at > max(due, until)
        return None if must_wait else Pending(due, self._timer_due(due))

    def _counts_from(self, pending: Pending) -> datetime:
        given = pending.input
        relayed = isinstance(given, OrderFile) and relayed_time(self.position.settings, given)
        return min(relayed, pending.time) if relayed else pending.time

    def _settled(self, pending: Pending) -> datetime:
        """The time that a step's dice must follow: for a relayed order, that of its commit."""
        position = self.position
        is_late = position.settings.relay_hours and not pending.is_queued
        settled = self.settle(last_call(position, pending.time) if is_late else pending.time)
        return max(settled, position.settled) if position.settled else settled

    def _timer_due(self, due: datetime) -> TimerDue:
        name = first_to_ring(self.ruleset, self.position, due)
        awaited = self.position.timers[name].awaits
        unmerged = self.unmerged(due) if awaited else {}
        return TimerDue(name, {sender: unmerged[sender] for sender in awaited if sender in unmerged})

    def _try(self, pending: Pending) -> Outcome | None:
        relaying = self.position.settings.relay_hours or self.position.settled
        settled = self._settled(pending) if relaying else self.settle(pending.time)
        try:
            outcome = self.fold(
                self.ruleset,
                self.position,
                pending.input,
                self._counts_from(pending) if relaying else pending.time,
                settled,
                self.dice_source,
                self.mender,
            )
        except DiceNeeded as needed:
            self.stuck = self.stuck or str(needed)
            return None
        if pending.is_queued:
            self.queue.remove(pending)
        return outcome

    def _overtake(self, stuck: Pending, until: datetime) -> Outcome | None:
        """Only the umpire can pass a stuck step: with the dice it needs, or a way round it."""
        for pending in list(self.queue):
            if pending.time > until:
                break
            if pending is not stuck and pending.is_umpires and (outcome := self._try(pending)):
                return outcome
        return None
