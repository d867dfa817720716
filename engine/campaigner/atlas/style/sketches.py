"""The small drawings that stand for terrain: pictures on parchment, and plain signs in the other themes."""

import re
from functools import cache
from typing import NamedTuple

from campaigner.atlas.style.colours import BROWN_INK, SEA_INK, mixed
from campaigner.atlas.style.themes import PARCHMENT, Theme


class Sketch(NamedTuple):
    """A small drawing, in relative steps from the middle of its foot. It has no arcs, so that it scales."""

    pitch: float
    strokes: str
    shadow: str = ""
    ink: str = BROWN_INK


_CANOPY = "c-6 1-6-5-3-5-1-5 7-5 6 0 3 0 3 6-3 5"
_RING = "c0-5 7.5-5 7.5 0s-7.5 5-7.5 0z"
_GREEN = "#3f5a32"
_GREY = "#4a4640"
SKETCHES = {
    "mountains": Sketch(
        22, "m-9 0q3-2 5-7l1 1 3-7 4 7 1-1q1 4 5 7", "m0-13 4 7 1-1q1 4 5 7l-8 1 1-4-3-3 1-3z"
    ),
    "hills": Sketch(22, "m-8 0q3-1 5-4t6 0 5 4", "m1-5q2 1 3 3t4 2h-7q2-2 0-5z"),
    "forest": Sketch(14, f"m0 2v-4{_CANOPY}", f"m0-2{_CANOPY}z", _GREEN),
    "swamp": Sketch(21, "m-7 0h14m-11 3h8m-4-3v-7m-2 7-2-5m6 5 2-5", ink=SEA_INK),
    "desert": Sketch(25, "m-9 0q6-1 9-4 2 3 8 4m-12 3h1m3 1h1m3-1h1", "m0-4q2 3 8 4h-7q-2-2-1-4z", "#8f7340"),
}
"""What grows on land that has no grid."""
_PLAIN = {
    "mountains": Sketch(22, "m-8 0 8-12 8 12z", "m0-12 8 12h-8z"),
    "hills": Sketch(22, "m-8 0q8-12 16 0m-11.5 0q3.5-5 7 0"),
    "forest": Sketch(14, f"m-3.7-4{_RING}", f"m-3.7-4{_RING}", _GREEN),
    "desert": Sketch(25, "m-6 0h1m3-5h1m2 4h1m3-4h1m0 6h1", ink="#8f7340"),
}
_ROCK = "m-7-4 2-4 4 0 2 4-3 3zm9 3 3-2 2 2-2 3z"
_BLOCKS = "m-8-10h9v5h-9zm11.5 0h5v12h-5zm-11.5 7.5h9v4.5h-9z"
_SHED = "m-8 1v-12h3v7l6-4v4l7-4v9z"
_HUT = "m-4.5 0v-5l4.5-4 4.5 4v5z"
_MORE = {
    "grass": Sketch(32, "m0 0v-4m-2 4-1.5-3m5.5 3 1.5-3", ink="#6b7a3a"),
    "fields": Sketch(25, "m-8 0 4-8m0 8 4-8m0 8 4-8m0 8 4-8", ink="#8f7340"),
    "palms": Sketch(18, "m0 2q1-5 0-9m0 0q-4-2-6 2m6-2q4-2 6 2m-6-2q-1-4-5-4m5 4q1-4 5-4", ink=_GREEN),
    "snow": Sketch(24, "m0 0v-8m-3.5 2 7 4m0-4-7 4", ink=SEA_INK),
    "waves": Sketch(23, "m-8-3q2-3 4 0t4 0 4 0 4 0", ink=SEA_INK),
    "blocks": Sketch(22, _BLOCKS, _BLOCKS, _GREY),
    "sheds": Sketch(24, _SHED, _SHED, _GREY),
    "huts": Sketch(19, _HUT, _HUT, _GREY),
    "rocks": Sketch(20, _ROCK, _ROCK, _GREY),
    "clouds": Sketch(25, "m-9-3q4-6 9-2t9-2m-14 7q3-3 6-1t6-1", ink="#5b3a86"),
    "sparks": Sketch(34, "m0 0v-6m-3 3h6", ink=_GREY),
}
SPARE = {
    "crosses": Sketch(20, "m-3 0 6-6m0 6-6-6", ink=_GREY),
    "diamonds": Sketch(20, "m0 0-4-4 4-4 4 4z", "m0 0-4-4 4-4 4 4z", _GREY),
    "bars": Sketch(20, "m-5-1h10m-10-4h10", ink=_GREY),
    "chevrons": Sketch(20, "m-5-7 5 5 5-5", ink=_GREY),
    "posts": Sketch(20, "m-2 0v-8m4 8v-8", ink=_GREY),
    "boxes": Sketch(20, "m-3 0v-6h6v6z", ink=_GREY),
    "zigzags": Sketch(22, "m-7-2 3.5-4 3.5 4 3.5-4 3.5 4", ink=_GREY),
}
"""For terrain that has no drawing of its own."""
_ALL = SKETCHES | _MORE | SPARE


def sketch_of(theme: Theme, name: str) -> Sketch:
    sketch = _ALL[name] if theme is PARCHMENT else _PLAIN.get(name, _ALL[name])
    return sketch._replace(ink=mixed(sketch.ink, theme.ink, 0.7)) if theme.night else sketch


@cache
def scaled(steps: str, size: float) -> str:
    return re.sub(r"\d*\.?\d+", lambda number: f"{float(number[0]) * size:.2g}", steps)
