"""The two orders by which a player ends a move, or begins it again."""

from collections.abc import Iterator

from campaigner.core.forms import Form
from campaigner.core.game import AnyGame
from campaigner.core.orders import Order
from campaigner.rulesets.kit.phases import Phased
from campaigner.rulesets.kit.turn_state import turn_of


class Done(Order, tag="done"):
    """Says that you have no more orders for this phase."""

    heading = "Done for this phase"
    sentence = "{by} will give no more orders in this phase."
    needs_secrets = False

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> list[Form]:
        if turn_of(game).foreseen_for:
            hint = "Nobody will wait for you then, and no default orders are given for you."
            return [cls.form("Done for that phase", hint=hint)]
        awaited = by in game.mechanism(Phased).awaited(game)
        return [cls.form(reply=True, hint=_given_up(game))] if awaited else []

    def outlook(self, game: AnyGame, by: str) -> Iterator[str]:
        awaited = game.mechanism(Phased).awaited(game)
        if by in awaited:
            yield _given_up(game)
        if awaited == [by]:
            yield "Nobody else is awaited, so you cannot think again."

    def effect(self, game: AnyGame, by: str) -> None:
        """All that it does is in `Turns.heard`."""


def _given_up(game: AnyGame) -> str:
    phase = game.mechanism(Phased).open_phase(game)
    if phase and phase.simultaneous:
        return (
            "You give up the time that is left: the phase closes as soon as everyone is done. "
            "Until then you may still add or withdraw orders. No default orders are given for you."
        )
    return "You give up whatever else you could have done in this phase, and cannot take that back."


class Clear(Order, tag="clear"):
    """Withdraws the orders that you have sent so far in this phase."""

    heading = "Withdraw my earlier orders"
    sentence = "{by} will withdraw all earlier orders of this phase."
    about_orders = True
    needs_secrets = False

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> list[Form]:
        return [] if game.mechanism(Phased).shut(game, cls, by) else [cls.form()]

    def effect(self, game: AnyGame, by: str) -> None:
        game.position.held = [held for held in game.position.held if held.by != by]
