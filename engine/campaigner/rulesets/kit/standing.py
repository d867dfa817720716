"""Standing orders: they answer for a faction in phase after phase, until they are countermanded."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec.structs import replace

from campaigner.core.data import plain
from campaigner.core.fields import Name, about, also
from campaigner.core.forms import Form
from campaigner.core.game import AnyGame
from campaigner.core.judge import lapse
from campaigner.core.orders import ANY_PHASE, Order, order_name
from campaigner.core.position import Held, Kept
from campaigner.core.problems import Problem
from campaigner.core.visibility import public_game
from campaigner.core.words import capitalised, listed, suggest
from campaigner.rulesets.kit.ahead import give, room_for_one_more
from campaigner.rulesets.kit.done import Done
from campaigner.rulesets.kit.phases import PASS, Phase, Phased, Routine
from campaigner.rulesets.kit.roll_call import has_ordered
from campaigner.rulesets.kit.turn_state import turn_of

SOURCE = "standing orders"
"""Stands for the file of the orders that they give."""


class Standing(Order, tag="standing"):
    """Leaves a standing order, which answers for you from this phase on. The others see only `done`."""

    do: Annotated[Name, about("`pass`, or another that this game offers")]
    in_: Annotated[tuple[Name, ...], about("Only in these kinds of phase"), also("during")] = ()
    until: Annotated[Literal["attacked"] | None, about("It ends when you are seen to be attacked")] = None

    heading = "Leave a standing order"
    sentence = "{by} will leave the standing order “{do}”[ for {in}][, until {until}]."
    phases = ANY_PHASE
    asked = ()
    about_orders = True
    needs_secrets = False

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> Iterator[Form]:
        turns = game.mechanism(Phased)
        hint = "In every phase you are given the default orders, if any, and nobody waits for you."
        yield cls._form("Pass until I am attacked", PASS, hint, until="attacked")
        for routine in turns.routines.values():
            if routine is not PASS and routine.offered(game, by):
                yield cls._form(routine.title, routine, routine.hint)
        yield cls._form("Pass until I say otherwise", PASS, hint)

    @classmethod
    def _form(cls, title: str, routine: Routine, hint: str, **more: str) -> Form:
        form = cls.form(title, {"do": routine.id, **more}, hint=hint)
        return replace(form, spoken={"do": {routine.id: routine.title}})

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        turns = game.mechanism(Phased)
        routine = turns.routines.get(self.do)
        if routine is None:
            yield Problem("do", f"this game has no such standing order; {suggest(self.do, turns.routines)}")
            return
        kinds = routine.phases or tuple(turns.kinds(game))
        for kind in self.in_:
            if kind not in kinds:
                yield Problem("in", f"it does not answer in a phase called {kind}; {suggest(kind, kinds)}")
        yield from room_for_one_more(game, by)

    def worded(self, game: AnyGame, by: str) -> str | None:
        turns = game.mechanism(Phased)
        kinds = turns.kinds(game)
        if self.do not in turns.routines or not kinds.keys() >= set(self.in_):
            return None
        where = f" for {listed(kinds[kind].title for kind in self.in_)}" if self.in_ else ""
        until = ", until attacked" if self.until else ""
        title = turns.routines[self.do].title
        return capitalised(f"{game.who(by)} will leave the standing order “{title}”{where}{until}.")

    def effect(self, game: AnyGame, by: str) -> None:
        """All that it does is in `leave_standing`."""


def standing_orders(game: AnyGame, faction: str | None = None) -> list[tuple[Kept, Standing]]:
    """Oldest first."""
    own = (kept for kept in game.position.ahead if not kept.phase and faction in (None, kept.by))
    return [
        (kept, order) for kept in own if isinstance(order := game.ruleset.read_order(kept.order), Standing)
    ]


def leave_standing(game: AnyGame, kept: Kept, order: Standing) -> None:
    """It replaces one that does the same in the same phases."""
    kept.lands = _lands(game).count(kept.by) if order.until else 0
    for earlier, other in standing_orders(game, kept.by):
        if (other.do, set(other.in_)) == (order.do, set(order.in_)):
            game.fates.note(earlier, "replaced")
            _swap(game, earlier)
    game.position.ahead = [*game.position.ahead, kept]


def _swap(game: AnyGame, old: Kept, *new: Kept) -> None:
    game.position.ahead = [each for kept in game.position.ahead for each in (new if kept is old else (kept,))]


def _covering(turns: Phased, game: AnyGame, phase: Phase, faction: str) -> Iterator[tuple[Kept, Routine]]:
    for kept, order in standing_orders(game, faction):
        routine = _routine_in(turns, phase, order)
        if routine:
            yield kept, routine


def _routine_in(turns: Phased, phase: Phase, order: Standing) -> Routine | None:
    routine = turns.routines.get(order.do)
    if routine is None:
        return None
    answers = phase.kind in order.in_ if order.in_ else routine.answers_in(phase)
    return routine if answers else None


def has_yet_to_answer(turns: Phased, game: AnyGame, phase: Phase, faction: str) -> bool:
    return bool(_unused(turns, game, phase, faction))


def _unused(turns: Phased, game: AnyGame, phase: Phase, faction: str) -> list[tuple[Kept, Routine]]:
    covering = _covering(turns, game, phase, faction)
    return [(kept, routine) for kept, routine in covering if kept.used != turn_of(game).name]


def answer(turns: Phased, game: AnyGame, phase: Phase, faction: str) -> None:
    """In a simultaneous phase their orders wait for its close, so that the player's own come first."""
    turn = turn_of(game)
    fresh = _unused(turns, game, phase, faction)
    for kept, _ in fresh:
        _swap(game, kept, replace(kept, used=turn.name or ""))
    if not phase.simultaneous:
        _give_routines(game, phase, fresh)
    if any(routine.ends_move for _, routine in fresh):
        turn.done = sorted({*turn.done, faction})


