"""The rulebooks that come with Campaigner. Their cases are in the format of `tests/rules/README.md`."""

from pathlib import Path

import pytest
from ruamel.yaml import YAML

from campaigner import atlas
from campaigner.bots.simulate import play_one
from campaigner.core.settings import RULES
from campaigner.reading.rulebooks import read_rulebook
from campaigner.rulebook.bundled import FOLDER, SCENARIO, bundled_rulebooks
from support.cases import play_case
from support.rulebook_cases import RulebookTable, board_of


def cases_of(name):
    """The first entry has the small map on which the rest are played."""
    shared, *cases = YAML(typ="safe").load(Path(__file__).with_name(f"{name}.yaml"))
    rulebook = (FOLDER / name / RULES).read_text(encoding="utf-8")
    return [
        pytest.param({"rulebook": rulebook, **shared, **case}, id=f"{name}/{case['name']}") for case in cases
    ]


def play(name, board):
    rules, warnings = read_rulebook((FOLDER / name / RULES).read_bytes(), RULES, board)
    assert warnings == []
    return play_one(name, {}, 1, board, rules)


@pytest.mark.parametrize("case", [case for name in bundled_rulebooks() for case in cases_of(name)])
def test_rule(case):
    play_case(RulebookTable(case["rulebook"], case["map"]), case)


@pytest.mark.parametrize("name", bundled_rulebooks())
def test_bots_play_its_scenario_to_the_end(name):
    scenario = FOLDER / name / SCENARIO
    board, _ = atlas.compile_file(
        scenario.read_bytes(), str(scenario), warn=lambda fault: pytest.fail(fault.text)
    )
    result = play(name, board)
    assert result.failure is None
    assert result.winners
    assert result.events["result"] > 3


def test_free_form_needs_no_map():
    result = play("free-form", board_of({"factions": {"red": {}, "blue": {}}}))
    assert result.failure is None
    assert result.orders["act"] > 0
