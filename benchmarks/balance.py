"""Is a game short enough, fair, and worth playing against its bots? Bots' games, in one process.

    python benchmarks/balance.py GAME [--setup ID] [--option KEY=VALUE] [--games N] [--only TRIAL]

The trials:

    length   every seat is the game's bot, and answers at its deadlines: weeks, files, battles, seats' wins
    skill    half the seats are the game's bot, and half play at random; each line-up is then reversed
    passer   one seat only passes, each in turn, and the game's bot has the others
    idle     every seat only passes

A win that several share is split equally between them. A game that no seat wins counts as a game,
and as nobody's win. Whoever has a seat, its battles are reported as the game's bot would.
"""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

import click

from campaigner.bots.length import in_words, length_of, typical
from campaigner.bots.match import START, Bot, Match
from campaigner.bots.slow import SlowMatch
from campaigner.catalogue.choosing import choose_game
from campaigner.cli.terminal import options_option
from campaigner.commands.init import NewCampaign, draft_settings
from campaigner.core.game import AnyGame
from campaigner.core.orders import Order
from campaigner.core.problems import BadInput
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.settings import Settings
from campaigner.rulesets.kit.bots import random_bot

NOBODY = "no seat"


@dataclass
class Trials:
    ruleset: AnyRuleset
    settings: Settings
    seeds: range

    def __post_init__(self) -> None:
        first = self.match(Match, self.seeds[0])
        self.seats = list(self.ruleset.terms(first.position.settings).board.seats)
        self.at_deadlines = SlowMatch if first.has_turns else Match

    def match(self, kind: type[Match], seed: int) -> Match:
        settings = self.settings
        return kind.seeded(self.ruleset, seed, settings.options, settings.board, settings.rules)

    def play(self, seed: int, bots: Mapping[str, Bot], kind: type[Match] = Match) -> Match:
        match = self.match(kind, seed)
        match.bots = dict(bots)
        try:
            for _ in match.play():
                pass
        except Exception as error:
            error.add_note(f"in the bots' game with seed {seed}, after step {match.position.step}")
            raise
        return match

    def won(self, match: Match, seats: Sequence[str]) -> float:
        """How much of the win went to these seats."""
        winners = [winner for winner in match.position.winners or () if winner in self.seats]
        return sum(1 / len(winners) for winner in winners if winner in seats)

    def wins(self, matches: Sequence[Match]) -> str:
        shares = {seat: sum(self.won(match, [seat]) for match in matches) for seat in self.seats}
        shares[NOBODY] = sum(not self.won(match, self.seats) for match in matches)
        ranked = sorted(shares.items(), key=lambda pair: -pair[1])
        shared = sum(len(match.position.winners or ()) > 1 for match in matches)
        listed = ", ".join(f"{seat} {share / len(matches):.0%}" for seat, share in ranked)
        return f"{listed}. Shared: {shared} of {len(matches)}."


def fighting_fairly(style: Bot) -> Bot:
    """The game's own bot reports every battle, or else a made-up score would count as skill."""

    def bot(game: AnyGame, sender: str, rng: Random) -> list[Order]:
        timers = game.position.timers.items()
        is_summoned = any(name.startswith("battle/") and sender in timer.awaits for name, timer in timers)
        orders = (game.ruleset.bot or random_bot)(game, sender, rng) if is_summoned else ()
        fighting = [order for order in orders if order.at_the_table]
        return fighting or [order for order in style(game, sender, rng) if not order.at_the_table]

    return bot


passer = fighting_fairly(lambda game, sender, rng: game.ruleset.pace.passing(game, sender))
random_player = fighting_fairly(random_bot)


def length(trials: Trials) -> Iterator[str]:
    matches = [trials.play(seed, {}, trials.at_deadlines) for seed in trials.seeds]
    lengths = [length_of(match) for match in matches]
    weeks = sorted(each.weeks for each in lengths)
    yield from in_words(typical(lengths))
    yield f"The shortest took {weeks[0]:.0f} weeks, and the longest {weeks[-1]:.0f}."
    yield f"Wins, where a fair share is {1 / len(trials.seats):.0%}: {trials.wins(matches)}"


def skill(trials: Trials) -> Iterator[str]:
    by_bots = 0.0
    by_random = 0.0
    for nth, seed in enumerate(trials.seeds):
        seats = Random(trials.seeds[0] + nth // 2).sample(trials.seats, len(trials.seats))
        at_random = seats[nth % 2 :: 2]
        match = trials.play(seed, dict.fromkeys(at_random, random_player))
        by_random += trials.won(match, at_random)
        by_bots += trials.won(match, [seat for seat in seats if seat not in at_random])
    games = len(trials.seeds)
    yield f"Half bots and half random: a bot wins {by_bots / games:.0%}, random play {by_random / games:.0%}."


def one_passer(trials: Trials) -> Iterator[str]:
    won = 0.0
    for seed in trials.seeds:
        seat = trials.seats[seed % len(trials.seats)]
        won += trials.won(trials.play(seed, {seat: passer}), [seat])
    fair = 1 / len(trials.seats)
    yield f"A seat that only passes wins {won / len(trials.seeds):.0%}, where a fair share is {fair:.0%}."


def idle(trials: Trials) -> Iterator[str]:
    matches = [trials.play(seed, dict.fromkeys(trials.seats, passer)) for seed in trials.seeds]
    yield f"If every seat passes: {trials.wins(matches)}"


TRIALS: dict[str, Callable[[Trials], Iterator[str]]] = {
    "length": length,
    "skill": skill,
    "passer": one_passer,
    "idle": idle,
}


@click.command(help=__doc__)
@click.argument("game")
@click.option("--setup", metavar="ID", help="If not the game's first.")
@click.option("--no-setup", is_flag=True, help="The options' own defaults, as a stored campaign has them.")
@options_option
@click.option("--games", type=click.IntRange(1), default=20, show_default=True, help="For each trial.")
@click.option("--seed", type=int, default=1, show_default=True, help="Of the first game.")
@click.option("--only", type=click.Choice(list(TRIALS)), multiple=True, help="A trial to run; repeat it.")
def main(
    game: str,
    setup: str | None,
    no_setup: bool,
    options: tuple[tuple[str, str], ...],
    games: int,
    seed: int,
    only: tuple[str, ...],
) -> None:
    try:
        chosen = choose_game(game, stand_ins=True)
        asked = dict(options) if no_setup else chosen.options(setup, dict(options))
        settings = draft_settings(NewCampaign(chosen.ruleset, START, options=asked, files=chosen.files))
    except BadInput as error:
        raise click.ClickException(str(error)) from None
    trials = Trials(chosen.ruleset, settings, range(seed, seed + games))
    click.echo(f"{chosen.ruleset.title}, {games} games a trial, with {asked or 'no options'}")
    for name in only or TRIALS:
        began = time.process_time()
        for line in TRIALS[name](trials):
            click.echo(f"  {line}")
        click.echo(f"  ({name}: {(time.process_time() - began) / games:.2f} CPU-seconds a game)")


if __name__ == "__main__":
    main()
