from itertools import count
from random import Random
from unittest.mock import patch

import msgspec
import pytest

from campaigner.bots.match import Match
from campaigner.bots.simulate import play_one
from campaigner.core.choices import choices
from campaigner.core.data import canonical, plain
from campaigner.core.fold import next_due
from campaigner.core.forms import Form
from campaigner.core.inputs import OrderFile, Receipt, WrittenOrder
from campaigner.core.judge import judge
from campaigner.core.offers import closes
from campaigner.core.scheduler import Pending, Scheduler
from campaigner.core.settings import UMPIRE
from campaigner.core.visibility import seen_by, view, without_secrets
from campaigner.rulesets.italian_wars import RULESET
from campaigner.rulesets.italian_wars.state import Engineer, Scheme, Unit
from campaigner.rulesets.kit.bots import fill
from campaigner.rulesets.kit.treaties import Bond
from campaigner.trust.secret import Secret
from support.campaigns import Campaign
from support.cases import Table

BOARD = RULESET.map(RULESET.options()).board
HOUSE_RULES = {
    "sequence": "merged",
    "milan-guns": 3,
    "capital-walls": 8,
    "battles": "auto",
    "routers": "destroyed",
    "peace": "no-great-powers",
    "papal-draws": 4,
    "veto": "per-campaign",
    "patron-share": "down",
    "hiring": "any-season",
    "promotion": "every-success",
    "own-armies-spoil-tax": False,
    "victory": "greatest-gain",
    "fog": False,
}
FACTION_FIELDS = {"state", "faction", "power", "to", "with", "fought-by"}
STOP_THE_GAME = {
    "key",
    "rekey",
    "pause",
    "end",
    "time-out",
    "void",
    "hide",
    "concede",
    "rewind",
    "overturn",
    "retire",
}


@pytest.fixture(scope="module")
def positions():
    """The opening of each kind of phase in bots' games, with and without menace, powers and sieges."""
    found = {}
    for outcome in Match.seeded(RULESET, 1, {"last-year": 1505}).play():
        state = outcome.position.state
        if state.turn.phase and not outcome.position.finished:
            kind = (state.turn.phase, bool(state.menace), bool(state.expeditions), bool(state.sieges))
            found.setdefault(kind, outcome.position)
    for outcome in Match.seeded(RULESET, 1, {"last-year": 1501, "sequence": "merged"}).play():
        state = outcome.position.state
        if state.turn.phase and not outcome.position.finished:
            found.setdefault((state.turn.phase, state.season == "winter"), outcome.position)
    return list(found.values())


def seen(position, viewer):
    return seen_by(RULESET, without_secrets(RULESET, position, viewer), viewer)


def test_the_map_has_the_regions_borders_and_coasts_of_the_rules():
    ranked = {
        rank: {p.id for p in BOARD.provinces if p.traits.get("rank") == rank} for rank in ("city", "base")
    }
    hills = {p.id for p in BOARD.provinces if p.traits.get("terrain") == "hills"}
    assert len(BOARD.provinces) == 41
    assert sum(len(p.borders) for p in BOARD.provinces) == 2 * 70
    assert ranked["base"] == {"provence", "tyrol", "calabria"}
    assert len(ranked["city"]) == 11
    assert hills == {"savoy", "como", "arezzo", "urbino", "perugia", "spoleto", "abruzzo"}
    assert {sea.id: (set(sea.borders), set(sea.coasts)) for sea in BOARD.seas} == {
        "ligurian": ({"tyrrhenian"}, {"provence", "genoa", "pisa"}),
        "tyrrhenian": ({"ligurian", "ionian"}, {"piombino", "ostia", "naples", "calabria"}),
        "ionian": ({"tyrrhenian", "adriatic"}, {"calabria", "apulia"}),
        "adriatic": ({"ionian"}, {"apulia", "ancona", "romagna", "ferrara", "venice"}),
    }
    assert not any(province.sea_routes for province in BOARD.provinces)


def test_bots_finish_under_every_house_rule_at_once():
    result = play_one("italian-wars", HOUSE_RULES | {"last-year": 1504}, 2)
    assert result.failure is None
    assert result.events["result"] > 0


