"""Places names and counters on a network: round each point, where its lines and neighbours leave room."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np
import shapely

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import Figure, Points, xy
from campaigner.atlas.geometry.labels import Label, caption, line_breaks
from campaigner.atlas.geometry.plots import Plot
from campaigner.atlas.layout import Layout, relief
from campaigner.atlas.layout.compass import place_rose
from campaigner.atlas.layout.general import CROWDED, fixed_sheet
from campaigner.atlas.layout.slots import COUNTER, SLOTS
from campaigner.atlas.style.lettering import Style
from campaigner.atlas.style.themes import THEMES
from campaigner.atlas.surveying.framing import cartouche_size
from campaigner.atlas.surveying.ground import MARGIN
from campaigner.atlas.surveying.provinces import CITY_RADIUS
from campaigner.atlas.surveying.survey import Survey
from campaigner.atlas.surveying.ways import Ways

BLOCK = 100
ARROW = 18
"""How far an arrow bows out beside its line."""
TURNS = np.radians([90, 270, 0, 180, 60, 120, 300, 240, 30, 150, 330, 210])
"""The sides of a point, best first: below, above, right, left, and those between."""
SIDES = np.column_stack([np.cos(TURNS), np.sin(TURNS)])


class _Taken:
    """Boxes, filed by the blocks of the sheet that they touch."""

    def __init__(self) -> None:
        self._blocks: dict[tuple[int, int], list[list[float]]] = defaultdict(list)

    def _under(self, box: list[float]) -> Iterator[list[list[float]]]:
        left, top, right, bottom = (int(edge // BLOCK) for edge in box)
        return (self._blocks[block] for block in product(range(left, right + 1), range(top, bottom + 1)))

    def add(self, box: list[float]) -> None:
        for block in self._under(box):
            block.append(box)

    def __contains__(self, box: list[float]) -> bool:
        return any(
            box[0] < right and left < box[2] and box[1] < bottom and top < box[3]
            for block in self._under(box)
            for left, top, right, bottom in block
        )


def suits(survey: Survey) -> bool:
    """Seas, areas, boxes and names that the umpire has placed all need the full search."""
    plain = all(land.shape == "city" and not land.place.label for land in survey.lands.values())
    return survey.places.style == "network" and plain and survey.ground.water.is_empty


def _boxes_round(centre: XY, plot: Plot, gap: float) -> Points:
    """A box on each side of a point, just so far clear of it."""
    half = np.array([plot.width, plot.height]) / 2
    middles = centre + SIDES * gap + half * (2 * SIDES).clip(-1, 1).round(6)
    return np.hstack([middles - half, middles + half])


def _middle(box: list[float]) -> XY:
    return xy(((box[0] + box[2]) / 2, (box[1] + box[3]) / 2))


class _Fixtures:
    """What is on the sheet before any name is."""

    def __init__(self, survey: Survey, ways: Ways, captions: list[Label]) -> None:
        solid: list[Figure] = [land.body for land in survey.lands.values()]
        solid += [label.footprint for label in captions]
        if survey.places.title:
            solid.append(Plot(*cartouche_size(survey.places)).at(survey.cartouche))
        self._solid = shapely.STRtree(solid)
        self._lines = shapely.STRtree([line for lines in ways.values() for line in lines])
        self._points = shapely.STRtree([shapely.Point(land.centre) for land in survey.lands.values()])
        self._corner = np.array(survey.ground.window[2:]) - MARGIN - 4

    def costs(self, boxes: Points, owner: int) -> Points:
        """A line through it is a blemish; so is lying nearer to another point than to its own."""
        figures = np.asarray(shapely.box(*boxes.T))
        solid, lines = (
            np.bincount(tree.query(figures, "intersects")[0], minlength=len(boxes))
            for tree in (self._solid, self._lines)
        )
        beside = np.bincount(self._lines.query(figures, "dwithin", ARROW)[0], minlength=len(boxes))
        astray = self._points.nearest(figures) != owner
        outside = (boxes[:, :2] < MARGIN + 4).any(axis=1) | (boxes[:, 2:] > self._corner).any(axis=1)
        return np.asarray(20 * (solid + outside) + 3 * lines + 0.6 * beside + 6 * astray)


def _name(text: str, centre: XY, owner: int, size: float, fixtures: _Fixtures, taken: _Taken) -> Label:
    choices = [Label(lines, Style(round(size * share))) for share in (1, 0.8) for lines in line_breaks(text)]
    boxes = np.vstack([_boxes_round(centre, label.plot, CITY_RADIUS + 3) for label in choices])
    by_choice = [0.7 * len(label.lines) - 5 * label.style.size / size for label in choices]
    penalties = np.repeat(by_choice, len(SIDES))
    costs = fixtures.costs(boxes, owner) + penalties + np.tile(np.arange(len(SIDES)) / 20, len(choices))
    ranked: list[int] = np.argsort(costs, kind="stable").tolist()
    best = next((at for at in ranked if costs[at] < 14 and boxes[at].tolist() not in taken), ranked[0])
    taken.add(boxes[best].tolist())
    return choices[best // len(SIDES)]._replace(centre=_middle(boxes[best].tolist()))


def _counter_boxes(centre: XY, owner: int, fixtures: _Fixtures) -> list[list[float]]:
    """Where its counters might stand, best first. There is always one."""
    boxes = np.vstack([_boxes_round(centre, COUNTER.grown(0.5), CITY_RADIUS + gap) for gap in (2, 30)])
    costs = fixtures.costs(boxes, owner) + np.repeat([0, 4], len(SIDES))
    ranked = np.argsort(costs, kind="stable")
    return list(boxes[ranked[: max(1, np.count_nonzero(costs < 10))]].tolist())


def _with_scenery(layout: Layout, survey: Survey, ways: Ways) -> Layout:
    """With woods, hills and a compass in the room that is left, where the ground would be blank."""
    theme = THEMES[survey.places.theme]
    if theme.name not in relief.SCENIC or len(survey.lands) > CROWDED:
        return layout
    sheet = fixed_sheet(survey, ways)
    for label in (*layout.names.values(), *layout.captions):
        sheet.take(label.footprint.buffer(6))
    for land in survey.lands.values():
        sheet.reserve(COUNTER.grown(CITY_RADIUS + 14), land.centre)
    rose = place_rose(sheet, survey.ground, ashore=True)
    terrain = relief.terrain(theme, sheet, survey.ground, survey.lands, bare=True)
    return replace(layout, terrain=terrain, rose=rose)


def lay_out(survey: Survey, ways: Ways) -> Layout:
    captions = [caption(written, survey.ground.plane) for written in survey.places.captions or ()]
    fixtures = _Fixtures(survey, ways, captions)
    taken = _Taken()
    size = float(np.clip(survey.ground.spacing / 7, 17, 24))
    names = {}
    choices = {}
    for owner, (key, land) in enumerate(survey.lands.items()):
        names[key] = _name(land.place.name, land.centre, owner, size, fixtures, taken)
        choices[key] = _counter_boxes(land.centre, owner, fixtures)
    slots: dict[str, list[XY]] = defaultdict(list)
    # Dealt out in rounds, so that no point takes all the room between it and the next.
    waiting = {key: iter(boxes) for key, boxes in choices.items()}
    for _, (key, boxes) in product(range(SLOTS), waiting.items()):
        box = next((box for box in boxes if box not in taken), None)
        if box:
            taken.add(box)
            slots[key].append(_middle(box))
    shields = {key: (land.centre[0], land.centre[1] + 1) for key, land in survey.lands.items()}
    dealt = {key: tuple(slots[key]) or (_middle(boxes[0]),) for key, boxes in choices.items()}
    return _with_scenery(Layout(names, captions, shields, {}, dealt, terrain="", rose=None), survey, ways)
