from pathlib import Path
from typing import TYPE_CHECKING

import click

from campaigner.cli.choosing import choose_game, game_options, no_game_named
from campaigner.cli.terminal import complain, counting, options_option, tell
from campaigner.core.words import counted

if TYPE_CHECKING:
    from campaigner.bots.simulate import Summary


@click.command()
@game_options
@click.option("--games", metavar="N", type=click.IntRange(1), default=20, show_default=True, help="How many.")
@click.option("--seed", type=int, default=1, show_default=True, help="Of the first game; the rest count up.")
@options_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def simulate(
    ruleset: str | None,
    setup: str | None,
    rules: Path | None,
    games: int,
    seed: int,
    options: tuple[tuple[str, str], ...],
    scenario: Path | None,
    factions: tuple[str, ...],
    as_json: bool,
) -> None:
    """Play many bot games in memory. The rules' invariants are checked at every step."""
    from campaigner.bots.match import START
    from campaigner.bots.simulate import play_many, summarise
    from campaigner.commands.init import NewCampaign, draft_settings
    from campaigner.record.store import pretty

    if not (ruleset or rules):
        raise no_game_named()
    game = choose_game(ruleset, rules, scenario, factions, stand_ins=True)
    asked = game.options(setup, dict(options))
    settings = draft_settings(NewCampaign(game.ruleset, START, options=asked, files=game.files))
    seeds = range(seed, seed + games)
    played = play_many(settings.ruleset, settings.options, seeds, settings.board, settings.rules, timed=True)
    results = []
    with counting("Game") as on_game:
        for result in played:
            results.append(result)
            on_game(len(results))
    summary = summarise(game.ruleset, results)
    if as_json:
        click.echo(pretty(summary), nl=False)
    else:
        _describe(game.ruleset.title, summary)
    for failure in summary.failures:
        complain(failure)
    if summary.failures:
        raise click.exceptions.Exit(1)


def _describe(title: str, summary: "Summary") -> None:
    from campaigner.bots.length import in_words

    steps = counted(round(summary.median_steps), "step")
    days = counted(round(summary.median_days), "day")
    wins = (f"{name} {count} ({count / summary.games:.0%})" for name, count in summary.wins.items())
    tell(f"{title}: {summary.finished} of {counted(summary.games, 'bot game')} reached the end.")
    tell(f"The median game took {steps} and {days}, at the bots' own pace.")
    for line in in_words(summary):
        tell(line)
    tell(f"Wins: {', '.join(wins) or 'none'}")
    tell("Orders: " + ", ".join(f"{name} {count}" for name, count in summary.orders.items()))
    tell("Never used: " + ", ".join(summary.unused) if summary.unused else "Every players' order was used.")
