"""Prices and gifts."""

from collections.abc import Iterator

from campaigner.core.game import AnyGame
from campaigner.core.ledger import Amount, exact
from campaigner.core.problems import Doubt, Problem


def unaffordable(game: AnyGame, by: str, cost: Amount, field: str) -> Iterator[Problem]:
    """A doubt about a price, since gifts and other orders may change the treasury before it is paid.

    For rulesets written in release 1's way. Others declare an order's `cost`.
    """
    if cost > game.purse(by):
        text = f"this takes {exact(cost)} {game.ruleset.currency}, and you have {game.purse(by)}; spend less"
        yield Doubt(field, text, hidden="" if game.sees_purse(by) else "your treasury")


def give(game: AnyGame, by: str, to: str, amount: Amount) -> None:
    """A gift of money, known only to the two of them."""
    game.pay(by, to, amount, "a gift")
    text = f"{game.who(by)} gave {game.who(to)} {exact(amount)} {game.ruleset.currency}."
    game.confide([by, to], "gift", text, factions=(by, to), notify=(to,))
