"""Ways across a board: reach, the shortest path, and a path as an order gives it.

A game says where a force may go with an `Onward`. Of paths equally short, the alphabetically first is taken.
"""

import heapq
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache

from campaigner.core.board import Board
from campaigner.core.forms import Field
from campaigner.core.problems import Problem
from campaigner.core.words import listed

Path = tuple[str, ...]
"""The places entered, in order. It leaves out the start."""
Onward = Callable[[str], Iterable[str]]
"""Where one may go next from a place. A place that stops a move leads nowhere."""
Cost = Callable[[str], int]
"""What it takes to enter a place."""


def _one(place: str) -> int:
    return 1


def by_land(board: Board) -> Onward:
    return lambda place: board.province[place].borders


def by_sea(board: Board) -> Onward:
    """From sea to sea, and from a coast out to sea."""
    return lambda place: board.sea[place].borders if place in board.sea else seas_off(board, place)


def by_land_and_sea(board: Board) -> Onward:
    def onward(place: str) -> Path:
        sea = board.sea.get(place)
        if sea:
            return (*sea.borders, *sea.coasts)
        return (*board.province[place].borders, *seas_off(board, place))

    return onward


@lru_cache(maxsize=4096)
def seas_off(board: Board, province: str) -> tuple[str, ...]:
    return tuple(sea.id for sea in board.seas if province in sea.coasts)


def avoiding(onward: Onward, barred: Callable[[str], bool]) -> Onward:
    """The same ways, never entering a barred place."""
    return lambda place: [there for there in onward(place) if not barred(there)]


def halting(onward: Onward, start: str, halts: Callable[[str], bool]) -> Onward:
    """The same ways, but ending at any place that halts a move, other than the start."""
    return lambda place: () if place != start and halts(place) else onward(place)


def _outward(start: str, onward: Onward, most: int | None, cost: Cost) -> Iterator[tuple[str, Path]]:
    """Every place in reach, nearest first."""
    queue: list[tuple[int, Path]] = [(0, ())]
    reached: set[str] = set()
    while queue:
        spent, path = heapq.heappop(queue)
        place = path[-1] if path else start
        if place in reached:
            continue
        reached.add(place)
        yield place, path
        for there in onward(place):
            if there not in reached and (most is None or spent + cost(there) <= most):
                heapq.heappush(queue, (spent + cost(there), (*path, there)))


def reach(start: str, onward: Onward, most: int | None = None, cost: Cost = _one) -> dict[str, Path]:
    """The shortest path to each place in reach, nearest first. The start has the empty path."""
    return dict(_outward(start, onward, most, cost))


def shortest(start: str, goals: Collection[str], onward: Onward, cost: Cost = _one) -> Path | None:
    """The way to the nearest goal: empty if the start is one, and None if there is no way."""
    return next((path for place, path in _outward(start, onward, None, cost) if place in goals), None)


def leaving(start: str, path: Path) -> Path:
    """A path as an order gives it, which may have been written with its start."""
    return path[1:] if path[:1] == (start,) else path


def path_problems(
    board: Board, start: str, path: Sequence[str], onward: Onward, most: int, cost: Cost = _one
) -> Iterator[Problem]:
    """What is wrong with the `path` of an order. `onward` is asked only about places that it led to."""
    for here, there in zip((start, *path), path, strict=False):
        if there not in (ways := sorted(onward(here))):
            hint = f"go on to {listed(map(board.where, ways), 'or')}" if ways else "end the path there"
            yield Problem("path", f"there is no way from {board.where(here)} to {board.where(there)}; {hint}")
            return
    spent = sum(map(cost, path))
    if spent > most:
        yield Problem("path", f"this path takes {spent} moves, and the most is {most}; shorten it")


def path_field(
    label: str, start: str, onward: Onward, most: int, cost: Cost = _one, optional: bool = False
) -> Field:
    """The `path` of a form, with only as much of the board as is in reach."""
    near = reach(start, onward, most, cost)
    graph = {
        place: ways
        for place, path in near.items()
        if sum(map(cost, path)) < most and (ways := tuple(p for p in onward(place) if p in near))
    }
    costs = {place: cost(place) for place in near if cost(place) != 1}
    return Field(
        "path", label, "path", optional, least=1, most=most, start=start, graph=graph, step_costs=costs
    )
