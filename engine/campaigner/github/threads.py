"""The issues and pull requests that may hold orders, and when each was sent. Each fact is asked for once."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cache, cached_property
from itertools import takewhile

from campaigner.github import timeline
from campaigner.github.api import Refused
from campaigner.github.client import SIGNAL, Issue, IssueEvent, Pull, Push, RepoClient, Run, Thread
from campaigner.github.issue_orders import IssueOrder, holds_orders, sender_of
from campaigner.github.timeline import RESENT, STAMPS_DIFFER, OpenPeriod

LOOK_BACK = timedelta(days=30)
"""How long before the last step an unfolded order can have come, held up behind one that was stuck."""
LISTS_LAG = timedelta(days=1)
SIGNALS_LAG = timedelta(minutes=1)


class Threads:
    def __init__(self, client: RepoClient) -> None:
        self.client = client
        # In this order, and before the branch is fetched, whatever was sent by `now` is seen at least once.
        self.now = client.now()
        self._issues = {issue.number: issue for issue in client.issues(state="open")}
        self._pulls = {pull.number: pull for pull in client.open_pulls()}
        self._runs = client.runs(SIGNAL)
        self._signals: list[Run] = []
        self._since = self.now
        self._pushes: dict[int, list[tuple[datetime, str]]] = {}
        self.issue_events = cache(client.issue_events)
        self.comments = cache(client.comments)

    def look_back(self, last_step: datetime) -> None:
        """Adds what has been closed, and what Signal saw and the lists do not show yet."""
        self._since = last_step - LOOK_BACK
        for pull in self.client.closed_pulls(self._since):
            if pull.number not in self._pulls or pull.updated_at >= self._pulls[pull.number].updated_at:
                self.note(pull)
        latest = {run.display_title: run for run in self.signals(max(last_step, self.now - LISTS_LAG))}
        for title, run in latest.items():
            named = re.fullmatch(r"(Issue|Pull request) (\d{1,9})", title)
            if named:
                self._refresh(int(named[2]), named[1] == "Issue", run.created_at)

    def _refresh(self, number: int, is_issue: bool, changed: datetime) -> None:
        listed = self._issues.get(number) or self._pulls.get(number)
        if listed is None or changed > listed.updated_at + SIGNALS_LAG:
            self.note(self.client.issue(number) if is_issue else self.client.pull(number))

    def note(self, thread: Thread | None) -> None:
        """Takes in newer word of one."""
        if isinstance(thread, Pull) and thread.base.ref == self.client.branch:
            self._pulls[thread.number] = thread
        elif isinstance(thread, Issue) and thread.pull_request is None:
            self._issues[thread.number] = thread

    def note_merge(self, pull: Pull, onto: str) -> None:
        """Takes in a merge that this run has made."""
        self.note(pull)
        self.now = pull.merged_at or self.now
        self.log.append(Push(onto, pull.merge_commit_sha or "", self.now, "pr_merge"))

    @cached_property
    def log(self) -> list[Push]:
        """The pushes to the default branch, oldest first."""
        return self.client.pushes(self._since)[::-1]

    @property
    def pulls(self) -> list[Pull]:
        return sorted(self._pulls.values(), key=lambda pull: pull.number)

    @property
    def open_pulls(self) -> list[Pull]:
        return [pull for pull in self.pulls if not pull.ended]

    @property
    def open_issues(self) -> list[Issue]:
        """Those that hold orders, oldest first."""
        found = (issue for issue in self._issues.values() if not issue.closed_at and holds_orders(issue))
        return sorted(found, key=lambda issue: issue.number)

    @property
    def issues(self) -> list[Issue]:
        """The same, with those that have been closed."""
        found = self._closed_issues | self._issues
        return [found[number] for number in sorted(found) if holds_orders(found[number])]

    @cached_property
    def _closed_issues(self) -> dict[int, Issue]:
        closed = self.client.issues(state="closed", sort="updated")
        return {
            each.number: each for each in takewhile(lambda issue: issue.updated_at >= self._since, closed)
        }

    # When things were sent

    def signals(self, since: datetime) -> list[Run]:
        """Oldest first."""
        while not self._signals or self._signals[-1].created_at >= since:
            run = next(self._runs, None)
            if run is None:
                break
            self._signals.append(run)
        return [run for run in reversed(self._signals) if run.created_at >= since]

    def edits(self, issue: Issue) -> list[datetime]:
        """When it was opened, edited or reopened. Its own stamp gives away a run that started late."""
        runs = (run for run in self.signals(issue.created_at) if run.event == "issues")
        seen = (run.created_at for run in runs if run.display_title == f"Issue {issue.number}")
        return [issue.created_at, *(min(time, issue.updated_at) for time in seen)]

    def issue_order(self, issue: Issue, grace: timedelta) -> IssueOrder:
        """An edit while Actions was down left only the issue's own stamp, which other things move too.

        So the stamp counts only once the earlier time is past its grace, and no longer worth keeping.
        """
        sent = max(self.edits(issue))
        if issue.updated_at > sent + grace and not self._explains_stamp(issue):
            sent = issue.updated_at
        return IssueOrder(issue.number, issue.writer, sent)

    def _explains_stamp(self, issue: Issue) -> bool:
        times = [comment.updated_at or comment.created_at for comment in self.comments(issue.number)]
        times += [each.created_at for each in self.issue_events(issue.number) if each.event != "reopened"]
        return any(abs(issue.updated_at - time) <= STAMPS_DIFFER for time in times)

    def open_periods(self, pull: Pull, one_commit: bool) -> list[OpenPeriod]:
        """`one_commit` is whether its head is all that it adds to the branch as it was when it was opened."""
        issue_order = IssueOrder.of(pull)
        if issue_order:
            versions = [(issue_order.sent, pull.head.sha)]
            resends = list(self._resends(pull, issue_order.issue))
            return list(timeline.open_periods(versions, resends, False, pull.ended))
        issue_events = [*self.issue_events(pull.number), *self._resends(pull, pull.number)]
        versions = self._pushed(pull) or self._signalled(pull, one_commit)
        return list(timeline.open_periods(versions, issue_events, pull.draft, pull.ended))

    def _resends(self, pull: Pull, number: int) -> Iterator[IssueEvent]:
        for comment in self.comments(number):
            word = (comment.body or "").strip(" \t\r\n`/.!").casefold()
            if word == RESENT and comment.writer.id == sender_of(pull).id:
                yield IssueEvent(RESENT, comment.created_at)

    def _pushed(self, pull: Pull) -> list[tuple[datetime, str]]:
        """By its own repository's log of pushes, which GitHub keeps even while Actions is down."""
        if pull.number not in self._pushes:
            try:
                pushes = self.client.pushes(pull.created_at, pull.head) if pull.head.repo else []
            except Refused as refusal:
                if refusal.transient:
                    raise
                pushes = []  # the fork is private, or has just been deleted
            self._pushes[pull.number] = [
                (max(push.timestamp, pull.created_at), push.after)
                for push in reversed(pushes)
                if push.activity_type != "branch_deletion"
            ]
        versions = [each for each in self._pushes[pull.number] if not pull.ended or each[0] <= pull.ended]
        return versions if versions and versions[-1][1] == pull.head.sha else []

    def _signalled(self, pull: Pull, one_commit: bool) -> list[tuple[datetime, str]]:
        events = {issue_event.event for issue_event in self.issue_events(pull.number)}
        # Any push but a forced one would have made it two commits.
        if one_commit and events.isdisjoint(("head_ref_force_pushed", "base_ref_changed")):
            return [(pull.created_at, pull.head.sha)]
        return [(run.created_at, run.head_sha) for run in self.signals(pull.created_at) if _is_for(run, pull)]


def _is_for(run: Run, pull: Pull) -> bool:
    """A fork's runs name no pull request, and many forks use the same branch names."""
    if (run.event, run.head_branch) != ("pull_request", pull.head.ref):
        return False
    if run.head_repository and pull.head.repo:
        return run.head_repository.id == pull.head.repo.id
    return run.actor is not None and run.actor.id == pull.writer.id  # the fork has been deleted
