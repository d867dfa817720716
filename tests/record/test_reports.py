"""What a sender is told of each order's fate, on the site and in a dispatch."""

import dataclasses
import json

import pytest
from msgspec.structs import replace

from campaigner.bots.match import Match, bot_settings
from campaigner.commands.init import opening
from campaigner.core.data import plain
from campaigner.core.dice import SeededDice
from campaigner.core.settings import Person
from campaigner.preview import preview
from campaigner.publish import sent
from campaigner.publish.desk_data import describe
from campaigner.publish.hiding import EventFilter
from campaigner.rulesets import load_ruleset
from campaigner.rulesets.italian_wars import forces
from campaigner.rulesets.kit.turns import Phase, Together, Turns, attempt, upheld
from campaigner.trust.secret import Secret
from support import toy as toy_game
from support.campaigns import Campaign
from support.dispatches import key_file, payload
from support.written import Written

RAID = {"order": "raid", "target": "chester"}
OWN_RAID = {"order": "raid", "target": "ludlow"}
DONE = {"order": "done"}


def plot(scheme, crowns=0):
    return {"order": "plot", "scheme": scheme, "crowns": crowns}


@pytest.fixture
def start(tmp_path, toy):
    def started(fog, ruleset=toy_game.RULESET):
        game = Written(tmp_path, ruleset, fog=fog)
        game.give_keys("york", "lancaster")
        return game

    return started


def states(game, sender="york"):
    return [order["state"] for order in game.orders(sender)]


@pytest.mark.parametrize("sealed", [False, True])
@pytest.mark.parametrize("fog", [False, True])
def test_each_order_is_followed_to_its_end(start, fog, sealed):
    game = start(fog)
    file = game.send("york", RAID, OWN_RAID, plot("dear", 11), plot("idle"), sealed=sealed)
    raid, own_raid, dear, _ = game.orders("york")
    assert states(game) == ["waiting", "refused", "waiting", "waiting"]
    assert (raid["file"], raid["by"], raid["sentence"]) == (file, "york", "York will raid Chester.")
    assert (own_raid["order"], own_raid["lines"]) == (OWN_RAID, ["That is your own; raid the enemy"])
    assert dear["lines"] == ["You have 10 crowns"]
    assert (game.published("york")["reports"] == []) == fog
    assert ("Chester" in str(game.published("york"))) == (not fog and not sealed)
    assert game.published("york")["files"][-1]["sealed"] == sealed

    game.send("york", {"order": "withdraw", "what": "idle"}, sealed=sealed)
    game.close_phase()
    raid, _, dear, *_ = game.orders("york")
    assert states(game) == ["done", "refused", "refused", "withdrawn", "done"]
    assert raid["lines"][0] == "A raid began."
    assert (dear["order"], dear["lines"]) == (plot("dear", 11), ["You have 10 crowns"])
    (default,) = game.orders("lancaster")
    assert (default["file"], default["state"]) == ("default orders", "done")
    assert default["lines"][0].startswith("Nothing much scored")
    naming = [step for step in game.record().steps() if file in str(step)]
    assert all(step.receipt and step.receipt.file == file for step in naming) == fog


@pytest.mark.parametrize("fog", [False, True])
@pytest.mark.parametrize(
    ("sender", "order"),
    [
        ("york", {"order": "clear"}),
        ("umpire", {"order": "void", "file": "orders/york/3.yaml"}),
        ("umpire", {"order": "end"}),
        ("umpire", {"order": "withdraw", "what": "raid", "as": "york"}),
    ],
)
def test_an_order_that_is_dropped_is_reported_as_withdrawn_or_lapsed(start, fog, sender, order):
    game = start(fog)
    game.send("york", RAID, sealed=True)
    game.send(sender, order)
    assert states(game)[0] == ("lapsed" if order["order"] == "end" else "withdrawn")


