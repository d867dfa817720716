"""A city plan: blocks of houses between white streets, and a street sign for a title."""

import math
import random
from collections.abc import Iterable, Iterator

import numpy as np
import shapely

from campaigner.atlas.background import ornament
from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import Figure, Figures, Points, outline, polygons, union
from campaigner.atlas.places.model import Places
from campaigner.atlas.style.lettering import Style
from campaigner.atlas.style.sketches import SKETCHES
from campaigner.atlas.style.svg import moved, path
from campaigner.atlas.style.themes import CITY
from campaigner.atlas.surveying.framing import cartouche_size
from campaigner.atlas.surveying.ground import Ground
from campaigner.atlas.surveying.survey import Survey

ENAMEL = "#173f73"
QUARTER = 300
"""The width of a quarter with one plan of streets, on land that is no province's."""


def _quarters(survey: Survey) -> Iterator[Figure]:
    """Provinces that are built on, and the rest of the land in pieces."""
    ground = survey.ground
    areas = [land for land in survey.lands.values() if land.shape == "area"]
    yield from (land.body for land in areas if land.place.terrain not in SKETCHES)
    rest = ground.land.difference(union(land.body for land in areas)).simplify(1)
    dice = random.Random(0)
    _, _, width, height = ground.window
    middles = [
        (x + dice.uniform(0, QUARTER), y + dice.uniform(0, QUARTER))
        for x in range(-QUARTER, int(width), QUARTER)
        for y in range(-QUARTER, int(height), QUARTER)
    ]
    for quarter in polygons(shapely.voronoi_polygons(shapely.MultiPoint(middles))):
        yield union(polygons(quarter.intersection(rest)))


