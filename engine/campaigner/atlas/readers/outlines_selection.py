"""Chooses which of a file's outlines are in play, and which province each belongs to."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import shapely
from msgspec.structs import replace
from shapely.affinity import translate

from campaigner.atlas.geometry.figures import Bounds, Figure, solid, union
from campaigner.atlas.places.model import (
    LONGEST_NAME,
    BadPlaces,
    Fault,
    Outlines,
    Place,
    Places,
    Where,
    latin_id,
    refuse,
)
from campaigner.atlas.readers.outlines_file import Feature, tidied
from campaigner.core.words import listed, slug, suggest
from campaigner.reading.tidy import squeezed

MAX_PROVINCES = 500
BOX = ("outlines", "box")
ORDER = "write [west, south, east, north], in degrees"


class Choice(NamedTuple):
    places: Places
    """With its provinces listed."""
    shapes: dict[str, Figure]
    """In degrees, by province, and cut to the box."""
    notes: list[str]


def _mistake(box: Bounds) -> str:
    west, south, east, north = box
    on_earth = max(abs(west), abs(east)) <= 360 and max(abs(south), abs(north)) <= 90
    if not (on_earth and all(map(math.isfinite, box))):
        return f"the box is not on Earth; {ORDER}"
    if west == east or south == north:
        return f"the box is empty, since two opposite sides are the same; {ORDER}"
    if south > north:
        return f"the box's south, {south:g}, is above its north, {north:g}; {ORDER}"
    if west > east and not 0 < east + 360 - west <= 180:
        text = f"the box's west, {west:g}, is beyond its east, {east:g}; {ORDER}"
        return f"{text}, or write {east + 360:g} for east if it does cross the date line"
    return f"the box goes more than once round the world; {ORDER}" if east - west > 360 else ""


def bounds(outlines: Outlines) -> Bounds | None:
    """The box, with its east past 180 if it crosses the date line."""
    if outlines.box is None:
        return None
    mistake = _mistake(outlines.box)
    if mistake:
        raise BadPlaces([Fault(BOX, mistake)])
    west, south, east, north = outlines.box
    return west, south, east + 360 * (west > east), north


def within(figure: Figure, box: Bounds) -> Figure:
    """The part in a box, moved by a whole turn where that brings it in."""
    left, bottom, right, top = figure.bounds
    window = shapely.box(*box)
    parts = []
    for turn in (-360, 0, 360):
        if left + turn < box[2] and right + turn > box[0] and bottom < box[3] and top > box[1]:
            moved = translate(figure, turn) if turn else figure
            parts.append(moved if window.covers(moved.envelope) else solid(moved.intersection(window)))
    return parts[0] if len(parts) == 1 else union(parts)


class _Named:
    """The file's shapes by name. Names that differ only in case are one."""

    def __init__(self, features: Sequence[Feature], outlines: Outlines) -> None:
        self.file = outlines.file
        self.box = bounds(outlines)
        self.figures: dict[str, list[Figure]] = defaultdict(list)
        self._spellings: dict[str, str] = {}
        for name, figure in features:
            if name:
                self.figures[self._spellings.setdefault(name.casefold(), name)].append(figure)

    def find(self, written: str) -> str | None:
        exact = self._spellings.get(tidied(written).casefold())
        if exact:
            return exact
        alike = [name for name in self.figures if slug(name) == slug(written)]
        return alike[0] if len(alike) == 1 else None

    def unknown(self, written: str) -> str:
        holding = [name for name in self.figures if f"-{slug(written)}-" in f"-{slug(name)}-"]
        by_slug = {slug(name): name for name in self.figures}
        close = by_slug.get(suggest(written, by_slug).removeprefix("did you mean ").removesuffix("?"))
        meant = holding[:3] or ([close] if close else [])
        advice = f"did you mean {listed(meant, 'or')}?" if meant else suggest(written, self.figures)
        return f'{self.file} has no outline "{written}"; {advice}'

    def shape(self, names: Sequence[str]) -> Figure:
        figures = [figure for name in names for figure in self.figures[name]]
        return union(within(figure, self.box) if self.box else figure for figure in figures)

    def extent(self, names: Sequence[str]) -> str:
        figures = [figure for name in names for figure in self.figures[name]]
        return "[{:.4g}, {:.4g}, {:.4g}, {:.4g}]".format(*shapely.total_bounds(figures))


