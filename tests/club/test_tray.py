"""The tray lists what needs the umpire, and each of its orders is one that the game takes."""

import json

import pytest

from support import toy as rules
from support.campaigns import Campaign
from support.desk import built

NOW = "2025-04-20T12:00"


def tray(campaign, now=NOW):
    return json.loads(campaign.run("tray", "--json", "--now", now))["items"]


@pytest.fixture
def quarrel(club):
    club.send(
        "lions/1", "- {order: challenge, rival: wolves}\n- {order: act, text: We burn it.}", "2025-03-04"
    )
    club.send("bears/1", "{order: challenge, rival: lions}", "2025-03-04T01:00")
    club.send("wolves/1", "{order: report, result: victory, winner: wolves}", "2025-03-05")
    club.send("lions/2", "{order: dispute, battle: lions-v-wolves, reason: They ran}", "2025-03-06")
    club.send("bears/2", "{order: announce, text: Still here}", "2025-04-19")
    club.advance(NOW)
    return club


def test_every_order_that_the_tray_prints_can_be_copied_and_sent(quarrel):
    items = tray(quarrel)
    assert [item["kind"] for item in items] == ["dispute", "overdue", "job", "silent", "silent"]
    assert items[0]["details"][1] == "The answer was: “They ran”"
    lines = [line for line in quarrel.run("tray", "--now", NOW).splitlines() if line.startswith("    - ")]
    whole = [line for line in lines if "…" not in line]
    assert len(whole) >= 5
    for line in whole:
        quarrel.write("orders/umpire/draft.yaml", line)
        assert "All is well" in quarrel.run("check", "--now", NOW), line

    uphold = items[0]["remedies"][0]["order"]
    quarrel.send("umpire/draft", json.dumps(uphold), NOW)
    quarrel.advance("2025-04-20T13:00")
    assert quarrel.show()["factions"]["wolves"]["score"] == 3
    assert "dispute" not in [item["kind"] for item in tray(quarrel)]


def test_a_secret_job_is_for_the_umpire_alone(foggy):
    foggy.send("lions/1", "{order: act, text: We poison the well.}", "2025-03-04")
    foggy.advance("2025-03-05")
    (job,) = tray(foggy, "2025-03-05")
    assert job["secret"]
    assert "poison" in job["text"]
    assert json.loads((built(foggy) / "desk/tray.json").read_bytes())["items"] == []
    (foggy.root / ".campaigner-secret").unlink()
    said = foggy.run("tray", "--now", "2025-03-05")
    assert "poison" not in said
    assert "anything secret is left out" in said


def test_a_failed_step_comes_first(tmp_path, toy, monkeypatch):
    game = Campaign.start(tmp_path / "c", toy, "--player", "york=alice", "--player", "lancaster=bob")
    game.advance("2025-03-04")
    assert [item["kind"] for item in tray(game, "2025-03-09T12:00")] == ["deadline"]
    assert tray(game, "2025-03-11")[0]["kind"] == "behind"
    monkeypatch.setattr(rules.Raid, "effect", lambda *_: {}["army"])
    game.send("york/raid", "{order: raid, target: chester}", "2025-03-04T01:00")
    game.advance("2025-03-11")
    first, *_ = tray(game, "2025-03-11")
    assert [remedy["order"] for remedy in first["remedies"]] == [{"order": "retry"}, {"order": "skip"}]
    assert "KeyError" in first["details"][0]


def test_a_sound_pull_request_waits_for_the_umpire_and_a_faulty_one_for_its_sender(club):
    file = {"sender": "lions", "digest": "", "sent": "2025-03-04T00:00:00Z", "sealed": False, "orders": []}
    faulty = file | {"file": "orders/lions/a.yaml", "thread": 3, "state": "faulty", "problems": ["too dear"]}
    sound = file | {"file": "orders/lions/b.yaml", "thread": 4, "state": "sound", "problems": []}
    club.advance("2025-03-04")
    club.write("state/proposed.json", json.dumps([faulty, sound]))
    first, second = tray(club, "2025-03-05")
    assert (first["urgency"], second["urgency"]) == ("waiting", "watch")
    assert "#4" in first["text"]
    assert second["details"] == ["Too dear"]
