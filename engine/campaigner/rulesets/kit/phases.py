"""A phase of a turn, the steps by which it closes, and the check that every order has its place in them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from campaigner.core.game import AnyGame
from campaigner.core.orders import ANY_PHASE, Order, is_declared, order_name
from campaigner.core.ruleset import Pace
from campaigner.rulesets.kit.turn_state import turn_of


def nothing(game: AnyGame) -> None:
    pass


Stage = tuple[type[Order], ...] | Callable[[Any, str], None]
"""Part of a dry run: kinds of order, carried out as written, or what the rules do for a faction in between.

A function finds the orders of the later stages in `position.held`.
"""


class Together:
    """A step of a phase's close that takes all the waiting orders of some kinds at once, as for marches."""

    def __init__(
        self,
        run: Callable[[Any], None],
        *kinds: type[Order],
        stages: Callable[[Any, str], Iterable[Stage]] | None = None,
    ) -> None:
        self.run = run
        self.kinds = kinds
        self.stages = stages
        """For a dry run: the sequence in which `run` takes one faction's orders, if not as written."""


Step = str | Together | Callable[[Any], None]
"""A name carries out the waiting orders that give it as their `step`. A function takes none of them."""


@dataclass(frozen=True, kw_only=True)
class Phase:
    """One part of a turn. An order names the phases in which it may be given."""

    id: str
    title: str
    """Follows the turn's name: "Turn 3: the Danes' attacks"."""
    orders: tuple[type[Order], ...] = ()
    """Release 1's way to give it its orders."""
    actors: Callable[[AnyGame], Iterable[str]] = lambda game: ()
    """Who still has a choice to make, judged from public facts alone. With nobody, it closes at once."""
    has_choice: Callable[[AnyGame, str], bool] | None = None
    """Whether an actor has anything to decide. It gets the public game. Without it or fog, the forms say."""
    guests: Callable[[AnyGame], Iterable[str]] = lambda game: ()
    """Who else may give orders while it is open, without being waited for."""
    what: str = "to give orders"
    """Follows "waiting on X"."""
    days: int | None = None
    """How long it stays open, if not for the option `phase-days`."""
    simultaneous: bool = False
    """If so, everyone may think again until it closes, and its orders may be held until then."""
    happens: Callable[[AnyGame], bool] = lambda game: True
    """Whether this turn has the phase at all."""
    expected: Callable[[AnyGame], bool] | None = None
    """Whether to offer it for orders sent ahead, if `happens` cannot tell beforehand."""
    whose: tuple[str, ...] = ()
    """To whom a desk offers it ahead, if it is one side's and `actors` cannot tell beforehand."""
    in_use: Callable[[AnyGame], bool] = lambda game: True
    """False if an option has merged it into another, so that nothing can be sent ahead for it."""
    part_of: str = ""
    """If several phases are one to the players, as when they move in turn, what that is called."""
    begin: Callable[[AnyGame], None] = nothing
    busy: Callable[[AnyGame], bool] = lambda game: False
    """Keeps the phase open with no deadline of its own, as while battles are being fought."""
    default: Callable[[AnyGame, str], Iterable[Order]] = lambda game, faction: ()
    """Orders given for a faction that gave none and did not pass."""
    close: tuple[Step, ...] = ("",)
    """What happens as it closes, in order. By default it carries out the held orders with no `step`."""
    resolve: Callable[[AnyGame], None] = nothing
    """What happens after that."""

    @property
    def kind(self) -> str:
        return self.part_of or self.id

    def has(self, kind: type[Order]) -> bool:
        return issubclass(kind, self.orders) or (is_declared(kind) and self.id in kind.phases)

    def holds(self, kind: type[Order]) -> bool:
        return self.simultaneous and (issubclass(kind, self.orders) or (self.has(kind) and bool(kind.held)))


