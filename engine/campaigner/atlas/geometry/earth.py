"""Reads the extract of Natural Earth that ships with the atlas."""

import lzma
import math
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
import numpy as np
import shapely

from campaigner.atlas.geometry.figures import Bounds, Figure, Figures, solid
from campaigner.atlas.geometry.plane import Plane

EXTRACT = Path(__file__).parents[1] / "data" / "earth.json.xz"
STEPS_PER_DEGREE = 1000
Layer = Literal["land", "lakes", "rivers", "ranges", "deserts", "seas"]


class Feature(NamedTuple):
    name: str
    rank: int
    """Lower for greater features."""
    figure: Figure


class _Packed(msgspec.Struct, array_like=True):
    name: str
    rank: int
    bounds: Bounds
    lines: msgspec.Raw
    """Steps from point to point, decoded only for features in sight."""


@cache
def _extract() -> dict[str, list[_Packed]]:
    return msgspec.json.decode(lzma.decompress(EXTRACT.read_bytes()), type=dict[str, list[_Packed]])


def _unpack(packed: _Packed, layer: Layer, shift: int) -> Figure:
    lines = [
        np.array(steps).reshape(-1, 2).cumsum(axis=0) / STEPS_PER_DEGREE + (shift, 0)
        for steps in msgspec.json.decode(packed.lines)
    ]
    if layer == "rivers":
        return shapely.LineString(lines[0])
    return shapely.Polygon(lines[0], lines[1:])


def _mended(figures: Figures) -> Figures:
    """Mending is slow, and all that it does to a sound ring is to turn it clockwise."""
    plain = (shapely.get_type_id(figures) == shapely.GeometryType.POLYGON) & shapely.is_valid(figures)
    plain &= shapely.get_num_interior_rings(figures) == 0
    mended = shapely.orient_polygons(shapely.remove_repeated_points(figures), exterior_cw=True)
    for at in np.flatnonzero(~plain):
        mended[at] = solid(figures[at])
    return mended


def features(layer: Layer, plane: Plane, window: Bounds, last_rank: float = math.inf) -> Iterator[Feature]:
    """What a window shows of one layer, in pixels. Invented land has none of it."""
    if not (plane.globe and plane.earthly):
        return
    west, south, east, north = span = plane.span(window)
    found = []
    for packed in _extract()[layer]:
        left, bottom, right, top = packed.bounds
        if packed.rank <= last_rank and bottom <= north and top >= south:
            shifts = (shift for shift in (-360, 0, 360) if left + shift <= east and right + shift >= west)
            found += [(packed, shift) for shift in shifts]
    whole = np.array([_unpack(packed, layer, shift) for packed, shift in found], dtype=object)
    figures = shapely.transform(shapely.segmentize(shapely.clip_by_rect(whole, *span), 0.5), plane.pixels)
    seen = shapely.intersection(figures if layer == "rivers" else _mended(figures), shapely.box(*window))
    for (packed, _), figure in zip(found, seen, strict=True):
        if not figure.is_empty:
            yield Feature(packed.name, packed.rank, figure)