def _wanted(at: int, place: Place) -> Iterator[tuple[Where, str]]:
    if place.outline:
        yield from ((("provinces", at, "outline", nth), name) for nth, name in enumerate(place.outline))
    else:
        yield ("provinces", at, "name"), place.name


def _listed(places: Places, named: _Named) -> Choice:
    faults = []
    shapes = {}
    takers: dict[str, Place] = {}
    for at, place in enumerate(places.provinces):
        if place.anchors and places.shape(place) != "area" and not place.outline:
            continue
        if place.anchors and places.shape(place) == "area":
            text = f"{place.name} takes its shape from its outline; leave out anchors, or add `shape: city`"
            faults.append(Fault(("provinces", at, "anchors"), text))
        names = []
        for path, written in _wanted(at, place):
            name = named.find(written)
            if name is None:
                faults.append(Fault(path, named.unknown(written)))
            elif takers.setdefault(name, place) is not place:
                faults.append(Fault(path, f'"{name}" is already the outline of {takers[name].name}'))
            else:
                names.append(name)
        shapes[place.key] = named.shape(names)
        if names and shapes[place.key].is_empty:
            text = f"{place.name} is outside the box, at {named.extent(names)}"
            text += "; widen the box, which is [west, south, east, north]"
            faults.append(Fault(("provinces", at), text))
    refuse(faults)
    return Choice(places, shapes, [])


def _ids(names: Sequence[str], taken: set[str]) -> Iterator[str]:
    """A name with no Latin letters gets a number, as does the second of two that are spelt alike."""
    for number, name in enumerate(names, 1):
        stem = latin_id(name) or f"province-{number}"
        key = stem
        repeats = 1
        while squeezed(key) in taken:
            repeats += 1
            key = f"{stem}-{repeats}"
        taken.add(squeezed(key))
        yield key


def _is_grazed(named: _Named, name: str, shape: Figure) -> bool:
    """Whether the box catches only a scrap of it."""
    if not named.box:
        return False
    whole = sum(figure.area for figure in named.figures[name])
    return shape.area < min(whole / 20, shapely.box(*named.box).area / 1000)


def _every(places: Places, named: _Named) -> Choice:
    shapes = {name: named.shape([name]) for name in sorted(named.figures, key=slug)}
    shapes = {name: shape for name, shape in shapes.items() if not shape.is_empty}
    grazed = [name for name, shape in shapes.items() if _is_grazed(named, name, shape)]
    names = [name for name in shapes if name not in grazed]
    if not named.figures:
        raise BadPlaces([Fault(("outlines", "name"), f"no named feature of {named.file} encloses any land")])
    if not names:
        text = f"no named feature is in the box; they lie within {named.extent(list(named.figures))}"
        raise BadPlaces([Fault(BOX, f"{text}, as [west, south, east, north]")])
    _check_count(len(names), ("outlines",))
    keys = _ids(names, {squeezed(sea.key) for sea in places.seas})
    provinces = tuple(Place(name=name[:LONGEST_NAME], id=key) for name, key in zip(names, keys, strict=True))
    notes = [f"The box only grazes {name}, which is left out of play." for name in grazed]
    chosen = {place.key: shapes[name] for place, name in zip(provinces, names, strict=True)}
    return Choice(replace(places, provinces=provinces), chosen, notes)


def _check_count(count: int, path: tuple[str, ...]) -> None:
    if count > MAX_PROVINCES:
        text = f"this makes {count:,} provinces, and the limit is {MAX_PROVINCES}"
        raise BadPlaces([Fault(path, f"{text}; choose fewer, with `box` or by listing `provinces`")])


def choose(places: Places, outlines: Outlines, features: Sequence[Feature]) -> Choice:
    _check_count(len(places.provinces), ("provinces",))
    named = _Named(features, outlines)
    return _listed(places, named) if places.provinces else _every(places, named)
