"""Makes the kit's turns from a rulebook's phases.

One of the rulebook's may be several of the kit's: its opening, a sitting for everyone or for each faction in
turn, and a wait for the battles and questions that came of it.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import TypeVar

from campaigner.core.game import AnyGame
from campaigner.core.orders import Order, order_name
from campaigner.core.words import capitalised
from campaigner.rulebook import model, timers, victory
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.moves import march
from campaigner.rulebook.performing import attempt, carry_out, end_as_it_stands, fire
from campaigner.rulebook.rules import Rules, spaced, titled
from campaigner.rulebook.run import Run
from campaigner.rulebook.values import Thing
from campaigner.rulebook.waiting import is_busy
from campaigner.rulebook.world import World, world_of
from campaigner.rulesets.kit import turns
from campaigner.rulesets.kit.excusing import has_an_open_form
from campaigner.rulesets.kit.turns import Phase, Together, Turns

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Sitting(Phase):
    """An order may be in several phases, and each says for itself whether the order waits."""

    of: model.Phase

    def has(self, kind: type[Order]) -> bool:
        return self.of.name in kind.phases

    def holds(self, kind: type[Order]) -> bool:
        return self.of.orders == "together" and self.has(kind)


class Rounds(Turns):
    def orders(self) -> Sequence[type[Order]]:
        together = any(
            isinstance(each, Sitting) and each.of.orders == "together" for each in self.phases.values()
        )
        return super().orders() if together else (turns.Done, turns.Standing, turns.Countermand)

    def miswirings(self, kinds: Collection[type[Order]]) -> Iterator[str]:
        """`check` has found those, and with their lines."""
        return iter(())

    def review(self, game: AnyGame) -> None:
        """A round that asked nothing of anyone lasts as long as a phase, or the game would never stop."""
        super().review(game)
        if game.state.turn.phase is None and game.state.idle_since == game.due(turns.TIMER) == game.now:
            game.set_timer(turns.TIMER, game.deadline(game.options.phase_days))


def rounds_for(rules: Rules, orders: Sequence[type[Order]], seats: int) -> Rounds:
    written = rules.book.phases
    phases = [Phase(id="opening", title="opening", begin=_begin_round, busy=_busy)]
    for phase, following in zip(written, [*written[1:], None], strict=True):
        own = [kind for kind in orders if phase.name in kind.phases]
        phases += _parts_of(rules, phase, following, own, seats)
    phases.append(Phase(id="closing", title="closing", busy=_busy, resolve=_end_round))
    return Rounds(
        *phases,
        label=lambda game: capitalised(f"{rules.noun('round')} {game.state.turn.number}"),
        foresee=_foresee,
    )


def _foresee(game: AnyGame) -> None:
    sitting = game.mechanism(Turns).open_phase(game)
    game.state.phase = sitting.kind if sitting else game.state.phase


def _parts_of(
    rules: Rules, phase: model.Phase, following: model.Phase | None, orders: Sequence[type[Order]], seats: int
) -> Iterator[Phase]:
    title = spaced(phase.name)
    end = partial(fire, occasion=f"end-of-{phase.name}")
    yield Phase(
        id=f"{phase.name}-opening" if phase.orders else phase.name,
        title=title,
        happens=partial(_happens, phase),
        begin=partial(_open, phase),
        busy=_busy,
        resolve=partial(_line_up, phase) if phase.orders else end,
    )
    if not phase.orders:
        return
    for seat in range(seats) if phase.orders == "in-turn" else [None]:
        yield _sitting(rules, phase, orders, seat)
    if not _waits_in_its_place(rules, phase, following):
        is_on = partial(_is_on, phase, None)
        yield Phase(id=f"{phase.name}-results", title=title, happens=is_on, busy=_busy, resolve=end)


def _waits_in_its_place(rules: Rules, phase: model.Phase, following: model.Phase | None) -> bool:
    """Whether the next phase is there only for the fighting, so that battles are open under its name."""
    if following is None or following.orders or following.when:
        return False
    return following.name not in rules.triggers and f"end-of-{phase.name}" not in rules.triggers


def _sitting(rules: Rules, phase: model.Phase, orders: Sequence[type[Order]], seat: int | None) -> Sitting:
    stages = [(kind,) for kind in orders]
    together = Together(partial(_carry_out_together, phase, orders), *orders, stages=lambda game, by: stages)
    return Sitting(
        of=phase,
        id=f"{phase.name}-turn-{seat + 1}" if seat else phase.name,
        title=spaced(phase.name),
        days=phase.days,
        simultaneous=seat is None,
        part_of="" if seat is None else phase.name,
        expected=partial(_happens, phase),
        happens=partial(_is_on, phase, seat),
        actors=partial(_actors, seat),
        has_choice=partial(_has_choice, rules, phase),
        begin=partial(_begin_sitting, phase, seat),
        default=partial(_silence, phase),
        close=(together,) if phase.orders == "together" else (),
    )


def _busy(game: AnyGame) -> bool:
    return is_busy(world_of(game))


def _begin_round(game: AnyGame) -> None:
    game.state.phase = ""
    game.state.idle_since = game.now
    timers.begin_round(game)


def _end_round(game: AnyGame) -> None:
    world = world_of(game)
    last = world.rules.book.rounds
    if world.rules.victory.when:
        timers.look_for_victors(game)
    if last and not game.position.finished:
        rounds = attempt(game, "`rounds`", lambda run: world.whole(last, Scope()))
        if rounds is not None and world.round >= rounds:
            end_as_it_stands(game)


def _happens(phase: model.Phase, game: AnyGame) -> bool:
    when = phase.when
    if when is None:
        return True
    return bool(attempt(game, f"the phase {phase.name}", lambda run: run.world.value(when, Scope())))


def _is_on(phase: model.Phase, seat: int | None, game: AnyGame) -> bool:
    return game.state.phase == phase.name and (seat is None or bool(_actors(seat, game)))


def _actors(seat: int | None, game: AnyGame) -> list[str]:
    taking_part = game.state.sequence if seat is None else game.state.sequence[seat : seat + 1]
    return [faction for faction in taking_part if faction not in game.state.out]


def _has_choice(rules: Rules, phase: model.Phase, game: AnyGame, faction: str) -> bool:
    """The public game can tell, unless a secret may open or pay for one of the orders."""
    written = [rule for rule in rules.orders.values() if phase.name in rule.phase]
    paid_from = {rules.purse_for(cost.name) for rule in written for cost in rule.cost}
    asked = [part for rule in written for part in (*rule.ask, *rule.needs, *rule.cost)]
    if game.foggy and rules.resting_on_secrets & (rules.names_used(asked) | paid_from):
        return True
    sitting = game.mechanism(Turns).open_phase(game)
    return not written or sitting is None or has_an_open_form(game, sitting, faction)


def _open(phase: model.Phase, game: AnyGame) -> None:
    game.state.phase = phase.name
    game.state.sequence = []
    fire(game, phase.name)


def _line_up(phase: model.Phase, game: AnyGame) -> None:
    """If the rulebook goes wrong here, everyone takes part, in the map's order."""
    world = world_of(game)
    lined_up = attempt(game, f"the phase {phase.name}", partial(_taking_part, phase))
    game.state.sequence = [faction.id for faction in (world.factions if lined_up is None else lined_up)]


