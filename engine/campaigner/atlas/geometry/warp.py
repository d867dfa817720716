"""Bends straight lines into natural ones."""

import math
import random

import numpy as np
import shapely

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import Figure, Points

FINEST_WAVE = 8
STEP = 2.0
FLATNESS = 0.3
MANY_LINES = 600
"""GEOS is quadratic in lines simplified together. So many are done singly, unless two then cross."""


class Warp:
    """A series of wavy shears. Each can be undone, so lines that did not cross never come to."""

    def __init__(self, seed: int, longest: float, strength: float, origin: XY = (0, 0)) -> None:
        dice = random.Random(seed)
        self._origin = origin
        self._shears: list[tuple[Points, Points, float]] = []
        wave = longest
        turn = 0.0
        while wave > FINEST_WAVE:
            turn += 1.2 + dice.random()
            across = np.array([math.cos(turn), math.sin(turn)])
            # Short waves are a little steeper, as in a real river or ridge.
            height = wave * strength * (0.6 + 0.8 * dice.random()) * (longest / wave) ** 0.16
            push = np.array([-across[1], across[0]]) * height
            self._shears.append((across * math.tau / wave, push, math.tau * dice.random()))
            wave *= 0.88

    def _shift(self, points: Points, shear: tuple[Points, Points, float]) -> Points:
        across, push, phase = shear
        return np.outer(np.sin((points + self._origin) @ across + phase), push)

    def forward(self, points: Points) -> Points:
        for shear in reversed(self._shears):
            points = points + self._shift(points, shear)
        return points

    def back(self, points: Points) -> Points:
        for shear in self._shears:
            points = points - self._shift(points, shear)
        return points

    def bend(self, figure: Figure) -> Figure:
        bent = shapely.transform(shapely.segmentize(figure, STEP), self.forward)
        if isinstance(bent, shapely.MultiLineString) and len(bent.geoms) > MANY_LINES:
            singly = shapely.MultiLineString(list(shapely.simplify(shapely.get_parts(bent), FLATNESS)))
            if singly.is_simple:
                return singly
        return bent.simplify(FLATNESS)
