"""A star chart: deep space, range rings and an instrument's frame."""

import math
import random

import numpy as np
import shapely

from campaigner.atlas.background import ornament
from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import Figure, outline
from campaigner.atlas.places.model import Places
from campaigner.atlas.style.lettering import Style
from campaigner.atlas.style.svg import moved, path
from campaigner.atlas.style.themes import STARS
from campaigner.atlas.surveying.framing import SUBTITLE, cartouche_size
from campaigner.atlas.surveying.ground import MARGIN, Ground
from campaigner.atlas.surveying.survey import Survey

CLOUDS = ("#6a3fb5", "#1c7fa8", "#a83a7c", "#2f55c4")
MAGNITUDES = ((900, 1.1, 0.45), (4200, 1.8, 0.7), (26000, 2.8, 0.9))
"""Square pixels to each star, its width and its brightness."""
MOST_STARS = 2500


def _scattered(area: Figure, room: float, dice: random.Random) -> list[XY]:
    left, top, right, bottom = area.bounds
    count = min(MOST_STARS, int((right - left) * (bottom - top) / room) + 1)
    points = np.array([(dice.uniform(left, right), dice.uniform(top, bottom)) for _ in range(count)])
    return [(x, y) for x, y in points[shapely.contains_xy(area, points)].round().tolist()]


def _starfield(area: Figure, brightness: float) -> str:
    dice = random.Random(0)
    return "".join(
        path(
            "".join(f"M{x:g} {y:g}h.1" for x, y in _scattered(area, room, dice)),
            f'stroke="{STARS.ink}" stroke-width="{width}" stroke-opacity="{opacity * brightness:.2g}" '
            'stroke-linecap="round"',
        )
        for room, width, opacity in MAGNITUDES
    )


