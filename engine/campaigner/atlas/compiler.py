"""From a places file to a board and its chart."""

from pathlib import Path

from campaigner.atlas import checks, kinds, roster
from campaigner.atlas.background import draw_background
from campaigner.atlas.chart import Chart
from campaigner.atlas.graph import Graph
from campaigner.atlas.links import Links
from campaigner.atlas.places import BadPlaces, Place, Places
from campaigner.atlas.survey import Survey, survey
from campaigner.core.board import Board, Province, Sea

KEY_WIDTH = 800


class _Graphs:
    def __init__(self, links: Links) -> None:
        self.borders = Graph(links.borders)
        self.routes = Graph(links.routes)
        self.channels = Graph(links.channels)
        self.coasts = Graph(links.coasts)


def _owners(places: Places) -> dict[str, str]:
    """By province. A start that no nation is left to take stays unowned."""
    nations = checks.Index("nation", places.nations)
    provinces = checks.Index("province", places.provinces)
    owners = {place.key: nations[place.owner] for place in places.provinces if place.owner is not None}
    seats = (nation for nation in places.nations if nation.playable)
    for nation, (_, start) in zip(seats, places.numbered_starts, strict=False):
        owners |= {provinces[name]: nation.key for name in start}
    return owners


def _province(place: Place, surveyed: Survey, owner: str | None, joined: _Graphs) -> Province:
    afloat = joined.routes.neighbours(place.key) or joined.coasts.neighbours(place.key)
    coastal = surveyed.lands[place.key].coastal or bool(afloat)
    return Province(
        id=place.key,
        name=place.name,
        owner=owner,
        region=place.region,
        coastal=coastal if place.coastal is None else place.coastal,
        borders=joined.borders.neighbours(place.key),
        sea_routes=joined.routes.neighbours(place.key),
        aliases=place.aliases,
        traits=roster.stated(
            place.traits,
            rank=place.rank,
            army=place.army,
            terrain=place.terrain,
            pieces=list(place.pieces) or None,
        ),
    )


def _without_map(places: Places) -> tuple[Board, Chart]:
    """The chart has no height, so that a drawing of it is the key alone."""
    faults = [*kinds.misfits(places, "none"), *checks.misnamed(places)]
    if faults:
        raise BadPlaces(faults)
    board = Board(tuple(roster.factions(places.nations)), ())
    return board, Chart(places.title, KEY_WIDTH, 0, "", "", {}, theme=places.theme)


def compile_map(places: Places, folder: Path = Path()) -> tuple[Board, Chart]:
    if kinds.kind_of(places) == "none":
        return _without_map(places)
    surveyed = survey(places, folder)
    places = surveyed.places
    owners = _owners(places)
    joined = _Graphs(surveyed.links)
    board = Board(
        factions=tuple(roster.factions(places.nations)),
        provinces=tuple(
            _province(place, surveyed, owners.get(place.key), joined) for place in places.provinces
        ),
        seas=tuple(
            Sea(
                sea.key,
                sea.name,
                joined.channels.neighbours(sea.key),
                joined.coasts.neighbours(sea.key),
                sea.traits,
            )
            for sea in places.seas
        ),
    )
    return board, draw_background(surveyed)
