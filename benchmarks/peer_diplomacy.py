"""Run by the peers' Python. Prints the CPU seconds of one order and of one map, as JSON."""

import json
import random
import statistics
import time

from diplomacy import Game


def per_order(seed):
    rng, game, spent, orders = random.Random(seed), Game(), 0, 0
    for _ in range(40):
        possible = game.get_all_possible_orders()  # choosing is not timed
        chosen = {
            power: [
                rng.choice(sorted(possible[at])) for at in game.get_orderable_locations(power) if possible[at]
            ]
            for power in game.powers
        }
        started = time.process_time()
        for power, given in chosen.items():
            game.set_orders(power, given)
        game.process()
        spent, orders = spent + time.process_time() - started, orders + sum(map(len, chosen.values()))
    return spent / orders


def per_map(game):
    started = time.process_time()
    game.render()
    return time.process_time() - started


board = Game()
print(
    json.dumps(
        {
            "order": statistics.median(map(per_order, range(5))),
            "map": statistics.median(per_map(board) for _ in range(21)),
        }
    )
)
