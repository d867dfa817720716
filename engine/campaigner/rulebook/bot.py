"""A bot for any rulebook. It answers what it is asked, and picks its orders by lot among a few ideas.

Each idea is weighted by its order's `bots`. If the rulebook has none, by what it would do to the score.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any

from msgspec.structs import replace

from campaigner.core.data import Json, plain
from campaigner.core.dice import DiceNeeded
from campaigner.core.game import AnyGame
from campaigner.core.orders import ANY_PHASE, Order, order_name
from campaigner.core.questions import as_order
from campaigner.core.sentences import worded
from campaigner.core.settings import UMPIRE
from campaigner.core.visibility import seen_by
from campaigner.rulebook.battles import by_dice, report_fields
from campaigner.rulebook.bot_fields import allows, fillings, picked
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.limits import PERIODS, over_limit
from campaigner.rulebook.orders import RulebookOrder
from campaigner.rulebook.questions import asking_for, without_dice
from campaigner.rulebook.state import Card
from campaigner.rulebook.values import Mistake, Unseen, as_number
from campaigner.rulebook.world import World, world_of
from campaigner.rulesets.kit.bots import legal
from campaigner.rulesets.kit.turns import Turns

MOST_ORDERS = 10
IDEAS = 3
"""For each kind of order that has fields."""
REPLY_TRIES = 12
PASSING = 0.1
"""The weight of giving no more orders."""
GAINING = 5.0
"""The weight of an order that raises the score. One that lowers it has the inverse."""
ACTS_IN_REAL_TIME = 0.3
RARELY = 0.04


@dataclass(frozen=True, eq=False)
class Idea:
    """An order that meets its needs, but may be more than the bot can afford."""

    kind: type[RulebookOrder]
    values: dict[str, Json]
    weight: float


def bot(game: AnyGame, sender: str, rng: Random) -> list[Order]:
    reply = next(_replies(world_of(game), sender, rng), None)
    if reply or sender not in game.board.seats:
        return [reply] if reply else []
    if sender in game.settings.bots and world_of(game).rules.free_form:
        return []  # it would only fill a real umpire's tray with nonsense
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
    pace = game.ruleset.pace
    kinds = [
        kind
        for kind in game.ruleset.orders
        if issubclass(kind, RulebookOrder) and _is_open(game, kind, sender)
    ]
    phase = pace.open_phase(game) if isinstance(pace, Turns) else None
    waits = phase is not None and any(map(phase.holds, kinds))
    if waits and any(held.by == sender for held in game.position.held):
        return [], False
    trial = _copy(game) if most > 1 else game  # the last order is never tried out
    ideas = [idea for kind in kinds for idea in _ideas(trial, kind, sender, rng)]
    orders: list[Order] = []
    while not trial.position.finished:
        idea = _draw(ideas, rng)
        if idea is None:
            break
        order = _written(game, idea.kind, idea.values)
        # An order that waits is judged both as it is sent, and after those before it.
        if not legal(trial, order, sender) or (waits and orders and not legal(game, order, sender)):
            continue
        orders.append(order)
        if len(orders) == most:
            break
        if not _try_out(trial, order, sender, waits) and not waits:
            return orders, True
        ideas = [other for other in ideas if other.kind is not idea.kind]
        stale = [kind for kind in kinds if kind is idea.kind or not (waits or _has(ideas, kind))]
        ideas += [other for kind in stale for other in _ideas(trial, kind, sender, rng)]
    return orders, False


def _is_open(game: AnyGame, kind: type[Order], sender: str) -> bool:
    pace = game.ruleset.pace
    if isinstance(pace, Turns) and kind.phases != ANY_PHASE:
        return pace.shut(game, kind, sender) is None
    return True


def _has(ideas: list[Idea], kind: type[Order]) -> bool:
    return any(idea.kind is kind for idea in ideas)


def _draw(ideas: list[Idea], rng: Random) -> Idea | None:
    """Takes one out of the list, or passes."""
    (idea,) = rng.choices([*ideas, None], [*(idea.weight for idea in ideas), PASSING])
    if idea:
        ideas.remove(idea)
    return idea


def _written(game: AnyGame, kind: type[Order], values: dict[str, Json]) -> Order:
    return game.ruleset.read_order({"order": order_name(kind), **values})


def _copy(game: AnyGame) -> AnyGame:
    return seen_by(game.ruleset, replace(game.position.copy(), table_rolls=(), draws=()), game.viewer)


def _try_out(trial: AnyGame, order: Order, sender: str, waits: bool) -> bool:
    """Whether it could be followed to its end without dice."""
    if waits:
        trial.state.moves = {}
    with suppress(DiceNeeded):
        order.effect(trial, sender)
        return True
    return False


def _ideas(game: AnyGame, kind: type[RulebookOrder], sender: str, rng: Random) -> list[Idea]:
    """They share one weight between them, so that an order is no likelier for having fields."""
    world = world_of(game)
    rule = kind.written
    opening = kind.opening_scope(world, sender)
    by_field = rule.limit is not None and rule.limit.per not in PERIODS
    if not allows(world, kind.asking, opening, ""):
        return []
    if not by_field and _is_spent(world, kind, sender, opening):
        return []
    found = [
        (values, _liking(game, kind, values, sender, scope))
        for values, scope in fillings(world, kind.asking, opening, rng, IDEAS)
        if not (by_field and _is_spent(world, kind, sender, scope))
    ]
    return [Idea(kind, values, weight / len(found)) for values, weight in found if weight > 0]


def _is_spent(world: World, kind: type[RulebookOrder], sender: str, scope: Scope) -> bool:
    with suppress(Mistake, Unseen):
        return any(over_limit(world, kind.written, sender, scope, ()))
    return False  # `legal` has the last word


def _liking(
    game: AnyGame, kind: type[RulebookOrder], values: dict[str, Json], sender: str, scope: Scope
) -> float:
    world = world_of(game)
    with suppress(Mistake, Unseen):
        if kind.written.bots:
            return float(as_number(world.value(kind.written.bots, scope)))
        if not any(rule.bots for rule in world.rules.orders.values()):
            return _by_the_score(game, _written(game, kind, values), sender)
    return 1.0


def _by_the_score(game: AnyGame, order: Order, sender: str) -> float:
    if not legal(game, order, sender):
        return 0.0
    after = _copy(game)
    _try_out(after, order, sender, waits=False)
    me = world_of(game).things.factions[sender]
    gain = world_of(after).score_of(me) - world_of(game).score_of(me)
    if gain == 0:
        return 1.0
    return GAINING if gain > 0 else 1 / GAINING


def _replies(world: World, sender: str, rng: Random) -> Iterator[Order]:
    game = world.game
    for asked in (asked for asked in world.kept.questions if asked.to == sender):
        tries = fillings(world, asking_for(world, asked), without_dice(world, asked), rng, REPLY_TRIES)
        answers = (as_order("answer", {"question": asked.id, **values}) for values, _ in tries)
        yield from _first_legal(game, sender, answers)
    for card in () if sender in game.settings.bots else world.battles:
        if card.answerer == sender:
            name = "dispute" if rng.random() < RARELY else "confirm"
            yield game.ruleset.read_order({"order": name, **card.naming(game)})
        elif (card.stage == "open" and sender in card.commanders) or (card.with_umpire and sender == UMPIRE):
            name = "decide" if card.with_umpire else "report"
            reports = (_report(world, card, name, rng) for _ in range(REPLY_TRIES))
            yield from _first_legal(game, sender, reports)
    for job in world.kept.jobs if sender == UMPIRE else ():
        yield game.ruleset.read_order({"order": "apply", "job": job.id, "reason": "A bot saw to this."})


def _first_legal(game: AnyGame, sender: str, tries: Iterator[Json]) -> list[Order]:
    orders = map(game.ruleset.read_order, tries)
    return next(([order] for order in orders if legal(game, order, sender)), [])


def _report(world: World, card: Card[Any], name: str, rng: Random) -> Json:
    fought = plain(by_dice(world, card, lambda sides, label: rng.randint(1, sides)))
    fields = (field for field in report_fields(world, card) if not field.optional or rng.random() < 0.5)
    values = {field.name: picked(world.game, field, rng) for field in fields}
    return fought | as_order(name, card.naming(world.game) | values)
