"""The few things that the record asks of git."""

import os
import subprocess
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from campaigner.core.problems import BadInput

_LAST_SECOND = 7_258_118_399  # of 2199: a commit may claim any date at all
_SETTINGS = ("-c", "core.quotePath=false", "--no-replace-objects")
_VERBATIM = (f"core.excludesFile={os.devnull}", f"core.attributesFile={os.devnull}", "core.safecrlf=false")
_RAW_CHANGES = ("-r", "--root", "--raw", "--no-renames", "--no-abbrev", "--relative", "-z")
_FOR_A_HOOK = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX")
"""Git sets these for its hooks, and they are wrong from any other folder."""
INSIDE = "CAMPAIGNER_COMMITTING"
"""Set for the hooks that a commit of ours starts."""


class Change(Struct, frozen=True):
    """What one commit did to one file."""

    commit: str
    time: datetime
    path: str
    blob: str | None
    """None if it was deleted."""
    regular: bool


class Commit(NamedTuple):
    id: str
    parent: str
    """Its first, or nothing."""
    time: datetime


def _moment(seconds: str) -> datetime:
    return datetime.fromtimestamp(min(int(seconds), _LAST_SECOND), UTC)


def _text(raw: bytes) -> str:
    return raw.decode("utf-8", "backslashreplace")


