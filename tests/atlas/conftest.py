from functools import cache
from pathlib import Path

import pytest

from campaigner import atlas


@cache
def _compiled(name):
    path = Path(__file__).parent / "places" / f"{name}.yaml"
    return atlas.compile_file(path.read_bytes(), path.name)


@pytest.fixture
def compiled():
    """The board and the chart of a file in places/."""
    return _compiled
