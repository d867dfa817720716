"""How a state's waiting orders bear on one another. The kit's dry run does the work."""

from collections.abc import Iterable
from typing import TypeVar

from campaigner.contract import Order, Problem, possible
from campaigner.rulesets.italian_wars.realm import sees
from campaigner.rulesets.italian_wars.state import Italy
from campaigner.rulesets.kit.dry_run import DryRun, DryRunOrder
from campaigner.rulesets.kit.turns import TIMER

OrderT = TypeVar("OrderT", bound=Order)


class SeasonOrder(DryRunOrder):
    """Has its dry run as it arrives, too, so that its warnings reach those who do not use the desk."""

    @classmethod
    def wants_dry_run(cls, game: Italy, by: str) -> bool:
        return is_open(game) and sees(game, by)

    @classmethod
    def dry_game(cls, game: Italy, by: str) -> Italy:
        """An order may name only units that exist already, so its form starts from the game as it stands."""
        return game

    def conflicts(self, game: Italy, by: str) -> Iterable[Problem]:
        """Clashes with waiting orders that a dry run cannot show, since their effect is not certain."""
        return ()

    def dry_check(self, game: Italy, by: str, problems: list[Problem]) -> list[Problem]:
        if not (possible(problems) and is_open(game)):
            return problems
        return [*super().dry_check(game, by, problems), *self.conflicts(game, by)]


def is_open(game: Italy) -> bool:
    """Whether orders are still arriving, and not being carried out."""
    timer = game.position.timers.get(TIMER)
    return bool(timer and timer.awaits)


def after_musters(game: Italy, by: str) -> Italy:
    """The game, to read, with the armies that a state's waiting orders will leave it, before they march."""
    if not sees(game, by):
        return game
    run = DryRun.of(game, by)
    return run.game_after(run.stage_of.get("march", run.last_stage))


def waiting(game: Italy, by: str, kind: type[OrderT]) -> list[OrderT]:
    return [each.order for each in DryRun.of(game, by).waiting if isinstance(each.order, kind)]
