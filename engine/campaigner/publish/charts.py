"""Lines of a figure over time. Places are percentages, so that a chart fits any width."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime

from campaigner.publish.course import Mended

COLUMNS = 400
"""A line keeps one value for each, however long the campaign."""
LABEL_ROOM = 8.5
Points = list[tuple[datetime, float]]


@dataclass(frozen=True)
class Trace:
    faction: str
    path: str
    last: float
    end: float
    label: float
    """The height of its shield, which is moved clear of the others."""


@dataclass(frozen=True)
class Graph:
    traces: list[Trace]
    levels: list[tuple[float, float]]
    """Values to rule, and their heights."""
    start: datetime
    end: datetime
    turns: tuple[str, str] | None = None
    """What the game calls those two times, if it has a calendar of its own."""


class Series:
    def __init__(self, struck: Mapping[int, int]) -> None:
        self.points: defaultdict[str, Points] = defaultdict(list)
        self._mended = Mended(struck)

    def note_all(self, step: int, time: datetime, values: Mapping[str, float]) -> None:
        for faction, value in self._mended.after(step, values).items():
            points = self.points[faction]
            if not points or points[-1][1] != value:
                points.append((time, value))

    def graph(self, start: datetime, end: datetime, factions: Collection[str]) -> Graph | None:
        """None while there is nothing to draw."""
        shown = {faction: self.points[faction] for faction in factions if self.points.get(faction)}
        if end <= start or all(len(points) < 2 for points in shown.values()):
            return None
        values = [value for points in shown.values() for _, value in points]
        levels = _levels(min(0, *values), max(values))

        def height(value: float) -> float:
            return round(100 * (levels[-1] - value) / (levels[-1] - levels[0]), 1)

        order = sorted(shown, key=lambda faction: -shown[faction][-1][1])
        ends = [height(shown[faction][-1][1]) for faction in order]
        traces = []
        for faction, last, label in zip(order, ends, _spread(ends), strict=True):
            points = shown[faction]
            columns = {
                round(COLUMNS * (time - start) / (end - start)): height(value) for time, value in points
            }
            first = f"M{min(columns)} {height(points[0][1]):g}"
            path = first + "".join(f"H{x}V{y:g}" for x, y in columns.items()) + f"H{COLUMNS}"
            traces.append(Trace(faction, path, round(points[-1][1], 1), last, label))
        return Graph(traces, [(level, height(level)) for level in levels], start, end)


def _levels(low: float, high: float) -> list[float]:
    rough = max(high - low, 4) / 5
    power = 10 ** math.floor(math.log10(rough))
    steps = (1, 2, 2.5, 5, 10) if power >= 10 else (1, 2, 5, 10)  # whole numbers
    gap = next(power * times for times in steps if power * times >= rough)
    first = math.floor(low / gap)
    return [nth * gap for nth in range(first, max(math.ceil(high / gap), first + 1) + 1)]


def _spread(heights: list[float]) -> Iterator[float]:
    room = min(LABEL_ROOM, 100 / len(heights))
    floor = -math.inf
    for nth, wanted in enumerate(heights):
        floor = min(max(wanted, floor + room), 100 - room * (len(heights) - 1 - nth))
        yield round(floor, 1)
