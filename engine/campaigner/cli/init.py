import json
import sys
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, get_args

import click

from campaigner.cli.choosing import choose_game, game_options, no_game_named
from campaigner.cli.terminal import Pair, Time, options_option, tell, warn
from campaigner.core.settings import RULES, DiceKind

if TYPE_CHECKING:
    from campaigner.catalogue.about import About


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@game_options
@click.option("--title", default="", help="What to call the campaign.")
@click.option("--start", type=Time(), help="When play begins. The default is now.")
@click.option("--end", type=Time("23:59"), help="When play ends, if not by the game's own rule.")
@click.option(
    "--dice",
    type=click.Choice(get_args(DiceKind)),
    default="chain",
    show_default=True,
    help="Where rolls come from. Choose drand if the umpire also plays.",
)
@click.option("--umpire", "umpires", metavar="LOGIN", multiple=True, help="An umpire's GitHub login.")
@click.option("--player", "players", type=Pair("FACTION=LOGIN"), multiple=True, help="Seats a player.")
@click.option("--bot", "bots", metavar="FACTION", multiple=True, help="Seats a bot.")
@options_option
def init(
    folder: Path,
    ruleset: str | None,
    setup: str | None,
    rules: Path | None,
    title: str,
    start: datetime | None,
    end: datetime | None,
    dice: str,
    umpires: tuple[str, ...],
    players: tuple[tuple[str, str], ...],
    bots: tuple[str, ...],
    options: tuple[tuple[str, str], ...],
    scenario: Path | None,
    factions: tuple[str, ...],
) -> None:
    """Start a campaign in a new git repository."""
    from campaigner.catalogue.games import game_names
    from campaigner.commands.clock import wall_clock
    from campaigner.commands.init import NewCampaign, create_campaign, draft_settings
    from campaigner.github.workflows import github_files
    from campaigner.record.campaign import CHART
    from campaigner.trust.advice import dice_warnings
    from campaigner.trust.secret import FILE, VARIABLE

    if not (ruleset or rules or sys.stdin.isatty()):
        raise no_game_named()
    if not (ruleset or rules):
        ruleset = click.prompt("Which game", type=click.Choice(game_names()))
    game = choose_game(ruleset, rules, scenario, factions)
    if scenario and not title:
        title = json.loads(game.files[CHART])["title"]
    begins = start or wall_clock().replace(second=0)
    chosen = game.options(setup, dict(options))
    new_campaign = NewCampaign(
        game.ruleset, begins, title, end, dice, umpires, players, chosen, game.files, bots
    )
    settings = draft_settings(new_campaign)
    keyring = create_campaign(folder, game.ruleset, settings, game.files | github_files())
    tell(f"{settings.title} is open in {folder}.")
    for line in _what_to_expect(game.about, setup, dict(options), is_altered=bool(end or scenario)):
        tell(line)
    kept = f"the one in {VARIABLE}" if keyring.source == VARIABLE else f"in {folder / FILE}"
    tell(f"The campaign's secret is {kept}. Back it up now; it is published when the campaign ends.")
    tell("Next, in that folder: seat the players in campaign.yaml, and run `campaigner serve`.")
    if RULES in game.files:
        tell(f"The rules are in {RULES}. After changing them, run `campaigner check`, and commit.")
    warn(*dice_warnings(settings))


def _what_to_expect(about: "About", id: str | None, given: dict[str, str], is_altered: bool) -> Iterator[str]:
    from campaigner.catalogue.about import HOW_MEASURED

    setup = about.setup(id, given)
    if setup is None:
        return
    is_altered = is_altered or not setup.gives(given)
    yield f"  For {about.players}."
    yield f"  Set-up: {setup.title}; {setup.figures}{', before your own changes' if is_altered else ''}."
    if setup.weeks:
        yield f"  {HOW_MEASURED}"
    others = [other for other in about.setups if other != setup]
    if others:
        yield "  For another set-up, run `init` again with:"
    for other in others:
        yield f"    --setup {other.id}: {other.title}; {other.figures}."
