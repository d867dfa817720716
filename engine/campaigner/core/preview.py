"""Tries orders out on a position as one viewer knows it. It never rolls: it shows odds, and no outcome."""

from copy import copy
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal

from msgspec.structs import replace

from campaigner.core.choices import choices
from campaigner.core.costs import SetAside, costs_of, pay, purse_of
from campaigner.core.dice import DiceNeeded, NoDice
from campaigner.core.failure import NOT_THE_RULES, describe, fold_or_fail
from campaigner.core.fold import conclude, first_to_ring, fold, next_due
from campaigner.core.forms import Form
from campaigner.core.game import AnyGame
from campaigner.core.inputs import OrderFile, SettingsChange, TimerDue
from campaigner.core.judge import Ruling, can_perform, judge, take
from campaigner.core.ledger import BANK, Entry, exact
from campaigner.core.lotto.order import LottoResult
from campaigner.core.lotto.timer import DRAW
from campaigner.core.orders import Order, is_declared
from campaigner.core.past import Mender, PastNeeded
from campaigner.core.position import Held, Position, Timer
from campaigner.core.problems import Problem
from campaigner.core.rivals import rivals_of, which_counts
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.view import Arrow, Marker
from campaigner.core.visibility import seen_by
from campaigner.core.words import capitalised, listed, money


@dataclass
class Verdict:
    """What one order would do."""

    ruling: Ruling
    unsure: bool
    """Whether it was judged as things stand, since something before it hangs on dice or secrets."""
    cost: dict[str, Decimal] = field(default_factory=dict)
    """By unit."""
    odds: list[str] = field(default_factory=list)
    effects: list[str] = field(default_factory=list)
    marks: list[Arrow | Marker] = field(default_factory=list)
    rivals: list[Held] = field(default_factory=list)
    """The earlier orders that settle the same thing."""


