"""Finds room on a surveyed map for names, shields, counters and hills."""

from dataclasses import dataclass

from campaigner.atlas.chart import XY
from campaigner.atlas.geometry.labels import Label


@dataclass(frozen=True)
class Layout:
    names: dict[str, Label]
    captions: list[Label]
    shields: dict[str, XY]
    sea_centres: dict[str, XY]
    slots: dict[str, tuple[XY, ...]]
    terrain: str
    rose: XY | None
