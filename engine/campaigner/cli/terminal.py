"""What the commands share: where the campaign is, how arguments are read, and safe output."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

import click

from campaigner.core.events import Event
from campaigner.core.problems import Fault
from campaigner.core.scalars import Unreadable, moment

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_COMMAND = re.compile(r"^\s*:(?=:)|##(?=\[)")


def campaign_root() -> Path:
    """The current folder, or the campaign that it lies in."""
    here = Path.cwd()
    for folder in (here, *here.parents):
        if (folder / "campaign.yaml").exists() or (folder / "state/position.json").exists():
            return folder
        if (folder / ".git").exists():
            break
    return here


def _inert(line: str) -> str:
    """One line, which a terminal or a workflow's log shows and does not obey."""
    return _COMMAND.sub(r"\g<0> ", _CONTROL.sub(" ", line))


def tell(line: str = "") -> None:
    click.echo(_inert(line))


def complain(line: str) -> None:
    click.echo(_inert(line), err=True)


def warn(*warnings: Fault | str) -> None:
    for each in warnings:
        if isinstance(each, Fault):
            complain(f"{each.file}:{each.line}: warning: {each.text}")
        else:
            complain(f"warning: {each}")


def tell_event(step: int, event: Event) -> None:
    tell(f"{step:>5}  {event.text}")
    # A private event, such as a spy's report, has no page on the site to give its details.
    in_full = event.audience is not None or event.kind in ("refused", "failed", "settings", "rules", "order")
    for label, text in event.details if in_full else ():
        tell(f"         {label}: {text}")


class Time(click.ParamType[datetime]):
    name = "time"

    def __init__(self, bare_date: str = "00:00") -> None:
        self.bare_date = bare_date

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> datetime:
        try:
            return value if isinstance(value, datetime) else moment(value, self.bare_date)
        except Unreadable as error:
            self.fail(str(error), param, ctx)


class Pair(click.ParamType[tuple[str, str]]):
    def __init__(self, name: str) -> None:
        self.name = name

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> tuple[str, str]:
        key, equals, rest = str(value).partition("=")
        if not (key and equals and rest):
            self.fail(f"write it as {self.name}", param, ctx)
        return key.strip(), rest.strip()


now_option = click.option(
    "--now", type=Time(), help="Act as at this ISO 8601 time or date. UTC unless it says."
)
options_option = click.option(
    "--option", "options", type=Pair("KEY=VALUE"), multiple=True, help="A house rule."
)


@contextmanager
def counting(label: str) -> Iterator[Callable[[int], None]]:
    """Shows a running count on a terminal, and nothing anywhere else."""
    shown = sys.stderr.isatty()

    def show(count: int) -> None:
        if shown:
            click.echo(f"\r{label} {count}", nl=False, err=True)

    try:
        yield show
    finally:
        if shown:
            click.echo("\r" + " " * (len(label) + 8) + "\r", nl=False, err=True)
