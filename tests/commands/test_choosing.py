"""`--ruleset`, `--rules`, `--scenario` and `--faction`, for rulebooks."""

import json

import jsonschema
import pytest

from campaigner.catalogue.choosing import needs_a_map
from campaigner.rulebook import bundled
from campaigner.rulesets import ruleset_names
from support.campaigns import Campaign, run

ON_A_MAP = "title: Land\norders: {claim: {ask: {land: place}, do: [{set: {land.owner: me}}]}}\n"
STARTS = """\
style: network
starts: {1: [Ash], 2: [Cole]}
provinces: [{name: Ash}, {name: Beck}, {name: Cole}]
land-borders: [[Ash, Beck], [Beck, Cole]]
"""
TWO = ("--faction", "Reds", "--faction", "The Blue Host")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "land.yaml").write_text(ON_A_MAP, encoding="utf-8")
    (tmp_path / "bare.yaml").write_text("title: Bare\n", encoding="utf-8")
    (tmp_path / "starts.yaml").write_text(STARTS, encoding="utf-8")
    return tmp_path


def test_every_game_is_listed(tmp_path):
    for said in (run(tmp_path, "games"), run(tmp_path, "init", "new", exits=2)):
        assert [name for name in (*bundled.bundled_rulebooks(), *ruleset_names()) if name not in said] == []


def test_a_bundled_rulebook_is_copied_in_and_may_do_without_its_map(tmp_path):
    campaign = Campaign.start(tmp_path / "new", "free-form", *TWO)
    assert (campaign.root / "rules.yaml").read_bytes() == (
        bundled.FOLDER / "free-form/rules.yaml"
    ).read_bytes()
    shown = campaign.show()
    assert (len(shown["factions"]), shown["provinces"]) == (2, {})
    assert shown["factions"]["reds"]["counters"]["wealth"] == 50
    schema = json.loads((campaign.root / ".github/schemas/orders.json").read_bytes())
    jsonschema.validate({"order": "act", "text": "We march."}, schema)
    assert "[rules.yaml](rules.yaml)" in (campaign.root / "README.md").read_text(encoding="utf-8")

    campaign.edit("rules.yaml", "start: 50", "start: 60")
    assert "Counters: changed wealth." in campaign.run("check", "rules.yaml")
    (tmp_path / "draft.yaml").write_text("title: Draft\ncounters: {gold: 2 ^ 3}\n", encoding="utf-8")
    assert "draft.yaml:2: " in campaign.run("check", tmp_path / "draft.yaml", exits=1)


def test_named_factions_take_the_starts(folder):
    arguments = ("--rules", "land.yaml", "--scenario", "starts.yaml", *TWO)
    provinces = Campaign.start(folder / "new", "rulebook", *arguments).show()["provinces"]
    assert (provinces["ash"]["owner"], provinces["beck"]["owner"]) == ("reds", None)
    assert provinces["cole"]["owner"] not in ("reds", None)


def test_bots_name_their_own_factions(folder):
    said = run(
        folder, "simulate", "--rules", "land.yaml", "--scenario", "starts.yaml", "--games", 1, "--json"
    )
    assert json.loads(said)["finished"] == 1


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("--rules", "bare.yaml"), "give a map with --scenario FILE, or play with none"),
        (("--rules", "land.yaml", *TWO), "land.yaml has rules about places, so it needs a map"),
        (("--rules", "land.yaml", "--scenario", "starts.yaml"), "name up to 2 factions"),
        (("--ruleset", "norman-africa", *TWO), "has its own factions; leave out --faction"),
        (("--ruleset", "empire"), "did you mean empires?"),
    ],
)
def test_a_choice_that_cannot_work_says_what_would(folder, arguments, said):
    assert said in run(folder, "init", "new", *arguments, exits=None)
    assert not (folder / "new").exists()


def test_an_order_that_asks_for_several_places_needs_a_map(tmp_path):
    rules = tmp_path / "rules.yaml"
    rules.write_text("title: T\norders: {raid: {ask: {lands: places}}}")
    assert needs_a_map(rules)


@pytest.mark.long
def test_named_factions_replace_those_of_a_bundled_scenario(tmp_path):
    shown = Campaign.start(tmp_path / "new", "empires", *TWO).show()
    assert {each["owner"] for each in shown["provinces"].values()} == {None, *shown["factions"]}
    assert "reds" in shown["factions"]


def test_a_scenarios_title_names_a_campaign_that_has_no_other(folder):
    places = folder / "starts.yaml"
    places.write_text(f"title: The Dales\n{places.read_text(encoding='utf-8')}", encoding="utf-8")
    arguments = ("--rules", "land.yaml", "--scenario", "starts.yaml", *TWO)
    assert Campaign.start(folder / "new", "rulebook", *arguments).show()["title"] == "The Dales"
