"""Chooses how much of the ground the sheet shows, and where its title goes."""

from collections.abc import Iterator

import numpy as np
import shapely

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import Bounds, Figure, Points, union, xy
from campaigner.atlas.geometry.labels import caption
from campaigner.atlas.places.model import Places
from campaigner.atlas.style.lettering import Style
from campaigner.atlas.surveying.ground import MARGIN, Ground, extremes

TITLE = Style(38, spacing=0.09)
SUBTITLE = Style(21, "italic")
INSET = MARGIN + 22
"""From the edge of the sheet to anything that it must show."""


def title_styles(places: Places) -> tuple[str, Style, Style]:
    title = places.title.upper()
    return title, TITLE.fitted(title, 520), SUBTITLE.fitted(places.subtitle, 520)


def cartouche_size(places: Places) -> XY:
    """Of the title's box, which is the same in every theme."""
    title, large, small = title_styles(places)
    width = max(large.width(title), small.width(places.subtitle), 230) + 84
    return width, 96 + 30 * bool(places.subtitle) + 40 * places.on_earth


def _shown(places: Places, ground: Ground) -> Figure:
    """All that the sheet must show, and the cartouche must not hide."""
    points = shapely.MultiPoint(ground.plane.pixels(extremes(places)))
    shown = union([ground.in_play.simplify(3).buffer(14), points.buffer(70, quad_segs=2)])
    captions = (caption(written, ground.plane).footprint for written in places.captions or ())
    # A caption far from every province is left off the edge.
    near = shapely.box(*ground.window).buffer(-400)
    return union([shown, *filter(near.contains, captions)])


def _least_frame(shown: Figure, least_width: float) -> Points:
    """Its top left and its bottom right. It is never a sliver."""
    low, high = np.reshape(shown.bounds, (2, 2)) + np.array([[-INSET], [INSET]])
    size = high - low
    wanted = np.maximum((0.62, 0.45) * size[::-1], (least_width, 0))
    extra = np.maximum(wanted - size, 0) / 2
    return np.round([low - extra, high + extra])


def _cartouche_corners(edges: Points, size: XY) -> Iterator[tuple[Points, Points]]:
    """A frame and a centre for each corner in turn, with one side pushed ever farther out."""
    half = np.array(size) / 2
    for growth in range(0, int(size[1]) + 200, 20):
        for corner in ((0, 1), (0, 0), (1, 0), (1, 1)):
            outward = np.array(corner) * 2 - 1
            for axis in (0, 1):
                grown = edges.copy()
                grown[corner[axis], axis] += growth * outward[axis]
                yield grown, grown[corner, (0, 1)] - outward * (half + INSET)


def frame(places: Places, ground: Ground) -> tuple[Bounds, XY]:
    """The least frame that shows everything and has a corner free, and the cartouche's centre within it."""
    size = cartouche_size(places)
    half = np.array(size) / 2
    shown = _shown(places, ground)
    shapely.prepare(shown)
    # Even with no title it is this wide, for the key.
    least = _least_frame(shown, size[0] + 200)
    for edges, centre in _cartouche_corners(least, size):
        if not places.title or not shown.intersects(shapely.box(*centre - half, *centre + half)):
            left, top, right, bottom = edges.ravel().tolist()
            return (left, top, right, bottom), xy(centre - edges[0])
    raise AssertionError("a frame grown by the cartouche's height always has room for it")
