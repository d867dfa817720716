"""Paints a grid: each cell's terrain, the lines between cells, and their coordinates."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from string import ascii_uppercase, digits

import numpy as np
import shapely

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import Points, outline, union
from campaigner.atlas.layout import Layout
from campaigner.atlas.style.lettering import Style
from campaigner.atlas.style.sketches import Sketch, scaled
from campaigner.atlas.style.svg import path, trace, use
from campaigner.atlas.style.terrain import looks
from campaigner.atlas.style.themes import Theme
from campaigner.atlas.surveying.survey import Cell, Survey
from campaigner.core.words import capitalised

BAND = 0.085
"""Of a cell's width: the edge of a province, which shows its owner's colour alone."""
COVER = 0.76
"""How much of the owner's colour the terrain hides, within that band."""
FAINT = 0.45
"""How strongly terrain is drawn behind a province's name and counters."""
ABOVE = (0, -0.35)
BESIDE = (-0.24, -0.23)
"""Where a cell's coordinates go, in widths from its middle: at the top, or beside a shield."""
VARIANTS = 3
MOST_NUMBERED = 2500
"""On a larger grid, only the margin has coordinates."""


def _drawn(sketch: Sketch, feet: Points, size: float) -> str:
    moves = [f"M{x:.0f} {y:.0f}" for x, y in feet]
    shadows = "".join(move + scaled(sketch.shadow, size) for move in moves if sketch.shadow)
    strokes = "".join(move + scaled(sketch.strokes, size) for move in moves)
    pen = f'stroke="{sketch.ink}" stroke-opacity=".72" stroke-width="1.1" stroke-linecap="round"'
    return path(shadows, f'fill="{sketch.ink}" fill-opacity=".3"') + path(strokes, pen)


