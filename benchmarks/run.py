"""Measures Campaigner beside its peers, and prints the table of docs/speed.md. Linux only.

python benchmarks/run.py [--orders N] [--runs N] [--peers VENV] [--release-1 DIR] [ROW]...
"""

import argparse
import compileall
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from collections import deque
from copy import copy
from functools import cache, partial
from itertools import pairwise
from pathlib import Path

import peer_sites
from measure import PEAKS, call, megabytes, process, side_by_side
from ruamel.yaml import YAML
from workload import Workload

from campaigner import atlas
from campaigner.core.fold import open_game
from campaigner.core.inputs import OrderFile
from campaigner.core.scheduler import Pending, Scheduler
from campaigner.record.campaign import Record

HERE = Path(__file__).parent
QUICK_RUNS = 15
RELEASE_1_PEAK = 179
"""In MB, over 10,000 orders."""
CAMPAIGNER = (sys.executable, "-m", "campaigner")
# Without Cairo, `build` does everything but the PNG.
WITHOUT_PNG = (
    sys.executable,
    "-c",
    'import sys; sys.modules["cairosvg"] = None; import campaigner.cli as cli; cli.main()',
)


def row(work, ours, theirs, most, unit="ms"):
    scale, ratio = {"µs": 1e6, "ms": 1e3, "s": 1, "MB": 1}[unit], ours / theirs
    verdict = "" if most is None else f"{most:.3g} | {'met' if ratio <= most else '**missed**'}"
    figures = f"{ours * scale:.3g} {unit} | {theirs * scale:.3g} {unit} | {ratio:.2f}"
    print(f"| {work} | {figures} | {verdict or '|'} |", flush=True)


def fresh_advance(root, now):
    """From the state as it was last committed."""
    subprocess.run(["git", "clean", "-qfd", "state"], cwd=root, check=True)
    subprocess.run(["git", "restore", "state"], cwd=root, check=True)
    return process(*CAMPAIGNER, "advance", "--now", now, cwd=root)


