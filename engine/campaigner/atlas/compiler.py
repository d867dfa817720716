"""From a places file to a board and its chart."""

from pathlib import Path

from campaigner.atlas.background.layers import draw_background
from campaigner.atlas.chart import Chart
from campaigner.atlas.geometry.graph import Graph
from campaigner.atlas.places import checks, kinds
from campaigner.atlas.places.factions import factions_of, stated
from campaigner.atlas.places.model import BadPlaces, Place, Places, SeaZone, refuse
from campaigner.atlas.readers import anchors, grid, links, outlines, picture
from campaigner.atlas.surveying.links import Links
from campaigner.atlas.surveying.survey import Survey
from campaigner.core.board import Board, Province, Sea
from campaigner.reading.tidy import MAX_FAULTS

KEY_WIDTH = 800


class _Graphs:
    def __init__(self, joined: Links) -> None:
        self.borders = Graph(joined.borders)
        self.routes = Graph(joined.routes)
        self.channels = Graph(joined.channels)
        self.coasts = Graph(joined.coasts)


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
        traits=stated(
            place.traits,
            rank=place.rank,
            army=place.army,
            terrain=place.terrain,
            pieces=list(place.pieces) or None,
        ),
    )


def _sea(zone: SeaZone, joined: _Graphs) -> Sea:
    borders = joined.channels.neighbours(zone.key)
    return Sea(zone.key, zone.name, borders, joined.coasts.neighbours(zone.key), zone.traits)


def _board(surveyed: Survey) -> Board:
    places = surveyed.places
    owners = _owners(places)
    joined = _Graphs(surveyed.links)
    provinces = (_province(place, surveyed, owners.get(place.key), joined) for place in places.provinces)
    seas = (_sea(zone, joined) for zone in places.seas)
    return Board(tuple(factions_of(places.nations)), tuple(provinces), tuple(seas))


def _without_map(places: Places) -> tuple[Board, Chart]:
    """The chart has no height, so that a drawing of it is the key alone."""
    refuse([*kinds.misfits(places, "none"), *checks.misnamed(places)])
    board = Board(tuple(factions_of(places.nations)), ())
    return board, Chart(places.title, KEY_WIDTH, 0, "", "", {}, theme=places.theme)


def survey(places: Places, folder: Path = Path()) -> Survey:
    """By the reader for its kind of map. Raises BadPlaces."""
    kind = kinds.kind_of(places)
    faults = list(kinds.misfits(places, kind))
    if faults:
        # On a grid or from outlines, the names are not all known yet.
        named = kind in ("anchors", "links", "picture") and places.provinces
        raise BadPlaces([*faults[:MAX_FAULTS], *(checks.misnamed(places) if named else ())])
    if places.picture:
        return picture.survey(places, places.picture, folder)
    if places.outlines:
        return outlines.survey(places, places.outlines, folder)
    if kind == "grid":
        return grid.survey(places)
    if kind == "links":
        return links.survey(places)
    return anchors.survey(places)


def compile_map(places: Places, folder: Path = Path()) -> tuple[Board, Chart]:
    if kinds.kind_of(places) == "none":
        return _without_map(places)
    surveyed = survey(places, folder)
    return _board(surveyed), draw_background(surveyed)