@dataclass(frozen=True, kw_only=True)
class Routine:
    """A standing order that a game offers."""

    id: str
    title: str
    """In the player's voice: "Always pay upkeep"."""
    phases: tuple[str, ...] = ()
    """The kinds of phase in which it answers, if not all."""
    orders: Callable[[AnyGame, str], Iterable[Order]] = lambda game, faction: ()
    """They are as secret as the faction's own, so they may depend on what it alone knows."""
    ends_move: bool = True
    """Whether it also says `done`."""
    hint: str = ""
    offered: Callable[[AnyGame, str], bool] = lambda game, faction: True
    """Whether the desk shows it to this faction."""

    def answers_in(self, phase: Phase) -> bool:
        return not self.phases or phase.kind in self.phases


PASS = Routine(id="pass", title="Pass")


class Phased(Pace):
    """The part of `Turns` that its own orders may use."""

    phases: dict[str, Phase]
    routines: dict[str, Routine]
    alarms: Collection[str]
    prompts: Collection[str]
    label: Callable[[AnyGame], str]
    foresee: Callable[[AnyGame], None]

    def kinds(self, game: AnyGame) -> dict[str, Phase]:
        """The first of each kind of phase that takes orders."""
        if Phased not in game.memo:
            firsts: dict[str, Phase] = {}
            for phase in self.phases.values():
                if phase.in_use(game) and any(map(phase.has, game.ruleset.order_types.values())):
                    firsts.setdefault(phase.kind, phase)
            game.memo[Phased] = firsts
        kinds: dict[str, Phase] = game.memo[Phased]
        return kinds

    def open_phase(self, game: AnyGame) -> Phase | None:
        return self.phases.get(game.state.turn.phase or "")

    def awaited(self, game: AnyGame) -> list[str]:
        excused = turn_of(game).excused
        return [actor for actor in self.yet_to_finish(game) if actor not in excused]

    def yet_to_finish(self, game: AnyGame) -> list[str]:
        """Those who are awaited, and those who would be if they had a choice."""
        phase = self.open_phase(game)
        turn = turn_of(game)
        if turn.foreseen_for:
            return [turn.foreseen_for]
        finished = {*turn.done, *game.position.retired}
        actors = phase.actors(game) if phase else ()
        return [actor for actor in actors if actor not in finished and not game.protected(actor)]

    def shut(self, game: AnyGame, kind: type[Order], by: str) -> str | None:
        raise NotImplementedError


def _dealt_with_together(phase: Phase) -> list[type[Order]]:
    return [kind for step in phase.close if isinstance(step, Together) for kind in step.kinds]


def kinds_of_step(phase: Phase, step: str, kinds: Iterable[type[Order]]) -> list[type[Order]]:
    held = [kind for kind in kinds if kind.held is True and kind.step == step and is_declared(kind)]
    together = _dealt_with_together(phase)
    return [kind for kind in held if phase.id in kind.phases and kind not in together]


def turn_miswirings(phases: Mapping[str, Phase], kinds: Collection[type[Order]]) -> Iterator[str]:
    for kind in kinds:
        yield from (f"`{order_name(kind)}` {fault}" for fault in _misplaced(kind, phases))
    for phase in phases.values():
        for kind in _dealt_with_together(phase):
            if kind not in kinds or not phase.holds(kind):
                yield f"the phase {phase.id} closes with `{order_name(kind)}`, which it does not hold"
        for step in phase.close:
            if isinstance(step, str) and step and not kinds_of_step(phase, step, kinds):
                yield f"no order of the phase {phase.id} is held for its step “{step}”"


def _misplaced(kind: type[Order], phases: Mapping[str, Phase]) -> Iterator[str]:
    if kind.phases in ((), ANY_PHASE):
        if kind.held or not (kind.phases or kind.any_time or kind.senders == "umpire"):
            yield "names no phases; list them in `phases`, or give `ANY_PHASE` if it acts at once"
        return
    for name in kind.phases:
        phase = phases.get(name)
        if phase is None:
            yield f"names a phase {name}, and the phases are {', '.join(phases)}"
        elif phase.simultaneous and kind.held is None:
            yield f"is an order of the simultaneous phase {name}, and does not say whether it is `held`"
        elif kind.held and not phase.simultaneous:
            yield f"is held, but the phase {name} is not simultaneous"
        elif kind.held and kind not in _dealt_with_together(phase):
            if kind.step not in phase.close:
                yield f"is held, and no step of the phase {name} takes it up; name one in `step`"
            elif kind.effect is Order.effect:
                yield "has no effect"
