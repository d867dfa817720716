"""An order's cost is declared once, and is checked, set aside and charged here."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import copy
from decimal import Decimal

from campaigner.core.game import AnyGame
from campaigner.core.ledger import Cost, exact
from campaigner.core.orders import Order
from campaigner.core.position import Held
from campaigner.core.problems import Caution, Doubt, Problem
from campaigner.core.words import money

Purse = tuple[str, str]
"""An account and a unit."""


class Shortfall(Doubt):
    """A want of money that is in plain sight."""


def possible(problems: Iterable[Problem]) -> bool:
    """Whether none of these is certain to refuse an order."""
    return all(isinstance(problem, Doubt | Caution) for problem in problems)


def costs_of(game: AnyGame, order: Order, by: str) -> list[Cost]:
    return list(order.cost(game, by)) if type(order) in game.ruleset.priced else []


def purse_of(game: AnyGame, cost: Cost, by: str) -> Purse:
    return cost.payer or by, cost.unit or game.ruleset.currency


def assess(game: AnyGame, order: Order, by: str) -> tuple[list[Problem], list[Cost]]:
    """All that stands in an order's way, and what it costs if it is possible at all."""
    problems, costs = as_things_stand(game, order, by)
    return order.dry_check(game, by, problems), costs


def as_things_stand(game: AnyGame, order: Order, by: str) -> tuple[list[Problem], list[Cost]]:
    problems = list(order.check(game, by))
    if game.ruleset.house and possible(problems):
        problems += game.ruleset.house.objections(game, order, by)
    costs = costs_of(game, order, by) if not problems or possible(problems) else []
    if costs:
        problems += _shortfalls(game, order, by, costs)
    return problems, costs


def objections(game: AnyGame, order: Order, by: str) -> list[Problem]:
    """What an order's `check` finds, and any want of money."""
    return assess(game, order, by)[0]


def _shortfalls(game: AnyGame, order: Order, by: str, costs: Iterable[Cost]) -> Iterator[Problem]:
    """Doubts, since gifts and other orders may change a treasury before a waiting order is paid for."""
    totals: dict[Purse, Decimal] = defaultdict(Decimal)
    for cost in costs:
        account, unit = purse = purse_of(game, cost, by)
        totals[purse] += cost.amount
        funds = exact(game.purse(account, unit) if cost.funds is None else cost.funds)
        promised = Decimal(0) if cost.forecast else game.set_aside.get(purse, Decimal(0))
        if cost.amount <= 0 or totals[purse] + promised <= funds:
            continue
        takes = f"this takes {money(exact(totals[purse]), unit)}"
        if not game.sees_purse(account):
            yield Doubt(cost.field, f"{takes}, and you have {funds}; spend less", hidden="your treasury")
        elif cost.forecast:
            left = f"your orders so far will leave you {funds}"
            text = f"{takes}, and {left}; it will fail unless money arrives"
            yield Shortfall(cost.field, text, offered=True)
        elif totals[purse] > funds:
            yield Shortfall(cost.field, f"{takes}, and you have {funds}; spend less")
        elif game.ruleset.pace.defers(game, order):
            left = f"your earlier orders leave {exact(funds - min(funds, promised))} of your {funds}"
            yield Shortfall(cost.field, f"{takes}, and {left}; it will fail unless money arrives")
        else:
            yield Caution(cost.field, f"{takes}, and then not all of your waiting orders can be paid for")


def pay(game: AnyGame, order: Order, by: str) -> None:
    for cost in costs_of(game, order, by):
        if cost.charged:
            game.pay(cost.payer or by, cost.payee, cost.amount, cost.reason, cost.unit)


def perform(game: AnyGame, order: Order, by: str) -> None:
    """Charges an order's cost, and gives it its effect."""
    pay(game, order, by)
    order.effect(game, by)


class SetAside:
    """Adds up what waiting orders will cost. Each is counted once, however many orders follow it."""

    def __init__(self) -> None:
        self._totals: dict[Purse, Decimal] = {}
        self._counted = 0
        self._last: Held | None = None

    def copy(self) -> "SetAside":
        copied = copy(self)
        copied._totals = dict(self._totals)
        return copied

    def update(self, game: AnyGame) -> None:
        """Fills in `game.set_aside`, leaving out the orders that are set to fail for want of money."""
        waiting = game.position.held
        if self._counted and waiting[self._counted - 1 : self._counted] != [self._last]:
            self._totals = {}  # some have been withdrawn or carried out
            self._counted = 0
        game.set_aside = self._totals
        for held in waiting[self._counted :]:
            self._count(game, held)
            self._last = held
        self._counted = len(waiting)

    def _count(self, game: AnyGame, held: Held) -> None:
        if game.ruleset.order_types.get(held.order["order"]) not in game.ruleset.priced:
            return
        problems, costs = as_things_stand(game, game.ruleset.read_order(held.order), held.by)
        if any(isinstance(problem, Shortfall) for problem in problems):
            return
        for cost in costs:
            if cost.amount > 0 and not (cost.replaced or cost.forecast):
                purse = purse_of(game, cost, held.by)
                self._totals[purse] = self._totals.get(purse, Decimal(0)) + cost.amount
