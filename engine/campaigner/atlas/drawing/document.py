"""Puts a chart and a position together as SVG. This runs for every picture, so it only joins strings."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Final, cast

from campaigner.atlas.chart import Chart
from campaigner.atlas.drawing.key import band
from campaigner.atlas.drawing.marks import holders, overlay
from campaigner.atlas.drawing.pieces import COUNTERS, heraldry, letter
from campaigner.atlas.drawing.shields import divisions
from campaigner.atlas.drawing.symbols import symbols
from campaigner.atlas.style.lettering import definitions, letters_in
from campaigner.atlas.style.svg import escape, titled
from campaigner.atlas.style.themes import THEMES
from campaigner.core.board import Board, Province
from campaigner.core.view import FactionView, Glyph, Marker, ProvinceView, View
from campaigner.core.words import slug

# A base must be able to show any count that a later overlay brings.
FIGURES = frozenset(f"r{ord(figure)}" for figure in "-0123456789")
TINT = 0.38
"""How strongly a province's colour covers a picture."""

_letters_in = lru_cache(maxsize=64)(letters_in)
_definitions = lru_cache(maxsize=16)(definitions)

_MARKED_RANKS: Final = ("capital", "core")


def _opening_markers(province: Province) -> Iterator[Marker]:
    for rank in _MARKED_RANKS:
        if slug(str(province.traits.get("rank"))) == rank:
            yield Marker(rank, province.id, f"{province.name}: {rank}", province.owner)
    pieces = province.traits.get("pieces")
    kinds = Counter(map(str, pieces)) if isinstance(pieces, list) else {}
    for kind, count in kinds.items():
        # Only the rulebook knows each kind's sign, so one that is not named for a sign shows its letter.
        glyph = cast("Glyph", slug(kind) if slug(kind) in COUNTERS else "piece")
        yield Marker(glyph, province.id, kind, province.owner, count if count > 1 else None, kind=kind)


def opening(board: Board) -> View:
    """The owners, capitals, cores and pieces that the places file gives, for a preview."""
    return View(
        factions={faction.id: FactionView(score=0) for faction in board.factions},
        provinces={province.id: ProvinceView(province.owner) for province in board.provinces},
        markers=[marker for province in board.provinces for marker in _opening_markers(province)],
    )


def _unclaimed(chart: Chart | None) -> str:
    """The colour of nobody's land. A picture is left as it was drawn, and still takes a tap."""
    if chart and chart.picture:
        return "transparent"
    return THEMES[chart.theme if chart else "parchment"].independent


def fills(
    board: Board, view: View, layer: str | None = None, *, chart: Chart | None = None
) -> dict[str, str]:
    """Each province's colour: its holder's, or the one that a layer of the view gives it."""
    independent = _unclaimed(chart)
    if layer is None:
        colours = {key: board.faction[holder].colour for key, holder in holders(board, view).items()}
    else:
        shown = view.layers[layer]
        colours = {key: shown.legend.get(label, independent) for key, label in shown.provinces.items()}
    return {province.id: colours.get(province.id, independent) for province in board.provinces}


def _tooltip(board: Board, view: View | None, key: str) -> str:
    seen = view.provinces.get(key) if view else None
    if seen is None:
        return board.where(key)
    owner = board.faction.get(seen.holder or "")
    return f"{board.where(key)}: {owner.name if owner else 'independent'}"


def _spots(
    chart: Chart, board: Board, view: View | None, layer: str | None, links: Mapping[str, str]
) -> Iterator[str]:
    colours = fills(board, view or View({}, {}), layer, chart=chart)
    independent = _unclaimed(chart)
    for key, spot in chart.spots.items():
        if spot.shield:
            paint = f'data-province="{escape(key)}" fill="{escape(colours.get(key, independent))}"'
            paint += f' fill-opacity="{TINT}"' if chart.picture else ""
        else:
            paint = f'data-sea="{escape(key)}" pointer-events="fill"'
        tip = _tooltip(board, view, key)
        shape = f'<path {paint} d="{spot.outline}">{titled(tip)}</path>'
        if key in links:
            shape = f'<a href="{escape(links[key])}" aria-label="{escape(board.where(key))}">{shape}</a>'
        yield shape


def backdrop(chart: Chart, address: str | None) -> str:
    if chart.picture is None or address == "":
        return ""
    address = address or f"data:image/webp;base64,{b64encode(chart.picture.webp).decode()}"
    x, y, width, height = chart.picture.box
    return (
        f'<image data-picture="" href="{escape(address)}" x="{x:g}" y="{y:g}" '
        f'width="{width:g}" height="{height:g}" preserveAspectRatio="none" pointer-events="none"/>'
    )


def shared_parts(chart: Chart, board: Board, badges: Mapping[str, str], key: str = "") -> str:
    """What the layers and the `key` refer to: letters, symbols, shields and frontiers."""
    theme = THEMES[chart.theme]
    parted = divisions(board)
    arms = "".join(
        heraldry(theme, id, letter(faction), faction.colour, badges.get(id, ""), parted.get(id, ""))
        for id, faction in board.faction.items()
    )
    letters = FIGURES | _letters_in(chart.above) | _letters_in(arms + key)
    stroke = f'stroke="{theme.dark}" stroke-width="3.2"' if chart.picture else theme.frontier
    frontiers = "".join(
        f'<path id="m-frontier-{nth}" d="{data}" {stroke} pointer-events="none"/>'
        for nth, (_, _, data) in enumerate(chart.frontiers)
    )
    return f"{_definitions(letters, theme.font)}{symbols(theme)}{arms}{frontiers}"


def _document(
    chart: Chart,
    board: Board,
    view: View | None,
    layer: str | None,
    links: Mapping[str, str],
    legend: bool,
    badges: Mapping[str, str],
    picture: str | None,
) -> str:
    theme = THEMES[chart.theme]
    shown = view.layers[layer] if view and layer else None
    key, depth = band(chart, board, view, shown) if legend else ("", 0)
    name = ": ".join(filter(None, (chart.title or "Map", view.caption if view else "")))
    width = chart.width
    height = chart.height + depth
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}" role="{"group" if links else "img"}" '
        f'aria-label="{escape(name)}" fill="none" stroke-linejoin="round" '
        f'style="color-scheme:only light;{theme.css}">'
        f"<defs>{shared_parts(chart, board, badges, key)}</defs>"
        f"{backdrop(chart, picture)}{chart.below}"
        f'<g data-places="">{"".join(_spots(chart, board, view, layer, links))}</g>'
        f'<g pointer-events="none">{chart.above}</g>'
        f'<g data-overlay="">{overlay(chart, board, view) if view else ""}</g>{key}</svg>'
    )


def draw(
    chart: Chart,
    board: Board,
    view: View,
    *,
    layer: str | None = None,
    links: Mapping[str, str] | None = None,
    legend: bool = True,
    badges: Mapping[str, str] | None = None,
    picture: str | None = None,
) -> str:
    """A whole map. `layer` is a key of `view.layers`, and `links` gives addresses by province or sea.

    `badges` gives the address of a square picture, by faction, to show in place of its shield.
    A map's own picture is written into the SVG, unless `picture` is its address, or empty to leave it out.
    """
    return _document(chart, board, view, layer, links or {}, legend, badges or {}, picture)


def base(
    chart: Chart,
    board: Board,
    *,
    legend: bool = True,
    badges: Mapping[str, str] | None = None,
    picture: str | None = None,
) -> str:
    """The map with no position on it, for a page to fill in from `fills` and `overlay`."""
    return _document(chart, board, None, None, {}, legend, badges or {}, picture)
