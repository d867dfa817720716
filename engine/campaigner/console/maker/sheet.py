"""The sheet that the umpire clicks on. A picture or a grid has one even while the map has mistakes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import cycle, product
from pathlib import Path

from campaigner.atlas.chart import XY
from campaigner.atlas.drawing.pieces import letter
from campaigner.atlas.places import attachments
from campaigner.atlas.places.checks import Index
from campaigner.atlas.places.factions import PALETTE, factions_of
from campaigner.atlas.places.model import BadPlaces, Picture, Places
from campaigner.atlas.readers import picture_file
from campaigner.atlas.readers.grid_lattices import Address, Corner, address
from campaigner.atlas.readers.grid_rows import NOTHING, SEA, Plan
from campaigner.atlas.style import terrain
from campaigner.atlas.style.themes import PARCHMENT
from campaigner.console.maker.drawing import Drawing
from campaigner.console.maker.edits import Names
from campaigner.console.maker.shelf import TERRAINS, loaded
from campaigner.core.data import Data
from campaigner.core.problems import BadInput

CELL = 100
"""From the middle of one cell to the next, in the sheet's units."""


class Holder(Data, omit_defaults=False):
    """A start or a nation."""

    id: int | str
    name: str
    letter: str
    colour: str


class Spot(Data, omit_defaults=False):
    """A place. A cell that is a place only by default has no pin."""

    id: str
    name: str
    at: XY
    holder: int | str
    listed: bool = True


class Cell(Data):
    name: str
    corners: list[XY]
    terrain: str
    place: str


@dataclass
class Sheet:
    kind: str
    """`picture`, `grid`, or `drawn` for any other map, on which nothing can be placed."""
    box: tuple[float, float, float, float]
    spots: list[Spot]
    holders: list[Holder]
    cells: list[Cell] = field(default_factory=list)
    brushes: dict[str, str] = field(default_factory=dict)
    """Each terrain's colour."""
    sea: tuple[XY, ...] = ()
    svg: str = ""


def _holders(places: Places) -> list[Holder]:
    """One more start is offered than there is, unless the map gives its places to nations."""
    factions = list(factions_of(places.nations))
    owners = [Holder(each.id, each.name, letter(each), each.colour) for each in factions]
    if owners and not places.starts:
        return owners
    seated = [faction for faction in factions if faction.playable]
    starts = []
    for nth, colour in zip(range(len(places.starts) + 1), cycle(PALETTE)):
        name = f"Start {nth + 1}" + (f": {seated[nth].name}" if nth < len(seated) else "")
        starts.append(
            Holder(nth + 1, name, str(nth + 1), seated[nth].colour if nth < len(seated) else colour)
        )
    owning = any(place.owner for place in places.provinces)
    return starts + (owners if owning else [])


def _spots(names: Names, points: dict[str, XY]) -> list[Spot]:
    places = names.places
    nations = Index("nation", places.nations)
    held: dict[str, int | str] = {
        place.key: nations[place.owner]
        for place in places.provinces
        if place.owner and place.owner in nations
    }
    for number, (_, start) in enumerate(places.numbered_starts, 1):
        held |= {names.key(name): number for name in start}
    listed = {place.key: place.name for place in places.provinces}
    return [
        Spot(key, listed.get(key) or names.called(key), at, held.get(key, ""), key in listed)
        for key, at in points.items()
    ]


def _scaled(plan: Plan, corner: Corner) -> XY:
    across, down = plan.lattice.step
    return round(corner[0] * across * CELL, 1), round(corner[1] * down * CELL, 1)


def _cells(plan: Plan) -> Iterator[Cell]:
    for row, column in product(range(plan.last.row + 1), range(plan.last.column + 1)):
        cell = Address(row, column)
        corners = [_scaled(plan, corner) for corner in plan.lattice.corners(cell)]
        ground = plan.terrain.get(cell, SEA if cell in plan.across else NOTHING)
        yield Cell(cell.name, corners, ground, plan.holder[cell] if cell in plan.terrain else "")


def _brushes(places: Places) -> dict[str, str]:
    """The map's own terrains, and any of the usual ones that can be told from them."""
    grid = places.hexes or places.squares
    assert grid
    own = [" ".join(name.lower().split()) for sign, name in grid.key.items() if sign not in (SEA, NOTHING)]
    looks = terrain.looks(PARCHMENT, own)
    brushes = {SEA: PARCHMENT.sea} | {name: looks[name].colour for name in own}
    for name, look in terrain.looks(PARCHMENT, TERRAINS.values()).items():
        if look.colour not in brushes.values():
            brushes.setdefault(name, look.colour)
    return brushes | {NOTHING: "transparent"}


def _of_grid(names: Names, plan: Plan) -> Sheet:
    places = names.places
    cells = list(_cells(plan))
    xs, ys = zip(*(corner for cell in cells for corner in cell.corners), strict=True)
    middles = {key: held[0] for key, held in plan.cells_by_holder().items() if held[0] in plan.terrain}
    # A place whose hex has been painted over still needs a pin, to be moved or deleted by.
    for place in places.provinces:
        middles.setdefault(place.key, next(filter(None, map(address, place.hex)), Address(0, 0)))
    points = {key: _scaled(plan, plan.lattice.middle(cell)) for key, cell in middles.items()}
    box = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    return Sheet("grid", box, _spots(names, points), _holders(places), cells, _brushes(places))


def picture_in(folder: Path, picture: Picture) -> tuple[bytes, tuple[int, int]]:
    """As the atlas shows it, with the size that its points are counted in."""
    try:
        return _shown(attachments.read(folder, "picture", picture.file), picture.file)
    except BadPlaces as bad:
        raise BadInput(bad.faults[0].text) from None


@lru_cache(maxsize=2)
def _shown(data: bytes, name: str) -> tuple[bytes, tuple[int, int]]:
    art = loaded(data, name)
    return picture_file.webp(art), art.size


def sketched(places: Places, folder: Path) -> Sheet | None:
    """None for a map that has no sheet until it is drawn."""
    names = Names(places)
    if names.plan:
        return _of_grid(names, names.plan)
    if places.picture is None:
        return None
    _, size = picture_in(folder, places.picture)
    points = {place.key: place.anchors[0] for place in places.provinces if place.anchors}
    return Sheet("picture", (0, 0, *size), _spots(names, points), _holders(places), sea=places.picture.sea)


def of_drawing(places: Places, drawing: Drawing) -> Sheet | None:
    if drawing.compiled is None:
        return None
    board, chart = drawing.compiled
    points = {place.id: chart.spots[place.id].centre for place in board.provinces}
    box = 0, 0, chart.width, chart.height
    return Sheet("drawn", box, _spots(Names(places), points), _holders(places), svg=drawing.svg(legend=False))