def _taking_part(phase: model.Phase, run: Run) -> list[Thing]:
    world = run.world
    factions = [faction for faction in world.factions if _takes_part(world, phase, faction)]
    if not (phase.first or phase.orders == "in-turn"):
        return factions
    figures = {
        faction: victory.measure(world, phase.first)(faction) if phase.first else 0 for faction in factions
    }
    ranked = groupby(sorted(factions, key=lambda faction: -figures[faction]), key=figures.__getitem__)
    return [faction for _, tied in ranked for faction in _by_lot(world.game, list(tied), phase)]


def _takes_part(world: World, phase: model.Phase, faction: Thing) -> bool:
    if phase.who is None:
        return True
    who = world.value(phase.who, Scope({"me": faction}))
    if isinstance(who, list | Thing | str) and "me" not in world.rules.names_used([phase.who]):
        return world.is_in(faction, world.teams_as_factions(who))
    return bool(who)


def _by_lot(game: AnyGame, tied: list[T], phase: model.Phase) -> Iterator[T]:
    while tied:
        drawn = game.lot(tied, f"who goes next in {spaced(phase.name)}")
        tied.remove(drawn)
        yield drawn


def _begin_sitting(phase: model.Phase, seat: int | None, game: AnyGame) -> None:
    actors = [actor for actor in _actors(seat, game) if not game.protected(actor)]
    if actors:
        game.state.idle_since = None
    if actors and seat is not None:
        me = world_of(game).things.factions[actors[0]]
        carry_out(game, phase.each_turn, Scope({"me": me}, titled(phase.name)))
        fire(game, "turn", {"me": me})


def _silence(phase: model.Phase, game: AnyGame, faction: str) -> list[Order]:
    """It gives no orders, but has effects in their place."""
    if game.state.turn.statuses.get(faction) == "silent":
        me = world_of(game).things.factions[faction]
        if phase.orders == "together":
            game.state.moves = game.state.moves or {}
        carry_out(game, phase.silence, Scope({"me": me}, f"Silence in {spaced(phase.name)}"))
    return []


def _carry_out_together(phase: model.Phase, orders: Sequence[type[Order]], game: AnyGame) -> None:
    waiting = game.position.held
    game.position.held = []
    sequence = list(game.state.sequence)
    # Under fog the lot is always drawn, or the rolls would show who had sent orders.
    if not phase.first and (game.foggy or len({held.by for held in waiting}) > 1):
        sequence = list(_by_lot(game, sequence, phase))
    kinds = [order_name(kind) for kind in orders]
    game.state.moves = game.state.moves or {}
    for held in sorted(waiting, key=lambda held: (kinds.index(held.order["order"]), sequence.index(held.by))):
        turns.attempt(game, held)
    paths = game.state.moves
    game.state.moves = None
    if paths and not game.position.finished:
        for meeting in attempt(game, "the moving of pieces", lambda run: march(run.changes, paths)) or ():
            fire(game, "meeting", meeting)
