"""Tries settings out by letting deadlines pass, with dice that count for nothing."""

from msgspec.structs import replace

from campaigner.core.choices import choices
from campaigner.core.data import plain
from campaigner.core.dice import SeededDice
from campaigner.core.fold import first_to_ring, fold, next_due, open_game
from campaigner.core.inputs import Opening, TimerDue
from campaigner.core.position import Commitment, Position
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.settings import UMPIRE, Settings
from campaigner.core.visibility import publicly, seen_by, view

STEPS = 60
"""At least a whole turn of every bundled game."""


def changes_rules(old: Settings, new: Settings) -> bool:
    if (old.options, old.tables, old.rules) != (new.options, new.tables, new.rules):
        return True
    return bool(plain(old.board) != plain(new.board))  # boards themselves are compared by identity


def breakdown(ruleset: AnyRuleset, position: Position) -> Exception | None:
    """What the rules would raise from here, if nobody sent anything."""
    try:
        _let_time_pass(ruleset, position)
    except Exception as error:
        return error
    return None


def breakdown_from_start(ruleset: AnyRuleset, settings: Settings) -> Exception | None:
    """The same for a new game, which needs no secret."""
    try:
        position = open_game(ruleset, Opening("trial", settings, Commitment("", ""))).position
    except Exception as error:
        return error
    return breakdown(ruleset, position)


def _let_time_pass(ruleset: AnyRuleset, position: Position) -> None:
    position = replace(position, settings=replace(position.settings, dice="chain"), paused=None)
    game = seen_by(ruleset, position, UMPIRE)
    view(game)
    for sender in game.senders:
        choices(game, sender)
    for _ in range(STEPS):
        due = next_due(position)
        if due is None:
            return
        timer_due = TimerDue(first_to_ring(ruleset, position, due))
        position = fold(ruleset, position, timer_due, due, due, SeededDice(0)).position
        publicly(ruleset, position)
