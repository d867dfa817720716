"""A bot for each power. It also orders the uncontrolled powers that follow its lead."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from campaigner.contract import UMPIRE, Order
from campaigner.rulesets.kit import battles
from campaigner.rulesets.kit.turns import Done
from campaigner.rulesets.old_regime.bots import general, minister, resting, treasurer
from campaigner.rulesets.old_regime.clash import Report
from campaigner.rulesets.old_regime.politics.uncontrolled import controlled_by
from campaigner.rulesets.old_regime.seasons import takes_early_politics
from campaigner.rulesets.old_regime.sequence import TURNS
from campaigner.rulesets.old_regime.state import Campaign

Adviser = Callable[[Campaign, str, Random], Iterable[Order]]
ADVISERS: dict[str, Adviser] = {
    "setup": minister.opening,
    "political": minister.advise,
    "operations": general.advise,
    "economy": treasurer.advise,
}
"""Where powers take turns to deploy or reinforce, bots accept what is suggested."""
DISPUTES = 0.1


def bot(game: Campaign, sender: str, rng: Random) -> Iterator[Order]:
    if game.state.battles:
        yield from _at_the_board(game, sender, rng)
    elif sender in TURNS.awaited(game):
        orders = list(_advice(game, sender, rng))
        if game.state.turn.phase == "setup" and not (orders or controlled_by(game, sender)):
            orders = _first_politics(game, sender, rng)
        yield from resting.rest_or_rise(game, sender, orders)
        yield from orders
        yield Done()


def _advice(game: Campaign, sender: str, rng: Random) -> Iterator[Order]:
    phase = str(game.state.turn.phase)
    advisers = [ADVISERS[phase]] if phase in ADVISERS else []
    advisers += [minister.advise] if takes_early_politics(game) else []
    for power in (sender, *controlled_by(game, sender)):
        for adviser in advisers:
            for order in adviser(game, power, rng):
                order.as_ = None if power == sender else power
                yield order


def _first_politics(game: Campaign, sender: str, rng: Random) -> list[Order]:
    """Content with its deployment, it sends them ahead and saves itself a visit."""
    orders = list(minister.advise(game, sender, rng))
    orders += [Done()] if orders else []
    for order in orders:
        order.for_phase = "political"
    return orders


def _at_the_board(game: Campaign, sender: str, rng: Random) -> Iterator[Order]:
    """Bots have no board, so they agree on a likely result."""
    for battle in game.state.battles:
        clash = game.state.clashes[battle.id]
        attacker = clash.attacker.strength
        defender = clash.defender.strength
        if sender == UMPIRE and battle.stage == "disputed":
            yield battles.Refight(province=battle.province)
        elif battle.stage == "open" and sender == battle.attacker:
            yield Report(
                province=battle.province,
                winner="attacker" if rng.random() < attacker / (attacker + defender) else "defender",
                attacker_losses=min(attacker, defender // 6),
                defender_losses=min(defender, attacker // 6),
            )
        elif sender == battle.answerer:
            yield (battles.Dispute if rng.random() < DISPUTES else battles.Confirm)(province=battle.province)
