"""A bot that plays to win: it takes what is easily taken, and turns on whoever leads."""

from collections.abc import Iterator
from random import Random

from campaigner.contract import UMPIRE, Order
from campaigner.rulesets.italian_wars import combat, proposals, winter
from campaigner.rulesets.italian_wars.bot import columns, court, field, intrigue, treasury
from campaigner.rulesets.italian_wars.reports import Confirm, Dispute
from campaigner.rulesets.italian_wars.state import Italy
from campaigner.rulesets.kit.bots import decision
from campaigner.rulesets.kit.turns import Done, Turns

DISPUTES = 0.04


def bot(game: Italy, by: str, rng: Random) -> Iterator[Order]:
    if by == UMPIRE:
        yield from (proposals.Enact(number) for number in proposals.waiting(game))
    yield from _battle_orders(game, by, rng)
    if by not in game.mechanism(Turns).awaited(game):
        return
    phase = (game.state.turn.phase or "").removeprefix("papal-")
    answers = list(intrigue.answer_cards(game, by, rng))
    if phase in ("veto", "response"):
        yield from answers or [Done()]
        return
    conceding = court.concession(game, by, rng)
    if conceding:
        yield conceding
        return
    yield from answers
    if phase == "orders":
        yield from _season(game, by, rng)
    elif phase == "bribes":
        yield from treasury.bribe(game, by)
    elif phase == "taxes":
        yield from treasury.winter_orders(game, by, columns.in_the_field(game, by), game.purse(by))
    yield Done()


def _season(game: Italy, by: str, rng: Random) -> Iterator[Order]:
    politics = list(court.politics(game, by, rng))
    yield from politics
    forces = columns.in_the_field(game, by, politics)
    front = field.Front(game, by, politics)
    yield from columns.organise(game, by, forces, front.wanted)
    yield from field.campaign(front, forces, rng)
    gold = game.purse(by)
    for bribe in treasury.blind_bribes(game, by, forces) if game.options.is_merged else ():
        gold -= bribe.gold
        yield bribe
    if winter.goes_with_orders(game):
        yield from treasury.winter_orders(game, by, forces, gold)
    else:
        yield from intrigue.plot(game, by, int(gold), forces)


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
