"""How a game's length is measured."""

from datetime import timedelta
from itertools import pairwise

import pytest

from campaigner.bots.length import Length, length_of, typical
from campaigner.bots.slow import LAST_MOMENT, SlowMatch
from campaigner.core.inputs import OrderFile
from campaigner.rulesets import load_ruleset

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
