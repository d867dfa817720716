"""For a field that takes several sorts of name, which the reader therefore cannot turn into an id."""

from campaigner.core.board import Board
from campaigner.core.words import slug


def faction_named(board: Board, name: str) -> str:
    """The id of the faction so called. Any other name comes back as it is."""
    return next((f.id for f in board.factions if _among(name, f.name, f.short, *f.aliases)), name)


def province_named(board: Board, name: str) -> str:
    """The id of the province so called. Any other name comes back as it is."""
    return next((p.id for p in board.provinces if _among(name, p.name, *p.aliases)), name)


def _among(name: str, *spellings: str) -> bool:
    return name.removeprefix("the-") in (slug(each).removeprefix("the-") for each in spellings if each)
