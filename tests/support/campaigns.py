"""Real campaigns in temporary folders, driven through the command line as an umpire would."""

import contextlib
import json
import os
import shutil
import subprocess
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import patch

import pytest
from click.testing import CliRunner

from campaigner.cli import main
from campaigner.rulesets import bundled_rulesets

START = "2025-03-03T09:00"
"""A Monday, and in the past, since `advance` refuses the future."""
_KEPT = tempfile.TemporaryDirectory()
_started = {}
"""A spare of each campaign that a fixture has started, since copying one is far quicker than `init`."""


def each_game(slow):
    """Parameters, of which the `slow` are left to the longer run."""
    return [pytest.param(name, marks=[pytest.mark.long] * (name in slow)) for name in bundled_rulesets()]


def run(folder, *arguments, exits=0):
    """Runs a command in a folder, and returns all that it printed. A traceback fails the test."""
    with contextlib.chdir(folder):
        result = CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)
    assert exits is None or result.exit_code == exits, result.output
    return result.output


def git(folder, *arguments, at=None):
    env = dict(os.environ)
    for role in ("AUTHOR", "COMMITTER"):
        env |= {f"GIT_{role}_NAME": "Tester", f"GIT_{role}_EMAIL": "tester@example.invalid"}
        if at:
            moment = datetime.fromisoformat(at)
            env[f"GIT_{role}_DATE"] = moment.replace(tzinfo=moment.tzinfo or UTC).isoformat()
    done = subprocess.run(["git", *map(str, arguments)], cwd=folder, env=env, capture_output=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode().strip()


class Campaign:
    def __init__(self, root):
        self.root = Path(root)

    @classmethod
    def start(cls, root, ruleset="mediterranean", *arguments, start=START, workflows=False):
        """The workflows come with a wheel of the engine, which few tests need and every copy would carry."""
        variables = sorted(pair for pair in os.environ.items() if pair[0].startswith(("CAMPAIGNER_", "GIT")))
        key = repr((Path(root).name, ruleset, arguments, start, variables))
        # In its own body, a test may have changed the rules, or want two campaigns with different secrets.
        shared = not workflows and os.environ.get("PYTEST_CURRENT_TEST", "").endswith("(setup)")
        if shared and key in _started:
            return cls(shutil.copytree(_started[key], root, dirs_exist_ok=True))
        without = patch("campaigner.github.workflows.github_files", dict)
        with contextlib.nullcontext() if workflows else without:
            run(Path(root).parent, "init", root, "--ruleset", ruleset, "--start", start, *arguments)
        if shared:
            _started[key] = shutil.copytree(root, Path(_KEPT.name, str(len(_started))))
        return cls(root)

    def copy(self, root):
        return Campaign(shutil.copytree(self.root, root))

    def run(self, *arguments, exits=0):
        return run(self.root, *arguments, exits=exits)

    def git(self, *arguments, at=None):
        return git(self.root, *arguments, at=at)

    def write(self, path, content):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_bytes(content if isinstance(content, bytes) else content.encode())

    def edit(self, path, old, new):
        text = (self.root / path).read_text(encoding="utf-8")
        assert old in text
        self.write(path, text.replace(old, new, 1))

    def commit(self, at, files=None):
        for path, content in (files or {}).items():
            self.write(path, content)
        self.git("add", "--all")
        self.git("commit", "--quiet", "--message", "A change", at=at)

    def send(self, name, content, at):
        """Commits `orders/NAME.yaml`."""
        self.commit(at, {f"orders/{name}.yaml": content})

    def advance(self, now, *arguments):
        return self.run("advance", "--now", now, *arguments)

    def show(self, *arguments):
        return json.loads(self.run("show", "--json", *arguments))

    def steps(self):
        return [json.loads(path.read_bytes()) for path in sorted(self.root.glob("state/steps/*/*.json"))]

    def state(self):
        files = (path for path in (self.root / "state").rglob("*") if path.is_file())
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in files}
