"""A long bots' game of Mediterranean 1400, as one six-line file and one commit for every order."""

from datetime import UTC, datetime

import workload_bot
from msgspec.structs import replace

from campaigner.bots.demo import commit_files
from campaigner.bots.match import Match, bot_settings
from campaigner.commands.init import create_campaign, opening, settings_text, yaml_scalar
from campaigner.core.data import plain
from campaigner.core.inputs import OrderFile
from campaigner.core.settings import UMPIRE
from campaigner.inbox.git import Git
from campaigner.reading.settings import SETTINGS, read_settings
from campaigner.rulesets import load_ruleset
from campaigner.trust.dice_sources import LiveDice
from campaigner.trust.secret import Keyring, Secret

LINES = 6
NOBODY_FALLS = {"capital-gap": 1_000_000}
"""Or one nation would win before the orders ran out."""
START, END = datetime(2005, 1, 1, tzinfo=UTC), datetime(2025, 1, 1, tzinfo=UTC)


def six_lines(order):
    pairs = [f"{key}: {yaml_scalar(value)}" for key, value in plain(order).items()]
    if len(pairs) > LINES:
        return (
            "\n".join(
                ["{" + ", ".join(pairs[: -LINES + 1]) + ",", *(f" {pair}," for pair in pairs[-LINES + 1 :])]
            )
            + "}\n"
        )
    spare = LINES - len(pairs)
    note = ["note: A bot wrote this."] if spare == 1 else ["note: |", *["  A bot wrote this."] * (spare - 1)]
    return "\n".join([*pairs, *(note if spare else [])]) + "\n"


class Workload:
    def __init__(self, orders):
        self.ruleset = load_ruleset("mediterranean")
        text = settings_text(
            replace(bot_settings(self.ruleset, NOBODY_FALLS), start=START, end=END), self.ruleset
        )
        self.settings, self.secret = read_settings({SETTINGS: text.encode()}).value, Secret("benchmark")
        self.opening = opening(self.settings, self.secret)
        match = Match(self.ruleset, self.opening, self.dice(), seed=1)
        match.bots = dict.fromkeys([*self.settings.players, UMPIRE], workload_bot.bot)
        self.order_files = []
        for outcome in match.play():
            if isinstance(outcome.input, OrderFile):
                self.order_files.append(outcome.input)
            if len(self.order_files) > orders:
                return
        raise RuntimeError(f"the bots' game ended after {len(self.order_files)} orders")

    def dice(self):
        return LiveDice(Keyring([self.secret]))

    def files(self, first, last):
        for number, order_file in enumerate(self.order_files[first:last], first):
            path = f"orders/{order_file.sender}/{number:05}.yaml"
            yield order_file.receipt.sent, path, six_lines(order_file.orders[0].order).encode()

    def campaign(self, root, orders):
        """Committed and not folded. Returns the time of the last order."""
        create_campaign(root, self.ruleset, self.settings, {}, self.secret, START)
        return self.add(root, 0, orders)

    def add(self, root, first, last):
        commit_files(Git(root), self.files(first, last))
        return self.order_files[last - 1].receipt.sent.isoformat()
