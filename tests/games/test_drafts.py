"""Orders that build on each other, as the desk sees them in three games."""

from datetime import timedelta

import pytest

from campaigner.core.choices import next_field
from campaigner.core.orders import order_name
from campaigner.core.visibility import without_secrets
from campaigner.preview import preview
from campaigner.rulesets import load_ruleset
from campaigner.rulesets.italian_wars import cards
from support.cases import Table


def table_for(name, options=None, given=None):
    table = Table(load_ruleset(name), options)
    table.give(given or {})
    table.run()
    return table


def drafted(table, sender, *orders, days=0):
    known = without_secrets(table.ruleset, table.position, sender)
    return preview(table.ruleset, known, sender, list(orders), table.now + timedelta(days))


def said(verdict, doubt):
    return " ".join(each["text"] for each in verdict["warnings"] if each["doubt"] == doubt)


def left(answer):
    return {each["label"]: each["left"] for each in answer["left"]["allowances"]}


def forms(answer, name):
    return [form for form in answer["forms"] if form["order"] == name and not form.get("closed")]


def open_values(field):
    return [choice["value"] for choice in field["choices"] if not choice.get("closed")]


@pytest.mark.parametrize("name", ["mediterranean", "norman-africa", "italian-wars"])
def test_every_order_of_the_games_own_names_its_rule(name):
    ruleset = load_ruleset(name)
    assert ruleset.scoring
    assert [order_name(kind) for kind in ruleset.orders if not kind.rule] == []


# Mediterranean 1400

FLEET = {"order": "build", "what": "fleet"}


def test_two_actions_use_up_the_slots_and_a_third_is_refused():
    answer = drafted(table_for("mediterranean"), "venice", FLEET, FLEET, {"order": "tax-increase"})
    assert [bool(each["problems"]) for each in answer["orders"]] == [False, False, True]
    assert left(answer)["Actions"] == 0
    assert [marker["glyph"] for marker in answer["markers"]] == ["fleet", "fleet"]


def test_a_drafts_date_follows_the_day_on_which_it_is_looked_at():
    table = table_for("mediterranean", {"monthly-events": False})
    assert "5 March 2027" in drafted(table, "venice", FLEET)["orders"][0]["odds"][0]
    assert "11 March 2027" in drafted(table, "venice", FLEET, days=6)["orders"][0]["odds"][0]


def test_an_offer_takes_only_one_answer():
    table = table_for("mediterranean")
    table.send("milan", {"order": "propose", "agreement": "peace", "to": "venice"})
    accept, decline = ({"order": name, "from": "milan"} for name in ("accept", "decline"))
    assert forms(drafted(table, "venice", accept), "decline") == []
    assert drafted(table, "venice", accept, decline)["orders"][1]["problems"]


def test_an_attacker_answers_a_report_with_the_spoils_and_a_reason_in_sight():
    table = table_for("mediterranean", given={"owners.emilia": "milan"})
    table.send("venice", {"order": "attack", "from": "romagna", "target": "emilia"})
    table.send("milan", {"order": "report", "province": "emilia", "attacker": "5/40", "defender": "40/40"})
    answer = drafted(table, "venice")
    labels = {name: [f["label"] for f in forms(answer, name)[0]["fields"]] for name in ("confirm", "dispute")}
    spoils = "Spoils of a strategic victory"
    assert labels == {"confirm": [spoils], "dispute": ["Why you dispute it", spoils]}


@pytest.mark.parametrize(("ducats", "taken"), [(0.005, False), (12.5, False), (25, True), (-10.0, True)])
def test_the_umpire_adjusts_by_whole_ducats(ducats, taken):
    (ruling,) = table_for("mediterranean").send(
        "umpire", {"order": "adjust", "faction": "venice", "treasury": ducats}
    )
    assert (not ruling.problems) == taken


# The Norman Kingdom of Africa


