"""Runs a command in a process that dies at a chosen moment, with no chance to tidy up."""

import subprocess
import sys

KILLED = 9
SCRIPT = f"""
import os, pkgutil, sys
from campaigner.cli import main

sys.modules["cairosvg"] = None
_, function, when, *arguments = sys.argv
owner, _, name = function.rpartition(".")
owner = pkgutil.resolve_name(owner)
usual = getattr(owner, name)

def dying(*given, **named):
    if given and str(given[0]).endswith(when):
        os._exit({KILLED})
    return usual(*given, **named)

setattr(owner, name, dying)
main(arguments)
"""


def kill(folder, *arguments, at, when=""):
    """It dies on calling the function `at` with a first argument that ends with `when`."""
    command = [sys.executable, "-c", SCRIPT, at, when, *map(str, arguments)]
    done = subprocess.run(command, cwd=folder, capture_output=True)
    assert done.returncode == KILLED, done.stderr
