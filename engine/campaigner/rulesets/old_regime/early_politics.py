"""The option `early-politics`: a turn's political orders are given with the last orders of the turn before.

They are still carried out in a phase of their own, so the order of play is the text's. That phase waits only
for a player with a choice that nobody could have foreseen.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from campaigner.contract import Order, order_name
from campaigner.rulesets.kit import ahead
from campaigner.rulesets.kit.phases import Stage, kinds_of_step
from campaigner.rulesets.kit.turns import Phase, Together, Turns, held_orders
from campaigner.rulesets.old_regime import realm
from campaigner.rulesets.old_regime.checks import allowed
from campaigner.rulesets.old_regime.orders import ORDERS
from campaigner.rulesets.old_regime.politics import empire
from campaigner.rulesets.old_regime.politics.crowns import MoveCapital
from campaigner.rulesets.old_regime.seasons import date, now, takes_early_politics
from campaigner.rulesets.old_regime.state import Campaign
from campaigner.rulesets.old_regime.timing import PoliticalOrder

POLITICAL = "political"
KINDS = tuple(kind for kind in ORDERS if issubclass(kind, PoliticalOrder))


@dataclass(frozen=True, kw_only=True)
class LastPhase(Phase):
    """One that may end a turn, and so take the next turn's politics. `Seasons.shut` says when it does."""

    def has(self, kind: type[Order]) -> bool:
        return kind in KINDS or super().has(kind)


class Seasons(Turns):
    def shut(self, game: Campaign, kind: type[Order], by: str) -> str | None:
        reason = super().shut(game, kind, by)
        if reason or kind not in KINDS or game.state.turn.phase == POLITICAL or takes_early_politics(game):
            return reason
        if game.options.early_politics:
            return f"the politics of {date(game, now(game) + 1)} go with this December's economy"
        return f"`{order_name(kind)}` is not an order of this phase"

    def caption(self, game: Campaign) -> str:
        caption = super().caption(game)
        if game.position.finished or not takes_early_politics(game):
            return caption
        return f"{caption}, and {date(game, now(game) + 1).split()[0]}'s politics"


def _put_by(game: Campaign) -> None:
    game.state.politics_given = takes_early_politics(game)
    for held, order in held_orders(game, *KINDS):
        ahead.put_off(game, held, order, POLITICAL, now(game) + 1)


def _stages(game: Campaign, by: str) -> Iterator[Stage]:
    """For a dry run, in which they follow the phase's own orders."""
    politics = game.mechanism(Turns).phases[POLITICAL]
    for step in politics.close if takes_early_politics(game) else ():
        if isinstance(step, str):
            yield tuple(kinds_of_step(politics, step, KINDS))


PUT_BY = Together(_put_by, *KINDS, stages=_stages)


def take_up(game: Campaign) -> None:
    """As the political phase opens, even if it is to wait for nobody."""
    politics = game.mechanism(Turns).phases[POLITICAL]
    for power in game.state.powers if game.state.politics_given else ():
        ahead.give_what_is_due(game, politics, power)


def yet_to_speak(game: Campaign) -> list[str]:
    """The players for whom the political phase waits."""
    players = realm.players(game)
    if not game.state.politics_given:
        return players
    asked = set(realm.to_tell(game, *empire.yet_to_vote(game)))
    if allowed(game, MoveCapital(), "russia"):
        asked.add("russia")
    return [player for player in players if player in asked]


def close(game: Campaign) -> None:
    game.state.politics_given = False
