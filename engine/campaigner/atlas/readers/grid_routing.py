"""Sea routes and roads on a grid."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping

import numpy as np

from campaigner.atlas.geometry.figures import Points, rounded
from campaigner.atlas.geometry.graph import Link, link
from campaigner.atlas.readers.grid_lattices import Address
from campaigner.atlas.readers.grid_mesh import Mesh
from campaigner.atlas.surveying.provinces import Territory
from campaigner.atlas.surveying.routing import arcs


class GridRouter:
    """Ships go from cell to cell."""

    def __init__(self, mesh: Mesh, lands: Mapping[str, Territory]) -> None:
        self._mesh = mesh
        self._lands = lands
        plan = mesh.plan
        self._shores: dict[str, dict[Address, Address]] = defaultdict(dict)
        """For each province, the cells of sea beside it, and its own cell beside each."""
        for cell in plan.water:
            for other in plan.across[cell]:
                if other in plan.terrain:
                    self._shores[plan.holder[other]].setdefault(cell, other)

    def crossings(self) -> dict[Link, float]:
        plan = self._mesh.plan
        nearest = defaultdict(list)
        for key, shore in self._shores.items():
            for cell in shore:
                nearest[cell].append(key)
        depth: dict[Address, int] = {}
        for cell, nearer in plan.spread(sorted(nearest), plan.is_sea).items():
            depth[cell] = depth.get(nearer, 0) + 1
            nearest[cell] = nearest[nearer]
        found: dict[Link, float] = {}
        for cell in depth:
            for other in (cell, *filter(plan.is_sea, plan.across[cell])):
                cells = depth[cell] + (depth[other] if other != cell else depth[cell] - 1)
                for pair in (link(a, b) for a in nearest[cell] for b in nearest[other] if a != b):
                    found[pair] = min(cells * self._mesh.ground.spacing, found.get(pair, math.inf))
        return found

    def _harbours_of(self, key: str) -> dict[Address, Address]:
        shore = self._shores[key]
        port = self._lands[key].place.port
        if not port or not shore:
            return shore
        at = self._mesh.ground.plane.pixel(port)
        nearest = min(shore, key=lambda cell: math.dist(self._mesh.centres[cell], at))
        return {nearest: shore[nearest]}

    def _voyage(self, starts: Iterable[Address], ends: Mapping[Address, Address]) -> list[Address]:
        """The fewest cells of sea from one shore to the other. Empty if no water joins them."""
        plan = self._mesh.plan
        ways = {cell: [cell] for cell in starts}
        queue = list(ways)
        for cell in queue:
            if cell in ends:
                return ways[cell]
            for other in filter(plan.is_sea, plan.across[cell]):
                if other not in ways:
                    ways[other] = [*ways[cell], other]
                    queue.append(other)
        return []

    def route(self, one: str, other: str) -> Points:
        starts = self._harbours_of(one)
        ends = self._harbours_of(other)
        voyage = self._voyage(starts, ends)
        if not voyage:
            return self.road(one, other)
        cells = (starts[voyage[0]], *voyage, ends[voyage[-1]])
        course = np.array([self._mesh.centres[cell] for cell in cells])
        # From just off one shore to just off the other.
        course[[0, -1]] += 0.53 * (course[[1, -2]] - course[[0, -1]])
        return rounded(course, 3)

    def road(self, one: str, other: str) -> Points:
        ends = np.array([[self._lands[key].centre] for key in (one, other)])
        return np.asarray(arcs(ends[0], ends[1], 0.12)[0])
