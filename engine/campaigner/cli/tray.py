import json
import re
from datetime import datetime
from itertools import groupby

import click
import msgspec

from campaigner.cli.terminal import campaign_root, now_option, tell, warn
from campaigner.club.tray import read_tray
from campaigner.commands.clock import wall_clock
from campaigner.core.data import Json
from campaigner.core.settings import UMPIRE
from campaigner.core.time import say_time
from campaigner.core.words import listed
from campaigner.publish.tray.items import HEADINGS, Item
from campaigner.record.campaign import Record


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@now_option
def tray(as_json: bool, now: datetime | None) -> None:
    """List what needs the umpire, most urgent first. Each comes with orders that would see to it."""
    found = read_tray(Record(campaign_root()), now or wall_clock())
    warn(*found.warnings)
    if as_json:
        click.echo(json.dumps(msgspec.to_builtins({"step": found.step, "items": found.items}), indent=2))
        return
    for urgency, items in groupby(found.items, lambda item: item.urgency):
        tell(HEADINGS[urgency])
        for item in items:
            _describe(item)
        tell()
    if any(item.remedies for item in found.items):
        tell("Copy an order into a new file in orders/umpire/, fill in any dots, and commit it.")
    if not found.items:
        tell("Nothing needs you.")


def _describe(item: Item) -> None:
    tell()
    tell(f"  {'(Secret) ' if item.secret else ''}{item.text}")
    deadline = item.until and f"The deadline is {say_time(item.until)}."
    for line in filter(None, [deadline, *item.details, item.link]):
        tell(f"    {line}")
    for remedy in item.remedies:
        order = remedy.order | {name.partition(".")[0]: "…" for name in remedy.blanks}
        folder = "" if remedy.sender == UMPIRE else f", in orders/{remedy.sender}/"
        choices = (f"; {name} is {listed(map(str, few), 'or')}" for name, few in remedy.blanks.items() if few)
        tell(f"    - {_inline(order)}  # {remedy.label}{folder}{''.join(choices)}")


def _inline(value: Json) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_inline(each)}" for key, each in value.items()) + "}"
    if isinstance(value, str) and re.fullmatch(r"[\w…][\w-]*", value):
        return value
    return json.dumps(value, ensure_ascii=False)
