"""An old atlas: a graduated border, a compass rose with its rays, and a cartouche."""

import numpy as np
import shapely

from campaigner.atlas.background.ornament import neat_line, scale_bar
from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import outline
from campaigner.atlas.geometry.plots import Plot
from campaigner.atlas.places.model import Places
from campaigner.atlas.style.colours import INK, PAPER, RED_INK, SEA_INK
from campaigner.atlas.style.lettering import Style
from campaigner.atlas.style.svg import moved, number, path, trace
from campaigner.atlas.style.themes import PARCHMENT
from campaigner.atlas.surveying.framing import cartouche_size, title_styles
from campaigner.atlas.surveying.ground import Ground


def rhumbs(ground: Ground, rose: XY | None) -> str:
    """The lines that a portolan chart draws from its compass rose."""
    if not rose:
        return ""
    turns = np.radians(np.arange(0, 180, 11.25) + ground.plane.tilt(rose))
    reach = sum(ground.window) * np.column_stack([np.cos(turns), np.sin(turns)])
    lines = shapely.linestrings(np.stack([rose - reach, rose + reach], axis=1))
    rays = shapely.get_parts(shapely.intersection(lines, neat_line(ground)))
    return "".join(
        path("".join(map(outline, rays[nth::2])), f'stroke="{ink}" stroke-opacity=".15" stroke-width=".8"')
        for nth, ink in enumerate((SEA_INK, RED_INK))
    )


def frame(ground: Ground) -> str:
    band = outline(neat_line(ground, 2.5))
    ruled = path(band, f'stroke="{INK}" stroke-width="6" stroke-linejoin="miter"')
    return ruled + path(band, f'stroke="{PAPER}" stroke-width="3.6" stroke-dasharray="36"')


def rose(at: XY, ground: Ground) -> str:
    points = [
        f'<g transform="rotate({turn:g})"><path d="M0 0l-{wide}-{wide}L0-{long}z" fill="{PAPER}"/>'
        f'<path d="M0 0l{wide}-{wide}L0-{long}z" fill="{ink}"/></g>'
        for first, apart, long, wide, ink in (
            (22.5, 45, 36, 6, "#c9a24a"),
            (45, 90, 46, 7, RED_INK),
            (0, 90, 64, 9, SEA_INK),
        )
        for turn in np.arange(first, 360, apart)
    ]
    return moved(
        at,
        f'<g stroke="{INK}" stroke-width=".7"><circle r="48" fill="{PAPER}" fill-opacity=".55"/>'
        f'<circle r="42"/><circle r="45" stroke-width="6" stroke-dasharray=".7 3.718"/>'
        f'{"".join(points)}<circle r="3.5" fill="#c9a24a"/></g>'
        f'<g fill="{INK}">{Style(19).write("N", 0, -75)}</g>',
        ground.plane.tilt(at),
    )


def cartouche(places: Places, ground: Ground, at: XY) -> str:
    width, height = cartouche_size(places)
    title, large, small = title_styles(places)
    box = Plot(width, height).at((0, 0))
    corners = shapely.MultiPoint(shapely.get_coordinates(box))
    plate = box.difference(corners.buffer(16))
    top = -height / 2
    rule = trace([(-width / 4, 0), (0, -1.2), (width / 4, 0), (0, 1.2)], closed=True)
    rule += "M-7 0l7-4.5 7 4.5-7 4.5z"
    return moved(
        at,
        path(outline(plate), f'transform="translate(3 4)" fill="{INK}" fill-opacity=".18"')
        + path(outline(plate), f'fill="{PAPER}" stroke="{INK}" stroke-width="2.2"')
        + path(outline(plate.buffer(-6, join_style="mitre")), f'stroke="{RED_INK}" stroke-width=".9"')
        + f'<g fill="{INK}">{large.write(title, 0, top + 43)}{small.write(places.subtitle, 0, top + 95)}'
        + path(rule, f'transform="translate(0 {number(top + 72)})" fill="{RED_INK}"')
        + scale_bar(PARCHMENT, ground, -top - 32)
        + "</g>",
    )