def test_so_is_one_cleared_by_its_own_file_or_lost_with_a_skipped_phase(start, monkeypatch):
    game = start(True)
    game.send("york", plot("first"), {"order": "clear"}, RAID, sealed=True)
    assert states(game) == ["withdrawn", "done", "waiting"]
    monkeypatch.setattr(toy_game.Raid, "effect", lambda *_: 1 / 0)
    game.close_phase()
    assert states(game) == ["withdrawn", "done", "waiting"]
    game.send("umpire", {"order": "skip"})
    assert states(game) == ["withdrawn", "done", "withdrawn"]


def test_a_whole_file_that_is_refused_gets_a_report_that_tells_nothing_of_its_orders(start):
    game = start(True)
    key = {"order": "key", "key": Secret.generate().recipient}
    file = game.send("york", RAID, key, sealed=True, phase="turn-0-orders")
    published = game.published("york")
    (report,) = published["reports"]
    assert (report["file"], report["state"], published["files"][-1]["sealed"]) == (file, "refused", True)
    assert "not open" in report["lines"][0]
    assert "key in it was not taken" in report["lines"][1]
    assert "chester" not in str(published).lower()


def test_an_order_on_which_the_rules_fail_is_reported_as_refused(start, monkeypatch):
    game = start(False)
    monkeypatch.setattr(toy_game.Raid, "check", lambda *_: 1 / 0)
    game.send("york", RAID)
    (order,) = game.orders("york")
    assert (order["state"], order["order"]) == ("refused", RAID)
    assert "could not be carried out" in order["lines"][0]


def test_a_report_goes_to_the_faction_too_unless_the_sender_had_no_say_over_it(start):
    game = start(False)
    game.send("umpire", RAID | {"as": "york"})
    game.send("lancaster", RAID | {"as": "york"})
    assert game.orders("york") == game.orders("umpire") != []
    assert states(game, "lancaster") == ["refused"]


def with_phases(*phases):
    return dataclasses.replace(toy_game.RULESET, pace=Turns(*phases))


def orders_phase(step):
    kinds = (toy_game.Plot, toy_game.Raid)
    return Phase(
        id="orders",
        title="orders",
        orders=kinds,
        actors=lambda game: game.board.seats,
        simultaneous=True,
        close=(Together(step, *kinds),),
    )


@pytest.mark.parametrize(
    ("first_counts", "expected"),
    [(False, ["replaced", "done", "refused"]), (True, ["done", "replaced", "refused"])],
)
def test_of_rivals_that_stand_only_one_is_done(start, monkeypatch, first_counts, expected):
    monkeypatch.setattr(toy_game.Plot, "heading", "Plot")
    monkeypatch.setattr(toy_game.Plot, "subject", lambda *_: "the plot")
    monkeypatch.setattr(toy_game.Plot, "first_counts", first_counts)
    game = start(True, with_phases(orders_phase(lambda game: list(upheld(game, toy_game.Plot)))))
    game.send("york", plot("one"), plot("two"), plot("dear", 11))
    game.close_phase()
    assert states(game) == expected


def test_an_order_put_by_at_the_close_waits_until_it_is_carried_out_or_dropped(start):
    put_by = []
    later = Phase(
        id="later",
        title="later",
        actors=lambda game: ["lancaster"],
        resolve=lambda game: attempt(game, put_by[0]),
    )
    game = start(True, with_phases(orders_phase(lambda game: put_by.extend(game.position.held)), later))
    game.send("york", plot("one"), plot("two"))
    game.close_phase()
    assert states(game) == ["waiting", "waiting"]
    assert game.dispatch("lancaster").position.under_way == game.record().position.under_way == []
    game.close_phase()
    assert states(game) == ["done", "withdrawn"]


