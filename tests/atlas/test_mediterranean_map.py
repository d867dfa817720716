import gzip
import math
from itertools import combinations
from pathlib import Path

import pytest
import shapely

import campaigner
from campaigner import atlas
from campaigner.atlas import compiler
from campaigner.atlas.compiler import survey
from campaigner.core.data import plain
from campaigner.reading.document import read

FOLDER = Path(campaigner.__file__).parent / "rulesets/mediterranean/map"
BOARD, CHART = atlas.load_board(FOLDER), atlas.load_chart(FOLDER)
PLACES = read((FOLDER / "places.yaml").read_bytes(), "places.yaml", atlas.Places).value


@pytest.fixture(scope="module")
def surveyed():
    return survey(PLACES)


def test_the_committed_board_is_what_the_places_compile_to(surveyed, monkeypatch):
    monkeypatch.setattr(compiler, "survey", lambda places, folder: surveyed)
    board, chart = atlas.compile_map(PLACES)
    assert plain(board) == plain(BOARD)
    assert chart.spots.keys() == CHART.spots.keys()
    assert chart.notes == CHART.notes == ()


def test_the_drawn_provinces_touch_exactly_where_the_frozen_borders_say():
    frozen = {tuple(sorted(pair)) for pair in PLACES.land_borders}
    assert len(frozen) == 125
    assert {(one, other) for one, other, _ in CHART.frontiers} == frozen
    assert CHART.signs == ("route", "strait")


def test_no_sea_route_crosses_land(surveyed):
    inland = surveyed.ground.land.buffer(-1, quad_segs=1)
    assert len(CHART.routes) == 55
    assert [
        key for key, course in CHART.routes.items() if inland.intersects(shapely.LineString(course))
    ] == []


def test_the_landlocked_provinces():
    assert {province.id for province in BOARD.provinces if not province.coastal} == {
        "aragon", "austria", "auvergne", "bosnia", "emilia", "eretna", "extremadura", "hungary", "lombardy",
        "savoy", "serbia", "switzerland", "transylvania", "wallachia", "zab",
    }  # fmt: skip


def test_counters_do_not_hide_each_other():
    slots = [slot for spot in CHART.spots.values() for slot in spot.slots]
    assert min(math.dist(one, other) for one, other in combinations(slots, 2)) > 18


def test_the_whole_map_is_under_200_kb_gzipped():
    assert len(gzip.compress(atlas.draw(CHART, BOARD, atlas.opening(BOARD)).encode())) < 200_000
