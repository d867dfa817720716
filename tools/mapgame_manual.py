"""Rewrites the tables of docs/games/mapgame.md from the game's own data.

python tools/mapgame_manual.py
"""

from collections.abc import Iterator
from pathlib import Path

from campaigner.core.data import fields_of
from campaigner.core.orders import Order, order_name
from campaigner.core.view import Table
from campaigner.rulesets.mapgame import RULESET
from campaigner.rulesets.mapgame.catalogue import printed
from campaigner.rulesets.mapgame.reference import rule_tables

PAGE = Path(__file__).parents[1] / "docs" / "games" / "mapgame.md"
OPEN, CLOSE = "<!-- {}: written by tools/mapgame_manual.py -->\n", "<!-- end -->"


def markdown(table: Table) -> Iterator[str]:
    yield from (f"### {table.title}", "") if table.title else ()
    for row in (table.columns, ["---"] * len(table.columns), *table.rows):
        yield f"| {' | '.join(row)} |"
    yield ""


def orders() -> Table:
    def fields(kind: type[Order]) -> str:
        own = (f for name, f in fields_of(kind).items() if name not in (*fields_of(Order), "reason"))
        return ", ".join(f"`{f.encode_name}`" + "?" * (not f.required) for f in own)

    rows: list[tuple[str, ...]] = [
        (f"`{order_name(kind)}`" + " (umpire)" * (kind.senders == "umpire"), fields(kind), kind.__doc__ or "")
        for kind in RULESET.orders
    ]
    return Table("", ("Order", "Fields", "What it does"), rows)


def rewritten(page: str) -> str:
    for name, tables in (("orders", [orders()]), ("data", rule_tables(printed()))):
        before, mark, rest = page.partition(OPEN.format(name))
        lines = (line for table in tables for line in markdown(table))
        page = before + mark + "\n".join(["", *lines, ""]) + rest[rest.index(CLOSE) :]
    return page


if __name__ == "__main__":
    PAGE.write_text(rewritten(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
