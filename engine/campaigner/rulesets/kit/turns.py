"""Play in turns: named phases, who must act, deadlines, and orders that wait for a phase to close.

A game that uses it keeps a `Turn` in `state.turn`, and its options derive from `TurnOptions`.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from datetime import datetime, time, timedelta
from typing import Annotated, Literal

from msgspec import field
from msgspec.structs import replace

from campaigner.core.costs import objections, perform
from campaigner.core.data import Data, plain
from campaigner.core.fields import Days, about
from campaigner.core.forms import Form
from campaigner.core.game import AnyGame
from campaigner.core.judge import echo, refuse
from campaigner.core.orders import ANY_PHASE, Order, OrderT, is_declared, order_name, worded
from campaigner.core.position import Held
from campaigner.core.problems import Caution, Problem
from campaigner.core.relaying import time_sent
from campaigner.core.ruleset import Ring
from campaigner.core.settings import Options
from campaigner.core.time import DAY_END, days_after, say_time
from campaigner.core.view import Table
from campaigner.core.words import capitalised, listed, slug
from campaigner.rulesets.kit.desk import forms_of, sentence
from campaigner.rulesets.kit.outcomes import Closing, outcome_of, take_up
from campaigner.rulesets.kit.phases import Phase, Phased, Step, Together, kinds_of_step, turn_miswirings
from campaigner.rulesets.kit.withdrawing import Withdraw

__all__ = [
    "Clear", "Done", "Phase", "Step", "Together", "Turn", "TurnOptions", "Turns", "Withdraw", "attempt",
    "attendance", "carry_out", "held_orders", "outcome_of", "stands", "upheld",
]  # fmt: skip

TIMER = "phase"
_ALL = "*"
Status = Literal["acted", "passed", "refused", "silent"]


class TurnOptions(Options):
    phase_days: Annotated[Days, about("Days that a phase stays open")] = 7
    deadline: Annotated[time, about("The time of day, UTC, at which phases close")] = DAY_END


class Turn(Data):
    """Where the sequence stands. All of it is public."""

    number: int = 1
    phase: str | None = None
    """The open phase; None between two turns."""
    name: str | None = None
    """What an order writes in `phase`."""
    opened: datetime | None = None
    opened_by: str | None = None
    """The file that closed the phase before, whose later orders were written too early for this one."""
    statuses: dict[str, Status] = field(default_factory=dict)
    """Of everyone who was asked to act in the open phase."""
    done: list[str] = field(default_factory=list)
    missed: dict[str, list[int]] = field(default_factory=dict)
    """The turns in which each faction let a deadline pass in silence."""
    skipped: tuple[str, ...] = ()
    """The phases of this turn that the umpire has had passed over, by name."""


class Done(Order, tag="done"):
    """Says that you have no more orders for this phase."""

    heading = "Done for this phase"
    sentence = "{by} will give no more orders in this phase."
    needs_secrets = False

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> list[Form]:
        awaited = by in game.mechanism(Turns).awaited(game)
        return [cls.form(reply=True, hint=_given_up(game))] if awaited else []

    def outlook(self, game: AnyGame, by: str) -> Iterator[str]:
        awaited = game.mechanism(Turns).awaited(game)
        if by in awaited:
            yield _given_up(game)
        if awaited == [by]:
            yield "Nobody else is awaited, so you cannot think again."

    def effect(self, game: AnyGame, by: str) -> None:
        """All that it does is in `Turns.heard`."""


def _given_up(game: AnyGame) -> str:
    phase = game.mechanism(Turns).open_phase(game)
    if phase and phase.simultaneous:
        return (
            "You give up the time that is left: the phase closes as soon as everyone is done. "
            "Until then you may still add or withdraw orders. No default orders are given for you."
        )
    return "You give up whatever else you could have done in this phase, and cannot take that back."


class Clear(Order, tag="clear"):
    """Withdraws the orders that you have sent so far in this phase."""

    heading = "Withdraw my earlier orders"
    sentence = "{by} will withdraw all earlier orders of this phase."
    needs_secrets = False

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> list[Form]:
        return [] if game.mechanism(Turns).shut(game, cls, by) else [cls.form()]

    def effect(self, game: AnyGame, by: str) -> None:
        game.position.held = [held for held in game.position.held if held.by != by]


class Turns(Phased):
    """Runs the phases in order, turn after turn, until one of them finishes the game."""

    def __init__(self, *phases: Phase, label: Callable[[AnyGame], str] | None = None) -> None:
        self.phases = {phase.id: phase for phase in phases}
        self.label = label or (lambda game: f"Turn {_turn(game).number}")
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
        return (Done, Clear, Withdraw) if holds else (Done,)

    def timers(self) -> Mapping[str, Ring]:
        return {TIMER: lambda game, _: self._move_on(game)}

    def begin(self, game: AnyGame) -> None:
        game.set_timer(TIMER, game.now)

    def phase(self, game: AnyGame) -> str | None:
        return _turn(game).name

    def turn(self, game: AnyGame) -> int:
        return _turn(game).number

    def passing(self, game: AnyGame, by: str) -> list[Order]:
        is_awaited = by in self.awaited(game) and not _closing(game)
        return [game.ruleset.read_order({"order": "done"})] if is_awaited else []

    def caption(self, game: AnyGame) -> str:
        label = self.label(game)
        phase = self.open_phase(game)
        return f"{label}: {phase.title}" if phase and not game.position.finished else label

    def extend(self, game: AnyGame, days: int) -> None:
        game.delay([name for name, timer in game.position.timers.items() if timer.awaits], timedelta(days))

    def skip(self, game: AnyGame, timer: str) -> None:
        """Passes over the phase that failed. If that was tried already, over the rest of the turn."""
        failed = game.position.timers.pop(timer).failed
        if timer == TIMER and failed:
            turn = _turn(game)
            turn.skipped += (_ALL if failed in turn.skipped else failed,)
            game.set_timer(TIMER, game.now)

    def reopen(self, game: AnyGame, faction: str) -> None:
        phase = self.open_phase(game)
        turn = _turn(game)
        if phase and phase.simultaneous and not _closing(game):
            turn.done = [other for other in turn.done if other != faction]

    def awaited(self, game: AnyGame) -> list[str]:
        phase = self.open_phase(game)
        actors = (
            actor for actor in (phase.actors(game) if phase else ()) if actor not in game.position.retired
        )
        return [actor for actor in actors if actor not in _turn(game).done and not game.protected(actor)]

    # Taking orders

    def admit(self, game: AnyGame, order: Order, by: str) -> Iterator[Problem]:
        if not self._is_bound(type(order)):
            return
        turn = _turn(game)
        now_open = self.standing(game)
        if isinstance(order, Done) and _surplus(game):
            yield Caution("order", "the orders above this have ended the phase already, so it does nothing")
        elif order.phase and order.phase != turn.name:
            yield Problem("phase", f"the phase {order.phase} is not open; {now_open}")
        elif not order.phase and (_surplus(game) or _too_early(game)):
            why = ", since an order above it ended the last one, so leave it out" if _surplus(game) else ""
            yield Problem("order", f"this was sent before the present phase opened{why}; {now_open}")
        elif isinstance(order, Done) and self._has_moved(game, by):
            yield Caution("order", "your move is over already, so it does nothing")
        elif reason := self.shut(game, type(order), by):
            yield Problem("order", f"{reason}; {now_open}")

    def _has_moved(self, game: AnyGame, by: str) -> bool:
        """Dice may decide whether an order ends a move, so a `done` after it must do no harm."""
        acted = _turn(game).statuses.get(by) == "acted"
        return acted and by not in _turn(game).done and self.shut(game, Done, by) is not None

    def shut(self, game: AnyGame, kind: type[Order], by: str) -> str | None:
        """Why this is not the moment for an order that is bound to phases."""
        phase = self.open_phase(game)
        name = order_name(kind)
        if phase is None or _closing(game):
            return "the phase has closed"
        # Until a simultaneous phase closes, even those who said `done` may think again.
        movers = phase.actors(game) if phase.simultaneous else self.awaited(game)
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
        name = f" ({_turn(game).name})" if _turn(game).name else ""
        waiting = f", and the game waits on {', and on '.join(said)}" if said else ""
        return f"it is {self.caption(game)}{name}{waiting}"

    def defers(self, game: AnyGame, order: Order) -> bool:
        phase = self.open_phase(game)
        return phase is not None and phase.holds(type(order))

    def heard(self, game: AnyGame, by: str, order: Order) -> None:
        turn = _turn(game)
        if _surplus(game) or (isinstance(order, Done) and self._has_moved(game, by)):
            return
        if isinstance(order, Done):
            turn.done = sorted({*turn.done, by})
            self.mark(game, by, "passed")
        elif isinstance(order, Clear):
            turn.done = [faction for faction in turn.done if faction != by]
        elif self._is_bound(type(order)):
            self.mark(game, by, "acted")

    def mark(self, game: AnyGame, sender: str, status: Status) -> None:
        statuses = _turn(game).statuses
        if sender in statuses and not _surplus(game) and (status == "acted" or statuses[sender] == "silent"):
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
        return replace(form, given=form.given | {"phase": _turn(game).name})

    # Moving on

    def review(self, game: AnyGame) -> None:
        phase = self.open_phase(game)
        turn = _turn(game)
        if phase is None or _closing(game):
            return
        awaited = self.awaited(game)
        if awaited:
            for faction in awaited:
                turn.statuses.setdefault(faction, "silent")
            game.set_timer(TIMER, game.due(TIMER) or self._deadline(game, awaited), awaited, phase.what)
        elif phase.busy(game):
            game.stop_timer(TIMER)
        else:
            turn.opened_by = game.order_file.receipt.file if game.order_file else None
            game.set_timer(TIMER, game.now)

    def _deadline(self, game: AnyGame, awaited: list[str]) -> datetime:
        options: TurnOptions = game.options
        phase = self.open_phase(game)
        days = phase.days if phase and phase.days else options.phase_days
        return days_after(game.deadline(0, awaited), days, options.deadline)

    def _move_on(self, game: AnyGame) -> None:
        turn = _turn(game)
        closing = self.open_phase(game)
        phases = list(self.phases.values())
        if closing and _is_skipped(turn, turn.name):
            game.position.held = []
        elif closing:
            self._take_attendance(game, closing)
            if closing.busy(game):
                return
            self._resolve(game, closing)
        for phase in phases[phases.index(closing) + 1 if closing else 0 :]:
            if game.position.finished or (self._happens(game, phase) and self._open(game, phase)):
                return
        if not game.position.finished:
            # The next turn starts in a step of its own, so that the record has a step for every turn.
            turn.number += 1
            turn.phase = turn.name = None
            turn.skipped = ()
            game.set_timer(TIMER, game.now)

    def _name(self, game: AnyGame, phase: Phase) -> str:
        return slug(f"{self.label(game)} {phase.id}")

    def _happens(self, game: AnyGame, phase: Phase) -> bool:
        return not _is_skipped(_turn(game), self._name(game, phase)) and phase.happens(game)

    def _open(self, game: AnyGame, phase: Phase) -> bool:
        """Whether it stays open. A phase with no choice in it is resolved on the spot."""
        turn = _turn(game)
        turn.phase = phase.id
        turn.name = self._name(game, phase)
        turn.opened = game.now
        turn.statuses = {}
        turn.done = []
        phase.begin(game)
        if game.position.finished:
            return False
        awaited = self.awaited(game)
        if awaited:
            until = say_time(self._deadline(game, awaited))
            text = f"{self.caption(game)}. The game waited on {listed(map(game.who, awaited))} until {until}."
            game.announce("phase", text, notify=tuple(awaited))
        elif not phase.busy(game):
            self._resolve(game, phase)
            return False
        return True

    def _take_attendance(self, game: AnyGame, phase: Phase) -> None:
        turn = _turn(game)
        late = self.awaited(game)
        for faction in game.board.seats:
            status = turn.statuses.get(faction)
            if status == "passed":
                game.announce("passed", f"{game.who(faction)} passed.", factions=(faction,))
            elif status == "silent" and faction in late and _sent_in_vain(game, faction):
                text = f"{game.who(faction)} sent orders in time, but they were refused or never merged."
                game.announce("unmerged", text, factions=(faction,))
            elif status == "silent" and faction in late:
                turn.missed[faction] = sorted({*turn.missed.get(faction, []), turn.number})
                game.announce("silent", f"{game.who(faction)} let the deadline pass.", factions=(faction,))
        turn.done = sorted({*turn.done, *late})
        for faction in late:
            waiting = any(held.by == faction for held in game.position.held)
            if not (waiting if phase.simultaneous else turn.statuses.get(faction) == "acted"):
                self._give_defaults(game, phase, faction)
        turn.statuses = {}

    def _give_defaults(self, game: AnyGame, phase: Phase, faction: str) -> None:
        for nth, order in enumerate(phase.default(game, faction), 1):
            id = f"{game.position.step}-{faction}-{nth}"
            held = Held(faction, faction, plain(order), "default orders", 1, id=id)
            echo(game, held, order)
            if phase.simultaneous:
                game.position.held.append(held)
            else:
                attempt(game, held)

    def _resolve(self, game: AnyGame, phase: Phase) -> None:
        if not game.foggy:
            _unseal(game)
        closing = Closing(game, phase)
        for step in phase.close:
            if isinstance(step, str):
                carry_out(game, *kinds_of_step(phase, step, game.ruleset.order_types.values()))
            else:
                (step.run if isinstance(step, Together) else step)(game)
            closing.step_ended()
            if game.position.finished:
                break
        else:
            phase.resolve(game)
        closing.settle()
        game.position.held = []


def _unseal(game: AnyGame) -> None:
    """Without fog, a sealed order is secret only until its phase closes."""
    for index, held in enumerate(game.position.held):
        if held.sealed:
            game.position.held[index] = opened = replace(held, sealed=False)
            echo(game, opened, game.ruleset.read_order(held.order))


def _turn(game: AnyGame) -> Turn:
    turn: Turn = game.state.turn
    return turn


def _is_skipped(turn: Turn, name: str | None) -> bool:
    return name in turn.skipped or _ALL in turn.skipped


def _surplus(game: AnyGame) -> bool:
    """Whether an earlier order of the same file closed the phase."""
    return game.order_file is not None and game.order_file.receipt.file == _turn(game).opened_by


def _too_early(game: AnyGame) -> bool:
    opened = _turn(game).opened
    order_file = game.order_file
    return bool(order_file and opened and time_sent(game.settings, order_file) < opened)


def _closing(game: AnyGame) -> bool:
    timer = game.position.timers.get(TIMER)
    return timer is not None and (timer.failed is not None or not timer.awaits)


def _sent_in_vain(game: AnyGame, faction: str) -> bool:
    sent = game.unmerged.get(faction)
    opened = _turn(game).opened
    return sent is not None and opened is not None and sent >= opened


def held_orders(game: AnyGame, *kinds: type[OrderT]) -> list[tuple[Held, OrderT]]:
    """The waiting orders of these kinds: faction by faction, and each faction's as it wrote them."""
    names = set(map(order_name, kinds))
    wanted = [held for held in game.position.held if held.order["order"] in names]
    wanted.sort(key=lambda held: game.board.seats.index(held.by))
    return [
        (held, order) for held in wanted if isinstance(order := game.ruleset.read_order(held.order), kinds)
    ]


