"""What every bot needs: a form filled in at random, whether an order is legal, and the umpire's decision."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from random import Random

import msgspec

from campaigner.core.data import Json, plain
from campaigner.core.forms import Field, Form
from campaigner.core.game import AnyGame
from campaigner.core.orders import Order
from campaigner.core.problems import Caution
from campaigner.rulesets.kit.battles import Report

WIDEST_RANGE = 20


def fill(game: AnyGame, form: Form, rng: Random) -> Order | None:
    """An order from an open form, or None if the form has no complete answer."""
    order: Json = {"order": form.order}
    for name, value in [*form.given.items(), *_answers(game, form.fields, rng)]:
        *outer, last = name.split(".")
        holder = order
        for key in outer:
            holder = holder.setdefault(key, {})
        holder[last] = value
    try:
        return None if form.closed else game.ruleset.read_order(order)
    except msgspec.ValidationError:
        return None


def legal(game: AnyGame, order: Order, sender: str) -> bool:
    by = order.as_ or sender
    problems = [*game.ruleset.pace.admit(game, order, by)] or order.check(game, by)
    return all(isinstance(problem, Caution) for problem in problems)


def decision(game: AnyGame, report: Report) -> Order:
    """The umpire's `decide`, with the figures of a report."""
    return game.ruleset.read_order(plain(report) | {"order": "decide"})


def _answers(game: AnyGame, fields: Iterable[Field], rng: Random) -> Iterator[tuple[str, Json]]:
    for field in fields:
        unknowable = field.kind == "text" and not field.example  # such as the names of pictures
        if field.optional and (rng.random() < 0.5 or unknowable):
            continue
        choices = [choice for choice in field.choices if not choice.closed]
        if field.kind == "pick" and choices:
            choice = rng.choice(choices)
            yield field.name, choice.value
            yield from _answers(game, choice.fields, rng)
        elif field.kind == "many":
            count = rng.randint(int(field.least), int(max(field.least, min(field.most, len(choices)))))
            yield field.name, [choice.value for choice in rng.sample(choices, min(count, len(choices)))]
        elif field.kind != "pick":
            yield field.name, _value(game, field, rng)


def _value(game: AnyGame, field: Field, rng: Random) -> Json:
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
    path, left = [field.start], field.most
    while len(path) <= max(field.least, 1) or rng.random() < 0.6:
        onward = [
            p for p in field.graph.get(path[-1], ()) if p not in path and field.step_costs.get(p, 1) <= left
        ]
        if not onward:
            break
        path.append(rng.choice(onward))
        left -= field.step_costs.get(path[-1], 1)
    return path[1:]
