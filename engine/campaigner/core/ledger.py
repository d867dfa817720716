"""Money only ever moves from one account to another, so each unit's balances sum to zero."""

from decimal import Decimal

from campaigner.core.data import Data

BANK = "bank"
"""The world outside the treasuries: it pays revenues and takes prices."""

Amount = int | Decimal
Balances = dict[str, dict[str, Decimal]]
"""Unit, then account."""


class Entry(Data):
    payer: str
    payee: str
    amount: Decimal
    unit: str
    reason: str

    @property
    def holders(self) -> tuple[str, str]:
        return holder(self.payer), holder(self.payee)


def holder(account: str) -> str:
    """A faction with several treasuries names them `faction/which`."""
    return account.partition("/")[0]


def exact(amount: Amount) -> Decimal:
    """One spelling for each value: 5, never 5.0 or -0."""
    return Decimal(int(amount)) if amount == int(amount) else Decimal(amount).normalize()


def figure(amount: Amount) -> int | float:
    """An amount as a JSON number, for views and forms."""
    return int(amount) if amount == int(amount) else float(amount)


def post(balances: Balances, entry: Entry) -> None:
    accounts = balances.setdefault(entry.unit, {})
    accounts[entry.payer] = exact(accounts.get(entry.payer, 0) - entry.amount)
    accounts[entry.payee] = exact(accounts.get(entry.payee, 0) + entry.amount)
