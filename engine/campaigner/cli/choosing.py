"""What `--ruleset`, `--rules`, `--scenario` and `--faction` choose between them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from campaigner.cli.scenario import files_without_map, open_starts, scenario_files
from campaigner.cli.warnings import warn
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.settings import RULES

if TYPE_CHECKING:
    from campaigner.core.board import Board

F = TypeVar("F", bound=Callable[..., object])
STAND_INS = (
    "Red", "Blue", "Gold", "Green", "Violet", "Amber", "Teal", "Grey", "Rose", "Olive", "Indigo", "Copper",
)  # fmt: skip
"""What bots call their factions, where nobody has named them."""
USUAL_SIDES = 4


def game_options(command: F) -> F:
    file = click.Path(path_type=Path)
    game = "The game to play. `campaigner games` lists them."
    rules = "A rulebook of your own. With a Python game's --ruleset, it is house rules."
    faction = "Names a faction; repeat it. They take the scenario's starts, or play with no map."
    command = click.option("--faction", "factions", metavar="NAME", multiple=True, help=faction)(command)
    command = click.option("--scenario", metavar="FILE", type=file, help="A map of your own.")(command)
    command = click.option("--rules", metavar="FILE", type=file, help=rules)(command)
    return click.option("--ruleset", metavar="NAME", help=game)(command)


@dataclass
class Chosen:
    ruleset: AnyRuleset
    files: dict[str, bytes] = field(default_factory=dict)
    """The map and the rulebook, by their paths in a campaign."""


def game_names() -> list[str]:
    from campaigner.rulebook.bundled import bundled_rulebooks
    from campaigner.rulesets import ruleset_names

    return sorted({*ruleset_names(), *bundled_rulebooks()})


def choose_game(
    name: str | None,
    rules: Path | None,
    scenario: Path | None,
    factions: Sequence[str] = (),
    stand_ins: bool = False,
) -> Chosen:
    """With `stand_ins`, factions that nobody has named are given names."""
    import msgspec

    from campaigner.core.board import Board
    from campaigner.core.problems import BadInput
    from campaigner.core.words import slug, suggest
    from campaigner.reading.settings import BOARD, game_of
    from campaigner.rulebook import OWN, bundled
    from campaigner.rulesets import load_ruleset

    id = slug(name or OWN)
    if id not in (OWN, *game_names()):
        raise BadInput(f"there is no ruleset called {name}; {suggest(id, game_names())}")
    game = None if bundled.is_rulebook(id) else load_ruleset(id)
    if game is None and id != OWN:
        rules = rules or bundled.FOLDER / id / RULES
        if scenario is None and (not factions or needs_a_map(rules)):
            scenario = bundled.FOLDER / id / bundled.SCENARIO
    if game is None and rules is None:
        raise click.UsageError("a game of your own needs --rules FILE")
    files = _map_files(game, rules, scenario, factions, stand_ins)
    board = msgspec.json.decode(files[BOARD], type=Board) if files else None
    if rules is None:
        return Chosen(game_of(id, board, None), files)
    return _with_rulebook(id, game, rules, board, files)


def _with_rulebook(
    id: str, game: AnyRuleset | None, rules: Path, board: "Board | None", files: dict[str, bytes]
) -> Chosen:
    from campaigner.reading.rulebooks import read_rulebook
    from campaigner.reading.settings import game_of

    written = rules.read_bytes()
    usual = game.map(game.options()).board if game else None
    stored, warnings = read_rulebook(written, str(rules), board or usual, game)
    for warning in warnings:
        warn(warning)
    return Chosen(game_of(id, board, stored), files | {RULES: written})


def _map_files(
    game: AnyRuleset | None,
    rules: Path | None,
    scenario: Path | None,
    factions: Sequence[str],
    stand_ins: bool,
) -> dict[str, bytes]:
    if scenario:
        starts = 0 if factions else open_starts(scenario)
        if starts and not stand_ins:
            raise click.UsageError(f"name up to {starts} factions for this map, each with --faction NAME")
        return scenario_files(scenario, game, factions or stand_in_names(starts))
    if game and factions:
        raise click.UsageError(f"{game.title} has its own factions; leave out --faction")
    if game or rules is None:
        return {}
    if needs_a_map(rules):
        raise click.UsageError(f"{rules} has rules about places, so it needs a map; give --scenario FILE")
    if not (factions or stand_ins):
        raise click.UsageError("give a map with --scenario FILE, or play with none: repeat --faction NAME")
    return files_without_map(factions or stand_in_names(USUAL_SIDES))


def stand_in_names(count: int) -> list[str]:
    return [*STAND_INS, *(f"Side {nth + 1}" for nth in range(len(STAND_INS), count))][:count]


def needs_a_map(rules: Path) -> bool:
    """Whether one of its orders must name a place."""
    import msgspec

    from campaigner.reading.rulebooks import read_rulebook
    from campaigner.rulebook.model import Rulebook

    stored, _ = read_rulebook(rules.read_bytes(), str(rules), None)
    orders = msgspec.convert(stored.book, Rulebook).orders
    return any(
        asked.kind in ("place", "path") and not asked.optional for each in orders for asked in each.ask
    )
