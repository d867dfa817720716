"""The standing orders that a state may leave, and what wakes one that passes until it is attacked."""

from collections.abc import Iterator

from campaigner.rulesets.italian_wars import marches, realm, supply, winter
from campaigner.rulesets.italian_wars.marches import March
from campaigner.rulesets.italian_wars.state import FLORENCE, Italy
from campaigner.rulesets.italian_wars.taxes import Tax
from campaigner.rulesets.kit.turns import Routine

ALARMS = ("war", "siege", "murder", "excommunication")


def _tax_conquests(game: Italy, by: str) -> Iterator[Tax]:
    for region in winter.taxable(game, by) if winter.takes_accounts(game) else ():
        if winter.usual_rate(game, region) == "none" and region not in game.state.ravaged:
            yield Tax(region, "normal")


def _go_into_quarters(game: Italy, by: str) -> Iterator[March]:
    state = game.state
    for id in marches.ready(game, by) if state.season == "winter" else ():
        army = state.armies[id]
        side = army.owner
        if supply.in_quarters(game, side, army.at):
            continue
        beside = set(game.board.province[army.at].borders) - realm.enemy_camps(game, side)
        quarters = [region for region in sorted(beside) if supply.in_quarters(game, side, region)]
        if quarters:
            yield March(id, (quarters[0],))


def _is_separate(game: Italy, by: str) -> bool:
    return not game.options.is_merged


ROUTINES = (
    Routine(
        id="pay-upkeep",
        title="Always pay upkeep",
        phases=("taxes",),
        hint="Each winter the usual taxes are levied and your troops are paid, and nobody waits for you.",
        offered=_is_separate,
    ),
    Routine(
        id="never-bribe",
        title="Never bribe",
        phases=("bribes",),
        hint="Nobody waits for your bribes. You may still send one while others are awaited.",
        offered=_is_separate,
    ),
    Routine(
        id="never-veto",
        title="Let every card stand",
        phases=("papal-veto", "veto"),
        hint="Nobody waits for your veto.",
        offered=lambda game, by: by == FLORENCE and _is_separate(game, by),
    ),
    Routine(
        id="tax-conquests",
        title="Always tax my conquests",
        phases=("orders", "taxes"),
        orders=_tax_conquests,
        ends_move=False,
        hint="Each that can pay is taxed as normal, and may then rebel. Not in a winter when you set a tax.",
    ),
    Routine(
        id="winter-quarters",
        title="Always go into winter quarters",
        phases=("orders",),
        orders=_go_into_quarters,
        ends_move=False,
        hint="An army with quarters next door goes there, even from a siege. Not if you order a march.",
    ),
)
