"""The land of a map in pixels, how much of it is in play, and where the anchors stand on it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np
import shapely
from shapely.affinity import translate

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import (
    Bounds,
    Figure,
    Figures,
    Points,
    distances,
    polygons,
    solid,
    union,
    xy,
)
from campaigner.atlas.geometry.plane import Plane
from campaigner.atlas.geometry.warp import Warp
from campaigner.atlas.places.model import Fault, Outline, Places, Point

PROVINCE_WIDTH = 112
"""Pixels that a smallish province needs for its name, its shield and some counters."""
MARGIN = 30
"""Of bare paper around the map."""
SPECK = 1.5
"""Square pixels of land that are too few to draw."""
OUT_OF_PLAY = ""
"""Stands for a province's id, among the anchors."""


@dataclass(frozen=True)
class Ground:
    plane: Plane
    window: Bounds
    land: Figure
    in_play: Figure
    anchors: dict[str, Points]
    """Of each province, and of the land that is out of play. All but a box's are on land."""
    spacing: float
    """The usual distance between neighbours, in pixels."""

    @cached_property
    def water(self) -> Figure:
        return shapely.box(*self.window).difference(self.land)

    @cached_property
    def padded_land(self) -> Figure:
        """The land and the first few pixels of sea: a simpler coast, for ships and ripples to follow."""
        return self.land.simplify(0.8).buffer(3, quad_segs=2).simplify(0.9)

    @cached_property
    def _island_at(self) -> Callable[[XY], frozenset[int]]:
        islands = np.array(polygons(self.padded_land), dtype=object)
        shapely.prepare(islands)
        tree = shapely.STRtree(islands)

        @cache
        def island_at(point: XY) -> frozenset[int]:
            near = tree.query(shapely.Point(point))
            return frozenset(near[shapely.intersects_xy(islands[near], *point)].tolist())

        return island_at

    @cached_property
    def islands(self) -> Figures:
        return np.array(polygons(self.land), dtype=object)

    @cached_property
    def _in_sight(self) -> Figure:
        return shapely.box(*self.window).buffer(-1)

    def shows(self, figure: Figure) -> bool:
        """Whether all of it is in sight, and none cut off by the edge."""
        return bool(self._in_sight.contains(figure))

    def joined(self, one: XY, other: XY) -> bool:
        """Whether one can walk from here to there."""
        return bool(self._island_at(one) & self._island_at(other))

    def warp(self, seed: int, strength: float) -> Warp:
        return Warp(seed, 1.3 * self.spacing, strength, self.plane.origin)

    def cropped(self, frame: Bounds) -> "Ground":
        """The part within a frame, with the frame's corner as its origin."""
        left, top, right, bottom = frame

        def crop(figure: Figure) -> Figure:
            return translate(solid(figure.intersection(shapely.box(*frame))), -left, -top)

        return replace(
            self,
            plane=self.plane.moved(left, top),
            window=(0, 0, right - left, bottom - top),
            land=crop(self.land),
            in_play=crop(self.in_play),
            anchors={key: points - (left, top) for key, points in self.anchors.items()},
        )


def extremes(places: Places) -> list[Point]:
    """Every point that the map must show."""
    return [
        *(point for place in places.provinces for point in place.anchors),
        *(point for sea in places.seas for point in sea.points),
        *(point for outline in places.land for point in outline),
    ]


def _ashore(land: Figure, point: XY) -> XY:
    spot = shapely.Point(point)
    if not land.is_empty and not land.contains(spot):
        spot = land.intersection(spot.buffer(land.distance(spot) * 1.01 + 1)).representative_point()
    return spot.x, spot.y


def anchors_on(land: Figure, places: Places, plane: Plane) -> dict[str, Points]:
    """In pixels. Any that is just offshore is moved ashore, unless it is a box's."""
    anchors = {OUT_OF_PLAY: plane.pixels(places.out_of_play)}
    for place in places.provinces:
        points = plane.pixels(place.anchors)
        if place.shape != "box":
            points = np.array([_ashore(land, xy(at)) for at in points])
        anchors[place.key] = points
    return anchors