def stands(game: AnyGame, held: Held, order: Order) -> bool:
    """Checks a waiting order against the game as it is now, and records its refusal if it fails."""
    problems = [problem for problem in objections(game, order, held.by) if not isinstance(problem, Caution)]
    take_up(game, held)
    if problems:
        refuse(game, held, worded(game, order, held.by), problems)
    else:
        game.fates.note(held, "done")
    return not problems


def upheld(game: AnyGame, *kinds: type[OrderT]) -> Iterator[tuple[Held, OrderT]]:
    """The waiting orders of these kinds that still stand, each checked as its turn comes."""
    return ((held, order) for held, order in held_orders(game, *kinds) if stands(game, held, order))


def attempt(game: AnyGame, held: Held) -> None:
    """Carries out one waiting order, if it still stands."""
    order = game.ruleset.read_order(held.order)
    if not game.position.finished and stands(game, held, order):
        told = len(game.events)
        with outcome_of(game, held):
            perform(game, order, held.by)
        for event in game.events[told:]:
            if event.prose:  # so that the umpire can `hide` it
                event.file = event.file or held.file


def carry_out(game: AnyGame, *kinds: type[Order]) -> None:
    """Carries out the waiting orders of these kinds, each checked as its turn comes."""
    for held, _ in held_orders(game, *kinds):
        attempt(game, held)


def attendance(game: AnyGame) -> Table:
    """Who has done what in the open phase, for a ruleset's `sheets`."""
    turn = _turn(game)
    said = {"acted": "sent orders", "passed": "passed", "refused": "orders refused", "silent": "nothing yet"}
    awaited = {faction for timer in game.position.timers.values() for faction in timer.awaits}
    rows: list[tuple[str, ...]] = [
        (
            capitalised(game.who(faction)),
            said.get(turn.statuses.get(faction, ""), "awaited" if faction in awaited else "not to move")
            + (", done" if faction in turn.done else ""),
            str(len(turn.missed.get(faction, ()))),
        )
        for faction in game.board.seats
    ]
    faction = capitalised(game.ruleset.words.get("faction", "faction"))
    return Table("This phase", (faction, "Orders", "Turns missed"), rows, "front")
