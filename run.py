"""Sets everything up in .venv, then plays a demo or runs the tests. It needs only Python and git.

python run.py demo [RULESET]     bots play a campaign, and its site is served
python run.py test [ARGUMENT]... the test suite; arguments go to pytest
python run.py setup              only the set-up
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def call(*command, cwd=ROOT):
    if code := subprocess.run(command, cwd=cwd).returncode:
        sys.exit(code)


def once(name, sources, *command):
    """Runs an installer, unless it has run since its sources last changed."""
    stamp = VENV / f"{name}.stamp"
    wanted = hashlib.sha256(b"".join((ROOT / source).read_bytes() for source in sources)).digest()
    if not stamp.exists() or stamp.read_bytes() != wanted:
        print(f"Installing {name} ...", flush=True)
        call(*command)
        stamp.write_bytes(wanted)


def set_up(for_tests):
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    name, target = ("the test tools", ".[dev]") if for_tests else ("Campaigner", ".")
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    once(
        name,
        ["pyproject.toml", "constraints.txt"],
        *pip,
        "--constraint",
        "constraints.txt",
        "--editable",
        target,
    )
    # Before 3.13, Python reads this link in the locale's encoding, and so trips on an accent in the path.
    for link in VENV.glob("[Ll]ib/**/site-packages/*campaigner.pth"):
        link.write_text(os.path.relpath(ROOT / "engine", link.parent), encoding="ascii")
    if for_tests and (npm := shutil.which("npm")):
        once("the checkers from npm", ["package.json"], npm, "install", "--silent", "--no-package-lock")


def demo(ruleset=None):
    folder = ROOT / "demo" / (ruleset or "default")
    if not (folder / "_site").exists():
        shutil.rmtree(folder, ignore_errors=True)  # a demo that was interrupted
        call(PYTHON, "-m", "campaigner", "demo", folder, *(["--ruleset", ruleset] if ruleset else []))
    call(PYTHON, "-m", "campaigner", "serve", cwd=folder)


def main(task=None, *arguments):
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Campaigner needs Python 3.11 or newer.")
    if task not in ("demo", "test", "setup") or (
        task == "demo" and not all(a.replace("-", "").isalpha() for a in arguments)
    ):
        sys.exit(__doc__)
    set_up(for_tests=task != "demo")
    if task == "demo":
        demo(*arguments[:1])
    elif task == "test":
        call(PYTHON, "-m", "pytest", "--numprocesses", "auto", *arguments)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
