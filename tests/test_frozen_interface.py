"""A program written against a release keeps working. `test_frozen_campaigns.py` checks JSON and addresses."""

import json
import sys
import tomllib
import zipfile
from dataclasses import dataclass, field

import click
import pytest

from support import interface
from support.campaigns import START, Campaign, run
from support.frozen import FROZEN
from support.signatures import describe

each_release = pytest.mark.parametrize(
    "release", sorted(FROZEN.glob("release-*")), ids=lambda path: path.name
)


@each_release
def test_the_interface_still_holds_all_that_was_released(release):
    frozen = json.loads((release / "interface.json").read_bytes())
    promised = {name: entry for name, entry in frozen.items() if not name.startswith("campaign ")}
    assert list(interface.breaks(promised, interface.of_the_engine())) == []


@pytest.fixture
def reivers(release, tmp_path, monkeypatch):
    """Installs the example as that release had it."""
    folder = tmp_path / "site-packages"
    with zipfile.ZipFile(release / "reivers.zip") as archive:
        archive.extractall(folder)
    project = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
    ((group, points),) = project["entry-points"].items()
    about = folder / "reivers-1.0.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: reivers\nVersion: 1.0\n", "utf-8")
    (about / "entry_points.txt").write_text(f"[{group}]\nreivers = {points['reivers']}\n", "utf-8")
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setitem(sys.modules, "cairosvg", None)  # the PNG is slow, and is tested elsewhere
    yield
    for name in [name for name in sys.modules if name.partition(".")[0] == "reivers"]:
        del sys.modules[name]


@each_release
@pytest.mark.usefixtures("reivers")
def test_the_released_example_ruleset_runs_unchanged(tmp_path):
    summary = json.loads(run(tmp_path, "simulate", "--ruleset", "reivers", "--games", 1, "--json"))
    assert (summary["finished"], summary["failures"]) == (1, [])

    campaign = Campaign.start(tmp_path / "border", "reivers", "--dice", "table")
    files = {
        "orders/armstrongs/first.yaml": "[{order: raid, target: Teviotdale}, {order: done}]",
        "orders/charltons/first.yaml": "order: done",
        "orders/umpire/first.yaml": "{order: roll, results: [4]}",
    }
    campaign.commit(START, files)
    campaign.advance(START)
    position = campaign.show()
    assert (position["turn"], position["provinces"]["teviotdale"]["owner"]) == (2, "armstrongs")
    assert position["factions"]["armstrongs"]["treasury"] == 4 - 2 + 3
    campaign.run("verify")
    campaign.run("build")
    assert (campaign.root / "_site/province/teviotdale.html").is_file()


def breaks(old, new):
    return list(interface.breaks(old, new))


@pytest.mark.parametrize(
    ("function", "said"),
    [
        (lambda a, b=1, c=2, *, d=3: None, None),
        (lambda a=0, b=1: None, None),
        (lambda a: None, "b is gone"),
        (lambda a, renamed=1: None, "b is gone"),
        (lambda a, b=1, *, c: None, "required has gained c"),
        (lambda a, b: None, "required has gained b"),
        (lambda a, c=2, b=1: None, "positional was"),
        (lambda a, *, b=1: None, "positional was"),
        (lambda a, b=1, /: None, "a is gone"),
        (lambda a, b=2: None, "default was 1 and is 2"),
    ],
)
def test_a_function_may_only_gain_optional_parameters(function, said):
    found = breaks(describe("f", lambda a, b=1: None), describe("f", function))
    assert said in " ".join(found) if said else found == []


def test_a_class_keeps_its_fields_defaults_and_methods():
    @dataclass
    class Old:
        size: int
        names: list = field(default_factory=list)

        def march(self, to):
            pass

    @dataclass
    class New:
        size: int
        names: dict = field(default_factory=dict)

    assert breaks(describe("Army", Old), describe("Army", New)) == [
        "Army > parameters > names > default was [] and is {}",
        "Army > members has lost march",
        "Army.march is gone",
    ]


def test_a_command_keeps_its_flags_and_demands_no_more():
    def command(*parameters):
        return interface.commands("show", click.Command("show", params=list(parameters)))

    old = command(click.Option(["--json"], is_flag=True))
    assert breaks(old, command(click.Option(["--json", "-j"], is_flag=True), click.Option(["--step"]))) == []
    assert breaks(old, command(click.Option(["--as-json"], is_flag=True), click.Argument(["file"]))) == [
        "show > required has gained argument 1",
        "show > takes > --json is gone",
    ]


def test_an_order_keeps_its_fields_and_words_and_demands_no_more():
    def order(required, **fields):
        return interface.shape({"type": "object", "required": required, "properties": fields})

    old = order([], by={"enum": ["land", "sea"], "x-also": ["way"]}, guns={"type": "integer", "maximum": 9})
    wider = {
        "by": {"enum": ["air", "land", "sea"], "x-also": ["way"]},
        "guns": {"type": "integer", "maximum": 20},
    }
    assert breaks(old, order([], **wider, to={"type": "string"})) == []
    narrower = order(["to"], by={"enum": ["land"]}, guns={"type": "integer", "maximum": 5}, to={})
    assert [said.rpartition(" > ")[2] for said in breaks(old, narrower)] == [
        "required has gained to",
        "enum has lost sea",
        "also is gone",
        "maximum was 9 and is 5",
    ]
