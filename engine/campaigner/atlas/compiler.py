"""From a places file to a board and its chart."""

from campaigner.atlas import checks, links, ornament, provinces, roster
from campaigner.atlas.chart import Chart
from campaigner.atlas.courses import Pilot
from campaigner.atlas.engraving import Survey, engrave
from campaigner.atlas.ground import astray, frame, survey
from campaigner.atlas.links import neighbours
from campaigner.atlas.partition import touching
from campaigner.atlas.places import BadPlaces, Place, Places
from campaigner.core.board import Board, Province, Sea


def _survey(places: Places) -> Survey:
    misnamed, misplaced = list(checks.misnamed(places)), list(checks.misplaced(places))
    if misplaced:
        raise BadPlaces(misnamed + misplaced)
    ground = survey(places)
    if faults := misnamed + list(astray(places, ground)):
        raise BadPlaces(faults)
    bounds, cartouche = frame(places, ground, ornament.cartouche_size(places))
    ground = ground.cropped(bounds)
    lands = provinces.territories(places, ground)
    seas = provinces.waters(places, ground, lands)
    edges = touching({key: land.body for key, land in lands.items() if land.shape == "area"})
    pilot = Pilot(ground, lands)
    joined = links.decide(places, ground, lands, seas, edges, pilot.crossings())
    if faults := list(links.cut_off(places, joined)):
        raise BadPlaces(faults)
    return Survey(places, ground, lands, seas, edges, joined, pilot, cartouche)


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


def compile_map(places: Places) -> tuple[Board, Chart]:
    surveyed = _survey(places)
    nations, joined = checks.Index("nation", places.nations), surveyed.links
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
    return board, engrave(surveyed)
