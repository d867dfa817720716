"""The furniture of an old atlas: the graduated border, the compass rose and the cartouche.

The other themes, in `decor`, keep the same room for theirs.
"""

import math
from collections.abc import Iterator

import numpy as np
import shapely

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry import Figure, distances, outline, xy
from campaigner.atlas.ground import MARGIN, Ground
from campaigner.atlas.lettering import Style
from campaigner.atlas.places import Places
from campaigner.atlas.plane import Cylinder
from campaigner.atlas.sheet import Plot, Sheet, lattice
from campaigner.atlas.svg import INK, PAPER, RED_INK, SEA_INK, number, path, trace
from campaigner.atlas.themes import PARCHMENT, Theme

TITLE = Style(38, spacing=0.09)
SUBTITLE = Style(21, "italic")
SMALL = Style(14, "italic")
ROSE = Plot(150, 170)


def neat_line(ground: Ground, outset: float = 0) -> Figure:
    return shapely.box(*ground.window).buffer(outset - MARGIN, join_style="mitre")


def _degrees(ground: Ground) -> Iterator[tuple[str, Figure]]:
    """Each meridian and parallel worth drawing, with its name."""
    if not ground.plane.globe:
        return
    west, south, east, north = ground.plane.span(ground.window)
    step = next((step for step in (1, 2, 5, 10) if step * 111 * ground.plane.scale > 200), 20)
    for longitude in range(math.ceil(west / step) * step, math.ceil(east), step):
        points = [(longitude, latitude) for latitude in np.linspace(south, north, 3)]
        named = (longitude + 180) % 360 - 180
        side = "" if named in (0, -180) else "E" if named > 0 else "W"
        yield f"{abs(named)}°{side}", shapely.LineString(ground.plane.pixels(points))
    for latitude in range(math.ceil(south / step) * step, math.ceil(north), step):
        points = [(longitude, latitude) for longitude in np.linspace(west, east, 90)]
        side = "N" if latitude >= 0 else "S"
        yield f"{abs(latitude)}°{side}", shapely.LineString(ground.plane.pixels(points))


def graticule(theme: Theme, ground: Ground) -> str:
    seen = (line.intersection(neat_line(ground)).simplify(0.3) for _, line in _degrees(ground))
    return path("".join(map(outline, seen)), theme.graticule)


def margin(theme: Theme, ground: Ground) -> str:
    """Bare paper round the map."""
    _, _, width, height = ground.window
    paper = shapely.box(-1, -1, width + 1, height + 1).difference(neat_line(ground))
    return path(outline(paper), f'fill="{theme.paper}"')


def degrees(theme: Theme, ground: Ground) -> str:
    """Longitudes and latitudes, in the margin."""
    _, _, width, height = ground.window
    neat = neat_line(ground)
    small = theme.set(SMALL)
    figures = []
    for name, line in _degrees(ground):
        for x, y in shapely.get_coordinates(line.intersection(neat.boundary)):
            if min(x, width - x) < MARGIN + 0.5:
                if name[-1] in "NS":
                    figures.append(small.write(name, 15 if x < width / 2 else width - 15, y, angle=-90))
            elif name[-1] not in "NS":
                figures.append(small.write(name, x, 16 if y < height / 2 else height - 16))
    return f'<g fill="{theme.faint}">{"".join(figures)}</g>'


def frame(ground: Ground) -> str:
    band = outline(neat_line(ground, 2.5))
    ruled = path(band, f'stroke="{INK}" stroke-width="6" stroke-linejoin="miter"')
    return ruled + path(band, f'stroke="{PAPER}" stroke-width="3.6" stroke-dasharray="36"')


def place_rose(sheet: Sheet, ground: Ground, *, ashore: bool = False) -> XY | None:
    """In open water or on open land, well away from everything else, if there is any."""
    centres = lattice(ground.window, about=5000)
    cover = sheet.cover(ROSE, centres)
    centres = centres[((cover.wilds if ashore else cover.sea) == 1) & (cover.taken == 0)]
    if not len(centres):
        return None
    wide = sheet.cover(ROSE.grown(70), centres)
    middle = np.array([ground.window[2:]]) / 2
    at = xy(centres[(wide.sea - wide.taken + distances(centres, middle)[:, 0] / 9000).argmax()])
    sheet.take(ROSE.at(at))
    return at


