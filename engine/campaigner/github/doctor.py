"""What `doctor` looks at: the machine, the campaign and the repository's settings."""

import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Literal
from urllib.parse import quote

from campaigner.core.problems import BadInput
from campaigner.core.settings import UMPIRE, Settings
from campaigner.core.words import listed
from campaigner.github import gh
from campaigner.github.api import Api, Refused
from campaigner.github.client import CLOCK, RepoClient
from campaigner.github.edits import seats_of
from campaigner.github.issue_orders import holds_orders
from campaigner.github.setup import secret_was_committed
from campaigner.github.workflows import ENGINE, ENVIRONMENT, WORKFLOWS, outdated
from campaigner.inbox.git import Git
from campaigner.publish.desk_data import BRANCH
from campaigner.reading.settings import SETTINGS, files_on_disk, read_settings
from campaigner.record.campaign import Record
from campaigner.trust.advice import dice_warnings
from campaigner.trust.secret import FILE, VARIABLE

OLDEST_GIT = (2, 31)
SET_UP = "run `campaigner github setup`"
_BLOCKING = {
    "pull_request", "required_status_checks", "required_signatures", "required_deployments", "merge_queue",
    "update", "required_pull_request_reviews", "restrictions", "lock_branch",
}  # fmt: skip


@dataclass(frozen=True)
class Diagnosis:
    level: Literal["ok", "note", "problem"]
    text: str


def _expect(holds: object, well: str, ill: str, level: Literal["note", "problem"] = "problem") -> Diagnosis:
    return Diagnosis("ok", well) if holds else Diagnosis(level, ill)


def examine(root: Path) -> Iterator[Diagnosis]:
    try:
        yield from _machine(root)
        if not (root / SETTINGS).exists() and not (root / "state").exists():
            yield Diagnosis("note", "there is no campaign in this folder; start one with `campaigner init`")
            return
        record = Record(root)
        settings = read_settings(files_on_disk(root), record.position.newcomers).value
        yield Diagnosis("ok", f"{SETTINGS} is sound, and the record opens at step {record.head.step}")
        yield from _secret(record)
        yield from (Diagnosis("note", warning) for warning in dice_warnings(settings))
        yield from _workflows(record)
        yield from _repository(record, settings)
    except BadInput as error:
        yield from (Diagnosis("problem", line) for line in str(error).split("\n"))


def _machine(root: Path) -> Iterator[Diagnosis]:
    yield Diagnosis("ok", f"Python {sys.version.split()[0]}")
    git = Git(root)
    version = git.ask("version") or ""
    recent = tuple(map(int, re.findall(r"\d+", version)[:2])) >= OLDEST_GIT
    yield _expect(recent, version, f"{version} is too old; get 2.31 or newer from git-scm.com")
    if git.ask("var", "GIT_COMMITTER_IDENT") is None:
        how = "`git config --global user.name NAME`, and the same for `user.email`"
        yield Diagnosis("note", f"git does not know who you are, so `git commit` will fail; run {how}")
    try:
        import_module("cairosvg")
    except OSError:
        how = "`apt install libcairo2`, `brew install cairo`, or the GTK runtime on Windows"
        yield Diagnosis("note", f"the Cairo library is missing, so maps are SVG only; for PNG, use {how}")
    else:
        yield Diagnosis("ok", "Cairo is installed, so maps can be PNG too")


def _secret(record: Record) -> Iterator[Diagnosis]:
    if not record.position.lock.has_secret:
        yield Diagnosis("note", "this campaign has no secret, so nothing can be sealed; `rekey` gives it one")
        return
    keyring = record.keyring()
    yield _expect(
        keyring.find(record.position.lock.recipient),
        f"the secret in {keyring.source} is this campaign's",
        f"this campaign's secret is not here; the umpire keeps it in {FILE} or {VARIABLE}",
        "problem" if keyring.secrets else "note",
    )
    if secret_was_committed(Git(record.root)) and not record.position.finished:
        fix = "take it out of git's history before any push, or if it is out already, send a `rekey` order"
        yield Diagnosis("problem", f"{FILE} has been committed; {fix}")


def _workflows(record: Record) -> Iterator[Diagnosis]:
    yield _expect(
        not outdated(record.root),
        "the workflows install the engine that you are running",
        "the workflows or their engine differ from this one; to update them, run `campaigner github upgrade`",
        "note",
    )
    package = type(record.position.state).__module__.partition(".")[0]
    if package != "campaigner" and len(list((record.root / ENGINE).glob("*.whl"))) < 2:
        yield Diagnosis("note", f"these rules come from {package}; for GitHub, commit its wheel in {ENGINE}/")


def _repository(record: Record, settings: Settings) -> Iterator[Diagnosis]:
    if not settings.repository:
        yield Diagnosis("note", f"the campaign is not on GitHub; to put it there, {SET_UP}")
        return
    yield _expect(
        any(person.github for person in settings.umpires),
        "an umpire has a GitHub login",
        f"no umpire has a GitHub login, so only a direct push can change settings; add one to {SETTINGS}",
        "note",
    )
    token = gh.umpires_token()
    if not token:
        yield Diagnosis(
            "note", f"{settings.repository} was not checked; set GH_TOKEN, or sign in with `gh auth login`"
        )
        return
    client = RepoClient(Api(token), settings.repository)
    position = record.position
    yield from _Repository(client, settings, position.finished, position.lock.has_secret).examine()


