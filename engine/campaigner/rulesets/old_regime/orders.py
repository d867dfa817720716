"""Every order of this game, found in the modules that define them."""

from campaigner.rulesets.kit.declared import orders_in
from campaigner.rulesets.old_regime import setup, umpire
from campaigner.rulesets.old_regime.economy import auctions, mercenaries, purchases, trade
from campaigner.rulesets.old_regime.politics import (
    alliances,
    crowns,
    empire,
    minors,
    peace,
    succession,
    victory,
    wars,
)
from campaigner.rulesets.old_regime.war import (
    fleets,
    grand_alliance,
    irregulars,
    marches,
    pirates,
    postings,
    reinforcement,
    sieges,
    supply,
    tactics,
    transfers,
)

ORDERS = (
    *orders_in(succession, setup, wars, peace, alliances, minors),
    *orders_in(reinforcement, transfers, postings, supply, fleets, pirates),
    *orders_in(marches, grand_alliance, sieges, irregulars, tactics),
    *orders_in(purchases, trade, auctions, mercenaries, crowns, empire, victory, umpire),
)
