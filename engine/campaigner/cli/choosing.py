"""The flags that choose a game. The catalogue is slow to import, so it is asked for only when needed."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from campaigner.cli.terminal import complain, warn
from campaigner.core.problems import Fault

if TYPE_CHECKING:
    from campaigner.catalogue.choosing import Chosen

F = TypeVar("F", bound=Callable[..., object])


def game_options(command: F) -> F:
    file = click.Path(path_type=Path)
    game = "The game to play. `campaigner games` lists them."
    setup = "Which of the game's set-ups, if not its first."
    rules = "A rulebook of your own. With a Python game's --ruleset, it is house rules."
    faction = "Names a faction; repeat it. They take the scenario's starts, or play with no map."
    command = click.option("--faction", "factions", metavar="NAME", multiple=True, help=faction)(command)
    command = click.option("--scenario", metavar="FILE", type=file, help="A map of your own.")(command)
    command = click.option("--rules", metavar="FILE", type=file, help=rules)(command)
    command = click.option("--setup", metavar="ID", help=setup)(command)
    return click.option("--ruleset", metavar="NAME", help=game)(command)


def no_game_named() -> click.UsageError:
    from campaigner.catalogue.games import game_names

    return click.UsageError(f"name the game with --ruleset ({', '.join(game_names())}), or give --rules")


def choose_game(
    name: str | None,
    rules: Path | None,
    scenario: Path | None,
    factions: Sequence[str] = (),
    stand_ins: bool = False,
) -> "Chosen":
    """The catalogue's, with its remarks on the terminal."""
    from campaigner.catalogue import choosing

    try:
        return choosing.choose_game(name, rules, scenario, factions, stand_ins, _remark)
    except choosing.BadChoice as error:
        raise click.UsageError(str(error)) from None


def _remark(remark: Fault | str) -> None:
    if isinstance(remark, Fault):
        warn(remark)
    else:
        complain(remark)