def with_other_secrets(position):
    """The same position, but for what only Milan, the Papacy and the umpire know."""
    position = position.copy()
    state = position.state
    hidden = without_secrets(RULESET, position, "venice").state
    for id, unit in state.units.items():
        if unit.owner == "milan" and id not in hidden.units:
            unit.strength, unit.hired = 1, not unit.hired
    in_sight = {*state.arrayed, *(army.at for army in state.armies.values() if army.besieging)}
    for post in {unit.post for unit in state.units.values() if unit.owner == "milan"} - in_sight:
        state.units[f"milan-swiss-of-{post}"] = Unit("milan", "swiss", 16, post, hired=True)
        state.engineers[f"milan-engineer-of-{post}"] = Engineer("milan", post, 1)
    state.schemes.append(Scheme("milan", "poison", "gritti", 3))
    if not state.relations.at_war("milan", "papacy"):
        state.relations.bonds.append(Bond("alliance", ("milan", "papacy"), secret=True))
    if state.menace:
        state.menace.seasons += 3
    state.bribes, state.trespassed = dict.fromkeys(state.units, 1), list(state.owners)
    position.balances.setdefault("gold", {})["milan"] = 99
    return position


@pytest.mark.parametrize("viewer", [None, "venice"])
def test_others_secrets_change_nothing_that_is_seen(positions, viewer):
    def everything(position):
        game = seen(position, viewer)
        forms = [choices(game, sender) for sender in ([viewer] if viewer else ["milan", UMPIRE])]
        return canonical([game.position, view(game), forms])

    for position in positions:
        changed = with_other_secrets(position)
        assert everything(changed) == everything(position)
        assert RULESET.pace.awaited(seen(changed, UMPIRE)) == RULESET.pace.awaited(seen(position, viewer))


def test_veiling_leaves_the_real_position_alone(positions):
    for position in positions:
        before = canonical(position)
        view(seen(position, None))
        assert canonical(position) == before


def test_every_open_form_gives_an_order_that_stands(positions):
    rng, offered = Random(0), set()
    for position in positions:
        for sender in BOARD.seats:
            game = seen(position, sender)
            forms = choices(game, sender)
            assert len(canonical(forms)) < 150_000
            for form in (form for form in forms if not form.closed and form.order not in ("key", "story")):
                order = fill(game, form, rng)
                ruling = judge(game, OrderFile(sender, Receipt("", "", game.now), ()), order, 1)
                assert ruling.problems == [], order
                assert not any(map(closes, ruling.warnings)), order
                offered.add(form.order)
    assert offered >= {
        "march",
        "sail",
        "bribe",
        "tax",
        "hire",
        "reorganise",
        "plot",
        "treaty",
        "veto",
        "report",
    }


def at_phase(positions, phase):
    return next(position for position in positions if position.state.turn.phase == phase).copy()


def forms_for(position, sender, order, viewer=...):
    game = seen(position, sender if viewer is ... else viewer)
    return [form for form in choices(game, sender) if form.order == order]


def test_troops_that_only_a_higher_tax_would_pay_for_are_offered_with_a_warning():
    table = Table(RULESET, None, None)
    table.run()
    table.send("papacy", {"order": "hire", "type": "swiss", "place": "rome"})
    (form,) = (form for form in choices(table.game("papacy"), "papacy") if form.order == "hire")
    troops = {choice.value: choice for choice in form.fields[0].choices}
    assert (troops["swiss"].cost, troops["swiss"].closed) == (3, None)
    assert "will leave you 1" in troops["swiss"].hint
    assert "will leave you" not in troops["pike"].hint


def test_the_gold_of_a_plot_is_priced_once(positions):
    position = at_phase(positions, "orders")
    position.balances.setdefault("gold", {})["milan"] = 7
    (form,) = forms_for(position, "milan", "plot")
    kind, gold = form.fields
    spy = kind.choices[0]
    assert (gold.least, gold.most, gold.unit_cost) == (1, 7, 1)
    assert {form.cost, spy.cost, *(target.cost for target in spy.fields[0].choices)} == {0}


def test_an_army_yet_to_be_formed_may_march_from_any_camp(positions):
    position = at_phase(positions, "orders")
    position.state.armies = {"sforza": position.state.armies["sforza"]}
    position.state.armies["sforza"].at = "pavia"
    forms = [form for form in forms_for(position, "milan", "march") if form.given["army"] == "sanseverino"]
    assert [form.fields[0].start for form in forms] == ["milan", "pavia"]
    assert {key for form in forms for key in form.given} == {"army", "phase"}


def test_the_umpire_can_change_the_strength_of_a_unit_that_is_out_of_sight(positions):
    (form,) = forms_for(positions[0], UMPIRE, "adjust", viewer=None)
    assert {"unit", "strength"} <= {field.name for field in form.fields}


def test_a_march_and_a_voyage_are_drawn_from_where_they_start(positions):
    def arrows(**order):
        return [(mark.source, mark.target) for mark in RULESET.read_order(order).marks(game, "milan")]

    game = seen(positions[0], "milan")
    march = [("milan", "pavia"), ("pavia", "genoa")]
    assert arrows(order="march", army="sforza", path=["pavia", "genoa"]) == march
    assert arrows(order="march", army="sforza", path=["milan", "pavia", "genoa"]) == march
    voyage = arrows(order="sail", fleet="doria", path=["ligurian"], landing="genoa")
    assert voyage == [("genoa", "ligurian"), ("ligurian", "genoa")]


