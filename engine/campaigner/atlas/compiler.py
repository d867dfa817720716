"""From a places file to a board and its chart."""

from pathlib import Path

from campaigner.atlas import checks, roster
from campaigner.atlas.background import draw_background
from campaigner.atlas.chart import Chart
from campaigner.atlas.graph import Graph
from campaigner.atlas.links import Links
from campaigner.atlas.places import Place, Places
from campaigner.atlas.survey import Survey, survey
from campaigner.core.board import Board, Province, Sea


class _Graphs:
    def __init__(self, links: Links) -> None:
        self.borders = Graph(links.borders)
        self.routes = Graph(links.routes)
        self.channels = Graph(links.channels)
        self.coasts = Graph(links.coasts)


def _province(place: Place, surveyed: Survey, nations: checks.Index, joined: _Graphs) -> Province:
    afloat = joined.routes.neighbours(place.key) or joined.coasts.neighbours(place.key)
    coastal = surveyed.lands[place.key].coastal or bool(afloat)
    return Province(
        id=place.key,
        name=place.name,
        owner=None if place.owner is None else nations[place.owner],
        region=place.region,
        coastal=coastal if place.coastal is None else place.coastal,
        borders=joined.borders.neighbours(place.key),
        sea_routes=joined.routes.neighbours(place.key),
        aliases=place.aliases,
        traits=roster.stated(place.traits, rank=place.rank, army=place.army, terrain=place.terrain),
    )


def compile_map(places: Places, folder: Path = Path()) -> tuple[Board, Chart]:
    surveyed = survey(places, folder)
    places = surveyed.places
    nations = checks.Index("nation", places.nations)
    joined = _Graphs(surveyed.links)
    board = Board(
        factions=tuple(roster.factions(places.nations)),
        provinces=tuple(_province(place, surveyed, nations, joined) for place in places.provinces),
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
