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
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.settings import UMPIRE


class Pending(msgspec.Struct, frozen=True, eq=False):
    time: datetime
    input: OrderFile | SettingsChange | TimerDue

    @property
    def umpires(self) -> bool:
        given = self.input
        return isinstance(given, SettingsChange) or (isinstance(given, OrderFile) and given.sender == UMPIRE)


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
            # Before the start, seats can be filled already: that gives the same step, only sooner.
            if self.position.time > until and not isinstance(first.input, SettingsChange):
                return
            outcome = self._try(first) or self._overtake(first, until)
            if outcome is None:
                return
            self.position = outcome.position
            self.stuck = None
            yield outcome

    def _next(self, until: datetime) -> Pending | None:
        order_file = self.queue[0] if self.queue and self.queue[0].time <= until else None
        # An order held up behind a stuck step still beats a later deadline, but not a timer set for "now".
        by = order_file.time if order_file else until
        due = next_due(self.position)
        if due and (due <= by or due == self.position.time):
            return Pending(due, self._timer_due(due))
        return order_file

    def _timer_due(self, due: datetime) -> TimerDue:
        name = first_to_ring(self.ruleset, self.position, due)
        awaited = self.position.timers[name].awaits
        unmerged = self.unmerged(due) if awaited else {}
        return TimerDue(name, {sender: unmerged[sender] for sender in awaited if sender in unmerged})

    def _try(self, pending: Pending) -> Outcome | None:
        settled = self.settle(pending.time)
        try:
            outcome = self.fold(
                self.ruleset,
                self.position,
                pending.input,
                pending.time,
                settled,
                self.dice_source,
                self.mender,
            )
        except DiceNeeded as needed:
            self.stuck = self.stuck or str(needed)
            return None
        if not isinstance(pending.input, TimerDue):
            self.queue.remove(pending)
        return outcome

    def _overtake(self, stuck: Pending, until: datetime) -> Outcome | None:
        """Only the umpire can pass a stuck step: with the dice it needs, or a way round it."""
        for pending in list(self.queue):
            if pending.time > until:
                break
            if pending is not stuck and pending.umpires and (outcome := self._try(pending)):
                return outcome
        return None
