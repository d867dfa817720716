"""The factions, places and regions of a board, as formulas meet them."""

from functools import lru_cache
from typing import Any

from campaigner.core.board import Board
from campaigner.core.data import Json
from campaigner.core.words import slug
from campaigner.rulebook.state import Piece
from campaigner.rulebook.values import (
    Thing,
    Value,
)


class Things:
    """What one board has."""

    def __init__(self, board: Board) -> None:
        self.factions = {each.id: Thing("faction", each.id, board.who(each.id)) for each in board.factions}
        self.places = {each.id: Thing("place", each.id, each.name) for each in board.provinces}
        regions = (each.region for each in board.provinces if each.region)
        self.regions = {slug(name): Thing("region", slug(name), name) for name in regions}
        self.named = {
            "faction": {
                slug(n): self.factions[f.id] for f in board.factions for n in (f.name, f.short, *f.aliases)
            },
            "place": {slug(n): self.places[p.id] for p in board.provinces for n in (p.name, *p.aliases)},
            "region": self.regions,
        }
        self.named["faction"] |= self.factions
        self.named["place"] |= self.places
        self.traits = {self.factions[each.id]: _traits(each.traits) for each in board.factions}
        self.traits |= {self.places[each.id]: _traits(each.traits) for each in board.provinces}
        self.neighbours = {
            each.id: self.listed(dict.fromkeys((*each.borders, *each.sea_routes))) for each in board.provinces
        }

    def listed(self, places: Any) -> list[Value]:
        return [self.places[id] for id in places if id in self.places]


things_on = lru_cache(maxsize=8)(Things)


def as_thing(piece: Piece) -> Thing:
    return Thing("piece", piece.id, piece.name)


def address(holder: Thing) -> str:
    return f"{holder.kind}/{holder.id}"


def _traits(written: dict[str, Json]) -> dict[str, Json]:
    return {slug(name): value for name, value in written.items()}