class Preview:
    """Judges each order after those before it. The position that it is given is never changed."""

    def __init__(
        self, ruleset: AnyRuleset, position: Position, viewer: str | None = None, mender: Mender | None = None
    ) -> None:
        self.mender = mender
        self.ruleset = ruleset.under(position.settings)
        self.position = position
        self.viewer = viewer
        self.unsure = False
        self._half_done = False
        """Whether an order has had only its `dry_effect`. Playing on from there would guess at its dice."""
        self._set_aside = SetAside()

    def fork(self) -> "Preview":
        """One that can take further orders, and leave this one as it is."""
        forked = copy(self)
        forked._set_aside = self._set_aside.copy()
        return forked

    def game(self, time: datetime | None = None) -> AnyGame:
        """The game as the orders so far leave it, to read."""
        return self._game_on(self.position, time)

    def forms(self, sender: str, time: datetime | None = None) -> list[Form]:
        return choices(self.game(time), sender)

    def add(self, order_file: OrderFile, time: datetime) -> Verdict:
        """Takes one order."""
        self.wait_until(time)
        try:
            return self._add(order_file, time)
        except NOT_THE_RULES:
            raise
        except Exception as error:
            text = f"the rules' code fails on this order ({describe(error)}); tell the umpire"
            return Verdict(Ruling(order_file.orders[0].line, problems=[Problem("", text)]), self.unsure)

    def amend(self, change: SettingsChange, time: datetime) -> None:
        self.wait_until(time)
        self.position = fold(self.ruleset, self.position, change, time, time, NoDice(), self.mender).position
        self.ruleset = self.ruleset.under(self.position.settings)

    def wait_until(self, until: datetime) -> None:
        """Lets the deadlines pass, but for those that need dice or secrets."""
        self.position = replace(self.position, table_rolls=(), draws=())
        while (time := next_due(self.position)) and time <= until:
            name = first_to_ring(self.ruleset, self.position, time)
            try:
                if self._half_done:
                    raise DiceNeeded("an earlier order's roll")
                if seen_by(self.ruleset, self.position, self.viewer).secrets_hidden:
                    raise DiceNeeded("the secrets")
                outcome = fold_or_fail(self.ruleset, self.position, TimerDue(name), time, time, NoDice())
                self.position = outcome.position
            except DiceNeeded:
                # Left as due but never ringing, which is how a phase that has closed looks.
                self.position = replace(self.position, timers=self.position.timers | {name: Timer(None, 0)})
                self.position.drawn = until if name == DRAW else self.position.drawn
                self.unsure = True

    def _add(self, order_file: OrderFile, time: datetime) -> Verdict:
        written = order_file.orders[0]
        order = self.ruleset.read_order(written.order) if written.order else None
        game = self._next_step(time)
        try:
            (ruling,) = take(game, order_file)
            outcome = conclude(game, order_file, game.now, [])
        except DiceNeeded as needed:
            assert order is not None
            return self._short_of_dice(order_file, order, time, needed)
        verdict = Verdict(ruling, self.unsure)
        if order and not (ruling.problems or ruling.kept):
            by = order.as_ or order_file.sender
            self._describe(verdict, order, by, time)
            if not (ruling.deferred or can_perform(game, order)):
                self._charge_unseen(game, order, by)
            verdict.effects = _effects(game, order, verdict)
        self.position = outcome.position
        return verdict

    def _short_of_dice(
        self, order_file: OrderFile, order: Order, time: datetime, needed: DiceNeeded
    ) -> Verdict:
        """Its cost is paid, and it has as much of its effect as is certain."""
        by = order.as_ or order_file.sender
        game = self._next_step(time)
        game.order_file = order_file
        verdict = Verdict(judge(game, order_file, order, order_file.orders[0].line), self.unsure)
        if not verdict.ruling.problems:
            self._describe(verdict, order, by, time)
            rest = f"{needed.decider} will decide the rest."
            verdict.effects = [] if isinstance(needed, PastNeeded) else [rest]
        if not (verdict.ruling.problems or verdict.ruling.deferred):
            pay(game, order, by)
            self.position = replace(self.position, balances=game.position.balances)
            if type(order).dry_effect is not Order.dry_effect and can_perform(game, order):
                self._do_what_is_certain(game, order, by)
        self.unsure = True
        return verdict

    def _do_what_is_certain(self, game: AnyGame, order: Order, by: str) -> None:
        order.dry_effect(game, by)
        self.ruleset.pace.heard(game, by, order)
        self.ruleset.pace.review(game)
        self.position = game.position
        self._half_done = True

    def _charge_unseen(self, game: AnyGame, order: Order, by: str) -> None:
        """An effect cannot be worked out without the secrets, but its price is known to whoever pays."""
        if all(game.sees_purse(purse_of(game, cost, by)[0]) for cost in costs_of(game, order, by)):
            pay(game, order, by)
        self.unsure = True

    def _describe(self, verdict: Verdict, order: Order, by: str, time: datetime) -> None:
        before = self.game(time)
        for cost in costs_of(before, order, by):
            unit = purse_of(before, cost, by)[1]
            verdict.cost[unit] = verdict.cost.get(unit, Decimal(0)) + cost.amount
        verdict.odds = list(order.outlook(before, by))
        verdict.marks = marks_of(before, order, by)
        if verdict.ruling.deferred:
            verdict.rivals = rivals_of(before, order, by)
            verdict.ruling.warnings += which_counts(before, order, by, verdict.rivals)

    def _next_step(self, time: datetime) -> AnyGame:
        return self._game_on(replace(self.position.copy(), step=self.position.step + 1), time)

    def _game_on(self, position: Position, time: datetime | None) -> AnyGame:
        game = seen_by(self.ruleset, position, self.viewer, time)
        game.previewing = True
        game.mender = self.mender
        self._set_aside.update(game)
        return game


def open_forms(game: AnyGame, sender: str) -> list[Form]:
    """A sender's forms before any new order: what the site and a dispatch store."""
    return Preview(game.ruleset, game.position, game.viewer).forms(sender)


def marks_of(game: AnyGame, order: Order, by: str) -> list[Arrow | Marker]:
    return list(order.marks(game, by)) if is_declared(type(order)) else []


def _effects(game: AnyGame, order: Order, verdict: Verdict) -> list[str]:
    if isinstance(order, LottoResult):
        return []
    said = []
    if verdict.ruling.kept:
        said.append("It is judged when its phase comes." if order.for_phase else "It stands from now on.")
    elif verdict.ruling.deferred:
        prices = [money(exact(amount), unit) for unit, amount in verdict.cost.items() if amount > 0]
        said += [f"It costs {listed(prices)}."] if prices else []
        said.append("It is carried out when the phase closes.")
    said += [_payment(game, entry) for entry in game.ledger]
    told = [event.text for event in game.events if event.kind not in ("order", "ruling")]
    if told:
        said.append(f"The chronicle would say: {' '.join(told)}")
    return said


def _payment(game: AnyGame, entry: Entry) -> str:
    payer, payee = entry.holders
    paid = f"{money(entry.amount, entry.unit)} ({entry.reason})"
    if payer not in game.board.faction:
        return capitalised(f"{game.who(payee)} would receive {paid}.")
    to = "" if payee == BANK else f"{game.who(payee)} "
    return capitalised(f"{game.who(payer)} would pay {to}{paid}.")
