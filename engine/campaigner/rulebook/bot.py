"""A bot for any rulebook: it answers what it is asked, and spends what it has on orders picked at random."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from msgspec.structs import replace

from campaigner.core.data import Json, plain
from campaigner.core.dice import DiceNeeded
from campaigner.core.forms import Field
from campaigner.core.game import AnyGame
from campaigner.core.orders import Order, order_name, worded
from campaigner.core.questions import as_order
from campaigner.core.settings import UMPIRE
from campaigner.core.visibility import seen_by
from campaigner.rulebook.asking import Asking, is_required
from campaigner.rulebook.battles import by_dice, report_fields
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.orders import RulebookOrder
from campaigner.rulebook.questions import asking_for, without_dice
from campaigner.rulebook.state import Card
from campaigner.rulebook.values import Mistake, Unseen, as_number
from campaigner.rulebook.world import World, world_of
from campaigner.rulesets.kit.bots import answer, legal
from campaigner.rulesets.kit.turns import Turns

MOST_ORDERS = 8
TRIES = 3
"""At each kind of order, for each that is given."""
REPLY_TRIES = 12
STOPS = 0.1
"""The chance of giving no more orders while some are still open."""
ACTS_IN_REAL_TIME = 0.3
RARELY = 0.04


def bot(game: AnyGame, sender: str, rng: Random) -> list[Order]:
    world = world_of(game)
    replies = list(_replies(world, sender, rng))
    if replies or sender not in game.board.seats:
        return replies[:1]
    pace = game.ruleset.pace
    if not isinstance(pace, Turns):
        return moves(game, sender, rng, 1)[0] if rng.random() < ACTS_IN_REAL_TIME else []
    if sender not in pace.awaited(game):
        return []
    orders, unfinished = moves(game, sender, rng, MOST_ORDERS)
    if orders and pace.defers(game, orders[-1]) and rng.random() < RARELY:
        withdrawal = {"order": "withdraw", "what": worded(game, orders[-1], sender)}
        return [*orders, game.ruleset.read_order(rng.choice([withdrawal, {"order": "clear"}]))]
    return orders if unfinished else [*orders, game.ruleset.read_order({"order": "done"})]


def moves(game: AnyGame, sender: str, rng: Random, most: int) -> tuple[list[Order], bool]:
    """Each is tried out on a copy before the next is picked. With them comes whether dice cut that short."""
    trial = seen_by(game.ruleset, replace(game.position.copy(), table_rolls=(), draws=()), game.viewer)
    pace = game.ruleset.pace
    kinds = [
        kind
        for kind in game.ruleset.orders
        if issubclass(kind, RulebookOrder) and _is_open(game, kind, sender)
    ]
    waits = isinstance(pace, Turns) and any(pace.open_phase(game).holds(kind) for kind in kinds)  # type: ignore[union-attr]
    if waits and any(held.by == sender for held in game.position.held):
        return [], False
    orders: list[Order] = []
    while len(orders) < most and not (orders and rng.random() < STOPS) and not trial.position.finished:
        options = [order for kind in kinds for order in _options(trial, kind, sender, rng)]
        options = [order for order in options if not (waits and orders) or legal(game, order, sender)]
        weights = [_liking(trial, order, sender) for order in options]
        if not any(weights):
            break
        (order,) = rng.choices(options, weights)
        orders.append(order)
        if waits:
            trial.state.moves = {}
        try:
            order.effect(trial, sender)
        except DiceNeeded:
            if not waits:
                return orders, True
    return orders, False


def _is_open(game: AnyGame, kind: type[Order], sender: str) -> bool:
    form = game.ruleset.pace.offer(game, sender, kind.form())
    return form is not None and not form.closed


def _options(game: AnyGame, kind: type[RulebookOrder], sender: str, rng: Random) -> list[RulebookOrder]:
    """One that is legal, if any is found; or a few, if the rulebook says which bots like better."""
    world = world_of(game)
    found = []
    firsts: dict[str, Field] = {}
    for _ in range(TRIES if kind.written.ask else 1):
        values = _filled(world, kind.asking, kind.opening_scope(world, sender), rng, firsts)
        if values is None:
            continue
        order: Any = game.ruleset.read_order({"order": order_name(kind), **values})
        if legal(game, order, sender):
            found.append(order)
            if not kind.written.bots:
                break
    return found


def _liking(game: AnyGame, order: RulebookOrder, sender: str) -> float:
    world = world_of(game)
    with suppress(Mistake, Unseen):
        if order.written.bots:
            return (
                max(0.0, float(as_number(world.value(order.written.bots, order.scope(world, sender)))))
                / TRIES
            )
    return 1.0


def _filled(
    world: World, asking: Asking, scope: Scope, rng: Random, firsts: dict[str, Field]
) -> dict[str, Json] | None:
    """`firsts` keeps the first field's candidates, which no answer changes, from one try to the next."""
    values: dict[str, Json] = {}
    for nth, asked in enumerate(asking.fields):
        if not is_required(asked) and rng.random() < 0.5:
            continue
        field = firsts.get(asked.name) or asking.field(world, asked, asking.fill(world, values, scope))
        if nth == 0:
            firsts[asked.name] = field
        value = _picked(world.game, field, rng)
        if value is None and is_required(asked):
            return None
        values[asked.name] = value
    return {name: value for name, value in values.items() if value is not None}


