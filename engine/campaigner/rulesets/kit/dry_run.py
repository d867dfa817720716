"""Judges a waiting order on the game as it will stand when its turn comes, after its sender's other orders.

A dry run carries those out on a copy, without dice. What it finds only warns, so the close is unchanged.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import ClassVar

from msgspec.structs import replace

from campaigner.core.costs import SetAside, Shortfall, as_things_stand, pay, possible
from campaigner.core.data import plain
from campaigner.core.dice import DiceNeeded
from campaigner.core.game import AnyGame
from campaigner.core.orders import Order, order_name
from campaigner.core.position import Held
from campaigner.core.problems import Caution, Doubt, Problem
from campaigner.core.sentences import worded
from campaigner.core.visibility import seen_by
from campaigner.rulesets.kit.phases import Phased, Stage, Together, kinds_of_step

MOST_ORDERS = 100
"""Of one faction's. It is far more than a turn calls for, and keeps a huge file quick to judge."""


class DryRunOrder(Order):
    """A held order whose verdict and forms count its sender's other waiting orders."""

    replaceable: ClassVar[bool] = True
    """Whether it is judged as if the waiting orders with its `subject` had been withdrawn."""

    @classmethod
    def wants_dry_run(cls, game: AnyGame, by: str) -> bool:
        return game.previewing

    def comes_last(self, game: AnyGame) -> bool:
        """Whether it is carried out after the rest of its stage, wherever it was written."""
        return False

    def dry_effect(self, game: AnyGame, by: str) -> None:
        """By default, all that `effect` does before its first roll."""
        if type(self).effect is not Order.effect:
            self.effect(game, by)

    @classmethod
    def dry_game(cls, game: AnyGame, by: str) -> AnyGame:
        return DryRun.of(game, by).game_for(cls) if cls.wants_dry_run(game, by) else game

    def dry_check(self, game: AnyGame, by: str, problems: list[Problem]) -> list[Problem]:
        if possible(problems) and self.wants_dry_run(game, by):
            return DryRun.of(game, by).check(self, problems)
        return problems


def after_waiting_orders(game: AnyGame, by: str) -> AnyGame:
    """The game, to read, once all of a faction's waiting orders have been carried out."""
    run = DryRun.of(game, by)
    return run.game_after(run.last_stage)


def withdrawal_cautions(game: AnyGame, held: Held) -> Iterator[Caution]:
    """Names the waiting orders that would fail without this one."""
    run = DryRun.of(game, held.by)
    rest = [each for each in run.waiting if each.held is not held]
    for failure in run.new_failures(run.waiting, rest):
        yield Caution("what", f"without it, {failure.sentence} fails: {failure.reason}")


@dataclass(eq=False)
class _Waiting:
    game: AnyGame
    held: Held
    order: DryRunOrder
    stage: int

    @cached_property
    def subject(self) -> str | None:
        """Found late, since an order may need the dry run itself to know what it settles."""
        return self.order.subject(self.game, self.held.by)


@dataclass
class _Failure:
    sentence: str
    reason: str


