"""The changes that a click can make to a places file. The atlas says whether the result is sound."""

from collections.abc import Iterator
from itertools import count
from string import ascii_lowercase
from typing import Annotated, ClassVar, Literal

import msgspec
from msgspec import Meta
from ruamel.yaml.scalarstring import LiteralScalarString

from campaigner.atlas.places import checks, kinds
from campaigner.atlas.places.checks import Index
from campaigner.atlas.places.model import Place, Places, Point, Where, latin_id
from campaigner.atlas.readers.grid_lattices import address
from campaigner.atlas.readers.grid_rows import NOTHING, SEA, letters_of, rough_plan
from campaigner.atlas.style.themes import ThemeName
from campaigner.console.maker.places_file import PlacesFile
from campaigner.core.problems import BadInput

Link = tuple[str, str, Literal["land-borders", "sea-routes"]]
"""Two places by their ids, and the list that such a link belongs in."""


class Names:
    """Finds the place that a name, an id or a cell stands for."""

    def __init__(self, places: Places) -> None:
        self.places = places
        self._index = Index("province", places.provinces)
        self.plan = rough_plan(places) if kinds.kind_of(places) == "grid" else None

    def key(self, written: str) -> str:
        if written in self._index:
            return self._index[written]
        cell = address(written)
        return self.plan.holder.get(cell, written) if self.plan and cell else written

    def listed(self, key: str) -> tuple[int, Place] | None:
        return next((each for each in enumerate(self.places.provinces) if each[1].key == key), None)

    def called(self, key: str) -> str:
        """What to write for it: its name, unless that would be taken for another's."""
        found = self.listed(key)
        if found is None:
            return key.upper() if self.plan else key
        return found[1].name if self.key(found[1].name) == key else key

    def references(self, key: str) -> Iterator[Where]:
        """The last comes first, so that each can be deleted in turn."""
        found = [path for path, name in checks.province_references(self.places) if self.key(name) == key]
        nears = enumerate(place.near for place in self.places.provinces)
        yield from (("provinces", at, "near") for at, near in nears if near and self.key(near) == key)
        yield from reversed(found)

    def entry(self, file: PlacesFile, key: str) -> tuple[Where, Place]:
        """A cell that the file does not list is given an entry."""
        found = self.listed(key)
        if found:
            return ("provinces", found[0]), found[1]
        if not self.plan or key not in self.plan.holder.values():
            raise BadInput("the file does not list that place; add it to `provinces` in the file's text")
        file.append(("provinces",), {"name": key.upper(), "hex": key.upper()})
        return ("provinces", len(self.places.provinces)), Place(key.upper(), hex=(key.upper(),))


class Edit(msgspec.Struct, tag_field="do", tag=str.lower, forbid_unknown_fields=True):
    before_play_only: ClassVar[bool] = False

    def apply(self, file: PlacesFile, names: Names, in_play: bool) -> str | None:
        """Gives the id of the place that is now chosen, if any."""
        raise NotImplementedError


class Add(Edit):
    before_play_only = True
    at: Point

    def apply(self, file: PlacesFile, names: Names, in_play: bool) -> str:
        numbered = (f"Place {number}" for number in count(len(file.places.provinces) + 1))
        name = next(name for name in numbered if not names.listed(latin_id(name)))
        file.append(("provinces",), {"name": name, "anchors": [self.at]})
        return latin_id(name)


class Move(Edit):
    """With `also`, the place keeps the ground that it has."""

    place: str
    to: Point | str
    also: bool = False

    def apply(self, file: PlacesFile, names: Names, in_play: bool) -> str:
        path, place = names.entry(file, self.place)
        if isinstance(self.to, str):
            cells = [*(place.hex or (place.name,)), self.to]
            file.put((*path, "hex"), list(dict.fromkeys(cells)) if self.also else self.to)
        else:
            file.put((*path, "anchors"), [*place.anchors, self.to] if self.also else [self.to])
        return self.place


class Rename(Edit):
    place: str
    name: str

    def apply(self, file: PlacesFile, names: Names, in_play: bool) -> str:
        name = " ".join(self.name.split())
        if not name:
            raise BadInput("a place needs a name; type one")
        path, place = names.entry(file, self.place)
        # The record and the players' orders know a place by its id.
        keeps_id = in_play or place.id or not latin_id(name)
        key = place.key if keeps_id else latin_id(name)
        if names.key(name) != place.key and names.listed(names.key(name)):
            raise BadInput(f"there is already a place called {name}; choose another name")
        file.put((*path, "name"), name)
        if keeps_id:
            file.put((*path, "id"), key)
        if names.plan and not place.hex:
            file.put((*path, "hex"), place.name)
        if file.places.outlines and not (place.outline or place.anchors):
            file.put((*path, "outline"), place.name)
        for reference in names.references(place.key):
            file.put(reference, key if keeps_id else name)
        return key


class Delete(Edit):
    before_play_only = True
    place: str

    def apply(self, file: PlacesFile, names: Names, in_play: bool) -> None:
        path, _ = names.entry(file, self.place)
        links = {at for at, _ in checks.written_links(file.places)}
        for reference in names.references(self.place):
            file.delete(_whole(reference[:-1]) if reference[:-1] in links else reference)
        file.delete(path)


def _whole(link: Where) -> Where:
    """A strait is more than its pair."""
    return link[:2] if link[0] == "straits" else link


