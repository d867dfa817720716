"""Tells apart the shields of like colours, on the map and on pages alike."""

import math
from functools import lru_cache

from campaigner.atlas.style.colours import deepened, mixed, tones
from campaigner.core.board import Board

DIVISIONS = {
    "per-pale": 'x1="-1" y1="0" x2="1" y2="0"',
    "per-fess": 'x1="0" y1="-2" x2="0" y2="0"',
    "per-bend": 'x1="-1" y1="0" x2="1" y2="-1.6"',
}
"""Each is a class in style.css. On the map it is a gradient, from the shield's dark half to the other."""
ALIKE = 36
"""Two colours nearer than this, in red, green and blue, are taken for each other."""


@lru_cache(maxsize=8)
def divisions(board: Board) -> dict[str, str]:
    """As a herald would, parts the field of each shield whose colour is like an earlier one's."""
    colours = {faction.id: tones(deepened(faction.colour)) for faction in board.factions if faction.playable}
    chosen: dict[str, str] = {}
    for id, colour in colours.items():
        taken = [division for other, division in chosen.items() if math.dist(colour, colours[other]) < ALIKE]
        chosen[id] = min(("", *DIVISIONS), key=taken.count)
    return chosen


def field(key: str, colour: str, division: str) -> str:
    """A shield with no letter on it yet."""
    tint = deepened(colour)
    if not division:
        return f'<use href="#m-escutcheon" fill="{tint}"/>'
    return (
        f'<linearGradient id="m-field-{key}" gradientUnits="userSpaceOnUse" {DIVISIONS[division]}>'
        f'<stop offset=".5" stop-color="{mixed(tint, "#000", 0.6)}"/><stop offset=".5" stop-color="{tint}"/>'
        f'</linearGradient><use href="#m-escutcheon" fill="url(#m-field-{key})"/>'
    )
