"""What `check` says of a story's pictures. The rules never see files, so this only warns."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Protocol
from urllib.parse import unquote

from campaigner.core.data import Json
from campaigner.core.problems import Problem

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")


class Files(Protocol):
    """A campaign's plain files, by their paths in it."""

    def paths(self, folder: str) -> Iterable[str]: ...

    def contents(self, folder: str) -> Iterable[bytes]: ...


@dataclass(frozen=True)
class OnDisk:
    root: Path

    def paths(self, folder: str) -> Iterator[str]:
        found = (path for path in (self.root / folder).rglob("*") if path.is_file() and not path.is_symlink())
        return (path.relative_to(self.root).as_posix() for path in found)

    def contents(self, folder: str) -> Iterator[bytes]:
        return ((self.root / path).read_bytes() for path in self.paths(folder))


def picture_problems(files: Files, by: str, order: Json) -> Iterator[Problem]:
    if not order or order.get("order") != "story":
        return
    pictures = (path for path in files.paths(f"media/{by}") if path.lower().endswith(SUFFIXES))
    uploaded = {_normal(path).removeprefix(f"media/{by}/") for path in pictures}
    listed = [_normal(name).removeprefix(f"media/{by}/") for name in order.get("images", ())]
    for name in listed:
        if name not in uploaded:
            yield Problem(
                "images", f"media/{by}/{name} is not there; upload it, or the story goes without it"
            )
    names = {PurePosixPath(name).name for name in listed}
    placed = [name for name in _placed(order.get("text", "")) if name not in names]
    for name in placed:
        yield Problem("text", f"the text places {name}, which will not show; list it under `images`")
    unlisted = [name for name in sorted(uploaded) if name not in listed and name not in placed]
    for name in _unused(files, by, unlisted):
        yield Problem("images", f"no story lists media/{by}/{name}; to show it here, list it under `images`")


def _normal(name: str) -> str:
    """A Mac writes accents apart from their letters."""
    return unicodedata.normalize("NFKC", name)


def _placed(text: str) -> list[str]:
    """The names of the files that a text shows. A picture on another host becomes a link."""
    if "![" not in text:
        return []
    from campaigner.reading import markup  # slow to import

    inline = (child for token in markup.tokens(text) for child in token.children or ())
    sources = (str(child.attrs["src"]) for child in inline if child.type == "image")
    return list(
        dict.fromkeys(_normal(PurePosixPath(unquote(each)).name) for each in sources if "://" not in each)
    )


def _unused(files: Files, by: str, names: list[str]) -> list[str]:
    """Those that none of the sender's order files names. A badge needs no story."""
    names = [name for name in names if PurePosixPath(name).stem.lower() != "badge"]
    for content in files.contents(f"orders/{by}") if names else ():
        written = _normal(content.decode(errors="replace"))
        names = [name for name in names if name not in written]
    return names
