"""A bots' game at the pace of the slowest club: whoever is awaited answers just before the deadline."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from campaigner.bots.match import DeadEnd, Match
from campaigner.core.fold import Outcome, next_due
from campaigner.core.game import AnyGame
from campaigner.core.orders import Order
from campaigner.core.position import Timer
from campaigner.core.visibility import seen_by
from campaigner.rulesets.kit.battles import AboutBattle, Battle, battles

LAST_MOMENT = timedelta(minutes=20)
"""Before a deadline. It has room for any number of visits that a bot could want, at one a second."""
SECOND = timedelta(seconds=1)


class SlowMatch(Match):
    """Only for a game in turns. One in real time lasts as long as its dates say."""

    def _go_on(self) -> Iterator[Outcome]:
        before = len(self.sent)
        yield from self._round()
        if len(self.sent) > before or self.position.finished:
            return
        due = next_due(self.position)
        if due is None:
            raise DeadEnd(f"at step {self.position.step} no bot has an order and no timer is set")
        self.now = due if self._is_near(due) else due - LAST_MOMENT
        yield from self.scheduler.run(self.now)

    def _between_senders(self) -> timedelta:
        return SECOND

    def _file_name(self) -> str:
        return f"{self.now:%Y-%m-%d-%H%M%S}"

    def _is_near(self, time: datetime) -> bool:
        return time - self.now <= LAST_MOMENT

    def _is_pressing(self, timer: Timer) -> bool:
        """What has no deadline, such as the umpire's decision of a dispute, is answered at once."""
        return timer.at is None or self._is_near(timer.at)

    def _ask(self, game: AnyGame, sender: str) -> list[Order]:
        """A bot that comes for one thing would also settle its battles, and those must take their time."""
        orders = super()._ask(game, sender)
        in_time = [order for order in orders if not self._is_early(game, order, sender)]
        if in_time or not orders:
            return in_time
        only_due = seen_by(self.ruleset, game.position.copy(), sender, self.now)
        battles(only_due)[:] = [battle for battle in battles(only_due) if self._is_due(battle.timer)]
        return super()._ask(only_due, sender)

    def _is_early(self, game: AnyGame, order: Order, sender: str) -> bool:
        battle = order.find(game, order.as_ or sender) if isinstance(order, AboutBattle) else None
        return isinstance(battle, Battle) and not self._is_due(battle.timer)

    def _is_due(self, name: str) -> bool:
        timer = self.position.timers.get(name)
        return timer is None or self._is_pressing(timer)
