"""The arithmetic of hexes and squares: what a cell is called, where it lies, and which cells it touches."""

import math
import re
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple

from campaigner.atlas.places.model import Places

Corner = tuple[int, int]
"""In whole steps, so that two neighbours agree exactly on the corners that they share."""
_NAME = re.compile(r"([A-Z]{1,4})[ -]?(\d{1,6})")


class Address(NamedTuple):
    """Counted from 0. Addresses sort as a page is read."""

    row: int
    column: int

    @property
    def name(self) -> str:
        letters = ""
        left = self.column + 1
        while left:
            left, last = divmod(left - 1, 26)
            letters = ascii_uppercase[last] + letters
        return f"{letters}{self.row + 1}"


def address(name: str) -> Address | None:
    """None if it is not the name of a cell."""
    found = _NAME.fullmatch(name.strip().upper())
    if not found:
        return None
    column = 0
    for letter in found[1]:
        column = 26 * column + ascii_uppercase.index(letter) + 1
    return Address(int(found[2]) - 1, column - 1)


def names_in(written: str) -> list[str]:
    """`B1 C1` is two names, and `B 1` is one."""
    return re.split(r"(?<=\d)[\s,;]+", written.strip())


@dataclass(frozen=True)
class Lattice:
    noun: str
    step: tuple[float, float]
    """The size of a step across and down, where neighbours' middles are 1 apart."""
    stride: Corner
    """The steps from one column to the next, and from one row to the next."""
    stagger: Corner
    """How far even rows are shifted right, and even columns down."""
    ring: tuple[Corner, ...]
    """From a cell's middle to its corners, clockwise."""

    def middle(self, cell: Address) -> Corner:
        return (
            cell.column * self.stride[0] + cell.row % 2 * self.stagger[0],
            cell.row * self.stride[1] + cell.column % 2 * self.stagger[1],
        )

    def corners(self, cell: Address) -> list[Corner]:
        x, y = self.middle(cell)
        return [(x + across, y + down) for across, down in self.ring]

    def sides(self, cell: Address) -> list[tuple[Corner, Corner]]:
        """Clockwise, so the cell across a side has the same side the other way round."""
        corners = self.corners(cell)
        return list(zip(corners, corners[1:] + corners[:1], strict=True))


_THIRD = 1 / math.sqrt(12)
POINTY = Lattice("hex", (0.5, _THIRD), (2, 3), (1, 0), ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)))
FLAT = Lattice("hex", (_THIRD, 0.5), (3, 2), (0, 1), ((-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0)))
SQUARE = Lattice("square", (0.5, 0.5), (2, 2), (0, 0), ((-1, -1), (1, -1), (1, 1), (-1, 1)))


def lattice_of(places: Places) -> Lattice:
    if places.hexes is None:
        return SQUARE
    return FLAT if places.hexes.top == "flat" else POINTY
