import runpy
from functools import cache
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from campaigner.atlas import load_chart
from campaigner.bots.match import Match, bot_settings
from campaigner.bots.simulate import broken
from campaigner.core.choices import choices
from campaigner.core.costs import objections
from campaigner.core.data import canonical, plain
from campaigner.core.dice import SeededDice
from campaigner.core.inputs import Opening
from campaigner.core.orders import order_name
from campaigner.core.position import Commitment
from campaigner.core.preview import Preview
from campaigner.core.problems import Caution, Doubt
from campaigner.core.questions import blank
from campaigner.core.settings import UMPIRE, Person
from campaigner.core.view import Arrow
from campaigner.core.visibility import seen_by, view, without_secrets
from campaigner.rulesets.kit.bots import fill
from campaigner.rulesets.mapgame import RULESET
from campaigner.rulesets.mapgame.catalogue import TABLES, printed
from campaigner.rulesets.mapgame.diplomacy import Gift
from campaigner.rulesets.mapgame.marching import Move
from campaigner.rulesets.mapgame.state import Blessing, Force
from support.cases import Table, load_cases, run_case

ROOT = Path(__file__).parents[2]
TURN_ORDERS = [kind for kind in RULESET.orders if kind.held]
NAMES = set(map(order_name, TURN_ORDERS))
CASES = [
    case
    for name in ("perks", "effects")
    for case in load_cases(ROOT / "tests" / "rules" / "mapgame" / f"{name}.yaml")
]


def sources(entries, path=()):
    """Everything in the tables that has effects, with the keys that lead to it."""
    for key, entry in entries.items():
        if "effects" in entry:
            yield (*path, key), entry
        elif "perks" in entry:
            yield from sources(entry["perks"], (*path, key, "perks"))


EFFECTS = [
    pytest.param(path, source, n, id=f"{source['name']}/{effect['stat']}/{n}")
    for table in TABLES
    for path, source in sources(plain(table.default()), (table.name,))
    for n, effect in enumerate(source["effects"])
]


def fails(case, tables):
    try:
        run_case(RULESET, case | {"settings": case["settings"] | {"tables": tables}})
    except AssertionError:
        return True
    return False


@pytest.mark.parametrize(("path", "source", "n"), EFFECTS)
def test_a_case_fails_without_each_effect(path, source, n):
    tables = {"effects": source["effects"][:n] + source["effects"][n + 1 :]}
    for key in reversed(path):
        tables = {key: tables}
    assert any(fails(case, tables) for case in CASES if case["name"].startswith(f"{source['name']}:"))


def test_a_table_that_changes_nothing_fails_no_case():
    assert not fails(CASES[0], {"races": {"orc": {"name": "Orc"}}})


def test_every_perk_general_and_building_has_an_effect():
    known = printed()
    perks = [perk for group in known.perks.values() for perk in group]
    generals = [unit.piece for unit in known.types.values() if unit.kind == "general"]
    assert (len(perks), len(generals), len(known.buildings)) == (60, 10, 16)
    assert all(source.effects for source in (*perks, *generals, *known.buildings.values()))


def test_the_manual_has_the_present_tables():
    tool = runpy.run_path(str(ROOT / "tools" / "mapgame_manual.py"))
    page = tool["PAGE"].read_text(encoding="utf-8")
    assert tool["rewritten"](page) == page, "run tools/mapgame_manual.py"


