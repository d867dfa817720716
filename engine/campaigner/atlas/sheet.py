"""A coarse picture of the map that knows what is where and what is taken, for finding room."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from shapely.affinity import rotate, translate

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry import Bounds, Figure, Points, polygons
from campaigner.atlas.ground import MARGIN, Ground

CELL = 2
SEA = 0
WILDS = 1


def _paint(image: Image.Image, figure: Figure, value: int) -> None:
    mask = Image.new("1", image.size)
    pen = ImageDraw.Draw(mask)
    # Largest first, so that an island in a lake is not wiped out with the lake.
    for part in sorted(polygons(figure), key=lambda part: -part.envelope.area):
        for nth, ring in enumerate(shapely.get_rings(part)):
            pen.polygon((shapely.get_coordinates(ring) / CELL).ravel().tolist(), fill=0 if nth else 1)
    image.paste(value, mask=mask)


def lattice(bounds: Bounds, *, beyond: float = 0, about: int = 1200) -> Points:
    """Points to try, spread evenly over an area."""
    left, top, right, bottom = np.add(bounds, (-beyond, -beyond, beyond, beyond))
    step = max(3, math.sqrt((right - left) * (bottom - top) / about))
    mesh = np.meshgrid(np.arange(left, right + 1, step), np.arange(top, bottom + 1, step))
    return np.column_stack([axis.ravel() for axis in mesh])


class Plot(NamedTuple):
    """The room that something needs."""

    width: float
    height: float
    angle: float = 0

    def grown(self, by: float) -> "Plot":
        return Plot(self.width + 2 * by, self.height + 2 * by, self.angle)

    def at(self, centre: XY) -> Figure:
        box = shapely.box(-self.width / 2, -self.height / 2, self.width / 2, self.height / 2)
        return translate(rotate(box, self.angle), *centre)

    def probes(self) -> Points:
        sides = (np.linspace(-side / 2, side / 2, min(17, int(side / 7) + 2)) for side in self[:2])
        x, y = (axis.ravel() for axis in np.meshgrid(*sides))
        cos = math.cos(math.radians(self.angle))
        sin = math.sin(math.radians(self.angle))
        return np.column_stack([x * cos - y * sin, x * sin + y * cos])


class Cover(NamedTuple):
    """What a plot would lie on at each point tried, as shares of it."""

    own: Points
    sea: Points
    wilds: Points
    taken: Points

    @property
    def foreign(self) -> Points:
        return 1 - self.own - self.sea - self.wilds


class Sheet:
    def __init__(self, ground: Ground, provinces: Mapping[str, Figure]) -> None:
        width = int(ground.window[2]) // CELL
        height = int(ground.window[3]) // CELL
        self._numbers = {key: number for number, key in enumerate(provinces, WILDS + 1)}
        image = Image.new("I", (width, height), SEA)
        _paint(image, ground.land, WILDS)
        for key, figure in provinces.items():
            _paint(image, figure, self._numbers[key])
        self._ground = np.asarray(image)
        edge = MARGIN // CELL + 3
        self._taken = np.pad(np.zeros((height - 2 * edge, width - 2 * edge)), edge, constant_values=1)

    def _cells(self, points: Points) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        height, width = self._ground.shape
        cells = (points / CELL).astype(np.intp)
        return cells[..., 1].clip(0, height - 1), cells[..., 0].clip(0, width - 1)

    def cover(self, plot: Plot, centres: Points, province: str = "") -> Cover:
        cells = self._cells(centres[:, None, :] + plot.probes())
        ground = self._ground[cells]
        own, sea, wilds = (
            (ground == kind).mean(axis=1) for kind in (self._numbers.get(province, -1), SEA, WILDS)
        )
        return Cover(own, sea, wilds, self._taken[cells].mean(axis=1))

    def take(self, figure: Figure, firmly: float = 1) -> None:
        if figure.is_empty:
            return
        (top, bottom), (left, right) = self._cells(np.reshape(figure.bounds, (2, 2)))
        rows, columns = np.mgrid[top : bottom + 1, left : right + 1]
        inside = shapely.intersects_xy(figure, (columns + 0.5) * CELL, (rows + 0.5) * CELL)
        self._taken[rows, columns] = np.maximum(self._taken[rows, columns], firmly * inside)
