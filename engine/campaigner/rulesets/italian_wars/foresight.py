"""What a state's waiting orders will have done by the time that another of its orders is carried out.

They are rehearsed on a copy of the position, in the order of the phase's close, with no dice and no rivals.
What is found can only be a doubt or a caution, so it never changes what the close itself does.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from campaigner.contract import (
    Caution,
    Doubt,
    Game,
    Order,
    Problem,
    objections,
    order_name,
    perform,
    plain,
    possible,
)
from campaigner.rulesets.italian_wars import winter
from campaigner.rulesets.italian_wars.realm import sees
from campaigner.rulesets.italian_wars.state import Italy
from campaigner.rulesets.kit.turns import TIMER

STEPS = {
    "orders": (
        ("declare-war",),
        ("gift",),
        ("dismiss-patron",),
        ("call-patron",),
        ("reorganise", "disband", "hire"),
        ("march", "sail"),
    ),
    "taxes": (("tax",), ("disband",), ("reorganise", "hire")),
}
"""The orders that can help or hinder one another, as each phase's close takes them."""
MOST_REHEARSED = 60
"""Far more than a season calls for. It keeps a huge file quick to judge."""


class Foreseen(Order, kw_only=True):
    """Subclasses give `obstacles`, in place of `check`."""

    def obstacles(self, game: Italy, by: str) -> Iterator[Problem]:
        """What is wrong with it as things stand."""
        raise NotImplementedError

    def in_vain(self, game: Italy, by: str) -> Iterator[Doubt]:
        """Why it would come to nothing as things stand, though the close would not refuse it."""
        yield from ()

    def rehearse(self, game: Italy, by: str) -> None:
        """As much of it as the state's later orders depend on."""
        perform(game, self, by)

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        present = list(self.obstacles(game, by))
        if not (possible(present) and is_open(game)):
            yield from present
        elif not sees(game, by):
            yield from present
            yield from (Caution(doubt.field, doubt.text) for doubt in self.in_vain(game, by))
        else:
            yield from self._when_its_turn_comes(game, by, present)
            if game.order_file:  # It closes no choice, so a form need not work it out for each.
                yield from _spoilt_by(game, by, self)

    def _when_its_turn_comes(self, game: Italy, by: str, present: list[Problem]) -> Iterator[Problem]:
        then = ahead_of(game, by, order_name(self))
        first = "upkeep and your waiting orders" if winter.accounts_open(game) else "your waiting orders"
        for problem in present if then is game else self.obstacles(then, by):
            if isinstance(problem, Caution) or problem in present:
                yield problem
            else:
                yield Doubt(problem.field, f"{first} come first, and then {problem.text}")
        yield from self.in_vain(then, by)


class Rehearsal(NamedTuple):
    game: Italy
    failures: dict[int, Problem]
    """Why an order fails, by its place among those that were rehearsed."""


_REHEARSED: WeakKeyDictionary[Italy, dict[tuple[str, int, int, int], Rehearsal]] = WeakKeyDictionary()
"""A form tries hundreds of orders on one game."""


def is_open(game: Italy) -> bool:
    """Whether orders are still arriving, and not being carried out."""
    timer = game.position.timers.get(TIMER)
    return bool(timer and timer.awaits) and game.state.turn.phase in STEPS


def waiting(game: Italy, by: str) -> list[Order]:
    """A state's waiting orders that bear on one another, as they arrived."""
    names = {name for step in _steps(game) for name in step}
    own = [held.order for held in game.position.held if held.by == by and held.order["order"] in names]
    return [game.ruleset.read_order(order) for order in own[:MOST_REHEARSED]]


def ahead_of(game: Italy, by: str, name: str) -> Italy:
    """The game, to read, as a further order of this name would find it."""
    known = sees(game, by) and any(name in step for step in _steps(game))
    return _remembered(game, by, _step_of(game, name)).game if known else game


def _steps(game: Italy) -> Sequence[Sequence[str]]:
    return STEPS.get(game.state.turn.phase or "", ())


def _step_of(game: Italy, name: str) -> int:
    return next((number for number, step in enumerate(_steps(game)) if name in step), -1)


def _remembered(game: Italy, by: str, last: int) -> Rehearsal:
    orders = game.position.held
    if not (winter.accounts_open(game) or any(held.by == by for held in orders)):
        return Rehearsal(game, {})
    known = _REHEARSED.setdefault(game, {})
    # Every order that the game takes adds an event.
    key = (by, last, len(game.events), len(orders))
    if key not in known:
        known[key] = _rehearse(game, by, waiting(game, by), last)
    return known[key]


def _rehearse(game: Italy, by: str, orders: Sequence[Order], last: int) -> Rehearsal:
    """Goes through the close, up to and including its step `last`."""
    stage: Italy = Game(game.ruleset, game.position.copy())
    stage.viewer = game.viewer
    stage.secrets_hidden = game.secrets_hidden
    stage.position.timers = {}
    stage.position.held = []
    stage.state.taxes_due = False
    failures = {}
    for step in _steps(game)[: last + 1]:
        due = [(number, order) for number, order in enumerate(orders) if order_name(order) in step]
        if "tax" in step:
            written = [plain(order) for _, order in due]
            winter.collect_tax(stage, by, {order["region"]: order["rate"] for order in written})
            continue
        if "hire" in step and winter.accounts_open(game):
            winter.pay_upkeep(stage, by)
        for number, order in due:
            failure = _attempt(stage, by, order)
            if failure:
                failures[number] = failure
    return Rehearsal(stage, failures)


def _attempt(stage: Italy, by: str, order: Order) -> Problem | None:
    problems = objections(stage, order, by)
    problems += order.in_vain(stage, by) if isinstance(order, Foreseen) else ()
    failure = next((problem for problem in problems if not isinstance(problem, Caution)), None)
    if failure is None and isinstance(order, Foreseen):
        order.rehearse(stage, by)
    elif failure is None:
        perform(stage, order, by)
    return failure


def _spoilt_by(game: Italy, by: str, order: Order) -> Iterator[Caution]:
    """The waiting orders that would stand but for this one, which is carried out before them."""
    step = _step_of(game, order_name(order))
    own = [held for held in game.position.held if held.by == by]
    if len(own) > MOST_REHEARSED or all(_step_of(game, held.order["order"]) <= step for held in own):
        return
    orders = waiting(game, by)
    last = len(_steps(game)) - 1
    failing = _remembered(game, by, last).failures
    for number, problem in _rehearse(game, by, [*orders, order], last).failures.items():
        if number < len(orders) and number not in failing:
            spoilt = f"your waiting `{order_name(orders[number])}` will fail"
            yield Caution("order", f"this comes first, and then {spoilt}: {problem.text}")
