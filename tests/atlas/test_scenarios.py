"""A places file as a game's scenario."""

import pytest

from campaigner import atlas
from campaigner.core.problems import BadInput
from campaigner.rulesets import load_ruleset
from campaigner.rulesets.mediterranean import realm
from support.cases import Table

PLACES = """\
land: [[[0, 0], [9, 0], [9, 9], [0, 9]]]
provinces:
  - {name: Kent, anchors: [[2, 2]], owner: KENT, rank: Capital, region: south}
  - {name: Fife, anchors: [[7, 7]], owner: Picts, rank: CAPITAL}
nations:
  - name: Kent
    army: Fyrd
    faith: Christian
    traits: {Army Abroad: Raiders, Home_Regions: [South]}
  - {name: Picts, faith: MUSLIM}
"""


def compiled(text):
    return atlas.compile_file(text.encode(), "p.yaml", lacks=load_ruleset("mediterranean").scenarios)[0]


def test_words_are_read_in_any_case():
    board = compiled(PLACES)
    game = Table(load_ruleset("mediterranean"), settings={"board": board}).game()
    assert [realm.house(game, nation) for nation in board.seats] == ["church", "mosque"]
    assert [realm.rank(game, place) for place in board.province] == ["capital", "capital"]
    assert [realm.national_army(board, "kent", place) for place in board.province] == ["Fyrd", "Raiders"]
    assert [marker.glyph for marker in atlas.opening(board).markers] == ["capital", "capital"]


def test_what_the_game_lacks_is_put_on_its_line():
    with pytest.raises(BadInput) as error:
        compiled(PLACES.replace("Christian", "Cristian").replace(", faith: MUSLIM", ""))
    assert list(map(str, error.value.faults)) == [
        "p.yaml:8: Kent has an unknown `faith`; did you mean christian?",
        "p.yaml:10: Picts needs a `faith`: christian or muslim",
    ]
