"""The search that names, shields and counters share: the cheapest of many points to stand on."""

import math
from collections.abc import Callable

import numpy as np

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import Points, xy

CLASH = 80
"""The cost of lying wholly on something else. Lying wholly in the wrong province costs about 25."""
FIRST_TRIES = 40
ROUNDING = 1e-9


def cheapest(
    centres: Points, floors: Points, cost: Callable[[Points], Points], ceiling: float = math.inf
) -> tuple[float, XY]:
    """The centre where floor and cost are least together. None is tried whose floor is already too high."""
    if ceiling == math.inf and len(centres) > 4 * FIRST_TRIES:
        likely = np.argpartition(floors, FIRST_TRIES)[:FIRST_TRIES]
        ceiling = (floors[likely] + cost(centres[likely])).min()
    hopeful = np.flatnonzero(floors <= ceiling + ROUNDING)
    if not len(hopeful):
        return math.inf, (0, 0)
    costs = floors[hopeful] + cost(centres[hopeful])
    return float(costs.min()), xy(centres[hopeful[costs.argmin()]])


def away(centres: Points, point: XY) -> Points:
    x = centres[:, 0] - point[0]
    y = centres[:, 1] - point[1]
    return np.sqrt(x * x + y * y)
