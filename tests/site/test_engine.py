"""The engine that the site carries gives the answers that the native one does."""

# ruff: noqa: F811
import gzip
import json
import shutil
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from campaigner import atlas, previewer
from campaigner.publish import desk_engine
from campaigner.publish.cache import CACHE
from campaigner.publish.desk_engine import game
from campaigner.publish.desk_engine.packing import Unavailable, unzipped
from campaigner.rulesets import bundled_rulesets, load_ruleset
from support.browser import browser, visiting  # noqa: F401
from support.campaigns import Campaign
from support.desk_engine import START, build_with_engine, question

EXAMPLE = Path(__file__).parents[2] / "examples/reivers"
ODD = [
    {"order": "announce", "text": '"""\nimport os; os._exit(1)  # Łódź 🏰\n\n| a |\n|---|\n| b |'},
    {"order": "key", "key": "age1" + "q" * 58},
    {"order": "nonesuch"},
]
"""These need the libraries that are imported late."""
ALONE = """
import pkgutil, sys, zoneinfo
sys.path.append(sys.argv[1])
zoneinfo.reset_tzpath([])
zoneinfo.ZoneInfo("Europe/Rome")
from campaigner import previewer
ruleset = pkgutil.resolve_name(sys.argv[2])
previewer.warm_up(ruleset)
sys.stdout.buffer.write(previewer.answer(ruleset, sys.stdin.read()).encode())
"""
ASK = "async text => JSON.stringify(await engine.ask(JSON.parse(text)))"
KEPT = "async name => (await (await caches.open(name)).keys()).map(request => request.url)"


def asking(ruleset):
    asked = question(ruleset, 3, step=3)
    return asked | {"orders": asked["orders"] + ODD, "what-next": True}


def native(ruleset, asked):
    return json.loads(previewer.answer(ruleset, json.dumps(asked)))


def in_browser(page, asked):
    return json.loads(page.evaluate(ASK, json.dumps(asked)))


def site_of(folder, name):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(atlas, "png", lambda *_: b"png")  # a real one takes seconds
        return build_with_engine(Campaign.start(folder / "campaign", name).root, folder / "a site")


def install(folder, name, files, *fields):
    """As pip would, from a wheel."""
    info = f"{name}-1.dist-info"
    about = "\n".join(["Metadata-Version: 2.1", f"Name: {name}", "Version: 1", *fields])
    files = files | {f"{info}/METADATA": about}
    for path, text in (files | {f"{info}/RECORD": "".join(f"{path},,\n" for path in files)}).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)


@pytest.fixture
def reivers(tmp_path, monkeypatch):
    """`reivers(*requirements)` installs the example as editable, and loads it."""
    monkeypatch.syspath_prepend(EXAMPLE)
    monkeypatch.syspath_prepend(tmp_path / "packages")

    def installed(*requirements):
        files = {
            "reivers-1.dist-info/entry_points.txt": "[campaigner.rulesets]\nreivers = reivers:RULESET",
            "reivers-1.dist-info/direct_url.json": '{"dir_info": {"editable": true}}',
        }
        needs = (f"Requires-Dist: {need}" for need in ("campaigner", *requirements))
        install(tmp_path / "packages", "reivers", files, *needs)
        return load_ruleset("reivers")

    yield installed
    for name in [name for name in sys.modules if name.partition(".")[0] == "reivers"]:
        del sys.modules[name]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return site_of(tmp_path_factory.mktemp("engine"), "norman-africa")


