"""What rule cases cannot say of The Old Regime in Arms: its tables, forms, secrets and bots."""

import re
from collections import Counter
from decimal import Decimal
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from campaigner.bots.match import Match, bot_settings
from campaigner.bots.simulate import broken
from campaigner.core.choices import choices
from campaigner.core.costs import SetAside, objections
from campaigner.core.data import canonical, plain
from campaigner.core.orders import order_name
from campaigner.core.position import Held
from campaigner.core.visibility import seen_by, view, without_secrets
from campaigner.core.words import slug
from campaigner.rulesets.kit.bots import fill, legal
from campaigner.rulesets.old_regime import RULESET
from campaigner.rulesets.old_regime.economy.purchases import Pay
from campaigner.rulesets.old_regime.state import Force, Plan, Terms
from campaigner.rulesets.old_regime.tables import (
    BASE,
    LEADERS,
    MODIFIERS,
    NATIONS,
    POWERS,
    PROVINCES,
    SCENARIOS,
    TABLES,
)
from campaigner.rulesets.old_regime.tables.campaign import factors
from campaigner.rulesets.old_regime.war.battles import BATTLES, engage
from campaigner.rulesets.old_regime.war.marches import Move
from support.cases import Table, load_cases

TEXT = Path(__file__).parents[3] / "shared/rules/text/old-regime.txt"
OPTIONS = (
    "interventions",
    "privateers",
    "dutch-courage",
    "fimbulwinter",
    "sea-supply-limit",
    "leader-casualties",
)
GAMES = {
    "ten players": {"scenario": "short", "early-politics": True, "must-fight": True, "wait-for-all": False},
    "every option": dict.fromkeys(OPTIONS, True)
    | {"scenario": "spanish-succession", "powers": ["england", "france", "russia"], "battles": "board"},
    "the north": {"scenario": "northern-war", "powers": ["poland", "russia", "sweden"]},
}
BOARD = RULESET.map(RULESET.options()).board


@pytest.fixture(scope="module", params=GAMES)
def steps(request):
    return list(Match.seeded(RULESET, 3, GAMES[request.param]).play())


def passage(first, last):
    if not TEXT.exists():
        pytest.skip("the campaign's text is not here")
    return TEXT.read_text(encoding="utf-8").partition(first)[2].partition(last)[0].splitlines()


def test_a_bots_game_has_wars_and_peaces_and_breaks_nothing(steps):
    books = {}
    assert [fault for step in steps for fault in broken(RULESET, step, books)] == []
    kinds = Counter(event.kind for step in steps for event in step.events)
    assert steps[-1].position.winners
    assert all(kinds[kind] for kind in ("war", "result", "peace", "build"))
    assert kinds["refused"] < kinds["order"] / 25


def test_every_order_has_a_form_and_every_open_form_gives_an_order_that_stands(steps):
    rng, filled = Random(1), Counter()
    openings = [step.position for step in steps if any(e.kind in ("phase", "summons") for e in step.events)]
    for position in [openings[0], *rng.sample(openings, min(40, len(openings)))]:
        sender = rng.choice([power for timer in position.timers.values() for power in timer.awaits])
        game = seen_by(RULESET, without_secrets(RULESET, position, sender), sender)
        forms = choices(game, sender)
        assert len(canonical([form for form in forms if "as" not in form.given])) < 150_000
        assert {form.order for form in forms} >= {order_name(kind) for kind in RULESET.orders if kind.phases}
        for form in forms:
            if not form.closed and form.order not in ("key", "story", "announce"):
                order = fill(game, form, rng)
                assert order, form
                assert legal(game, order, sender), order
                filled[form.order] += 1
    assert len(filled) > 15


