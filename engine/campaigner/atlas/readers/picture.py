"""A map that is the umpire's own picture."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely
from msgspec import structs

from campaigner.atlas.chart import XY, Backdrop
from campaigner.atlas.geometry.figures import Figure, distances, lines, polygons, solid, union, xy
from campaigner.atlas.geometry.plane import Plane
from campaigner.atlas.places import attachments, checks
from campaigner.atlas.places.model import BadPlaces, Fault, Picture, Places, refuse
from campaigner.atlas.readers import picture_file
from campaigner.atlas.readers.picture_file import Artwork
from campaigner.atlas.surveying import provinces
from campaigner.atlas.surveying.framing import cartouche_size
from campaigner.atlas.surveying.ground import (
    MARGIN,
    PROVINCE_WIDTH,
    Ground,
    anchors_on,
    astray,
    enclosed,
    in_play,
)
from campaigner.atlas.surveying.survey import Survey, survey_from_shapes

LIMITS = {"provinces": 500, "points": 5000}
LEAST_SIDE = 560
"""Wide enough for the key."""
STROKE = 5
"""Land nowhere this many pixels from the sea is lettering or ornament, unless an anchor is on it."""


def _off_picture(places: Places, art: Artwork) -> Iterator[Fault]:
    width, height = art.size
    for path, point in checks.points(places):
        # An outline may run over the edge, as the easiest way to reach it.
        slack = max(art.size) if path[0] in ("land", "water") else 0
        if point and not (-slack <= point[0] <= width + slack and -slack <= point[1] <= height + slack):
            text = f"[{point[0]:g}, {point[1]:g}] is off the picture, which is {width} by {height}"
            yield Fault(path, f"{text}; write [across, down], in pixels from the top left")


def _plane(places: Places, art: Artwork) -> tuple[Plane, float]:
    centres = np.array([np.mean(place.anchors, axis=0) for place in places.provinces])
    apart = distances(centres, centres)
    short, long = sorted(art.size)
    usual = float(np.median(np.where(apart > 0, apart, short).min(axis=1)))
    size = places.size or np.clip(long / usual * PROVINCE_WIDTH, 1300, 3200)
    scale = float(max(size / long, LEAST_SIDE / short))
    return Plane(None, scale, (-MARGIN, -MARGIN), downward=True), usual * scale


def _land(places: Places, picture: Picture, art: Artwork, plane: Plane, sheet: Figure) -> Figure:
    """Outlines are taken as they are written, since the picture shows the coast."""
    drawn = enclosed(places.land, plane)
    water = enclosed(places.water, plane)
    land = drawn.intersection(sheet) if places.land else sheet
    if picture.sea:
        cell = max(art.size) * plane.scale / picture_file.TRACING_SIDE
        sea = picture_file.sea(art, picture.sea)
        dry = shapely.box(0, 0, *art.size).difference(sea)
        traced = shapely.transform(dry, plane.pixels).simplify(0.9 * cell)
        anchors = plane.pixels([point for place in places.provinces for point in place.anchors])
        settled = shapely.MultiPoint(anchors)
        parts = polygons(solid(traced))
        land = union([drawn, *(part for part in parts if part.intersects(settled) or part.buffer(-STROKE))])
    return solid(land.intersection(sheet).difference(water))


def _is_traced(places: Places, picture: Picture) -> bool:
    return bool(picture.sea or places.land or places.water)


def _ground(places: Places, picture: Picture, art: Artwork) -> Ground:
    plane, spacing = _plane(places, art)
    width, height = (round(side * plane.scale) for side in art.size)
    sheet = shapely.box(MARGIN, MARGIN, MARGIN + width, MARGIN + height)
    window = (0, 0, width + 2 * MARGIN, height + 2 * MARGIN)
    shown = _land(places, picture, art, plane, sheet)
    # The picture's edge is no coast, so land that reaches it runs on under the frame.
    edges = shapely.MultiLineString(lines(sheet.buffer(-1).boundary.intersection(shown)))
    beyond = shapely.line_merge(edges).buffer(MARGIN + 2, cap_style="flat", join_style="mitre")
    land = solid(union([shown, beyond.difference(sheet.buffer(-1))]).intersection(shapely.box(*window)))
    shapely.prepare(land)
    anchors = anchors_on(shown.intersection(sheet.buffer(-1)), places, plane)
    ground = Ground(plane, window, land, shown, anchors, spacing)
    has_areas = any(places.shape(place) == "area" for place in places.provinces)
    if has_areas and _is_traced(places, picture) and not places.reach:
        return ground
    reached = in_play(structs.replace(places, reach_km=places.reach, land=()), ground)
    return replace(ground, in_play=solid(reached.intersection(sheet)))


def _cartouche(ground: Ground, size: XY) -> XY:
    """In the corner where it hides the least that is in play."""
    half = np.array(size) / 2
    inset = half + MARGIN + 16
    far = ground.window[2:] - inset
    corners = np.array([(inset[0], far[1]), inset, (far[0], inset[1]), far])
    hidden = [ground.in_play.intersection(shapely.box(*at - half, *at + half)).area for at in corners]
    return xy(corners[np.argmin(hidden)])


def _notes(places: Places, picture: Picture, art: Artwork) -> Iterator[str]:
    if not _is_traced(places, picture):
        yield (
            "All of the picture is taken for land. If it has a sea, give a point in it: "
            f"picture: {{file: {picture.file}, sea: [[10, 10]]}}"
        )
    if art.located:
        yield (
            f"{picture.file} records where it was photographed. The site's copy does not, but a campaign's "
            "repository keeps the file as it is, so remove the location before you publish that."
        )


def _check_counts(places: Places) -> None:
    counts = {"provinces": len(places.provinces), "points": sum(bool(at) for _, at in checks.points(places))}
    refuse(
        Fault(("provinces",), f"there are {counts[what]:,} {what}, and a picture's limit is {most:,}")
        for what, most in LIMITS.items()
        if counts[what] > most
    )


def _drowned(places: Places, ground: Ground) -> Iterator[Fault]:
    """A sea that is much the colour of the land spreads over it."""
    for path, text in astray(places, ground):
        hint = ", or draw the coast with `land` if `sea` has spread too far"
        yield Fault(path, text + hint if path[0] == "provinces" and not places.land else text)


def _under_own_names(places: Places) -> Places:
    """A name is most likely written at the first anchor, so shields and counters keep clear of that."""
    labelled = (structs.replace(place, label=place.label or place.anchors[0]) for place in places.provinces)
    return structs.replace(places, provinces=tuple(labelled))


def survey(places: Places, picture: Picture, folder: Path) -> Survey:
    _check_counts(places)
    misnamed = list(checks.misnamed(places))
    faults = list(checks.misplaced(places))
    try:
        art = picture_file.load(attachments.read(folder, "picture", picture.file), picture)
    except BadPlaces as bad:
        raise BadPlaces(misnamed + faults + bad.faults) from None
    faults += _off_picture(places, art)
    if faults:
        raise BadPlaces(misnamed + faults)
    if not _is_traced(places, picture):
        afloat = tuple(point for sea in places.seas for point in sea.points)
        picture = structs.replace(picture, sea=afloat)
    if not picture.names:
        places = _under_own_names(places)
    ground = _ground(places, picture, art)
    refuse([*misnamed, *_drowned(places, ground)])
    cartouche = _cartouche(ground, cartouche_size(places))
    surveyed = survey_from_shapes(places, ground, provinces.territories(places, ground), cartouche)
    _, _, width, height = ground.window
    backdrop = Backdrop(picture_file.webp(art), (MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN))
    return replace(surveyed, picture=backdrop, notes=tuple(_notes(places, picture, art)))
