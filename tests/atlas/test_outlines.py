"""Provinces from a GeoJSON file."""

import json
from pathlib import Path

import pytest
import shapely

from campaigner import atlas
from campaigner.atlas.compiler import survey
from campaigner.atlas.places.model import Places
from campaigner.atlas.readers import outlines_file, outlines_selection
from campaigner.core.problems import BadInput
from campaigner.reading.document import read

EXAMPLE = Path(__file__).parents[2] / "examples/maps/outlines.yaml"
HEAD = "size: 600\noutlines:\n  file: a.json\n  earth: false\n"


def feature(name, *corners):
    """A box from its four sides, or a ring from its points."""
    ring = shapely.box(*corners).exterior.coords[:] if isinstance(corners[0], int | float) else corners
    return {
        "type": "Feature",
        "properties": {"NAME": name},
        "geometry": {"type": "Polygon", "coordinates": [ring]},
    }


def collection(*features):
    return json.dumps(
        {"type": "FeatureCollection", "features": features}, indent=1, ensure_ascii=False
    ).encode()


ROW = collection(feature("Castile", 0, 0, 2, 2), feature("Aragón", 2, 0, 4, 2), feature("Isle", 6, 0, 7, 1))


@pytest.fixture
def surveyed(tmp_path):
    def run(data, text="", head=HEAD):
        (tmp_path / "a.json").write_bytes(data)
        return survey(read((head + text).encode(), "p.yaml", Places).value, tmp_path)

    return run


@pytest.fixture
def faults(tmp_path):
    def run(data, text=""):
        (tmp_path / "a.json").write_bytes(data)
        with pytest.raises(BadInput) as error:
            atlas.compile_file((HEAD + text).encode(), "p.yaml", folder=tmp_path)
        return str(error.value)

    return run


def holder(found, point):
    spot = shapely.Point(found.ground.plane.pixel(point))
    return [key for key, land in found.lands.items() if land.body.contains(spot)]


def test_the_example():
    board, chart = atlas.compile_file(EXAMPLE.read_bytes(), str(EXAMPLE))
    assert board.province["the-fens"].borders == ("aubrenne", "lindmark", "torvay")
    assert [province.id for province in board.provinces if not province.coastal] == ["aubrenne"]
    assert "torvay" in board.province["caldry"].sea_routes
    assert chart.notes == ()


def test_an_untidy_file_is_taken_as_it_is(surveyed):
    found = surveyed(
        collection(
            feature("A", 0, 0, 2, 2),
            feature("Gap", 2.0005, 0, 4, 2),
            feature("Overlap", 0, 1.9, 1.5, 4),
            feature("Enclave", 0.5, 0.5, 1, 1),
            feature(" a ", 5, 0, 6, 1),
            feature("Knot", (0, 0), (2, 0), (0, -2), (2, -2)),
            feature(None, -2, 0, 0, 2),
            {"type": "Feature", "properties": None, "geometry": None},
            {
                "type": "Feature",
                "properties": {"NAME": "Town"},
                "geometry": {"type": "Point", "coordinates": [1, 1]},
            },
        )
    )
    assert list(found.lands) == ["a", "enclave", "gap", "knot", "overlap"]
    assert found.links.borders == {("a", other) for other in ("enclave", "gap", "knot", "overlap")}
    assert [holder(found, at) for at in ((5.5, 0.5), (0.7, 0.7), (-1, 1))] == [["a"], ["enclave"], []]
    assert found.ground.land.contains(shapely.Point(found.ground.plane.pixel((-0.2, 1))))
    assert shapely.coverage_is_valid([land.body for land in found.lands.values()], gap_width=1)


def test_every_name_gets_an_id(surveyed):
    names = ["Москва", "北京", "Aragon", "Aragón", 7]
    found = surveyed(collection(*(feature(name, at, 0, at + 1, 1) for at, name in enumerate(names))))
    assert {place.name: place.key for place in found.places.provinces} == {
        "7": "7", "Aragon": "aragon", "Aragón": "aragon-2", "Москва": "province-4", "北京": "province-5",
    }  # fmt: skip


def test_only_listed_provinces_are_in_play(surveyed):
    text = "provinces: [{name: Spain, outline: [castile, Aragon]},"
    text += " {name: Port, shape: city, anchors: [[6.5, 0.5]]}]"
    found = surveyed(ROW, text)
    assert [holder(found, at) for at in ((1, 1), (3, 1), (6.05, 0.05))] == [["spain"], ["spain"], []]
    assert found.links.routes == {("port", "spain")}


def test_a_box_cuts_what_it_crosses_and_drops_what_it_grazes(surveyed):
    found = surveyed(ROW, "  box: [1, -1, 6.005, 3]")
    assert list(found.lands) == ["aragon", "castile"]
    assert [holder(found, at) for at in ((1.1, 1), (0.9, 1))] == [["castile"], []]
    assert found.notes == ("The box only grazes Isle, which is left out of play.",)


