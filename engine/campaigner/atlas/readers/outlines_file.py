"""Reads a GeoJSON file into shapes by name, taking it as untidy as it comes."""

import json
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely

from campaigner.atlas.geometry.figures import Figure, Points, solid
from campaigner.atlas.places.attachments import refusal
from campaigner.atlas.places.model import BadPlaces, Fault, Outlines
from campaigner.core.data import Json
from campaigner.core.problems import BadInput
from campaigner.core.words import listed
from campaigner.decoding import decoded

MAX_FEATURES = 20_000
MAX_POINTS = 600_000
EXPORT = "export it as GeoJSON, with QGIS or mapshaper"
OTHER_FORMATS = {
    b"\x00\x00\x27\x0a": "a shapefile",
    b"PK\x03\x04": "a zip archive, such as a shapefile or KMZ",
    b"SQLite format": "a GeoPackage",
}


class Feature(NamedTuple):
    name: str
    """Empty if it has none."""
    figure: Figure
    """In degrees, and valid. It runs on past 180 if it crosses the date line."""


class _Unusable(Exception):
    """Says what is wrong with the file."""


def _parsed(data: bytes, file: str) -> Json:
    for start, kind in OTHER_FORMATS.items():
        if data.startswith(start):
            raise _Unusable(f"this is {kind}; {EXPORT}")
    try:
        text, _ = decoded(data, file)
    except BadInput:
        raise _Unusable(f"this is not text; {EXPORT}") from None
    if text.lstrip().startswith("<"):
        raise _Unusable(f"this is XML, such as KML, SVG or a saved web page; {EXPORT}")
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        if error.pos >= len(text.rstrip()):
            cause = "the file ends too soon"
        why = f"this is not JSON at column {error.colno} ({cause}); mend it, or export it again"
        raise refusal("outlines", f"{file}:{error.lineno}", why) from None
    except (RecursionError, ValueError):
        raise _Unusable(f"this is not GeoJSON; {EXPORT}") from None


def _entries(top: Json) -> list[Json]:
    kind = top.get("type") if isinstance(top, dict) else None
    if kind == "Topology":
        raise _Unusable(f"this is TopoJSON; {EXPORT}")
    if isinstance(top, dict) and "geometryType" in top:
        raise _Unusable(f"this is Esri's JSON; {EXPORT}")
    if kind == "Feature":
        return [top]
    entries = top.get("features") if isinstance(top, dict) else top
    if not isinstance(entries, list) or not entries:
        raise _Unusable("it has no features; GeoJSON lists them in a FeatureCollection")
    if len(entries) > MAX_FEATURES:
        text = f"it has {len(entries):,} features, and the limit is {MAX_FEATURES:,}"
        raise _Unusable(f"{text}; export only those that you need")
    return entries


def _polygons(geometry: Json) -> Iterator[list[Points]]:
    """The rings of each. Points and lines enclose nothing, and are passed over."""
    kind = geometry["type"] if geometry else None
    if kind == "GeometryCollection":
        for member in geometry["geometries"]:
            yield from _polygons(member)
    elif kind in ("Polygon", "MultiPolygon"):
        for rings in [geometry["coordinates"]] if kind == "Polygon" else geometry["coordinates"]:
            found = [np.array([(x, y) for x, y, *_ in ring], dtype=float) for ring in rings]
            if not all(np.isfinite(ring).all() for ring in found):
                raise ValueError
            if found and len(found[0]) > 2:
                yield [ring for ring in found if len(ring) > 2]


def _shapes(entries: list[Json]) -> Iterator[tuple[dict[str, Json], list[list[Points]]]]:
    points = 0
    for number, entry in enumerate(entries, 1):
        try:
            properties = dict(entry.get("properties") or {})
            parts = list(_polygons(entry.get("geometry")))
        except (AttributeError, KeyError, TypeError, ValueError, OverflowError, RecursionError):
            text = f"feature {number} is damaged: its geometry should hold rings of [longitude, latitude]"
            raise _Unusable(f"{text}; mend it, or export the file again") from None
        points += sum(len(ring) for rings in parts for ring in rings)
        if points > MAX_POINTS:
            raise _Unusable(f"it has more than {MAX_POINTS:,} points; simplify it, with QGIS or mapshaper")
        if parts:
            yield properties, parts


