"""Settles a clash between two clones that both advanced.

State is never merged. The record that was pulled stands, since others may have seen it. The orders that only
this clone had are still in git, so the next `advance` folds them after it.
"""

from pathlib import Path

from campaigner.core.problems import BadInput
from campaigner.inbox.git import Git
from campaigner.record.store import HEAD, has_conflict

MESSAGE = "Keep the record that was pulled"


def repair(root: Path) -> bool:
    """Says whether there was a clash."""
    git = Git(root)
    folder = git.folder()
    if _rebasing(folder):
        _finish_rebase(git, folder)
    elif git.ask("rev-parse", "--verify", "--quiet", "MERGE_HEAD"):
        _take_state(git, "MERGE_HEAD")
        git.run("commit", "--quiet", "--no-verify", "--message", MESSAGE, env=git.identity())
    elif _unmerged(git):  # steps that were not committed, put back after the pull
        _take_state(git, "HEAD")
    elif merge := _committed_clash(git):
        _take_state(git, f"{merge}^2")
        git.commit(["state"], MESSAGE)
    else:
        return False
    return True


def _rebasing(folder: Path) -> bool:
    return (folder / "rebase-merge").exists() or (folder / "rebase-apply").exists()


def _finish_rebase(git: Git, folder: Path) -> None:
    """Each of this clone's advances stops the rebase in turn."""
    pulled = (next(folder.glob("rebase-*/onto"))).read_text(encoding="ascii").strip()
    env = git.identity() | {"GIT_EDITOR": "true"}
    while _rebasing(folder):
        _take_state(git, pulled)
        empty = git.ask("diff-index", "--cached", "--quiet", "HEAD") is not None
        done = git.attempt("rebase", "--skip" if empty else "--continue", env=env)
        if done.returncode and not _unmerged(git):
            raise BadInput(
                "the rebase cannot go on; `git status` says why, and `git rebase --abort` undoes it"
            )
    _take_state(git, pulled)
    git.commit(["state"], MESSAGE)


def _unmerged(git: Git) -> list[str]:
    return (git.ask("diff-files", "--name-only", "--relative", "--diff-filter=U") or "").splitlines()


def _committed_clash(git: Git) -> str | None:
    """The merge whose conflict was committed as it stood."""
    if not has_conflict(git.file("HEAD", HEAD) or b""):
        return None
    return git.ask("rev-list", "-1", "--merges", "--first-parent", "HEAD")


def _take_state(git: Git, commit: str) -> None:
    others = sorted({path for path in _unmerged(git) if not path.startswith("state/")})
    if others:
        raise BadInput(
            f"{others[0]}: both clones changed this; settle it by hand, `git add` it, and run this again"
        )
    git.run("rm", "-r", "--quiet", "--force", "--ignore-unmatch", "--", "state")
    git.run("checkout", "--quiet", commit, "--", "state")
