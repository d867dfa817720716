"""Tells which kind of map a places file is, and finds the keys that belong to another kind."""

from collections.abc import Iterator
from typing import Literal

from campaigner.atlas.places import checks
from campaigner.atlas.places.model import Fault, Places

Kind = Literal["picture", "outlines", "grid", "links", "anchors", "none"]
_OF_ANCHORED_LAND = ("land", "water", "out-of-play", "reach-km", "reach", "projection")


def kind_of(places: Places) -> Kind:
    if places.style == "no-map":
        return "none"
    if places.picture:
        return "picture"
    if places.outlines:
        return "outlines"
    if places.hexes or places.squares:
        return "grid"
    if places.land:
        return "anchors"
    linked = any(checks.written_links(places)) or any(sea.coasts for sea in places.seas)
    if places.style == "network" or (linked and not is_anchored(places)):
        return "links"
    return "anchors"


def is_anchored(places: Places) -> bool:
    """Whether the provinces' points are given. Where only some are, the fewer are taken to be the mistake."""
    return 2 * sum(bool(place.anchors) for place in places.provinces) >= len(places.provinces)


def is_bare(places: Places) -> bool:
    """Whether it is a network with no land or water to draw."""
    return places.style == "network" and not (places.seas or places.picture)


def _keys_for_anchored_land(places: Places, why: str) -> Iterator[Fault]:
    for key in _OF_ANCHORED_LAND:
        if getattr(places, key.replace("-", "_")):
            yield Fault((key,), f"{why}; leave out {key}")


def _on_a_grid(places: Places) -> Iterator[Fault]:
    yield from _keys_for_anchored_land(places, "the rows say where the land is")
    if places.style != "provinces":
        yield Fault(("style",), "a grid is drawn as its cells; leave out style")
    for path, item in checks.provinces_and_seas(places):
        for key in ("anchors", "at"):
            if getattr(item, key, None):
                yield Fault((*path, key), f'on a grid, place {item.name} with "hex: B1" and not with {key}')
        if getattr(item, "shape", None) not in (None, "area"):
            text = f"on a grid, {item.name} has the shape of its cells; leave out shape"
            yield Fault((*path, "shape"), text)


def _missing_anchors(places: Places) -> Iterator[Fault]:
    if places.land:
        otherwise = ""
    elif any(place.anchors for place in places.provinces):
        otherwise = "; give every province anchors, or none"
    else:
        otherwise = "; or list land-borders to lay the map out"
    for at, place in enumerate(places.provinces):
        if not place.anchors and not place.hex:
            yield Fault(("provinces", at), f"{place.name} needs anchors, such as [[12.5, 41.9]]{otherwise}")


def _missing_sea_points(places: Places) -> Iterator[Fault]:
    for at, sea in enumerate(places.seas):
        if not sea.at and not sea.hex:
            yield Fault(("seas", at), f"{sea.name} needs a point on the water, such as `at: [12, 40]`")


def _by_links(places: Places) -> Iterator[Fault]:
    yield from _keys_for_anchored_land(places, "this map is drawn from its links")
    for at, place in enumerate(places.provinces):
        if place.shape == "area" and is_bare(places):
            text = f"a network has no land to give {place.name} an area; leave out shape, or the style"
            yield Fault(("provinces", at, "shape"), text)
    if is_anchored(places):
        yield from _missing_anchors(places)
        yield from _missing_sea_points(places)
        return
    for path, point in checks.points(places):
        if point and path[0] not in _OF_ANCHORED_LAND:
            advice = "give every province anchors, or leave it out; `near` and `toward` nudge a province"
            yield Fault(path, f"a map that is laid out from its links has no place for this point; {advice}")


def _on_a_picture(places: Places) -> Iterator[Fault]:
    if places.projection:
        yield Fault(("projection",), "a picture is flat already; leave out projection")
    if places.reach_km:
        yield Fault(("reach-km",), "a picture has no kilometres; write `reach`, in its pixels")
    if not places.provinces:
        yield Fault(("picture",), "a picture needs provinces, such as {name: North, anchors: [[412, 96]]}")
    for at, place in enumerate(places.provinces):
        if not place.anchors and not place.hex:
            text = f"{place.name} needs a point on the picture, such as `anchors: [[412, 96]]`"
            yield Fault(("provinces", at), text)
    yield from _missing_sea_points(places)


def _in_outlines(places: Places) -> Iterator[Fault]:
    unused = _keys_for_anchored_land(places, "the outlines say where the land is")
    yield from (fault for fault in unused if fault.path != ("projection",))
    yield from _missing_sea_points(places)


def _by_anchors(places: Places) -> Iterator[Fault]:
    if places.reach:
        yield Fault(("reach",), "`reach` counts a picture's pixels; on this map, write `reach-km`")
    yield from _missing_anchors(places)
    yield from _missing_sea_points(places)


_NEEDS = {
    "picture": _on_a_picture,
    "outlines": _in_outlines,
    "grid": _on_a_grid,
    "links": _by_links,
    "anchors": _by_anchors,
}


def _entries_of_another_kind(places: Places, kind: Kind) -> Iterator[Fault]:
    laid_out = kind == "links" and not is_anchored(places)
    for path, item in checks.provinces_and_seas(places):
        if item.hex and kind != "grid":
            text = f"{item.name} has a hex, but the map has no grid; add hexes or squares"
            yield Fault((*path, "hex"), text)
        for key in ("near", "toward"):
            if getattr(item, key, None) and not laid_out:
                text = f"`{key}` is only for a map that is laid out from its links; leave it out"
                yield Fault((*path, key), text)
        if getattr(item, "outline", None) and kind != "outlines":
            yield Fault((*path, "outline"), f"{item.name} has an outline, but the map has no `outlines` file")


def misfits(places: Places, kind: Kind) -> Iterator[Fault]:
    drawn = [key for key in ("picture", "outlines", "hexes", "squares") if getattr(places, key)]
    if kind == "none":
        for key in (*drawn, *(key for key in ("provinces", "seas", "land") if getattr(places, key))):
            yield Fault((key,), f"a game with no map has no {key}; leave this out, or the style")
        return
    if drawn[1:]:
        yield Fault((drawn[-1],), f"a map has {drawn[0]} or {drawn[-1]}, and not both; leave one out")
        return
    if not drawn and not places.provinces:
        yield Fault(("provinces",), "there are no provinces; list some, or give hexes, squares or outlines")
        return
    yield from _entries_of_another_kind(places, kind)
    yield from _NEEDS[kind](places)
