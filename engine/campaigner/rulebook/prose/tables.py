"""Tells a rulebook's tables and decks, with the odds of each row."""

import ast
from collections import Counter as Tally
from collections.abc import Iterator
from fractions import Fraction

from campaigner.core.words import counted
from campaigner.rulebook.effects import Roll
from campaigner.rulebook.formulas import THROW
from campaigner.rulebook.model import DiceTable, Row
from campaigner.rulebook.prose.effects import Line, lines_of
from campaigner.rulebook.prose.markdown import heading, item, sentence
from campaigner.rulebook.prose.quantities import tree_of
from campaigner.rulebook.prose.speaker import Speaker
from campaigner.rulebook.rows import D66, row_for
from campaigner.rulebook.rules import titled

MOST_PIPS = 1000
"""Dice times sides. The odds of a greater throw are not worked out."""
NOTHING = (Line("nothing happens"),)


def tell_tables(speaker: Speaker, level: int) -> Iterator[str]:
    if speaker.rules.tables:
        yield heading(level, "Tables")
    for table in speaker.rules.tables.values():
        yield heading(level + 1, titled(table.name))
        yield table.about
        yield from _deck(speaker, table) if table.deck else _rows(speaker, table)


def _deck(speaker: Speaker, table: DiceTable) -> Iterator[str]:
    cards = counted(len(table.deck), "card")
    yield f"A deck of {cards}. None comes again until all have been drawn."
    yield "\n".join(_row(speaker, card, f"{card.label}.") for card in table.deck)


def _rows(speaker: Speaker, table: DiceTable) -> Iterator[str]:
    assert table.dice is not None
    chances = odds(speaker, table)
    rolls = [part for part in speaker.rules.parts if isinstance(part, Roll) and part.table == table.name]
    modified = any(roll.plus for roll in rolls)
    note = ". The chances are those of a roll with nothing added" if chances and modified else ""
    yield sentence(f"roll {speaker.value(table.dice)}{note}")
    labels = [row.label.replace("-", "–") if row.label[0] != "-" else row.label for row in table.rows]
    if chances:
        labels = [f"{label} ({_percent(chance)})" for label, chance in zip(labels, chances, strict=True)]
    yield "\n".join(_row(speaker, row, f"{label}:") for row, label in zip(table.rows, labels, strict=True))


def _row(speaker: Speaker, row: Row, label: str) -> str:
    return item(label, under=lines_of(speaker, row.do) or NOTHING)


def _percent(chance: Fraction) -> str:
    if not chance:
        return "out of reach"
    if chance < Fraction(1, 100):
        return "under 1%"
    return "over 99%" if Fraction(99, 100) < chance < 1 else f"{float(chance):.0%}"


def odds(speaker: Speaker, table: DiceTable) -> list[Fraction]:
    """Of each row. There are none if the roll depends on how the game stands."""
    totals = _totals(speaker, tree_of(table.dice, speaker)) if table.dice else None
    if not totals:
        return []
    ways = [0] * len(table.rows)
    for total, count in totals.items():
        ways[row_for(table.rows, total)] += count
    return [Fraction(count, totals.total()) for count in ways]


def _totals(speaker: Speaker, node: ast.expr) -> Tally[int] | None:
    """How many ways there are to make each."""
    match node:
        case ast.Call(ast.Name(name), [ast.Constant(int(count)), ast.Constant(int(sides))]) if name == THROW:
            return _throw(count, sides) if count * sides <= MOST_PIPS else None
        case ast.BinOp(left, ast.Add() | ast.Sub() as op, right):
            one = _totals(speaker, left)
            other = _totals(speaker, right)
            if one and other and len(one) * len(other) <= MOST_PIPS * 10:
                return _added(one, other, 1 if isinstance(op, ast.Add) else -1)
            return None
    figure = speaker.phrase(node).figure
    return Tally([int(figure)]) if figure is not None and figure.denominator == 1 else None


def _throw(count: int, sides: int) -> Tally[int]:
    faces = D66 if sides == 66 else range(1, sides + 1)
    totals = Tally([0])
    for _ in range(count):
        totals = _added(totals, Tally(faces), 1)
    return totals


def _added(one: Tally[int], other: Tally[int], sign: int) -> Tally[int]:
    totals: Tally[int] = Tally()
    for first, ways in one.items():
        for second, more in other.items():
            totals[first + sign * second] += ways * more
    return totals
