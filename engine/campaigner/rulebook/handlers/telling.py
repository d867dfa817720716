"""`say`, `tell`, `question` and `umpire`."""

from dataclasses import replace

from campaigner.rulebook import effects as kinds
from campaigner.rulebook import tray, waiting
from campaigner.rulebook.changes import naming
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.formulas import mentions
from campaigner.rulebook.rules import formulas_in
from campaigner.rulebook.run import Handlers, Run
from campaigner.rulebook.values import NOBODY, Thing


def say(run: Run, effect: kinds.Say, scope: Scope) -> None:
    text = run.world.words(effect.text, scope)
    prose = tray.quoted_in(effect.text, scope)
    run.changes.tell("news", text, prose=prose, **naming(*_named(run, effect, scope)))


def _named(run: Run, effect: kinds.Effect, scope: Scope) -> list[Thing]:
    used = sorted(set().union(*map(mentions, formulas_in([effect]))) - scope.secret)
    return [value for value in map(scope.names.get, used) if isinstance(value, Thing)]


def tell(run: Run, effect: kinds.Tell, scope: Scope) -> None:
    text = run.world.words(effect.text, replace(scope, hushed=True))
    prose = tray.quoted_in(effect.text, scope)
    for to in run.things("faction", effect.to, scope):
        run.changes.tell("told", text, [to.id], prose=prose, notify=(to.id,), **naming(to))


def question(run: Run, effect: kinds.Question, scope: Scope) -> None:
    """Of several, each is asked. Where nobody could answer, it is as if they had been silent."""
    for to in run.things("faction", effect.to, scope) or [NOBODY]:
        inner = replace(scope, names={"me": to, **scope.names, "answerer": to})
        if to in run.world.factions and not run.game.protected(to.id):
            waiting.put_question(run.changes, effect, to, inner)
        else:
            run.do(effect.otherwise, inner)


HANDLERS: Handlers = {
    kinds.Say: say,
    kinds.Tell: tell,
    kinds.Question: question,
    kinds.Job: lambda run, effect, scope: tray.add_job(run.changes, effect.text, scope),
}
