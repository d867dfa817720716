"""The factions, places and regions of a board, as formulas meet them."""

from collections.abc import Iterable
from functools import lru_cache

from campaigner.core.board import Board
from campaigner.core.data import Json
from campaigner.core.words import slug
from campaigner.rulebook.state import Piece
from campaigner.rulebook.values import Thing, Value, as_list, loaded


class Things:
    """What one board has."""

    def __init__(self, board: Board) -> None:
        self.factions = {each.id: Thing("faction", each.id, board.who(each.id)) for each in board.factions}
        self.places = {each.id: Thing("place", each.id, each.name) for each in board.provinces}
        regions = (each.region for each in board.provinces if each.region)
        self.regions = {slug(name): Thing("region", slug(name), name) for name in regions}
        self.named = {
            "faction": _by_name(self.factions, {f.id: (f.name, f.short, *f.aliases) for f in board.factions}),
            "place": _by_name(self.places, {p.id: (p.name, *p.aliases) for p in board.provinces}),
            "region": self.regions,
        }
        self.traits = {self.factions[each.id]: _traits(each.traits) for each in board.factions}
        self.traits |= {self.places[each.id]: _traits(each.traits) for each in board.provinces}
        self.neighbours = {
            each.id: self.listed(dict.fromkeys((*each.borders, *each.sea_routes))) for each in board.provinces
        }

    def opening_pieces(self, place: Thing) -> list[str]:
        """The kind of each that the map puts there."""
        return [slug(str(kind)) for kind in as_list(loaded(self.traits[place].get("pieces")))]

    def listed(self, places: Iterable[str]) -> list[Value]:
        return [self.places[id] for id in places if id in self.places]


things_on = lru_cache(maxsize=8)(Things)


def as_thing(piece: Piece) -> Thing:
    return Thing("piece", piece.id, piece.name)


def address(holder: Thing) -> str:
    return f"{holder.kind}/{holder.id}"


def _by_name(things: dict[str, Thing], names: dict[str, tuple[str, ...]]) -> dict[str, Thing]:
    """An id wins over another's name."""
    return {slug(name): things[id] for id, some in names.items() for name in some if slug(name)} | things


def _traits(written: dict[str, Json]) -> dict[str, Json]:
    return {slug(name): value for name, value in written.items()}
