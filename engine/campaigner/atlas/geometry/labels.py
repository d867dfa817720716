"""A name as it is set on the map: its lines, its style and the room that it takes."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.figures import Figure, xy
from campaigner.atlas.geometry.plane import Plane
from campaigner.atlas.geometry.plots import Plot
from campaigner.atlas.places.model import Caption
from campaigner.atlas.style.lettering import Style


class Label(NamedTuple):
    lines: tuple[str, ...]
    style: Style
    angle: float = 0
    centre: XY = (0, 0)

    @property
    def plot(self) -> Plot:
        width = max(self.style.width(line) for line in self.lines)
        return Plot(width + 4, self.style.size * (0.95 * len(self.lines) + 0.05), self.angle)

    @property
    def footprint(self) -> Figure:
        return self.plot.at(self.centre)

    def svg(self) -> str:
        x, y = self.centre
        turn = math.radians(self.angle)
        drops = ((nth - (len(self.lines) - 1) / 2) * 0.95 * self.style.size for nth in range(len(self.lines)))
        return "".join(
            self.style.write(line, x - drop * math.sin(turn), y + drop * math.cos(turn), angle=self.angle)
            for line, drop in zip(self.lines, drops, strict=True)
        )


def line_breaks(name: str) -> Iterator[tuple[str, ...]]:
    """On one line; then, if it can be broken, on two as even as may be."""
    yield (name,)
    breaks = [at + 1 for at, letter in enumerate(name[:-1]) if at and letter in " -"]
    if breaks:
        at = min(breaks, key=lambda at: abs(at - len(name) / 2))
        yield name[:at].strip(), name[at:]


def caption(written: Caption, plane: Plane) -> Label:
    at = xy(plane.pixel(written.at))
    angle = plane.tilt(at) if written.angle is None else written.angle
    return Label((written.text.upper(),), Style(written.size, "italic", 0.3), angle, at)