def scrambled(value, names, rng):
    if isinstance(value, list):
        return [scrambled(item, names, rng) for item in value]
    pool = next((pool for pool in names if value in pool), None)
    return rng.choice(pool) if pool and rng.random() < 0.15 else value


def wild_orders(position, sender, rng):
    """A sender's forms filled at random, some names swapped for others of the same sort."""
    game, state = seen(position, sender), position.state
    names = [
        [*BOARD.province],
        [*BOARD.sea],
        [*state.armies, *state.units, *state.engineers],
    ]
    forms = [f for f in choices(game, sender) if not f.closed and f.order not in {*STOP_THE_GAME, "done"}]
    for form in [*rng.choices(forms, k=1 if sender == UMPIRE else 6), Form("done", "")]:
        if order := fill(game, form, rng):
            written = plain(order)
            for key in [key for key in written if key not in ("order", "phase")]:
                written[key] = scrambled(
                    written[key], [[*BOARD.faction]] if key in FACTION_FIELDS else names, rng
                )
            try:
                yield plain(RULESET.read_order(written))
            except msgspec.ValidationError:
                continue


def play_wildly(seed, options, rounds):
    rng, match = Random(seed), Match.seeded(RULESET, seed, options)
    scheduler = Scheduler(RULESET, match.position, match.scheduler.dice_source)
    for number in range(rounds):
        sender, now = rng.choice([*BOARD.seats, UMPIRE]), scheduler.position.time
        if scheduler.position.state.turn.phase is None:  # a lull, after a turn of standing orders
            now = next_due(scheduler.position) or now
        written = tuple(WrittenOrder(1, order) for order in wild_orders(scheduler.position, sender, rng))
        public = seen_by(RULESET, without_secrets(RULESET, scheduler.position, None), None)
        order_file = OrderFile(sender, Receipt(f"orders/{sender}/{number}.yaml", "", now), written)
        for one in written:
            judge(public, order_file, RULESET.read_order(one.order), 1)
        scheduler.add([Pending(now, order_file)])
        for outcome in scheduler.run(now):
            assert list(RULESET.invariants(seen_by(RULESET, outcome.position, UMPIRE))) == []
    return scheduler.position


@pytest.mark.parametrize(("seed", "options"), [(0, {}), pytest.param(1, HOUSE_RULES, marks=pytest.mark.long)])
def test_wild_orders_break_nothing(seed, options):
    assert play_wildly(seed, options, 300).state.year > 1500


PHASES = {
    "winter-1499-taxes": {"venice": ["{order: hire, type: Landsknechts, place: venice, note: xyzzy-hire}"]},
    "spring-1500-veto": {},
    "spring-1500-conclave": {"florence": ["{order: vote, power: spain, gold: 2, note: xyzzy-vote}"]},
    "spring-1500-orders": {
        "florence": [
            "{order: letter, to: papacy, text: xyzzy-letter}",
            "{order: treaty, state: papacy, kind: alliance, secret: true, note: xyzzy-treaty}",
            "{order: gift, state: papacy, gold: 1.5}",
            "{order: plot, kind: spy, target: venice, gold: 7, note: xyzzy-plot}",
            "{order: plot, kind: assassinate, target: xyzzy-refusal, gold: 1}",
        ],
        "papacy": [
            "{order: treaty, state: florence, kind: alliance}",
            "{order: propose, text: Let Ostia build galleys}",
        ],
        "milan": ["{order: march, army: sforza, path: [cremona, parma, modena], besiege: true}"],
    },
    "spring-1500-bribes": {"milan": ["{order: bribe, unit: modena-garrison, gold: 3, note: xyzzy-bribe}"]},
    "summer-1500-veto": {},
    "summer-1500-orders": {"venice": ["{order: march, army: pitigliano, path: [friuli], note: xyzzy-held}"]},
}
SEPARATE = ("--option", "sequence=separate")
UMPIRES = """
- {order: roll, results: [6, 1]}  # The proposal is carried, and the siege fails.
- {order: adjust, faction: florence, treasury: 9}
"""
KNOWN_TO = {
    "xyzzy-hire": {"venice"},
    "landsknecht 1": {"venice", "florence"},
    "xyzzy-vote": {"florence"},
    "xyzzy-letter": {"florence", "papacy"},
    "xyzzy-treaty": {"florence"},
    "signed an alliance": {"florence", "papacy"},
    "Alliance, secret": {"florence", "papacy"},
    "gave the Papacy 1.5": {"florence", "papacy"},
    "xyzzy-plot": {"florence"},
    "to spy on Venice": {"florence"},
    "xyzzy-refusal": {"florence"},
    "xyzzy-bribe": {"milan"},
    "bribe the garrison of Modena": {"milan"},
    "xyzzy-held": {"venice"},
}


