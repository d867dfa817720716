"""Turns order issues into pull requests, and keeps each pull request in step with its issue."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from campaigner.core.problems import BadInput
from campaigner.github.api import Refused
from campaigner.github.client import Issue, Pull
from campaigner.github.comments import REPEAT, TOO_LATE, Comments, Verdict
from campaigner.github.host import GitHub
from campaigner.github.issue_orders import IssueOrder, Unreadable, carries, holds_orders
from campaigner.github.judging import only_changes_sent_files
from campaigner.github.markdown import render


@dataclass
class IssueConverter:
    host: GitHub
    comments: Comments
    tell: Callable[[str], None]

    def take(self, issue: Issue) -> None:
        host = self.host
        try:
            path, data = host.order_file(issue)
        except Unreadable as error:
            self._refuse(issue, Verdict.refusal(str(error)))
            return
        made = host.made_from(issue, path, data)
        if made and made.ended:
            self.close_issue(issue.number, "completed" if made.merged_at else "not_planned")
            return
        if made and self._is_sound(made):
            return
        issue_order = (made and IssueOrder.of(made)) or host.issue_order(issue)
        proposal = host.issue_proposal(issue, issue_order.sent)
        head = proposal.head
        if not proposal.edits:
            self.dismiss(issue.number, made, REPEAT)
        elif only_changes_sent_files(host, proposal):
            self.dismiss(issue.number, made, TOO_LATE)
        elif not proposal.is_well_formed(host.settings, host.file_reader):
            self._refuse(issue, Verdict(proposal.findings(host.inbox)))
        elif made:
            host.clone.push(head, made.head.ref, force=True)
            made.head.sha = head
        else:
            self._propose(issue_order, issue_order.branch(path, data), head, path)

    def _is_sound(self, pull: Pull) -> bool:
        """False if it stands on a commit that a force push has replaced, and so must be made again."""
        clone = self.host.clone
        return (
            clone.obtain(pull.head.sha)
            and clone.ask("rev-parse", f"{pull.head.sha}^") in self.host.branch.place
        )

    def _propose(self, issue_order: IssueOrder, branch: str, head: str, path: str) -> None:
        client = self.host.client
        self.host.clone.push(head, branch, force=True)
        title = f"Orders from {issue_order.sender.login}"
        body = render(self.comments.root, "proposal", slip=issue_order, path=path)
        try:
            reply = client.send("POST", "pulls", title=title, body=body, head=branch, base=client.branch)
            self.host.threads.note(reply.read(Pull))
        except Refused as refusal:
            if refusal.status == 403 and not refusal.transient:
                text = "a setting blocks orders by issue; ask the umpire to run `campaigner doctor`"
                self.comments.post(
                    issue_order.issue, self.comments.text(issue_order.issue, Verdict.refusal(text))
                )
            refusal.transient |= "already exists" in refusal.reason  # the list of them was behind
            raise
        self.tell(f"#{issue_order.issue}: Made into a pull request.")

    def _refuse(self, issue: Issue, verdict: Verdict) -> None:
        if not verdict.faults:
            verdict = Verdict.refusal("a file of this name was sent before; put a new name in the title")
        self.comments.post(issue.number, self.comments.text(issue.number, verdict))
        self.tell(f"#{issue.number}: {verdict.summary}")

    def is_wanted(self, pull: Pull, issue_order: IssueOrder) -> bool:
        """Whether its issue is open, and still says what it carries. Lists lag, so the issue is asked for."""
        issue = self.host.client.issue(issue_order.issue)
        if issue is None or issue.closed_at or not holds_orders(issue):
            return False
        with suppress(Unreadable):
            return carries(pull, issue, *self.host.order_file(issue))
        return False

    def close_pull(self, pull: Pull) -> None:
        reply = self.host.client.send("PATCH", f"pulls/{pull.number}", state="closed")
        self.host.threads.note(reply.read(Pull))
        if IssueOrder.of(pull):
            self.drop_branch(pull)

    def close_issue(self, number: int, reason: str) -> None:
        reply = self.host.client.send("PATCH", f"issues/{number}", state="closed", state_reason=reason)
        self.host.threads.note(reply.read(Issue))

    def dismiss(self, number: int, pull: Pull | None, why: str) -> None:
        """`number` is where its sender looks: the issue, if it came as one."""
        self.comments.post(number, why)
        if pull:
            self.close_pull(pull)
        if not pull or pull.number != number:
            self.close_issue(number, "not_planned")
        self.tell(f"#{number}: {why}")

    def drop_branch(self, pull: Pull) -> None:
        with suppress(BadInput):  # GitHub may be set to delete it first
            self.host.clone.push("", pull.head.ref)
