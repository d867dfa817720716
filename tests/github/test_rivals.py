"""Several players at once, in a game without turns."""

import pytest

from support.github_live import found

PLAYERS = ("venice=alice", "ottomans=bob", "byzantium=carol")
TAX = "order: tax-increase\n"


@pytest.fixture(scope="module")
def created(tmp_path_factory):
    seats = [word for player in PLAYERS for word in ("--player", player)]
    return found(tmp_path_factory.mktemp("founded"), "mediterranean", "--umpire", "ump", *seats)


def test_situation_1_the_earlier_of_two_attacks_stands_whichever_is_merged_first(live, hub):
    before = live.checkout.show()["factions"]["ottomans"]
    attack = "order: attack\ntarget: thessaly\nfrom: "
    earlier = hub.propose("alice", {"orders/venice/a.yaml": f"{attack}epirus"})
    later = hub.wait(minutes=5).propose("bob", {"orders/ottomans/a.yaml": f"{attack}attica"})
    live.verdict()
    assert hub.statuses == {earlier.head: "success", later.head: "success"}
    hub.merge(later)
    assert "The clock waits for pull request #1" in live.advance()
    assert live.step("ottomans/a") is None

    hub.merge(earlier)
    live.advance()
    assert live.refusal("venice/a") == ""
    assert "already under attack by Venice" in live.refusal("ottomans/a")
    assert live.checkout.show()["factions"]["ottomans"] == before
    assert hub.read("state/waiting.txt") is None
    live.notify()
    assert "- @bob: An order from the Ottomans was refused." in hub.notices
    assert [notice for notice in hub.notices if notice.startswith("- @carol:") and "Thessaly" in notice]


def test_situation_5_a_double_tap_applies_once_and_two_files_twice(live, hub):
    taps = [hub.wait(seconds=2).propose("alice", {"orders/venice/a.yaml": TAX}) for _ in range(2)]
    for pull in taps:
        assert hub.wait(minutes=1).merge(pull)
    live.send("bob", "ottomans/a", TAX)
    live.send("bob", "ottomans/b", TAX)
    live.advance()
    assert [step["sender"] for step in live.checkout.steps() if "sender" in step] == [
        "venice",
        *["ottomans"] * 2,
    ]
    assert live.refusal("venice/a") == live.refusal("ottomans/b") == ""


def test_situation_6_a_treaty_must_offer_what_can_be_paid_and_its_other_party_is_told(live, hub):
    offer = "- {{order: propose, agreement: peace, to: byzantium, offer: {}}}\n".format
    pull = hub.propose("alice", {"orders/venice/a.yaml": offer(-100) + offer(501)})
    live.verdict()
    assert "2 problems to put right" in pull.verdict
    assert "ducats, and you have 500" in pull.verdict
    hub.merge(hub.amend(pull, {"orders/venice/a.yaml": offer(50)}))
    live.advance()
    live.notify()
    assert [notice for notice in hub.notices if notice.startswith("- @carol:") and "peace" in notice.lower()]
