"""The wheel alone, installed outside the checkout, is enough to run a campaign."""

import os
import re
import subprocess
import sys
import urllib.parse
import urllib.request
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


def console_pages(command, folder, env):
    """Its first page, and the stylesheet that this names."""
    arguments = [command, "console", "--port", "0", "--no-open"]
    with subprocess.Popen(arguments, cwd=folder, env=env, stdout=subprocess.PIPE, text=True) as console:
        try:
            address = console.stdout.readline().split()[-1]
            no_proxy = urllib.request.ProxyHandler({})
            browser = urllib.request.build_opener(no_proxy, urllib.request.HTTPCookieProcessor())
            with browser.open(address, timeout=60) as answer:
                page = answer.read().decode()
            style = urllib.parse.urljoin(answer.url, re.search(r'href="([^"]+\.css[^"]*)"', page)[1])
            with browser.open(style, timeout=60) as answer:
                return page, answer.read().decode()
        finally:
            console.terminate()


@pytest.mark.long
@pytest.mark.parametrize("source", ["wheel", "git URL"])
def test_a_fresh_install_runs_the_demo_a_rulebook_and_the_console(source, request, tmp_path):
    """With its dependencies, from the package index. The git URL gives the last commit."""
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    python("-m", "venv", "--without-pip", tmp_path / "venv")
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    wanted = request.getfixturevalue("wheel") if source == "wheel" else f"git+{CHECKOUT.as_uri()}"
    pins = ("--constraint", CHECKOUT / "constraints.txt")
    python("-m", "pip", "--python", tmp_path / "venv", "install", "--no-compile", *pins, wanted, env=env)

    def campaigner(folder, *arguments):
        command = [scripts / "campaigner", *arguments]
        done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    for game in ("norman-africa", "turf-war"):
        campaigner(tmp_path, "demo", game, "--ruleset", game)
        assert "The record is sound" in campaigner(tmp_path / game, "verify")
    assert (tmp_path / "turf-war/_site/map.png").is_file()
    page, style = console_pages(scripts / "campaigner", tmp_path / "turf-war", env)
    assert Campaign(tmp_path / "turf-war").show()["title"].partition(":")[0] in page
    assert "{" in style
