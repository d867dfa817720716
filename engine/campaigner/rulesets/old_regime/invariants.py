"""What must never be true of a position."""

from collections.abc import Iterator

from campaigner.rulesets.old_regime import forces
from campaigner.rulesets.old_regime.state import Campaign, Force
from campaigner.rulesets.old_regime.war.supply import depot_limit


def invariants(game: Campaign) -> Iterator[str]:
    state = game.state
    ids = {force.id for force in state.forces}
    if len(ids) < len(state.forces):
        yield "a marker is on the map twice"
    for force in state.forces:
        yield from (f"{force.id} {fault}" for fault in _faults(game, force))
    yield from (f"{leader} has no corps" for leader, corps in state.leaders.items() if corps not in ids)
    yield from (f"{id} is lent but not on the map" for id in state.loans if id not in ids)
    yield from (f"{id} is free but has no patron" for id in state.free if id not in state.owners)
    for power, depots in state.depots.items():
        if len(depots) > depot_limit(game, power):
            yield f"{power} has too many depots"


def _faults(game: Campaign, force: Force) -> Iterator[str]:
    marker = forces.counter(game, force.id)
    factors = force.factors
    if min(factors.values(), default=0) < 1:
        yield "is empty"
    if marker and any(kind not in marker.kinds or marker.room(factors, kind) < 0 for kind in factors):
        yield "is overfull"
    if force.power not in game.state.powers or (force.kind != "fleet" and force.at in game.board.sea):
        yield "is astray"
