"""Rulebooks: a whole game, or house rules for one, in a YAML file. See docs/rulebooks.md.

This module is light, since every campaign passes through it. The compiler is loaded only for a rulebook.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from random import Random

import msgspec

from campaigner.core.board import Board
from campaigner.core.data import canonical
from campaigner.core.game import AnyGame
from campaigner.core.orders import Order
from campaigner.core.problems import Problem
from campaigner.core.ruleset import AnyRuleset, Rulebooks
from campaigner.core.settings import RULES, Settings
from campaigner.rulesets import load_ruleset

OWN = "rulebook"
"""The `ruleset` of a campaign whose rulebook is not one of ours."""


@dataclass(frozen=True, eq=False)  # it is the key of a cache, several times a step
class Editions(Rulebooks):
    """Every form that one game can take."""

    base: AnyRuleset | None
    """The Python game, unless the rulebook is the whole of it."""

    def ruleset(self, settings: Settings) -> AnyRuleset:
        return _edition(self, settings)

    def objections(self, game: AnyGame, new: Settings) -> Iterator[Problem]:
        from campaigner.rulebook.editing import obstacles

        return (
            Problem("rules", f"{RULES}:{line}: {text}") for line, text in obstacles(game, self.ruleset(new))
        )

    def carry_over(self, game: AnyGame, old: AnyRuleset) -> None:
        from campaigner.rulebook.editing import carry_over

        carry_over(game, old)

    def differences(self, old: Settings, new: Settings) -> Iterator[tuple[str, str]]:
        from campaigner.rulebook.differences import differences

        return differences(old.rules, new.rules)


@cache
def editions_of(base: AnyRuleset | None) -> Editions:
    return Editions(base)


def ruleset_of(settings: Settings) -> AnyRuleset:
    """The game that these settings are for, with their rulebook."""
    whole = settings.rules is not None and not settings.rules.house
    return editions_of(None if whole else load_ruleset(settings.ruleset)).ruleset(settings)


def has_rulebook(ruleset: AnyRuleset) -> bool:
    editions = ruleset.rulebooks
    return isinstance(editions, Editions) and (
        editions.base is None or ruleset is not amendable(editions.base)
    )


def lacks_factions(board: Board) -> list[str]:
    """All that a rulebook asks of a map."""
    return [] if board.seats else ["a game needs at least one faction; list them under `nations`"]


@cache
def amendable(ruleset: AnyRuleset) -> AnyRuleset:
    """The same game, but heeding whatever house rules a position has."""
    if ruleset.rulebooks:
        return ruleset
    return replace(ruleset, rulebooks=editions_of(ruleset), bot=ruleset.bot or _random_bot)


def _random_bot(game: AnyGame, sender: str, rng: Random) -> list[Order]:
    from campaigner.rulesets.kit.bots import random_bot

    return random_bot(game, sender, rng)


@lru_cache(maxsize=32)
def _edition(editions: Editions, settings: Settings) -> AnyRuleset:
    if settings.rules is None:
        assert editions.base is not None
        return amendable(editions.base)
    seats = len(settings.board.seats) if settings.board else 0
    return _compiled(editions, settings.ruleset, canonical(settings.rules.book), seats)


@lru_cache(maxsize=16)
def _compiled(editions: Editions, id: str, stored: bytes, seats: int) -> AnyRuleset:
    from campaigner.rulebook.compiler import whole_game
    from campaigner.rulebook.house.compiler import with_house_rules
    from campaigner.rulebook.model import Rulebook
    from campaigner.rulebook.rules import Rules

    rules = Rules(msgspec.json.decode(stored, type=Rulebook), editions.base)
    ruleset = with_house_rules(editions.base, rules) if editions.base else whole_game(id, rules, seats)
    return replace(ruleset, rulebooks=editions)
