"""Carries out effects and triggers. An order or a trigger that goes wrong is undone whole."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from campaigner.core.game import AnyGame
from campaigner.rulebook import effects as kinds
from campaigner.rulebook import tray, waiting
from campaigner.rulebook.cards import draw_up
from campaigner.rulebook.effects import Effects
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.handlers import control, counters, ending, pieces, tables, telling
from campaigner.rulebook.model import Trigger
from campaigner.rulebook.run import Handlers, Run
from campaigner.rulebook.savepoint import Savepoint
from campaigner.rulebook.values import NOBODY, Mistake, Thing, Value
from campaigner.rulebook.world import world_of

T = TypeVar("T")
_HANDLERS: Handlers = {
    **control.HANDLERS,
    **counters.HANDLERS,
    **ending.HANDLERS,
    **pieces.HANDLERS,
    **tables.HANDLERS,
    **telling.HANDLERS,
    kinds.Fight: lambda run, effect, scope: draw_up(run.changes, effect, scope),
    kinds.Later: lambda run, effect, scope: waiting.put_off(run.world, effect, scope),
}


def attempt(game: AnyGame, what: str, action: Callable[[Run], T], by: Thing | None = None) -> T | None:
    """Gives what the action does, or None if it met a mistake. `by` is whose deed it is, if anyone's."""
    world = world_of(game)
    saved = Savepoint(game)
    run = Run(world, _HANDLERS)
    world.allow()
    world.secret_keepers = frozenset()
    world.in_effects = True
    try:
        result = action(run)
        run.changes.flush()
        return result
    except Mistake as mistake:
        run.undo(saved)
        tray.report_mistake(world, mistake, what, by)
        return None
    finally:
        world.in_effects = False


def carry_out(game: AnyGame, effects: Effects, scope: Scope, by: Thing | None = None) -> None:
    if effects:
        attempt(game, f"“{scope.reason}”", lambda run: run.do(effects, scope), by)


def fire(game: AnyGame, occasion: str, names: Mapping[str, Value] | None = None) -> None:
    # Nobody is told that such a trigger went wrong under fog, since that would name a secret order.
    by = NOBODY if occasion.endswith("-given") else None
    for trigger in world_of(game).rules.triggers.get(occasion, ()):
        fire_one(game, trigger, names or {}, by)


def fire_one(game: AnyGame, trigger: Trigger, names: Mapping[str, Value], by: Thing | None = None) -> None:
    """Each trigger stands or falls by itself."""
    if not game.position.finished:
        attempt(game, f"the trigger on {trigger.on}", lambda run: run.trigger(trigger, names), by)


def end_as_it_stands(game: AnyGame, winners: Sequence[Thing] | None = None, why: str = "") -> None:
    """A mistake in the ending must not keep a game from its end."""
    if not game.state.ending:
        game.state.ending = True
        fire(game, "end")
    attempt(game, "the ending", lambda run: ending.end(run, winners, why))
    if not game.position.finished:
        game.finish((), "since the result could not be worked out")
