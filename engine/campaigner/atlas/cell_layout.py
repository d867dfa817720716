"""Places names, shields and counters on a grid. Every cell has the same room, so nothing is searched for."""

import math
from collections import defaultdict
from collections.abc import Sequence

import shapely

from campaigner.atlas import labels
from campaigner.atlas.cells import Cell
from campaigner.atlas.chart import XY
from campaigner.atlas.geometry import Figure, xy
from campaigner.atlas.labels import Label
from campaigner.atlas.layout import Layout
from campaigner.atlas.lettering import Style
from campaigner.atlas.provinces import Territory
from campaigner.atlas.slots import SLOTS
from campaigner.atlas.survey import Survey

PITCH = 28
"""From one counter to the next."""
SMALLEST_NAME = 15


def _fitted(name: str, style: Style, room: float) -> tuple[tuple[str, ...], Style]:
    """On one line, unless two would be much larger."""
    fits = [(lines, style.fitted(max(lines, key=style.width), room)) for lines in labels.settings(name)]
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


def _slots(cells: Sequence[Cell], heart: XY, taken: Sequence[Figure], width: float) -> tuple[XY, ...]:
    """Rows of counters in the cells nearest the heart, from just below its middle outwards."""
    half = PITCH / 2 - 2
    boxes = [figure.bounds for figure in taken]
    found = []
    for cell in sorted(cells, key=lambda cell: math.dist(cell.centre, heart))[:4]:
        x, y = cell.centre
        top = max(
            [y - half, *(box[3] for box in boxes if box[0] < x < box[2] and box[1] < y < box[3] + half)]
        )
        for row in (0, 1, -1, -2):
            for column in (-0.5, 0.5, -1.5, 1.5) if width > 125 or row else (0, -1, 1):
                at = (x + column * PITCH, top + half + 1 + row * PITCH)
                clear = all(
                    at[0] + half <= left
                    or right <= at[0] - half
                    or at[1] + half <= high
                    or low <= at[1] - half
                    for left, high, right, low in boxes
                )
                if clear and math.dist(at, cell.centre) <= width / 2 - 6:
                    found.append(xy(at))
    return tuple(found[:SLOTS]) or (heart,)


def lay_out_cells(survey: Survey) -> Layout:
    ground = survey.ground
    width = ground.spacing
    cells_of = defaultdict(list)
    for cell in survey.cells:
        cells_of[cell.province].append(cell)
    names = {}
    shields = {}
    slots = {}
    for key, land in survey.lands.items():
        name = names[key] = _name(land, cells_of[key], survey)
        x, y = land.centre
        numbered = name.centre[1] < y - 0.3 * width or land.place.label
        rise = 0.04 * width + (6 if numbered else name.plot.height / 2 + 11)
        shields[key] = xy((x, y - rise))
        shield = labels.SHIELD.at((shields[key][0], shields[key][1] - 4))
        slots[key] = _slots(cells_of[key], land.centre, [name.footprint, shield], width)
    captions = [labels.caption(written, ground) for written in survey.places.captions or ()]
    moorings = {}
    for sea in survey.places.seas:
        x, y = moorings[sea.key] = xy(ground.plane.pixel(sea.mooring))
        afloat = [cell for cell in cells_of[None] if math.dist(cell.centre, (x, y)) < 1.5 * width]
        own = [cell for cell in afloat if shapely.contains_xy(survey.seas[sea.key], *cell.centre)]
        open_water = all(ground.water.contains(shapely.Point(x + side * width, y)) for side in (-0.8, 0.8))
        lines, style = _fitted(
            sea.name.upper(), Style(19, "italic", 0.18), width * (1.9 if open_water else 0.9)
        )
        captions.append(Label(lines, style, 0, xy((x, y - 0.1 * width))))
        slots[sea.key] = _slots(own, (x, y), [captions[-1].footprint], width)
    return Layout(names, captions, shields, moorings, slots, "", None)
