"""The wheel alone, installed outside the checkout, is enough to run a campaign."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from campaigner.rulesets import ruleset_names
from support.campaigns import START, Campaign

CHECKOUT = Path(__file__).parents[1]
PACKED = {
    "engine/campaigner": "campaigner",
    **{name: f"campaigner/bundled/{name}" for name in ("templates", "site", "schemas")},
}


def python(*arguments, **more):
    done = subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, **more)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return done.stdout.decode(errors="replace")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    python("-m", "build", "--wheel", "--no-isolation", "--outdir", folder, CHECKOUT)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    """Runs Python in a folder, with the installed package ahead of the checkout's."""
    target = tmp_path_factory.mktemp("site packages")
    python("-m", "pip", "install", "--no-index", "--no-deps", "--no-compile", "--target", target, wheel)

    def run(folder, *arguments):
        return python(*arguments, cwd=folder, env=os.environ | {"PYTHONPATH": str(target), "LC_ALL": "C"})

    where = run(target.parent, "-c", "from campaigner.bundle import bundled; print(bundled('site'))")
    assert Path(where.strip()) == target / "campaigner/bundled/site"
    return run


def test_the_wheel_holds_every_file_of_the_engine_and_its_bundle(wheel):
    wanted = {
        f"{inside}/{path.relative_to(CHECKOUT / folder).as_posix()}"
        for folder, inside in PACKED.items()
        for path in (CHECKOUT / folder).rglob("[!.]*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    with zipfile.ZipFile(wheel) as archive:
        assert wanted - set(archive.namelist()) == set()


def test_every_game_opens_from_the_installed_package(installed, tmp_path):
    script = (
        "from campaigner.rulesets import load_ruleset, ruleset_names\n"
        "for game in map(load_ruleset, ruleset_names()):\n"
        "    print(game.id, game.map(game.options()).chart.is_file())"
    )
    assert installed(tmp_path, "-c", script).splitlines() == [f"{name} True" for name in ruleset_names()]


def test_an_order_typed_by_hand_reaches_the_map_and_the_ledger(installed, tmp_path):
    campaign = Campaign(tmp_path / "notre guerre à Venise")
    command = ("-m", "campaigner")
    installed(tmp_path, *command, "init", campaign.root, "--ruleset", "mediterranean", "--start", START)
    orders = {
        "orders/venice/flotte légère.yaml": "Order: Build\r\nWhat: Fleet\r\n",
        "orders/umpire/gift.yaml": "order: grant\nprovince: Bosnia\nto: Venice\n",
    }
    campaign.commit("2025-03-03T10:00", orders)
    installed(campaign.root, *command, "advance", "--now", "2025-03-04", "--commit")
    installed(campaign.root, *command, "build")
    site = campaign.root / "_site"
    assert "a fleet" in (site / "ledgers/venice.csv").read_text(encoding="utf-8")
    assert "Bosnia: Venetian Republic" in (site / "map.svg").read_text(encoding="utf-8")
    assert (site / "style.css").is_file()
    assert list(campaign.root.rglob("campaigner-*.whl")), "the workflows have no engine to install"
