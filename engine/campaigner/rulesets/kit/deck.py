"""A deck that stores only which cards remain, so that there is no order to leak."""

from typing import TypeVar

from campaigner.core.game import AnyGame

Card = TypeVar("Card")


def draw_card(game: AnyGame, remaining: list[Card], label: str) -> Card:
    """Takes a card out of `remaining` by a secret roll. The caller decides who is shown it."""
    return remaining.pop(game.lot(range(len(remaining)), label, secret=True))
