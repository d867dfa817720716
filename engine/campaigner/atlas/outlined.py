"""The ground, and the provinces' shapes, of a map made from outlines."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely
from msgspec import structs
from shapely.affinity import translate

from campaigner.atlas import checks, earth, geojson, provinces, sources
from campaigner.atlas.choosing import Choice, bounds, choose, within
from campaigner.atlas.framing import frame
from campaigner.atlas.geojson import Feature
from campaigner.atlas.geometry import Bounds, Figure, distances, largest, polygons, solid, union
from campaigner.atlas.ground import OUT_OF_PLAY, PROVINCE_WIDTH, SPECK, Ground, astray
from campaigner.atlas.places import BadPlaces, Fault, Outlines, Places
from campaigner.atlas.plane import Cylinder, Globe, Plane
from campaigner.atlas.site import Site

WIDEST_CONE = 150
"""Degrees of longitude. A wider map is drawn on a cylinder."""
SNAP = 0.2
"""Neighbours this few pixels apart are meant to touch."""
GAP = 2.0
"""A hole between neighbours that is narrower than this is a sliver, and no lake."""
MOST_POINTS = 11_000
"""What a page can afford, for all the outlines together."""
COASTS_DIFFER = 14
"""Kilometres by which a file's coast may stray from the Earth's."""
STEPS = 4
"""To a degree, in looking for where to cut the world open."""


def _seam(figures: Sequence[Figure]) -> tuple[float, float]:
    """The longitude that cuts the least land, and how many degrees are clear of land there."""
    parts = shapely.get_parts(figures)
    cut = np.zeros(360 * STEPS)
    for (west, _, east, _), area in zip(shapely.bounds(parts), shapely.area(parts), strict=True):
        cut[np.arange(np.floor(west * STEPS), np.ceil(east * STEPS)).astype(int) % len(cut)] += area
    least = np.isclose(cut, cut.min(), rtol=1e-9, atol=0)
    if least.all():
        return 180, 0
    others = np.flatnonzero(~least)
    runs = np.diff(others, append=others[0] + len(cut)) - 1
    middle = others[runs.argmax()] + 1 + runs.max() / 2
    return float(middle / STEPS), 0 if cut.min() else float(runs.max() / STEPS)


def _globe(places: Places, figures: Sequence[Figure]) -> Globe:
    if places.projection:
        return Globe.given(places.projection)
    seam, clear = _seam(figures)
    meridian = seam % 360 - 180
    if 360 - clear > WIDEST_CONE:
        return Cylinder(meridian)
    _, south, _, north = shapely.total_bounds(figures)
    return Globe.around([(meridian, south), (meridian, north)])


def _projected(figure: Figure, plane: Plane, span: Bounds) -> Figure:
    seen = within(figure, span)
    # A cylinder keeps meridians and parallels straight, and a cone does not.
    dense = shapely.segmentize(seen, 5 if isinstance(plane.globe, Cylinder) else 0.5)
    flat = shapely.transform(dense, plane.pixels)
    return flat if flat.is_valid else solid(flat)


def _whole(globe: Globe) -> Bounds:
    return globe.meridian - 179.9999, -90, globe.meridian + 179.9999, 90


def _scaled(places: Places, shapes: Sequence[Figure], points: Sequence[Figure]) -> tuple[float, float]:
    """Pixels to the kilometre, and the usual distance between neighbours in pixels."""
    left, top, right, bottom = shapely.total_bounds([*shapes, *points])
    breadth = max(right - left, bottom - top) or 100
    hearts = [largest(shape).centroid for shape in shapes]
    centres = shapely.get_coordinates([*hearts, *points])
    apart = distances(centres, centres)
    nearest = np.where(apart > breadth / 1000, apart, breadth).min(axis=1)
    small, usual = np.percentile(nearest, [25, 50])
    size = places.size or np.clip(breadth / np.sqrt(small * usual) * PROVINCE_WIDTH, 1100, 4400)
    return float(size / breadth), float(usual * size / breadth)


def _visible(shape: Figure) -> Figure:
    """Without its specks; but a province that is only a speck is made large enough to keep."""
    main: Figure = largest(shape)
    if main.area < 4 * SPECK:
        main = main.union(main.representative_point().buffer(1.5, quad_segs=3))
    return union([main, *(part for part in polygons(shape) if part.area > SPECK)])


def _fitted(shapes: Sequence[Figure]) -> list[Figure]:
    """With no overlaps or slivers, and simpler. Neighbours keep one line; the earlier wins an overlap."""
    clean = shapely.coverage_clean(shapes, gap_width=GAP, snapping_distance=SNAP, merge_strategy="min_index")
    present = ~shapely.is_empty(clean)
    simple = clean.copy()
    for tolerance in (0.7, 1, 1.4, 2, 2.8, 4):
        simple[present] = shapely.coverage_simplify(clean[present], tolerance)
        if shapely.get_num_coordinates(simple).sum() <= MOST_POINTS:
            break
    return list(simple)


def _surroundings(covered: Figure, plane: Plane, window: Bounds) -> Figure:
    """The Earth's land that the file leaves out, without the strips where their coasts merely disagree."""
    land = union(found.figure for found in earth.features("land", plane, window)).simplify(0.5)
    shores = shapely.MultiPolygon([shapely.Polygon(part.exterior) for part in polygons(covered)])
    rest = solid(land).difference(solid(shores))
    strip = float(np.clip(COASTS_DIFFER * plane.scale, 6, 60))
    broad = rest.buffer(-strip, quad_segs=2).buffer(2.5 * strip, quad_segs=2)
    shapely.prepare(covered)
    isles = (part for part in polygons(rest) if not covered.dwithin(part, strip))
    return solid(union([rest.intersection(broad), *isles]))


