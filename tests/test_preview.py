"""`preview` judges orders after one another, from what one viewer may know, and changes nothing."""

import json
import subprocess
import sys
from itertools import count, islice

import pytest

from campaigner.bots.match import Match
from campaigner.core.data import canonical, plain
from campaigner.core.inputs import OrderFile
from campaigner.core.problems import BadInput
from campaigner.core.visibility import without_secrets
from campaigner.preview import preview
from campaigner.rulesets import bundled_rulesets, load_ruleset
from support.campaigns import Campaign
from support.cases import Table

PASSING = ("florence", "venice", "papacy", "milan", "florence")
"""Through the winter's taxes, and Florence's veto of the card."""
GIFT = {"order": "gift", "state": "Milan", "gold": 100}
WILL_FAIL = (
    "this takes 100 gold, and your earlier orders leave 0 of your 100; it will fail unless money arrives"
)


def italy(fog=False):
    """Spring 1500, and Florence has 100 gold."""
    table = Table(load_ruleset("italian-wars"), {"fog": fog})
    table.roll([3] * 100)
    table.run()
    for state in PASSING:
        table.send(state, [{"order": "done"}])
    table.give({"treasury.florence": 100})
    return table


def seen(table, viewer, orders=(), filling=None):
    position = without_secrets(table.ruleset, table.position, viewer)
    return preview(table.ruleset, position, viewer, orders, table.now, filling)


def warnings(answer):
    return [[warning["text"] for warning in order["warnings"]] for order in answer["orders"]]


@pytest.mark.parametrize("fog", [False, True])
def test_a_second_gift_of_the_whole_treasury_draws_a_warning(fog):
    answer = seen(italy(fog), "florence", [GIFT, GIFT])
    assert warnings(answer) == [[], [WILL_FAIL]]
    assert [(order["held"], order["cost"], order["problems"]) for order in answer["orders"]] == [
        (True, {"gold": 100}, [])
    ] * 2
    assert answer["left"]["money"] == {"gold": 0}


@pytest.mark.parametrize("fog", [False, True])
def test_orders_already_held_count_until_they_are_withdrawn(fog):
    table = italy(fog)
    table.send("florence", [GIFT])
    assert warnings(seen(table, "florence", [GIFT, "clear", GIFT])) == [[WILL_FAIL], [], []]


def test_an_order_that_will_fail_sets_nothing_aside():
    answer = seen(italy(), "florence", [GIFT | {"gold": gold} for gold in (60, 60, 40)])
    assert [bool(each) for each in warnings(answer)] == [False, True, False]


def test_an_unfinished_order_gets_the_candidates_for_its_next_field():
    filling = seen(italy(), "florence", [GIFT | {"gold": 97}], {"order": "gift"})["filling"]
    (to,) = (field for field in filling["fields"] if field["name"] == "state")
    assert {choice["value"] for choice in to["choices"]} == {"milan", "papacy", "venice"}


@pytest.mark.parametrize(
    ("filling", "why"),
    [
        ({"order": "gfit"}, "no such order"),
        ({"order": "pause"}, "not yours"),
        ({"order": "gift", "as": "venice"}, "not yours"),
        ({"order": "gift", "state": "florence"}, "not another state"),
    ],
)
def test_an_unfinished_order_that_cannot_be_finished_says_why(filling, why):
    assert why in seen(italy(), "florence", filling=filling)["filling"]["closed"]


@pytest.mark.parametrize("in_one_file", [True, False])
def test_check_gives_the_same_warning_in_a_file_or_across_files(tmp_path, in_one_file):
    campaign = Campaign.start(tmp_path / "game", "italian-wars", "--option", "fog=no", "--dice", "table")
    campaign.send("umpire/0", json.dumps({"order": "roll", "results": [3] * 100}), "2025-03-03T09:30")
    for minute, state in enumerate(PASSING):
        campaign.send(f"{state}/done-{minute}", "order: done", f"2025-03-03T10:0{minute}")
    campaign.advance("2025-03-03T11:00")
    more = 100 - campaign.show("--all")["factions"]["florence"]["treasury"]
    campaign.send("umpire/1", f"{{order: adjust, faction: florence, treasury: {more}}}", "2025-03-03T12:00")
    if not in_one_file:
        campaign.send("florence/1", json.dumps(GIFT), "2025-03-03T13:00")
    campaign.advance("2025-03-03T14:00")
    campaign.write("orders/florence/2.yaml", f"- {json.dumps(GIFT)}\n" * (2 if in_one_file else 1))
    said = campaign.run("check", "--now", "2025-03-03T15:00")
    assert f"orders/florence/2.yaml:{2 if in_one_file else 1}: warning: {WILL_FAIL}" in said
    assert said.count(WILL_FAIL) == 1
    assert "It costs 100 gold." in said


def test_orders_use_up_money_and_slots_and_are_drawn():
    table = Table(load_ruleset("mediterranean"))
    attack = {"order": "attack", "from": "Dalmatia", "target": "Bosnia"}
    answer = seen(table, "venice", [{"order": "build", "what": "fleet"}, attack, "tax-increase"])
    assert [bool(order["problems"]) for order in answer["orders"]] == [False, False, True]
    assert answer["left"]["money"] == {"ducats": 500 - 50}
    assert answer["left"]["figures"]["free-actions"] == 0
    assert [(arrow["source"], arrow["target"]) for arrow in answer["arrows"]] == [("dalmatia", "bosnia")]
    assert all(form.get("closed") for form in answer["forms"] if form["order"] == "build")


def test_dice_are_not_guessed_at_and_what_follows_says_so():
    table = Table(load_ruleset("mediterranean"))
    table.roll([6])
    answer = seen(table, "umpire", [{"order": "roll-for", "dice": "d6"}, "pause"])
    rolled, paused = answer["orders"]
    assert (rolled["effects"], rolled["unsure"]) == (["The dice will decide the rest."], None)
    assert "as things stand" in paused["unsure"]


@pytest.mark.parametrize(
    ("order", "why"),
    [
        ({"order": "gfit"}, "did you mean gift?"),
        ({"order": "gift", "state": "Milan"}, "`gold` is missing"),
        ([GIFT], "an order is a mapping"),
        ({"order": "announce", "text": json.loads("[" * 50 + "]" * 50)}, "nested more than 20 deep"),
    ],
)
def test_an_unreadable_order_spoils_no_other(order, why):
    bad, good = seen(italy(), "florence", [order, GIFT])["orders"]
    assert why in bad["problems"][0]["text"]
    assert (good["order"], good["problems"]) == (GIFT | {"state": "milan"}, [])


def test_a_stranger_and_too_many_orders_are_refused():
    table = italy()
    with pytest.raises(BadInput, match="did you mean florence"):
        preview(table.ruleset, table.position, None, [], table.now, sender="florance")
    with pytest.raises(BadInput, match="the limit is 500"):
        seen(table, "florence", ["done"] * 501)


@pytest.mark.parametrize("name", bundled_rulesets())
def test_what_the_engine_took_the_preview_had_passed(name):
    match = Match.seeded(load_ruleset(name), 3)
    before = None
    tried = 0
    files = count()
    for outcome in islice(match.play(), 80):
        sent = outcome.input
        if isinstance(sent, OrderFile) and before and next(files) % 5 == 0:
            position = without_secrets(match.ruleset, before, sent.sender)
            stored = canonical(position)
            orders = [written.order for written in sent.orders]
            answer = preview(match.ruleset, position, sent.sender, orders, outcome.position.time)
            assert json.loads(json.dumps(answer)) == answer
            assert canonical(position) == stored
            for order, ruling in zip(answer["orders"], outcome.rulings, strict=True):
                assert order["sentence"] == ruling.sentence
                assert ruling.problems or not order["problems"]
                tried += 1
        before = outcome.position
    assert tried > 3


IN_A_BROWSER = """
import json, sys

sys.modules.update(dict.fromkeys(["_ruamel_yaml", "charset_normalizer", "filelock", "subprocess", "ssl"]))

import msgspec
from campaigner.core.position import Position
from campaigner.preview import preview
from campaigner.rulesets.italian_wars import RULESET

given = json.load(sys.stdin)
position = msgspec.convert(given["position"], Position)
position.state = msgspec.convert(position.state, RULESET.state, str_keys=True)
answer = preview(RULESET, position, "florence", given["orders"], position.time)
packages = {name.split(".")[1] for name in sys.modules if name.startswith("campaigner.")}
print(json.dumps([answer, sorted(packages)]))
"""


def test_it_needs_no_git_network_or_c_parser():
    given = json.dumps({"position": plain(italy().position), "orders": [GIFT, GIFT]})
    run = subprocess.run([sys.executable, "-c", IN_A_BROWSER], input=given, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    answer, packages = json.loads(run.stdout)
    assert warnings(answer) == [[], [WILL_FAIL]]
    assert packages == ["contract", "core", "preview", "reading", "rulebook", "rulesets", "version"]
