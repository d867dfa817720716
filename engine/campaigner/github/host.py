"""What GitHub knows and git does not: who sent each commit, when, and what is still on its way."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path

from msgspec.structs import replace

from campaigner.core.inputs import Receipt
from campaigner.core.problems import BadInput
from campaigner.core.settings import UMPIRE, Settings
from campaigner.core.time import say_time
from campaigner.github import timeline
from campaigner.github.accounts import Accounts
from campaigner.github.clone import Clone
from campaigner.github.edits import seats_of
from campaigner.github.forge import TICK, Account, Forge, Issue, Pull, Push, Signal
from campaigner.github.proposal import Proposal, settings_files
from campaigner.github.slips import Slip, carries, holds_orders, order_file, sender_of
from campaigner.github.timeline import Hold, Spell
from campaigner.record.campaign import Record
from campaigner.record.git import Change
from campaigner.record.letters import Sorter
from campaigner.record.post import Host, Post
from campaigner.record.settings_file import read_settings
from campaigner.trust.secret import Keyring

LOOK_BACK = timedelta(days=30)
"""How long before the last step an unfolded order can have come, held up behind one that was stuck."""


class GitHub(Host):
    """The repository as it stood at one moment. What GitHub stamped later is treated as yet to happen."""

    def __init__(self, root: Path, forge: Forge) -> None:
        self.forge, self.clone = forge, Clone(root, forge)
        # In this order, whatever was sent by `now` is seen at least once as it moves on to the branch.
        self.now = forge.now()
        self.issues = [issue for issue in forge.issues(state="open") if holds_orders(issue)][::-1]
        self.open = forge.open_pulls()
        self.tip = self.clone.catch_up()

        self.record = Record(root)
        self.accounts = Accounts(self.record.store)
        self.sorter = Sorter(self.record.ruleset, self.record.position, Keyring())
        self._holds: dict[tuple[int, str], list[Hold]] = {}
        self._merged_with = cache(self._find_merge)
        self._settings_at = cache(self._read_settings)

    @cached_property
    def post(self) -> Post:
        return Post(self.record, self.clone, self)

    @cached_property
    def settings(self) -> Settings:
        """The newest, even if the clock has kept them out of the record so far."""
        return self.post.settings()

    @cached_property
    def pulls(self) -> list[Pull]:
        closed = self.forge.closed_pulls(self.record.position.time - LOOK_BACK)
        return list({pull.number: pull for pull in (*self.open, *closed)}.values())

    # The record's questions

    def landed(self, changes: Iterable[Change]) -> list[Change]:
        """A rebase merge brings every draft of a file. Only the last was judged, so only the last counts."""
        counted = []
        for _, group in groupby(changes, self._delivery):
            together = list(group)
            last, final = together[-1], {change.path: change for change in together}
            counted += [Change(last.commit, last.time, c.path, c.blob, c.regular) for c in final.values()]
        return counted

    def receipt(self, receipt: Receipt, commit: str) -> Receipt:
        pull = self._merged_with(commit)
        if pull is None or pull.merged_at is None:
            push = self._pushes.get(commit)
            return replace(receipt, channel="push", sent=push.timestamp if push else receipt.sent)
        sender, roster = sender_of(pull), self._settings_at(self.clone.as_at(pull.merged_at - TICK))
        self.accounts.learn(sender, roster)
        author = self.accounts.name(sender, roster)
        # Somebody who lost their seat while it was open cannot claim the time when they still had it.
        seated = {UMPIRE, self.sorter.sender(receipt.file)} & set(seats_of(roster, author))
        return replace(
            receipt,
            sent=self.sent(pull, pull.merged_at) if seated else pull.merged_at,
            channel="issue" if Slip.of(pull) else "pull-request",
            author=author,
            author_id=sender.id,
            pull_request=pull.number,
            head=pull.head.sha,
            merged=pull.merged_at,
        )

    def clock(self, now: datetime) -> tuple[datetime, str]:
        holds = [*self._holds_at(now), *self._unconverted()]
        first = min(holds, key=lambda hold: hold.limit(now), default=None)
        if first is None or first.limit(now) == now:
            return now, ""
        since = say_time(first.spell.start)
        return first.limit(now), f"The clock waits for {first.name}, sent {since}, to be merged or closed."

    def settled(self, time: datetime) -> datetime:
        return timeline.settled(self._holds_at(time), time)

    # Pull requests

    def sent(self, pull: Pull, merged: datetime) -> datetime:
        """The time of a pull request's orders, if it is merged then. One that held no clock has no claim."""
        hold = self.standing(pull)
        return hold.sent(merged) if hold else merged

    def standing(self, pull: Pull) -> Hold | None:
        """The hold of its last version, if that has one."""
        last = (hold for hold in self._holds_of(pull) if hold.spell.end == _ended(pull))
        return next((hold for hold in last if hold.spell.head == pull.head.sha), None)

    def _holds_at(self, time: datetime) -> Iterator[Hold]:
        for pull in self.pulls:
            slip, ended = Slip.of(pull), _ended(pull)
            if (slip.sent if slip else pull.created_at) <= time and (ended is None or time < ended):
                yield from self._holds_of(pull)

    def _holds_of(self, pull: Pull) -> list[Hold]:
        key = pull.number, f"{pull.head.sha} {_ended(pull)}"
        if key not in self._holds:
            name, sender = f"pull request #{pull.number}", sender_of(pull)
            self._holds[key] = [
                hold
                for spell in self._spells(pull)
                if (hold := self._hold(name, spell, sender, superseded=spell.head != pull.head.sha))
            ]
        return self._holds[key]

    def _spells(self, pull: Pull) -> list[Spell]:
        ended = _ended(pull)
        if slip := Slip.of(pull):
            return [Spell(pull.head.sha, slip.sent, ended)]
        pushes = [
            (signal.created_at, signal.head_sha)
            for signal in self.forge.signals("pull_request", pull.created_at, branch=pull.head.ref)
            if _is_for(signal, pull) and (ended is None or signal.created_at <= ended)
        ]
        # Only a second signal can be a reopening. The last closing is known better from the pull request.
        closings = self.forge.closings(pull.number) if len(pushes) > 1 else []
        earlier = [time for time in closings if time < pushes[-1][0]]
        return list(timeline.spells(pushes, [*earlier, ended] if ended else earlier))

    def _hold(self, name: str, spell: Spell, sender: Account, superseded: bool = False) -> Hold | None:
        """Judged by the branch as it was then, so that a late run finds what a prompt one would have."""
        then = self.clone.as_at(spell.start)
        roster = self._settings_at(then)
        author, hold = self.accounts.name(sender, roster), Hold(name, spell, timedelta(hours=roster.grace))
        if not seats_of(roster, author):
            return None
        try:
            self.clone.obtain(spell.head)
        except BadInput:
            if superseded:  # GitHub need not keep a commit that was pushed over
                return hold
            raise
        # It may be built on a later commit than the dates say, and that commit's changes are not its own.
        ahead = self.clone.run("rev-list", spell.head, f"^{then}").decode().split()
        base = min(
            (commit for commit in ahead if commit in self._line), key=self._line.__getitem__, default=then
        )
        proposal = Proposal(self.clone, base, spell.head, author, spell.start)
        return hold if proposal.is_well_formed(roster, self.sorter) else None

    # Issues

    def slip(self, issue: Issue) -> Slip:
        """An issue is sent when GitHub last saw it opened, reopened or edited."""
        edits = (s.created_at for s in self._issue_signals if s.display_title == f"Issue {issue.number}")
        return Slip(issue.number, issue.writer, max(edits, default=issue.created_at))

    def order_file(self, issue: Issue) -> tuple[str, bytes]:
        return order_file(issue, seats_of(self.settings, self.accounts.name(issue.writer, self.settings)))

    def made_from(self, issue: Issue, path: str, data: bytes) -> Pull | None:
        """Its pull request. One that was closed before the issue was last sent is in the past."""
        made = (pull for pull in self.pulls if carries(pull, issue, path, data))
        slip = self.slip(issue)
        return next((p for p in made if p.merged_at or not p.closed_at or Slip.of(p) == slip), None)

    @cached_property
    def _issue_signals(self) -> list[Signal]:
        return self.forge.signals("issues", min(issue.created_at for issue in self.issues))

    def _unconverted(self) -> Iterator[Hold]:
        """Issues that the verdict has not yet made into pull requests."""
        for issue in self.issues:
            try:
                path, data = self.order_file(issue)
            except BadInput:
                continue
            if not self.made_from(issue, path, data):
                head = self.clone.commit_file(path, data, issue.writer, path)
                spell = Spell(head, self.slip(issue).sent, None)
                if hold := self._hold(f"issue #{issue.number}", spell, issue.writer):
                    yield hold

    # The branch

    def _delivery(self, change: Change) -> int | str:
        pull = self._merged_with(change.commit)
        return pull.number if pull else change.commit

    def _find_merge(self, commit: str) -> Pull | None:
        known = [pull for pull in self.pulls if pull.merged_at and pull.merge_commit_sha == commit]
        pulls = known or self.forge.merged_with(commit)
        if not pulls and commit in self._pushes and "merge" in self._pushes[commit].activity_type:
            raise BadInput(f"GitHub does not yet say whose pull request brought {commit[:7]}; run this again")
        # A copy of somebody's pull request is marked as merged along with it, and must not take the credit.
        subject = self.clone.ask("log", "-1", "--format=%s", commit) if len(pulls) > 1 else ""
        named = re.findall(r"#(\d+)", subject or "")
        return min(pulls, key=lambda pull: (str(pull.number) not in named, pull.number), default=None)

    @cached_property
    def _line(self) -> dict[str, int]:
        """The branch's own commits, each with how far behind the tip it is."""
        commits = self.clone.run("rev-list", "--first-parent", self.tip).decode().split()
        return {commit: behind for behind, commit in enumerate(commits)}

    @cached_property
    def _pushes(self) -> dict[str, Push]:
        """The push that brought each recent commit, since a commit's own date is whatever its maker says."""
        line, place = list(self._line), self._line
        return {
            commit: push
            for push in self.forge.pushes(self.record.position.time - LOOK_BACK)
            if push.after in place and push.before in place
            for commit in line[place[push.after] : place[push.before]]
        }

    def _read_settings(self, commit: str) -> Settings:
        try:
            return read_settings(settings_files(self.clone, commit)).value
        except BadInput:
            return self.record.settings


def _ended(pull: Pull) -> datetime | None:
    return pull.merged_at or pull.closed_at


def _is_for(signal: Signal, pull: Pull) -> bool:
    """A fork's runs name no pull request, and many forks use the same branch names."""
    if signal.head_repository and pull.head.repo:
        return signal.head_repository.id == pull.head.repo.id
    return signal.actor is not None and signal.actor.id == pull.writer.id  # the fork has been deleted
