"""A map of places and links only: a network of points, or a land invented to fit."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import get_args

import numpy as np
import shapely
from msgspec import structs
from shapely.affinity import translate

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import Figure, Points, polygons, solid, union
from campaigner.atlas.geometry.graph import Graph, Link, link
from campaigner.atlas.geometry.plane import Plane
from campaigner.atlas.places import checks
from campaigner.atlas.places.kinds import is_anchored, is_bare
from campaigner.atlas.places.model import Bearing, Fault, Places, Point, refuse
from campaigner.atlas.readers import links_land
from campaigner.atlas.readers.links_positions import Hint, arrange, nearest_gaps
from campaigner.atlas.surveying import provinces
from campaigner.atlas.surveying.framing import frame
from campaigner.atlas.surveying.ground import OUT_OF_PLAY, Ground
from campaigner.atlas.surveying.links import Links, cut_off, listed_links, strait_links
from campaigner.atlas.surveying.provinces import Territory
from campaigner.atlas.surveying.routing import BENDS, CoastRouter, arcs
from campaigner.atlas.surveying.survey import Survey
from campaigner.reading.tidy import MAX_FAULTS

MAX_PLACES = 2000
MAX_LINKS = 6000
WIDTHS = (130, 190)
"""The least and the greatest length of a land border's link, in pixels, unless `size` says otherwise."""
NARROWEST = 80
LONGEST_SIDE = 12_000
FARTHEST = 10**12
CHANNEL = 0.5
STRAIT = 0.2
"""How wide the water is, where a border's link is 1 long."""


def _too_many(places: Places) -> Iterator[Fault]:
    count = len(places.provinces) + len(places.seas)
    if count > MAX_PLACES:
        text = f"there are {count:,} places, and the limit is {MAX_PLACES:,}; merge some"
        yield Fault(("provinces",), text)
    paths = [path for path, _ in checks.written_links(places)]
    if len(paths) > MAX_LINKS:
        text = f"there are {len(paths):,} links, and the limit is {MAX_LINKS:,}; leave some out"
        yield Fault(paths[MAX_LINKS], text)


def _near_itself(places: Places) -> Iterator[Fault]:
    index = checks.Index("province", places.provinces)
    for at, place in enumerate(places.provinces):
        if place.near and place.near in index and index[place.near] == place.key:
            text = f"{place.name} cannot be near itself; name another province"
            yield Fault(("provinces", at, "near"), text)


def _too_far_out(places: Places) -> Iterator[Fault]:
    for path, point in checks.points(places):
        if point and FARTHEST < max(map(abs, point)) < math.inf:
            yield Fault(path, f"this is farther out than {FARTHEST:,}; use a larger unit")


def _unreachable_seas(places: Places, links: Links) -> Iterator[Fault]:
    reached = Graph(links.all).group(places.provinces[0].key)
    for at, sea in enumerate(places.seas):
        if sea.key not in reached:
            text = f"{sea.name} cannot be reached; list its coasts, or the seas that it borders"
            yield Fault(("seas", at), text)


def _checked_links(places: Places) -> Links:
    """Those that are written and no others: the board never depends on the layout. Raises BadPlaces."""
    refuse(_too_many(places))
    refuse(
        [*checks.misnamed(places), *checks.misplaced(places), *_near_itself(places), *_too_far_out(places)]
    )
    links = listed_links(places)
    links.apply_removals(places)
    refuse(islice(cut_off(places, links), MAX_FAULTS))
    refuse(islice(_unreachable_seas(places, links), MAX_FAULTS))
    return links


def _islands(places: Places, links: Links) -> dict[str, int]:
    keys = [item.key for item in (*places.provinces, *places.seas)]
    if is_bare(places):
        return dict.fromkeys(keys, 0)
    return {key: nth for nth, group in enumerate(Graph(links.borders).groups(keys)) for key in group}


def _arranged(places: Places, links: Links) -> dict[str, Point]:
    index = checks.Index("province", places.provinces)
    islands = _islands(places, links)
    near = {place.key: index[place.near] for place in places.provinces if place.near}
    lengths = dict.fromkeys(links.routes, 1.3 if is_bare(places) else 2.0)
    lengths |= dict.fromkeys(links.channels, 2.4) | dict.fromkeys(links.coasts, 1.9)
    lengths |= dict.fromkeys(links.borders, 1.0) | dict.fromkeys(strait_links(places) & links.borders, 1.3)
    lengths = {link(a, b): 1.1 if islands[a] == islands[b] else 1.9 for a, b in near.items()} | lengths
    hints = [
        Hint(place.key, 45 * get_args(Bearing).index(place.toward), near.get(place.key))
        for place in places.provinces
        if place.toward
    ]
    return arrange(islands, lengths, hints, places.seed)