def test_standing_orders_show_nowhere_but_to_their_owner(steps):
    position = steps[len(steps) // 2].position
    plotting = position.copy()
    plotting.state.plans["sweden"] = Plan("probe", "withdraw", 2, True, {"russia": Terms(True, ("c4",))})
    plotting.state.waiting = [replace(held, by="sweden") for held in position.held]
    position = position.copy()
    position.state.waiting = []
    for viewer in (None, "russia"):
        one, other = (
            seen_by(RULESET, without_secrets(RULESET, p, viewer), viewer) for p in (position, plotting)
        )
        assert plain(one.position) == plain(other.position)
        assert view(one) == view(other)
        assert choices(one, "russia") == choices(other, "russia")
    assert without_secrets(RULESET, plotting, "sweden").state.plans["sweden"].guard == 2


def test_the_tables_name_only_districts_of_the_map():
    provinces = PROVINCES.default()
    named = {*BASE.default().values, *MODIFIERS.default().minors, *provinces.guerillas, *provinces.empire}
    named |= {d for power in POWERS.default().values() for d in (*power.provinces, *power.interests)}
    named |= {d for kingdom in provinces.combinations.values() for d in (kingdom.primary, *kingdom.secondary)}
    assert named == set(BOARD.province)


def test_the_combat_tables_follow_their_formulas():
    tables = BASE.default().combat
    assert len(tables) == 25
    for name, table in tables.items():
        a, b = map(int, name.split("-"))
        assert table.casualties == tuple(max(0, 2 * die + 3 * a + b - 6) for die in range(8))
        assert table.morale == tuple(max(0, 3 * die + 2 * a + 4 * b - 12) for die in range(8))


def test_1_2_1_the_leaders_have_the_texts_ratings():
    printed = re.findall(r"\d-\d-\d-[A-D]", " ".join(passage("POWER LEADER", "NOTES:")))
    ours = [r for leader in LEADERS.default().values() for r in (leader.ratings, leader.with_eugene) if r]
    assert sorted(ours) == sorted(printed)


def test_1_5_1_the_markers_have_the_texts_capacities():
    printed = Counter()
    for line in passage("POWER MARKER MAXIMUM", "Note: Corps names")[1:]:
        names, size = re.fullmatch(r"(.*?) (\d.*)", line).groups()
        printed[size.replace(",", "")] += names.count(",") + 1
    ours = Counter()
    for nation in NATIONS.default().values():
        for names, size in nation.markers.items():
            ours[size] += names.count(",") + 1
    assert ours == printed


@pytest.mark.parametrize("year", [1700, 1702])
def test_4_6_2_the_minors_have_the_texts_forces(year):
    chart = SCENARIOS.default().starts[str(year)].minors
    printed = {}
    for line in passage(f"MINOR COUNTRIES CHART ({year} START)", "NOTES:")[2:]:
        if figures := [int(word) for word in line.split() if word.isdigit()]:
            printed[line.split()[0].lower().replace("papal", "papacy")] = figures
    assert {minor: list(factors(chart[minor]).values()) for minor in chart.keys() - {"saxony"}} == printed


def test_14_1_5_the_national_modifiers_are_the_texts():
    columns, printed = MODIFIERS.default().columns, {}
    for line in passage("MINOR COUNTRY NATIONAL MODIFIERS", "NOTES:")[2:]:
        minor, row = slug(re.match(r"[A-Za-z ]+", line)[0]), re.findall(r" ([+-]?\d)", line)
        if len(row) == 9:  # ruling 6
            row.insert(columns.index("holland" if minor == "holland" else "prussia"), 0)
        printed[minor] = tuple(map(int, row))
    assert MODIFIERS.default().minors == printed


def test_14_3_1_2_the_natural_alliances_are_the_texts():
    table = MODIFIERS.default()
    rows = [line.split() for line in passage("MAJOR At En Fr Po Ru Sp Sw Tu", "[14.1700]")[1:]]
    assert len(rows) == 10
    for name, *figures in rows:
        others = [power for power in table.columns if power not in (slug(name), "holland", "prussia")]
        assert [table.read(table.alliances[slug(name)], power) for power in others] == list(map(int, figures))


def test_8_1_3_2_1_the_victory_levels_are_the_texts():
    printed = {"grand": {}, "spanish-succession": {}, "northern-war": {}}
    for line in passage("MAJOR POWER 1702-20", "NOTES:")[1:]:
        power = "england-alone" if line.startswith("England 185") else slug(line.split()[0])
        for levels, pair in zip(printed.values(), re.findall(r"(\d\d+) \((\d\d+)\)", line), strict=False):
            levels[power] = tuple(map(int, pair))
    assert {id: SCENARIOS.default().scenarios[id].levels for id in printed} == printed


def test_1_1_1_and_1_2_3_the_guerilla_numbers_and_depots_are_the_texts():
    guerillas = re.findall(r"([A-Z][A-Za-z ]+) \((\d)\)", passage("provinces and countries:", "[1.1.2]")[0])
    assert PROVINCES.default().guerillas == {slug(district): int(n) for district, n in guerillas}
    depots = re.findall(r"(\w+) (\d+)", passage("available to each power is:", "[1.2.4]")[0])
    assert {power: of.depots for power, of in POWERS.default().items()} == {
        slug(p): int(n) for p, n in depots
    }


@pytest.mark.parametrize(("year", "scenario"), [(1700, "northern-war"), (1702, "grand")])
def test_14_every_power_takes_the_field_as_the_text_sets_it_up(year, scenario):
    boxes = dict(re.findall(r"(\w+) ([FIND]\d+)", passage(f"[14.{year}.1.1] POLITICAL STATUS:", "[")[0]))
    opening = next(iter(Match.seeded(RULESET, 1, {"scenario": scenario}).play())).position
    shown = view(seen_by(RULESET, opening, None)).factions
    lines = passage(f"[14.{year}.4] FORCES SETUP:", f"[14.{year}.5]")[1:]
    assert len(lines) == len(boxes)
    for line in lines:
        name, army = re.match(r"(\w+): ([^.]+)", line).groups()
        power, money, depots = shown[slug(name)], re.search(r"\$(\d+)", army), re.search(r"(\d+) depot", army)
        assert power.facts["status"] == boxes[name.title()]
        assert power.facts["factors"] == factors(" ".join(re.findall(r"\d+[A-Z]", army)))
        assert power.treasury == (int(money[1]) if money else 0)
        assert "any depots" in army or power.facts["depots"] == (int(depots[1]) if depots else 0)


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
def test_an_owner_can_replace_any_table_with_a_copy_of_itself(table):
    settings = replace(bot_settings(RULESET, {}), tables={table.name: plain(table.default())})
    assert RULESET.terms(settings).tables[table.name] == table.default()


def test_a_reports_form_asks_for_guard_losses_and_a_total_that_includes_them():
    guard = {"id": "sweden-guard", "power": "sweden", "at": "scania", "factors": {"guard": 2}}
    foot = {"id": "poland-i", "power": "poland", "at": "scania", "factors": {"infantry": 9}}
    opening = next(iter(Match.seeded(RULESET, 1, {"battles": "board"}).play())).position
    game = seen_by(RULESET, opening, "sweden")
    game.state.forces = [Force(**guard), Force(**foot)]
    engage(game, "field", game.state.forces[:1], game.state.forces[1:])
    form = next(BATTLES.choices(game, "sweden"))
    orders = [fill(game, form, Random(seed)) for seed in range(60)]
    assert {order.guard_losses["sweden-guard"] for order in orders} == {0, 1, 2}
    assert [problem for order in orders for problem in order.check(game, "sweden")] == []


@pytest.mark.parametrize(
    ("sender", "droppable"), [("england", {"england-i", "austria-i"}), ("austria", {"austria-i"})]
)
def test_the_grand_alliances_form_lets_england_or_its_owner_drop_a_corps(sender, droppable):
    cases = load_cases(Path(__file__).parents[1] / "rules/old-regime/war.yaml")
    table = Table(RULESET)
    table.give(next(case["given"] for case in cases if case["name"].startswith("7.1.1 ")))
    table.run()
    game = table.game(sender)
    form = next(form for form in choices(game, sender) if form.order == "grand-alliance")
    orders = [fill(game, form, Random(seed)) for seed in range(20)]
    assert {corps for order in orders for corps in order.drop} == droppable
    assert all(legal(game, order, sender) for order in orders)


def test_the_umpires_forms_for_cancelling_give_orders_that_stand(steps):
    position = next(s.position for s in steps if s.position.state.purchases and not s.position.state.agenda)
    game = seen_by(RULESET, position, "umpire")
    forms = [form for form in choices(game, "umpire") if form.order == "cancel"]
    orders = [fill(game, form, Random(seed)) for form in forms for seed in range(10)]
    assert {bool(order.what) for order in orders} == {True, False}
    assert all(legal(game, order, "umpire") for order in orders)


@pytest.fixture(scope="module")
def december():
    positions = (step.position for step in Match.seeded(RULESET, 1).play())
    return next(position for position in positions if position.state.turn.phase == "economy")


def test_gifts_are_set_against_each_other_and_against_all_of_a_powers_accounts(december):
    game = seen_by(RULESET, december.copy(), "poland")
    game.position.balances["dollars"] |= {"poland": Decimal(80), "poland/saxony": Decimal(20)}
    held = Held("poland", "poland", plain(Pay(50, "russia")), "orders/poland/gift.yaml", 1)
    game.position.held = [held]
    SetAside().update(game)
    assert objections(game, Pay(50, "austria"), "poland") == []
    [warning] = objections(game, Pay(51, "austria"), "poland")
    assert "your earlier orders leave 50 of your 100" in warning.text


def test_a_march_is_drawn_leg_by_leg(december):
    game = seen_by(RULESET, december.copy(), "poland")
    game.state.forces = [Force("poland-i", "poland", "lithuania", {"infantry": 9})]
    arrows = Move(("poland-i",), ("white-russia", "moscow")).marks(game, "poland")
    legs = [(arrow.source, arrow.target, arrow.by_sea) for arrow in arrows]
    assert legs == [("lithuania", "white-russia", False), ("white-russia", "moscow", False)]


def test_the_tyroleans_away_from_home_have_a_marching_form_of_their_own():
    positions = (step.position for step in Match.seeded(RULESET, 1).play())
    position = next(position for position in positions if position.state.turn.phase == "operations")
    game = seen_by(RULESET, position.copy(), "austria")
    camp = next(
        there for there in BOARD.province["tyrol"].borders if game.state.owners.get(there) == "austria"
    )
    game.state.forces = [Force(id, "austria", camp, {"infantry": 5}) for id in ("austria-i", "austria-tyrol")]
    forms = [form for form in choices(game, "austria") if form.order == "move"]
    orders = [fill(game, form, Random(seed)) for form in forms for seed in range(10)]
    assert {order.forces for order in orders} == {("austria-i",), ("austria-tyrol",)}
    assert all(legal(game, order, "austria") for order in orders)