def _picked(game: AnyGame, field: Field, rng: Random) -> Json:
    offered: Sequence[Json] = [choice.value for choice in field.choices if not choice.closed]
    match field.kind:
        case "pick":
            return rng.choice(offered) if offered else None
        case "many":
            most = min(int(field.most), len(offered), int(field.least) + 2)
            return rng.sample(offered, rng.randint(int(field.least), most)) if field.least <= most else None
        case "number":
            # Small amounts are the likeliest to be affordable.
            most = int(min(field.most, max(field.least, 0) + rng.choice((3, 20))))
            return rng.randint(int(max(field.least, min(most, -20))), most) if field.least <= most else None
        case "flag":
            return True
    return answer(game, field, rng)


def _replies(world: World, sender: str, rng: Random) -> Iterator[Order]:
    game = world.game
    for asked in (asked for asked in world.kept.questions if asked.to == sender):
        tries = (
            _filled(world, asking_for(world, asked), without_dice(asked), rng, {}) for _ in range(REPLY_TRIES)
        )
        answers = (
            {"order": "answer", "question": asked.id, **values} for values in tries if values is not None
        )
        yield from _first_legal(game, sender, answers)
    for card in world.battles:
        if card.answerer == sender:
            name = "dispute" if rng.random() < RARELY else "confirm"
            yield game.ruleset.read_order({"order": name, **card.naming(game)})
        elif (card.stage == "open" and sender in card.commanders) or (card.with_umpire and sender == UMPIRE):
            name = "decide" if card.with_umpire else "report"
            yield from _first_legal(
                game, sender, (_report(world, card, name, rng) for _ in range(REPLY_TRIES))
            )
    for job in world.kept.jobs if sender == UMPIRE else ():
        yield game.ruleset.read_order({"order": "apply", "job": job.id, "reason": "A bot saw to this."})


def _first_legal(game: AnyGame, sender: str, tries: Iterator[Json]) -> list[Order]:
    orders = map(game.ruleset.read_order, tries)
    return next(([order] for order in orders if legal(game, order, sender)), [])


def _report(world: World, card: Card[Any], name: str, rng: Random) -> Json:
    fought = plain(by_dice(world, card, lambda sides, label: rng.randint(1, sides)))
    fields = (field for field in report_fields(world, card) if not field.optional or rng.random() < 0.5)
    values = {field.name: _picked(world.game, field, rng) for field in fields}
    return fought | as_order(name, card.naming(world.game) | values)