def _placed(places: Places, links: Links) -> tuple[Places, float]:
    """With a point for every province and sea, and the usual distance between neighbours."""
    if is_anchored(places):
        points = np.array([place.anchors[0] for place in places.provinces])
        return places, float(np.percentile(nearest_gaps(points), 25)) if len(points) > 1 else 1
    found = _arranged(places, links)
    anchored = tuple(structs.replace(place, anchors=(found[place.key],)) for place in places.provinces)
    seas = tuple(structs.replace(sea, at=found[sea.key]) for sea in places.seas)
    return structs.replace(places, provinces=anchored, seas=seas), 1


def _invented_land(
    places: Places, links: Links, centres: dict[str, XY], width: float
) -> tuple[dict[str, Figure], dict[str, XY]]:
    straits = strait_links(places) & links.borders
    borders = links.borders - straits
    islands = _islands(places, links)

    def water(pair: Link) -> float:
        if pair in straits:
            return STRAIT
        apart = islands[pair[0]] != islands[pair[1]] or (pair in links.routes and pair not in borders)
        return CHANNEL if apart else 0

    areas = {place.key for place in places.provinces if places.shape(place) == "area"}
    return links_land.invent(centres, borders, water, areas, width, places.seed)


def _points(places: Places) -> list[Point]:
    anchors = [point for place in places.provinces for point in place.anchors]
    return anchors + [sea.centre for sea in places.seas]


def _ground(places: Places, links: Links, usual: float) -> tuple[Ground, dict[str, Figure]]:
    """In a window wide enough for any frame; and each province's share of the land, if any is drawn."""
    points = _points(places)
    breadth = float(np.ptp(points, axis=0).max()) / usual + 1.5
    width = max(places.size / breadth, NARROWEST) if places.size else float(np.clip(1300 / breadth, *WIDTHS))
    width = min(width, LONGEST_SIDE / breadth)
    plane = Plane(None, width / usual)
    window = shapely.MultiPoint(plane.pixels(points)).envelope.buffer(3 * width + 600, quad_segs=1).bounds
    centres = {place.key: plane.pixel(place.anchors[0]) for place in places.provinces}
    shares: dict[str, Figure] = {}
    land: Figure = shapely.box(*window)
    if not is_bare(places):
        shares, centres = _invented_land(places, links, centres, width)
        land = solid(union(shares.values()))
    anchors = {key: np.array([centre]) for key, centre in centres.items()} | {OUT_OF_PLAY: plane.pixels([])}
    return Ground(plane, window, land, land if shares else shapely.MultiPolygon(), anchors, width), shares


def _as_invented(places: Places) -> Places:
    """With a `land` round its points, by which the rest of the atlas knows that they are not on the Earth."""
    west, south, east, north = shapely.MultiPoint(_points(places)).bounds
    corners = ((west, south), (east, south), (east, north), (west, north))
    return structs.replace(places, land=(corners,))


class _Router(CoastRouter):
    """Lines run as straight as they can without passing through a third place."""

    def __init__(self, ground: Ground, lands: Mapping[str, Territory]) -> None:
        super().__init__(ground, lands)
        self._waters = shapely.STRtree(polygons(ground.water))
        self._spots = shapely.STRtree([shapely.Point(land.centre) for land in lands.values()])

    def _line(self, one: str, other: str, bends: Iterable[float]) -> Points:
        start, end = (np.array([self._lands[key].centre]) for key in (one, other))
        curves = []
        for bend in bends:
            curve = arcs(start, end, bend)[0]
            passed = len(self._spots.query(shapely.LineString(curve), "dwithin", provinces.CITY_RADIUS + 8))
            if passed <= 2:
                return np.asarray(curve if bend else curve[[0, -1]])
            curves.append((passed, curve))
        return np.asarray(min(curves, key=lambda found: found[0])[1])

    def road(self, one: str, other: str) -> Points:
        return self._line(one, other, sorted(BENDS, key=abs))

    def route(self, one: str, other: str) -> Points:
        ends = (self._lands[one], self._lands[other])
        first, second = (set(self._waters.query(land.body, "dwithin", 1)) for land in ends)
        if first & second and all(land.shape == "area" for land in ends):
            return super().route(one, other)
        # Bowed, so that it does not hide under a road between the same two.
        return self._line(one, other, (0.22, -0.22, 0.4, -0.4))


def survey(written: Places) -> Survey:
    links = _checked_links(written)
    places, usual = _placed(written, links)
    ground, shares = _ground(places, links, usual)
    places = _as_invented(places)
    bounds, cartouche = frame(places, ground)
    ground = ground.cropped(bounds)
    areas = {
        place.key: translate(shares[place.key], -bounds[0], -bounds[1])
        for place in places.provinces
        if places.shape(place) == "area"
    }
    lands = provinces.territories(places, ground, areas)
    # Whether a province lies on the invented shore is chance. Only its links make it coastal.
    lands = {key: replace(land, coastal=False) for key, land in lands.items()}
    seas = provinces.waters(places, ground, lands)
    edges = provinces.shared_edges(lands)
    return Survey(places, ground, lands, seas, edges, links, _Router(ground, lands), cartouche)
