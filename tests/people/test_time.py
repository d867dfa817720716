"""Moving the start, one battle's deadline, and orders that the umpire relays."""

from datetime import timedelta

import pytest

from campaigner.core.data import plain
from campaigner.core.inputs import OrderFile, Receipt, WrittenOrder
from campaigner.core.scheduler import Pending
from support.campaigns import Campaign
from support.cases import START
from support.clubs import Club, games

ON_THE_TABLE = {"mapgame": {"battles": "reported"}, "old-regime": {"battles": "board"}}
SLOW = ["italian-wars", "mapgame", "old-regime", "banners", "turf-war"]


@pytest.mark.parametrize("days", [-1, 40])
@pytest.mark.parametrize("name", games(["mediterranean", "norman-africa"], SLOW))
def test_a_moved_start_gives_the_deadlines_that_it_would_have(name, days):
    club = Club(name, start=START + timedelta(5))
    club.now = START
    start = START + timedelta(5 + days)
    assert club.edit(start=start) == ""
    assert club.edit(title="Seats can still be filled") == ""
    fresh = Club(name, start=start)
    assert [timer.at for timer in club.position.timers.values()] == [
        t.at for t in fresh.position.timers.values()
    ]
    assert club.position.time == start


def test_the_start_is_fixed_by_the_first_order():
    club = Club("norman-africa")
    club.rule(order="announce", text="Welcome.")
    assert "cannot change" in club.edit(start=START + timedelta(1))


def test_the_start_is_moved_twice_in_a_record_with_bots(tmp_path):
    campaign = Campaign.start(tmp_path / "war", "mediterranean", "--bot", "milan")
    campaign.edit("campaign.yaml", "start: 2025-03-03", "start: 2025-04-03")
    assert "sound" in campaign.run("check", "--now", "2025-03-01")
    campaign.commit("2025-03-01")
    campaign.advance("2025-03-02")
    campaign.edit("campaign.yaml", "start: 2025-04-03", "start: 2025-03-20")
    campaign.commit("2025-03-10")
    assert "to open on 20 March 2025" in campaign.advance("2025-03-22")
    assert f"{len(campaign.steps())} steps replayed" in campaign.run("verify")


@pytest.mark.parametrize("name", games(["mediterranean", "norman-africa"], SLOW))
def test_one_battle_is_extended_and_then_left_to_the_dice(name):
    club = Club(name, options=ON_THE_TABLE.get(name))
    club.play(60, until=lambda: any(battle.defender for battle in club.position.state.battles))
    battle = next(battle for battle in club.position.state.battles if battle.defender)
    naming = battle.naming(club.game())
    before = {name: timer.at for name, timer in club.position.timers.items()}
    club.rule(order="extend", days=3, **naming)
    after = {name: timer.at for name, timer in club.position.timers.items()}
    assert after == before | {battle.timer: before[battle.timer] + timedelta(3)}
    (moved,) = club.told("extended")[0].details
    assert "to fight in" in moved[0]
    assert "leave `winner` out" in club.give_order(
        "umpire", order="decide", result="dice", winner="attacker", **naming
    )
    club.rule(order="decide", result="dice", **naming)
    assert battle.id not in [each.id for each in club.position.state.battles]


def test_an_overdue_battle_gets_a_new_deadline_and_a_disputed_one_has_none():
    club = Club("mediterranean", options={"monthly-events": False})
    assert "none is open" in club.give_order("umpire", order="extend", days=2, battle="thessaly")
    club.give_order("venice", order="attack", from_="epirus", target="thessaly")
    club.wait(days=30)
    assert club.awaited == {"umpire"}
    club.rule(order="extend", days=2, battle="Thessaly")
    assert club.told("extended")[0].details[0][1] == "overdue → 2 April 2027, 23:59 UTC"
    club.give_order("venice", order="report", province="thessaly", result="draw")
    club.give_order(club.position.state.battles[0].defender, order="dispute", province="thessaly")
    assert "is disputed" in club.give_order("umpire", order="extend", days=2, battle="thessaly")


def relay(club, sent, committed, author=None, **order):
    order = {"order": "done", "as": "normans", "sent": plain(sent)} | order
    receipt = Receipt(f"orders/umpire/{committed}.yaml", "", committed, author=author)
    written = WrittenOrder(1, {key: value for key, value in order.items() if value})
    club.scheduler.add([Pending(committed, OrderFile("umpire", receipt, (written,)))])


HOUR = timedelta(hours=1)


@pytest.mark.parametrize("hours", [1, 24])
def test_a_relayed_order_beats_the_deadline_and_takes_its_dice_from_the_commit(hours):
    club = Club("norman-africa", relay_hours=12)
    deadline = club.position.timers["phase"].at
    step = club.position.step
    relay(club, deadline - HOUR, deadline + 9 * HOUR)
    club.now = deadline
    while club.now < deadline + 24 * HOUR:
        club.wait(hours=hours)
    relayed, *after = (outcome for number, outcome in club.past.outcomes.items() if number > step)
    assert relayed.position.time == deadline - HOUR
    assert dict(relayed.events[0].details)["Sent"].startswith("8 March 2027, 22:59 UTC, says the umpire")
    assert {outcome.settled for outcome in (relayed, *after)} == {deadline + 9 * HOUR}
    assert club.told("silent") == []
    club.rule(order="roll-for", dice="d6")
    club.rule(order="overturn", step=relayed.position.step)
    assert club.told("silent")


def test_a_deadline_is_folded_that_much_later():
    club = Club("norman-africa", relay_hours=12)
    deadline = club.now = club.position.timers["phase"].at
    assert club.wait(hours=11) == []
    first, *_ = club.wait(hours=1)
    assert (first.position.time, first.settled) == (deadline, deadline + 12 * HOUR)


@pytest.mark.parametrize(
    ("hours", "back", "more", "why"),
    [
        (0, 1, {}, "allows 0 hours"),
        (12, 13, {}, "allows 12 hours"),
        (12, -1, {}, "is after this file"),
        (12, 1, {"order": "pause", "as": None}, "for a player's order"),
    ],
)
def test_a_bad_sent_is_refused(hours, back, more, why):
    club = Club("norman-africa", relay_hours=hours)
    committed = START + timedelta(1)
    relay(club, committed - back * HOUR, committed, **more)
    (outcome,) = club.wait(days=1)
    assert why in outcome.rulings[0].problems[0].text
    assert outcome.position.time == committed


def test_a_player_cannot_back_date_an_order():
    club = Club("norman-africa", relay_hours=12, players={"normans": [{"github": "ann"}]})
    receipt = Receipt("orders/normans/a.yaml", "", START + 2 * HOUR, author="ann")
    written = WrittenOrder(1, {"order": "done", "sent": plain(START + HOUR)})
    club.scheduler.add([Pending(receipt.sent, OrderFile("normans", receipt, (written,)))])
    (outcome,) = club.wait(days=1)
    assert "only the umpire" in outcome.rulings[0].problems[0].text
