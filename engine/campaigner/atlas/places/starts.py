"""Writes the factions that the players have named into a places file, where later compiles find them."""

import json
import re
from collections.abc import Sequence

from msgspec.structs import asdict, replace

from campaigner.atlas.places import checks
from campaigner.atlas.places.factions import factions_of
from campaigner.atlas.places.model import LONGEST_NAME, Nation, Places, latin_id
from campaigner.core.board import Board
from campaigner.core.problems import BadInput
from campaigner.core.words import counted, ordinal
from campaigner.decoding import decoded
from campaigner.reading.document import read
from campaigner.reading.losses import UNPRINTABLE

MOST_FACTIONS = 100
_OWN_NATIONS = re.compile(r"^nations *:.*(\r?\n+[ \t#-].*)*", re.MULTILINE | re.IGNORECASE)
COLOURS = {
    "red": "#cf6a6a", "crimson": "#b8485a", "scarlet": "#dc5a48", "blue": "#6f9fd0", "yellow": "#e6cf55",
    "gold": "#e6b645", "golden": "#e6b645", "green": "#7fb37a", "purple": "#a983bd", "orange": "#e58f4f",
    "pink": "#f0a3c0", "brown": "#9a7b62", "grey": "#8f979e", "gray": "#8f979e", "silver": "#b9c0c6",
    "black": "#55585e", "white": "#fbfbfb",
}  # fmt: skip
"""For a faction that is named after a colour, such as the Blues."""


def _nation(name: str, earlier: Sequence[Nation]) -> Nation:
    key = latin_id(name)
    taken = {nation.colour for nation in earlier}
    named = (COLOURS.get(word.removesuffix("s")) for word in key.split("-"))
    colour = next((colour for colour in named if colour and colour not in taken), None)
    return Nation(name, key or f"faction-{len(earlier) + 1}", colour)


def _nations(names: Sequence[str]) -> tuple[Nation, ...]:
    if not names:
        raise BadInput("a game needs at least one faction; name each with --faction")
    if len(names) > MOST_FACTIONS:
        raise BadInput(f"{len(names)} factions are named, and the limit is {MOST_FACTIONS}")
    tidy = [UNPRINTABLE.sub("", " ".join(name.split())).strip() for name in names]
    if not all(0 < len(name) <= LONGEST_NAME for name in tidy):
        raise BadInput(f"a faction's name has from 1 to {LONGEST_NAME} characters")
    nations: tuple[Nation, ...] = ()
    for name in tidy:
        nations += (_nation(name, nations),)
    faults = list(checks.misnamed(Places(nations=nations)))
    if faults:
        name = tidy[int(faults[0].path[1])]
        raise BadInput(f'"{name}" could be taken for another faction, or for no faction; choose another name')
    return nations


def _listed(names: Sequence[str]) -> str:
    """The colours and letters are written out, so that the umpire sees where to change them."""
    keys = ("name", "id", "colour", "letter")
    lines = ["nations:\n"]
    for faction in factions_of(_nations(names)):
        stated = asdict(faction)
        pairs = (f"{key}: {json.dumps(stated[key], ensure_ascii=False)}" for key in keys)
        lines.append(f"  - {{{', '.join(pairs)}}}\n")
    return "".join(lines)


def open_starts(data: bytes, name: str) -> int:
    """How many factions a places file can seat: none if it has its own nations."""
    places = read(data, name, Places).value
    return 0 if places.nations else len(places.starts)


def seat(data: bytes, name: str, factions: Sequence[str]) -> bytes:
    """A places file with these factions on its starts, in order. Its lines keep their numbers.

    They replace any nations that it lists, which are left in as a comment.
    """
    document = read(data, name, Places)
    starts = len(document.value.starts)
    written, _ = decoded(data, name)
    written, replaced = _OWN_NATIONS.subn(lambda found: re.sub(r"(?m)^(?=.)", "# ", found[0]), written)
    if ("nations",) in document.lines and not (starts and replaced):
        text = "this map has its own nations; leave out --faction, or take `nations` out and list `starts`"
        raise BadInput([document.fault(("nations",), text)])
    if not starts:
        text = "this map does not say where factions begin; list `starts`, such as {1: [Kent], 2: [Fife]}"
        raise BadInput([document.fault(("starts",), text)])
    if len(factions) > starts:
        text = f"{len(factions)} factions are named, but this map has {counted(starts, 'start')}"
        raise BadInput([document.fault(("starts",), f"{text}; name fewer, or add to `starts`")])
    # A second document reads as more keys of the first, however that one is indented or bracketed.
    return f"{written.rstrip()}\n---\n{_listed(factions)}".encode()


def numbered(data: bytes, name: str) -> bytes:
    """For a preview: the places file with a faction on each open start, whose shield shows its number."""
    starts = range(1, min(open_starts(data, name), MOST_FACTIONS) + 1)
    return seat(data, name, [f"{ordinal(number)} start" for number in starts]) if starts else data


def unseated(board: Board) -> Board:
    return Board((), tuple(replace(province, owner=None) for province in board.provinces), board.seas)


def without_map(factions: Sequence[str]) -> bytes:
    """The places file of a game that has these factions and no provinces."""
    return f"style: no-map\n{_listed(factions)}".encode()
