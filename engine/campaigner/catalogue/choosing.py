"""What a game's name, a rulebook, a map and the names of factions choose between them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from campaigner.catalogue.about import FOR_NEW_CAMPAIGNS, About, Setup, about_in, folder_of
from campaigner.catalogue.games import game_names
from campaigner.catalogue.scenario import Remark, files_without_map, open_starts, scenario_files
from campaigner.core.board import Board
from campaigner.core.data import Json, fields_of
from campaigner.core.problems import BadInput
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.settings import RULES
from campaigner.core.words import slug, suggest
from campaigner.reading.rulebooks import read_rulebook
from campaigner.reading.settings import BOARD, game_of
from campaigner.reading.tidy import squeezed
from campaigner.rulebook import OWN, bundled
from campaigner.rulebook.model import Rulebook
from campaigner.rulesets import load_ruleset

STAND_INS = (
    "Red", "Blue", "Gold", "Green", "Violet", "Amber", "Teal", "Grey", "Rose", "Olive", "Indigo", "Copper",
)  # fmt: skip
"""What bots call their factions, where nobody has named them."""
USUAL_SIDES = 4


class BadChoice(BadInput):
    """The things that were asked for do not go together."""


@dataclass
class Chosen:
    ruleset: AnyRuleset
    files: dict[str, bytes]
    """The map and the rulebook, by their paths in a campaign."""
    about: About

    def options(self, setup: str | None = None, given: Mapping[str, Json] | None = None) -> dict[str, Json]:
        return new_options(self.ruleset, self.about.setup(setup, given or {}), given or {})


def new_options(ruleset: AnyRuleset, setup: Setup | None, given: Mapping[str, Json]) -> dict[str, Json]:
    """A new campaign's. What the umpire has `given` wins, however its name is spelt."""
    kind: Any = ruleset.options
    usual = {name: value for name, value in FOR_NEW_CAMPAIGNS.items() if name in fields_of(kind)}
    usual |= setup.options if setup else {}
    overridden = set(map(squeezed, given))
    return {name: value for name, value in usual.items() if squeezed(name) not in overridden} | dict(given)


def choose_game(
    name: str | None,
    rules: Path | None = None,
    scenario: Path | None = None,
    factions: Sequence[str] = (),
    stand_ins: bool = False,
    remark: Remark = lambda remark: None,
) -> Chosen:
    """With `stand_ins`, factions that nobody has named are given names."""
    id = slug(name or OWN)
    if id not in (OWN, *game_names()):
        raise BadInput(f"there is no ruleset called {name}; {suggest(id, game_names())}")
    game = None if bundled.is_rulebook(id) else load_ruleset(id)
    about = about_in(folder_of(game)) if game else About()
    if game is None and id != OWN:
        # Our set-ups and figures are for our rulebook, and not for one that takes its place.
        about = about if rules else about_in(bundled.FOLDER / id)
        rules = rules or bundled.FOLDER / id / RULES
        if scenario is None and (not factions or needs_a_map(rules)):
            scenario = bundled.FOLDER / id / bundled.SCENARIO
    if game is None and rules is None:
        raise BadChoice("a game of your own needs --rules FILE")
    if scenario:
        files = scenario_files(scenario, game, factions or _unnamed(scenario, stand_ins), remark)
    else:
        files = _files_without_scenario(game, rules, factions, stand_ins)
    board = msgspec.json.decode(files[BOARD], type=Board) if files else None
    if rules is None:
        return Chosen(game_of(id, board, None), files, about)
    written = rules.read_bytes()
    usual = game.map(game.options()).board if game else None
    stored, warnings = read_rulebook(written, str(rules), board or usual, game)
    for warning in warnings:
        remark(warning)
    return Chosen(game_of(id, board, stored), files | {RULES: written}, about)


def _unnamed(scenario: Path, stand_ins: bool) -> list[str]:
    starts = open_starts(scenario)
    if starts and not stand_ins:
        raise BadChoice(f"name up to {starts} factions for this map, each with --faction NAME")
    return stand_in_names(starts)


def _files_without_scenario(
    game: AnyRuleset | None, rules: Path | None, factions: Sequence[str], stand_ins: bool
) -> dict[str, bytes]:
    if game and factions:
        raise BadChoice(f"{game.title} has its own factions; leave out --faction")
    if game or rules is None:
        return {}
    if needs_a_map(rules):
        raise BadChoice(f"{rules} has rules about places, so it needs a map; give --scenario FILE")
    if not (factions or stand_ins):
        raise BadChoice("give a map with --scenario FILE, or play with none: repeat --faction NAME")
    return files_without_map(factions or stand_in_names(USUAL_SIDES))


def stand_in_names(count: int) -> list[str]:
    return [*STAND_INS, *(f"Side {nth + 1}" for nth in range(len(STAND_INS), count))][:count]


def needs_a_map(rules: Path) -> bool:
    """Whether one of its orders must name a place."""
    stored, _ = read_rulebook(rules.read_bytes(), str(rules), None)
    orders = msgspec.convert(stored.book, Rulebook).orders
    required = {asked.kind for order in orders for asked in order.ask if not asked.optional}
    return not required.isdisjoint({"place", "places", "path"})
