"""A fault in the rules is recorded and set aside, and the umpire can always get past it."""

import sys

import pytest

from campaigner.rulesets.mediterranean.works import Build
from support import toy as rules
from support.campaigns import Campaign

FLEET = "order: build\nwhat: fleet\n"
PAST_THE_DEADLINE = "2025-03-11T09:00"


def roll_and_raise(self, game, by):
    game.pay(by, "bank", 1, "a half-finished order")
    game.roll(6, "a roll before the fault")
    raise KeyError("a secret army")


def failures(campaign):
    return [step for step in campaign.steps() if any(event["kind"] == "failed" for event in step["events"])]


@pytest.fixture
def game(tmp_path, toy):
    return Campaign.start(tmp_path / "c", toy, "--player", "york=alice")


@pytest.fixture
def stalled(game, monkeypatch):
    """York's held order raises when the phase closes."""
    monkeypatch.setattr(rules.Raid, "effect", roll_and_raise)
    game.send("york/raid", "{order: raid, target: chester}", "2025-03-04")
    game.said = game.advance(PAST_THE_DEADLINE)
    return game


@pytest.mark.parametrize("dice", ["chain", "table"])
def test_an_order_that_raises_spends_its_dice_and_nothing_else(tmp_path, monkeypatch, dice):
    monkeypatch.setattr(Build, "effect", roll_and_raise)
    campaign = Campaign.start(tmp_path / "c", "mediterranean", "--dice", dice)
    if dice == "table":
        campaign.send("umpire/dice", "{order: roll, results: [2, 5]}", "2025-03-03T09:30")
    campaign.send("venice/a", FLEET, "2025-03-03T10:00")
    campaign.send("umpire/a", "{order: roll-for, dice: d6}", "2025-03-03T11:00")
    assert "could not be carried out, and was set aside" in campaign.advance("2025-03-03T12:00")
    *_, failed, after = campaign.steps()
    assert failed["events"][0]["notify"] == ["venice", "umpire"]
    assert (failed["ledger"], campaign.show()["factions"]["venice"]["treasury"]) == ([], 500)
    if dice == "table":
        assert [step["rolls"][0]["result"] for step in (failed, after)] == [2, 5]
    else:
        assert [step["entropy"]["reference"] for step in (failed, after)] == ["1", "2"]
    assert "Nothing to do" in campaign.advance("2025-03-03T13:00")
    assert f"Step {failed['number']} failed, as recorded. KeyError: 'a secret army'" in campaign.run("verify")


def test_a_failure_that_the_rules_do_not_give_is_no_way_to_a_new_roll(stalled, monkeypatch):
    monkeypatch.setattr(rules.Raid, "effect", lambda *_: None)
    assert "differs from its replay" in stalled.run("verify", exits=1)


def test_a_timer_that_raises_waits_for_the_umpire_and_the_rest_goes_on(stalled):
    assert "Fault: KeyError" in stalled.said
    assert "secret army" not in stalled.said + str(stalled.steps())
    assert stalled.show()["waiting"] == [
        {"who": ["umpire"], "what": "to get the game past a step that failed"}
    ]
    stalled.send("lancaster/a", "{order: announce, text: Still here.}", "2025-03-12")
    stalled.send("lancaster/late", "{order: raid, target: ludlow}", "2025-03-12T01:00")
    assert "Took 2 steps" in stalled.advance("2025-04-30")
    assert "the phase has closed" in stalled.run("show", "--all")
    assert len(failures(stalled)) == 1


@pytest.mark.parametrize("order", ["{order: void, file: orders/york/raid.yaml}", "skip"])
def test_an_order_gets_the_game_past_it(stalled, order):
    stalled.send("umpire/a", order, "2025-03-12")
    assert "warning" not in stalled.advance("2025-03-12T01:00")
    assert stalled.show()["phase"] == "turn-2-orders"
    assert stalled.show()["waiting"][0]["until"] == "2025-03-19T23:59:00Z"
    stalled.run("verify")


def test_a_retry_has_fresh_dice_and_works_once_the_fault_is_mended(stalled, monkeypatch):
    stalled.send("umpire/a", "retry", "2025-03-12")
    stalled.advance("2025-03-12T01:00")
    assert [step["entropy"]["reference"] for step in failures(stalled)] == ["1", "2"]
    monkeypatch.setattr(rules.Raid, "effect", lambda *_: None)
    stalled.send("umpire/b", "[retry, retry]", "2025-03-13")
    assert "no step has failed" in stalled.advance("2025-03-13T01:00")
    assert stalled.show()["phase"] == "turn-2-orders"


