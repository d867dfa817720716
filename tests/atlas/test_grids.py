"""Maps drawn as rows of hexes or squares."""

import math
from itertools import combinations
from pathlib import Path

import pytest
import shapely

from campaigner import atlas
from campaigner.core.problems import BadInput

SHEET = """\
hexes:
  key: {p: plains, f: forest, m: mountains}
  rows:
    - "~ p p f"
    - "p m m ."
"""


def compiled(text):
    return atlas.compile_file(text.encode(), "places.yaml")


def board(text):
    return compiled(text)[0]


def grid(*rows, kind="hexes", top="pointy"):
    return f"{kind}:\n  top: {top}\n  key: {{p: plains}}\n  rows: {list(rows)}\n"


def test_unnamed_hexes_are_provinces_beside_the_named():
    found = board(SHEET + "provinces: [{name: Eastmarch, hex: b1}]")
    assert [(p.id, p.name, p.traits["terrain"], p.coastal, p.borders) for p in found.provinces] == [
        ("eastmarch", "Eastmarch", "plains", True, ("a2", "b2", "c1")),
        ("c1", "C1", "plains", False, ("b2", "c2", "d1", "eastmarch")),
        ("d1", "D1", "forest", False, ("c1", "c2")),
        ("a2", "A2", "plains", True, ("b2", "eastmarch")),
        ("b2", "B2", "mountains", False, ("a2", "c1", "c2", "eastmarch")),
        ("c2", "C2", "mountains", False, ("b2", "c1", "d1")),
    ]


@pytest.mark.parametrize(
    ("shape", "b2", "c3"),
    [
        ({}, "a2 b1 b3 c1 c2 c3", "b2 b3 b4 c2 c4 d3"),
        ({"top": "flat"}, "a2 a3 b1 b3 c2 c3", "b2 b3 c2 c4 d2 d3"),
        ({"kind": "squares"}, "a2 b1 b3 c2", "b3 c2 c4 d3"),
    ],
)
def test_borders_follow_from_the_grid(shape, b2, c3):
    found = board(grid(*["pppp"] * 4, **shape)).province
    assert (" ".join(found["b2"].borders), " ".join(found["c3"].borders)) == (b2, c3)


def test_columns_run_on_past_z():
    assert board(grid("p" * 28)).province["aa1"].borders == ("ab1", "z1")


@pytest.mark.parametrize("written", ["[B2, c2, c1]", "b2 c2 c1", '"B2, C2, C01"'])
def test_a_province_of_several_hexes_has_their_commonest_terrain(written):
    fell = board(SHEET + f"provinces:\n- name: Fell\n  hex: {written}").province["fell"]
    assert (fell.borders, fell.traits) == (("a2", "b1", "d1"), {"terrain": "mountains"})


@pytest.mark.parametrize(
    "rows",
    [
        "\n    - ~ y n\n    - 1 ~ y",
        "\n    - ~yn\n    -  1~Y",
        "\n    - ~ y n\n     - 1 ~ y",
        " |\n    ~ y n\n     1 ~ y\n",
        " |\n\n    ~\ty\tn\n\n    1\t~\ty",
        " >\n    ~ y n\n    1 ~ y",
        "\n    ~ y n\n     1 ~ y",
        " [[~, y, n], [1, ~, y]]",
        ' "~ y n\n    1 ~ y"',
    ],
)
def test_rows_are_read_as_people_type_them(rows):
    found = board(f"hexes:\n  rows:{rows}\n  key: {{y: Nebula, n: rubble, 1: plains, ~: sea}}\n")
    terrain = {province.id: province.traits["terrain"] for province in found.provinces}
    assert terrain == {"b1": "nebula", "c1": "rubble", "a2": "plains", "c2": "nebula"}


def test_links_take_the_names_of_hexes():
    more = "provinces: [{name: Fell, hex: [B2, C2]}]\nadd: {land-borders: [[a2, D1]]}\n"
    found = board(SHEET + more + "remove: {land-borders: [[C2, d1]]}").province
    assert found["d1"].borders == ("a2", "c1")


