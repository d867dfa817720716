"""Finds the mistakes in a places file that need no geometry."""

import math
import re
from collections.abc import Iterator, Sequence

from campaigner.atlas.places.model import Fault, Named, Pair, Place, Places, Point, SeaZone, Where
from campaigner.core.ledger import BANK
from campaigner.core.settings import UMPIRE
from campaigner.core.words import slug, suggest
from campaigner.reading.document import Document
from campaigner.reading.tidy import NOBODY, squeezed

RESERVED = {UMPIRE: "the umpire", BANK: "the ledger's outside world"}
RESERVED |= dict.fromkeys(NOBODY, "having no owner")


class Index:
    """Finds a province, nation or sea by its id or its name."""

    def __init__(self, kind: str, items: Sequence[Named]) -> None:
        self.kind = kind
        self._ids = {item.name: item.key for item in items} | {item.key: item.key for item in items}
        self._ids = {slug(item.name): item.key for item in items if slug(item.name)} | self._ids

    def __getitem__(self, written: str) -> str:
        return self._ids.get(written) or self._ids[slug(written)]

    def __contains__(self, written: str) -> bool:
        return written in self._ids or slug(written) in self._ids

    def check(self, path: Where, written: str) -> Iterator[Fault]:
        if written not in self:
            known = filter(None, self._ids.values())
            yield Fault(path, f'there is no {self.kind} "{written}"; {suggest(written, known)}')


def written_links(places: Places) -> Iterator[tuple[Where, Pair]]:
    lists: dict[Where, Sequence[Pair] | None] = {
        ("land-borders",): places.land_borders,
        ("sea-routes",): places.sea_routes,
        ("add", "land-borders"): places.add.land_borders,
        ("add", "sea-routes"): places.add.sea_routes,
        ("remove", "land-borders"): places.remove.land_borders,
        ("remove", "sea-routes"): places.remove.sea_routes,
    }
    for path, pairs in lists.items():
        yield from (((*path, at), pair) for at, pair in enumerate(pairs or ()))
    yield from ((("straits", at, "between"), strait.between) for at, strait in enumerate(places.straits))


def province_references(places: Places) -> Iterator[tuple[Where, str]]:
    for path, pair in written_links(places):
        yield from (((*path, nth), name) for nth, name in enumerate(pair))
    for at, sea in enumerate(places.seas):
        yield from ((("seas", at, "coasts", nth), name) for nth, name in enumerate(sea.coasts or ()))
    for path, start in places.numbered_starts:
        yield from (((*path, nth), name) for nth, name in enumerate(start))


def _entries(places: Places, *sections: str) -> list[tuple[Where, Named]]:
    return [((section, at), item) for section in sections for at, item in enumerate(getattr(places, section))]


def provinces_and_seas(places: Places) -> Iterator[tuple[Where, Place | SeaZone]]:
    yield from ((("provinces", at), place) for at, place in enumerate(places.provinces))
    yield from ((("seas", at), sea) for at, sea in enumerate(places.seas))


def concerning(document: Document[Places], complaint: str) -> Where:
    """Where a ruleset's complaint belongs: with the name that starts it, at the first key that it quotes."""
    key = tuple(re.findall(r"`([\w-]+)`", complaint)[:1])
    entries = _entries(document.value, "nations", "provinces", "seas")
    named = [(path, item) for path, item in entries if complaint.startswith(f"{item.name} ")]
    named.sort(key=lambda entry: -len(entry[1].name))
    keyed = [(*path, *key) for path, _ in named]
    # A nation and a province may share a name.
    return next((path for path in keyed if path in document.lines), keyed[0] if keyed else ())


def _ambiguous(entries: Sequence[tuple[Where, Named]]) -> Iterator[Fault]:
    """An order must be able to name each. An id outranks a name, so two may share a name that is one's id."""
    ids: dict[str, Named] = {}
    for path, item in entries:
        where = (*path, "id" if item.id else "name")
        if not item.key:
            yield Fault(where, f'"{item.name}" needs an id in Latin letters, such as "id: north"')
            continue
        first = ids.setdefault(squeezed(item.key), item)
        if first is not item:
            yield Fault(where, f'"{item.key}" already stands for {first.name}; give this another id')
    names: dict[str, Named] = {}
    for path, item in entries:
        for name in filter(None, (item.name, getattr(item, "short", ""), *getattr(item, "aliases", ()))):
            if squeezed(name) in ids:
                continue
            first = names.setdefault(squeezed(name), item)
            if first is not item:
                text = f'an order for "{name}" could mean {first.key} too; call one of them otherwise'
                yield Fault(path, text)


