"""Sets everything up in .venv, then opens the console, plays a demo or runs the tests.
It needs only Python and git.

python run.py start              the console: play against bots, or start a campaign, in campaigns/
python run.py demo [RULESET]     bots play a campaign, and its site is served
python run.py test [ARGUMENT]... the test suite; arguments go to pytest
python run.py setup              only the set-up
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
VERSIONS = ("3.14", "3.13", "3.12", "3.11")
"""Those for which every pin in constraints.txt has a wheel. Any other would need a compiler."""


def call(*command, cwd=ROOT):
    code = subprocess.run(command, cwd=cwd).returncode
    if code:
        sys.exit(code)


def once(name, sources, *command):
    """Runs an installer, unless it has run since its sources last changed."""
    stamp = VENV / f"{name}.stamp"
    wanted = hashlib.sha256(b"".join((ROOT / source).read_bytes() for source in sources)).digest()
    if not stamp.exists() or stamp.read_bytes() != wanted:
        print(f"Installing {name} ...", flush=True)
        call(*command)
        stamp.write_bytes(wanted)


def is_suitable(*python):
    """Asks it, since a name on the PATH may be only a launcher with nothing behind it."""
    question = "import sys; print('%d.%d' % sys.version_info[:2])"
    try:
        answer = subprocess.run([*python, "-c", question], input="", capture_output=True, text=True)
    except OSError:
        return False
    return answer.stdout.strip() in VERSIONS


def find_python():
    """The command for this Python if it will do, or else for the newest installed one that will."""
    candidates = [[sys.executable]]
    for version in VERSIONS:
        candidates += [[f"python{version}"], ["py", f"-{version}"]]
    for python in candidates:
        if is_suitable(*python):
            return python
    sys.exit(
        f"Campaigner needs a Python from {VERSIONS[-1]} to {VERSIONS[0]}, and none was found. "
        f"Install Python {VERSIONS[0]} from python.org, and run this again."
    )


def set_up(for_tests):
    if not is_suitable(PYTHON):
        call(*find_python(), "-m", "venv", "--clear", VENV)
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    install = (*pip, "--constraint", "constraints.txt", "--editable", ".[dev]" if for_tests else ".")
    once("the test tools" if for_tests else "Campaigner", ["pyproject.toml", "constraints.txt"], *install)
    # Before 3.13, Python reads this link in the locale's encoding, and so trips on an accent in the path.
    for link in VENV.glob("[Ll]ib/**/site-packages/*campaigner.pth"):
        link.write_text(os.path.relpath(ROOT / "engine", link.parent), encoding="ascii")
    npm = shutil.which("npm")
    if for_tests and npm:
        once("the checkers from npm", ["package.json"], npm, "install", "--silent", "--no-package-lock")


def demo(ruleset=None):
    folder = ROOT / "demo" / (ruleset or "default")
    if not (folder / "_site").exists():
        shutil.rmtree(folder, ignore_errors=True)  # a demo that was interrupted
        call(PYTHON, "-m", "campaigner", "demo", folder, *(["--ruleset", ruleset] if ruleset else []))
    call(PYTHON, "-m", "campaigner", "serve", cwd=folder)


def main(task=None, *arguments):
    names_a_game = all(argument.replace("-", "").isalpha() for argument in arguments)
    if task not in ("start", "demo", "test", "setup") or (task == "demo" and not names_a_game):
        sys.exit(__doc__)
    set_up(for_tests=task in ("test", "setup"))
    if task == "start":
        call(PYTHON, "-m", "campaigner", "console", ROOT / "campaigns", *arguments)
    elif task == "demo":
        demo(*arguments[:1])
    elif task == "test":
        call(PYTHON, "-m", "pytest", "--numprocesses", "auto", "--dist", "worksteal", *arguments)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
