"""One repository on GitHub, and the parts of GitHub's answers that a campaign needs."""

import os
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import takewhile

from msgspec import Struct

from campaigner.core.data import Json
from campaigner.core.problems import BadInput
from campaigner.github.api import Api
from campaigner.record.advance import wall_clock

BOT = "github-actions[bot]"
SIGNAL = "signal.yml"
TICK = timedelta(seconds=1)


class Account(Struct, frozen=True):
    login: str
    id: int


GHOST = Account("ghost", 10137)
"""GitHub's own name for a deleted account."""


class Written(Struct, kw_only=True):
    user: Account | None = None
    body: str | None = None

    @property
    def writer(self) -> Account:
        return self.user or GHOST

    @property
    def ours(self) -> bool:
        return self.writer.login == BOT


class Fork(Struct):
    id: int
    html_url: str


class Repository(Fork):
    full_name: str
    default_branch: str
    clone_url: str
    created_at: datetime
    private: bool
    has_issues: bool = True


class Tip(Struct):
    ref: str
    sha: str
    repo: Fork | None = None


class Pull(Written):
    number: int
    head: Tip
    base: Tip
    created_at: datetime
    updated_at: datetime
    closed_at: datetime | None = None
    merged_at: datetime | None = None
    merge_commit_sha: str | None = None
    draft: bool = False


class Issue(Written):
    number: int
    title: str
    created_at: datetime
    comments: int = 0
    closed_at: datetime | None = None
    pull_request: Json = None


class Comment(Written):
    id: int


class Signal(Struct):
    """A run of the workflow that does nothing. GitHub's time for it is when it saw a push or an edit."""

    created_at: datetime
    head_sha: str
    display_title: str
    actor: Account | None = None
    head_repository: Fork | None = None


class Push(Struct):
    before: str
    after: str
    timestamp: datetime
    activity_type: str


class _IssueEvent(Struct):
    event: str
    created_at: datetime


def stamp(time: datetime) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ")


def token_given() -> str:
    return os.environ.get("GH_TOKEN") or os.environ.get("GITHUB_TOKEN") or ""


class Forge:
    def __init__(self, api: Api, name: str) -> None:
        self.api = api
        self.repository = api.get(Repository, f"/repos/{name}")
        self.path, self.branch = f"/repos/{self.repository.full_name}", self.repository.default_branch

    @classmethod
    def of_workflow(cls) -> "Forge":
        token, name = token_given(), os.environ.get("GITHUB_REPOSITORY")
        if not (token and name):
            raise BadInput(
                "this is for the campaign's workflows, which set GITHUB_TOKEN and GITHUB_REPOSITORY"
            )
        return cls(Api(token), name)

    def now(self) -> datetime:
        """The last whole second by GitHub's clock, which stamps everything else."""
        return min(self.api.call("GET", self.path).time, wall_clock()) - TICK

    def open_pulls(self) -> list[Pull]:
        query = {"state": "open", "base": self.branch, "sort": "created", "direction": "asc"}
        return list(self.api.pages(Pull, f"{self.path}/pulls", query))

    def closed_pulls(self, since: datetime) -> list[Pull]:
        query = {"state": "closed", "base": self.branch, "sort": "updated", "direction": "desc"}
        pulls = self.api.pages(Pull, f"{self.path}/pulls", query)
        return list(takewhile(lambda pull: pull.updated_at >= since, pulls))

    def merged_with(self, commit: str) -> list[Pull]:
        pulls = self.api.pages(Pull, f"{self.path}/commits/{commit}/pulls")
        return [pull for pull in pulls if pull.merged_at and pull.base.ref == self.branch]

    def pushes(self, since: datetime) -> list[Push]:
        pushes = self.api.pages(Push, f"{self.path}/activity", {"ref": self.branch, "direction": "desc"})
        return list(takewhile(lambda push: push.timestamp >= since, pushes))

    def signals(self, event: str, since: datetime, **query: str) -> list[Signal]:
        query |= {"event": event, "created": f">={stamp(since)}"}
        runs = self.api.pages(Signal, f"{self.path}/actions/workflows/{SIGNAL}/runs", query, "workflow_runs")
        return sorted(runs, key=lambda run: run.created_at)

    def closings(self, number: int) -> list[datetime]:
        events = self.api.pages(_IssueEvent, f"{self.path}/issues/{number}/events")
        return [event.created_at for event in events if event.event == "closed"]

    def issues(self, **query: str) -> Iterator[Issue]:
        """Newest first."""
        listed = self.api.pages(Issue, f"{self.path}/issues", query) if self.repository.has_issues else ()
        return (issue for issue in listed if issue.pull_request is None)

    def our_comments(self, number: int) -> list[Comment]:
        comments = self.api.pages(Comment, f"{self.path}/issues/{number}/comments")
        return [comment for comment in comments if comment.ours]

    def send(self, method: str, path: str, **body: Json) -> None:
        self.api.call(method, f"{self.path}/{path}", body or None)
