"""Carries out effects and triggers. An order or a trigger that goes wrong is undone whole."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from campaigner.core.game import AnyGame
from campaigner.core.position import Position
from campaigner.rulebook import effects as kinds
from campaigner.rulebook import waiting
from campaigner.rulebook.cards import draw_up
from campaigner.rulebook.effects import Effects
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.handlers import control, counters, ending, pieces, tables, telling
from campaigner.rulebook.run import Handlers, Run
from campaigner.rulebook.values import (
    Mistake,
    Thing,
    Value,
)
from campaigner.rulebook.world import world_of

T = TypeVar("T")
_DICE = ("rolled", "table_rolls", "draws", "drawn")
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


def attempt(game: AnyGame, what: str, action: Callable[[Run], T]) -> T | None:
    """Gives what the action does, or None if it met a mistake, which goes to the umpire's tray."""
    world = world_of(game)
    before = game.position.copy()
    told = len(game.events)
    paid = len(game.ledger)
    run = Run(world, _HANDLERS)
    world.allow()
    world.in_effects = True
    try:
        result = action(run)
        run.changes.flush()
        return result
    except Mistake as mistake:
        _restore(game.position, before)
        del game.events[told:]
        del game.ledger[paid:]
        world.forget()
        waiting.report_mistake(world, mistake, what)
        return None
    finally:
        world.in_effects = False


def _restore(position: Position, before: Position) -> None:
    """In place, since the turn's own code is holding on to the position and the turn. Dice stay spent."""
    for name in position.__struct_fields__:
        if name not in ("state", *_DICE):
            setattr(position, name, getattr(before, name))
    for name in position.state.__struct_fields__:
        if name != "turn":
            setattr(position.state, name, getattr(before.state, name))


def carry_out(game: AnyGame, effects: Effects, scope: Scope) -> None:
    if effects:
        attempt(game, f"“{scope.reason}”", lambda run: run.do(effects, scope))


def fire(game: AnyGame, occasion: str, names: Mapping[str, Value] | None = None) -> None:
    """Each trigger stands or falls by itself."""
    for trigger in world_of(game).rules.triggers.get(occasion, ()):
        if not game.position.finished:
            attempt(game, f"the trigger on {trigger.on}", lambda run, t=trigger: run.trigger(t, names or {}))  # type: ignore[misc]


def end_as_it_stands(game: AnyGame, winners: Sequence[Thing] | None = None, why: str = "") -> None:
    """A mistake in the ending must not keep a game from its end."""
    attempt(game, "the ending", lambda run: ending.end(run, winners, why))
    if not game.position.finished:
        game.state.ending = True
        attempt(game, "the ending", lambda run: ending.end(run, winners, why))
    if not game.position.finished:
        game.finish((), "since the result could not be worked out")
