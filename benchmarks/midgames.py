"""A game at its middle, with a key for every seat, as one engine records it. One file is still to come."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from measure import process

from campaigner.bots.demo import commit_files, order_file
from campaigner.commands.init import create_campaign
from campaigner.inbox.git import Git
from campaigner.reading.settings import SETTINGS, game_of, read_settings
from campaigner.record.campaign import Record
from campaigner.trust.secret import Keyring, Secret

CAMPAIGNER = (sys.executable, "-m", "campaigner")
SENT = "sent"
"""Tags the commit at which all the earlier files are in, and none is folded."""
FOLDED = "folded"


@dataclass(frozen=True)
class Engine:
    name: str
    source: Path
    """The folder that holds its package."""

    def environment(self, **more):
        return os.environ | {"PYTHONPATH": str(self.source)} | more

    def run(self, *arguments, cwd=None, **variables):
        """The CPU seconds of one command."""
        return process(*CAMPAIGNER, *arguments, cwd=cwd, env=self.environment(**variables))


def git(root, *arguments):
    return subprocess.run(["git", *arguments], cwd=root, capture_output=True, text=True, check=True).stdout


class Demo:
    """The order files of one engine's `demo`. Release 1's bots never change, so neither does their game."""

    def __init__(self, root, game, engine):
        self.root = root
        self.engine = engine
        if not root.exists():
            engine.run("demo", root, "--ruleset", game)
        log = git(root, "log", "--reverse", "--format=%ct %s", "--grep=^Send orders/")
        self.files = [self._file(*line.split(" Send ")) for line in log.splitlines()]

    def _file(self, seconds, path):
        return datetime.fromtimestamp(int(seconds), UTC), path, (self.root / path).read_bytes()

    def open(self, root, engine):
        """The same campaign at step 0, as `engine` opens it."""
        if engine == self.engine:
            shutil.copytree(self.root, root, ignore=shutil.ignore_patterns("_site"))
            git(root, "reset", "--hard", git(root, "rev-list", "--max-parents=0", "HEAD").strip())
            return
        settings = read_settings({SETTINGS: (self.root / SETTINGS).read_bytes()}).value
        (secret,) = Keyring.of(self.root).secrets
        create_campaign(root, game_of(settings.ruleset, None, None), settings, {}, secret, settings.start)


def key_files(record, time):
    """They come late, since a step more would change the secret rolls, and so the game."""
    for seat in record.board.seats:
        order = {"order": "key", "key": Secret(f"benchmark {seat}").recipient}
        yield time, f"orders/{seat}/key.yaml", order_file([order])


class MidGame:
    def __init__(self, root, demo, engine):
        self.root = root
        self.engine = engine
        *self.earlier, self.last = demo.files
        self.before = self.earlier[-1][0].isoformat()
        self.after = self.last[0].isoformat()
        if not (root.exists() and git(root, "tag", "--list", FOLDED)):
            self._prepare(demo)

    def _prepare(self, demo):
        shutil.rmtree(self.root, ignore_errors=True)
        demo.open(self.root, self.engine)
        git(self.root, "config", "gc.auto", "0")
        record = Record(self.root)
        keys = key_files(record, self.earlier[-1][0]) if record.game().foggy else ()
        commit_files(Git(self.root), [*self.earlier, *keys])
        git(self.root, "tag", SENT)
        self.run("advance", "--now", self.before, "--commit")
        git(self.root, "tag", FOLDED)

    def run(self, *arguments, **variables):
        return self.engine.run(*arguments, cwd=self.root, **variables)

    def check_out(self, tag):
        """As a fresh checkout has it: with no site, and nothing else left over but the secret."""
        git(self.root, "reset", "--hard", tag)
        git(self.root, "clean", "-fd")
        shutil.rmtree(self.root / "_site", ignore_errors=True)

    def send_the_last(self):
        commit_files(Git(self.root), [self.last])
