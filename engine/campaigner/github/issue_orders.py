"""Orders sent as an issue. Each becomes a pull request, whose branch remembers who sent it and when."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from campaigner.core.problems import BadInput
from campaigner.core.words import listed
from campaigner.github.client import Account, Issue, Pull

_TITLE = re.compile(r"^\W*orders?\s*(:|/|$)", re.IGNORECASE)
_PATH = re.compile(r"\borders/([\w-]{1,60})/(?:([\w-][\w.-]{0,80}\.ya?ml(?:\.age)?)(?!\S))?", re.ASCII)
_FENCE = re.compile(r"( {0,3})(`{3,}|~{3,})[^`]*")
_ORDERS = re.compile(r"^[ \t-]*(\{ *)?order *:|^-----BEGIN AGE ENCRYPTED FILE", re.IGNORECASE | re.MULTILINE)
_YAML = re.compile(r"^([ \t]+\S|[a-z][a-z-]*:(\s|$)|- (done|clear)\b)", re.MULTILINE)
_HEADING = re.compile(r"\A\s*### [^\n]*\n\s*\n")
_BRANCH = re.compile(r"issue-(\d+)/(\d+)-([^/]+)/(\d+)-[0-9a-f]+")
DOUBLE_TAP = timedelta(minutes=10)
"""The same orders from the same sender within this time, with no file named, are one file."""


class Unreadable(BadInput):
    """The issue does not say clearly which orders it sends, or whose."""


class _Part(NamedTuple):
    fenced: bool
    line: int
    text: str


def _parts(issue: Issue) -> list[_Part]:
    """The body, cut at its fences. A fence that is indented further is inside a story, and cuts nothing."""
    body = re.sub(r"\r\n?", "\n", issue.body or "")
    lines = _HEADING.sub(lambda heading: "\n" * heading[0].count("\n"), body).split("\n")
    parts: list[_Part] = []
    opening = None
    start = 0
    in_orders = None  # not known until the part has a line
    for place, line in enumerate(lines):
        fence = _FENCE.fullmatch(line.rstrip())
        if fence and (_closes(fence, opening) if opening else not (fence[1] and in_orders)):
            parts.append(_Part(opening is not None, start + 1, "\n".join(lines[start:place])))
            opening = None if opening else fence
            start = place + 1
            in_orders = None
        elif line and in_orders is None:
            in_orders = bool(_ORDERS.match(line))
    parts.append(_Part(opening is not None, start + 1, "\n".join(lines[start:])))
    return [part._replace(text=part.text.strip("\n")) for part in parts if part.fenced or part.text.strip()]


def _closes(fence: re.Match[str], opening: re.Match[str]) -> bool:
    return fence[0].strip() == fence[2] and fence[2].startswith(opening[2]) and fence[1] <= opening[1]


def _holds_orders(part: _Part) -> bool:
    return part.fenced or bool(_ORDERS.match(part.text))


def _text(issue: Issue) -> str:
    """All of the orders, without the remarks round them. What could be either is refused, never dropped."""
    parts = _parts(issue)
    if not any(part.fenced for part in parts):
        return "".join(part.text for part in parts) + "\n"
    after_orders = False
    for place, part in enumerate(parts):
        # A fence of a story's own ends the block early, and the block's real end then opens another.
        cut_short = any(not _ORDERS.search(later.text) for later in parts[place + 1 : place + 2])
        suspect = _ORDERS.search(part.text) or (after_orders and (cut_short or _YAML.search(part.text)))
        if suspect and not _holds_orders(part):
            raise Unreadable(
                f"the text from line {part.line} of the issue is outside the ``` fence, but looks like "
                "part of the orders; put it all inside one fence, and indent any ``` within a story"
            )
        after_orders = after_orders or _holds_orders(part)
    return "\n---\n".join(part.text for part in parts if _holds_orders(part)) + "\n"


def holds_orders(issue: Issue) -> bool:
    """By its title, or by a body that is nothing but orders. A question that quotes some is left alone."""
    if issue.ours:
        return False
    if _TITLE.match(issue.title) or _PATH.match(issue.title):
        return True
    parts = _parts(issue)
    return all(map(_holds_orders, parts)) and any(_ORDERS.search(part.text) for part in parts)


def names_its_file(issue: Issue) -> bool:
    named = _PATH.search(issue.title)
    return bool(named and named[2])


def order_file(issue: Issue, seats: Sequence[str], others: Iterable[Issue] = ()) -> tuple[str, bytes]:
    """The file that an issue asks for. With no name given, a second tap takes the name of the first."""
    named = _PATH.search(issue.title)
    if not named and not seats:
        raise Unreadable(f"{issue.writer.login} has no seat in this campaign; ask the umpire for one")
    if not named and len(seats) > 1:
        titles = listed((f"“Orders: orders/{seat}/”" for seat in seats), "or")
        raise Unreadable(f"the title does not say whose orders these are; change it to {titles}")
    folder, name = named.groups() if named else (seats[0], None)
    first = min(tap.number for tap in (issue, *others) if _is_same_tap(tap, issue))
    return f"orders/{folder}/{name or f'issue-{first}.yaml'}", _text(issue).encode()


def _is_same_tap(one: Issue, other: Issue) -> bool:
    same = (one.writer.id, one.title, one.body) == (other.writer.id, other.title, other.body)
    return same and abs(one.created_at - other.created_at) <= DOUBLE_TAP


@dataclass(frozen=True)
class IssueOrder:
    issue: int
    sender: Account
    sent: datetime

    def branch(self, path: str, data: bytes) -> str:
        who = f"{self.sender.id}-{self.sender.login}"
        return f"issue-{self.issue}/{who}/{int(self.sent.timestamp())}-{_fingerprint(path, data)}"

    @classmethod
    def of(cls, pull: Pull) -> "IssueOrder | None":
        """Only the workflows' own pull requests can speak for somebody else."""
        at_home = pull.head.repo is not None and pull.head.repo == pull.base.repo
        found = _BRANCH.fullmatch(pull.head.ref) if pull.ours and at_home else None
        if found:
            return cls(
                int(found[1]), Account(found[3], int(found[2])), datetime.fromtimestamp(int(found[4]), UTC)
            )
        return None


def _fingerprint(path: str, data: bytes) -> str:
    return hashlib.sha256(path.encode() + b"\0" + data).hexdigest()[:16]


def carries(pull: Pull, issue: Issue, path: str, data: bytes) -> bool:
    """Whether this pull request was made from the issue as it now reads."""
    issue_order = IssueOrder.of(pull)
    return (
        issue_order is not None
        and issue_order.issue == issue.number
        and pull.head.ref.endswith(_fingerprint(path, data))
    )


def sender_of(pull: Pull) -> Account:
    issue_order = IssueOrder.of(pull)
    return issue_order.sender if issue_order else pull.writer