def stacked_deck(game, remaining, label, secret):
    return "nine of spades" if "nine of spades" in remaining else "two of clubs"


@pytest.fixture(scope="module")
@patch("campaigner.core.game.Game.lot", stacked_deck)
def intrigue(tmp_path_factory):
    """A real campaign of sealed files, and all that its commands printed. The last phase is left open."""
    folder = tmp_path_factory.mktemp("intrigue")
    campaign = Campaign.start(folder / "campaign", "italian-wars", "--dice", "table", *SEPARATE)
    campaign.write("orders/umpire/dice.yaml", UMPIRES)
    for seat in BOARD.seats:
        key = Secret.generate()
        (folder / seat).write_text(key.identity, encoding="utf-8")
        campaign.write(f"orders/{seat}/key.yaml", f"{{order: key, key: {key.recipient}}}")
    campaign.commit("2025-03-03T09:30")
    printed = campaign.advance("2025-03-03T09:45", "--commit")
    for hour, (phase, files) in zip(count(10), PHASES.items()):
        position = campaign.show()
        assert position["phase"] == phase
        for seat in files if phase == [*PHASES][-1] else position["waiting"][0]["who"]:
            name = f"orders/{seat}/{hour}.yaml"
            campaign.write(name, "".join(f"- {order}\n" for order in [*files.get(seat, []), "done"]))
            campaign.run("seal", name)
        campaign.commit(f"2025-03-03T{hour}:00")
        printed += campaign.run("check", "--now", f"2025-03-03T{hour}:10")
        printed += campaign.advance(f"2025-03-03T{hour}:30", "--commit")
    return campaign, printed + campaign.run("verify")


def contents(*folders):
    files = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return "".join(path.read_bytes().decode(errors="replace") for path in files)


def secrets_in(text):
    """A unit is a secret by its id and by its name."""
    plainly = text.lower().replace("-", " ")
    return {secret for secret in KNOWN_TO if secret.lower().replace("-", " ") in plainly}


def test_no_secret_reaches_the_record_the_site_or_a_commands_output(intrigue, tmp_path):
    campaign, printed = intrigue
    printed += campaign.run("show") + campaign.run("show", "--json")
    printed += campaign.run("build", "--out", tmp_path) + campaign.git("log", "--patch", "--all")
    assert (tmp_path / "desk/forms/florence.json").is_file()
    assert secrets_in(printed + contents(campaign.root / "state", tmp_path)) == set()
    assert not any("treasury" in faction for faction in campaign.show()["factions"].values())


@pytest.mark.parametrize("seat", BOARD.seats)
def test_a_key_opens_its_own_states_secrets_and_no_others(intrigue, seat):
    campaign, _ = intrigue
    own = {secret for secret, knowers in KNOWN_TO.items() if seat in knowers}
    for form in ([], ["--json"]):
        assert secrets_in(campaign.run("show", *form, "--key", campaign.root.parent / seat)) == own


def test_hiding_a_sealed_file_takes_its_proposal_off_the_site(intrigue, tmp_path):
    campaign = intrigue[0].copy(tmp_path / "campaign")
    assert "Let Ostia build galleys" in contents(campaign.root / "state")
    campaign.send("umpire/hide", "{order: hide, file: orders/papacy/13.yaml}", "2025-03-04T09:00")
    campaign.advance("2025-03-04T10:00")
    campaign.run("build")
    site = contents(campaign.root / "_site")
    assert "proposed a new rule" in site
    assert "Let Ostia build galleys" not in site


def test_the_record_does_not_show_whether_anyone_plotted():
    def closing_step(*plots):
        match = Match.seeded(RULESET, 1, {})
        position = next(o.position for o in match.play() if o.position.state.turn.phase == "orders")
        scheduler, now = Scheduler(RULESET, position, match.scheduler.dice_source), position.time
        for seat in BOARD.seats:
            orders = [*(plots if seat == "venice" else ()), {"order": "done"}]
            order_file = OrderFile(
                seat, Receipt(f"orders/{seat}/a.yaml", "", now), tuple(WrittenOrder(1, o) for o in orders)
            )
            scheduler.add([Pending(now, order_file)])
        return next(outcome for outcome in scheduler.run(now) if not isinstance(outcome.input, OrderFile))

    quiet, plotting = (
        closing_step(),
        closing_step({"order": "plot", "kind": "spy", "target": "milan", "gold": 1}),
    )
    assert len(plotting.rolls) > len(quiet.rolls)
    assert (plotting.entropy, plotting.position.rolled) == (quiet.entropy, quiet.position.rolled)
