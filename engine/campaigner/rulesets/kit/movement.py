"""Moves every force at once, a step at a time, until it arrives or is stopped."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field


@dataclass(eq=False)
class Mover:
    """A force, for one movement. Those that stand still are given too, since they stop others."""

    id: str
    side: str
    start: str
    path: Sequence[str] = ()
    size: float = 0
    """Of two enemies that would swap places, the smaller stays; if equal, the one with the later id."""
    entered: list[str] = field(default_factory=list)
    """The part of the path that it has covered."""
    halted: bool = False

    @property
    def at(self) -> str:
        return self.entered[-1] if self.entered else self.start

    @property
    def came_from(self) -> str | None:
        """The place before the one it is in, if it moved."""
        return [self.start, *self.entered][-2] if self.entered else None

    @property
    def ahead(self) -> str | None:
        return None if self.halted or not self.cut_short else self.path[len(self.entered)]

    @property
    def cut_short(self) -> bool:
        return len(self.entered) < len(self.path)


Hostile = Callable[[str, str], bool]
"""Whether two sides are enemies."""


def move_all(
    movers: Sequence[Mover],
    hostile: Hostile,
    halts: Callable[[Mover, str], bool] = lambda mover, place: False,
) -> None:
    """Fills in `entered`. A force stops where it meets an enemy, and on entering a place that `halts` it.

    One that begins beside an enemy may march away. The order of `movers` makes no difference.
    """
    by_size = sorted(sorted(movers, key=lambda mover: mover.id), key=lambda mover: mover.size, reverse=True)
    while going := _going(by_size, hostile):
        for mover in going:
            mover.entered.append(mover.path[len(mover.entered)])
        for mover in going:
            met = [other for other in movers if other.at == mover.at and hostile(mover.side, other.side)]
            for stopped in met:
                stopped.halted = True
            mover.halted = mover.halted or bool(met) or halts(mover, mover.at)


def _going(by_size: Sequence[Mover], hostile: Hostile) -> list[Mover]:
    going: list[Mover] = []
    for mover in by_size:
        if mover.ahead is not None and not any(
            (other.at, other.ahead) == (mover.ahead, mover.at) and hostile(mover.side, other.side)
            for other in going
        ):
            going.append(mover)
    return going
