"""Invents land round places that have only links, so that those with a border touch and no others do."""

import math
from collections.abc import Callable, Collection, Mapping

import numpy as np
import shapely

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import Figure, cross, lines, polygons, solid, union
from campaigner.atlas.geometry.graph import Link
from campaigner.atlas.geometry.partition import touching
from campaigner.atlas.geometry.warp import Warp


def _uncrossed(centres: Mapping[str, XY], borders: Collection[Link]) -> dict[Link, Figure]:
    """The borders that a plane has room for, each as a line from place to place. The shortest come first."""
    kept: dict[Link, Figure] = {}
    ends = np.empty((len(borders), 2, 2))
    for a, b in sorted(borders, key=lambda pair: (math.dist(centres[pair[0]], centres[pair[1]]), pair)):
        ends[len(kept)] = centres[a], centres[b]
        start, end = ends[len(kept)]
        if not cross(start, end, ends[: len(kept), 0], ends[: len(kept), 1]).any():
            kept[a, b] = shapely.LineString([start, end])
    return kept


def _regions(centres: Mapping[str, XY], links: Mapping[Link, Figure], width: float) -> dict[str, Figure]:
    """The whole plane, shared so that each place has its own half of each of its links."""
    sites = {centre: key for key, centre in centres.items()}
    for (a, b), line in links.items():
        count = 2 * max(1, round(line.length / width * 2))
        shares = (np.arange(count) + 0.5) / count
        along = np.add(centres[a], np.outer(shares, np.subtract(centres[b], centres[a])))
        for share, (x, y) in zip(shares, along.round(2).tolist(), strict=True):
            sites.setdefault((x, y), a if share < 0.5 else b)
    points = shapely.MultiPoint(list(sites))
    cells = shapely.voronoi_polygons(points, extend_to=points.envelope.buffer(3 * width), ordered=True)
    own: dict[str, list[Figure]] = {key: [] for key in centres}
    for key, cell in zip(sites.values(), shapely.get_parts(cells), strict=True):
        own[key].append(cell)
    return {key: union(found) for key, found in own.items()}


def _without_holes(area: shapely.Polygon, largest: float) -> Figure:
    kept = [ring for ring in area.interiors if shapely.Polygon(ring).area > largest]
    return shapely.Polygon(area.exterior, kept)


def _coast(skeleton: list[Figure], width: float, seed: int) -> Figure:
    """Land round every place and link, with small hollows filled and the shore roughened."""
    rough = union(shapely.buffer(skeleton, 0.85 * width, quad_segs=3)).buffer(-0.22 * width, quad_segs=3)
    filled = (_without_holes(part, width**2) for part in polygons(rough))
    return solid(Warp(seed + 1, 1.6 * width, 0.022).bend(union(filled)))


def _meeting_points(
    unwanted: list[Figure], land: Figure, skeleton: list[Figure], width: float
) -> dict[XY, Figure]:
    """Patches inland where places with no border touch, and can be made to meet at a point. By that point."""
    knots = shapely.convex_hull(polygons(union(shapely.buffer(unwanted, 0.1 * width, quad_segs=2))))
    patches = np.array(polygons(union(knots)), dtype=object)
    patches = patches[shapely.area(shapely.convex_hull(patches)) < 1.001 * shapely.area(patches)]
    shapely.prepare(land)
    fit = shapely.contains_properly(land, patches) & (shapely.length(patches) < 3 * width)
    fit[shapely.STRtree(skeleton).query(patches, "intersects")[0]] = False
    patches = patches[fit]
    # The rounder the patch, the blunter the corners that meet in it.
    middles = shapely.centroid(patches)
    obstacles = shapely.STRtree([*skeleton, land.boundary])
    _, room = obstacles.query_nearest(middles, return_distance=True, all_matches=False)
    discs = shapely.buffer(middles, np.minimum(0.8 * room, 0.45 * width), quad_segs=3)
    grown = shapely.union(shapely.buffer(patches, 0.12 * width, quad_segs=2), discs)
    crowded = np.bincount(shapely.STRtree(grown).query(grown, "intersects")[0], minlength=len(grown)) > 1
    crowded |= ~shapely.contains_properly(land, grown)
    crowded[shapely.STRtree(skeleton).query(grown, "intersects")[0]] = True
    return {
        (middle.x, middle.y): patch
        for middle, patch in zip(middles, np.where(crowded, patches, grown), strict=True)
    }


