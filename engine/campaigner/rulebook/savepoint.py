"""Undoes what a step has done since some moment, all but its rolls."""

from campaigner.core.game import AnyGame

_DICE = ("rolled", "table_rolls", "draws", "drawn")


class Savepoint:
    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._position = game.position.copy()
        self._told = len(game.events)
        self._paid = len(game.ledger)

    def restore(self) -> None:
        """In place, since the turn's own code is holding on to the position and the turn."""
        position = self._game.position
        for name in position.__struct_fields__:
            if name not in ("state", *_DICE):
                setattr(position, name, getattr(self._position, name))
        for name in position.state.__struct_fields__:
            if name != "turn":
                setattr(position.state, name, getattr(self._position.state, name))
        del self._game.events[self._told :]
        del self._game.ledger[self._paid :]
