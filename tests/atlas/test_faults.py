"""What an umpire is told about a places file that is wrong."""

import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from campaigner import atlas
from campaigner.cli.map import map_
from campaigner.core.problems import BadInput

ISLAND = """\
size: 600
land: [[[0, 0], [300, 0], [300, 100], [0, 100]]]
provinces:
  - {name: West, anchors: [[50, 50]]}
  - {name: Mid, anchors: [[150, 50]]}
  - {name: East, anchors: [[250, 50]]}
"""


def faults(text):
    with pytest.raises(BadInput) as caught:
        atlas.compile_file(text.encode(), "places.yaml")
    return [(fault.line, fault.text) for fault in caught.value.faults]


@pytest.mark.parametrize(
    ("more", "line", "words"),
    [
        ("  - {name: WEST, anchors: [[20, 20]]}", 7, '"west" already stands for West'),
        ("  - {name: 京都, anchors: [[20, 20]]}", 7, "needs an id in Latin letters"),
        ("  - {name: Twin, anchors: [[50, 50]]}", 7, "Twin has the same anchor as West"),
        ("  - {name: Fen, owner: york, anchors: [[20, 20]]}", 7, 'there is no nation "york"'),
        ("  - {name: Fen}", 7, "anchors"),
        ("nations:\n  - {name: A, letter: X}\n  - {name: B, letter: X}", 9, "already the letter of A"),
        ("  - {name: We St, anchors: [[20, 20]]}", 7, '"we-st" already stands for West'),
        ("nations:\n  - {name: Fife, id: a}\n  - {name: Fife, id: b}", 9, '"Fife" could mean a too'),
        ("nations:\n  - {name: A, short: the Danes}\n  - {name: B, aliases: [Danes]}", 9, "could mean a too"),
        ("nations:\n  - {name: Umpire}", 8, "stands for the umpire"),
        ("nations:\n  - {name: Bank}", 8, "stands for the ledger's outside world"),
        ("nations:\n  - {name: Independent}", 8, "stands for having no owner"),
        ("nations:\n  - {name: A, colour: 'red\"/><script>'}", 8, "colour"),
        ("sea_routes:\n  - [west, east]\n  - [west, eats]", 9, "did you mean east?"),
        ("straits:\n  - {between: [west, West]}", 8, "to itself"),
        ("seas:\n  - {name: Mid, at: [150, 150]}", 8, '"mid" already stands for Mid'),
        ("seas:\n  - {name: Main, at: [150, 150], borders: [west]}", 8, 'there is no sea "west"'),
        ("sea-routes: []\nland-borders: [[west, mid]]", 6, "East cannot be reached"),
        ("remove:\n  land-borders:\n    - [mid, east]", 9, "East cannot be reached"),
    ],
)
def test_a_fault_names_its_line(more, line, words):
    [(found, text)] = faults(ISLAND + more)
    assert found == line
    assert words in text


def test_a_fault_does_not_repeat_all_of_a_long_name():
    [(_, text)] = faults(f"{ISLAND}sea-routes: [[west, {'x' * 5000}]]")
    assert len(text) < 600
    assert text.endswith("use east, mid or west")


def test_faults_of_geography_and_of_names_come_together():
    text = """\
provinces:
  - {name: Galway, anchors: [[-9.05, 53.3]]}
  - {name: Cork, anchors: [[-8.5, 51.9]], owner: desmond}
  - name: Brasil
    anchors:
      - [-13, 52]
seas:
  - {name: Bog, at: [-7.7, 53.2]}
"""
    (_, owner), (_, adrift), (_, aground) = found = faults(text)
    assert [line for line, _ in found] == [3, 6, 8]
    assert "desmond" in owner
    assert "km out at sea; put Brasil on land" in adrift
    assert "km inland; put Bog on water" in aground


def test_a_network_has_no_land_for_an_area():
    text = "style: network\nprovinces:\n  - Sol\n  - {name: Vega, shape: area}\nland-borders: [[Sol, Vega]]"
    assert faults(text) == [(4, "a network has no land to give Vega an area; leave out shape, or the style")]


def test_latitude_first_is_caught_when_it_is_off_the_globe():
    [(line, text)] = faults("provinces:\n  - {name: Edo, anchors: [[35.7, 139.7]]}")
    assert line == 2
    assert "[longitude, latitude]" in text


def test_the_command_writes_a_folder_that_loads(tmp_path):
    (tmp_path / "places.yaml").write_text(ISLAND, encoding="utf-8")
    result = CliRunner().invoke(map_, [str(tmp_path / "places.yaml"), "--out", str(tmp_path / "out")])
    assert "Provinces: 3. Land borders: 2." in result.output
    assert atlas.load_board(tmp_path / "out").province["mid"].borders == ("east", "west")
    assert set(atlas.load_chart(tmp_path / "out").spots) == {"west", "mid", "east"}
    assert (tmp_path / "out/map.svg").read_text(encoding="utf-8").startswith("<svg")


def test_without_cairo_the_command_writes_the_rest_and_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "cairosvg", None)
    monkeypatch.chdir(tmp_path)
    Path("places.yaml").write_text(ISLAND, encoding="utf-8")
    result = CliRunner().invoke(map_, ["places.yaml"])
    assert result.exit_code == 0
    assert "apt install libcairo2" in result.stderr
    assert {path.name for path in Path("map").iterdir()} == {"board.json", "chart.json", "map.svg"}
