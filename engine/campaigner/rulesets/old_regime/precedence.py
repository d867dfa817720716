"""Optional phases in which powers set up [14.1.4] and reinforce [5.1], [5.2] one after another.

A power without a player goes with its controller, and nobody is waited for who has nothing to place.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from campaigner.contract import Order, capitalised
from campaigner.rulesets.kit.turns import Phase, Step, Together, carry_out
from campaigner.rulesets.old_regime import realm
from campaigner.rulesets.old_regime.forces import CHEAPEST_FIRST
from campaigner.rulesets.old_regime.politics.uncontrolled import controlled_by
from campaigner.rulesets.old_regime.setup import Deploy
from campaigner.rulesets.old_regime.state import Campaign
from campaigner.rulesets.old_regime.tables.campaign import AFLOAT
from campaigner.rulesets.old_regime.war.postings import AssignLeader
from campaigner.rulesets.old_regime.war.reinforcement import Place, arrivals, place_the_rest
from campaigner.rulesets.old_regime.war.sieges import Besiege
from campaigner.rulesets.old_regime.war.transfers import Transfer

SETTING_UP = (
    "poland", "turkey", "spain", "russia", "austria", "prussia", "england", "holland", "france", "sweden",
)  # fmt: skip
NAVIES = (
    "france", "spain", "austria", "poland", "russia", "sweden", "turkey", "holland", "england", "prussia",
)  # fmt: skip
ARMIES = (
    "turkey", "france", "spain", "austria", "prussia", "poland", "russia", "holland", "england", "sweden",
)  # fmt: skip
TROOPS = tuple(arm for arm in CHEAPEST_FIRST if arm not in AFLOAT)


@dataclass(frozen=True, kw_only=True)
class _OnePlayer(Phase):
    """It names its own orders, so that each of them need not list ten phases that few campaigns have."""

    takes: tuple[type[Order], ...]

    def has(self, kind: type[Order]) -> bool:
        return kind in self.takes


def _phase(
    name: str, player: str, wanted: Callable[[Campaign], bool], orders: tuple[type[Order], ...], *then: Step
) -> Phase:
    return _OnePlayer(
        id=f"{name}-{player}",
        title=f"{name} of {capitalised(player)}",
        takes=orders,
        actors=lambda game: [player],
        guests=lambda game: controlled_by(game, player),
        simultaneous=True,
        happens=lambda game: wanted(game) and player in realm.players(game),
        close=(Together(lambda game: carry_out(game, *orders), *orders), *then),
    )


def deploying(game: Campaign) -> bool:
    return game.options.setup_in_order and not game.state.begun


def _reinforcement(name: str, player: str, arms: Collection[str]) -> Phase:
    def powers(game: Campaign) -> list[str]:
        return [player, *controlled_by(game, player)] if player in game.state.powers else []

    def due(game: Campaign) -> bool:
        nations = (nation for power in powers(game) for nation in realm.nations_of(game, power))
        return game.options.reinforce_in_order and any(
            arm in arms for nation in nations for arm in arrivals(game, nation)
        )

    def place(game: Campaign) -> None:
        for power in powers(game):
            place_the_rest(game, power, arms)

    return _phase(name, player, due, (Place,), place)


DEPLOYMENTS = tuple(
    _phase("deployment", player, deploying, (Deploy, Transfer, AssignLeader, Besiege))
    for player in SETTING_UP
)
REINFORCEMENTS = (
    *(_reinforcement("ships", player, AFLOAT) for player in NAVIES),
    *(_reinforcement("troops", player, TROOPS) for player in ARMIES),
)
