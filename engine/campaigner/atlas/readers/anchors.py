"""A map of points: on the Earth, or on land that is given as rough outlines."""

from dataclasses import replace

import numpy as np
import shapely

from campaigner.atlas.geometry import earth
from campaigner.atlas.geometry.figures import Figure, along, nearest_other, polygons, solid, union
from campaigner.atlas.geometry.plane import Globe, Plane
from campaigner.atlas.geometry.warp import Warp
from campaigner.atlas.places import checks
from campaigner.atlas.places.model import BadPlaces, Places, refuse
from campaigner.atlas.surveying.framing import frame
from campaigner.atlas.surveying.ground import (
    PROVINCE_WIDTH,
    SPECK,
    Ground,
    anchors_on,
    astray,
    enclosed,
    extremes,
    in_play,
)
from campaigner.atlas.surveying.provinces import territories
from campaigner.atlas.surveying.survey import Survey, survey_from_shapes

LEAST_SPACING = 2
"""In pixels. Anchors that nearly coincide would otherwise ask for a coast of endless detail."""


def _plane(places: Places) -> tuple[Plane, float]:
    """At a scale that gives most provinces room; and the usual distance between neighbours, in pixels."""
    points = extremes(places)
    globe = Globe.given(places.projection) if places.projection else Globe.around(points)
    unit = Plane(None if places.land else globe)
    centres = np.array([unit.pixels(place.anchors).mean(axis=0) for place in places.provinces])
    nearest = nearest_other(centres)
    breadth = float(np.ptp(unit.pixels(points), axis=0).max())
    small, usual = np.percentile(nearest, [25, 50]) if np.isfinite(nearest).all() else [breadth or 100] * 2
    breadth += 1.5 * usual
    size = places.size or np.clip(breadth / np.sqrt(small * usual) * PROVINCE_WIDTH, 1300, 3200)
    return replace(unit, scale=float(size / breadth)), float(usual * size / breadth)


def _invented(places: Places, plane: Plane, spacing: float) -> Figure:
    """The umpire's outlines, with their corners worn down, their coasts roughened and some skerries added."""
    land = enclosed(places.land, plane)
    water = enclosed(places.water, plane)
    spacing = max(spacing, LEAST_SPACING)
    wear = spacing / 8
    main = land.buffer(wear).buffer(-wear).difference(water).buffer(-wear).buffer(wear)
    worn = union([main, *(isle for isle in polygons(land.difference(water)) if not isle.intersects(main))])
    shoals = along(worn.buffer(wear).boundary, spacing / 7)
    dice = np.random.RandomState(places.seed % 2**32)
    shoals = shoals[dice.random_sample(len(shoals)) < 0.12]
    skerries = shapely.buffer(shapely.points(shoals), wear * dice.uniform(0.1, 0.45, len(shoals)))
    rough = solid(Warp(places.seed + 1, 1.5 * spacing, 0.028).bend(union([worn, *skerries])))
    return solid(Warp(places.seed + 2, spacing / 2, 0.034).bend(rough))


def _ground(places: Places) -> Ground:
    """The ground, in a window wide enough for any frame."""
    plane, spacing = _plane(places)
    points = plane.pixels(extremes(places))
    slack = 3 * spacing + 600
    left, top = points.min(axis=0) - slack
    right, bottom = points.max(axis=0) + slack
    window = (left, top, right, bottom)
    if places.land:
        land = _invented(places, plane, spacing)
    else:
        land = solid(union(found.figure for found in earth.features("land", plane, window)).simplify(0.35))
    shapely.prepare(land)
    anchors = anchors_on(land, places, plane)
    settled = shapely.MultiPoint(np.vstack(list(anchors.values())))
    shapely.prepare(settled)
    kept = [part for part in polygons(land) if part.area > SPECK or settled.intersects(part)]
    land = shapely.MultiPolygon(kept)
    ground = Ground(plane, window, land, land, anchors, spacing)
    return replace(ground, in_play=in_play(places, ground))


def survey(places: Places) -> Survey:
    misnamed = list(checks.misnamed(places))
    misplaced = list(checks.misplaced(places))
    if misplaced:
        raise BadPlaces(misnamed + misplaced)
    ground = _ground(places)
    refuse([*misnamed, *astray(places, ground)])
    bounds, cartouche = frame(places, ground)
    ground = ground.cropped(bounds)
    return survey_from_shapes(places, ground, territories(places, ground), cartouche)
