"""Finds room for counters."""

import math
from collections.abc import Callable, Mapping

import numpy as np
import shapely

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import Figure, Points, gaps, largest
from campaigner.atlas.geometry.plots import Plot
from campaigner.atlas.layout.search import CLASH, away, cheapest
from campaigner.atlas.layout.sheet import Sheet, lattice
from campaigner.atlas.surveying.provinces import Territory

COUNTER = Plot(26, 26)
SLOTS = 9
TOO_DEAR = 13
"""The cost at which it is better that counters pile up than that they stand in the wrong place."""


class _CounterSpots:
    """The places where one province's or one sea's counters might stand."""

    def __init__(self, centres: Points, price: Callable[[float], Points]) -> None:
        """`price` gives the cost of each centre, and need not be exact above the ceiling that it is given."""
        self._all = centres
        self._price = price
        self._shortlist(TOO_DEAR)
        self.slots: list[XY] = []

    def _shortlist(self, ceiling: float) -> None:
        costs = self._price(ceiling)
        cheap = np.flatnonzero(costs < ceiling)
        best = cheap[np.argsort(costs[cheap], kind="stable")[:700]]
        self._centres = self._all[best]
        self._costs = costs[best]

    def claim(self, sheet: Sheet) -> None:
        def clash(centres: Points) -> Points:
            return CLASH * sheet.taken(COUNTER, centres)

        cost, centre = cheapest(self._centres, self._costs, clash, TOO_DEAR)
        if cost >= TOO_DEAR:
            if self.slots:
                return
            # Each has one slot, however dear.
            self._shortlist(math.inf)
            centre = cheapest(self._centres, self._costs, clash)[1]
        self.slots.append(centre)
        sheet.reserve(COUNTER.grown(1), centre)


def _on_land(sheet: Sheet, land: Territory) -> _CounterSpots:
    body = largest(land.figure)
    centres = lattice(body.bounds, beyond=55 if land.shape == "city" else 30, about=2500)
    cover = sheet.cover(COUNTER, centres, land.place.key)
    remote = away(centres, land.centre) / max(30, math.sqrt(body.area) / 4)
    abroad = 0 if land.shape == "city" else 3 * (1 - cover.own)
    costs = 25 * cover.foreign + abroad + remote + CLASH * cover.taken

    def price(ceiling: float) -> Points:
        hopeful = costs < ceiling
        outside = np.zeros(len(centres))
        outside[hopeful] = gaps(largest(body.simplify(2)), centres[hopeful])
        return np.asarray(costs + outside / 6)

    return _CounterSpots(centres, price)


def _at_sea(sheet: Sheet, water: Figure, at: XY) -> _CounterSpots:
    centres = lattice((*at, *at), beyond=100, about=2500)
    cover = sheet.cover(COUNTER, centres)
    astray = ~shapely.intersects_xy(water, centres[:, 0], centres[:, 1])
    costs = 20 * (1 - cover.sea) + 15 * astray + away(centres, at) / 20 + CLASH * cover.taken
    return _CounterSpots(centres, lambda ceiling: costs)


def place_slots(
    sheet: Sheet, lands: Mapping[str, Territory], seas: Mapping[str, tuple[Figure, XY]]
) -> dict[str, tuple[XY, ...]]:
    """Slots are dealt out in rounds, so that no province takes all the room off a crowded coast."""
    counter_spots = {key: _on_land(sheet, land) for key, land in lands.items()}
    counter_spots |= {key: _at_sea(sheet, water, at) for key, (water, at) in seas.items()}
    for dealt in range(SLOTS):
        for one in counter_spots.values():
            if len(one.slots) == dealt:
                one.claim(sheet)
    return {key: tuple(one.slots) for key, one in counter_spots.items()}
