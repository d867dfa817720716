"""The standing orders that this game offers. None says `done`, so each goes well with a standing `pass`."""

from collections.abc import Iterator

from campaigner.contract import Order
from campaigner.rulesets.kit.turns import Routine, held_orders
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.economy import mercenaries
from campaigner.rulesets.old_regime.economy.purchases import Build, price
from campaigner.rulesets.old_regime.politics import offers
from campaigner.rulesets.old_regime.politics.wars import AnswerCall
from campaigner.rulesets.old_regime.purses import MANPOWER, account
from campaigner.rulesets.old_regime.seasons import takes_early_politics
from campaigner.rulesets.old_regime.state import Campaign
from campaigner.rulesets.old_regime.war.marches import Move
from campaigner.rulesets.old_regime.war.reinforcement import Place, levies
from campaigner.rulesets.old_regime.war.sieges import Besiege

WAR_CHEST = 8
"""Dollars kept back for a year's supply."""
ALARMS = ("war", "capture")
PROMPTS = ("war", "protector", "siege", "offer", "vote", "control")
"""These also end a standing order that holds until an attack, for the players whom they notify."""


def _recruit(game: Campaign, power: str) -> Iterator[Order]:
    cost, levy, _ = price(game, "infantry")
    for nation in realm.nations_of(game, power):
        purse = account(power, nation)
        money = int(game.purse(purse)) - WAR_CHEST * (nation == power)
        count = min(money // max(cost, 1), int(game.purse(purse, MANPOWER)) // max(levy, 1))
        if count > 0:
            yield Build("infantry", count, None if nation == power else nation)


def _renew(game: Campaign, power: str) -> list[Order]:
    return [mercenaries.Renew(force.id) for force in mercenaries.renewable(game, power)]


def _raise_levies(game: Campaign, power: str) -> list[Order]:
    return [Place(id) for id in levies(game, power)] if realm.enemies(game, power) else []


def _besiege(game: Campaign, power: str) -> list[Order]:
    camps = {corps.id: corps.at for corps in forces.forces_of(game, power, "corps")}
    for held, move in held_orders(game, Move):
        if held.by == power:
            camps |= dict.fromkeys(move.forces, move.path[-1])
    cities = (set(camps.values()) & realm.front(game, power).hostile) - game.state.sieges.keys()
    return [Besiege(city) for city in sorted(cities) if forces.forces_at(game, city, "garrison")]


def _honour_calls(game: Campaign, power: str) -> list[Order]:
    if not (game.state.turn.phase == "political" or takes_early_politics(game)):
        return []
    return [AnswerCall(call.by, "accept", call.about) for call in offers.pending(game, "call", to=power)]


ROUTINES = (
    Routine(
        id="recruit",
        title="Recruit infantry every December",
        phases=("economy",),
        orders=_recruit,
        ends_move=False,
        hint=f"Each of your nations buys all that it can, and your own keeps ${WAR_CHEST} for supply.",
    ),
    Routine(
        id="renew",
        title="Always renew my mercenaries",
        phases=("economy",),
        orders=_renew,
        ends_move=False,
        hint="Each costs half its first fee.",
        offered=lambda game, power: any(
            force.power == power for force in forces.named(game, game.state.loans)
        ),
    ),
    Routine(
        id="raise-levies",
        title="Raise my feudal corps whenever I am at war",
        phases=("operations",),
        orders=_raise_levies,
        ends_move=False,
        hint="They muster in their own districts, and cost upkeep in December.",
        offered=lambda game, power: power in ("poland", "russia", "turkey"),
    ),
    Routine(
        id="besiege",
        title="Besiege every enemy garrison that I reach",
        phases=("operations",),
        orders=_besiege,
        ends_move=False,
        hint="Wherever a corps of yours stands or ends its march. A breach is stormed.",
    ),
    Routine(
        id="honour-calls",
        title="Always answer an ally's call",
        phases=("political", "operations", "economy"),
        orders=_honour_calls,
        ends_move=False,
        hint="You go to war, and pay its political points. Silence would break the alliance.",
    ),
)
