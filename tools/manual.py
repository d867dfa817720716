"""Writes the tables of orders, options and lengths into `docs/orders/`. A test fails if they are stale."""

import inspect
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import inspect as types

from campaigner.catalogue.about import HOW_MEASURED, Setup
from campaigner.catalogue.games import all_games, game_called
from campaigner.commands.init import yaml_scalar
from campaigner.core.data import Json, fields_of, plain, unwrap
from campaigner.core.orders import ANY_PHASE, Order
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.seats.admitting import Admit
from campaigner.core.umpire import UmpireOrder
from campaigner.core.words import listed
from campaigner.rulebook.house.checking import setting_of
from campaigner.rulesets import bundled_rulesets, load_ruleset

FOLDER = Path(__file__).parents[1] / "docs/orders"
USUAL_RANGES = ((0, 1_000_000), (1, 366))
"""Of a count and of days. The shared page gives them once."""

HEAD = """<!-- Written by tools/manual.py from the game's own classes. -->
# {title}: orders and options

[The game's page](../games/{id}.md) has the rules. A field in square brackets may be left out.
The game also has [the shared orders and options](shared.md){but}.
"""
SHARED = """<!-- Written by tools/manual.py from the games' own classes. -->
# Orders and options that the games share

Each of the five larger games has these, unless its own page says otherwise or has its own version:
{games}.

A field in square brackets may be left out, though the rules may ask for it in some cases. Round brackets
list a field's choices. Any order may also have a `note`, a `phase`, and an `as` for a faction that its
sender controls. The umpire's may have a `reason`. [Order files](../order-files.md) shows how to write them.

## Players

{players}
## The umpire

{umpire}
## Options

They go under `options:` in `campaign.yaml`, or after `--option`. The default holds where that file is
silent, but a new campaign's file is written from its [set-up](lengths.md), and has `wait-for-all: false`
unless the set-up says otherwise.

Where a table gives only the default, a switch may be `true` or `false`, a number of days 1 to 366, and any
other number 0 to 1,000,000.

{options}"""
LENGTHS = f"""<!-- Written by tools/manual.py from each game's about.yaml. -->
# Players, weeks and tabletop battles

A new campaign gets its game's first set-up. `--setup ID` chooses another, and `--option` changes any option.
{HOW_MEASURED}
The figures are medians of bots' games, at seven days a phase: [how they are measured](../balance.md).
"""


class Row(NamedTuple):
    """An order and its fields, or an option and its values."""

    name: str
    takes: str
    does: str


class Tables(NamedTuple):
    players: list[Row]
    umpire: list[Row]
    options: list[Row]


def tables_of(ruleset: AnyRuleset) -> Tables:
    # A game with a fixed cast has `admit` only in order to refuse it.
    kinds = {name: kind for name, kind in ruleset.in_order.items() if kind is not Admit}
    return Tables(
        [order_row(name, kind) for name, kind in kinds.items() if kind.senders != "umpire"],
        [order_row(name, kind) for name, kind in kinds.items() if kind.senders == "umpire"],
        option_rows(ruleset),
    )


def shared_by(games: Iterable[Tables]) -> Tables:
    """The rows that more than one game has, word for word."""
    players, umpire, options = map(repeated, zip(*games, strict=True))
    # The games differ in this option's values, and it is among the first that an umpire looks for.
    return Tables(players, umpire, [row for row in options if row.name != "battles"])


def repeated(tables: Iterable[list[Row]]) -> list[Row]:
    counts = Counter(row for table in tables for row in table)
    return [row for row, count in counts.items() if count > 1]


# Orders


def order_row(name: str, kind: type[Order]) -> Row:
    purpose = " ".join(inspect.cleandoc(kind.__doc__ or "").partition("\n\n")[0].split())
    return Row(name, "Those of `report`" if name == "decide" else fields(kind), purpose)


def fields(kind: type[Order]) -> str:
    shared = fields_of(UmpireOrder if kind.senders == "umpire" else Order)
    own = {name: field for name, field in fields_of(kind).items() if name not in shared}
    return ", ".join(field_entry(name, field) for name, field in own.items())


def field_entry(name: str, field: types.Field) -> str:
    entry = f"`{name}`"
    kind = unwrap(field.type)[0]
    if isinstance(kind, types.LiteralType):
        entry += f" ({', '.join(map(str, kind.values))})"
    return entry if field.required else f"[{entry}]"


def order_table(rows: Iterable[Row]) -> str:
    return markdown(["Order", "Fields", "Does"], map(cells, rows))


def players_table(ruleset: AnyRuleset, rows: list[Row]) -> str:
    """It gives each order's phases only if the game has a choice of them."""
    phases = [ruleset.in_order[row.name].phases for row in rows]
    if len(set(phases) - {ANY_PHASE}) < 2:
        return order_table(rows)
    said = ("any" if each == ANY_PHASE else ", ".join(each) for each in phases)
    lines = ([*cells(row), when] for row, when in zip(rows, said, strict=True))
    return markdown(["Order", "Fields", "Does", "Phase"], lines)


def which_wait(ruleset: AnyRuleset, rows: list[Row]) -> str:
    at_once = [row.name for row in rows if not ruleset.in_order[row.name].held]
    if len(at_once) == len(rows):
        return ""
    return f"These wait until their phase closes, except {names(at_once)}.\n"


