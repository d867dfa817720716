"""Reads the extract of Natural Earth that ships with the atlas."""

import lzma
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
import numpy as np
import shapely

from campaigner.atlas.geometry import Bounds, Figure, solid
from campaigner.atlas.plane import Plane

EXTRACT = Path(__file__).parent / "data" / "earth.json.xz"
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
    first, *holes = (
        np.cumsum(np.reshape(steps, (-1, 2)), axis=0) / STEPS_PER_DEGREE + (shift, 0)
        for steps in msgspec.json.decode(packed.lines)
    )
    return shapely.LineString(first) if layer == "rivers" else shapely.Polygon(first, holes)


def features(layer: Layer, plane: Plane, window: Bounds) -> Iterator[Feature]:
    """What a window shows of one layer, in pixels. Invented land has none of it."""
    if not (plane.globe and plane.earthly):
        return
    west, south, east, north = span = plane.span(window)
    for packed in _extract()[layer]:
        left, bottom, right, top = packed.bounds
        for shift in (-360, 0, 360):
            if left + shift > east or right + shift < west or bottom > north or top < south:
                continue
            seen = shapely.clip_by_rect(_unpack(packed, layer, shift), *span)
            figure = shapely.transform(shapely.segmentize(seen, 0.5), plane.pixels)
            figure = (figure if layer == "rivers" else solid(figure)).intersection(shapely.box(*window))
            if not figure.is_empty:
                yield Feature(packed.name, packed.rank, figure)
