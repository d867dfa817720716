"""What a desk is told of later phases: which there are, their forms, and verdicts on orders for them."""

import dataclasses

import pytest

from campaigner.core.problems import BadInput
from campaigner.core.visibility import view, without_secrets
from campaigner.preview import preview
from campaigner.rulesets import load_ruleset
from campaigner.rulesets.kit.agenda import agendas
from campaigner.rulesets.kit.foresight import Foresight
from campaigner.rulesets.kit.turns import Phase, Turns
from support import toy
from support.cases import Table

LATER = "turn-2-normans"
PASS = {"order": "standing", "do": "pass"}


def started(ruleset, options):
    table = Table(ruleset, options, {"dice": "chain"})
    table.run()
    return table


@pytest.fixture
def africa():
    return started(load_ruleset("norman-africa"), {})


def landing(city):
    return {"order": "attack", "from": "sicily", "target": city, "by-sea": True, "for-phase": LATER}


def seen(table, orders=(), **more):
    position = without_secrets(table.ruleset, table.position, "normans")
    return preview(table.ruleset, position, "normans", orders, table.now, **more)


def points(answer):
    return answer["left"]["allowances"][0]["left"]


def test_a_side_is_offered_only_the_phases_in_which_it_may_move(africa):
    later = {seat: [phase.name for phase in each.later] for seat, each in agendas(africa.game(None)).items()}
    assert LATER in later["normans"]
    assert LATER not in later["arabs"]
    assert not [name for name in later["normans"] if name.endswith("arabs")]


def test_a_later_phases_forms_are_for_that_phase_and_no_other(africa):
    forms = [form for form in seen(africa, for_phase=LATER)["forms"] if not form.get("closed")]
    assert {form["order"] for form in forms} == {"attack", "done"}
    assert {(form["given"]["for-phase"], form["given"].get("phase")) for form in forms} == {(LATER, None)}
    with pytest.raises(BadInput, match="no phase called doomsday"):
        seen(africa, for_phase="doomsday")


def test_orders_ahead_count_against_each_other_and_leave_the_open_phase_alone(africa):
    """The Normans have two initiative points, and an attack takes one."""
    africa.send("normans", [landing("tunis")])
    assert points(seen(africa, for_phase=LATER)) == 1
    answer = seen(africa, [landing("sfax"), landing("gabes")])
    second, third = answer["orders"]
    assert (second["kept"], second["warnings"], bool(second["odds"])) == (True, [], True)
    assert third["problems"] == []
    assert third["warnings"][0]["text"].startswith("as things stand, ")
    assert points(answer) == 2


@pytest.mark.parametrize(
    ("name", "turn", "schemes"),
    [
        ("winter", 3, ["winter", "every-winter", "turn-3-winter"]),
        ("turn-3-winter", 3, ["winter", "every-winter", "turn-3-winter"]),
        ("turn-6-winter", 6, ["every-winter", "turn-6-winter"]),
    ],
)
def test_a_later_phase_is_foreseen_with_the_orders_that_it_will_have(name, turn, schemes):
    """Only every third turn has a winter."""
    winter = Phase(
        id="winter",
        title="winter",
        orders=(toy.Plot,),
        actors=lambda game: ["york"],
        simultaneous=True,
        happens=lambda game: game.state.turn.number % 3 == 0,
    )
    turns = Turns(*toy.RULESET.pace.phases.values(), winter)
    table = started(dataclasses.replace(toy.RULESET, pace=turns), {"turns": 9})
    names = ("winter", "every-winter", "turn-3-winter", "turn-6-winter")
    table.send("york", [{"order": "plot", "scheme": each, "for-phase": each} for each in names])

    def held(game):
        return [each.order["scheme"] for each in game.position.held]

    assert held(turns.as_if_open(table.game(), name, "york")) == schemes
    assert held(Foresight.of(table.game(), name, "york").game()) == schemes
    while table.position.state.turn.name != f"turn-{turn}-winter":
        table.send(turns.awaited(table.game())[0], [{"order": "done"}])
    assert held(table.game()) == schemes


def test_a_faction_that_is_not_awaited_is_told_why():
    table = started(toy.RULESET, {"fog": True, "turns": 5})
    first, second = table.game(None).board.seats

    def agenda():
        return agendas(table.game(None))[first]

    assert (agenda().excuse, agenda().ended_by) == (None, ["pass"])
    table.send(first, [{"order": "done"}, PASS])
    assert agenda().excuse == "You are done for this phase."
    table.send(second, [{"order": "done"}])
    assert agenda().excuse.startswith("A standing order, or one that you sent ahead")
    assert not agenda().keeps, "under fog it is a secret"
    table.send(second, [PASS])
    (wait,) = view(table.game(None)).waiting
    assert (wait.who, wait.until > table.now) == ((), True)
    assert "no player came" in wait.what
