"""The site of a rulebook's game."""

import json
from pathlib import Path

import pytest

from campaigner.rulebook.bundled import bundled_rulebooks
from support.campaigns import Campaign, run

RULES = """\
title: The Pit
words: {faction: stable}
numbers: {fee: 2}
counters:
  coin: {start: 10, money: yes}
  favours: {start: 3, money: yes}
  fame: 0
  motto: {holds: word}
orders:
  boast:
    ask: {text: text}
    says: "{me} will boast: {text}"
    cost: {coin: fee, favours: 1}
    do:
      - set: {me.motto: text}
      - umpire: "{me} boasted {text}"
      - later: {days: 1, do: [{say: "The crowd still sang {text}"}]}
  duel:
    ask: {rival: faction}
    do: [{battle: {attacker: me, defender: rival}}]
  gamble:
    do: [{add: {me.coin: 10 / me.fame}}]
battles:
  card: {Blades: 3 + side.fame}
victory: {score: me.fame}
"""
INSULT = "Zebulon fights like a <b>wet</b> hen, " + "and worse besides, " * 6
MISCHIEF = "<script>alert(1)</script> {me.coin} [x](javascript:alert(1))"


@pytest.fixture(scope="module")
def pit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pit")
    (folder / "pit.yaml").write_text(RULES, encoding="utf-8")
    factions = ("--faction", "Lions", "--faction", "Red Wolves")
    campaign = Campaign.start(folder / "campaign", "rulebook", "--rules", folder / "pit.yaml", *factions)
    orders = {
        "orders/lions/rude.yaml": {"order": "boast", "text": INSULT},
        "orders/red-wolves/all.yaml": [
            {"order": "boast", "text": MISCHIEF},
            {"order": "duel", "rival": "lions"},
            {"order": "gamble"},
        ],
        "orders/umpire/hide.yaml": {"order": "hide", "file": "orders/lions/rude.yaml"},
    }
    campaign.commit("2025-03-03T10:00", {path: json.dumps(each) for path, each in orders.items()})
    campaign.commit("2025-03-03T11:00", {"rules.yaml": RULES.replace("fee: 2", "fee: 5, purse: 1")})
    campaign.advance("2025-03-06T00:00")
    return campaign


@pytest.fixture(scope="module")
def site(pit, site_of):
    return site_of(pit)


def test_a_game_with_no_map_has_no_trace_of_one(site):
    assert list(site.broken_links()) == []
    assert [name for name in site.names() if name.startswith(("map", "timeline", "province"))] == []
    assert "map" not in site.page("index.html").text.lower()


def test_the_standings_have_the_games_own_words_and_counters(site):
    assert "Stable Score Coin Favours Fame" in site.page("index.html").text
    assert "Stables" in site.page("factions.html").text


def test_a_battle_with_no_place_is_known_by_its_sides(site):
    (name,) = site.names("battle/*.html")
    assert "Red Wolves against Lions" in site.page(name).text
    assert "Red Wolves Lions Blades 3 3" in site.page(name).text


def test_a_ledger_names_each_kind_of_money(site):
    text = site.page("ledgers/lions/index.html").text
    assert "−2 coin 8 coin" in text
    assert "−1 favours 2 favours" in text


def test_an_edit_is_told_in_the_chronicle_and_reaches_the_rules_page(site):
    assert "Numbers added purse; changed fee (2 → 5)" in site.page("chronicle/1.html").text
    assert "Cost: 5 coin and 1 favour." in site.page("rules.html").text


def test_the_umpires_desk_has_jobs_and_mistakes(site):
    titles = [form["title"] for form in json.loads(site.read("desk/forms/umpire.json"))]
    assert "Lions boasted “…”" in titles
    assert any(title.startswith("rules.yaml:22: ") for title in titles)


def test_hidden_words_are_nowhere_on_the_site(site, pit):
    assert any(b"Zebulon" in data for data in pit.state().values())
    assert site.holding("Zebulon") == []
    assert "The crowd still sang “…”" in site.page("chronicle/1.html").text


@pytest.mark.parametrize("effect", ["{use: nothing}", "{add: {lions.fame: distance()}}"])
def test_a_ruling_with_a_mistake_is_refused_and_not_put_into_words(pit, tmp_path, effect):
    campaign = pit.copy(tmp_path / "copy")
    campaign.write("orders/umpire/odd.yaml", f"order: apply\ndo: [{effect}]\n")
    assert "1 problem to put right" in campaign.run("check", "--now", "2025-03-07", exits=1)


def test_house_rules_follow_a_python_games_own(tmp_path, built):
    house = Path(__file__).parents[2] / "examples/house-rules/norman-africa.yaml"
    site = built(Campaign.start(tmp_path / "new", "norman-africa", "--rules", house))
    text = site.page("rules.html").text
    assert text.index("Winning") < text.index("You also score 1 point for each watchtower in your provinces.")
    assert "rule-build-a-watchtower" in site.page("rules.html").ids


def test_a_players_text_stays_text(site):
    assert f"The crowd still sang “{MISCHIEF}”" in site.page("chronicle/1.html").text
    assert [name for name in site.holding("<script>alert") if name.endswith((".html", ".xml"))] == []


@pytest.mark.long
@pytest.mark.parametrize("name", bundled_rulebooks())
def test_a_bundled_rulebooks_demo_verifies_and_has_a_whole_site(tmp_path, built, name):
    run(tmp_path, "demo", "demo", "--ruleset", name)
    campaign = Campaign(tmp_path / "demo")
    assert "The record is sound" in campaign.run("verify")
    site = built(campaign)
    assert list(site.broken_links()) == []
    orders = json.loads(site.read("desk/desk.json"))["orders"]
    assert {each["rule"].partition("#")[2] for each in orders.values()} <= site.page("rules.html").ids
