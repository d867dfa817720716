"""Keeps a checkout in step with its repository on GitHub. It never advances: the workflow does that."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from threading import Lock

from campaigner.core.problems import BadInput
from campaigner.github import gh
from campaigner.github.api import Api
from campaigner.github.client import RepoClient
from campaigner.github.clone import Clone
from campaigner.inbox.git import Git
from campaigner.publish.desk_data import BRANCH

THEIRS = f"refs/remotes/origin/{BRANCH}"
REBASING = "campaigner-rebasing"
"""A file in git's folder, by which a rebase that a kill cut short is known for ours."""
TRIES = 3
KEPT = "All is kept on this computer."
_one_at_a_time = Lock()


def make_ready(git: Git) -> None:
    """Call this under the campaign's lock. A commit made in the middle of a rebase could be lost."""
    folder = git.folder()
    if (folder / REBASING).exists():
        git.attempt("rebase", "--abort")
        (folder / REBASING).unlink()
    if any((folder / name).exists() for name in ("rebase-merge", "rebase-apply", "MERGE_HEAD")):
        raise BadInput("git is in the middle of a merge or a rebase; run `campaigner repair`, and try again")


def unsent(git: Git) -> list[str]:
    """What each commit does that GitHub is not known to have, oldest first."""
    listing = git.ask("rev-list", "--reverse", "--format=%s", "--no-commit-header", f"{THEIRS}..HEAD", "--")
    return (listing or "").splitlines()


class Remote:
    def __init__(self, git: Git, name: str, writing: Callable[[], AbstractContextManager[None]]) -> None:
        """The checkout is touched only while `writing`, and the network only while not."""
        self.git = git
        self.writing = writing
        self.name = name
        self._clone: Clone | None = None

    def follow(self) -> None:
        """Takes in what GitHub has, unless there is something here to send first."""
        with _one_at_a_time:
            self._fetch()
            with self.writing():
                self.git.attempt("merge", "--quiet", "--ff-only", THEIRS)

    def exchange(self, giving_way: bool = False) -> None:
        """Puts this checkout's commits after GitHub's, and pushes them.

        If it is `giving_way`, lines that both have changed are left as GitHub has them.
        """
        with _one_at_a_time:
            for tries_left in reversed(range(TRIES)):
                before = self._fetch()
                head = self._rebase(giving_way)
                if head == before:
                    return
                try:
                    self._over_the_network("push", f"{head}:refs/heads/{BRANCH}")
                except BadInput:
                    # A workflow may have pushed in the meantime, which is no reason to give up.
                    if not tries_left or self._fetch() == before:
                        raise
                else:
                    self.git.run("update-ref", THEIRS, head)
                    return

    def _fetch(self) -> str | None:
        self._over_the_network("fetch", f"+refs/heads/{BRANCH}:{THEIRS}")
        return self.git.ask("rev-parse", THEIRS)

    def _rebase(self, giving_way: bool) -> str:
        git = self.git
        with self.writing():
            if git.ask("symbolic-ref", "--short", "HEAD") != BRANCH:
                raise BadInput(f"this folder is not on the branch {BRANCH}; run `git switch {BRANCH}`")
            if git.ask("rev-list", "-1", f"{THEIRS}..HEAD", "--", "state"):
                raise BadInput(
                    "the game was advanced on this computer, which only GitHub may do, so nothing was sent. "
                    f"{KEPT} Run `git rebase --interactive origin/{BRANCH}`, drop each “Advance”, and sync."
                )
            mark = git.folder() / REBASING
            mark.touch()
            # In a rebase, git calls the commits that were fetched "ours".
            strategy = ["--strategy-option=ours"] if giving_way else []
            if git.attempt(
                "rebase", "--quiet", "--autostash", *strategy, THEIRS, env=git.identity()
            ).returncode:
                make_ready(git)
                raise BadInput(
                    f"the same lines were changed here and on GitHub, so nothing was sent. {KEPT} "
                    "On the GitHub page here, take GitHub's version, and then make your change again."
                )
            mark.unlink()
            return git.run("rev-parse", "HEAD").decode().strip()

    def _over_the_network(self, verb: str, refs: str) -> None:
        """With the token that `gh` holds, or else with git's own credentials."""
        try:
            token = "" if self._clone else gh.umpires_token()
            if token:
                self._clone = Clone(self.git.root, RepoClient(Api(token), self.name))
            if self._clone:
                self._clone.remote(verb, "--quiet", self._clone.url, refs)
            else:
                self.git.run(verb, "--quiet", "origin", refs, env={"GIT_TERMINAL_PROMPT": "0"})
        except BadInput as error:
            raise BadInput(
                f"GitHub could not be reached, or refused. {KEPT} See that you are online and signed in, "
                f"and try again.\n{' '.join(str(error).split())}"
            ) from None
