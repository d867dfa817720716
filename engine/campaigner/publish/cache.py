"""The user's cache, for what is slow to fetch or to make and is the same at the next build."""

import io
import os
import tempfile
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

Files = dict[str, bytes]
CACHE = "CAMPAIGNER_CACHE"


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE) or user_cache_path("campaigner", appauthor=False))


def zipped(files: Mapping[str, bytes], comment: str = "") -> bytes:
    """Not compressed, since gzip does better over the whole. The desk's worker reads no other kind."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = comment.encode()
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            archive.writestr(entry, files[name])
    return packed.getvalue()


def recall(name: str, key: str) -> Files | None:
    """What was kept under this name with this key, unless it has been damaged since."""
    # A damaged zip raises errors of many kinds.
    with suppress(Exception), zipfile.ZipFile(cache_folder() / f"{name}.zip") as archive:
        if archive.comment == key.encode():
            return {member: archive.read(member) for member in archive.namelist()}
    return None


def keep(name: str, key: str, files: Files) -> None:
    """All at once, so that another build finds the whole or nothing."""
    folder = cache_folder()
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        draft = Path(scratch, "draft")
        draft.write_bytes(zipped(files, key))
        draft.replace(folder / f"{name}.zip")


def keep_if_possible(name: str, key: str, files: Files) -> None:
    with suppress(OSError):  # the next build is slower, and no more
        keep(name, key, files)
