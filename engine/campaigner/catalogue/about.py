"""What an umpire wants to know before choosing a game. It lies beside the game's rules, in `about.yaml`."""

import inspect
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from msgspec import Meta, field

from campaigner.core.data import Data, Json
from campaigner.core.problems import BadInput
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.words import counted, slug, suggest
from campaigner.reading.document import read
from campaigner.reading.tidy import squeezed

ABOUT = "about.yaml"
HOW_MEASURED = "In a game of turns, weeks are for players who use every deadline in full."
FOR_NEW_CAMPAIGNS: dict[str, Json] = {"wait-for-all": False}
"""For any game that has the option. Its default has to stay what stored campaigns were played by."""


class Setup(Data):
    """One way to play a game, such as a short scenario."""

    id: str
    title: str
    options: dict[str, Json] = field(default_factory=dict)
    weeks: Annotated[int, Meta(ge=1)] | None = None
    """If every deadline is used in full. None if only the umpire ends it."""
    battles: Annotated[int, Meta(ge=0)] = 0
    """How many each player fights on the table."""
    when: dict[str, Json] = field(default_factory=dict)
    """Options that ask for this set-up, if an umpire gives them and names none."""

    @property
    def length(self) -> str:
        return f"about {counted(self.weeks, 'week')}" if self.weeks else "no fixed end"

    @property
    def figures(self) -> str:
        if not self.weeks:
            return self.length
        if not self.battles:
            return f"{self.length}, with no tabletop battles"
        return f"{self.length} and {counted(self.battles, 'tabletop battle')} a player"

    def gives(self, options: Mapping[str, Json]) -> bool:
        return _loosely(options) <= _loosely(self.options)

    def is_asked_for(self, given: Mapping[str, Json]) -> bool:
        return bool(self.when) and _loosely(self.when) <= _loosely(given)


class About(Data):
    players: str = ""
    length: str = ""
    """In the game's own terms, such as rounds. Its weeks are the set-up's."""
    battles: str = ""
    map: str = ""
    """What it needs of a map."""
    asks: tuple[str, ...] = ()
    """The options, besides its pace, to settle at the start."""
    setups: tuple[Setup, ...] = ()
    """The first is the one that a new campaign gets."""

    def setup(self, id: str | None, given: Mapping[str, Json]) -> Setup | None:
        """The one that is named, or else that the `given` options ask for, or else the first."""
        if not id:
            asked_for = [setup for setup in self.setups if setup.is_asked_for(given)]
            return next(iter(asked_for or self.setups), None)
        named = {setup.id: setup for setup in self.setups}
        if not named:
            raise BadInput("this game has no set-ups to choose from; leave that out")
        if slug(id) not in named:
            raise BadInput(f"this game has no set-up called {id}; {suggest(id, named)}")
        return named[slug(id)]


def folder_of(ruleset: AnyRuleset) -> Path:
    """Of a game that is written in Python."""
    return Path(inspect.getfile(ruleset.state)).parent


def pitch(ruleset: AnyRuleset) -> str:
    """The first sentence of a Python game's summary."""
    first_sentence = re.split(r"(?<=\.)\s", ruleset.summary.strip(), maxsplit=1)[0]
    return " ".join(first_sentence.split())


def about_in(folder: Path) -> About:
    """A game from another package need not have one."""
    file = folder / ABOUT
    return read(file.read_bytes(), str(file), About).value if file.is_file() else About()


def _loosely(options: Mapping[str, Json]) -> set[tuple[str, str]]:
    return {(squeezed(name), squeezed(str(value))) for name, value in options.items()}
