"""Play in turns: named phases, who must act, deadlines, and orders that wait for a phase to close.

A game that uses it keeps a `Turn` in `state.turn`, and its options derive from `TurnOptions`.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from datetime import timedelta

from msgspec.structs import replace

from campaigner.core.data import Json
from campaigner.core.forms import Form
from campaigner.core.game import AnyGame
from campaigner.core.orders import ANY_PHASE, Order, is_declared, order_name
from campaigner.core.position import Kept
from campaigner.core.problems import Caution, Problem
from campaigner.core.ruleset import Ring
from campaigner.core.time import say_time
from campaigner.core.words import listed
from campaigner.rulesets.kit import ahead, coming, moving_on, standing
from campaigner.rulesets.kit.answering import AHEAD, answer_for_all
from campaigner.rulesets.kit.coming import Coming
from campaigner.rulesets.kit.desk import forms_of, sentence
from campaigner.rulesets.kit.done import Clear, Done
from campaigner.rulesets.kit.moving_on import LULL
from campaigner.rulesets.kit.outcomes import outcome_of
from campaigner.rulesets.kit.phases import (
    PASS,
    Phase,
    Phased,
    Routine,
    Step,
    Together,
    nothing,
    turn_miswirings,
)
from campaigner.rulesets.kit.roll_call import attendance
from campaigner.rulesets.kit.standing import Standing
from campaigner.rulesets.kit.turn_state import (
    TIMER,
    Status,
    Turn,
    TurnOptions,
    is_closing,
    is_surplus,
    is_too_early,
    turn_of,
)
from campaigner.rulesets.kit.waiting import attempt, carry_out, held_orders, stands, upheld
from campaigner.rulesets.kit.withdrawing import Countermand, Withdraw

__all__ = [
    "LULL", "TIMER", "Clear", "Countermand", "Done", "Phase", "Routine", "Standing", "Step", "Together",
    "Turn", "TurnOptions", "Turns", "Withdraw", "attempt", "attendance", "carry_out", "held_orders",
    "outcome_of", "stands", "upheld",
]  # fmt: skip


class Turns(Phased):
    """Runs the phases in order, turn after turn, until one of them finishes the game."""

    def __init__(
        self,
        *phases: Phase,
        label: Callable[[AnyGame], str] | None = None,
        standing: Iterable[Routine] = (),
        alarms: Collection[str] = (),
        prompts: Collection[str] = (),
        foresee: Callable[[AnyGame], None] = nothing,
    ) -> None:
        """`alarms` are the kinds of public event, besides battles, that attack the factions which they name.
        `prompts` end a standing order in the same way, but only for those whom they notify, as an offer does.

        `foresee` gets a copy whose `turn` has been moved on, and brings up to date whatever else `label`, the
        phases' `happens` and the orders' checks read of the calendar.
        """
        self.routines = {routine.id: routine for routine in (PASS, *standing)}
        self.alarms = alarms
        self.prompts = prompts
        self.foresee = foresee
        self.phases = {phase.id: phase for phase in phases}
        self.label = label or (lambda game: f"Turn {turn_of(game).number}")
        self._listed = {order_name(kind) for phase in phases for kind in phase.orders} | {"done", "clear"}

    def _is_bound(self, kind: type[Order]) -> bool:
        """Whether it may be given only in certain phases."""
        return self._is_listed(kind) or (is_declared(kind) and kind.phases not in ((), ANY_PHASE))

    def _is_listed(self, kind: type[Order]) -> bool:
        # `Withdraw` goes by its class, since a game may have an order of that name with a meaning of its own.
        return order_name(kind) in self._listed or issubclass(kind, Withdraw)

    def miswirings(self, kinds: Collection[type[Order]]) -> Iterator[str]:
        return turn_miswirings(self.phases, [kind for kind in kinds if not self._is_listed(kind)])

    def orders(self) -> Sequence[type[Order]]:
        holds = any(phase.simultaneous for phase in self.phases.values())
        return (Done, *((Clear, Withdraw) if holds else ()), Standing, Countermand)

    def timers(self) -> Mapping[str, Ring]:
        return {
            TIMER: lambda game, _: moving_on.move_on(self, game),
            AHEAD: lambda game, _: answer_for_all(self, game),
        }

    def begin(self, game: AnyGame) -> None:
        game.set_timer(TIMER, game.now)

    def phase(self, game: AnyGame) -> str | None:
        return turn_of(game).name

    def turn(self, game: AnyGame) -> int:
        return turn_of(game).number

    def passing(self, game: AnyGame, by: str) -> list[Order]:
        is_awaited = by in self.awaited(game) and not is_closing(game)
        return [game.ruleset.read_order({"order": "done"})] if is_awaited else []

    def for_now(self, game: AnyGame, by: str, orders: list[Order]) -> list[Order]:
        now = [order for order in orders if self.keeps(game, order) is None]
        left = [order for order in orders if isinstance(order, Standing)]
        return standing.spelt_out(self, game, by, now, left) if left else now

    def caption(self, game: AnyGame) -> str:
        label = self.label(game)
        phase = self.open_phase(game)
        return f"{label}: {phase.title}" if phase and not game.position.finished else label

    def extend(self, game: AnyGame, days: int) -> None:
        game.delay([name for name, timer in game.position.timers.items() if timer.awaits], timedelta(days))

    def skip(self, game: AnyGame, timer: str) -> None:
        failed = game.position.timers.pop(timer).failed
        if timer == TIMER and failed:
            moving_on.pass_over(game, failed)
        elif timer == AHEAD:  # or it would only be set again
            asked = self.yet_to_finish(game)
            game.position.ahead = [kept for kept in game.position.ahead if kept.by not in asked]

    def reopen(self, game: AnyGame, faction: str) -> None:
        phase = self.open_phase(game)
        turn = turn_of(game)
        if phase and phase.simultaneous and not is_closing(game):
            _await_again(turn, faction)

    # Looking ahead

    def coming(self, game: AnyGame, more_turns: int = 1) -> list[Coming]:
        return coming.coming(self, game, more_turns)

    def as_if_open(self, game: AnyGame, name: str, by: str) -> AnyGame | None:
        """A game in which to make a faction's forms for a later phase, or None if there is no such phase."""
        later = coming.meant(self, game, name)
        return coming.as_if_open(self, game, later, by) if later else None

    def keeps(self, game: AnyGame, order: Order) -> str | None:
        if isinstance(order, Standing):
            return ""
        later = ahead.later_phase(self, game, order) if order.for_phase else None
        return f"This is for {later.caption}." if later else None

    def keep(self, game: AnyGame, kept: Kept, order: Order) -> None:
        later = ahead.later_phase(self, game, order)
        if later:
            ahead.keep_for(game, kept, later)
        elif isinstance(order, Standing):
            standing.leave_standing(game, kept, order)

    def is_timeless(self, order: Json) -> bool:
        return "for-phase" in order or order["order"] in ("standing", "countermand")

    # Taking orders

    def admit(self, game: AnyGame, order: Order, by: str) -> Iterator[Problem]:
        problems = list(ahead.problems_ahead(self, game, order, by)) if order.for_phase else []
        if problems or (order.for_phase and self.keeps(game, order)):
            yield from problems
        elif isinstance(order, Standing):
            yield from order.check(game, by)
        elif self._is_bound(type(order)):
            problem = self._untimely(game, order, by)
            if isinstance(problem, Caution):
                yield problem
            elif problem:
                yield Problem(problem.field, f"{problem.text}; {self.standing(game)}")

    def _untimely(self, game: AnyGame, order: Order, by: str) -> Problem | None:
        if isinstance(order, Done) and is_surplus(game):
            return Caution("order", "the orders above this have ended the phase already, so it does nothing")
        if order.phase and order.phase != turn_of(game).name:
            return Problem("phase", f"the phase {order.phase} is not open")
        if not (order.phase or order.for_phase) and (is_surplus(game) or is_too_early(game)):
            why = ", since an order above it ended the last one, so leave it out" if is_surplus(game) else ""
            return Problem("order", f"this was sent before the present phase opened{why}")
        if isinstance(order, Done) and self._has_moved(game, by):
            return Caution("order", "your move is over already, so it does nothing")
        reason = self.shut(game, type(order), by)
        return Problem("order", reason) if reason else None

    def _has_moved(self, game: AnyGame, by: str) -> bool:
        """Dice may decide whether an order ends a move, so a `done` after it must do no harm."""
        acted = turn_of(game).statuses.get(by) == "acted"
        return acted and by not in turn_of(game).done and self.shut(game, Done, by) is not None

    def shut(self, game: AnyGame, kind: type[Order], by: str) -> str | None:
        """Why this is not the moment for an order that is bound to phases."""
        phase = self.open_phase(game)
        name = order_name(kind)
        if phase is None or is_closing(game):
            return "the phase has closed"
        # Until a simultaneous phase closes, even those who said `done` may think again.
        thinks_again = phase.simultaneous and not turn_of(game).foreseen_for
        movers = phase.actors(game) if thinks_again else self.yet_to_finish(game)
        if by not in movers and by not in phase.guests(game):
            return "it is not your move"
        takes_back = name == "clear" or issubclass(kind, Withdraw)
        if not (name == "done" or (takes_back and phase.simultaneous) or phase.has(kind)):
            return f"`{name}` is not an order of this phase"
        return None

    def standing(self, game: AnyGame) -> str:
        """Whose move it is and what is awaited, for an order that comes out of turn."""
        waits = [timer for timer in game.position.timers.values() if timer.what and timer.awaits]
        said = [
            f"{listed(map(game.who, timer.awaits))} {timer.what}"
            + (f" by {say_time(timer.at)}" if timer.at else "")
            for timer in sorted(waits, key=lambda timer: timer.serial)
        ]
        name = f" ({turn_of(game).name})" if turn_of(game).name else ""
        waiting = f", and the game waits on {', and on '.join(said)}" if said else ""
        return f"it is {self.caption(game)}{name}{waiting}"

    def defers(self, game: AnyGame, order: Order) -> bool:
        phase = self.open_phase(game)
        return phase is not None and phase.holds(type(order))

    def heard(self, game: AnyGame, by: str, order: Order) -> None:
        turn = turn_of(game)
        if is_surplus(game) or (isinstance(order, Done) and self._has_moved(game, by)):
            return
        if isinstance(order, Done):
            turn.done = sorted({*turn.done, by})
            self.mark(game, by, "passed")
        elif isinstance(order, Clear):
            _await_again(turn, by)
        elif self._is_bound(type(order)):
            self.mark(game, by, "acted")

    def mark(self, game: AnyGame, sender: str, status: Status) -> None:
        statuses = turn_of(game).statuses
        if sender not in statuses or is_surplus(game):
            return
        if status == "acted" or statuses[sender] == "silent":
            statuses[sender] = status

    def choices(self, game: AnyGame, sender: str) -> Iterator[Form]:
        return forms_of(game, self.orders(), sender)

    def offer(self, game: AnyGame, by: str, form: Form) -> Form | None:
        kind = game.ruleset.order_types[form.order]
        if not self._is_bound(kind):
            return form
        reason = self.shut(game, kind, by)
        if reason:
            return Form(form.order, form.title, closed=sentence(reason))
        return replace(form, given=form.given | {"phase": turn_of(game).name})

    # Moving on

    def review(self, game: AnyGame) -> None:
        moving_on.review(self, game)


def _await_again(turn: Turn, faction: str) -> None:
    turn.done = [other for other in turn.done if other != faction]
    if turn.statuses.get(faction) == "ready":
        turn.statuses[faction] = "silent"