def give_at_the_close(turns: Phased, game: AnyGame, phase: Phase) -> None:
    for faction in game.board.seats:
        covering = _covering(turns, game, phase, faction)
        used = [(kept, routine) for kept, routine in covering if kept.used == turn_of(game).name]
        _give_routines(game, phase, used)


def _give_routines(game: AnyGame, phase: Phase, routines: list[tuple[Kept, Routine]]) -> None:
    """A routine gives way to the faction's own orders of the same kind, and passing to any at all."""
    for kept, routine in sorted(routines, key=lambda each: each[1] is PASS):
        orders: Iterable[Order] = routine.orders(game, kept.by)
        if routine is PASS and not has_ordered(game, phase, kept.by):
            orders = _defaults(game, phase, kept.by)
        own = {held.order["order"] for held in game.position.held if held.by == kept.by}
        for nth, order in enumerate(orders, 1):
            if game.position.finished or order_name(order) in own:
                continue
            id = f"{game.position.step}-{kept.by}-{routine.id}-{nth}"
            give(game, Held(kept.by, kept.by, plain(order), SOURCE, 1, kept.sealed, id=id))
            if not phase.simultaneous:
                turn_of(game).statuses[kept.by] = "acted"


def spelt_out(turns: Phased, game: AnyGame, by: str, own: list[Order], left: list[Standing]) -> list[Order]:
    """A faction's `own` orders, and what the standing ones that it would have `left` add in this phase."""
    phase = turns.open_phase(game)
    if phase is None or by not in turns.awaited(game):
        return own
    routines = [routine for order in left if (routine := _routine_in(turns, phase, order))]
    orders = [order for order in own if not isinstance(order, Done)]
    ends_move = len(orders) < len(own) or any(routine.ends_move for routine in routines)
    kinds = set(map(type, orders))
    orders += [
        order for routine in routines for order in routine.orders(game, by) if type(order) not in kinds
    ]
    if PASS in routines and not (orders or has_ordered(game, phase, by)):
        orders = list(phase.default(game, by))
    return [*orders, *turns.passing(game, by)] if ends_move else orders


def _defaults(game: AnyGame, phase: Phase, faction: str) -> Iterable[Order]:
    """Passing is not silence, which a game may punish."""
    statuses = turn_of(game).statuses
    if statuses.get(faction) == "silent":
        statuses[faction] = "ready"
    return phase.default(game, faction)


def wake_the_attacked(turns: Phased, game: AnyGame, count_lands: bool) -> None:
    """Reads only public facts, since everyone sees who is awaited again."""
    watchful = [kept for kept in game.position.ahead if not kept.phase and "until" in kept.order]
    if not watchful:
        return
    alarms = (event for event in game.events if event.battle or event.kind in turns.alarms)
    attacked = {faction for event in alarms if event.audience is None for faction in event.factions}
    prompts = (event for event in game.events if event.kind in turns.prompts)
    prompted = {faction for event in prompts if event.audience is None for faction in event.notify}
    owners = _lands(game) if count_lands else None
    for kept in watchful:
        lands = kept.lands if owners is None else owners.count(kept.by)
        is_attacked = kept.by in attacked or lands < kept.lands
        if is_attacked or kept.by in prompted:
            why = "An attack on" if is_attacked else "News for"
            _swap(game, kept)
            lapse(game, kept, f"{why} {game.who(kept.by)} ended a standing order.")
            if kept.used == turn_of(game).name:
                turns.reopen(game, kept.by)
        elif lands > kept.lands:
            _swap(game, kept, replace(kept, lands=lands))


def _lands(game: AnyGame) -> list[str | None]:
    """The owner of each place."""
    view = game.ruleset.view(public_game(game.ruleset, game.position))
    return [place.owner for place in view.provinces.values()]
