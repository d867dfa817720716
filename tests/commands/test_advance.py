"""From a committed file to the record, through the commands."""

import os
import subprocess
import sys
import time

import pytest

from support.campaigns import Campaign, git, run

FLEET = "order: build\nwhat: fleet\n"
TAX = "order: tax-increase\n"


@pytest.fixture
def campaign(tmp_path):
    return Campaign.start(tmp_path / "la campaña de prueba")


def treasury(campaign, nation="venice"):
    return campaign.show()["factions"][nation]["treasury"]


def test_only_committed_orders_count(campaign):
    campaign.write("orders/venice/fleet.yaml", FLEET)
    assert "orders/venice/fleet.yaml:1: this is not committed" in campaign.advance("2025-03-03T11:00")
    assert treasury(campaign) == 500
    campaign.commit("2025-03-03T12:00")
    assert "Dated later: 1 order" in campaign.advance("2025-03-03T11:59")
    campaign.advance("2025-03-03T12:00", "--commit")
    assert treasury(campaign) == 450
    assert campaign.git("status", "--porcelain") == ""
    assert campaign.show("--step", "0")["factions"]["venice"]["treasury"] == 500


def test_check_says_what_an_order_would_do_and_writes_nothing(campaign):
    before = campaign.state()
    campaign.write(
        "orders/venice/three.yml", "- {order: build, what: fleet}\n- tax increase\n- tax increase\n"
    )
    said = campaign.run("check", "--now", "2025-03-03T10:00", exits=1)
    assert "Venice would pay 50 ducats" in said
    assert "orders/venice/three.yml:3: " in said
    assert "7 March 2025, 23:59 UTC" in said
    assert campaign.state() == before


def test_situation_1_the_earlier_of_two_attacks_stands(campaign):
    campaign.write("orders/venice/a.yaml", "{order: attack, from: veneto, target: austria}")
    campaign.run("check", "--now", "2025-03-03T10:00")
    campaign.commit("2025-03-03T10:00")
    campaign.send("milan/a", "{order: attack, from: lombardy, target: austria}", "2025-03-03T10:01")
    campaign.send("milan/b", "[tax increase, tax increase]", "2025-03-03T10:02")
    campaign.advance("2025-03-03T11:00")
    refusals = [event for step in campaign.steps() for event in step["events"] if event["kind"] == "refused"]
    assert [event["notify"] for event in refusals] == [["milan"]]  # so both its slots were still free
    assert "under attack" in dict(refusals[0]["details"])["Reason"]
    assert treasury(campaign, "milan") == 500