# Options


def option_rows(ruleset: AnyRuleset) -> list[Row]:
    kind: Any = ruleset.options
    defaults = plain(kind())
    return [
        Row(name, values(field, defaults[name]), unwrap(field.type)[1].get("description", ""))
        for name, field in fields_of(kind).items()
        if name != "fog" or ruleset.secrets
    ]


def values(field: types.Field, default: Json) -> str:
    match unwrap(field.type)[0]:
        case types.LiteralType(values=choices):
            others = ", ".join(code(choice) for choice in choices if choice != default)
            return f"{code(default)} ({others})"
        case types.IntType(ge=int(least), le=int(most)) if (least, most) not in USUAL_RANGES:
            return f"{code(default)} ({least} to {most})"
    return code(default)


def option_table(rows: Iterable[Row]) -> str:
    return markdown(["Option", "Default (other values)", "Means"], map(cells, rows))


def which_are_fixed(ruleset: AnyRuleset, rows: list[Row]) -> str:
    kind: Any = ruleset.options
    fixed = [row.name for row in rows if row.name in kind.fixed]
    but = f", except {names(fixed)}" if fixed else ""
    return f"All may change in play{but}.\n"


def setup_table(ruleset: AnyRuleset) -> str:
    setups = game_called(ruleset.id).about.setups
    return markdown(["[Set-up](lengths.md)", "Sets"], ([f"`{setup.id}`", sets(setup)] for setup in setups))


def sets(setup: Setup) -> str:
    return ", ".join(f"`{name}: {yaml_scalar(value)}`" for name, value in setup.options.items()) or "nothing"


# Pages


def game_page(ruleset: AnyRuleset, tables: Tables, shared: Tables) -> str:
    players = without(tables.players, shared.players)
    parts = [
        HEAD.format(title=ruleset.title, id=ruleset.id, but=exceptions(tables, shared)),
        "## Players\n",
        which_wait(ruleset, players),
        players_table(ruleset, players),
        "## The umpire\n",
        order_table(without(tables.umpire, shared.umpire)),
        "## Options\n",
        which_are_fixed(ruleset, tables.options),
        option_table(without(tables.options, shared.options)),
        setup_table(ruleset),
        "## For house rules\n",
        for_house_rules(ruleset),
    ]
    return "\n".join(filter(None, parts))


def without(rows: list[Row], shared: list[Row]) -> list[Row]:
    return [row for row in rows if row not in shared]


def exceptions(tables: Tables, shared: Tables) -> str:
    own = {row.name for table in tables for row in table}
    lacking = [row.name for table in shared for row in table if row.name not in own]
    return f", except {names(lacking)}" if lacking else ""


def for_house_rules(ruleset: AnyRuleset) -> str:
    setting = setting_of(ruleset, None)
    rows = {
        "A faction's facts": setting.facts["faction"],
        "A province's facts": setting.facts["place"],
        "The game's facts, as `game.NAME`": setting.facts["game"],
        "A faction's figures that effects can change": setting.adjustable["faction"],
        "Phases": setting.phases,
    }
    lines = ([what, ", ".join(f"`{name}`" for name in known)] for what, known in rows.items() if known)
    return markdown(["[A rulebook](../rulebook-reference.md#house-rules) can name", "Names"], lines)


def shared_page(rulesets: Iterable[AnyRuleset], shared: Tables) -> str:
    return SHARED.format(
        games=listed(f"[{ruleset.title}]({ruleset.id}.md)" for ruleset in rulesets),
        players=order_table(shared.players),
        umpire=order_table(shared.umpire),
        options=option_table(shared.options),
    )


def lengths() -> str:
    rows = []
    for game in all_games():
        link = f"[{game.title}](../games/{'rulebooks' if game.is_rulebook else game.id}.md)"
        for nth, setup in enumerate(game.about.setups):
            opening = ["", ""] if nth else [link, game.about.players]
            figures = [str(setup.weeks), str(setup.battles)] if setup.weeks else ["No fixed end", "Any"]
            rows.append([*opening, f"`{setup.id}`: {setup.title}", *figures])
    return f"{LENGTHS}\n{markdown(['Game', 'Players', 'Set-up', 'Weeks', 'Tabletop battles a player'], rows)}"


def pages() -> dict[str, str]:
    rulesets = {name: load_ruleset(name) for name in bundled_rulesets()}
    tables = {name: tables_of(ruleset) for name, ruleset in rulesets.items()}
    shared = shared_by(tables.values())
    games = {f"{name}.md": game_page(ruleset, tables[name], shared) for name, ruleset in rulesets.items()}
    return games | {"shared.md": shared_page(rulesets.values(), shared), "lengths.md": lengths()}


# Markdown


def markdown(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (head, ["---"] * len(head), *rows))


def cells(row: Row) -> list[str]:
    return [f"`{row.name}`", row.takes, row.does]


def names(ids: Iterable[str]) -> str:
    return listed(f"`{id}`" for id in ids)


def code(value: Json) -> str:
    return f"`{yaml_scalar(value)}`"


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, text in pages().items():
        (FOLDER / name).write_text(text, encoding="utf-8")
