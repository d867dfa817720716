"""The board with the factions that have joined since the opening, and their colours and letters."""

import colorsys
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from string import ascii_lowercase

import msgspec

from campaigner.core.board import Board, Faction
from campaigner.core.data import canonical
from campaigner.core.words import slug

MOST_NEWCOMERS = 8
GREY = "#8f979e"
_ID = re.compile(r"[a-z][a-z0-9-]*")
_RESERVED = re.compile(r"umpire|bank|none|nobody|independents?|attacker|defender|con|prn|aux|nul|(com|lpt)\d")
"""Words that mean something else in an order, or that Windows forbids for a folder."""


def joined(board: Board, newcomers: Sequence[Faction]) -> Board:
    return _joined(board, canonical(newcomers)) if newcomers else board


@lru_cache(maxsize=16)  # the same board each time, since much is cached by its identity
def _joined(board: Board, newcomers: bytes) -> Board:
    added = msgspec.json.decode(newcomers, type=tuple[Faction, ...])
    return Board((*board.factions, *added), board.provinces, board.seas)


def with_names(board: Board, names: Iterable[str]) -> Board:
    """For reading files that name factions which are yet to join, or whose joining was undone."""
    named = {slug(name): name for name in names if not unfit(board, name)}
    return joined(board, [Faction(id, name, GREY) for id, name in named.items()])


def unfit(board: Board, name: str) -> str | None:
    """Why a new faction cannot have this name."""
    id = slug(name)
    if not _ID.fullmatch(id):
        return "its folder is named after it, so start with a letter, and use only Latin letters and digits"
    if _RESERVED.fullmatch(id):
        return f"“{name}” means something else here; choose another name"
    for faction in board.factions:
        spellings = (faction.id, faction.name, faction.short, *faction.aliases)
        if id.replace("-", "") in (slug(each).replace("-", "") for each in spellings):
            return f"that is a name of {board.who(faction.id)}; choose another"
    return None


def spare_colour(board: Board) -> str:
    """The colour that is least like any on the board, of those pale enough to write a name on."""
    taken = [bytes.fromhex(each.colour[1:]) for each in board.factions if len(each.colour) == len(GREY)]
    mixed = (colorsys.hls_to_rgb(hue / 24, light, 0.42) for light in (0.68, 0.6) for hue in range(24))
    colours = [bytes(round(tone * 255) for tone in tones) for tones in mixed]

    def distance(colour: bytes) -> int:
        return min(
            (sum(abs(a - b) for a, b in zip(colour, other, strict=True)) for other in taken), default=0
        )

    return f"#{max(colours, key=distance).hex()}"


def spare_letter(board: Board, name: str) -> str:
    taken = {faction.letter or faction.name[:1].upper() for faction in board.factions}
    word = slug(name).removeprefix("the-").replace("-", "")
    initial = word[0].upper()
    tries = (initial + second for second in ("", *word[1:], *ascii_lowercase))
    return next((letter for letter in tries if letter not in taken), initial)
