from pathlib import Path

import click

from campaigner.cli.choosing import choose_game, game_options
from campaigner.cli.terminal import counting, options_option, tell


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@game_options
@click.option("--seed", type=int, default=1, show_default=True, help="Another number gives another game.")
@click.option("--to-end", is_flag=True, help="Play to the end, and not only to the middle.")
@options_option
def demo(
    folder: Path,
    ruleset: str | None,
    setup: str | None,
    rules: Path | None,
    scenario: Path | None,
    factions: tuple[str, ...],
    seed: int,
    to_end: bool,
    options: tuple[tuple[str, str], ...],
) -> None:
    """Have bots play a campaign, and build its site. They send real order files and commits."""
    from campaigner.bots import demo as bots
    from campaigner.bots.match import START
    from campaigner.commands.init import NewCampaign, draft_settings
    from campaigner.commands.new_repository import new_repository
    from campaigner.publish.build import build
    from campaigner.rulesets import load_ruleset, ruleset_names

    if not (ruleset or rules):
        ruleset = next(name for name in ruleset_names() if load_ruleset(name).showcase)
    game = choose_game(ruleset, rules, scenario, factions, stand_ins=True)
    asked = game.options(setup, dict(options))
    chosen = draft_settings(NewCampaign(game.ruleset, START, options=asked, files=game.files))
    with new_repository(folder) as draft:
        with counting("Step") as on_step:
            progress = bots.play(draft, game.ruleset, seed, to_end, chosen.options, on_step, files=game.files)
        reached = f"{'end' if to_end else 'middle'}, at step {progress.step}"
        tell(f"Bots played {game.ruleset.title} to its {reached}.")
        for note in build(draft, draft / "_site"):
            tell(note)
    tell(f"The site is in {folder / '_site'}. To look at it, run `campaigner serve` in {folder}.")
