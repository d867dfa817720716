"""What GitHub knows and git does not: who sent each commit, when, and what is still on its way."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from functools import cache, cached_property, partial
from itertools import groupby
from pathlib import Path

from msgspec.structs import replace

from campaigner.core.inputs import Receipt
from campaigner.core.settings import UMPIRE, Settings
from campaigner.core.time import say_time
from campaigner.github import timeline
from campaigner.github.accounts import Accounts
from campaigner.github.branch import Branch
from campaigner.github.client import BOT, TICK, Account, Issue, Pull, RepoClient
from campaigner.github.clone import Clone
from campaigner.github.edits import seats_of
from campaigner.github.issue_orders import (
    IssueOrder,
    Unreadable,
    carries,
    names_its_file,
    order_file,
    sender_of,
)
from campaigner.github.proposal import Proposal
from campaigner.github.threads import Threads
from campaigner.github.timeline import Hold, OpenPeriod
from campaigner.inbox.git import Change
from campaigner.inbox.host import Host
from campaigner.inbox.inbox import Inbox
from campaigner.inbox.sent_files import ORDERS, SentFileReader
from campaigner.record.campaign import Record
from campaigner.trust.secret import Keyring

ANONYMOUS = (
    "GitHub no longer says who sent this, since its pull request has gone. "
    "If it is genuine, the umpire can send it again in a new file"
)
REMOVED = "a force push took this file off the branch before it was folded; send it again in a new file"


class GitHub(Host):
    """The repository as it stood at one moment. What GitHub stamped later is treated as yet to happen."""

    def __init__(self, root: Path, client: RepoClient, threads: Threads | None = None, tip: str = "") -> None:
        """`threads` are those of an earlier look in this run, and `tip` too if only the record has moved."""
        self.client = client
        self.threads = threads or Threads(client)
        self.clone = Clone(root, client)
        self.tip = tip or self.clone.catch_up()
        self.record = Record(root)
        if threads is None:
            self.threads.look_back(self.record.position.time)
        self.now = self.threads.now
        self.branch = Branch(self.clone, self.tip, self.record, self.threads)
        self.accounts = Accounts(self.record.store)
        self.file_reader = SentFileReader(self.record.ruleset, self.record.position, Keyring())
        self.proposal = cache(partial(Proposal, self.clone, self.tip))
        self._commit_file = cache(self.clone.commit_file)
        self._holds: dict[tuple[int, str, datetime | None], list[Hold]] = {}
        self._awaited: list[str] = []
        self._removed: dict[str, datetime] = {}

    @cached_property
    def inbox(self) -> Inbox:
        return Inbox(self.record, self.clone, self, self.tip)

    @cached_property
    def settings(self) -> Settings:
        """The newest, even if the clock has kept them out of the record so far."""
        return self.inbox.settings()

    # The record's questions

    def landed(self, changes: Iterable[Change]) -> list[Change]:
        """A rebase merge brings every draft of a file. Only the last was judged, so only the last counts."""
        counted = []
        for _, group in groupby(changes, self._delivery):
            together = list(group)
            last = together[-1]
            final = {change.path: change for change in together}
            counted += [Change(last.commit, last.time, c.path, c.blob, c.regular) for c in final.values()]
        commits = dict.fromkeys(change.commit for change in counted)
        self._awaited = [commit for commit in commits if self.branch.is_awaited(commit)]
        return counted + list(self._taken_away({change.path for change in counted}))

    def _delivery(self, change: Change) -> int | str:
        pull = self.branch.merged_with(change.commit)
        return pull.number if pull else change.commit

    def _taken_away(self, landed: set[str]) -> Iterator[Change]:
        """Files that a force push removed. They go in as unreadable, since it may have been meant."""
        overwritten = self.branch.overwritten
        kept = landed | set(self.clone.tree(self.tip, [ORDERS]) if overwritten else ())
        for (path, blob), push in overwritten.items():
            if path not in kept:
                kept.add(path)
                self._removed[path] = push.timestamp
                yield Change(self.tip, push.timestamp, path, blob, regular=False)

    def receipt(self, receipt: Receipt, commit: str) -> Receipt:
        if receipt.file in self._removed:
            return replace(receipt, channel="push", set_aside=REMOVED)
        # A file that survived a rewriting of the history counts as it first came.
        first = self.branch.overwritten.get((receipt.file, receipt.digest))
        commit = first.after if first else commit
        pull = self.branch.merged_with(commit)
        if pull and pull.merged_at:
            return self._vouched(receipt, pull, pull.merged_at)
        if self.branch.is_anonymous(commit):
            return replace(
                receipt, channel="pull-request", sent=self.branch.arrived_at(commit), set_aside=ANONYMOUS
            )
        return replace(receipt, channel="push", sent=self.branch.arrived_at(commit))

    def _vouched(self, receipt: Receipt, pull: Pull, merged: datetime) -> Receipt:
        sender = sender_of(pull)
        roster = self.branch.settings_at(self.branch.as_at(merged - TICK))
        self.accounts.learn(sender, roster)
        author = self.accounts.name(sender, roster)
        # Somebody who lost their seat while it was open cannot claim the time when they still had it.
        seated = {UMPIRE, self.file_reader.sender(receipt.file)} & set(seats_of(roster, author))
        return replace(
            receipt,
            sent=self.sent(pull, merged) if seated else merged,
            channel="issue" if IssueOrder.of(pull) else "pull-request",
            author=author,
            author_id=sender.id,
            pull_request=pull.number,
            head=pull.head.sha,
            merged=merged,
        )

    def clock(self, now: datetime) -> tuple[datetime, str]:
        if self._awaited:  # its orders may have been sent as much as the grace earlier
            first_unknown = min(map(self.branch.arrived_at, self._awaited))
            until = min(now - timedelta(hours=self.record.settings.grace), first_unknown - TICK)
            return until, "The clock waits for GitHub to say who sent the latest change."
        holds = [*self._holds_at(now), *self._unconverted()]
        first = min(holds, key=lambda hold: hold.limit(now), default=None)
        if first is None or first.limit(now) == now:
            return now, ""
        since = say_time(first.spell.start)
        return first.limit(now), f"The clock waits for {first.name}, sent {since}, to be merged or closed."

    def settled(self, time: datetime) -> datetime:
        return timeline.settled(self._holds_at(time), time)

    def unmerged(self, time: datetime) -> dict[str, datetime]:
        sent = [
            (period.start, pull.writer)
            for pull in self._open_at(time)
            for period in (() if IssueOrder.of(pull) else self._open_periods(pull))
            if period.covers(time)
        ]
        sent += [
            (max(edit for edit in self.threads.edits(issue) if edit <= time), issue.writer)
            for issue in self.threads.issues
            if OpenPeriod("", issue.created_at, issue.closed_at).covers(time)
        ]
        roster = self.branch.settings_at(self.branch.as_at(time)) if sent else self.record.settings
        return {
            seat: start
            for start, sender in sorted(sent, key=lambda each: each[0])
            for seat in seats_of(roster, self.accounts.name(sender, roster))
            if UMPIRE not in seats_of(roster, sender.login)  # theirs may be about anything
        }

    # Pull requests

    def sent(self, pull: Pull, merged: datetime) -> datetime:
        """The time of a pull request's orders, if it is merged then. One that held no clock has no claim."""
        hold = self.last_hold(pull)
        return hold.sent(merged) if hold else merged

    def last_sent(self, pull: Pull) -> datetime:
        """When it was last opened, changed or sent again."""
        return max((period.start for period in self._open_periods(pull)), default=pull.created_at)

    def last_hold(self, pull: Pull) -> Hold | None:
        """The hold of its last version, if that has one."""
        last = (hold for hold in reversed(self._holds_of(pull)) if hold.spell.end == pull.ended)
        return next((hold for hold in last if hold.spell.head == pull.head.sha), None)

    def _open_at(self, time: datetime) -> Iterator[Pull]:
        for pull in self.threads.pulls:
            issue_order = IssueOrder.of(pull)
            if OpenPeriod("", issue_order.sent if issue_order else pull.created_at, pull.ended).covers(time):
                yield pull

    def _holds_at(self, time: datetime) -> Iterator[Hold]:
        return (hold for pull in self._open_at(time) for hold in self._holds_of(pull))

    def _holds_of(self, pull: Pull) -> list[Hold]:
        key = pull.number, pull.head.sha, pull.ended
        if key not in self._holds:
            # One whose commit GitHub has lost can never be merged, and so counts as closed.
            periods = self._open_periods(pull) if pull.merged_at or self.clone.obtain(pull.head.sha) else []
            holds = (self._hold(f"pull request #{pull.number}", each, sender_of(pull)) for each in periods)
            self._holds[key] = [hold for hold in holds if hold]
        return self._holds[key]

    def _open_periods(self, pull: Pull) -> list[OpenPeriod]:
        span = f"{self.branch.as_at(pull.created_at)}..{pull.head.sha}"
        one_commit = self.clone.obtain(pull.head.sha) and self.clone.ask("rev-list", "--count", span) == "1"
        return self.threads.open_periods(pull, one_commit)

    def _hold(self, name: str, period: OpenPeriod, sender: Account) -> Hold | None:
        """Judged by the branch as it was then, so that a late run finds what a prompt one would have."""
        then = self.branch.as_at(period.start)
        roster = self.branch.settings_at(then)
        author = self.accounts.name(sender, roster)
        hold = Hold(name, period, timedelta(hours=roster.grace))
        if not seats_of(roster, author):
            return None
        # GitHub need not keep a commit that was pushed over or squashed.
        if not self.clone.obtain(period.head):
            return hold
        base = self.branch.base_of(period.head, then)
        proposal = Proposal(self.clone, base, period.head, author, period.start)
        return hold if proposal.is_well_formed(roster, self.file_reader) else None

    # Issues

    def order_file(self, issue: Issue) -> tuple[str, bytes]:
        seats = seats_of(self.settings, self.accounts.name(issue.writer, self.settings))
        return order_file(issue, seats, () if names_its_file(issue) else self.threads.issues)

    def issue_order(self, issue: Issue) -> IssueOrder:
        return self.threads.issue_order(issue, timedelta(hours=self.settings.grace))

    def issue_commit(self, issue: Issue) -> str:
        return self._commit_file(*self.order_file(issue), issue.writer, f"Orders from issue {issue.number}")

    def issue_proposal(self, issue: Issue, sent: datetime) -> Proposal:
        author = self.accounts.name(issue.writer, self.settings)
        return self.proposal(self.issue_commit(issue), author, max(sent, self.record.position.time))

    def made_from(self, issue: Issue, path: str, data: bytes) -> Pull | None:
        """Its pull request, unless that was closed by a workflow or before the issue was last sent."""
        made = (pull for pull in reversed(self.threads.pulls) if carries(pull, issue, path, data))
        return next((p for p in made if p.merged_at or not p.closed_at or self._turned_down(p, issue)), None)

    def _turned_down(self, pull: Pull, issue: Issue) -> bool:
        closers = [each.actor for each in self.threads.issue_events(pull.number) if each.event == "closed"]
        by_hand = any(closer and closer.login != BOT for closer in closers[-1:])
        return by_hand and pull.closed_at is not None and pull.closed_at >= max(self.threads.edits(issue))

    def _unconverted(self) -> Iterator[Hold]:
        """Issues that the verdict has not yet made into pull requests."""
        for issue in self.threads.open_issues:
            try:
                path, data = self.order_file(issue)
            except Unreadable:
                continue
            if not self.made_from(issue, path, data):
                period = OpenPeriod(self.issue_commit(issue), self.issue_order(issue).sent, None)
                hold = self._hold(f"issue #{issue.number}", period, issue.writer)
                if hold:
                    yield hold
