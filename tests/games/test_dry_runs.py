"""A preview counts a player's other waiting orders."""

from pathlib import Path

import pytest

from campaigner.core.data import canonical
from campaigner.core.visibility import without_secrets
from campaigner.preview import Draft
from campaigner.rulesets import load_ruleset
from support.cases import Table, load_cases

CASES = load_cases(Path(__file__).with_name("dry_runs.yaml"))
CAPITAL = {"order": "recruit", "province": "aldmark-capital", "type": "spearman"}


def opened(ruleset, given=None, options=None):
    table = Table(load_ruleset(ruleset), {"fog": True} | (options or {}), {"dice": "chain"})
    table.give(given or {})
    table.run()
    return table


def drafted(table, by, *orders):
    draft = Draft.begin(table.ruleset, without_secrets(table.ruleset, table.position, by), by, by, table.now)
    for order in orders:
        draft = draft.after(order)
    return draft


def doubts(answer):
    assert answer["problems"] == []
    return " | ".join(warning["text"] for warning in answer["warnings"] if warning["doubt"])


def open_fields(fields):
    for field in fields:
        yield field
        for choice in field.get("choices", ()):
            yield from open_fields(choice.get("fields", ()))


def asked(draft, order, name):
    forms = [form for form in draft.what_next()["forms"] if form["order"] == order]
    return [field for form in forms for field in open_fields(form.get("fields", ())) if field["name"] == name]


def on_offer(draft, order, name):
    choices = (choice for field in asked(draft, order, name) for choice in field["choices"])
    return [choice["value"] for choice in choices if not choice.get("closed")]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_preview_predicts_what_the_close_does(case):
    table = opened(case["ruleset"], case.get("given"), case.get("options"))
    before = canonical(table.position)
    *earlier, last = case["orders"]
    draft = drafted(table, case["by"], *earlier)
    assert not any(map(doubts, draft.answers))
    for name, value in case.get("offered", {}).items():
        assert value in on_offer(draft, last["order"], name)
    for name, value in case.get("closed", {}).items():
        assert value not in on_offer(draft, last["order"], name)

    draft = draft.after(last)
    answer = draft.answers[-1]
    assert case["doubted"] in doubts(answer) if "doubted" in case else not doubts(answer)
    assert len(answer["rivals"]) == ("rival" in case)
    assert case.get("rival", "") in str(answer["warnings"])
    if case.keys() & {"left", "arrows"}:
        after = draft.what_next()
        left = {each["label"]: each["left"] for each in after["left"]["allowances"]}
        assert case.get("left", {}).items() <= left.items()
        arrows = [[arrow["source"], arrow["target"]] for arrow in after["arrows"]]
        assert all(arrow in arrows for arrow in case.get("arrows", ()))
    assert canonical(table.position) == before

    assert all(ruling.deferred and not ruling.problems for ruling in table.send(case["by"], case["orders"]))
    for seat in table.ruleset.pace.awaited(table.game()):
        table.send(seat, {"order": "done"})
    assert table.position.held == []
    assert any(event.kind == "refused" for event in table.events) == bool(case.keys() & {"doubted", "rival"})


def test_withdrawing_a_split_warns_of_the_new_forces_move():
    split = {"order": "reorganise", "from": "army-1", "army": "new", "units": {"armsman": 1}}
    move = {"order": "move", "force": "army-2", "path": ["aldmark-east"]}
    draft = drafted(opened("mapgame", options={"nations": 4}), "aldmark", split, move)
    (warning,) = draft.after({"order": "withdraw", "what": "reorganise"}).answers[-1]["warnings"]
    moving = draft.answers[1]["sentence"]
    assert f"“{moving}” fails" in warning["text"]
    assert draft.after({"order": "withdraw", "what": moving}).answers[-1]["warnings"] == []


def test_first_mercenaries_are_offered_up_to_the_die_with_their_odds():
    draft = drafted(opened("mapgame", {"treasury.aldmark": 500}, {"nations": 4}), "aldmark")
    hiring = CAPITAL | {"mercenary": True}
    assert draft.what_next(hiring)["filling"]["fields"][0]["most"] == 3
    assert "is 66%" in draft.after(hiring | {"count": 2}).answers[0]["odds"][0]


def test_recruits_are_offered_only_the_forces_that_end_the_turn_with_them():
    visitor = {"id": "aldmark-army-2", "owner": "aldmark", "at": "aldmark-east", "units": {"archer": 1}}
    draft = drafted(opened("mapgame", {"forces.9": visitor}, {"nations": 4}), "aldmark")

    def hosts(draft):
        (field,) = draft.what_next(CAPITAL | {"count": 1})["filling"]["fields"]
        return [choice["label"] for choice in field["choices"]]

    assert hosts(draft) == ["Army 1, in Kingsmere", "A new force"]
    draft = draft.after({"order": "move", "force": "army-1", "path": ["aldmark-west"]})
    draft = draft.after({"order": "move", "force": "army-2", "path": ["aldmark-capital"]})
    assert hosts(draft) == ["Army 2, in Kingsmere", "A new force"]
    assert "Army 1 will not be there" in draft.after(CAPITAL | {"army": "army-1"}).answers[-1]["odds"][-1]


def test_a_merge_of_two_generals_armies_must_say_who_goes():
    units = {"bard-general": 1, "spearman": 2}
    armies = [
        {"id": f"aldmark-army-{number}", "owner": "aldmark", "at": "aldmark-capital", "units": units}
        for number in (1, 2)
    ]
    draft = drafted(opened("mapgame", {"forces": armies}, {"nations": 4}), "aldmark")
    merge = {"order": "reorganise", "from": "army-1", "army": "army-2"}
    (field,) = draft.what_next(merge)["filling"]["fields"]
    assert not field.get("optional")
    assert [choice["value"] for choice in field["choices"]] == [{"spearman": 2}]


def test_the_umpire_is_offered_only_the_stability_that_there_is():
    draft = drafted(opened("mapgame", {"nations.aldmark.stability": -1}, {"nations": 4}), "umpire")
    fields = draft.what_next({"order": "adjust", "faction": "aldmark"})["filling"]["fields"]
    (stability,) = (field for field in fields if field["name"] == "stability")
    assert (stability["least"], stability["most"]) == (-2, 1)


@pytest.mark.parametrize("name", ["mapgame", "old-regime"])
def test_every_order_names_its_rule(name):
    assert [kind for kind in load_ruleset(name).orders if not kind.rule] == []


def test_a_sentence_names_a_corps_as_the_chronicle_does():
    march = {"order": "move", "forces": ["france-i"], "path": ["paris"]}
    (answer,) = drafted(opened("old-regime"), "france", march).answers
    assert answer["sentence"] == "France will march the French I Corps by way of Paris."
