"""Whole bots' games as each release played them. The same inputs and dice must give the same game."""

import json
import lzma
from fnmatch import fnmatchcase
from typing import NamedTuple

import pytest

from support.frozen import FROZEN, in_ci, name_of
from support.refolding import differences


class Intended(NamedTuple):
    """A difference that is meant. One that no longer occurs fails the test."""

    game: str
    """Such as `release-1/old-regime`."""
    path: str
    """A pattern such as `/position/state/fleets/*/morale`, `/ledger/*/reason` or `/rolls*`."""
    why: str
    step: int | None = None
    """None is every step, as for a new field. A mended rule names its step, and play resumes as recorded."""


TRACKED = "Waiting orders are followed to their fates"
INTENDED: list[Intended] = [
    Intended("release-1/italian-wars", "/position/held/*/id", TRACKED),
    Intended(
        "release-1/italian-wars", "/ledger/*/reason", "Upkeep and bribes give a unit's name, not its id"
    ),
    Intended("release-1/mapgame", "/position/held/*/id", TRACKED),
    Intended("release-1/old-regime", "/position/held/*/id", TRACKED),
]


def load(path):
    return json.loads(lzma.decompress(path.read_bytes()))


def first_surprise(game, intended):
    unseen = set(intended)
    for step, change in differences(game, resume_after={each.step for each in intended}):
        excuses = {
            each for each in intended if each.step in (None, step) and fnmatchcase(change["path"], each.path)
        }
        if not excuses:
            return f"step {step} differs: {change}"
        unseen -= excuses
    return f"intended, but not found: {unseen}" if unseen else None


@pytest.mark.parametrize("path", in_ci("release-*/games/*.json.xz", "release-1", "release-2/norman-africa"))
def test_a_whole_game_gives_the_same_position_ledger_and_rolls_at_every_step(path):
    game = load(path)
    assert "/winners" in [change["path"] for change in game["steps"][-1]["changes"]]
    assert first_surprise(game, [each for each in INTENDED if each.game == name_of(path)]) is None


@pytest.fixture
def opening():
    """The first steps of a short game, to tamper with."""
    game = load(FROZEN / "release-1/games/mediterranean.json.xz")
    return game | {"steps": game["steps"][:120]}


def paths_at(game, number):
    return [change["path"] for step, change in differences(game) if step == number]


def test_a_different_roll_payment_or_position_is_found_at_its_step(opening):
    steps = opening["steps"]
    rolled = next(number for number, step in enumerate(steps) if step["rolls"])
    steps[rolled]["rolls"][0]["result"] += 1
    steps[0]["ledger"][0]["amount"] = "0.5"
    steps[100]["changes"].append({"op": "replace", "path": "/id", "value": "another"})
    assert "/rolls/0/result" in paths_at(opening, rolled)
    assert "/ledger/0/amount" in paths_at(opening, 0)
    assert "/position/id" in paths_at(opening, 100)
    assert "/position/id" not in paths_at(opening, 99)


def test_only_what_is_listed_as_intended_is_let_pass(opening):
    intended = [each for each in INTENDED if each.game == "release-1/mediterranean" and each.step is None]
    opening["steps"][100]["changes"].append({"op": "add", "path": "/voided", "value": ["a-file"]})
    once = Intended("", "/position/voided", "A mended rule", 100)
    assert first_surprise(opening, intended).startswith("step 100 differs")
    assert first_surprise(opening, [*intended, once._replace(step=99)]).startswith("step 100 differs")
    assert first_surprise(opening, [*intended, once]) is None
    assert first_surprise(opening, [*intended, once._replace(step=None)]) is None
    assert "not found" in first_surprise(opening, [*intended, once, once._replace(path="/rolls*")])
