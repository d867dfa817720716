"""What must hold of a rewind and an overturn in every game, on bots' games."""

from itertools import islice

import pytest

from campaigner.bots.match import START, Match
from campaigner.bots.simulate import broken
from campaigner.catalogue.choosing import choose_game
from campaigner.commands.init import NewCampaign, draft_settings
from campaigner.core.data import plain
from campaigner.core.inputs import OrderFile, Receipt, WrittenOrder
from campaigner.core.mending.line import struck_by
from campaigner.core.mending.memory import Memory
from campaigner.core.mending.mender import PastMender
from campaigner.core.scheduler import Pending
from campaigner.core.settings import UMPIRE

QUICK = ["mediterranean", "norman-africa", "banners"]
SLOW = ["italian-wars", "mapgame", "old-regime", "empires", "turf-war", "front-line", "seasons"]
GAMES = [*QUICK, *(pytest.param(name, marks=pytest.mark.long) for name in SLOW)]


class Club:
    def __init__(self, name):
        game = choose_game(name, None, None, (), stand_ins=True)
        settings = draft_settings(NewCampaign(game.ruleset, START, files=game.files))
        self.match = Match.seeded(game.ruleset, 3, settings.options, settings.board, settings.rules)
        self.past = Memory(self.match.ruleset)
        self.match.scheduler.mender = PastMender(self.past)
        self.books = {}
        self.bots = self.match.play()

    @property
    def position(self):
        return self.match.position

    def take(self, outcomes):
        for outcome in outcomes:
            self.past.add(outcome)
            assert list(broken(self.match.ruleset, outcome, self.books)) == []
            yield outcome

    def play(self, steps):
        list(self.take(islice(self.bots, steps)))
        list(self.take(self.match.scheduler.run(self.match.now)))

    def rule(self, **order):
        now = self.match.now
        file = OrderFile(UMPIRE, Receipt("orders/umpire/a.yaml", "", now), (WrittenOrder(1, order),))
        self.match.scheduler.add([Pending(now, file)])
        outcome = next(each for each in self.take(self.match.scheduler.run(now)) if each.input is file)
        assert outcome.rulings[0].problems == []
        return outcome


def board_of(position):
    balances = {(unit, name): n for unit, some in position.balances.items() for name, n in some.items() if n}
    return plain(position.state), balances, plain(position.held), sorted(position.timers)


@pytest.mark.parametrize("name", GAMES)
def test_overturning_what_did_nothing_changes_nothing_and_rolls_nothing(name):
    club = Club(name)
    club.play(3)
    idle = club.rule(order="roll-for", dice="d6").position.step
    club.play(40)
    before = club.position
    outcome = club.rule(order="overturn", step=idle)
    assert board_of(outcome.position) == board_of(before)
    assert outcome.position.timers == before.timers
    assert [roll for roll in outcome.rolls if "masks" not in roll.label] == []
    assert struck_by(outcome.position.struck) == {idle: before.step + 1}


@pytest.mark.parametrize("name", GAMES)
def test_a_rewind_gives_the_old_position_and_can_itself_be_undone(name):
    club = Club(name)
    club.play(15)
    early = club.position
    club.play(25)
    late = club.position
    rewound = club.rule(order="rewind", to=early.step).position
    assert board_of(rewound) == board_of(early)
    assert rewound.rolled == late.rolled
    assert all(timer.at >= rewound.time for timer in rewound.timers.values() if timer.at)
    assert set(struck_by(rewound.struck)) == set(range(early.step + 1, late.step + 1))
    assert board_of(club.rule(order="overturn", step=rewound.step).position) == board_of(late)
    assert set(struck_by(club.position.struck)) == {rewound.step}


@pytest.mark.parametrize("name", GAMES)
def test_an_overturn_goes_through_earlier_mendings(name):
    club = Club(name)
    club.play(3)
    idle = club.rule(order="roll-for", dice="d6").position.step
    club.play(12)
    early = club.position.step
    club.play(8)
    rewound = club.rule(order="rewind", to=early).position.step
    club.play(12)
    sent = [n for n in range(rewound, club.position.step) if club.past.step(n).sender not in (None, UMPIRE)]
    club.rule(order="overturn", step=sent[0])
    club.play(8)
    before = club.position
    outcome = club.rule(order="overturn", step=idle)
    assert board_of(outcome.position) == board_of(before)
    assert [roll for roll in outcome.rolls if "masks" not in roll.label] == []
    assert outcome.position.timers == before.timers
