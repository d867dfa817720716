import textwrap
from typing import TYPE_CHECKING

import click

from campaigner.cli.terminal import tell

if TYPE_CHECKING:
    from campaigner.catalogue.about import About

WIDTH = 100


@click.command()
def games() -> None:
    """List the games that --ruleset can name, and their set-ups."""
    from campaigner.catalogue.about import HOW_MEASURED
    from campaigner.catalogue.games import all_games
    from campaigner.rulesets import load_ruleset

    tell("Rulebooks. `init` copies one into the campaign as rules.yaml, for you to change.")
    for game in all_games():
        if game.is_rulebook:
            _entry(game.id, game.summary, game.about)
    tell()
    tell("Games written in Python. --rules FILE adds house rules to one.")
    for game in all_games():
        if not game.is_rulebook:
            _entry(game.id, f"{game.title}. {load_ruleset(game.id).credit}", game.about)
    tell()
    tell("A new campaign gets its game's first set-up, unless --setup names another.")
    tell(HOW_MEASURED)


def _entry(name: str, summary: str, about: "About") -> None:
    _wrapped(name, summary)
    if len(about.setups) == 1:
        _wrapped("", f"{about.players}; {about.setups[0].figures}.")
    elif about.setups:
        _wrapped("", f"{about.players}.")
        for setup in about.setups:
            _wrapped("", f"--setup {setup.id}: {setup.title}; {setup.figures}.", hanging=4)


def _wrapped(name: str, text: str, hanging: int = 0) -> None:
    opening = f"  {name:<14} "
    below = " " * (len(opening) + hanging)
    for line in textwrap.wrap(text, WIDTH, initial_indent=opening, subsequent_indent=below):
        tell(line)
