from datetime import datetime

import click

from campaigner.cli.terminal import campaign_root, counting, now_option, tell, tell_event, warn
from campaigner.commands import advance as command
from campaigner.core.words import counted
from campaigner.record.campaign import Record

MOST_EVENTS = 60


@click.command()
@now_option
@click.option("--commit", is_flag=True, help="Commit the new state files.")
def advance(now: datetime | None, commit: bool) -> None:
    """Fold new committed orders and due timers into the record."""
    with counting("Step") as on_step:
        progress = command.advance(campaign_root(), now, commit, on_step=on_step)
    report(progress)
    name = Record(campaign_root()).settings.repository if progress.taken else None
    if name:
        warn(
            f"this campaign runs at {name}, where senders are checked and the clock waits for "
            "pull requests. These steps did neither, so do not push them unless GitHub is out of use."
        )


def report(progress: command.Progress) -> None:
    brief = len(progress.events) > MOST_EVENTS
    for step, event in progress.events:
        if not brief or event.headline or event.kind in ("refused", "failed"):
            tell_event(step, event)
    done = f"Took {counted(progress.taken, 'step')}" if progress.taken else "Nothing to do"
    tell(f"{done}; the record stands at step {progress.step}.")
    if progress.committed:
        tell("The state files are committed.")
    if progress.waiting:
        tell(progress.waiting)
    warn(*progress.warnings)
