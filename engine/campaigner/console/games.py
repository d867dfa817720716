"""The games that there are to choose from."""

import re
from dataclasses import dataclass
from functools import cache

from campaigner.core.problems import BadInput
from campaigner.core.settings import RULES
from campaigner.reading.document import parse_one
from campaigner.rulebook import bundled
from campaigner.rulebook.model import Rulebook
from campaigner.rulebook.reader import Reader
from campaigner.rulesets import load_ruleset, ruleset_names


@dataclass(frozen=True)
class Game:
    id: str
    title: str
    summary: str
    is_rulebook: bool


def _rulebook(id: str) -> Game:
    top, _ = parse_one((bundled.FOLDER / id / RULES).read_bytes(), RULES)
    book = Reader().part(top, Rulebook, "a rulebook") or Rulebook()
    return Game(id, book.title, book.summary.strip(), is_rulebook=True)


def _python_game(id: str) -> Game:
    ruleset = load_ruleset(id)
    first_sentence = re.split(r"(?<=\.)\s", ruleset.summary.strip(), maxsplit=1)[0]
    return Game(id, ruleset.title, " ".join(first_sentence.split()), is_rulebook=False)


@cache
def all_games() -> tuple[Game, ...]:
    return (*map(_rulebook, bundled.bundled_rulebooks()), *map(_python_game, ruleset_names()))


def game_called(id: str) -> Game:
    for game in all_games():
        if game.id == id:
            return game
    raise BadInput("there is no such game; reload the page, and choose one")
