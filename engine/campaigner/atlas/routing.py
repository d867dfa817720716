"""Lays sea routes clear of the land, and roads clear of the sea."""

import heapq
import math
from collections.abc import Mapping
from functools import cached_property

import numpy as np
import shapely
from PIL import Image, ImageFilter

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry import Figure, Points, along, distances, largest, polygons, rounded, union
from campaigner.atlas.ground import Ground
from campaigner.atlas.partition import Link, link
from campaigner.atlas.provinces import HARBOUR_REACH, Territory

CELL = 4
BENDS = (0.09, -0.09, 0.0, 0.22, -0.22)
MOVES = [(x, y, math.hypot(x, y)) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def arcs(starts: Points, ends: Points, bend: float) -> Points:
    """A gentle curve from each start to its end."""
    share = np.linspace(0, 1, 13)[None, :, None]
    step = (ends - starts)[:, None, :]
    return np.asarray(
        starts[:, None, :] + step * share + step[..., ::-1] * (1, -1) * 2 * bend * share * (1 - share)
    )


class Pathfinder:
    """Finds the way round an obstacle, keeping a little clear of it."""

    def __init__(self, obstacle: Figure, ground: Ground) -> None:
        self._obstacle = obstacle
        y, x = np.mgrid[CELL / 2 : ground.window[3] + CELL : CELL, CELL / 2 : ground.window[2] + CELL : CELL]
        blocked = shapely.contains_xy(obstacle.buffer(1.2, quad_segs=1), x, y)
        near = np.asarray(Image.fromarray(blocked).convert("L").filter(ImageFilter.BoxBlur(3))) / 255
        self._toll: list[list[float]] = (1 + 5 * near + 60 * blocked).tolist()

    def way(self, start: XY, end: XY) -> Points:
        first, last = ((int(x // CELL), int(y // CELL)) for x, y in (start, end))
        spent = {first: 0.0}
        came_from = {}
        queue = [(0.0, first)]
        while (cell := heapq.heappop(queue)[1]) != last:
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
        way = [end]
        while (cell := came_from.get(cell, first)) != first:
            way.append(((cell[0] + 0.5) * CELL, (cell[1] + 0.5) * CELL))
        return self._smoothed(shapely.LineString([start, *reversed(way)]))

    def _smoothed(self, steps: Figure) -> Points:
        """As flowing a line as the room allows."""
        curves = (
            rounded(shapely.get_coordinates(shapely.segmentize(steps.simplify(slack), 11 * slack)), 3)
            for slack in (CELL, CELL * 0.75, CELL / 2, CELL / 4)
        )
        return min(
            curves, key=lambda curve: round(shapely.LineString(curve).intersection(self._obstacle).length)
        )


class Router:
    def __init__(self, ground: Ground, lands: Mapping[str, Territory]) -> None:
        self._ground = ground
        self._lands = lands
        self._ports = np.full((1, 2), np.inf)
        shapely.prepare(ground.land)
        offshore = along(
            ground.padded_land.boundary.intersection(shapely.box(*ground.window).buffer(-CELL)), 6
        )
        self._tree = shapely.STRtree(np.asarray(shapely.points(offshore)))
        self._harbours = {key: offshore[self._off(land)] for key, land in lands.items() if len(offshore)}

    def _off(self, land: Territory) -> list[int]:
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
        owners = {
            (x, y): key
            for key, at in self._harbours.items()
            if self._lands[key].coastal
            for x, y in at.tolist()
        }
        if len(owners) < 2:
            return {}
        edges = shapely.get_parts(
            shapely.delaunay_triangles(shapely.MultiPoint(list(owners)), only_edges=True)
        )
        found: dict[Link, float] = {}
        for edge in edges[~shapely.intersects(self._ground.land, edges)]:
            pair = link(*(owners[point] for point in edge.coords))
            if pair[0] != pair[1]:
                found[pair] = min(edge.length, found.get(pair, math.inf))
        return found

    def _drawbacks(self, key: str) -> Points:
        """A good port is near the heart of its province, on its mainland, and clear of other ports."""
        harbours = self._harbours[key]
        land = self._lands[key]
        remote = distances(harbours, np.array([land.centre]))[:, 0]
        on_islet = shapely.distance(largest(land.body), shapely.points(harbours)) > 5
        crowding = np.maximum(0, 16 - distances(harbours, self._ports).min(axis=1))
        return np.asarray(0.55 * remote + 40 * on_islet + 2.5 * crowding)

    def route(self, one: str, other: str) -> Points:
        if not self._harbours:
            return self.road(one, other)
        starts = self._harbours[one]
        ends = self._harbours[other]
        apart = distances(starts, ends)
        costs = np.maximum(apart, 60 - 2 * apart) + self._drawbacks(one)[:, None] + self._drawbacks(other)
        a, b = np.unravel_index(np.argsort(costs, axis=None, kind="stable")[:500], costs.shape)
        curves = np.concatenate([arcs(starts[a], ends[b], bend) for bend in BENDS])
        scores = np.concatenate([costs[a, b] + 3 * nth for nth in range(len(BENDS))])
        scores[shapely.intersects(self._ground.land, shapely.linestrings(curves))] = np.inf
        clear = np.isfinite(scores.min())
        course: Points = curves[scores.argmin()] if clear else self._by_sea.way(starts[a[0]], ends[b[0]])
        self._ports = np.vstack([self._ports, course[[0, -1]]])
        return course

    def road(self, one: str, other: str) -> Points:
        start = self._lands[one].centre
        end = self._lands[other].centre
        curves = [arcs(np.array([start]), np.array([end]), bend / 2)[0] for bend in BENDS]
        for curve in curves:
            if self._ground.padded_land.contains(shapely.LineString(curve)):
                return np.asarray(curve)
        return self._by_land.way(start, end) if self._ground.joined(start, end) else np.asarray(curves[0])
