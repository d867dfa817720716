"""Writes each game's table of orders into `docs/orders/`. A test fails when they are stale."""

import inspect
from pathlib import Path

from campaigner.core.data import fields_of
from campaigner.core.orders import ANY_PHASE, Order
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.umpire import UmpireOrder
from campaigner.rulebook.house.checking import setting_of
from campaigner.rulesets import bundled_rulesets, load_ruleset

FOLDER = Path(__file__).parents[1] / "docs/orders"
HEAD = """<!-- Written by tools/manual.py from the orders' own classes. -->
# {title}: every order

[The game's page](../games/{id}.md) has the rules. A field in brackets may be left out, though the rules may
ask for it in some cases. Any order may also have a `note`, a `phase`, and an `as` for a faction that its
sender controls. The umpire's may have a `reason`.
"""
HOUSE = """## For house rules

| [A rulebook](../rulebook-reference.md#house-rules) can name | |
|---|---|
"""


def page(ruleset: AnyRuleset) -> str:
    players = {name: kind for name, kind in ruleset.in_order.items() if kind.senders != "umpire"}
    umpire = {name: kind for name, kind in ruleset.in_order.items() if name not in players}
    head = HEAD.format(title=ruleset.title, id=ruleset.id)
    tables = f"## Players\n\n{table(players)}\n## The umpire\n\n{table(umpire)}"
    return f"{head}\n{tables}\n{for_house_rules(ruleset)}"


def for_house_rules(ruleset: AnyRuleset) -> str:
    setting = setting_of(ruleset, None)
    rows = {
        "A faction's facts": setting.facts["faction"],
        "A province's facts": setting.facts["place"],
        "The game's facts, as `game.NAME`": setting.facts["game"],
        "A faction's figures that effects can change": setting.adjustable["faction"],
        "Phases": setting.phases,
    }
    lines = (
        f"| {what} | {', '.join(f'`{name}`' for name in names)} |\n" for what, names in rows.items() if names
    )
    return HOUSE + "".join(lines)


def table(kinds: dict[str, type[Order]]) -> str:
    timed = any(map(when, kinds.values()))
    rows = [["Order", "Fields", "Does", "When"], ["---"] * 4]
    rows += [[f"`{name}`", fields(kind), purpose(kind), when(kind)] for name, kind in kinds.items()]
    return "".join(f"| {' | '.join(row if timed else row[:3])} |\n" for row in rows)


def fields(kind: type[Order]) -> str:
    shared = fields_of(UmpireOrder if issubclass(kind, UmpireOrder) else Order)
    own = {name: field for name, field in fields_of(kind).items() if name not in shared}
    return ", ".join(f"`{name}`" if field.required else f"[`{name}`]" for name, field in own.items())


def purpose(kind: type[Order]) -> str:
    return " ".join(inspect.cleandoc(kind.__doc__ or "").partition("\n\n")[0].split())


def when(kind: type[Order]) -> str:
    phases = "any phase" if kind.phases == ANY_PHASE else ", ".join(kind.phases)
    return f"{phases}; held until the close" if kind.held else phases


def pages() -> dict[str, str]:
    return {f"{name}.md": page(load_ruleset(name)) for name in bundled_rulesets()}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, text in pages().items():
        (FOLDER / name).write_text(text, encoding="utf-8")
