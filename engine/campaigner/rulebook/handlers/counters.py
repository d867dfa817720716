"""`add`, `set`, `take` and `pay`."""

from campaigner.rulebook import effects as kinds
from campaigner.rulebook.changes import naming
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.formulas import target
from campaigner.rulebook.parts import Assignment, Formula
from campaigner.rulebook.run import EFFECT_STEPS, Handlers, Run
from campaigner.rulebook.values import (
    GAME,
    NOBODY,
    Mistake,
    Thing,
    Value,
    as_list,
    as_number,
    as_whole,
    flattened,
    same,
)


def change(run: Run, effect: kinds.Change, scope: Scope) -> None:
    for assignment in effect.changes:
        path, name = target(assignment.what.text)
        whose = Formula(path, line=assignment.line) if path else effect.of
        bare = GAME if name in run.rules.counters["game"] else scope.names.get("me", NOBODY)
        holders = as_list(run.value(whose, scope)) if whose else [bare]
        inner = run.under(effect, scope, whose)
        for holder in holders:
            run.world.spend(EFFECT_STEPS)
            _change_one(run, effect, assignment, _holder(run, holder, name), name, inner)


def _holder(run: Run, value: Value, counter: str = "") -> Thing:
    """A text that names both a faction and a place stands for whichever has the counter."""
    if isinstance(value, str):
        of_places = counter == "owner" or counter in run.rules.counters["place"]
        value = (run.world.find("place", value) if of_places else None) or run.world.named(value) or NOBODY
    if not isinstance(value, Thing) and value != 0:
        raise Mistake("it changes something that has no counters")
    return value if isinstance(value, Thing) else NOBODY


def _change_one(
    run: Run, effect: kinds.Change, assignment: Assignment, holder: Thing, name: str, scope: Scope
) -> None:
    if not holder or (holder.kind == "piece" and not run.world.piece(holder.id)):
        return
    counter = run.world.counters_of(holder).get(run.rules.purse_for(name))
    if counter is None:
        _change_other(run, effect, holder, name, run.value(assignment.value, scope), scope)
        return
    value = run.value(assignment.value, scope, counter.holds is not None, counter.secret)
    if not isinstance(effect, kinds.Set):
        value = _combined(run, effect, run.world.count(holder, counter), value)
    run.changes.put(holder, counter, value, scope.reason)


def _combined(run: Run, effect: kinds.Change, old: Value, value: Value) -> Value:
    if isinstance(effect, kinds.Take):
        return _without(run, old, value) if isinstance(old, list) else as_number(old) - as_number(value)
    return flattened([old, value]) if isinstance(old, list) else as_number(old) + as_number(value)


def _without(run: Run, items: list[Value], taken: Value) -> list[Value]:
    """A word that is there twice must be taken twice."""
    left = list(items)
    for item in as_list(taken):
        run.world.spend(len(left))
        place = next((nth for nth, each in enumerate(left) if same(each, item)), len(left))
        del left[place : place + 1]
    return left


def _change_other(
    run: Run, effect: kinds.Change, holder: Thing, name: str, value: Value, scope: Scope
) -> None:
    world = run.world
    piece = world.piece(holder.id) if holder.kind == "piece" else None
    if (holder.kind, name) == ("place", "owner"):
        run.capture(holder, world.thing("faction", value))
    elif piece and name == "place":
        run.changes.place_piece(piece, world.thing("place", value), piece.place)
    elif piece and name == "owner":
        owner = world.thing("faction", value)
        if not owner:
            raise Mistake("it gives a piece to nobody")
        run.changes.tell("news", f"{piece.name} went over to {owner.name}.", **naming(owner))
        piece.owner = owner.id
    elif isinstance(effect, kinds.Set):
        world.adjust(holder, name, as_whole(value) - as_whole(world.fact(holder, name)), scope.reason)
    else:
        sign = -1 if isinstance(effect, kinds.Take) else 1
        world.adjust(holder, name, sign * as_whole(value), scope.reason)


def pay(run: Run, effect: kinds.Pay, scope: Scope) -> None:
    payer, payee = (_holder(run, run.value(party, scope)) for party in (effect.from_, effect.to))
    scope = run.under(effect, scope, effect.from_, effect.to)
    for each in effect.amounts if payer or payee else ():
        amount = as_whole(run.value(each.value, scope, secret=each.name in run.rules.secrets))
        run.transfer(payer, payee, each.name, amount, scope.reason)


HANDLERS: Handlers = {
    kinds.Add: change,
    kinds.Set: change,
    kinds.Take: change,
    kinds.Pay: pay,
}
