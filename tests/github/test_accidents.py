"""Deletions, outages, stale lists and force pushes. The first phase closes on 10 March 2025, at 23:59."""

import pytest

from support.github_live import ATTACK, HELLO

FILE = "orders/normans/a.yaml"
ON_TIME = "2025-03-10T23:49"
NEXT_MORNING = "2025-03-11T08:00"


def sent(live, name="normans/a"):
    return live.step(name)["receipt"]["sent"][:16]


def chronicle(live):
    return [event["text"] for step in live.checkout.steps() for event in step["events"]]


# What vanishes


@pytest.mark.parametrize("method", ["merge", "squash", "rebase"])
def test_an_order_whose_pull_request_was_deleted_is_set_aside_and_the_game_goes_on(live, hub, method):
    hub.delete(live.send("alice", "normans/a", ATTACK, method))
    live.send("bob", "arabs/a", HELLO)
    live.advance()
    if method == "rebase":  # nothing tells this from a list that is behind
        assert live.step("arabs/a") is None
        hub.wait(minutes=15)
        live.advance()
    assert "GitHub no longer says who sent this" in live.refusal("normans/a")
    assert live.refusal("arabs/a") == ""
    live.notify()
    assert hub.pinned("for the umpire") == ["- @ump: An order from the Normans was refused."]
    assert FILE in hub.boards("for the umpire")[0].body
    live.checkout.run("verify")


def test_so_is_a_change_of_settings(live, hub):
    pull = hub.propose("alice", hub.edited_settings("bob", "alice"))
    hub.merge(pull)
    hub.delete(pull)
    assert "GitHub no longer says who sent this" in live.advance()
    assert live.position["settings"]["players"]["arabs"] == [{"github": "bob"}]


def test_an_open_pull_request_whose_commit_is_lost_counts_as_closed(live, hub):
    hub.lose_commit(hub.at(ON_TIME).propose("alice", {FILE: ATTACK}))
    hub.at(NEXT_MORNING)
    assert "counts as closed" in live.verdict()
    assert "waits" not in live.advance()
    assert live.position["time"] == "2025-03-10T23:59:00Z"


def test_an_outage_of_git_is_not_taken_for_a_lost_commit(live, hub, server):
    hub.at(ON_TIME).propose("alice", {FILE: ATTACK})
    live.checkout.git("repack", "--quiet", "-a", "-d")
    (live.checkout.root / ".git/objects/info/alternates").unlink()
    hub.at(NEXT_MORNING)
    server.before("GET .*/runs", lambda: hub.home.rename(hub.home.with_name("away")))
    assert "GitHub did not answer git" in live.advance(exits=1)


def test_a_deleted_issue_withdraws_its_pull_request(live, hub):
    issue = hub.issue("alice", "Orders", ATTACK)
    live.verdict()
    hub.delete(issue)
    live.verdict()
    assert hub.made[0].closed


# Lists that are behind


def test_an_order_that_no_list_shows_yet_holds_the_clock(live, hub):
    hub.let_lists_lag()
    pull = hub.at(ON_TIME).propose("alice", {FILE: ATTACK})
    hub.issue("bob", "Orders", HELLO)
    hub.at(NEXT_MORNING)
    assert "The clock waits for pull request #1" in live.advance()
    hub.merge(pull, "squash")
    assert "The clock waits for issue #2" in live.advance()
    hub.close(hub.threads[2])
    live.advance()
    assert (sent(live), live.step("normans/a")["receipt"]["author"]) == (ON_TIME, "alice")


def test_an_issue_that_a_list_leaves_out_keeps_its_pull_request(live, hub):
    issue = hub.issue("alice", "Orders", ATTACK)
    live.verdict()
    hub.runs.clear()
    hub.let_lists_lag()
    del hub.stale[0]
    live.verdict()
    assert (hub.made[0].closed, issue.closed) == (None, None)


def test_a_merge_that_no_list_knows_of_is_not_trusted_as_a_push(live, hub):
    hub.actions_down = True
    hub.let_lists_lag()
    live.send("eve", "normans/a", ATTACK, "rebase")
    hub.activity.pop()
    live.advance()
    assert live.step("normans/a") is None


# Actions is down


@pytest.mark.parametrize("late_run", [False, True])
@pytest.mark.parametrize(("private", "commits"), [(False, 1), (False, 2), (True, 1)])
def test_an_order_sent_in_an_outage_counts_from_then(live, hub, late_run, private, commits):
    hub.actions_down, hub.private_forks = True, private
    pull = hub.at("2025-03-10T20:00" if commits > 1 else ON_TIME).propose("alice", {FILE: ATTACK})
    if commits > 1:
        hub.at(ON_TIME).amend(pull, {FILE: f"{ATTACK}note: Forward.\n"})
    hub.at("2025-03-11T03:00").actions_down = False
    if late_run:
        hub.signal(pull)
    assert "The clock waits for pull request #1" in live.advance()
    hub.at(NEXT_MORNING).merge(pull)
    live.advance()
    assert (sent(live), live.refusal("normans/a")) == (ON_TIME, "")


