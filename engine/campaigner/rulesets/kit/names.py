"""For a field that takes several sorts of name, which the reader therefore cannot turn into an id."""

from collections.abc import Iterable
from functools import lru_cache

from campaigner.core.board import Board
from campaigner.core.words import slug


def faction_named(board: Board, name: str) -> str:
    """The id of the faction so called. Any other name comes back as it is."""
    return _factions(board).get(name.removeprefix("the-"), name)


def province_named(board: Board, name: str) -> str:
    """The id of the province so called. Any other name comes back as it is."""
    return _provinces(board).get(name.removeprefix("the-"), name)


@lru_cache(maxsize=16)
def _factions(board: Board) -> dict[str, str]:
    return _by_spelling((each.id, (each.name, each.short, *each.aliases)) for each in board.factions)


@lru_cache(maxsize=16)
def _provinces(board: Board) -> dict[str, str]:
    return _by_spelling((each.id, (each.name, *each.aliases)) for each in board.provinces)


def _by_spelling(named: Iterable[tuple[str, Iterable[str]]]) -> dict[str, str]:
    """Of two that share a spelling, the first has it."""
    ids: dict[str, str] = {}
    for id, spellings in named:
        for spelling in filter(None, spellings):
            ids.setdefault(slug(spelling).removeprefix("the-"), id)
    return ids
