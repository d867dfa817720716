"""Apply loses nothing and repeats nothing."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from campaigner.catalogue.games import game_names
from campaigner.core.problems import BadInput
from campaigner.inbox.git import Git
from support.campaigns import Campaign
from support.consoles import killed_while_applying, visiting

HELLO = {"sender": "normans", "name": "one.yaml", "text": "order: announce\ntext: Hello\n"}


def announced(club):
    events = (event for step in club.steps() for event in step.get("events", ()))
    return [event["prose"] for event in events if event["kind"] == "announcement"]


def test_two_tabs_and_a_changed_file_count_once(umpire, club):
    with ThreadPoolExecutor() as tabs:
        answers = list(tabs.map(lambda _: umpire.post("/console/apply", HELLO), range(2)))
    assert sorted(answer["again"] for answer in answers) == [False, True]
    assert umpire.post("/console/apply", HELLO | {"text": "order: announce\ntext: Changed\n"})["again"]
    assert announced(club) == ["Hello"]
    assert club.git("status", "--porcelain") == ""
    (arrived,) = umpire.get("/desk/sent/normans.json").json["files"]
    assert arrived["file"] == "orders/normans/one.yaml"


def test_a_commit_that_fails_leaves_nothing_behind(umpire, club, monkeypatch):
    def fail(git, paths, *_):
        git.run("add", "--", *paths)
        raise BadInput("git commit failed")

    with monkeypatch.context() as patch:
        patch.setattr(Git, "commit", fail)
        assert umpire.post("/console/apply", HELLO) == {"errors": ["Git commit failed."]}
    assert club.git("status", "--porcelain") == ""


def test_without_the_secret_orders_are_kept_until_it_is_back(umpire, club):
    secret = club.root / ".campaigner-secret"
    aside = secret.rename(club.root.parent / "aside")
    answer = umpire.post("/console/apply", HELLO)
    assert answer["kept"]
    assert "secret is missing" in answer["errors"][0]
    assert "secret is missing" in umpire.get("/console/seats").text
    aside.rename(secret)
    assert "errors" not in umpire.post("/console/sync")
    assert announced(club) == ["Hello"]


def test_a_game_that_was_laid_aside_is_not_moved_on_by_a_look(tmp_path):
    club = Campaign.start(tmp_path / "old", "norman-africa", "--player", "normans=alice")
    before = club.state()
    with visiting(club.root) as umpire:
        assert "Catch up to today" in umpire.get("/console/").text
        assert umpire.get("/desk/desk.json").status == 200
    assert club.state() == before


def test_a_chat_is_applied_once(umpire, club):
    chat = {"text": "Normans\norder: announce\ntext: <b>Hello</b>\n"}
    preview = umpire.post("/console/paste", chat)["html"]
    assert announced(club) == []
    seen = preview.split('name="seen" value="')[1].split('"')[0]
    assert umpire.post("/console/paste/apply", chat | {"seen": seen})["go"] == "/console/"
    assert "errors" in umpire.post("/console/paste/apply", chat | {"seen": seen, "again": [2]})
    assert "no new orders" in umpire.post("/console/paste", chat)["html"]
    assert announced(club) == ["<b>Hello</b>"]
    news = umpire.post("/console/digest", {"medium": "text"})["html"]
    assert "Hello" in news
    assert "<b>" not in news


@pytest.mark.long
@pytest.mark.parametrize(
    "at",
    [
        "campaigner.inbox.git:Git.commit",
        "campaigner.console.campaign:OpenCampaign.move_on",
        "campaigner.record.writer:Writer.close",
        "campaigner.commands.advance._notes",
    ],
)
def test_a_kill_mid_apply_loses_and_repeats_nothing(club, at):
    killed_while_applying(club.root, HELLO, at)
    with visiting(club.root) as umpire:
        assert umpire.post("/console/apply", HELLO)["errors"] == []
    assert announced(club) == ["Hello"]
    assert club.git("status", "--porcelain") == ""
    club.run("verify")


@pytest.mark.long
@pytest.mark.parametrize("game", game_names())
def test_any_game_can_be_played_against_bots(tmp_path, game):
    with visiting(tmp_path) as player:
        seats = player.post("/console/play/seats", {"game": game})["html"]
        seat = seats.split('value="')[1].split('"')[0]
        assert player.post("/console/play/begin", {"game": game, "seat": seat})["go"].endswith(seat)
        before = player.get("/desk/desk.json").json
        if before["turns"]:
            answer = player.post("/console/apply", {"sender": seat, "name": "a.yaml", "text": "order: done"})
        else:
            answer = player.post("/console/wait", {"days": 7})
        after = player.get("/desk/desk.json").json
        record = player.console.campaign.record
    assert answer["errors"] == []
    assert (after["phase"], after["time"]) != (before["phase"], before["time"])
    assert not after["turns"] or any(seat in wait["who"] for wait in after["waiting"])
    assert getattr(record.terms.options, "battles", "auto") == "auto"
    Campaign(record.root).run("verify")


@pytest.mark.long
def test_a_desk_has_its_own_secrets_and_no_others(tmp_path):
    with visiting(tmp_path) as umpire:
        umpire.post("/console/play/begin", {"game": "italian-wars", "seat": "milan"})
        sides = umpire.get("/desk/own/milan.json").json["view"]["factions"]
        everyones = umpire.get("/desk/own/umpire.json").json["view"]["factions"]
        public = umpire.get("/desk/desk.json").json["senders"]
    assert [id for id, seen in sides.items() if "treasury" in seen] == ["milan"]
    assert "treasury" in everyones["venice"]
    assert {sender["treasury"] for sender in public} == {None}
