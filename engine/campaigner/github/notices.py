"""Mentions players when they are needed. Each notice notes how far it got, so none is ever sent twice."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from campaigner.core.data import digest
from campaigner.core.settings import UMPIRE, Settings
from campaigner.core.time import say_time
from campaigner.core.view import Wait
from campaigner.github.forge import BOT, Forge, Issue
from campaigner.github.markdown import LONGEST_COMMENT, Trusted, render
from campaigner.record.campaign import Record
from campaigner.record.steps import Step

LABEL = "notices"
WARNING = timedelta(hours=24)
BATCH = 15
FULL = 2000  # GitHub takes 2,500 comments on an issue
_MARK = re.compile(r"<!-- campaigner: notices to step (\d+), reminded ([0-9a-f ]*)-->")
_LOGIN = re.compile(r"[\w-]+", re.ASCII)


@dataclass(frozen=True)
class Notice:
    logins: tuple[str, ...]
    text: str
    details: tuple[tuple[str, str], ...] = ()

    @property
    def mentions(self) -> Trusted:
        return Trusted(" ".join(f"@{login}" for login in self.logins))


@dataclass
class Mark:
    step: int = -1
    reminded: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"<!-- campaigner: notices to step {self.step}, reminded {' '.join(self.reminded)} -->"


class Board:
    """The issue that holds the notices."""

    def __init__(self, root: Path, forge: Forge) -> None:
        self.root, self.forge, self.mark = root, forge, Mark()
        issues = forge.issues(state="all", labels=LABEL, creator=BOT)
        self.issue = next((issue for issue in issues if issue.ours and _MARK.match(issue.body or "")), None)
        for written in [self.issue, *forge.our_comments(self.issue.number)] if self.issue else []:
            if found := _MARK.match(written.body or ""):
                self.mark = Mark(int(found[1]), tuple(found[2].split()))

    def pin(self, notices: list[Notice]) -> None:
        """The notices and the mark go in one request, so they arrive together or not at all."""
        old = self.issue if self.issue and self.issue.comments < FULL else None
        while (
            len((text := render(self.root, "notices", notices=notices, first=not old)).encode())
            > LONGEST_COMMENT
        ):
            half = len(notices) // 2
            others = tuple(dict.fromkeys(login for notice in notices[half:] for login in notice.logins))
            notices = [*notices[:half], Notice(others, "More has happened to you; the site has it all.")]
        body = f"{self.mark}\n{text}"
        if old:
            self.forge.send("POST", f"issues/{old.number}/comments", body=body)
        else:
            issue = {"title": "Notices", "body": body, "labels": [LABEL]}
            self.issue = self.forge.api.call("POST", f"{self.forge.path}/issues", issue).read(Issue)


def notify(root: Path, forge: Forge) -> int:
    """Sends what the pushed record calls for, and returns how many notices that was."""
    if not forge.repository.has_issues:
        return 0
    record, board = Record(root), Board(root, forge)
    batch: list[Notice] = []
    sent = 0
    for step in _steps_since(record, board.mark.step, forge.repository.created_at):
        batch += _notices(step, record.settings)
        board.mark.step = step.number
        if len(batch) >= BATCH:
            board.pin(batch)
            batch, sent = [], sent + len(batch)
    near = {digest(wait)[:12]: wait for wait in _near(record, forge.now())}
    batch += [
        Notice(logins, f"The game waits for you {wait.what}, until {say_time(wait.until)}.")
        for key, wait in near.items()
        if key not in board.mark.reminded and wait.until and (logins := _logins(wait.who, record.settings))
    ]
    if batch:
        board.mark = Mark(max(board.mark.step, record.head.step), tuple(near))
        board.pin(batch)
    return sent + len(batch)


def _steps_since(record: Record, noticed: int, founded: datetime) -> list[Step]:
    """What happened before the campaign came to GitHub is not news."""
    steps = []
    for number in range(record.head.step, noticed, -1):
        if (step := record.store.step(number)).settled < founded:
            break
        steps.append(step)
    return steps[::-1]


def _notices(step: Step, settings: Settings) -> Iterator[Notice]:
    author = step.receipt.author if step.receipt else None
    for event in step.events:
        logins = _logins(event.notify, settings)
        refused = event.kind == "refused"
        if (
            refused
            and author
            and _LOGIN.fullmatch(author)
            and author.casefold() not in map(str.casefold, logins)
        ):
            logins += (author,)
        if logins:
            yield Notice(logins, event.text, event.details[:4] if refused else ())


def _near(record: Record, now: datetime) -> Iterator[Wait]:
    for wait in () if record.view.paused else record.view.waiting:
        if wait.until and now < wait.until <= now + WARNING:
            yield wait


def _logins(senders: Iterable[str], settings: Settings) -> tuple[str, ...]:
    """An empty seat is the umpire's to order, so its notices are theirs."""
    people = [person for sender in senders for person in settings.people(sender) or settings.people(UMPIRE)]
    return tuple(dict.fromkeys(person.github for person in people if person.github))