def test_an_army_moves_and_then_attacks_from_its_new_city():
    table = table_for("norman-africa", given={"control.tripoli": "norman"})
    move = {"order": "redeploy", "from": "sicily", "to": "tripoli"}
    by_road = forms(drafted(table, "normans", move), "attack")[0]
    assert open_values(by_road["fields"][0]) == ["tripoli"]
    answer = drafted(table, "normans", move, {"order": "attack", "from": "tripoli", "target": "gabes"})
    assert [each["problems"] for each in answer["orders"]] == [[], []]
    assert left(answer) == {"Initiative points": 1, "Free armies": 2, "Free fleets": 3}


def test_a_diplomacy_roll_is_spent_whatever_it_brings():
    table = table_for("norman-africa")
    table.send("normans", [{"order": "attack", "from": "sicily", "target": "bona"}, {"order": "done"}])
    table.send("umpire", {"order": "decide", "province": "bona", "attacker": 10, "defender": 50})
    first, second = ({"order": "diplomacy", "target": city} for city in ("tebessa", "tunis"))
    before = drafted(table, "normans")
    after = drafted(table, "normans", first)
    assert (left(before), left(after)) == ({"Diplomacy rolls": 1}, {"Diplomacy rolls": 0})
    assert forms(after, "diplomacy") == []
    assert after["counters"] == before["counters"]
    answer = drafted(table, "normans", first, second, {"order": "done"})
    assert [bool(each["problems"]) for each in answer["orders"]] == [False, True, False]
    assert forms(answer, "attack") == [], "the next turn hangs on the roll"


def test_the_umpire_is_offered_only_the_changes_that_the_engine_takes():
    asked = next_field(table_for("norman-africa").game(), "umpire", {"order": "adjust", "faction": "normans"})
    ranges = {field.name: (field.least, field.most) for field in asked.fields if field.kind == "number"}
    assert ranges == {"initiative": (-2, 0), "armies": (-3, 3), "fleets": (-3, 3)}


def test_an_attack_by_dice_gives_its_odds():
    even = {"tables": {"troops": {"norman": {"edge": 0}, "arab": {"edge": 1}}}}  # Autofill takes the 1 off.
    table = Table(load_ruleset("norman-africa"), {"battles": "auto"}, even)
    table.run()
    odds = drafted(table, "normans", {"order": "attack", "from": "sicily", "target": "tunis"})["orders"][0][
        "odds"
    ]
    assert "major victory is 6 in 36; of a minor one, 9 in 36" in odds[0]
    assert "4 in 8" in odds[1]


# The Italian Wars


def italy(phase):
    given = {
        "year": 1500,
        "season": "spring",
        "relations.bonds": [{"kind": "war", "parties": ["milan", "venice"], "since": 0}],
    }
    return table_for("italian-wars", {"fog": True}, given if phase == "orders" else None)


def hire(kind, place, **more):
    return {"order": "hire", "type": kind, "place": place, **more}


def march(army, *path, **more):
    return {"order": "march", "army": army, "path": list(path), **more}


def assign(commander, *units):
    return {"order": "reorganise", "commander": commander, "units": list(units)}


def carry(fleet):
    return {"order": "sail", "fleet": fleet, "path": ["adriatic"], "army": "pitigliano", "landing": "ancona"}


MAIN_ARMY = [
    f"milan-{unit}"
    for unit in ("pike-1", "pike-2", "shot-1", "light-cavalry-1", "men-at-arms-1", "men-at-arms-2")
]
CALL = {"order": "call-patron"}
WAR_ON_PATRON = {"order": "declare-war", "state": "empire"}
DISBAND = {"order": "disband", "unit": "da-vinci"}
NEW_ARMY = assign("visconti", "milan-pike-1")
UNTAXED = {"order": "tax", "region": "como", "rate": "none"}
SWISS = hire("swiss", "milan")