def rhumbs(at: XY, ground: Ground) -> str:
    """The lines that a portolan chart draws from its compass rose."""
    turns = np.radians(np.arange(0, 180, 11.25) + ground.plane.tilt(at))
    reach = sum(ground.window) * np.column_stack([np.cos(turns), np.sin(turns)])
    rays = shapely.intersection(
        shapely.linestrings(np.stack([at - reach, at + reach], axis=1)), neat_line(ground)
    )
    return "".join(
        path(
            "".join(map(outline, shapely.get_parts(rays)[nth::2])),
            f'stroke="{ink}" stroke-opacity=".15" stroke-width=".8"',
        )
        for nth, ink in enumerate((SEA_INK, RED_INK))
    )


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
    return (
        f'<g transform="translate({number(at[0])} {number(at[1])})rotate({number(ground.plane.tilt(at))})">'
        f'<g stroke="{INK}" stroke-width=".7"><circle r="48" fill="{PAPER}" fill-opacity=".55"/>'
        f'<circle r="42"/><circle r="45" stroke-width="6" stroke-dasharray=".7 3.718"/>'
        f'{"".join(points)}<circle r="3.5" fill="#c9a24a"/></g>'
        f'<g fill="{INK}">{Style(19).write("N", 0, -75)}</g></g>'
    )


def _title(places: Places) -> tuple[str, Style, Style]:
    title = places.title.upper()
    return title, TITLE.fitted(title, 520), SUBTITLE.fitted(places.subtitle, 520)


def cartouche_size(places: Places) -> XY:
    title, large, small = _title(places)
    width = max(large.width(title), small.width(places.subtitle), 230) + 84
    return width, 96 + 30 * bool(places.subtitle) + 40 * places.on_earth


def scale_bar(theme: Theme, ground: Ground, y: float, inks: tuple[str, str] | None = None) -> str:
    """Only for a globe. The whole world has no one scale, so its projection is named instead."""
    if not ground.plane.globe:
        return ""
    if isinstance(ground.plane.globe, Cylinder):
        return theme.set(SUBTITLE).write("Miller’s projection", 0, y)
    scale = ground.plane.scale
    ink, paper = inks or (theme.ink, theme.paper)
    small = theme.set(SMALL)
    power = 10 ** math.floor(math.log10(200 / scale))
    kilometres = max(step * power for step in (1, 2, 4, 5) if step * power * scale <= 200)
    length = kilometres * scale
    left = -length / 2 - 18
    bar = f"M{left:.1f} {y}h{length:.1f}"
    stripes = f'stroke-dasharray="{length / 5:.1f}" stroke-dashoffset="{length / 5:.1f}"'
    return (
        path(bar, f'stroke="{ink}" stroke-width="6"')
        + path(
            bar,
            f'stroke="{paper}" stroke-width="4" {stripes}',
        )
        + small.write("0", left - 7, y, align=1)
        + small.write(f"{kilometres:g} km", left + length + 7, y, align=0)
    )


def cartouche(places: Places, ground: Ground, at: XY) -> str:
    (width, height) = cartouche_size(places)
    (title, large, small) = _title(places)
    box = Plot(width, height).at((0, 0))
    corners = shapely.MultiPoint(shapely.get_coordinates(box))
    plate = box.difference(corners.buffer(16))
    top = -height / 2
    rule = (
        trace([(-width / 4, 0), (0, -1.2), (width / 4, 0), (0, 1.2)], closed=True)
        + "M-7 0l7-4.5 7 4.5-7 4.5z"
    )
    return (
        f'<g transform="translate({number(at[0])} {number(at[1])})">'
        + path(outline(plate), f'transform="translate(3 4)" fill="{INK}" fill-opacity=".18"')
        + path(outline(plate), f'fill="{PAPER}" stroke="{INK}" stroke-width="2.2"')
        + path(outline(plate.buffer(-6, join_style="mitre")), f'stroke="{RED_INK}" stroke-width=".9"')
        + f'<g fill="{INK}">{large.write(title, 0, top + 43)}{small.write(places.subtitle, 0, top + 95)}'
        + path(rule, f'transform="translate(0 {number(top + 72)})" fill="{RED_INK}"')
        + scale_bar(PARCHMENT, ground, -top - 32)
        + "</g></g>"
    )
