from random import Random

import pytest
from msgspec.structs import replace

from campaigner.bots.simulate import play_one, summarise
from campaigner.core.choices import choices
from campaigner.core.data import plain
from campaigner.core.inputs import Receipt, SettingsChange
from campaigner.core.scheduler import Pending
from campaigner.core.visibility import view
from campaigner.reading.document import read
from campaigner.rulesets.kit.bots import fill, legal
from campaigner.rulesets.norman_africa import RULESET
from campaigner.rulesets.norman_africa.armies import Redeploy
from campaigner.rulesets.norman_africa.attacks import Attack
from campaigner.rulesets.norman_africa.battles import TROOPS
from campaigner.rulesets.norman_africa.bot import ROUTED
from campaigner.rulesets.norman_africa.diplomacy import Diplomacy
from campaigner.rulesets.norman_africa.reports import victory_level
from campaigner.rulesets.norman_africa.sequence import Done
from support.cases import Table

ROADS = {
    "algiers": {"bona", "tebessa", "almohad-north"},
    "bona": {"algiers", "tebessa", "tunis"},
    "tebessa": {"algiers", "bona", "tunis", "gabes", "almohad-middle"},
    "tunis": {"bona", "tebessa", "mahdia"},
    "mahdia": {"tunis", "sfax"},
    "sfax": {"mahdia", "gabes"},
    "gabes": {"tebessa", "sfax", "tripoli", "almohad-south"},
    "tripoli": {"gabes"},
}


def test_the_board_has_the_rules_roads_ports_and_points():
    cities = [place for place in Table(RULESET).game().board.provinces if "points" in place.traits]
    assert {city.id: set(city.borders) for city in cities} == ROADS
    assert [city.id for city in cities if not city.coastal] == ["tebessa"]
    worth = dict.fromkeys(ROADS, 1) | {"algiers": 2, "mahdia": 2, "tripoli": 2, "tunis": 3}
    assert {city.id: city.traits["points"] for city in cities} == worth


def test_victory_levels_favour_neither_side_and_never_punish_a_lighter_loss():
    rank = {"draw": 0, "minor-victory": 1, "major-victory": 2}
    for loser in range(1, 101):
        levels = [victory_level(winner, loser).result for winner in range(loser)]
        assert levels == [victory_level(loser, winner).result for winner in range(loser)]
        assert levels == sorted(levels, key=rank.get, reverse=True)


@pytest.mark.parametrize("result", ROUTED)
def test_a_bot_s_figures_make_the_result_that_it_meant(result):
    winners, losers = ROUTED[result]
    assert {victory_level(winner, loser).result for winner in winners for loser in losers} == {result}


@pytest.mark.parametrize("battles", ["table", "auto"])
def test_bot_games_finish_and_both_sides_win_some(battles):
    played = summarise(RULESET, [play_one(RULESET.id, {"battles": battles}, seed) for seed in range(25)])
    assert played.failures == []
    assert set(played.wins) == {"normans", "arabs"}
    assert "refused" not in played.events
    assert played.unused == ([] if battles == "table" else ["confirm", "dispute", "report"])


def test_play_begins_when_a_protected_seat_is_filled():
    table = Table(RULESET, settings={"vacant": "protected", "players": {}})
    table.run()
    assert table.facts()["phase"] == "turn-1-seating"
    seated = replace(table.position.settings, players=Table(RULESET).position.settings.players)
    table.scheduler.add([Pending(table.now, SettingsChange(Receipt("campaign.yaml", "", table.now), seated))])
    table.run()
    assert [wait["who"] for wait in table.facts()["waiting"]] == [["normans"]]


@pytest.mark.parametrize(
    ("turn", "lost"),
    [(1, None), (2, "2 unused"), (4, None), (6, "1 unused"), (7, "2 unused"), (10, None)],
)
def test_done_warns_only_of_points_that_would_have_been_kept(turn, lost):
    game = Table(RULESET).game()
    game.state.turn.number = turn
    warned = [caution.text.partition(" initiative")[0] for caution in Done().check(game, "normans")]
    assert warned == ([lost] if lost else [])


