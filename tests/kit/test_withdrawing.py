"""`withdraw`: which order its words name, and what it lets others learn."""

import dataclasses

import pytest

from campaigner.contract import Order
from campaigner.core.choices import choices
from campaigner.core.sentences import say
from campaigner.core.visibility import seen_by, without_secrets
from campaigner.preview import preview
from campaigner.rulesets import load_ruleset
from campaigner.rulesets.kit.bots import _is_a_move
from support import toy as toy_game
from support.cases import Table
from support.written import Written

RAID = {"order": "raid", "target": "chester"}


def plot(scheme, **more):
    return {"order": "plot", "scheme": scheme} | more


def withdraw(what):
    return {"order": "withdraw", "what": what}


def waiting(table):
    return [held.order.get("note") or held.order.get("scheme", "raid") for held in table.position.held]


@pytest.fixture
def table():
    table = Table(toy_game.RULESET)
    table.send("lancaster", [plot("arson")])
    table.send("york", [RAID, plot("treason"), plot("high treason")])
    return table


@pytest.mark.parametrize(
    ("what", "gone"),
    [
        ("raid", "raid"),
        ("CHESTER", "raid"),
        ("treason, high", "high treason"),
        ("York will plot treason with 0 crowns.", "treason"),
        ("york will plot treason with 0 crowns", "treason"),
    ],
)
def test_words_that_fit_one_order_withdraw_it(table, what, gone):
    before = waiting(table)
    (ruling,) = table.send("york", [withdraw(what)])
    assert ruling.sentence == f"York will withdraw one waiting order (“{what}”)."
    assert waiting(table) == [each for each in before if each != gone]


@pytest.mark.parametrize(
    ("what", "why", "listed"),
    [("treason", "more than one", 2), ("arson", "no waiting", 3), ("?", "no waiting", 3)],
)
def test_words_that_fit_several_or_none_get_a_list_of_the_senders_own(table, what, why, listed):
    (ruling,) = table.send("york", [withdraw(what)])
    (problem,) = ruling.problems
    assert why in problem.text
    assert problem.text.count("“York will") == problem.text.count("“") == listed
    assert len(waiting(table)) == 4


def test_of_twins_it_takes_the_later_even_in_the_same_file_and_however_long():
    table = Table(toy_game.RULESET)
    scheme = "a *very* long plot, " * 9 + "indeed"
    twins = [plot(scheme, note="earlier"), plot(scheme, note="later")]
    table.send("york", [*twins, withdraw(f"York will plot {scheme} with 0 crowns.")])
    assert waiting(table) == ["earlier"]


def test_it_does_not_take_back_done(table):
    table.send("york", [{"order": "done"}, withdraw("raid")])
    assert "raid" not in waiting(table)
    assert table.position.state.turn.done == ["york"]


def test_its_form_offers_each_waiting_order_and_bots_leave_it_alone(table):
    game = table.game("york")
    (form,) = (form for form in choices(game, "york") if form.order == "withdraw")
    own = [held for held in game.position.held if held.by == "york"]
    sentences = [say(game.ruleset.read_order(held.order), "york", game.board) for held in own]
    assert [choice.value for choice in form.fields[0].choices] == sentences
    assert not _is_a_move(game, form)
    table.send("york", [withdraw(sentence) for sentence in sentences])
    assert waiting(table) == ["arson"]
    assert "withdraw" not in [form.order for form in choices(table.game("york"), "york")]


@pytest.mark.parametrize("fog", [False, True])
@pytest.mark.parametrize(("sender", "more"), [("york", {}), ("umpire", {"as": "york"})])
def test_an_open_file_publishes_nothing_of_a_sealed_order(tmp_path, toy, fog, sender, more):
    game = Written(tmp_path, toy_game.RULESET, fog=fog)
    game.send("york", plot("xyzzy one"), plot("xyzzy two"), sealed=True)
    game.send(sender, *(withdraw(what) | more for what in ("plot", "nothing", "one")))
    assert waiting(game.scheduler) == ["xyzzy two"]
    assert "xyzzy" not in str(list(game.record().steps()))

    for viewer, level in ((None, "warnings"), ("york", "problems")):
        known = without_secrets(game.ruleset, game.scheduler.position, viewer)
        (answer,) = preview(game.ruleset, known, viewer, [withdraw("three")], game.now, sender="york")[
            "orders"
        ]
        assert [each for each in ("warnings", "problems") if answer[each]] == [level]


def test_a_controller_cannot_name_what_a_faction_ordered_for_itself_in_secret():
    ruleset = dataclasses.replace(toy_game.RULESET, controls=lambda game, by: ["lancaster"] * (by == "york"))
    table = Table(ruleset, {"fog": True})
    table.send("lancaster", [plot("arson")])
    table.send("york", [plot("murder") | {"as": "lancaster"}])
    (ruling,) = table.send("york", [withdraw("arson") | {"as": "lancaster"}])
    assert "arson" not in ruling.problems[0].text
    table.send("york", [withdraw("plot") | {"as": "lancaster"}])
    assert waiting(table) == ["arson"]


def test_a_games_own_order_of_that_name_keeps_its_meaning():
    class Retreat(Order, tag="withdraw"):
        sentence = "{by} will fall back."

        def effect(self, game, by):
            game.announce("retreat", "They fell back.")

    table = Table(dataclasses.replace(toy_game.RULESET, orders=(*toy_game.RULESET.orders, Retreat)))
    table.send("york", [RAID, {"order": "done"}])
    table.send("lancaster", [{"order": "done"}])
    assert table.position.state.turn.phase == "battles"
    table.send("york", [{"order": "withdraw"}])
    assert table.events[-1].text == "They fell back."


@pytest.mark.parametrize(("name", "words"), [("norman-africa", "cannot take"), ("mapgame", "may still add")])
def test_done_says_what_it_gives_up(name, words):
    table = Table(load_ruleset(name))
    table.roll([3] * 40)
    table.run()
    game = seen_by(table.ruleset, table.position, None)
    by = table.ruleset.pace.awaited(game)[0]
    (form,) = (form for form in choices(game, by) if form.order == "done")
    assert words in form.hint
    assert next(iter(table.ruleset.read_order({"order": "done"}).outlook(game, by))) == form.hint
