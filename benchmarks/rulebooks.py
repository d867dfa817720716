"""Measures the bundled rulebooks against their targets, and exits with 1 if any is missed.

python benchmarks/rulebooks.py [fold] [check] [balance] [--games N] [--only RULEBOOK]...
"""

import argparse
import gc
import statistics
import sys
import tempfile
import time
from functools import cache
from itertools import islice
from pathlib import Path

from measure import process

from campaigner import atlas
from campaigner.bots.match import Match
from campaigner.bots.simulate import play_one, summarise
from campaigner.core.fold import fold
from campaigner.core.inputs import OrderFile
from campaigner.core.settings import RULES
from campaigner.reading.rulebooks import read_rulebook
from campaigner.reading.settings import game_of
from campaigner.rulebook.bundled import FOLDER, SCENARIO, bundled_rulebooks
from campaigner.rulesets import load_ruleset, ruleset_names

MOST_TIMES = 3
FOLDED_STEPS = 300
"""Of each game, since some of the Python games run to thousands."""
CHECKED_LINES = 300
MOST_SECONDS = 1
RUNS = 5
NEED_ONLY_END = ("free-form",)


@cache
def bundled(name):
    """Its ruleset, board and rules."""
    scenario = FOLDER / name / SCENARIO
    board, _ = atlas.compile_file(scenario.read_bytes(), str(scenario))
    rules, _ = read_rulebook((FOLDER / name / RULES).read_bytes(), RULES, board)
    gc.freeze()  # or every collection would walk the map compiler's libraries
    return game_of(name, board, rules), board, rules


def match_of(name, seed):
    if name not in bundled_rulebooks():
        return Match.seeded(load_ruleset(name), seed)
    ruleset, board, rules = bundled(name)
    return Match.seeded(ruleset, seed, {}, board, rules)


def order_cost(name, seed):
    """Milliseconds. Every step counts, since an order that waits is carried out at a deadline."""
    spent = []

    def timed(*arguments):
        started = time.process_time()
        outcome = fold(*arguments)
        spent.append(time.process_time() - started)
        return outcome

    match = match_of(name, seed)
    match.scheduler.fold = timed
    inputs = [outcome.input for outcome in islice(match.play(), FOLDED_STEPS)]
    return 1000 * sum(spent) / sum(len(each.orders) for each in inputs if isinstance(each, OrderFile))


def folding(names, games):
    """The games take turns, so that a slow spell falls on all of them."""
    everything = [*ruleset_names(), *names]
    trials = [{name: order_cost(name, seed) for name in everything} for seed in range(1, RUNS + 1)]
    costs = {name: statistics.median(trial[name] for trial in trials) for name in everything}
    usual = statistics.median(costs[name] for name in ruleset_names())
    print("| Game | CPU ms an order | Against the median Python game |\n|---|--:|--:|")
    for name, cost in costs.items():
        print(f"| `{name}` | {cost:.2f} | {cost / usual:.1f} |")
        if name in names and cost > MOST_TIMES * usual:
            yield f"an order of {name} costs more than {MOST_TIMES} times a Python game's"


def long_rulebook():
    """The longest, with more triggers until it has enough lines that are not blank or comments."""
    texts = ((FOLDER / name / RULES).read_text(encoding="utf-8") for name in bundled_rulebooks())
    text = max(texts, key=len)
    trigger = (
        "  - on: round\n"
        "    each: me in factions\n"
        "    if: me.score > count(p for p in me.frontier if p.owner)\n"
        "    do:\n"
        '      - say: "{me} holds {me.places}, and ranks {me.rank}."\n'
    )
    while (
        sum(bool(line.strip()) and not line.strip().startswith("#") for line in text.splitlines())
        < CHECKED_LINES
    ):
        text = text.replace("\ntriggers:\n", f"\ntriggers:\n{trigger}")
    return text


def checking(names, games):
    """The whole command, with Python's start."""
    with tempfile.TemporaryDirectory() as folder:
        text = long_rulebook()
        Path(folder, RULES).write_text(text, encoding="utf-8")
        command = (sys.executable, "-m", "campaigner", "check", RULES)
        seconds = statistics.median(process(*command, cwd=folder) for _ in range(RUNS))
    print(f"`campaigner check` of a rulebook of {len(text.splitlines())} lines: {seconds:.2f} CPU seconds")
    if seconds >= MOST_SECONDS:
        yield f"checking takes {MOST_SECONDS} second or more"


def fair_range(rules, board):
    """Of the games that one seat wins."""
    sides = len(rules.book.get("teams", ())) or len(board.seats)
    return (0.35, 0.65) if sides == 2 else (0.5 / sides, 2 / sides)


def balance(names, games):
    print("| Rulebook | Ended | Wins by seat, % | Target, % | Battles | CPU s a game |")
    print("|---|--:|---|---|--:|--:|")
    for name in names:
        ruleset, board, rules = bundled(name)
        started = time.process_time()
        results = [play_one(name, {}, seed, board, rules, thorough=False) for seed in range(1, games + 1)]
        seconds = (time.process_time() - started) / games
        summary = summarise(ruleset, results)
        shares = {seat: summary.wins.get(seat, 0) / games for seat in board.seats}
        least, most = fair_range(rules, board)
        wins = ", ".join(f"{100 * share:.1f}" for share in shares.values())
        target = "none" if name in NEED_ONLY_END else f"{100 * least:g} to {100 * most:g}"
        battles = summary.events.get("result", 0) / games
        print(
            f"| `{name}` | {summary.finished:,} | {wins} | {target} | {battles:.0f} | {seconds:.2f} |",
            flush=True,
        )
        yield from (f"{name}: {failure}" for failure in summary.failures)
        if name not in NEED_ONLY_END:
            yield from (f"{name}: no bot gave `{order}`" for order in summary.unused)
            yield from (
                f"{name}: {seat} won {share:.1%}"
                for seat, share in shares.items()
                if not least <= share <= most
            )


PARTS = {"fold": folding, "check": checking, "balance": balance}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; by default all")
    parser.add_argument("--games", type=int, default=1000, help="bots' games of each rulebook")
    parser.add_argument("--only", action="append", choices=bundled_rulebooks())
    given = parser.parse_args()
    if not set(given.parts) <= set(PARTS) or given.games < 1:
        parser.error(f"the parts are {', '.join(PARTS)}, and --games is at least 1")
    misses = []
    for part in given.parts or PARTS:
        misses += PARTS[part](given.only or bundled_rulebooks(), given.games)
        print()
    for miss in misses:
        print(f"MISSED: {miss}", file=sys.stderr)
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
