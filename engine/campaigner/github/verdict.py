"""Gives every open pull request and order issue its verdict. Each run sweeps them all, so none is missed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from campaigner.core.problems import BadInput
from campaigner.core.settings import UMPIRE
from campaigner.github.client import Pull, RepoClient
from campaigner.github.comments import REPEAT, REPLACED, STILL_OPEN, TOO_LATE, Comments, Verdict, refused_mark
from campaigner.github.host import GitHub
from campaigner.github.issue_converter import IssueConverter
from campaigner.github.issue_orders import IssueOrder
from campaigner.github.judging import (
    Submission,
    only_changes_sent_files,
    open_threads,
    proposal_of,
    submitted,
    thread_of,
    verdict_on,
)
from campaigner.github.merging import Moved, NotMerged, merge
from campaigner.github.proposal import Proposal
from campaigner.github.versions import Replaced, replaced, rivals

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
        self._replaced: dict[int, list[Replaced]] = {}

    @property
    def converter(self) -> IssueConverter:
        return IssueConverter(self.host, self.comments, self.tell)

    def run(self) -> None:
        """What goes wrong with one is left in `troubles`, and costs no other its verdict."""
        self._choose_versions()
        made_before = {pull.number for pull in self.threads.open_pulls}
        for issue in self.threads.open_issues:
            if issue.number not in self._done:
                with self._noting_trouble(issue.number):
                    self.converter.take(issue)
        for pull in self.threads.open_pulls:
            if pull.number in made_before:
                with self._noting_trouble(pull.number):
                    self._withdraw_if_unwanted(pull)
        for oldest in iter(self._oldest, None):
            self._done.add(oldest.number)
            with self._noting_trouble(oldest.number):
                self._judge(oldest)

    @contextmanager
    def _noting_trouble(self, number: int) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.troubles[number] = error
            self._done.add(number)

    def _choose_versions(self) -> None:
        """Of those that send one file, all but one are closed, unless they hold something else too."""
        threads = open_threads(self.host)
        submissions: list[Submission] = []
        for thread in threads if len(threads) > 1 else ():
            with self._noting_trouble(thread.number):
                submissions += submitted(self.host, thread)
        for path, versions in rivals(submissions).items():
            try:
                for each in replaced(path, versions):
                    self._replaced.setdefault(each.loser.thread, []).append(each)
            except Exception as error:  # none of them may be merged until it is known which counts
                for submission in versions:
                    self.troubles[submission.thread] = error
                    self._done.add(submission.thread)
        for number, files in self._replaced.items():
            loser, winner, _, same = files[0]
            if len(files) == len(loser.proposal.edits):
                pull = loser.carrier if isinstance(loser.carrier, Pull) else None
                why = STILL_OPEN if same and loser.turn > winner.turn else REPLACED
                with self._noting_trouble(number):
                    self.converter.dismiss(number, pull, why.format(winner.thread))

    def _withdraw_if_unwanted(self, pull: Pull) -> None:
        issue_order = IssueOrder.of(pull)
        if issue_order and not self.converter.is_wanted(pull, issue_order):
            self.converter.close_pull(pull)
            self.tell(f"#{pull.number}: Closed, since issue #{issue_order.issue} was edited or closed.")

    def _oldest(self) -> Pull | None:
        """Each is judged against the branch that the last merge left, so the earlier of two rivals wins."""
        waiting = {}
        for pull in self.threads.open_pulls:
            if self._done.isdisjoint((pull.number, thread_of(pull))):
                with self._noting_trouble(pull.number):
                    waiting[self.host.sent(pull, self.host.now), pull.number] = pull
        return waiting[min(waiting)] if waiting else None

    def _judge(self, pull: Pull) -> None:
        host = self.host
        if not host.clone.obtain(pull.head.sha):
            self.tell(f"#{pull.number}: GitHub no longer has its commit, so it counts as closed.")
            return
        thread = thread_of(pull)
        proposal = proposal_of(host, pull)
        author = proposal.author
        verdict = verdict_on(host, pull)
        if verdict is None or self._is_too_late(pull, proposal):
            self.converter.dismiss(thread, pull, TOO_LATE if verdict else REPEAT)
            return
        self._refuse_replaced(thread, verdict)
        self.tell(f"#{pull.number}: {verdict.summary}")
        merged = self._merge(pull, author, verdict) if verdict.mergeable else None
        if verdict.outdated:
            return
        with self._noting_trouble(pull.number):
            self._report(pull, thread, verdict)
        if merged:
            self._follow(merged)
        elif verdict.state == "sound" and not verdict.draft:
            self._call_umpire(pull, author)

    def _is_too_late(self, pull: Pull, proposal: Proposal) -> bool:
        """Whether it is only another version of what was merged. An umpire may edit old files on purpose."""
        with suppress(BadInput):  # its verdict says what is wrong
            if pull.draft or not only_changes_sent_files(self.host, proposal):
                return False
            return bool(self.host.last_hold(pull)) or not self.host.settings.plays(proposal.author, UMPIRE)
        return False

    def _refuse_replaced(self, thread: int, verdict: Verdict) -> None:
        """Closing it would lose whatever else it holds."""
        for each in self._replaced.get(thread, ()):
            if not each.same:
                verdict.findings.append(each.finding)
                verdict.mergeable = False

    def _report(self, pull: Pull, thread: int, verdict: Verdict) -> None:
        hold = self.host.last_hold(pull)
        now = self.host.now
        waited_for = hold if hold and not verdict.mergeable and hold.limit(now) < now else None
        text = self.comments.text(thread, verdict, pull, waited_for)
        if hold and verdict.state != "sound":
            text += f"\n{refused_mark(hold.spell.start)}"
        # The status goes first, so that a run which fails between the two does both again.
        if not self.comments.says(thread, text):
            self._set_status(pull, thread, verdict)
            self.comments.post(thread, text)

    def _set_status(self, pull: Pull, thread: int, verdict: Verdict) -> None:
        self.client.send(
            "POST",
            f"statuses/{pull.head.sha}",
            state={"faulty": "failure", "stale": "pending", "sound": "success"}[verdict.state],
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
