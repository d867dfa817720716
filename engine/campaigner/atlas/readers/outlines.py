"""A map whose provinces' shapes come from a GeoJSON file."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely
from msgspec import structs
from shapely.affinity import translate

from campaigner.atlas.geometry import earth
from campaigner.atlas.geometry.figures import Bounds, Figure, distances, largest, polygons, solid, union
from campaigner.atlas.geometry.plane import Cylinder, Globe, Plane
from campaigner.atlas.places import attachments, checks
from campaigner.atlas.places.model import BadPlaces, Fault, Outlines, Places, refuse
from campaigner.atlas.readers import outlines_file
from campaigner.atlas.readers.outlines_file import Feature
from campaigner.atlas.readers.outlines_selection import Choice, bounds, choose, within
from campaigner.atlas.surveying import provinces
from campaigner.atlas.surveying.framing import frame
from campaigner.atlas.surveying.ground import OUT_OF_PLAY, PROVINCE_WIDTH, SPECK, Ground, astray, extremes
from campaigner.atlas.surveying.survey import Survey, survey_from_shapes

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
    refuse(
        Fault(("provinces", at), f"{place.name} {text}")
        for at, place in enumerate(places.provinces)
        if place.key in shapes and shapes[place.key].is_empty
    )


def _in_pixels(choice: Choice, outlines: Outlines) -> tuple[Plane, float, dict[str, Figure]]:
    """The plane that suits the shapes, the usual distance between neighbours on it, and the shapes."""
    places = choice.places
    given = [shapely.Point(point) for place in places.provinces for point in place.anchors]
    globe = _globe(places, [*choice.shapes.values(), *(point.buffer(0.01) for point in given)])
    unit = Plane(globe, earthly=outlines.earth and not isinstance(globe, Cylinder))
    flat = {key: _projected(shape, unit, _whole(globe)) for key, shape in choice.shapes.items()}
    points = [shapely.transform(point, unit.pixels) for point in given]
    scale, spacing = _scaled(places, list(flat.values()), points)
    shapes = {key: _visible(shapely.transform(shape, lambda at: at * scale)) for key, shape in flat.items()}
    return replace(unit, scale=scale), spacing, shapes


def _window(places: Places, shapes: Mapping[str, Figure], plane: Plane) -> Bounds:
    """Wide enough for any frame."""
    points = [shapely.Point(plane.pixel(point)) for point in extremes(places)]
    left, top, right, bottom = shapely.total_bounds([*shapes.values(), *points]).tolist()
    return left - 900, top - 900, right + 900, bottom + 900


def _all_land(features: Sequence[Feature], plane: Plane, window: Bounds) -> Figure:
    """All of the file's that is in the window, whether or not it is in play."""
    span = plane.span(window)
    figures = (_projected(feature.figure, plane, span) for feature in features)
    land = union(part for figure in figures for part in polygons(figure) if part.area > SPECK)
    return solid(land.intersection(shapely.box(*window)))


def _ground(
    choice: Choice, outlines: Outlines, features: Sequence[Feature]
) -> tuple[Places, Ground, dict[str, Figure]]:
    """The places with their anchors, the ground before it is framed, and the provinces' areas."""
    places = choice.places
    plane, spacing, shapes = _in_pixels(choice, outlines)
    window = _window(places, shapes, plane)
    # The smaller wins an overlap, so that an enclave drawn on top of its neighbour survives.
    keys = sorted(shapes, key=lambda key: shapes[key].area)
    *fitted, wilds = _fitted([*(shapes[key] for key in keys), _all_land(features, plane, window)])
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


def _read(places: Places, outlines: Outlines, folder: Path) -> tuple[Choice, list[Feature]]:
    """Raises BadPlaces, with the faults of the box, the file and the places together."""
    faults = list(checks.misplaced(places))
    try:
        bounds(outlines)
    except BadPlaces as bad:
        faults += bad.faults
        outlines = structs.replace(outlines, box=None)
    try:
        features = outlines_file.features(attachments.read(folder, "outlines", outlines.file), outlines)
        choice = choose(places, outlines, features)
    except BadPlaces as bad:
        # With no provinces listed, every name that refers to one would be blamed too.
        misnamed = checks.misnamed(places) if places.provinces else ()
        raise BadPlaces([*faults, *bad.faults, *misnamed]) from None
    refuse([*faults, *checks.misnamed(choice.places)])
    return choice, features


def _survey(written: Places, outlines: Outlines, folder: Path) -> Survey:
    choice, features = _read(written, outlines, folder)
    places, ground, shapes = _ground(choice, outlines, features)
    refuse(astray(places, ground))
    window, cartouche = frame(places, ground)
    ground = ground.cropped(window)
    shapes = {key: translate(shape, -window[0], -window[1]) for key, shape in shapes.items()}
    lands = provinces.territories(places, ground, shapes)
    return replace(survey_from_shapes(places, ground, lands, cartouche), notes=tuple(choice.notes))


def survey(places: Places, outlines: Outlines, folder: Path) -> Survey:
    try:
        return _survey(places, outlines, folder)
    except BadPlaces as bad:
        if places.provinces:
            raise
        # Provinces that were never listed have no lines of their own, so their faults go to the file's.
        faults = [Fault(("outlines",) if path[0] == "provinces" else path, text) for path, text in bad.faults]
        raise BadPlaces(faults) from None
