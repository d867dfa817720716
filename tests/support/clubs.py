"""Any bundled game in memory, with people in some seats and bots in the others."""

from dataclasses import replace as with_changes
from datetime import timedelta
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from campaigner.catalogue.choosing import choose_game
from campaigner.commands.init import NewCampaign, draft_settings
from campaigner.core.data import plain
from campaigner.core.inputs import OrderFile, Receipt, SettingsChange
from campaigner.core.scheduler import Pending
from campaigner.core.settings import UMPIRE
from campaigner.core.visibility import view
from support.cases import START, Table


def games(quick, slow=()):
    return [*quick, *(pytest.param(name, marks=pytest.mark.long) for name in slow)]


@cache
def _drafted(name):
    game = choose_game(name, None, None, (), stand_ins=True)
    return game.ruleset, draft_settings(NewCampaign(game.ruleset, START, files=game.files))


def seats_of(name):
    ruleset, settings = _drafted(name)
    return ruleset.terms(settings).board.seats


class Club(Table):
    """`people` are the seats that no bot has. `bot` takes the place of the game's own."""

    def __init__(self, name, people=None, bot=None, options=None, **settings):
        ruleset, drafted = _drafted(name)
        if bot:
            ruleset = with_changes(ruleset, bot=bot, rulebooks=None)
        seats = seats_of(name)
        people = seats if people is None else people
        base = {key: value for key, value in plain(drafted).items() if key in ("board", "rules")}
        base |= {"dice": "chain", "players": {seat: [{"name": f"{seat}'s player"}] for seat in people}}
        base |= {"bots": [seat for seat in seats if seat not in people]}
        base |= {key.replace("_", "-"): value for key, value in settings.items()}
        super().__init__(ruleset, {"fog": True} | (options or {}), base)
        self.run()

    def wait(self, **time):
        self.now += timedelta(**time)
        return self.run()

    def play(self, rounds, seed=0, until=lambda: False):
        """The game's own bot moves for the people, as far as it is awaited."""
        rng = Random(seed)
        for _ in range(rounds):
            before = self.files
            for sender in self.game().senders:
                if self.position.finished or until():
                    return
                self.wait(minutes=1)
                game = self.game(sender)
                is_person = sender not in (*game.bots, *self.position.retired)
                is_wanted = sender in self.awaited or (sender != UMPIRE and not view(game).phase)
                orders = list(game.ruleset.bot(game, sender, rng)) if is_person and is_wanted else []
                if orders:
                    self.send(sender, plain(orders))
            self.wait(days=1 if self.files > before else 3)

    def propose(self, **changes):
        """Commits an edit of the settings, and returns its step unless that has to wait."""
        settings = replace(self.position.settings, **changes)
        change = SettingsChange(Receipt("campaign.yaml", "", self.now), settings)
        self.scheduler.add([Pending(self.now, change)])
        return next((each for each in self.run() if each.input is change), None)

    def edit(self, **changes):
        """Returns why the edit was refused."""
        return " | ".join(problem.text for problem in self.propose(**changes).rulings[0].problems)

    def give_order(self, sender, **order):
        """Returns why the order was refused."""
        (ruling,) = self.send(sender, {key.rstrip("_").replace("_", "-"): v for key, v in order.items()})
        return " | ".join(problem.text for problem in ruling.problems)

    def rule(self, **order):
        assert self.give_order("umpire", **order) == ""

    @property
    def awaited(self):
        return {name for timer in self.position.timers.values() for name in timer.awaits}

    @property
    def visits(self):
        inputs = (outcome.input for outcome in self.past.outcomes.values())
        return [given for given in inputs if isinstance(given, OrderFile) and given.by_bot]

    def told(self, kind):
        return [event for event in self.events if event.kind == kind]
