"""Shares land, or water, among the anchors that lie in it."""

from collections import defaultdict
from collections.abc import Mapping

import numpy as np
import shapely
from shapely import Polygon

from campaigner.atlas.geometry.figures import (
    Figure,
    Points,
    lines,
    polygons,
    shared_line,
    shared_lines,
    union,
)
from campaigner.atlas.geometry.graph import Link, link
from campaigner.atlas.geometry.warp import Warp

CORNER = 2.0
"""Neighbours that share no more than this many pixels only meet at a point."""


def divide(ground: Figure, anchors: Mapping[str, Points], warp: Warp) -> dict[str, Figure]:
    """Each island is shared among its own anchors only. One that has none is left out."""
    # Two anchors that differ only by rounding error are one: GEOS cannot draw a border between them.
    distinct = {
        (round(x, 6), round(y, 6)): ((x, y), key) for key, own in anchors.items() for x, y in own.tolist()
    }
    points = np.array([point for point, _ in distinct.values()]).reshape(-1, 2)
    keys = np.array([key for _, key in distinct.values()])
    shares: dict[str, list[Figure]] = defaultdict(list)
    for island in polygons(ground):
        shapely.prepare(island)
        here = shapely.intersects_xy(island, points[:, 0], points[:, 1])
        if here.any():
            faces = _cut(island, points[here], keys[here].tolist(), warp)
            for face, key in _claim(faces, points[here], keys[here].tolist()):
                shares[key].append(face)
    return {key: union(faces) for key, faces in shares.items()}


def _cut(island: Polygon, points: Points, keys: list[str], warp: Warp) -> list[Polygon]:
    if len(set(keys)) == 1:
        return [island]
    # The anchors are unbent first, so that each is still inside its cell once the cells are bent.
    unbent = shapely.transform(shapely.segmentize(island.envelope, 10), warp.back)
    around = unbent.envelope.buffer(20).envelope
    cells = shapely.voronoi_polygons(shapely.MultiPoint(warp.back(points)), extend_to=around, ordered=True)
    merged: dict[str, list[Figure]] = defaultdict(list)
    for key, cell in zip(keys, shapely.get_parts(cells), strict=True):
        merged[key].append(cell)
    borders = union(union(own).boundary for own in merged.values()).intersection(around)
    bent = warp.bend(shapely.line_merge(shapely.MultiLineString(lines(borders))))
    faces = polygons(shapely.polygonize(lines(union([bent, island.boundary]))))
    return [face for face in faces if island.contains(face.representative_point())]


def _claim(faces: list[Polygon], points: Points, keys: list[str]) -> list[tuple[Polygon, str]]:
    """A face with no anchor, such as a cell's overspill across a strait, joins the one it borders most."""
    tree = shapely.STRtree(faces)
    found = tree.query(shapely.points(points), predicate="intersects")
    owner = {int(face): keys[point] for point, face in found.T}
    while True:
        claims = {}
        for orphan in (at for at in range(len(faces)) if at not in owner):
            near = [int(at) for at in tree.query(faces[orphan], predicate="intersects") if at in owner]
            if near:
                claims[orphan] = owner[max(near, key=lambda at: shared_line(faces[at], faces[orphan]).length)]
        if not claims:
            return [(faces[at], key) for at, key in sorted(owner.items())]
        owner |= claims


def touching(shares: Mapping[str, Figure], least: float = CORNER) -> dict[Link, Figure]:
    """The line between each two neighbours."""
    keys = list(shares)
    figures = np.array(list(shares.values()), dtype=object)
    pairs = shapely.STRtree(figures).query(figures, predicate="intersects").T
    one, other = pairs[pairs[:, 0] < pairs[:, 1]].T
    edges = shared_lines(figures[one], figures[other])
    shared = {link(keys[a], keys[b]): edge for a, b, edge in zip(one, other, edges, strict=True)}
    return {pair: line for pair, line in sorted(shared.items()) if line.length > least}
