import os
import shutil
import sys

import pytest

from support.campaigns import START
from support.github import Hub
from support.github_api import Server
from support.github_live import SEATS, Live, found

GH = """#!/bin/sh
case "$1 $2" in
  "auth token") cat "$0.token" ;;
  "secret set") { echo "$@"; cat; } > "$0.secret" ;;
  *) exit 1 ;;
esac
"""


@pytest.fixture
def gh(tmp_path, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("the stand-in for gh is a shell script")
    (program := tmp_path / "bin/gh").parent.mkdir()
    program.write_text(GH, encoding="utf-8")
    program.chmod(0o755)
    program.with_suffix(".token").write_text("umpire\n", encoding="utf-8")
    monkeypatch.setenv("PATH", f"{program.parent}{os.pathsep}{os.environ['PATH']}")
    return program


@pytest.fixture
def server(tmp_path, monkeypatch):
    """Fails the test if anything said on either side departs from GitHub's description of its API."""
    (tmp_path / "hub").mkdir()
    running = Server(Hub(tmp_path / "hub", START))
    monkeypatch.setenv("GITHUB_API_URL", running.url)
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")
    running.naps = []
    monkeypatch.setattr("campaigner.github.api.sleep", running.naps.append)
    monkeypatch.setattr("campaigner.github.merging.sleep", running.naps.append)
    yield running
    running.stop()
    assert running.faults == []
    assert running.troubles == [], "a fault that the test ordered was never met"


@pytest.fixture(scope="session")
def created(tmp_path_factory):
    return found(tmp_path_factory.mktemp("founded"), "norman-africa", *SEATS)


@pytest.fixture
def hub(server, created):
    shutil.copytree(created, server.hub.home)
    server.hub.settings["actions/permissions/workflow"] = {"can_approve_pull_request_reviews": True}
    return server.hub.wait(minutes=1)


@pytest.fixture
def live(server, hub, tmp_path):
    return Live(server, tmp_path / "checkout")


@pytest.fixture
def unattended(hub):
    hub.push(hub.edited_settings("auto-merge: false", "auto-merge: true"))
    hub.wait(minutes=1)