def _nations(places: Places) -> Iterator[Fault]:
    letters: dict[str, str] = {}
    for at, nation in enumerate(places.nations):
        meaning = RESERVED.get(nation.key)
        if meaning:
            yield Fault(("nations", at), f'"{nation.key}" stands for {meaning}; give this nation another id')
        if nation.letter in letters:
            text = f'"{nation.letter}" is already the letter of {letters[nation.letter]}; choose another'
            yield Fault(("nations", at, "letter"), text)
        elif nation.letter:
            letters[nation.letter] = nation.name


def _references(places: Places) -> Iterator[Fault]:
    provinces = Index("province", places.provinces)
    seas = Index("sea", places.seas)
    nations = Index("nation", places.nations)
    for at, place in enumerate(places.provinces):
        if place.owner is not None:
            yield from nations.check(("provinces", at, "owner"), place.owner)
        if place.near is not None:
            yield from provinces.check(("provinces", at, "near"), place.near)
    for path, (one, other) in written_links(places):
        unknown = [*provinces.check((*path, 0), one), *provinces.check((*path, 1), other)]
        yield from unknown
        if not unknown and provinces[one] == provinces[other]:
            yield Fault(path, f'this joins "{one}" to itself; name two provinces')
    for at, sea in enumerate(places.seas):
        for key, index, names in (("borders", seas, sea.borders), ("coasts", provinces, sea.coasts)):
            for nth, name in enumerate(names or ()):
                yield from index.check(("seas", at, key, nth), name)


def _starts(places: Places) -> Iterator[Fault]:
    starts = places.numbered_starts
    numbers = {str(number) for number in range(1, len(starts) + 1)}
    if isinstance(places.starts, dict) and set(places.starts) != numbers:
        yield Fault(("starts",), f"number the starts from 1 to {len(starts)}, leaving none out")
    seats = sum(nation.playable for nation in places.nations)
    if starts and seats > len(starts):
        text = f"{seats} nations are playable, but there are starts for {len(starts)}"
        yield Fault(("starts",), f"{text}; add a start for each")
    provinces = Index("province", places.provinces)
    given = {place.key: f"is owned by {place.owner}" for place in places.provinces if place.owner}
    for number, (path, start) in enumerate(starts, 1):
        for nth, name in enumerate(start):
            if name not in provinces:
                yield from provinces.check((*path, nth), name)
            elif provinces[name] in given:
                yield Fault((*path, nth), f"{name} {given[provinces[name]]} already; keep one")
            else:
                given[provinces[name]] = f"is in start {number}"


def _anchors(places: Places) -> Iterator[tuple[Where, Point, str]]:
    for at, place in enumerate(places.provinces):
        for nth, point in enumerate(place.anchors):
            yield ("provinces", at, "anchors", nth), point, place.name
    for at, sea in enumerate(places.seas):
        if sea.at:
            yield ("seas", at, "at"), sea.at, sea.name
        for nth, point in enumerate(sea.anchors):
            yield ("seas", at, "anchors", nth), point, sea.name


def points(places: Places) -> Iterator[tuple[Where, Point | None]]:
    yield from ((path, point) for path, point, _ in _anchors(places))
    for at, place in enumerate(places.provinces):
        yield ("provinces", at, "label"), place.label
        yield ("provinces", at, "port"), place.port
    yield from ((("straits", at, "at"), strait.at) for at, strait in enumerate(places.straits))
    yield from ((("captions", at, "at"), caption.at) for at, caption in enumerate(places.captions or ()))
    yield from ((("out-of-play", at), point) for at, point in enumerate(places.out_of_play))
    if places.picture:
        yield from ((("picture", "sea", at), point) for at, point in enumerate(places.picture.sea))
    for section, outlines in (("land", places.land), ("water", places.water)):
        yield from (((section, at), point) for at, outline in enumerate(outlines) for point in outline)


def misplaced(places: Places) -> Iterator[Fault]:
    """Points that cannot be drawn at all."""
    for path, point in points(places):
        if point and not all(map(math.isfinite, point)):
            yield Fault(path, "a point is two ordinary numbers, such as [12.5, 41.9]")
        elif point and places.on_earth and (abs(point[0]) > 360 or abs(point[1]) > 90):
            text = f"[{point[0]:g}, {point[1]:g}] is not on Earth; write [longitude, latitude], in degrees"
            yield Fault(path, text)
    seen: dict[Point, str] = {}
    for path, point, name in _anchors(places):
        if seen.setdefault(point, name) != name:
            yield Fault(path, f"{name} has the same anchor as {seen[point]}; move one of them")


def misnamed(places: Places) -> Iterator[Fault]:
    # Counters stand in provinces and seas alike, so those two share their ids.
    yield from _ambiguous(_entries(places, "provinces", "seas"))
    yield from _ambiguous(_entries(places, "nations"))
    yield from _nations(places)
    yield from _references(places)
    yield from _starts(places)
    if places.water and not (places.land or places.picture):
        yield Fault(("water",), "water is cut out of invented land; add land, or leave water out")
