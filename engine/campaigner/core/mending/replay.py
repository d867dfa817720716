"""Plays the steps after an overturned one again. Orders keep their times, and deadlines fall as they may."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from campaigner.core.data import Json
from campaigner.core.dice import Dice, NoDice, Roll
from campaigner.core.failure import play_or_fail
from campaigner.core.fold import Outcome, conclude, first_to_ring, next_due, next_step
from campaigner.core.game import AnyGame, Game
from campaigner.core.inputs import Input, OrderFile, Receipt, TimerDue, WrittenOrder
from campaigner.core.mending.line import Line, goes_back, mend_of
from campaigner.core.mending.restoring import go_back
from campaigner.core.past import Past, PastNeeded, PastStep
from campaigner.core.position import Position
from campaigner.core.settings import UMPIRE
from campaigner.core.time import say_time


class KeptDice(Dice):
    """Gives each roll the result that it had. One that it never had is made by the overturning step."""

    def __init__(self, fresh: Dice, had: Iterable[Roll], tag: str) -> None:
        super().__init__(fresh.position, fresh.after, NoDice())
        self._fresh = fresh
        self._tag = tag
        self._had: dict[tuple[str, int], deque[Roll]] = defaultdict(deque)
        for roll in had:
            self._had[roll.label.removesuffix(tag), roll.sides].append(roll)

    def roll(self, sides: int, label: str, secret: bool) -> int:
        had = self._had[label, sides]
        result = had.popleft().result if had else self._fresh.roll(sides, f"{label}{self._tag}", secret)
        self.rolls.append(Roll(label, sides, result, secret))
        return result


class Replayed(Struct, frozen=True):
    was: PastStep | None
    """None for a deadline that had not come, or an order in a step's place."""
    now: Outcome


class Replay:
    """Iterating plays it, and raises `DiceNeeded` where it can go no further."""

    def __init__(self, game: AnyGame, past: Past, line: Line) -> None:
        self.game = game
        self.past = past
        self.line = line
        self.position = past.position(line.start)
        self.reached = line.start
        """The step that is being played."""
        self._rolled_since = [roll for step in line.steps if mend_of(step) for roll in step.rolls]
        self._overturns = [step.number for step in line.steps if "step" in (mend_of(step) or ())]
        self._timers: dict[tuple[int, str], deque[PastStep]] = defaultdict(deque)
        """Those that rang, by the overturn that followed them and by what they are known as."""
        for step in line.steps:
            if isinstance(step.input, TimerDue):
                known_as = self._known_as(past.position(step.number - 1), step.input.timer)
                self._timers[self._overturn_after(step.number), known_as].append(step)

    def __iter__(self) -> Iterator[Replayed]:
        for step in self.line.steps:
            self.reached = step.number
            if step.input is None or not step.whole:
                raise PastNeeded("what is sealed")
            mend = mend_of(step)
            if mend and mend["order"] == "rewind" and step.number not in self.line.left_out:
                self._rewind(step, mend["to"])
                continue
            yield from self._ring(step.time, step.number)
            if step.number in self.line.left_out:
                yield from self._instead_of(step, self.line.left_out[step.number])
            elif not (goes_back(step) or isinstance(step.input, TimerDue)):
                yield self._play(step.input, step, step.time, step.settled, f"step {step.number}")
        yield from self._ring(self.game.now, self.game.position.step)

    def _known_as(self, position: Position, timer: str) -> str:
        """A phase's timers are the same ones whenever they now ring. In real time, only the time tells."""
        game = Game(self.game.ruleset, position)
        due = position.timers[timer].at
        pace = game.ruleset.pace
        return f"{timer}, {pace.phase(game) or pace.caption(game) or say_time(due or position.time)}"

    def _ring(self, until: datetime, number: int) -> Iterator[Replayed]:
        """The timers that are due by the step with this number."""
        while (due := next_due(self.position)) and (due <= until or due == self.position.time):
            name = first_to_ring(self.game.ruleset, self.position, due)
            known_as = self._known_as(self.position, name)
            earlier = self._timers[self._overturn_after(number), known_as]
            on_time = bool(earlier) and self.past.position(earlier[0].number - 1).timers[name].at == due
            if on_time and earlier[0].number > number:
                return  # it was waiting for dice then, and this step overtook it
            was = earlier.popleft() if earlier else None
            given = was.input if was and was.input and on_time else TimerDue(name)
            settled = was.settled if was and on_time else due
            yield self._play(given, was, due, settled, f"step {was.number}" if was else known_as)

    def _instead_of(self, step: PastStep, order: Json) -> Iterator[Replayed]:
        if order:
            file = self.game.order_file.receipt.file if self.game.order_file else ""
            given = OrderFile(UMPIRE, Receipt(file, "", step.time), (WrittenOrder(1, order),))
            yield Replayed(None, self._play(given, step, step.time, step.settled, f"step {step.number}").now)

    def _rewind(self, step: PastStep, to: int) -> None:
        """The replay stands at the step to which it went back, so only the time between is to be made up."""
        assert step.input is not None
        target = replace(self.position, time=max(self.position.time, self.past.step(to).time))
        game = next_step(
            self.game.ruleset, self.past.position(step.number - 1), step.time, step.settled, NoDice()
        )
        go_back(game, target, "")
        game.dice = KeptDice(self.game.dice, step.rolls, f" (step {step.number})")
        self.position = conclude(game, step.input, step.settled, []).position

    def _overturn_after(self, number: int) -> int:
        """The first to play this step again. A deadline that it brought about goes by its number."""
        return next((later for later in self._overturns if later >= number), self.game.position.step)

    def _play(
        self, given: Input, was: PastStep | None, time: datetime, settled: datetime, name: str
    ) -> Replayed:
        """Under its old number, from which battles, jobs and orders take their ids."""
        before = replace(self.position, step=(was.number if was else self._overturn_after(self.reached)) - 1)
        game = next_step(self.game.ruleset, before, time, settled, NoDice())
        tag = f" ({name})"
        since = (roll for roll in self._rolled_since if roll.label.endswith(tag))
        game.dice = KeptDice(self.game.dice, [*(was.rolls if was else ()), *since], tag)
        outcome = play_or_fail(game, before, given, settled)
        self.position = outcome.position
        return Replayed(was, outcome)
