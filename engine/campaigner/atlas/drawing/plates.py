"""Many positions of one map on one page. What never changes is written once, and each plate refers to it."""

from collections.abc import Collection, Mapping

from campaigner.atlas.chart import Chart
from campaigner.atlas.drawing.document import TINT, backdrop, fills, shared_parts
from campaigner.atlas.drawing.marks import overlay
from campaigner.atlas.style.svg import escape
from campaigner.atlas.style.themes import THEMES
from campaigner.core.board import Board
from campaigner.core.view import View


def common(chart: Chart, board: Board, badges: Mapping[str, str]) -> str:
    """It takes no room. It is not hidden, or its clips and patterns would be too."""
    outlines = "".join(
        f'<path id="m-spot-{nth}" d="{spot.outline}"/>' for nth, spot in enumerate(chart.spots.values())
    )
    return (
        '<svg width="0" height="0" style="position:absolute" aria-hidden="true" fill="none"><defs>'
        f"{shared_parts(chart, board, badges)}{outlines}"
        f'<g id="m-below">{backdrop(chart, None)}{chart.below}</g>'
        f'<g id="m-above">{chart.above}</g></defs></svg>'
    )


def plate(chart: Chart, board: Board, view: View, label: str, outlined: Collection[str] = ()) -> str:
    """For a page that has `common`. The `outlined` provinces are picked out."""
    colours = fills(board, view, chart=chart)
    spots = {id: f'<use href="#m-spot-{nth}"' for nth, id in enumerate(chart.spots)}
    tints = "".join(f'{spots[id]} fill="{escape(colour)}"/>' for id, colour in colours.items() if id in spots)
    rings = "".join(f"{use}/>" for id, use in spots.items() if id in outlined)
    return (
        f'<svg viewBox="0 0 {chart.width} {chart.height}" role="img" aria-label="{escape(label)}" '
        'fill="none" stroke-linejoin="round"><use href="#m-below"/>'
        f'<g fill-opacity="{TINT if chart.picture else 1}">{tints}</g><use href="#m-above"/>'
        f"{overlay(chart, board, view)}"
        f'<g stroke="{THEMES[chart.theme].accent}" stroke-width="{chart.width / 320:.1f}">{rings}</g></svg>'
    )
