"""A table's keys are read in any case. One that would do nothing is named, and a new entry is allowed."""

from pathlib import Path

import pytest

import campaigner
from campaigner.core.data import plain
from campaigner.core.problems import BadInput
from campaigner.reading.settings import read_settings
from campaigner.rulesets import bundled_rulesets, load_ruleset
from support.campaigns import Campaign

GIANT = "{name: Giant, arm: infantry, stats: [3, 3, 1, 1, 0], cost: 40, races: [Ogre]}"


def read(ruleset, tables):
    files = {f"tables/{name}.yaml": text.encode() for name, text in tables.items()}
    settings = f"title: War\nruleset: {ruleset}\nstart: 2027-03-01"
    return read_settings({"campaign.yaml": settings.encode(), **files})


@pytest.mark.parametrize(
    ("ruleset", "table", "text", "meant"),
    [
        ("old-regime", "base-game", "prices: {infantyr: [9, 9, 9]}", "infantry"),
        ("old-regime", "base-game", "factor-morale: {infantyr: 3}", "infantry"),
        ("old-regime", "base-game", "morale: {austira: [3, 3]}", "austria"),
        ("old-regime", "provinces", "prices: {gally: [1, 1, 1]}", "galley"),
        ("old-regime", "provinces", "revolts: {hungary: {occupiers: [alies]}}", "allies"),
        ("old-regime", "provinces", "combinations: {genao: {name: Genoa}}", "genoa"),
        ("old-regime", "powers", "austira: {depots: 3}", "austria"),
        ("old-regime", "nations", "austira: {morale: [3, 3]}", "austria"),
        ("old-regime", "leaders", "austria-eugen: {first: 1705}", "austria-eugene"),
        ("old-regime", "scenarios", "scenarios: {grand: {levels: {frnace: [9, 9]}}}", "france"),
        ("old-regime", "scenarios", "scenarios: {gand: {last: 1710}}", "grand"),
        ("old-regime", "scenarios", "starts: {1702: {minors: {bavria: 9I}}}", "bavaria"),
        ("mapgame", "regiments", "spearmen: {cost: 6}", "spearman"),
        ("mapgame", "regiments", "spearman: {races: [dwraf]}", "dwarf"),
        ("mapgame", "settlements", "hamlet: {upgrade: twon}", "town"),
        ("mapgame", "ideas", "technology: {perks: {ironmen: {rank: 3}}}", "ironman"),
        ("mediterranean", "events", "famin: {ducats: -5}", "famine"),
    ],
)
def test_a_misspelt_key_is_named(ruleset, table, text, meant):
    with pytest.raises(BadInput) as error:
        read(ruleset, {table: f"# Ours\n{text}"})
    (fault,) = error.value.faults
    assert (fault.file, fault.line) == (f"tables/{table}.yaml", 2)
    assert fault.text.endswith(f"did you mean {meant}?")


def test_words_are_read_in_any_case():
    tables = {
        "base-game": "Prices: {Infantry: [9, 9, 9]}",
        "leaders": "Austria Eugene: {ratings: 5-5-5-a}",
        "nations": "AUSTRIA: {markers: {tyrol: 9m 2c}}",
    }
    assert read("old-regime", tables).value.tables == {
        "base-game": {"prices": {"infantry": [9, 9, 9]}},
        "leaders": {"austria-eugene": {"ratings": "5-5-5-A"}},
        "nations": {"austria": {"markers": {"Tyrol": "9M 2C"}}},
    }


def test_an_umpire_may_add_entries_and_refer_to_them():
    document = read("mapgame", {"regiments": f"giant: {GIANT}", "races": "ogre: {name: Ogre}"})
    assert (document.value.tables["regiments"]["giant"]["races"], document.warnings) == (["ogre"], ())
    tables = {"nations": "corsica: {called: Corsican}", "base-game": "morale: {corsica: [4, 1]}"}
    assert read("old-regime", tables).value.tables["base-game"] == {"morale": {"corsica": [4, 1]}}


def test_a_new_entry_that_is_nearly_an_old_one_draws_a_warning():
    (warning,) = read("mapgame", {"races": "dwarff: {name: Dwarf}"}).warnings
    assert str(warning) == "tables/races.yaml:1: “dwarff” is taken as a new entry; did you mean dwarf?"


@pytest.mark.parametrize("name", bundled_rulesets())
def test_a_copy_of_the_games_own_tables_changes_nothing(name):
    ruleset = load_ruleset(name)
    folder = Path(campaigner.__file__).parent / "rulesets" / name.replace("-", "_")
    copies = {
        t.name: next(folder.rglob(f"{t.name}.yaml")).read_text(encoding="utf-8") for t in ruleset.tables
    }
    document = read(name, copies)
    assert document.warnings == ()
    assert plain(ruleset.terms(document.value).tables) == {t.name: plain(t.default()) for t in ruleset.tables}


def test_a_record_that_holds_a_misspelt_key_goes_on(tmp_path, monkeypatch):
    campaign = Campaign.start(tmp_path / "campaign", "old-regime", "--option", "fog=false")
    campaign.commit("2025-03-03T10:00", {"tables/base-game.yaml": "prices: {infantyr: [9, 9, 9]}"})
    with monkeypatch.context() as unchecked:
        unchecked.setattr("campaigner.reading.tidy.choose", lambda typed, known, what: typed)
        unchecked.setattr("campaigner.reading.tidy.Tidier._text", lambda self, text, *_: text)
        campaign.advance("2025-03-03T11:00")
    assert b"infantyr" in campaign.state()["state/position.json"]
    campaign.send("france/a", "order: announce\ntext: Peace", "2025-03-03T12:00")
    assert "made an announcement" in campaign.advance("2025-03-03T13:00")
    campaign.run("verify")
    assert "did you mean infantry?" in campaign.run("check", exits=1)
