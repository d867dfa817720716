import sys
from datetime import datetime
from typing import BinaryIO
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import click

from campaigner.cli.terminal import Pair, campaign_root, now_option, tell
from campaigner.club.pasting.chat import MAX_ARCHIVE
from campaigner.club.pasting.plan import Choices, NewFile, Plan, plan_paste, write_files
from campaigner.commands.clock import wall_clock
from campaigner.core.time import say_time
from campaigner.core.words import capitalised, counted
from campaigner.record.campaign import Record

LONGEST_QUOTATION = 160


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--write", is_flag=True, help="Write the files, without asking.")
@click.option("--commit", is_flag=True, help="Write them, and commit each in the order of the chat.")
@click.option("--who", type=Pair("NAME=FACTION"), multiple=True, help="Says who a name in the chat is.")
@click.option("--again", metavar="LINE", type=int, multiple=True, help="This order is new, and no repeat.")
@click.option(
    "--zone", metavar="ZONE", help="Of the chat's times, such as Europe/Rome, if not this computer's."
)
@now_option
def paste(
    file: BinaryIO,
    write: bool,
    commit: bool,
    who: tuple[tuple[str, str], ...],
    again: tuple[int, ...],
    zone: str | None,
    now: datetime | None,
) -> None:
    """Turn orders copied from a chat into order files. A preview comes first. FILE may be - for the input."""
    try:
        choices = Choices(dict(who), again, ZoneInfo(zone) if zone else None)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise click.BadParameter("use a name such as Europe/Rome, or UTC", param_hint="--zone") from None
    record = Record(campaign_root())
    name = str(getattr(file, "name", "<stdin>"))
    plan = plan_paste(record, file.read(MAX_ARCHIVE + 1), name, now or wall_clock(), choices)
    for each in plan.files:
        _describe(each, record, name)
    _tell_the_rest(plan)
    files = counted(len(plan.files), "file")
    if plan.files and not (write or commit) and sys.stdin.isatty() and not file.isatty():
        commit = click.confirm(f"Write and commit {files}?")
    if not plan.files:
        tell(f"There are no new orders to take in {counted(plan.messages, 'message')}.")
    elif write or commit:
        write_files(record, plan, commit)
        committed = f"Committed {files}. Push, or run `campaigner advance`."
        tell(committed if commit else f"Wrote {files} to commit.")
    else:
        tell(f"Nothing is written yet. To write {files}, add --write; to commit too, add --commit.")
    if plan.refused:
        raise click.exceptions.Exit(1)


def _describe(file: NewFile, record: Record, name: str) -> None:
    said_by = f", from {file.author}" if file.author else ""
    sent = f", sent {say_time(file.sent)}" if file.sent else ""
    tell(f"{capitalised(record.board.who(file.sender))}{said_by}{sent} ({name}:{file.line})")
    tell(f"  {file.path}{', sealed' if file.sealed else ''}")
    if not file.findings:
        tell("  - Orders that their sender sealed, which are not shown.")
    for finding in file.findings:
        tell(f"  - {finding.sentence or 'An order'}")
        for fault in finding.faults:
            tell(f"      The game would refuse it: {fault.text}")
        for warning in finding.warnings:
            tell(f"      Warning: {warning.text}")
    for note in file.notes:
        tell(f"  {note}")
    tell()


def _tell_the_rest(plan: Plan) -> None:
    parts = {
        "Sent before, and left out (--again LINE takes one all the same)": plan.repeats,
        "Left out, but worth a look": plan.doubtful,
        "Not taken": plan.refused,
    }
    for heading, faults in parts.items():
        if not faults:
            continue
        tell(f"{heading}:")
        for fault in faults:
            is_long = faults is plan.doubtful and len(fault.text) > LONGEST_QUOTATION
            text = f"{fault.text[:LONGEST_QUOTATION]}…" if is_long else fault.text
            tell(f"  {fault.file}:{fault.line}: {text}")
        tell()
