"""The games that there are to choose from."""

import inspect
import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from campaigner.core.data import Data
from campaigner.core.problems import BadInput
from campaigner.core.settings import RULES
from campaigner.reading.document import parse_one, read
from campaigner.rulebook import bundled
from campaigner.rulebook.model import Rulebook
from campaigner.rulebook.reader import Reader
from campaigner.rulesets import load_ruleset, ruleset_names

ABOUT = "about.yaml"


class About(Data):
    """What an umpire wants to know before choosing a game. It lies beside the game's rules."""

    players: str = ""
    length: str = ""
    battles: str = ""
    map: str = ""
    """What it needs of a map."""
    asks: tuple[str, ...] = ()
    """The options, besides its pace, to settle at the start."""


@dataclass(frozen=True)
class Game:
    id: str
    title: str
    summary: str
    is_rulebook: bool
    folder: Path

    @cached_property
    def about(self) -> About:
        """A game from another package need not have one."""
        file = self.folder / ABOUT
        return read(file.read_bytes(), str(file), About).value if file.is_file() else About()


def _rulebook(id: str) -> Game:
    top, _ = parse_one((bundled.FOLDER / id / RULES).read_bytes(), RULES)
    book = Reader().part(top, Rulebook, "a rulebook") or Rulebook()
    return Game(id, book.title, book.summary.strip(), is_rulebook=True, folder=bundled.FOLDER / id)


def _python_game(id: str) -> Game:
    ruleset = load_ruleset(id)
    first_sentence = re.split(r"(?<=\.)\s", ruleset.summary.strip(), maxsplit=1)[0]
    folder = Path(inspect.getfile(ruleset.state)).parent
    return Game(id, ruleset.title, " ".join(first_sentence.split()), is_rulebook=False, folder=folder)


@cache
def all_games() -> tuple[Game, ...]:
    return (*map(_rulebook, bundled.bundled_rulebooks()), *map(_python_game, ruleset_names()))


def game_called(id: str) -> Game:
    for game in all_games():
        if game.id == id:
            return game
    raise BadInput("there is no such game; reload the page, and choose one")
