"""Each step's payments and rolls, for its place in the chronicle, to which the ledgers lead."""

from functools import cache
from html import escape

from markupsafe import Markup

from campaigner.core.dice import Roll
from campaigner.publish.chronicle import Entry
from campaigner.publish.history import History
from campaigner.publish.ledgers import Line
from campaigner.publish.phrases import say_account, say_number, say_roll


class Accounts:
    """A campaign has more of these lines than of anything else, and a template is slow to write them."""

    def __init__(self, history: History) -> None:
        self._payments = history.ledgers.of_step
        self._rolls = {rolled.number: rolled.rolls for rolled in history.rolled_steps}
        self._name = cache(lambda account: say_account(account, history.board))

    def has(self, entry: Entry) -> bool:
        return entry.rolled or entry.number in self._payments

    def of(self, entry: Entry) -> Markup:
        rows = [
            *map(self._payment, self._payments.get(entry.number, ())),
            *map(_roll, self._rolls.get(entry.number, ())),
        ]
        items = "".join(f"<li>{escape(what)} <b>{escape(figure)}</b></li>" for what, figure in rows)
        return Markup(f'<ul class="accounts">{items}</ul>')

    def _payment(self, line: Line) -> tuple[str, str]:
        sign = "+" if line.amount > 0 else ""
        return f"{self._name(line.account)}: {line.reason}", f"{sign}{say_number(line.amount)} {line.unit}"


def _roll(roll: Roll) -> tuple[str, str]:
    return say_roll(roll.label), f"{roll.result} on a d{roll.sides}"