@pytest.mark.parametrize(
    ("phase", "sender", "orders", "words"),
    [
        ("taxes", "milan", [hire("pike", "como", army="visconti"), NEW_ARMY], "Visconti is in Como"),
        ("taxes", "milan", [NEW_ARMY, hire("pike", "como", army="visconti")], "Visconti cannot take troops"),
        ("taxes", "milan", [SWISS, SWISS, SWISS], "will leave you 0"),
        ("taxes", "milan", [DISBAND, assign("garrison", "da-vinci")], "no unit called Da Vinci"),
        ("orders", "milan", [DISBAND, DISBAND], "no unit called Da Vinci"),
        ("orders", "milan", [WAR_ON_PATRON, CALL], "you are at war with the Empire"),
        ("orders", "milan", [WAR_ON_PATRON, WAR_ON_PATRON], "already"),
        ("orders", "milan", [march("empire", "como")], "only if you also send `call-patron`"),
        ("orders", "milan", [assign("garrison", *MAIN_ARMY), march("sforza", "como")], "not in the field"),
        ("orders", "milan", [NEW_ARMY, march("visconti", "genoa")], "no way from Milan to Genoa"),
        ("taxes", "milan", [SWISS, SWISS, UNTAXED], "1 swiss in Milan.”, which then fails: this takes 3"),
        ("orders", "milan", [CALL, WAR_ON_PATRON], "patron's army.”, which then fails: you are at war"),
        ("orders", "milan", [march("sforza", "como"), assign("garrison", *MAIN_ARMY)], "Como.”, which then"),
        ("orders", "venice", [carry("grimani"), carry("pesaro")], "Grimani's fleet is to carry"),
        ("orders", "venice", [carry("grimani"), march("pitigliano", "padua")], "Grimani's fleet is to carry"),
    ],
)
def test_an_order_that_dooms_or_is_doomed_by_an_earlier_one_is_doubted(phase, sender, orders, words):
    *earlier, last = drafted(italy(phase), sender, *orders)["orders"]
    assert [(each["problems"], said(each, doubt=True)) for each in earlier] == [([], "")] * len(earlier)
    assert last["problems"] == []
    assert words in said(last, doubt=True)


@pytest.mark.parametrize(
    ("phase", "sender", "orders", "words"),
    [
        ("orders", "milan", [march("sforza", "como"), march("milan", "pavia")], "this one counts"),
        ("orders", "venice", [march("pitigliano", "padua"), carry("pesaro")], "in place of the march"),
        ("taxes", "milan", [UNTAXED, UNTAXED | {"rate": "double"}], "this one counts"),
    ],
)
def test_an_order_that_undoes_an_earlier_one_says_so(phase, sender, orders, words):
    last = drafted(italy(phase), sender, *orders)["orders"][-1]
    assert (last["problems"], said(last, doubt=True)) == ([], "")
    assert words in said(last, doubt=False)


@pytest.mark.parametrize(
    ("phase", "orders", "what", "words"),
    [
        ("orders", [NEW_ARMY, march("visconti", "pavia")], "assign", "(Visconti) to march: Pavia.” fails"),
        ("orders", [CALL, march("empire", "como")], "call", "only if you also send `call-patron`"),
        ("taxes", [UNTAXED | {"rate": "double"}, SWISS, SWISS, hire("shot", "milan")], "tax", "1 shot"),
        ("orders", [NEW_ARMY, march("sforza", "pavia")], "assign", ""),
        ("orders", [NEW_ARMY, march("sanseverino", "pavia")], "assign", ""),
    ],
)
def test_a_withdrawal_names_only_the_orders_that_fail_for_want_of_it(phase, orders, what, words):
    table = italy(phase)
    table.send("milan", orders)
    (verdict,) = drafted(table, "milan", {"order": "withdraw", "what": what})["orders"]
    assert (verdict["problems"], len(verdict["warnings"])) == ([], bool(words))
    assert words in said(verdict, doubt=False)


@pytest.mark.parametrize("fog", [False, True])
@pytest.mark.parametrize(("sender", "name"), [("papacy", "draw-card"), ("florence", "veto")])
def test_a_card_is_drawn_once_and_nothing_is_told_of_it(sender, name, fog):
    table = table_for("italian-wars", {"fog": fog, "papal-draws": 2})
    table.roll([3] * 10)
    for seat in ("florence", "venice", "papacy", "milan"):
        table.send(seat, {"order": "done"})
    assert forms(drafted(table, sender), name)
    answer = drafted(table, sender, {"order": name}, {"order": name})
    first, second = answer["orders"]
    assert (first["problems"], first["effects"]) == ([], ["The dice will decide the rest."])
    assert second["problems"]
    assert forms(answer, name) == forms(answer, "march") == []
    assert not any(card in str(answer) for card in cards.DECK)


