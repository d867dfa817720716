"""Fills `tests/frozen/release-N/` with whatever it lacks. Run it on the release's own commit.

PYTHONPATH=tests python tools/freeze_release.py N
"""

import json
import lzma
import os
import sys
import tempfile
import zipfile
from pathlib import Path

from freeze_campaign import SAMPLES, freeze_campaign

from campaigner.rulesets import bundled_rulesets
from support import interface
from support.campaigns import git
from support.frozen import FROZEN, FrozenCampaign
from support.refolding import recording

EXAMPLE = Path(__file__).parents[1] / "examples/reivers"


def freeze_game(name, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(lzma.compress(json.dumps(recording(name, seed=1)).encode()))


def freeze_example(target):
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in git(EXAMPLE, "ls-files").splitlines():
            archive.write(EXAMPLE / path, path)


def freeze_interface(release, target):
    entries = interface.of_the_engine()
    with tempfile.TemporaryDirectory() as scratch:
        for name in SAMPLES:
            campaign = FrozenCampaign.unpack(name, Path(scratch) / name, release)
            campaign.take_a_quiet_step()
            campaign.run("build")
            entries |= interface.of_a_campaign(name, campaign)
    # One entry a line, so that it can be searched.
    lines = (f"{json.dumps(name)}: {json.dumps(entry)}" for name, entry in sorted(entries.items()))
    target.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8", newline="\n")


def freeze_release(release):
    folder = FROZEN / release
    for name in SAMPLES:
        if not (folder / f"campaigns/{name}").exists():
            freeze_campaign(name, folder / f"campaigns/{name}")
    for name in bundled_rulesets():
        if not (folder / f"games/{name}.json.xz").exists():
            freeze_game(name, folder / f"games/{name}.json.xz")
    if not (folder / "reivers.zip").exists():
        freeze_example(folder / "reivers.zip")
    if not (folder / "interface.json").exists():
        freeze_interface(release, folder / "interface.json")


if __name__ == "__main__":
    os.environ |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    freeze_release(f"release-{int(sys.argv[1])}")
