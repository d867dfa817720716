"""Stores a short bots' game of each ruleset that has none yet in the present format, for tests/frozen/."""

import json
import tempfile
import zipfile
from pathlib import Path

from campaigner import Campaign
from campaigner.bots.demo import demo
from campaigner.record.steps import FORMAT
from campaigner.rulesets import bundled_rulesets, load_ruleset

FROZEN = Path(__file__).parents[1] / f"tests/frozen/format-{FORMAT}"
STEPS = 80
"""It is cut off at half of this, in mid-play."""


def freeze(name, target):
    with (
        tempfile.TemporaryDirectory() as scratch,
        zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        root = Path(scratch) / name
        demo(root, load_ruleset(name), seed=1, to_end=False, most_steps=STEPS)
        for path in sorted(root.rglob("*")):
            if path.is_file() and ".git" not in path.parts:
                archive.write(path, path.relative_to(root))
        archive.writestr("shown.json", json.dumps(Campaign(root).show(), indent=1))


if __name__ == "__main__":
    FROZEN.mkdir(parents=True, exist_ok=True)
    for name in bundled_rulesets():
        if not (FROZEN / f"{name}.zip").exists():
            freeze(name, FROZEN / f"{name}.zip")
