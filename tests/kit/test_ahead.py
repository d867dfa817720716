"""What orders ahead and standing orders let others learn, and a game's own routines."""

import dataclasses
from datetime import timedelta

import pytest
from msgspec.structs import replace

from campaigner.core.data import plain
from campaigner.core.failure import fold_or_fail
from campaigner.core.inputs import OrderFile, Receipt, SettingsChange, WrittenOrder
from campaigner.core.scheduler import Pending
from campaigner.core.settings import Person
from campaigner.core.visibility import view
from campaigner.preview import preview
from campaigner.rulesets.kit.turns import Routine, Turns
from support import toy
from support.cases import Table

DONE = {"order": "done"}
PLOT = {"order": "plot", "scheme": "treason", "crowns": 4}
RAID = {"order": "raid", "target": "chester"}
PASS = {"order": "standing", "do": "pass"}
NEXT = {"for-phase": "turn-2-orders"}
SCHEMING = Routine(id="scheme", title="Always scheme", orders=lambda game, faction: [toy.Plot("as ever")])
RULESET = dataclasses.replace(toy.RULESET, pace=Turns(*toy.RULESET.pace.phases.values(), standing=[SCHEMING]))


def table(fog):
    made = Table(RULESET, {"fog": fog, "turns": 5}, {"dice": "chain"})
    made.run()
    return made


def send_sealed(table, sender, orders, phase=None):
    table.files += 1
    receipt = Receipt(f"orders/{sender}/{table.files}.yaml", "", table.now)
    written = tuple(WrittenOrder(line, order) for line, order in enumerate(orders, 1))
    sealed = OrderFile(sender, receipt, written, True, phase or table.position.state.turn.name)
    table.scheduler.add([Pending(table.now, sealed)])
    return [problem.text for ruling in table.run()[0].rulings for problem in ruling.problems]


def in_public(table):
    game = table.game(None)
    return plain([game.position, view(game), [event for event in table.events if event.audience is None]])


@pytest.mark.parametrize("fog", [True, False])
@pytest.mark.parametrize(
    "orders",
    [
        [PLOT | NEXT, DONE | NEXT],
        [RAID | NEXT | {"target": "ludlow"}, DONE | NEXT],
        [{"order": "standing", "do": "scheme"}],
        [PASS],
        [PASS | {"until": "attacked"}],
    ],
    ids=["an order", "a refused order", "a routine", "a pass", "a watchful pass"],
)
def test_in_public_they_show_only_as_done(fog, orders):
    seen = []
    for sent in (orders, [DONE | NEXT]):
        played = table(fog)
        send_sealed(played, "york", [PLOT | {"scheme": "as ever"}, DONE, *sent])
        before = in_public(played)
        send_sealed(played, "lancaster", [DONE])
        assert played.position.state.turn.name == "turn-2-orders"
        assert played.position.state.turn.done == ["york"]
        seen.append((before, in_public(played)))
    assert seen[0] == seen[1]


def test_only_their_sender_and_the_umpire_see_them():
    played = table(fog=False)
    send_sealed(played, "york", [PLOT | NEXT])
    assert [len(played.game(viewer).position.ahead) for viewer in ("york", "umpire", "lancaster")] == [
        1,
        1,
        0,
    ]


def test_a_sealed_file_for_later_phases_outlives_the_phase_in_which_it_was_sealed():
    played = table(fog=True)
    played.now += timedelta(8)
    played.run()
    assert send_sealed(played, "york", [PLOT | NEXT, PASS], "turn-1-orders") == []
    assert [held.order["scheme"] for held in played.position.held] == ["treason"]
    (problem,) = send_sealed(played, "york", [PLOT, PASS], "turn-1-orders")
    assert "sealed for a phase that is not open" in problem


@pytest.mark.parametrize(
    ("standing", "own", "scheme"),
    [
        ("scheme", [], "as ever"),
        ("scheme", [PLOT], "treason"),
        ("scheme", [RAID], "as ever"),
        ("pass", [], "nothing much"),
        ("pass", [RAID], None),
    ],
)
def test_a_routine_gives_way_to_orders_of_its_kind_and_a_pass_to_any(standing, own, scheme):
    played = table(fog=True)
    send_sealed(played, "york", [{"order": "standing", "do": standing}])
    send_sealed(played, "york", own or [DONE])
    send_sealed(played, "lancaster", [DONE])
    assert played.position.state.plots.get("york") == scheme


def test_a_battle_ends_a_pass_until_attacked():
    played = table(fog=True)
    send_sealed(played, "lancaster", [PASS | {"until": "attacked"}])
    send_sealed(played, "york", [RAID, DONE])
    assert played.position.ahead == []
    assert [event.audience for event in played.events if event.kind == "lapsed"] == [("lancaster",)]


def test_the_umpire_can_skip_a_routine_whose_code_fails():
    broken = Routine(id="broken", title="Broken", orders=lambda game, faction: 1 / 0)
    in_turn = dataclasses.replace(toy.RULESET.pace.phases["orders"], simultaneous=False)
    played = Table(dataclasses.replace(RULESET, pace=Turns(in_turn, standing=[broken])))
    played.scheduler.fold = fold_or_fail
    played.send("york", {"order": "standing", "do": "broken"})
    assert played.position.timers["ahead"].failed
    played.send("umpire", {"order": "skip"})
    assert (played.position.ahead, list(played.position.timers)) == ([], ["phase"])


def test_void_takes_a_files_kept_orders_too():
    played = table(fog=True)
    send_sealed(played, "york", [PLOT | NEXT, PASS])
    played.send("umpire", {"order": "void", "file": "orders/york/1.yaml"})
    assert played.position.ahead == []


def test_they_go_with_a_player_who_leaves():
    played = table(fog=True)
    send_sealed(played, "york", [PLOT | NEXT, PASS])
    settings = played.position.settings
    change = replace(settings, players=settings.players | {"york": (Person("A newcomer"),)})
    played.scheduler.add(
        [Pending(played.now, SettingsChange(Receipt("campaign.yaml", "", played.now), change))]
    )
    played.run()
    assert played.position.ahead == []
    assert played.position.timers["phase"].awaits == ("york", "lancaster")


def test_a_preview_warns_of_what_would_refuse_an_order_as_things_stand():
    played = table(fog=True)
    known = played.game("york").position
    (answer,) = preview(RULESET, known, "york", [RAID | NEXT | {"target": "ludlow"}], played.now)["orders"]
    assert answer["sentence"] == "York will raid Ludlow. This is for Turn 2: orders."
    assert answer["problems"] == []
    assert [each["text"] for each in answer["warnings"]] == [
        "as things stand, that is your own; raid the enemy"
    ]


def test_the_phases_to_come_are_those_that_take_orders():
    played = table(fog=True)
    names = [later.name for later in RULESET.pace.coming(played.game("york"), more_turns=2)]
    assert names == ["turn-2-orders", "turn-3-orders"]
