"""Each faction's accounts, line by line, as pages show them and as CSV."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from campaigner.core.board import Board
from campaigner.core.data import Json
from campaigner.core.ledger import exact, holder
from campaigner.publish import addresses
from campaigner.record.steps import Step

UNSEEN = "Dealings that are not public"


@dataclass(frozen=True)
class Line:
    number: int
    """Of the step that caused it."""
    time: datetime
    account: str
    other: str
    reason: str
    amount: Decimal
    unit: str
    balance: Decimal
    struck_by: int | None = None
    """It still counts in the balance, which that step puts right with a line of its own."""


class Ledgers:
    def __init__(self, board: Board, struck: Mapping[int, int]) -> None:
        self.board = board
        self._struck = struck
        self.of_step: defaultdict[int, list[Line]] = defaultdict(list)
        self.lines: defaultdict[str, list[Line]] = defaultdict(list)
        """By faction."""
        self.balances: defaultdict[str, dict[tuple[str, str], Decimal]] = defaultdict(dict)
        """By faction, then account and unit."""

    def add(self, step: Step, balances: Json) -> None:
        for entry in step.ledger:
            self._post(step, entry.payer, entry.payee, entry.reason, -entry.amount, entry.unit)
            self._post(step, entry.payee, entry.payer, entry.reason, entry.amount, entry.unit)
        # An open treasury can deal with a secret one. The entry is then hidden, but its effect is not.
        for unit, accounts in balances.items():
            for account, stated in accounts.items():
                gap = Decimal(stated) - self.balances[holder(account)].get((account, unit), 0)
                if gap:
                    self._post(step, account, "", UNSEEN, gap, unit)

    def _post(self, step: Step, account: str, other: str, reason: str, amount: Decimal, unit: str) -> None:
        faction = holder(account)
        if faction in self.board.faction:
            held = self.balances[faction]
            balance = held[account, unit] = exact(held.get((account, unit), 0) + amount)
            struck_by = self._struck.get(step.number)
            line = Line(
                step.number, step.time, account, other, reason, exact(amount), unit, balance, struck_by
            )
            self.of_step[step.number].append(line)
            self.lines[faction].append(line)

    def treasury(self, faction: str, unit: str) -> Decimal | None:
        held = [amount for (_, kept_in), amount in self.balances[faction].items() if kept_in == unit]
        return sum(held, Decimal(0)) if held else None


def _inert(text: str) -> str:
    """Text that a spreadsheet will not run as a formula, even if it splits the line at semicolons."""
    text = " ".join(text.split()).replace(";", ",")
    return f"'{text}" if text.startswith(tuple("=+-@＝＋－＠")) else text


def as_csv(lines: Iterable[Line], home: str) -> bytes:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(("step", "time", "account", "other", "reason", "amount", "unit", "balance", "cause"))
    for line in lines:
        struck = f" (struck out by step {line.struck_by})" if line.struck_by else ""
        words = map(_inert, (line.account, line.other, line.reason + struck))
        sums = (f"{line.amount:f}", _inert(line.unit), f"{line.balance:f}")
        when = f"{line.time:%Y-%m-%d %H:%M:%S}"
        writer.writerow((line.number, when, *words, *sums, home + addresses.step(line.number)))
    return out.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents
