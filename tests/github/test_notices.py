"""Each notice is sent once."""

import pytest

from campaigner.github import notices
from campaigner.github.api import Api
from campaigner.github.client import RepoClient
from support.github_live import ATTACK

ATTACKED = "- @bob: The Normans' First Army sailed from Sicily against Mahdia."


@pytest.fixture
def attacked(live):
    live.notify()
    live.send("alice", "normans/a", ATTACK)
    live.advance()


def test_an_attacked_player_is_mentioned_once_however_often_it_runs(live, hub, attacked):
    live.notify()
    assert "Sent 0 notices" in live.notify()
    assert hub.notices.count(ATTACKED) == 1


@pytest.mark.parametrize("done", [True, False])
def test_a_failed_run_neither_loses_a_notice_nor_repeats_it(live, hub, server, attacked, done):
    server.fail("POST .*/issues", 502, done=done)
    live.notify(exits=1)
    live.notify()
    assert hub.notices.count(ATTACKED) == 1


def test_a_player_cannot_forge_the_mark_to_silence_a_notice(live, hub, attacked):
    hub.comment(hub.boards()[0], "alice", str(notices.Mark(99)))
    live.notify()
    assert ATTACKED in hub.notices


def test_a_full_board_is_continued_in_a_new_issue(live, hub, attacked, monkeypatch):
    monkeypatch.setattr(notices, "FULL", 0)
    live.notify()
    live.notify()
    assert len([thread for thread in hub.threads.values() if thread.labels]) == 2
    assert hub.notices.count(ATTACKED) == 1


def test_a_locked_board_is_continued_in_a_new_issue(live, hub, attacked):
    hub.boards()[0].locked = True
    live.notify()
    live.notify()
    assert (len(hub.boards()), hub.notices.count(ATTACKED)) == (2, 1)


def test_more_than_a_comment_holds_still_mentions_everyone(live, hub):
    notice_issue = notices.NoticeIssue(live.checkout.root, RepoClient(Api("umpire"), hub.name))
    notice_issue.add(
        [notices.Notice((f"player{n % 7}",), "*" * 500) for n in range(300)] + [notices.Notice(("last",), "")]
    )
    assert len(hub.threads[1].body) < 65_536
    assert hub.notices[-1].endswith("@last: More has happened to you; the site has it all.")


def test_a_deadline_is_mentioned_once_in_its_last_day(live, hub):
    reminder = "- @alice: The game waits for you to redeploy and attack, until 10 March 2025, 23:59 UTC."
    hub.at("2025-03-09T23:00")
    live.notify()
    assert reminder not in hub.notices
    hub.at("2025-03-10T01:00")
    live.notify()
    live.send("alice", "normans/a", ATTACK)
    live.advance()
    live.notify()
    live.notify()
    assert hub.notices.count(reminder) == 1


def test_what_happened_before_the_campaign_came_to_github_is_not_news(live, hub, attacked):
    hub.created = hub.now
    live.notify()
    assert ATTACKED not in hub.notices