def test_ships_cross_the_sea_and_stay_on_it():
    found, chart = compiled(grid("p~.~p", ".~~~.", kind="squares"))
    assert found.province["a1"].sea_routes == ("e1",)
    (left, top), (right, _) = chart.spots["a1"].centre, chart.spots["e1"].centre
    width = (right - left) / 4
    blank = shapely.Point(left + 2 * width, top).buffer(width / 2, cap_style="square")
    assert not shapely.LineString(chart.routes["a1 e1"]).intersects(blank)


def test_sea_zones_share_the_water_from_their_hexes():
    found = board(grid("p~~~~p") + "seas: [{name: West, hex: B1}, {name: East, hex: e1}]")
    assert [(sea.id, sea.borders, sea.coasts) for sea in found.seas] == [
        ("west", ("east",), ("a1",)),
        ("east", ("west",), ("f1",)),
    ]
    assert not found.province["a1"].sea_routes


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (SHEET + '    - "p p p"', 6, "row 3 has 3 hexes, but row 1 has 4"),
        (SHEET + '    - "p p x p"', 6, '"x" in column 3 (hex C3) is not in the key'),
        ("hexes:\n  key: {p: plains}\n  rows: |\n    p p\n\n    p q\n", 6, '"q" in column 2 (hex B2)'),
        (SHEET + "provinces:\n- {name: X, hex: [B1, D1]}", 7, "X is in pieces: D1 is not joined to B1"),
        (SHEET + "provinces:\n- {name: X, hex: B1}\n- {name: Y, hex: b1}", 8, "B1 is already given to X"),
        (SHEET + "provinces:\n- {name: X, hex: A1}", 7, "A1 is in the sea"),
        (SHEET + "provinces:\n- {name: X, hex: D2}", 7, "D2 is a blank"),
        (SHEET + "provinces:\n- {name: X, hex: E1}", 7, "E1 is off the sheet, which runs from A1 to D2"),
        (SHEET + "provinces:\n- {name: X, hex: '0101'}", 7, '"0101" is not a hex'),
        (SHEET + "provinces:\n- {name: X}", 7, "X needs a hex"),
        (SHEET + "provinces:\n- {name: C1, hex: B1}", 7, '"c1" already stands for the hex C1'),
        (SHEET + "provinces:\n- {name: X, hex: B1, anchors: [[1, 1]]}", 7, "not with anchors"),
        (SHEET + "seas:\n- {name: X, hex: B1}", 7, "B1 is on land"),
        (SHEET + "add:\n  sea-routes: [[B1, A1]]", 7, "A1 is in the sea"),
        (SHEET + '    - ". . . ."\n    - "p . . ."', 7, "A4 cannot be reached"),
        (SHEET.replace("f: forest", "f: forest, ~: swamp"), 2, '"~" always stands for sea'),
        (SHEET.replace("f: forest", "f: forest, sw: swamp"), 2, '"sw" is not one letter'),
        (SHEET + grid("p", kind="squares"), 6, "hexes or squares, and not both"),
        (grid("~~"), 4, "there is no land"),
        (grid(*["p" * 101] * 100), 4, "the limit is 10,000 hexes"),
        (grid("p.", ".p", kind="squares"), 4, "B2 cannot be reached"),
        ("provinces:\n- {name: X, hex: B1}", 2, "the map has no grid"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_mistake_has_its_line_and_its_cause(text, line, words):
    with pytest.raises(BadInput) as caught:
        compiled(text)
    (fault,) = caught.value.faults
    assert fault.line == line
    assert words in fault.text


def test_mistakes_of_every_sort_come_at_once():
    with pytest.raises(BadInput) as caught:
        compiled(SHEET + '    - "p p"\nprovinces:\n- {name: X, hex: A1}\n- {name: Y, hex: B1, owner: reds}')
    assert [fault.line for fault in caught.value.faults] == [6, 8, 9]


def test_the_example_has_room_for_counters():
    _, chart = compiled((Path(__file__).parents[2] / "examples/maps/hexes.yaml").read_text())
    assert min(len(spot.slots) for spot in chart.spots.values()) >= 3
    slots = [slot for spot in chart.spots.values() for slot in spot.slots]
    assert min(math.dist(*pair) for pair in combinations(slots, 2)) >= 26
