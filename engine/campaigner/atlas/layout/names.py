"""Finds room for names and shields."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

import numpy as np
import shapely

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry import earth
from campaigner.atlas.geometry.figures import Points, largest, xy
from campaigner.atlas.geometry.labels import Label, line_breaks
from campaigner.atlas.geometry.plots import Plot
from campaigner.atlas.layout.search import CLASH, ROUNDING, away, cheapest
from campaigner.atlas.layout.sheet import Sheet, lattice
from campaigner.atlas.style.lettering import Style
from campaigner.atlas.surveying.ground import Ground
from campaigner.atlas.surveying.provinces import BOX, Territory

SHIELD = Plot(17, 27)
"""With room on top for a crown or a star."""
ADRIFT = 3
"""The cost of a name that does not even touch its province."""


def _best(
    choices: Iterable[tuple[float, Label]],
    centres: Points,
    remote: Points,
    cost: Callable[[Plot, Points], Points],
) -> tuple[float, Label]:
    """The cheapest way to set a name, given what each setting and each centre costs, alone and together."""
    ranked = sorted(choices)
    best = math.inf, ranked[0][1]
    for penalty, label in ranked:
        if penalty >= best[0]:
            break
        least, centre = cheapest(centres, penalty + remote, partial(cost, label.plot), best[0])
        best = min(best, (least, label._replace(centre=centre)))
    return best


def _settings(name: str, full: float, angles: Sequence[int]) -> Iterator[tuple[float, Label]]:
    """The ways to set a province's name, each with what it costs for being small, broken or slanted."""
    for size in np.linspace(full, max(14.5, full * 0.66), 4).round(1).tolist():
        for nth, lines in enumerate(line_breaks(name)):
            for angle in angles:
                slant = 0.7 + abs(angle) / 45 if angle else 0
                yield 4.5 * (1 - size / full) + 0.5 * nth + slant, Label(lines, Style(size), angle)


def _name_box(land: Territory) -> Label:
    *_, lines = line_breaks(land.place.name)
    style = Style(17).fitted(max(lines, key=len), 2 * BOX[0] - 14)
    x, y = land.centre
    return Label(lines, style, 0, (x, y - BOX[1] + 9 + 8 * len(lines)))


def name_province(sheet: Sheet, land: Territory, ground: Ground, *, level: bool = False) -> Label:
    if land.shape == "box":
        return _name_box(land)
    place = land.place
    body = largest(land.figure)
    full = 23 if land.shape == "city" else float(np.clip(12 + math.sqrt(body.area) / 11, 18, 27))
    angles = (0,) if level or land.token or place.label else (0, 20, -20, 38, -38, 58, -58)
    beyond = Style(full).width(place.name) / 2 + 16 if body.area < 90**2 else 0
    centres = ground.plane.pixels([place.label]) if place.label else lattice(body.bounds, beyond=beyond)

    def remote(centres: Points) -> Points:
        # A little below the middle, to leave the shield its place above.
        return away(centres, (land.centre[0], land.centre[1] + 5)) / max(45, math.sqrt(body.area) / 3)

    def cost(plot: Plot, centres: Points) -> Points:
        cover = sheet.cover(plot, centres, place.key)
        clash = CLASH * cover.taken + 25 * cover.foreign
        if land.shape == "city":
            return clash + 2 * cover.sea * cover.wilds
        astride = (cover.own + cover.wilds) * cover.sea
        costs: Points = clash + 2 * cover.sea + 6 * cover.wilds + 9 * astride
        if beyond:
            # Only those that may yet be cheapest are worth a second look.
            totals = costs + remote(centres)
            close = totals <= totals.min() + ADRIFT + ROUNDING
            costs[close] += ADRIFT * (sheet.cover(plot.grown(7), centres[close], place.key).own == 0)
        return costs

    return _best(_settings(place.name, full, angles), centres, remote(centres), cost)[1]


def place_shield(sheet: Sheet, land: Territory, label: Label) -> XY:
    if land.shape == "city":
        return land.centre[0], land.centre[1] + 1
    rise = (label.plot.height + SHIELD.height) / 2
    turn = math.radians(label.angle)
    above = (label.centre[0] + rise * math.sin(turn), label.centre[1] - rise * math.cos(turn))
    centres = np.vstack([[above], lattice(label.footprint.bounds, beyond=36, about=1600)])

    def cost(centres: Points) -> Points:
        cover = sheet.cover(SHIELD, centres, land.place.key)
        return CLASH * cover.taken + 25 * cover.foreign + 4 * (1 - cover.own)

    x, y = cheapest(centres, away(centres, above) / 25, cost)[1]
    sheet.reserve(SHIELD.grown(2), (x, y))
    return x, y + 4


def name_water(
    sheet: Sheet, name: str, centres: Points, at: XY, full: float, tilt: float
) -> tuple[float, Label]:
    choices = [
        (
            3 * (1 - size / full) + 0.4 * nth + abs(turn) / 30,
            Label(lines, Style(size, "italic", 0.22), tilt + turn),
        )
        for size in np.linspace(full, 13, 4).round(1).tolist()
        for nth, lines in enumerate(line_breaks(name.upper()))
        for turn in (0, 35, -35, 60, -60)
    ]

    def cost(plot: Plot, centres: Points) -> Points:
        cover = sheet.cover(plot.grown(4), centres)
        return CLASH * (cover.taken + 1 - cover.sea)

    return _best(choices, centres, away(centres, at) / (4 * full + np.ptp(centres) / 3), cost)


def name_real_seas(sheet: Sheet, ground: Ground) -> Iterator[Label]:
    """Those that have clear room for their names."""
    named = set()
    seas = earth.features("seas", ground.plane, ground.window)
    for name, _, figure in sorted(seas, key=lambda sea: -sea.figure.area):
        centres = lattice(figure.bounds, about=700)
        centres = centres[shapely.contains_xy(figure, centres[:, 0], centres[:, 1])]
        if name and name not in named and figure.area > 110**2 and len(centres):
            middle = xy(centres.mean(axis=0))
            full = float(np.clip(math.sqrt(figure.area) / 17, 14, 26))
            cost, label = name_water(sheet, name, centres, middle, full, ground.plane.tilt(middle))
            if cost < 3:
                named.add(name)
                sheet.take(label.plot.grown(10).at(label.centre))
                yield label
