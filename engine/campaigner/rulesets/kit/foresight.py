"""Tries orders out in a later phase, as if that were to open on the position as it stands."""

from dataclasses import dataclass
from datetime import datetime

from msgspec.structs import replace

from campaigner.core.choices import derived_forms
from campaigner.core.forms import Form
from campaigner.core.game import AnyGame
from campaigner.core.inputs import OrderFile, Receipt, WrittenOrder
from campaigner.core.position import Held
from campaigner.core.preview import Preview, Verdict
from campaigner.rulesets.kit.ahead import untimed
from campaigner.rulesets.kit.coming import Coming, as_if_open, kept_for, meant
from campaigner.rulesets.kit.done import Done
from campaigner.rulesets.kit.phases import Phased


@dataclass(frozen=True, eq=False)
class Foresight:
    """One faction's later phase, with what it has ordered for that. It never changes."""

    trying: Preview
    later: Coming
    by: str
    now: datetime

    @classmethod
    def of(cls, game: AnyGame, name: str, by: str) -> "Foresight | None":
        """None if no such phase is to come for this sender."""
        turns = game.ruleset.pace
        if not isinstance(turns, Phased) or game.position.finished or by not in game.board.seats:
            return None
        later = meant(turns, game, name)
        if later is None:
            return None
        position = replace(as_if_open(turns, game, later, by).position, held=[])
        foresight = cls(Preview(game.ruleset, position, game.viewer), later, by, game.now)
        for kept in kept_for(turns, game, later, by):
            foresight, _ = foresight.after(kept)
        return foresight

    def after(self, held: Held) -> "tuple[Foresight, Verdict]":
        trying = self.trying.fork()
        written = WrittenOrder(held.line, untimed(held.order))
        order_file = OrderFile(held.sender, Receipt(held.file, "", self.now), (written,))
        verdict = trying.add(order_file, self.now)
        # Whatever the order sets going, the phase must stay open, and time stand still.
        trying.position = replace(trying.position, timers=self.trying.position.timers)
        if held.order["order"] == "done":
            return self, verdict
        return Foresight(trying, self.later, self.by, self.now), verdict

    def game(self) -> AnyGame:
        return self.trying.game(self.now)

    def forms(self) -> list[Form]:
        """Of the phase's own orders, each to be sent ahead."""
        game = self.game()
        kinds = [kind for kind in game.ruleset.in_order.values() if self.later.phase.has(kind)]
        forms = derived_forms(game, (*kinds, Done), self.by)
        return [self._sent_ahead(form) for form in forms]

    def _sent_ahead(self, form: Form) -> Form:
        return replace(form, given=untimed(form.given) | {"for-phase": self.later.name}, reply=False)
