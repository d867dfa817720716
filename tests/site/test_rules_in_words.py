"""A rulebook's rules page: formulas, effects and odds as a player reads them."""

import re
from dataclasses import replace

import msgspec
import pytest

from campaigner.publish.prose import markdown
from campaigner.reading.rulebooks import read_rulebook
from campaigner.rulebook import bundled
from campaigner.rulebook.model import Rulebook
from campaigner.rulebook.orders import heading_of
from campaigner.rulebook.parts import Formula
from campaigner.rulebook.prose import page
from campaigner.rulebook.prose.speaker import Speaker
from campaigner.rulebook.rules import Rules
from support.rulebooks import BOARD

BOOK = """
title: Test
words: {place: world, faction: fleet}
numbers: {toll: 3}
counters: {gold: {money: yes}, beaten: {holds: factions}}
marks: {castle: {most: 1}, mine: 0, unrest: 0}
pieces: {army: {}}
orders:
  claim:
    ask: {land: place, rival: faction}
    cost: {gold: toll}
    do: [{set: {land.owner: me}}]
"""


def speaker_of(text, **numbers):
    stored, _ = read_rulebook(text.encode(), "rules.yaml", None)
    return Speaker(Rules(msgspec.convert(stored.book, Rulebook)), numbers=numbers)


@pytest.fixture(scope="module")
def speaker():
    whole = speaker_of(BOOK)
    return whole.asking(whole.rules.orders["claim"].ask)


@pytest.mark.parametrize(
    ("formula", "said"),
    [
        ("2 + land.castle", "2 gold, plus 1 if the land has a castle"),
        ("toll * land.mine", "3 gold for each mine in the land"),
        ("count(me.places) * 10", "10 gold for each of your worlds"),
        ("2d6 * sum(me.places.mine) - 1", "2d6 gold for each mine in your worlds, less 1"),
        ("10 - (toll - land.mine)", "10 gold, less 3, plus 1 for each mine in the land"),
        ("count(p for p in me.places if p.castle)", "1 gold for each of your worlds that have a castle"),
        ("count(x for x in me.pieces if x.kind == army)", "1 gold for each of your armies"),
        ("sum(me.places.unrest)", "gold equal to the total unrest of your worlds"),
        ("min(rival.gold / 2, 50)", "gold equal to half of the rival’s gold, but at most 50"),
        ("2 * (me.score + 1)", "gold equal to twice (your score plus 1)"),
        ("5 if land.coastal else 2", "5 gold if the land is coastal, and otherwise 2"),
    ],
)
def test_amounts(speaker, formula, said):
    assert speaker.amount(Formula(formula), "gold") == said


@pytest.mark.parametrize(
    ("formula", "said", "denied"),
    [
        ("rival != me", "the rival is not you", "the rival is you"),
        ("land.owner == me", "the land is yours", "the land is not yours"),
        ("me.gold >= toll", "you have at least 3 gold", "you have less than 3 gold"),
        ("count(me.places) < 3", "you have fewer than 3 worlds", "you have at least 3 worlds"),
        (
            "rival in me.beaten",
            "the rival is on your “beaten” list",
            "the rival is not on your “beaten” list",
        ),
        (
            "linked(land, rival.places, through=me.places)",
            "the land is linked to the rival’s worlds through your worlds",
            "the land is not linked to the rival’s worlds through your worlds",
        ),
        ("today.month != 12", "the month is not December", "the month is December"),
        (
            "any(me.places.castle)",
            "at least one of your worlds has a castle",
            "none of your worlds has a castle",
        ),
        (
            "land.coastal and not (land.castle or land.mine)",
            "the land is coastal and (the land has no castle and the land has no mine)",
            "the land is not coastal or (the land has a castle or the land has a mine)",
        ),
    ],
)
def test_claims_and_their_denials(speaker, formula, said, denied):
    assert (speaker.claim(Formula(formula)), speaker.claim(Formula(formula), denied=True)) == (said, denied)


