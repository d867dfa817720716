"""The atlas's own packages import in one direction."""

import re
from pathlib import Path

import pytest

from campaigner import atlas

LAYERS = ["style", "places", "drawing", "pixels", "geometry", "surveying", "readers", "layout", "background"]


@pytest.mark.parametrize("layer", LAYERS)
def test_a_package_imports_none_that_comes_after_it(layer):
    files = (Path(atlas.__file__).parent / layer).glob("*.py")
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    imported = set(re.findall(r"from campaigner\.atlas\.(\w+)", source))
    assert imported
    assert imported <= {"chart", *LAYERS[: LAYERS.index(layer) + 1]}
