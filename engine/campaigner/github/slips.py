"""Orders sent as an issue. Each becomes a pull request, whose branch remembers who sent it and when."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from campaigner.core.problems import BadInput
from campaigner.core.words import listed
from campaigner.github.forge import Account, Issue, Pull

_TITLE = re.compile(r"^\W*orders?\s*(:|/|$)", re.IGNORECASE)
_PATH = re.compile(r"\borders/([\w-]{1,60})/(?:([\w-][\w.-]{0,80}\.ya?ml(?:\.age)?)(?!\S))?", re.ASCII)
_FENCED = re.compile(
    r"^( {0,3})(`{3,}|~{3,})[^\n`]*\n(.*?)(?:^ {0,3}\2[`~]*[ \t]*$|\Z)", re.MULTILINE | re.DOTALL
)
_ORDERS = re.compile(r"^[ \t-]*(\{ *)?order *:|^-----BEGIN AGE ENCRYPTED FILE", re.IGNORECASE | re.MULTILINE)
_HEADING = re.compile(r"\A\s*### [^\n]*\n\s*\n")
_BRANCH = re.compile(r"issue-(\d+)/(\d+)-([^/]+)/(\d+)-[0-9a-f]+")


def _text(issue: Issue) -> str:
    """The fenced blocks, or failing those the whole body."""
    body = (issue.body or "").replace("\r\n", "\n")
    blocks = [found[3].strip("\n") for found in _FENCED.finditer(body)]
    return ("\n---\n".join(blocks) if blocks else _HEADING.sub("", body).strip("\n")) + "\n"


def holds_orders(issue: Issue) -> bool:
    """By its title, or by a body that is nothing but orders. A question that quotes some is left alone."""
    if issue.ours:
        return False
    if _TITLE.match(issue.title) or _PATH.match(issue.title):
        return True
    aside = _FENCED.sub("", _HEADING.sub("", (issue.body or "").replace("\r\n", "\n")))
    return bool(_ORDERS.search(_text(issue))) and (not aside.strip() or bool(_ORDERS.match(aside.strip())))


def order_file(issue: Issue, seats: Sequence[str]) -> tuple[str, bytes]:
    """The file that an issue asks for."""
    named = _PATH.search(issue.title)
    if not named and not seats:
        raise BadInput(f"{issue.writer.login} has no seat in this campaign; ask the umpire for one")
    if not named and len(seats) > 1:
        titles = listed((f"“Orders: orders/{seat}/”" for seat in seats), "or")
        raise BadInput(f"the title does not say whose orders these are; change it to {titles}")
    folder, name = named.groups() if named else (seats[0], None)
    return f"orders/{folder}/{name or f'issue-{issue.number}.yaml'}", _text(issue).encode()


@dataclass(frozen=True)
class Slip:
    issue: int
    sender: Account
    sent: datetime

    def branch(self, path: str, data: bytes) -> str:
        who = f"{self.sender.id}-{self.sender.login}"
        return f"issue-{self.issue}/{who}/{int(self.sent.timestamp())}-{_fingerprint(path, data)}"

    @classmethod
    def of(cls, pull: Pull) -> "Slip | None":
        """Only the workflows' own pull requests can speak for somebody else."""
        at_home = pull.head.repo is not None and pull.head.repo == pull.base.repo
        if found := _BRANCH.fullmatch(pull.head.ref) if pull.ours and at_home else None:
            return cls(
                int(found[1]), Account(found[3], int(found[2])), datetime.fromtimestamp(int(found[4]), UTC)
            )
        return None


def _fingerprint(path: str, data: bytes) -> str:
    return hashlib.sha256(path.encode() + b"\0" + data).hexdigest()[:16]


def carries(pull: Pull, issue: Issue, path: str, data: bytes) -> bool:
    """Whether this pull request was made from the issue as it now reads."""
    slip = Slip.of(pull)
    return (
        slip is not None and slip.issue == issue.number and pull.head.ref.endswith(_fingerprint(path, data))
    )


def sender_of(pull: Pull) -> Account:
    return slip.sender if (slip := Slip.of(pull)) else pull.writer
