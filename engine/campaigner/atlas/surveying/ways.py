"""The lines that show the links, so that the map never says other than the board."""

from collections.abc import Iterable

import numpy as np
import shapely
from shapely.ops import nearest_points

from campaigner.atlas.chart import Sign
from campaigner.atlas.geometry.figures import Figure, Points, cleared, lines, union
from campaigner.atlas.geometry.graph import Link, link
from campaigner.atlas.geometry.partition import touching
from campaigner.atlas.places.checks import Index
from campaigner.atlas.surveying.survey import Survey

Ways = dict[Sign, list[Figure]]


def _straits(survey: Survey) -> dict[Link, Figure]:
    """A short bar from shore to shore."""
    index = Index("province", survey.places.provinces)
    bars: dict[Link, Figure] = {}
    for strait in survey.places.straits:
        pair = link(*(index[name] for name in strait.between))
        one, other = (survey.lands[key].body for key in pair)
        if strait.at:
            at = shapely.Point(survey.ground.plane.pixel(strait.at))
            one, other = (body.intersection(at.buffer(1.01 * body.distance(at) + 5)) for body in (one, other))
        start, end = shapely.get_coordinates(nearest_points(one, other))
        near, far = shapely.get_coordinates([one.centroid, other.centroid])
        step = end - start if np.hypot(*end - start) > 2 else far - near
        overlap = 5.5 * step / (np.hypot(*step) or 1)
        bars[pair] = shapely.LineString([start - overlap, end + overlap])
    return bars


def _road(survey: Survey, pair: Link) -> Figure:
    """From city to city; but only a little way into a province."""
    ends = (survey.lands[key] for key in pair)
    hearts = union(land.body.buffer(-16) for land in ends if land.shape == "area")
    return shapely.LineString(survey.router.road(*pair)).difference(hearts)


def ways(survey: Survey, routes: Iterable[Points]) -> Ways:
    borders = survey.links.borders
    straits = _straits(survey)
    tokens = [land.token for land in survey.lands.values() if land.token]
    found: Ways = {
        "limit": [line.simplify(1) for line in touching(survey.seas).values()],
        "route": [shapely.LineString(course).simplify(0.2) for course in routes],
        "road": [_road(survey, pair) for pair in sorted(borders - {*survey.edges, *straits})],
        "barrier": [line.simplify(2) for pair, line in survey.edges.items() if pair not in borders],
        "strait": [bar for pair, bar in straits.items() if pair in borders],
    }
    for sign in ("route", "road"):
        found[sign] = [line for way in cleared(found[sign], tokens) for line in lines(way)]
    return {sign: figures for sign, figures in found.items() if figures}
