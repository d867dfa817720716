"""The ways in which an order, or a file, can be wrong."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Problem:
    """Why an order is refused. `text` says what is wrong; then what would work."""

    field: str
    text: str


@dataclass(frozen=True)
class Doubt(Problem):
    """Refuses an order when it is carried out. Until then it only warns, since it may yet be overturned.

    Other orders of the same phase may do that, or facts that the checker cannot see. For the latter,
    `hidden` names them ("your treasury"), and stands in for a `text` that was worked out without them.
    """

    hidden: str = ""
    offered: bool = False
    """Whether a form offers it all the same, with `text` as a hint of the order that must go with it."""


@dataclass(frozen=True)
class Caution(Problem):
    """Never refuses an order: a consequence that its sender should know of first."""


@dataclass(frozen=True)
class Fault:
    """A problem with the place where it was written."""

    file: str
    line: int
    text: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.text}"


class BadInput(Exception):
    """Something the user can put right. It is shown as it stands, with no traceback."""

    def __init__(self, faults: str | Iterable[Fault]) -> None:
        self.faults = () if isinstance(faults, str) else tuple(faults)
        super().__init__(faults if isinstance(faults, str) else "\n".join(map(str, self.faults)))

    @classmethod
    def at(cls, file: str, line: int, text: str) -> "BadInput":
        return cls([Fault(file, line, text)])
