"""The key, in a band under the map."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache

from campaigner.atlas.chart import Chart
from campaigner.atlas.drawing.arrows import arrow_shape
from campaigner.atlas.drawing.marks import holders
from campaigner.atlas.drawing.pieces import kind_of, piece
from campaigner.atlas.style.lettering import Style
from campaigner.atlas.style.svg import escape, number, path
from campaigner.atlas.style.themes import THEMES, Theme
from campaigner.core.board import Board
from campaigner.core.view import Layer, View
from campaigner.core.words import capitalised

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
WIDE_GAP = 52
"""Between entries, in a row that has room to spare."""
ROW = 36
SIDE = 40


def _swatch(theme: Theme, colour: str) -> str:
    return (
        f'<path d="M-18-13h36v26h-36z" fill="{escape(colour)}" stroke="{theme.ink}" stroke-width=".9"/>'
        f'<path d="M-14-9h28v18h-28z" fill="{theme.paper}" fill-opacity=".33"/>'
    )


def _colours(theme: Theme, board: Board, view: View | None, layer: Layer | None) -> Iterator[Entry]:
    if layer:
        yield from ((_swatch(theme, colour), label) for label, colour in layer.legend.items())
    held = holders(board, view) if view else {}
    present: Container[str | None] = board.faction
    if view:
        present = {*held.values(), *view.factions, *(marker.faction for marker in view.markers)}
    for faction in board.factions:
        if faction.id in present:
            shield = f'<use href="#m-shield-{escape(faction.id)}"/>'
            yield shield if layer else _swatch(theme, faction.colour) + shield, faction.name
    if not layer and len(held) < len(board.provinces):
        yield _swatch(theme, theme.independent), "Independent"


def pieces(theme: Theme, kinds: Iterable[tuple[str, str]]) -> Iterator[Entry]:
    """For each glyph, with what `kind_of` calls it."""
    for glyph, kind in sorted(kinds):
        name = capitalised(kind) or GLYPHS.get(glyph, glyph.capitalize())
        yield piece(theme, glyph, None, kind=kind), name


def lines(chart: Chart) -> Iterator[Entry]:
    theme = THEMES[chart.theme]
    for sign in chart.signs:
        data = "M-6 0h12" if sign == "strait" else "M-16 0h32"
        sample = "".join(path(data, each[sign]) for each in (theme.casings, theme.strokes) if sign in each)
        yield sample, theme.words.get(sign, SIGNS[sign])


def _symbols(chart: Chart, view: View | None) -> Iterator[Entry]:
    theme = THEMES[chart.theme]
    if view:
        yield from pieces(theme, {(marker.glyph, kind_of(marker)) for marker in view.markers})
    if view and view.arrows:
        arrow = arrow_shape(((-18, 0), (18, 0)))
        yield path(arrow, f'fill="{theme.neutral}" stroke="{theme.ink}"'), "Advance"
    yield from lines(chart)


def _wrapped(widths: Sequence[float], room: float) -> list[list[int]]:
    """Which entries go in each row, so that the rows are as evenly filled as may be."""
    even = min(room, sum(widths) / (sum(widths) // room + 1) + max(widths, default=0))
    rows: list[list[int]] = []
    for nth, needed in enumerate(widths):
        if not rows or sum(widths[at] for at in rows[-1]) + needed > even:
            rows.append([])
        rows[-1].append(nth)
    return rows


def _rows(theme: Theme, entries: tuple[Entry, ...], style: Style, width: int) -> Iterator[str]:
    styles = [theme.set(style).fitted(text, width / 2) for _, text in entries]
    widths = [SAMPLE + fitted.width(text) for fitted, (_, text) in zip(styles, entries, strict=True)]
    room = width - 2 * SIDE
    for row in _wrapped([each + GAP for each in widths], room):
        filled = sum(widths[at] for at in row)
        gaps = len(row) - 1
        gap = min(WIDE_GAP, (room - filled) / gaps) if gaps else 0
        x = (width - filled - gap * gaps) / 2 + 18
        cells = ""
        for at in row:
            sample, text = entries[at]
            words = styles[at].write(text, SAMPLE - 18, 0, align=0)
            cells += f'<g transform="translate({number(x)})">{sample}<g fill="{theme.ink}">{words}</g></g>'
            x += widths[at] + gap
        yield cells


@lru_cache(maxsize=64)
def _band(theme: Theme, width: int, colours: tuple[Entry, ...], *notes: tuple[Entry, ...]) -> tuple[str, ...]:
    noted = (row for entries in notes for row in _rows(theme, entries, NOTE, width))
    return (*_rows(theme, colours, NAME, width), *noted)


def band(chart: Chart, board: Board, view: View | None, layer: Layer | None) -> tuple[str, int]:
    """The key, and its height."""
    # A wide map is seen from farther off, so its key is set larger.
    width = min(chart.width, 2100)
    zoom = chart.width / width
    theme = THEMES[chart.theme]
    colours = tuple(_colours(theme, board, view, layer))
    rows = _band(theme, width, colours, chart.terrains, tuple(_symbols(chart, view)))
    heading = " · ".join(filter(None, (view.caption if view else "", layer.title if layer else "")))
    if heading:
        words = theme.set(HEADING).fitted(heading, width - 2 * SIDE).write(heading, width / 2, 0)
        rows = (f'<g fill="{theme.accent}">{words}</g>', *rows)
    height = round((ROW * len(rows) + 18) * zoom)
    placed = "".join(
        f'<g transform="translate(0 {18 + ROW * nth})">{row}</g>' for nth, row in enumerate(rows)
    )
    drawn = (
        f'<g data-key="" transform="translate(0 {chart.height})">'
        f'<rect y="-1" width="{chart.width}" height="{height + 1}" fill="{theme.paper}"/>'
        f'<g transform="scale({zoom:.3f})">{placed}</g></g>'
    )
    return drawn, height
