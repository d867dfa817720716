"""A stranger can tell what the game is and who is winning, and can follow each figure to its step."""

import html
import re
import sys
from itertools import pairwise

import pytest

from campaigner.atlas.drawing.shields import divisions
from campaigner.catalogue.games import game_called
from campaigner.core.board import Board, Faction, Province, Sea
from campaigner.core.events import Event
from campaigner.core.view import FactionView, View
from campaigner.publish import addresses
from campaigner.publish.chronicle import located
from campaigner.publish.course import untold_changes
from campaigner.publish.phrases import say_number, say_roll
from campaigner.publish.standings import standings
from campaigner.record.campaign import Record
from campaigner.rulesets import load_ruleset
from support.campaigns import Campaign, each_game

DEMOS = each_game(slow=["old-regime"])


def told_of(site):
    """The HTML of each step in the chronicle, by its number."""
    pages = "".join(map(site.read, site.names("chronicle/[0-9]*.html")))
    _, *parts = re.split(r' id="step-(\d+)"', html.unescape(pages))
    return dict(zip(map(int, parts[::2]), parts[1::2], strict=True))


@pytest.mark.parametrize("ruleset", DEMOS)
def test_each_payment_roll_and_change_of_owner_is_told_at_its_step(demo_site, ruleset):
    site = demo_site(ruleset)
    record = Record(site.campaign.root)
    told = told_of(site)
    owners = []
    for step, public in record.history():
        for entry in step.ledger:
            if not record.board.faction.keys().isdisjoint(entry.holders):
                assert f"{entry.reason} <b>" in told[step.number]
                assert f"{say_number(abs(entry.amount))} {entry.unit}</b>" in told[step.number]
        for roll in step.rolls:
            assert f"{say_roll(roll.label)} <b>{roll.result} on a d{roll.sides}</b>" in told[step.number]
        owners.append({id: seen.get("owner") for id, seen in public["view"]["provinces"].items()})
    for number, (before, after) in enumerate(pairwise(owners), 1):
        for id in (id for id in after if before[id] != after[id]):
            history = [addresses.place(id), *site.names(f"province/{id}/*.html")]
            assert any(f'id="step-{number}"' in site.read(page) for page in history), (id, number)


def test_a_province_that_goes_along_with_another_gets_a_sentence():
    board = Board(
        factions=(Faction("spain", "Spain", "#fff"), Faction("austria", "Austria", "#000")),
        provinces=(Province("naples", "Naples"), Province("sicily", "Sicily")),
    )
    before = {id: {"owner": "spain"} for id in board.province}
    after = {id: {"owner": "austria"} for id in board.province}
    ceded = Event("peace", "Spain ceded Naples.", None, provinces=("naples",))
    (event,) = untold_changes(before, after, [ceded], board)
    assert (event.text, event.provinces) == ("Sicily passed from Spain to Austria.", ("sicily",))


def test_the_old_regime_ranks_by_each_powers_share_of_its_target():
    factions = {
        "france": FactionView(100, facts={"victory-level": 400}),
        "prussia": FactionView(60, facts={"victory-level": 200}),
    }
    ranked = standings(View(factions, {}), load_ruleset("old-regime"))
    assert [(row.rank, row.id, row.merit) for row in ranked] == [(1, "prussia", 30), (2, "france", 25)]


@pytest.mark.parametrize("ruleset", DEMOS)
def test_the_front_page_names_the_game_and_its_score_and_charts_the_race(demo_site, ruleset):
    site = demo_site(ruleset)
    game = load_ruleset(ruleset)
    page = site.page("index.html")
    assert f"The game is {game.title}. {game_called(ruleset).summary} {game.scoring.sentence}" in page.text
    charts = [label for label in page.values("aria-label", "div") if " At the end: " in label]
    assert any(label.startswith(("Score", "Percentage of the target", "Provinces held")) for label in charts)


def test_a_chart_is_dated_by_the_games_own_calendar_if_it_has_one(demo_site):
    assert re.search(r"Score from Winter 1499 to \w+ 15\d\d\.", demo_site("italian-wars").read("index.html"))
    assert "held from 1 March 2024 to " in demo_site("mediterranean").read("index.html")


@pytest.mark.parametrize("ruleset", ["italian-wars", "mapgame"])
def test_empty_ledgers_say_where_a_players_own_is(demo_site, ruleset):
    assert "payments are in their dispatch" in demo_site(ruleset).page("ledgers/index.html").text