@pytest.mark.parametrize(
    ("order", "words"),
    [
        (assign("garrison", "milan-men-at-arms-1", "da-vinci"), "Men-at-arms 1 and Da Vinci to the garrison"),
        ({"order": "disband", "unit": "milan-swiss-2"}, "disband Swiss 2."),
        ({"order": "bribe", "unit": "venice-garrison-1", "gold": 1}, "bribe Garrison 1 of Venice with"),
        ({"order": "bribe", "unit": "genoa-garrison", "gold": 1}, "bribe the garrison of Genoa with"),
        ({"order": "adjust", "faction": "milan", "unit": "milan-pike-1", "strength": -1}, "Pike 1 by -1"),
    ],
)
def test_a_sentence_names_a_unit_as_its_form_does(order, words):
    assert words in drafted(italy("taxes"), "milan", order)["orders"][0]["sentence"]


def test_armies_that_the_earlier_orders_raise_march_at_once():
    table = italy("orders")
    raised = [assign("visconti", "milan-pike-1"), CALL]
    answer = drafted(table, "milan", *raised)
    assert {"visconti", "empire"} <= {form["given"]["army"] for form in forms(answer, "march")}
    assert left(answer)["Armies without orders"] == 3
    answer = drafted(table, "milan", *raised, march("visconti", "pavia"), march("empire", "como"))
    assert [each["problems"] + each["warnings"] for each in answer["orders"]] == [[]] * 4
    assert [(a["source"], a["target"]) for a in answer["arrows"]] == [("milan", "pavia"), ("tyrol", "como")]
    assert left(answer)["Armies without orders"] == 1


def test_the_winters_budget_follows_taxes_and_hiring():
    table = italy("taxes")
    assert left(drafted(table, "milan")) == {"Gold for hiring": 6}
    answer = drafted(table, "milan", UNTAXED, SWISS)
    assert left(answer) == {"Gold for hiring": 2}
    assert answer["left"]["money"] == {"gold": 0}


def test_a_siege_has_odds_and_the_want_of_one_is_read_back():
    path = ("cremona", "parma", "modena")
    orders = [march("sforza", *path, **more) for more in ({"besiege": True}, {"besiege": False}, {})]
    laid, spared, unsaid = drafted(italy("orders"), "milan", *orders)["orders"]
    assert "taking Modena this season is 3 in 6" in laid["odds"][0]
    assert "lay no siege" in spared["sentence"]
    assert "siege" not in unsaid["sentence"]


def test_an_empty_fleet_may_stay_at_sea_off_its_own_port():
    unfinished = {"order": "sail", "fleet": "grimani", "path": ["adriatic"], "army": None}
    (port,) = next_field(italy("orders").game("venice"), "venice", unfinished).fields
    assert (port.label, port.optional, [each.value for each in port.choices]) == (
        "Put into port",
        True,
        ["venice"],
    )


def test_a_report_takes_only_one_answer_in_a_players_own_view():
    table = italy("orders")
    table.send("milan", march("sforza", "bergamo"))
    table.give({"armies.pitigliano.at": "bergamo"})
    for seat in ("florence", "venice", "papacy", "milan"):
        table.send(seat, {"order": "done"})
    table.send("milan", {"order": "done"})
    table.send("milan", {"order": "report", "province": "bergamo", "result": "draw"})
    confirm, dispute = ({"order": name, "province": "bergamo"} for name in ("confirm", "dispute"))
    for orders in ([confirm, dispute], [dispute, confirm]):
        verdicts = drafted(table, "venice", *orders)["orders"]
        assert [bool(each["problems"]) for each in verdicts] == [False, True]


def test_a_letter_leaves_the_orders_after_it_certain():
    assert drafted(italy("orders"), "milan", {"order": "letter", "text": "Greetings"})["unsure"] is None


def test_the_umpire_is_not_offered_secrets_to_cancel_that_do_not_exist():
    asked = next_field(italy("orders").game(), "umpire", {"order": "cancel", "faction": "milan"})
    assert [choice.value for choice in asked.fields[0].choices if not choice.closed] == ["war"]
