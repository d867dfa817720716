"""The games that there are to choose from."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from campaigner.catalogue.about import About, about_in, folder_of, pitch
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
    folder: Path

    @cached_property
    def about(self) -> About:
        return about_in(self.folder)


def game_names() -> list[str]:
    return sorted({*ruleset_names(), *bundled.bundled_rulebooks()})


def _rulebook(id: str) -> Game:
    top, _ = parse_one((bundled.FOLDER / id / RULES).read_bytes(), RULES)
    book = Reader().part(top, Rulebook, "a rulebook") or Rulebook()
    return Game(id, book.title, book.summary.strip(), is_rulebook=True, folder=bundled.FOLDER / id)


def _python_game(id: str) -> Game:
    ruleset = load_ruleset(id)
    return Game(id, ruleset.title, pitch(ruleset), is_rulebook=False, folder=folder_of(ruleset))


@cache
def all_games() -> tuple[Game, ...]:
    return (*map(_rulebook, bundled.bundled_rulebooks()), *map(_python_game, ruleset_names()))


def game_called(id: str) -> Game:
    for game in all_games():
        if game.id == id:
            return game
    raise BadInput("there is no such game; reload the page, and choose one")
