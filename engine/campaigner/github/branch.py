"""The default branch as GitHub saw it: when each commit really came, and by whose pull request."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cache, cached_property

from campaigner.core.problems import BadInput
from campaigner.core.settings import Settings
from campaigner.github.client import Pull, Push
from campaigner.github.clone import Clone
from campaigner.github.proposal import settings_files
from campaigner.github.threads import Threads
from campaigner.inbox.git import Commit
from campaigner.inbox.sent_files import ORDERS, is_order_file
from campaigner.reading.settings import read_settings
from campaigner.record.campaign import Record

PATIENCE = timedelta(minutes=15)
"""How long GitHub is given to say how a commit came."""


class Branch:
    def __init__(self, clone: Clone, tip: str, record: Record, threads: Threads) -> None:
        self.clone = clone
        self.tip = tip
        self.record = record
        self.threads = threads
        self.merged_with = cache(self._find_merge)
        self.settings_at = cache(self._read_settings)
        self._deleted: set[str] = set()
        """Commits that name a pull request which GitHub no longer has."""

    @cached_property
    def line(self) -> list[Commit]:
        """Its own commits, oldest first."""
        return self.clone.line(self.tip)

    @cached_property
    def place(self) -> dict[str, int]:
        return {commit.id: place for place, commit in enumerate(self.line)}

    # When commits came

    @cached_property
    def _brought(self) -> dict[str, Push]:
        """The push that brought each recent commit, since a commit's own date is whatever its maker says."""
        brought = {push.after: push for push in self.threads.log if push.after not in self.place}
        reached = None
        for push in self.threads.log:
            if push.after in self.place:
                end = self.place[push.after]
                start = self._start(push, end if reached is None else reached)
                for commit in self.line[start + 1 : end + 1]:
                    brought.setdefault(commit.id, push)
                reached = end
        return brought

    def _start(self, push: Push, otherwise: int) -> int:
        """The place of the last commit that was there already. A first push keeps its commits' dates."""
        if push.before in self.place:
            return self.place[push.before]
        if push.activity_type != "force_push" or not self.clone.obtain(push.before):
            return otherwise
        return self.place.get(self.clone.ask("merge-base", push.before, push.after) or "", otherwise)

    def arrived_at(self, commit: str) -> datetime:
        push = self._brought.get(commit)
        return push.timestamp if push else self.line[self.place[commit]].time

    def as_at(self, time: datetime) -> str:
        """The branch's commit at that time, even if it has since been pushed over."""
        earlier = [push.after for push in self.threads.log if push.timestamp <= time]
        if earlier and earlier[-1] not in self.place and self.clone.obtain(earlier[-1]):
            return earlier[-1]
        return next((c.id for c in reversed(self.line) if self.arrived_at(c.id) <= time), self.line[0].id)

    def base_of(self, head: str, then: str) -> str:
        """It may be built on a later commit than the dates say, and that commit's changes are not its own."""
        ahead = self.clone.run("rev-list", head, f"^{then}").decode().split()
        return max(
            (commit for commit in ahead if commit in self.place), key=self.place.__getitem__, default=then
        )

    def _read_settings(self, commit: str) -> Settings:
        try:
            return read_settings(settings_files(self.clone, commit), self.record.position.newcomers).value
        except BadInput:
            return self.record.settings

    # Who sent them

    def _find_merge(self, commit: str) -> Pull | None:
        client = self.threads.client
        known = [pull for pull in self.threads.pulls if pull.merged_at and pull.merge_commit_sha == commit]
        pulls = known or client.merged_with(commit)
        subject = self.clone.message(commit).partition("\n")[0] if len(pulls) != 1 else ""
        named = [int(number) for number in re.findall(r"(?:^Merge pull request |\()#(\d{1,9})\b", subject)]
        if named and not pulls:
            pull = client.pull(named[-1])
            pulls = [pull] if pull and pull.merged_at and pull.merge_commit_sha == commit else []
            if pull is None:
                self._deleted.add(commit)
        # A copy of somebody's pull request is marked as merged along with it, and must not take the credit.
        found = min(pulls, key=lambda pull: (pull.number not in named, pull.number), default=None)
        self.threads.note(found)
        return found

    def is_anonymous(self, commit: str) -> bool:
        """Whether it is a merge whose pull request GitHub does not name. That must not pass for a push."""
        push = self._brought.get(commit)
        return not self.merged_with(commit) and (
            "merge" in push.activity_type if push else commit in self._deleted
        )

    def is_awaited(self, commit: str) -> bool:
        """Whether GitHub may yet say how it came."""
        if self.merged_with(commit) or commit in self._deleted or not self.place[commit]:
            return False
        logged = any(self.place.get(push.after, -1) >= self.place[commit] for push in self.threads.log)
        recent = abs(self.threads.now - self.arrived_at(commit)) < PATIENCE
        return recent and (not logged or self.is_anonymous(commit))

    # What a force push took away

    @cached_property
    def overwritten(self) -> dict[tuple[str, str], Push]:
        """The order files that came in commits since pushed over: by path and blob, each with its push."""
        found: dict[tuple[str, str], Push] = {}
        for push in self.threads.log:
            for file in self._added(push) if push.after not in self.place else ():
                found.setdefault(file, push)
        return found

    def _added(self, push: Push) -> Iterator[tuple[str, str]]:
        # A push later than the fetch is off the line too, and has only to be waited for.
        later = self.threads.log[self.threads.log.index(push) + 1 :]
        if not any(each.activity_type == "force_push" and each.after in self.place for each in later):
            return
        if not (push.before.strip("0") and self.clone.obtain(push.before) and self.clone.obtain(push.after)):
            return
        before = self.clone.tree(push.before, [ORDERS])
        for path, blob in self.clone.tree(push.after, [ORDERS]).items():
            if is_order_file(path) and path not in before:
                yield path, blob
