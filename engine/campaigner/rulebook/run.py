"""One order's or trigger's effects under way, with all that they set off."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from campaigner.core.words import capitalised
from campaigner.rulebook import effects as kinds
from campaigner.rulebook.changes import Changes
from campaigner.rulebook.dependence import names_given
from campaigner.rulebook.effects import Effects
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.formulas import mentions
from campaigner.rulebook.model import Trigger
from campaigner.rulebook.parts import Formula
from campaigner.rulebook.savepoint import Savepoint
from campaigner.rulebook.tray import report_mistake
from campaigner.rulebook.values import Mistake, Thing, Value, as_list
from campaigner.rulebook.world import World

DEEPEST = 40
"""Of effects, procedures and triggers inside each other."""
EFFECT_STEPS = 5
SAVE_STEPS = 50
Handlers = Mapping[type[kinds.Effect], Callable[["Run", Any, Scope], None]]


class Endless(Mistake):
    """Effects inside effects, past any depth that could be meant."""


class Run:
    """`performing.attempt` makes one, and undoes it if it goes wrong."""

    def __init__(self, world: World, handlers: Handlers) -> None:
        self.world = world
        self.game = world.game
        self.rules = world.rules
        self.changes = Changes(world)
        self._handlers = handlers
        self._depth = 0

    def do(self, effects: Effects, scope: Scope) -> None:
        world = self.world
        secret_keepers = world.secret_keepers
        self._depth += 1
        try:
            world.spend(1)
            for effect in effects:
                if not self.game.position.finished:
                    self._do_one(effect, scope)
                    world.secret_keepers = secret_keepers
        finally:
            self._depth -= 1

    def _do_one(self, effect: kinds.Effect, scope: Scope) -> None:
        try:
            self.world.spend(EFFECT_STEPS)
            if self._depth > DEEPEST:
                raise Endless("its procedures, tables or triggers set each other off without end")
            self._handlers[type(effect)](self, effect, scope)
        except Mistake as mistake:
            mistake.line = mistake.line or effect.line
            raise

    def fire(self, occasion: str, names: Mapping[str, Value]) -> None:
        """A trigger that goes wrong is undone by itself. A chain with no end undoes what began it too."""
        for trigger in self.rules.triggers.get(occasion, ()):
            self.world.spend(SAVE_STEPS)
            self.changes.flush()
            saved = Savepoint(self.game)
            try:
                self.trigger(trigger, names)
            except Mistake as mistake:
                if isinstance(mistake, Endless) or self.world.spent > self.world.limit:
                    raise
                self.undo(saved)
                report_mistake(self.world, mistake, f"the trigger on {trigger.on}")

    def undo(self, saved: Savepoint) -> None:
        saved.restore()
        self.changes.discard()
        self.world.forget()

    def trigger(self, trigger: Trigger, names: Mapping[str, Value]) -> None:
        self.do(trigger.effects, Scope(dict(names), trigger.about or capitalised(trigger.on)))

    # Secrets

    def is_secret(self, formula: Formula, scope: Scope) -> bool:
        used = mentions(formula.text, revealed=False)
        return bool(
            used & self.rules.secrets or used & self.rules.worked_out_from(scope.secret, revealed=False)
        )

    def value(self, formula: Formula, scope: Scope, word: bool = False, secret: bool = False) -> Value:
        """`secret` says that it is for a secret counter, so that its rolls are secret too."""
        return self.world.value(formula, replace(scope, hushed=True) if secret else scope, word)

    def thing(self, kind: str, formula: Formula, scope: Scope) -> Thing:
        return self.world.thing(kind, self.value(formula, scope))

    def things(self, kind: str, formula: Formula, scope: Scope) -> list[Thing]:
        found = (self.world.thing(kind, item) for item in as_list(self.value(formula, scope)))
        return list(filter(None, found))

    def under(self, effect: kinds.Effect, scope: Scope, *formulas: Formula | None) -> Scope:
        """The scope for what an effect does that hangs on these formulas."""
        if scope.hushed or not any(formula and self.is_secret(formula, scope) for formula in formulas):
            return scope
        # Whichever way it goes, or what is secret would itself give the secret away.
        scope.secret |= names_given(self.rules, effect)
        return self.world.hushed(scope, effect)

    # What orders do too

    def capture(self, place: Thing, winner: Thing) -> None:
        loser = self.world.owner_of(place.id)
        if winner != loser:
            self.changes.give(place, winner)
            if self.world.kept.calendar:
                self.fire("capture", {"place": place, "winner": winner, "loser": loser})

    def transfer(self, payer: Thing, payee: Thing, name: str, amount: int, reason: str) -> None:
        counter = self.world.counters_of(payer or payee).get(self.rules.purse_for(name))
        if payer and payee and self.world.counters_of(payer) is not self.world.counters_of(payee):
            raise Mistake("it pays between two things that do not have the same counters")
        if counter is None:
            self.world.transfer(payer, payee, name, amount, reason)
        else:
            self.changes.pay(payer, payee, counter, amount, reason)
