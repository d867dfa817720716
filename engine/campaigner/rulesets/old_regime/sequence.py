"""The turn: politics, operations and, in December, the economy [3]."""

from functools import partial

from campaigner.rulesets.kit.turns import Phase, Together
from campaigner.rulesets.old_regime import early_politics, leaders, precedence, realm
from campaigner.rulesets.old_regime.economy import auctions, mercenaries, revenue
from campaigner.rulesets.old_regime.orders import ORDERS
from campaigner.rulesets.old_regime.politics import (
    allegiance,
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
from campaigner.rulesets.old_regime.routines import ALARMS, PROMPTS, ROUTINES
from campaigner.rulesets.old_regime.seasons import date, december, march_of, now, scenario, year
from campaigner.rulesets.old_regime.seating import open_setup
from campaigner.rulesets.old_regime.state import Campaign
from campaigner.rulesets.old_regime.war import irregulars, operations, pirates
from campaigner.rulesets.old_regime.war.reinforcement import refill_levies


def _begin_play(game: Campaign) -> None:
    game.state.begun = True


def _close_setup(game: Campaign) -> None:
    if not game.options.setup_in_order:
        _begin_play(game)


def _open_politics(game: Campaign) -> None:
    state = game.state
    mercenaries.end_contracts(game, now(game) - 1)
    masters = leaders.masters(game)
    if now(game) == march_of(game, crowns.HANOVERIAN_YEAR) and "england" in state.powers:
        crowns.english_succession(game)
    leaders.review(game, masters)
    state.truces = {pair: until for pair, until in state.truces.items() if until > now(game)}
    state.relations.lapse(now(game))
    if game.options.fimbulwinter and december(game) and state.fimbulwinter is None:
        _roll_for_winter(game)
    early_politics.take_up(game)


def _roll_for_winter(game: Campaign) -> None:
    if game.roll(6, "the winter") == 1:
        game.state.fimbulwinter = now(game)
        game.announce("winter", "The worst winter in living memory set in.", headline=True)


def _lapse_offers(game: Campaign) -> None:
    for offer in offers.lapse(game):
        if offer.kind == "call":
            wars.refuse_call(game, offer)


def _open_economy(game: Campaign) -> None:
    victory.reckon_year(game)
    if year(game) >= scenario(game).last:
        game.ruleset.end(game)
        return
    revenue.collect(game)
    for power in game.state.powers:
        revenue.pay_upkeep(game, power)
    victory.drift(game)
    if victory.BERLIN in game.state.free and victory.BERLIN in game.state.occupied:
        minors.conquer(game)
        allegiance.settle(game)
    if game.options.interventions and uncontrolled.control_step(game):
        auctions.roll_interventions(game)


def _end_contracts(game: Campaign) -> None:
    mercenaries.end_contracts(game, now(game))


def _commission_pirates(game: Campaign) -> None:
    if game.options.privateers:
        pirates.commission(game)


# Only players are waited for. Each orders its uncontrolled powers before it says `done`.
_window = partial(Phase, actors=realm.players, guests=uncontrolled.unplayed, simultaneous=True)
_last_window = partial(early_politics.LastPhase, **_window.keywords)


SETUP = _window(
    id="setup",
    title="set-up",
    happens=lambda game: not game.state.begun,
    begin=open_setup,
    close=(
        Together(succession.take_sides, succession.SuccessionChoice),
        "deploy",
        "occupy",
        allegiance.settle,
        uncontrolled.review,
        _close_setup,
    ),
)
DEPLOYED = Phase(
    id="deployed", title="set-up", happens=precedence.deploying, close=(allegiance.settle, _begin_play)
)
POLITICS = _window(
    id="political",
    title="politics",
    actors=early_politics.yet_to_speak,
    guests=lambda game: game.state.powers,
    begin=_open_politics,
    close=(
        Together(empire.hold_vote, empire.HreVote),
        crowns.open_petersburg,
        "war",
        "call",
        "answer",
        "terms",
        "sue",
        peace.hear_suits,
        "peace",
        "ally",
        minors.find_protectors,
        minors.defections,
        "break",
        "decree",
        _lapse_offers,
        crowns.close_petersburg,
        allegiance.settle,
        uncontrolled.review,
        pirates.pay_off,
        early_politics.close,
    ),
)
OPERATIONS = _last_window(
    id="operations",
    title="operations",
    begin=operations.before_orders,
    has_choice=operations.has_anything_to_order,
    close=(
        Together(operations.begin, *filter(operations.takes, ORDERS), stages=operations.stages),
        early_politics.PUT_BY,
    ),
)
BATTLES = Phase(id="battles", title="battles", busy=lambda game: bool(game.state.agenda))
ECONOMY = _last_window(
    id="economy",
    title="the economy",
    happens=december,
    begin=_open_economy,
    close=(
        "victory",
        "accounts",
        "build",
        Together(empire.hold_vote, empire.HreVote),
        minors.rally_waverers,
        _end_contracts,
        "offer",
        Together(auctions.close, auctions.Bid),
        _end_contracts,
        revenue.lapse_manpower,
        refill_levies,
        irregulars.levy_cossacks,
        _commission_pirates,
        minors.lapse_wars,
        allegiance.settle,
        uncontrolled.review,
        early_politics.PUT_BY,
    ),
)
TURNS = early_politics.Seasons(
    SETUP,
    *precedence.DEPLOYMENTS,
    DEPLOYED,
    POLITICS,
    *precedence.REINFORCEMENTS,
    OPERATIONS,
    BATTLES,
    ECONOMY,
    label=date,
    standing=ROUTINES,
    alarms=ALARMS,
    prompts=PROMPTS,
)
