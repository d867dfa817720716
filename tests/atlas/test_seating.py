"""Starts, and the factions that players name."""

import pytest

from campaigner import atlas
from campaigner.atlas.places.starts import open_starts, seat, without_map
from campaigner.core.data import plain
from campaigner.core.problems import BadInput
from support.campaigns import run

PLACES = """\
squares: {key: {p: plains}, rows: [p p p p p]}
provinces:
  - {name: Kent, hex: [A1, B1], pieces: [army, army, fleet]}
starts:
  2: [E1]
  1: [B1, c1]
  3: D1
"""


def board_of(data):
    return atlas.compile_file(data, "p.yaml")[0]


def owners(board):
    return {province.id: province.owner for province in board.provinces}


def test_pieces_become_a_trait():
    board = board_of(PLACES.encode())
    assert board.province["kent"].traits["pieces"] == ["army", "army", "fleet"]
    assert "pieces" not in board.province["c1"].traits


def test_the_preview_shows_the_pieces():
    view = atlas.opening(board_of(PLACES.replace("fleet", "war dog").encode()))
    shown = [(marker.glyph, marker.kind, marker.count) for marker in view.markers]
    assert shown == [("army", "army", 2), ("piece", "war dog", None)]


@pytest.mark.parametrize(
    "data",
    [
        PLACES.encode(),
        PLACES.replace("\n", "\r\n").encode("utf-16"),
        (PLACES.split("starts")[0] + "starts: [[Kent, C1], [E1], [D1]] # no new line").encode(),
    ],
    ids=["numbered", "from-windows", "listed"],
)
def test_factions_take_the_starts_in_order(data):
    assert open_starts(data, "p.yaml") == 3
    seated = seat(data, "p.yaml", ["Reds", "Blues"])
    assert owners(board_of(seated)) == {"kent": "reds", "c1": "reds", "d1": None, "e1": "blues"}
    assert open_starts(seated, "p.yaml") == 0


def test_a_name_stays_as_it_was_typed():
    names = ['Bo\'s "Best", #1: {x}', "Русь", "null", "“Les Bleus” d’Or", "a\\b 🐉"]
    board = board_of(without_map(names))
    assert [faction.name for faction in board.factions] == names
    assert len({faction.colour for faction in board.factions}) == len(names)


def test_a_faction_named_for_a_colour_has_it():
    normans, blues, reds, more = board_of(without_map(["Normans", "Blues", "Red Army", "Red Sea"])).factions
    assert (blues.colour, reds.colour) == ("#6f9fd0", "#cf6a6a")
    assert len({normans.colour, blues.colour, reds.colour, more.colour}) == 4


def test_the_preview_numbers_the_starts_and_the_board_has_no_factions(tmp_path, monkeypatch):
    monkeypatch.setattr(atlas, "png", lambda svg: b"")
    (tmp_path / "p.yaml").write_text(PLACES)
    run(tmp_path, "map", "p.yaml")
    assert "<title>E1: 2nd start</title>" in (tmp_path / "map/map.svg").read_text(encoding="utf-8")
    assert plain(atlas.load_board(tmp_path / "map")) == plain(board_of(PLACES.encode()))


def test_a_game_with_no_map_is_drawn_as_its_key():
    board, chart = atlas.compile_file(without_map(["Reds", "Blues"]), "p.yaml")
    assert (board.seats, board.provinces, chart.spots) == (("reds", "blues"), (), {})
    assert '<use href="#m-shield-blues"/>' in atlas.draw(chart, board, atlas.opening(board))


@pytest.mark.parametrize(
    ("text", "names", "said"),
    [
        (PLACES, [], "at least one faction"),
        (PLACES, list("abcd"), "p.yaml:4: 4 factions are named, but this map has 3 starts"),
        (PLACES, ["Reds", "the reds"], '"the reds" could be taken for another faction'),
        (PLACES, ["Umpire"], '"Umpire" could be taken'),
        (PLACES, [" "], "from 1 to 80 characters"),
        (PLACES.split("starts")[0] + "nations: [{name: Picts}]", ["Reds"], "this map has its own nations"),
        (PLACES.split("starts")[0], ["Reds"], "does not say where factions begin"),
    ],
)
def test_factions_that_cannot_be_seated(text, names, said):
    with pytest.raises(BadInput, match=said):
        seat(text.encode(), "p.yaml", names)


@pytest.mark.parametrize("heading", ["nations:", "Nations:", "# nations come first\nNATIONS:"])
def test_named_factions_replace_the_nations_of_a_map_with_starts(heading):
    own = heading + "\n  - {name: Picts}\n\n  - {name: Scots}\n"
    board, _ = atlas.compile_file(seat((own + PLACES).encode(), "p.yaml", ["Reds"]), "p.yaml")
    assert board.seats == ("reds",)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("3: D1", "3: Knet", 'p.yaml:7: there is no province "Knet"; did you mean kent'),
        ("3: D1", "3: Z9", "p.yaml:7: Z9 is off the sheet"),
        ("3: D1", "3: Kent", "p.yaml:7: Kent is in start 1 already"),
        ("3: D1", "north: D1", "p.yaml:4: number the starts from 1 to 3"),
        ("3: D1", "4: D1", "p.yaml:4: number the starts from 1 to 3"),
        ("3: D1", "3: D1\nnations: [{name: A}, {name: B}, {name: C}, {name: D}]", "p.yaml:4: 4 nations"),
    ],
)
def test_mistakes_in_starts(old, new, said):
    with pytest.raises(BadInput, match=said):
        board_of(PLACES.replace(old, new).encode())
