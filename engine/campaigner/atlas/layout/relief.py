"""Scatters mountains, woods, marshes and dunes in the room that is left."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping

import numpy as np
import shapely

from campaigner.atlas.geometry import earth
from campaigner.atlas.geometry.figures import Figure, Points, outline, solid, union
from campaigner.atlas.geometry.plots import Plot
from campaigner.atlas.geometry.warp import Warp
from campaigner.atlas.layout.sheet import Sheet
from campaigner.atlas.style.sketches import SKETCHES, scaled, sketch_of
from campaigner.atlas.style.svg import path
from campaigner.atlas.style.themes import Theme
from campaigner.atlas.surveying.ground import Ground
from campaigner.atlas.surveying.provinces import Territory

SIZES = (0.8, 1.0, 1.2)
SCENIC = ("parchment", "staff")
"""The themes that have woods behind a network."""


def _scattered(area: Figure, pitch: float, dice: random.Random) -> Points:
    left, top, right, bottom = area.bounds
    rows = enumerate(np.arange(top, bottom, pitch * 0.68))
    seeds = [
        (x + pitch * (row % 2 / 2 + dice.uniform(-0.22, 0.22)), y + pitch * dice.uniform(-0.16, 0.16))
        for row, y in rows
        for x in np.arange(left, right, pitch)
    ]
    points = np.reshape(seeds, (-1, 2))
    return points[shapely.contains_xy(area, points[:, 0], points[:, 1])]


def terrains(ground: Ground, lands: Mapping[str, Territory]) -> Iterator[tuple[str, Figure]]:
    """A province's stated terrain replaces the Earth's own."""
    stated = [land for land in lands.values() if land.place.terrain and land.shape == "area"]
    for land in stated:
        if land.place.terrain in SKETCHES:
            yield land.place.terrain, land.body.buffer(-5)
    covered = union(land.body for land in stated)
    ranges = union(found.figure for found in earth.features("ranges", ground.plane, ground.window))
    deserts = union(found.figure for found in earth.features("deserts", ground.plane, ground.window))
    yield "mountains", ranges.difference(covered)
    # Dunes lie in drifts: a whole Sahara of them would be wallpaper.
    drifts = shapely.MultiPoint(_scattered(deserts, 240, random.Random(0)) if deserts else np.empty((0, 2)))
    dunes = ground.warp(0, 0.05).bend(drifts.buffer(44)).buffer(0)
    yield "desert", dunes.difference(union([covered, ranges]))


def patches(ground: Ground, seed: int, reach: float) -> Figure:
    """Ragged areas here and there, for scenery."""
    _, _, width, height = ground.window
    dice = random.Random(seed)
    middles = [
        (dice.uniform(0, width), dice.uniform(0, height))
        for _ in range(min(60, int(width * height / 55_000)))
    ]
    discs = union(shapely.Point(at).buffer(reach * dice.uniform(0.4, 1), quad_segs=6) for at in middles)
    return solid(Warp(seed, 260, 0.04).bend(discs.buffer(30, quad_segs=3).buffer(-30, quad_segs=3)))


def _scenery(ground: Ground) -> Iterator[tuple[str, Figure]]:
    woods = patches(ground, 1, 62)
    yield "forest", woods
    yield "hills", patches(ground, 2, 70).difference(woods)


def _ridged(points: Points, ground: Ground) -> Points:
    """From 0 to 1, highest along winding crests, so that a broad range is not drawn as wallpaper."""
    bent = Warp(0, 260, 0.03, ground.plane.origin).forward(points)
    return np.asarray(0.5 + 0.5 * np.sin((bent @ (0.45, 0.89)) / 9.5))


def _sketches_in(kind: str, area: Figure, sheet: Sheet, ground: Ground) -> Iterator[tuple[str, str, float]]:
    """Each sketch's kind, the move to its foot, and its size."""
    dice = random.Random(0)
    points = _scattered(area, SKETCHES[kind].pitch, dice)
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


def terrain(theme: Theme, sheet: Sheet, ground: Ground, lands: Mapping[str, Territory], *, bare: bool) -> str:
    """`bare` is for a network, whose ground would otherwise be blank."""
    scenic = bare and theme.name in SCENIC
    green = ""
    strokes: dict[str, str] = defaultdict(str)
    shadows: dict[str, str] = defaultdict(str)
    for kind, area in _scenery(ground) if scenic else terrains(ground, lands):
        if not area or (theme.name == "staff" and kind in ("mountains", "hills")):  # it has contours
            continue
        if kind == "forest" and theme.name == "staff":
            green += path(outline(area.simplify(1), 1), 'fill="#8fc07a" fill-opacity=".3"')
        for grown, foot, size in _sketches_in(kind, area, sheet, ground):
            sketch = sketch_of(theme, grown)
            strokes[sketch.ink] += foot + scaled(sketch.strokes, size)
            if sketch.shadow:
                shadows[sketch.ink] += foot + scaled(sketch.shadow, size)
    return green + "".join(
        path(shadows[ink], f'fill="{ink}" fill-opacity=".22"')
        + path(strokes[ink], f'stroke="{ink}" stroke-opacity=".5" stroke-width=".9"')
        for ink in strokes
    )
