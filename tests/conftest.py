import gc
import os
from pathlib import Path

import pytest
from filelock import FileLock

from campaigner.bots import demo as bots
from campaigner.rulesets import load_ruleset
from support.campaigns import Campaign


def pytest_collection_finish():
    # The cases that have been read live to the end, and going through them again slows every test.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True, scope="session")
def _nothing_from_this_machine():
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("CAMPAIGNER_", "GITHUB_", "GH_", "GIT_")) and name != "CAMPAIGNER_CACHE":
                patch.delenv(name)
        patch.setenv("CAMPAIGNER_DESK_ENGINE", "off")  # see support/desk_engine.py
        patch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
        patch.setenv("GIT_CONFIG_NOSYSTEM", "1")
        # Git would repack a large campaign in the background, while a test copies it.
        patch.setenv("GIT_CONFIG_PARAMETERS", "'gc.auto=0'")
        yield


@pytest.fixture
def toy(monkeypatch):
    """Offers the toy game by entry point, as another package would, and gives its name."""
    monkeypatch.syspath_prepend(Path(__file__).parent / "support/plugins")
    return "toy"


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """`demo(ruleset, to_end=False)` is a bots' campaign, played once a run. Copy it to change it."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    def played(ruleset, to_end=False):
        root = shared / f"demo-{ruleset}-{'end' if to_end else 'middle'}"
        with FileLock(f"{root}.lock"):
            if not root.exists():
                bots.demo(root, load_ruleset(ruleset), 1, to_end)
        return Campaign(root)

    return played


@pytest.fixture(scope="session")
def shared_data():
    """Real Lotto files and beacons, which are not ours to commit."""
    folder = Path(__file__).parents[2] / "shared/data"
    if not folder.is_dir():
        pytest.skip("the real Lotto files and drand beacons are not beside this checkout")
    return folder