@pytest.mark.parametrize("count", range(4, 9))
def test_each_world_is_the_rules_ring_and_is_drawn_truly(count):
    world = RULESET.map(RULESET.options(nations=count))
    board, seats = world.board, world.board.seats
    assert (len(seats), len(board.provinces), len(board.seas)) == (count, 6 * count + 1, count + 1)
    for before, own, after in zip(seats[-1:] + seats[:-1], seats, seats[1:] + seats[:1], strict=True):
        near = {
            "capital": {f"{own}-{role}" for role in ("port", "heartland", "west", "east")},
            "port": {f"{own}-capital", f"{own}-west", f"{own}-east"},
            "heartland": {f"{own}-capital", f"{own}-west", f"{own}-east"},
            "freehold": {f"{own}-east", f"{after}-west"},
        }
        assert {role: set(board.province[f"{own}-{role}"].borders) for role in near} == near
        assert f"{after}-west" in board.province[f"{own}-east"].borders
        assert set(board.sea[f"{own}-gulf"].borders) == {f"{before}-gulf", f"{after}-gulf", "deep"}
        assert set(board.sea[f"{own}-gulf"].coasts) == {f"{own}-port", f"{own}-freehold"}
    drawn = {frozenset(frontier[:2]) for frontier in load_chart(world.chart.parent).frontiers}
    assert drawn == {frozenset((p.id, other)) for p in board.provinces for other in p.borders}
    generate = runpy.run_path(str(ROOT / "tools" / "mapgame_world.py"))
    written = (world.chart.parent / "places.yaml").read_text(encoding="utf-8")
    assert generate["places_file"](count, generate["SEEDS"][count]) == written


@cache
def bot_positions():
    """The start of each turn of one bots' game."""
    positions, books = {}, {}
    for outcome in Match.seeded(RULESET, 3, {"nations": 4}).play():
        assert list(broken(RULESET, outcome, books)) == []
        if outcome.position.state.turn.phase == "orders":
            positions.setdefault(outcome.position.state.turn.number, outcome.position)
    assert outcome.position.finished
    return list(positions.values())


def seen(position, viewer):
    return seen_by(RULESET, without_secrets(RULESET, position, viewer), viewer)


def test_any_open_form_gives_an_order_that_stands():
    rng, filled, drawn = Random(1), set(), set()
    for position in bot_positions()[::2]:
        nation = rng.choice(sorted(position.state.turn.statuses))
        game = seen(position, nation)
        forms = choices(game, nation)
        assert {form.order for form in forms} >= NAMES
        assert len(canonical(forms)) < 150_000
        for form in (form for form in forms for _ in range(3) if not form.closed and form.order in NAMES):
            order = fill(game, form, rng)
            # A landing may be offered on a coast that the fleet has yet to sail to.
            harmless = (Caution, Doubt) if form.order == "land" else Caution
            assert [p for p in objections(game, order, nation) if not isinstance(p, harmless)] == [], order
            for mark in order.marks(game, nation):
                ends = [mark.source, mark.target] if isinstance(mark, Arrow) else [mark.at]
                assert all(end in game.board.province or end in game.board.sea for end in ends)
                drawn.add(form.order)
            filled.add(form.order)
    assert drawn >= {"move", "recruit", "build", "upgrade"}
    assert filled >= {"move", "recruit", "build", "upgrade", "reorganise", "treaty", "request", "buy-perk"}


def form_of(table, title, sender="aldmark", viewer="aldmark"):
    return next(form for form in choices(table.game(viewer), sender) if form.title == title)


def every_field(fields):
    for field in fields:
        yield field
        for choice in field.choices:
            yield from every_field(choice.fields)


def asked(form, name):
    return next(field for field in every_field(form.fields) if field.name == name)


def offered(form, name, value):
    return next(choice for choice in asked(form, name).choices if choice.value == value)


def opened(facts, **options):
    table = Table(RULESET, {"nations": 4} | options)
    table.give(facts)
    table.run()
    return table


def test_a_landing_is_offered_where_the_fleet_has_yet_to_sail():
    fleet = Force("aldmark-fleet-1", "aldmark", "deep", {"brig": 1})
    army = Force("aldmark-army-1", "aldmark", "deep", {"spearman": 1}, aboard=fleet.id)
    table = opened({"forces": [fleet, army]})
    form = form_of(table, "Land an army")
    port = offered(form, "province", "aldmark-port")
    assert port.closed is None
    assert f"sail to {table.game().where('aldmark-gulf')} this turn" in form.hint + port.hint


def test_a_full_province_is_closed_for_want_of_room():
    table = opened({"provinces.aldmark-east.buildings": ["barracks", "stables", "inn"]})
    assert "has room for" in offered(form_of(table, "Build"), "province", "aldmark-east").closed


def test_a_choice_that_is_too_dear_shows_its_whole_price():
    form = form_of(opened({"treasury.aldmark": 100}), "Upgrade")
    capital = offered(form, "province", "aldmark-capital")
    assert f"takes {form.cost + capital.cost} gold" in capital.closed
    assert form.cost == 0


