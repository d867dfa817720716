"""When a bot leaves a standing order to pass in operations, and when it takes that back."""

from collections.abc import Iterator, Sequence

from campaigner.contract import Order
from campaigner.rulesets.kit.standing import standing_orders
from campaigner.rulesets.kit.turns import Countermand, Standing
from campaigner.rulesets.old_regime import realm
from campaigner.rulesets.old_regime.bots import general
from campaigner.rulesets.old_regime.politics.uncontrolled import controlled_by
from campaigner.rulesets.old_regime.politics.wars import DeclareWar
from campaigner.rulesets.old_regime.state import Campaign
from campaigner.rulesets.old_regime.war.fleets import Sail, Transport
from campaigner.rulesets.old_regime.war.marches import Move
from campaigner.rulesets.old_regime.war.pirates import Raid
from campaigner.rulesets.old_regime.war.reinforcement import Place
from campaigner.rulesets.old_regime.war.tactics import Tactics


def rest_or_rise(game: Campaign, player: str, orders: Sequence[Order]) -> Iterator[Order]:
    """`orders` are those that it is about to send. Any battle, capture, war or offer will end its rest."""
    if game.state.turn.phase not in ("political", "operations", "economy") and not _is_ahead(orders):
        return
    is_resting = any(order.do == "pass" for _, order in standing_orders(game, player))
    is_busy = _is_busy(game, player, orders)
    if is_busy and is_resting:
        yield Countermand()
    elif not (is_busy or is_resting):
        yield Standing("pass", ("operations",), "attacked")


def _is_ahead(orders: Sequence[Order]) -> bool:
    return any(order.for_phase for order in orders)


def _is_busy(game: Campaign, player: str, orders: Sequence[Order]) -> bool:
    # The battles of a power that it controls would not wake it.
    if any(realm.front(game, power).hostile for power in controlled_by(game, player)):
        return True
    if any(isinstance(order, DeclareWar) for order in orders):
        return True
    hostile = realm.front(game, player).hostile
    if game.state.turn.phase != "operations":
        return bool(hostile) and general.has_work(game, player)
    return bool(hostile) and any(_has_a_sequel(order, hostile) for order in orders)


def _has_a_sequel(order: Order, hostile: set[str]) -> bool:
    """A march into enemy land ends in a siege, which runs itself, or in news that wakes it."""
    if isinstance(order, Move):
        return order.path[-1] not in hostile
    return isinstance(order, Sail | Transport | Raid | Place | Tactics)
