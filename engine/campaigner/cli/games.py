"""What `--ruleset`, `--rules` and `--scenario` choose between them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

import click

from campaigner.cli.scenario import scenario_files
from campaigner.cli.warnings import warn
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.settings import RULES

F = TypeVar("F", bound=Callable[..., object])


def game_options(command: F) -> F:
    file = click.Path(path_type=Path)
    rules = "A rulebook of your own. With a Python game's --ruleset, it is house rules."
    command = click.option("--scenario", metavar="FILE", type=file, help="A map of your own.")(command)
    command = click.option("--rules", metavar="FILE", type=file, help=rules)(command)
    return click.option("--ruleset", metavar="NAME", help="The game to play.")(command)


@dataclass
class Chosen:
    ruleset: AnyRuleset
    files: dict[str, bytes] = field(default_factory=dict)
    """The map and the rulebook, by their paths in a campaign."""


def game_names() -> list[str]:
    from campaigner.rulebook.bundled import bundled_rulebooks
    from campaigner.rulesets import ruleset_names

    return sorted({*ruleset_names(), *bundled_rulebooks()})


def choose_game(name: str | None, rules: Path | None, scenario: Path | None) -> Chosen:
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
        scenario = scenario or bundled.FOLDER / id / bundled.SCENARIO
    if game is None and not (rules and scenario):
        raise click.UsageError("a game of your own needs --rules, with --scenario")
    chosen = scenario_files(scenario, game) if scenario else {}
    board = msgspec.json.decode(chosen[BOARD], type=Board) if chosen else None
    if rules is None:
        return Chosen(game_of(id, board, None), chosen)
    from campaigner.reading.rulebooks import read_rulebook

    chosen[RULES] = rules.read_bytes()
    usual = game.map(game.options()).board if game else None
    stored, warnings = read_rulebook(chosen[RULES], str(rules), board or usual, game)
    for warning in warnings:
        warn(warning)
    return Chosen(game_of(id, board, stored), chosen)
