"""The one comment that tells a sender their verdict. It is edited in place, so it is announced only once."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

from campaigner.commands.check import Finding
from campaigner.core.problems import BadInput, Fault
from campaigner.core.words import counted
from campaigner.github.api import Refused
from campaigner.github.client import Comment, Pull
from campaigner.github.issue_orders import IssueOrder
from campaigner.github.markdown import LONGEST_COMMENT, render
from campaigner.github.threads import Threads
from campaigner.github.timeline import Hold

MARKER = "<!-- campaigner: verdict -->"
REPEAT = (
    "Closed as a repeat: the campaign already has exactly this file, and it counts once. "
    "To give the same orders twice, send them under a new file name."
)
TOO_LATE = (
    "Closed: another version of this file was accepted first. That first version counts, and these "
    "changes do not. To give further orders, send them as new ones, under a new file name."
)
REPLACED = "Closed: you sent this file again in #{}, which takes its place. Nothing here counts."
STILL_OPEN = (
    "Closed as a repeat: exactly this file is waiting already in #{}. It keeps its time, and counts once."
)


@dataclass
class Verdict:
    findings: list[Finding]
    mergeable: bool = False
    """Whether auto-merge takes it."""
    draft: bool = False
    stale: bool = False
    """Whether it was refused when it was sent, and has only become legal since."""
    outdated: bool = False
    unmerged: str = ""
    """Why GitHub would not merge it."""

    @classmethod
    def refusal(cls, text: str) -> "Verdict":
        return cls([Finding("", faults=[Fault("", 1, text)])])

    @property
    def faults(self) -> int:
        return sum(len(finding.faults) for finding in self.findings)

    @property
    def state(self) -> Literal["faulty", "stale", "sound"]:
        if self.faults:
            return "faulty"
        return "stale" if self.stale else "sound"

    @property
    def summary(self) -> str:
        return f"{counted(self.faults, 'problem')} to put right." if self.faults else "All is well."


def refused_mark(sent: datetime) -> str:
    return f"<!-- campaigner: refused as sent at {int(sent.timestamp())} -->"


def verdict_comment(threads: Threads, number: int) -> Comment | None:
    comments = threads.comments(number)
    return next((each for each in comments if each.ours and (each.body or "").startswith(MARKER)), None)


@dataclass
class Comments:
    root: Path
    threads: Threads
    tell: Callable[[str], None]
    trouble: Callable[[int, Exception], None]

    def text(self, number: int, verdict: Verdict, pull: Pull | None = None, hold: Hold | None = None) -> str:
        """In the campaign's own wording or, if that is broken, in ours."""
        try:
            return self._worded(self.root, verdict, pull, hold)
        except BadInput as error:
            self.trouble(number, error)
            return self._worded(None, verdict, pull, hold)

    def _worded(self, root: Path | None, verdict: Verdict, pull: Pull | None, hold: Hold | None) -> str:
        values = {
            "verdict": verdict,
            "pull": pull,
            "hold": hold,
            "by_issue": pull is None or IssueOrder.of(pull) is not None,
            "home": self.threads.client.repository.html_url,
        }
        # Problems come first when there is not room for everything.
        shown = verdict.findings
        text = render(root, "verdict", shown=shown, **values)
        while shown and len(text.encode()) > LONGEST_COMMENT:
            shown = sorted(shown, key=lambda finding: not finding.faults)[: len(shown) // 2]
            text = render(root, "verdict", shown=shown, **values)
        return text

    def says(self, number: int, text: str) -> bool:
        comment = verdict_comment(self.threads, number)
        return comment is not None and comment.body == f"{MARKER}\n{text}"

    def post(self, number: int, text: str) -> None:
        """A thread that takes no comments, as when it is locked, holds nothing up."""
        if self.says(number, text):
            return
        client = self.threads.client
        comment = verdict_comment(self.threads, number)
        body = f"{MARKER}\n{text}"
        try:
            if comment:
                client.send("PATCH", f"issues/comments/{comment.id}", body=body)
            else:
                client.send("POST", f"issues/{number}/comments", body=body)
        except Refused as refusal:
            if refusal.transient:
                raise
            self.tell(f"#{number}: No comment could be left: {refusal.reason}")