@dataclass
class _Repository:
    client: RepoClient
    settings: Settings
    finished: bool
    has_secret: bool

    def examine(self) -> Iterator[Diagnosis]:
        checks: dict[str, Callable[[], Iterator[Diagnosis]]] = {
            "the repository's name": self._name,
            "the default branch": self._branch,
            "Pages": self._pages,
            "the secret": self._secret,
            "who has write access": self._writers,
            "the branch's rules": self._rules,
            "the workflows": self._workflows,
            "orders by issue": self._issues,
            "locked conversations": self._locks,
        }
        for subject, check in checks.items():
            try:
                yield from check()
            except Refused as refusal:
                yield Diagnosis("note", f"{subject} could not be checked. {refusal}")

    def _page(self, path: str) -> str:
        return f"{self.client.repository.html_url}/{path}"

    def _name(self) -> Iterator[Diagnosis]:
        name = self.client.repository.full_name
        if name.casefold() != str(self.settings.repository).casefold():
            yield Diagnosis("note", f"the repository is now {name}; to put that in {SETTINGS}, {SET_UP}")

    def _locks(self) -> Iterator[Diagnosis]:
        issues = [issue for issue in self.client.issues(state="open") if issue.locked]
        pulls = [pull for pull in self.client.open_pulls() if pull.locked]
        for thread in (*filter(holds_orders, issues), *pulls):
            where = self._page(f"issues/{thread.number}")
            yield Diagnosis(
                "problem", f"#{thread.number} is locked, so its sender gets no verdict; unlock {where}"
            )
        for ours in (issue for issue in issues if issue.ours):
            yield Diagnosis("note", f"#{ours.number} is locked, so its notices go on in a new issue")

    def _branch(self) -> Iterator[Diagnosis]:
        yield _expect(
            self.client.branch == BRANCH,
            f"the default branch is {BRANCH}",
            f"the default branch is {self.client.branch}, but the workflows and the order desk use {BRANCH}; "
            f"rename it at {self._page('settings')}",
        )

    def _pages(self) -> Iterator[Diagnosis]:
        pages = self.client.find("pages")
        yield _expect(
            pages.get("build_type") == "workflow",
            f"Pages serves what the workflow builds, at {pages.get('html_url')}",
            "Pages does not serve what the workflow builds; "
            f"set Source to GitHub Actions at {self._page('settings/pages')}",
        )

    def _secret(self) -> Iterator[Diagnosis]:
        if self.finished or not self.has_secret:
            return
        place = f"environments/{ENVIRONMENT}"
        stored = self.client.find(f"{place}/secrets/{VARIABLE}")
        if not stored and self.client.find(f"actions/secrets/{VARIABLE}"):
            safer = f"it is safer in the {ENVIRONMENT} environment, limited to {BRANCH}"
            yield Diagnosis("note", f"{VARIABLE} is stored for the whole repository; {safer}")
            return
        yield _expect(
            stored, f"{VARIABLE} is stored", f"the {ENVIRONMENT} environment lacks {VARIABLE}; {SET_UP}"
        )
        if stored and not self.client.find(place).get("deployment_branch_policy"):
            yield Diagnosis("problem", f"the workflows of any branch can read the secret; {SET_UP}")

    def _writers(self) -> Iterator[Diagnosis]:
        writers = [each["login"] for each in self.client.all("collaborators") if each["permissions"]["push"]]
        seats = {login: seats_of(self.settings, login) for login in writers}
        players = [login for login in writers if seats[login] and UMPIRE not in seats[login]]
        yield _expect(
            not players,
            "no player has write access",
            f"write access lets {listed(players)} read the secret and order for anyone; "
            f"remove it at {self._page('settings/access')}",
        )

    def _rules(self) -> Iterator[Diagnosis]:
        branch = quote(self.client.branch)
        rules = {rule["type"] for rule in self.client.all(f"rules/branches/{branch}")}
        classic = self.client.find(f"branches/{branch}/protection").items()
        rules |= {name for name, rule in classic if isinstance(rule, dict) and rule.get("enabled", True)}
        yield _expect(
            not rules & _BLOCKING,
            f"no rule keeps the record from being pushed to {self.client.branch}",
            f"the record cannot be pushed, because of {listed(sorted(rules & _BLOCKING))}; block only force "
            f"pushes and deletion, at {self._page('settings/rules')} and {self._page('settings/branches')}",
        )

    def _workflows(self) -> Iterator[Diagnosis]:
        flows = self.client.all("actions/workflows", "workflows")
        states = {Path(flow["path"]).name: flow["state"] for flow in flows}
        needed = [name for name in WORKFLOWS if name != CLOCK or (CLOCK in states and not self.finished)]
        off = [name for name in needed if states.get(name) != "active"]
        has_lapsed = "disabled_inactivity" in states.values()
        quiet = " (GitHub turns a timer off after 60 quiet days)" if has_lapsed else ""
        pages = listed(self._page(f"actions/workflows/{name}") for name in off)
        yield _expect(
            not off, "the workflows are on", f"{listed(off)} will not run{quiet}; press Enable at {pages}"
        )

    def _issues(self) -> Iterator[Diagnosis]:
        allowed = self.client.find("actions/permissions/workflow").get("can_approve_pull_request_reviews")
        yield _expect(
            allowed and self.client.repository.has_issues,
            "orders can come by issue",
            f"issues are off, or the workflows may not make pull requests of them; {SET_UP}",
        )
