"""The game that `docs/rulesets.md` builds, installed from its own wheel and played through the commands."""

import dataclasses
import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner
from hatchling.builders.wheel import WheelBuilder

from campaigner import contract
from campaigner.bots.match import Match
from campaigner.bots.simulate import play_one
from campaigner.cli import main
from campaigner.core.problems import BadInput
from campaigner.preview import preview
from campaigner.reading.schema_files import order_file_schema
from campaigner.rulesets import kit, load_ruleset, ruleset_names
from campaigner.rulesets.kit.turns import Phase

ROOT = Path(__file__).parents[1]
EXAMPLE = ROOT / "examples" / "reivers"
PAGE = (ROOT / "docs" / "rulesets.md").read_text(encoding="utf-8")
SOURCES = [path for kind in ("*.py", "*.toml", "*.yaml") for path in EXAMPLE.rglob(kind)]


@pytest.fixture
def installed(tmp_path, monkeypatch):
    assert "reivers" not in ruleset_names()
    (wheel,) = WheelBuilder(str(EXAMPLE)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site-packages")
    monkeypatch.syspath_prepend(tmp_path / "site-packages")
    yield
    for name in [name for name in sys.modules if name.partition(".")[0] == "reivers"]:
        del sys.modules[name]


def campaigner(*arguments):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_the_page_shows_the_whole_example_as_it_is():
    shown = dict(re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL))
    assert shown == {path.relative_to(EXAMPLE).as_posix(): path.read_text("utf-8") for path in SOURCES}


def test_the_example_imports_only_the_contract_and_the_kit():
    code = "".join(path.read_text("utf-8") for path in SOURCES)
    used = set(re.findall(r"^from campaigner\.(contract|rulesets\.kit|\S+)", code, re.MULTILINE))
    assert used == {"contract", "rulesets.kit"}


def test_the_page_names_all_of_the_contract_and_the_kit():
    fields = [field.name for kind in (contract.Ruleset, Phase) for field in dataclasses.fields(kind)]
    modules = [path.stem for path in Path(kit.__file__).parent.glob("[a-z]*.py")]
    assert [name for name in (*contract.__all__, *fields, *modules) if f"`{name}`" not in PAGE] == []


@pytest.mark.usefixtures("installed")
def test_bots_play_it_to_the_end():
    results = [play_one("reivers", {}, seed) for seed in range(10)]
    assert [result.failure for result in results] == [None] * 10
    assert {winner for result in results for winner in result.winners} == {"armstrongs", "charltons"}


@pytest.mark.usefixtures("installed")
def test_the_page_s_new_order_takes_one_class_in_one_file(tmp_path):
    added = re.search(r"## Adding an order.*?```python\n(.*?)```", PAGE, re.DOTALL)[1]
    with (tmp_path / "site-packages/reivers/raids.py").open("a", encoding="utf-8") as file:
        file.write(f"\n\n{added}")
    ruleset = load_ruleset("reivers")
    assert "blackmail" in order_file_schema(ruleset)["$defs"]
    assert sum(play_one("reivers", {}, seed).orders.get("blackmail", 0) for seed in range(5))

    match = Match.seeded(ruleset, 1)
    list(match.scheduler.run(match.now))
    raid = {"order": "raid", "target": "Teviot Dale"}
    seen = preview(ruleset, match.position, "armstrongs", [raid], match.now)
    (form,) = (form for form in seen["forms"] if form["order"] == "blackmail")
    to, cattle = form["fields"]
    assert [choice.get("closed") for choice in to["choices"]] == [
        "That is your own family; name another.",
        None,
    ]
    assert (cattle["least"], cattle["most"], cattle["unit-cost"]) == (1, 4 - 2, 1)


@pytest.mark.usefixtures("installed")
def test_an_id_that_is_not_the_entry_point_s_name_is_refused(monkeypatch):
    monkeypatch.setattr("reivers.RULESET", dataclasses.replace(load_ruleset("reivers"), id="border"))
    with pytest.raises(BadInput, match="offered as reivers has the id border"):
        load_ruleset("reivers")


@pytest.mark.usefixtures("installed")
def test_the_page_s_order_is_folded_and_published(tmp_path, monkeypatch):
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "umpire")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "umpire@example.org")
    campaigner("init", str(tmp_path / "border"), "--ruleset", "reivers", "--dice", "table")
    monkeypatch.chdir(tmp_path / "border")
    files = {
        "armstrongs": re.search(r"```yaml\n(- order: raid.*?)```", PAGE, re.DOTALL)[1],
        "charltons": "order: done",
        "umpire": "{order: roll, results: [4]}",
    }
    for sender, text in files.items():
        Path("orders", sender, "first.yaml").write_text(text, encoding="utf-8")
    subprocess.run(["git", "add", "orders"], check=True)
    subprocess.run(["git", "commit", "--quiet", "--message", "Orders"], check=True)

    campaigner("advance")
    position = json.loads(campaigner("show", "--json"))
    assert (position["turn"], position["provinces"]["teviotdale"]["owner"]) == (2, "armstrongs")
    assert position["factions"]["armstrongs"] == {"score": 3, "treasury": 4 - 2 + 3}

    campaigner("verify")
    campaigner("build")
    front_page = re.sub(r"<[^>]*>", "", Path("_site", "index.html").read_text(encoding="utf-8"))
    assert "The Armstrongs seized Teviotdale." in front_page
