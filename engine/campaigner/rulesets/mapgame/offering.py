"""Makes a form's choices from the orders themselves, so that the desk and the judge can never disagree."""

from collections.abc import Iterable

from campaigner.contract import Choice, Field, Form, Json, Order, pick
from campaigner.rulesets.kit.desk import refusal, warnings
from campaigner.rulesets.mapgame.spending import Purchase, possible
from campaigner.rulesets.mapgame.state import Realm


def offer(game: Realm, by: str, order: Order, value: Json, label: str, hint: str = "") -> Choice:
    """The choice that would make this order, with its cost, or with why it is closed."""
    problems = list(order.check(game, by))
    cost = order.cost(game, by) if isinstance(order, Purchase) and possible(problems) else 0
    return Choice(value, label, cost, refusal(problems), f"{hint} {warnings(problems)}".strip())


def leading_to(value: Json, label: str, field: Field, hint: str = "") -> Choice:
    """A choice with a further one, closed if all of those are."""
    return Choice(value, label, closed=_all_closed(field.choices), hint=hint, fields=(field,))


def _all_closed(choices: tuple[Choice, ...], otherwise: str = "There is nothing to choose.") -> str | None:
    if any(not choice.closed for choice in choices):
        return None
    return choices[0].closed if choices else otherwise


def picking(
    order: str, title: str, name: str, label: str, choices: Iterable[Choice], empty: str, *more: Field
) -> Form:
    """A form that starts with a pick. `empty` says why it is closed, if there are no choices."""
    field = pick(name, label, choices)
    closed = _all_closed(field.choices, empty)
    return Form(order, title, fields=() if closed else (field, *more), closed=closed)
