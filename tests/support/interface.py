"""The public interface as data, and what a later one may not do to an earlier."""

import json
from pathlib import Path

import click

from campaigner.cli import main
from support.campaigns import run
from support.signatures import python_names

SCHEMAS = Path(__file__).parents[2] / "schemas"
BY_ID = {
    "absent",
    "balances",
    "events",
    "factions",
    "keys",
    "orders",
    "players",
    "provinces",
    "timers",
    "wins",
}
"""JSON objects whose keys are names from the game."""
OPAQUE = {"state", "value"}
"""A game's own state, which may change its shape, and a patch's piece of it."""
SITE_FILES = {"deadlines.ics", "feed.xml", "map.png", "map.svg", "position.json"}


def breaks(old, new, where=""):
    """Says how a program written against `old` could fail on `new`. Additions are no break."""
    for key, was in old.items():
        here = f"{where} > {key}" if where else key
        if key not in new:
            yield f"{here} is gone"
        elif isinstance(was, dict):
            yield from breaks(was, new[key], here)
        elif isinstance(was, list):
            yield from _list_breaks(key, was, new[key], here)
        elif not _allows(key, was, new[key]):
            yield f"{here} was {was} and is {new[key]}"


def _list_breaks(key, was, now, here):
    if key == "required":
        yield from (f"{here} has gained {name}" for name in now if name not in was)
    elif key == "positional":
        if now[: len(was)] != was:
            yield f"{here} was {was} and is {now}"
    else:
        yield from (f"{here} has lost {item}" for item in was if item not in now)


def _allows(key, was, now):
    if key == "minimum":
        return now <= was
    if key == "maximum":
        return now >= was
    return now == was


def of_the_engine():
    summary = run(SCHEMAS, "simulate", "--ruleset", "norman-africa", "--games", 1, "--json")
    simulate = {"json simulate --json": _keys(json.loads(summary))}
    return python_names() | commands("command campaigner", main) | _file_formats() | simulate


def of_a_campaign(game, campaign):
    """What programs read from a frozen campaign that has taken a quiet step and been built."""
    site = campaign.root / "_site"
    printed = {
        "show --json": campaign.show(),
        "show --json --key": campaign.show("--key", next(iter(campaign.keys.values()))),
        "show --json --all": campaign.show("--all"),
        "state/position.json": json.loads((campaign.root / "state/position.json").read_bytes()),
        "a step": campaign.steps()[-1],
        "_site/position.json": json.loads((site / "position.json").read_bytes()),
    }
    entries = {f"campaign {game}: json {name}": _keys(value) for name, value in printed.items()}
    files = sorted(path.relative_to(site).as_posix() for path in site.rglob("*"))
    pages = [name for name in files if name.endswith((".html", ".csv")) or name in SITE_FILES]
    return entries | {f"campaign {game}: addresses": pages}


def commands(name, command):
    context = click.Context(command)
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    # An argument is known by its place: its name is the function's own affair.
    spellings = {f"argument {nth}": each for nth, each in enumerate(arguments, 1)}
    for option in command.params:
        if isinstance(option, click.Option):
            spellings |= dict.fromkeys([*option.opts, *option.secondary_opts], option)
    entry = {
        "required": [spelling for spelling, each in spellings.items() if each.required],
        "takes": {spelling: _parameter(each) for spelling, each in spellings.items()},
    }
    entries = {name: entry}
    if isinstance(command, click.Group):
        for word in command.list_commands(context):
            entries |= commands(f"{name} {word}", command.get_command(context, word))
    return entries


def _parameter(parameter):
    is_flag = getattr(parameter, "is_flag", False)
    entry = {"values": 0 if is_flag else parameter.nargs}
    if parameter.multiple:
        entry["repeats"] = True
    if isinstance(parameter.type, click.Choice):
        entry["choices"] = list(parameter.type.choices)
    if isinstance(parameter.default, str | int) and not is_flag:
        entry["default"] = parameter.default
    return entry


def _file_formats():
    """From the published schemas, which another test keeps true."""
    entries = {}
    for path in sorted(SCHEMAS.rglob("*.json")):
        schema = json.loads(path.read_bytes())
        if path.name == "orders.json":
            orders = {name: order for name, order in schema["$defs"].items() if name != "any-order"}
            entries |= {f"order {path.parent.name} {name}": shape(order) for name, order in orders.items()}
        elif path.name == "campaign.json":
            entries[f"campaign.yaml {path.parent.name}"] = shape(schema)
        else:
            entries[f"file {path.stem}"] = shape(schema)
    return entries


def shape(schema):
    """What a schema accepts, without its descriptions and class names."""
    entry = {}
    for branch in schema.get("anyOf", [schema]):
        tags = branch.get("properties", {}).get("kind", {}).get("enum", [])
        name = (
            f"kind {tags[0]}" if len(tags) == 1 else branch.get("type", "word" if "enum" in branch else "any")
        )
        entry[f"as {name}"] = _branch(branch)
    if "default" in schema:
        entry["default"] = json.dumps(schema["default"])
    also = [word for part in (schema, *schema.get("anyOf", ())) for word in part.get("x-also", ())]
    if also:
        entry["also"] = also
    return entry


def _branch(schema):
    entry = {key: schema[key] for key in ("enum", "x-synonyms", "minimum", "maximum") if key in schema}
    if "properties" in schema:
        entry["required"] = schema.get("required", [])
        entry["fields"] = {name: shape(field) for name, field in schema["properties"].items()}
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            entry[key] = shape(schema[key])
    return entry


def _keys(document):
    return sorted(set(_paths(document, "")))


def _paths(value, path):
    parent = path.rpartition(".")[2]
    if isinstance(value, list):
        for item in value:
            yield from _paths(item, f"{path}[]")
    elif isinstance(value, dict) and parent not in OPAQUE:
        for key, item in value.items():
            below = f"{path}.{'*' if parent in BY_ID else key}"
            yield below
            yield from _paths(item, below)
