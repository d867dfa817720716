"""Gives each province and each sea its shape."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely
from shapely.ops import nearest_points, polylabel

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import Figure, Points, along, distances, largest, polygons, union, xy
from campaigner.atlas.geometry.graph import Link, link
from campaigner.atlas.geometry.partition import CORNER, divide, touching
from campaigner.atlas.geometry.warp import Warp
from campaigner.atlas.places.checks import Index
from campaigner.atlas.places.model import Pair, Place, Places, Shape
from campaigner.atlas.surveying.ground import OUT_OF_PLAY, Ground

CITY_RADIUS = 19
BOX = (54, 42)
ROUNDEL_RADIUS = 14
SHORE = 0.05
"""An outline this few pixels from the water runs along it."""
HARBOUR_REACH = 24
"""A city this few pixels from the sea is a port."""
MOST_MENDED = 30
"""How many listed borders the shapes are redrawn for, since each try divides the whole land again."""


@dataclass(frozen=True)
class Territory:
    place: Place
    shape: Shape
    body: Figure
    """The land that it covers; or its disc or box."""
    centre: XY
    coastal: bool
    roundel: Figure | None = None
    """A disc behind an island too small to show a colour."""

    @property
    def figure(self) -> Figure:
        return union([self.body, self.roundel]) if self.roundel else self.body

    @property
    def token(self) -> Figure | None:
        """What it has that is not geography. Roads and routes stop at its edge."""
        return self.roundel if self.shape == "area" else self.body


def links_of(places: Places, written: Iterable[Pair]) -> set[Link]:
    index = Index("province", places.provinces)
    return {link(index[one], index[other]) for one, other in written}


def shared_edges(lands: dict[str, Territory]) -> dict[Link, Figure]:
    return touching({key: land.body for key, land in lands.items() if land.shape == "area"})


class _Division(NamedTuple):
    anchors: dict[str, Points]
    shares: dict[str, Figure]
    borders: set[Link]
    flaws: int
    """Borders that are missing or not listed, and pieces of provinces."""


def _divided(ground: Ground, anchors: dict[str, Points], warp: Warp, listed: set[Link]) -> _Division:
    shares = divide(ground.in_play, anchors, warp)
    shares.pop(OUT_OF_PLAY, None)
    borders = set(touching(shares))
    pieces = sum(len(polygons(share)) for share in shares.values())
    return _Division(anchors, shares, borders, len(borders ^ listed) + pieces)


def _bridges(anchors: dict[str, Points], pair: Link, ground: Ground) -> Iterator[dict[str, Points]]:
    """Further anchors that may bring two provinces to meet: halfway between them, or to either side."""
    one, other = (anchors[key] for key in pair)
    a, b = np.unravel_index(distances(one, other).argmin(), (len(one), len(other)))
    step = other[b] - one[a]
    for aside in (0, 0.2, -0.2):
        middle = one[a] + step / 2 + aside * step[::-1] * (1, -1)
        added = [middle + np.outer((0.2, 0.55), end - middle) for end in (one[a], other[b])]
        if shapely.contains_xy(ground.in_play, np.vstack(added)).all():
            bridged = {key: np.vstack([anchors[key], more]) for key, more in zip(pair, added, strict=True)}
            yield anchors | bridged


def _areas(places: Places, ground: Ground) -> dict[str, Figure]:
    """The provinces' land. Where borders are listed, the shapes are coaxed towards agreeing with them."""
    keys = [place.key for place in places.provinces if places.shape(place) == "area"]
    anchors = {key: ground.anchors[key] for key in (OUT_OF_PLAY, *keys)}
    # Many anchors make a shape by themselves; a lone one leaves straight lines that need more bending.
    warp = ground.warp(places.seed, 0.017 if sum(map(len, anchors.values())) > 2 * len(keys) else 0.024)
    listed = {pair for pair in links_of(places, places.land_borders or ()) if set(pair) <= set(keys)}
    best = _divided(ground, anchors, warp, listed)
    for pair in sorted(listed - best.borders)[:MOST_MENDED]:
        for more in _bridges(best.anchors, pair, ground):
            if pair in best.borders:
                break
            tried = _divided(ground, more, warp, listed)
            if tried.flaws < best.flaws:
                best = tried
    return best.shares


