"""What stands in for the tabletop in a bots' game. Its results are rolled as `battles: auto` rolls them."""

from collections.abc import Iterator
from random import Random

from campaigner.contract import Order, TimeOut, days_after
from campaigner.rulesets.kit.bots import decision
from campaigner.rulesets.mediterranean import field
from campaigner.rulesets.mediterranean.reports import Confirm, Dispute, Report
from campaigner.rulesets.mediterranean.state import Battle, Med

CHANCE_OF_MEETING = 0.15
"""On each visit. Two commanders then take most of a week to meet, as people would."""
CHANCE_OF_DISPUTE = 0.03
CHANCE_OF_ABSENCE = 0.2


def _fought_by(game: Med, battle: Battle) -> str | None:
    return battle.attacker if game.state.the_attack_on(battle.province).ally else None


def _report(game: Med, battle: Battle, rng: Random) -> Report:
    ours, theirs = field.scores(rng.randint(1, field.DIE), rng.randint(1, field.DIE))
    return Report(
        province=battle.province, fought_by=_fought_by(game, battle), attacker=ours, defender=theirs
    )


def _playable(game: Med, battle: Battle) -> bool:
    opponent_at_hand = battle.defender is not None and not game.absent(battle.defender)
    return game.options.battles == "table" and battle.stage == "open" and opponent_at_hand


def commands(game: Med, sender: str, rng: Random) -> Iterator[Order]:
    for battle in game.state.battles:
        if battle.answerer == sender and not game.absent(sender):
            answer = Dispute if rng.random() < CHANCE_OF_DISPUTE else Confirm
            yield answer(province=battle.province, fought_by=_fought_by(game, battle))
        elif battle.attacker == sender and _playable(game, battle) and rng.random() < CHANCE_OF_MEETING:
            yield _report(game, battle, rng)


def rulings(game: Med, rng: Random) -> Iterator[Order]:
    for battle in game.state.battles:
        if battle.with_umpire:
            yield decision(game, _report(game, battle, rng))
    defenders = [attack.defender for attack in game.state.attacks if attack.defender]
    if defenders and not any(map(game.absent, game.board.seats)) and rng.random() < CHANCE_OF_ABSENCE:
        yield TimeOut(rng.choice(defenders), days_after(game.now, 6), reason="The player is away.")
