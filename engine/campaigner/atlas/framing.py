"""Chooses how much of the ground the sheet shows, and where its title goes."""

import numpy as np
import shapely

from campaigner.atlas import labels, ornament
from campaigner.atlas.chart import XY
from campaigner.atlas.geometry import Bounds, union, xy
from campaigner.atlas.ground import MARGIN, Ground, extremes
from campaigner.atlas.places import Places


def frame(places: Places, ground: Ground) -> tuple[Bounds, XY]:
    """The least frame that shows everything and has a corner free, and the cartouche's centre within it."""
    cartouche = ornament.cartouche_size(places)
    captions = (labels.caption(written, ground).footprint for written in places.captions or ())
    marks = [*ground.plane.pixels(extremes(places))]
    shown = union([ground.in_play.simplify(3).buffer(14), shapely.MultiPoint(marks).buffer(70, quad_segs=2)])
    # A caption far from every province is left off the edge.
    near = shapely.box(*ground.window).buffer(-400)
    shown = union([shown, *(caption for caption in captions if near.contains(caption))])
    shapely.prepare(shown)
    low, high = np.reshape(shown.bounds, (2, 2)) + np.array([[-1], [1]]) * (MARGIN + 22)
    # Never a sliver, and wide enough for the key.
    widen = (
        np.maximum(np.maximum((0.62, 0.45) * (high - low)[::-1], (cartouche[0] + 200, 0)) - (high - low), 0)
        / 2
    )
    edges = np.round([low - widen, high + widen])
    half = np.array(cartouche) / 2
    for growth in range(0, int(cartouche[1]) + 200, 20):
        for corner in ((0, 1), (0, 0), (1, 0), (1, 1)):
            for axis in (0, 1):
                grown = edges.copy()
                outward = np.array(corner) * 2 - 1
                grown[corner[axis], axis] += growth * outward[axis]
                centre = grown[corner, (0, 1)] - outward * (half + MARGIN + 22)
                if not places.title or not shown.intersects(shapely.box(*centre - half, *centre + half)):
                    left, top, right, bottom = grown.ravel().tolist()
                    return (left, top, right, bottom), xy(centre - grown[0])
    raise AssertionError("a frame grown by the cartouche's height always has room for it")
