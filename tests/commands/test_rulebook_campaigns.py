"""A campaign with a rulebook of its own, through the commands that an umpire runs."""

import json
from collections import Counter

import pytest

from campaigner.core.lotto.draws import WHEELS
from campaigner.trust import drand
from support.campaigns import START, Campaign, run

RULES = """\
title: Tolls
numbers: {toll: 10}
counters:
  gold: {start: 100, money: yes}
  luck: 0
marks: {tower: 0}
phases:
  revenue: {}
  works: {orders: together, first: highest me == faction("reds"), days: 2}
orders:
  build:
    phase: works
    ask: {land: place}
    needs: {land.owner == me: it is not yours}
    cost: {gold: 60}
    limit: 2
    do: [add: {land.tower: 1}]
  gamble:
    phase: any
    do:
      - add: {me.luck: 3d100}
  blunder:
    phase: any
    do:
      - add: {me.gold: d6}
      - add: {me.luck: 4321 / sum(places.tower - places.tower)}
triggers:
  - {on: revenue, each: me in factions, do: [add: {me.gold: toll}]}
"""
MAP = """\
nations: [{name: Reds, colour: "#cf6a6a"}, {name: Blues, colour: "#6f9fd0"}]
hexes:
  key: {p: plains}
  rows: p p
provinces:
  - {name: Ash, hex: A1, owner: reds}
  - {name: Elm, hex: B1, owner: blues}
"""
DAY = "2025-03-03T"


def begun(folder, *arguments, rules=RULES, start=START):
    (folder / "rules.yaml").write_text(rules, encoding="utf-8")
    (folder / "map.yaml").write_text(MAP, encoding="utf-8")
    flags = ("--rules", "rules.yaml", "--scenario", "map.yaml", "--start", start)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("campaigner.github.workflows.github_files", dict)
        run(folder, "init", "game", *flags, *arguments)
    return Campaign(folder / "game")


def write_the_story(campaign, after_each=lambda time: None):
    """An edit that is taken, one that is refused, a mistake, a withdrawal and the umpire's rulings."""

    def send(time, name, orders):
        campaign.send(name, orders, DAY + time)
        after_each(DAY + time)

    send("10:00", "reds/a", "[{order: build, land: Ash}, blunder, gamble]")
    send("11:00", "blues/a", "[{order: build, land: elm}, {order: withdraw, what: build}, done]")
    campaign.edit("rules.yaml", "toll: 10", "toll: 25")
    send("12:00", "reds/b", "done")
    campaign.edit("rules.yaml", "toll: 25", "toll: 1000")
    campaign.write("rules.yaml", (campaign.root / "rules.yaml").read_text("utf-8").replace("works", "toil"))
    send(
        "13:00",
        "umpire/a",
        "[{order: grant, province: elm, to: reds}, {order: adjust, faction: blues, gold: 3}]",
    )
    send("14:00", "umpire/b", "{order: apply, do: {set: {elm.tower: 4, ash.tower: elm.tower + ash.tower}}}")


@pytest.fixture(scope="module")
def spare(tmp_path_factory):
    return begun(tmp_path_factory.mktemp("tolls"))


@pytest.fixture(scope="module")
def played(spare):
    campaign = spare.copy(spare.root.parent / "played")
    write_the_story(campaign)
    campaign.advance("2025-03-06")
    return campaign


def events(campaign, kind):
    return [event for step in campaign.steps() for event in step["events"] if event["kind"] == kind]


def test_each_edit_applies_from_then_on_or_not_at_all(played):
    shown = played.show()
    # The tolls of three rounds: one before the edit, and two after it.
    assert shown["factions"]["reds"]["treasury"] == 100 + 10 + 25 + 25 - 60
    assert shown["factions"]["blues"]["counters"] == {"gold": 100 + 10 + 25 + 25 + 3, "luck": 0}
    assert shown["provinces"]["ash"]["marks"] == {"tower": 5}
    assert (shown["provinces"]["elm"]["owner"], shown["provinces"]["elm"]["marks"]) == ("reds", {"tower": 4})
    assert len(events(played, "rules")) == 1
    (refusal,) = events(played, "refused")
    assert "the phase works is open" in refusal["details"][0][1]


def test_verify_replays_each_step_under_the_rulebook_of_its_time(played):
    assert "4 public rolls checked" in played.run("verify")


def test_the_ledger_adds_up_to_the_treasuries(played):
    sums = Counter()
    for entry in (entry for step in played.steps() for entry in step["ledger"]):
        sums[entry["payee"]] += int(entry["amount"])
        sums[entry["payer"]] -= int(entry["amount"])
    assert {id: each["treasury"] for id, each in played.show()["factions"].items()} == {
        "reds": sums["reds"],
        "blues": sums["blues"],
    }


