"""Judges a waiting order on the game as it will stand when its turn comes, after its sender's other orders.

Only a preview rehearses, on a copy and without dice, so nothing here changes what the engine does.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from campaigner.core.costs import Foreseeing, SetAside, Shortfall, as_things_stand, pay, possible
from campaigner.core.dice import DiceNeeded
from campaigner.core.game import AnyGame
from campaigner.core.orders import Order, say
from campaigner.core.position import Held
from campaigner.core.problems import Caution, Doubt, Problem
from campaigner.core.visibility import seen_by
from campaigner.rulesets.kit.phases import Scene, Together, kinds_of_step
from campaigner.rulesets.kit.turns import Turns


class Rehearsed(Foreseeing):
    """A held order whose verdict and forms count its sender's other waiting orders."""

    def rehearse(self, game: AnyGame, by: str) -> None:
        """As much of its effect as is certain. By default, all that comes before the first roll."""
        if type(self).effect is not Order.effect:
            self.effect(game, by)

    def comes_last(self, game: AnyGame) -> bool:
        """Whether it is carried out after the rest of its step, wherever it was written."""
        return False

    @classmethod
    def foreseen(cls, game: AnyGame, by: str) -> AnyGame:
        """Orders of its own step that a new one could replace are left out, so that their forms stay open."""
        if not game.previewing:
            return game
        rehearsal = _rehearsal(game, by)
        scene = rehearsal.scenes.get(cls)
        if scene is None:
            return game
        replaceable = cls.subject is not Order.subject
        left_out = [
            each for each in rehearsal.waiting if replaceable and each.subject and each.scene == scene
        ]
        return rehearsal.up_to(game, scene, left_out)

    def reconsidered(self, game: AnyGame, by: str, problems: list[Problem]) -> list[Problem]:
        rehearsal = _rehearsal(game, by)
        scene = rehearsal.scenes.get(type(self))
        if scene is None or not possible(problems):
            return problems
        subject = self.subject(game, by) if rehearsal.waiting else None
        rivals = [each for each in rehearsal.waiting if subject and each.subject == subject]
        later = [] if self.comes_last(game) else [each for each in rehearsal.last if each.scene == scene]
        then = rehearsal.up_to(game, scene, [*rivals, *later])
        if then is not game:
            problems = [_as_foreseen(each, problems) for each in as_things_stand(then, self, by)[0]]
        # It takes a rehearsal for each order tried, which is too slow for a form's many candidates.
        if game.order_file and _stands(problems):
            return [*problems, *rehearsal.spoilt(game, _Waiting(None, self, scene, subject), rivals)]
        return problems


def after_waiting_orders(game: AnyGame, by: str) -> AnyGame:
    """The game to read once all of a faction's orders have been rehearsed."""
    rehearsal = _rehearsal(game, by)
    return rehearsal.up_to(game, len(rehearsal.script), [])


def _script(game: AnyGame, by: str) -> Iterator[Scene]:
    """The steps of the open phase's close that take orders."""
    phase = game.mechanism(Turns).open_phase(game)
    if phase is None:
        return
    for step in phase.close:
        if isinstance(step, str):
            yield tuple(kinds_of_step(phase, step, game.ruleset.orders))
        elif isinstance(step, Together):
            yield from step.script(game, by) if step.script else [step.kinds]


def _stands(problems: Sequence[Problem]) -> bool:
    return all(isinstance(each, Caution) for each in problems)


def _as_foreseen(problem: Problem, at_present: Sequence[Problem]) -> Problem:
    """It is at most a doubt, since the orders that it rests on may fail or be withdrawn."""
    if isinstance(problem, Shortfall):
        return next((each for each in at_present if isinstance(each, Shortfall)), problem)
    if isinstance(problem, Caution) or problem in at_present:
        return problem
    text = f"after your other orders, {problem.text}"
    if isinstance(problem, Doubt):
        return Doubt(problem.field, text, problem.hidden, problem.offered)
    return Doubt(problem.field, text)


