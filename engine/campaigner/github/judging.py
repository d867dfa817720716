"""Works out the verdict on what is open. It only reads, so every workflow can ask and gets one answer."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from campaigner.core.problems import BadInput
from campaigner.core.settings import UMPIRE
from campaigner.github.client import Account, Issue, Pull
from campaigner.github.comments import Verdict, refused_mark, verdict_comment
from campaigner.github.edits import Edit, seats_of
from campaigner.github.host import GitHub
from campaigner.github.issue_orders import IssueOrder, Unreadable, sender_of
from campaigner.github.proposal import Proposal
from campaigner.inbox.sent_files import is_order_file


def thread_of(pull: Pull) -> int:
    """Where its sender looks: the issue, if it came as one."""
    issue_order = IssueOrder.of(pull)
    return issue_order.issue if issue_order else pull.number


def proposal_of(host: GitHub, pull: Pull) -> Proposal:
    author = host.accounts.name(sender_of(pull), host.settings)
    return host.proposal(pull.head.sha, author, host.sent(pull, host.now))


def verdict_on(host: GitHub, pull: Pull) -> Verdict | None:
    """None for a repeat."""
    proposal = proposal_of(host, pull)
    try:
        edits = proposal.edits
    except BadInput as error:
        return Verdict.refusal(str(error))
    if not edits:
        return Verdict.refusal("there is nothing new here yet; add a new file") if pull.draft else None
    verdict = Verdict(proposal.findings(host.inbox), draft=pull.draft)
    automatic = (
        host.settings.auto_merge and proposal.only_players_files and not (verdict.faults or pull.draft)
    )
    verdict.stale = automatic and _was_refused(host, pull, proposal)
    verdict.mergeable = automatic and not verdict.stale
    return verdict


def _was_refused(host: GitHub, pull: Pull, proposal: Proposal) -> bool:
    """Within its grace it is judged as when it was sent. After that, only time has made it legal."""
    hold = host.last_hold(pull)
    if not hold or proposal.sent == hold.spell.start:
        return False
    comment = verdict_comment(host.threads, thread_of(pull))
    return comment is not None and refused_mark(hold.spell.start) in (comment.body or "")


def may_send(host: GitHub, author: str, path: str) -> bool:
    seats = seats_of(host.settings, author)
    return is_order_file(path) and (UMPIRE in seats or host.file_reader.sender(path) in seats)


def only_changes_sent_files(host: GitHub, proposal: Proposal) -> bool:
    return bool(proposal.edits) and all(
        edit.before and edit.blob and edit.regular and may_send(host, proposal.author, edit.path)
        for edit in proposal.edits
    )


@dataclass(eq=False)
class Submission:
    """What somebody with a seat has sent and is still open: a pull request, or an issue that has none yet."""

    host: GitHub
    carrier: Pull | Issue
    proposal: Proposal

    @property
    def thread(self) -> int:
        return thread_of(self.carrier) if isinstance(self.carrier, Pull) else self.carrier.number

    @property
    def sent(self) -> datetime:
        """When its sender last sent it. Unlike the time of its orders, this does not slip as it waits."""
        if isinstance(self.carrier, Pull):
            return self.host.last_sent(self.carrier)
        return self.host.issue_order(self.carrier).sent

    @property
    def turn(self) -> tuple[datetime, int]:
        return self.sent, self.thread

    @cached_property
    def files(self) -> list[Edit]:
        """Its new order files, of those that its author may send."""
        with suppress(BadInput):  # its verdict says what is wrong
            return [
                edit
                for edit in self.proposal.edits
                if edit.regular and not edit.before and may_send(self.host, self.proposal.author, edit.path)
            ]
        return []

    @cached_property
    def verdict(self) -> Verdict:
        given = verdict_on(self.host, self.carrier) if isinstance(self.carrier, Pull) else None
        return given or Verdict(self.proposal.findings(self.host.inbox))


def open_threads(host: GitHub) -> list[Pull | Issue]:
    """Those in which somebody with a seat may have sent orders. A draft is not sent."""

    def seated(account: Account) -> bool:
        return bool(seats_of(host.settings, host.accounts.name(account, host.settings)))

    pulls = (pull for pull in host.threads.open_pulls if not (pull.draft or IssueOrder.of(pull)))
    threads: list[Pull | Issue] = [*host.threads.open_issues, *pulls]
    return [thread for thread in threads if seated(thread.writer)]


def submitted(host: GitHub, thread: Pull | Issue) -> Iterator[Submission]:
    """Its submission, if it has one."""
    if isinstance(thread, Pull):
        if host.clone.obtain(thread.head.sha):
            yield Submission(host, thread, proposal_of(host, thread))
        return
    try:
        path, data = host.order_file(thread)
    except Unreadable:
        return
    made = host.made_from(thread, path, data)
    if made is None:
        yield Submission(host, thread, host.issue_proposal(thread, host.issue_order(thread).sent))
    elif not made.ended:
        yield from submitted(host, made)