def test_the_italian_wars_name_their_units_and_their_battles_at_sea(demo_site):
    site = demo_site("italian-wars")
    for name in (*site.names("battle/*"), *site.names("chronicle/[0-9]*.html")):
        assert not re.search(r"-(pike|shot|swiss|artillery|cavalry|engineer)-\d", site.page(name).text), name
    record = Record(site.campaign.root)
    at_sea = [event for step in record.steps() for event in step.events if event.kind == "sea-battle"]
    assert at_sea
    for event in at_sea:
        sea = record.board.where(*event.provinces).removeprefix("The ")
        assert f"battle of the {sea}" in site.page(addresses.battle(event.battle)).text


@pytest.mark.long
def test_a_ledger_in_two_units_names_each(demo_site):
    html = demo_site("old-regime").read("ledgers/france/1.html")
    assert set(re.findall(r'<td class="figure[^>]*>[^ <]+ ?([^<]*)<', html)) == {"dollars", "manpower"}


def test_a_story_can_be_set_at_sea(tmp_path):
    campaign = Campaign.start(tmp_path / "italy", "italian-wars")
    sea = Record(campaign.root).board.seas[0]
    campaign.write("orders/venice/a.yaml", f"{{order: story, title: Fog, text: Oars., province: {sea.name}}}")
    assert f"about {sea.name}" in " ".join(campaign.run("check", "--now", "2025-03-04").split())


def test_check_warns_of_pictures_that_are_missing_or_not_listed(young):
    for name in ("here.png", "placed.png", "spare.png", "badge.png"):
        young.write(f"media/normans/{name}", "a picture")
    story = "{order: story, title: Dawn, text: '![Us](placed.png)', images: [here.png, gone.png]}"
    young.write("orders/normans/a.yaml", story)
    said = " ".join(young.run("check", "--now", "2025-03-04").split())
    assert "media/normans/gone.png is not there" in said
    assert "the text places placed.png" in said
    assert "no story lists media/normans/spare.png" in said
    assert said.count("warning") == 3


def test_shields_of_like_colours_are_parted_differently():
    colours = {"aragon": "#e0b858", "mamluks": "#e8c878", "milan": "#88c0e0"}
    board = Board(factions=tuple(Faction(id, id, colour) for id, colour in colours.items()), provinces=())
    assert divisions(board) == {"aragon": "", "mamluks": "per-pale", "milan": ""}


def test_a_shield_is_parted_on_the_map_as_it_is_on_pages(demo_site):
    site = demo_site("mediterranean")
    on_pages = re.findall(r'faction/([a-z]+).html"><span class="shield per-', site.read("factions.html"))
    assert "mamluks" in on_pages
    assert set(re.findall(r'fill="url\(#m-field-([a-z]+)\)"', site.read("map.svg"))) == set(on_pages)


def test_a_sea_battle_of_release_1_is_found_by_its_id():
    board = Board(factions=(), provinces=(), seas=(Sea("ionian-sea", "Ionian Sea"),))
    stored = [Event("sea-battle", "Ships met.", None, battle=id) for id in ("ionian-sea-12b", "duel-3")]
    assert [located(event, board).provinces for event in stored] == [("ionian-sea",), ()]


def test_a_campaign_that_has_not_begun_says_so_without_javascript(built, young):
    site = built(young)
    (banner,) = (attributes for _, attributes in site.page("index.html").tags if "data-until" in attributes)
    assert "hidden" not in banner
    assert site.holding("The campaign opened") == []
    young.send("arabs/cry", "{order: announce, text: Hear us}", "2025-03-03T10:00")
    young.advance("2025-03-03T11:00")
    site = built(young, "later")
    (banner,) = (attributes for _, attributes in site.page("index.html").tags if "data-until" in attributes)
    assert "hidden" in banner
    assert "The campaign opened." in site.page("index.html").text


def test_without_cairo_a_saved_picture_serves_for_link_previews(young, monkeypatch):
    monkeypatch.setitem(sys.modules, "cairosvg", None)
    young.write("site/map.png", "saved from the browser")
    assert "no map.png" not in young.run("build")
    assert 'og:image" content="map.png' in (young.root / "_site/index.html").read_text(encoding="utf-8")
