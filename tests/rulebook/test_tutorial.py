"""Follows docs/rulebooks.md. A block's file is named after its language, and `+` replaces sections of it."""

import re
import shlex
from pathlib import Path

from support.campaigns import git, run

TUTORIAL = Path(__file__).parents[2] / "docs" / "rulebooks.md"
BLOCK = re.compile(r"^```(\w+) ?(\+?) ?(\S*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def sections(text):
    return {found[1]: found[0] for found in re.finditer(r"^([\w-]+):.*\n(?:(?: .*)?\n)*", text, re.MULTILINE)}


def write(file, text, adds):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("".join((sections(file.read_text()) | sections(text)).values()) if adds else text)


def carry_out(folder, session):
    """Each line under a command must be among what it prints. Gives the folder in which it ends."""
    for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", session, re.MULTILINE):
        program, *arguments = shlex.split(command)
        if program == "cd":
            folder = (folder / arguments[0]).resolve()
        elif program == "git":
            git(folder, *arguments)
        else:
            printed = " ".join(run(folder, *arguments, exits=int("did you mean" in shown)).split())
            assert [line for line in shown.splitlines() if line not in printed] == [], printed
    return folder


def test_every_step_does_what_it_says(tmp_path):
    folder = tmp_path
    blocks = BLOCK.findall(TUTORIAL.read_text(encoding="utf-8"))
    for language, adds, name, text in blocks:
        if language == "console":
            folder = carry_out(folder, text)
        else:
            write(folder / name, text, adds)
    assert "rounds: 8" in (tmp_path / "salt-road/rules.yaml").read_text()
    assert (tmp_path / "our-sea/rules.yaml").exists()
