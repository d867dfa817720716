"""Two games that differ only in a rival's secrets give a faction the same dispatch and the same preview."""

import dataclasses
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from campaigner.bots.match import Match, bot_settings
from campaigner.commands.init import opening
from campaigner.core import visibility
from campaigner.core.data import canonical, plain
from campaigner.core.fold import fold
from campaigner.core.game import Game
from campaigner.core.inputs import OrderFile, Receipt, WrittenOrder
from campaigner.core.visibility import seen_by, without_secrets
from campaigner.preview import preview
from campaigner.record import news
from campaigner.record.campaign import Record
from campaigner.record.dispatches import open_dispatch
from campaigner.record.steps import StepRecorder
from campaigner.record.store import Store
from campaigner.record.writer import Writer
from campaigner.rulesets import load_ruleset
from campaigner.rulesets.italian_wars.state import Engineer, Scheme
from campaigner.rulesets.mapgame.forces import in_sight
from campaigner.rulesets.old_regime.state import Plan
from campaigner.trust.dice_sources import LiveDice
from campaigner.trust.secret import Keyring, Secret

KEYRING = Keyring([Secret("the bots' umpire")])
KEY = Secret("the viewer")
GAMES = {
    # Steps played first, the viewer, and the rival.
    "italian-wars": (40, "milan", "papacy"),
    "mapgame": (30, "aldmark", "urzag"),
    "old-regime": (40, "france", "austria"),
}


def treasury(game, rival):
    game.pay("bank", rival, 37, "a windfall")


def roster(game, rival):
    next(unit for unit in game.state.units.values() if unit.owner == rival).strength += 1


def engineer(game, rival):
    post = next(unit.post for unit in game.state.units.values() if unit.owner == rival)
    game.state.engineers[f"{rival}-engineer-9"] = Engineer(rival, post, 1)


def scheme(game, rival):
    game.state.schemes.append(Scheme(rival, "spy", "milan", 3))


def concealed_army(game, rival):
    unseen = (force for force in game.state.forces if force.at not in in_sight(game, "aldmark"))
    army = next(force for force in unseen if force.owner == rival and force.branch == "army")
    army.units = {kind: count + 1 for kind, count in army.units.items()}


def intent(game, rival):
    for force in game.state.forces:
        force.intent = replace(force.intent, assault=True) if force.owner == rival else force.intent


def mercenaries(game, rival):
    game.state.nations[rival].companies = 9


def standing_orders(game, rival):
    game.state.plans[rival] = Plan(guard=1, forage=True, guard_round=1)


SECRETS = {
    "italian-wars": (treasury, roster, engineer, scheme),
    "mapgame": (treasury, concealed_army, intent, mercenaries),
    "old-regime": (standing_orders,),
}


def held_orders(ruleset, position, sender):
    """Those that its bot would give now."""
    game = seen_by(ruleset, without_secrets(ruleset, position, sender), sender)
    awaited = sender in ruleset.pace.awaited(game)
    orders = ruleset.bot(game, sender, Random(1)) if awaited else ()
    return [plain(order) for order in orders if ruleset.pace.defers(game, order)]


@cache
def middle(name):
    """A moment at which both have orders to give, and those orders."""
    steps, viewer, rival = GAMES[name]
    ruleset = load_ruleset(name)
    match = Match(ruleset, opening(bot_settings(ruleset, {}), KEYRING.secrets[0]), LiveDice(KEYRING), 1)
    for outcome in match.play():
        position = outcome.position.copy()
        if position.step < steps or not (own := held_orders(ruleset, position, viewer)):
            continue
        if rivals := held_orders(ruleset, position, rival):
            position.keys[viewer] = (KEY.recipient,)
            if name == "mapgame":
                position.state.nations[rival].ideas["backstabber"] = 3  # which conceals its armies
            return position, own, rivals
    raise AssertionError("the two never had orders to give at once")


def learnt(root, ruleset, changes=(), rival_orders=True):
    """All that the viewer has, once each has sent a sealed file."""
    _, viewer, rival = GAMES[ruleset.id]
    position, own, rivals = middle(ruleset.id)
    position = position.copy()
    for change in changes:
        change(Game(ruleset, position), rival)
    writer = Writer(Store(root), StepRecorder(ruleset, KEYRING), [], [])
    for sender, orders in ((viewer, own), (rival, rivals if rival_orders else [{"order": "pause"}])):
        written = tuple(WrittenOrder(line, order) for line, order in enumerate(orders, 1))
        receipt = Receipt(f"orders/{sender}/sealed.yaml", "", position.time)
        given = OrderFile(sender, receipt, written, True, ruleset.pace.phase(Game(ruleset, position)))
        outcome = fold(ruleset, position, given, position.time, position.time, LiveDice(KEYRING))
        writer.add(outcome)
        position = outcome.position
    assert any(held.file == receipt.file for held in position.held) == rival_orders
    writer.close()
    assert writer.warnings == []
    opened = open_dispatch(Record(root), viewer, [KEY])
    assert any(item.reports for item in opened.news)
    tried = [*own, {"order": "withdraw", "what": rivals[0]["order"]}, *rivals]
    parts = vars(opened) | {"preview": preview(ruleset, opened.position, viewer, tried, position.time)}
    return {name: canonical(part) for name, part in parts.items()}


def differing(root, ruleset, **secrets):
    one = learnt(root / "one", ruleset)
    other = learnt(root / "other", ruleset, **secrets)
    return [part for part in one if one[part] != other[part]]


@pytest.fixture(autouse=True)
def _only_the_two_files_are_written(monkeypatch):
    monkeypatch.setattr(news, "STEPS_OF_NEWS", 2)


@pytest.mark.parametrize("name", GAMES)
def test_a_rivals_secrets_change_nothing_that_a_faction_is_given(tmp_path, name):
    assert differing(tmp_path, load_ruleset(name), changes=SECRETS[name], rival_orders=False) == []


@pytest.mark.parametrize(("name", "change"), [(name, each) for name in GAMES for each in SECRETS[name]])
def test_each_of_those_secrets_is_one_that_the_rival_itself_can_see(name, change):
    ruleset = load_ruleset(name)
    rival = GAMES[name][2]
    before = middle(name)[0]
    after = before.copy()
    change(Game(ruleset, after), rival)
    assert plain(without_secrets(ruleset, after, rival)) != plain(without_secrets(ruleset, before, rival))


@pytest.mark.parametrize("leak", ["treasuries", "state", "held", "reports"])
def test_a_secret_that_is_let_through_is_found(tmp_path, monkeypatch, leak):
    ruleset = load_ruleset("italian-wars")
    leaks = {"treasuries": lambda game, viewer: game.board.seats, "state": lambda game, viewer: game.state}
    if leak in leaks:
        secrets = dataclasses.replace(ruleset.secrets, **{leak: leaks[leak]})
        ruleset = dataclasses.replace(ruleset, secrets=secrets)
    elif leak == "held":
        monkeypatch.setattr(visibility, "_held_in_sight", lambda held, *_: held)
    else:
        monkeypatch.setattr(news, "readers", lambda *_: {"milan"})
    found = differing(tmp_path, ruleset, changes=SECRETS["italian-wars"], rival_orders=False)
    assert ("news" if leak == "reports" else "position") in found
