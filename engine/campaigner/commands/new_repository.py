"""Makes a repository out of sight and then moves it into its folder, so that nothing is left half made."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from campaigner.core.problems import BadInput
from campaigner.inbox.git import Git
from campaigner.record.scratch import clear_abandoned, scratch

PREFIX = ".campaigner-new-"
MARK = ".unfinished"


@contextmanager
def new_repository(root: Path) -> Iterator[Path]:
    """Gives an empty checkout, whose files and commits go to `root` only if all goes well.

    The work is done inside `root`, which may be the current folder and so cannot itself be replaced.
    """
    if root.is_dir():
        clear_abandoned(root, PREFIX, MARK, _deliver)
    if root.exists() and not (root.is_dir() and all(map(_may_stay, root.iterdir()))):
        raise BadInput(f"{root} already has files in it; choose a new or empty folder")
    existing = Git(root) if (root / ".git").exists() else None
    if existing and existing.ask("rev-parse", "--show-prefix") != "":
        raise BadInput(f"{root / '.git'} is not a git repository; remove it, or choose another folder")
    root = root.resolve()
    made = [folder for folder in (root, *root.parents) if not folder.exists()]
    try:
        root.mkdir(parents=True, exist_ok=True)
        with scratch(root, PREFIX, MARK, _deliver) as work:
            draft = _begin(work / "draft", existing)
            # Git would repack in the background, while its folder is being moved.
            draft.run("config", "maintenance.auto", "false")
            yield draft.root
            draft.run("config", "--remove-section", "maintenance")
            draft.root.rename(work / "ready")
    finally:
        for folder in made:
            with suppress(OSError):  # one that has anything in it stays
                folder.rmdir()


def _may_stay(path: Path) -> bool:
    """A marked folder is another run's, still at work. One with no mark holds nothing."""
    return path.name == ".git" or (path.name.startswith(PREFIX) and not (path / MARK).exists())


def _begin(folder: Path, existing: Git | None) -> Git:
    """The user's defaults are not asked: they may bring hooks, or a format that GitHub does not take."""
    folder.mkdir()
    draft = Git(folder)
    hashes = existing.run("rev-parse", "--show-object-format").decode().strip() if existing else "sha1"
    options = ("--template=", "--initial-branch=main", f"--object-format={hashes}")
    draft.run("init", "--quiet", *options, env={"GIT_DEFAULT_REF_FORMAT": "files"})
    (folder / ".git/hooks").mkdir()
    if existing:
        for setting in ("user.name", "user.email"):
            value = existing.ask("config", setting)
            if value:
                draft.run("config", setting, value)
        if existing.ask("rev-parse", "--verify", "HEAD"):
            _take_commits(draft, existing.root)
    return draft


def _take_commits(git: Git, source: Path) -> None:
    local = {"GIT_ALLOW_PROTOCOL": "file"}
    git.run("fetch", "--quiet", "--no-tags", "--update-shallow", str(source.resolve()), "HEAD", env=local)
    git.run("reset", "--quiet", "FETCH_HEAD", "--")


def _deliver(work: Path) -> None:
    """Once the repository is ready, a move that was cut short is finished by the next run."""
    root = work.parent
    ready = work / "ready"
    if not ready.exists():
        return
    if (root / ".git").exists() and (ready / ".git").exists():
        _take_commits(Git(root), ready)
        (ready / ".git").rename(work / "spent")
    for path in sorted(ready.iterdir()):
        if (root / path.name).exists():
            raise BadInput(f"{root / path.name} is in the way of the new campaign; move it, and try again")
        path.rename(root / path.name)
