"""Which Python `run.py` sets up with, among stand-ins on the PATH."""

import importlib.util
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")


@pytest.fixture
def install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))

    def program(name, script):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
        path.chmod(0o755)
        return str(path)

    return program


@pytest.fixture
def script(install, monkeypatch):
    """`run.py`, as if started by Python 3.15."""
    spec = importlib.util.spec_from_file_location("run", Path(__file__).parents[1] / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    monkeypatch.setattr(sys, "executable", install("python", "echo 3.15"))
    return module


def test_the_python_that_was_asked_is_used_if_it_will_do(script, install):
    asked = install("python", "echo 3.11")
    install("python3.14", "echo 3.14")
    assert script.find_python() == [asked]


def test_otherwise_the_newest_that_really_runs(script, install):
    install("python3.14", "echo 'pyenv: python3.14: command not found' >&2; exit 127")
    install("python3.13", "echo 3.13")
    install("python3.11", "echo 3.11")
    assert script.find_python() == ["python3.13"]


def test_the_windows_launcher_is_asked(script, install):
    install("py", '[ "$1" = -3.12 ] && echo 3.12')
    assert script.find_python() == ["py", "-3.12"]


def test_with_none_it_says_which_to_install(script, install):
    install("python3.10", "echo 3.10")
    with pytest.raises(SystemExit, match=r"from 3\.11 to 3\.14, and none was found\. Install Python 3\.14"):
        script.find_python()


@pytest.mark.parametrize(("made_by", "again"), [("3.15", True), ("3.12", False)])
def test_a_venv_is_made_again_only_if_its_python_will_not_do(script, install, tmp_path, made_by, again):
    install("python3.13", "echo 3.13")
    calls = []
    script.call = lambda *command: calls.append(command)
    script.VENV = tmp_path / "venv"
    script.PYTHON = install("venv/bin/python", f"echo {made_by}")
    script.set_up(for_tests=False)
    assert (calls[0] == ("python3.13", "-m", "venv", "--clear", script.VENV)) == again


def test_start_opens_the_console_on_a_folder_apart_from_the_sample_campaign(script):
    calls = []
    script.set_up = lambda for_tests: calls.append(for_tests)
    script.call = lambda *command: calls.append(command[3:])
    script.main("start", "--no-open")
    assert calls == [False, ("console", script.ROOT / "campaigns", "--no-open")]
