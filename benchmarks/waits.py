"""Times what people wait for, in the middle of each game, beside release 1. Linux only.

    python benchmarks/waits.py [--game NAME]... [--keep FOLDER] [--again] [--runs N] [ROW]...

Both engines get the same order files, and each keeps its own record. A rulebook has no figure for release 1.
"""

import argparse
import compileall
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

from midgames import FOLDED, SENT, Demo, Engine, MidGame
from ruamel.yaml import YAML

from campaigner.publish.cache import CACHE, cache_folder
from campaigner.publish.desk_engine import runtime
from campaigner.record.campaign import Record
from campaigner.rulesets import ruleset_names
from campaigner.trust.sealing import armour_in, open_envelope
from campaigner.trust.secret import Keyring

HERE = Path(__file__).resolve().parent
RELEASE_1 = "d110a98"
RULEBOOKS = ("banners", "empires")
QUICK = 3
"""How many times as often a quick row is run."""


def to_the_site(game, cache):
    """One order, through `advance`, to a site with its picture. `cache` is what the run starts with."""
    game.check_out(FOLDED)
    game.send_the_last()
    with tempfile.TemporaryDirectory() as scratch:
        variables = {CACHE: str(shutil.copytree(cache, Path(scratch, "cache")))}
        spent = game.run("advance", "--now", game.after, "--commit", **variables)
        spent += game.run("build", **variables)
    if not (game.root / "_site/map.png").exists():
        raise RuntimeError("the site has no picture; install Cairo")
    return spent


def check(game):
    """Of the last file as its player wrote it, since a sealed one can only be checked for its shape."""
    game.check_out(FOLDED)
    _, path, data = game.last
    (game.root / path).write_bytes(unsealed(game, data))
    return game.run("check", path, "--now", game.after)


def fold(game):
    """Of each order so far, within one `advance` from step 0. Timers count, and the public view does not."""
    game.check_out(SENT)
    command = [sys.executable, HERE / "timed_fold.py", "advance", "--now", game.before]
    said = subprocess.run(command, cwd=game.root, env=game.engine.environment(), capture_output=True)
    if said.returncode:
        raise RuntimeError(said.stderr.decode())
    orders = sum(len(YAML(typ="safe").load(unsealed(game, data))) for _, _, data in game.earlier)
    return float(said.stdout.split()[-1]) / orders


def verify(game):
    game.check_out(FOLDED)
    return game.run("verify")


def unsealed(game, data):
    armour = armour_in(data.decode())
    return open_envelope(armour, Keyring.of(game.root).secrets).orders if armour else data


def story(game):
    """Shows whether the two engines made the same game of the same files."""
    game.check_out(FOLDED)
    steps = list(Record(game.root).steps())
    kinds = Counter(event.kind for step in steps for event in step.events)
    return f"{len(steps)} steps, {kinds['refused']} refused in public"


class Bench:
    """One game. `theirs` is None for a rulebook."""

    def __init__(self, name, ours, theirs, runs, scratch):
        self.name = name
        self.ours = ours
        self.theirs = theirs
        self.runs = runs
        self.scratch = scratch

    def rows(self, trials, theirs, runs, unit):
        """The trials and release 1 take turns. Each row shows the turn with its median ratio."""
        turns = [
            (theirs(self.theirs) if self.theirs else None, [trial(self.ours) for trial in trials.values()])
            for _ in range(runs)
        ]
        for nth, work in enumerate(trials):
            pairs = [(costs[nth], old) for old, costs in turns]
            ratios = [new / (old or 1) for new, old in pairs]
            new, old = pairs[ratios.index(statistics.median_low(ratios))]
            scale = {"ms": 1e3, "s": 1}[unit]
            beside = f"{old * scale:.3g} {unit} | {new / old:.2f}" if old else "|"
            print(f"| {self.name} | {work} | {new * scale:.3g} {unit} | {beside} |", flush=True)

    def site(self):
        """A cold run has only Pyodide, which is a download. A warm one has what the first build kept."""
        runtime.packed()
        cold = self.scratch / "cold"
        cold.mkdir()
        for download in cache_folder().glob("pyodide-*.zip"):
            shutil.copy(download, cold)
        warm = shutil.copytree(cold, self.scratch / "warm")
        self.ours.check_out(SENT)
        self.ours.run("build", **{CACHE: str(warm)})
        trials = {
            "One order to the site, cold": partial(to_the_site, cache=cold),
            "The same, with a workflow's cache": partial(to_the_site, cache=warm),
        }
        self.rows(trials, partial(to_the_site, cache=cold), self.runs, "s")

    def check(self):
        self.rows({"`check` of one file": check}, check, QUICK * self.runs, "ms")

    def fold(self):
        self.rows({"Folding an order": fold}, fold, self.runs, "ms")

    def verify(self):
        self.rows({"`verify`": verify}, verify, self.runs, "s")


ROWS = ("site", "check", "fold", "verify")


def release_1(folder):
    if not folder.exists():
        archive = subprocess.run(
            ["git", "archive", RELEASE_1], cwd=HERE.parent, capture_output=True, check=True
        )
        folder.mkdir(parents=True)
        subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    return Engine("release-1", folder / "engine")


def prepared(folder, name, ours, theirs, again):
    """Our campaign, and release 1's if it has the game."""
    folder.mkdir(parents=True, exist_ok=True)
    is_old = name in ruleset_names()
    if again:
        for stale in (ours.name,) if is_old else (ours.name, "demo"):
            shutil.rmtree(folder / stale, ignore_errors=True)
    demo = Demo(folder / "demo", name, theirs if is_old else ours)
    games = [MidGame(folder / each.name, demo, each) for each in ((ours, theirs) if is_old else (ours,))]
    for game in games:
        print(f"{name}, {game.engine.name}: {len(demo.files)} files, {story(game)}", file=sys.stderr)
    return games if is_old else (*games, None)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rows", nargs="*", default=ROWS, help=", ".join(ROWS))
    parser.add_argument("--game", action="append", help="a game or a bundled rulebook; repeat it")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the campaigns between runs")
    parser.add_argument("--again", action="store_true", help="make our records again, as the rules changed")
    parser.add_argument("--runs", type=int, default=1, help="turns for each slow row")
    parser.add_argument("--release-1", type=Path, help="where it is unpacked, if it is")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        keep = (asked.keep or Path(temporary)).resolve()
        ours = Engine("ours", HERE.parent / "engine")
        theirs = release_1((asked.release_1 or keep / "release-1").resolve())
        for engine in (ours, theirs):
            compileall.compile_dir(engine.source, quiet=1)  # as pip does
        print("| Game | Work | Ours | Release 1 | Ratio |\n|---|---|---|---|---|")
        for name in asked.game or (*ruleset_names(), *RULEBOOKS):
            games = prepared(keep / name, name, ours, theirs, asked.again)
            bench = Bench(name, *games, asked.runs, Path(tempfile.mkdtemp(dir=temporary)))
            for row in asked.rows:
                getattr(bench, row)()


if __name__ == "__main__":
    main()
