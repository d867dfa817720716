"""What must never be true of a position."""

from collections.abc import Iterator

from campaigner.rulesets.kit.forces import by_id
from campaigner.rulesets.mapgame import forces
from campaigner.rulesets.mapgame.rebellion import LEAST_STABILITY
from campaigner.rulesets.mapgame.state import Force, Realm


def invariants(game: Realm) -> Iterator[str]:
    state = game.state
    if any(sum(accounts.values()) for accounts in game.position.balances.values()):
        yield "gold was made or lost outside the ledger"
    if len({force.id for force in state.forces}) < len(state.forces):
        yield "two forces share a name"
    for force in state.forces:
        yield from (f"{force.id} {fault}" for fault in _faults(game, force))
    for id, nation in state.nations.items():
        if not (LEAST_STABILITY <= nation.stability <= 0 <= nation.regal_points):
            yield f"{id} has stability or Regal Points out of range"
    if state.musters:
        yield "recruits were left without a force"


def _faults(game: Realm, force: Force) -> Iterator[str]:
    nation = game.state.nations.get(force.owner)
    fleet = by_id(game.state.forces, force.aboard)
    if nation and nation.out:
        yield "outlived its nation"
    if not (game.state.fights or force.units) or min(force.units.values(), default=1) < 1:
        yield "is empty"
    if sum(count for _, count in forces.pieces(game, force, "general")) > 1:
        yield "has two generals"
    if (force.at in game.board.sea) != (force.branch == "fleet" or force.aboard is not None):
        yield "is out of its element"
    if force.aboard and not (fleet and fleet.at == force.at and forces.room(game, fleet) >= 0):
        yield "has no berth"
    if force.besieged and not game.state.provinces[force.at].siege:
        yield "is besieged by nobody"
