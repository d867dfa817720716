"""Places names, shields and counters on a grid. Every cell has the same room, so nothing is searched for."""

import math
from collections import defaultdict
from collections.abc import Sequence

import shapely

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import Bounds, Figure, xy
from campaigner.atlas.geometry.labels import Label, caption, line_breaks
from campaigner.atlas.layout import Layout
from campaigner.atlas.layout.names import SHIELD
from campaigner.atlas.layout.slots import SLOTS
from campaigner.atlas.places.model import SeaZone
from campaigner.atlas.style.lettering import Style
from campaigner.atlas.surveying.ground import Ground
from campaigner.atlas.surveying.provinces import Territory
from campaigner.atlas.surveying.survey import Cell, Survey

PITCH = 28
"""From one counter to the next."""
HALF = PITCH / 2 - 2
"""From a counter's middle to its edge."""
SMALLEST_NAME = 15


def _fitted(name: str, style: Style, room: float) -> tuple[tuple[str, ...], Style]:
    """On one line, unless two would be much larger."""
    fits = [(lines, style.fitted(max(lines, key=style.width), room)) for lines in line_breaks(name)]
    return fits[0] if fits[0][1].size >= min(SMALLEST_NAME, fits[-1][1].size) else fits[-1]


def _name(land: Territory, cells: Sequence[Cell], survey: Survey) -> Label:
    width = survey.ground.spacing
    x, y = land.centre
    if land.place.name == cells[0].name and not cells[1:]:
        return Label((land.place.name,), Style(round(7 + width / 16)), 0, xy((x, y - 0.35 * width)))
    # A name spreads along the cells that are level with its own.
    level = {round((cell.centre[0] - x) / width, 1) for cell in cells if abs(cell.centre[1] - y) < 1}
    beside = [step for step in (-1, 1) if step in level]
    room = width * (0.9 + 0.7 * len(beside))
    lines, style = _fitted(land.place.name, Style(min(25, 10 + width / 11 + 2 * len(beside))), room)
    if land.place.label:
        return Label(lines, style, 0, xy(survey.ground.plane.pixel(land.place.label)))
    if style.width(lines[0]) > 0.9 * width:
        x += sum(beside) * width / 2
    return Label(lines, style, 0, xy((x, y - 0.04 * width)))


def _overlaps(counter: XY, box: Bounds) -> bool:
    x, y = counter
    left, top, right, bottom = box
    return left < x + HALF and x - HALF < right and top < y + HALF and y - HALF < bottom


def _slots(cells: Sequence[Cell], centre: XY, taken: Sequence[Figure], width: float) -> tuple[XY, ...]:
    """Rows of counters in the cells nearest a centre, from just below each one's middle outwards."""
    boxes = [figure.bounds for figure in taken]
    found = []
    for cell in sorted(cells, key=lambda cell: math.dist(cell.centre, centre))[:4]:
        x, y = cell.centre
        in_middle = (box for box in boxes if box[0] < x < box[2] and box[1] < y < box[3] + HALF)
        top = max([y - HALF, *(box[3] for box in in_middle)])
        for row in (0, 1, -1, -2):
            for column in (-0.5, 0.5, -1.5, 1.5) if width > 125 or row else (0, -1, 1):
                at = (x + column * PITCH, top + HALF + 1 + row * PITCH)
                clear = not any(_overlaps(at, box) for box in boxes)
                if clear and math.dist(at, cell.centre) <= width / 2 - 6:
                    found.append(xy(at))
    return tuple(found[:SLOTS]) or (centre,)


def _shield(land: Territory, name: Label, width: float) -> XY:
    """Above the name; or near the middle, if the name is elsewhere."""
    x, y = land.centre
    elsewhere = name.centre[1] < y - 0.3 * width or land.place.label
    rise = 0.04 * width + (6 if elsewhere else name.plot.height / 2 + 11)
    return xy((x, y - rise))


def _sea_name(sea: SeaZone, centre: XY, ground: Ground) -> Label:
    x, y = centre
    width = ground.spacing
    open_water = all(ground.water.contains(shapely.Point(x + side * width, y)) for side in (-0.8, 0.8))
    room = width * (1.9 if open_water else 0.9)
    lines, style = _fitted(sea.name.upper(), Style(19, "italic", 0.18), room)
    return Label(lines, style, 0, xy((x, y - 0.1 * width)))


def lay_out(survey: Survey) -> Layout:
    ground = survey.ground
    width = ground.spacing
    cells_of = defaultdict(list)
    for cell in survey.cells:
        cells_of[cell.province].append(cell)
    names = {key: _name(land, cells_of[key], survey) for key, land in survey.lands.items()}
    shields = {key: _shield(land, names[key], width) for key, land in survey.lands.items()}
    slots = {}
    for key, land in survey.lands.items():
        x, y = shields[key]
        slots[key] = _slots(cells_of[key], land.centre, [names[key].footprint, SHIELD.at((x, y - 4))], width)
    captions = [caption(written, ground.plane) for written in survey.places.captions or ()]
    sea_centres = {sea.key: xy(ground.plane.pixel(sea.centre)) for sea in survey.places.seas}
    for sea in survey.places.seas:
        centre = sea_centres[sea.key]
        name = _sea_name(sea, centre, ground)
        captions.append(name)
        near = [cell for cell in cells_of[None] if math.dist(cell.centre, centre) < 1.5 * width]
        own = [cell for cell in near if shapely.contains_xy(survey.seas[sea.key], *cell.centre)]
        slots[sea.key] = _slots(own, centre, [name.footprint], width)
    return Layout(names, captions, shields, sea_centres, slots, terrain="", rose=None)
