"""What a spectator reads: a finished game's front page, its paperwork, its options and its battles."""

import re
from datetime import UTC, datetime

import pytest

from campaigner.catalogue.choosing import choose_game
from campaigner.core.board import Board, Faction
from campaigner.core.data import plain
from campaigner.core.events import Event
from campaigner.core.view import FactionView
from campaigner.publish.chronicle import Battle, Entry, ShownEvent
from campaigner.publish.options import Options
from campaigner.publish.phrases import battle_sides, say_roll, unbroken
from campaigner.publish.standings import say_merit
from campaigner.rulesets import load_ruleset
from support.campaigns import Campaign

NOW = datetime(2025, 3, 3, tzinfo=UTC)
SHORT = choose_game("italian-wars").options("short")


def shown(kind, text="", audience=None, **more):
    return ShownEvent(1, NOW, Event(kind, text, audience, **more))


@pytest.mark.parametrize(
    ("given", "setup", "changed"),
    [
        (SHORT, "short", {}),
        (SHORT | {"battle-days": 3}, "short", {"battle-days": 14}),
        (SHORT | {"last-year": 1504}, None, {"last-year": 1503}),
        ({}, None, {}),
    ],
)
def test_only_an_option_that_the_game_does_not_offer_counts_as_changed(given, setup, changed):
    game = load_ruleset("italian-wars")
    options = Options(game, plain(game.options()) | given)
    assert (options.setup and options.setup.id) == setup
    assert {each.name: each.usual for each in options.listed() if each.value != each.usual} == changed


def test_a_year_has_no_comma_and_a_score_of_lands_is_given_once(demo_site):
    site = demo_site("italian-wars")
    assert re.search(r"last-year 15\d\d ", site.page("rules.html").text)
    front = site.page("index.html").text
    assert "Score Lands" not in front
    assert "Provinces held" not in front
    assert "come of a standing order" in front
    assert "Score Lands" in demo_site("mediterranean").page("index.html").text


def test_a_report_is_told_in_the_past(lively):
    assert "Report The Normans reported the battle" in lively.page("chronicle/1.html").text


def test_a_game_that_standing_orders_played_folds_them_and_explains_the_lull(built, young):
    for side in ("normans", "arabs"):
        young.send(f"{side}/rest", "{order: standing, do: pass}", "2025-03-03T10:00")
    young.advance("2025-03-04T00:00")
    site = built(young)
    folded = re.findall('<details class="passage">.*?</details>', site.read("chronicle/1.html"))
    assert "1 order left beforehand by the Normans" in "".join(folded)
    assert "".join(folded).count("will leave the standing order") == 2
    assert "had left orders for it beforehand" in site.page("chronicle/1.html").text
    headings = re.findall(r'class="day">[^<]*<small>([^<]*)', site.read("chronicle/1.html"))
    assert set(headings) == {"Turn 1", "Turn 2", "Turn 3"}


def test_a_finished_front_page_gives_the_outcome_and_only_headlines(built, tmp_path):
    campaign = Campaign.start(tmp_path / "italy", "italian-wars")
    campaign.advance("2025-03-12T00:00")
    campaign.send("umpire/end", "{order: end, reason: enough}", "2025-03-12T12:00")
    campaign.advance("2025-03-12T13:00")
    site = built(campaign)
    front = site.page("index.html").text
    (outcome,) = re.findall(r"The campaign ended\. ([^.]+\.)", front)
    assert f"The campaign is over. {outcome}" in front
    assert "This phase" not in front
    assert "revealed" not in front.partition("Latest news")[2].partition("The whole chronicle")[0]
    assert "secrets, now revealed" in site.page("chronicle/1.html").text


def test_a_score_that_is_measured_against_a_target_is_said_as_its_share():
    spain = FactionView(49, facts={"victory-level": 48})
    assert (say_merit(spain, "victory-level"), say_merit(spain, "")) == ("102.1%", "49")


def test_the_end_stands_for_its_step():
    passages = shown("war", "War.", headline=True), shown("victory", "The end.", headline=True)
    assert Entry(1, NOW, "", passages).gist == "The end."


def test_powers_that_the_umpire_commands_are_a_battles_sides():
    powers = (Faction(id.lower(), id, "#000", playable=False) for id in ("France", "Spain", "Austria"))
    card = shown("battle", "The army of France gave battle to the army of Spain.", factions=("umpire",))
    board = Board(factions=tuple(powers), provinces=())
    assert battle_sides(Battle("naples-1", passages=[card]), board) == ["france", "spain"]


def test_units_and_garrisons_are_named_in_one_piece():
    assert unbroken("Heavy artillery 1") == "Heavy artillery\N{NO-BREAK SPACE}1"
    assert say_roll("the bribe of Venice for bologna-garrison") == "The bribe of Venice for Bologna garrison"
