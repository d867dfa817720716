"""The map's inks, and how SVG is spelled.

Everything is styled by attributes: CairoSVG draws CSS variables black, and a <style> would leak into the page.
"""

import html
import re
from collections.abc import Iterable, Sequence

INK = "#33261a"
PAPER = "#f8f0da"
SEA = "#a9c8cc"
SHALLOWS = "#dcebe3"
SEA_INK = "#2f5a68"
RED_INK = "#8e2f22"
BROWN_INK = "#6b5537"
OUT_OF_PLAY = "#d8cdb0"
INDEPENDENT = "#e9dab2"

# Shared by the map and its key.
STROKES = {
    "route": f'stroke="{SEA_INK}" stroke-width="1.6" stroke-dasharray="6 5"',
    "strait": f'stroke="{RED_INK}" stroke-width="3.4"',
    "road": f'stroke="{RED_INK}" stroke-width="2.6" stroke-dasharray="9 5"',
    "barrier": f'stroke="{INK}" stroke-width="7" stroke-dasharray="1.6 2.2" stroke-linecap="butt"',
    "limit": f'stroke="{SEA_INK}" stroke-width="2" stroke-dasharray=".1 6" stroke-opacity=".75"',
}

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escape(text: str) -> str:
    return html.escape(_NOT_XML.sub("", text))


def titled(text: str) -> str:
    return f"<title>{escape(text)}</title>"


def number(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def use(symbol: str, x: float, y: float, attributes: str = "") -> str:
    return f'<use href="#m-{symbol}" x="{number(x)}" y="{number(y)}"{attributes and " " + attributes}/>'


def path(data: str, attributes: str) -> str:
    return f'<path d="{data}" {attributes}/>' if data else ""


def trace(points: Iterable[Sequence[float]], *, closed: bool = False, grain: int = 5) -> str:
    """Path data for one line, in relative steps of 1/grain of a pixel, which compress well."""
    grid = [(round(point[0] * grain), round(point[1] * grain)) for point in points]
    moves = [(x - a, y - b) for (a, b), (x, y) in zip(grid, grid[1:], strict=False) if (a, b) != (x, y)]
    if not moves:
        return ""
    text = " ".join(f"{x / grain:g} {y / grain:g}" for x, y in (grid[0], *moves))
    x, y, steps = text.split(" ", 2)
    steps = f" {steps}".replace(" 0.", " .").replace("-0.", "-.").replace(" -", "-").lstrip()
    return f"M{x} {y}l{steps}{'z' if closed else ''}"


def ink_on(colour: str) -> str:
    """Ink or paper, whichever reads better on this colour."""
    digits = colour.removeprefix("#")
    if not re.fullmatch(r"([0-9a-fA-F]{3}){1,2}", digits):
        return INK
    red, green, blue = bytes.fromhex(digits if len(digits) == 6 else "".join(2 * digit for digit in digits))
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 125 else PAPER
