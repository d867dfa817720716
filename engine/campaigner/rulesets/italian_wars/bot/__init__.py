"""A bot that plays to hold the most regions, and cannot resist an intrigue."""

from collections.abc import Iterator
from random import Random

from campaigner.contract import UMPIRE, Order
from campaigner.rulesets.italian_wars import combat, proposals
from campaigner.rulesets.italian_wars.bot import court, field, treasury
from campaigner.rulesets.italian_wars.reports import Confirm, Dispute
from campaigner.rulesets.italian_wars.state import Italy
from campaigner.rulesets.kit.bots import decision
from campaigner.rulesets.kit.turns import Clear, Done, Turns

DISPUTES = 0.04
SECOND_THOUGHTS = 0.01


def bot(game: Italy, by: str, rng: Random) -> Iterator[Order]:
    if by == UMPIRE:
        yield from (proposals.Enact(number) for number in proposals.waiting(game))
    yield from _battle_orders(game, by, rng)
    if by not in game.mechanism(Turns).awaited(game):
        return
    phase = (game.state.turn.phase or "").removeprefix("papal-")
    if phase in ("veto", "response"):
        yield court.answer_card(game, by, rng) or Done()
        return
    conceding = court.concession(game, by, rng)
    if conceding:
        yield conceding
        return
    if phase == "conclave":
        yield court.vote(game, by, rng)
    elif phase == "orders":
        if rng.random() < SECOND_THOUGHTS:
            yield Clear()
        politics = list(court.politics(game, by, rng))
        yield from politics
        yield from field.campaign(game, by, rng, politics)
    elif phase == "bribes":
        yield from treasury.bribe(game, by, rng)
    elif phase == "taxes":
        yield from treasury.winter_orders(game, by, rng)
    yield Done()


def _battle_orders(game: Italy, by: str, rng: Random) -> Iterator[Order]:
    """Bots have no figures to push about, so they roll a battle for themselves and report that."""
    for battle in game.state.battles:
        unplayed = battle.stage == "open" and battle.attacker == by
        if unplayed or (by == UMPIRE and battle.with_umpire):
            report, _ = combat.roll_battle(game, battle.province, lambda sides, *_: rng.randint(1, sides))
            if by == UMPIRE and (battle.stage != "open" or battle.defender == UMPIRE):
                yield decision(game, report)
            else:
                yield report
        elif battle.answerer == by:
            disputed = by != UMPIRE and rng.random() < DISPUTES
            yield Dispute(province=battle.province) if disputed else Confirm(province=battle.province)
