"""A map's own files travel with it: into a campaign, and onto its site."""

import json
import shutil
from pathlib import Path

from PIL import Image

from campaigner import atlas
from support.campaigns import Campaign, run

EXAMPLES = Path(__file__).parents[2] / "examples/maps"
PLACES = """\
picture: FILE
size: 600
nations: [{name: Red, faith: christian}, {name: Blue, faith: muslim}]
provinces:
  - {name: West, anchors: [[50, 100]], owner: red, rank: capital}
  - {name: East, anchors: [[250, 100]], owner: blue, rank: capital}
"""


def scenario(folder, file):
    (folder / file).parent.mkdir(exist_ok=True)
    Image.new("RGB", (300, 200), "green").save(folder / file)
    (folder / "ours.yaml").write_text(PLACES.replace("FILE", file))
    return folder / "ours.yaml"


def test_a_picture_goes_into_the_campaign_and_onto_the_site_once(tmp_path):
    places = scenario(tmp_path, "art/world.png")
    campaign = Campaign.start(tmp_path / "c", "mediterranean", "--scenario", places)
    assert "map/art/world.png" in campaign.git("ls-files")
    shutil.rmtree(tmp_path / "art")
    campaign.run("map", "map/places.yaml")
    assert not campaign.git("diff", "--name-only").strip()

    campaign.run("build")
    site = campaign.root / "_site"
    (picture,) = site.rglob("*.webp")
    assert picture.read_bytes() == atlas.load_chart(campaign.root / "map").picture.webp
    address = picture.relative_to(site).as_posix()
    west = next(site.rglob("west.html")).relative_to(site).as_posix()
    for page in ("index.html", "timeline.html", west, "maps/present.svg"):
        assert f'href="{"../" * page.count("/")}{address}"' in (site / page).read_text(encoding="utf-8")
    files = (path for path in site.rglob("*") if path.is_file())
    assert [path.name for path in files if b"image/webp;base64" in path.read_bytes()] == ["map.svg"]


def test_the_preview_is_never_written_over_the_picture(tmp_path):
    places = scenario(tmp_path, "map.png")
    original = (tmp_path / "map.png").read_bytes()
    assert "the preview is preview.png" in run(tmp_path, "map", places, "--out", ".")
    assert (tmp_path / "map.png").read_bytes() == original
    assert Image.open(tmp_path / "preview.png").width > 600


def test_outlines_go_into_the_campaign(tmp_path):
    campaign = Campaign.start(tmp_path / "c", "mediterranean", "--scenario", EXAMPLES / "outlines.yaml")
    assert (campaign.root / "map/cantons.geojson").read_bytes() == (EXAMPLES / "cantons.geojson").read_bytes()


def test_bots_play_on_a_scenario(tmp_path):
    places = tmp_path / "two.yaml"
    places.write_text(PLACES.replace("picture: FILE", "land: [[[0, 0], [300, 0], [300, 200], [0, 200]]]"))
    said = run(
        tmp_path, "simulate", "--ruleset", "mediterranean", "--scenario", places, "--games", 1, "--json"
    )
    assert json.loads(said)["finished"] == 1
    assert set(json.loads(said)["wins"]) in ({"red"}, {"blue"}, {"red", "blue"})
