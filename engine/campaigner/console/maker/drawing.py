"""The real map, as the atlas draws it, with its links or else its mistakes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from campaigner import atlas
from campaigner.atlas.places import starts
from campaigner.catalogue.scenario import PLACES
from campaigner.console.maker.edits import Link
from campaigner.core.board import Board
from campaigner.core.problems import BadInput, Fault


@dataclass
class Drawing:
    compiled: tuple[Board, atlas.Chart] | None = None
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)

    def svg(self, legend: bool = True) -> str:
        assert self.compiled
        board, chart = self.compiled
        return atlas.draw(chart, board, atlas.opening(board), legend=legend)

    def links(self) -> Iterator[Link]:
        for place in self.compiled[0].provinces if self.compiled else ():
            yield from ((place.id, other, "land-borders") for other in place.borders if place.id < other)
            yield from ((place.id, other, "sea-routes") for other in place.sea_routes if place.id < other)


def drawn(text: str, folder: Path) -> Drawing:
    """A start that has no faction yet shows its number."""
    beside = tuple(path.stat().st_mtime_ns for path in sorted(folder.rglob("*")) if path.name != PLACES)
    return _drawn(text, folder, beside)


@lru_cache(maxsize=8)  # so that Undo is quick
def _drawn(text: str, folder: Path, beside: object) -> Drawing:
    drawing = Drawing()
    try:
        previewed = starts.numbered(text.encode(), PLACES)
        drawing.compiled = atlas.compile_file(previewed, PLACES, warn=drawing.warnings.append, folder=folder)
    except BadInput as error:
        drawing.faults = list(error.faults) or [Fault(PLACES, 1, str(error))]
    return drawing
