"""Bots' games with everything that can befall a club mixed in at random, played to their ends.

    python benchmarks/soak.py [GAME ...] [--games N] [--records M] [--seed N]

Each game and rulebook is played N times in memory, in each of its set-ups by turns, with its invariants
checked at every step. M more are also written as real campaigns: order files and edits of campaign.yaml
are committed, and `advance` folds them in several runs. The record must be the game that was played in
memory, and must verify. A failure names its seed, which `--seed` with one game or record plays again.
"""

import os
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

import click
from msgspec.structs import replace

from campaigner.bots.demo import as_file, commit_files
from campaigner.bots.match import START, Match, bot_settings
from campaigner.bots.simulate import broken
from campaigner.catalogue.choosing import Chosen, choose_game
from campaigner.catalogue.games import game_names
from campaigner.commands.advance import advance
from campaigner.commands.init import NewCampaign, draft_settings, open_campaign, opening, settings_text
from campaigner.commands.new_repository import new_repository
from campaigner.commands.verify import verify
from campaigner.core.data import Json, plain
from campaigner.core.fold import Outcome
from campaigner.core.game import AnyGame
from campaigner.core.inputs import OrderFile, Receipt, SettingsChange
from campaigner.core.ledger import Balances
from campaigner.core.mending.memory import Memory
from campaigner.core.mending.mender import PastMender
from campaigner.core.position import Position
from campaigner.core.scheduler import Pending
from campaigner.core.seats.retiring import in_play
from campaigner.core.settings import UMPIRE, Person, Settings
from campaigner.core.visibility import seen_by
from campaigner.inbox.git import Git
from campaigner.reading.settings import SETTINGS, read_settings
from campaigner.record.campaign import Record
from campaigner.rulesets.kit.turns import Turns
from campaigner.trust.dice_sources import LiveDice
from campaigner.trust.secret import Keyring, Secret

CHANCE_IN_TURNS = 0.4
"""Of a mishap after each round of visits."""
CHANCE_IN_REAL_TIME = 0.1
MOST_MISHAPS = 25
"""In one game, so that rewinds cannot keep it from its end."""
FURTHEST_BACK = 15
RUNS = 4
"""Of `advance`, for one record."""


class Failure(Exception):
    pass


class TroubledMatch(Match):
    def __init__(self, chosen: Chosen, seed: int) -> None:
        self.secret = Secret(f"the soak's secret, which is no secret: {seed}")
        self.first = opening(self._read(_first_settings(chosen, seed), chosen)[1], self.secret)
        super().__init__(chosen.ruleset, self.first, LiveDice(Keyring([self.secret])), seed)
        self.chosen = chosen
        self.past = Memory(self.ruleset)
        self.scheduler.mender = PastMender(self.past)
        self.edits: list[tuple[datetime, str, bytes]] = []
        self.mishaps = 0
        self.stood = Counter[str]()
        """The mishaps that were not refused."""

    def _read(self, settings: Settings, chosen: Chosen) -> tuple[bytes, Settings]:
        written = settings_text(settings, chosen.ruleset).encode()
        return written, read_settings(chosen.files | {SETTINGS: written}).value

    @property
    def game(self) -> AnyGame:
        return seen_by(self.ruleset, self.position, UMPIRE)

    def play_out(self) -> None:
        books: Balances = {}
        for outcome in self.play():
            self.past.add(outcome)
            mistakes = (event.text for event in outcome.events if event.kind == "mistake")
            for fault in (*mistakes, *broken(self.ruleset, outcome, books)):
                raise Failure(f"step {outcome.position.step}: {fault}")

    def _go_on(self) -> Iterator[Outcome]:
        yield from super()._go_on()
        chance = CHANCE_IN_TURNS if self.has_turns else CHANCE_IN_REAL_TIME
        if self.mishaps >= MOST_MISHAPS or self.rng.random() > chance:
            return
        self.now += timedelta(minutes=1)
        yield from self.scheduler.run(self.now)
        if self.position.finished:
            return
        self.mishaps += 1
        mishaps = [self._go_back, self._go_back, self._retire, self._swap_seat, self._swap_seat]
        if self.has_turns:
            mishaps += [self._send_ahead, self._send_ahead, self._leave_standing, self._countermand]
        yield from self.rng.choice(mishaps)()

    def _order(self, what: str, sender: str, *orders: Json) -> Iterator[Outcome]:
        for outcome in self.send(sender, [self.ruleset.read_order(order) for order in orders]):
            given = outcome.input
            if isinstance(given, OrderFile) and given.receipt.file == self.sent[-1].file:
                self.stood[what] += not any(ruling.problems for ruling in outcome.rulings)
            yield outcome

    def _person(self) -> str:
        game = self.game
        return self.rng.choice([seat for seat in in_play(game) if seat not in game.bots] or game.board.seats)

    def _go_back(self) -> Iterator[Outcome]:
        step = max(1, self.position.step - self.rng.randrange(FURTHEST_BACK))
        order = self.rng.choice([{"order": "rewind", "to": step}, {"order": "overturn", "step": step}])
        return self._order(str(order["order"]), UMPIRE, order)

    def _retire(self) -> Iterator[Outcome]:
        playing = in_play(self.game)
        if len(playing) < 2 or (len(playing) == 2 and self.rng.random() < 0.9):
            return  # it would end the game
        leaver, heir = self.rng.sample(playing, 2)
        order = {"order": "retire", "faction": leaver, "to": self.rng.choice([heir, None])}
        yield from self._order("retire", UMPIRE, order)

    def _swap_seat(self) -> Iterator[Outcome]:
        old = self.position.settings
        seat = self.rng.choice(self.game.board.seats)
        written, settings = self._read(_with_bots(old, set(old.bots) ^ {seat}), self.chosen)
        if self.edits and self.edits[-1][2] == written:
            return  # it was refused before, and git would see no change
        self.edits.append((self.now, SETTINGS, written))
        change = SettingsChange(Receipt(SETTINGS, "", self.now), settings)
        self.scheduler.add([Pending(self.now, change)])
        yield from self.scheduler.run(self.now)
        self.stood["seat"] += self.position.settings.bots != old.bots

    def _send_ahead(self) -> Iterator[Outcome]:
        """A player's last file again, for the next phase of some kind. It may no longer make sense."""
        sender = self._person()
        turns = self.game.mechanism(Turns)
        last = next((sent.orders for sent in reversed(self.sent) if sent.sender == sender), ())
        phase = self.rng.choice(list(turns.kinds(self.game).values()))
        orders = [*(plain(order) for order in last if phase.has(type(order))), {"order": "done"}]
        named = [later.name for later in turns.coming(self.game) if later.phase.kind == phase.kind]
        when = {"phase": None, "for-phase": self.rng.choice([phase.kind, *named])}
        return self._order("ahead", sender, *(order | when for order in orders))

    def _leave_standing(self) -> Iterator[Outcome]:
        routine = self.rng.choice(list(self.game.mechanism(Turns).routines))
        order = {"order": "standing", "do": routine, "until": self.rng.choice(["attacked", None])}
        return self._order("standing", self._person(), order)

    def _countermand(self) -> Iterator[Outcome]:
        senders = [kept.sender for kept in self.position.ahead]
        if senders:
            yield from self._order("countermand", self.rng.choice(senders), {"order": "countermand"})


