"""What every theme has round the map: the margin, the lines of degrees and the scale bar."""

import math
from collections.abc import Iterator

import numpy as np
import shapely

from campaigner.atlas.geometry.figures import Figure, outline
from campaigner.atlas.geometry.plane import Cylinder
from campaigner.atlas.style.lettering import Style
from campaigner.atlas.style.svg import path
from campaigner.atlas.style.themes import Theme
from campaigner.atlas.surveying.framing import SUBTITLE
from campaigner.atlas.surveying.ground import MARGIN, Ground

SMALL = Style(14, "italic")


def neat_line(ground: Ground, outset: float = 0) -> Figure:
    """The map within its margin."""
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
        side = "E" if named > 0 else "W"
        if named in (0, -180):
            side = ""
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
        + path(bar, f'stroke="{paper}" stroke-width="4" {stripes}')
        + small.write("0", left - 7, y, align=1)
        + small.write(f"{kilometres:g} km", left + length + 7, y, align=0)
    )