def test_skip_passes_over_only_the_phase_that_failed(game, monkeypatch):
    monkeypatch.setattr("campaigner.core.game.Game.lot", lambda *_, **__: 1 / 0)  # the harvest's omen
    game.send("york/a", "{order: plot, scheme: treason, crowns: 4}", "2025-03-04")
    game.send("umpire/a", "skip", "2025-03-12")
    game.advance("2025-03-12T01:00")
    assert game.show()["phase"] == "turn-2-orders"
    assert game.show("--all")["factions"]["york"]["treasury"] == 6


def test_a_view_that_raises_fails_the_step_that_led_to_it(game, monkeypatch):
    monkeypatch.setattr(rules.Raid, "effect", lambda self, game, by: setattr(game.state, "owners", None))
    game.send("york/raid", "{order: raid, target: chester}", "2025-03-04")
    game.advance(PAST_THE_DEADLINE)
    assert len(failures(game)) == 1
    assert game.show()["provinces"]["chester"]["owner"] == "lancaster"


def test_an_ending_that_raises_can_be_skipped_to_no_winner(tmp_path, monkeypatch):
    campaign = Campaign.start(tmp_path / "c", "mediterranean", "--end", "2025-03-04")
    with monkeypatch.context() as patch:
        patch.setattr("campaigner.core.game.Game.finish", lambda *_: 1 / 0)
        campaign.advance("2025-03-05")
    assert not campaign.show()["finished"]
    campaign.send("umpire/a", "skip", "2025-03-06")
    assert "Nobody won" in campaign.advance("2025-03-07")


def test_a_table_that_breaks_the_game_is_refused_before_it_is_taken(tmp_path):
    campaign = Campaign.start(tmp_path / "c", "old-regime")
    campaign.write("tables/powers.yaml", "austria: {provinces: []}\n")
    refusal = "tables/powers.yaml:1: the game breaks down when this change is tried out"
    assert refusal in campaign.run("check", "--now", "2025-03-04", exits=1)
    campaign.commit("2025-03-04")
    assert refusal in campaign.advance("2025-03-25")
    assert failures(campaign) == []
    assert campaign.steps()[-1]["time"] > "2025-03-17"


def test_an_edit_that_breaks_only_the_game_as_it_stands_is_refused_too(game, monkeypatch):
    monkeypatch.setattr(rules.Raid, "effect", lambda self, game, by: 1 / (game.options.turns - 5))
    game.send("york/raid", "{order: raid, target: chester}", "2025-03-04")
    game.edit("campaign.yaml", "turns: 3", "turns: 5")
    game.commit("2025-03-05")
    assert "the old settings stand" in game.advance(PAST_THE_DEADLINE)
    assert game.show()["phase"] == "turn-2-orders"
    game.run("verify")


def test_an_edit_gets_the_game_past_a_failed_timer(game, monkeypatch):
    monkeypatch.setattr(rules.Raid, "effect", lambda self, game, by: 1 / (game.options.turns - 3))
    game.send("york/raid", "{order: raid, target: chester}", "2025-03-04")
    game.edit("campaign.yaml", "turns: 3", "turns: 5")
    game.commit("2025-03-12")
    game.advance("2025-03-13")
    assert (len(failures(game)), game.show()["phase"]) == (1, "turn-2-orders")


def test_tables_or_forms_that_raise_are_left_out_of_a_site_that_still_builds(tmp_path, monkeypatch):
    campaign = Campaign.start(tmp_path / "c", "norman-africa")
    monkeypatch.setitem(sys.modules, "cairosvg", None)
    for made in ("record.campaign.sheets", "publish.desk.open_forms"):
        monkeypatch.setattr(f"campaigner.{made}", lambda *_, **__: 1 / 0)
    said = campaign.run("build")
    assert "failed to make the tables, which are left out. ZeroDivisionError" in said
    assert "failed to make the forms of the Normans" in said
    assert "Standings" in (campaign.root / "_site/index.html").read_text(encoding="utf-8")
