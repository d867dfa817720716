"""`init` and `demo` make a whole campaign or nothing, and the same one for everybody."""

import json
import re
from unittest.mock import Mock

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from campaigner.bots.demo import demo as play
from campaigner.bundle import bundled
from campaigner.core.data import plain
from campaigner.record.writer import Writer
from campaigner.rulesets import load_ruleset
from campaigner.trust.secret import FILE
from support.campaigns import START, Campaign, git, run
from support.killing import kill

GAME = ("--ruleset", "norman-africa", "--start", START)
WHOLE = {
    ".git",
    ".github",
    ".gitattributes",
    ".gitignore",
    FILE,
    "README.md",
    "campaign.yaml",
    "orders",
    "state",
}


@pytest.fixture(autouse=True)
def _small_wheel(monkeypatch):
    monkeypatch.setattr("campaigner.github.wheel.wheel", lambda compressed=False: b"an engine")


@pytest.fixture(params=["new", "empty", "repository", "history"])
def folder(request, tmp_path):
    folder = tmp_path / "club/war"
    if request.param != "new":
        folder.mkdir(parents=True)
    if request.param in ("repository", "history"):
        git(folder, "init", "--quiet", "--initial-branch=trunk")
    if request.param == "history":
        git(folder, "commit", "--quiet", "--allow-empty", "--message", "Before")
    return folder


def assert_whole(folder):
    assert {path.name for path in folder.iterdir()} == WHOLE
    assert git(folder, "status", "--porcelain", "--ignored") == f"!! {FILE}"
    assert git(folder, "log", "--format=%s").count("Open the campaign") == 1
    assert "maintenance" not in git(folder, "config", "--local", "--list")
    run(folder, "verify")


@pytest.mark.parametrize("trouble", [KeyboardInterrupt, OSError("the disk is full")])
def test_an_init_that_fails_leaves_everything_as_it_was(folder, tmp_path, trouble):
    before = set(tmp_path.rglob("*"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Writer, "close", Mock(side_effect=trouble))
        run(tmp_path, "init", folder, *GAME, exits=1)
    assert set(tmp_path.rglob("*")) == before


def test_an_init_that_is_killed_does_not_block_the_next(folder, tmp_path):
    kill(tmp_path, "init", folder, *GAME, at="campaigner.inbox.git.Git.commit")
    run(folder, "init", ".", *GAME)
    assert_whole(folder)


def test_an_init_that_is_killed_as_it_moves_in_is_finished_by_the_next(tmp_path):
    git(tmp_path, "init", "--quiet")
    kill(tmp_path, "init", ".", *GAME, at="pathlib.Path.rename", when="campaign.yaml")
    assert "already has files" in run(tmp_path, "init", ".", *GAME, exits=1)
    assert_whole(tmp_path)


def test_files_put_beside_what_a_killed_init_left_are_kept(tmp_path):
    kill(tmp_path, "init", ".", *GAME, at="campaigner.inbox.git.Git.commit")
    (tmp_path / "README.md").write_bytes(b"mine")
    assert "already has files" in run(tmp_path, "init", ".", *GAME, exits=1)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]


def test_a_demo_that_is_interrupted_leaves_nothing(tmp_path, toy):
    with pytest.raises(KeyboardInterrupt):
        play(tmp_path / "demo", load_ruleset(toy), 1, False, on_step=Mock(side_effect=KeyboardInterrupt))
    assert list(tmp_path.iterdir()) == []


def test_a_demo_that_is_killed_as_it_builds_does_not_block_the_next(tmp_path):
    kill(tmp_path, "demo", ".", "--ruleset", "norman-africa", at="campaigner.publish.desk.publish")
    run(tmp_path, "init", ".", *GAME)
    assert_whole(tmp_path)


def test_a_second_run_leaves_one_that_is_at_work_alone(tmp_path):
    said = []

    def meanwhile(step):
        if not said:
            said.append(run(tmp_path, "init", ".", *GAME, exits=1))

    play(tmp_path, load_ruleset("norman-africa"), 1, False, on_step=meanwhile, most_steps=10)
    assert "already has files" in said[0]
    assert_whole(tmp_path)


def test_a_repository_that_is_there_keeps_its_branch_history_and_settings(tmp_path):
    git(tmp_path, "init", "--quiet", "--initial-branch=trunk", "--object-format=sha256")
    git(tmp_path, "config", "user.name", "The umpire")
    git(tmp_path, "config", "user.email", "umpire@example.invalid")
    git(tmp_path, "commit", "--quiet", "--allow-empty", "--message", "Before")
    run(tmp_path, "init", ".", *GAME)
    assert (
        git(tmp_path, "log", "--format=%an: %s", "trunk") == "The umpire: Open the campaign\nTester: Before"
    )


def test_a_false_git_folder_does_not_lead_to_the_repository_around_it(tmp_path):
    git(tmp_path, "init", "--quiet")
    (tmp_path / "war/.git").mkdir(parents=True)
    assert "is not a git repository" in run(tmp_path, "init", "war", *GAME, exits=1)


def test_the_users_git_settings_do_not_change_the_repository(tmp_path, monkeypatch):
    home = Campaign(tmp_path / "home")
    home.write("template/hooks/pre-commit", "#!/bin/sh\nexit 1\n")
    (home.root / "template/hooks/pre-commit").chmod(0o755)
    home.write("ignore", "*.whl\n*.json\n")
    settings = {
        "init.templateDir": home.root / "template",
        "init.defaultBranch": "trunk",
        "init.defaultObjectFormat": "sha256",
        "init.defaultRefFormat": "reftable",
        "core.excludesFile": home.root / "ignore",
    }
    for name, value in settings.items():
        home.git("config", "--file", "config", name, value)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(home.root / "config"))
    monkeypatch.setenv("GIT_DEFAULT_HASH", "sha256")
    run(tmp_path, "init", "war", *GAME)
    assert_whole(tmp_path / "war")
    assert len(git(tmp_path / "war", "rev-parse", "main")) == 40
    assert list(tmp_path.glob("war/.git/hooks/*")) == []


def assert_fits_the_schema_that_it_names(file):
    text = file.read_text(encoding="utf-8")
    named = re.match(r"# yaml-language-server: \$schema=(\S+)\n", text)[1]
    schema = json.loads((file.parent / named).read_bytes())
    Draft202012Validator(schema).validate(plain(YAML(typ="safe").load(text)))
    assert not Draft202012Validator(schema).is_valid({"no-such-key": 1})


def test_a_game_from_another_package_gets_its_own_schemas(tmp_path, toy):
    campaign = Campaign.start(tmp_path / "war", toy)
    assert_fits_the_schema_that_it_names(campaign.root / "campaign.yaml")
    orders = json.loads(campaign.git("show", "HEAD:.github/schemas/orders.json"))
    assert orders["$defs"].keys() >= load_ruleset(toy).order_types.keys()


def test_the_bots_files_and_our_own_settings_name_their_schemas(demo):
    root = demo("norman-africa").root
    orders = sorted(root.glob("orders/*/*.yaml"))
    for file in (orders[0], orders[-1], root / "campaign.yaml", bundled("campaign.yaml")):
        assert_fits_the_schema_that_it_names(file)
