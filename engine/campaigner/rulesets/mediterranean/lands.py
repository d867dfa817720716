"""What the provinces come to, on the map and in points. Most steps change none, so the work is remembered."""

from functools import lru_cache
from typing import NamedTuple

from campaigner.core.board import Board
from campaigner.core.view import Glyph, Marker, ProvinceView
from campaigner.core.words import capitalised
from campaigner.rulesets.mediterranean import realm
from campaigner.rulesets.mediterranean.options import POINTS
from campaigner.rulesets.mediterranean.state import Building, Med

GLYPHS: dict[Building, Glyph] = {
    "fortification": "fort",
    "academy": "academy",
    "merchants-quarter": "market",
    "church": "church",
    "mosque": "mosque",
}
_Lot = tuple[str, str | None, tuple[Building, ...] | None, str | None]
"""A province, its owner, its buildings, and the army that was left behind in it."""


class Lands(NamedTuple):
    provinces: dict[str, ProvinceView]
    markers: list[Marker]
    estates: dict[str, dict[str, int]]
    """How many provinces each nation has, and how many of each building."""
    ports: dict[str, str]
    """Fleets have no place in the rules. The map shows them at the nation's chief maritime province."""


def lands(game: Med) -> Lands:
    state, ids = game.state, game.board.province
    lots = zip(
        ids, *(map(part.get, ids) for part in (state.owners, state.buildings, state.armies)), strict=True
    )
    return _lands(game.board, tuple(lots))


def assets(game: Med, land: Lands, nation: str) -> dict[str, int]:
    """How many a nation has of each thing that may score."""
    figures = game.state.nations[nation]
    own = {"fleet": figures.fleets, "stability": figures.stability, "prestige": figures.prestige}
    return {} if figures.fallen else land.estates[nation] | own


def score(game: Med, land: Lands, nation: str) -> int:
    points = game.table(POINTS)
    return sum([points.get(thing, 0) * count for thing, count in assets(game, land, nation).items()])


@lru_cache(maxsize=4)
def _lands(board: Board, lots: tuple[_Lot, ...]) -> Lands:
    land, harbours = Lands({}, [], {faction: {} for faction in board.faction}, {}), []
    for lot in lots:
        province, owner, buildings, _ = lot
        seen, markers = _province(board, lot)
        land.provinces[province] = seen
        land.markers.extend(markers)
        if owner:
            estate = land.estates[owner]
            for thing in ("province", *(buildings or ())):
                estate[thing] = estate.get(thing, 0) + 1
            if board.province[province].coastal:
                harbours.append((realm.RANKS.index(seen.facts["rank"]), province, owner))
    for _, province, owner in sorted(harbours):
        land.ports.setdefault(owner, province)
    return land


@lru_cache(maxsize=1024)
def _province(board: Board, lot: _Lot) -> tuple[ProvinceView, list[Marker]]:
    province, owner, buildings, left_behind = lot
    buildings = buildings or ()
    rank = realm.rank_under(owner, board.province[province])
    markers = [Marker(GLYPHS[each], province, capitalised(realm.called(each)), owner) for each in buildings]
    if rank != "ordinary":
        markers.insert(0, Marker(rank, province, f"The {rank} province of {board.who(owner)}", owner))
    army = realm.army_under(board, province, owner, left_behind)
    return ProvinceView(owner, {"buildings": list(buildings), "rank": rank, "army": army}), markers
