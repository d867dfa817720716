"""Hides whether a step made a secret roll."""

from campaigner.core.game import AnyGame


def mask_the_dice(game: AnyGame) -> None:
    """As a step of a phase's close."""
    game.mask_the_dice()
