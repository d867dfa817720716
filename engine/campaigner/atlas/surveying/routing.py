"""Lays sea routes clear of the land, and roads clear of the sea."""

import heapq
import math
from collections.abc import Mapping
from functools import cached_property
from typing import Protocol

import numpy as np
import shapely
from PIL import Image, ImageFilter

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import (
    Figure,
    Points,
    along,
    distances,
    largest,
    polygons,
    rounded,
    union,
)
from campaigner.atlas.geometry.graph import Link, link
from campaigner.atlas.surveying.ground import Ground
from campaigner.atlas.surveying.provinces import HARBOUR_REACH, Territory

_Cell = tuple[int, int]
CELL = 4
"""Pixels to a side, in the search for a way round."""
BENDS = (0.09, -0.09, 0.0, 0.22, -0.22)
MOVES = [(x, y, math.hypot(x, y)) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


class Router(Protocol):
    """Gives the line to draw between two provinces, by their ids."""

    def route(self, one: str, other: str) -> Points: ...

    def road(self, one: str, other: str) -> Points: ...


def arcs(starts: Points, ends: Points, bend: float | Points) -> Points:
    """A gentle curve from each start to its end."""
    share = np.linspace(0, 1, 13)[None, :, None]
    step = (ends - starts)[:, None, :]
    bow = step[..., ::-1] * (1, -1) * 2 * bend * share * (1 - share)
    return np.asarray(starts[:, None, :] + step * share + bow)


class Pathfinder:
    """Finds the way round an obstacle, keeping a little clear of it."""

    def __init__(self, obstacle: Figure, ground: Ground) -> None:
        self._obstacle = obstacle
        y, x = np.mgrid[CELL / 2 : ground.window[3] + CELL : CELL, CELL / 2 : ground.window[2] + CELL : CELL]
        blocked = shapely.contains_xy(obstacle.buffer(1.2, quad_segs=1), x, y)
        near = np.asarray(Image.fromarray(blocked).convert("L").filter(ImageFilter.BoxBlur(3))) / 255
        self._toll: list[list[float]] = (1 + 5 * near + 60 * blocked).tolist()

    def _search(self, first: _Cell, last: _Cell) -> dict[_Cell, _Cell]:
        """By A*. Gives the cell that each was reached from."""
        spent = {first: 0.0}
        came_from: dict[_Cell, _Cell] = {}
        queue = [(0.0, first)]
        while True:
            _, cell = heapq.heappop(queue)
            if cell == last:
                return came_from
            for across, down, length in MOVES:
                x = cell[0] + across
                y = cell[1] + down
                step = (x, y)
                if 0 <= y < len(self._toll) and 0 <= x < len(self._toll[0]):
                    cost = spent[cell] + length * self._toll[y][x]
                    if cost < spent.get(step, math.inf):
                        spent[step] = cost
                        came_from[step] = cell
                        heapq.heappush(queue, (cost + math.dist(step, last), step))

    def way(self, start: XY, end: XY) -> Points:
        first, last = ((int(x // CELL), int(y // CELL)) for x, y in (start, end))
        came_from = self._search(first, last)
        way = [end]
        cell = came_from.get(last, first)
        while cell != first:
            way.append(((cell[0] + 0.5) * CELL, (cell[1] + 0.5) * CELL))
            cell = came_from[cell]
        return self._smoothed(shapely.LineString([start, *reversed(way)]))

    def _smoothed(self, steps: Figure) -> Points:
        """As flowing a line as the room allows."""
        curves = (
            rounded(shapely.get_coordinates(shapely.segmentize(steps.simplify(slack), 11 * slack)), 3)
            for slack in (CELL, CELL * 0.75, CELL / 2, CELL / 4)
        )
        return min(curves, key=self._overlap)

    def _overlap(self, curve: Points) -> int:
        return round(shapely.LineString(curve).intersection(self._obstacle).length)


class CoastRouter:
    """Routes run from port to port, and each keeps clear of the ports that are in use already."""

    def __init__(self, ground: Ground, lands: Mapping[str, Territory]) -> None:
        self._ground = ground
        self._lands = lands
        self._ports = np.empty((0, 2))
        self._known_harbours: dict[str, Points] = {}
        shapely.prepare(ground.land)

    @cached_property
    def _offshore(self) -> Points:
        ground = self._ground
        return along(ground.padded_land.boundary.intersection(shapely.box(*ground.window).buffer(-CELL)), 6)

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree(np.asarray(shapely.points(self._offshore)))

    def _harbours(self, key: str) -> Points:
        if key not in self._known_harbours:
            self._known_harbours[key] = self._offshore[self._points_off(self._lands[key])]
        return self._known_harbours[key]

    def _points_off(self, land: Territory) -> list[int]:
        """The offshore points where a province's routes may start."""
        if land.place.port or land.shape != "area":
            at = self._ground.plane.pixel(land.place.port) if land.place.port else land.centre
            reach = self._tree.query(shapely.Point(at), "dwithin", 0 if land.place.port else HARBOUR_REACH)
            return sorted(reach) or [self._tree.nearest(shapely.Point(at))]
        anchors = shapely.MultiPoint(self._ground.anchors[land.place.key]).buffer(0.1)
        settled = union(part for part in polygons(land.body) if part.intersects(anchors)) or land.body
        return sorted(self._tree.query(settled, "dwithin", 4)) or [self._tree.nearest(settled)]

    @cached_property
    def _by_sea(self) -> Pathfinder:
        return Pathfinder(self._ground.land, self._ground)

    @cached_property
    def _by_land(self) -> Pathfinder:
        return Pathfinder(self._ground.water, self._ground)

    def crossings(self) -> dict[Link, float]:
        """Provinces that face each other over open water, and how far apart they are."""
        coastal = [key for key, land in self._lands.items() if land.coastal]
        if not coastal or not len(self._offshore):
            return {}
        owners = {(x, y): key for key in coastal for x, y in self._harbours(key).tolist()}
        if len(owners) < 2:
            return {}
        try:
            mesh = shapely.delaunay_triangles(shapely.MultiPoint(list(owners)), only_edges=True)
        except shapely.errors.GEOSException:
            # Along a ruled coast the points are in line but for rounding error, which can defeat GEOS.
            owners = {(round(x * 16) / 16, round(y * 16) / 16): key for (x, y), key in owners.items()}
            mesh = shapely.delaunay_triangles(shapely.MultiPoint(list(owners)), only_edges=True)
        edges = shapely.get_parts(mesh)
        land = self._ground.land
        found: dict[Link, float] = {}
        ends = shapely.get_coordinates(edges).reshape(-1, 2, 2)
        for edge, points in zip(edges, ends, strict=True):
            pair = link(*(owners[x, y] for x, y in points))
            if pair[0] != pair[1] and edge.length < found.get(pair, math.inf) and not land.intersects(edge):
                found[pair] = edge.length
        return found

    def _port_costs(self, key: str) -> Points:
        """A good port is near the heart of its province, on its mainland, and clear of other ports."""
        harbours = self._harbours(key)
        land = self._lands[key]
        remote = distances(harbours, np.array([land.centre]))[:, 0]
        mainland = largest(land.body)
        shapely.prepare(mainland)
        on_islet = ~shapely.dwithin(mainland, shapely.points(harbours), 5)
        beside = (self._ports > harbours.min(axis=0) - 16) & (self._ports < harbours.max(axis=0) + 16)
        crowding = 16 - distances(harbours, self._ports[beside.all(axis=1)]).min(axis=1, initial=16)
        return np.asarray(0.55 * remote + 40 * on_islet + 2.5 * crowding)

    def _clear_arc(self, starts: Points, ends: Points, costs: Points) -> Points | None:
        """The cheapest that misses the land. One of the first few usually does."""
        scores = np.concatenate([costs + 3 * nth for nth in range(len(BENDS))])
        for batch in np.split(np.argsort(scores, kind="stable"), (16, 100, 500)):
            bend, pair = np.divmod(batch, len(costs))
            curves = arcs(starts[pair], ends[pair], np.take(BENDS, bend)[:, None, None])
            # A point on land is found much sooner than a line across it.
            curves = curves[~shapely.intersects_xy(self._ground.land, curves[:, 6])]
            clear = curves[~shapely.intersects(self._ground.land, shapely.linestrings(curves))]
            if len(clear):
                return np.asarray(clear[0])
        return None

    def route(self, one: str, other: str) -> Points:
        if not len(self._offshore):
            return self.road(one, other)
        starts = self._harbours(one)
        ends = self._harbours(other)
        apart = distances(starts, ends)
        costs = np.maximum(apart, 60 - 2 * apart) + self._port_costs(one)[:, None] + self._port_costs(other)
        a, b = np.unravel_index(np.argsort(costs, axis=None, kind="stable")[:500], costs.shape)
        course = self._clear_arc(starts[a], ends[b], costs[a, b])
        if course is None:
            course = self._by_sea.way(starts[a[0]], ends[b[0]])
        self._ports = np.vstack([self._ports, course[[0, -1]]])
        return course

    def road(self, one: str, other: str) -> Points:
        start = self._lands[one].centre
        end = self._lands[other].centre
        curves = arcs(np.array([start]), np.array([end]), np.array(BENDS)[:, None, None] / 2)
        shapely.prepare(self._ground.padded_land)
        for curve in curves:
            if self._ground.padded_land.contains(shapely.LineString(curve)):
                return np.asarray(curve)
        return self._by_land.way(start, end) if self._ground.joined(start, end) else np.asarray(curves[0])
