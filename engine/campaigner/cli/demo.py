from pathlib import Path

import click

from campaigner.cli.terminal import counting, options_option, tell


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--ruleset", metavar="NAME", help="The game to play, if not the usual one.")
@click.option("--seed", type=int, default=1, show_default=True, help="Another number gives another game.")
@click.option("--to-end", is_flag=True, help="Play to the end, and not only to the middle.")
@options_option
def demo(
    folder: Path, ruleset: str | None, seed: int, to_end: bool, options: tuple[tuple[str, str], ...]
) -> None:
    """Have bots play a campaign, and build its site. They send real order files and commits."""
    from campaigner.bots import demo as bots
    from campaigner.bots.match import START
    from campaigner.commands.init import NewCampaign, draft_settings
    from campaigner.commands.new_repository import new_repository
    from campaigner.publish.build import build
    from campaigner.rulesets import load_ruleset, ruleset_names

    if ruleset:
        rules = load_ruleset(ruleset)
    else:
        rules = next(rules for rules in map(load_ruleset, ruleset_names()) if rules.showcase)
    chosen = draft_settings(NewCampaign(rules, START, options=dict(options))).options
    with new_repository(folder) as draft:
        with counting("Step") as on_step:
            progress = bots.play(draft, rules, seed, to_end, chosen, on_step)
        tell(f"Bots played {rules.title} to its {'end' if to_end else 'middle'}, at step {progress.step}.")
        for note in build(draft, draft / "_site"):
            tell(note)
    tell(f"The site is in {folder / '_site'}. To look at it, run `campaigner serve` in {folder}.")
