"""What a nation has left to order with, besides ducats."""

from collections.abc import Iterator

from campaigner.contract import Allowance
from campaigner.rulesets.mediterranean import actions, agreements, reach
from campaigner.rulesets.mediterranean.state import Med


def allowances(game: Med, nation: str) -> Iterator[Allowance]:
    figures = game.state.nations[nation]
    if figures.fallen or game.state.settling or game.position.finished:
        return
    hint = "Each building, change of taxes, proposal or attack takes one until it is over."
    yield Allowance("Actions", actions.free_slots(game, nation), game.options.action_slots, hint)
    if figures.bonus_actions:
        hint = "Each allows one action more, once, when you have no other left."
        yield Allowance("Bonus actions", figures.bonus_actions, hint=hint)
    left = reach.attacks_left(game, nation)
    if left is not None:
        hint = "They must last the whole campaign. Defending, and joining an ally, take none."
        yield Allowance("Attacks", left, game.options.attack_limit, hint)
    limit = game.options.agreement_limit
    room = max(limit - len(agreements.held_by(game, nation)), 0)
    hint = "Each agreement that you sign takes one, until it runs out or is broken."
    yield Allowance("Room for agreements", room, limit, hint)
    if figures.siege_trains:
        hint = "Each goes with one attack at a time, and is used up by a siege or a defeat."
        yield Allowance("Siege trains", max(reach.spare_trains(game, nation), 0), figures.siege_trains, hint)