def test_the_site_keeps_the_latest_files_and_those_that_may_still_wait(start, monkeypatch):
    monkeypatch.setattr(sent, "LATEST_FILES", 2)
    game = start(False)
    talk = {"order": "announce", "text": "Hear ye."}
    waiting = [game.send("york", RAID), game.send("york", plot("one"), sealed=True)]
    latest = [game.send("york", talk) for _ in range(3)][1:]
    assert [each["file"] for each in game.published("york")["files"]] == waiting + latest
    game.close_phase()
    published = game.published("york")
    assert [each["file"] for each in published["files"]] == latest
    assert [each["file"] for each in published["reports"]] == latest


# The bundled games


def italian_orders_phase(root):
    game = Written(root, load_ruleset("italian-wars"))
    game.give_keys("milan", "venice")
    while not game.ruleset.pace.phase(game.game).endswith("orders"):
        game.close_phase()
    return game


def test_a_secret_orders_public_result_reaches_its_sender_alone(tmp_path):
    game = italian_orders_phase(tmp_path)
    victim = forces.fit_commanders(game.game, "venice")[0]
    game.send("umpire", {"order": "adjust", "faction": "milan", "treasury": 50})
    poison = {"order": "plot", "kind": "poison", "target": victim, "gold": 20}
    march = {"order": "march", "army": forces.commanders(game.game, "milan")[0]}
    army = game.game.state.armies[march["army"]]
    target = next(
        id for id in game.game.board.province[army.at].borders if game.game.state.owners[id] == "milan"
    )
    file = game.send("milan", poison, march | {"path": [target]}, sealed=True)
    closing = game.close_phase()[0]
    plotted, marched = (order for order in game.orders("milan") if order["file"] == file)
    assert "was poisoned" in plotted["lines"][-1]
    assert marched["lines"][0].endswith(f"to {game.game.where(target)}.")
    assert [event.factions for event in closing.events if event.kind == "plot"] == [("milan",)]
    assert file not in str(game.dispatch("venice")) + str(game.record().store.step(closing.position.step))


@pytest.mark.parametrize(
    ("name", "steps", "options"),
    [
        ("italian-wars", 60, {}),
        ("mapgame", 40, {}),
        ("old-regime", 50, {}),
        ("old-regime", 70, {"early-politics": True}),
    ],
)
def test_in_a_bots_game_exactly_the_orders_that_wait_are_reported_as_waiting(name, steps, options):
    ruleset = load_ruleset(name)
    match = Match(ruleset, opening(bot_settings(ruleset, options), Secret("bots")), SeededDice(1), 1)
    latest = {}
    standing = set()
    for _, outcome in zip(range(steps), match.play(), strict=False):
        latest |= {fate.id: fate.state for fate in outcome.fates}
        position = outcome.position
        standing |= {kept.id for kept in position.ahead if not kept.phase}
        waiting = {id for id, state in latest.items() if state == "waiting"}
        assert waiting == {held.id for held in position.unsettled}
    assert "done" in latest.values()
    # A bot takes back nothing but its standing orders.
    assert {id for id, state in latest.items() if state == "withdrawn"} <= standing


def test_a_stand_in_who_takes_up_a_nation_gets_its_secrets_forms_and_news(tmp_path):
    ruleset = load_ruleset("mapgame")
    settings = bot_settings(ruleset, {})
    stand_ins = (Person("first"), Person("second"))
    settings = replace(settings, players={"aldmark": settings.umpires}, stand_ins=stand_ins)
    game = Written(tmp_path, ruleset, settings)
    game.give_keys("first", "second")
    game.send("first", {"order": "choose-nation", "nation": "sylvara"})
    game.close_phase()
    game.send("first", {"order": "research", "tree": "military", "as": "sylvara"}, sealed=True)
    first = game.dispatch("first")
    assert [id for id, seen in first.view.factions.items() if seen.treasury is not None] == ["sylvara"]
    assert "sylvara" in [form.get("given", {}).get("as") for form in first.choices if "closed" not in form]
    assert [held.by for held in first.position.held] == ["sylvara"]
    answer = preview(ruleset, first.position, "first", [], first.position.time)
    assert 0 < answer["left"]["money"]["gold"] < first.view.factions["sylvara"].treasury, "less the research"
    record = game.record()
    sides = {sender.id: sender.side for sender in describe(record.game(), record.view, []).senders}
    assert (sides["first"], sides["aldmark"]) == ("sylvara", "aldmark")
    game.close_phase()
    assert ("sylvara", "done") in [(order["by"], order["state"]) for order in game.orders("first")]
    assert any("sylvara" in entry.holders for item in game.dispatch("first").news for entry in item.ledger)
    second = game.dispatch("second")
    assert all(seen.treasury is None for seen in second.view.factions.values())
    assert "sylvara" not in str(second.news).lower()


