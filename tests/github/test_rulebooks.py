"""A rulebook's game on GitHub: edits of the rules, and players' words in comments."""

import pytest

from support.github_live import found

RULES = "title: The Pit\nnumbers: {purse: 2}\ncounters: {fame: purse}\n"


@pytest.fixture(scope="module")
def created(tmp_path_factory):
    folder = tmp_path_factory.mktemp("founded")
    (folder / "pit.yaml").write_text(RULES, encoding="utf-8")
    factions = ("--faction", "Lions", "--faction", "Wolves")
    people = ("--umpire", "ump", "--player", "lions=alice")
    return found(folder, "rulebook", "--rules", folder / "pit.yaml", *factions, *people)


def test_an_edit_is_checked_by_file_and_line_and_then_told(live, hub):
    pull = hub.propose("ump", {"rules.yaml": RULES.replace("fame: purse", "fame: pruse")})
    live.verdict()
    assert hub.statuses[pull.head] == "failure"
    assert "**[rules.yaml](" in pull.verdict
    assert "campaign.yaml" not in pull.verdict
    assert "- ❌ **Line 3:** " in pull.verdict

    hub.wait(minutes=1).amend(pull, {"rules.yaml": RULES.replace("purse: 2", "purse: 4")})
    live.verdict()
    assert "These rules are sound" in pull.verdict
    assert "2 → 4" in pull.verdict
    assert hub.wait(minutes=1).merge(pull)
    live.sweep()
    assert live.publish() == 1
    assert live.position["settings"]["options"]["purse"] == 4


def test_the_editors_schemas_follow_a_new_order(live, hub):
    rules = RULES + "orders:\n  boast:\n    do: [{add: {me.fame: 1}}]\n"
    hub.push({"rules.yaml": rules, "campaign.yaml": hub.read("campaign.yaml").partition("options:")[0]})
    live.sweep()
    assert live.publish() == 1
    assert "#/$defs/boast" in hub.read(".github/schemas/orders.json")
    assert "nothing to publish" in live.sweep()


def test_only_the_umpires_edit_counts(live, hub):
    pull = hub.propose("alice", {"rules.yaml": RULES.replace("purse: 2", "purse: 99")})
    live.verdict()
    assert "only the umpire may change this file" in pull.verdict
    assert hub.wait(minutes=1).merge(pull)
    assert "refused" in live.advance()
    assert live.position["settings"]["options"]["purse"] == 2


def test_the_umpire_hears_of_a_job_and_its_words_stay_text(live, hub):
    live.send("alice", "lions/a", "order: act\ntext: We ask @bob for <b>help</b>\n")
    live.advance()
    live.notify()
    (notice,) = [each for each in hub.pinned("for the umpire") if "For the umpire" in each]
    assert "@ump" in notice
    assert "@bob" not in notice
    assert "<b>" not in notice
