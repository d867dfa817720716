"""Maps of real and invented places. The expected links come from geography."""

import random
from itertools import combinations
from pathlib import Path

import msgspec
import numpy as np
import pytest
import shapely

from campaigner import atlas
from campaigner.atlas.compiler import survey
from campaigner.atlas.geometry.partition import divide
from campaigner.atlas.geometry.plane import Globe, Plane
from campaigner.atlas.geometry.warp import Warp

ROOT = Path(__file__).parents[2]
ISLAND = [[[0, 0], [300, 0], [300, 100], [0, 100]]]
ROW = [{"name": name, "anchors": [[x, 50]]} for name, x in (("West", 50), ("Mid", 150), ("East", 250))]


def invented(**keys):
    return msgspec.convert({"land": ISLAND, "provinces": ROW, "size": 600} | keys, atlas.Places)


def reachable(board):
    found = [board.provinces[0].id]
    for key in found:
        here = board.province[key]
        found += [other for other in {*here.borders, *here.sea_routes} if other not in found]
    return set(found)


def test_the_example_scenario_follows_the_geography_of_britain():
    board, chart = atlas.compile_file((ROOT / "examples/britain.yaml").read_bytes(), "britain.yaml")
    assert board.province["cornwall"].borders == ("wessex",)
    assert board.province["munster"].borders == ("connacht", "leinster")
    assert board.province["man"].borders == ()
    assert len(board.province["man"].sea_routes) >= 2
    assert reachable(board) == set(board.province)
    assert board.faction["wales"].traits == {"faith": "christian", "army": "Later Welsh", "treasury": 600}
    assert board.province["london"].traits == {"rank": "capital"}
    assert chart.notes == ()


def test_islands_are_reached_only_by_sea(compiled):
    board, _ = compiled("japan")
    assert board.province["satsuma"].borders == ("bungo",)
    assert [board.province[key].borders for key in ("tosa", "sado", "ezo")] == [(), (), ()]
    assert "mutsu" in board.province["ezo"].sea_routes
    assert reachable(board) == set(board.province)


def test_ids_letters_and_colours_are_chosen_when_left_out(compiled):
    board, _ = compiled("japan")
    assert {f.id: f.letter for f in board.factions} == {"oda": "O", "otomo": "Ot", "mori": "M", "takeda": "T"}
    assert len({faction.colour for faction in board.factions}) == 4
    assert board.province["bungo"].owner == "otomo"


def test_forty_nations_of_like_names_all_differ():
    nations = [{"name": f"Kingdom of Ur {nth}"} for nth in range(40)]
    board, _ = atlas.compile_map(invented(nations=nations))
    assert board.factions[0].letter == "U"
    assert len({f.letter for f in board.factions}) == len({f.colour for f in board.factions}) == 40


def test_the_date_line_is_no_edge_and_north_is_up_in_the_south(compiled):
    board, chart = compiled("pacific")
    (fiji, _), (tonga, south), (samoa, north) = (
        chart.spots[k].centre for k in ("viti-levu", "tongatapu", "upolu")
    )
    assert fiji < tonga < samoa
    assert north < south
    assert reachable(board) == set(board.province)


def test_cities_are_joined_by_roads_and_know_whether_they_are_ports(compiled):
    board, chart = compiled("roads")
    assert board.province["gabes"].borders == ("almohad-south", "mahdia", "tebessa", "tripoli")
    assert {p.id for p in board.provinces if not p.coastal} == {"tebessa", "almohad-north", "almohad-south"}
    assert chart.signs == ("route", "road")


def test_roads_are_found_when_none_are_listed():
    board, _ = atlas.compile_map(invented(style="roads"))
    assert [province.borders for province in board.provinces] == [("mid",), ("east", "west"), ("mid",)]


def test_an_invented_world_has_its_own_land_and_seas(compiled):
    board, _ = compiled("invented")
    assert board.province["aldmark"].borders == ("greywood", "mirefen")
    assert board.province["the-downs"].borders == ("high-kazrund",)
    assert board.province["greywood"].traits == {"terrain": "forest"}
    assert board.sea["inner-gulf"].borders == ("the-deep",)
    assert {"the-downs", "verenne"} <= set(board.sea["the-deep"].coasts) - set(board.sea["inner-gulf"].coasts)
    assert not any(province.sea_routes for province in board.provinces)


def test_listed_coasts_and_sea_borders_overrule_the_drawing():
    north = {"name": "North", "at": [150, 150], "coasts": ["West"], "borders": ["south"]}
    south = {"name": "South", "at": [150, -50], "coasts": [], "borders": []}
    board, _ = atlas.compile_map(invented(seas=[north, south]))
    assert [(sea.borders, sea.coasts) for sea in board.seas] == [(("south",), ("west",)), (("north",), ())]


