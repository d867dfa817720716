"""The rules in words. A Python game brings its own, and a rulebook's are written here, for this campaign."""

from dataclasses import replace
from typing import TYPE_CHECKING

from campaigner.core.game import AnyGame
from campaigner.core.ruleset import AnyRuleset, Scoring
from campaigner.rulebook import Editions, has_rulebook

if TYPE_CHECKING:
    from campaigner.rulebook.prose.speaker import Speaker

_USUAL_WORDS = {"place": "province", "places": "provinces", "faction": "faction", "factions": "factions"}


def words(ruleset: AnyRuleset) -> dict[str, str]:
    """What the game calls a `place`, `places`, a `faction` and `factions`."""
    return _USUAL_WORDS | dict(ruleset.words)


def python_game(ruleset: AnyRuleset) -> AnyRuleset | None:
    """Without any house rules. None if a rulebook is the whole game."""
    return ruleset.rulebooks.base if isinstance(ruleset.rulebooks, Editions) else ruleset


def counters(ruleset: AnyRuleset) -> list[str]:
    """A faction's facts, in its rulebook's order. A stored view has them by the alphabet."""
    from campaigner.rulebook.editing import rules_of

    return ["team", *rules_of(ruleset).counters["faction"]]


def summary(game: AnyGame) -> str:
    if not has_rulebook(game.ruleset):
        return game.ruleset.summary
    from campaigner.rulebook.prose import page  # slow to import, and most campaigns have no rulebook

    base = python_game(game.ruleset)
    if base is None:
        return page.summary(_speaker(game))
    return f"{base.summary}\n\n{page.house_summary(_speaker(game), _top_level(base.summary))}"


def scoring(game: AnyGame) -> Scoring | None:
    usual = game.ruleset.scoring
    if usual is None or not has_rulebook(game.ruleset):
        return usual
    from campaigner.rulebook.prose import page

    base = python_game(game.ruleset)
    own = base.scoring.sentence if base and base.scoring else ""
    return replace(usual, sentence=f"{own} {page.scoring(_speaker(game))}".strip())


def _speaker(game: AnyGame) -> "Speaker":
    from campaigner.rulebook.prose.speaker import Speaker

    return Speaker.of(game)


def _top_level(markdown: str) -> int:
    marks = (line.partition(" ")[0] for line in markdown.splitlines() if line.startswith("#"))
    return min(map(len, marks), default=2)
