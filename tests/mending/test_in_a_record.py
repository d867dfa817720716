"""Mendings as an umpire makes them: checked, committed, advanced and verified."""

import json

import pytest

from campaigner.core.lotto.draws import WHEELS
from support.campaigns import Campaign

ATTACK = "{order: attack, from: epirus, target: thessaly}"
WON = "{order: decide, province: thessaly, result: strategic, winner: %s}"


@pytest.fixture
def club(tmp_path):
    """Venice takes Thessaly at step 2. The umpire rolls at step 3, and Venice builds there at step 4."""
    campaign = Campaign.start(
        tmp_path / "club", "mediterranean", "--player", "venice=Ann", "--player", "byzantium=Bo"
    )
    campaign.send("venice/a", ATTACK, "2025-03-03T10:00")
    campaign.send("umpire/a", WON % "attacker", "2025-03-03T11:00")
    campaign.send("umpire/b", "{order: roll-for, dice: d20}", "2025-03-03T12:00")
    campaign.send("venice/b", "{order: build, what: fortification, province: thessaly}", "2025-03-03T13:00")
    campaign.advance("2025-03-03T14:00")
    return campaign


def checked(club, order, now="2025-03-03T15:00"):
    club.write("orders/umpire/mend.yaml", order)
    return " ".join(club.run("check", "--now", now).split())


def test_an_overturn_is_foretold_and_then_is_so(club):
    said = checked(club, f"order: overturn\nstep: 2\ninstead: {WON % 'defender'}")
    assert "No longer stands: “Venice will build" in said
    assert "Rolls discarded: none" in said
    club.commit("2025-03-03T15:00")
    club.advance("2025-03-03T16:00")
    assert club.show()["provinces"]["thessaly"]["owner"] == "byzantium"
    step = club.steps()[-1]
    assert [event["notify"] for event in step["events"] if event["kind"] == "refused"] == [["venice"]]
    assert {fate["id"]: fate["state"] for fate in step["fates"]}["4-1"] == "refused"
    assert step["rolls"] == []
    assert "6 steps replayed" in club.run("verify")


def test_a_preview_stops_at_the_first_new_roll(club):
    said = checked(club, "{order: overturn, step: 2, instead: {order: roll-for, dice: d6}}")
    assert "step 2 would need a new roll" in said
    assert "rolled" not in said


def test_an_order_after_a_rewind_is_checked_on_the_rewound_game(club):
    said = checked(club, f"- {{order: rewind, to: 1}}\n- {WON % 'defender'}")
    assert "on a d20 for the umpire's ruling, at step 3" in said
    club.commit("2025-03-03T15:00")
    club.advance("2025-03-03T16:00")
    assert club.show()["provinces"]["thessaly"]["owner"] == "byzantium"
    club.run("verify")


def test_a_rewind_leaves_the_seats_as_they_are_now(club):
    club.edit("campaign.yaml", "Ann", "Cy")
    club.commit("2025-03-03T15:00")
    club.send("umpire/mend", "{order: rewind, to: 0}", "2025-03-03T15:30")
    club.advance("2025-03-03T16:00")
    position = club.state()["state/position.json"].decode()
    assert "Cy" in position
    assert "Ann" not in position
    club.run("verify")


def test_a_finished_game_goes_on_under_a_secret_that_was_never_published(club):
    club.send("umpire/end", "order: end", "2025-03-04T10:00")
    club.send("umpire/rekey", "order: rekey", "2025-03-04T11:00")
    club.advance("2025-03-04T12:00")
    new, old = [
        line for line in (club.root / ".campaigner-secret").read_text().splitlines() if line[0] != "#"
    ]
    assert (club.root / "state/secret.txt").read_text().split() == [old]
    club.run("verify")
    assert "every secret up to the end" in checked(club, "{order: rewind, to: 4}", "2025-03-04T13:00")
    club.commit("2025-03-04T13:00")
    club.advance("2025-03-04T14:00")
    assert not club.show()["finished"]
    assert not (club.root / "state/secret.txt").exists()
    club.send("umpire/end-again", "order: end", "2025-03-05T10:00")
    club.advance("2025-03-05T12:00")
    assert (club.root / "state/secret.txt").read_text().split() == [new, old]
    club.run("verify")


