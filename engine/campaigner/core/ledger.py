"""Money only ever moves from one account to another, so each unit's balances sum to zero."""

from dataclasses import KW_ONLY, dataclass
from decimal import Decimal

from campaigner.core.data import Data

BANK = "bank"
"""The world outside the treasuries: it pays revenues and takes prices."""

Amount = int | Decimal
"""A sum of money. It is never a float."""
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


@dataclass(frozen=True)
class Cost:
    """A payment that an order calls for."""

    amount: Amount
    reason: str
    """For the ledger."""
    payee: str = BANK
    _: KW_ONLY
    payer: str = ""
    """The account, if not the faction's own."""
    unit: str = ""
    """If not the game's currency."""
    field: str = "order"
    """Which field is to blame if it cannot be paid."""
    funds: Amount | None = None
    """What there will be to pay it from, if not what the account holds now."""
    forecast: bool = False
    """Whether `funds` counts the waiting orders, and more orders could raise it. Then a lack only warns."""
    replaced: bool = False
    """True if a later order takes the place of this one, as with a vote. Nothing is then set aside."""
    charged: bool = True
    """False if the rules take it themselves, and perhaps later or never, as with a bid."""


def holder(account: str) -> str:
    """A faction with several treasuries names them `faction/which`."""
    return account.partition("/")[0]


def exact(amount: Amount) -> Decimal:
    """One spelling for each value: 5, never 5.0 or -0."""
    whole = int(amount)
    return Decimal(whole) if amount == whole else Decimal(amount).normalize()


def figure(amount: Amount | float) -> int | float:
    """An amount as a JSON number, for views and forms."""
    whole = int(amount)
    return whole if amount == whole else float(amount)


def post(balances: Balances, entry: Entry) -> None:
    accounts = balances.setdefault(entry.unit, {})
    accounts[entry.payer] = exact(accounts.get(entry.payer, 0) - entry.amount)
    accounts[entry.payee] = exact(accounts.get(entry.payee, 0) + entry.amount)
