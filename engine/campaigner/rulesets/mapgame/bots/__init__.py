"""A bot that builds, researches and makes war on whoever it can beat."""

from collections.abc import Iterator
from random import Random

from campaigner.contract import UMPIRE, Order
from campaigner.rulesets.kit.battles import Confirm, Dispute
from campaigner.rulesets.kit.bots import decision
from campaigner.rulesets.kit.turns import Done
from campaigner.rulesets.mapgame.bots import spending, treaties, war
from campaigner.rulesets.mapgame.bots.draft import Draft
from campaigner.rulesets.mapgame.combat import computed
from campaigner.rulesets.mapgame.seats import ChooseNation, choosers, free_nations
from campaigner.rulesets.mapgame.state import Realm, owner_and_name
from campaigner.rulesets.mapgame.umpire import JudgePlan


def _battle_orders(game: Realm, by: str, rng: Random) -> Iterator[Order]:
    for battle in game.state.battles:
        report = computed(game, battle)
        report.margin = (report.margin or 0) + rng.randint(-4, 4)
        if by == UMPIRE and battle.stage in ("disputed", "overdue"):
            yield decision(game, report)
        elif by == battle.attacker and battle.stage == "open":
            yield report
        elif by == battle.answerer:
            yield (Dispute if rng.random() < 0.1 else Confirm)(province=battle.province)


def _turn_orders(game: Realm, by: str, rng: Random) -> list[Order]:
    draft = Draft(game, by, rng)
    spending.learn(draft)
    war.command(draft)
    treaties.treat(draft)
    if draft.turns_left >= spending.LAST_LEVY:
        spending.arm(draft)
    spending.develop(draft)
    return [*draft.orders, Done()]


def bot(game: Realm, by: str, rng: Random) -> list[Order]:
    match game.state.turn.phase:
        case "nations" if by in choosers(game):
            return [ChooseNation(rng.choice(free_nations(game)))]
        case "orders" if by in game.state.turn.statuses and by not in game.state.turn.done:
            return _turn_orders(game, by, rng)
        case "plans" if by == UMPIRE:
            return [JudgePlan(*owner_and_name(id), rng.randint(-3, 5)) for id in game.state.plans]
    return list(_battle_orders(game, by, rng))
