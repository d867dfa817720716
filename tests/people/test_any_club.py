"""Whatever happens to a club's people, in whatever order, no step fails and the record can be played again.

For a longer search, set CLUBS to the number of campaigns of each game, and CLUBS_SEED to any number.
"""

import os
from collections import Counter
from datetime import timedelta

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from campaigner.core.data import plain
from campaigner.core.dice import SeededDice
from campaigner.core.inputs import TimerDue
from campaigner.core.mending.memory import Memory
from campaigner.core.mending.mender import PastMender
from campaigner.core.scheduler import Pending, Scheduler
from campaigner.core.settings import Person
from support.clubs import Club, games, seats_of

SLOW = [
    "norman-africa",
    "italian-wars",
    "mapgame",
    "old-regime",
    "empires",
    "turf-war",
    "front-line",
    "free-form",
]
HAPPENINGS = (
    "move_start", "wait", "play", "play", "swap_seat", "retire", "admit", "extend", "dice", "relay",
    "rewind", "overturn",
)  # fmt: skip
ON_THE_TABLE = {"mapgame": {"battles": "reported"}, "old-regime": {"battles": "board"}}


def among(items, nth):
    items = list(items)
    return items[nth % len(items)] if items else None


class Life(RuleBasedStateMachine):
    def __init__(self, name, stood):
        super().__init__()
        self.name = name
        self.stood = stood
        self.club = None

    @initialize(bots=st.integers(0, 2), hours=st.sampled_from([0, 30]))
    def begin(self, bots, hours):
        self.club = Club(
            self.name, seats_of(self.name)[bots:], None, ON_THE_TABLE.get(self.name), relay_hours=hours
        )

    @rule(happenings=st.permutations(HAPPENINGS), random=st.randoms(use_true_random=True))
    def everything_happens(self, happenings, random):
        """Hypothesis gives each run only some of a machine's rules. A short search needs all in every run."""
        for happening in happenings:
            self.club.wait(minutes=1)
            getattr(self, happening)(random.randrange(1000))

    def order(self, **order):
        rulings = self.club.send("umpire", plain(order))
        self.stood.update(order["order"] for ruling in rulings if not ruling.problems)

    def seat(self, nth):
        return among(self.club.game().board.seats, nth)

    def wait(self, nth):
        self.club.wait(hours=nth % 200)

    def play(self, nth):
        self.club.play(2, nth)

    def swap_seat(self, nth):
        old = self.club.position.settings
        seat = self.seat(nth)
        players = {other: people for other, people in old.players.items() if other != seat}
        if seat in old.bots:
            changes = {"bots": tuple(set(old.bots) - {seat}), "players": players | {seat: (Person("Ann"),)}}
        else:
            changes = {"bots": (*old.bots, seat), "players": players}
        self.club.propose(**changes)

    def move_start(self, nth):
        self.club.propose(start=self.club.now + timedelta(nth % 3))

    def retire(self, nth):
        if len(self.club.game().board.seats) == 2 and nth % 8:
            return  # it would end the game
        self.order(order="retire", faction=self.seat(nth), to=self.seat(nth // 10) if nth % 3 else None)

    def admit(self, nth):
        place = among(self.club.game().board.province, nth)
        self.order(order="admit", name=f"New {nth % 3}", provinces=[place] if place else [])

    def battle(self, nth):
        battle = among(self.club.position.state.battles, nth)
        return battle.naming(self.club.game()) if battle else {}

    def extend(self, nth):
        self.order(order="extend", days=1 + nth % 3, **self.battle(nth))

    def dice(self, nth):
        self.order(order="decide", result="dice", **self.battle(nth))

    def relay(self, nth):
        sent = self.club.now - timedelta(hours=nth % 36)
        by = among(sorted(self.club.awaited), nth) or self.seat(nth)
        order = (
            {"order": "done"}
            if "done" in self.club.ruleset.order_types
            else {"order": "announce", "text": "Hear."}
        )
        self.order(**order | {"sent": sent, "as": by})

    def rewind(self, nth):
        self.order(order="rewind", to=max(0, self.club.position.step - nth % 12))

    def overturn(self, nth):
        self.order(order="overturn", step=max(0, self.club.position.step - nth % 12))

    def teardown(self):
        club = self.club
        if club is None:
            return
        club.wait(days=2)
        assert club.scheduler.stuck is None
        assert club.told("failed") == []
        assert story(self.in_one_run()) == story(list(club.past.outcomes.values())[1:])

    def in_one_run(self):
        club = self.club
        opened, *steps = club.past.outcomes.values()
        past = Memory(club.ruleset)
        past.add(opened)
        scheduler = Scheduler(club.ruleset, opened.position, SeededDice(0), mender=PastMender(past))
        given = (step.input for step in steps if not isinstance(step.input, TimerDue))
        sent = sorted(
            (each for each in given if each.receipt.channel != "bot"), key=lambda each: each.receipt.sent
        )
        scheduler.add(Pending(each.receipt.sent, each) for each in sent)
        for outcome in scheduler.run(club.now):
            past.add(outcome)
            yield outcome


def story(outcomes):
    return [plain([each.position.time, each.settled, each.events, each.rolls]) for each in outcomes]


@pytest.mark.parametrize("name", games(["mediterranean"], SLOW))
def test_nothing_fails_and_one_advance_gives_the_same(name):
    stood = Counter()
    chosen = seed(f"{name} {os.environ.get('CLUBS_SEED', 1)}")
    run_state_machine_as_test(
        chosen(lambda: Life(name, stood)),
        settings=settings(
            max_examples=int(os.environ.get("CLUBS", 6 if name in SLOW else 3)),
            stateful_step_count=3,
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
    print(stood)
    assert len(stood) > 3, "these campaigns were too dull to prove anything"
