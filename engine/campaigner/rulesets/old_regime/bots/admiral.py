"""The bots at sea: ferrying troops to the war, hunting weaker fleets, and raiding."""

from collections.abc import Iterator
from random import Random

from campaigner.contract import Order
from campaigner.rulesets.kit import routes
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.seasons import winter
from campaigner.rulesets.old_regime.state import Campaign, Force
from campaigner.rulesets.old_regime.war import fleets, pirates
from campaigner.rulesets.old_regime.war.marches import Ground


def voyages(game: Campaign, power: str, front: realm.Front) -> Iterator[Order]:
    own = forces.forces_of(game, power, "fleet")
    if not (own and front.hostile) or winter(game) or not realm.active(game, power):
        return
    is_foe = realm.foes(game, power)
    at_sea = (force for force in game.state.forces if force.kind == "fleet" and force.at in game.board.sea)
    enemy = forces.stacks(filter(is_foe, at_sea))
    camps = forces.stacks(forces.forces_of(game, power, "corps"))
    stranded = {camp: troops for camp, troops in camps.items() if _is_stranded(game, troops, front)}
    if not (enemy or stranded):
        return
    for place, stack in forces.stacks(own).items():
        near = fleets.Waters(game, stack).reach()
        prey = [sea for sea, theirs in enemy.items() if forces.strength(theirs) < forces.strength(stack)]
        convoy = _convoy(game, stack, stranded[place], front) if place in stranded else None
        quays = [] if place in stranded else list(stranded)
        goal = next((there for there in (*prey, *quays) if near.get(there)), None)
        if convoy:
            yield convoy
        elif goal:
            yield fleets.Sail(tuple(fleet.id for fleet in stack), near[goal])


def has_troops_to_ferry(game: Campaign, power: str, front: realm.Front) -> bool:
    ports = {fleet.at for fleet in forces.forces_of(game, power, "fleet")}
    camps = forces.stacks(corps for corps in forces.forces_of(game, power, "corps") if corps.at in ports)
    return any(_is_stranded(game, troops, front) for troops in camps.values())


def _is_stranded(game: Campaign, troops: list[Force], front: realm.Front) -> bool:
    """Whether they have no road to the war."""
    return routes.shortest(troops[0].at, front.hostile, Ground(game, troops, front).onward) is None


def _convoy(
    game: Campaign, stack: list[Force], troops: list[Force], front: realm.Front
) -> fleets.Transport | None:
    """To a friendly port beside the war, or to an enemy's shore that no army guards."""
    waters = fleets.Waters(game, stack, landing=True)
    guarded = realm.enemy_camps(game, stack[0].power)
    for shore, path in waters.reach().items():
        if shore in game.board.sea or shore in guarded or not path:
            continue
        beside_the_war = not front.hostile.isdisjoint(game.board.province[shore].borders)
        if (shore in waters.ports and beside_the_war) or shore in front.hostile:
            load = _load(troops, len(stack) * waters.load(shore))
            if load:
                return fleets.Transport(tuple(fleet.id for fleet in stack), load, path)
    return None


def _load(troops: list[Force], room: int) -> tuple[str, ...]:
    aboard = []
    for corps in troops:
        if corps.size <= room:
            room -= corps.size
            aboard.append(corps.id)
    return tuple(aboard)


def raids(game: Campaign, power: str, front: realm.Front, rng: Random) -> Iterator[Order]:
    for id, pirate in game.state.pirates.items():
        if pirate.power != power:
            continue
        near = routes.reach(pirate.at, pirates.waters(game, id), pirates.MOVEMENT - 1)
        seas = pirates.cruises(game, id)
        targets = [
            (sea, port) for sea in seas for port in pirates.prizes(game, id, sea) if port in front.hostile
        ]
        homes = [place for place in near if pirate.spent and place in pirates.havens(game, id, power)]
        if targets:
            sea, port = rng.choice(targets)
            yield pirates.Raid(id, near[sea], port)
        elif homes:
            yield pirates.Raid(id, near[homes[0]])