class Tiles:
    def __init__(self, theme: Theme, survey: Survey, layout: Layout) -> None:
        self._theme = theme
        self._survey = survey
        self._layout = layout
        self._width = survey.ground.spacing
        self._cells_of: dict[str, list[Cell]] = defaultdict(list)
        for cell in survey.cells:
            if cell.terrain is not None:
                self._cells_of[cell.terrain].append(cell)
        self._looks = looks(theme, self._cells_of)

    @cached_property
    def _corners(self) -> Points:
        """Of any cell, from its middle."""
        cell = self._survey.cells[0]
        return np.asarray(shapely.get_coordinates(cell.figure)[:-1] - cell.centre)

    def surround(self) -> str:
        """What is not on the grid is not sea."""
        ground = self._survey.ground
        if self._theme.night:
            return path(outline(ground.water), f'fill="{self._theme.shallows}" fill-opacity=".4"')
        rest = shapely.box(*ground.window).difference(union([ground.land, ground.water]))
        return path(outline(rest), f'fill="{self._theme.board}"')

    def _tints(self) -> Iterator[str]:
        lands = self._survey.lands
        bodies = [land.body for land in lands.values()]
        insets = dict(
            zip(lands, shapely.buffer(bodies, -BAND * self._width, join_style="mitre"), strict=True)
        )
        for name, cells in self._cells_of.items():
            own = [insets[cell.province or ""] for cell in cells]
            parts = shapely.intersection([cell.figure for cell in cells], own)
            data = outline(shapely.GeometryCollection(list(parts)), 2)
            yield path(data, f'fill="{self._looks[name].colour}" fill-opacity="{COVER}"')

    def _sketch_points(self, sketch: Sketch, size: float, variant: int) -> Points:
        """Where sketches stand in a cell, from its middle, clear of its edge and its coordinates."""
        dice = random.Random(variant)
        pitch = sketch.pitch * size
        stray = pitch * (0.14 if self._theme.name == "parchment" or self._theme.night else 0)
        points = np.array(
            [
                (
                    (column + (row + variant) % 2 / 2) * pitch + dice.uniform(-stray, stray),
                    row * pitch * 0.72 + dice.uniform(-stray, stray),
                )
                for row in range(-9, 10)
                for column in range(-7, 8)
            ]
        )
        room = shapely.Polygon(self._corners).buffer(-BAND * self._width - 5 * size)
        points = points[shapely.contains_xy(room, points) & (points[:, 1] > -0.26 * self._width)]
        return np.asarray(np.add(points, (0, 4 * size)))

    def _blocks(self, sketch: Sketch, size: float) -> str:
        """A cell's houses and streets. The middle of the top row is left for its coordinates."""
        room = shapely.Polygon(self._corners).buffer(-BAND * self._width - 2, join_style="mitre")
        pitch = 0.275 * self._width
        middles = np.array([(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]) * pitch
        plots = shapely.buffer(shapely.points(middles), pitch / 2 - 2, cap_style="square")
        blocks = shapely.intersection(plots, room)
        whole = (shapely.area(blocks) > 0.75 * shapely.area(plots)) & (middles != (0, -pitch)).any(axis=1)
        walls = f'fill="{self._theme.ink}" fill-opacity=".1" stroke="{self._theme.paper}" stroke-width="2.6"'
        feet = np.add(middles[whole], (0, 3.5 * size))
        return path("".join(map(outline, blocks)), walls) + _drawn(sketch, feet, 0.85 * size)

    def _lettered(self) -> shapely.STRtree:
        """Names, and the coordinates that stand beside the shield of a named province."""
        lands = self._survey.lands.values()
        beside = (np.add(land.centre, np.multiply(BESIDE, self._width)) for land in lands if land.place.hex)
        numbers = (shapely.box(x - 12, y - 7, x + 12, y + 9) for x, y in beside)
        return shapely.STRtree([*(label.footprint for label in self._layout.names.values()), *numbers])

    def _sketches(self) -> Iterator[str]:
        """Cells that would be drawn alike share one drawing."""
        size = float(np.clip(self._width / 105, 0.8, 1.5))
        lettered = self._lettered()
        under_names = {land.centre for land in self._survey.lands.values() if land.place.hex}

        def stamped(stamp: str, centre: XY) -> str:
            drawn = use(stamp, *centre)
            return f'<g opacity="{FAINT}">{drawn}</g>' if centre in under_names else drawn

        stamps: dict[tuple[str, int, bytes], str] = {}
        for name, cells in self._cells_of.items():
            sketch = self._looks[name].sketch
            if self._theme.name == "city" and self._looks[name].built:
                stamp = f"terrain-{len(stamps)}"
                stamps[name, 0, b""] = stamp
                yield f'<defs><g id="m-{stamp}">{self._blocks(sketch, size)}</g></defs>'
                yield from (stamped(stamp, cell.centre) for cell in cells)
                continue
            for variant in range(min(VARIANTS, len(cells))):
                feet = self._sketch_points(sketch, size, variant)
                centres = [cell.centre for cell in cells[variant::VARIANTS]]
                middles = shapely.points((np.array(centres)[:, None] + feet - (0, 4 * size)).reshape(-1, 2))
                clear = np.ones(len(middles), dtype=bool)
                clear[lettered.query(middles, "dwithin", 4 * size)[0]] = False
                for centre, kept in zip(centres, clear.reshape(len(centres), len(feet)), strict=True):
                    key = name, variant, kept.tobytes()
                    if key not in stamps:
                        stamps[key] = f"terrain-{len(stamps)}"
                        yield f'<defs><g id="m-{stamps[key]}">{_drawn(sketch, feet[kept], size)}</g></defs>'
                    yield stamped(stamps[key], centre)

    def _rulings(self, cells: Sequence[Cell], stroke: str) -> str:
        ring = trace(self._corners.tolist(), closed=True).partition("l")[2]
        starts = (np.add(cell.centre, self._corners[0]) for cell in cells)
        return path("".join(f"M{x:.1f} {y:.1f}l{ring}" for x, y in starts), stroke)

    def _numbers(self, cells: Sequence[Cell], ink: str) -> str:
        """On each cell that is not already called by its coordinates."""
        if len(self._survey.cells) > MOST_NUMBERED:
            return ""
        style = self._theme.set(Style(round(7 + self._width / 20)))
        names = self._layout.names
        shielded = {land.centre for land in self._survey.lands.values()}
        offsets = np.multiply([ABOVE, BESIDE], self._width)
        written = (
            style.write(cell.name, *(cell.centre + offsets[int(cell.centre in shielded)]).tolist())
            for cell in cells
            if cell.province is None or names[cell.province].lines != (cell.name,)
        )
        return f'<g fill="{ink}" fill-opacity=".75">{"".join(written)}</g>'

    def ground(self) -> str:
        theme = self._theme
        afloat = [cell for cell in self._survey.cells if cell.terrain is None]
        ashore = [cell for cell in self._survey.cells if cell.terrain is not None]
        return (
            "".join((*self._tints(), *self._sketches()))
            + self._rulings(afloat, f'stroke="{theme.sea_ink}" stroke-opacity=".35"')
            + self._rulings(ashore, theme.rulings)
            + self._numbers(afloat, theme.sea_ink)
            + self._numbers(ashore, theme.ink)
        )

    def references(self) -> str:
        """Columns' letters and rows' numbers, in the margin."""
        _, _, width, height = self._survey.ground.window
        columns = defaultdict(set)
        rows = defaultdict(set)
        for cell in self._survey.cells:
            columns[cell.name.rstrip(digits)].add(cell.centre[0])
            rows[cell.name.lstrip(ascii_uppercase)].add(cell.centre[1])
        style = self._theme.set(Style(17))
        across = (
            style.write(name, (min(at) + max(at)) / 2, y)
            for name, at in columns.items()
            for y in (13, height - 13)
        )
        down = (
            style.fitted(name, 21).write(name, x, (min(at) + max(at)) / 2)
            for name, at in rows.items()
            for x in (13, width - 13)
        )
        return f'<g fill="{self._theme.faint}">{"".join((*across, *down))}</g>'

    def key(self) -> Iterator[tuple[str, str]]:
        swatch = "M-18-13h36v26h-36z"
        for name, look in self._looks.items():
            sample = (
                path(swatch, f'fill="{self._theme.independent}" stroke="{self._theme.ink}" stroke-width=".9"')
                + path(swatch, f'fill="{look.colour}" fill-opacity="{COVER}"')
                + _drawn(look.sketch, np.array([(0, 6)]), 1.3)
            )
            yield sample, capitalised(name)