def _pinched(borders: Figure, patches: Mapping[XY, Figure]) -> Figure:
    """Every border that enters a patch runs straight to its middle."""
    if not patches:
        return borders
    cut = lines(borders.difference(union(patches.values())))
    ends = shapely.get_parts(shapely.boundary(cut))
    middles = list(patches)
    near = shapely.STRtree(list(patches.values())).query(ends, "dwithin", 1e-6).T
    spokes = (shapely.LineString([ends[end].coords[0], middles[at]]) for end, at in near)
    return shapely.MultiLineString([*cut, *spokes])


def _shores(land: Figure, skeleton: list[Figure], width: float) -> Figure:
    """With its corners worn down. However narrow the room, no place and no link is lost to the sea."""
    worn = land.simplify(1).buffer(-0.2 * width, quad_segs=3).buffer(0.2 * width, quad_segs=3)
    shapely.prepare(worn)
    lost = (part.buffer(0.12 * width, quad_segs=2) for part in skeleton if not worn.contains(part))
    return union([worn, *lost])


def _bent_shares(
    outlines: Figure, centres: Mapping[str, XY], warp: Warp
) -> tuple[dict[str, Figure], dict[str, XY]]:
    """The land that the outlines enclose round each centre, and that centre, once all is bent."""
    bent = warp.bend(shapely.MultiLineString(lines(outlines)))
    faces = polygons(shapely.polygonize(lines(shapely.node(bent))))
    moved = warp.forward(np.array(list(centres.values())))
    homes = shapely.STRtree(faces).query_nearest(shapely.points(moved), all_matches=False)[1]
    shares = {key: faces[at] for key, at in zip(centres, homes, strict=True)}
    return shares, {key: (x, y) for key, (x, y) in zip(centres, moved.tolist(), strict=True)}


def invent(
    centres: Mapping[str, XY],
    borders: Collection[Link],
    water: Callable[[Link], float],
    areas: Collection[str],
    width: float,
    seed: int,
) -> tuple[dict[str, Figure], dict[str, XY]]:
    """Each place's land, and where its centre has come to be.

    `water` says how much of it must lie between a pair, if any. Only `areas` need keep apart on land.
    """
    links = _uncrossed(centres, borders)
    # What must stay on land: every place, and the line of every border's link.
    skeleton = [*links.values(), *map(shapely.Point, centres.values())]
    land = _coast(skeleton, width, seed)
    contacts = touching(_regions(centres, links, width), least=0) if len(centres) > 1 else {}
    shapely.prepare(land)
    contacts = {pair: line for pair, line in contacts.items() if land.dwithin(line, 1)}
    channels = []
    unwanted = []
    for pair, line in contacts.items():
        if water(pair):
            channels.append(line.buffer(water(pair) * width / 2, quad_segs=3))
        elif pair not in borders and all(key in areas for key in pair):
            unwanted.append(line)
    land = land.difference(union(channels)) if channels else land
    patches = _meeting_points(unwanted, land, skeleton, width) if unwanted else {}
    mended = shapely.STRtree(list(patches.values()))
    inlets = [
        line.buffer(0.11 * width, quad_segs=3) for line in unwanted if not len(mended.query(line, "within"))
    ]
    land = _shores(land.difference(union(inlets)) if inlets else land, skeleton, width)
    inner = shapely.MultiLineString([part for line in contacts.values() for part in lines(line)])
    outlines = union([_pinched(inner, patches), land.boundary])
    return _bent_shares(outlines, centres, Warp(seed, 1.3 * width, 0.02))
