"""What the rule cases cannot say: forms, odds, changed settings, and boards of an umpire's own."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from msgspec.structs import replace

from campaigner.bots.match import Match, bot_settings
from campaigner.bots.simulate import broken
from campaigner.commands.init import NewCampaign, draft_settings
from campaigner.core.board import Board, Faction, Province
from campaigner.core.choices import choices
from campaigner.core.data import canonical, plain
from campaigner.core.dice import SeededDice
from campaigner.core.inputs import Opening, Receipt, SettingsChange
from campaigner.core.position import Commitment
from campaigner.core.scheduler import Pending
from campaigner.core.sentences import say
from campaigner.core.settings import UMPIRE, Person
from campaigner.core.view import Arrow, Marker
from campaigner.core.visibility import seen_by, view
from campaigner.reading.order_files import OrderReader
from campaigner.rulesets.kit.bots import fill, legal
from campaigner.rulesets.mediterranean import RULESET
from campaigner.rulesets.mediterranean.wheels import wheels
from support.cases import Table

THESSALY = {"order": "attack", "from": "epirus", "target": "thessaly"}
OTHERS = {
    "key",
    "story",
    "announce",
    "end",
    "pause",
    "rekey",
    "hide",
    "void",
    "roll-for",
    "extend",
    "time-out",
}
"""Orders that are the same in every game."""


def ring_of(count):
    """Nations in a ring, each with a capital and a march, and an independent between neighbours."""
    factions = [Faction(f"n{n}", f"Nation {n}", "#888888", traits={"faith": "muslim"}) for n in range(count)]
    provinces = []
    for n in range(3 * count):
        borders = (f"p{(n - 1) % (3 * count)}", f"p{(n + 1) % (3 * count)}")
        owner, traits = f"n{n // 3}" if n % 3 < 2 else None, {} if n % 3 else {"rank": "capital"}
        provinces.append(Province(f"p{n}", f"Province {n}", owner, borders=borders, traits=traits))
    return Board(tuple(factions), tuple(provinces))


def match(seed, days, board=None, **options):
    settings = bot_settings(RULESET, options)
    settings = replace(settings, end=settings.start + timedelta(days), board=board)
    if board:
        settings.players = dict.fromkeys(board.seats, (Person("a bot"),))
    return Match(RULESET, Opening("test", settings, Commitment("", "")), SeededDice(seed), seed)


def amend(table, **changes):
    settings = replace(table.position.settings, **changes)
    table.scheduler.add(
        [Pending(table.now, SettingsChange(Receipt("campaign.yaml", "", table.now), settings))]
    )
    table.run()


def outlook(table, sender, order):
    return " ".join(RULESET.read_order(order).outlook(table.game(), sender))


def test_the_board_is_the_one_in_the_rules():
    board = Table(RULESET).game().board
    seats = {
        "byzantium": ("thrace", "macedon", "bari"),
        "aragon": ("aragon", "catalonia", "cagliari"),
        "milan": ("lombardy", "liguria", "firenze"),
        "hafsids": ("al-jazair", "ifriqiya", "genova"),
        "castile": ("castile", "leon", "milano"),
        "mamluks": ("egypt", "thebaid", "napoli"),
        "ottomans": ("rum", "eretna", "palermo"),
        "venice": ("veneto", "dalmatia", "roma"),
    }
    for nation, (capital, core, wheel) in seats.items():
        ranks = {p.id: p.traits["rank"] for p in board.provinces if p.owner == nation}
        assert (len(ranks), ranks[capital], ranks[core]) == (5, "capital", "core")
        assert wheels(Table(RULESET).game())[nation] == (wheel, 0)
    assert sum(province.owner is None for province in board.provinces) == 40
    assert list(RULESET.scenarios(board)) == []


@pytest.mark.parametrize("battles", ["table", "auto"])
def test_any_open_form_gives_an_order_that_stands(battles):
    rng, filled = Random(1), set()
    for outcome in match(1, 70, battles=battles).play():
        if outcome.position.step % 12:
            continue
        game = seen_by(RULESET, outcome.position, UMPIRE)
        awaited = [name for timer in game.position.timers.values() for name in timer.awaits]
        for sender in sorted({*awaited[:3], rng.choice(game.board.seats)}):
            forms = choices(game, sender)
            assert len(canonical(forms)) < 150_000
            for form in (form for form in forms if not form.closed and form.order not in OTHERS):
                order = fill(game, form, rng)
                assert order, form.title
                assert legal(game, order, sender), (order, list(order.check(game, sender)))
                filled.add(form.order)
    assert filled >= {"attack", "build", "propose", "accept", "decline", "tax-exemption"}


def test_random_play_from_the_forms_breaks_nothing():
    rng, table = Random(3), Table(RULESET, {"core-gap": 0, "capital-gap": 0}, {"dice": "chain"})
    table.give({f"nations.{nation}.fleets": 1 for nation in table.game().board.seats})
    for _ in range(400):
        sender = rng.choice(table.game().senders)
        forms = [f for f in choices(table.game(), sender) if not f.closed and f.order not in OTHERS]
        if forms and (order := fill(table.game(), rng.choice(forms), rng)):
            table.send(sender, plain(order))  # which checks the invariants after each step
        table.now += timedelta(hours=rng.randint(0, 4))
    assert {"result", "agreement", "naval", "cancelled"} <= {event.kind for event in table.events}


def forms_of(table, sender, order):
    return [form for form in choices(table.game(), sender) if form.order == order]


def open_values(field):
    return [choice.value for choice in field.choices if not choice.closed]


def ally(table, one, other):
    table.send(one, {"order": "propose", "agreement": "alliance", "to": other})
    table.send(other, {"order": "accept", "from": one})


def test_a_proposal_offers_up_to_the_treasury_or_asks_a_price_which_the_other_side_is_shown():
    table = Table(RULESET)
    table.give({"treasury.venice": 70})
    sums = [form.fields[-1] for form in forms_of(table, "venice", "propose")]
    assert [(field.name, field.least, field.most, field.unit_cost) for field in sums] == [
        ("offer", 0, 70, 1),
        ("request", 1, 1_000_000, 0),
    ]
    table.send("milan", {"order": "propose", "agreement": "peace", "to": "venice", "request": 71})
    [accept] = forms_of(table, "venice", "accept")
    assert (accept.cost, accept.closed) == (71, "This takes 71 ducats, and you have 70; spend less.")


def test_each_party_to_a_joint_attack_is_asked_what_is_its_to_say():
    table = Table(RULESET)
    table.give({"owners.valencia": "aragon", "nations.hafsids.fleets": 1, "nations.aragon.fleets": 1})
    ally(table, "castile", "hafsids")
    ally(table, "milan", "aragon")
    table.send("castile", {"order": "attack", "from": "castile", "target": "valencia", "with": "hafsids"})
    [join] = forms_of(table, "hafsids", "join")
    assert (join.title, join.fields[0].optional) == ("Join Castile in attacking Valencia", False)
    assert "maghreb" in open_values(join.fields[0])

    table.send("hafsids", {"order": "join", "province": "valencia", "from": "maghreb"})
    [engage] = forms_of(table, "aragon", "engage")
    assert "51% chance of turning them back" in engage.hint
    defend, strike = forms_of(table, "aragon", "call")
    assert [(field.name, open_values(field)) for field in defend.fields] == [
        ("pairings.castile", ["aragon", "milan"])
    ]
    assert (defend.reply, strike.reply, strike.closed, strike.fields) == (True, False, None, ())

    table.send("aragon", {"order": "call", **defend.given})
    assert forms_of(table, "aragon", "call")[0].closed == "You have called on Milan; wait for the answer."
    assert forms_of(table, "milan", "join")[0].fields == ()


def test_every_action_of_a_nation_with_no_free_slot_is_closed_for_that_reason():
    table = Table(RULESET)
    for nation in table.game().board.seats:
        table.send(nation, [{"order": "tax-increase"}] * 2)
        forms = [form for form in choices(table.game(), nation) if form.order not in OTHERS]
        assert {form.closed.partition(";")[0] for form in forms} == {"You have 2 actions under way"}


def test_an_attack_and_a_building_are_drawn_while_they_are_drafts():
    game = Table(RULESET).game()
    [arrow] = RULESET.read_order(THESSALY).marks(game, "venice")
    assert arrow == Arrow("epirus", "thessaly", "Attacking", "venice", False)
    [marker] = RULESET.read_order({"order": "build", "what": "academy"}).marks(game, "venice")
    assert marker == Marker("academy", "veneto", "Building an academy", "venice")
    (fleet,) = RULESET.read_order({"order": "build", "what": "fleet"}).marks(game, "venice")
    assert (fleet.glyph, fleet.at) == ("fleet", "veneto")


def test_check_gives_the_odds_at_sea_in_the_field_and_at_the_walls():
    table = Table(RULESET, {"battles": "auto"})
    table.give(
        {"nations.venice.fleets": 1, "nations.byzantium.fleets": 1, "buildings.morea": ["fortification"]}
    )
    said = outlook(table, "venice", {"order": "attack", "from": "crete", "target": "morea"})
    assert "49% chance of landing" in said  # 4005 of the 8100 pairs of numbers
    assert "strategic victory is 23%; of a tactical one, 20%" in said  # 91 and 80 of 400
    assert "a siege has a 50% chance" in said


def test_check_says_what_a_report_amounts_to():
    table = Table(RULESET)
    table.send("venice", THESSALY)
    report = {"order": "report", "province": "thessaly", "attacker": "47/41", "defender": "35/39"}
    assert outlook(table, "venice", report) == "That makes a tactical victory for the defender."
    assert outlook(table, UMPIRE, {"order": "decide", "province": "thessaly", "result": "refight"}) == ""


def test_an_open_battle_follows_a_change_in_how_battles_are_fought():
    table = Table(RULESET, {"battles": "auto"})
    table.send("venice", THESSALY)
    amend(table, options={"battles": "table", "fog": False})
    assert view(table.game()).waiting[0].who == ("venice", "byzantium")
    amend(table, options={"battles": "auto", "fog": False})
    table.roll([20, 1])
    table.now += timedelta(2)
    table.run()
    assert table.position.state.owners["thessaly"] == "venice"


def test_events_switched_on_in_mid_game_owe_nothing_for_the_months_gone_by():
    table = Table(RULESET, {"monthly-events": False})
    table.roll([45] * 40)  # administrative reforms, for as many months as are asked for
    table.now += timedelta(100)  # 9 June
    amend(table, options={"monthly-events": True, "fog": False})
    assert table.position.state.nations["venice"].stability == 10
    table.now += timedelta(30)
    table.run()
    assert table.position.state.nations["venice"].stability == 11


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("order: propose, agreement: Peace Treaty, to: Milan", "Aragon will propose peace to Milan."),
        (
            "order: accept, agreement: Trade Agreement, from: Milan",
            "Aragon will accept the trade proposal from Milan.",
        ),
        ("order: build, what: fort, province: Sicily", "Aragon will build a new fortification in Sicily."),
        (
            "order: call, ally: Milan, province: Sicily, kind: joint defense, pairings: {Hafsids: Milan}",
            "Aragon will call on Milan for the joint defence of Sicily, pairing the Hafsids with Milan.",
        ),
        (
            "order: confirm, province: Sicily, fought-by: Castile",
            "Aragon will confirm the report of the battle in Sicily fought by Castile.",
        ),
        (
            "order: grant, province: Sicily, to: Milan, buildings: []",
            "The umpire will grant Sicily to Milan, with these buildings: none.",
        ),
    ],
)
def test_an_order_in_a_players_own_words_is_read_back_in_full(typed, said):
    board = Table(RULESET).game().board
    [read] = OrderReader(RULESET, board).read(f"{{{typed}}}".encode(), "orders/aragon/a.yaml")
    assert say(RULESET.read_order(read.written.order), "aragon", board) == said


def test_a_refund_is_what_was_paid_and_not_the_new_price():
    table = Table(RULESET)
    table.send("venice", {"order": "build", "what": "fleet"})
    amend(table, options={"fleet-price": 90, "fog": False})
    table.send(UMPIRE, {"order": "cancel", "faction": "venice"})
    assert table.game().purse("venice") == 500


@pytest.mark.parametrize("nations", [2, 13])
def test_bots_finish_a_game_on_another_board(nations):
    played, books = match(0, 45, ring_of(nations)), {}
    assert [fault for outcome in played.play() for fault in broken(RULESET, outcome, books)] == []
    assert played.position.winners


def test_stand_ins_take_torino_first_and_wheels_go_round_again():
    def seated(nations):
        return wheels(
            Table(
                RULESET, settings={"board": ring_of(nations), "players": {}, "stand-ins": [{"name": "Guest"}]}
            ).game()
        )

    assert seated(3)["guest"] == ("torino", 0)
    assert seated(9)["guest"] == ("venezia", 0)
    assert (seated(12)["n11"], seated(12)["guest"]) == (("bari", 1), ("cagliari", 1))


def test_a_board_gives_a_nation_its_own_opening():
    board = ring_of(2)
    board.factions[0].traits |= {"treasury": 80, "stability": 3, "siege-trains": 1}
    seen = Table(RULESET, settings={"board": board}).facts()["factions"]["n0"]
    assert (seen["treasury"], seen["stability"], seen["prestige"], seen["siege-trains"]) == (80, 3, 7, 1)


def test_a_board_is_told_all_that_it_lacks():
    board = ring_of(2)
    board.factions[0].traits = {"fleets": 1, "treasury": "plenty"}
    board.provinces[3].traits = {"rank": "seat"}
    assert list(RULESET.scenarios(board)) == [
        "Province 3 has an unknown `rank`; use capital, core or ordinary",
        "Nation 0 needs a `faith`: christian or muslim",
        "Nation 0 needs a whole number, 0 or more, for `treasury`",
        "Nation 0 has fleets and no coast; give it a maritime province, or no fleets",
        "Nation 1 needs one province with `rank: capital`, and has 0",
    ]


@pytest.mark.parametrize(("options", "written"), [({"weeks": 16}, None), ({}, "2027-11-15T23:59:00Z")])
def test_a_new_season_leaves_its_end_unwritten_so_that_it_follows_the_start(options, written):
    new = NewCampaign(RULESET, datetime(2027, 3, 1, tzinfo=UTC), options=options)
    assert plain(draft_settings(new).end) == written


@pytest.mark.parametrize(("price", "answer"), [(19, "accept"), (20, "decline")])
def test_a_bot_pays_less_for_a_peace_than_signing_brings(price, answer):
    table = Table(RULESET)
    table.send("milan", {"order": "propose", "agreement": "peace", "to": "venice", "request": price})
    assert [plain(order)["order"] for order in RULESET.bot(table.game(), "venice", Random(1))] == [answer]
