"""From the coordinates of a places file to pixels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import Bounds, Points
from campaigner.atlas.places.model import Conic, Point

EARTH_RADIUS = 6371.0
LAST_LATITUDE = 89.0


def _stretch(latitude: Points | float) -> Points:
    """Mercator's y, of which the conic's radius is a power."""
    bounded = np.radians(np.clip(latitude, -LAST_LATITUDE, LAST_LATITUDE))
    return np.asarray(np.log(np.tan(np.pi / 4 + bounded / 2)))


@dataclass(frozen=True)
class Globe:
    """Lambert's conformal conic, in kilometres. About the equator the cone opens into Mercator's cylinder."""

    meridian: float
    parallel: float
    cone: float

    @classmethod
    def given(cls, conic: Conic) -> Self:
        south, north = sorted(conic.parallels)
        if north - south < 0.01:
            cone = math.sin(math.radians(south))
        else:
            shrink = math.log(math.cos(math.radians(south)) / math.cos(math.radians(north)))
            cone = shrink / float(_stretch(north) - _stretch(south))
        return cls(conic.lon0, south, cone if abs(cone) > 1e-4 else 1e-4)

    @classmethod
    def around(cls, points: Sequence[Point]) -> Self:
        """Centred opposite the widest gap in longitude, so that the date line is no edge."""
        longitudes = np.sort([longitude % 360 for longitude, _ in points])
        gaps = np.diff(longitudes, append=longitudes[0] + 360)
        meridian = (longitudes[gaps.argmax()] + gaps.max() / 2) % 360 - 180
        latitudes = np.clip([latitude for _, latitude in points], -85, 85)
        inset = np.ptp(latitudes) / 6
        return cls.given(Conic(float(meridian), (latitudes.min() + inset, latitudes.max() - inset)))

    @property
    def _radius(self) -> float:
        return EARTH_RADIUS * math.cos(math.radians(self.parallel)) / self.cone

    def _east(self, points: Points) -> Points:
        """Degrees from the meridian, by the shorter way round."""
        east = points[:, 0] - self.meridian
        return np.where(np.abs(east) > 180, (east + 180) % 360 - 180, east)

    def forward(self, points: Points) -> Points:
        east = self._east(points)
        turn = self.cone * np.radians(east)
        radius = self._radius * np.exp(self.cone * (_stretch(self.parallel) - _stretch(points[:, 1])))
        return np.column_stack([radius * np.sin(turn), self._radius - radius * np.cos(turn)])

    def back(self, points: Points) -> Points:
        across = points[:, 0] / self._radius
        along = 1 - points[:, 1] / self._radius
        stretch = _stretch(self.parallel) - np.log(np.hypot(across, along) + 1e-12) / self.cone
        longitude = self.meridian + np.degrees(np.arctan2(across, along) / self.cone)
        return np.column_stack([longitude, np.degrees(np.arctan(np.sinh(np.clip(stretch, -9, 9))))])


@dataclass(frozen=True)
class Cylinder(Globe):
    """Miller's projection, for more of the world than a cone can show."""

    parallel: float = 0
    cone: float = 0

    def forward(self, points: Points) -> Points:
        east = self._east(points)
        north = 1.25 * _stretch(0.8 * points[:, 1])
        return np.column_stack([EARTH_RADIUS * np.radians(east), EARTH_RADIUS * north])

    def back(self, points: Points) -> Points:
        east, north = points.T / EARTH_RADIUS
        latitude = 1.25 * np.degrees(np.arctan(np.sinh(0.8 * north)))
        return np.column_stack([self.meridian + np.degrees(east), latitude])


@dataclass(frozen=True)
class Plane:
    globe: Globe | None
    """None for invented land, which is flat already."""
    scale: float = 1
    """Pixels to the kilometre."""
    origin: XY = (0, 0)
    downward: bool = False
    """Whether the second coordinate grows down the page, as on a picture."""
    earthly: bool = True
    """Whether the Earth's own coasts, rivers and seas belong on this globe."""

    @property
    def _scales(self) -> XY:
        return self.scale, self.scale if self.downward else -self.scale

    def pixels(self, points: Sequence[Point] | Points) -> Points:
        given = np.asarray(points, dtype=float).reshape(-1, 2)
        flat = self.globe.forward(given) if self.globe else given
        return np.asarray(flat * self._scales - self.origin)

    def pixel(self, point: Point) -> XY:
        x, y = self.pixels([point])[0]
        return float(x), float(y)

    def degrees(self, pixels: Sequence[XY] | Points) -> Points:
        flat = (np.asarray(pixels, dtype=float) + self.origin) / self._scales
        return self.globe.back(flat) if self.globe else flat

    def span(self, window: Bounds) -> Bounds:
        """The longitudes and latitudes that a window shows. Longitudes may run past the date line."""
        left, top, right, bottom = window
        mesh = np.meshgrid(np.linspace(left, right, 40), np.linspace(top, bottom, 40))
        seen = self.degrees(np.column_stack([axis.ravel() for axis in mesh]))
        west, south = seen.min(axis=0) - 0.5
        east, north = seen.max(axis=0) + 0.5
        middle = self.globe.meridian if self.globe else 0
        return max(west, middle - 179.99), max(south, -90), min(east, middle + 179.99), min(north, 90)

    def tilt(self, at: XY) -> float:
        """How far the parallel through this pixel is turned from level, in degrees clockwise."""
        if not self.globe:
            return 0
        return float(-self.globe.cone * (self.degrees([at])[0, 0] - self.globe.meridian))

    def moved(self, x: float, y: float) -> Self:
        return replace(self, origin=(self.origin[0] + x, self.origin[1] + y))
