"""Mentions players when they are needed. Each notice notes how far it got, so none is ever sent twice."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path

from campaigner.core.data import digest
from campaigner.core.settings import UMPIRE, Settings
from campaigner.core.time import say_time
from campaigner.core.view import Wait
from campaigner.core.words import capitalised
from campaigner.github.client import BOT, Issue, RepoClient
from campaigner.github.edits import seats_of
from campaigner.github.markdown import LONGEST_COMMENT, Trusted, render
from campaigner.record.campaign import Record
from campaigner.record.steps import Step

LABEL = "notices"
UMPIRES_LABEL = "for the umpire"
"""Whoever is mentioned hears of all that follows in that issue, so the umpire has one apart."""
FAILING = "The site's workflow, Publish, keeps failing. Its last run in the Actions tab says why."
MORE = "More has happened to you; the site has it all."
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


class NoticeIssue:
    """An issue that holds notices."""

    def __init__(self, root: Path, client: RepoClient, label: str = LABEL) -> None:
        self.root = root
        self.client = client
        self.label = label
        self.mark = Mark()
        issues = client.issues(state="all", labels=label, creator=BOT)
        self.issue = next((issue for issue in issues if issue.ours and _MARK.match(issue.body or "")), None)
        for written in [self.issue, *client.comments(self.issue.number)] if self.issue else []:
            found = _MARK.match(written.body or "")
            if written.ours and found:
                self.mark = Mark(int(found[1]), tuple(found[2].split()))

    def add(self, notices: list[Notice]) -> None:
        """The notices and the mark go in one request, so they arrive together or not at all."""
        old = self.issue if self.issue and self.issue.comments < FULL and not self.issue.locked else None
        body = f"{self.mark}\n{_fitted(self.root, notices, first=not old)}"
        if old:
            self.client.send("POST", f"issues/{old.number}/comments", body=body)
        else:
            issue = {"title": capitalised(self.label), "body": body, "labels": [self.label]}
            self.issue = self.client.send("POST", "issues", **issue).read(Issue)

    def send(self, news: dict[int, list[Notice]], reminders: dict[str, Notice], settings: Settings) -> int:
        """Posts what is its own and has not been sent, and returns how many notices that was."""
        batch: list[Notice] = []
        sent = 0
        for step, notices in news.items():
            if step > self.mark.step:
                batch += self._own(notices, settings)
                self.mark.step = step
            if len(batch) >= BATCH:
                self.add(batch)
                sent += len(batch)
                batch = []
        batch += self._own(
            (each for key, each in reminders.items() if key not in self.mark.reminded), settings
        )
        if batch:
            self.mark.reminded = tuple(reminders)
            self.add(batch)
        return sent + len(batch)

    def _own(self, notices: Iterable[Notice], settings: Settings) -> Iterator[Notice]:
        for notice in notices:
            logins = [login for login in notice.logins if _label_for(login, settings) == self.label]
            if logins:
                yield replace(notice, logins=tuple(logins))


def _fitted(root: Path, notices: list[Notice], first: bool) -> str:
    """Whoever's notice there is no room for is still mentioned."""
    kept = len(notices)
    text = render(root, "notices", notices=notices, first=first)
    while kept and len(text.encode()) > LONGEST_COMMENT:
        kept //= 2
        others = tuple(dict.fromkeys(login for notice in notices[kept:] for login in notice.logins))
        text = render(root, "notices", notices=[*notices[:kept], Notice(others, MORE)], first=first)
    return text


def _label_for(login: str, settings: Settings) -> str:
    return UMPIRES_LABEL if seats_of(settings, login) == [UMPIRE] else LABEL


def notify(root: Path, client: RepoClient, failing: bool = False) -> int:
    """Sends what the pushed record calls for, and returns how many notices that was."""
    if not client.repository.has_issues:
        return 0
    record = Record(root)
    settings = record.settings
    umpires = NoticeIssue(root, client, UMPIRES_LABEL)
    players = NoticeIssue(root, client)
    steps = _steps_since(record, players.mark.step, client.repository.created_at)
    news = {step.number: list(_notices(step, settings)) for step in steps}
    if failing:  # the record is behind, so its deadlines may have been met
        reminders = {digest(["failing", record.head.step])[:12]: Notice(_logins([UMPIRE], settings), FAILING)}
    else:
        reminders = dict(_reminders(record, client.now()))
    # The umpire's go first, so the players' mark is never ahead of what both have had.
    return umpires.send(news, reminders, settings) + players.send(news, reminders, settings)


def _steps_since(record: Record, noticed: int, created: datetime) -> list[Step]:
    """What happened before the campaign came to GitHub is not news."""
    steps = []
    for number in range(record.head.step, noticed, -1):
        step = record.store.step(number)
        if step.settled < created:
            break
        steps.append(step)
    return steps[::-1]


def _notices(step: Step, settings: Settings) -> Iterator[Notice]:
    author = (step.receipt.author if step.receipt else None) or ""
    for event in step.events:
        logins = _logins(event.notify, settings)
        refused = event.kind in ("refused", "failed")
        if refused and _LOGIN.fullmatch(author) and author.casefold() not in map(str.casefold, logins):
            logins += (author,)
        if logins:
            yield Notice(logins, event.text, event.details[:4] if refused else ())


def near_deadlines(record: Record, now: datetime) -> Iterator[tuple[Wait, datetime]]:
    for wait in () if record.view.paused or record.view.finished else record.view.waiting:
        if wait.who and wait.until and now < wait.until <= now + WARNING:
            yield wait, wait.until


def _reminders(record: Record, now: datetime) -> Iterator[tuple[str, Notice]]:
    for wait, until in near_deadlines(record, now):
        text = f"The game waits for you {wait.what}, until {say_time(until)}."
        yield digest(wait)[:12], Notice(_logins(wait.who, record.settings), text)


def _logins(senders: Iterable[str], settings: Settings) -> tuple[str, ...]:
    """An empty seat is the umpire's to order, so its notices are theirs."""
    people = [person for sender in senders for person in settings.people(sender) or settings.people(UMPIRE)]
    return tuple(dict.fromkeys(person.github for person in people if person.github))
