"""Reads a grid's rows and key, and finds which province or sea zone each cell belongs to."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from msgspec.structs import replace

from campaigner.atlas.places.checks import Index, misnamed, misplaced, province_references, provinces_and_seas
from campaigner.atlas.places.model import (
    BadPlaces,
    Changes,
    Fault,
    Grid,
    Pair,
    Place,
    Places,
    SeaZone,
    Where,
    refuse,
)
from campaigner.atlas.readers.grid_lattices import Address, Corner, Lattice, address, lattice_of, names_in
from campaigner.core.words import counted, listed
from campaigner.reading.tidy import MAX_FAULTS, squeezed

SEA = "~"
NOTHING = "."
MAX_CELLS = 10_000
MAX_SIDE = 200
_FIXED = {SEA: ("sea", "water", "ocean"), NOTHING: ("nothing", "none", "empty", "blank")}


@dataclass
class Plan:
    """A grid, before any of it has a size."""

    section: str
    """`hexes` or `squares`."""
    lattice: Lattice
    last: Address
    terrain: dict[Address, str]
    """Of each cell of land."""
    water: list[Address]
    holder: dict[Address, str] = field(default_factory=dict)
    """The id of each cell's province or sea zone."""
    across: dict[Address, dict[Address, tuple[Corner, Corner]]] = field(init=False)
    """Each cell's neighbours, with the side that it shares with each."""

    def __post_init__(self) -> None:
        sides = {cell: self.lattice.sides(cell) for cell in sorted([*self.terrain, *self.water])}
        beyond = {(end, start): cell for cell, own in sides.items() for start, end in own}
        self.across = {
            cell: {beyond[side]: side for side in own if side in beyond} for cell, own in sides.items()
        }

    def spread(self, starts: Iterable[Address], onto: Callable[[Address], bool]) -> dict[Address, Address]:
        """Every cell that can be reached, nearest first, with the cell that it was reached from."""
        came_from = {cell: cell for cell in starts}
        queue = list(came_from)
        for cell in queue:
            for other in self.across[cell]:
                if other not in came_from and onto(other):
                    came_from[other] = cell
                    queue.append(other)
        return came_from

    def is_sea(self, cell: Address) -> bool:
        return cell not in self.terrain

    def cells_by_holder(self) -> dict[str, list[Address]]:
        found: dict[str, list[Address]] = {}
        for cell, key in self.holder.items():
            found.setdefault(key, []).append(cell)
        return found


def letters_of(text: str) -> str:
    # A phone puts an invisible mark after some pictures.
    return "".join(text.split()).replace("\ufe0f", "")


def _key(section: str, grid: Grid, faults: list[Fault]) -> dict[str, str]:
    """A letter is read in either case, unless the key gives the two different meanings."""
    key = {}
    for written, name in grid.key.items():
        letter = letters_of(written)
        terrain = " ".join(name.lower().split())
        path = (section, "key", written)
        if letter in _FIXED:
            if terrain not in _FIXED[letter]:
                text = f'"{letter}" always stands for {_FIXED[letter][0]}; give {terrain} another letter'
                faults.append(Fault(path, text))
        elif len(letter) != 1:
            faults.append(Fault(path, f'"{written}" is not one letter; write the key as in "f: forest"'))
        else:
            key[letter] = terrain
    return {letter.swapcase(): terrain for letter, terrain in key.items()} | key


def _row_faults(section: str, grid: Grid, rows: list[str], key: dict[str, str]) -> Iterator[Fault]:
    noun = "square" if section == "squares" else "hex"
    width = Counter(map(len, rows)).most_common(1)[0][0]
    model = [len(row) for row in rows].index(width) + 1
    letters = [letter for letter in grid.key if letter not in _FIXED]
    choices = listed([*letters, "~ for sea", ". for nothing"], "or")
    for number, row in enumerate(rows):
        path = (section, "rows", number)
        if len(row) != width:
            text = f"row {number + 1} has {counted(len(row), noun, section)}, but row {model} has {width}"
            yield Fault(path, f"{text}; make them all as long, with ~ for sea or . for nothing")
        for letter in dict.fromkeys(row):
            if letter not in key and letter not in _FIXED:
                cell = Address(number, row.index(letter))
                where = f"in column {cell.column + 1} ({noun} {cell.name})"
                yield Fault(path, f'"{letter}" {where} is not in the key; add it, or use {choices}')


