"""The mid-game campaigns under `tests/frozen/release-*/`, unpacked as their umpire would have them."""

import json
import lzma
import shutil
from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path

import pytest

from support.campaigns import Campaign, git

FROZEN = Path(__file__).parents[1] / "frozen"


def name_of(path):
    """Such as `release-1/old-regime`."""
    return f"{path.relative_to(FROZEN).parts[0]}/{path.name.partition('.')[0]}"


def in_ci(pattern, *quick):
    """A parameter for each sample. Those whose names begin with none of `quick` are left to the long run."""
    return [
        pytest.param(
            path, id=name_of(path), marks=[] if name_of(path).startswith(quick) else pytest.mark.long
        )
        for path in sorted(FROZEN.glob(pattern))
    ]


class FrozenCampaign(Campaign):
    """`unpack("old-regime", folder)` gives a clean checkout of `main`, with the secret and no remote."""

    def __init__(self, root, source):
        super().__init__(root)
        self.source = source
        self.keys = {path.stem: path for path in sorted(source.glob("keys/*.txt"))}
        """Each seat's private key file, for `show --key`."""
        self.unfolded = self.git("diff", "--name-only", "HEAD~", "HEAD")
        """The order file that the last commit added."""
        self.time = datetime.fromisoformat(self.git("log", "-1", "--format=%cI"))
        """When that file was sent. Nothing in the campaign is later."""

    @classmethod
    def unpack(cls, game, root, release="release-1"):
        source = FROZEN / release / "campaigns" / game
        root = Path(root).resolve()
        git(source, "clone", "--quiet", "history.bundle", root)
        git(root, "remote", "remove", "origin")
        shutil.copyfile(source / "secret.txt", root / ".campaigner-secret")
        return cls(root, source)

    @cached_property
    def shown(self):
        """What that release's `show` printed: `public`, `all`, and by seat `keys` and `keys-as-text`."""
        return json.loads(lzma.decompress((self.source / "shown.json.xz").read_bytes()))

    def take_a_quiet_step(self):
        """Folds an announcement in place of the last order, so that today's engine writes the position."""
        self.git("reset", "--quiet", "--hard", "HEAD~")
        soon = datetime.fromisoformat(self.git("log", "-1", "--format=%cI")) + timedelta(seconds=1)
        self.send("umpire/quiet", "{order: announce, text: All quiet.}", soon.isoformat())
        self.advance(soon.isoformat())
