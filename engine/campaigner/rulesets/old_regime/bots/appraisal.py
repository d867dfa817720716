"""How the bots size up armies, wars and the time that is left."""

import math
from collections.abc import Sequence

from campaigner.rulesets.old_regime import forces, leaders, realm
from campaigner.rulesets.old_regime.seasons import march_of, now, scenario
from campaigner.rulesets.old_regime.state import Campaign, Force
from campaigner.rulesets.old_regime.tables import BASE
from campaigner.rulesets.old_regime.war.combat import morale

EDGE = 0.5
"""The lead in prowess at which an attack is likelier than not to succeed, since a defender wins ties."""
FIELD_ARMY = 5
"""The fewest factors with which a stack campaigns alone."""


def prowess(game: Campaign, army: Sequence[Force]) -> float:
    """In points of morale. A battle ends when morale breaks, so numbers count for less than a good leader."""
    handling = leaders.general(game, army).handling(len(army), game.table(BASE).overstretch)
    return float(morale(game, army)) + 0.7 * handling + 0.7 * math.log2(forces.strength(army))


def armies(game: Campaign, power: str) -> dict[str, list[Force]]:
    return forces.stacks(forces.forces_of(game, power, "corps"))


def best_army(game: Campaign, power: str) -> float:
    return max((prowess(game, army) for army in armies(game, power).values()), default=0)


def army_size(game: Campaign, power: str) -> int:
    return forces.strength(forces.forces_of(game, power, "corps"))


def borderlands(game: Campaign, power: str) -> set[str]:
    """Its own districts, and those beside them."""
    own = realm.holdings(game, power)
    return {*own, *(there for district in own for there in game.board.province[district].borders)}


def are_neighbours(game: Campaign, power: str, other: str) -> bool:
    return not borderlands(game, power).isdisjoint(realm.holdings(game, other))


def taken_from(game: Campaign, owner: str, by: str) -> list[str]:
    state = game.state
    return [d for d, occupier in state.occupied.items() if occupier == by and state.owners[d] == owner]


def is_fighting(game: Campaign, power: str) -> bool:
    """Whether it is at war with a power or a minor, or defends a minor."""
    state = game.state
    return bool(realm.enemies(game, power)) or any(
        power in attackers or state.owners.get(minor) == power for minor, attackers in state.attacked.items()
    )


def turns_left(game: Campaign) -> int:
    return march_of(game, scenario(game).last + 1) - 1 - now(game)
