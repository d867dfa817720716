"""For a game that keeps its forces in a list."""

from collections.abc import Iterable
from typing import Protocol, TypeVar


class _Named(Protocol):
    id: str


Force = TypeVar("Force", bound=_Named)


def by_id(forces: Iterable[Force], id: str | None) -> Force | None:
    return next((force for force in forces if force.id == id), None)