class Give(Edit):
    """To a start by its number, to a nation by its id, or to nobody."""

    before_play_only = True
    place: str
    to: int | str

    def apply(self, file: PlacesFile, names: Names, in_play: bool) -> str:
        starts = file.places.numbered_starts
        held = [[name for name in start if names.key(name) != self.place] for _, start in starts]
        if isinstance(self.to, int):
            if not 0 < self.to <= len(held) + 1:
                raise BadInput("there is no such start; reload the page")
            held.append([])
            held[self.to - 1].append(names.called(self.place))
        elif self.to:
            file.put((*names.entry(file, self.place)[0], "owner"), self.to)
        found = names.listed(self.place)
        if found and found[1].owner and not (isinstance(self.to, str) and self.to):
            file.delete(("provinces", found[0], "owner"))
        while held and not held[-1]:
            held.pop()
        _write_starts(file, held)
        return self.place


def _write_starts(file: PlacesFile, held: list[list[str]]) -> None:
    starts = file.places.numbered_starts
    for (path, start), now in zip(starts, held, strict=False):
        if list(start) != now:
            file.put(path, now)
    for path, _ in reversed(starts[len(held) :]):
        file.delete(path)
    if starts and not held:
        file.delete(("starts",))
    if len(held) > len(starts) and starts and isinstance(file.places.starts, tuple):
        file.append(("starts",), held[-1])
    elif len(held) > len(starts):
        if not starts:
            file.delete(("starts",))
        file.put(("starts", str(len(held))), held[-1])


class Join(Edit):
    link: Link

    def apply(self, file: PlacesFile, names: Names, in_play: bool) -> None:
        *pair, kind = self.link
        _forget(file, names, pair)
        path = (kind,) if _lists_them_all(file.places, kind) else ("add", kind)
        file.append(path, [names.called(key) for key in pair])


class Part(Edit):
    link: Link

    def apply(self, file: PlacesFile, names: Names, in_play: bool) -> None:
        *pair, _ = self.link
        _forget(file, names, pair)
        # Both kinds, or the atlas might find a sea route in place of the border.
        for kind in ("land-borders", "sea-routes"):
            if not _lists_them_all(file.places, kind):
                file.append(("remove", kind), [names.called(key) for key in pair])


def _lists_them_all(places: Places, kind: str) -> bool:
    return kinds.kind_of(places) == "links" or getattr(places, kind.replace("-", "_")) is not None


def _forget(file: PlacesFile, names: Names, pair: list[str]) -> None:
    for path, written in reversed(list(checks.written_links(file.places))):
        if set(map(names.key, written)) == set(pair):
            file.delete(_whole(path))


class Sea(Edit):
    """Marks a picture's sea at a point, or takes that mark away."""

    at: Point

    def apply(self, file: PlacesFile, names: Names, in_play: bool) -> None:
        marks = file.places.picture.sea if file.places.picture else ()
        others = [mark for mark in marks if mark != self.at]
        file.put(("picture", "sea"), others if self.at in marks else [*marks, self.at])


class Paint(Edit):
    """`terrain` is a name, `~` or `.`."""

    cells: list[str]
    terrain: Annotated[str, Meta(min_length=1)]

    def apply(self, file: PlacesFile, names: Names, in_play: bool) -> None:
        section, key, rows = _grid(file.places)
        known = {name.lower(): letter for letter, name in key.items()} | {SEA: SEA, NOTHING: NOTHING}
        letter = known.get(self.terrain.lower())
        if letter is None:
            taken = {each.lower() for each in key}
            free = (each for each in self.terrain.lower() + ascii_lowercase if each in ascii_lowercase)
            letter = next((each for each in free if each not in taken), None)
            if letter is None:
                raise BadInput("the key has no letter left for another terrain; paint with one that it has")
            file.put((section, "key", letter), self.terrain)
        for cell in filter(None, map(address, self.cells)):
            if 0 <= cell.row < len(rows) and cell.column < len(rows[cell.row]):
                rows[cell.row][cell.column] = letter
        _write_rows(file, rows)


class Grow(Edit):
    """Adds sea on the right or at the bottom, so that no cell's name changes."""

    by: Literal["column", "row"]

    def apply(self, file: PlacesFile, names: Names, in_play: bool) -> None:
        _, _, rows = _grid(file.places)
        wider = [[*row, SEA] for row in rows]
        _write_rows(file, wider if self.by == "column" else [*rows, [SEA] * len(rows[0])])


def _grid(places: Places) -> tuple[str, dict[str, str], list[list[str]]]:
    grid = places.hexes or places.squares
    if grid is None:
        raise BadInput("this map has no hexes or squares; reload the page")
    return "hexes" if places.hexes else "squares", grid.key, [list(letters_of(row)) for row in grid.rows]


def _write_rows(file: PlacesFile, rows: list[list[str]]) -> None:
    hexes = file.places.hexes
    shifted = hexes is not None and hexes.top == "pointy"
    lines = (f"{' ' * (shifted and nth % 2)}{' '.join(row)}\n" for nth, row in enumerate(rows))
    file.put(("hexes" if hexes else "squares", "rows"), LiteralScalarString("".join(lines)))


class Look(Edit):
    title: str
    theme: ThemeName
    names: bool = True

    def apply(self, file: PlacesFile, names: Names, in_play: bool) -> None:
        places = file.places
        if self.title != places.title:
            file.put(("title",), self.title)
        if self.theme != places.theme:
            file.put(("theme",), self.theme)
        if places.picture and self.names != places.picture.names:
            file.put(("picture", "names"), self.names)


AnyEdit = Add | Move | Rename | Delete | Give | Join | Part | Sea | Paint | Grow | Look


def edited(text: str, edit: Edit, in_play: bool = False) -> tuple[str, str | None]:
    """The new text, and the id of the place that is chosen."""
    if in_play and edit.before_play_only:
        raise BadInput("places and their first owners are fixed once play has begun")
    file = PlacesFile(text)
    chosen = edit.apply(file, Names(file.places), in_play)
    try:
        return file.written(), chosen
    except BadInput as error:
        raise BadInput("\n".join(fault.text for fault in error.faults) or str(error)) from None