def test_the_drawing_owns_up_to_links_that_its_shapes_do_not_show():
    changes = {"add": {"land-borders": [["West", "East"]]}, "remove": {"land-borders": [["east", "mid"]]}}
    board, chart = atlas.compile_map(invented(**changes))
    assert board.province["east"].borders == ("west",)
    assert {"road", "barrier"} <= set(chart.signs)
    assert chart.notes == (
        "East and Mid touch but have no border, so a barrier is drawn between them.",
        "East and West have a border but do not touch, so a road is drawn between them.",
    )


@pytest.mark.parametrize("across", [("west", "east"), ("north", "south")])
def test_shapes_give_way_to_the_listed_borders(across):
    corners = {"west": [50, 150], "north": [150, 250], "east": [250, 150], "south": [150, 50]}
    ring = [[a, b] for a in ("west", "east") for b in ("north", "south")]
    places = invented(
        land=[[[0, 0], [300, 0], [300, 300], [0, 300]]],
        provinces=[{"name": name, "anchors": [at]} for name, at in corners.items()],
        **{"land-borders": [*ring, across]},
    )
    assert set(survey(places).edges) == {tuple(sorted(pair)) for pair in (*ring, across)}


def test_a_name_goes_where_it_is_put():
    def lettering(label):
        return atlas.compile_map(invented(provinces=[ROW[0] | {"label": label}, *ROW[1:]]))[1].spots["west"]

    assert lettering([50, 80]).shield[1] < lettering([50, 20]).shield[1] - 50


def test_a_label_off_the_map_gets_a_note():
    _, chart = atlas.compile_map(invented(provinces=[ROW[0] | {"label": [5000, 50]}, *ROW[1:]]))
    assert chart.notes == ("The `label` of West is off the map, so its name does not show; move it.",)


def test_anchors_that_nearly_coincide_do_not_make_an_endless_coast():
    twin = {"name": "Twin", "anchors": [[50.01, 50]]}
    board, _ = atlas.compile_map(invented(provinces=[ROW[0], twin, ROW[2]]))
    assert board.province["twin"].borders == ("east", "west")


@pytest.mark.parametrize("seed", range(4))
def test_provinces_tile_the_land_and_hold_their_anchors(seed):
    dice = random.Random(seed)
    scattered = [
        {"name": f"P{n}", "anchors": [[dice.uniform(0, 300), dice.uniform(0, 100)]]} for n in range(12)
    ]
    surveyed = survey(invented(provinces=scattered, seed=seed))
    bodies = {key: land.body for key, land in surveyed.lands.items()}
    assert all(
        body.intersects(shapely.MultiPoint(surveyed.ground.anchors[key])) for key, body in bodies.items()
    )
    assert all(one.intersection(other).area < 1e-6 for one, other in combinations(bodies.values(), 2))
    assert sum(body.area for body in bodies.values()) > 0.97 * surveyed.ground.land.area


def test_the_same_places_give_the_same_bytes():
    assert atlas.files(*atlas.compile_map(invented())) == atlas.files(*atlas.compile_map(invented()))


@pytest.mark.parametrize("centre", [(0, 0), (15, 45), (179.8, -40), (-70, -55), (100, 78)])
def test_a_degree_of_latitude_is_111_km_anywhere(centre):
    longitude, latitude = centre
    points = [
        (longitude, latitude - 0.5),
        (longitude, latitude + 0.5),
        ((longitude + 181) % 360 - 180, latitude),
    ]
    plane = Plane(Globe.around(points))
    south, north, east = plane.pixels(points)
    assert south[1] - north[1] == pytest.approx(111.2, rel=0.005)
    assert east[0] > north[0]
    assert plane.pixels(plane.degrees([east]))[0] == pytest.approx(east, abs=0.01)


def test_a_warp_can_be_undone():
    warp, points = Warp(3, 150, 0.03), np.random.default_rng(0).uniform(0, 1000, (50, 2))
    assert np.abs(warp.forward(points) - points).max() > 5
    assert warp.back(warp.forward(points)) == pytest.approx(points)


def test_anchors_that_differ_by_rounding_error_are_one():
    west = np.array([[50.0, 50.0], [np.nextafter(50.0, 51), 50.0]])
    anchors = {"west": west, "east": np.array([[250.0, 50.0]])}
    shares = divide(shapely.box(0, 0, 300, 100), anchors, Warp(1, 100, 0, (0, 0)))
    assert [shares[key].area for key in anchors] == pytest.approx([15_000, 15_000])