def test_a_mistake_is_a_step_that_spends_its_dice_and_names_only_its_line(played):
    (step,) = (step for step in played.steps() if any(each["kind"] == "mistake" for each in step["events"]))
    assert (len(step["rolls"]), step["ledger"]) == (1, [])
    shown = played.run("show")
    assert "rules.yaml:26: the order `blunder` had no effect, since it divides by 0." in shown
    assert "4321" not in json.dumps(step["events"]) + shown


@pytest.mark.long
def test_it_makes_no_difference_when_advance_runs(spare, played, tmp_path):
    often = spare.copy(tmp_path / "often")
    write_the_story(often, often.advance)
    often.advance("2025-03-06")
    assert [step["hash"] for step in often.steps()] == [step["hash"] for step in played.steps()]


def test_check_counts_costs_and_limits_across_orders(spare, tmp_path):
    campaign = spare.copy(tmp_path / "c")
    campaign.advance(DAY + "10:00")
    campaign.write("orders/reds/a.yaml", "- {order: build, land: ash}\n" * 3)
    said = campaign.run("check", "orders/reds/a.yaml", "--now", DAY + "10:00", exits=1)
    assert "2: warning: this takes 60 gold, and your earlier orders leave 50 of your 110" in said
    assert "a.yaml:3: the limit is 2 build orders a round" in said


@pytest.mark.long
def test_a_rulebook_may_gain_its_first_secret_before_the_start(tmp_path):
    campaign = begun(tmp_path)
    campaign.edit("rules.yaml", "start: 100, money: yes", "start: 7, money: yes, secret: yes")
    campaign.commit("2025-03-01T12:00")
    campaign.advance("2025-03-02")
    campaign.advance("2025-03-04")
    assert "treasury" not in campaign.show()["factions"]["reds"]
    assert campaign.show("--all")["factions"]["reds"]["treasury"] == 7 + 10
    campaign.run("verify")


@pytest.mark.long
def test_lotto_dice(tmp_path):
    campaign = begun(tmp_path, "--dice", "lotto")
    campaign.send("reds/a", "gamble", DAY + "10:00")
    assert "waits for the first Lotto draw" in campaign.advance("2025-03-04")
    wheels = {wheel: list(range(7 * nth + 1, 7 * nth + 6)) for nth, wheel in enumerate(WHEELS)}
    draw = json.dumps({"order": "draw", "date": "2025-03-04", "wheels": wheels})
    campaign.send("umpire/draw", draw, "2025-03-04T20:00")
    campaign.advance("2025-03-05")
    assert_luck_is_what_was_rolled(campaign, "lotto")


@pytest.mark.long
def test_drand_dice(tmp_path, monkeypatch):
    # Round 20,000,000 of quicknet, published at 01:49:24 UTC on 18 July 2025.
    beacons = {
        20_000_000: "96892582a33552a7b67ba44ef09c3ccd535bbebe760c93ecf45be8958d0c0f06"
        "390c6d19d7bf492eb806af7eef6b125c"
    }
    monkeypatch.setattr(drand, "fetch", lambda number, relays: beacons[number])
    campaign = begun(tmp_path, "--dice", "drand", start="2025-07-18")
    campaign.send("reds/a", "gamble", "2025-07-18T01:49:22")
    campaign.advance("2025-07-18T02:00")
    assert_luck_is_what_was_rolled(campaign, "drand")


def assert_luck_is_what_was_rolled(campaign, source):
    (step,) = (step for step in campaign.steps() if step["rolls"])
    assert step["entropy"]["source"] == source
    assert campaign.show()["factions"]["reds"]["counters"]["luck"] == sum(r["result"] for r in step["rolls"])
    assert "3 public rolls checked" in campaign.run("verify")


@pytest.mark.long
def test_a_secret_counter_is_in_no_file_of_the_record_or_the_site(tmp_path):
    rules = RULES.replace("money: yes", "money: yes, secret: yes").replace("3d100", "0, me.gold: 100 * stake")
    rules = rules.replace("  gamble:\n", "  gamble:\n    ask: {stake: number}\n")
    campaign = begun(tmp_path, rules=rules)
    campaign.send("reds/a", "{order: gamble, stake: 7310}", DAY + "10:00")
    said = campaign.advance("2025-03-04") + campaign.run("build") + campaign.run("show")
    assert campaign.show("--all")["factions"]["reds"]["treasury"] == 731_110
    files = [path for folder in ("state", "_site") for path in (campaign.root / folder).rglob("*.*")]
    assert len(files) > 20
    everything = said.encode() + b"".join(path.read_bytes() for path in files if path.is_file())
    assert [text for text in (b"731110", b"731,110", b"731000", b"731,000") if text in everything] == []