def _with_bots(settings: Settings, bots: set[str]) -> Settings:
    people = sorted({*settings.players, *settings.bots} - bots)
    return replace(settings, bots=tuple(sorted(bots)), players=dict.fromkeys(people, (Person("a player"),)))


def _first_settings(chosen: Chosen, seed: int) -> Settings:
    setups = [setup.id for setup in chosen.about.setups] or [""]
    options = chosen.options(setups[seed % len(setups)])
    drafted = draft_settings(NewCampaign(chosen.ruleset, START, options=options, files=chosen.files))
    settings = bot_settings(chosen.ruleset, drafted.options, drafted.board, drafted.rules)
    rng = Random(seed)
    seats = list(settings.players)
    return _with_bots(settings, set(rng.sample(seats, rng.randrange(len(seats) // 2 + 1))))


def in_memory(chosen: Chosen, seed: int) -> TroubledMatch:
    match = TroubledMatch(chosen, seed)
    match.play_out()
    return match


def as_a_record(chosen: Chosen, seed: int) -> TroubledMatch:
    match = in_memory(chosen, seed)
    files = sorted(
        [*(as_file(match.first, sent) for sent in match.sent), *match.edits], key=lambda file: file[0]
    )
    stops = sorted(Random(seed).sample([file[0] for file in files], min(len(files), RUNS - 1)))
    settings = match.first.settings
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder, "campaign")
        with new_repository(root) as draft:
            keyring = open_campaign(draft, chosen.ruleset, settings, chosen.files, match.secret, START)
        commit_files(Git(root), files)
        for until in (*stops, match.position.time):
            advance(root, until, commit=True, keyring=keyring)
        ending = _ending(Record(root).position)
        if ending != _ending(match.position):
            raise Failure(f"the record has {ending}, and the game in memory {_ending(match.position)}")
        audit = verify(root)
    if audit.failures or audit.sealed or audit.older:
        raise Failure(f"the record was not replayed whole: {audit}")
    return match


def _ending(position: Position) -> str:
    return f"step {position.step}, {position.rolled} steps with dice, and the winners {position.winners}"


def soak(name: str, play: Callable[[Chosen, int], TroubledMatch], seeds: range) -> bool:
    """Whether all was well."""
    chosen = choose_game(name, stand_ins=True)
    stood = Counter[str]()
    failed = 0
    began = _cpu()
    for seed in seeds:
        try:
            stood += play(chosen, seed).stood
        except Exception:
            failed += 1
            click.echo(f"{name}, {play.__name__}, seed {seed}:\n{traceback.format_exc(limit=-6)}", err=True)
    cost = (_cpu() - began) / len(seeds)
    mishaps = ", ".join(f"{what} {count}" for what, count in sorted(stood.items()))
    how = play.__name__.replace("_", " ")
    click.echo(f"{name} {how}: {len(seeds) - failed} of {len(seeds)} well, {cost:.1f} CPU s each; {mishaps}")
    return not failed


def _cpu() -> float:
    """With git's."""
    return sum(os.times()[:4])


@click.command(help=__doc__)
@click.argument("names", metavar="[GAME ...]", nargs=-1, type=click.Choice(game_names()))
@click.option("--games", type=click.IntRange(0), default=200, show_default=True, help="In memory.")
@click.option("--records", type=click.IntRange(0), default=10, show_default=True, help="As real campaigns.")
@click.option("--seed", type=int, default=1, show_default=True, help="Of the first game.")
def main(names: tuple[str, ...], games: int, records: int, seed: int) -> None:
    runs = [
        (in_memory, range(seed, seed + games)),
        (as_a_record, range(seed + games, seed + games + records)),
    ]
    results = [soak(name, play, seeds) for name in names or game_names() for play, seeds in runs if seeds]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
