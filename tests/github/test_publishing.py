"""Receipts, the clock and the push. The first phase closes on 10 March 2025, at 23:59."""

import shutil

import pytest

from support.campaigns import START
from support.github import Hub
from support.github_live import ATTACK, HELLO, Live

FILE = "orders/normans/a.yaml"


@pytest.mark.parametrize("method", ["merge", "squash", "rebase"])
def test_the_receipt_is_githubs_word_and_only_the_last_draft_counts(live, hub, method):
    pull = hub.propose("Alice", {FILE: "order: atack", "orders/arabs/slipped.yaml": HELLO})
    hub.at("2025-03-03T10:00").amend(pull, {FILE: ATTACK, "orders/arabs/slipped.yaml": None})
    hub.at("2025-03-03T12:00").merge(pull, method)
    live.advance()
    step = live.step("normans/a")
    assert step["receipt"] == {
        "file": FILE,
        "digest": hub.git("rev-parse", f"main:{FILE}"),
        "sent": "2025-03-03T10:00:00Z",
        "channel": "pull-request",
        "author": "Alice",
        "author-id": hub.ids["alice"],
        "pull-request": 1,
        "head": pull.head,
        "merged": "2025-03-03T12:00:00Z",
    }
    assert (step["settled"], live.refusal("normans/a")) == ("2025-03-03T12:00:00Z", "")
    assert live.step("arabs/slipped") is None
    assert live.position["step"] == step["number"]
    live.checkout.run("verify")


def test_situation_2_a_second_run_changes_no_byte(live, hub, server, tmp_path):
    live.send("alice", "normans/a", ATTACK)
    other = Live(server, tmp_path / "other")
    live.advance()
    tip = hub.tip
    assert "Nothing to do" in other.advance()
    assert hub.tip == tip


def test_a_push_that_loses_a_race_is_worked_out_again(live, hub, server):
    live.send("alice", "normans/a", ATTACK)
    server.before("GET .*/runs", lambda: (live.send("bob", "arabs/a", HELLO), hub.wait(seconds=5)))
    live.advance()
    assert [step["sender"] for step in live.checkout.steps() if "sender" in step] == ["normans", "arabs"]
    assert hub.git("log", "--format=%an: %s", "main", "--", "state").splitlines()[:-1] == [
        "github-actions[bot]: Advance to step 3"
    ]


def test_a_push_that_a_rule_blocks_says_where_to_look(live, hub):
    live.send("alice", "normans/a", ATTACK)
    hub.git("config", "receive.hideRefs", "refs/heads/main")
    assert "`campaigner doctor` finds the rule" in live.advance(exits=1)
    assert live.checkout.git("rev-parse", "HEAD") == hub.tip


def test_situation_6_what_the_umpire_merges_by_mistake_is_still_refused(live, hub):
    hub.merge(hub.propose("alice", {"orders/arabs/a.yaml": HELLO} | hub.edited_settings("bob", "alice")))
    live.send("alice", "arabs/b", HELLO)
    assert "alice is not an umpire, so may not change the settings" in live.advance()
    assert live.position["settings"]["players"]["arabs"] == [{"github": "bob"}]
    for name in ("arabs/a", "arabs/b"):
        assert "alice does not play the Arabs" in live.refusal(name)
    third = hub.propose("alice", {"orders/arabs/c.yaml": HELLO})
    live.verdict()
    assert hub.statuses[third.head] == "failure"


def test_situation_7_a_back_dated_change_is_judged_again_and_takes_the_later_time(live, hub):
    pull = hub.at("2025-03-10T20:00").propose("alice", {FILE: HELLO})
    live.verdict()
    hub.at("2025-03-11T07:00").amend(
        pull, {FILE: f"{ATTACK}phase: turn-1-normans"}, dated="2025-03-04T00:00:00Z"
    )
    live.verdict()
    assert hub.statuses[pull.head] == "failure"
    hub.merge(pull, "rebase")
    live.advance()
    assert live.step("normans/a")["time"] == "2025-03-11T07:00:00Z"
    assert live.refusal("normans/a")


def test_situation_8_an_order_sent_on_time_counts_when_merged_next_morning(live, hub):
    pull = hub.at("2025-03-10T23:49").propose("alice", {FILE: ATTACK})
    hub.at("2025-03-11T03:00")
    live.advance()
    assert hub.read("state/waiting.txt") == (
        "The clock waits for pull request #1, sent 10 March 2025, 23:49 UTC, to be merged or closed."
    )
    live.verdict()
    assert hub.statuses[pull.head] == "success"
    hub.at("2025-03-11T08:00").merge(pull)
    live.advance()
    assert live.refusal("normans/a") == ""
    closing = live.checkout.steps()[live.step("normans/a")["number"] + 1]
    assert (closing["time"], closing["settled"]) == ("2025-03-10T23:59:00Z", "2025-03-11T08:00:00Z")


def test_situation_13_a_player_who_has_left_is_refused_and_past_orders_keep_their_author(live, hub):
    live.send("alice", "normans/first", ATTACK)
    left_open = hub.wait(minutes=1).propose("alice", {FILE: HELLO})
    hub.wait(minutes=1).push(hub.edited_settings("alice", "carol"))
    live.verdict()
    assert "alice has no seat" in left_open.verdict
    hub.merge(left_open)
    live.send("carol", "normans/b", HELLO)
    live.advance()
    assert "alice does not play the Normans" in live.refusal("normans/a")
    assert live.refusal("normans/b") == live.refusal("normans/first") == ""
    assert live.step("normans/first")["receipt"]["author"] == "alice"


