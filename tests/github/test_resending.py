"""The desk sends a draft again under the name that it had. Only one version may ever count."""

import pytest

from support.github_live import HELLO

FILE = "orders/normans/a.yaml"
CHANGED = "order: announce\ntext: Goodbye.\n"
WAYS = [("issue", "issue"), ("issue", "pull"), ("pull", "issue"), ("pull", "pull")]


def send(hub, how, text, login="alice", **more):
    hub.wait(minutes=1)
    if how == "issue":
        return hub.issue(login, f"Orders: {FILE}", f"```yaml\n{text}```")
    return hub.propose(login, {FILE: text}, **more)


def merge_what_is_open(hub):
    for pull in [thread for thread in hub.threads.values() if thread.source and not thread.closed]:
        assert hub.wait(minutes=1).merge(pull), "it conflicts"


def folded(live):
    """The text and the time of each version that counted, once the clock is free."""
    assert "waits" not in live.advance()
    steps = [step for step in live.checkout.steps() if step.get("receipt", {}).get("file") == FILE]
    return [(step["events"][-1]["prose"], step["time"][11:19]) for step in steps]


@pytest.mark.parametrize(("first", "second"), WAYS)
def test_a_changed_version_takes_the_place_of_one_that_is_open(live, hub, first, second):
    earlier = send(hub, first, HELLO)
    live.verdict()
    later = send(hub, second, CHANGED)
    live.verdict()
    assert earlier.closed
    assert f"you sent this file again in #{later.number}, which takes its place" in earlier.verdict
    merge_what_is_open(hub)
    assert folded(live) == [("Goodbye.", f"{later.created:%X}")]


def test_the_later_version_merges_itself_if_no_run_came_between(live, hub, unattended):
    send(hub, "pull", HELLO)
    later = send(hub, "issue", CHANGED)
    live.verdict()
    assert folded(live) == [("Goodbye.", f"{later.created:%X}")]


@pytest.mark.parametrize(("first", "second"), WAYS[1:3])
def test_an_unchanged_resend_keeps_the_first_time(live, hub, first, second):
    earlier = send(hub, first, HELLO)
    later = send(hub, second, HELLO)
    live.verdict()
    assert later.closed
    assert f"waiting already in #{earlier.number}" in later.verdict
    merge_what_is_open(hub)
    assert folded(live) == [("Hello.", f"{earlier.created:%X}")]


def test_an_unchanged_resend_replaces_what_was_refused(live, hub):
    earlier, later = (send(hub, "pull", "order: atack\n") for _ in range(2))
    live.verdict()
    assert (bool(earlier.closed), later.closed) == (True, None)


@pytest.mark.parametrize(
    ("how", "crossed"), [("issue", False), ("pull", False), ("issue", True), ("pull", True)]
)
def test_a_change_to_what_was_merged_is_closed_as_too_late(live, hub, how, crossed):
    """It has `crossed` the merge if it was sent first, with no run between."""
    earlier = send(hub, "pull", HELLO)
    later = send(hub, how, CHANGED) if crossed else None
    assert hub.wait(minutes=1).merge(earlier)
    later = later or send(hub, how, CHANGED)
    live.verdict()
    assert later.closed
    assert "That first version counts, and these changes do not." in later.verdict
    assert folded(live) == [("Hello.", f"{earlier.created:%X}")]


def test_neither_a_rival_nor_a_draft_takes_anothers_place(live, hub):
    own = send(hub, "pull", HELLO)
    send(hub, "issue", CHANGED, "bob")
    send(hub, "pull", CHANGED, draft=True)
    live.verdict()
    assert (own.closed, hub.statuses[own.head]) == (None, "success")


def test_a_pull_request_that_holds_more_is_marked_and_not_closed(live, hub, unattended):
    earlier = hub.propose("alice", {FILE: HELLO, "orders/normans/b.yaml": HELLO})
    later = send(hub, "pull", CHANGED)
    live.verdict()
    assert (earlier.closed, hub.statuses[earlier.head], bool(later.merged)) == (None, "failure", True)
    assert "takes its place; delete it here" in earlier.verdict
