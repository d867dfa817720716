"""How each terrain of a grid looks. Any name will do, and no two on one map look the same."""

import colorsys
from collections.abc import Iterable, Iterator
from itertools import count, cycle
from typing import NamedTuple

from campaigner.atlas.style.colours import difference, from_hls, mixed, tones
from campaigner.atlas.style.sketches import SPARE, Sketch, sketch_of
from campaigner.atlas.style.themes import Theme

_KINDS = (
    ("#e3e3a8", "grass", "plain grass grassland meadow steppe clear open pasture"),
    ("#8fb877", "forest", "forest wood woodland park tree"),
    ("#5f9e6b", "palms", "jungle rainforest"),
    ("#d5b781", "hills", "hill down highland moor rough"),
    ("#aa9888", "mountains", "mountain peak volcano"),
    ("#9fc4b0", "swamp", "swamp marsh bog fen wetland"),
    ("#f6dc8e", "desert", "desert sand dune beach"),
    ("#d9cf6c", "fields", "field farm farmland"),
    ("#eef4f6", "snow", "snow ice tundra glacier"),
    ("#9cc6e0", "waves", "lake river water shallow ford canal"),
    ("#cdbfb6", "blocks", "city town urban block street downtown"),
    ("#dcbfa0", "huts", "village housing house suburb slum residential"),
    ("#a5aab8", "sheds", "industry industrial factory dock warehouse"),
    ("#b9b4a8", "rocks", "rubble ruin waste wasteland badland rock"),
    ("#a89a86", "rocks", "asteroid debris"),
    ("#c495dc", "clouds", "nebula cloud storm"),
    ("#c9d2e6", "sparks", "space void empty star"),
)
"""A colour, a sketch, and the words that call for them."""
_BUILT = {"blocks", "huts", "sheds", *SPARE}
_KNOWN = {word: (colour, sketch) for colour, sketch, words in _KINDS for word in words.split()}


class Look(NamedTuple):
    colour: str
    sketch: Sketch
    built: bool
    """Whether a city plan shows it as blocks between streets."""


def _known(name: str) -> tuple[str, str] | None:
    """By its last word that is known, so that `dark woods` are woods."""
    words = reversed(name.replace("-", " ").split())
    forms = (form for word in words for form in (word, word.removesuffix("s"), word.removesuffix("es")))
    return next((_KNOWN[form] for form in forms if form in _KNOWN), None)


def _spare_colours(used: list[str]) -> Iterator[str]:
    for turn in count():
        colour = from_hls((0.97 + turn * 0.382) % 1, (0.76, 0.64, 0.84)[turn % 3], 0.45)
        gaps = (difference(colour, each) for each in used)
        # The more terrains there are, the nearer their colours must be allowed to come.
        if min(gaps, default=255) > 60 / (1 + turn / 20):
            yield colour


def _inked(theme: Theme, colour: str) -> str:
    if not theme.night:
        return mixed(colour, theme.paper, theme.terrain_wash)
    # Merely darkened, every pale tint would be the same grey.
    hue, lightness, saturation = colorsys.rgb_to_hls(*(tone / 255 for tone in tones(colour)))
    vivid = from_hls(hue, 0.75 - 0.55 * lightness, min(0.75, 0.1 + 1.3 * saturation))
    return mixed(vivid, theme.paper, theme.terrain_wash)


def looks(theme: Theme, names: Iterable[str]) -> dict[str, Look]:
    wanted = {name: _known(name) for name in sorted(set(names), key=lambda name: (len(name), name))}
    chosen: dict[str, tuple[str, str]] = {}
    for name, known in wanted.items():
        # Each has a sketch of its own, so that they can be told apart without colour.
        if known and all(known[1] != sketch for _, sketch in chosen.values()):
            chosen[name] = known
    used = [colour for colour, _ in chosen.values()]
    colours = _spare_colours(used)
    sketches = cycle(SPARE)
    for name, known in wanted.items():
        if name not in chosen:
            used.append(known[0] if known and known[0] not in used else next(colours))
            chosen[name] = used[-1], next(sketches)
    return {
        name: Look(_inked(theme, colour), sketch_of(theme, sketch), sketch in _BUILT)
        for name, (colour, sketch) in sorted(chosen.items())
    }
