"""Builds a site whose desk has the engine, which the suite otherwise turns off."""

import pytest

from campaigner.publish.build import build
from campaigner.publish.desk_engine import SWITCH, runtime
from campaigner.publish.desk_engine.packing import Unavailable


def build_with_engine(root, out):
    """Gives `out`. The test is skipped if Pyodide is neither in the user's cache nor to be fetched."""
    try:
        runtime.packed()
    except Unavailable as error:
        pytest.skip(str(error))
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv(SWITCH, raising=False)
        notes = build(root, out)
    assert (out / "desk/engine").is_dir(), notes
    return out