def enclosed(outlines: Iterable[Outline], plane: Plane) -> Figure:
    """All that is inside the outlines of a `land` or a `water`, in pixels."""
    return union(solid(shapely.Polygon(plane.pixels(outline))) for outline in outlines)


def _reaches(places: Places, ground: Ground) -> tuple[Points, Points]:
    """The provinces' anchors, and how far each claims the land: farther where neighbours are few."""
    areas = [ground.anchors[place.key] for place in places.provinces if places.shape(place) == "area"]
    anchors = np.vstack(areas)
    if places.reach_km:
        reach = min(places.reach_km * ground.plane.scale, 3 * ground.spacing + 300)
        return anchors, np.full(len(anchors), reach)
    owners = np.repeat(np.arange(len(areas)), [len(own) for own in areas])
    nearest = np.concatenate(
        [distances(own, anchors[owners != at]).min(axis=1, initial=np.inf) for at, own in enumerate(areas)]
    )
    # A province with several anchors has been given its extent already.
    farthest = np.where(np.bincount(owners)[owners] > 2, 1.6, 3.2) if len(areas) > 1 else 1
    return anchors, 0.68 * np.clip(nearest, 0.8 * ground.spacing, farthest * ground.spacing)


def in_play(places: Places, ground: Ground) -> Figure:
    if all(places.shape(place) != "area" for place in places.provinces):
        return shapely.MultiPolygon()
    if places.land and not places.reach_km:
        return ground.land
    anchors, radii = _reaches(places, ground)
    warp = ground.warp(places.seed, 0.017)
    gap = 1.15 * radii[0] if places.reach_km else 1.2 * ground.spacing
    discs = union(shapely.buffer(shapely.get_parts(shapely.MultiPoint(warp.back(anchors))), radii))
    reach = solid(warp.bend(discs.buffer(gap).buffer(-gap)))
    # A cape just out of reach would look forgotten.
    small = ground.spacing**2 if places.reach_km else max(ground.spacing, 1.3 * radii.max()) ** 2
    capes = (
        cape.buffer(0.05)
        for cape in polygons(ground.land.difference(reach))
        if cape.area < small and cape.distance(reach) < 0.01 and ground.shows(cape)
    )
    pieces = polygons(ground.land.intersection(union([reach, *capes])))
    settled = shapely.MultiPoint(anchors)
    shapely.prepare(settled)
    return union(piece for piece in pieces if settled.intersects(piece))


def astray(places: Places, ground: Ground) -> Iterator[Fault]:
    """Provinces far out at sea, and seas far inland."""
    plane = ground.plane
    scale = ground.plane.scale
    allowed = ground.spacing / 2 if not plane.globe else np.clip(ground.spacing / 4, 15 * scale, 50 * scale)

    def far(point: Point, element: Figure, where: str) -> str:
        shapely.prepare(element)
        spot = shapely.Point(plane.pixel(point))
        if element.intersects(spot):
            return ""
        gap = element.distance(spot)
        how = "far" if not plane.globe or element.is_empty else f"{gap / scale:.0f} km"
        return "" if gap <= allowed else f"[{point[0]:g}, {point[1]:g}] is {how} {where}"

    hint = "" if not plane.globe else " (longitude comes first; west and south are negative)"
    for at, place in enumerate(places.provinces):
        for nth, point in enumerate(place.anchors if place.shape != "box" else ()):
            text = far(point, ground.land, "out at sea")
            if text:
                yield Fault(("provinces", at, "anchors", nth), f"{text}; put {place.name} on land{hint}")
    for at, sea in enumerate(places.seas):
        text = far(sea.centre, ground.water, "inland")
        if text:
            yield Fault(("seas", at, "at"), f"{text}; put {sea.name} on water{hint}")