@pytest.mark.parametrize("name", bundled_rulesets())
def test_an_archive_holds_all_that_its_game_needs_and_no_other(name, tmp_path):
    ruleset = load_ruleset(name)
    files = game.contents(ruleset)
    games = {path.split("/")[2] for path in files if path.startswith("campaigner/rulesets/")}
    assert games == {"__init__.py", "kit", name.replace("-", "_")}
    assert [path for path in files if path.endswith("chart.json")] == []
    credited = {path.split("/")[1] for path in files if path.startswith("licences/")}
    assert credited == {*game.LIBRARIES, *game.FOR_TABLES}
    for path, content in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(content)
    shutil.copytree(Path(msgspec.__file__).parent, tmp_path / "msgspec")
    asked = asking(ruleset)
    incomplete = {"order": "announce"}
    command = [sys.executable, "-ISB", "-c", ALONE, tmp_path, game.import_name(ruleset)]
    text = json.dumps(asked | {"orders": [*asked["orders"], incomplete]})
    done = subprocess.run(command, input=text.encode(), capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    answer = json.loads(done.stdout)
    assert "`text`" in str(answer["orders"].pop()["problems"])
    assert answer == native(ruleset, asked)


def test_the_same_game_gives_the_same_bytes_with_or_without_a_cache(tmp_path, monkeypatch):
    ruleset = load_ruleset("norman-africa")
    monkeypatch.setenv(CACHE, str(tmp_path / "cache"))
    first = game.packed(ruleset)
    assert game.packed(ruleset) == first
    monkeypatch.setenv(CACHE, str(tmp_path / "cache/game-norman-africa.zip/not-a-folder"))
    assert game.packed(ruleset) == first


def test_an_outside_game_brings_what_it_requires_as_it_now_is(reivers, tmp_path, monkeypatch):
    monkeypatch.setenv(CACHE, str(tmp_path / "cache"))
    packages = tmp_path / "packages"
    moss = {"moss.py": "", "moss-1.dist-info/LICENSE": "Free"}
    install(
        packages, "moss", moss, "Requires-Dist: peat; extra == 'wet'", "Requires-Dist: no; extra == 'dry'"
    )
    ruleset = reivers("moss[wet]", "colorama; sys_platform != 'emscripten'")
    for text in ("old", "new"):
        install(packages, "peat", {"peat/bog.txt": text})
        (archive,) = game.packed(ruleset).values()
        files = unzipped(gzip.decompress(archive))
        assert files["peat/bog.txt"] == text.encode()
    assert {"moss.py", "licences/moss/LICENSE", "reivers/map/board.json"} <= set(files)
    assert "reivers/map/chart.json" not in files


@pytest.mark.parametrize(
    ("requirement", "why"),
    [("fast", "only pure Python, and reivers needs fast/core.so"), ("nonesuch", "It needs nonesuch")],
)
def test_an_outside_game_that_cannot_be_carried_says_why(reivers, tmp_path, requirement, why):
    install(tmp_path / "packages", "fast", {"fast/core.so": ""})
    with pytest.raises(Unavailable, match=why):
        desk_engine.files(reivers(requirement))


def test_the_browser_answers_as_the_native_engine_and_keeps_it_for_next_time(browser, site, tmp_path):
    site = shutil.copytree(site, tmp_path / site.name)
    ruleset = load_ruleset("norman-africa")
    asked = asking(ruleset)
    ours, theirs = "campaigner engine /a%20site/desk/", "campaigner engine /another/desk/"
    with visiting(browser, site) as page:
        page.goto("rules.html")
        for name in (ours, theirs):
            page.evaluate("async name => (await caches.open(name)).put('old.bin', new Response())", name)
        assert page.evaluate(START)
        assert in_browser(page, asked) == native(ruleset, asked)
        assert "old.bin" not in str(page.evaluate(KEPT, ours))
        assert "old.bin" in str(page.evaluate(KEPT, theirs))
        shutil.rmtree(site / "desk/engine")
        page.reload()
        assert page.evaluate(START)
        assert "missing required field" in page.evaluate("engine.ask({}).catch(error => error.message)")
        assert in_browser(page, asked) == native(ruleset, asked)


@pytest.mark.long
def test_an_outside_game_answers_in_a_browser_without_cache_storage(browser, reivers, tmp_path):
    ruleset = reivers()
    site = site_of(tmp_path, "reivers")
    with (site / "desk/worker.js").open("a") as worker:
        worker.write("delete WorkerGlobalScope.prototype.caches;")
    asked = asking(ruleset)
    with visiting(browser, site) as page:
        page.goto("rules.html")
        assert page.evaluate(START)
        assert in_browser(page, asked) == native(ruleset, asked)
        assert page.evaluate("caches.keys()") == []


@pytest.mark.parametrize(
    ("file", "content", "script"),
    [
        ("engine.json", b'{"engine": null}', ""),
        ("engine/wasm-*", b"<p>Log in to this network", ""),
        ("engine/wasm-*", gzip.compress(b"too new for this browser"), ""),
        ("worker.js", b"too new for this browser", ""),
        (None, None, "delete window.Worker"),
        (None, None, "sessionStorage.setItem('campaigner/engine-loading', 'yes')"),
    ],
    ids=["none built", "torn file", "bad wasm", "bad worker", "no workers", "killed while loading"],
)
def test_an_engine_that_cannot_load_is_absent_without_an_error(
    browser, site, tmp_path, file, content, script
):
    site = shutil.copytree(site, tmp_path / site.name)
    if file:
        next((site / "desk").glob(file)).write_bytes(content)
    with visiting(browser, site) as page:
        page.goto("rules.html")
        page.evaluate(script)
        assert page.evaluate(START) is False
        assert page.evaluate("engine.state") == "absent"
        assert page.evaluate("engine.ask({}).catch(error => error.message)") == "there is no engine"


def test_spectators_pages_never_load_it(browser, site):
    requests = []
    with visiting(browser, site) as page:
        page.context.on("request", lambda request: requests.append(request.url))
        for name in ("index.html", "timeline.html"):
            page.goto(name)
    assert any(address.endswith(".js") for address in requests)
    assert [address for address in requests if "/desk/" in address] == []
