"""Measures Campaigner beside its peers, and prints the table of docs/speed.md. Linux only.

python benchmarks/run.py [--orders N] [--runs N] [--peers VENV] [ROW]...
"""

import argparse
import compileall
import json
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from functools import cached_property
from pathlib import Path

import peer_sites
from measure import call, median, megabytes, process
from ruamel.yaml import YAML
from workload import Workload

from campaigner import atlas
from campaigner.core.course import Course, Pending
from campaigner.core.fold import open_game
from campaigner.record.campaign import Record

HERE = Path(__file__).parent
CAMPAIGNER = (sys.executable, "-m", "campaigner")
# Without Cairo, `build` does everything but the PNG.
WITHOUT_PNG = (
    sys.executable,
    "-c",
    'import sys; sys.modules["cairosvg"] = None; import campaigner.cli as cli; cli.main()',
)


def row(work, ours, theirs, most, unit="ms"):
    scale, ratio = {"µs": 1e6, "ms": 1e3, "s": 1, "MB": 1}[unit], ours / theirs
    verdict = "" if most is None else f"{most:.2g} | {'met' if ratio <= most else '**missed**'}"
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
        self.load, self._folded = Workload(orders), {}

    def folded(self, orders):
        """A campaign of that many orders, and the cost of its first `advance`."""
        if orders not in self._folded:
            root = self.scratch / str(orders)
            now = self.load.campaign(root, orders)
            cost = median(lambda: fresh_advance(root, now), self.runs)
            process(*CAMPAIGNER, "advance", "--now", now, "--commit", cwd=root)
            self._folded[orders] = root, cost
        return self._folded[orders]

    @cached_property
    def diplomacy(self):
        script = [self.peers / "python", HERE / "peer_diplomacy.py"]
        return json.loads(subprocess.run(script, check=True, capture_output=True).stdout)

    def check(self):
        root, _ = self.folded(100)
        ((sent, path, data),) = self.load.files(100, 101)
        (root / path).write_bytes(data)
        ours = median(lambda: process(*CAMPAIGNER, "check", path, "--now", sent.isoformat(), cwd=root), 9)
        (root / path).unlink()
        theirs = median(lambda: process(self.peers / "python", "-c", "import diplomacy; diplomacy.Game()"), 9)
        row(
            "`check` of one file, against starting `diplomacy` and a new game",
            ours.seconds,
            theirs.seconds,
            1,
        )

    def fold(self):
        load, letters = self.load, self.load.letters[:2000]

        def play():
            course = Course(load.ruleset, open_game(load.ruleset, load.opening).position, dice)
            course.post(Pending(letter.receipt.sent, letter) for letter in letters)
            for _ in course.run(letters[-1].receipt.sent):
                pass

        dice = load.dice()
        ours = median(lambda: call(play), 5) / len(letters)
        row(
            "Folding an order in memory, timers included, against `diplomacy`",
            ours,
            self.diplomacy["order"],
            1,
            "µs",
        )

    def advance(self):
        root, ours = self.folded(self.orders)
        files, loader = list(root.glob("orders/*/*.yaml")), YAML()
        theirs = median(lambda: call(lambda: [loader.load(file) for file in files]), self.runs)
        row(
            f"First `advance` over {self.orders:,} files, against ruamel.yaml loading them",
            ours.seconds,
            theirs,
            2,
            "s",
        )

    def one_more(self):
        def cost(orders):
            root = shutil.copytree(self.folded(orders)[0], self.scratch / "one-more")
            now = self.load.add(root, orders, orders + 1)
            seconds = median(lambda: fresh_advance(root, now), 9).seconds
            shutil.rmtree(root)
            return seconds

        row(f"One more order after {self.orders:,}, against after 100", cost(self.orders), cost(100), 1.5)

    def svg(self):
        record = Record(self.folded(self.orders // 10)[0])
        chart = atlas.load_chart(record.chart.parent)
        ours = median(lambda: call(lambda: atlas.draw(chart, record.board, record.view)), 21)
        row("One map's SVG, against `diplomacy`'s render", ours, self.diplomacy["map"], 0.2)

    def build(self):
        root, pelican, hugo = (
            self.folded(self.orders // 10)[0],
            self.scratch / "pelican",
            self.scratch / "hugo",
        )
        ours = median(lambda: process(*WITHOUT_PNG, "build", cwd=root), self.runs).seconds
        pages = peer_sites.lay_out(root / "_site", pelican, hugo)
        theirs = median(lambda: process(self.peers / "pelican", "--quiet", cwd=pelican), self.runs).seconds
        row(f"`build`, per page of {pages}, PNG aside, against Pelican", ours / pages, theirs / pages, 1 / 3)
        if shutil.which("hugo"):
            theirs = median(lambda: process("hugo", "--quiet", cwd=hugo), self.runs).seconds
            row("The same against Hugo", ours / pages, theirs / pages, None)

    def scale(self):
        (large, first), (small, tenth) = self.folded(self.orders), self.folded(self.orders // 10)
        costs = {"advance": (first, tenth)}
        for name, command in (("verify", CAMPAIGNER), ("build", WITHOUT_PNG)):
            costs[name] = [
                median(lambda r=root, c=(*command, name): process(*c, cwd=r), self.runs)
                for root in (large, small)
            ]
        for name, (many, few) in costs.items():
            row(
                f"`{name}` of {self.orders:,} orders, against a tenth as many",
                many.seconds,
                few.seconds,
                11,
                "s",
            )
        row(
            "Peak memory of those, against the limit",
            max(many.megabytes for many, _ in costs.values()),
            500,
            1,
            "MB",
        )
        row("`state/`, against the limit", megabytes(large / "state"), 50, 1, "MB")
        row("The site, against the limit", megabytes(large / "_site"), 100, 1, "MB")


ROWS = ("check", "fold", "advance", "one_more", "svg", "build", "scale")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", default=ROWS, help=", ".join(ROWS))
    parser.add_argument("--orders", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=3, help="of each slow measurement")
    parser.add_argument("--peers", type=Path, default=HERE / ".venv", help="where the peers are installed")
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


if __name__ == "__main__":
    main()
