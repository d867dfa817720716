"""What the provinces come to, on the map and in points. Most steps change none, so the work is remembered."""

from functools import lru_cache
from typing import Any, NamedTuple

from campaigner.contract import Board, Glyph, Marker, ProvinceView, capitalised
from campaigner.rulesets.mediterranean import realm
from campaigner.rulesets.mediterranean.options import POINTS
from campaigner.rulesets.mediterranean.state import Building, Med

GLYPHS: dict[str, Glyph] = {
    "fortification": "fort",
    "academy": "academy",
    "merchants-quarter": "market",
    "church": "church",
    "mosque": "mosque",
}


class Lands(NamedTuple):
    provinces: dict[str, ProvinceView]
    markers: list[Marker]
    estates: dict[str, dict[str, int]]
    """How many provinces each nation has, and how many of each building."""
    ports: dict[str, str]
    """Fleets have no place in the rules. The map shows them at the nation's chief maritime province."""


def lands(game: Med) -> Lands:
    state = game.state
    parts = state.owners, state.buildings, state.armies
    return _lands(game.board, *[(tuple(part), tuple(part.values())) for part in parts])


def assets(game: Med, land: Lands, nation: str) -> dict[str, int]:
    """How many a nation has of each thing that may score."""
    figures = game.state.nations[nation]
    own = {"fleet": figures.fleets, "stability": figures.stability, "prestige": figures.prestige}
    return {} if figures.fallen else land.estates[nation] | own


def score(game: Med, land: Lands, nation: str) -> int:
    points = game.table(POINTS)
    total = game.bonus(nation)
    for thing, count in assets(game, land, nation).items():
        total += points.get(thing, 0) * count
    return total


@lru_cache(maxsize=4)
def _lands(board: Board, *parts: tuple[tuple[str, ...], tuple[Any, ...]]) -> Lands:
    """Each part is a mapping, taken apart so that it can be hashed."""
    owners, built, armies = (dict(zip(*part, strict=True)) for part in parts)
    land = Lands({}, [], {faction: {} for faction in board.faction}, {})
    harbours = []
    for province in board.province:
        owner = owners.get(province)
        buildings = built.get(province, ())
        seen, markers = _province(board, province, owner, buildings, armies.get(province))
        land.provinces[province] = seen
        land.markers.extend(markers)
        if owner:
            estate = land.estates[owner]
            for thing in ("province", *buildings):
                estate[thing] = estate.get(thing, 0) + 1
            if board.province[province].coastal:
                harbours.append((realm.RANKS.index(seen.facts["rank"]), province, owner))
    for _, province, owner in sorted(harbours):
        land.ports.setdefault(owner, province)
    return land


@lru_cache(maxsize=1024)
def _province(
    board: Board, province: str, owner: str | None, buildings: tuple[Building, ...], left_behind: str | None
) -> tuple[ProvinceView, list[Marker]]:
    rank = realm.rank_under(board, owner, board.province[province])
    markers = [Marker(GLYPHS[each], province, capitalised(realm.called(each)), owner) for each in buildings]
    if rank != "ordinary":
        markers.insert(0, Marker(rank, province, f"The {rank} province of {board.who(owner)}", owner))
    army = realm.army_under(board, province, owner, left_behind)
    return ProvinceView(owner, {"buildings": list(buildings), "rank": rank, "army": army}), markers
