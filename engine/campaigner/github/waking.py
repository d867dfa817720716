"""Starts Publish when there is something for it to do, and only then. An idle campaign deploys nothing."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import islice, takewhile
from pathlib import Path

from campaigner.commands.advance import ADVANCED, STUCK
from campaigner.core.fold import next_due
from campaigner.core.inputs import SettingsChange
from campaigner.core.problems import BadInput
from campaigner.core.relaying import last_call
from campaigner.github import listing, notices
from campaigner.github.announcing import wants_reminder
from campaigner.github.client import CLOCK, PUBLISH, START, RepoClient, Run
from campaigner.github.clone import AS_THE_BOT
from campaigner.github.host import GitHub
from campaigner.inbox.ordering import in_turn
from campaigner.inbox.sent_files import umpires_order
from campaigner.reading.settings import SETTINGS
from campaigner.record.store import HEAD

CLOCK_PATH = f"actions/workflows/{CLOCK}"
AGAIN = "Publish again"
LONGEST_RUN = timedelta(hours=2)
WAITS = tuple(timedelta(hours=hours) for hours in (0, 0.5, 2.5, 5.5))
"""Before each further try under a branch that has not moved."""
FAILURES_TO_TELL = 3


def awaits_start(root: Path) -> bool:
    """Whether this is the template, or a copy of it with no campaign yet."""
    has_campaign = (root / SETTINGS).exists() or (root / HEAD).exists()
    return not has_campaign and (root / ".github/workflows" / START).is_file()


def stand_by(client: RepoClient) -> str:
    """A copy's clock is left on: to turn it off could race with Start."""
    if not client.repository.is_template:
        return "There is no campaign here yet. To make one, run Start from the Actions tab."
    if client.find(CLOCK_PATH).get("state") == "active":
        client.send("PUT", f"{CLOCK_PATH}/disable")
    return "This is the template, so there is nothing to do, and its hourly run is off."


def wake(host: GitHub) -> Iterator[str]:
    """Yields a sentence on each thing that it does."""
    runs = list(islice(host.client.runs(PUBLISH), 20))
    running = [run for run in runs if run.status != "completed" and host.now - run.created_at < LONGEST_RUN]
    if any(_covers(host, run) and not _has_missed(host, run) for run in running):
        yield "Publish is at work already."
        return
    failures = list(takewhile(lambda run: run.conclusion != "success", runs))
    idle = bool(runs) and not failures and _covers(host, runs[0]) and not _is_due(host)
    idle = idle and listing.changes(host) is None
    if not running and (idle or len(failures) >= FAILURES_TO_TELL):
        notices.notify(host.record.root, host.client, failing=bool(failures))
    reminds = idle and wants_reminder(host.record, host.clone, host.now, runs[0].created_at)
    yield "There is nothing to publish." if idle and not reminds else _start(host, runs)
    yield from _mind_the_clock(host, over=idle and host.record.position.finished)


def _covers(host: GitHub, run: Run) -> bool:
    """Whether all that has come since it started is the record, as the workflow wrote it."""
    place = host.branch.place.get(run.head_sha)
    if place is None:
        return False
    signed = f"\ncommitter {AS_THE_BOT['GIT_COMMITTER_NAME']} "
    later = (
        host.clone.ask("cat-file", "commit", commit.id) or "" for commit in host.branch.line[place + 1 :]
    )
    return all(signed in commit and f"\n\n{ADVANCED} " in commit for commit in later)


def _has_missed(host: GitHub, run: Run) -> bool:
    """Whether orders came while it was at work. They should not wait an hour to be seen."""
    if run.status != "in_progress":
        return False
    return any(entry.sent > run.created_at for entry in listing.changes(host) or ())


def _is_due(host: GitHub) -> bool:
    """Whether `advance` would change anything. This needs no secret, since timers are public."""
    record = host.record
    inbox = host.inbox
    position = record.position
    until, held_up = host.clock(host.now)
    pending = inbox.pending(host.file_reader, inbox.sent_files())
    due = [each for each in in_turn(pending, until) if each.time <= until]
    if position.finished:
        due = [each for each in due if not umpires_order(each.input, "draw")]
    if record.waiting.startswith(STUCK):
        return record.settings.dice == "drand" or any(each.is_umpires for each in due)
    if held_up != record.waiting:
        return True
    if position.time > until:
        return any(isinstance(each.input, SettingsChange) for each in due[:1])
    timer = next_due(position)
    if timer and not due and until < last_call(position, timer):
        timer = None
    bots_begin = position.time == position.settings.start and any(
        seat.wanted_for and not seat.tries for seat in position.bots.values()
    )
    return bool(due) or bots_begin or (timer is not None and timer <= until)


def _start(host: GitHub, runs: Sequence[Run]) -> str:
    """Pages drops a second deployment under one commit, so a run that would share one gets its own."""
    clone = host.clone
    if any(run.head_sha == host.tip for run in runs):
        latest = (clone.message(commit.id).strip() for commit in host.branch.line[: -len(WAITS) : -1])
        tries = len(list(takewhile(AGAIN.__eq__, latest)))
        if host.now - runs[0].created_at < WAITS[tries]:
            return "Publish has just tried, and will try again later."
        commit = clone.run("commit-tree", "HEAD^{tree}", "-p", "HEAD", "-m", AGAIN, env=AS_THE_BOT)
        try:
            clone.push(commit.decode().strip(), host.client.branch)
        except BadInput:
            if clone.tip_of(host.client.branch) == host.tip:
                raise
    host.client.start_publish(host.client.branch)
    return "Started Publish."


def _mind_the_clock(host: GitHub, over: bool) -> Iterator[str]:
    client = host.client
    state = client.find(CLOCK_PATH).get("state")
    if over and state == "active":
        client.send("PUT", f"{CLOCK_PATH}/disable")
        yield "The campaign is over, so its hourly run is turned off."
    elif state == "disabled_inactivity" and not host.record.position.finished:
        client.send("PUT", f"{CLOCK_PATH}/enable")
        yield "GitHub had turned the hourly run off after 60 quiet days. It is on again."
