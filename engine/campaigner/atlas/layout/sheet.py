"""A coarse picture of the map that knows what is where and what is taken, for finding room."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import Bounds, Figure, Points, polygons
from campaigner.atlas.geometry.plots import Plot, turned
from campaigner.atlas.surveying.ground import MARGIN, Ground

CELL = 2
SEA = 0
WILDS = 1
FIRM = 100
"""How firmly a cell is taken is kept in hundredths."""
Cells = NDArray[np.intp]


def _paint(image: Image.Image, figure: Figure, value: int) -> None:
    parts = polygons(figure)
    if not parts:
        return
    left, top, right, bottom = (max(0, int(edge / CELL)) for edge in figure.bounds)
    mask = Image.new("1", (right - left + 2, bottom - top + 2))
    pen = ImageDraw.Draw(mask)
    # Largest first, so that an island in a lake is not wiped out with the lake.
    for at in np.argsort(-shapely.area(shapely.envelope(parts)), kind="stable"):
        for nth, ring in enumerate((parts[at].exterior, *parts[at].interiors)):
            corners = shapely.get_coordinates(ring) / CELL - (left, top)
            pen.polygon(corners.ravel().tolist(), fill=0 if nth else 1)
    image.paste(value, (left, top), mask)


def lattice(bounds: Bounds, *, beyond: float = 0, about: int = 1200) -> Points:
    """Points to try, spread evenly over an area."""
    left, top, right, bottom = np.add(bounds, (-beyond, -beyond, beyond, beyond))
    step = max(3, math.sqrt((right - left) * (bottom - top) / about))
    across = np.arange(left, right + 1, step)
    down = np.arange(top, bottom + 1, step)
    points = np.empty((len(down), len(across), 2))
    points[..., 0] = across
    points[..., 1] = down[:, None]
    return points.reshape(-1, 2)


@lru_cache(maxsize=256)
def _probes(plot: Plot) -> tuple[Points, Points]:
    """Where a plot is sampled, by row and column. A level plot's rows share their x, which saves work."""
    x, y = (np.linspace(-side / 2, side / 2, min(17, int(side / 7) + 2)) for side in plot[:2])
    return turned(x[None, :, None], y[:, None, None], plot.angle)


def _share(probed: NDArray[np.bool_ | np.uint8], whole: int = 1) -> Points:
    # Bytes are added several times faster when their sum is a byte too.
    most = whole * len(probed)
    total = np.add.reduce(probed.view(np.uint8), dtype=np.uint8 if most < 256 else np.uint16)
    return np.asarray(total / most)


def _span(middle: float, length: float) -> slice:
    """The rows or columns whose middles lie within a length."""
    first = math.ceil((middle - length / 2) / CELL - 0.5)
    last = math.floor((middle + length / 2) / CELL - 0.5)
    return slice(max(0, first), max(0, last + 1))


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
        self._taken = np.full((height, width), FIRM, dtype=np.uint8)
        self._taken[edge:-edge, edge:-edge] = 0

    def _cells(self, offsets: Points, centres: Points, axis: int) -> Cells:
        """Rows (axis 0) or columns. What is off the sheet counts as on its edge."""
        cells = offsets / CELL + centres / CELL
        return np.asarray(cells.clip(0, self._ground.shape[axis] - 1, out=cells).astype(np.intp))

    def _under(self, plot: Plot, centres: Points) -> Cells:
        """The cell under each probe (down) at each centre (across)."""
        x, y = _probes(plot)
        rows = self._cells(y, centres[:, 1], 0)
        rows *= self._ground.shape[1]
        cells: Cells = rows + self._cells(x, centres[:, 0], 1)
        return cells.reshape(cells.shape[0] * cells.shape[1], len(centres))

    def cover(self, plot: Plot, centres: Points, province: str = "") -> Cover:
        cells = self._under(plot, centres)
        ground = self._ground.take(cells)
        own, sea, wilds = (_share(ground == kind) for kind in (self._numbers.get(province, -1), SEA, WILDS))
        return Cover(own, sea, wilds, _share(self._taken.take(cells), FIRM))

    def taken(self, plot: Plot, centres: Points) -> Points:
        """That part of `cover` alone."""
        return _share(self._taken.take(self._under(plot, centres)), FIRM)

    def take(self, figure: Figure, firmly: float = 1) -> None:
        if figure.is_empty:
            return
        corners = np.reshape(figure.bounds, (2, 2)) / CELL
        last = np.subtract(self._ground.shape, 1)
        (top, left), (bottom, right) = corners[:, ::-1].clip(0, last).astype(int)
        x = (np.arange(left, right + 1) + 0.5) * CELL
        y = (np.arange(top, bottom + 1) + 0.5) * CELL
        shapely.prepare(figure)
        inside = shapely.intersects_xy(figure, x, y[:, None])
        taken = self._taken[top : bottom + 1, left : right + 1]
        taken[inside] = np.maximum(taken[inside], round(FIRM * firmly))

    def reserve(self, plot: Plot, centre: XY) -> None:
        """Takes a plot. A level one needs no geometry."""
        if plot.angle:
            self.take(plot.at(centre))
            return
        x, y = centre
        self._taken[_span(y, plot.height), _span(x, plot.width)] = FIRM
