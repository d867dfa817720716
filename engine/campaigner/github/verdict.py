"""Gives every open pull request and order issue its verdict. Each run sweeps them all, so none is missed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from campaigner.core.problems import BadInput, Fault
from campaigner.core.words import counted
from campaigner.github.api import Refused
from campaigner.github.forge import Forge, Issue, Pull
from campaigner.github.host import GitHub
from campaigner.github.markdown import LONGEST_COMMENT, render
from campaigner.github.proposal import Proposal
from campaigner.github.slips import Slip, sender_of
from campaigner.github.timeline import Hold
from campaigner.record.check import Finding

MARKER = "<!-- campaigner: verdict -->"
STATUS = "campaigner/verdict"
# A squash leaves the player's own commit messages, which could mention people or close issues, behind.
MERGE_METHODS = ("squash", "merge", "rebase")


@dataclass
class Verdict:
    findings: list[Finding]
    mergeable: bool = False
    """Whether auto-merge takes it."""

    @property
    def faults(self) -> int:
        return sum(len(finding.faults) for finding in self.findings)


@dataclass
class Sweep:
    root: Path
    forge: Forge
    tell: Callable[[str], None]
    troubles: dict[int, Exception] = field(default_factory=dict)
    done: set[int] = field(default_factory=set)

    def run(self) -> None:
        self.host = GitHub(self.root, self.forge)
        if self.host.issues or any(map(Slip.of, self.host.open)):
            self._take_issues()
            self.host = GitHub(self.root, self.forge)
        while pull := self._oldest():
            self.done.add(pull.number)
            with self._apart(pull.number):
                if self._judge(pull):
                    self.host = GitHub(self.root, self.forge)
        for error in self.troubles.values():
            if not isinstance(error, BadInput):
                raise error
        if self.troubles:
            raise BadInput("\n".join(f"#{number}: {error}" for number, error in self.troubles.items()))

    @contextmanager
    def _apart(self, number: int) -> Iterator[None]:
        """Trouble with one, even a fault in the rules, waits until the others have had their verdicts."""
        try:
            yield
        except Exception as error:
            self.troubles[number] = error
            self.done.add(number)

    def _oldest(self) -> Pull | None:
        """Each is judged against the branch that the last merge left, so the earlier of two rivals wins."""
        waiting = {}
        for pull in self.host.open:
            slip = Slip.of(pull)
            if pull.number not in self.done and not (slip and slip.issue in self.troubles):
                with self._apart(pull.number):
                    waiting[self.host.sent(pull, self.host.now), pull.number] = pull
        return waiting[min(waiting)] if waiting else None

    # Pull requests

    def _judge(self, pull: Pull) -> bool:
        """Says whether it was merged."""
        host, slip = self.host, Slip.of(pull)
        host.clone.obtain(pull.head.sha)
        author = host.accounts.name(sender_of(pull), host.settings)
        proposal = Proposal(host.clone, host.tip, pull.head.sha, author, host.sent(pull, host.now))
        verdict = self._verdict(proposal)
        verdict.mergeable &= not pull.draft
        hold = host.standing(pull)
        text = self._comment(verdict, pull, hold if hold and hold.limit(host.now) < host.now else None)
        self._post(pull.number, text, lambda: self._set_status(pull, verdict))
        if slip:
            self._post(slip.issue, text)
        self.tell(f"#{pull.number}: {_summary(verdict)}")
        return verdict.mergeable and self._merge(pull, author)

    def _verdict(self, proposal: Proposal) -> Verdict:
        try:
            edits = proposal.edits
        except BadInput as error:
            return _refusal(str(error))
        if not edits:
            return _refusal("there is nothing new here; add a new file, or close this")
        verdict = Verdict(proposal.findings(self.host.post))
        verdict.mergeable = self.host.settings.auto_merge and not verdict.faults and proposal.only_post
        return verdict

    def _set_status(self, pull: Pull, verdict: Verdict) -> None:
        self.forge.send(
            "POST",
            f"statuses/{pull.head.sha}",
            state="failure" if verdict.faults else "success",
            context=STATUS,
            description=_summary(verdict),
            target_url=f"{self.forge.repository.html_url}/pull/{pull.number}",
        )

    def _merge(self, pull: Pull, author: str) -> bool:
        title, reason = f"Orders from {author} (#{pull.number})", ""
        for method in MERGE_METHODS:
            try:
                # With `sha`, GitHub merges the commit that was judged or nothing.
                body = {
                    "sha": pull.head.sha,
                    "merge_method": method,
                    "commit_title": title,
                    "commit_message": "",
                }
                self.forge.send("PUT", f"pulls/{pull.number}/merge", **body)
            except Refused as refusal:
                if refusal.status not in (405, 409):
                    raise
                reason = refusal.reason
                if refusal.status == 409:
                    break
            else:
                self.tell(f"#{pull.number}: Merged.")
                if slip := Slip.of(pull):
                    self._close_issue(slip.issue, "completed")
                    self._drop_branch(pull)
                return True
        self.tell(f"#{pull.number}: Not merged: {reason}")
        return False

    # Issues

    def _take_issues(self) -> None:
        kept = []
        for issue in self.host.issues:
            with self._apart(issue.number):
                kept.append(self._take(issue))
        for pull in self.host.open:
            if (slip := Slip.of(pull)) and pull.number not in kept and slip.issue not in self.troubles:
                with self._apart(pull.number):
                    self.forge.send("PATCH", f"pulls/{pull.number}", state="closed")
                    self._drop_branch(pull)
                    self.tell(f"#{pull.number}: Closed, since issue #{slip.issue} was edited or closed.")

    def _take(self, issue: Issue) -> int | None:
        """Returns the pull request that already speaks for it, if one does."""
        host, slip = self.host, self.host.slip(issue)
        try:
            path, data = host.order_file(issue)
        except BadInput as error:
            self._refuse(issue, _refusal(str(error)))
            return None
        if made := host.made_from(issue, path, data):
            if made.closed_at:
                self._close_issue(issue.number, "completed" if made.merged_at else "not_planned")
            return made.number
        head = host.clone.commit_file(path, data, issue.writer, f"Orders from issue {issue.number}")
        author = host.accounts.name(issue.writer, host.settings)
        proposal = Proposal(host.clone, host.tip, head, author, max(slip.sent, host.record.position.time))
        if proposal.is_well_formed(host.settings, host.sorter):
            self._propose(slip, slip.branch(path, data), head, path)
        else:
            self._refuse(issue, self._verdict(proposal))
        return None

    def _propose(self, slip: Slip, branch: str, head: str, path: str) -> None:
        self.host.clone.push(head, branch, force=True)
        title, body = f"Orders from {slip.sender.login}", render(self.root, "proposal", slip=slip, path=path)
        try:
            self.forge.send("POST", "pulls", title=title, body=body, head=branch, base=self.forge.branch)
        except Refused as refusal:
            if refusal.status == 403:
                text = "a setting blocks orders by issue; ask the umpire to run `campaigner doctor`"
                self._post(slip.issue, self._comment(_refusal(text)))
            raise
        self.tell(f"#{slip.issue}: Made into a pull request.")

    def _refuse(self, issue: Issue, verdict: Verdict) -> None:
        if not verdict.faults:
            verdict = _refusal("a file of this name was sent before; put a new name in the title")
        self._post(issue.number, self._comment(verdict))
        self.tell(f"#{issue.number}: {_summary(verdict)}")

    def _close_issue(self, number: int, reason: str) -> None:
        self.forge.send("PATCH", f"issues/{number}", state="closed", state_reason=reason)

    def _drop_branch(self, pull: Pull) -> None:
        with suppress(BadInput):  # GitHub may be set to delete it first
            self.host.clone.push("", pull.head.ref)

    # Comments

    def _comment(self, verdict: Verdict, pull: Pull | None = None, hold: Hold | None = None) -> str:
        by_issue, home = pull is None or Slip.of(pull) is not None, self.forge.repository.html_url
        values = {"verdict": verdict, "pull": pull, "hold": hold, "by_issue": by_issue, "home": home}
        # Problems come first when there is not room for everything.
        shown = verdict.findings
        while len((text := render(self.root, "verdict", shown=shown, **values)).encode()) > LONGEST_COMMENT:
            shown = sorted(shown, key=lambda finding: not finding.faults)[: len(shown) // 2]
        return f"{MARKER}\n{text}"

    def _post(self, number: int, text: str, first: Callable[[], None] = lambda: None) -> None:
        """Keeps one comment up to date. `first` is done before any change, so a failed run does it again."""
        comments = self.forge.our_comments(number)
        ours = next((comment for comment in comments if (comment.body or "").startswith(MARKER)), None)
        if ours and ours.body == text:
            return
        first()
        if ours:
            self.forge.send("PATCH", f"issues/comments/{ours.id}", body=text)
        else:
            self.forge.send("POST", f"issues/{number}/comments", body=text)


def _refusal(text: str) -> Verdict:
    return Verdict([Finding("", faults=[Fault("", 1, text)])])


def _summary(verdict: Verdict) -> str:
    return f"{counted(verdict.faults, 'problem')} to put right." if verdict.faults else "All is well."
