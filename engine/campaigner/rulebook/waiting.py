"""Puts things by: effects for later, questions for players, and jobs for the umpire."""

from collections.abc import Iterable
from typing import Any

import msgspec

from campaigner.core.data import plain
from campaigner.core.settings import RULES, UMPIRE
from campaigner.core.time import days_after
from campaigner.core.words import counted
from campaigner.rulebook.changes import Changes, naming
from campaigner.rulebook.effects import Later, Question
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.formulas import blanks
from campaigner.rulebook.parts import Wording
from campaigner.rulebook.state import Delayed, OpenJob, OpenQuestion, Postponed, new_id
from campaigner.rulebook.values import NOBODY, Mistake, Thing, Written, loaded, stored
from campaigner.rulebook.world import World

LATER = "rulebook-later"
QUESTION = "rulebook-question"
JOBS = "rulebook-jobs"
MOST_WAITING = 500
"""Of each of the three."""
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


def quoted_in(wording: Wording, scope: Scope) -> str | None:
    """The whole of any player's text that a sentence has only the start of."""
    named = (scope.names.get(name.lower().replace("_", "-")) for name in blanks(wording.text)[1::2])
    return "\n\n".join(text for text in named if isinstance(text, Written)) or None


def add_job(changes: Changes, wording: Wording, scope: Scope) -> None:
    world = changes.world
    me = scope.names.get("me")
    faction = me if isinstance(me, Thing) and me.kind == "faction" else NOBODY
    if len(world.kept.jobs) >= MOST_WAITING:
        raise Mistake(f"the umpire's tray would hold more than {MOST_WAITING} jobs")
    text = world.words(wording, scope)
    prose = quoted_in(wording, scope)
    job = OpenJob(new_id(world.game, world.kept.jobs), text, prose, faction.id or None, world.game.foggy)
    world.kept.jobs.append(job)
    changes.tell("job", f"For the umpire: {text}", (), prose=prose, notify=(UMPIRE,), **naming(faction))


def report_mistake(world: World, mistake: Mistake, what: str) -> None:
    where = f"{RULES}:{mistake.line}" if mistake.line else "Its effects"
    text = f"{where}: {what} had no effect, since {mistake}."
    jobs = world.kept.jobs
    if len(jobs) < MOST_WAITING and all(job.text != text for job in jobs):
        jobs.append(OpenJob(new_id(world.game, jobs, "mistake-"), text))
    world.game.announce("mistake", f"The rules went wrong. {text}", notify=(UMPIRE,))


def public(jobs: Iterable[OpenJob]) -> list[OpenJob]:
    return [job for job in jobs if not job.private]


def await_umpire(world: World) -> None:
    """Nothing waits for a job, but the game says that there is one, unless that would tell a secret."""
    jobs = public(world.kept.jobs)
    if jobs:
        world.game.set_timer(JOBS, None, [UMPIRE], f"to see to {counted(len(jobs), 'job')} in the tray")
    else:
        world.game.stop_timer(JOBS)
