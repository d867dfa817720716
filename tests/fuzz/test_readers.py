"""A quick, seeded run of every reader, and proof that the harness finds what it is meant to."""

import os
from itertools import islice

import pytest

from campaigner.core import scalars
from campaigner.core.problems import BadInput
from fuzz.readers import READERS
from fuzz.running import Run, Sample

QUICK = {
    "orders": (30, 60),
    "settings": (1, 30),
    "tables": (1, 20),
    "rulebooks": (1, 5),
    "house-rules": (1, 8),
    "anchors": (1, 1),
    "links": (2, 3),
    "grid": (1, 4),
    "picture": (1, 1),
    "outlines": (2, 3),
    "lotto": (15, 40),
    "chat": (26, 40),
    "issues": (6, 40),
}
"""How many samples, and how many inputs."""


@pytest.mark.parametrize("name", READERS)
def test_a_reader_accepts_an_edited_sample_or_refuses_it_by_line(name):
    samples, inputs = QUICK[name]
    run = Run(list(islice(READERS[name](), samples))).repeat(1, inputs)
    for finding in run.findings.values():
        raise finding.error
    assert run.tried == inputs


@pytest.mark.parametrize(
    ("way", "budget"), [(Run.repeat, 40), pytest.param(Run.explore, 10, marks=pytest.mark.long)]
)
def test_a_planted_bug_is_found_and_saved_and_the_run_goes_on(way, budget, monkeypatch, tmp_path):
    sample = next(READERS["settings"]())
    monkeypatch.setattr(scalars, "whole", int)  # which raises ValueError, and gives no advice
    run = Run([sample], folder=tmp_path)
    way(run, 1, budget)
    assert list(run.findings) == ["ValueError: tidy.py _scalar"]
    assert 0 < run.accepted < run.tried
    (saved,) = tmp_path.glob("*/input")
    with pytest.raises(ValueError, match="invalid literal"):
        sample.read(saved.read_bytes())


def refusing(error):
    def read(data):
        raise error

    return read


def spinning(data):
    while True:
        pass


@pytest.mark.parametrize(
    ("read", "kinds"),
    [
        (refusing(BadInput.at("a.yaml", 1, "this is wrong; put it right")), []),
        (refusing(BadInput("this is wrong; put it right")), ["Unclear: no file or line"]),
        (refusing(BadInput.at("a.yaml", 10**6, "this is wrong; put it right")), ["Unclear: no such line"]),
        (refusing(BadInput.at("a.yaml", 1, "no")), ["Unclear: too short or too long a message"]),
    ],
)
def test_a_refusal_must_be_clear(read, kinds):
    assert list(Run([Sample("a.yaml", b"a: 1", read)]).repeat(1, 1).findings) == kinds


@pytest.mark.skipif(os.name != "posix", reason="it needs a timer's signal")
def test_an_input_that_never_ends_is_a_finding():
    run = Run([Sample("a.yaml", b"a: 1", spinning)], patience=0.02).repeat(1, 1)
    assert list(run.findings) == ["TooSlow: test_readers.py spinning"]
