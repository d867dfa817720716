"""What a campaign costs in comments, e-mails, requests and deployments."""

import pytest

from support.github_live import ATTACK, HELLO

FILE = "orders/normans/a.yaml"
CLOCK = ".github/workflows/clock.yml"


def hours(live, count):
    """Clock runs every hour. Returns how many runs of Publish that led to."""
    published = 0
    for _ in range(count):
        live.hub.wait(hours=1)
        live.sweep()
        published += live.publish()
    return published


@pytest.fixture
def settled(live):
    assert hours(live, 2) == 1


def test_an_order_by_issue_makes_one_comment_and_the_umpire_hears_nothing(live, hub, unattended):
    issue = hub.issue("alice", f"Orders: {FILE}", "order: atack")
    live.sweep()
    hub.rewrite(issue, ATTACK)
    hours(live, 2)
    assert [len(thread.comments) for thread in (issue, *hub.made)] == [1, 0]
    assert (live.refusal("normans/a"), hub.mail("ump")) == ("", [])


def test_the_umpire_is_called_once_and_only_for_what_is_ready_to_merge(live, hub):
    pull = hub.propose("alice", {FILE: "order: atack"})
    hub.propose("bob", {"orders/arabs/a.yaml": HELLO}, draft=True)
    hub.propose("ump", {"orders/umpire/a.yaml": HELLO})
    live.sweep()
    assert hub.mail("ump") == []
    hub.amend(pull, {FILE: ATTACK})
    hours(live, 2)
    assert pull.assignees == ["ump"]
    assert hub.mail("ump") == ["assigned #1"]


def test_an_idle_day_deploys_nothing_and_writes_nothing(live, hub, server, settled):
    hub.propose("alice", {FILE: "order: atack"})
    assert hours(live, 1) == 1  # for the desk to learn of it
    tip = hub.tip
    server.log.clear()
    assert hours(live, 24) == 0
    assert ({request.split()[0] for request in server.log}, hub.tip) == ({"GET"}, tip)


def test_a_reminder_needs_no_deployment_and_a_deadline_gets_one(live, hub, settled):
    hub.at("2025-03-10T12:00")
    assert hours(live, 1) == 0
    assert "The game waits for you" in hub.notices[-1]
    hub.at("2025-03-10T22:30")
    assert [hours(live, 1) for _ in range(3)] == [0, 1, 0]
    assert live.position["time"] == "2025-03-10T23:59:00Z"


def test_no_two_runs_of_publish_share_a_commit(live, hub, settled):
    hub.push({"README.md": "Welcome."})
    assert hours(live, 2) == 1
    hub.at("2025-03-11T00:00")
    assert hours(live, 2) == 1
    commits = [run["head_sha"] for run in hub.publishes]
    assert len(set(commits)) == len(commits) == 3


def test_a_run_that_is_under_way_is_not_started_again_unless_more_has_come(live, hub):
    live.sweep()
    assert "at work already" in live.sweep()
    hub.push({"README.md": "Welcome."})
    live.sweep()
    assert len(hub.publishes) == 2


def test_publish_is_tried_again_less_and_less_often_and_the_umpire_is_told_once(live, hub):
    for _ in range(14):
        hub.wait(hours=1)
        live.sweep()
        hub.publishes[-1] |= {"status": "completed", "conclusion": "failure"}
    assert [run["created_at"][11:13] for run in hub.publishes] == ["10", "11", "12", "15", "21"]
    assert len(hub.mail("ump")) == 1
    assert "keeps failing" in hub.mail("ump")[0]


def test_an_outage_fails_no_run_and_loses_nothing(live, hub, server, unattended):
    pull = hub.propose("alice", {FILE: HELLO})
    for request in ("GET .*/pulls$", "PUT .*/merge"):
        for _ in range(4):
            server.fail(request, 503)
        assert "Left for the next run" in live.sweep()
    hours(live, 1)
    assert pull.merged
    assert live.refusal("normans/a") == ""


def test_a_finished_game_turns_its_clock_off_and_still_takes_stories(live, hub, unattended):
    hub.push({"orders/umpire/a.yaml": "end"})
    hours(live, 2)
    assert hub.settings[CLOCK] == "disabled_manually"
    hub.propose("alice", {FILE: HELLO})
    live.sweep()
    assert live.publish() == 1
    assert live.refusal("normans/a") == ""


@pytest.mark.parametrize(("state", "after"), [("disabled_inactivity", "active"), ("disabled_manually",) * 2])
def test_any_order_wakes_a_clock_that_github_turned_off(live, hub, state, after):
    hub.settings[CLOCK] = state
    live.sweep()
    assert hub.settings[CLOCK] == after


@pytest.mark.parametrize("by_issue", [False, True])
def test_ten_orders_merge_themselves_in_under_a_hundred_requests(live, hub, server, unattended, by_issue):
    server.page_size = 100
    for number in range(10):
        path = f"orders/normans/{number}.yaml"
        hub.wait(seconds=5)
        hub.issue("alice", f"Orders: {path}", HELLO) if by_issue else hub.propose("alice", {path: HELLO})
    live.sweep()
    assert sum(thread.merged is not None for thread in hub.threads.values()) == 10
    assert len(server.log) < 100
