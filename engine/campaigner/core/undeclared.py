"""The adapter for rulesets written in release 1's way, which make their own forms.

Such a ruleset gives `choices`, and lists each phase's orders in the phase. Its orders have no `heading`, so
nothing is derived from them, none is checked as it loads, and a method of theirs called `cost` is their own.
"""

from campaigner.core.forms import Form
from campaigner.core.game import AnyGame
from campaigner.core.settings import UMPIRE


def undeclared_forms(game: AnyGame, sender: str) -> list[Form]:
    ruleset = game.ruleset
    if ruleset.choices is None or game.position.finished:
        return []
    forms = [form for part in ruleset.parts for form in part.choices(game, sender)]
    if sender in game.board.seats or sender == UMPIRE:
        forms += ruleset.choices(game, sender)
    return forms
