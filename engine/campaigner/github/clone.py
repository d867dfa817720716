"""Deals with GitHub over git. Players' commits are fetched as objects, and never checked out."""

import base64
import re
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from campaigner.core.problems import BadInput
from campaigner.github.api import Refused
from campaigner.github.client import BOT, Account, RepoClient
from campaigner.inbox.git import Git

BOT_ACCOUNT = Account(BOT, 41898282)


def identity(role: str, account: Account) -> dict[str, str]:
    """Git's variables for an author or committer whom GitHub will recognise."""
    address = f"{account.id}+{account.login}@users.noreply.github.com"
    return {f"GIT_{role}_NAME": account.login, f"GIT_{role}_EMAIL": address}


AS_THE_BOT = identity("AUTHOR", BOT_ACCOUNT) | identity("COMMITTER", BOT_ACCOUNT)

_READS = ("cat-file", "diff-tree", "ls-tree", "merge-base", "rev-list", "rev-parse")
_OBJECT_ID = r"[0-9a-f]{40,64}"
_FIXED = re.compile(rf"-[a-z=-]+|commit|blob|\^?{_OBJECT_ID}(\^|\^\{{commit\}}|\.\.{_OBJECT_ID})?")
_LONGEST_ANSWER = 2**16
_answers: dict[tuple[Path, tuple[str, ...], bytes], subprocess.CompletedProcess[bytes]] = {}
"""A sweep looks at the branch afresh after each merge, and would start git to ask the same things again."""


def _is_fixed(arguments: tuple[str, ...], feed: bytes) -> bool:
    """Whether it only reads objects that it names by their ids, so that its answer can never change."""
    words = arguments[1 : arguments.index("--") if "--" in arguments else None]
    return arguments[0] in _READS and all(map(_FIXED.fullmatch, (*words, *feed.decode().split())))


class Clone(Git):
    def __init__(self, root: Path, client: RepoClient) -> None:
        super().__init__(root)
        self.url = client.repository.clone_url
        self.branch = client.branch
        credentials = base64.b64encode(f"x-access-token:{client.api.token}".encode()).decode()
        # In the environment, the token is neither on disk nor in the list of processes.
        self._login = {
            "GIT_CONFIG_COUNT": "2",
            "GIT_CONFIG_KEY_0": f"http.{self.url}.extraHeader",
            "GIT_CONFIG_VALUE_0": f"Authorization: Basic {credentials}",
            # A push larger than this is sent in chunks, which fails from some Macs.
            "GIT_CONFIG_KEY_1": "http.postBuffer",
            "GIT_CONFIG_VALUE_1": str(256 * 2**20),
            "GIT_TERMINAL_PROMPT": "0",
        }

    def attempt(
        self,
        *arguments: str,
        feed: bytes = b"",
        env: Mapping[str, str] | None = None,
        settings: Sequence[str] = (),
    ) -> subprocess.CompletedProcess[bytes]:
        key = self.root.absolute(), arguments, feed
        if key in _answers:
            return _answers[key]
        done = super().attempt(*arguments, feed=feed, env=env, settings=settings)
        # What is not there may yet be fetched.
        found = not done.returncode and b" missing\n" not in done.stdout
        if found and len(done.stdout) <= _LONGEST_ANSWER and _is_fixed(arguments, feed):
            _answers[key] = done
        return done

    def remote(self, *arguments: str) -> str:
        return self.run(*arguments, env=self._login).decode()

    def _read(self, *arguments: str) -> str:
        """For what GitHub has no reason to refuse."""
        try:
            return self.remote(*arguments)
        except BadInput as error:
            raise Refused(0, "git", str(error), transient=True) from None

    def head(self) -> str:
        return self.run("rev-parse", "HEAD").decode().strip()

    def catch_up(self) -> str:
        """Brings the checkout to the tip of the default branch, and returns that commit."""
        self._read(
            "fetch", "--quiet", "--no-tags", "--no-auto-maintenance", self.url, f"refs/heads/{self.branch}"
        )
        head, fetched = self.run("rev-parse", "HEAD", "FETCH_HEAD").decode().split()
        if head == fetched:
            return head
        if not self.leads_to(head, fetched):
            raise BadInput(f"this checkout has commits that GitHub's {self.branch} lacks; push them first")
        self.run("merge", "--quiet", "--ff-only", fetched)
        return fetched

    def obtain(self, commit: str) -> bool:
        """False if GitHub has lost it. An outage raises, so that it is never taken for that."""
        if self.ask("cat-file", "-e", f"{commit}^{{commit}}") is not None:
            return True
        fetch = ("fetch", "--quiet", "--no-tags", "--no-recurse-submodules", self.url, commit)
        for _ in range(2):
            if not self.attempt(*fetch, env=self._login).returncode:
                return True
            self.tip_of(self.branch)
        return False

    def push(self, commit: str, branch: str, force: bool = False) -> None:
        self.remote("push", "--quiet", self.url, f"{'+' if force else ''}{commit}:refs/heads/{branch}")

    def tip_of(self, branch: str) -> str:
        """The commit that GitHub has there, or nothing."""
        return self.commit_at(f"refs/heads/{branch}")

    def commit_at(self, reference: str) -> str:
        return self._read("ls-remote", self.url, reference).partition("\t")[0]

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