def test_a_player_seated_after_sending_counts_from_the_merge(live, hub):
    pull = hub.propose("carol", {FILE: HELLO})
    hub.wait(minutes=1).push(hub.edited_settings("alice", "carol"))
    hub.at("2025-03-03T12:00").merge(pull)
    live.advance()
    assert (live.step("normans/a")["time"], live.refusal("normans/a")) == ("2025-03-03T12:00:00Z", "")


def test_a_seat_follows_the_account_and_not_its_login(live, hub):
    live.send("alice", "normans/first", HELLO)
    live.advance()
    hub.ids |= {"alicia": hub.ids["alice"], "alice": 666}
    renamed, claimed = (
        hub.propose("alicia", {FILE: HELLO}),
        hub.propose("alice", {"orders/normans/b.yaml": HELLO}),
    )
    live.verdict()
    assert (hub.statuses[renamed.head], hub.statuses[claimed.head]) == ("success", "failure")
    hub.merge(renamed)
    hub.merge(claimed)
    live.advance()
    assert live.refusal("normans/a") == ""
    assert "alice (another account of that name) does not play" in live.refusal("normans/b")


def test_only_a_valid_sender_and_schema_hold_the_clock(live, hub):
    hub.at("2025-03-10T20:00").propose("eve", {FILE: HELLO})
    hub.propose("alice", {FILE: "order: atack"})
    hub.propose("bob", {FILE: HELLO})
    hub.propose("ump", {"README.md": "Hello"})
    hub.issue("alice", "Orders", "order: atack")
    hub.at("2025-03-11T03:00")
    assert "waits" not in live.advance()
    assert live.checkout.steps()[-1]["settled"] == "2025-03-10T23:59:00Z"


@pytest.mark.parametrize(
    ("merged", "signal", "sent"),
    [
        ("2025-03-06T12:00", True, "2025-03-04T12:00"),  # no more than 48 hours before its merge
        ("2025-03-13T12:00", True, "2025-03-13T12:00"),  # abandoned for more than a week after that
        ("2025-03-03T12:00", False, "2025-03-03T09:01"),  # GitHub ran nothing when it was pushed
    ],
)
def test_how_far_back_an_order_can_count(live, hub, merged, signal, sent):
    pull = hub.propose("alice", {FILE: HELLO}, signal=signal)
    hub.at(merged).merge(pull)
    live.advance()
    assert live.step("normans/a")["time"] == f"{sent}:00Z"


def test_a_direct_push_counts_from_the_push_and_not_from_its_date(live, hub):
    hub.at("2025-03-04T12:00").push({FILE: HELLO}, dated="2025-03-03T09:30:00Z")
    live.advance()
    receipt = live.step("normans/a")["receipt"]
    assert (receipt["channel"], receipt["sent"]) == ("push", "2025-03-04T12:00:00Z")


def test_a_merge_that_github_cannot_yet_account_for_is_not_trusted_as_a_push(live, hub):
    pull = live.send("eve", "normans/a", ATTACK)
    landed, pull.landed = pull.landed, []
    assert "The clock waits for GitHub to say who sent the latest change" in live.advance()
    assert live.step("normans/a") is None
    pull.landed = landed
    live.advance()
    assert "eve does not play the Normans" in live.refusal("normans/a")


def test_a_copy_of_a_pull_request_does_not_take_its_credit(live, hub):
    copy = hub.thread("eve", "Mine", source=hub.fork("eve"), branch="patch-1")
    pull = live.send("alice", "normans/a", ATTACK)
    copy.head, copy.merged, copy.landed = pull.head, pull.merged, pull.landed
    hub.close(copy)
    live.advance()
    assert live.step("normans/a")["receipt"]["author"] == "alice"


def eventful_week(live, timer):
    """Pull requests overlap, change, close, reopen and outstay their grace, round a deadline."""
    hub = live.hub

    def at(time):
        hub.at(f"2025-03-{time}:00")
        timer()
        return hub.at(f"2025-03-{time}:30")

    slow = at("08T10").propose("alice", {FILE: ATTACK})
    wavering = at("10T20").propose("bob", {"orders/arabs/a.yaml": HELLO})
    at("10T21").merge(slow, "squash")
    at("11T02").close(wavering)
    at("11T05").push({"orders/umpire/a.yaml": HELLO})
    at("11T09").reopen(wavering)
    at("11T10").push({"orders/umpire/b.yaml": HELLO})
    at("11T12").amend(wavering, {"orders/arabs/a.yaml": "order: atack"})
    at("11T15").amend(wavering, {"orders/arabs/a.yaml": "order: done"})
    at("12T09").merge(wavering, "rebase")
    at("13T00")
    live.advance()
    return live.checkout.steps()


def test_no_result_depends_on_when_or_how_often_the_workflow_runs(live, server, created, tmp_path):
    prompt = eventful_week(live, live.advance)
    server.hub = Hub(tmp_path / "again", START)
    shutil.copytree(created, server.hub.home)
    late = eventful_week(Live(server, tmp_path / "late"), lambda: None)

    def essence(steps):  # the commits differ, since the prompt runs made some of their own
        return [(s["time"], s["settled"], s["events"], s["rolls"], s["changes"]) for s in steps]

    assert essence(prompt) == essence(late)
    settled = {step["time"][8:16]: step["settled"][8:16] for step in late}
    assert settled["08T21:30"] == "10T21:30"  # merged late: 48 hours before the merge
    assert settled["10T23:59"] == "11T02:30"  # the deadline, until the other was closed
    assert settled["11T05:30"] == "11T05:30"  # nothing was open
    assert settled["11T10:30"] == "11T12:30"  # reopened, until it was changed
