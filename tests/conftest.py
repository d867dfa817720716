import os

import pytest


@pytest.fixture(autouse=True)
def _nothing_from_this_machine(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("CAMPAIGNER_", "GITHUB_", "GH_", "GIT_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