@pytest.mark.parametrize("box", ["", "  box: [170, -9, -170, 9]", "  box: [170, -9, 190, 9]"])
@pytest.mark.parametrize(
    "astride",
    [
        [feature("Mid", 178, 0, 180, 2), feature("Mid", -180, 0, -178, 2)],
        [feature("Mid", (178, 0), (-178, 0), (-178, 2), (178, 2))],
        [feature("Mid", 178, 0, 182, 2)],
    ],
    ids=["split", "leaping", "past 180"],
)
def test_the_date_line_is_no_edge(surveyed, astride, box):
    found = surveyed(
        collection(feature("West", 176, 0, 178, 2), feature("East", -178, 0, -176, 2), *astride), box
    )
    assert found.links.borders == {("mid", "west"), ("east", "mid")}
    assert len(shapely.get_parts(found.lands["mid"].body)) == 1
    assert found.lands["mid"].body.area == pytest.approx(2 * found.lands["west"].body.area, rel=0.01)


def test_the_earth_goes_on_beyond_the_outlines(surveyed):
    swiss = collection(feature("Bern", 7, 46.5, 8, 47), feature("Uri", 8, 46.5, 9, 47))
    found = surveyed(swiss, head="size: 600\noutlines: a.json")
    assert not any(land.coastal for land in found.lands.values())


@pytest.mark.parametrize("earth", [True, False])
def test_the_wards_of_a_town(surveyed, earth):
    wards = collection(feature("A", -0.1, 51.5, -0.09, 51.51), feature("B", -0.09, 51.5, -0.08, 51.51))
    found = surveyed(wards, head=f"outlines: {{file: a.json, earth: {earth}}}")
    assert found.links.borders == {("a", "b")}
    assert found.lands["a"].coastal is not earth


def test_the_world_of_1400(surveyed, shared_data):
    found = surveyed((shared_data / "world_1400.geojson").read_bytes(), head="outlines: a.json")
    assert len(found.lands) == 115
    assert {
        ("castile", "portugal"),
        ("castile", "granada"),
        ("english-territory", "scotland"),
    } < found.links.borders
    assert ("castile", "morocco") not in found.links.borders
    assert holder(found, (-3.7, 40.4)) == ["castile"]
    assert shapely.coverage_is_valid([land.body for land in found.lands.values()])


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (ROW.replace(b'"Castile"', b"Castile"), "3: a.json:7: this is not JSON at column 13"),
        (b'{"features": [\n', "3: a.json:2: this is not JSON at column 1 (the file ends too soon)"),
        (b'{"type": "Topology", "objects": {}}', "3: a.json: this is TopoJSON; export it as GeoJSON"),
        (b"\x00\x00\x27\x0a" + bytes(96), "3: a.json: this is a shapefile"),
        (b"<?xml version='1.0'?><kml/>", "3: a.json: this is XML"),
        (b"[" * 100_000, "3: a.json: this is not GeoJSON"),
        (collection(), "3: a.json: it has no features"),
        (collection(feature("A", (0, 0), (1,), (1, 1))), "3: a.json: feature 1 is damaged"),
        (collection(feature("A", (0, 0), (1, None), (1, 1))), "3: a.json: feature 1 is damaged"),
        (collection(feature("A", 5e5, 18e4, 53e4, 19e4)), "3: a.json: [530000, 190000] is not in degrees"),
        (collection(feature("A", 30, 130, 35, 140)), "3: a.json: [35, 140] seems to have latitude first"),
        (
            ROW.replace(b"NAME", b"county"),
            '2: no feature of a.json has a property "name"; set `name` to one of county',
        ),
        (
            collection(feature("A", 0, 0, 1, 1), feature("B", 0, 0, 1, 1)),
            "2: B lies wholly under other outlines",
        ),
    ],
    ids=lambda value: value[3:40] if isinstance(value, str) else "",
)
def test_an_unusable_file(faults, data, fault):
    assert faults(data).startswith(f"p.yaml:{fault}")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("provinces: [{name: Castille}]", '5: a.json has no outline "Castille"; did you mean Castile?'),
        (
            "provinces:\n- {name: Castile}\n- {name: B, outline: Castile}",
            '7: "Castile" is already the outline of Castile',
        ),
        ("provinces: [{name: Castile, anchors: [[1, 1]]}]", "5: Castile takes its shape from its outline"),
        ("  box: [4, 0, 0, 2]", "5: the box's west, 4, is beyond its east, 0"),
        ("  box: [0, 2, 4, 0]", "5: the box's south, 2, is above its north, 0"),
        ("  box: [0, 2, 4, 2]", "5: the box is empty"),
        ("  box: [0, 0, 4, 200]", "5: the box is not on Earth"),
        ("  box: [50, 50, 60, 60]", "5: no named feature is in the box; they lie within [0, 0, 7, 2]"),
        ("  box: [0, 0, 4, 2]\nprovinces: [{name: Isle}]", "6: Isle is outside the box, at [6, 0, 7, 1]"),
        ("sea-routes: []", "2: Isle cannot be reached"),
        ("reach-km: 5", "5: the outlines say where the land is; leave out reach-km"),
    ],
)
def test_mistakes(faults, text, fault):
    assert faults(ROW, text).startswith(f"p.yaml:{fault}")


@pytest.mark.parametrize(
    ("module", "limit", "text"),
    [
        (outlines_file, "MAX_FEATURES", "it has 3 features, and the limit is 2"),
        (outlines_file, "MAX_POINTS", "it has more than 2 points"),
        (outlines_selection, "MAX_PROVINCES", "this makes 3 provinces, and the limit is 2"),
    ],
)
def test_limits(faults, monkeypatch, module, limit, text):
    monkeypatch.setattr(module, limit, 2)
    assert text in faults(ROW)
