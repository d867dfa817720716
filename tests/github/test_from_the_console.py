"""The console, with a campaign that runs on the stand-in for GitHub."""

import pytest

from campaigner.record.campaign import Record
from support.campaigns import Campaign
from support.consoles import visiting

pytestmark = [pytest.mark.long, pytest.mark.usefixtures("gh")]
HELLO = {"sender": "normans", "name": "one.yaml", "text": "order: announce\ntext: Hello\n"}
PATH = "orders/normans/one.yaml"


@pytest.fixture
def club(tmp_path, server, monkeypatch):
    monkeypatch.setattr("campaigner.github.wheel.wheel", lambda compressed=False: b"an engine")
    return Campaign.start(tmp_path / "club", "norman-africa", "--player", "normans=alice", workflows=True)


@pytest.fixture
def umpire(club, gh):
    with visiting(club.root) as visitor:
        assert "You are invited" in visitor.post("/console/github", {"name": "our-war"})["html"]
        yield visitor


def test_apply_pushes_after_what_github_has_and_never_advances(umpire, club, server):
    step = Record(club.root).head.step
    server.hub.push({"orders/arabs/theirs.yaml": "order: announce\ntext: First\n"})
    assert umpire.post("/console/apply", HELLO)["errors"] == []
    assert server.hub.read(PATH) == HELLO["text"].strip()
    assert server.hub.tip == club.git("rev-parse", "HEAD")
    assert (club.root / "orders/arabs/theirs.yaml").exists()
    assert Record(club.root).head.step == step


def test_a_push_that_fails_is_kept_and_sent_once(umpire, club, server):
    hook = server.hub.home / "hooks/pre-receive"
    hook.parent.mkdir(exist_ok=True)
    hook.write_text("#!/bin/sh\nexit 1\n")
    hook.chmod(0o755)
    answer = umpire.post("/console/apply", HELLO)
    assert answer["kept"]
    assert "kept on this computer" in answer["errors"][0]
    assert f"Send {PATH}" in umpire.get("/console/github").text
    hook.unlink()
    assert umpire.post("/console/apply", HELLO)["errors"] == []
    assert server.hub.git("rev-list", "--count", "main", "--", PATH) == "1"
    assert "Nothing is waiting" in umpire.get("/console/github").text


def test_a_clash_leaves_the_checkout_whole(umpire, club, server):
    server.hub.push(server.hub.edited_settings("vacant: umpire", "vacant: protected"))
    club.edit("campaign.yaml", "vacant: umpire", "vacant: umpire  # ours")
    club.commit(None)
    head = club.git("rev-parse", "HEAD")
    assert "same lines" in umpire.post("/console/sync")["errors"][0]
    assert (club.git("rev-parse", "main"), club.git("status", "--porcelain")) == (head, "")
    assert "errors" not in umpire.post("/console/github/theirs")
    assert server.hub.tip == club.git("rev-parse", "HEAD")
    assert "vacant: protected" in server.hub.read("campaign.yaml")


def test_steps_taken_on_this_computer_are_not_pushed(umpire, club, server):
    tip = server.hub.tip
    club.run("advance", "--commit")
    assert "only GitHub may do" in umpire.post("/console/sync")["errors"][0]
    assert server.hub.tip == tip
