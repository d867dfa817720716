"""The forms of one battle, for rulesets written in release 1's way."""

from collections.abc import Iterator
from typing import Any

from campaigner.core.forms import Form
from campaigner.core.game import AnyGame
from campaigner.rulesets.kit.battles import Battle, Battles


def battle_forms(rules: Battles, game: AnyGame, battle: Battle[Any], sender: str) -> Iterator[Form]:
    """Those by which this sender can report, answer or decide it."""
    naming = battle.naming(game).items()
    return (form for form in rules.choices(game, sender) if naming <= form.given.items())
