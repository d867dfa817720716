from datetime import timedelta

import pytest

from campaigner.core.data import plain
from campaigner.core.seats.bot_clock import MOST_TRIES
from campaigner.core.settings import Person
from campaigner.core.stored import typed_position
from campaigner.rulesets.kit.turns import Done
from support.campaigns import Campaign
from support.cases import START
from support.clubs import Club, games, seats_of

GAMES = games(
    ["mediterranean", "norman-africa", "italian-wars"],
    ["mapgame", "old-regime", "banners", "empires", "turf-war", "front-line", "seasons"],
)


def story(club):
    return [
        plain([each.input, each.settled, each.events, each.rolls]) for each in club.past.outcomes.values()
    ]


@pytest.mark.parametrize("name", GAMES)
def test_bots_play_the_same_game_however_often_it_is_advanced(name):
    once, often = (Club(name, seats_of(name)[-1:]) for _ in range(2))
    once.wait(days=16)
    for _ in range(16):
        often.wait(days=1)
        stored = plain(often.position)
        often.scheduler.position = typed_position(often.ruleset, stored, often.ruleset.state_version)
    assert story(once) == story(often)
    assert once.visits
    assert once.told("failed") == []
    assert {event.factions[0] for event in once.told("silent")} <= set(seats_of(name)[-1:])


def test_a_bot_answers_at_once_in_secret_and_spends_no_dice():
    club = Club("italian-wars", ["venice"])
    assert club.awaited == {"venice"}
    assert {visit.sender for visit in club.visits} == {"milan", "florence", "papacy"}
    assert all(visit.sealed and visit.receipt.sent == START for visit in club.visits)
    assert not any(each.entropy for each in club.past.outcomes.values() if each.input in club.visits)
    assert all(("Given by", "a bot") in event.details for event in club.told("sealed"))


def test_without_fog_held_orders_are_still_sealed():
    club = Club("mapgame", seats_of("mapgame")[:-1], options={"fog": False})
    assert club.position.held
    assert club.game(None).position.held == []


def test_a_bot_sees_only_what_its_faction_may():
    seen = {}

    def spy(game, sender, rng):
        seen[sender] = plain(game.position)
        return []

    club = Club("italian-wars", ["venice"], spy)
    assert club.give_order("venice", order="done") == ""
    assert len(club.position.balances["gold"]) > 2
    assert seen["milan"]["balances"]["gold"].keys() == {"milan"}
    assert len(seen["milan"]["state"]["units"]) < len(club.position.state.units)


def test_a_turn_in_which_no_person_has_a_say_lasts_until_a_deadline():
    club = Club("norman-africa", ["arabs"])
    assert (club.position.state.turn.number, club.awaited) == (2, {"normans"})
    club.wait(days=8)
    assert (club.position.state.turn.number, club.awaited) == (3, {"normans"})
    assert club.told("silent") == []
    club.rule(order="announce", text="Get on with it.")
    assert club.position.state.turn.number > 3


def raises(game, sender, rng):
    raise KeyError("a secret")


def refused(game, sender, rng):
    return [game.ruleset.read_order({"order": "pause"})]


def chatters(game, sender, rng):
    return [game.ruleset.read_order({"order": "announce", "text": "Hear."})]


def rolls(game, sender, rng):
    return [Done()] * game.roll(6, "a peek")


@pytest.mark.parametrize(
    ("bot", "visits"), [(raises, 1), (rolls, 1), (refused, 2), (chatters, MOST_TRIES + 1)]
)
def test_a_bad_bot_passes_and_stalls_nobody(bot, visits):
    club = Club("norman-africa", ["arabs"], bot)
    assert club.position.state.turn.number == 2
    assert len(club.visits) == visits
    assert "a secret" not in str(club.events)


def test_in_real_time_a_bad_bot_is_asked_once_a_day():
    club = Club("mediterranean", seats_of("mediterranean")[1:], raises)
    club.wait(days=3)
    assert [visit.receipt.sent - START for visit in club.visits] == [timedelta(day) for day in range(4)]


def test_a_bot_that_waits_for_the_umpires_dice_goes_on_when_they_come():
    club = Club("norman-africa", ["arabs"], dice="table")
    assert club.scheduler.stuck
    club.wait(days=1)
    club.rule(order="roll", results=[4] * 30)
    assert club.scheduler.stuck is None
    assert club.told("result")


def attack(club):
    assert club.give_order("venice", order="attack", from_="epirus", target="thessaly") == ""
    return club.position.state.battles[0]


def idle(game, sender, rng):
    return []


def test_a_bots_battle_goes_to_the_dice():
    club = Club("mediterranean", ["venice"], idle)
    attack(club)
    report = {"order": "report", "province": "thessaly", "result": "strategic", "winner": "attacker"}
    assert "nobody stands in" in club.give_order("venice", **report)
    club.wait(days=4)
    assert club.position.state.battles == []
    assert club.told("result")


def test_a_stand_in_fights_a_bots_battles_and_does_nothing_else_for_it():
    club = Club("mediterranean", ["venice"], idle, stand_ins=[{"name": "sam"}])
    bot = attack(club).defender
    assert club.awaited == {"venice", "sam"}
    club.take_step({"offered": {"sam": "report"}})
    assert "do not control" in club.give_order("sam", order="build", what="fleet", as_=bot)
    assert club.give_order("venice", order="report", province="thessaly", result="draw") == ""
    assert club.awaited == {"sam"}
    assert club.give_order("sam", order="confirm", province="thessaly", as_=bot) == ""
    assert club.position.state.battles == []


def test_a_person_takes_the_seat_back_and_a_rewind_leaves_them_in_it():
    club = Club("italian-wars", ["venice"])
    players = club.position.settings.players | {"milan": (Person("Ann"),)}
    before = club.position.step
    assert club.edit(players=players, bots=("florence", "papacy")) == ""
    assert ("Milan (played by)", "a bot → Ann") in club.told("settings")[0].details
    for _ in range(2):
        assert club.awaited == {"venice", "milan"}
        assert not any(held.by == "milan" for held in club.position.held)
        club.rule(order="rewind", to=before)


def test_an_overturn_plays_the_stored_orders_and_runs_no_bot():
    asked = []

    def counted(game, sender, rng):
        asked.append(game.now)
        return chatters(game, sender, rng)

    club = Club("mediterranean", seats_of("mediterranean")[1:], counted)
    club.rule(order="roll-for", dice="d6")
    idle_step = club.position.step
    club.wait(days=3, hours=1)
    before = len(asked), club.position.timers
    club.rule(order="overturn", step=idle_step)
    assert (len(asked), club.position.timers) == before
    assert "0 came out otherwise" in dict(club.told("mended")[0].details)["Played again"]


def test_init_seats_a_bot_and_the_record_verifies(tmp_path):
    campaign = Campaign.start(tmp_path / "war", "norman-africa", "--bot", "Normans", "--player", "arabs=ann")
    assert "bots: [normans]" in (campaign.root / "campaign.yaml").read_text()
    campaign.advance("2025-03-12")
    assert any(step.get("receipt", {}).get("channel") == "bot" for step in campaign.steps())
    assert f"{len(campaign.steps())} steps replayed" in campaign.run("verify")
    campaign.edit("campaign.yaml", "normans: []", "normans: [bob]")
    assert "has both a player and a bot" in campaign.run("check", exits=1)
