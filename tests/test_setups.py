"""What a new campaign is given, and what an umpire is told of it."""

import json
from unittest.mock import patch

import pytest

from campaigner.bots.match import START, Match
from campaigner.catalogue.about import About, Setup, about_in
from campaigner.catalogue.choosing import Chosen, choose_game
from campaigner.catalogue.games import all_games
from campaigner.commands.init import NewCampaign, draft_settings
from campaigner.console.new import choices
from campaigner.core.problems import BadInput
from campaigner.github.template.form import FormReader, read_form
from campaigner.rulesets import load_ruleset
from support.campaigns import Campaign, run
from support.consoles import visiting

GAME = "norman-africa"
SHORT = Setup("short", "A raid", {"turns": 2, "battle-days": 3}, weeks=9, battles=1)
LONG = Setup("long", "A war", {"turns": 12}, weeks=50, battles=17, when={"diplomacy-roll": 8})
ABOUT = About(players="2 players", asks=("turns",), setups=(SHORT, LONG))


@pytest.fixture
def two_setups():
    all_games.cache_clear()
    with (
        patch("campaigner.catalogue.choosing.about_in", return_value=ABOUT),
        patch("campaigner.catalogue.games.about_in", return_value=ABOUT),
    ):
        yield
    all_games.cache_clear()


@pytest.mark.parametrize(
    ("setup", "given", "turns", "battle_days"),
    [
        (None, {}, 2, 3),
        ("Long", {}, 12, 14),
        (None, {"turns": "5"}, 5, 3),
        (None, {"Battle_Days": "5"}, 2, 5),
        (None, {"diplomacy_roll": "8"}, 12, 14),
        (None, {"diplomacy-roll": "7"}, 2, 3),
        ("short", {"diplomacy-roll": "8"}, 2, 3),
    ],
)
def test_options_choose_a_setup_and_override_it(setup, given, turns, battle_days):
    chosen = Chosen(load_ruleset(GAME), {}, ABOUT)
    options = draft_settings(NewCampaign(chosen.ruleset, START, options=chosen.options(setup, given))).options
    assert (options["turns"], options["battle-days"]) == (turns, battle_days)


def test_a_setup_that_there_is_not_is_refused():
    with pytest.raises(BadInput, match=r"no set-up called shrot.*short"):
        ABOUT.setup("shrot", {})
    with pytest.raises(BadInput, match="no set-ups"):
        About().setup("short", {})


def test_a_mistake_in_about_yaml_has_its_line(tmp_path):
    (tmp_path / "about.yaml").write_text("setups:\n  - id: a\n    title: A\n    weeks: soon\n")
    with pytest.raises(BadInput, match=r"about\.yaml:4: "):
        about_in(tmp_path)


def test_init_says_what_to_expect_and_writes_the_setup(two_setups, tmp_path):
    with patch("campaigner.github.workflows.github_files", dict):
        said = run(tmp_path, "init", "war", "--ruleset", GAME)
    assert "2 players" in said
    assert "A raid; about 9 weeks and 1 tabletop battle a player." in said
    assert "--setup long: A war; about 50 weeks and 17 tabletop battles a player." in said
    assert "\n  turns: 2 " in (Campaign(tmp_path / "war").root / "campaign.yaml").read_text()


def test_simulate_plays_the_setup_and_a_program_gets_the_defaults(two_setups, tmp_path):
    summary = json.loads(run(tmp_path, "simulate", "--ruleset", GAME, "--games", 1, "--json"))
    assert summary["median-turns"] == 2
    ruleset = load_ruleset(GAME)
    assert ruleset.terms(Match.seeded(ruleset, 1).position.settings).options.turns == 10


@pytest.mark.parametrize(("game", "turns"), [(GAME, 2), (f"{GAME}/long", 12)])
def test_the_templates_form_names_a_setup_with_its_game(two_setups, game, turns):
    new = FormReader(read_form({"game": game}), has_secret=True, now=START).campaign("ump")
    assert new.options["turns"] == turns


def test_the_wizard_offers_the_setups_and_a_change_back_to_the_default_counts(two_setups, tmp_path):
    with visiting(tmp_path) as visitor:
        assert 'name="setup" value="short"' in visitor.get(f"/console/new/{GAME}").text
        assert 'value="12"' in visitor.get(f"/console/new/{GAME}?setup=long").text
        form = {"setup": "short", "players": ["Ann", ""], "options": {"turns": "10", "battle-days": "3"}}
        with patch("campaigner.console.new.form.github_files", dict):
            assert "go" in visitor.post(f"/console/new/{GAME}", form)
        options = visitor.console.campaign.record.settings.options
    assert (options["turns"], options["battle-days"]) == (10, 3)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_every_game_is_offered_first_in_a_setup_that_a_club_can_finish(game):
    first = game.about.setups[0]
    assert first.weeks <= 40 if first.weeks else choices._ruleset(game).open_ended
    assert len({setup.id for setup in game.about.setups}) == len(game.about.setups)
    for setup in () if game.is_rulebook else game.about.setups:
        chosen = choose_game(game.id)
        settings = draft_settings(NewCampaign(chosen.ruleset, START, options=chosen.options(setup.id)))
        assert setup.options.keys() <= settings.options.keys()