def test_the_umpires_dispatch_holds_everything_and_pads_nobody_elses(tmp_path, toy):
    sizes = []
    for keyed in (["york"], ["york", "umpire"]):
        game = Written(tmp_path / keyed[-1], toy_game.RULESET)
        game.give_keys(*keyed)
        game.close_phase()
        for side in ("york", "lancaster"):
            game.send(side, plot(Secret(side).key("words").hex() * 3), sealed=True)
        game.record()
        sizes.append(len(payload((game.root / "state/dispatches/york.age").read_text())))
    assert sizes[0] == sizes[1]
    opened = game.dispatch("umpire")
    assert plain(opened.position) == plain(game.scheduler.position)
    assert "pause" in [form["order"] for form in opened.choices]
    assert [event.kind for item in opened.news for event in item.events] == ["card"]


# Through the command line


def test_the_site_publishes_it_all_without_what_the_umpire_has_hidden(tmp_path, monkeypatch):
    campaign = Campaign.start(tmp_path / "c", "mapgame", "--option", "fog=no")
    key = key_file(campaign, "umpire", "2025-03-03T09:10")
    orders = "- {order: research, tree: military, note: Rude words}\n- {order: pause, note: rude}\n"
    campaign.send("aldmark/rude", orders, "2025-03-03T10:00")
    campaign.send("kazrund/kind", "{order: research, tree: military, note: Kind words}", "2025-03-03T10:01")
    campaign.send("umpire/hide", "{order: hide, file: orders/aldmark/rude.yaml}", "2025-03-03T10:02")
    campaign.advance("2025-03-03T11:00")
    monkeypatch.setattr("campaigner.publish.build.SECTIONS", ())
    monkeypatch.setattr("campaigner.publish.maps.publish", lambda renderer: False)
    campaign.run("build")
    desk = campaign.root / "_site/desk"
    stored = json.loads((campaign.root / "state/position.json").read_text())
    stored["position"]["held"][0]["order"]["note"] = "…"
    expected = {"step": stored["step"], "state-version": 1, "position": stored["position"]}
    assert json.loads((desk / "position.json").read_text()) == expected
    published = json.loads((desk / "sent/aldmark.json").read_text())
    assert [report["state"] for report in published["reports"]] == ["waiting", "refused"]
    assert "rude" not in str(published).lower().replace("rude.yaml", "")
    assert (desk / "dispatches/umpire.age").exists()
    assert campaign.show("--key", key)["viewer"] == "umpire"
    assert "Could not" not in campaign.run("verify")


def test_release_1s_refusals_and_waiting_orders_are_reported(tmp_path, toy):
    game = Written(tmp_path, toy_game.RULESET, fog=False)
    game.send("york", RAID)
    game.send("york", OWN_RAID)
    game.send("york", DONE)
    record = game.record()
    position = replace(record.position, held=[replace(held, id="") for held in record.position.held])
    published = sent.Sent(EventFilter((), None))
    for step, public in record.history():
        published.add(
            replace(step, engine="0.1.0", fates=[]), step.events, public["position"], public["view"]
        )
    reports = published.of("york", position, chronicle=())["reports"]
    assert [(each.state, each.sentence, each.order) for each in reports] == [
        ("waiting", "York will raid Chester.", None),
        ("refused", "York will raid Ludlow.", OWN_RAID),
    ]