class Bench:
    def __init__(self, scratch, orders, runs, peers):
        self.scratch, self.orders, self.runs, self.peers = scratch, orders, runs, peers
        self.load = Workload(orders)
        self.unfolded, self.folded = cache(self._unfolded), cache(self._folded)

    def _unfolded(self, orders):
        """A campaign of that many committed orders, and the time of the last."""
        root = self.scratch / f"unfolded-{orders}"
        return root, self.load.campaign(root, orders)

    def _folded(self, orders):
        source, now = self.unfolded(orders)
        root = shutil.copytree(source, self.scratch / f"folded-{orders}")
        process(*CAMPAIGNER, "advance", "--now", now, "--commit", cwd=root)
        return root

    def diplomacy(self, what):
        script = [self.peers / "python", HERE / "peer_diplomacy.py", what]
        return float(subprocess.run(script, check=True, capture_output=True).stdout)

    def check(self):
        root = self.folded(100)
        ((sent, path, data),) = self.load.files(100, 101)
        (root / path).write_bytes(data)
        costs = side_by_side(
            lambda: process(*CAMPAIGNER, "check", path, "--now", sent.isoformat(), cwd=root),
            lambda: process(self.peers / "python", "-c", "import diplomacy; diplomacy.Game()"),
            QUICK_RUNS,
        )
        (root / path).unlink()
        row("`check` of one file, against starting `diplomacy` and a new game", *costs, 0.49)

    def fold(self):
        load, order_files, dice = self.load, self.load.order_files[:2000], self.load.dice()

        def steps():
            scheduler = Scheduler(load.ruleset, open_game(load.ruleset, load.opening).position, dice)
            scheduler.add(Pending(order_file.receipt.sent, order_file) for order_file in order_files)
            return scheduler.run(order_files[-1].receipt.sent)

        def with_timers():
            return call(lambda: deque(steps(), maxlen=0)) / len(order_files)

        def without_timers():
            timed = [(type(outcome.input), time.process_time()) for outcome in steps()]
            return statistics.mean(
                end - start for (_, start), (kind, end) in pairwise(timed) if kind is OrderFile
            )

        for work, trial, most in (
            ("Folding an order in memory, timers included, against `diplomacy`", with_timers, 0.7),
            ("The same, leaving out the timers' steps", without_timers, None),
        ):
            row(work, *side_by_side(trial, lambda: self.diplomacy("order"), QUICK_RUNS), most, "µs")

    def advance(self):
        root, now = self.unfolded(self.orders)
        files, loader = list(root.glob("orders/*/*.yaml")), YAML()

        def load():
            for file in files:
                loader.load(file)

        costs = side_by_side(lambda: fresh_advance(root, now), lambda: call(load), self.runs)
        row(f"First `advance` over {self.orders:,} files, against ruamel.yaml loading them", *costs, 1.4, "s")

    def one_more(self):
        def trial(orders):
            root = shutil.copytree(self.folded(orders), self.scratch / f"one-more-{orders}")
            return partial(fresh_advance, root, self.load.add(root, orders, orders + 1))

        costs = side_by_side(trial(self.orders), trial(100), QUICK_RUNS)
        row(f"One more order after {self.orders:,}, against after 100", *costs, 1.17)

    def svg(self):
        record = Record(self.folded(self.orders // 10))
        chart, view = atlas.load_chart(record.chart.parent), record.view

        def draw():
            board = copy(record.board)  # or the markers would come from the last drawing's cache
            return call(lambda: atlas.draw(chart, board, view))

        costs = side_by_side(draw, lambda: self.diplomacy("map"), QUICK_RUNS)
        row("One map's SVG, against `diplomacy`'s render", *costs, 0.2)

    def build(self):
        root, pelican, hugo = self.folded(self.orders // 10), self.scratch / "pelican", self.scratch / "hugo"
        ours = partial(process, *WITHOUT_PNG, "build", cwd=root)
        ours()
        pages = peer_sites.lay_out(root / "_site", pelican, hugo)
        costs = side_by_side(
            ours, lambda: process(self.peers / "pelican", "--quiet", cwd=pelican), QUICK_RUNS
        )
        row(f"`build`, per page of {pages}, PNG aside, against Pelican", *(c / pages for c in costs), 1 / 3)
        if shutil.which("hugo"):
            costs = side_by_side(ours, lambda: process("hugo", "--quiet", cwd=hugo), self.runs)
            row("The same against Hugo", *(cost / pages for cost in costs), 2)

    def scale(self):
        work = {
            "advance": lambda orders: fresh_advance(*self.unfolded(orders)),
            "verify": lambda orders: process(*CAMPAIGNER, "verify", cwd=self.folded(orders)),
            "build": lambda orders: process(*WITHOUT_PNG, "build", cwd=self.folded(orders)),
        }
        large = self.folded(self.orders)
        PEAKS.clear()
        for name, trial in work.items():
            costs = side_by_side(partial(trial, self.orders), partial(trial, self.orders // 10), self.runs)
            row(f"`{name}` of {self.orders:,} orders, against a tenth as many", *costs, 11, "s")
        row("Peak memory of those, against the limit", max(PEAKS), 500, 1, "MB")
        row("The same, against release 1's", max(PEAKS), RELEASE_1_PEAK, 1, "MB")
        row("`state/`, against the limit", megabytes(large / "state"), 50, 1, "MB")
        row("The site, against the limit", megabytes(large / "_site"), 100, 1, "MB")


ROWS = ("check", "fold", "advance", "one_more", "svg", "build", "scale")
BESIDE_RELEASE_1 = ("check", "fold", "advance", "one_more")


def release_1_rows(name, arguments):
    """By that release's own copy of this script, which plays the same game against the same peers."""
    folder = arguments.release_1.resolve()
    sizes = ("--orders", str(arguments.orders), "--runs", str(arguments.runs))
    command = [sys.executable, folder / "benchmarks/run.py", *sizes, "--peers", arguments.peers, name]
    env = os.environ | {"PYTHONPATH": str(folder / "engine")}
    table = subprocess.run(command, env=env, check=True, stdout=subprocess.PIPE, text=True).stdout
    for line in table.splitlines()[2:]:
        work, ours, theirs, ratio = (cell.strip() for cell in line.split("|")[1:5])
        print(f"| Release 1: {work} | {ours} | {theirs} | {ratio} | | |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", default=ROWS, help=", ".join(ROWS))
    parser.add_argument("--orders", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=5, help="of each slow measurement")
    parser.add_argument("--peers", type=Path, default=HERE / ".venv", help="where the peers are installed")
    parser.add_argument("--release-1", type=Path, metavar="DIR", help="where it is unpacked, to time it too")
    arguments = parser.parse_args()
    os.environ["GIT_CONFIG_PARAMETERS"] = "'gc.autoDetach=false'"  # no repacking behind a measurement
    compileall.compile_dir(Path(atlas.__file__).parents[1], quiet=1)  # as pip does for the peers
    if not arguments.peers.exists():
        venv.create(arguments.peers, with_pip=True)
        subprocess.run(
            [arguments.peers / "bin/pip", "install", "--quiet", "-r", HERE / "peers.txt"], check=True
        )
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), arguments.orders, arguments.runs, arguments.peers.resolve() / "bin")
        print("| Work | Ours | Theirs | Ratio | Target | |\n|---|---|---|---|---|---|")
        for name in arguments.rows:
            getattr(bench, name)()
            if arguments.release_1 and name in BESIDE_RELEASE_1:
                release_1_rows(name, arguments)


if __name__ == "__main__":
    main()
