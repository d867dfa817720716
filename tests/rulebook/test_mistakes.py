"""Each mistake that an umpire might make is told once, at its line, with its cause and what would work."""

import re

import pytest

from campaigner.reading.rulebooks import read_rulebook
from support.rulebooks import BOARD, SOUND, Warned, cases_in, edited, faults_of

MISTAKES = cases_in("mistakes/*.yaml")
ALLOWED = cases_in("allowed.yaml")
AS_READ, _ = read_rulebook(SOUND.encode(), "rules.yaml", BOARD)


def line_of(case):
    """The first that the edit changes, unless the case says that the cause is some `lines-on` from it."""
    pairs = zip(SOUND.split("\n"), edited(case).split("\n"), strict=False)
    changed = next(number for number, (was, now) in enumerate(pairs, 1) if was != now)
    return changed + int(case.get("lines-on", 0))


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_told_once(name):
    case = MISTAKES[name]
    [fault] = faults_of(edited(case))
    assert str(fault).startswith(f"rules.yaml:{line_of(case)}: ")
    assert case["says"] in fault.text
    assert re.fullmatch(r".{8,}; .{7,}", fault.text), "the cause, and then what would work"
    assert isinstance(fault, Warned) == ("only-warns" in case)


def test_mistakes_of_every_kind_are_told_all_at_once():
    names = [
        "a colon in a title",
        "a unit after a constant",
        "a section in the singular",
        "max for most",
        "a secret in who",
        "a sentence that starts with a brace",
        "no space after a colon",
        "<> for !=",
        "a misspelt ask",
        "a terrain that no place has",
        "dice on a card",
        "a formula cut short by a comma",
        "a table with a gap",
        "quotes inside quotes",
        "a misspelt table",
        "= for ==",
        "a list for a number",
    ]
    cases = sorted((MISTAKES[name] for name in names), key=line_of)
    text = SOUND
    for case in cases:
        text = edited(case, text)
    faults = faults_of(text)
    assert [fault.line for fault in faults] == [line_of(case) for case in cases]
    assert [case for case, fault in zip(cases, faults, strict=True) if case["says"] not in fault.text] == []


@pytest.mark.parametrize("name", ALLOWED)
def test_what_is_right_raises_no_alarm(name):
    case = ALLOWED[name]
    stored, warnings = read_rulebook(edited(case).encode(), "rules.yaml", BOARD)
    assert warnings == []
    assert (stored == AS_READ) == ("same" in case)


def test_without_a_map_any_trait_may_exist_but_a_misspelt_counter_may_not():
    assert faults_of(edited(MISTAKES["a trait that no place has"]), board=None) == []
    [fault] = faults_of(edited(MISTAKES["a misspelt counter in a formula"]), board=None)
    assert "did you mean `glory`?" in fault.text


def test_a_title_is_a_whole_rulebook():
    assert faults_of("title: Anything Goes") == []


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "`title` is missing"),
        ("Each player starts with three castles.", "`key: value` lines"),
        ("title: T\nrounds: 5", "a game with no phases has no rounds; add `phases`"),
        (
            "title: T\nphases: {a: together}\norders: {x: {phase: any}}\ntriggers: [{on: turn, do: []}]",
            "in-turn",
        ),
        ("title: T\nphases: {a: together, b: together}\norders: {x: {phase: a}}", "no order is given in `b`"),
        ("title: T\norders: {x: {limit: 1}}", "write `limit: {most: 1, per: week}`"),
        ("title: T\nnumbers: {wait-for-all: 1}", "the game has `wait-for-all` already"),
        ("title: T\norders: {x: {ask: {host: piece}}}", "add a kind under `pieces`"),
    ],
)
def test_what_a_small_rulebook_lacks(text, says):
    [fault] = faults_of(text)
    assert says in fault.text


@pytest.mark.parametrize(
    ("encoding", "newline"),
    [("utf-8-sig", "\n"), ("utf-8", "\r\n"), ("utf-8", "\r"), ("utf-16", "\r\n"), ("cp1252", "\r\n")],
)
def test_a_file_saved_another_way_has_the_same_rules_and_the_same_mistakes(encoding, newline):
    def saved(text):
        return text.replace("\n", newline).encode(encoding)

    accented = SOUND.replace("Border Lords", "Les Châteaux")
    stored, _ = read_rulebook(saved(accented), "rules.yaml", BOARD)
    assert stored.book == AS_READ.book | {"title": "Les Châteaux"}
    case = MISTAKES["a colon in a sentence"]
    assert faults_of(saved(edited(case, accented))) == faults_of(edited(case))
