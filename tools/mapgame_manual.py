"""Rewrites the tables of docs/games/mapgame.md from the game's own data.

python tools/mapgame_manual.py
"""

from collections.abc import Iterator
from pathlib import Path

from campaigner.core.view import Table
from campaigner.rulesets.mapgame.catalogue import printed
from campaigner.rulesets.mapgame.reference import rule_tables

PAGE = Path(__file__).parents[1] / "docs" / "games" / "mapgame.md"
OPEN = "<!-- data: written by tools/mapgame_manual.py -->\n"
CLOSE = "<!-- end -->"
LEFT_OUT = "By"
"""The column that says whose each perk is. The page says that in one sentence."""


def markdown(table: Table) -> Iterator[str]:
    yield from (f"### {table.title}", "") if table.title else ()
    for row in (table.columns, ["---"] * len(table.columns), *table.rows):
        cells = (cell for column, cell in zip(table.columns, row, strict=True) if column != LEFT_OUT)
        yield f"| {' | '.join(cells)} |"
    yield ""


def rewritten(page: str) -> str:
    before, mark, rest = page.partition(OPEN)
    lines = (line for table in rule_tables(printed()) for line in markdown(table))
    return before + mark + "\n".join(["", *lines, ""]) + rest[rest.index(CLOSE) :]


if __name__ == "__main__":
    PAGE.write_text(rewritten(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
