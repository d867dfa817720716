"""Folders for work in progress. Each is locked while in use, so the next run can tell what a kill left."""

import os
import shutil
import stat
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

LOCK = ".lock"


@contextmanager
def scratch(parent: Path, prefix: str, mark: str, settle: Callable[[Path], None]) -> Iterator[Path]:
    """A new folder, which holds the file `mark`. `settle` takes out whatever must outlive it."""
    from filelock import FileLock

    folder = Path(tempfile.mkdtemp(prefix=prefix, dir=parent))
    try:
        with FileLock(folder / LOCK):
            (folder / mark).touch()  # only now, so that no other run finds it marked and unlocked
            yield folder
    finally:
        _clear(folder, mark, settle)


def clear_abandoned(parent: Path, prefix: str, mark: str, settle: Callable[[Path], None]) -> None:
    """Settles and removes each folder that `scratch` made for a process that has died."""
    for folder in sorted(parent.iterdir()):
        if folder.name.startswith(prefix) and not folder.is_symlink() and (folder / mark).is_file():
            _clear(folder, mark, settle)


def _clear(folder: Path, mark: str, settle: Callable[[Path], None]) -> None:
    from filelock import FileLock, Timeout

    try:
        with FileLock(folder / LOCK, blocking=False):
            settle(folder)
            # The mark goes last, so that a kill even now leaves what the next run will know.
            for path in sorted(folder.glob("*")):
                if path.name not in (LOCK, mark):
                    _remove(path)
    except Timeout:
        return
    shutil.rmtree(folder, ignore_errors=True)


def _remove(folder: Path) -> None:
    if os.name == "nt":  # Windows will not delete git's objects, which are read-only
        for path in folder.rglob("*"):
            if not path.is_symlink():
                path.chmod(stat.S_IWRITE)
    shutil.rmtree(folder, ignore_errors=True)
