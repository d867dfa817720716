"""Checks that a table has one row for each roll."""

import re
from itertools import pairwise, product

from campaigner.core.scalars import quoted
from campaigner.core.words import listed
from campaigner.rulebook import model
from campaigner.rulebook.checking.effects import EffectChecker
from campaigner.rulebook.occasions import OPEN_END, spans
from campaigner.rulebook.parts import Formula


def check_table(checker: EffectChecker, table: model.DiceTable) -> None:
    if bool(table.deck) == bool(table.dice or table.rows) or bool(table.dice) != bool(table.rows):
        checker.fault(
            table.line,
            f"`{table.name}` needs either `dice` with `rows`, or a `deck`; give one of the two",
        )
        return
    ranges = sorted((span, row.line) for row in table.rows for span in spans(row.label))
    unread = [row for row in table.rows if not spans(row.label) or any(a > b for a, b in spans(row.label))]
    for row in unread:
        checker.fault(
            row.line, f"{quoted(row.label)} is not a roll; write one such as 7, 2-4 or 11+, lowest first"
        )
    if table.dice and not unread:
        _coverage(checker, table, table.dice, ranges)


def _coverage(
    checker: EffectChecker, table: model.DiceTable, dice: Formula, ranges: list[tuple[tuple[int, int], int]]
) -> None:
    for ((_, most), line), ((least, _), other) in pairwise(ranges):
        if least <= most:
            first, second = sorted((line, other))
            checker.fault(second, f"a roll of {least} is also in the row on line {first}; keep it in one")
    finite = [end for span, _ in ranges for end in span if abs(end) != OPEN_END]
    possible = _results(dice.text)
    wanted = possible if "d66" in dice.text.lower() else {*possible, *range(min(finite), max(finite) + 1)}
    missing = sorted(n for n in wanted if not any(least <= n <= most for (least, most), _ in ranges))
    if missing:
        rolls = listed(map(str, missing[:6]), "or") + (" and more" if missing[6:] else "")
        checker.fault(
            table.line, f"`{table.name}` has no row for {rolls}; add one, with [] if nothing happens"
        )


def _results(dice: str) -> set[int]:
    """What plain dice, such as `2d6 + 1`, can come to. Of any other formula, nothing is known."""
    found = re.fullmatch(r"(\d{0,2})d(\d{1,3})([+-]\d{1,3})?", dice.lower().replace(" ", ""))
    if found is None:
        return set()
    count = int(found[1] or 1)
    plus = int(found[3] or 0)
    if found[2] == "66":
        return {10 * tens + units + plus for tens, units in product(range(1, 7), repeat=2)}
    return set(range(count + plus, count * int(found[2]) + plus + 1))
