"""A modern staff map: contours, a blue grid, and a ruled title block."""

import math
import random
from collections.abc import Iterator

import shapely

from campaigner.atlas.background import ornament
from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import Figure, lines, outline, polygons, union
from campaigner.atlas.layout import relief
from campaigner.atlas.places.model import Places
from campaigner.atlas.style.lettering import Style
from campaigner.atlas.style.svg import moved, path
from campaigner.atlas.style.themes import STAFF
from campaigner.atlas.surveying.framing import SUBTITLE, cartouche_size
from campaigner.atlas.surveying.ground import MARGIN, Ground
from campaigner.atlas.surveying.survey import Survey

SQUARE = 120
STEEPNESS = {"mountains": 5, "hills": 10}
"""Pixels between contours."""


def _levels(area: Figure, apart: float) -> Iterator[Figure]:
    level: Figure = area.simplify(2).buffer(6, quad_segs=3).buffer(-6, quad_segs=3)
    for _ in range(9):
        level = level.buffer(-apart - 5, quad_segs=3).buffer(5, quad_segs=3).simplify(0.5)
        yield from (part.boundary for part in polygons(level) if part.area > 120)


def _valleys(ground: Ground) -> Figure:
    """Cut into high ground, so that it has several summits and does not repeat its outline."""
    _, _, width, height = ground.window
    dice = random.Random(0)
    starts = [
        (x + dice.uniform(0, 120), y + dice.uniform(0, 120))
        for x in range(0, int(width), 120)
        for y in range(0, int(height), 120)
    ]
    cuts = [[(x, y), (x + dice.uniform(-50, 50), y + dice.uniform(-50, 50))] for x, y in starts]
    return shapely.MultiLineString(cuts).buffer(7, quad_segs=1)


def _contours(survey: Survey) -> str:
    ground = survey.ground
    heights = [(kind, area) for kind, area in relief.terrains(ground, survey.lands) if kind in STEEPNESS]
    valleys = _valleys(ground)
    steep = [line for kind, area in heights for line in _levels(area.difference(valleys), STEEPNESS[kind])]
    drawn = path(
        outline(shapely.MultiLineString(lines(union(steep).intersection(ground.land))), 2),
        f'stroke="{STAFF.faint}" stroke-opacity=".55" stroke-width=".8"',
    )
    # Gentle rises are invented only for land that is invented itself.
    if ground.plane.globe:
        return drawn
    stated = union(land.body for land in survey.lands.values() if land.place.terrain and land.shape == "area")
    open_land = ground.land.simplify(2).buffer(-8, quad_segs=2).difference(stated)
    rises = relief.patches(ground, survey.places.seed, 150)
    gentle = _levels(rises.intersection(open_land).difference(valleys), 13)
    return drawn + path(
        "".join(outline(line, 2) for line in gentle),
        f'stroke="{STAFF.faint}" stroke-opacity=".38" stroke-width=".8"',
    )


def _rulings(length: float) -> range:
    return range(MARGIN + SQUARE // 2, math.ceil(length) - MARGIN - 10, SQUARE)


def survey_lines(survey: Survey) -> str:
    """The Earth has a graticule; any other land gets a numbered grid."""
    ground = survey.ground
    if ground.plane.globe:
        return _contours(survey)
    _, _, width, height = ground.window
    grid = "".join(f"M{x} 0V{height:g}" for x in _rulings(width))
    grid += "".join(f"M0 {y}H{width:g}" for y in _rulings(height))
    return _contours(survey) + path(grid, f'stroke="{STAFF.sea_ink}" stroke-opacity=".35" stroke-width=".8"')


def grid_numbers(ground: Ground) -> str:
    _, _, width, height = ground.window
    style = STAFF.set(Style(14))
    eastings = (
        style.write(f"{nth:02}", x, y) for nth, x in enumerate(_rulings(width), 1) for y in (14, height - 14)
    )
    northings = (
        style.write(f"{nth:02}", x, y)
        for nth, y in enumerate(reversed(_rulings(height)), 1)
        for x in (14, width - 14)
    )
    return f'<g fill="{STAFF.sea_ink}">{"".join((*eastings, *northings))}</g>'


def frame(ground: Ground) -> str:
    inner = outline(ornament.neat_line(ground))
    outer = outline(ornament.neat_line(ground, 3.5))
    ink = f'stroke="{STAFF.ink}"'
    thick = f'{ink} stroke-width="2.2" stroke-linejoin="miter"'
    return path(inner, f'{ink} stroke-width="1"') + path(outer, thick)


def rose(at: XY, ground: Ground) -> str:
    return moved(
        at,
        f'<g stroke="{STAFF.ink}"><circle r="34" fill="{STAFF.paper}" fill-opacity=".6"/>'
        '<circle r="31" stroke-width="6" stroke-dasharray="1 15.23"/><path d="M-44 0h88M0 0v52"/>'
        f'<path d="M0-54-12 20 0 10z" fill="{STAFF.paper}"/>'
        f'<path d="M0-54 12 20 0 10z" fill="{STAFF.ink}"/></g>'
        f'<g fill="{STAFF.ink}">{STAFF.set(Style(20)).write("N", 0, -68)}</g>',
        ground.plane.tilt(at),
    )


def cartouche(places: Places, ground: Ground, at: XY) -> str:
    width, height = cartouche_size(places)
    left = -width / 2
    top = -height / 2
    title = places.title.upper()
    large = STAFF.set(Style(40, spacing=0.05)).fitted(title, width - 44)
    small = STAFF.set(SUBTITLE).fitted(places.subtitle, width - 44)
    heading = STAFF.set(Style(13, spacing=0.3)).write("SITUATION MAP", left + 22, top + 13, align=0)

    def strip(depth: float) -> str:
        return f"M{left:.1f} {top:g}h{width:.1f}v{depth:g}h{-width:.1f}z"

    return moved(
        at,
        path(
            strip(height),
            f'fill="{STAFF.paper}" stroke="{STAFF.ink}" stroke-width="2.2" stroke-linejoin="miter"',
        )
        + path(strip(25), f'fill="{STAFF.ink}"')
        + path(strip(86 if height > 96 else height), f'stroke="{STAFF.ink}"')
        + f'<g fill="{STAFF.paper}">{heading}</g>'
        + f'<g fill="{STAFF.ink}">{large.write(title, left + 22, top + (56 if height > 96 else 60), align=0)}'
        + f"{small.write(places.subtitle, left + 22, top + 105, align=0)}"
        + f"{ornament.scale_bar(STAFF, ground, -top - 24)}</g>",
    )
