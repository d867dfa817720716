"""What a power has left to order with in the open phase, besides its own money and manpower."""

from collections.abc import Iterator

from campaigner.contract import Allowance
from campaigner.rulesets.kit.dry_run import after_waiting_orders
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.economy.purchases import berths_free, can_build
from campaigner.rulesets.old_regime.seasons import takes_early_politics
from campaigner.rulesets.old_regime.setup import levies_allowed
from campaigner.rulesets.old_regime.state import Campaign
from campaigner.rulesets.old_regime.war.marches import MARCHERS
from campaigner.rulesets.old_regime.war.reinforcement import Place, arrivals, levies
from campaigner.rulesets.old_regime.war.supply import depot_limit


def allowances(game: Campaign, by: str) -> Iterator[Allowance]:
    counted = BY_PHASE.get(game.state.turn.phase or "")
    if counted and by in game.state.powers:
        then = after_waiting_orders(game, by)
        yield from counted(game, then, by)
        yield from _politics(game, then, by) if takes_early_politics(game) else ()


def _setup(game: Campaign, then: Campaign, by: str) -> Iterator[Allowance]:
    if levies_allowed(game, by):
        hint = "Those from which you may still choose one to start on the map."
        yield Allowance("Feudal corps", len(levies_allowed(then, by)), hint=hint)


def _politics(game: Campaign, then: Campaign, by: str) -> Iterator[Allowance]:
    hint = (
        f"Wars and broken alliances spend it, and each December your box, here {realm.box(then, by)},"
        " earns victory points."
    )
    yield Allowance("Political status", then.state.status[by], realm.BOXES, hint)


def _arriving(game: Campaign, by: str) -> int:
    return sum(sum(arrivals(game, nation).values()) for nation in realm.nations_of(game, by))


def _operations(game: Campaign, then: Campaign, by: str) -> Iterator[Allowance]:
    own = forces.forces_of(then, by, *MARCHERS, "fleet")
    idle = sum(force.id not in then.state.came_from for force in own)
    yield Allowance("Forces to move", idle, len(own), "Each corps and fleet has one move a turn.")
    limit = depot_limit(game, by)
    free = max(limit - len(then.state.depots.get(by, ())), 0)
    yield Allowance("Depots", free, limit, "Those not yet on the map; giving one up frees it at once.")
    if _arriving(game, by):
        hint = "Troops and ships that arrive this turn, and place themselves if you do not."
        yield Allowance("Arrivals", _arriving(Place.dry_game(game, by), by), _arriving(game, by), hint)
    if levies(game, by):
        yield Allowance(
            "Feudal corps", len(levies(then, by)), hint="Each can be raised for nothing once a year."
        )


def _economy(game: Campaign, then: Campaign, by: str) -> Iterator[Allowance]:
    if can_build(game, by, "ship"):
        hint = "You can build only as many ships as your fleets have room for."
        yield Allowance("Room for ships", max(berths_free(then, by, "ship"), 0), hint=hint)


BY_PHASE = {"setup": _setup, "political": _politics, "operations": _operations, "economy": _economy}
