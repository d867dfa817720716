"""A bot for each power. It also orders the uncontrolled powers that follow its lead."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from campaigner.contract import UMPIRE, Order
from campaigner.rulesets.kit import battles
from campaigner.rulesets.kit.turns import Done
from campaigner.rulesets.old_regime.bots import general, minister, treasurer
from campaigner.rulesets.old_regime.clash import Report
from campaigner.rulesets.old_regime.politics.uncontrolled import controlled_by
from campaigner.rulesets.old_regime.sequence import TURNS
from campaigner.rulesets.old_regime.state import Campaign

ADVISERS: dict[str, Callable[[Campaign, str, Random], Iterable[Order]]] = {
    "setup": minister.opening,
    "political": minister.advise,
    "operations": general.advise,
    "economy": treasurer.advise,
}
DISPUTES = 0.1


def bot(game: Campaign, sender: str, rng: Random) -> Iterator[Order]:
    if game.state.battles:
        yield from _at_the_board(game, sender, rng)
    elif sender in TURNS.awaited(game):
        # Where powers take turns to deploy or reinforce, bots accept what is suggested.
        adviser = ADVISERS.get(str(game.state.turn.phase), lambda game, power, rng: ())
        for power in (sender, *controlled_by(game, sender)):
            for order in adviser(game, power, rng):
                order.as_ = None if power == sender else power
                yield order
        yield Done()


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
