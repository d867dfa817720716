"""Run by the peers' Python. Prints the CPU seconds of one `order` or one `map`, as asked."""

import random
import statistics
import sys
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


if sys.argv[1] == "order":
    print(statistics.median(map(per_order, range(3))))
else:
    board = Game()
    print(statistics.median(per_map(board) for _ in range(7)))
