"""The umpire's tray: jobs that the rules leave to the umpire, and mistakes that play has shown in them."""

import re

from campaigner.core.settings import RULES, UMPIRE
from campaigner.core.words import counted, slug
from campaigner.rulebook.changes import Changes, naming
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.formulas import blanks
from campaigner.rulebook.job_timer import JOBS
from campaigner.rulebook.parts import Wording
from campaigner.rulebook.state import OpenJob, new_id
from campaigner.rulebook.values import NOBODY, Mistake, Thing, Written
from campaigner.rulebook.world import World

MOST_JOBS = 500


def me_in(scope: Scope) -> Thing:
    me = scope.names.get("me")
    return me if isinstance(me, Thing) and me.kind == "faction" else NOBODY


def quoted_in(wording: Wording, scope: Scope) -> str | None:
    """The whole of any player's text that a sentence has only the start of."""
    named = (scope.names.get(slug(name)) for name in blanks(wording.text)[1::2])
    return "\n\n".join(text for text in named if isinstance(text, Written)) or None


def add_job(changes: Changes, wording: Wording, scope: Scope) -> None:
    world = changes.world
    faction = me_in(scope)
    if len(world.kept.jobs) >= MOST_JOBS:
        raise Mistake(f"the umpire's tray would hold more than {MOST_JOBS} jobs")
    text = re.sub(r"(?<=[.!?…]”)\.$", "", world.words(wording, scope))  # a quotation may bring its own stop
    prose = quoted_in(wording, scope)
    job = OpenJob(new_id(world.game, world.kept.jobs), text, prose, faction.id or None, world.game.foggy)
    world.kept.jobs.append(job)
    changes.tell("job", f"For the umpire: {text}", (), prose=prose, notify=(UMPIRE,), **naming(faction))


def report_mistake(world: World, mistake: Mistake, what: str, by: Thing | None = None) -> None:
    """Under fog it is secret if it came of a deed `by` someone, or if a secret may have caused it."""
    game = world.game
    text = _sentence(mistake, what)
    private = game.foggy and (by is not None or world.has_read_a_secret)
    jobs = world.kept.jobs
    if len(jobs) < MOST_JOBS and all((job.text, job.private) != (text, private) for job in jobs):
        jobs.append(OpenJob(new_id(game, jobs, "" if private else "mistake-"), text, private=private))
    if not private:
        game.announce("mistake", f"The rules went wrong. {text}", notify=(UMPIRE, *([by.id] if by else [])))
        return
    game.confide((), "mistake", f"The rules went wrong. {text}", notify=(UMPIRE,))
    if by:
        game.confide([by.id], "told", f"The rules went wrong, so {what} had no effect.", notify=(by.id,))


def report_once(world: World, mistake: Mistake, what: str) -> None:
    """For a mistake that would be met again at every step, or for every faction."""
    jobs = world.kept.jobs
    if len(jobs) < MOST_JOBS and all(job.text != _sentence(mistake, what) for job in jobs):
        report_mistake(world, mistake, what)


def _sentence(mistake: Mistake, what: str) -> str:
    where = f"{RULES}:{mistake.line}" if mistake.line else "Its effects"
    return f"{where}: {what} had no effect, since {mistake}."


def await_umpire(world: World) -> None:
    """Nothing waits for a job, but the game says that there is one, unless that would tell a secret."""
    jobs = [job for job in world.kept.jobs if not job.private]
    if jobs:
        world.game.set_timer(JOBS, None, [UMPIRE], f"to see to {counted(len(jobs), 'job')} in the tray")
    else:
        world.game.stop_timer(JOBS)
