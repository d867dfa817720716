import re
import subprocess
import sys
from io import BytesIO
from typing import get_args
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from PIL import Image

from campaigner import atlas
from campaigner.atlas.drawing.marks import Marks
from campaigner.atlas.style.colours import INDEPENDENT, tones
from campaigner.core.view import Arrow, Glyph, Layer, Marker, ProvinceView

HOSTILE = '</title><script>alert("&")</script>\x00'


@pytest.fixture
def world(compiled):
    board, chart = compiled("invented")
    return chart, board, atlas.opening(board)


def painted(svg):
    provinces = ElementTree.fromstring(svg).iterfind(".//*[@data-province]")
    return {shape.get("data-province"): shape.get("fill") for shape in provinces}


def undefined(svg):
    return set(re.findall(r'href="#([^"]+)"', svg)) - set(re.findall(r' id="([^"]+)"', svg))


def test_provinces_take_the_colour_and_shield_of_their_owner_or_their_shade(world):
    chart, board, view = world
    view.provinces["greywood"] = ProvinceView("aldmark", shade="kazrund")
    colours = painted(atlas.draw(chart, board, view))
    assert colours["aldmark"] == board.faction["aldmark"].colour
    assert colours["greywood"] == board.faction["kazrund"].colour
    assert colours["gorrak"] == INDEPENDENT
    assert colours == atlas.fills(board, view)
    assert "#m-shield-kazrund" in atlas.fragments(chart, board, view)["c:shield:greywood"]


def test_a_layer_recolours_the_map_and_keeps_the_shields(world):
    chart, board, view = world
    view.layers["wet"] = Layer("Rain", {"Much": "#0000ff"}, {"mirefen": "Much"})
    svg = atlas.draw(chart, board, view, layer="wet")
    assert painted(svg) == dict.fromkeys(board.province, INDEPENDENT) | {"mirefen": "#0000ff"}
    assert atlas.fragments(chart, board, view)["c:shield:aldmark"] in svg
    assert not undefined(svg)


def test_a_bare_base_defines_all_that_any_overlay_needs(world):
    chart, board, view = world
    view.markers = [
        Marker(glyph, "the-deep", glyph, faction, -1234567890)
        for glyph in get_args(Glyph)
        for faction in ("kazrund", None)
    ]
    assert not undefined(atlas.base(chart, board, legend=False) + atlas.overlay(chart, board, view))
    assert not undefined(atlas.draw(chart, board, view))


def test_every_marker_is_shown_in_a_place_of_its_own(world):
    chart, board, view = world
    view.markers = [Marker("army", "gorrak", f"Host {nth}", "aldmark", nth) for nth in range(25)]
    markers = list(ElementTree.fromstring(atlas.draw(chart, board, view)).iterfind(".//*[@data-at]"))
    assert {marker[0].text for marker in markers} == {f"Host {nth}" for nth in range(25)}
    assert len({marker.get("transform") for marker in markers}) == 25


def test_one_view_after_another_is_drawn_as_each_would_be_alone(world):
    chart, board, view = world
    crest = Marker("core", "mirefen", "A seat")
    host = Marker("army", "mirefen", "A host", "aldmark", 2)
    owned = view.provinces | {"mirefen": ProvinceView("aldmark")}
    free = view.provinces | {"mirefen": ProvinceView()}
    marks = Marks(chart, board)
    shown = {}
    for provinces, markers in [
        (owned, [crest, host]),
        (free, [crest, host]),
        (free, [crest, replace(host, count=3)]),
        (free, [replace(host, at="greywood")]),
        (owned, []),
        (owned, [crest, host]),
    ]:
        now = replace(view, provinces=provinces, markers=markers)
        shown = {key: mark for key, mark in (shown | marks.follow(now)).items() if mark}
        assert shown == marks.fragments == atlas.fragments(chart, board, now)


def test_a_conquest_changes_only_its_own_fragments(world):
    chart, board, view = world
    before = atlas.fragments(chart, board, view)
    view.provinces["mirefen"] = ProvinceView("aldmark")
    after = atlas.fragments(chart, board, view)
    assert {key for key, _ in before.items() ^ after.items()} == {
        "a:frontier:aldmark:mirefen",
        "a:frontier:gorrak:mirefen",
        "c:shield:mirefen",
    }


@pytest.mark.parametrize(
    ("source", "target"), [("sicily", "mahdia"), ("mahdia", "sicily"), ("tunis", "tripoli")]
)
def test_an_arrow_starts_near_its_source(compiled, source, target):
    board, chart = compiled("roads")
    view = replace(atlas.opening(board), arrows=[Arrow(source, target, "Invasion", "normans", by_sea=True)])
    x = float(
        re.search(r'd="M([\d.]+)', atlas.fragments(chart, board, view)[f"b:arrow:{source}:{target}"])[1]
    )
    assert abs(x - chart.spots[source].centre[0]) < abs(x - chart.spots[target].centre[0])


def test_an_arrow_that_goes_nowhere_does_no_harm(world):
    chart, board, view = world
    view.arrows = [Arrow("gorrak", "gorrak", "Sortie")]
    assert "<title>Sortie</title>" in atlas.draw(chart, board, view)


def test_players_text_stays_text(world):
    chart, board, view = world
    board = replace(
        board,
        factions=tuple(replace(f, name=HOSTILE + "京", letter="<京", colour=HOSTILE) for f in board.factions),
        provinces=tuple(replace(province, name=HOSTILE) for province in board.provinces),
    )
    view = replace(
        view,
        caption=HOSTILE,
        markers=[Marker("army", "gorrak", HOSTILE, "aldmark")],
        arrows=[Arrow("gorrak", "mirefen", HOSTILE, "aldmark")],
        layers={"x": Layer(HOSTILE, {HOSTILE: HOSTILE}, {"gorrak": HOSTILE})},
    )
    for layer in (None, "x"):
        tree = ElementTree.fromstring(atlas.draw(chart, board, view, layer=layer, links={"gorrak": HOSTILE}))
        assert not list(tree.iterfind(".//{*}script"))
        assert tree.find(".//{*}a").get("href") == HOSTILE[:-1]
        assert tree.find(".//*[@data-at]")[0].text == HOSTILE[:-1]


def test_the_png_shows_a_city_in_its_owners_colour(compiled):
    board, chart = compiled("roads")
    try:
        picture = Image.open(BytesIO(atlas.png(atlas.draw(chart, board, atlas.opening(board)))))
    except atlas.NoCairo as missing:
        pytest.skip(str(missing))
    x, y = chart.spots["mahdia"].centre
    assert (picture.mode, picture.width) == ("P", chart.width)
    assert picture.convert("RGB").getpixel((x - 12.5, y)) == pytest.approx(tuple(tones("#8e1b1b")), abs=8)


def test_drawing_needs_no_geometry_library(compiled, tmp_path):
    atlas.save(tmp_path, *compiled("invented"))
    program = """
import pathlib, sys
from campaigner import atlas
board, chart = (load(pathlib.Path(sys.argv[1])) for load in (atlas.load_board, atlas.load_chart))
atlas.draw(chart, board, atlas.opening(board))
print(sorted({"numpy", "shapely", "PIL", "cairosvg"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", program, tmp_path], text=True).strip() == "[]"


def test_a_base_off_the_board_is_not_called_independent(world):
    chart, board, view = world
    place, faction = board.provinces[0], board.factions[0]
    view.provinces[place.id] = ProvinceView(shade=faction.id, off_board=True)
    assert f"<title>{place.name}: {faction.name}</title>" in atlas.draw(chart, board, view)
