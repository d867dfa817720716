"""The rectangle that a name, a shield or a counter takes up."""

import math
from typing import NamedTuple, cast

import numpy as np
import shapely

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import Figure, Points

_CORNERS = np.array([(1, -1), (1, 1), (-1, 1), (-1, -1)]) / 2


class Plot(NamedTuple):
    """The room that something needs."""

    width: float
    height: float
    angle: float = 0

    def grown(self, by: float) -> "Plot":
        return Plot(self.width + 2 * by, self.height + 2 * by, self.angle)

    def at(self, centre: XY) -> Figure:
        corners = _CORNERS * self[:2]
        if self.angle:
            corners = np.column_stack(turned(corners[:, 0], corners[:, 1], self.angle))
        return cast(Figure, shapely.polygons(corners + centre))


def turned(x: Points, y: Points, angle: float) -> tuple[Points, Points]:
    if not angle:
        return x, y
    cos = math.cos(math.radians(angle))
    sin = math.sin(math.radians(angle))
    return x * cos - y * sin, x * sin + y * cos