@pytest.mark.parametrize("private", [False, True])
@pytest.mark.parametrize("force", [False, True])
def test_an_outage_does_not_let_a_later_change_keep_the_earlier_time(live, hub, private, force):
    hub.actions_down, hub.private_forks = True, private
    pull = hub.at(ON_TIME).propose("alice", {FILE: HELLO})
    hub.at("2025-03-11T03:00").amend(pull, {FILE: ATTACK}, dated="2025-03-10T00:00:00Z", force=force)
    hub.at(NEXT_MORNING).merge(pull)
    live.advance()
    assert sent(live) == (NEXT_MORNING if private else "2025-03-11T03:00")


def test_a_private_forks_pushes_are_timed_by_signal(live, hub):
    hub.private_forks = True
    pull = hub.at("2025-03-10T20:00").propose("alice", {FILE: HELLO})
    hub.at(ON_TIME).amend(pull, {FILE: ATTACK})
    hub.at(NEXT_MORNING).merge(pull)
    live.advance()
    assert sent(live) == ON_TIME


def test_an_issue_whose_run_starts_late_keeps_its_time(live, hub):
    issue = hub.at(ON_TIME).thread("alice", f"Orders: {FILE}", ATTACK)
    hub.at("2025-03-11T03:00").signal(issue)
    live.verdict()
    hub.merge(hub.made[0])
    live.advance()
    assert sent(live) == ON_TIME


# Drafts


def test_a_draft_is_sent_when_it_is_marked_ready(live, hub, unattended):
    pull = hub.at("2025-03-04T10:00").propose("alice", {FILE: HELLO}, draft=True)
    hub.wait(hours=1)
    assert "waits" not in live.advance()
    live.verdict()
    assert "it has not been sent" in pull.verdict
    hub.actions_down = True  # as with workflows that start no run for this
    hub.at("2025-03-04T12:00").set_draft(pull, False)
    hub.wait(hours=1)
    live.verdict()
    live.advance()
    assert sent(live) == "2025-03-04T12:00"


def test_making_it_a_draft_again_frees_the_clock(live, hub):
    pull = hub.at(ON_TIME).propose("alice", {FILE: ATTACK})
    hub.at("2025-03-11T01:00").set_draft(pull, True)
    hub.at(NEXT_MORNING)
    live.advance()
    assert live.checkout.steps()[-1]["settled"] == "2025-03-11T01:00:00Z"


# Sent, but refused


@pytest.mark.parametrize("by_issue", [False, True])
@pytest.mark.parametrize("closed_since", [False, True])
def test_situation_12_an_order_that_failed_its_check_is_not_silence(live, hub, by_issue, closed_since):
    hub.at(ON_TIME)
    thread = (
        hub.issue("alice", "Orders", "order: atack") if by_issue else hub.propose("alice", {FILE: "atack"})
    )
    hub.at(NEXT_MORNING)
    if closed_since:
        hub.close(thread)
    live.advance()
    assert "The Normans sent orders in time, but they were refused or never merged." in chronicle(live)
    assert "missed" not in live.position["state"]["turn"]
    live.checkout.run("verify")
    hub.at("2025-04-20T00:00")
    live.advance()
    assert "The Normans let the deadline pass." in chronicle(live)  # it excuses no later turn


def test_one_sent_after_the_deadline_excuses_nothing(live, hub):
    hub.at("2025-03-11T00:30").propose("alice", {FILE: "atack"})
    live.advance()
    assert live.position["state"]["turn"]["missed"] == {"normans": [1]}


# Double taps


def tap(hub, how):
    if how == "pull request":
        return hub.propose("alice", {FILE: HELLO})
    return hub.issue("alice", f"Orders: {FILE}" if how == "named issue" else "Orders", HELLO)


@pytest.mark.parametrize("how", ["pull request", "named issue", "issue"])
@pytest.mark.parametrize("run_between", [False, True])
def test_situation_5_a_second_tap_is_closed_as_a_repeat(live, hub, unattended, how, run_between):
    first = tap(hub, how)
    if run_between:
        live.sweep()
    second = tap(hub.wait(seconds=3), how)
    live.sweep()
    assert "It has been merged" in first.verdict
    assert "Closed as a repeat" in second.verdict
    assert [thread.number for thread in hub.threads.values() if not thread.closed] == []
    assert "waits" not in live.advance()
    assert chronicle(live).count("The Normans made an announcement.") == 1


def test_the_same_orders_sent_on_purpose_an_hour_later_count_again(live, hub, unattended):
    for _ in range(2):
        tap(hub.wait(hours=1), "issue")
        live.sweep()
    live.advance()
    assert chronicle(live).count("The Normans made an announcement.") == 2


