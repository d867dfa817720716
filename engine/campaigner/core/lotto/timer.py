"""The timer for a game that reads draws. Without `dice: lotto`, the engine holds them itself."""

from datetime import datetime

from campaigner.core.game import AnyGame
from campaigner.core.lotto.draws import Draw, next_draw
from campaigner.core.settings import UMPIRE
from campaigner.core.time import say_time

DRAW = "draw"


def book_draw(game: AnyGame) -> None:
    """Sets the timer for the next draw that the rules wait for, or stops it."""
    wanted = game.ruleset.draws.wanted(game) if game.ruleset.draws else None
    if wanted is None:
        game.stop_timer(DRAW)
        return
    after = max(wanted, game.position.drawn or wanted)
    if game.settings.dice == "lotto":
        game.set_timer(DRAW, None, [UMPIRE], f"to enter the first Lotto draw after {say_time(after)}")
    elif next_draw(after) != game.due(DRAW):
        game.set_timer(DRAW, next_draw(after))


def hold_draw(game: AnyGame, held: datetime) -> None:
    game.position.drawn = held
    if game.ruleset.draws:
        game.ruleset.draws.hold(game, Draw(held, game.dice))


def skip_missed_draws(game: AnyGame) -> None:
    """After a pause, whose draws were never held."""
    if game.ruleset.draws and game.settings.dice != "lotto":
        game.position.drawn = game.now
