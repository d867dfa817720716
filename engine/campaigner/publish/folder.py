"""The folders that a build reads and the one that it replaces."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from campaigner.bundle import bundled
from campaigner.core.problems import BadInput
from campaigner.record.scratch import clear_abandoned, scratch

MARK = ".campaigner-site"
"""Marks a folder as a built site, and lists what the build put in it."""
CONSOLE = "console/"
"""Its scripts and styles lie among the site's, and are not published."""


def own_file(root: Path, name: str) -> Path | None:
    """A plain file under `root`, reached through no link."""
    path = root.resolve().joinpath(*PurePosixPath(name).parts)
    try:
        is_own = path.is_relative_to(root.resolve()) and path.resolve() == path and path.is_file()
    except (OSError, ValueError, RuntimeError):
        return None
    return path if is_own else None


def files_in(folder: Path) -> dict[str, Path]:
    """Every file by its name in the folder, leaving out links, dot files and built sites."""
    if not folder.is_dir() or (folder / MARK).exists():
        return {}
    found = {}
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.is_symlink():
            continue
        if path.is_file():
            found[path.name] = path
        found |= {f"{path.name}/{name}": file for name, file in files_in(path).items()}
    return found


def layered(root: Path, folder: str) -> dict[str, Path]:
    """Our files, each replaced by the campaign's own of the same name."""
    own = {name: own_file(root, f"{folder}/{name}") for name in files_in(root / folder)}
    ours = {name: path for name, path in files_in(bundled(folder)).items() if not name.startswith(CONSOLE)}
    return ours | {name: path for name, path in own.items() if path}


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """Gives an empty folder, which takes the place of `out` only if all goes well."""
    if out.exists() and not (out.is_dir() and ((out / MARK).is_file() or not any(out.iterdir()))):
        raise BadInput(f"{out}: this is not a site that Campaigner built; choose a new or empty folder")
    out = out.resolve()
    out.parent.mkdir(parents=True, exist_ok=True)
    prefix = f"{out.name}.new-"

    def put_back(beside: Path) -> None:
        """A swap was cut short, and the last site may hold other people's files."""
        if (beside / "new").exists() and (beside / "old").exists() and not out.exists():
            (beside / "old").rename(out)

    clear_abandoned(out.parent, prefix, MARK, put_back)
    with scratch(out.parent, prefix, MARK, put_back) as beside:
        new = beside / "new"
        new.mkdir()
        yield new
        names = sorted(path.name for path in new.iterdir())
        (new / MARK).write_bytes("".join(f"{name}\n" for name in names).encode())
        if out.exists():
            _keep_strangers(out, new)
            out.rename(beside / "old")
        new.rename(out)


def _keep_strangers(out: Path, new: Path) -> None:
    """Carries over what someone else put beside the pages, such as a CNAME file or a `.git` folder."""
    ours = (out / MARK).read_text(encoding="utf-8").splitlines() if (out / MARK).exists() else []
    for path in out.iterdir():
        if path.name in ours or os.path.lexists(new / path.name):
            continue
        if path.is_dir() and not path.is_symlink():
            shutil.copytree(path, new / path.name, symlinks=True)
        else:
            shutil.copy2(path, new / path.name, follow_symlinks=False)