class DryRun:
    """One faction's waiting orders, and the games that they lead to."""

    @classmethod
    def of(cls, game: AnyGame, by: str) -> "DryRun":
        """A form tries hundreds of orders on one game, so the game keeps it until something happens."""
        run: DryRun | None = game.dry_runs.get(by)
        if run is None or run.made_at != _progress(game):
            run = game.dry_runs[by] = cls(game, by)
        return run

    def __init__(self, game: AnyGame, by: str) -> None:
        self.game = game
        self.by = by
        self.made_at = _progress(game)
        self.stages = list(_stages(game, by))
        self.last_stage = len(self.stages) - 1
        self.stage_of = {
            order_name(kind): number
            for number, stage in enumerate(self.stages)
            if isinstance(stage, tuple)
            for kind in stage
        }
        self.waiting = list(islice(self._read_waiting(), MOST_ORDERS))
        self._last_in_stage = [each for each in self.waiting if each.order.comes_last(game)]
        self._games: dict[tuple[int, frozenset[_Waiting]], AnyGame] = {}

    def _read_waiting(self) -> Iterator[_Waiting]:
        for held in self.game.position.held:
            stage = self.stage_of.get(held.order["order"]) if held.by == self.by else None
            if stage is not None:
                order = self.game.ruleset.read_order(held.order)
                if isinstance(order, DryRunOrder):
                    yield _Waiting(self.game, held, order, stage)

    def game_for(self, kind: type[DryRunOrder]) -> AnyGame:
        """Orders that a new one of this kind could replace are left out, so that their forms stay open."""
        stage = self.stage_of.get(order_name(kind))
        if stage is None:
            return self.game
        if not kind.replaceable or kind.subject is Order.subject:
            return self.game_after(stage)
        return self.game_after(stage, [each for each in self.waiting if each.stage == stage and each.subject])

    def check(self, order: DryRunOrder, at_present: list[Problem]) -> list[Problem]:
        """What will stand in a new order's way, and which waiting orders it would make fail."""
        stage = self.stage_of.get(order_name(order))
        if stage is None:
            return at_present
        subject = order.subject(self.game, self.by) if self.waiting and order.replaceable else None
        rivals = [each for each in self.waiting if subject and each.subject == subject]
        later = [] if order.comes_last(self.game) else self._last_in_stage
        then = self.game_after(stage, [*rivals, *(each for each in later if each.stage == stage)])
        problems = at_present
        if then is not self.game:
            problems = [self._predicted(each, at_present) for each in _problems(then, order, self.by)]
        # This takes a run for each order tried, which is too slow for a form's many candidates.
        if self.game.order_file and not _obstacle(problems):
            return [*problems, *self._spoilt_by(order, stage, rivals)]
        return problems

    def _predicted(self, problem: Problem, at_present: Sequence[Problem]) -> Problem:
        """It is at most a doubt, since the orders that it rests on may fail or be withdrawn."""
        if isinstance(problem, Shortfall):
            return next((each for each in at_present if isinstance(each, Shortfall)), problem)
        if isinstance(problem, Caution) or problem in at_present:
            return problem
        text = f"{'after your other orders' if self.waiting else 'when its turn comes'}, {problem.text}"
        if isinstance(problem, Doubt):
            return Doubt(problem.field, text, problem.hidden, problem.offered)
        return Doubt(problem.field, text)

    def _spoilt_by(self, order: DryRunOrder, stage: int, rivals: Collection[_Waiting]) -> Iterator[Doubt]:
        kept = [each for each in self.waiting if each not in rivals]
        if len(self.waiting) == MOST_ORDERS or all(each.stage <= stage for each in kept):
            return
        new = _Waiting(self.game, Held(self.by, self.by, plain(order), "", 1), order, stage)
        for failure in self.new_failures(kept, [*kept, new]):
            text = f"this is carried out before {failure.sentence}, which then fails: {failure.reason}"
            yield Doubt("order", text)

    def new_failures(self, before: Sequence[_Waiting], after: Sequence[_Waiting]) -> Iterator[_Failure]:
        """The orders in both lists that stand among the first, and fail among the second."""
        failures = self._run(_copy(self.game), after, self.last_stage) if after else {}
        anyway = self._run(_copy(self.game), before, self.last_stage) if failures else {}
        for each in before:
            if each in failures and each not in anyway:
                yield _Failure(f"“{worded(self.game, each.order, self.by)}”", failures[each].text)

    def game_after(self, stage: int, left_out: Collection[_Waiting] = ()) -> AnyGame:
        """The game as that stage ends. The orders of later stages still wait in it, with their money."""
        key = (stage, frozenset(left_out))
        if key not in self._games:
            self._games[key] = self._play_to(stage, [each for each in self.waiting if each not in left_out])
        return self._games[key]

    def _play_to(self, stage: int, orders: Sequence[_Waiting]) -> AnyGame:
        later = [each.held for each in orders if each.stage > stage]
        if len(later) == len(orders) and not any(map(callable, self.stages[: stage + 1])):
            return self.game
        then = _copy(self.game)
        self._run(then, orders, stage)
        then.position.held = later
        if self.game.previewing:
            SetAside().update(then)
        return then

    def _run(self, copy: AnyGame, orders: Sequence[_Waiting], last: int) -> dict[_Waiting, Problem]:
        """Carries orders out, up to the end of the stage `last`. Returns those that fail, and why."""
        failures = {}
        in_turn = sorted(orders, key=lambda each: each.order.comes_last(copy))
        for number, stage in enumerate(self.stages[: last + 1]):
            if callable(stage):
                copy.position.held = [each.held for each in orders if each.stage > number]
                stage(copy, self.by)
                copy.position.held = []
            for each in in_turn:
                obstacle = _attempt(copy, each.order, self.by) if each.stage == number else None
                if obstacle:
                    failures[each] = obstacle
        return failures


def _progress(game: AnyGame) -> tuple[int, int]:
    """Changes with every order that the game takes."""
    return len(game.events), len(game.position.held)


def _stages(game: AnyGame, by: str) -> Iterator[Stage]:
    phase = game.mechanism(Phased).open_phase(game)
    if phase is None:
        return
    for step in phase.close:
        if isinstance(step, str):
            yield tuple(kinds_of_step(phase, step, game.ruleset.orders))
        elif isinstance(step, Together):
            yield from step.stages(game, by) if step.stages else [step.kinds]


def _copy(game: AnyGame) -> AnyGame:
    position = replace(game.position.copy(), held=[], table_rolls=(), draws=())
    copy = seen_by(game.ruleset, position, game.viewer)
    copy.secrets_hidden = game.secrets_hidden
    return copy


def _problems(game: AnyGame, order: Order, by: str) -> list[Problem]:
    return as_things_stand(game, order, by)[0]


def _obstacle(problems: Sequence[Problem]) -> Problem | None:
    return next((each for each in problems if not isinstance(each, Caution)), None)


def _attempt(copy: AnyGame, order: Order, by: str) -> Problem | None:
    obstacle = _obstacle(_problems(copy, order, by))
    if obstacle is None:
        pay(copy, order, by)
        with suppress(DiceNeeded):
            order.dry_effect(copy, by)
    return obstacle
