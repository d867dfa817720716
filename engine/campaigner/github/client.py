"""One repository on GitHub, and the parts of GitHub's answers that a campaign needs."""

import os
import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import takewhile
from typing import TypeVar

from msgspec import Struct

from campaigner.commands.clock import wall_clock
from campaigner.core.data import Json
from campaigner.core.problems import BadInput
from campaigner.github.api import GONE, Api, Refused, Reply

T = TypeVar("T")
BOT = "github-actions[bot]"
SIGNAL = "signal.yml"
PUBLISH = "publish.yml"
CLOCK = "clock.yml"
START = "start.yml"
FULL_NAME = re.compile(r"[\w-]+/[\w.-]+", re.ASCII)
TICK = timedelta(seconds=1)


class Account(Struct, frozen=True):
    login: str
    id: int


GHOST = Account("ghost", 10137)
"""GitHub's own name for a deleted account."""


class Authored(Struct, kw_only=True):
    """What an issue, a pull request and a comment have in common."""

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
    full_name: str
    html_url: str


class Repository(Fork):
    default_branch: str
    clone_url: str
    created_at: datetime
    private: bool
    has_issues: bool = True
    fork: bool = False
    is_template: bool = False


class Tip(Struct):
    ref: str
    sha: str
    repo: Fork | None = None


class Thread(Authored, kw_only=True):
    """An issue or a pull request. They share one run of numbers."""

    number: int
    created_at: datetime
    updated_at: datetime
    closed_at: datetime | None = None
    locked: bool = False


class Pull(Thread, kw_only=True):
    head: Tip
    base: Tip
    merged_at: datetime | None = None
    merge_commit_sha: str | None = None
    draft: bool = False
    assignees: list[Account] | None = None

    @property
    def ended(self) -> datetime | None:
        return self.merged_at or self.closed_at


class Issue(Thread, kw_only=True):
    title: str
    comments: int = 0
    pull_request: Json = None


class Comment(Authored, kw_only=True):
    id: int
    created_at: datetime
    updated_at: datetime | None = None


class Run(Struct):
    """A run of a workflow. Signal does nothing, so that its runs only say when GitHub saw a change."""

    id: int
    created_at: datetime
    event: str
    head_sha: str
    display_title: str
    html_url: str
    head_branch: str | None = None
    status: str | None = None
    conclusion: str | None = None
    actor: Account | None = None
    head_repository: Fork | None = None


class Push(Struct):
    before: str
    after: str
    timestamp: datetime
    activity_type: str


class IssueEvent(Struct):
    """Something done to an issue or a pull request, such as `closed`."""

    event: str
    created_at: datetime
    actor: Account | None = None


def token_given() -> str:
    return os.environ.get("GH_TOKEN") or os.environ.get("GITHUB_TOKEN") or ""


class RepoClient:
    def __init__(self, api: Api, name: str) -> None:
        self.api = api
        self.repository = api.get(Repository, f"/repos/{name}")
        self.path = f"/repos/{self.repository.full_name}"
        self.branch = self.repository.default_branch

    @classmethod
    def of_workflow(cls) -> "RepoClient":
        token = token_given()
        name = os.environ.get("GITHUB_REPOSITORY")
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

    def pull(self, number: int) -> Pull | None:
        """Asked for by its number, which unlike a list is never out of date."""
        return self.api.find(Pull, f"{self.path}/pulls/{number}")

    def issue(self, number: int) -> Issue | None:
        return self.api.find(Issue, f"{self.path}/issues/{number}")

    def merged_with(self, commit: str) -> list[Pull]:
        pulls = self._unless_gone(Pull, f"commits/{commit}/pulls")
        return [pull for pull in pulls if pull.merged_at and pull.base.ref == self.branch]

    def pushes(self, since: datetime, tip: Tip | None = None) -> list[Push]:
        """Newest first, back to the last before that time: to the default branch, or to a proposed one."""
        path = f"/repos/{tip.repo.full_name}" if tip and tip.repo else self.path
        ref = tip.ref if tip and tip.repo else self.branch
        found = []
        for push in self.api.pages(Push, f"{path}/activity", {"ref": ref, "direction": "desc"}):
            found.append(push)
            if push.timestamp <= since:
                break
        return found

    def runs(self, workflow: str) -> Iterator[Run]:
        """Newest first. With any filter, GitHub would answer from a search index that can be behind."""
        return self._unless_gone(Run, f"actions/workflows/{workflow}/runs", within="workflow_runs")

    def issue_events(self, number: int) -> list[IssueEvent]:
        return list(self._unless_gone(IssueEvent, f"issues/{number}/events"))

    def comments(self, number: int) -> list[Comment]:
        return list(self._unless_gone(Comment, f"issues/{number}/comments"))

    def issues(self, **query: str) -> Iterator[Issue]:
        """Newest first."""
        listed = self.api.pages(Issue, f"{self.path}/issues", query) if self.repository.has_issues else ()
        return (issue for issue in listed if issue.pull_request is None)

    def _unless_gone(self, kind: type[T], path: str, within: str = "") -> Iterator[T]:
        try:
            yield from self.api.pages(kind, f"{self.path}/{path}", within=within)
        except Refused as refusal:
            if refusal.status not in GONE:
                raise

    def find(self, path: str) -> dict[str, Json]:
        """Empty if there is no such thing."""
        return self.api.find(dict[str, Json], f"{self.path}/{path}") or {}

    def all(self, path: str, within: str = "") -> list[dict[str, Json]]:
        return list(self.api.pages(dict[str, Json], f"{self.path}/{path}", within=within))

    def send(self, method: str, path: str, **body: Json) -> Reply:
        return self.api.call(method, f"{self.path}/{path}", body or None)

    def start_publish(self, branch: str) -> None:
        self.send("POST", f"actions/workflows/{PUBLISH}/dispatches", ref=branch)
