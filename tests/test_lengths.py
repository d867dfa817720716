"""How a game's length is measured, and how bots leave orders for later."""

from datetime import timedelta
from itertools import pairwise

import pytest

from campaigner.bots.length import Length, is_bare, length_of, typical
from campaigner.bots.match import Match
from campaigner.bots.slow import LAST_MOMENT, SlowMatch
from campaigner.core.inputs import OrderFile
from campaigner.rulesets import load_ruleset
from campaigner.rulesets.kit.turns import Countermand, Done, Standing
from support.clubs import Club

RULESET = load_ruleset("norman-africa")


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_at_the_deadlines_nothing_is_answered_early_and_nobody_is_late(seed):
    outcomes = list(SlowMatch.seeded(RULESET, seed).play())
    answered = set()
    for before, outcome in pairwise(outcomes):
        assert not {"silent", "overdue"} & {event.kind for event in outcome.events}
        for name, timer in before.position.timers.items() if isinstance(outcome.input, OrderFile) else ():
            after = outcome.position.timers.get(name)
            if timer.at and timer.awaits and not outcome.position.finished and after != timer:
                assert timer.at - outcome.position.time <= LAST_MOMENT
                answered.add(name.partition("/")[0])
    assert answered == {"phase", "battle"}


@pytest.mark.parametrize("days", [7, 3])
def test_a_game_of_passing_lasts_as_long_as_its_phases(days):
    match = SlowMatch.seeded(RULESET, 1, {"turns": 3, "phase-days": days})
    match.bots = dict.fromkeys(
        ("normans", "arabs"), lambda game, by, rng: game.ruleset.pace.passing(game, by)
    )
    phases = sum(event.kind == "phase" for outcome in match.play() for event in outcome.events)
    length = length_of(match)
    assert timedelta(weeks=length.weeks).days == phases * days > 0
    assert (length.turns, length.battles) == (3, 0)
    assert length.bare_files == length.files >= phases


def test_each_battle_on_the_table_counts_once_for_each_commander():
    match = SlowMatch.seeded(RULESET, 2)
    battles = {battle.id for outcome in match.play() for battle in outcome.position.state.battles}
    assert length_of(match).battles == len(battles) > 0
    by_dice = SlowMatch.seeded(RULESET, 2, {"battles": "auto"})
    list(by_dice.play())
    assert length_of(by_dice).battles == 0


def test_weeks_are_a_median_and_the_share_is_of_all_files():
    found = typical([Length(10, 8, 10, 5, 1), Length(20, 9, 10, 0, 2), Length(90, 30, 80, 5, 9)])
    assert (found.weeks_at_deadlines, found.median_turns, found.battles_a_player) == (20, 9, 2)
    assert found.bare_done_share == 0.1


def test_what_only_passes_is_bare_whenever_it_is_for():
    assert all(map(is_bare, [Done(), Done(for_phase="winter"), Standing("pass", until="attacked")]))
    assert not any(map(is_bare, [Standing("pay-upkeep"), Countermand()]))


@pytest.mark.parametrize("kind", [Match, SlowMatch])
def test_bots_with_standing_orders_look_in_and_may_take_them_back(kind):
    def dozing(game, by, rng):
        has_left_one = any(kept.by == by for kept in game.position.ahead)
        if game.state.turn.number < 4:
            return [] if has_left_one else [Standing("pass")]
        return [Countermand()] if has_left_one else game.ruleset.pace.passing(game, by)

    match = kind.seeded(RULESET, 1, {"turns": 5})
    match.bots = dict.fromkeys(("normans", "arabs"), dozing)
    assert "lull" in {event.kind for outcome in match.play() for event in outcome.events}
    sent = [order for each in match.sent if each.sender == "normans" for order in each.orders]
    assert sent[:2] == [Standing("pass"), Countermand()]
    assert {isinstance(order, Done) for order in sent[2:]} == {True}


def test_a_bot_in_a_seat_keeps_nothing_for_later_and_is_asked_again():
    asked = set()

    def lazy(game, by, rng):
        asked.add(game.state.turn.number)
        return [Done(for_phase=game.state.turn.phase), Standing("pass")]

    club = Club("norman-africa", ["arabs"], lazy)
    club.wait(days=30)
    assert club.position.ahead == []
    assert {written.order["order"] for visit in club.visits for written in visit.orders} == {"done"}
    assert len(asked) > 2
    assert club.told("refused") == []
