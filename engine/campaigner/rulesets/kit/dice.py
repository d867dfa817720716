"""Hides whether a step made a secret roll."""

from campaigner.core.game import AnyGame


def mask_the_dice(game: AnyGame) -> None:
    """The record shows whether a step used the dice. Call this wherever that would betray a secret deed."""
    if game.foggy:
        game.roll(6, "nothing: it masks the other secret rolls", secret=True)
