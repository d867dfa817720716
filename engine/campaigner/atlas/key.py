"""The key, in a band under the map."""

from collections.abc import Iterator
from functools import lru_cache

from campaigner.atlas.chart import Chart
from campaigner.atlas.lettering import Style
from campaigner.atlas.marks import arrow_shape, holders, piece
from campaigner.atlas.svg import INDEPENDENT, INK, PAPER, RED_INK, STROKES, escape, number
from campaigner.core.board import Board
from campaigner.core.view import Layer, View

Entry = tuple[str, str]
"""A sample centred on the origin, and what it means."""

SIGNS = {
    "route": "Sea route",
    "strait": "Strait",
    "road": "Road",
    "barrier": "Impassable",
    "limit": "Sea zone",
}
GLYPHS = {"engine": "Siege engine", "core": "Core province"}
HEADING = Style(25, spacing=0.03)
NAME = Style(19)
NOTE = Style(18, "italic")
SAMPLE = 44
GAP = 30
ROW = 36
SIDE = 40


def _swatch(colour: str) -> str:
    return (
        f'<path d="M-18-13h36v26h-36z" fill="{escape(colour)}" stroke="{INK}" stroke-width=".9"/>'
        f'<path d="M-14-9h28v18h-28z" fill="{PAPER}" fill-opacity=".33"/>'
    )


def _colours(board: Board, view: View | None, layer: Layer | None) -> Iterator[Entry]:
    if layer:
        yield from ((_swatch(colour), label) for label, colour in layer.legend.items())
    held = holders(board, view) if view else {}
    present = (
        {*held.values(), *view.factions, *(marker.faction for marker in view.markers)}
        if view
        else board.faction
    )
    for faction in board.factions:
        if faction.id in present:
            shield = f'<use href="#m-shield-{escape(faction.id)}"/>'
            yield shield if layer else _swatch(faction.colour) + shield, faction.name
    if not layer and len(held) < len(board.provinces):
        yield _swatch(INDEPENDENT), "Independent"


def _symbols(chart: Chart, view: View | None) -> Iterator[Entry]:
    for glyph in sorted({marker.glyph for marker in view.markers}) if view else ():
        yield piece(glyph, None), GLYPHS.get(glyph, glyph.capitalize())
    if view and view.arrows:
        yield f'<path d="{arrow_shape(((-18, 0), (18, 0)))}" fill="{INDEPENDENT}" stroke="{INK}"/>', "Advance"
    for sign in chart.signs:
        yield f'<path d="{"M-6 0h12" if sign == "strait" else "M-16 0h32"}" {STROKES[sign]}/>', SIGNS[sign]


def _rows(entries: tuple[Entry, ...], style: Style, width: int) -> Iterator[str]:
    """Centred rows, as evenly filled as may be."""
    styles = [style.fitted(text, width / 2) for _, text in entries]
    widths = [SAMPLE + fitted.width(text) + GAP for fitted, (_, text) in zip(styles, entries, strict=True)]
    room = width - 2 * SIDE
    even = min(room, sum(widths) / (sum(widths) // room + 1) + max(widths, default=0))
    rows: list[list[int]] = []
    for nth, needed in enumerate(widths):
        if not rows or sum(widths[at] for at in rows[-1]) + needed > even:
            rows.append([])
        rows[-1].append(nth)
    for row in rows:
        x = (width + GAP - sum(widths[at] for at in row)) / 2 + 18
        cells = []
        for at in row:
            sample, text = entries[at]
            words = styles[at].write(text, SAMPLE - 18, 0, align=0)
            cells.append(f'<g transform="translate({number(x)})">{sample}<g fill="{INK}">{words}</g></g>')
            x += widths[at]
        yield "".join(cells)


@lru_cache(maxsize=64)
def _band(colours: tuple[Entry, ...], symbols: tuple[Entry, ...], width: int) -> tuple[str, ...]:
    return (*_rows(colours, NAME, width), *_rows(symbols, NOTE, width))


def band(chart: Chart, board: Board, view: View | None, layer: Layer | None) -> tuple[str, int]:
    """The key, and its height."""
    # A wide map is seen from farther off, so its key is set larger.
    width = min(chart.width, 2100)
    zoom = chart.width / width
    rows = _band(tuple(_colours(board, view, layer)), tuple(_symbols(chart, view)), width)
    heading = " · ".join(filter(None, (view.caption if view else "", layer.title if layer else "")))
    if heading:
        words = HEADING.fitted(heading, width - 2 * SIDE).write(heading, width / 2, 0)
        rows = (f'<g fill="{RED_INK}">{words}</g>', *rows)
    height = round((ROW * len(rows) + 18) * zoom)
    placed = "".join(
        f'<g transform="translate(0 {18 + ROW * nth})">{row}</g>' for nth, row in enumerate(rows)
    )
    return (
        f'<g data-key="" transform="translate(0 {chart.height})">'
        f'<rect y="-1" width="{chart.width}" height="{height + 1}" fill="{PAPER}"/>'
        f'<g transform="scale({zoom:.3f})">{placed}</g></g>'
    ), height