def _read(places: Places, faults: list[Fault]) -> Plan:
    grid = places.hexes or places.squares
    assert grid
    section = "hexes" if places.hexes else "squares"
    rows = [letters_of(row) for row in grid.rows]
    width = max(map(len, rows))
    if width * len(rows) > MAX_CELLS or max(width, len(rows)) > MAX_SIDE:
        limit = f"{MAX_CELLS:,} {section}, {MAX_SIDE} to a side"
        text = f"this is {width} by {len(rows)}, and the limit is {limit}; draw it at a smaller scale"
        raise BadPlaces([Fault((section, "rows"), text)])
    key = _key(section, grid, faults)
    faults += _row_faults(section, grid, rows, key)
    letters = {Address(y, x): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    # A letter that the key lacks is taken for land, so that the provinces can be checked all the same.
    terrain = {cell: key.get(letter, "") for cell, letter in letters.items() if letter not in _FIXED}
    if not terrain:
        faults.append(Fault((section, "rows"), "there is no land; draw some with the letters of the key"))
    water = [cell for cell, letter in letters.items() if letter == SEA]
    return Plan(section, lattice_of(places), Address(len(rows) - 1, width - 1), terrain, water)


def _why_unusable(plan: Plan, name: str, *, afloat: bool = False) -> str:
    """Why a name is not that of a cell of land, or of sea. Empty if it is."""
    noun = plan.lattice.noun
    cell = address(name)
    if cell is None:
        return f"\"{name}\" is not a {noun}; write its column's letters and its row's number, such as B1"
    if not (0 <= cell.row <= plan.last.row and cell.column <= plan.last.column):
        return f"{cell.name} is off the sheet, which runs from A1 to {plan.last.name}"
    wanted = f"choose a {noun} of {'sea' if afloat else 'land'}, or change its letter"
    if cell not in plan.across:
        return f"{cell.name} is a blank (.) in the rows; {wanted}"
    if plan.is_sea(cell) != afloat:
        return f"{cell.name} is {'on land' if afloat else 'in the sea'}; {wanted}"
    return ""


def _claim(plan: Plan, path: Where, item: Place | SeaZone, taken: dict[Address, str]) -> Iterator[Fault]:
    """Gives it the cells that it names. A province called `B2` needs no `hex`."""
    noun = plan.lattice.noun
    written = item.hex or ((item.name,) if address(item.name) else ())
    if not written:
        yield Fault(path, f'{item.name} needs a {noun}, such as "hex: B1"')
    own = []
    sound = True
    for nth, name in ((nth, name) for nth, names in enumerate(written) for name in names_in(names)):
        cell = address(name)
        text = _why_unusable(plan, name, afloat=isinstance(item, SeaZone))
        if cell is None or text:
            sound = False
            yield Fault((*path, "hex", nth), text)
        elif cell in taken:
            sound = False
            yield Fault((*path, "hex", nth), f"{cell.name} is already given to {taken[cell]}; keep one")
        else:
            own.append(cell)
            taken[cell] = item.name
            plan.holder[cell] = item.key
    if sound and isinstance(item, Place):
        joined = plan.spread(own[:1], set(own).__contains__)
        apart = [cell.name for cell in own if cell not in joined]
        if apart:
            text = f"{item.name} is in pieces: {apart[0]} is not joined to {own[0].name}"
            yield Fault((*path, "hex"), f"{text}; add the {plan.section} between, or make it two provinces")


def _assign_cells(places: Places, plan: Plan) -> Iterator[Fault]:
    """Fills in the holder of every cell."""
    entries = list(provinces_and_seas(places))
    taken: dict[Address, str] = {}
    for path, item in entries:
        yield from _claim(plan, path, item, taken)
    for path, item in entries:
        twin = address(squeezed(item.key))
        if twin in plan.terrain and twin not in taken and squeezed(item.key) == twin.name.lower():
            text = f'"{item.key}" already stands for the {plan.lattice.noun} {twin.name}'
            yield Fault((*path, "id" if item.id else "name"), f"{text}; give this another id")
    plan.holder |= {cell: cell.name.lower() for cell in plan.terrain if cell not in taken}
    for cell, nearer in plan.spread(filter(plan.is_sea, taken), plan.is_sea).items():
        plan.holder[cell] = plan.holder[nearer]


def _unusable_references(places: Places, plan: Plan) -> Iterator[Fault]:
    """Links to cells that are no province's."""
    index = Index("province", places.provinces)
    for path, name in province_references(places):
        text = _why_unusable(plan, name) if name not in index and address(name) else ""
        if text:
            yield Fault(path, text)


def _with_ids(places: Places, plan: Plan) -> Places:
    """Wherever a cell's name stands for its province or its sea zone, the id is put in its place."""
    index = Index("place", (*places.provinces, *places.seas))

    def meant(name: str) -> str:
        cell = None if name in index else address(name)
        return name if cell is None else plan.holder.get(cell, name)

    def pairs(written: Iterable[Pair]) -> tuple[Pair, ...]:
        return tuple((meant(one), meant(other)) for one, other in written)

    def each(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(map(meant, names))

    def zone(sea: SeaZone) -> SeaZone:
        return replace(sea, borders=sea.borders and each(sea.borders), coasts=sea.coasts and each(sea.coasts))

    starts = places.starts
    if isinstance(starts, dict):
        starts = {number: each(start) for number, start in starts.items()}
    else:
        starts = tuple(map(each, starts))
    return replace(
        places,
        starts=starts,
        land_borders=places.land_borders and pairs(places.land_borders),
        sea_routes=places.sea_routes and pairs(places.sea_routes),
        add=Changes(pairs(places.add.land_borders), pairs(places.add.sea_routes)),
        remove=Changes(pairs(places.remove.land_borders), pairs(places.remove.sea_routes)),
        straits=tuple(replace(strait, between=pairs([strait.between])[0]) for strait in places.straits),
        seas=tuple(map(zone, places.seas)),
    )


def _provinces(places: Places, plan: Plan) -> Iterator[Place]:
    """Those that are listed, and then one for each cell of land that is left."""
    cells = plan.cells_by_holder()
    unnamed = dict(cells)
    for place in places.provinces:
        unnamed.pop(place.key, None)
        commonest = Counter(plan.terrain[cell] for cell in cells.get(place.key, ())).most_common(1)
        traits = {"terrain": commonest[0][0]} if commonest and not place.terrain else {}
        yield replace(place, traits=traits | place.traits)
    for key, (cell, *_) in unnamed.items():
        if cell in plan.terrain:
            yield Place(cell.name, key, traits={"terrain": plan.terrain[cell]})


def read_grid(places: Places) -> tuple[Places, Plan]:
    """The places with every province listed, and with ids in place of cells' names. Raises BadPlaces."""
    faults = list(misplaced(places))
    plan = _read(places, faults)
    faults += _assign_cells(places, plan)
    faults += _unusable_references(places, plan)
    whole = replace(_with_ids(places, plan), provinces=tuple(_provinces(places, plan)))
    told = {fault.path for fault in faults} | {("provinces", at, "id") for at in _unlisted(places, whole)}
    faults += islice((fault for fault in misnamed(whole) if fault.path not in told), MAX_FAULTS)
    refuse(faults[:MAX_FAULTS])
    return whole, plan


def rough_plan(places: Places) -> Plan:
    """As much as can be made of a grid that may have mistakes, for an editor to show."""
    plan = _read(places, [])
    list(_assign_cells(places, plan))  # it fills in the plan as it finds the faults
    return plan


def _unlisted(written: Places, whole: Places) -> range:
    return range(len(written.provinces), len(whole.provinces))


def in_rows(faults: Iterable[Fault], written: Places, whole: Places, plan: Plan) -> Iterator[Fault]:
    """A fault of a province that the file does not list belongs with its cell's row."""
    for path, text in islice(faults, MAX_FAULTS):
        cell = None
        if path[0] == "provinces" and path[1] in _unlisted(written, whole):
            cell = address(whole.provinces[int(path[1])].name)
        yield Fault(path if cell is None else (plan.section, "rows", cell.row), text)
