"""Finds room for the compass rose."""

import numpy as np

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import distances, xy
from campaigner.atlas.geometry.plots import Plot
from campaigner.atlas.layout.sheet import Sheet, lattice
from campaigner.atlas.surveying.ground import Ground

ROSE = Plot(150, 170)


def place_rose(sheet: Sheet, ground: Ground, *, ashore: bool = False) -> XY | None:
    """In open water or on open land, well away from everything else, if there is any."""
    centres = lattice(ground.window, about=5000)
    cover = sheet.cover(ROSE, centres)
    centres = centres[((cover.wilds if ashore else cover.sea) == 1) & (cover.taken == 0)]
    if not len(centres):
        return None
    wide = sheet.cover(ROSE.grown(70), centres)
    middle = np.array([ground.window[2:]]) / 2
    at = xy(centres[(wide.sea - wide.taken + distances(centres, middle)[:, 0] / 9000).argmax()])
    sheet.take(ROSE.at(at))
    return at
