"""The `build` and `serve` commands, and the folders that they touch."""

import socket
import subprocess
import sys
from unittest.mock import Mock
from urllib.request import ProxyHandler, build_opener

import pytest
from PIL import Image

from campaigner import atlas
from campaigner.record.campaign import Record
from support.campaigns import Campaign


@pytest.fixture
def no_cairo(monkeypatch):
    monkeypatch.setitem(sys.modules, "cairosvg", None)


def test_the_same_record_gives_the_same_bytes_with_no_secret_at_hand(lively, tmp_path, monkeypatch):
    copies = [lively.campaign.copy(tmp_path / name) for name in ("one", "two")]
    (copies[1].root / ".campaigner-secret").unlink()
    script = "import sys; sys.modules['cairosvg'] = None; from campaigner.cli import main; main(['build'])"
    sites = []
    for seed, campaign in enumerate(copies):
        monkeypatch.setenv("PYTHONHASHSEED", str(seed))
        subprocess.run([sys.executable, "-c", script], cwd=campaign.root, check=True, capture_output=True)
        files = (path for path in (campaign.root / "_site").rglob("*") if path.is_file())
        sites.append({path.relative_to(campaign.root): path.read_bytes() for path in files})
    assert sites[0] == sites[1] != {}


def test_a_build_never_asks_for_the_secret(built, demo, monkeypatch):
    monkeypatch.delattr(Record, "keyring")
    assert "index.html" in built(demo("norman-africa")).names()


def test_the_map_is_also_a_png_which_is_drawn_only_when_it_changes(young, monkeypatch):
    if "no map.png" in young.run("build"):
        pytest.skip("the Cairo library is not installed")
    monkeypatch.delattr(atlas, "png")
    young.run("build")
    with Image.open(young.root / "_site/map.png") as picture:
        assert picture.width >= 1200


@pytest.mark.usefixtures("no_cairo")
class TestFolders:
    def test_without_cairo_there_is_one_line_and_no_dead_link(self, young):
        note, _ = young.run("build").splitlines()
        assert "apt install libcairo2" in note
        assert b"map.png" not in (young.root / "_site/index.html").read_bytes()

    def test_a_failed_build_leaves_the_last_site_whole(self, young):
        young.run("build")
        before = (young.root / "_site/index.html").read_bytes()
        young.write("templates/site/rules.html", "Fine\n{% if %}")
        assert young.run("build", exits=1).startswith("templates/site/rules.html:2: ")
        young.write("templates/site/rules.html", "Fine\n\n{{ nothing.here }}")
        assert young.run("build", exits=1).startswith("templates/site/rules.html:3: ")
        assert (young.root / "_site/index.html").read_bytes() == before
        assert [path.name for path in young.root.glob("_site*")] == ["_site"]

    @pytest.mark.parametrize("out", ["papers", "papers/will.txt", "."])
    def test_a_folder_that_is_not_ours_is_left_alone(self, young, out):
        young.write("papers/will.txt", "mine")
        assert "choose a new or empty folder" in young.run("build", "--out", out, exits=1)
        assert (young.root / "papers/will.txt").read_bytes() == b"mine"

    def test_stale_pages_go_and_other_peoples_files_stay(self, young):
        young.write("site/old.txt", "old")
        young.run("build", "--out", "deep/down")
        (young.root / "site/old.txt").unlink()
        young.write("deep/down/CNAME", "war.example")
        young.write("deep/down/.git/HEAD", "ref")
        young.run("build", "--out", "deep/down")
        kept = [(young.root / "deep/down" / name).exists() for name in ("old.txt", "CNAME", ".git/HEAD")]
        assert kept == [False, True, True]

    def test_a_site_built_into_the_override_folder_does_not_override(self, young):
        young.run("build", "--out", "site")
        young.send("arabs/cry", "{order: announce, text: Hear us}", "2025-03-03T10:00")
        young.advance("2025-03-03T11:00")
        young.run("build", "--out", "site")
        assert b"Hear us" in (young.root / "site/index.html").read_bytes()


def test_a_campaigns_own_files_replace_ours_one_by_one(built, young):
    young.write("templates/site/forces.html", '{% extends "base.html" %}{% block main %}Ours{% endblock %}')
    young.write("site/style.css", "body {}")
    site = built(young)
    assert "Ours" in site.page("forces.html").text
    assert site.read("style.css") == "body {}"
    assert "js/atlas.js" in site.names()


@pytest.mark.parametrize("link", ["site", "site/more", "site/more/rules.html", "templates", "templates/site"])
def test_links_in_those_folders_are_not_followed(built, young, tmp_path, link):
    young.write("site/more/rules.html" if link.startswith("site") else "templates/site/rules.html", "PRIVATE")
    (young.root / link).symlink_to((young.root / link).rename(tmp_path / "elsewhere"))
    assert built(young).holding("PRIVATE") == []


def test_serve_shows_the_site_on_loopback_and_follows_the_campaign(young):
    script = "import sys; sys.modules['cairosvg'] = None; from campaigner.cli import main; main()"
    command = [sys.executable, "-c", script, "serve", "--port", "0"]
    fetch = build_opener(ProxyHandler({})).open
    with subprocess.Popen(command, cwd=young.root, stdout=-1, stderr=subprocess.STDOUT, text=True) as server:

        def heard(words):
            return next(line for line in server.stdout if words in line)

        try:
            address = heard("The site is at").split()[4]
            assert address.startswith("http://127.0.0.1:")
            young.write("templates/site/front.html", "{% if %}")
            heard("The last site is still shown. templates/site/front.html:1")
            assert b"The campaign was set up." in fetch(address).read()
            young.write("templates/site/front.html", "Mended")
            heard("Built again")
            assert fetch(address).read() == b"Mended"
        finally:
            server.terminate()


@pytest.mark.usefixtures("no_cairo")
def test_serve_says_when_its_port_is_taken(young):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "choose another with --port" in young.run("serve", "--port", taken.getsockname()[1], exits=1)


@pytest.mark.usefixtures("no_cairo")
def test_serve_takes_another_port_when_the_usual_one_is_taken(young, monkeypatch):
    monkeypatch.setattr("campaigner.cli.serve.time", Mock(**{"sleep.side_effect": KeyboardInterrupt}))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr("campaigner.cli.serve.USUAL_PORT", port)
        assert f":{port}/" not in young.run("serve").partition("The site is at")[2]
    assert f"The site is at http://127.0.0.1:{port}/" in young.run("serve")


def test_the_workflows_own_repository_name_wins(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "cairosvg", None)
    campaign = Campaign.start(tmp_path / "c", "norman-africa")
    campaign.edit("campaign.yaml", "dice: chain", "dice: chain\nrepository: ump/old-name")
    campaign.send("normans/a", "{order: announce, text: Hear.}", "2025-03-04")
    campaign.advance("2025-03-05")
    monkeypatch.setenv("GITHUB_REPOSITORY", "club/war")
    campaign.run("build")
    for page in ("desk/desk.json", "chronicle/1.html", "index.html"):
        text = (campaign.root / "_site" / page).read_text(encoding="utf-8")
        assert "club/war" in text
        assert "ump/old-name/" not in text
