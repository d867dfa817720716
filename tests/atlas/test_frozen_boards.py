"""Places files that an earlier release compiled give the boards that it gave."""

from pathlib import Path

import msgspec
import pytest

from campaigner import atlas
from campaigner.atlas import compiler

FILES = sorted((Path(__file__).parents[1] / "frozen").glob("release-*/maps/*.yaml"))
assert FILES


@pytest.mark.parametrize("places", FILES, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_the_board_is_the_same(places, monkeypatch):
    monkeypatch.setattr(compiler, "draw_background", lambda survey: None)  # the look is free to change
    board, _ = atlas.compile_file(places.read_bytes(), places.name)
    assert msgspec.json.encode(board) == places.with_suffix(".json").read_bytes().strip()
