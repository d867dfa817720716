"""The turn: politics, operations and, in December, the economy [3]."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from campaigner.contract import UMPIRE, Form, order_name
from campaigner.rulesets.kit.turns import Phase, Turns, carry_out
from campaigner.rulesets.old_regime import leaders, realm
from campaigner.rulesets.old_regime.command import Command
from campaigner.rulesets.old_regime.economy import auctions, mercenaries, purchases, revenue
from campaigner.rulesets.old_regime.economy.trade import TradePolicy
from campaigner.rulesets.old_regime.politics import (
    allegiance,
    alliances,
    crowns,
    empire,
    minors,
    offers,
    peace,
    succession,
    uncontrolled,
    victory,
    wars,
)
from campaigner.rulesets.old_regime.seasons import date, december, march_of, now, scenario, year
from campaigner.rulesets.old_regime.seating import open_setup
from campaigner.rulesets.old_regime.setup import Deploy
from campaigner.rulesets.old_regime.state import Campaign
from campaigner.rulesets.old_regime.umpire import Cancel
from campaigner.rulesets.old_regime.war import irregulars, operations, pirates
from campaigner.rulesets.old_regime.war.postings import AssignLeader
from campaigner.rulesets.old_regime.war.reinforcement import refill_levies
from campaigner.rulesets.old_regime.war.transfers import Transfer

Step = Callable[[Campaign], None]
ORDERS: dict[str, tuple[type[Command], ...]] = {
    "setup": (succession.SuccessionChoice, Deploy, Transfer, AssignLeader),
    "political": (
        wars.DeclareWar, wars.CallAlly, wars.AnswerCall, peace.Sue, peace.PeaceTerms, peace.InformalPeace,
        alliances.Ally, alliances.BreakAlliance, alliances.DemandBreak, alliances.GrantAccess,
        minors.FreeState, alliances.CombineMovement, crowns.MoveCapital,
    ),
    "operations": operations.ORDERS,
    "economy": (
        purchases.Build, purchases.Disband, purchases.Pay, TradePolicy, auctions.Bid, mercenaries.Renew,
        mercenaries.OfferMercenary, crowns.Combine, empire.HreVote, victory.DeclareVictory,
    ),
}  # fmt: skip
COMMANDS = tuple(dict.fromkeys(kind for kinds in ORDERS.values() for kind in kinds))


def _close_setup(game: Campaign) -> None:
    succession.take_sides(game)
    carry_out(game, Deploy, Transfer, AssignLeader)
    allegiance.settle(game)
    uncontrolled.review(game)
    game.state.begun = True


def _open_politics(game: Campaign) -> None:
    state = game.state
    mercenaries.end_contracts(game, now(game) - 1)
    if now(game) == march_of(game, crowns.HANOVERIAN_YEAR) and "england" in state.powers:
        crowns.english_succession(game)
    leaders.review(game)
    state.truces = {pair: until for pair, until in state.truces.items() if until > now(game)}
    state.relations.lapse(now(game))
    if game.options.fimbulwinter and december(game) and state.fimbulwinter is None:
        _roll_for_winter(game)


def _roll_for_winter(game: Campaign) -> None:
    if game.roll(6, "the winter") == 1:
        game.state.fimbulwinter = now(game)
        game.announce("winter", "The worst winter in living memory set in.", headline=True)


def _close_politics(game: Campaign) -> None:
    state = game.state
    could_move = not crowns.MoveCapital().objection(game, "russia")
    for kind in (wars.DeclareWar, wars.CallAlly, wars.AnswerCall, peace.PeaceTerms, peace.Sue):
        carry_out(game, kind)
    peace.hear_suits(game)
    carry_out(game, peace.InformalPeace)
    carry_out(game, alliances.Ally)
    minors.find_protectors(game)
    minors.defections(game)
    carry_out(game, alliances.BreakAlliance, alliances.DemandBreak)
    carry_out(game, alliances.GrantAccess, minors.FreeState, alliances.CombineMovement, crowns.MoveCapital)
    for offer in offers.lapse(game):
        if offer.kind == "call":
            wars.refuse_call(game, offer)
    if could_move and state.petersburg == "open":
        state.petersburg = "declined"
    allegiance.settle(game)
    uncontrolled.review(game)
    pirates.pay_off(game)


def _open_economy(game: Campaign) -> None:
    victory.reckon_year(game)
    if year(game) >= scenario(game).last:
        victory.end(game)
        return
    revenue.collect(game)
    for power in game.state.powers:
        revenue.pay_upkeep(game, power)
    victory.drift(game)
    if game.options.interventions and uncontrolled.control_step(game):
        auctions.roll_interventions(game)


def _close_economy(game: Campaign) -> None:
    carry_out(game, victory.DeclareVictory)
    if game.position.finished:
        return
    carry_out(game, purchases.Pay, TradePolicy, purchases.Disband, mercenaries.Renew)
    carry_out(game, purchases.Build, crowns.Combine)
    empire.hold_vote(game)
    minors.rally_waverers(game)
    mercenaries.end_contracts(game, now(game))
    carry_out(game, mercenaries.OfferMercenary)
    auctions.close(game)
    revenue.lapse_manpower(game)
    refill_levies(game)
    irregulars.levy_cossacks(game)
    if game.options.privateers:
        pirates.commission(game)
    minors.lapse_wars(game)
    allegiance.settle(game)
    uncontrolled.review(game)


def _window(id: str, title: str, resolve: Step, begin: Step = lambda game: None) -> Phase:
    """Only players are waited for. Each orders its uncontrolled powers before it says `done`."""
    return Phase(
        id=id,
        title=title,
        orders=ORDERS[id],
        actors=realm.players,
        guests=uncontrolled.unplayed,
        simultaneous=True,
        begin=begin,
        resolve=resolve,
    )


TURNS = Turns(
    replace(_window("setup", "set-up", _close_setup, open_setup), happens=lambda game: not game.state.begun),
    _window("political", "politics", _close_politics, _open_politics),
    _window("operations", "operations", operations.begin),
    Phase(id="battles", title="battles", busy=lambda game: bool(game.state.agenda)),
    replace(_window("economy", "the economy", _close_economy, _open_economy), happens=december),
    label=date,
)


def choices(game: Campaign, by: str) -> Iterator[Form]:
    """The open phase's forms in full. The others appear only by name, and the pace closes them."""
    if by == UMPIRE:
        yield from Cancel.forms(game)
    if by not in game.state.powers:
        return
    open_now = ORDERS.get(game.state.turn.phase or "", ())
    for kind in open_now:
        yield from list(kind.forms(game, by)) or [kind.form([], closed=kind.lacking)]
    yield from (Form(order_name(kind), kind.title) for kind in COMMANDS if kind not in open_now)
