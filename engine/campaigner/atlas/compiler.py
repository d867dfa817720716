"""From a places file to a board and its chart."""

from pathlib import Path

from campaigner.atlas import checks, roster
from campaigner.atlas.background import draw_background
from campaigner.atlas.chart import Chart
from campaigner.atlas.links import neighbours
from campaigner.atlas.places import Place, Places
from campaigner.atlas.survey import Survey, survey
from campaigner.core.board import Board, Province, Sea


def _province(place: Place, surveyed: Survey, nations: checks.Index) -> Province:
    joined = surveyed.links
    coastal = surveyed.lands[place.key].coastal or bool(neighbours(joined.routes | joined.coasts, place.key))
    return Province(
        id=place.key,
        name=place.name,
        owner=None if place.owner is None else nations[place.owner],
        region=place.region,
        coastal=coastal if place.coastal is None else place.coastal,
        borders=neighbours(joined.borders, place.key),
        sea_routes=neighbours(joined.routes, place.key),
        aliases=place.aliases,
        traits=roster.stated(place.traits, rank=place.rank, army=place.army, terrain=place.terrain),
    )


def compile_map(places: Places, folder: Path = Path()) -> tuple[Board, Chart]:
    surveyed = survey(places, folder)
    places = surveyed.places
    nations = checks.Index("nation", places.nations)
    joined = surveyed.links
    board = Board(
        factions=tuple(roster.factions(places.nations)),
        provinces=tuple(_province(place, surveyed, nations) for place in places.provinces),
        seas=tuple(
            Sea(
                sea.key,
                sea.name,
                neighbours(joined.channels, sea.key),
                neighbours(joined.coasts, sea.key),
                sea.traits,
            )
            for sea in places.seas
        ),
    )
    return board, draw_background(surveyed)
