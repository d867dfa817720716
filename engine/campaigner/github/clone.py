"""Deals with GitHub over git. Players' commits are fetched as objects, and never checked out."""

import base64
import tempfile
from datetime import datetime
from pathlib import Path

from campaigner.core.problems import BadInput
from campaigner.github.forge import BOT, Account, Forge
from campaigner.record.git import Git

BOT_ACCOUNT = Account(BOT, 41898282)


def identity(role: str, account: Account) -> dict[str, str]:
    """Git's variables for an author or committer whom GitHub will recognise."""
    address = f"{account.id}+{account.login}@users.noreply.github.com"
    return {f"GIT_{role}_NAME": account.login, f"GIT_{role}_EMAIL": address}


class Clone(Git):
    def __init__(self, root: Path, forge: Forge) -> None:
        super().__init__(root)
        self.url, self.branch = forge.repository.clone_url, forge.branch
        credentials = base64.b64encode(f"x-access-token:{forge.api.token}".encode()).decode()
        # In the environment, the token is neither on disk nor in the list of processes.
        self._login = {
            "GIT_CONFIG_COUNT": "1",
            "GIT_CONFIG_KEY_0": f"http.{self.url}.extraHeader",
            "GIT_CONFIG_VALUE_0": f"Authorization: Basic {credentials}",
            "GIT_TERMINAL_PROMPT": "0",
        }

    def remote(self, *arguments: str) -> str:
        return self.run(*arguments, env=self._login).decode()

    def head(self) -> str:
        return self.run("rev-parse", "HEAD").decode().strip()

    def catch_up(self) -> str:
        """Brings the checkout to the tip of the default branch, and returns that commit."""
        self.remote("fetch", "--quiet", "--no-tags", self.url, f"refs/heads/{self.branch}")
        if self.ask("merge-base", "--is-ancestor", "HEAD", "FETCH_HEAD") is None:
            raise BadInput(f"this checkout has commits that GitHub's {self.branch} lacks; push them first")
        self.run("merge", "--quiet", "--ff-only", "FETCH_HEAD")
        return self.head()

    def obtain(self, commit: str) -> None:
        if self.ask("cat-file", "-e", f"{commit}^{{commit}}") is None:
            self.remote("fetch", "--quiet", "--no-tags", "--no-recurse-submodules", self.url, commit)

    def push(self, commit: str, branch: str, force: bool = False) -> None:
        self.remote("push", "--quiet", self.url, f"{'+' if force else ''}{commit}:refs/heads/{branch}")

    def tip_of(self, branch: str) -> str:
        """The commit that GitHub has there, or nothing."""
        return self.remote("ls-remote", self.url, f"refs/heads/{branch}").partition("\t")[0]

    def as_at(self, time: datetime) -> str:
        """The default branch's commit at that time."""
        found = self.ask("rev-list", "-1", "--first-parent", f"--min-age={int(time.timestamp())}", "HEAD")
        return found or self.run("rev-list", "--first-parent", "--max-parents=0", "HEAD").decode().strip()

    def commit_file(self, path: str, data: bytes, author: Account, message: str) -> str:
        """A commit on top of the checkout that adds one file, made without touching the checkout."""
        blob = self.run("hash-object", "-w", "--no-filters", "--stdin", feed=data).decode().strip()
        prefix = self.ask("rev-parse", "--show-prefix") or ""
        with tempfile.TemporaryDirectory() as folder:
            env = {"GIT_INDEX_FILE": str(Path(folder, "index"))}
            self.run("read-tree", "HEAD", env=env)
            self.run(
                "update-index", "--add", "--replace", "--cacheinfo", "100644", blob, prefix + path, env=env
            )
            tree = self.run("write-tree", env=env).decode().strip()
        who = identity("AUTHOR", author) | identity("COMMITTER", BOT_ACCOUNT)
        return self.run("commit-tree", tree, "-p", "HEAD", "-m", message, env=who).decode().strip()
