"""Gives a grid its size, and its cells, provinces and seas their shapes."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from msgspec.structs import replace

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import Bounds, Figure, Points, xy
from campaigner.atlas.geometry.graph import Link
from campaigner.atlas.geometry.plane import Plane
from campaigner.atlas.places.model import Places, Point
from campaigner.atlas.readers.grid_lattices import Address, Corner
from campaigner.atlas.readers.grid_rows import Plan
from campaigner.atlas.surveying.framing import frame
from campaigner.atlas.surveying.ground import OUT_OF_PLAY, Ground
from campaigner.atlas.surveying.provinces import Territory
from campaigner.atlas.surveying.survey import Cell

WIDTHS = (104, 140)
"""The least and the greatest width of a cell, in pixels, unless `size` says otherwise."""
NARROWEST = 72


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


def _cell_width(places: Places, corners: Points) -> int:
    breadth = float(np.ptp(corners, axis=0).max())
    if places.size:
        return round(max(places.size / breadth, NARROWEST))
    return round(float(np.clip(1150 / breadth, *WIDTHS)))


class Mesh:
    """A grid in pixels."""

    def __init__(self, places: Places, plan: Plan) -> None:
        self.plan = plan
        self.places = _on_plane(places, plan)
        self._cells_of = plan.cells_by_holder()
        corners = np.array([plan.lattice.corners(cell) for cell in plan.across])
        self._plane = Plane(None, _cell_width(places, corners.reshape(-1, 2) * plan.lattice.step))
        bounds, self.cartouche = self._frame(_merged(self._polygons(corners)))
        self._plane = self._plane.moved(*bounds[:2])
        self._figures = dict(zip(plan.across, self._polygons(corners), strict=True))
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
        in_cells = np.asarray(corners) * self.plan.lattice.step
        return np.asarray(in_cells * self._plane.scale - self._plane.origin)

    def _polygons(self, corners: Points) -> list[Figure]:
        return list(np.asarray(shapely.polygons(self.pixels(corners))))

    def _frame(self, sheet: Figure) -> tuple[Bounds, XY]:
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
