"""Parchment's inks, and how SVG is written.

All styling is by attributes: CairoSVG draws CSS variables black, and a <style> would leak into the page.
"""

import html
import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise

INK = "#33261a"
PAPER = "#f8f0da"
SEA = "#a9c8cc"
SHALLOWS = "#dcebe3"
SEA_INK = "#2f5a68"
RED_INK = "#8e2f22"
BROWN_INK = "#6b5537"
OUT_OF_PLAY = "#d5c9ab"
INDEPENDENT = "#eddfb8"

# Shared by the map and its key.
STROKES = {
    "route": f'stroke="{SEA_INK}" stroke-width="1.6" stroke-dasharray="6 5"',
    "strait": f'stroke="{RED_INK}" stroke-width="3.4"',
    "road": f'stroke="{RED_INK}" stroke-width="2.6" stroke-dasharray="9 5"',
    "barrier": f'stroke="{BROWN_INK}" stroke-width="7" stroke-dasharray="2 2.2"',
    "limit": f'stroke="{SEA_INK}" stroke-width="2" stroke-dasharray="2 4" stroke-opacity=".8"',
}

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@lru_cache(maxsize=4096)  # a map names the same few things over and over
def escape(text: str) -> str:
    return html.escape(_NOT_XML.sub("", text))


def titled(text: str) -> str:
    return f"<title>{escape(text)}</title>"


def number(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def use(symbol: str, x: float, y: float, attributes: str = "") -> str:
    return f'<use href="#m-{symbol}" x="{number(x)}" y="{number(y)}"{attributes and " " + attributes}/>'


def moved(at: Sequence[float], markup: str, angle: float | None = None) -> str:
    turn = "" if angle is None else f"rotate({number(angle)})"
    return f'<g transform="translate({number(at[0])} {number(at[1])}){turn}">{markup}</g>'


def path(data: str, attributes: str) -> str:
    return f'<path d="{data}" {attributes}/>' if data else ""


@cache
def _step(length: int, grain: int) -> str:
    """A number in its shortest form, with whatever parts it from the one before."""
    return f" {length / grain:g}".replace(" 0.", " .").replace("-0.", "-.").replace(" -", "-")


def trace(points: Iterable[Sequence[float]], *, closed: bool = False, grain: int = 5) -> str:
    """Path data for one line, in relative steps of 1/grain of a pixel, which compress well."""
    grid = [(round(point[0] * grain), round(point[1] * grain)) for point in points]
    moves = [
        _step(x - a, grain) + _step(y - b, grain) for (a, b), (x, y) in pairwise(grid) if a != x or b != y
    ]
    if not moves:
        return ""
    x, y = grid[0]
    return f"M{x / grain:g} {y / grain:g}l{''.join(moves).lstrip()}{'z' if closed else ''}"


def tones(colour: str) -> bytes:
    """The red, green and blue of "#abc" or "#aabbcc". Anything else counts as grey."""
    if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", colour):
        return b"\x80\x80\x80"
    return bytes.fromhex(colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:]))


def _brightness(colour: str) -> float:
    red, green, blue = tones(colour)
    return 0.3 * red + 0.59 * green + 0.11 * blue


def ink_on(colour: str, dark: str = INK, light: str = PAPER) -> str:
    """Whichever reads better on this colour."""
    return dark if _brightness(colour) > 125 else light


def mixed(colour: str, other: str, share: float) -> str:
    """A colour with a share of another in it."""
    pairs = zip(tones(colour), tones(other), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


@cache
def deepened(colour: str) -> str:
    """The same hue, dark enough to carry a pale letter."""
    richer = [max(0.0, tone - 0.45 * min(tones(colour))) for tone in tones(colour)]
    dimming = min(1, 105 / (_brightness(colour) - 0.45 * min(tones(colour)) or 1))
    return "#" + bytes(round(tone * dimming) for tone in richer).hex()