def _check_degrees(points: Points) -> None:
    across, up = np.abs(points).max(axis=0)
    if across <= 360.5 and up <= 90.5:
        return
    x, y = points[(np.abs(points) / (360, 90)).max(axis=1).argmax()]
    if across <= 90.5 and up <= 180.5:
        raise _Unusable(f"[{x:.9g}, {y:.9g}] seems to have latitude first; export it with longitude first")
    text = f"[{x:.9g}, {y:.9g}] is not in degrees, so its coordinates are projected"
    raise _Unusable(f"{text}; export it in WGS 84 (EPSG:4326)")


def _unbroken(ring: Points, near: float) -> Points:
    """A ring that steps from 179 to -179 has crossed the date line, and not the whole world."""
    jumps = np.abs(np.diff(ring[:, 0]))
    if not ((jumps > 270) & (jumps < 359.999)).any():
        return ring
    longitudes = np.unwrap(np.append(ring[:, 0], ring[0, 0]), period=360)
    if abs(longitudes[-1] - longitudes[0]) > 180:  # it rings a pole
        return ring
    return np.column_stack([longitudes[:-1] + 360 * round((near - longitudes[0]) / 360), ring[:, 1]])


def _figure(parts: list[list[Points]]) -> Figure:
    mended = []
    for first, *holes in parts:
        shell = _unbroken(first, first[0, 0])
        middle = shell[:, 0].mean()
        if shell is not first:
            holes = [np.add(hole, (360 * round((middle - hole[0, 0]) / 360), 0)) for hole in holes]
        mended.append(shapely.Polygon(shell, [_unbroken(hole, middle) for hole in holes]))
    whole = shapely.MultiPolygon(mended)
    return whole if whole.is_valid else solid(whole)


def tidied(name: Json) -> str:
    """A name may be a number, such as a district's."""
    if isinstance(name, bool) or not isinstance(name, str | int | float):
        return ""
    text = str(name).removesuffix(".0") if isinstance(name, float) else str(name)
    printable = "".join(c for c in " ".join(text.split()) if unicodedata.category(c) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", printable)


def _naming_property(outlines: Outlines, properties: list[dict[str, Json]]) -> str:
    used = Counter(key for each in properties for key, value in each.items() if tidied(value))
    matches = [key for key in used if key.casefold() == outlines.name.casefold()]
    if matches:
        return outlines.name if outlines.name in matches else matches[0]
    # A file may have a hundred properties, so the likeliest come first.
    keys = sorted(used, key=lambda key: "name" not in key.lower())
    shown = [tidied(key)[:40] for key in keys[:12]]
    if len(keys) > 12:
        shown.append(f"{len(keys) - 12} others")
    advice = f"set `name` to one of {listed(shown, 'or')}" if keys else "they have none, so add one"
    text = f'no feature of {outlines.file} has a property "{outlines.name}"; {advice}'
    raise BadPlaces([Fault(("outlines", "name"), text)])


def features(data: bytes, outlines: Outlines) -> list[Feature]:
    """Those that enclose some land, in the file's order."""
    try:
        shapes = list(_shapes(_entries(_parsed(data, outlines.file))))
        if not shapes:
            raise _Unusable("none of its features is a polygon; export areas, and not points or lines")
        _check_degrees(np.vstack([rings[0] for _, parts in shapes for rings in parts]))
    except _Unusable as error:
        raise refusal("outlines", outlines.file, str(error)) from None
    key = _naming_property(outlines, [properties for properties, _ in shapes])
    found = (Feature(tidied(properties.get(key)), _figure(parts)) for properties, parts in shapes)
    return [feature for feature in found if not feature.figure.is_empty]