def test_recruits_at_a_rounded_price_cost_nothing_besides():
    half_price = {"races": {"human": {"effects": [{"stat": "price", "times": 0.5}]}}}
    table = Table(RULESET, {"nations": 4}, {"tables": half_price})
    table.run()
    form = form_of(table, "Recruit")
    spearman = offered(offered(form, "province", "aldmark-capital"), "type", "spearman")
    assert (form.cost, spearman.cost, spearman.fields[0].unit_cost) == (0, 0, 3)


def test_hidden_armies_are_typed_on_the_public_desk():
    table = opened({"nations.aldmark.ideas": {"backstabber": 3}}, fog=True)
    typed = {"Move or attack": "force", "Land an army": "army", "Split or merge": "from", "Disband": "army"}
    for title, name in typed.items():
        assert asked(form_of(table, title, viewer=None), name).kind == "text"
        assert all(field.kind != "text" for field in every_field(form_of(table, title).fields))


def test_the_umpire_is_offered_both_a_war_and_a_claim_to_cancel():
    war = {"kind": "war", "parties": ["aldmark", "kazrund"]}
    table = opened({"relations.bonds": [war], "nations.aldmark.claims": {"kazrund-port": 25}})
    assert not offered(form_of(table, "Cancel a war or treaty", UMPIRE, None), "with", "kazrund").closed
    assert not offered(form_of(table, "Cancel a claim", UMPIRE, None), "claim", "kazrund-port").closed


def test_a_held_gift_is_set_against_the_next():
    table = opened({"treasury.aldmark": 100})
    table.send("aldmark", {"order": "gift", "nation": "kazrund", "gold": 100})
    game = Preview(RULESET, table.position, "aldmark").game()
    (doubt,) = objections(game, Gift("kazrund", 100), "aldmark")
    assert "it will fail unless money arrives" in doubt.text


def test_the_desk_gives_the_strength_of_a_planned_attack():
    table = Table(RULESET, {"nations": 4})
    table.give({"relations.bonds": [{"kind": "war", "parties": ["aldmark", "aldmark-freehold"]}]})
    table.run()
    attack = offered(form_of(table, "Move or attack"), "path", ["aldmark-east", "aldmark-freehold"])
    # In a swamp, the Armsmen and the Archer have Ambush 2, and each Spearman is worth 1.
    assert attack.figures == {"strength": 7, "enemy strength": 3}


def test_check_gives_the_strength_of_a_planned_attack():
    game = Table(RULESET, {"nations": 4}).game("aldmark")
    attack = Move("army-1", ("aldmark-freehold",), surprise=True)
    assert list(attack.outlook(game, "aldmark")) == ["As things stand, strength 7 meets 3: a victory by 4."]
    assert list(Move("army-1", ("aldmark-east",)).outlook(game, "aldmark")) == []


def test_a_stand_in_sees_the_hidden_armies_of_the_nation_that_it_took_up():
    settings = {"players": {}, "stand-ins": [{"github": "ann"}]}
    table = Table(RULESET, {"nations": 4, "fog": True}, settings)
    table.give({"chosen.ann": "aldmark", "nations.aldmark.ideas": {"backstabber": 3}})
    assert table.facts("ann")["factions"]["aldmark"]["manpower-used"] == 4
    assert table.facts(None)["factions"]["aldmark"]["manpower-used"] is None


def test_what_is_hidden_changes_nothing_public():
    def public(position):
        game = seen(position, None)
        return plain([game.position, view(game), [choices(game, sender) for sender in game.senders]])

    def with_secrets(number):
        position = bot_positions()[1].copy()
        state = position.state
        state.nations["aldmark"].ideas, state.nations["aldmark"].companies = {"backstabber": 3}, number
        state.provinces["aldmark-capital"].blessing = Blessing(5 + number, 9)
        at = ("aldmark-west", "aldmark-port")[number]
        state.forces.append(Force(f"aldmark-army-{8 + number}", "aldmark", at, {"knight": 1 + number}))
        position.balances["gold"]["aldmark"] += 500 * number
        return position

    one, other = with_secrets(0), with_secrets(1)
    before = canonical(one)
    assert public(one) == public(other)
    assert canonical(one) == before
    assert plain(view(seen(one, "aldmark"))) != plain(view(seen(other, "aldmark")))


