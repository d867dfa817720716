"""What every bot needs: a form filled in at random, whether an order is legal, and the umpire's decision."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from random import Random

import msgspec

from campaigner.core.choices import choices
from campaigner.core.costs import objections
from campaigner.core.data import Json, plain
from campaigner.core.forms import Field, Form
from campaigner.core.game import AnyGame
from campaigner.core.orders import Order
from campaigner.core.problems import Caution
from campaigner.core.questions import as_order
from campaigner.rulesets.kit.battles import Report

WIDEST_RANGE = 20
MOST_MOVES = 3


def fill(game: AnyGame, form: Form, rng: Random) -> Order | None:
    """An order from an open form, or None if the form has no complete answer."""
    order = as_order(form.order, form.given | dict(_answers(game, form.fields, rng)))
    try:
        return None if form.closed else game.ruleset.read_order(order)
    except msgspec.ValidationError:
        return None


def random_bot(game: AnyGame, sender: str, rng: Random) -> list[Order]:
    """Answers whatever is waited for, gives a few orders picked among the forms, and says `done`."""
    forms = [form for form in choices(game, sender) if not form.closed]
    done = [form for form in forms if form.order == "done"]
    moves = [form for form in forms if form not in done and _is_a_move(game, form)]
    replies = [form for form in moves if form.reply]
    chosen = (
        rng.sample(replies, 1) if replies else rng.sample(moves, min(len(moves), rng.randint(0, MOST_MOVES)))
    )
    orders = (fill(game, form, rng) for form in (*chosen, *done))
    return [order for order in orders if order and legal(game, order, sender)]


def _is_a_move(game: AnyGame, form: Form) -> bool:
    """Not mere words, nor a ruling that nobody asked for."""
    kind = game.ruleset.order_types[form.order]
    return form.reply or not (kind.any_time or kind.senders == "umpire" or kind.about_orders)


def legal(game: AnyGame, order: Order, sender: str) -> bool:
    """Whether it would be taken now, with no doubt about it."""
    by = order.as_ or sender
    problems = [*game.ruleset.pace.admit(game, order, by)] or objections(game, order, by)
    return all(isinstance(problem, Caution) for problem in problems)


def decision(game: AnyGame, report: Report) -> Order:
    """The umpire's `decide`, with the figures of a report."""
    return game.ruleset.read_order(plain(report) | {"order": "decide"})


def _answers(game: AnyGame, fields: Iterable[Field], rng: Random) -> Iterator[tuple[str, Json]]:
    for field in fields:
        unknowable = field.kind == "text" and not field.example  # such as the names of pictures
        if field.optional and (rng.random() < 0.5 or unknowable):
            continue
        offered = [choice for choice in field.choices if not choice.closed]
        if field.kind == "pick" and offered:
            choice = rng.choice(offered)
            yield field.name, choice.value
            yield from _answers(game, choice.fields, rng)
        elif field.kind == "many":
            count = rng.randint(int(field.least), int(max(field.least, min(field.most, len(offered)))))
            yield field.name, [choice.value for choice in rng.sample(offered, min(count, len(offered)))]
        elif field.kind != "pick":
            yield field.name, answer(game, field, rng)


def answer(game: AnyGame, field: Field, rng: Random) -> Json:
    """A value for a field that has no list of choices."""
    match field.kind:
        case "number":
            least = int(max(field.least, min(-WIDEST_RANGE, field.most)))
            return rng.randint(least, int(min(field.most, max(least, 0) + WIDEST_RANGE)))
        case "flag":
            return rng.random() < 0.5
        case "date":
            return plain(game.now + timedelta(rng.randint(1, 7)))
        case "path":
            return _wander(field, rng)
    return field.example or "A bot wrote this."


def _wander(field: Field, rng: Random) -> list[str]:
    path = [field.start]
    left = field.most
    while len(path) <= max(field.least, 1) or rng.random() < 0.6:
        onward = [
            p for p in field.graph.get(path[-1], ()) if p not in path and field.step_costs.get(p, 1) <= left
        ]
        if not onward:
            break
        path.append(rng.choice(onward))
        left -= field.step_costs.get(path[-1], 1)
    return path[1:]