class Git:
    """Paths are relative to `root`, which need not be the top of its repository."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def attempt(
        self,
        *arguments: str,
        feed: bytes = b"",
        env: Mapping[str, str] | None = None,
        settings: Sequence[str] = (),
    ) -> subprocess.CompletedProcess[bytes]:
        try:
            command = [
                "git",
                *_SETTINGS,
                *(word for setting in settings for word in ("-c", setting)),
                *arguments,
            ]
            variables = {name: value for name, value in os.environ.items() if name not in _FOR_A_HOOK}
            variables |= {"GIT_LITERAL_PATHSPECS": "1", **(env or {})}
            return subprocess.run(command, cwd=self.root, input=feed, capture_output=True, env=variables)
        except FileNotFoundError:
            raise BadInput("git is not installed; get it from git-scm.com") from None

    def run(
        self,
        *arguments: str,
        feed: bytes = b"",
        env: Mapping[str, str] | None = None,
        settings: Sequence[str] = (),
    ) -> bytes:
        done = self.attempt(*arguments, feed=feed, env=env, settings=settings)
        if done.returncode:
            raise BadInput(f"git {arguments[0]} failed: {_text(done.stderr).strip()}")
        return done.stdout

    def ask(self, *arguments: str) -> str | None:
        """The answer, or None if git says no."""
        done = self.attempt(*arguments)
        return None if done.returncode else _text(done.stdout).strip()

    def folder(self) -> Path:
        here = self.root.resolve()
        if not any((folder / ".git").exists() for folder in (here, *here.parents)):
            raise BadInput("this campaign is not in a git repository; run `git init`, and commit its files")
        return Path(os.fsdecode(self.run("rev-parse", "--absolute-git-dir").strip()))

    def leads_to(self, commit: str, tip: str) -> bool:
        return commit.isalnum() and self.ask("merge-base", "--is-ancestor", commit, tip) is not None

    def line(self, tip: str = "HEAD", since: str = "") -> list[Commit]:
        """Oldest first, along first parents."""
        if not since and self.ask("rev-parse", "--verify", tip) is None:
            return []
        span = f"{since}..{tip}" if since else tip
        listing = self.run("rev-list", "--first-parent", "--reverse", "--timestamp", "--parents", span, "--")
        return [
            Commit(id, parents[0] if parents else "", _moment(seconds))
            for seconds, id, *parents in map(str.split, listing.decode().splitlines())
        ]

    def changes(self, wanted: Callable[[str], bool], since: str = "", tip: str = "HEAD") -> Iterator[Change]:
        """Oldest first. Plumbing commands, unlike `git log`, answer the same whatever the user's settings."""
        line = self.line(tip, since)
        times = {commit.id: commit.time for commit in line}
        feed = "".join(f"{commit.id} {commit.parent}".rstrip() + "\n" for commit in line).encode()
        # Picking paths more than doubles git's work for each commit. It pays only when resuming, as there
        # are then few commits, and one of them holds all the steps of the last run.
        paths = ("--", ".", ":(exclude)state") if since else ()
        env = {"GIT_LITERAL_PATHSPECS": "0", "GIT_FLUSH": "0"}  # or git writes once for every commit
        listing = self.run("diff-tree", "--stdin", *_RAW_CHANGES, *paths, feed=feed, env=env)
        commit = ""
        fields = iter(listing.split(b"\0"))
        for field in fields:
            words = field.decode().split()
            if len(words) == 5:
                path = _text(next(fields))
                if wanted(path):
                    blob = None if words[4] == "D" else words[3]
                    yield Change(commit, times[commit], path, blob, words[1].startswith("100"))
            elif words:
                commit = words[0]

    def message(self, commit: str) -> str:
        return _text(self.run("cat-file", "commit", commit)).partition("\n\n")[2]

    def tree(self, commit: str, paths: Sequence[str]) -> dict[str, str]:
        """The blob of each regular file at or under these paths."""
        entries = (
            entry.partition(b"\t")
            for entry in self.run("ls-tree", "-r", "-z", commit, "--", *paths).split(b"\0")
        )
        return {
            _text(path): about.split()[2].decode() for about, _, path in entries if about.startswith(b"100")
        }

    def sizes(self, blobs: Iterable[str]) -> dict[str, int]:
        lines = self._ask_of_each("--batch-check", blobs).decode().splitlines()
        return {words[0]: int(words[2]) for words in map(str.split, lines) if len(words) == 3}

    def contents(self, blobs: Iterable[str]) -> dict[str, bytes]:
        stream = self._ask_of_each("--batch", blobs)
        found = {}
        at = 0
        while at < len(stream):
            start = stream.index(b"\n", at) + 1
            blob, _, size = stream[at:start].decode().split()
            found[blob] = stream[start : start + int(size)]
            at = start + int(size) + 1
        return found

    def _ask_of_each(self, question: str, blobs: Iterable[str]) -> bytes:
        feed = "".join(f"{blob}\n" for blob in dict.fromkeys(blobs)).encode()
        return self.run("cat-file", question, "--buffer", feed=feed) if feed else b""

    def files(self, tree: Mapping[str, str]) -> dict[str, bytes]:
        """The contents of a listing that `tree` gave, by path."""
        contents = self.contents(tree.values())
        return {path: contents[blob] for path, blob in tree.items()}

    def file(self, commit: str, path: str) -> bytes | None:
        done = self.attempt("cat-file", "blob", f"{commit}:./{path}")
        return None if done.returncode else done.stdout

    def uncommitted(self, paths: Sequence[str]) -> list[str]:
        prefix = self.ask("rev-parse", "--show-prefix") or ""
        listing = self.run(
            "--no-optional-locks", "status", "--porcelain", "-z", "-uall", "--no-renames", "--", *paths
        )
        return sorted(_text(entry[3:]).removeprefix(prefix) for entry in listing.split(b"\0") if entry)

    def commit(
        self,
        paths: Sequence[str],
        message: str,
        when: datetime | None = None,
        by: Mapping[str, str] | None = None,
    ) -> bool:
        """Commits these paths and nothing else, as they are. False if they had not changed."""
        # Whatever the user ignores or reformats in other repositories, the record must be whole.
        self.run("add", "--all", "--", *paths, settings=_VERBATIM)
        if self.ask("diff", "--cached", "--quiet", "--no-ext-diff", "--", *paths) is not None:
            return False
        env = self.identity(when) | dict(by or {})
        self.run(
            "commit",
            "--quiet",
            "--no-verify",
            "--message",
            message,
            "--",
            *paths,
            env=env,
            settings=_VERBATIM,
        )
        return True

    def identity(self, when: datetime | None = None) -> dict[str, str]:
        """Git's variables for a commit of ours, which needs a name even if the user has given none."""
        env = {INSIDE: "1"}
        for role in ("AUTHOR", "COMMITTER"):
            if self.ask("var", f"GIT_{role}_IDENT") is None:
                env |= {f"GIT_{role}_NAME": "Campaigner", f"GIT_{role}_EMAIL": "campaigner@example.invalid"}
            if when:
                env[f"GIT_{role}_DATE"] = when.isoformat()
        return env