def _anchored(places: Places, shapes: Mapping[str, Figure], plane: Plane) -> Places:
    """Each outline gets an anchor on each of its main parts, for the rest of the atlas to go by."""
    provinces = []
    for place in places.provinces:
        anchors = place.anchors
        if not anchors:
            parts = sorted(polygons(shapes[place.key]), key=lambda part: -part.area)
            inside = [part.representative_point() for part in parts if part.area >= parts[0].area / 8]
            anchors = tuple(map(tuple, plane.degrees(shapely.get_coordinates(inside)).tolist()))
        provinces.append(structs.replace(place, anchors=anchors))
    return structs.replace(places, provinces=tuple(provinces))


def _check_kept(places: Places, shapes: Mapping[str, Figure]) -> None:
    text = "lies wholly under other outlines; list `provinces` without it, or without them"
    faults = [
        Fault(("provinces", at), f"{place.name} {text}")
        for at, place in enumerate(places.provinces)
        if place.key in shapes and shapes[place.key].is_empty
    ]
    if faults:
        raise BadPlaces(faults)


def _explore(
    choice: Choice, outlines: Outlines, features: Sequence[Feature]
) -> tuple[Places, Ground, dict[str, Figure]]:
    """The places with their anchors, the ground in a window wide enough for any frame, and the shapes."""
    places = choice.places
    given = [shapely.Point(point) for place in places.provinces for point in place.anchors]
    globe = _globe(places, [*choice.shapes.values(), *(point.buffer(0.01) for point in given)])
    unit = Plane(globe, earthly=outlines.earth and not isinstance(globe, Cylinder))
    flat = {key: _projected(shape, unit, _whole(globe)) for key, shape in choice.shapes.items()}
    points = [shapely.transform(point, unit.pixels) for point in given]
    scale, spacing = _scaled(places, list(flat.values()), points)
    plane = replace(unit, scale=scale)
    shapes = {key: _visible(shapely.transform(shape, lambda at: at * scale)) for key, shape in flat.items()}
    marks = [
        shapely.Point(plane.pixel(point)) for sea in places.seas for point in (sea.mooring, *sea.anchors)
    ]
    marks += [shapely.transform(point, plane.pixels) for point in given]
    left, top, right, bottom = shapely.total_bounds([*shapes.values(), *marks]).tolist()
    window = (left - 900, top - 900, right + 900, bottom + 900)

    span = plane.span(window)
    others = (_projected(feature.figure, plane, span) for feature in features)
    rest = union(part for figure in others for part in polygons(figure) if part.area > SPECK)
    # The smaller wins an overlap, so that an enclave drawn on top of its neighbour survives.
    keys = sorted(shapes, key=lambda key: shapes[key].area)
    *fitted, wilds = _fitted([*(shapes[key] for key in keys), solid(rest.intersection(shapely.box(*window)))])
    shapes = dict(zip(keys, fitted, strict=True))
    _check_kept(places, shapes)

    land = union([*fitted, wilds])
    if plane.earthly:
        land = union([land, _surroundings(land, plane, window)])
    places = _anchored(places, shapes, plane)
    anchors = {place.key: plane.pixels(place.anchors) for place in places.provinces}
    areas = {place.key: shapes[place.key] for place in places.provinces if places.shape(place) == "area"}
    in_play = solid(union(areas.values()))
    ground = Ground(plane, window, solid(land), in_play, {OUT_OF_PLAY: plane.pixels([]), **anchors}, spacing)
    return places, ground, areas


@contextmanager
def blamed(written: Places) -> Iterator[None]:
    """Provinces that were never listed have no lines of their own, so their faults go to the file's."""
    try:
        yield
    except BadPlaces as bad:
        if written.provinces:
            raise
        faults = [Fault(("outlines",) if path[0] == "provinces" else path, text) for path, text in bad.faults]
        raise BadPlaces(faults) from None


def site(places: Places, outlines: Outlines, folder: Path) -> Site:
    faults = list(checks.misplaced(places))
    try:
        bounds(outlines)
    except BadPlaces as bad:
        faults += bad.faults
        outlines = structs.replace(outlines, box=None)
    try:
        features = geojson.features(sources.read(folder, "outlines", outlines.file), outlines)
        choice = choose(places, outlines, features)
    except BadPlaces as bad:
        # With no provinces listed, every name that refers to one would be blamed too.
        misnamed = checks.misnamed(places) if places.provinces else ()
        raise BadPlaces([*faults, *bad.faults, *misnamed]) from None
    faults += checks.misnamed(choice.places)
    if faults:
        raise BadPlaces(faults)
    places, ground, shapes = _explore(choice, outlines, features)
    faults = list(astray(places, ground))
    if faults:
        raise BadPlaces(faults)
    window, cartouche = frame(places, ground)
    ground = ground.cropped(window)
    shapes = {key: translate(shape, -window[0], -window[1]) for key, shape in shapes.items()}
    lands = provinces.territories(places, ground, shapes)
    return Site(places, ground, lands, cartouche, notes=tuple(choice.notes))