def _lines(quarter: Figure, dice: random.Random) -> tuple[Figures, Figures]:
    """Streets in a grid whose side streets do not always meet; and avenues that cut across it."""
    left, top, right, bottom = quarter.bounds
    reach = math.hypot(right - left, bottom - top) / 2
    rows, columns = (
        np.cumsum([dice.uniform(*apart) for _ in range(int(2 * reach / apart[0]) + 2)]) - reach - apart[1]
        for apart in ((24, 44), (26, 54))
    )
    streets = [[(-reach, row), (reach, row)] for row in rows]
    for column in columns:
        corners = sorted(dice.sample(range(len(rows)), len(rows) // 8 * 2))
        stops = rows[[0, *corners, -1]]
        for nth in range(len(stops) - 1):
            jog = column + 11 * (nth % 2)
            streets.append([(jog, stops[nth]), (jog, stops[nth + 1])])
    avenues = []
    for nth in range(1 + int(reach / 170)):
        slope = dice.uniform(0.5, 1.1) * (-1) ** nth
        aside = dice.uniform(0.2, 0.5) * dice.choice((-reach, reach))
        avenues.append([(-reach, aside - slope * reach), (reach, aside + slope * reach)])
    turn = math.radians(dice.uniform(-40, 40))
    turning = np.array([(math.cos(turn), math.sin(turn)), (-math.sin(turn), math.cos(turn))])
    middle = ((left + right) / 2, (top + bottom) / 2)
    return _within(quarter, streets @ turning + middle), _within(quarter, avenues @ turning + middle)


def _within(quarter: Figure, ends: Points) -> Figures:
    parts = shapely.get_parts(shapely.intersection(shapely.linestrings(ends), quarter))
    return np.asarray(parts[shapely.length(parts) > 0])


def _ruled(lines: Iterable[Figures]) -> str:
    """Path data for straight lines."""
    parts = np.concatenate(list(lines))
    ends = np.hstack([shapely.get_coordinates(shapely.get_point(parts, end)) for end in (0, -1)])
    return "".join(f"M{a:.0f} {b:.0f}L{c:.0f} {d:.0f}" for a, b, c, d in ends.tolist())


def _parks(survey: Survey) -> str:
    """Behind a network, which has no colours but those of its places."""
    _, _, width, height = survey.ground.window
    dice = random.Random(survey.places.seed)
    lawn = f'fill="#c3dba6" stroke="{CITY.paper}" stroke-width="4"'
    drawn = ""
    for x in range(0, int(width), QUARTER):
        for y in range(0, int(height), QUARTER):
            across = dice.randint(22, 55)
            down = dice.randint(18, 34)
            park = path(f"M{-across} {-down}h{2 * across}v{2 * down}h{-2 * across}z", lawn)
            walk = f"M{-across} {down // 2}C0 {down} 0 {-down} {across} {-down // 3}"
            park += path(walk, f'stroke="{CITY.paper}" stroke-width="1.6"')
            trees = "".join(
                f"M{dice.randint(7 - across, across - 7)} {dice.randint(7 - down, down - 7)}h.1"
                for _ in range(across * down // 55)
            )
            park += path(trees, 'stroke="#93b877" stroke-width="6.5" stroke-linecap="round"')
            at = (x + dice.uniform(40, QUARTER - 40), y + dice.uniform(40, QUARTER - 40))
            if max(at[0] - width, at[1] - height) < -70:
                drawn += moved(at, park, dice.uniform(-40, 40))
    return drawn


def streets(survey: Survey) -> str:
    dice = random.Random(survey.places.seed)
    quarters = [quarter.simplify(1) for quarter in _quarters(survey) if quarter.area > 600]
    if not quarters:
        return ""
    data, avenues = map(_ruled, zip(*(_lines(quarter, dice) for quarter in quarters), strict=True))
    # A wide, broken stroke under each street is the row of houses on either side of it.
    houses = 'stroke-width="19" stroke-dasharray="9 1.2 14 1.2 6 1.2 11 4"'
    return (
        f'<defs><path id="m-streets" d="{data}"/></defs>'
        '<clipPath id="m-ashore"><use href="#m-land"/></clipPath>'
        '<g clip-path="url(#m-ashore)">'
        f'<use href="#m-streets" stroke="{CITY.ink}" stroke-opacity=".075" {houses}/>'
        f'<use href="#m-streets" stroke="{CITY.paper}" stroke-opacity=".62" stroke-width="2.8"/>'
        f'<path d="{avenues}" stroke="{CITY.paper}" stroke-opacity=".85" stroke-width="5.5"/></g>'
        f"{_parks(survey) if survey.is_bare else ''}"
    )


def waves(ground: Ground, rose: XY | None) -> str:
    _, _, width, height = ground.window
    ruled = "".join(f"M{y * 37 % 90 - 90} {y}H{width:g}" for y in range(0, int(height), 17))
    return path(ruled, f'stroke="{CITY.river}" stroke-opacity=".3" stroke-dasharray="26 47 12 61 40 83"')


def frame(ground: Ground) -> str:
    outer = path(outline(ornament.neat_line(ground, 1)), f'stroke="{ENAMEL}" stroke-width="7"')
    inner = path(outline(ornament.neat_line(ground, -3.5)), f'stroke="{CITY.paper}" stroke-width="2"')
    return outer + inner


def rose(at: XY, ground: Ground) -> str:
    return moved(
        at,
        f'<circle r="36" fill="{ENAMEL}"/><circle r="31" stroke="{CITY.paper}" stroke-width="2"/>'
        f'<path d="M0-62l15 31q-15-7-30 0z" fill="{CITY.accent}" stroke="{CITY.paper}" stroke-width="2"/>'
        f'<g fill="{CITY.paper}">{CITY.set(Style(44)).write("N", 0, 1)}</g>',
        ground.plane.tilt(at),
    )


def cartouche(places: Places, ground: Ground, at: XY) -> str:
    width, height = cartouche_size(places)
    top = -height / 2

    def plate(inset: float, paint: str) -> str:
        size = f'width="{width - 2 * inset:.1f}" height="{height - 2 * inset:g}" rx="{18 - inset:g}"'
        return f'<rect x="{inset - width / 2:.1f}" y="{top + inset:g}" {size} {paint}/>'

    title = places.title.upper()
    large = CITY.set(Style(54, spacing=0.07)).fitted(title, width - 76)
    small = CITY.set(Style(24, "italic", 0.04)).fitted(places.subtitle, width - 60)
    screws = "".join(
        f'<circle cx="{side * (width / 2 - 22):.1f}" cy="{top + 48:g}" r="3.4"/>' for side in (-1, 1)
    )
    return moved(
        at,
        plate(0, f'fill="{ENAMEL}" stroke="{CITY.paper}" stroke-width="2"')
        + plate(8, f'stroke="{CITY.paper}" stroke-width="3"')
        + f'<g fill="{CITY.paper}">{screws}{large.write(title, 0, top + 47)}'
        + small.write(places.subtitle, 0, top + 92)
        + ornament.scale_bar(CITY, ground, -top - 34, (CITY.paper, ENAMEL))
        + "</g>",
    )
