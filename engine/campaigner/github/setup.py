"""Takes a local campaign live. Every step looks or overwrites, so it can be run again."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from campaigner.core.data import Json
from campaigner.core.problems import BadInput
from campaigner.core.seats.newcomers import with_names
from campaigner.core.settings import UMPIRE
from campaigner.core.words import listed, slug
from campaigner.github import gh
from campaigner.github.api import Api, Refused
from campaigner.github.client import FULL_NAME, Account, RepoClient, Repository
from campaigner.github.clone import Clone
from campaigner.github.workflows import ENVIRONMENT, is_installed, upgrade
from campaigner.inbox.git import Git
from campaigner.publish.desk_data import BRANCH
from campaigner.reading.settings import SETTINGS, files_on_disk, read_settings
from campaigner.reading.text import decode
from campaigner.record.campaign import Record
from campaigner.trust.secret import FILE, VARIABLE

PRIVATE = (
    "A private repository needs a paid plan, for Pages, for its secret and for branch rules. Its site is "
    "public all the same, and its workflows use minutes that GitHub bills once the plan's own are spent."
)
ASK_THE_OWNER = (
    "Ask the organisation's owner to allow it under Settings → Actions → General, and run this again."
)
GUARD = "Keep the campaign's history"
FORBIDDEN = (403, 404, 409, 422)
"""How GitHub answers a change that a policy or a plan does not allow."""


class Setup:
    def __init__(self, root: Path, name: str | None, private: bool) -> None:
        self.root = root
        self.git = Git(root)
        self.record = Record(root)
        self.private = private
        self.settings = read_settings(files_on_disk(root), self.record.position.newcomers).value
        self.keyring = self.record.keyring()
        self.keyring.need(self.record.position.lock.recipient)
        if self.git.ask("symbolic-ref", "--short", "HEAD") != BRANCH:
            exists = self.git.ask("rev-parse", "--verify", "--quiet", f"refs/heads/{BRANCH}")
            command = f"git {'switch' if exists else 'branch --move'} {BRANCH}"
            raise BadInput(f"a campaign on GitHub lives on the branch {BRANCH}; run `{command}` first")
        if self.git.uncommitted([SETTINGS]):
            raise BadInput(f"{SETTINGS} has changes that are not committed; commit them first")
        if secret_was_committed(self.git):
            raise BadInput(
                f"{FILE} is in git's history, and would be published; `campaigner doctor` says more"
            )
        token = gh.umpires_token()
        if not token:
            raise BadInput(f"this needs GitHub's `gh` command, signed in; {gh.GET_GH}")
        self.api = Api(token)
        self.user = self.api.get(Account, "/user").login
        name = name or self.settings.repository or slug(root.resolve().name)
        self.name = name if "/" in name else f"{self.user}/{name}"
        if not FULL_NAME.fullmatch(self.name):
            raise BadInput(
                f"{name} cannot name a repository; use letters, digits and hyphens, as in OWNER/NAME"
            )
        self.site = ""

    def run(self) -> Iterator[str]:
        """Yields a sentence as each step is done."""
        if self.api.find(Repository, f"/repos/{self.name}") is None:
            yield from self._create()
        self.client = RepoClient(self.api, self.name)
        clone = Clone(self.root, self.client)
        self._follow(clone)
        if self.client.repository.full_name.casefold() != self.name.casefold():
            yield f"{self.name} is now {self.client.repository.full_name}."
        self.name = self.client.repository.full_name
        yield self._stop_watching()
        with self._needing_a_plan():
            self._store_secret()
        yield f"Stored the secret where only the workflows of {BRANCH} can read it."
        yield self._allow_pull_requests()
        if not self.client.repository.private:
            yield self._allow_newcomers()
        self._commit_settings()
        pushed = clone.tip_of(BRANCH) != clone.head()
        if pushed:
            self._push(clone)
            yield f"Pushed {BRANCH}."
        yield self._guard_history()
        with self._needing_a_plan():
            self.site = self._turn_on_pages()
        about = {"homepage": self.site, "has_issues": True, "default_branch": BRANCH}
        self.api.call("PATCH", self.client.path, about)
        if not pushed:
            self.client.start_publish(BRANCH)
        yield "Turned on Pages. The site takes a few minutes to appear."
        if self.settings.umpires and not self.settings.plays(self.user, UMPIRE):
            yield f"{self.user} is not an umpire yet; add that login to `umpires` in {SETTINGS}."

    def _create(self) -> Iterator[str]:
        if self.private:
            yield PRIVATE
        owner, _, name = self.name.partition("/")
        where = "/user/repos" if owner.casefold() == self.user.casefold() else f"/orgs/{owner}/repos"
        about = {"name": name, "description": self.settings.title, "private": self.private}
        self.api.call("POST", where, about)
        yield f"Created {self.name}."

    def _follow(self, clone: Clone) -> None:
        """Takes in what the workflows have committed. A repository of something else is left alone."""
        theirs = clone.tip_of(self.client.branch)
        if theirs:
            clone.obtain(theirs)
            if self.git.ask("merge-base", "HEAD", theirs) is None:
                raise BadInput(f"{self.name} already holds something else; give another name")
            if self.git.ask("merge", "--quiet", "--ff-only", theirs) is None:
                raise BadInput(
                    "this folder and GitHub have both changed; run `git pull --rebase`, and then this"
                )
        if self.git.ask("remote", "get-url", "origin") is None:
            self.git.run("remote", "add", "origin", clone.url)
            self.git.run("config", f"branch.{BRANCH}.remote", "origin")
            self.git.run("config", f"branch.{BRANCH}.merge", f"refs/heads/{BRANCH}")

    def _stop_watching(self) -> str:
        try:
            self.client.send("DELETE", "subscription")
        except Refused:
            return (
                "GitHub may e-mail you about every order. To stop that, press Watch at "
                f"{self.client.repository.html_url} and choose “Participating and @mentions”."
            )
        return "Set your notifications to “Participating and @mentions”, so that not every order e-mails you."

    def _guard_history(self) -> str:
        """A force push can take away merged orders, and leaves every open pull request out of step."""
        guard = {
            "name": GUARD,
            "enforcement": "active",
            "conditions": {"ref_name": {"include": ["~DEFAULT_BRANCH"], "exclude": []}},
            "rules": [{"type": "non_fast_forward"}, {"type": "deletion"}],
        }
        try:
            if GUARD not in [each["name"] for each in self.client.all("rulesets")]:
                self.client.send("POST", "rulesets", **guard)
        except Refused as refusal:
            return f"Could not block force pushes (GitHub says: {refusal.reason}), so never make one."
        return f"Blocked force pushes to {BRANCH}, and its deletion."

    @contextmanager
    def _needing_a_plan(self) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            if not self.client.repository.private or refusal.status not in FORBIDDEN:
                raise
            advice = (
                "A private repository needs a paid plan for this. Get one or make it public, and try again."
            )
            raise BadInput(f"{refusal}\n{advice}") from None

    def _store_secret(self) -> None:
        place = f"environments/{ENVIRONMENT}"
        policy = {"protected_branches": False, "custom_branch_policies": True}
        self.client.send("PUT", place, deployment_branch_policy=policy)
        rules = f"{place}/deployment-branch-policies"
        if BRANCH not in [rule["name"] for rule in self.client.all(rules, within="branch_policies")]:
            self.client.send("POST", rules, name=BRANCH, type="branch")
        secrets = "".join(f"{secret.identity}\n" for secret in self.keyring.secrets)
        gh.store_secret(self.name, ENVIRONMENT, VARIABLE, secrets)

    def _allow_pull_requests(self) -> str:
        refusal = self._set_actions(
            "workflow", default_workflow_permissions="read", can_approve_pull_request_reviews=True
        )
        if refusal:
            return (
                f"Could not turn on “Allow GitHub Actions to create and approve pull requests” ({refusal}). "
                f"Until then, orders cannot be sent as issues. {ASK_THE_OWNER}"
            )
        return "Let the workflows turn issues into pull requests."

    def _allow_newcomers(self) -> str:
        policy = "first_time_contributors_new_to_github"
        refusal = self._set_actions("fork-pr-contributor-approval", approval_policy=policy)
        if refusal:
            return (
                "Could not choose “Require approval for first-time contributors who are new to GitHub” "
                f"({refusal}). Until then, players' pull requests may wait for your approval. {ASK_THE_OWNER}"
            )
        return "Let the workflows judge newcomers' orders."

    def _set_actions(self, setting: str, **values: Json) -> str | None:
        """GitHub's reason, if it forbids the change."""
        try:
            self.client.send("PUT", f"actions/permissions/{setting}", **values)
        except Refused as refusal:
            if refusal.status not in FORBIDDEN:
                raise
            return f"GitHub says: {refusal.reason}"
        return None

    def _commit_settings(self) -> None:
        text = decode((self.root / SETTINGS).read_bytes())
        name = self.name
        if self.settings.repository != name:
            text, replaced = re.subn(r"(?mi)^repository *:.*$", f"repository: {name}", text)
            text = text if replaced else re.sub(r"(?mi)^ruleset *:.*$", rf"\g<0>\nrepository: {name}", text)
        text = re.sub(r"(?m)^umpires: *\[\] *$", f"umpires: [{{github: {self.user}}}]", text)
        (self.root / SETTINGS).write_text(text, encoding="utf-8", newline="\n")
        self.git.commit([SETTINGS], f"Run the campaign at {name}")
        if not is_installed(self.root):
            upgrade(self.root)

    def _push(self, clone: Clone) -> None:
        try:
            clone.push("HEAD", BRANCH)
        except BadInput as error:
            advice = "\nRun `gh auth refresh --scopes workflow` first." if "workflow" in str(error) else ""
            raise BadInput(f"{error}{advice}") from None

    def _turn_on_pages(self) -> str:
        pages = self.client.find("pages")
        if pages.get("build_type") != "workflow":
            self.client.send("PUT" if pages else "POST", "pages", build_type="workflow")
        return str(self.api.get(dict[str, Json], f"{self.client.path}/pages")["html_url"])

    def invitation(self) -> Iterator[str]:
        yield f"You are invited to {self.settings.title}: {self.site}"
        board = with_names(self.record.board, self.record.position.newcomers)
        for seat, people in self.settings.players.items():
            yield f"  {board.faction[seat].name}: {listed(person.called for person in people)}"
        yield "All you need is a free GitHub account. Press Orders on the site, choose your orders"
        yield "and send them. A comment says what they will do, and the map follows once they are merged."


def secret_was_committed(git: Git) -> bool:
    return bool(git.ask("rev-list", "-1", "HEAD", "--", FILE))