class _Waiting(NamedTuple):
    held: Held | None
    """None for the order that is being judged."""
    order: Rehearsed
    scene: int
    subject: str | None


class _Rehearsal:
    """One faction's waiting orders, and the games that they lead to."""

    def __init__(self, game: AnyGame, script: Sequence[Scene], by: str) -> None:
        self.by = by
        self.script = script
        self.counted = len(game.position.held)
        self.scenes = {
            kind: number for number, scene in enumerate(script) if isinstance(scene, tuple) for kind in scene
        }
        own = [(held, game.ruleset.read_order(held.order)) for held in game.position.held if held.by == by]
        self.waiting = [
            _Waiting(held, order, self.scenes[type(order)], order.subject(game, by))
            for held, order in own
            if isinstance(order, Rehearsed) and type(order) in self.scenes
        ]
        self.last = [each for each in self.waiting if each.order.comes_last(game)]
        self._games: dict[tuple[int, ...], AnyGame | None] = {}
        """None where nothing happens first."""

    def _without(self, left_out: Sequence[_Waiting]) -> list[_Waiting]:
        return [each for each in self.waiting if each not in left_out]

    def up_to(self, game: AnyGame, scene: int, left_out: Sequence[_Waiting]) -> AnyGame:
        """The game as that scene ends. The orders of later scenes still wait in it, with their money."""
        key = (scene, *map(id, left_out))
        if key not in self._games:
            self._games[key] = self._played_to(game, scene, self._without(left_out))
        return self._games[key] or game

    def _played_to(self, game: AnyGame, scene: int, orders: Sequence[_Waiting]) -> AnyGame | None:
        if all(each.scene > scene for each in orders) and not any(map(callable, self.script[:scene])):
            return None
        then = _copy(game)
        self._play(then, orders, scene)
        then.position.held = [each.held for each in orders if each.held and each.scene > scene]
        SetAside().update(then)
        return then

    def spoilt(self, game: AnyGame, new: _Waiting, rivals: Sequence[_Waiting]) -> Iterator[Doubt]:
        """The waiting orders that would fail because a new one is carried out before them."""
        kept = self._without(rivals)
        if all(each.scene <= new.scene for each in kept):
            return
        failing = self._play(_copy(game), [*kept, new], len(self.script))
        anyway = self._play(_copy(game), kept, len(self.script)) if failing else set()
        for number in sorted(failing - anyway - {len(kept)}):
            earlier = say(kept[number].order, self.by, game.board)
            yield Doubt("order", f"this is carried out before “{earlier}”, which then fails; withdraw one")

    def _play(self, game: AnyGame, orders: Sequence[_Waiting], last: int) -> set[int]:
        """Returns the places, among the orders, of those that fail."""
        failing = set()
        in_turn = sorted(enumerate(orders), key=lambda pair: pair[1].order.comes_last(game))
        for scene_number, scene in enumerate(self.script[: last + 1]):
            if callable(scene):
                scene(game, self.by)
            for number, each in in_turn:
                if each.scene == scene_number and not _attempt(game, each.order, self.by):
                    failing.add(number)
        return failing


def _attempt(game: AnyGame, order: Rehearsed, by: str) -> bool:
    if not _stands(as_things_stand(game, order, by)[0]):
        return False
    pay(game, order, by)
    with suppress(DiceNeeded):
        order.rehearse(game, by)
    return True


def _copy(game: AnyGame) -> AnyGame:
    position = replace(game.position.copy(), held=[], table_rolls=(), draws=())
    twin = seen_by(game.ruleset, position, game.viewer)
    twin.secrets_hidden = game.secrets_hidden
    return twin


_REHEARSALS: WeakKeyDictionary[AnyGame, dict[str, _Rehearsal]] = WeakKeyDictionary()
"""A form tries hundreds of orders on one game. A preview makes a new game for each thing that it does."""


def _rehearsal(game: AnyGame, by: str) -> _Rehearsal:
    made = _REHEARSALS.setdefault(game, {})
    if by not in made or made[by].counted != len(game.position.held):
        made[by] = _Rehearsal(game, list(_script(game, by)), by)
    return made[by]
