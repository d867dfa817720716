"""What there is to choose for a game: its maps, its seats and its pace. None of it compiles a map."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from campaigner.atlas.places.model import Places
from campaigner.catalogue.choosing import STAND_INS, USUAL_SIDES, needs_a_map, new_options, stand_in_names
from campaigner.catalogue.games import Game, all_games
from campaigner.commands.clock import wall_clock
from campaigner.commands.init import NewCampaign, draft_settings
from campaigner.console.maker.shelf import Shelf
from campaigner.console.settings import Control, control_for
from campaigner.core.data import Json, fields_of, plain
from campaigner.core.problems import BadInput
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.settings import RULES, StoredRules
from campaigner.reading.document import read
from campaigner.reading.rulebooks import read_rulebook
from campaigner.reading.settings import game_of
from campaigner.rulebook.bundled import SCENARIO
from campaigner.rulesets import load_ruleset

OWN = "own"
NONE = "none"
PACE = ("phase-days", "deadline", "battles", "battle-days")


@dataclass(frozen=True)
class MapChoice:
    id: str
    title: str
    about: str
    picture: str = ""
    """The game whose picture shows it."""
    places: Path | None = None
    editor: str = ""


@dataclass(frozen=True)
class Seats:
    names: list[str]
    """Of as many factions as there is room for."""
    usual: int
    """How many of them play, unless the umpire says otherwise."""
    named_by_players: bool


def places_in(file: Path) -> Places:
    return read(file.read_bytes(), file.name, Places).value


@cache
def _rules(game: Game) -> StoredRules:
    return read_rulebook((game.folder / RULES).read_bytes(), RULES, None)[0]


@cache
def _ruleset(game: Game) -> AnyRuleset:
    return game_of(game.id, None, _rules(game)) if game.is_rulebook else load_ruleset(game.id)


def names_its_factions(game: Game) -> bool:
    """Whether its rules leave the factions to the players, and so suit any map that has starts."""
    return game.is_rulebook and not _rules(game).book.get("teams")


def takes_a_map(game: Game) -> bool:
    return game.is_rulebook or _ruleset(game).scenarios is not None


@cache
def _our_maps(game: Game) -> list[MapChoice]:
    if not game.is_rulebook:
        return [MapChoice(OWN, game.title, "The game's own", game.id)]
    choices = []
    others = (other for other in all_games() if other.is_rulebook and other != game)
    for each in (game, *(others if names_its_factions(game) else ())):
        file = each.folder / SCENARIO
        places = places_in(file)
        if each == game:
            choices.append(MapChoice(OWN, places.title, "The game's own", each.id, file))
        # Pieces on a map are those of its own game.
        elif places.starts and not any(place.pieces for place in places.provinces):
            room = f"Up to {len(places.starts)} factions"
            choices.append(MapChoice(f"ours/{each.id}", places.title, room, each.id, file))
    if names_its_factions(game) and not needs_a_map(game.folder / RULES):
        choices.append(MapChoice(NONE, "No map", "Only the factions"))
    return choices


def maps_for(game: Game, shelf: Shelf) -> Iterator[MapChoice]:
    yield from _our_maps(game)
    for own in shelf.maps() if takes_a_map(game) else ():
        yield MapChoice(f"yours/{own.name}", own.title, "Yours", places=own.file, editor=own.address)


def map_called(id: str, game: Game, shelf: Shelf) -> MapChoice:
    for choice in maps_for(game, shelf):
        if choice.id == id:
            return choice
    raise BadInput("that map is no longer there; reload the page, and choose another")


def seats_for(game: Game, choice: MapChoice, options: dict[str, Json]) -> Seats:
    if choice.id == NONE:
        return Seats(list(STAND_INS), USUAL_SIDES, named_by_players=True)
    if choice.places is None:
        ruleset = _ruleset(game)
        board = ruleset.terms(draft_settings(NewCampaign(ruleset, wall_clock(), options=options))).board
        names = [board.faction[seat].name for seat in board.seats]
        return Seats(names, len(names), named_by_players=False)
    places = places_in(choice.places)
    names = [nation.name for nation in places.nations if nation.playable]
    starts = len(places.starts)
    if names and not (starts and names_its_factions(game)):
        return Seats(names, len(names), named_by_players=False)
    if not starts:
        raise BadInput(
            "this map does not say where the factions begin. "
            "Press Edit under it, and give a place to each start"
        )
    spare = stand_in_names(starts)[len(names) :]
    return Seats([*names, *spare][:starts], min(len(names) or starts, starts), named_by_players=True)


def options_for(game: Game, setup: str, changed: dict[str, Json]) -> dict[str, Json]:
    return new_options(_ruleset(game), game.about.setup(setup, {}), changed)


def controls_for(game: Game, setup: str = "") -> list[Control]:
    kind: Any = _ruleset(game).options
    declared = fields_of(kind)
    usual = plain(kind()) | options_for(game, setup, {})
    asked = (name for name in (*PACE, *game.about.asks) if name in declared)
    return [control_for(name, declared[name], usual[name], name in kind.fixed) for name in asked]
