"""Orders that are sent ahead with `for-phase`: they are kept, and judged when their phase comes."""

from collections.abc import Iterator

from msgspec.structs import asdict, replace

from campaigner.core.costs import objections
from campaigner.core.data import Json
from campaigner.core.game import AnyGame
from campaigner.core.judge import lapse, take_kept
from campaigner.core.orders import ANY_PHASE, Order, order_name
from campaigner.core.position import Held, Kept
from campaigner.core.problems import Caution, Problem
from campaigner.core.sentences import worded
from campaigner.core.words import listed, suggest
from campaigner.rulesets.kit.coming import MOST_TURNS, Coming, as_if_open, coming, has_passed, meant
from campaigner.rulesets.kit.phases import Phase, Phased
from campaigner.rulesets.kit.turn_state import is_surplus, turn_of

MOST_KEPT = 500
"""For one faction."""


def later_phase(turns: Phased, game: AnyGame, order: Order) -> Coming | None:
    """The phase that an order must be kept for, if any."""
    later = meant(turns, game, order.for_phase) if order.for_phase else None
    now = turns.open_phase(game)
    if later is None or now is None or later.reach != "named":
        return later
    is_open = (later.phase.kind, later.turn) == (now.kind, turn_of(game).number)
    if not is_open or is_surplus(game):
        return later
    # In a phase that is played a faction at a time, this one's part may be still to come.
    by = order.as_ or (game.order_file.sender if game.order_file else None)
    return later if now.part_of and by not in list(now.actors(game)) else None


def problems_ahead(turns: Phased, game: AnyGame, order: Order, by: str) -> Iterator[Problem]:
    """Whatever else is wrong with it will be found when its phase comes."""
    assert order.for_phase is not None
    later = meant(turns, game, order.for_phase)
    kind = type(order)
    name = order_name(kind)
    homes = [each for each, phase in turns.kinds(game).items() if _takes(phase, kind)]
    if not homes or by not in game.board.seats:
        yield Problem("for-phase", f"`{name}` cannot be sent ahead; leave `for-phase` out")
    elif later is None:
        names = [*homes, *(each.name for each in coming(turns, game, MOST_TURNS) if each.phase.kind in homes)]
        yield Problem("for-phase", f"no phase to come is called so; {suggest(order.for_phase, names)}")
    elif later.phase.kind not in homes:
        yield Problem("for-phase", f"`{name}` is not an order of that phase; name {listed(homes, 'or')}")
    elif order.phase and order.phase != turn_of(game).name:
        yield Problem("phase", f"the phase {order.phase} is not open; with `for-phase`, leave `phase` out")
    elif later_phase(turns, game, order):
        yield from room_for_one_more(game, by)
        if game.previewing and name != "done":
            for problem in objections(as_if_open(turns, game, later, by), order, by):
                yield Caution(problem.field, f"as things stand, {problem.text}")


def room_for_one_more(game: AnyGame, by: str) -> Iterator[Problem]:
    if sum(kept.by == by for kept in game.position.ahead) >= MOST_KEPT:
        yield Problem("order", f"{MOST_KEPT} of your orders are being kept, the limit; `countermand` some")


def _takes(phase: Phase, kind: type[Order]) -> bool:
    is_a_move = not (kind.any_time or kind.about_orders or kind.at_the_table)
    at_any_moment = is_a_move and kind.phases == ANY_PHASE
    return order_name(kind) == "done" or phase.has(kind) or at_any_moment


def keep_for(game: AnyGame, kept: Kept, later: Coming) -> None:
    kept = replace(kept, phase=later.phase.kind, turn=later.turn, reach=later.reach)
    game.position.ahead = [*game.position.ahead, kept]


def put_off(game: AnyGame, held: Held, order: Order, phase: str, turn: int) -> None:
    """Keeps an order that a closing phase had held, as if it had been sent ahead for a later one."""
    sentence = worded(game, order, held.by)
    kept = Kept(**asdict(held), sentence=sentence, phase=phase, turn=turn, reach="named")
    game.position.ahead = [*game.position.ahead, kept]


def due(game: AnyGame, phase: Phase, faction: str) -> list[Kept]:
    turn = turn_of(game)
    return [
        kept
        for kept in game.position.ahead
        if kept.by == faction and kept.phase == phase.kind
        if kept.turn <= turn.number and kept.used != turn.name
    ]


def untimed(order: Json) -> Json:
    """A written order, without the fields that say when it counts."""
    return {key: value for key, value in order.items() if key not in ("phase", "for-phase", "sent")}


def give(game: AnyGame, held: Held) -> None:
    """Gives an order in the open phase. Whatever its fate, the public hears of no refusal."""
    statuses = turn_of(game).statuses
    before = dict(statuses)
    take_kept(game, replace(held, order=untimed(held.order) | {"for-phase": turn_of(game).name}))
    statuses.update(before)


def give_what_is_due(game: AnyGame, phase: Phase, faction: str) -> None:
    turn = turn_of(game)
    orders = due(game, phase, faction)
    given = {kept.id for kept in orders}
    game.position.ahead = [
        replace(kept, used=turn.name or "") if kept.id in given else kept
        for kept in game.position.ahead
        if kept.id not in given or kept.reach == "every"
    ]
    # `done` comes last, though it may have been sent first.
    for nth, kept in enumerate(sorted(orders, key=lambda kept: kept.order["order"] == "done"), 1):
        if game.position.finished:
            break
        again = f"{game.position.step}-{faction}-again-{nth}"
        give(game, replace(kept, id=again) if kept.reach == "every" else kept)
        if not phase.simultaneous and kept.order["order"] != "done":
            turn.statuses[faction] = "acted"


def lapse_the_missed(turns: Phased, game: AnyGame) -> None:
    """Drops those whose phase has gone by, and never asked for their faction's orders."""
    missed = [
        kept
        for kept in game.position.ahead
        if kept.reach == "named" and has_passed(turns, game, kept.phase, kept.turn)
    ]
    if not missed:
        return
    game.position.ahead = [kept for kept in game.position.ahead if kept not in missed]
    for kept in missed:
        if kept.order["order"] == "done":
            game.fates.note(kept, "done", events=())
        else:
            why = "for want of a move in that phase"
            lapse(game, kept, f"An order that {game.who(kept.by)} had sent ahead lapsed, {why}.")
