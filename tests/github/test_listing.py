"""What the site tells the desk of the files that are not folded yet."""

import hashlib
import json
from unittest.mock import patch

import pytest

from campaigner import atlas
from campaigner.github import listing
from campaigner.record.store import PROPOSED
from support.github_live import ATTACK, HELLO

FILE = "orders/normans/a.yaml"


def blob_id(text):
    return hashlib.sha1(b"blob %d\0%s" % (len(text.encode()), text.encode())).hexdigest()


def cycle(live):
    """How many deployments a sweep led to."""
    live.sweep()
    return live.publish()


def stored(hub):
    return json.loads(hub.read(PROPOSED) or "[]")


def on_the_site(live, tmp_path):
    with patch.object(atlas, "png", lambda *_: b""):
        live.checkout.run("build", "--out", tmp_path / "site")
    return json.loads((tmp_path / "site/desk/proposed.json").read_bytes())


def test_the_desk_is_told_of_a_file_until_it_is_folded(live, hub, tmp_path):
    story = "order: story\ntitle: PRIVATE é\ntext: |\n  PRIVATE\n\n  ```\n  PRIVATE\n  ```\n"
    text = f"{ATTACK}note: PRIVATE\n---\n{story}"
    issue = hub.issue("alice", f"Orders: {FILE}", f"```yaml\n{text}```".replace("\n", "\r\n"))
    assert cycle(live) == 1
    (entry,) = on_the_site(live, tmp_path)
    assert "PRIVATE" not in hub.read(PROPOSED)
    attack, told = entry.pop("orders")
    assert entry == {
        "file": FILE,
        "sender": "normans",
        "digest": blob_id(text),
        "thread": issue.number,
        "sent": "2025-03-03T09:01:00Z",
        "state": "sound",
        "sealed": False,
        "problems": [],
        "merged": False,
    }
    assert attack == {
        "line": 1,
        "sentence": "The Normans will attack Mahdia from Sicily.",
        "order": {"order": "attack", "from": "sicily", "target": "mahdia"},
        "problems": [],
    }
    assert (told["line"], told["order"]) == (6, {"order": "story"})
    assert "The record is sound" in live.checkout.run("verify")
    assert "state/" not in live.checkout.run("doctor", exits=None)

    hub.merge(hub.made[0])
    assert cycle(live) == 1
    assert live.step("normans/a")["receipt"]["digest"] == blob_id(text)
    assert (hub.read(PROPOSED), on_the_site(live, tmp_path)) == (None, [])


def test_faults_are_listed_by_order_or_by_file_and_strangers_are_not(live, hub, tmp_path):
    hub.issue("alice", f"Orders: {FILE}", "- done\n- order: atack\n")
    hub.propose("bob", {"orders/arabs/a.txt": HELLO})
    cut_short = "-----BEGIN AGE ENCRYPTED FILE-----\nYWdl\n-----END AGE ENCRYPTED FILE-----\n"
    hub.propose("bob", {"orders/arabs/b.yaml": cut_short})
    assert cycle(live) == 1
    misspelt, misnamed, sealed = stored(hub)
    assert {entry["state"] for entry in stored(hub)} == {"faulty"}
    assert [bool(order["problems"]) for order in misspelt["orders"]] == [False, True]
    assert (misspelt["orders"][1]["order"], misspelt["problems"]) == (None, [])
    assert "must end in .yaml" in misnamed["problems"][0]
    assert (sealed["sealed"], sealed["orders"]) == (True, [])
    assert "cut short" in sealed["problems"][0]

    hub.propose("eve", {"orders/normans/e.yaml": HELLO})
    hub.issue("eve", "Orders: orders/normans/f.yaml", HELLO)
    hub.propose("bob", {"orders/normans/g.yaml": HELLO})
    hub.propose("alice", {"orders/normans/h.yaml": HELLO}, draft=True)
    hub.wait(days=3)
    assert cycle(live) == 0

    hub.push({"orders/umpire/a.yaml": "{order: hide, file: orders/Arabs/}"})
    cycle(live)
    assert [entry["file"] for entry in on_the_site(live, tmp_path)] == [FILE]


def test_a_merged_file_stays_listed_while_the_clock_waits_and_a_closed_one_goes(live, hub):
    first = hub.propose("alice", {FILE: HELLO})
    hub.wait(minutes=1)
    second = live.send("bob", "arabs/a", HELLO)
    assert [cycle(live), cycle(live)] == [1, 0]
    assert [(entry["thread"], entry["merged"]) for entry in stored(hub)] == [
        (1, False),
        (second.number, True),
    ]
    hub.close(first)
    assert (cycle(live), stored(hub)) == (1, [])


def test_orders_that_come_while_publish_is_at_work_start_it_again(live, hub):
    live.sweep()
    hub.publishes[0]["status"] = "in_progress"
    hub.wait(minutes=1).propose("alice", {FILE: HELLO})
    assert "Started Publish" in live.sweep()
    assert "at work already" in live.sweep()


def test_the_list_is_bounded_and_keeps_the_problems(live, hub):
    many = "- {order: announce, text: Hear.}\n" * 400 + "- order: atack\n"
    hub.propose("alice", {FILE: many})
    hub.propose("bob", {f"orders/arabs/{number}.yaml": HELLO for number in range(25)})
    live.advance()
    long, *others = stored(hub)
    assert len(others) == 20
    assert len(long["orders"]) < 400
    assert long["orders"][-1]["line"] == 401


@pytest.mark.parametrize("damage", ["<<<<<<< ours", '[{"file": 1}]'])
def test_a_damaged_list_is_written_again(live, hub, damage):
    hub.push({PROPOSED: damage})
    hub.propose("alice", {FILE: HELLO})
    live.advance()
    assert [entry["file"] for entry in stored(hub)] == [FILE]


def test_a_list_that_cannot_be_made_does_not_hold_up_the_record(live, hub, monkeypatch):
    monkeypatch.setattr(listing, "open_threads", lambda host: 1 / 0)
    live.send("alice", "normans/a", HELLO)
    assert "keeps its earlier verdicts" in live.advance()
    assert FILE in hub.read("state/folded.jsonl")
