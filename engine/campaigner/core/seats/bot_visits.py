"""Asks the bots for their orders. What they give is stored like anyone's, so no replay ever runs a bot."""

import hmac
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import islice
from random import Random

from campaigner.core.data import canonical, digest, plain
from campaigner.core.game import AnyGame, Game
from campaigner.core.inputs import BOT_CHANNEL, OrderFile, Receipt, WrittenOrder
from campaigner.core.orders import Order
from campaigner.core.position import Position
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.seats.bot_clock import DAILY, MOST_TRIES, awaits
from campaigner.core.visibility import seen_by, without_secrets

MOST_ORDERS = 500
MOST_AT_ONCE = 60
"""One bot's visits at one moment, or two that kept asking each other things would never stop."""


class Visits:
    """Each method gives the next bot's orders, if one has any. The receipt says when."""

    def __init__(self, ruleset: AnyRuleset, position: Position, secret: bytes) -> None:
        self.game = Game(ruleset, position)
        self.position = position
        self.secret = secret

    def awaited(self) -> OrderFile | None:
        seats = self.position.bots.items()
        return self._first((bot, seat.since) for bot, seat in seats if seat.wanted_for)

    def before(self, name: str) -> OrderFile | None:
        """Those that come just before a timer rings."""
        timer = self.position.timers[name]
        assert timer.at is not None
        if name == DAILY:
            return self._first(self._daily(timer.at), afresh=True)
        return self._first(
            (bot, seat.since if seat.wanted_for else timer.at)
            for bot, seat in self.position.bots.items()
            if awaits(self.game, timer, bot)
        )

    def _daily(self, time: datetime) -> Iterator[tuple[str, datetime]]:
        """In another order each day, so that none is always the first to a prize."""
        for bot in sorted(self.position.bots, key=lambda bot: digest([time, bot])):
            if self.position.bots[bot].looked != time:
                yield bot, time

    def _first(self, due: Iterable[tuple[str, datetime]], afresh: bool = False) -> OrderFile | None:
        # Sorted, since a position that has been stored has its keys in another order.
        for bot, time in due if afresh else sorted(due):
            seat = self.position.bots[bot]
            tries = 0 if afresh else seat.tries
            is_tired = seat.visits >= MOST_AT_ONCE and seat.since == time
            orders = None if is_tired or tries > MOST_TRIES else self._visit(bot, time, tries)
            if orders:
                return orders
        return None

    def _visit(self, bot: str, time: datetime, tries: int) -> OrderFile | None:
        ruleset = self.game.ruleset
        faults = []
        try:
            orders = self._ask(bot, time, tries) if tries < MOST_TRIES else []
        except (MemoryError, OSError):
            raise
        except Exception as error:
            # The error's own words may hold a secret.
            faults = [WrittenOrder(1, faults=(f"the bot failed ({type(error).__name__}); report this",))]
            orders = []
        orders = orders or list(ruleset.pace.passing(self.game, bot))
        written = (*faults, *(WrittenOrder(line, plain(order)) for line, order in enumerate(orders, 1)))
        if not written:
            return None
        sealed = self.game.foggy or any(ruleset.pace.defers(self.game, order) for order in orders)
        receipt = Receipt(f"bots/{bot}/{self.position.step + 1}", "", time, BOT_CHANNEL)
        return OrderFile(bot, receipt, written, sealed, ruleset.pace.phase(self.game) if sealed else None)

    def _ask(self, bot: str, time: datetime, tries: int) -> list[Order]:
        ruleset = self.game.ruleset
        if ruleset.bot is None:
            return []
        occasion = [
            "campaigner-bot-1",
            self.position.id,
            bot,
            time,
            self.position.bots[bot].wanted_for,
            tries,
        ]
        rng = Random(hmac.digest(self.secret, canonical(occasion), "sha256"))
        known: AnyGame = seen_by(ruleset, without_secrets(ruleset, self.position.copy(), bot), bot, time)
        orders = islice(ruleset.bot(known, bot, rng), MOST_ORDERS)
        # It is asked only when it is awaited, so it could never take back a standing order.
        return ruleset.pace.for_now(known, bot, [order for order in orders if not order.at_the_table])
