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


class Sketch(NamedTuple):
    """A small drawing, in relative steps from the middle of its foot."""

    pitch: float
    strokes: str
    shadow: str = ""
    ink: str = BROWN_INK


SKETCHES = {
    "mountains": Sketch(19, "m-9 0q3-2 5-7l1 1 3-7 4 7 1-1q1 4 5 7", "m0-13 4 7 1-1q1 4 5 7l-8 1 1-4-3-3 1-3z"),
    "hills": Sketch(19, "m-8 0q3-1 5-4t6 0 5 4", "m1-5q2 1 3 3t4 2h-7q2-2 0-5z"),
    "forest": Sketch(13, "m0 2v-4c-6 1-6-5-3-5-1-5 7-5 6 0 3 0 3 6-3 5", "m0-2c-6 1-6-5-3-5-1-5 7-5 6 0 3 0 3 6-3 5z", "#3f5a32"),
    "swamp": Sketch(18, "m-7 0h14m-11 3h8m-4-3v-7m-2 7-2-5m6 5 2-5", ink=SEA_INK),
    "desert": Sketch(24, "m-8 0q5-1 8-4 2 3 8 4m-11 3h.1m4 1h.1m4-1h.1"),
}  # fmt: skip
SIZES = (0.6, 0.8, 1.0, 1.2)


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
    drifts = shapely.multipoints(_sow(deserts, 190, random.Random(0)) if deserts else np.empty((0, 2)))
    yield (
        "desert",
        ground.warp(0, 0.05).bend(drifts.buffer(44)).buffer(0).difference(union([covered, ranges])),
    )


def terrain(sheet: Sheet, ground: Ground, lands: Mapping[str, Territory]) -> str:
    dice = random.Random(0)
    strokes, shadows = defaultdict(str), defaultdict(str)  # type: ignore[var-annotated]
    for kind, area in _terrains(ground, lands):
        sketch = SKETCHES[kind]
        if area.is_empty:
            continue
        points = _sow(area, sketch.pitch, dice)
        cover = sheet.cover(Plot(14, 10), points - (0, 4))
        points = points[(cover.sea == 0) & (cover.taken == 0)]
        depths = shapely.distance(area.boundary, shapely.points(points))
        for (x, y), depth in zip(points, depths, strict=True):
            # A range rises towards its middle.
            size = (
                SIZES[min(3, int(depth / 9 + 1.6 * dice.random()))]
                if kind == "mountains"
                else dice.choice(SIZES[1:3])
            )
            if dice.random() < 0.85:
                strokes[sketch.ink] += f"M{x:.0f} {y:.0f}{_scaled(sketch.strokes, size)}"
                shadows[sketch.ink] += (
                    f"M{x:.0f} {y:.0f}{_scaled(sketch.shadow, size)}" if sketch.shadow else ""
                )
    return "".join(
        path(shadows[ink], f'fill="{ink}" fill-opacity=".24"')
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
