"""Draws rivers and lakes, and sows mountains, woods, marshes and dunes."""

import math
import random
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
import shapely

from campaigner.atlas import earth
from campaigner.atlas.geometry import Figure, Points, outline, polygons, union
from campaigner.atlas.ground import Ground
from campaigner.atlas.provinces import Territory
from campaigner.atlas.sheet import Plot, Sheet
from campaigner.atlas.svg import BROWN_INK, SEA, SEA_INK, path
from campaigner.atlas.warp import Warp


class Sketch(NamedTuple):
    """A small drawing, in relative steps from the middle of its foot."""

    pitch: float
    strokes: str
    shadow: str = ""
    ink: str = BROWN_INK


_CANOPY = "c-6 1-6-5-3-5-1-5 7-5 6 0 3 0 3 6-3 5"
SKETCHES = {
    "mountains": Sketch(
        22, "m-9 0q3-2 5-7l1 1 3-7 4 7 1-1q1 4 5 7", "m0-13 4 7 1-1q1 4 5 7l-8 1 1-4-3-3 1-3z"
    ),
    "hills": Sketch(22, "m-8 0q3-1 5-4t6 0 5 4", "m1-5q2 1 3 3t4 2h-7q2-2 0-5z"),
    "forest": Sketch(14, f"m0 2v-4{_CANOPY}", f"m0-2{_CANOPY}z", "#3f5a32"),
    "swamp": Sketch(21, "m-7 0h14m-11 3h8m-4-3v-7m-2 7-2-5m6 5 2-5", ink=SEA_INK),
    "desert": Sketch(25, "m-9 0q6-1 9-4 2 3 8 4m-12 3h1m3 1h1m3-1h1", "m0-4q2 3 8 4h-7q-2-2-1-4z", "#8f7340"),
}
SIZES = (0.8, 1.0, 1.2)


def _scaled(steps: str, size: float) -> str:
    return re.sub(r"\d*\.?\d+", lambda number: f"{float(number[0]) * size:.2g}", steps)


def _sow(area: Figure, pitch: float, dice: random.Random) -> Points:
    left, top, right, bottom = area.bounds
    rows = enumerate(np.arange(top, bottom, pitch * 0.68))
    seeds = [
        (x + pitch * (row % 2 / 2 + dice.uniform(-0.22, 0.22)), y + pitch * dice.uniform(-0.16, 0.16))
        for row, y in rows
        for x in np.arange(left, right, pitch)
    ]
    points = np.reshape(seeds, (-1, 2))
    return points[shapely.contains_xy(area, points[:, 0], points[:, 1])]


def _terrains(ground: Ground, lands: Mapping[str, Territory]) -> Iterator[tuple[str, Figure]]:
    """A province's stated terrain replaces the Earth's own."""
    stated = [land for land in lands.values() if land.place.terrain and land.shape == "area"]
    yield from (
        (str(land.place.terrain), land.body.buffer(-5)) for land in stated if land.place.terrain in SKETCHES
    )
    covered = union(land.body for land in stated)
    ranges = union(found.figure for found in earth.features("ranges", ground.plane, ground.window))
    deserts = union(found.figure for found in earth.features("deserts", ground.plane, ground.window))
    yield "mountains", ranges.difference(covered)
    # Dunes lie in drifts: a whole Sahara of them would be wallpaper.
    drifts = shapely.MultiPoint(_sow(deserts, 240, random.Random(0)) if deserts else np.empty((0, 2)))
    yield (
        "desert",
        ground.warp(0, 0.05).bend(drifts.buffer(44)).buffer(0).difference(union([covered, ranges])),
    )


def _ridged(points: Points, ground: Ground) -> Points:
    """From 0 to 1, highest along winding crests, so that a broad range is not drawn as wallpaper."""
    bent = Warp(0, 260, 0.03, ground.plane.origin).forward(points)
    return np.asarray(0.5 + 0.5 * np.sin((bent @ (0.45, 0.89)) / 9.5))


def _growth(kind: str, area: Figure, sheet: Sheet, ground: Ground) -> Iterator[tuple[str, str, float]]:
    """What grows in an area: each sketch's kind, the move to its foot, and its size."""
    dice = random.Random(0)
    points = _sow(area, SKETCHES[kind].pitch, dice)
    cover = sheet.cover(Plot(14, 10), points - (0, 4))
    points = points[(cover.sea == 0) & (cover.taken == 0)]
    depths = shapely.distance(area.boundary, shapely.points(points))
    for (x, y), depth, crest in zip(points, depths, _ridged(points, ground), strict=True):
        foot = f"M{x:.0f} {y:.0f}"
        luck = dice.random()
        height = 0.55 * crest + 0.3 * min(1, depth / 16) + 0.25 * luck
        if kind != "mountains":
            if crest + luck > 0.55:
                yield kind, foot, dice.choice(SIZES[:2])
        elif height > 0.5:
            yield kind, foot, SIZES[min(2, int((height - 0.5) * 6))]
        elif height > 0.36:
            yield "hills", foot, SIZES[0]


def terrain(sheet: Sheet, ground: Ground, lands: Mapping[str, Territory]) -> str:
    strokes: dict[str, str] = defaultdict(str)
    shadows: dict[str, str] = defaultdict(str)
    for kind, area in _terrains(ground, lands):
        for grown, foot, size in _growth(kind, area, sheet, ground) if area else ():
            sketch = SKETCHES[grown]
            strokes[sketch.ink] += foot + _scaled(sketch.strokes, size)
            shadows[sketch.ink] += sketch.shadow and foot + _scaled(sketch.shadow, size)
    return "".join(
        path(shadows[ink], f'fill="{ink}" fill-opacity=".22"')
        + path(strokes[ink], f'stroke="{ink}" stroke-opacity=".5" stroke-width=".9"')
        for ink in strokes
    )


def fresh_water(ground: Ground) -> str:
    """The larger the scale, the smaller the rivers shown."""
    least = 8.5 + 1.5 * math.log2(ground.plane.scale)
    rivers = [
        found.figure for found in earth.features("rivers", ground.plane, ground.window) if found.rank <= least
    ]
    lakes = [
        lake.simplify(0.5)
        for found in earth.features("lakes", ground.plane, ground.window)
        for lake in polygons(found.figure)
        if lake.area > 25
    ]
    courses = shapely.GeometryCollection(rivers).intersection(ground.land).simplify(0.8)
    return path(outline(courses, 2), 'stroke="#5f8f9f" stroke-opacity=".7"') + path(
        outline(union(lakes), 2), f'fill="{SEA}" stroke="{SEA_INK}" stroke-width=".6"'
    )
