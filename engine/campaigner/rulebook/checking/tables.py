"""Checks that a table has one row for each roll."""

import re
from collections.abc import Sequence

from campaigner.core.scalars import quoted
from campaigner.core.words import listed
from campaigner.rulebook import model
from campaigner.rulebook.checking.effects import EffectChecker
from campaigner.rulebook.formulas import constant
from campaigner.rulebook.parts import Formula
from campaigner.rulebook.rows import D66, spans

MOST_TOLD = 6


def check_table(checker: EffectChecker, table: model.DiceTable) -> None:
    if checker.layout.has_lost(table, "dice", "rows", "deck"):
        return
    shape = _misshapen(table)
    if shape:
        checker.fault(table.line, f"`{table.name}` {shape}")
        return
    unread = [row for row in table.rows if not _is_a_roll(row.label)]
    for row in unread:
        checker.fault(
            row.line, f"{quoted(row.label)} is not a roll; write one such as 7, 2-4 or 11+, lowest first"
        )
    if table.dice and constant(table.dice.text) is not None:
        checker.fault(
            table.dice.line, f"`dice: {table.dice.text}` rolls nothing; write dice such as d6 or 2d6"
        )
    elif table.dice and not unread:
        _coverage(checker, table, table.dice)


def _misshapen(table: model.DiceTable) -> str | None:
    if table.deck and (table.dice or table.rows):
        return "has both a `deck` and dice or rows; keep one or the other"
    if table.rows and not table.dice:
        return "has rows but no dice; add a line such as `dice: 2d6`"
    if not (table.deck or table.rows):
        return "has no rows; add `rows:`, or a `deck:`, with the results below it"
    return None


def _is_a_roll(label: str) -> bool:
    return bool(spans(label)) and all(least <= most for least, most in spans(label))


def _coverage(checker: EffectChecker, table: model.DiceTable, dice: Formula) -> None:
    ranges = sorted((span, row.line) for row in table.rows for span in spans(row.label))
    checker.findings.step(len(ranges))
    possible = _results(dice.text)
    ends = [*possible[:1], *possible[-1:]]
    (lowest, reached), line = ranges[0]
    gaps = [range(min(ends, default=lowest), lowest)]
    for (least, most), other in ranges[1:]:
        if least <= reached:
            first, second = sorted((line, other))
            roll = max(least, min(ends, default=least))
            checker.fault(second, f"a roll of {roll} is also in the row on line {first}; keep it in one")
        gaps.append(range(reached + 1, least))
        if most > reached:
            reached = most
            line = other
    gaps.append(range(reached + 1, max(ends, default=reached) + 1))
    if "d66" in dice.text.lower():
        missing = [roll for roll in possible if any(roll in gap for gap in gaps)]
    else:
        missing = [roll for gap in gaps for roll in gap[: MOST_TOLD + 1]]
    if missing:
        rolls = listed(map(str, missing[:MOST_TOLD]), "or") + (" and more" if missing[MOST_TOLD:] else "")
        checker.fault(
            table.line, f"`{table.name}` has no row for {rolls}; add one, with [] if nothing happens"
        )


def _results(dice: str) -> Sequence[int]:
    """What plain dice, such as `2d6 + 1`, can come to. Of any other formula, nothing is known."""
    found = re.fullmatch(r"(\d{0,2})d(\d{1,3})([+-]\d{1,3})?", dice.lower().replace(" ", ""))
    if found is None:
        return ()
    count = int(found[1] or 1)
    plus = int(found[3] or 0)
    if found[2] == "66":
        return [face + plus for face in D66] if count == 1 else ()
    return range(count + plus, count * int(found[2]) + plus + 1)
