"""A compiled map: everything that drawing needs, so that play never touches geometry."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import field

from campaigner.atlas.style.themes import ThemeName
from campaigner.core.board import Board
from campaigner.core.data import Data

XY = tuple[float, float]
"""Pixels from the top left."""
Sign = Literal["route", "strait", "road", "barrier", "limit"]


class Spot(Data):
    """A province or a sea."""

    outline: str
    """An SVG path."""
    centre: XY
    """Where arrows start and end."""
    slots: tuple[XY, ...]
    """Room for counters and buildings, best first."""
    shield: XY | None = None


class Backdrop(Data):
    """The umpire's picture, which lies under everything else."""

    webp: bytes
    box: tuple[float, float, float, float]
    """Its left, top, width and height on the chart."""


class Chart(Data):
    title: str
    width: int
    height: int
    below: str
    """SVG of what lies under the provinces' colours."""
    above: str
    """SVG of what lies over them."""
    spots: dict[str, Spot]
    frontiers: tuple[tuple[str, str, str], ...] = ()
    """Two provinces, and the path of the line between them."""
    routes: dict[str, tuple[XY, ...]] = field(default_factory=dict)
    """The course of each sea route, under "from to"."""
    signs: tuple[Sign, ...] = ()
    """The kinds of line that the key must explain."""
    notes: tuple[str, ...] = ()
    """Where the drawing may mislead, for whoever wrote the places."""
    theme: ThemeName = "parchment"
    terrains: tuple[tuple[str, str], ...] = ()
    """For the key: SVG of a sample of each terrain, centred on the origin, and its name."""
    picture: Backdrop | None = None


def files(board: Board, chart: Chart) -> dict[str, bytes]:
    """The contents of a map folder, by file name."""
    return {
        "board.json": msgspec.json.format(msgspec.json.encode(board), indent=1) + b"\n",
        "chart.json": msgspec.json.encode(chart) + b"\n",
    }


def save(folder: Path, board: Board, chart: Chart) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files(board, chart).items():
        (folder / name).write_bytes(content)


def load_board(folder: Path) -> Board:
    return msgspec.json.decode((folder / "board.json").read_bytes(), type=Board)


def load_chart(folder: Path) -> Chart:
    return msgspec.json.decode((folder / "chart.json").read_bytes(), type=Chart)
