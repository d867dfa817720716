"""Factions' own badges, which take the place of their lettered shields."""

import base64
import hashlib
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from campaigner.core.board import Board
from campaigner.publish.folder import own_file

NAMES = ("badge.png", "badge.jpg", "badge.jpeg", "badge.webp")


class Badge(NamedTuple):
    png: bytes

    @property
    def address(self) -> str:
        return f"pictures/{hashlib.sha256(self.png).hexdigest()[:20]}.png"

    @property
    def inline(self) -> str:
        return f"data:image/png;base64,{base64.b64encode(self.png).decode()}"


def find(root: Path, board: Board, hides: Callable[[str], bool]) -> tuple[dict[str, Badge], list[str]]:
    """Each faction's badge, and a note for each file that cannot be one."""
    badges = {}
    notes = []
    for faction in board.factions:
        for name in _candidates(root, faction.id):
            if hides(name):
                continue
            found = _prepare(root, name)
            if isinstance(found, Badge):
                badges[faction.id] = found
                break
            notes.append(f"{name}: {found}, so it is not used as the badge of {faction.name}.")
    return badges, notes


def _candidates(root: Path, faction: str) -> list[str]:
    folder = root / "media" / faction
    names = (path.name for path in folder.iterdir()) if folder.is_dir() else ()
    ranked = sorted((NAMES.index(name.lower()), name) for name in names if name.lower() in NAMES)
    return [f"media/{faction}/{name}" for _, name in ranked]


def _prepare(root: Path, name: str) -> Badge | str:
    from campaigner.publish import redrawing  # Pillow is slow to import

    path = own_file(root, name)
    if path is None:
        return "this is a link or a folder"
    try:
        with redrawing.reading(path) as original:
            return Badge(redrawing.badge(original))
    except redrawing.Unusable as error:
        return str(error)


def files(badges: Mapping[str, Badge]) -> Iterator[tuple[str, bytes]]:
    """The pictures, and the stylesheet that puts them on every page's shields."""
    rules = ""
    for id, badge in badges.items():
        yield badge.address, badge.png
        rules += (
            f'.shield[data-arms="{id}"] {{ width: 2em; border-radius: 0.15em; color: transparent; '
            f"background: url({badge.address}) center / cover; box-shadow: 0 0 0 1px var(--arms); }}\n"
        )
    if rules:
        yield "badges.css", rules.encode()
