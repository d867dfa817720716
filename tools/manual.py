"""Writes the tables of orders, options and lengths into `docs/orders/`. A test fails if they are stale."""

import inspect
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from msgspec import inspect as types

from campaigner.catalogue.about import HOW_MEASURED, Setup
from campaigner.catalogue.choosing import new_options
from campaigner.catalogue.games import all_games, game_called
from campaigner.commands.init import yaml_scalar
from campaigner.core.data import Json, fields_of, plain, unwrap
from campaigner.core.orders import ANY_PHASE, Order
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.umpire import UmpireOrder
from campaigner.rulebook.house.checking import setting_of
from campaigner.rulesets import bundled_rulesets, load_ruleset

FOLDER = Path(__file__).parents[1] / "docs/orders"
HEAD = """<!-- Written by tools/manual.py from the game's own classes. -->
# {title}: every order and option

[The game's page](../games/{id}.md) has the rules. A field in square brackets may be left out, though the
rules may ask for it in some cases. Round brackets list a field's choices. Any order may also have a `note`,
a `phase`, and an `as` for a faction that its sender controls. The umpire's may have a `reason`.
"""
OPTIONS = """## Options

They go under `options:` in `campaign.yaml`, or after `--option`. The default holds where that file is silent.
A new campaign's file is written from its [set-up](lengths.md), and so may say otherwise.
"""
LENGTHS = f"""<!-- Written by tools/manual.py from each game's about.yaml. -->
# Players, weeks and tabletop battles

A new campaign gets its game's first set-up. `--setup ID` chooses another, and `--option` changes any option.
{HOW_MEASURED}
The figures are medians of bots' games, at seven days a phase: [how they are measured](../balance.md).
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
    return f"{head}\n{tables}\n{options(ruleset)}\n{for_house_rules(ruleset)}"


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
    columns = 4 if any(map(when, kinds.values())) else 3
    rows = ([f"`{name}`", fields(kind), purpose(kind), when(kind)] for name, kind in kinds.items())
    return markdown(["Order", "Fields", "Does", "When"][:columns], (row[:columns] for row in rows))


def markdown(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (head, ["---"] * len(head), *rows))


def fields(kind: type[Order]) -> str:
    shared = fields_of(UmpireOrder if issubclass(kind, UmpireOrder) else Order)
    own = {name: field for name, field in fields_of(kind).items() if name not in shared}
    return ", ".join(field_entry(name, field) for name, field in own.items())


def field_entry(name: str, field: types.Field) -> str:
    entry = f"`{name}`"
    kind = unwrap(field.type)[0]
    if isinstance(kind, types.LiteralType):
        entry += f" ({', '.join(map(str, kind.values))})"
    return entry if field.required else f"[{entry}]"


def purpose(kind: type[Order]) -> str:
    return " ".join(inspect.cleandoc(kind.__doc__ or "").partition("\n\n")[0].split())


def when(kind: type[Order]) -> str:
    phases = "any phase" if kind.phases == ANY_PHASE else ", ".join(kind.phases)
    return f"{phases}; held until the close" if kind.held else phases


def options(ruleset: AnyRuleset) -> str:
    kind: Any = ruleset.options
    defaults = plain(kind())
    rows = (
        [f"`{name}`", code(defaults[name]), values(field), meaning(field, name in kind.fixed)]
        for name, field in fields_of(kind).items()
        if name != "fog" or ruleset.secrets
    )
    setups = (
        [f"`{setup.id}`", setup.title, written(ruleset, setup)]
        for setup in game_called(ruleset.id).about.setups
    )
    tables = (
        markdown(["Option", "Default", "Takes", "Means"], rows),
        markdown(["Set-up", "Is", "Sets"], setups),
    )
    return "\n".join([OPTIONS, *tables])


def code(value: Json) -> str:
    return f"`{yaml_scalar(value)}`"


def values(field: types.Field) -> str:
    match unwrap(field.type)[0]:
        case types.LiteralType(values=choices):
            return ", ".join(map(code, choices))
        case types.IntType(ge=int(least), le=int(most)):
            return f"{least:,} to {most:,}" if most > 9999 else f"{least} to {most}"
        case types.BoolType():
            return "`true`, `false`"
    return ""


def meaning(field: types.Field, is_fixed: bool) -> str:
    said: str = unwrap(field.type)[1].get("description", "")
    return f"{said}. It cannot be changed later" if is_fixed else said


def written(ruleset: AnyRuleset, setup: Setup) -> str:
    chosen = new_options(ruleset, setup, {})
    return ", ".join(f"`{name}: {yaml_scalar(value)}`" for name, value in chosen.items()) or "nothing"


def lengths() -> str:
    rows = []
    for game in all_games():
        link = f"[{game.title}](../games/{'rulebooks' if game.is_rulebook else game.id}.md)"
        for nth, setup in enumerate(game.about.setups):
            opening = ["", ""] if nth else [link, game.about.players]
            weeks = str(setup.weeks or "No fixed end")
            rows.append(
                [
                    *opening,
                    f"`{setup.id}`: {setup.title}",
                    weeks,
                    str(setup.battles) if setup.weeks else "Any",
                ]
            )
    return f"{LENGTHS}\n{markdown(['Game', 'Players', 'Set-up', 'Weeks', 'Tabletop battles a player'], rows)}"


def pages() -> dict[str, str]:
    games = {f"{name}.md": page(load_ruleset(name)) for name in bundled_rulesets()}
    return games | {"lengths.md": lengths()}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, text in pages().items():
        (FOLDER / name).write_text(text, encoding="utf-8")
