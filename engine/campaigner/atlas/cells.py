"""Gives a grid its size, and its cells, provinces and seas their shapes."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from msgspec.structs import replace

from campaigner.atlas.chart import XY
from campaigner.atlas.framing import frame
from campaigner.atlas.geometry import Figure, Points, rounded, xy
from campaigner.atlas.grid import Plan
from campaigner.atlas.ground import OUT_OF_PLAY, Ground
from campaigner.atlas.lattices import Address, Corner
from campaigner.atlas.partition import Link, link
from campaigner.atlas.places import Places, Point
from campaigner.atlas.plane import Plane
from campaigner.atlas.provinces import Territory
from campaigner.atlas.routing import Router, arcs

WIDTHS = (104, 140)
"""The least and the greatest width of a cell, in pixels, unless `size` says otherwise."""
NARROWEST = 72


@dataclass(frozen=True)
class Cell:
    """A hex or a square, of land or of sea. A blank in the rows has none."""

    name: str
    figure: Figure
    centre: XY
    terrain: str | None
    """None for sea."""
    province: str | None


@dataclass(frozen=True)
class GridGround(Ground):
    """Only a `~` is water: a blank, and the paper round the sheet, are neither land nor sea."""

    sea: Figure

    @cached_property
    def water(self) -> Figure:
        return self.sea


def _merged(figures: list[Figure]) -> Figure:
    if len(figures) == 1:
        return figures[0]
    return shapely.coverage_union_all(figures) if figures else shapely.MultiPolygon()


def _on_plane(places: Places, plan: Plan) -> Places:
    """Points are written as [column, row]. They become east and north, in cells, as on invented land."""
    lattice = plan.lattice
    across, down = np.multiply(lattice.stride, lattice.step).tolist()

    def moved(point: Point) -> Point:
        x, y = np.multiply(lattice.stagger, lattice.step) * (1 - round(point[1]) % 2, 1 - round(point[0]) % 2)
        return float((point[0] - 1) * across + x), float((1 - point[1]) * down - y)

    def middle(cell: Address) -> Point:
        return moved((cell.column + 1, cell.row + 1))

    cells = plan.cells_by_holder()
    return replace(
        places,
        provinces=tuple(
            replace(
                place,
                anchors=tuple(map(middle, cells[place.key])),
                label=place.label and moved(place.label),
                port=place.port and moved(place.port),
            )
            for place in places.provinces
        ),
        seas=tuple(replace(sea, at=middle(cells[sea.key][0])) for sea in places.seas),
        straits=tuple(replace(strait, at=strait.at and moved(strait.at)) for strait in places.straits),
        captions=tuple(replace(caption, at=moved(caption.at)) for caption in places.captions or ()),
    )


class Mesh:
    """A grid in pixels."""

    def __init__(self, places: Places, plan: Plan) -> None:
        self.plan = plan
        self.places = _on_plane(places, plan)
        self._cells_of = plan.cells_by_holder()
        corners = np.array([plan.lattice.corners(cell) for cell in plan.across])
        extent = corners.reshape(-1, 2) * plan.lattice.step
        breadth = float(np.ptp(extent, axis=0).max())
        width = (
            max(places.size / breadth, NARROWEST) if places.size else float(np.clip(1150 / breadth, *WIDTHS))
        )
        self._plane = Plane(None, round(width))
        figures = np.asarray(shapely.polygons(self.pixels(corners)))
        bounds, self.cartouche = self._frame(_merged(list(figures)))
        self._plane = self._plane.moved(*bounds[:2])
        self._figures = dict(
            zip(plan.across, np.asarray(shapely.polygons(self.pixels(corners))), strict=True)
        )
        middles = self.pixels(np.array([plan.lattice.middle(cell) for cell in plan.across]))
        self.centres = dict(zip(plan.across, map(xy, middles), strict=True))
        land = self._shape(plan.terrain)
        anchors = {place.key: self._plane.pixels(place.anchors) for place in self.places.provinces}
        self.ground = GridGround(
            plane=self._plane,
            window=(0, 0, bounds[2] - bounds[0], bounds[3] - bounds[1]),
            land=land,
            in_play=land,
            anchors=anchors | {OUT_OF_PLAY: np.empty((0, 2))},
            spacing=self._plane.scale,
            sea=self._shape(plan.water),
        )

    def pixels(self, corners: Iterable[Corner] | Points) -> Points:
        return np.asarray(
            np.asarray(corners) * self.plan.lattice.step * self._plane.scale - self._plane.origin
        )

    def _frame(self, sheet: Figure) -> tuple[tuple[float, float, float, float], XY]:
        bare = Ground(self._plane, sheet.buffer(700).bounds, sheet, sheet, {}, self._plane.scale)
        # The sheet holds every province, so their anchors would add nothing to it.
        titled = replace(self.places, provinces=self.places.provinces[:1], seas=())
        return frame(titled, bare)

    def _shape(self, cells: Iterable[Address]) -> Figure:
        figures = [self._figures[cell] for cell in cells]
        # Squares that meet at a corner can pinch an outline, which the quick union leaves invalid.
        merged = _merged(figures)
        return merged if len(figures) < 4 or merged.is_valid else shapely.union_all(figures)

    def cells(self) -> tuple[Cell, ...]:
        plan = self.plan
        return tuple(
            Cell(
                cell.name,
                figure,
                self.centres[cell],
                plan.terrain.get(cell),
                None if plan.is_sea(cell) else plan.holder[cell],
            )
            for cell, figure in self._figures.items()
        )

    def lands(self) -> dict[str, Territory]:
        found = {}
        for place in self.places.provinces:
            cells = self._cells_of[place.key]
            centres = [self.centres[cell] for cell in cells]
            mean = xy(np.mean(centres, axis=0)) if cells[1:] else centres[0]
            heart = min(centres, key=lambda centre: round(math.dist(centre, mean)))
            coastal = any(self.plan.is_sea(other) for cell in cells for other in self.plan.across[cell])
            found[place.key] = Territory(place, "area", self._shape(cells), heart, coastal)
        return found

    def seas(self) -> dict[str, Figure]:
        return {sea.key: self._shape(self._cells_of[sea.key]) for sea in self.places.seas}

    def edges(self) -> dict[Link, Figure]:
        plan = self.plan
        sides = defaultdict(list)
        for cell in plan.terrain:
            for other, side in plan.across[cell].items():
                if other in plan.terrain and plan.holder[cell] < plan.holder[other]:
                    sides[plan.holder[cell], plan.holder[other]].append(side)
        if not sides:
            return {}
        pairs = sorted(sides)
        strokes = shapely.linestrings(self.pixels(np.array([side for pair in pairs for side in sides[pair]])))
        owners = np.repeat(np.arange(len(pairs)), [len(sides[pair]) for pair in pairs])
        joined = shapely.line_merge(shapely.multilinestrings(np.asarray(strokes), indices=owners))
        return dict(zip(pairs, np.asarray(joined), strict=True))


class GridRouter(Router):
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
        course = np.array(
            [self._mesh.centres[cell] for cell in (starts[voyage[0]], *voyage, ends[voyage[-1]])]
        )
        # From just off one shore to just off the other.
        course[[0, -1]] += 0.53 * (course[[1, -2]] - course[[0, -1]])
        return rounded(course, 3)

    def road(self, one: str, other: str) -> Points:
        ends = np.array([[self._lands[key].centre] for key in (one, other)])
        return np.asarray(arcs(ends[0], ends[1], 0.12)[0])