def test_under_fog_a_preview_stops_at_what_is_sealed_and_the_record_still_verifies(tmp_path):
    club = Campaign.start(tmp_path / "club", "italian-wars")
    club.send("umpire/a", "{order: adjust, faction: milan, treasury: 77}", "2025-03-03T10:00")
    club.send("milan/a", "order: done", "2025-03-03T11:00")
    club.advance("2025-03-03T14:00")
    number = next(step["number"] for step in club.steps() if step.get("sender") == "umpire")
    assert f"step {number} is sealed" in checked(club, f"{{order: overturn, step: {number}}}")
    club.commit("2025-03-03T15:00")
    club.advance("2025-03-03T16:00")
    assert club.show("--all")["factions"]["milan"]["treasury"] == 0
    assert club.steps()[-1]["ledger"] == []
    club.run("verify")


def test_editing_the_end_keeps_the_days_of_a_pause(tmp_path):
    club = Campaign.start(tmp_path / "club", "mediterranean", "--setup", "full")
    club.send("umpire/pause", "order: pause", "2025-03-04T10:00")
    club.send("umpire/resume", "order: resume", "2025-03-14T10:00")
    club.edit("campaign.yaml", "2025-11-15", "2025-12-01")
    club.commit("2025-03-15T10:00")
    club.advance("2025-03-15T12:00")
    timers = json.loads(club.state()["state/position.json"])["position"]["timers"]
    assert timers["end"]["at"] == "2025-12-11T23:59:00Z"


def test_an_end_written_into_a_season_comes_before_its_weeks(club):
    club.edit("campaign.yaml", "\ndice:", "\nend: 2025-12-01\ndice:")
    club.commit("2025-03-15T10:00")
    club.advance("2025-03-15T12:00")
    timers = json.loads(club.state()["state/position.json"])["position"]["timers"]
    assert timers["end"]["at"] == "2025-12-01T23:59:00Z"


def lotto(date, first):
    wheels = {wheel: [first + nth, 61, 62, 63, 64] for nth, wheel in enumerate(WHEELS)}
    return json.dumps({"order": "draw", "date": date, "wheels": wheels})


def test_with_lotto_dice_a_new_roll_waits_for_the_next_draw_and_an_old_one_is_kept(tmp_path):
    club = Campaign.start(tmp_path / "club", "mediterranean", "--dice", "lotto")
    club.send("umpire/a", "{order: adjust, faction: milan, treasury: 7}", "2025-03-03T10:00")
    club.send("umpire/b", "{order: roll-for, dice: d100}", "2025-03-03T11:00")
    club.send("umpire/c", lotto("2025-03-04", 1), "2025-03-04T20:00")
    club.send(
        "umpire/d", "{order: overturn, step: 1, instead: {order: roll-for, dice: d6}}", "2025-03-05T10:00"
    )
    assert "first Lotto draw after 5 March" in club.advance("2025-03-05T11:00")
    assert club.show()["factions"]["milan"]["treasury"] == 507
    club.send("umpire/e", lotto("2025-03-06", 20), "2025-03-06T20:00")
    club.advance("2025-03-06T21:00")
    assert club.show()["factions"]["milan"]["treasury"] == 500
    step = club.steps()[-1]
    assert [roll["sides"] for roll in step["rolls"]] == [6]
    assert step["entropy"]["reference"].startswith("2025-03-06")
    club.send("umpire/f", "{order: rewind, to: 1}", "2025-03-07T10:00")
    club.advance("2025-03-07T11:00")
    assert club.show()["factions"]["milan"]["treasury"] == 507
    club.run("verify")
