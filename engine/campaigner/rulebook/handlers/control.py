"""`if`, `each`, `repeat`, `pair`, `let` and `use`."""

from campaigner.rulebook import effects as kinds
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.run import Handlers, Run
from campaigner.rulebook.values import Mistake, as_list, as_whole


def branch(run: Run, effect: kinds.If, scope: Scope) -> None:
    inner = run.under(effect, scope, effect.test)
    run.do(effect.then if run.value(effect.test, scope) else effect.else_, inner)


def each(run: Run, effect: kinds.Each, scope: Scope) -> None:
    loop = effect.loop
    inner = run.under(effect, scope, loop.among)
    shadowed = scope.names.get(loop.name)
    for item in list(as_list(run.value(loop.among, scope))):
        scope.names[loop.name] = item
        run.do(effect.do, inner)
    scope.names.pop(loop.name, None)
    if shadowed is not None:
        scope.names[loop.name] = shadowed


def repeat(run: Run, effect: kinds.Repeat, scope: Scope) -> None:
    inner = run.under(effect, scope, effect.times, effect.until)
    for _ in range(as_whole(run.value(effect.times, scope))):
        run.do(effect.do, inner)
        if run.game.position.finished or (effect.until and run.value(effect.until, inner)):
            break


def pair(run: Run, effect: kinds.Pair, scope: Scope) -> None:
    waiting = list(as_list(run.value(effect.among, scope)))
    while len(waiting) > 1:
        first = scope.adding({"one": waiting.pop(0)})
        matches = (first.adding({"other": other}) for other in waiting)
        fitting = (
            nth for nth, match in enumerate(matches) if not (effect.avoid and run.value(effect.avoid, match))
        )
        run.do(effect.do, first.adding({"other": waiting.pop(next(fitting, 0))}))
    if waiting:
        run.do(effect.bye, scope.adding({"one": waiting[0]}))


def let(run: Run, effect: kinds.Let, scope: Scope) -> None:
    for each in effect.values:
        if scope.hushed or run.is_secret(each.value, scope):
            scope.secret.add(each.name)
        scope.names[each.name] = run.value(each.value, scope, word=True)


def use(run: Run, effect: kinds.Use, scope: Scope) -> None:
    if effect.procedure not in run.rules.procedures:
        raise Mistake("its procedure is no longer in the rulebook")
    run.do(run.rules.procedures[effect.procedure].do, scope)


HANDLERS: Handlers = {
    kinds.If: branch,
    kinds.Each: each,
    kinds.Repeat: repeat,
    kinds.Pair: pair,
    kinds.Let: let,
    kinds.Use: use,
}
