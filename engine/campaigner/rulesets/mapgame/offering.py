"""Makes a form's choices from the orders themselves, so that the desk and the judge can never disagree."""

from collections.abc import Iterable

from campaigner.core.data import Json
from campaigner.core.forms import Choice, Field, Form, pick
from campaigner.core.orders import Order
from campaigner.core.problems import Caution, Doubt
from campaigner.core.words import capitalised
from campaigner.rulesets.mapgame.spending import Purchase
from campaigner.rulesets.mapgame.state import Realm


def offer(game: Realm, by: str, order: Order, value: Json, label: str, hint: str = "") -> Choice:
    """The choice that would make this order, with its cost, or with why it is closed."""
    problems = [p for p in order.check(game, by) if not (isinstance(p, Doubt) and p.hidden)]
    cautions = [f"{capitalised(problem.text)}." for problem in problems if isinstance(problem, Caution)]
    bars = [problem for problem in problems if not isinstance(problem, Caution)]
    priced = isinstance(order, Purchase) and all(isinstance(bar, Doubt) for bar in bars)
    cost = order.cost(game, by) if isinstance(order, Purchase) and priced else 0
    closed = f"{capitalised(bars[0].text)}." if bars else None
    return Choice(value, label, cost, closed, " ".join(filter(None, (hint, *cautions))))


def leading_to(value: Json, label: str, field: Field, hint: str = "") -> Choice:
    """A choice with a further one, closed if all of those are."""
    return Choice(value, label, closed=_all_closed(field.choices), hint=hint, fields=(field,))


def _all_closed(choices: tuple[Choice, ...], otherwise: str = "There is nothing to choose.") -> str | None:
    if any(not choice.closed for choice in choices):
        return None
    return choices[0].closed if choices else otherwise


def picking(order: str, title: str, name: str, label: str, choices: Iterable[Choice], empty: str) -> Form:
    """A form of one pick. `empty` says why it is closed, if there are no choices."""
    field = pick(name, label, choices)
    closed = _all_closed(field.choices, empty)
    return Form(order, title, fields=() if closed else (field,), closed=closed)
