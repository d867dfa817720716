"""Gives every open pull request and order issue its verdict. Each run sweeps them all, so none is missed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from campaigner.core.problems import BadInput
from campaigner.core.settings import UMPIRE
from campaigner.github.client import Pull, RepoClient
from campaigner.github.comments import Comments, Verdict, refused_mark
from campaigner.github.host import GitHub
from campaigner.github.issue_converter import IssueConverter
from campaigner.github.issue_orders import IssueOrder, sender_of
from campaigner.github.merging import Moved, NotMerged, merge
from campaigner.github.proposal import Proposal

STATUS = "campaigner/verdict"


class Sweep:
    def __init__(self, root: Path, client: RepoClient, tell: Callable[[str], None]) -> None:
        self.root = root
        self.client = client
        self.tell = tell
        self.host = GitHub(root, client)
        self.threads = self.host.threads
        self.troubles: dict[int, Exception] = {}
        self.comments = Comments(root, self.threads, tell, self.troubles.__setitem__)
        self._done: set[int] = set()

    @property
    def converter(self) -> IssueConverter:
        return IssueConverter(self.host, self.comments, self.tell)

    def run(self) -> None:
        """What goes wrong with one is left in `troubles`, and costs no other its verdict."""
        made_before = {pull.number for pull in self.threads.open_pulls}
        for issue in self.threads.open_issues:
            with self._apart(issue.number):
                self.converter.take(issue)
        for pull in self.threads.open_pulls:
            if pull.number in made_before:
                with self._apart(pull.number):
                    self._withdraw_if_unwanted(pull)
        while oldest := self._oldest():
            self._done.add(oldest.number)
            with self._apart(oldest.number):
                self._judge(oldest)

    @contextmanager
    def _apart(self, number: int) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.troubles[number] = error
            self._done.add(number)

    def _withdraw_if_unwanted(self, pull: Pull) -> None:
        issue_order = IssueOrder.of(pull)
        if issue_order and not self.converter.is_wanted(pull, issue_order):
            self.converter.close_pull(pull)
            self.tell(f"#{pull.number}: Closed, since issue #{issue_order.issue} was edited or closed.")

    def _oldest(self) -> Pull | None:
        """Each is judged against the branch that the last merge left, so the earlier of two rivals wins."""
        waiting = {}
        for pull in self.threads.open_pulls:
            issue_order = IssueOrder.of(pull)
            if self._done.isdisjoint((pull.number, issue_order.issue if issue_order else pull.number)):
                with self._apart(pull.number):
                    waiting[self.host.sent(pull, self.host.now), pull.number] = pull
        return waiting[min(waiting)] if waiting else None

    def _judge(self, pull: Pull) -> None:
        host = self.host
        issue_order = IssueOrder.of(pull)
        if not host.clone.obtain(pull.head.sha):
            self.tell(f"#{pull.number}: GitHub no longer has its commit, so it counts as closed.")
            return
        thread = issue_order.issue if issue_order else pull.number
        author = host.accounts.name(sender_of(pull), host.settings)
        proposal = Proposal(host.clone, host.tip, pull.head.sha, author, host.sent(pull, host.now))
        verdict = self._verdict(pull, thread, proposal)
        if verdict is None:
            self.converter.close_repeat(thread, pull)
            return
        self.tell(f"#{pull.number}: {verdict.summary}")
        merged = self._merge(pull, author, verdict) if verdict.mergeable else None
        if verdict.outdated:
            return
        with self._apart(pull.number):
            self._report(pull, thread, verdict)
        if merged:
            self._follow(merged)
        elif not (verdict.faults or verdict.draft or verdict.stale):
            self._call_umpire(pull, author)

    def _verdict(self, pull: Pull, thread: int, proposal: Proposal) -> Verdict | None:
        """None for a repeat."""
        try:
            edits = proposal.edits
        except BadInput as error:
            return Verdict.refusal(str(error))
        if not edits:
            return Verdict.refusal("there is nothing new here yet; add a new file") if pull.draft else None
        verdict = Verdict(proposal.findings(self.host.inbox), draft=pull.draft)
        automatic = (
            self.host.settings.auto_merge
            and proposal.only_players_files
            and not (verdict.faults or pull.draft)
        )
        verdict.stale = automatic and self._was_refused(pull, thread, proposal)
        verdict.mergeable = automatic and not verdict.stale
        return verdict

    def _was_refused(self, pull: Pull, thread: int, proposal: Proposal) -> bool:
        """Within its grace it is judged as when it was sent. After that, only time has made it legal."""
        hold = self.host.standing(pull)
        comment = self.comments.ours(thread)
        if not (hold and comment) or proposal.sent == hold.spell.start:
            return False
        return refused_mark(hold.spell.start) in (comment.body or "")

    def _report(self, pull: Pull, thread: int, verdict: Verdict) -> None:
        hold = self.host.standing(pull)
        now = self.host.now
        waited_for = hold if hold and not verdict.mergeable and hold.limit(now) < now else None
        text = self.comments.text(thread, verdict, pull, waited_for)
        if hold and (verdict.faults or verdict.stale):
            text += f"\n{refused_mark(hold.spell.start)}"
        # The status goes first, so that a run which fails between the two does both again.
        if not self.comments.says(thread, text):
            self._set_status(pull, thread, verdict)
            self.comments.post(thread, text)

    def _set_status(self, pull: Pull, thread: int, verdict: Verdict) -> None:
        self.client.send(
            "POST",
            f"statuses/{pull.head.sha}",
            state="failure" if verdict.faults else "pending" if verdict.stale else "success",
            context=STATUS,
            description="It waits for its sender to send it again." if verdict.stale else verdict.summary,
            target_url=f"{self.client.repository.html_url}/issues/{thread}",
        )

    def _merge(self, pull: Pull, author: str, verdict: Verdict) -> Pull | None:
        try:
            merged = merge(self.client, pull, f"Orders from {author} (#{pull.number})")
        except NotMerged as refusal:
            verdict.mergeable = False
            verdict.outdated = isinstance(refusal, Moved)
            verdict.unmerged = str(refusal)
            self.tell(f"#{pull.number}: Not merged: {refusal}")
            return None
        self.tell(f"#{pull.number}: Merged.")
        return merged

    def _follow(self, merged: Pull) -> None:
        """Moves on to the branch as a merge left it, without asking again for what is known."""
        self.threads.note_merge(merged, self.host.tip)
        self.host = GitHub(self.root, self.client, self.threads)
        issue_order = IssueOrder.of(merged)
        if issue_order:
            self.converter.close_issue(issue_order.issue, "completed")
            self.converter.drop_branch(merged)

    def _call_umpire(self, pull: Pull, author: str) -> None:
        """Being assigned is all that an umpire hears of an order, and only when it needs them."""
        settings = self.host.settings
        logins = [person.github for person in settings.umpires if person.github]
        if logins and not pull.assignees and not settings.plays(author, UMPIRE):
            self.client.send("POST", f"issues/{pull.number}/assignees", assignees=logins[:10])


def raise_troubles(troubles: dict[int, Exception]) -> None:
    for error in troubles.values():
        if not isinstance(error, BadInput):
            raise error
    if troubles:
        raise BadInput("\n".join(f"#{number}: {error}" for number, error in troubles.items()))
