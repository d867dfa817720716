"""The four looks, terrain on grids, and the signs."""

import re
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import pytest
from PIL import Image

from campaigner import atlas
from campaigner.atlas.style import colours
from campaigner.atlas.style.lettering import Style
from campaigner.atlas.style.terrain import looks
from campaigner.atlas.style.themes import PARCHMENT, THEMES
from campaigner.core.data import plain
from campaigner.core.view import Arrow, Glyph, Marker

EXAMPLES = Path(__file__).parents[2] / "examples/maps"


@cache
def themed(kind, theme):
    file = EXAMPLES / f"{kind}.yaml"
    text = re.sub(r"(?m)^theme:.*", "", file.read_text(encoding="utf-8")) + f"\ntheme: {theme}\n"
    return atlas.compile_file(text.encode(), str(file))


def undefined(drawn):
    return set(re.findall(r'(?:href="|url\()#([^")]+)', drawn)) - set(re.findall(r' id="([^"]+)"', drawn))


def contrast(one, other):
    def light(colour):
        tones = (((tone / 255 + 0.055) / 1.055) ** 2.4 for tone in colours.tones(colour))
        return 0.05 + sum(share * tone for share, tone in zip((0.2126, 0.7152, 0.0722), tones, strict=True))

    return max(light(one), light(other)) / min(light(one), light(other))


@pytest.mark.parametrize("theme", ["stars", "city", "staff"])
@pytest.mark.parametrize("kind", ["hexes", "network", "outlines"])
def test_a_theme_changes_all_of_the_look_and_none_of_the_board(kind, theme):
    board, chart = themed(kind, theme)
    assert plain(board) == plain(themed(kind, "parchment")[0])
    view = atlas.opening(board)
    one, other = (province.id for province in board.provinces[:2])
    view.markers = [Marker(glyph, one, "Ωmega", board.factions[0].id, 7) for glyph in get_args(Glyph)]
    view.arrows = [Arrow(one, other, "Raid")]
    drawn = atlas.draw(chart, board, view)
    ids = [each.get("id") for each in ElementTree.fromstring(drawn).iterfind(".//*[@id]")]
    assert len(ids) == len(set(ids))
    assert not undefined(drawn)
    assert not undefined(atlas.base(chart, board, legend=False) + atlas.overlay(chart, board, view))
    assert not [ink for ink in (colours.INK, colours.PAPER, colours.SEA, colours.INDEPENDENT) if ink in drawn]


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_lettering_stands_out_and_has_greek_and_cyrillic(theme):
    for ground in (theme.paper, theme.independent, theme.board):
        assert contrast(theme.ink, ground) > 7
    assert contrast(theme.sea_ink, theme.sea) > 4
    assert contrast(theme.accent, theme.paper) > 4.5
    assert "<text" not in theme.set(Style(12)).write("Łódź Ωμέγα Київ", 0, 0)


def test_the_key_names_each_terrain_of_a_grid():
    _, chart = themed("hexes", "staff")
    assert [name for _, name in chart.terrains] == [
        "Desert",
        "Forest",
        "Hills",
        "Mountains",
        "Plains",
        "Swamp",
    ]


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_no_two_terrains_look_the_same(theme):
    few = looks(theme, ["forest", "dark woods", "nebula", "rubble", "asteroids", "wormhole", "casino"])
    assert len({look.sketch.strokes for look in few.values()}) == len(few)
    many = looks(theme, [*few, *(f"zone {nth}" for nth in range(40))])
    assert len({look.colour for look in many.values()}) == len(many)


def test_a_terrain_is_known_by_its_last_known_word():
    assert looks(PARCHMENT, ["salt marshes"])["salt marshes"] == looks(PARCHMENT, ["swamp"])["swamp"]


def test_an_initial_is_that_of_the_kind_or_else_of_the_label():
    board, chart = themed("network", "stars")

    def shown(label, kind=""):
        view = atlas.opening(board)
        view.markers = [Marker("initial", "sol", label, kind=kind)]
        return atlas.fragments(chart, board, view)["d:marker:sol:0"].partition("</title>")[2]

    assert shown("Two shrines", "shrine") == shown("'Smithy'") != shown("Two shrines")


def test_the_sign_for_a_port_is_not_the_end_of_a_sea_route():
    board, chart = themed("network", "stars")
    view = atlas.opening(board)
    view.markers = [Marker("port", "sol", "Port")]
    assert '"#m-port"' not in atlas.overlay(chart, board, view)


def test_the_png_keeps_tints_that_are_nearly_alike():
    stops = "".join(
        f'<stop offset="{nth / 4}" stop-color="{c}"/>'
        for nth, c in enumerate(["red", "lime", "blue", "#ff0", "#000"])
    )
    drawn = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="900" height="30"><linearGradient id="g">{stops}'
        '</linearGradient><rect width="900" height="10" fill="url(#g)"/>'
        '<rect y="10" width="900" height="10" fill="#e2d4af"/>'
        '<rect y="20" width="900" height="10" fill="#e2d5af"/></svg>'
    )
    try:
        picture = Image.open(BytesIO(atlas.png(drawn))).convert("RGB")
    except atlas.NoCairo as missing:
        pytest.skip(str(missing))
    assert [picture.getpixel((5, y)) for y in (15, 25)] == [(0xE2, 0xD4, 0xAF), (0xE2, 0xD5, 0xAF)]
