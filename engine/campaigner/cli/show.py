import json
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

import click

from campaigner.cli.terminal import campaign_root, tell, tell_event, warn
from campaigner.commands.show import Snapshot, players_snapshot, public_snapshot, umpires_snapshot
from campaigner.core.board import Board
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.time import say_time
from campaigner.core.view import View
from campaigner.core.words import capitalised, listed
from campaigner.record.campaign import Record
from campaigner.record.news import News

LATEST_NEWS = 30


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--step", metavar="N", type=click.IntRange(0), help="Show the position after this step.")
@click.option(
    "--key", metavar="FILE", type=click.Path(path_type=Path), help="Show what this player's key opens."
)
@click.option("--all", "everything", is_flag=True, help="Show everything. Needs the umpire's secret.")
def show(as_json: bool, step: int | None, key: Path | None, everything: bool) -> None:
    """Show the position."""
    if key and (everything or step is not None):
        raise click.UsageError("--key shows the latest dispatch, and goes with neither --all nor --step")
    record = Record(campaign_root())
    if key:
        snapshot = players_snapshot(record, key)
    else:
        snapshot = umpires_snapshot(record, step) if everything else public_snapshot(record, step)
    warn(*record.warnings)
    if as_json:
        click.echo(json.dumps(snapshot.summary, indent=2))
        return
    _describe(snapshot, record.board, record.ruleset)
    if record.waiting and step is None:
        tell(record.waiting)


def _describe(snapshot: Snapshot, board: Board, ruleset: AnyRuleset) -> None:
    summary = snapshot.summary
    view = snapshot.view
    tell(f"{summary['title']}: step {summary['step']}, {say_time(datetime.fromisoformat(summary['time']))}")
    if view.finished:
        tell(f"The campaign is over. Won by: {listed(map(board.who, view.winners))}.")
    elif view.caption or view.paused:
        parts = [view.caption, view.phase and f"({view.phase})", "Paused." if view.paused else ""]
        tell(" ".join(filter(None, parts)))
    _table(_standings(view, board, ruleset))
    for table in view.tables:
        if table.topic != "rules":
            tell(table.title + (f" ({board.who(table.faction)})" if table.faction else ""))
            _table([table.columns, *table.rows])
    for item in snapshot.news[-LATEST_NEWS:]:
        for event in item.events:
            tell_event(item.step, event)
            for line in event.prose.splitlines() if event.prose else ():
                tell(f"         | {line}")
    _tell_reports(snapshot.news)
    for wait in view.waiting:
        until = f", until {say_time(wait.until)}" if wait.until and not view.paused else ""
        tell(f"Waiting on {listed(map(board.who, wait.who))} {wait.what}{until}.")


def _tell_reports(news: Sequence[News]) -> None:
    """The latest orders, each as it stands now."""
    reports = [report for item in news for report in item.reports]
    sentences = {report.id: report.sentence for report in reports if report.sentence}
    if reports:
        tell("Your secret orders")
    for report in list({report.id: report for report in reports}.values())[-LATEST_NEWS:]:
        sentence = sentences.get(report.id, f"{report.file}:{report.line}")
        tell(f"{report.step:>5}  {capitalised(report.state)}: {sentence}")
        for line in report.lines:
            tell(f"         {line}")


def _standings(view: View, board: Board, ruleset: AnyRuleset) -> list[Sequence[str]]:
    places = ruleset.words.get("places", "provinces")
    figures = {}
    for id, seen in sorted(view.factions.items(), key=lambda item: -item[1].score):
        own: dict[str, object] = {"score": seen.score}
        if board.provinces:
            own[places] = sum(province.owner == id for province in view.provinces.values())
        if seen.treasury is not None:
            own["treasury"] = seen.treasury
        facts = {name: value for name, value in seen.facts.items() if isinstance(value, int | float | str)}
        figures[id] = own | facts
    columns = list(dict.fromkeys(name for id in view.factions for name in figures[id]))
    rows = [
        [capitalised(board.who(id)), *(str(row.get(name, "")) for name in columns)]
        for id, row in figures.items()
    ]
    return [["", *(capitalised(name.replace("-", " ")) for name in columns)], *rows]


def _table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=False)]
    tell()
    for row in rows:
        tell("  " + "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=False)).rstrip())
    tell()
