"""A sound rulebook on a small map, and the mistakes that can be made in it."""

from pathlib import Path

from ruamel.yaml import YAML

from campaigner.bots.match import Match
from campaigner.core.board import Board, Faction, Province
from campaigner.core.dice import SeededDice
from campaigner.core.game import Game
from campaigner.core.problems import BadInput, Fault
from campaigner.reading.rulebooks import read_rulebook
from campaigner.reading.settings import game_of
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.parts import Formula
from campaigner.rulebook.world import world_of

FOLDER = Path(__file__).parents[1] / "rulebook"
SOUND = (FOLDER / "sound.yaml").read_text(encoding="utf-8")
_SHIRES = {
    "Alnwick": ("percy", "hills"),
    "Ripon": ("york", "plains"),
    "The Fens": (None, "marsh"),
    "Ludlow": (None, "hills"),
    "Chester": ("lancaster", "plains"),
}


def _ring():
    ids = [name.lower().replace(" ", "-") for name in _SHIRES]
    for nth, (name, (owner, terrain)) in enumerate(_SHIRES.items()):
        borders = (ids[nth - 1], ids[(nth + 1) % len(ids)])
        yield Province(ids[nth], name, owner, borders=borders, traits={"terrain": terrain, "wealth": nth})


BOARD = Board(
    tuple(Faction(name.lower(), name, "#888888") for name in ("York", "Lancaster", "Percy")), tuple(_ring())
)


class Warned(Fault):
    pass


def faults_of(text, board=BOARD):
    """Or, if it has none, its warnings."""
    try:
        _, warnings = read_rulebook(text if isinstance(text, bytes) else text.encode(), "rules.yaml", board)
    except BadInput as error:
        return list(error.faults)
    return [Warned(each.file, each.line, each.text) for each in warnings]


def cases_in(pattern):
    """Each changes the first `was` of the sound rulebook to `now`."""
    files = sorted(FOLDER.glob(pattern))
    return {name: case for file in files for name, case in YAML(typ="base").load(file).items()}


def edited(case, text=SOUND):
    assert case["was"] in text
    return text.replace(case["was"], case["now"], 1)


def compiled(text):
    """The ruleset, and the rulebook as it is stored."""
    stored, _ = read_rulebook(text if isinstance(text, bytes) else text.encode(), "rules.yaml", BOARD)
    return game_of("rulebook", BOARD, stored), stored


def opened(text):
    """A bots' game of it, before its first order."""
    ruleset, stored = compiled(text)
    match = Match.seeded(ruleset, 1, board=BOARD, rules=stored)
    list(match.scheduler.run(match.now))
    return match


def world_in(match):
    """With dice of its own, and a copy of the position."""
    return world_of(Game(match.ruleset, match.position.copy(), dice_source=SeededDice(1)))


def worked_out(world, text):
    """As in an effect of York's."""
    return world.value(Formula(text), Scope({"me": world.things.factions["york"]}, "a test"))