def test_the_count_of_steps_that_rolled_does_not_betray_hidden_recruits():
    def steps_that_rolled(*orders):
        # With a one-sided die for the companies, nothing else in the turn needs a roll.
        table = Table(RULESET, {"nations": 4, "fog": True, "mercenary-die": 1}, {"dice": "chain"})
        table.give({"nations.aldmark.ideas": {"backstabber": 3}})
        for nation in table.game().board.seats:
            table.send(nation, [*(orders if nation == "aldmark" else ()), {"order": "done"}])
        assert table.position.state.turn.number == 2
        return table.position.rolled

    recruit = {"order": "recruit", "province": "aldmark-capital", "type": "spearman"}
    assert steps_that_rolled(recruit) == steps_that_rolled()


def wild_order(game, by, rng):
    """One that fits the schema, with names that may or may not make sense."""
    forces = [force.id for force in game.state.forces if force.owner == by]
    names = {
        **dict.fromkeys(
            ("army", "force", "fleet", "from"), (*forces, *forces, "new", "army-7", "fleet-2", "x")
        ),
        "type": list(printed().units),
        "building": list(printed().buildings),
        "group": list(printed().groups),
    }
    form = blank(rng.choice(TURN_ORDERS), "", game.board)
    form.fields = tuple(replace(f, most=2) if f.name == "path" else f for f in form.fields)
    order = plain(fill(game, form, rng))
    order |= {key: rng.choice(names[key]) for key in order if key in names}
    if "province" in order and rng.random() < 0.8:
        order["province"] = rng.choice([id for id, held in game.state.provinces.items() if held.owner == by])
    if order["order"] in ("disband", "reorganise") and rng.random() < 0.5:
        order["units"] = {rng.choice(list(rng.choice(game.state.forces).units)): 1}
    return order


def play_wildly(seed, turns, options):
    """Returns the kinds of event that it led to. `Table` checks the invariants at every step."""
    rng, table = Random(seed), Table(RULESET, {"nations": 4} | options, {"dice": "chain"})
    start = rng.choice(bot_positions()[4:]).copy()
    turn = replace(start.state.turn, number=1, opened=None)
    table.position.state = replace(start.state, turn=turn, relations=replace(start.state.relations, bonds=[]))
    table.run()
    for _ in range(turns):
        for by in RULESET.pace.awaited(table.game()):
            table.give({f"treasury.{by}": 400})
            game = table.game(by)
            forms = [form for form in choices(game, by) if not form.closed and form.order in NAMES]
            orders = [plain(fill(game, rng.choice(forms), rng)) for _ in range(8 * bool(forms))]
            orders += [wild_order(game, by, rng) for _ in range(6 * bool(forms))]
            table.send(by, orders)
        while table.position.state.battles:
            province = table.position.state.battles[0].province
            table.send(UMPIRE, {"order": "decide", "province": province, "margin": rng.randint(-30, 30)})
        table.now = max(filter(None, (t.at for t in table.position.timers.values())), default=table.now)
        table.run()
        view(table.game(None))
    return {event.kind for event in table.events}


@pytest.mark.parametrize("options", [{"fog": True}, {"battles": "reported", "backline": "bench"}])
def test_wild_orders_break_nothing(options):
    assert play_wildly(1, 5, options) >= {"refused", "move", "war", "recruit"}


def test_stand_ins_choose_their_nations_and_play_with_reported_battles():
    options = {"nations": 4, "turns": 8, "battles": "reported"}
    people = (Person(github="first"), Person(github="second"), Person(github="third"))
    settings = replace(bot_settings(RULESET, options), players={}, stand_ins=people)
    match, books = Match(RULESET, Opening("chosen", settings, Commitment("", "")), SeededDice(1), 1), {}
    assert [fault for outcome in match.play() for fault in broken(RULESET, outcome, books)] == []
    chosen = match.position.state.chosen
    assert sorted(chosen) == ["first", "second", "third"]
    assert len(set(chosen.values())) == 3
    assert match.position.winners[0] in chosen.values()
