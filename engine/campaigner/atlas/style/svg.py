"""How SVG is written.

All styling is by attributes: CairoSVG draws CSS variables black, and a <style> would leak into the page.
"""

import html
import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@lru_cache(maxsize=4096)  # a map names the same few things over and over
def escape(text: str) -> str:
    return html.escape(_NOT_XML.sub("", text))


def titled(text: str) -> str:
    return f"<title>{escape(text)}</title>"


def number(value: float) -> str:
    return f"{round(value, 1) + 0:g}"  # adding 0 turns -0.0 into 0.0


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