def _with_islets(shares: dict[str, Figure], ground: Ground) -> dict[str, Figure]:
    keys = list(shares)
    tree = shapely.STRtree(list(shares.values()))
    parts = {key: [share] for key, share in shares.items()}
    barred = shapely.MultiPoint(ground.anchors[OUT_OF_PLAY])
    for islet in ground.islands:
        if islet.area < ground.spacing**2 / 2 and ground.shows(islet) and not islet.intersects(barred):
            near, gaps = tree.query_nearest(islet, max_distance=ground.spacing / 2.2, return_distance=True)
            if len(near) and gaps[0] > 0:
                parts[keys[near[0]]].append(islet)
    return {key: union(found) for key, found in parts.items()}


def _has_coast(body: Figure, ground: Ground) -> bool:
    water = ground.water
    shapely.prepare(water)
    if not water.dwithin(body, 2 * SHORE):
        return False
    # Most coasts are so long that a few samples settle it.
    samples = shapely.points(along(body.boundary, 4 * CORNER))
    wet = np.asarray(shapely.dwithin(water, samples, SHORE / 1000))
    if np.count_nonzero(wet[:-1] & wet[1:]) > 2:
        return True
    near = water.intersection(body.envelope.buffer(2)).buffer(SHORE, quad_segs=1)
    return body.boundary.intersection(near).length > CORNER


def _area(place: Place, body: Figure, ground: Ground) -> Territory:
    main = largest(body)
    centre = xy(polylabel(largest(main.simplify(1)), 1).coords[0])
    coastal = _has_coast(body, ground) or bool(shapely.equals(ground.islands, main).any())
    roundel = None
    if coastal and main.area < 1.1 * ROUNDEL_RADIUS**2:
        centre = xy(main.centroid.coords[0])
        disc = shapely.Point(centre).buffer(ROUNDEL_RADIUS, quad_segs=8)
        roundel = disc.difference(ground.land.difference(body))
    return Territory(place, "area", body, centre, coastal, roundel)


def _box(place: Place, ground: Ground) -> Territory:
    x, y = xy(ground.anchors[place.key][0])
    box = shapely.box(x - BOX[0], y - BOX[1], x + BOX[0], y + BOX[1])
    return Territory(place, "box", box, (x, y), box.intersects(ground.water))


def _city(place: Place, ground: Ground) -> Territory:
    centre = xy(ground.anchors[place.key][0])
    spot = shapely.Point(centre)
    shapely.prepare(ground.water)
    # `dwithin` is quick, and rules out most cities before the slow `distance`.
    is_port = ground.water.dwithin(spot, HARBOUR_REACH) and ground.water.distance(spot) < HARBOUR_REACH
    return Territory(place, "city", spot.buffer(CITY_RADIUS), centre, is_port)


def territories(
    places: Places, ground: Ground, shares: dict[str, Figure] | None = None
) -> dict[str, Territory]:
    """The land is shared out among the anchors, unless its `shares` are given."""
    if shares is None:
        shares = _with_islets(_areas(places, ground), ground)
    found = {}
    for place in places.provinces:
        if place.key in shares:
            found[place.key] = _area(place, shares[place.key], ground)
        elif place.shape == "box":
            found[place.key] = _box(place, ground)
        else:
            found[place.key] = _city(place, ground)
    return found


def waters(places: Places, ground: Ground, lands: dict[str, Territory]) -> dict[str, Figure]:
    """The sea zones. Each reaches for the coasts listed for it."""
    if not places.seas:
        return {}
    index = Index("province", places.provinces)
    afloat = ground.water.buffer(-1.5, quad_segs=2) or shapely.box(*ground.window)
    anchors = {}
    for sea in places.seas:
        given = shapely.MultiPoint(ground.plane.pixels(sea.points))
        shores = [nearest_points(lands[index[coast]].body, given)[0] for coast in sea.coasts or ()]
        wet = [nearest_points(afloat, point)[0] for point in (*given.geoms, *shores)]
        anchors[sea.key] = shapely.get_coordinates(wet)
    shares = divide(ground.water, anchors, ground.warp(places.seed, 0))
    return {
        key: shares.get(key) or shapely.Point(points[0]).buffer(BOX[1]) for key, points in anchors.items()
    }


def washed_by(sea: Figure, lands: dict[str, Territory]) -> Iterator[str]:
    grown = sea.buffer(SHORE, quad_segs=1)
    shapely.prepare(grown)
    for key, land in lands.items():
        if land.shape == "area":
            if grown.intersects(land.body) and land.body.boundary.intersection(grown).length > CORNER:
                yield key
        elif land.coastal and sea.distance(land.body) < HARBOUR_REACH - CITY_RADIUS:
            yield key
