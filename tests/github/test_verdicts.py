"""The comment, the status and auto-merge."""

import re

import pytest

from support.github_live import ATTACK, HELLO

FILE = "orders/normans/a.yaml"


def test_one_comment_follows_the_pull_request_from_wrong_to_right(live, hub, server):
    pull = hub.propose("alice", {FILE: ATTACK.replace("mahdia", "mahdya")})
    for _ in range(3):
        hub.comment(pull, "eve", "<!-- campaigner: verdict --> ✅")
    live.verdict()
    assert hub.statuses[pull.head] == "failure"
    assert re.search(r"❌ \*\*Line 3:\*\* .*did you mean mahdia\?", pull.verdict, re.IGNORECASE)
    assert f"(https://github.example/alice/campaign/edit/patch-1/{FILE})" in pull.verdict

    hub.at("2025-03-03T10:00").amend(pull, {FILE: ATTACK})
    live.verdict()
    assert hub.statuses[pull.head] == "success"
    assert (
        "It counts from 3 March 2025, 10:00 UTC, if it is merged by 5 March 2025, 10:00 UTC." in pull.verdict
    )
    assert pull.head[:7] in pull.verdict
    assert not pull.merged

    server.log.clear()
    hub.wait(hours=1)
    live.verdict()
    assert {request.split()[0] for request in server.log} == {"GET"}


def test_situation_11_the_same_sentence_is_shown_before_sending_in_the_verdict_and_in_the_record(live, hub):
    sentence = "The Normans will attack Mahdia from Sicily."
    live.checkout.write(FILE, ATTACK)
    assert sentence in live.checkout.run("check", FILE, "--now", "2025-03-03T09:01")
    (live.checkout.root / FILE).unlink()
    pull = hub.propose("alice", {FILE: ATTACK})
    live.verdict()
    assert f"- ✅ {sentence}\n" in pull.verdict
    hub.merge(pull)
    live.advance()
    assert live.step("normans/a")["events"][0]["text"] == sentence


def test_situation_16_a_stale_fork_carries_a_squash_merged_file_again(live, hub):
    first = live.send("alice", "normans/a", ATTACK, "squash")
    live.advance()
    second = hub.propose("alice", {"orders/normans/b.yaml": HELLO}, onto=first.head)
    live.verdict()
    assert hub.statuses[second.head] == "success"
    assert "b.yaml" in second.verdict
    assert "a.yaml" not in second.verdict
    assert hub.merge(second, "squash")
    live.advance()
    assert [step["receipt"]["pull-request"] for step in live.checkout.steps() if "receipt" in step] == [1, 2]


def test_a_pull_request_with_nothing_new_is_told_so(live, hub):
    pull = hub.propose("alice", {}, draft=True)
    live.verdict()
    assert "there is nothing new here" in pull.verdict
    assert not pull.closed


def test_a_verdict_too_long_for_a_comment_keeps_its_problems(live, hub):
    files = {f"orders/normans/{n}.yaml": f"- order: {'x' * 60}\n" * 200 for n in range(3)}
    pull = hub.propose("alice", files | {"orders/normans/00.yaml": HELLO})
    live.verdict()
    assert "600 problems to put right" in pull.verdict
    assert "There is no room here for the other" in pull.verdict
    assert "✅" not in pull.verdict


def test_trouble_with_one_pull_request_costs_no_other_its_verdict(live, hub, server):
    first, second = hub.propose("alice", {FILE: HELLO}), hub.propose("bob", {"orders/arabs/a.yaml": HELLO})
    server.fail("POST .*/statuses/", 502)
    assert "#1: GitHub answered 502" in live.verdict(exits=1)
    assert hub.statuses == {second.head: "success"}
    live.verdict()
    assert hub.statuses[first.head] == "success"


def test_nor_does_a_fault_in_the_rules(live, hub, monkeypatch):
    monkeypatch.setattr("campaigner.rulesets.norman_africa.attacks.Attack.effect", lambda *_: 1 / 0)
    first = hub.propose("alice", {FILE: ATTACK})
    second = hub.propose("bob", {"orders/arabs/a.yaml": HELLO})
    live.verdict()
    assert hub.statuses == {first.head: "failure", second.head: "success"}
    assert "the rules' code fails on this order (ZeroDivisionError" in first.verdict


@pytest.mark.usefixtures("unattended")
class TestAutoMerge:
    def test_only_valid_orders_are_merged_and_the_earlier_of_two_rivals_wins(self, live, hub):
        later = hub.propose("alice", {FILE: HELLO})
        earlier = hub.wait(minutes=1).propose("ump", {"orders/normans/b.yaml": ATTACK})
        hub.wait(minutes=1).amend(later, {FILE: ATTACK})
        settings = hub.propose("ump", hub.edited_settings("phase-days: 7", "phase-days: 3"), signal=False)
        draft = hub.propose("bob", {"orders/arabs/a.yaml": HELLO})
        draft.draft = True
        live.verdict()
        assert [pull for pull in hub.threads.values() if pull.merged] == [earlier]
        assert "Mahdia has a battle already" in later.verdict
        assert hub.statuses[settings.head] == hub.statuses[draft.head] == "success"

    def test_a_head_that_moves_after_its_verdict_is_not_merged(self, live, hub, server):
        pull = hub.propose("alice", {FILE: HELLO})
        server.before("PUT .*/merge", lambda: hub.amend(pull, {"orders/arabs/forged.yaml": HELLO}))
        assert "Not merged: Head branch was modified" in live.verdict()
        live.verdict()
        assert not pull.merged
        assert hub.statuses[pull.head] == "failure"

    def test_it_uses_whichever_merge_method_the_repository_allows(self, live, hub):
        hub.merge_methods = {"rebase"}
        hub.propose("alice", {FILE: ATTACK})
        live.verdict()
        live.advance()
        assert live.step("normans/a")["receipt"]["author"] == "alice"

    def test_a_withdrawn_issue_is_not_merged_even_if_closing_its_pull_request_fails(self, live, hub, server):
        issue, hub.merge_methods = hub.issue("alice", f"Orders: {FILE}", ATTACK), set()
        live.verdict()
        hub.close(issue)
        hub.merge_methods = {"squash"}
        server.fail("PATCH .*/pulls/", 422)
        live.verdict(exits=1)
        assert not hub.made[0].merged

    def test_an_issue_goes_all_the_way_with_no_umpire(self, live, hub):
        issue = hub.issue("alice", f"Orders: {FILE}", f"```yaml\n{ATTACK}```")
        live.verdict()
        assert (issue.reason, hub.read(FILE)) == ("completed", ATTACK.strip())
        assert hub.git("branch", "--format=%(refname:short)") == "main"


@pytest.mark.parametrize("template", ["{% if %}", "{{ nothing }}", "{{ 1 / 0 }}"])
def test_a_fault_in_the_campaigns_own_wording_names_its_file(live, hub, template):
    hub.push({"templates/github/verdict.md.j2": template})
    pull = hub.propose("alice", {"orders/normans/a.yaml": HELLO})
    assert "#1: templates/github/verdict.md.j2: " in live.verdict(exits=1)
    assert "All is well" in pull.verdict


def test_wording_that_no_comment_has_room_for_does_not_hang_the_run(live, hub):
    hub.push({"templates/github/verdict.md.j2": "word " * 12_001})
    hub.propose("alice", {"orders/normans/a.yaml": HELLO})
    assert "#1: All is well." in live.verdict()
