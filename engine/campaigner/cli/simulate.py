from pathlib import Path
from typing import TYPE_CHECKING

import click

from campaigner.cli.terminal import complain, counting, options_option, tell
from campaigner.core.words import counted

if TYPE_CHECKING:
    from campaigner.bots.simulate import Summary


@click.command()
@click.option("--ruleset", metavar="NAME", required=True, help="The game to play.")
@click.option("--games", metavar="N", type=click.IntRange(1), default=20, show_default=True, help="How many.")
@click.option("--seed", type=int, default=1, show_default=True, help="Of the first game; the rest count up.")
@options_option
@click.option("--scenario", metavar="FILE", type=click.Path(path_type=Path), help="A map of your own.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def simulate(
    ruleset: str,
    games: int,
    seed: int,
    options: tuple[tuple[str, str], ...],
    scenario: Path | None,
    as_json: bool,
) -> None:
    """Play many bot games in memory. The rules' invariants are checked at every step."""
    from campaigner.bots.match import START
    from campaigner.bots.simulate import play_many, summarise
    from campaigner.cli.scenario import scenario_files
    from campaigner.commands.init import NewCampaign, draft_settings
    from campaigner.record.store import pretty
    from campaigner.rulesets import load_ruleset

    rules = load_ruleset(ruleset)
    files = scenario_files(scenario, rules) if scenario else {}
    settings = draft_settings(NewCampaign(rules, START, options=dict(options), files=files))
    results = []
    with counting("Game") as on_game:
        for result in play_many(rules.id, settings.options, range(seed, seed + games), settings.board):
            results.append(result)
            on_game(len(results))
    summary = summarise(rules, results)
    if as_json:
        click.echo(pretty(summary), nl=False)
    else:
        _describe(rules.title, summary)
    for failure in summary.failures:
        complain(failure)
    if summary.failures:
        raise click.exceptions.Exit(1)


def _describe(title: str, summary: "Summary") -> None:
    steps = counted(round(summary.median_steps), "step")
    days = counted(round(summary.median_days), "day")
    wins = (f"{name} {count} ({count / summary.games:.0%})" for name, count in summary.wins.items())
    tell(f"{title}: {summary.finished} of {counted(summary.games, 'bot game')} reached the end.")
    tell(f"The median game took {steps} and {days}.")
    tell(f"Wins: {', '.join(wins) or 'none'}")
    tell("Orders: " + ", ".join(f"{name} {count}" for name, count in summary.orders.items()))
    tell("Never used: " + ", ".join(summary.unused) if summary.unused else "Every players' order was used.")
