"""Measures the map compiler, and prints its table in docs/figures.md.

python benchmarks/maps.py [--world GEOJSON] [--before CHECKOUT] [--runs N] [ROW]...
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import map_samples
from measure import side_by_side

ROOT = Path(__file__).resolve().parents[1]
MEDITERRANEAN = "engine/campaigner/rulesets/mediterranean/map/places.yaml"
# A new process each time, so that no trial finds the Earth or the letters already unpacked.
TRIAL = """
import pathlib, sys, time
from campaigner import atlas
from campaigner.atlas import compiler

data = pathlib.Path(sys.argv[1]).read_bytes()
started = time.process_time()
board, chart = atlas.compile_file(data, sys.argv[1])
seconds = time.process_time() - started
print(seconds, len(atlas.draw(chart, board, atlas.opening(board)).encode()) / 1000)
"""
KINDS = {
    "anchors": ("anchored places on invented land", 100),
    "earth": ("anchored places on the Earth", 100),
    "roads": ("cities with roads", 100),
    "hexes": ("hexes", 900),
    "land": ("places laid out as a land", 50),
    "network": ("places in a network", 50),
    "picture": ("places on a picture", 50),
    "outlines": ("outlines", 50),
}
"""What each sample is made of, and the smaller of the two counts."""


def trial(places, checkout=ROOT):
    """CPU seconds to read and compile a places file, and the kilobytes of its SVG."""
    settings = os.environ | {"PYTHONPATH": str(checkout / "engine")}
    said = subprocess.check_output([sys.executable, "-c", TRIAL, places], env=settings)
    return tuple(map(float, said.split()))


def seconds(places, checkout=ROOT):
    return trial(places, checkout)[0]


def row(work, measured, target, met):
    print(f"| {work} | {measured} | {target} | {'met' if met else '**missed**'} |", flush=True)


def under(work, measured, limit, unit):
    row(work, f"{measured:.3g} {unit}", f"under {limit} {unit}", measured < limit)


def ratio(work, ours, theirs, most):
    row(
        work, f"{ours:.3g} s / {theirs:.3g} s = {ours / theirs:.2f}", f"at most {most}", ours / theirs <= most
    )


def sizes(given, scratch):
    for work, kind, count in (
        ("A map of 30 by 30 hexes", map_samples.hexes, 900),
        ("A network of 200 places", map_samples.network, 200),
    ):
        places = map_samples.write(kind, count, scratch)
        under(work, statistics.median(seconds(places) for _ in range(given.runs)), 2, "s")


def world(given, scratch):
    if not given.world:
        print("The world is skipped without --world.", file=sys.stderr)
        return
    shutil.copy(given.world, scratch / "world.geojson")
    places = scratch / "world.yaml"
    places.write_text(
        json.dumps({"title": "The World", "outlines": {"file": "world.geojson", "name": "NAME"}})
    )
    time, kilobytes = statistics.median_low(trial(places) for _ in range(given.runs))
    under("The world in 1400, from GeoJSON", time, 10, "s")
    under("Its SVG", kilobytes, 500, "kB")


def mediterranean(given, scratch):
    ours = partial(seconds, ROOT / MEDITERRANEAN)
    if given.before:
        theirs = partial(ours, given.before.resolve())
        ratio("The Mediterranean, against the earlier compiler", *side_by_side(ours, theirs, given.runs), 0.5)
    else:
        under("The Mediterranean", statistics.median(ours() for _ in range(given.runs)), 3, "s")


def tenfold(kind, given, scratch):
    noun, few = KINDS[kind]
    large, small = (
        map_samples.write(getattr(map_samples, kind), count, scratch) for count in (10 * few, few)
    )
    costs = side_by_side(partial(seconds, large), partial(seconds, small), given.runs)
    ratio(f"{10 * few:,} {noun}, against {few}", *costs, 15)


ROWS = {"sizes": sizes, "world": world, "mediterranean": mediterranean}
ROWS |= {kind: partial(tenfold, kind) for kind in KINDS}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", default=list(ROWS), help=", ".join(ROWS))
    parser.add_argument("--world", type=Path, help="world_1400.geojson, whose features are named by NAME")
    parser.add_argument("--before", type=Path, help="an earlier checkout, to compile the Mediterranean too")
    parser.add_argument("--runs", type=int, default=5, help="of each measurement")
    given = parser.parse_args()
    unknown = [name for name in given.rows if name not in ROWS]
    if unknown:
        parser.error(f"there is no row {unknown[0]}; choose from {', '.join(ROWS)}")
    if given.before and not (given.before / "engine/campaigner").is_dir():
        parser.error(f"{given.before} is not a checkout: it has no engine/campaigner")
    print("| Work | Measured | Target | |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for name in given.rows:
            ROWS[name](given, Path(scratch))


if __name__ == "__main__":
    main()
