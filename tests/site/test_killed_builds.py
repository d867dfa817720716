"""What a killed build leaves, the next clears."""

import sys

import pytest

from campaigner.publish.folder import MARK, replacing
from support.killing import kill


@pytest.fixture(autouse=True)
def _no_cairo(monkeypatch):
    monkeypatch.setitem(sys.modules, "cairosvg", None)


@pytest.mark.parametrize(
    ("function", "when"),
    [("campaigner.publish.desk.publish", ""), ("pathlib.Path.rename", "new"), ("shutil.rmtree", "old")],
)
def test_the_next_build_clears_up_and_keeps_other_peoples_files(young, function, when):
    with replacing(young.root / "_site") as folder:
        (folder / "index.html").touch()
    young.write("_site/CNAME", "war.example")
    kill(young.root, "build", at=function, when=when)
    assert len(list(young.root.glob("_site.new-*"))) == 1
    young.run("build")
    assert [path.name for path in young.root.glob("_site*")] == ["_site"]
    assert (young.root / "_site/CNAME").read_bytes() == b"war.example"


def test_a_build_that_is_running_is_not_harmed(young):
    with replacing(young.root / "_site") as folder:
        (folder / "index.html").write_bytes(b"The slower build")
        kill(young.root, "build", at="campaigner.publish.desk.publish")
        young.run("build")
    assert (young.root / "_site/index.html").read_bytes() == b"The slower build"
    assert [path.name for path in young.root.glob("_site*")] == ["_site"]


def test_release_1s_leavings_are_cleared_and_a_strangers_folder_is_not(young):
    young.write(f"_site.new-abc/{MARK}", "")
    young.write("_site.new-abc/new/index.html", "Half a page")
    young.write("_site.new-ideas/notes.txt", "mine")
    young.run("build")
    assert sorted(path.name for path in young.root.glob("_site*")) == ["_site", "_site.new-ideas"]
