"""Maps: compiled once from a list of places, then drawn for each position. See docs/maps.md.

`compiler` takes the `places` through one of the `readers` to a survey, which gives the board. `layout` and
`background` then make the `chart`. In play, `drawing` puts a position on that, and `pixels` makes it a PNG.
"""

from collections.abc import Callable, Iterable
from pathlib import Path

from campaigner.atlas.chart import Chart, files, load_board, load_chart, save
from campaigner.atlas.drawing.document import base, draw, fills, opening
from campaigner.atlas.drawing.marks import fragments, overlay
from campaigner.atlas.pixels.raster import NoCairo, png
from campaigner.atlas.places.model import BadPlaces, Places
from campaigner.core.board import Board
from campaigner.core.problems import BadInput, Fault

__all__ = [
    "BadPlaces", "Chart", "NoCairo", "Places", "base", "compile_file", "compile_map", "draw", "files",
    "fills", "fragments", "load_board", "load_chart", "opening", "overlay", "png", "save",
]  # fmt: skip


def compile_map(places: Places, folder: Path = Path()) -> tuple[Board, Chart]:
    """Takes a few seconds. Raises BadPlaces, with the path to each fault.

    `folder` holds any picture or outlines that the places name.
    """
    from campaigner.atlas import compiler  # shapely and numpy are slow to import, and play never needs them

    return compiler.compile_map(places, folder)


def compile_file(
    data: bytes,
    name: str,
    *,
    lacks: Callable[[Board], Iterable[str]] = lambda board: (),
    warn: Callable[[Fault], object] = lambda fault: None,
    folder: Path | None = None,
) -> tuple[Board, Chart]:
    """Compiles the YAML of a places file. Raises BadInput, with the line of each fault.

    `lacks` says why a game cannot be played on the board, as a ruleset's `scenarios` does.
    A picture or outlines are looked for in `folder`, which by default is the one in `name`.
    """
    from campaigner.atlas.places.checks import concerning
    from campaigner.reading.document import read

    document = read(data, name, Places)
    for warning in document.warnings:
        warn(warning)
    try:
        board, chart = compile_map(document.value, folder or Path(name).parent)
    except BadPlaces as bad:
        faults = [document.fault(path, text) for path, text in bad.faults]
    else:
        faults = [document.fault(concerning(document, text), text) for text in lacks(board)]
    if faults:
        raise BadInput(sorted(faults, key=lambda fault: fault.line))
    return board, chart