def test_situation_2_two_runs_at_once_have_the_effect_of_one(campaign, tmp_path):
    campaign.send("venice/fleet", FLEET, "2025-03-03T10:00")
    alone = campaign.copy(tmp_path / "alone")
    alone.advance("2025-05-01")
    command = [sys.executable, "-m", "campaigner", "advance", "--now", "2025-05-01"]
    runs = [subprocess.Popen(command, cwd=campaign.root, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [process.wait() for process in runs] == [0, 0]
    assert campaign.state() == alone.state()
    touched = {path: path.stat().st_mtime_ns for path in (campaign.root / "state").rglob("*.*")}
    assert "Nothing to do" in campaign.advance("2025-05-01")
    assert touched == {path: path.stat().st_mtime_ns for path in (campaign.root / "state").rglob("*.*")}


def test_situation_3_a_new_price_applies_from_its_own_step(campaign):
    campaign.send("venice/fleet", FLEET, "2025-03-03T10:00")
    campaign.commit(
        "2025-03-03T10:30", {f"orders/milan/{n}.yaml": "{order: announce, text: Hear}" for n in range(29)}
    )
    campaign.advance("2025-03-03T11:00")
    earlier = campaign.steps()
    campaign.edit("campaign.yaml", "fleet-price: 50", "fleet-price: 80")
    campaign.commit("2025-03-03T12:00")
    campaign.send("aragon/fleet", FLEET, "2025-03-03T13:00")
    assert "fleet-price: 50 → 80" in campaign.advance("2025-03-03T14:00")
    assert (treasury(campaign), treasury(campaign, "aragon")) == (450, 420)
    assert campaign.steps()[:31] == earlier
    assert "33 steps replayed" in campaign.run("verify")


def test_situation_5_a_file_counts_once_and_two_orders_twice(campaign):
    campaign.send("venice/tax", TAX, "2025-03-03T10:00")
    (campaign.root / "orders/venice/tax.yaml").unlink()
    campaign.commit("2025-03-03T10:01")
    campaign.send("venice/tax", TAX, "2025-03-03T10:02")
    campaign.commit("2025-03-03T10:03", {"orders/milan/one.yaml": TAX, "orders/milan/two.yaml": TAX})
    campaign.advance("2025-03-08")
    assert (treasury(campaign), treasury(campaign, "milan")) == (540, 580)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot change a process's time zone")
@pytest.mark.parametrize("zone", ["Europe/Rome", "Pacific/Kiritimati", "America/Los_Angeles"])
def test_situation_9_deadlines_follow_the_utc_day(campaign, monkeypatch, zone):
    try:
        monkeypatch.setenv("TZ", zone)
        time.tzset()
        campaign.send(
            "venice/fleet", FLEET, "2025-03-27T00:30+01:00"
        )  # 26 March in UTC; clocks change on the 30th
        campaign.advance("2025-03-30T23:58")
        assert campaign.show()["factions"]["venice"]["fleets"] == 0
        campaign.advance("2025-03-30T23:59")
        assert campaign.show()["factions"]["venice"]["fleets"] == 1
    finally:
        monkeypatch.undo()
        time.tzset()


def test_editing_a_folded_file_changes_nothing_and_draws_a_warning(campaign):
    campaign.send("venice/a", FLEET, "2025-03-03T10:00")
    campaign.advance("2025-03-03T11:00")
    campaign.send("venice/a", "order: build\nwhat: academy\n", "2025-03-03T12:00")
    assert "orders/venice/a.yaml:1: this file was changed" in campaign.advance("2025-03-03T13:00")
    assert "this file was changed" in campaign.run("check")
    assert treasury(campaign) == 450


def test_no_file_stops_the_game(campaign):
    files = {
        "orders/venice/binary.yaml": b"\0\1\2\xff",
        "orders/venice/fleet.txt": FLEET,
        "orders/venice/huge.yaml": "#" * 300_000,
        "orders/venise/fleet.yaml": FLEET,
        "orders/loose.yaml": FLEET,
        "orders/milan/as-the-umpire.yaml": "order: end",
        "orders/milan/README.md": "Not an order.",
        "orders/Venetian Republic/fleet.YAML": FLEET,
    }
    campaign.commit("2025-03-03T10:00", files)
    checked, folded = campaign.run("check", exits=1), campaign.advance("2025-03-03T11:00")
    for words in (
        "not plain text",
        "end in .yaml",
        "the limit is 256",
        "did you mean venice?",
        "sender's folder",
    ):
        assert words in checked
        assert words in folded
    assert folded.count("was refused") == 6
    assert treasury(campaign) == 450
    campaign.run("verify")


def test_a_back_dated_order_takes_the_time_of_the_last_step(campaign):
    campaign.send("milan/a", TAX, "2025-03-05T10:00")
    campaign.advance("2025-03-05T11:00")
    campaign.send("venice/a", FLEET, "2020-01-01T10:00")
    campaign.advance("2025-03-05T12:00")
    assert campaign.steps()[-1]["time"] == "2025-03-05T10:00:00Z"


def test_an_order_counts_from_the_merge_that_brought_it(campaign):
    campaign.git("switch", "--quiet", "--create", "side")
    campaign.send("venice/a", FLEET, "2025-03-03T10:00")
    campaign.git("switch", "--quiet", "main")
    campaign.git("merge", "--quiet", "--no-ff", "--no-edit", "side", at="2025-03-04T15:00")
    campaign.advance("2025-03-05")
    assert campaign.steps()[1]["time"] == "2025-03-04T15:00:00Z"


def test_the_umpire_can_void_a_file_that_is_not_yet_folded(campaign):
    campaign.send("aragon/slip", FLEET, "2025-03-03T10:00")
    campaign.send("umpire/void", "{order: void, file: orders/aragon/slip.yaml}", "2025-03-03T10:30")
    assert "set this file aside" in campaign.advance("2025-03-03T11:00")
    assert treasury(campaign, "aragon") == 500
    assert "Nothing to do" in campaign.advance("2025-03-03T12:00")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("start: 2025-03-03", "start: 2025-03-02", "`start` cannot change"),
        ("dice: chain", "dice: cahin", "did you mean chain?"),
    ],
)
def test_settings_that_cannot_apply_are_refused_once(campaign, old, new, words):
    campaign.send("milan/first", TAX, "2025-03-03T09:30")
    campaign.edit("campaign.yaml", old, new)
    assert words in campaign.run("check", exits=1)
    campaign.commit("2025-03-03T10:00", {"orders/venice/a.yaml": FLEET})
    assert words in campaign.advance("2025-03-03T11:00")
    assert treasury(campaign) == 450
    assert "Nothing to do" in campaign.advance("2025-03-03T12:00")


