from random import Random

import msgspec
import pytest

from campaigner.bots.match import Match
from campaigner.bots.simulate import play_one
from campaigner.core.course import Course, Pending
from campaigner.core.data import canonical, plain
from campaigner.core.forms import Form
from campaigner.core.inputs import Letter, Receipt, Written
from campaigner.core.judge import judge
from campaigner.core.problems import Caution
from campaigner.core.settings import UMPIRE
from campaigner.core.sight import choices, look, veil, view
from campaigner.rulesets.italian_wars import RULESET
from campaigner.rulesets.italian_wars.state import Engineer, Scheme, Unit
from campaigner.rulesets.kit.bots import fill
from campaigner.rulesets.kit.treaties import Bond

BOARD = RULESET.map(RULESET.options()).board
HOUSE_RULES = {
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
STOP_THE_GAME = {"key", "rekey", "pause", "end", "time-out", "void", "hide", "concede"}


@pytest.fixture(scope="module")
def positions():
    """The opening of each kind of phase in a bots' game, with and without menace, powers and sieges."""
    found = {}
    for outcome in Match.seeded(RULESET, 1, {"last-year": 1512}).play():
        state = outcome.position.state
        if state.turn.phase and not outcome.position.finished:
            kind = (state.turn.phase, bool(state.menace), bool(state.expeditions), bool(state.sieges))
            found.setdefault(kind, outcome.position)
    return list(found.values())


def seen(position, viewer):
    return look(RULESET, veil(RULESET, position, viewer), viewer)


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
    result = play_one("italian-wars", HOUSE_RULES | {"last-year": 1508}, 2)
    assert result.failure is None
    assert result.events["result"] > 0


def with_other_secrets(position):
    """The same position, but for what only Milan, the Papacy and the umpire know."""
    position = position.copy()
    state = position.state
    hidden = veil(RULESET, position, "venice").state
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
                ruling = judge(game, Letter(sender, Receipt("", "", game.now), ()), order, 1)
                assert ruling.problems == [], order
                # In winter a tax order may yet pay for a hiring, so its form stays open.
                assert form.order == "hire" or all(isinstance(w, Caution) for w in ruling.warnings), order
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
    course = Course(RULESET, match.position, match.course.fortune)
    for number in range(rounds):
        sender, now = rng.choice([*BOARD.seats, UMPIRE]), course.position.time
        written = tuple(Written(1, order) for order in wild_orders(course.position, sender, rng))
        public = look(RULESET, veil(RULESET, course.position, None), None)
        letter = Letter(sender, Receipt(f"orders/{sender}/{number}.yaml", "", now), written)
        for one in written:
            judge(public, letter, RULESET.read_order(one.order), 1)
        course.post([Pending(now, letter)])
        for outcome in course.run(now):
            assert list(RULESET.invariants(look(RULESET, outcome.position, UMPIRE))) == []
    return course.position


@pytest.mark.parametrize(("seed", "options"), [(0, {}), (1, HOUSE_RULES)])
def test_wild_orders_break_nothing(seed, options):
    assert play_wildly(seed, options, 300).state.year > 1500