def _clouds(ground: Ground) -> str:
    """Nebulae, each a few soft ovals."""
    _, _, width, height = ground.window
    dice = random.Random(3)
    drawn = ""
    for nth, colour in enumerate(CLOUDS):
        stops = "".join(
            f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>'
            for offset, opacity in ((0, 0.2), (0.45, 0.1), (0.75, 0.03), (1, 0))
        )
        drawn += f'<defs><radialGradient id="m-cloud-{nth}">{stops}</radialGradient></defs>'
        for _ in range(3):
            x = width * (nth % 2 * 0.5 + dice.uniform(0.08, 0.42))
            y = height * (nth // 2 * 0.5 + dice.uniform(0.08, 0.42))
            # No oval may spill off the sheet, onto the key.
            reach = min(math.sqrt(width * height) * dice.uniform(0.2, 0.36), height - y)
            oval = f'<ellipse rx="{reach:.0f}" ry="{reach * 0.6:.0f}" fill="url(#m-cloud-{nth})"/>'
            drawn += moved((x, y), oval, dice.uniform(-60, 10))
    return drawn


def sky(ground: Ground, rose: XY | None) -> str:
    _, _, width, height = ground.window
    sheet = shapely.box(*ground.window)
    middle = shapely.Point(width / 2, height / 2)
    far = math.hypot(width, height) / 2
    rings = [middle.buffer(far * nth / 5, quad_segs=24).boundary for nth in range(1, 5)]
    spokes = []
    for turn in np.radians(range(0, 360, 30)):
        ends = [(middle.x + out * math.cos(turn), middle.y + out * math.sin(turn)) for out in (far / 5, far)]
        spokes.append(shapely.LineString(ends))
    bearings = ""
    if not ground.plane.globe:  # the Earth has a graticule of its own
        bearings = "".join(outline(line.intersection(sheet)) for line in rings + spokes)
    bright = "".join(
        f"M{x:g} {y - 7:g}q.6 6.4 7 7-6.4.6-7 7-.6-6.4-7-7 6.4-.6 7-7z"
        for x, y in _scattered(sheet, 110_000, random.Random(1))
    )
    return (
        _clouds(ground)
        + path(bearings, f'stroke="{STARS.sea_ink}" stroke-opacity=".15" stroke-width=".9"')
        + _starfield(sheet, 1)
        + path(bright, f'fill="{STARS.ink}" fill-opacity=".8"')
    )


def dust(survey: Survey) -> str:
    """Stars show through the provinces, as if those were regions of space."""
    has_land = survey.ground.land and not survey.is_bare
    return (_starfield(survey.ground.land, 0.5) if has_land else "") + _glow(survey)


def _glow(survey: Survey) -> str:
    """Each city shines like a sun."""
    suns = [land.centre for land in survey.lands.values() if land.shape == "city"]
    data = "".join(f"M{x:g} {y:g}h.1" for x, y in suns)
    light = f'stroke="{STARS.sea_ink}" stroke-opacity=".07" stroke-linecap="round"'
    return "".join(path(data, f'{light} stroke-width="{width}"') for width in (84, 68, 56, 48))


def frame(ground: Ground) -> str:
    _, _, width, height = ground.window
    neat = outline(ornament.neat_line(ground))
    brackets = "".join(
        f"M{x:g} {y + 46 * down:g}V{y:g}h{46 * across}"
        for x, across in ((MARGIN, 1), (width - MARGIN, -1))
        for y, down in ((MARGIN, 1), (height - MARGIN, -1))
    )
    ticks = outline(ornament.neat_line(ground, -3))
    return (
        path(ticks, f'stroke="{STARS.sea_ink}" stroke-opacity=".6" stroke-width="6" stroke-dasharray="1 19"')
        + path(neat, f'stroke="{STARS.sea_ink}" stroke-opacity=".8" stroke-width="1.2"')
        + path(brackets, f'stroke="{STARS.accent}" stroke-width="3.5" stroke-linejoin="miter"')
    )


def rose(at: XY, ground: Ground) -> str:
    return moved(
        at,
        f'<g stroke="{STARS.sea_ink}"><circle r="52" fill="{STARS.paper}" fill-opacity=".5"/>'
        '<circle r="47" stroke-width="6" stroke-dasharray="1 7.203"/><circle r="30" stroke-opacity=".6"/>'
        '<circle r="36" stroke-width="2.5" stroke-dasharray="38 18.55" stroke-dashoffset="-9.3"/>'
        '<path d="M0 18v44M18 0h44M-18 0h-44M0-18v-34"/></g>'
        f'<path d="M0-72l7 16H-7zM0-13q1 12 13 13Q1 1 0 13-1 1-13 0-1-1 0-13z" fill="{STARS.accent}"/>',
        ground.plane.tilt(at),
    )


def cartouche(places: Places, ground: Ground, at: XY) -> str:
    width, height = cartouche_size(places)
    left = -width / 2
    top = -height / 2
    plate = f"M{left:.1f} {top:g}h{width - 22:.1f}l22 22v{height - 22:g}h{22 - width:.1f}l-22-22z"
    rule = f"M{left + 30:.1f} {top + 72:g}"
    title = places.title.upper()
    large = STARS.set(Style(34, spacing=0.16)).fitted(title, width - 60)
    small = STARS.set(SUBTITLE).fitted(places.subtitle, width - 60)
    return moved(
        at,
        path(plate, f'fill="{STARS.paper}" fill-opacity=".9" stroke="{STARS.sea_ink}" stroke-width="1.4"')
        + path(f"{rule}h{width - 60:.1f}", f'stroke="{STARS.sea_ink}" stroke-opacity=".6"')
        + path(f"{rule}h56m5 0h10m5 0h5", f'stroke="{STARS.accent}" stroke-width="4"')
        + f'<g fill="{STARS.ink}">{large.write(title, left + 30, top + 42, align=0)}</g>'
        + f'<g fill="{STARS.sea_ink}">{small.write(places.subtitle, left + 30, top + 97, align=0)}'
        + f"{ornament.scale_bar(STARS, ground, -top - 30)}</g>",
    )
