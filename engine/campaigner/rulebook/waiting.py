"""Puts things by: effects for later, and questions for players."""

from typing import Any

import msgspec

from campaigner.core.data import plain
from campaigner.core.time import days_after
from campaigner.rulebook.changes import Changes, naming
from campaigner.rulebook.effects import Later, Question
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.state import Delayed, OpenQuestion, Postponed, new_id
from campaigner.rulebook.values import Mistake, Thing, loaded, stored
from campaigner.rulebook.world import World

LATER = "rulebook-later"
QUESTION = "rulebook-question"
MOST_WAITING = 500
"""Of each of the two."""
LONGEST_WAIT = 3660


def _kept(world: World, effect: Later | Question, scope: Scope, others: list[Any]) -> dict[str, Any]:
    if len(others) >= MOST_WAITING:
        raise Mistake(f"more than {MOST_WAITING} things would be waiting")
    used = world.rules.names_used([effect]) | {"me"}
    names = {name: stored(value) for name, value in scope.names.items() if name.rpartition(".")[2] in used}
    secret = tuple(sorted(scope.secret & used))
    whole = {"effect": plain(effect), "reason": scope.reason, "names": names, "secret": secret}
    return whole | {"id": new_id(world.game, others)}


def scope_of(waiting: Postponed) -> Scope:
    names = {name: loaded(value) for name, value in waiting.names.items()}
    return Scope(names, waiting.reason, set(waiting.secret))


def put_off(world: World, later: Later, scope: Scope) -> None:
    """By one day or round at the least, so that a chain of them lets the game go on."""
    delayed = Delayed(**_kept(world, later, scope, world.kept.later))
    if later.days:
        days = max(1, min(world.whole(later.days, scope), LONGEST_WAIT))
        world.game.set_timer(f"{LATER}/{delayed.id}", days_after(world.game.now, days))
    elif later.rounds:
        delayed.round = world.round + max(1, world.whole(later.rounds, scope))
    world.kept.later.append(delayed)


def put_question(changes: Changes, question: Question, to: Thing, scope: Scope) -> None:
    world = changes.world
    game = world.game
    if not (
        world.rules.has_questions and {each.name for each in question.ask} <= {*world.rules.answer_names}
    ):
        raise Mistake("its question is no longer in the rulebook")
    says = world.words(question.says, scope)
    asked = OpenQuestion(**_kept(world, question, scope, world.kept.questions), to=to.id, says=says)
    world.kept.questions.append(asked)
    game.expect(f"{QUESTION}/{asked.id}", game.options.answer_days, [to.id], "to answer a question")
    changes.tell("question", f"{to.name} had to answer: {says}", [to.id], notify=(to.id,), **naming(to))


def question_in(asked: OpenQuestion) -> Question:
    return msgspec.convert(asked.effect, Question)


def drop_question(world: World, asked: OpenQuestion) -> None:
    world.kept.questions.remove(asked)
    world.game.stop_timer(f"{QUESTION}/{asked.id}")


def is_busy(world: World) -> bool:
    """Whether a battle or a question is open. It goes by the timers, which everyone can see."""
    return bool(world.battles) or any(name.startswith(QUESTION) for name in world.game.position.timers)