def test_old_settings_do_not_come_back_while_an_order_waits(campaign):
    campaign.send("milan/next-year", TAX, "2026-03-03T10:00")
    campaign.edit("campaign.yaml", "# The campaign's", "# Our")
    campaign.commit("2025-03-03T10:00")
    campaign.edit("campaign.yaml", "fleet-price: 50", "fleet-price: 80")
    campaign.commit("2025-03-03T11:00")
    assert "Took 1 step" in campaign.advance("2025-03-03T12:00")
    assert "Nothing to do" in campaign.advance("2025-03-03T13:00")


def test_the_future_is_refused(campaign):
    assert "in the future" in campaign.run("advance", "--now", "2199-01-01", exits=1)


@pytest.mark.parametrize("kind", ["shallow", "squashed", "crlf"])
def test_the_record_is_whole_without_its_history(campaign, tmp_path, kind):
    campaign.send("venice/a", FLEET, "2025-03-03T10:00")
    campaign.advance("2025-03-04", "--commit")
    git(tmp_path, "clone", "--quiet", "--depth=1", campaign.root.as_uri(), "other")
    other = Campaign(tmp_path / "other")
    other.write(".campaigner-secret", (campaign.root / ".campaigner-secret").read_bytes())
    if kind == "squashed":
        other.git("switch", "--quiet", "--orphan", "fresh")
        other.git("checkout", "main", "--", ".")
        other.commit("2025-03-04T01:00")
    for path, data in other.state().items() if kind == "crlf" else ():
        other.write(path, data.replace(b"\n", b"\r\n"))
    other.send("venice/b", FLEET, "2025-03-04T10:00")
    assert "Took 1 step" in other.advance("2025-03-04T11:00")
    assert treasury(other) == 400
    other.run("verify")


@pytest.mark.parametrize(
    ("arguments", "exits", "words"),
    [
        (["--ruleset", "mediteranean"], 1, "did you mean mediterranean?"),
        (["--ruleset", "mediterranean", "--player", "venise=a"], 1, "did you mean venice?"),
        (["--ruleset", "mediterranean", "--option", "fleet-price=dear"], 1, "not a number"),
        (
            ["--ruleset", "mediterranean", "--start", "2027-03-01", "--end", "2026-01-01"],
            1,
            "not after the start",
        ),
        (["--ruleset", "mediterranean", "--player", "venice"], 2, "FACTION=LOGIN"),
        ([], 2, "--ruleset"),
    ],
)
def test_a_mistaken_init_makes_nothing(tmp_path, arguments, exits, words):
    assert words in run(tmp_path, "init", "new", *arguments, exits=exits)
    assert not (tmp_path / "new").exists()


def test_init_leaves_a_folder_with_files_alone(tmp_path):
    (tmp_path / "mine.txt").write_text("mine")
    assert "already has files" in run(tmp_path, "init", ".", "--ruleset", "mediterranean", exits=1)


@pytest.mark.parametrize("command", ["check", "advance", "show", "verify", "build"])
def test_outside_a_campaign(tmp_path, command):
    assert "there is no campaign in this folder" in run(tmp_path, command, exits=1)
