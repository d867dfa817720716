"""A bot that builds what scores, signs what pays, and attacks where most is to be won."""

from random import Random

from campaigner.contract import UMPIRE, Order
from campaigner.rulesets.kit.bots import legal
from campaigner.rulesets.mediterranean.bots import table
from campaigner.rulesets.mediterranean.bots.answers import answers
from campaigner.rulesets.mediterranean.bots.wishes import best_action
from campaigner.rulesets.mediterranean.state import Med


def bot(game: Med, sender: str, rng: Random) -> list[Order]:
    orders: list[Order] = []
    if sender == UMPIRE:
        orders += table.rulings(game, rng)
    elif sender in game.board.seats:
        # An answer can change what is legal, so an action waits for another visit.
        orders += list(answers(game, sender, rng)) or best_action(game, sender, rng)
    orders += table.commands(game, sender, rng)
    return [order for order in orders if legal(game, order, sender)]
