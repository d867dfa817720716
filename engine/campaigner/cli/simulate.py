import click

from campaigner.cli.terminal import complain, counting, options_option, tell


@click.command()
@click.option("--ruleset", metavar="NAME", required=True, help="The game to play.")
@click.option("--games", type=click.IntRange(1), default=20, show_default=True)
@click.option("--seed", type=int, default=1, show_default=True, help="Of the first game; the rest count up.")
@options_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def simulate(
    ruleset: str, games: int, seed: int, options: tuple[tuple[str, str], ...], as_json: bool
) -> None:
    """Play bot games in memory, and check the rules' invariants at every step."""
    from campaigner.bots.match import START
    from campaigner.bots.simulate import play_many, summarise
    from campaigner.record.founding import Charter, draft_settings
    from campaigner.record.store import pretty
    from campaigner.rulesets import load_ruleset

    rules = load_ruleset(ruleset)
    settings = draft_settings(Charter(rules, START, options=dict(options)))
    results = []
    with counting("Game") as on_game:
        for result in play_many(rules.id, settings.options, range(seed, seed + games)):
            results.append(result)
            on_game(len(results))
    summary = summarise(rules, results)
    if as_json:
        click.echo(pretty(summary), nl=False)
    else:
        tell(f"{rules.title}: {summary.finished} of {games} bot games reached the end.")
        tell(f"The median game took {summary.median_steps:g} steps and {summary.median_days:g} days.")
        tell(
            "Wins: " + ", ".join(f"{name} {wins} ({wins / games:.0%})" for name, wins in summary.wins.items())
        )
        tell("Orders: " + ", ".join(f"{name} {count}" for name, count in summary.orders.items()))
        tell(
            "Never used: " + ", ".join(summary.unused) if summary.unused else "Every players' order was used."
        )
    for failure in summary.failures:
        complain(failure)
    if summary.failures:
        raise click.exceptions.Exit(1)