def test_an_umpire_s_table_may_name_any_troops():
    text = "\n".join(f"{troops}: {{army-list: Zirid}}" for troops in TROOPS.default()).encode()
    assert len(read(text, "tables/troops.yaml", TROOPS.kind).value) == 4


def random_play(seed, meddling):
    """Fills open forms at random, with the umpire's mending among them, and yields after each order."""
    rng, table = Random(seed), Table(RULESET)
    table.roll([rng.randint(1, 8) for _ in range(200)])
    table.run()
    own = {"attack", "redeploy", "diplomacy", "revolt", "done", "decide"}
    while not table.position.finished:
        wanted = {"adjust", "grant", "cancel", "forfeit"} if rng.random() < meddling else own
        sender = "umpire" if wanted != own or table.position.state.battles else None
        sender = sender or rng.choice(view(table.game()).waiting[0].who)
        forms = [f for f in choices(table.game(sender), sender) if f.order in wanted and not f.closed]
        form = rng.choices(forms, [1 if form.order == "done" else 5 for form in forms])[0]
        order = plain(fill(table.game(sender), form, rng))
        if form.order == "adjust":
            quantity = rng.choice(["initiative", "armies", "fleets"])
            order = {"order": "adjust", "faction": order["faction"], quantity: rng.choice([-1, 1])}
        yield table, order, table.send(sender, order)


@pytest.mark.parametrize("seed", range(12))
def test_any_open_form_gives_an_order_that_stands_and_the_umpire_breaks_nothing(seed):
    for _, order, (ruling,) in random_play(seed, meddling=0.25):
        assert order["order"] == "adjust" or ruling.problems == [], order


def offered(game, side):
    for form in choices(game, side):
        if form.closed or form.order not in ("attack", "redeploy", "diplomacy"):
            continue
        for first in (choice for choice in form.fields[0].choices if not choice.closed):
            following = (*first.fields, *form.fields[1:])
            seconds = [c.value for field in following for c in field.choices if not c.closed] or [None]
            yield from ((form.order, first.value, second, "by-sea" in form.given) for second in seconds)


@pytest.mark.parametrize("seed", range(2))
def test_the_forms_offer_exactly_the_orders_that_are_legal(seed):
    for table, _, _ in random_play(seed, meddling=0):
        game = table.game()
        pairs = [(a, b) for a in game.board.province for b in game.board.province]
        every = {("diplomacy", a, None, False): Diplomacy(a) for a in game.board.province}
        every |= {("redeploy", a, b, False): Redeploy(a, b) for a, b in pairs}
        every |= {("attack", a, b, a == "sicily"): Attack(a, b) for a, b in pairs}
        every |= {("attack", a, b, True): Attack(a, b, by_sea=True) for a, b in pairs}
        for side in () if game.position.finished else RULESET.pace.awaited(game):
            assert set(offered(game, side)) == {
                key for key, order in every.items() if legal(game, order, side)
            }


def test_the_phases_to_come_are_those_that_can_be_ordered_beforehand():
    table = Table(RULESET, {"turns": 3})
    table.run()
    coming = [later.name for later in RULESET.pace.coming(table.game(), 4)]
    assert coming == ["turn-2-normans", "turn-3-normans", "turn-3-arabs"]


def test_the_almohads_attacks_are_offered_a_turn_ahead_while_a_battle_is_open():
    table = Table(RULESET)
    table.give({"turn.number": 4, "control.gabes": "norman"})
    table.send("normans", [{"order": "attack", "from": "sicily", "target": "bona"}, {"order": "done"}])
    then = RULESET.pace.as_if_open(table.game(), "turn-5-arabs", "arabs")
    assert ("attack", "almohad-south", "gabes", False) in set(offered(then, "arabs"))
