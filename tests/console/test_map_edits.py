"""What each click does to a places file."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from campaigner import atlas
from campaigner.console.maker.edits import (
    Add,
    Delete,
    Give,
    Grow,
    Join,
    Look,
    Move,
    Paint,
    Part,
    Rename,
    Sea,
    edited,
)  # fmt: skip
from campaigner.console.maker.places_file import places_of
from campaigner.core.problems import BadInput
from campaigner.rulebook.bundled import FOLDER

EXAMPLES = Path(__file__).parents[2] / "examples"
PICTURE = """\
# Ours.
Picture: isle.png  # from the club
provinces:
  - {name: Kent, anchors: [[10, 10]]}
  # The west.
  - name: Devon  # hilly
    anchors: [[50, 10]]
  - {name: Fife, anchors: [[90, 90]], near: kent}
starts:
  1: Kent
  2: [Devon, Fife]
land_borders: [[kent, Devon], [Devon, Fife]]
"""
HEXES = """\
hexes:
  key: {p: plains}  # so far
  rows: |
    p p p
     p p ~
"""


def after(text, *edits, in_play=False):
    for edit in edits:
        text, _ = edited(text, edit, in_play)
    return text


def board_of(text):
    return atlas.compile_file(text.encode(), "places.yaml")[0]


def comments(text):
    return [line[line.index("# ") :] for line in text.splitlines() if "# " in line]


def test_a_new_name_is_written_wherever_the_old_one_was():
    text = after(PICTURE, Rename("kent", "  East   Anglia "))
    places = places_of(text)
    assert places.starts["1"] == ("East Anglia",)
    assert places.land_borders[0] == ("East Anglia", "Devon")
    assert places.provinces[2].near == "East Anglia"
    assert comments(text) == comments(PICTURE)


@pytest.mark.parametrize("name", ["Null", "007", "A, b: #c", "Кент", "<b>'\"", "*x"])
def test_any_name_stays_text(name):
    places = places_of(after(PICTURE, Rename("kent", name)))
    assert places.provinces[0].name == name
    assert places.provinces[0].key


def test_in_play_a_place_keeps_its_id_and_cannot_be_deleted():
    assert places_of(after(PICTURE, Rename("kent", "Essex"), in_play=True)).provinces[0].key == "kent"
    with pytest.raises(BadInput, match="once play has begun"):
        after(PICTURE, Delete("kent"), in_play=True)


@pytest.mark.parametrize(("name", "why"), [("devon", "already a place"), (" ", "needs a name")])
def test_a_name_that_will_not_do_is_refused(name, why):
    with pytest.raises(BadInput, match=why):
        after(PICTURE, Rename("kent", name))


def test_a_deleted_place_takes_its_links_but_not_the_comment_below_it():
    text = after(PICTURE, Delete("kent"))
    places = places_of(text)
    assert [(place.name, place.near) for place in places.provinces] == [("Devon", None), ("Fife", None)]
    assert places.land_borders == (("Devon", "Fife"),)
    assert places.starts["1"] == ()
    assert comments(text) == comments(PICTURE)


def test_places_and_sea_are_put_where_the_click_was():
    clicks = Add((5, 6)), Move("kent", (20, 30)), Move("fife", (1, 2), also=True), Sea((3, 4)), Sea((7, 8))
    places = places_of(after(PICTURE, *clicks, Sea((3, 4))))
    anchors = {place.name: place.anchors for place in places.provinces}
    assert anchors["Place 4"] == ((5, 6),)
    assert anchors["Kent"] == ((20, 30),)
    assert anchors["Fife"] == ((90, 90), (1, 2))
    assert (places.picture.file, places.picture.sea) == ("isle.png", ((7, 8),))


def test_a_place_is_in_one_start_and_an_emptied_last_start_goes():
    text = after(PICTURE, Give("fife", 3))
    assert places_of(text).starts == {"1": ("Kent",), "2": ("Devon",), "3": ("Fife",)}
    assert places_of(after(text, Give("fife", ""), Give("devon", 1))).starts == {"1": ("Kent", "Devon")}


def test_a_cell_can_be_given_to_a_nation():
    text = after(f"{HEXES}nations: [Reds]\n", Give("b1", "reds"), Give("a1", "reds"), Give("b1", ""))
    assert {place.id for place in board_of(text).provinces if place.owner} == {"a1"}


def test_joining_and_parting_change_the_board():
    parted = after(HEXES, Part(("a1", "b1", "land-borders")), Join(("a1", "c1", "land-borders")))
    assert set(board_of(parted).province["a1"].borders) == {"a2", "c1"}
    restored = after(parted, Join(("b1", "a1", "land-borders")), Part(("c1", "a1", "land-borders")))
    assert set(board_of(restored).province["a1"].borders) == {"a2", "b1"}


def test_a_file_that_lists_all_its_borders_has_that_list_changed():
    edits = Part(("devon", "kent", "land-borders")), Join(("kent", "fife", "land-borders"))
    places = places_of(after(PICTURE, *edits))
    assert places.land_borders == (("Devon", "Fife"), ("Kent", "Fife"))
    assert places.add.land_borders == places.remove.land_borders == ()


def test_painting_adds_to_the_key_and_growing_adds_sea():
    text = after(HEXES, Paint(["A1", "b2", "Z9"], "park"), Paint(["C1"], "."), Grow("column"), Grow("row"))
    assert "    a p . ~\n     p a ~ ~\n    ~ ~ ~ ~\n" in text
    assert places_of(text).hexes.key == {"p": "plains", "a": "park"}
    assert comments(text) == ["# so far"]


def test_a_named_cell_keeps_its_start_and_can_spread():
    text = after(HEXES, Give("a1", 1), Rename("a1", "Keep"), Move("keep", "B1", also=True))
    assert places_of(text).starts == {"1": ("Keep",)}
    assert set(board_of(text).province) == {"keep", "c1", "a2", "b2"}


@pytest.mark.parametrize(
    "file",
    sorted([*FOLDER.glob("*/places.yaml"), *EXAMPLES.glob("maps/*.yaml")]),
    ids=lambda file: file.parent.name,
)
def test_our_own_maps_keep_every_comment_and_all_else(file):
    text = file.read_text(encoding="utf-8")
    before = places_of(text)
    changed = after(text, Look("Another", before.theme, before.lettered))
    assert comments(changed) == comments(text)
    assert places_of(changed) == replace(before, title="Another")
