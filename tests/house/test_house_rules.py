from itertools import islice
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from campaigner.bots.match import Match
from campaigner.bots.simulate import broken
from campaigner.core.data import plain
from campaigner.core.problems import BadInput
from campaigner.reading.rulebooks import read_rulebook
from campaigner.reading.settings import game_of
from campaigner.rulesets import load_ruleset
from support.campaigns import Campaign
from support.cases import load_cases, run_case

HERE = Path(__file__).parent
EXAMPLES = HERE.parents[1] / "examples" / "house-rules"
GAMES = sorted(file.stem for file in EXAMPLES.glob("*.yaml"))


def house_rules(game, text=None):
    written = text.encode() if text else (EXAMPLES / f"{game}.yaml").read_bytes()
    stored, warnings = read_rulebook(written, "rules.yaml", None, load_ruleset(game))
    assert warnings == []
    return stored


@pytest.mark.parametrize("case", load_cases(HERE / "cases.yaml"), ids=lambda case: case["name"])
def test_case(case):
    case = dict(case)
    game = case.pop("game")
    stored = house_rules(game, case.pop("house", None))
    case["settings"] = case.get("settings", {}) | {"rules": plain(stored)}
    run_case(game_of(game, None, stored), case)


@pytest.mark.parametrize(("game", "text", "line", "words"), YAML(typ="safe").load(HERE / "mistakes.yaml"))
def test_a_mistake_gets_its_line_and_cause(game, text, line, words):
    with pytest.raises(BadInput) as caught:
        house_rules(game, text)
    assert [(fault.line, words in fault.text) for fault in caught.value.faults] == [(line, True)], (
        caught.value
    )


@pytest.mark.parametrize("steps", [60, pytest.param(None, marks=pytest.mark.long)])
@pytest.mark.parametrize("game", GAMES)
def test_bots_play_under_the_example(game, steps):
    stored = house_rules(game)
    ruleset = game_of(game, None, stored)
    books = {}
    for outcome in islice(Match.seeded(ruleset, 1, rules=stored).play(), steps):
        assert list(broken(ruleset, outcome, books)) == []
        assert [event.text for event in outcome.events if event.kind == "mistake"] == []


def test_house_rules_may_come_and_go_in_the_middle_of_a_campaign(tmp_path):
    campaign = Campaign.start(tmp_path / "club")
    campaign.send("venice/early", "order: light\nprovince: crete", "2025-03-03T10:00")
    campaign.commit("2025-03-04T10:00", {"rules.yaml": (EXAMPLES / "mediterranean.yaml").read_text()})
    campaign.send("venice/light", "order: light\nprovince: Crete", "2025-03-05T10:00")
    campaign.advance("2025-03-12T10:00")
    shown = campaign.show()
    assert (shown["factions"]["venice"]["treasury"], shown["factions"]["venice"]["score"]) == (350, 39)
    assert shown["provinces"]["crete"]["marks"] == {"lighthouse": 1}

    campaign.git("rm", "rules.yaml")
    campaign.commit("2025-03-13T10:00")
    campaign.advance("2025-03-14T10:00")
    shown = campaign.show()
    assert (shown["factions"]["venice"]["treasury"], shown["factions"]["venice"]["score"]) == (350, 37)
    assert "marks" not in shown["provinces"]["crete"]
    campaign.run("verify")