def test_a_name_that_a_mac_cannot_tell_from_another_fails_its_verdict(live, hub):
    hub.push({FILE: HELLO, "media/normans/a.png": b""})
    pull = hub.propose("alice", {"orders/normans/A.yaml": HELLO, "media/normans/A.PNG": b""})
    live.verdict()
    assert pull.verdict.count("macOS and Windows cannot keep both") == 2


# Auto-merge


@pytest.mark.parametrize("by_issue", [False, True])
def test_an_order_that_was_refused_waits_for_a_word_from_its_sender(live, hub, unattended, by_issue):
    hub.push({"orders/umpire/a.yaml": "pause"})
    hub.wait(hours=1)
    thread = (
        hub.issue("alice", f"Orders: {FILE}", ATTACK) if by_issue else hub.propose("alice", {FILE: ATTACK})
    )
    live.sweep()
    assert "the campaign is paused" in thread.verdict
    hub.wait(days=1).push({"orders/umpire/b.yaml": "resume"})
    for _ in range(2):
        hub.wait(days=3).comment(thread, "bob", "resend")
        live.advance()
        live.sweep()
        assert "reply with the one word `resend`" in thread.verdict
        assert hub.read(FILE) is None
    assert '"state": "stale"' in hub.read("state/proposed.json")
    hub.at("2025-03-10T12:00").comment(thread, "alice", "Resend.")
    live.sweep()
    live.advance()
    assert (sent(live), live.refusal("normans/a")) == ("2025-03-10T12:00", "")


def test_a_sound_order_is_merged_however_long_no_run_came(live, hub, unattended):
    pull = hub.propose("alice", {FILE: HELLO})
    hub.wait(days=3)
    live.sweep()
    assert pull.merged


def test_a_locked_issue_holds_nothing_up(live, hub, unattended):
    hub.issue("alice", f"Orders: {FILE}", ATTACK).locked = True
    assert "No comment could be left" in live.sweep()
    live.publish()
    assert live.refusal("normans/a") == ""


def test_a_merge_is_tried_again_while_github_makes_up_its_mind(live, hub, server, unattended):
    pull, hub.unsettled = hub.propose("alice", {FILE: HELLO}), 2
    live.sweep()
    assert (server.naps, len(pull.landed)) == ([2, 5], 1)
    assert hub.git("log", "-1", "--format=%s", "main") == "Orders (#1)"  # still a squash


def test_one_that_is_never_merged_is_not_said_to_be(live, hub, server, unattended):
    pull, hub.unsettled = hub.propose("alice", {FILE: HELLO}), 99
    live.sweep()
    assert (server.naps, hub.mail("ump")) == ([2, 5, 15], ["assigned #1"])
    assert "GitHub would not merge it" in pull.verdict


def test_a_merge_whose_answer_is_lost_is_known_to_have_worked(live, hub, server, unattended):
    pull = hub.propose("alice", {FILE: HELLO})
    server.fail("PUT .*/merge", 502, done=True)
    live.sweep()
    assert "It has been merged" in pull.verdict


# Force pushes


def test_an_order_keeps_its_receipt_when_its_commit_is_rewritten(live, hub):
    start = hub.tip
    pull = hub.at(ON_TIME).propose("alice", {FILE: ATTACK})
    hub.at("2025-03-11T07:00").merge(pull)
    hub.at(NEXT_MORNING).force_push(start, {FILE: ATTACK, "README.md": "Tidied."})
    live.advance()
    assert (sent(live), live.step("normans/a")["receipt"]["author"]) == (ON_TIME, "alice")


def test_an_order_that_a_force_push_took_away_is_set_aside_in_the_open(live, hub):
    start = hub.tip
    live.send("alice", "normans/a", "{order: announce, text: Something unprintable.}")
    hub.wait(minutes=1).force_push(start, {"README.md": "Tidied."})
    live.advance()
    assert "a force push took this file off the branch" in live.refusal("normans/a")
    assert "unprintable" not in str(live.checkout.steps())
    assert "Nothing to do" in live.advance()


def test_an_issues_pull_request_is_made_again_on_an_amended_commit(live, hub):
    start, edit = hub.tip, hub.edited_settings("phase-days: 7", "phase-days: 5")
    hub.push(hub.edited_settings("phase-days: 7", "phase-days: 55"))
    issue = hub.at("2025-03-04T10:00").issue("alice", f"Orders: {FILE}", ATTACK)
    live.verdict()
    hub.wait(hours=1).force_push(start, edit)
    live.verdict()
    assert "All is well" in issue.verdict
    assert hub.merge(hub.made[0])
    live.advance()
    assert sent(live) == "2025-03-04T10:00"


def test_a_push_from_a_wrong_clock_changes_no_time(live, hub):
    hub.push(hub.edited_settings("alice", "carol"), dated="2099-01-01T00:00:00Z")
    pull = hub.at(ON_TIME).propose("carol", {FILE: ATTACK})
    hub.at(NEXT_MORNING).merge(pull)
    live.advance()
    assert (sent(live), live.refusal("normans/a")) == (ON_TIME, "")
