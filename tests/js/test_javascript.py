"""Runs the JavaScript's unit tests, and holds its types to the engine's classes."""

import re
import shutil
import subprocess
from pathlib import Path

import msgspec
import pytest

from campaigner.core.forms import Choice, Field, Form
from campaigner.core.view import Allowance, Arrow, FactionView, Marker, Table, View, Wait
from campaigner.publish.desk_data import Desk, Kind, Score, Sender, Slot
from campaigner.rulesets.kit.agenda import Agenda, LaterPhase

HERE = Path(__file__).parent
TYPES = HERE.parents[1] / "types/data.d.ts"
OLDEST_NODE = (20, 11)
"""The first that can set the date in a test."""


def test_the_unit_tests_pass():
    node = shutil.which("node")
    if node is None:
        pytest.skip("there is no node on PATH; install Node 20.11 or later")
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if tuple(map(int, re.findall(r"\d+", version)[:2])) < OLDEST_NODE:
        pytest.skip(f"node is {version}; install Node 20.11 or later")
    files = sorted(HERE.glob("*.test.js"))
    assert files
    done = subprocess.run(
        [node, "--test", "--test-reporter=spec", *files], capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr


def declared(kind):
    """Each field of the interface of the same name, and whether it must be there."""
    body = re.search(
        rf"^interface {kind.__name__} {{(.*?)^}}", TYPES.read_text("utf-8"), re.MULTILINE | re.DOTALL
    )[1]
    return {name: not mark for name, mark in re.findall(r'^  "?([\w-]+)"?(\??):', body, re.MULTILINE)}


def written(kind):
    return {field.encode_name: field.required for field in msgspec.structs.fields(kind)}


@pytest.mark.parametrize(
    "kind",
    [
        Choice,
        Field,
        Form,
        Slot,
        Kind,
        Score,
        Sender,
        Desk,
        Allowance,
        Arrow,
        Marker,
        Table,
        Wait,
        Agenda,
        LaterPhase,
    ],
)
def test_a_type_has_the_fields_that_the_engine_writes(kind):
    assert declared(kind) == written(kind)


@pytest.mark.parametrize("kind", [View, FactionView])
def test_a_partial_type_has_no_other_field(kind):
    assert declared(kind)
    assert declared(kind).items() <= written(kind).items()
