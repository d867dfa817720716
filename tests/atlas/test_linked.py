"""Maps of places and links, with no coordinates."""

import json
import math
from itertools import combinations
from pathlib import Path

import pytest
import shapely

from campaigner import atlas
from campaigner.atlas.style.sketches import sketch_of
from campaigner.atlas.style.themes import THEMES
from campaigner.core.problems import BadInput

EXAMPLES = Path(__file__).parents[2] / "examples/maps"
STARS = (
    "provinces:\n- {name: Sol}\n- {name: Vega}\n- {name: Deneb}\nland-borders: [[Sol, Vega], [Vega, Deneb]]\n"
)
LADDER = [tuple(pair) for pair in ("ab", "bc", "cd", "ef", "fg", "gh", "ae", "bf", "cg", "dh", "af")]


def compiled(text):
    return atlas.compile_file(text.encode(), "places.yaml")


def linked(pairs, style="network", hints=None):
    names = dict.fromkeys(name for pair in pairs for name in pair)
    provinces = [{"name": name, **(hints or {}).get(name, {})} for name in names]
    return compiled(json.dumps({"style": style, "provinces": provinces, "land-borders": pairs}))


def centres(chart):
    return {key: spot.centre for key, spot in chart.spots.items()}


def bearing(start, end):
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))


def test_the_board_has_the_links_that_are_written_in_any_style():
    more = "sea-routes: [[Sol, Deneb]]\n"
    land, network = (compiled(f"style: {style}\n{STARS}{more}")[0] for style in ("provinces", "network"))
    assert land.provinces == network.provinces
    assert [(p.borders, p.sea_routes, p.coastal) for p in land.provinces] == [
        (("vega",), ("deneb",), True),
        (("deneb", "sol"), (), False),
        (("vega",), ("sol",), True),
    ]


def test_the_example_land_shows_every_border_and_no_other():
    board, chart = compiled((EXAMPLES / "links.yaml").read_text())
    borders = {(p.id, other) for p in board.provinces for other in p.borders if p.id < other}
    assert {(a, b) for a, b, _ in chart.frontiers} == borders
    assert chart.signs == ("route",)


def test_the_example_network_has_no_crossing_and_is_the_same_each_time():
    text = (EXAMPLES / "network.yaml").read_text()
    board, chart = compiled(text)
    at = centres(chart)
    assert shapely.MultiLineString(
        [(at[p.id], at[other]) for p in board.provinces for other in p.borders if p.id < other]
    ).is_simple
    assert compiled(text)[1] == chart


def test_links_that_no_plane_can_hold_are_roads_and_the_places_stay_apart():
    board, chart = linked(list(combinations("abcde", 2)), "provinces")
    assert all(len(province.borders) == 4 for province in board.provinces)
    assert len(chart.frontiers) == 9
    assert [note.endswith("so a road is drawn between them.") for note in chart.notes] == [True]
    assert min(math.dist(*pair) for pair in combinations(centres(chart).values(), 2)) > 60


def test_the_order_of_the_file_does_not_matter():
    assert centres(linked(LADDER)[1]) == centres(linked(LADDER[::-1])[1])


def test_another_place_leaves_the_rest_much_as_they_lay():
    before, after = (centres(linked(pairs)[1]) for pairs in (LADDER, [*LADDER, ("d", "z")]))
    for a, b in LADDER:
        assert math.cos(math.radians(bearing(before[a], before[b]) - bearing(after[a], after[b]))) > 0.85


def test_compass_hints_put_places_on_their_sides():
    wanted = {"a": ("N", 0), "b": ("south", 180), "c": ("North East", 45), "d": ("west", 270)}
    hints = {name: {"near": "hub", "toward": word} for name, (word, _) in wanted.items()}
    at = centres(linked([("hub", name) for name in "abcde"], hints=hints)[1])
    for name, (_, degrees) in wanted.items():
        assert math.cos(math.radians(bearing(at["hub"], at[name]) - degrees)) > 0.92


def test_near_draws_two_together_and_does_not_join_them():
    board, chart = linked([tuple(p) for p in ("ab", "bc", "cd", "de")], hints={"e": {"near": "a"}})
    at = centres(chart)
    assert math.dist(at["a"], at["e"]) < 1.5 * math.dist(at["a"], at["b"])
    assert board.province["e"].borders == ("d",)


def test_a_network_keeps_anchors_if_all_have_them():
    places = "provinces: [{name: A, anchors: [[0, 0]]}, {name: B, anchors: [[500, 500]]}]\n"
    at = centres(compiled(f"style: network\n{places}land-borders: [[A, B]]")[1])
    assert bearing(at["a"], at["b"]) == pytest.approx(45, abs=0.1)


def test_a_sea_zone_joins_islands():
    board, chart = compiled("provinces: [{name: A}, {name: B}]\nseas: [{name: Gulf, coasts: [A, B]}]")
    assert board.sea["gulf"].coasts == ("a", "b")
    assert not chart.frontiers


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (STARS.replace("land-b", "- {name: Rigel}\nland-b"), 5, "Rigel cannot be reached"),
        (STARS.replace("Deneb}", "Deneb, near: Vgea}"), 4, "did you mean vega?"),
        (STARS.replace("Deneb}", "Deneb, near: Deneb}"), 4, "cannot be near itself"),
        (STARS.replace("Deneb}", "Deneb, toward: up}"), 4, "not one of the choices"),
        (STARS.replace("Deneb}", "Deneb, anchors: [[1, 2]]}"), 4, "give every province anchors"),
        (STARS + "seas: [{name: Gulf}]", 6, "Gulf cannot be reached"),
        ("provinces:\n- {name: A, anchors: [[1, 51]]}\n- {name: B}", 3, "anchors, or none"),
        ("provinces:\n- {name: A, anchors: [[1, 51]], toward: east}", 2, "laid out from its links"),
        ("provinces:\n- {name: A}", 2, "or list land-borders"),
        ("title: Empty", 1, "there are no provinces"),
    ],
)
def test_a_mistake_has_its_line_and_its_cause(text, line, words):
    with pytest.raises(BadInput) as caught:
        compiled(text)
    (fault,) = caught.value.faults
    assert fault.line == line
    assert words in fault.text


def test_too_many_places_are_refused():
    with pytest.raises(BadInput, match="2,001 places, and the limit is 2,000"):
        linked([(f"p{n}", f"p{n + 1}") for n in range(2000)])


def test_a_name_alone_will_do_and_one_pair_needs_one_set_of_brackets():
    text = b"nations: [Reds]\nprovinces: [Sol, Alpha Centauri]\nland-borders: [Sol, Alpha Centauri]"
    board, _ = atlas.compile_file(text, "p.yaml")
    assert board.seats == ("reds",)
    assert board.province["sol"].borders == ("alpha-centauri",)


@pytest.mark.parametrize("theme", ["parchment", "staff"])
def test_a_network_on_paper_has_woods_behind_it(theme):
    text = f"style: network\ntheme: {theme}\nprovinces: [A, B, C]\nland-borders: [[A, B], [B, C], [C, A]]"
    _, chart = atlas.compile_file(text.encode(), "p.yaml")
    assert sketch_of(THEMES[theme], "forest").ink in chart.above