def test_pairings_are_told():
    trigger = """
battles: {unplayed: called-off, results: {victory: [], called-off: {drawn: yes}}}
triggers:
  - on: start
    do:
      - pair: ranked(shuffled(factions), by="score")
        avoid: other in one.beaten
        do: [battle: {attacker: one, defender: other}]
        bye:
          - add:
              one.beaten: next_in(factions, one)
"""
    text = page.summary(speaker_of(BOOK + trigger))
    assert "of (the fleets, in an order drawn by lot), from the highest score down" in text
    assert "while there is a choice, if the second is on the first’s “beaten” list" in text
    assert "In each pair, the first attacks the second in a battle" in text
    assert "(the next after the one left over among the fleets, going round) joins" in text
    assert "not fought in time, its result is “Called off”" in text


def test_a_procedure_is_told_with_the_umpires_words_for_it():
    procedure = "procedures: {levy: {about: The rich pay., do: [take: {factions.gold: 1}]}}\n"
    text = page.summary(speaker_of(BOOK + procedure + "triggers: [{on: start, do: [use: levy]}]"))
    assert "**Levy:** The rich pay." in text


def test_a_limit_for_each_place_never_starts_again_in_real_time():
    text = page.summary(speaker_of(BOOK + "    limit: {most: 1, per: land}"))
    assert "**Limit:** Once for each land in the whole campaign." in text


def test_a_divisor_that_is_worked_out_is_bracketed(speaker):
    said = speaker.claim(Formula("me.gold / (3 * round) > 1"))
    assert "divided by (3 times the round" in said


def test_empty_text_is_not_taken_for_a_faction(speaker):
    assert replace(speaker, board=BOARD).claim(Formula('land.terrain == ""')) == "the land’s terrain is blank"


def test_the_campaigns_own_numbers_are_told():
    assert "**Cost:** 7 gold." in page.summary(speaker_of(BOOK, toll=7))


@pytest.mark.parametrize(
    ("dice", "rows", "odds"),
    [
        ("2d6", ["2-4", "5-11", "12"], [17, 81, 3]),  # 6, 29 and 1 ways in 36
        ("d66", ["11-26", "31-66"], [33, 67]),
        ("d6 + toll", ["4-5", "6-9"], [33, 67]),
    ],
)
def test_a_table_has_its_odds(dice, rows, odds):
    table = f"tables: {{luck: {{dice: {dice}, rows: {{{', '.join(f'{row}: []' for row in rows)}}}}}}}"
    assert list(map(int, re.findall(r"\((\d+)%\)", page.summary(speaker_of(BOOK + table))))) == odds


def test_an_umpires_words_in_a_sentence_stay_text():
    words = "*bold* <b>tag</b> [link](https://example.org) # `code` &amp;"
    html = markdown(page.summary(speaker_of(f'{BOOK}triggers: [{{on: start, do: [{{say: "{words}"}}]}}]')))
    assert words in html.striptags()


def test_deep_formulas_and_effects_are_told_whole():
    formula = "me.gold"
    for _ in range(15):
        formula = f"(1 + 2 * {formula})"
    effect = f"{{add: {{me.gold: {formula}}}}}"
    for depth in range(4):
        effect = f"{{if: me.gold > {depth}, then: [{effect}]}}"
    text = page.summary(speaker_of(f"{BOOK}triggers: [{{on: start, each: me in factions, do: [{effect}]}}]"))
    assert text.count("twice") == 15
    assert "as-typed" not in markdown(text)


@pytest.mark.parametrize("name", bundled.bundled_rulebooks())
def test_a_bundled_game_has_a_heading_for_each_order_and_shows_no_formula(name):
    speaker = speaker_of((bundled.FOLDER / name / "rules.yaml").read_text(encoding="utf-8"))
    html = markdown(page.summary(speaker))
    headings = set(re.findall(r"<h\d>(.*?)</h\d>", html))
    assert {"Battles", "Victory", *map(heading_of, speaker.rules.orders.values())} <= headings
    assert re.findall(r"[a-z][._][a-z]+|[*={}\0]", html.striptags()) == []
