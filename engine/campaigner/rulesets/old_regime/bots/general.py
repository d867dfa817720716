"""The bots' operations: each stack makes for the nearest prize that it is strong enough to take."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import get_args

from campaigner.contract import Order
from campaigner.rulesets.kit import routes
from campaigner.rulesets.old_regime import forces, leaders, realm
from campaigner.rulesets.old_regime.bots.minister import legal_only
from campaigner.rulesets.old_regime.checks import allowed
from campaigner.rulesets.old_regime.economy.mercenaries import Recall
from campaigner.rulesets.old_regime.purses import funds
from campaigner.rulesets.old_regime.seasons import winter
from campaigner.rulesets.old_regime.state import Campaign, Force
from campaigner.rulesets.old_regime.tables.base import Attack, Defence
from campaigner.rulesets.old_regime.war import fleets, pirates, supply
from campaigner.rulesets.old_regime.war.combat import morale
from campaigner.rulesets.old_regime.war.grand_alliance import GrandAlliance
from campaigner.rulesets.old_regime.war.irregulars import Sweep
from campaigner.rulesets.old_regime.war.marches import Ground, Move, MoveSlot
from campaigner.rulesets.old_regime.war.postings import AssignLeader
from campaigner.rulesets.old_regime.war.reinforcement import GARRISON, TYROL, Place, levies
from campaigner.rulesets.old_regime.war.sieges import Besiege
from campaigner.rulesets.old_regime.war.tactics import Tactics
from campaigner.rulesets.old_regime.war.transfers import Transfer

MARGIN = 1.2
"""The odds at which a bot gives battle."""


def advise(game: Campaign, power: str, rng: Random) -> Iterator[Order]:
    front = realm.front(game, power)
    at_war = bool(front.hostile)
    if at_war:
        yield from _prepare(game, power, rng)
    aboard: set[str] = set()
    for order in legal_only(game, power, _at_sea(game, power, front, rng)):
        aboard |= set(order.forces if isinstance(order, fleets.Transport) else ())
        yield order
    yield from legal_only(game, power, _raids(game, power, front, rng))
    corps = [
        one for one in forces.forces_of(game, power, "corps") if one.id not in aboard and one.id != TYROL
    ]
    threat = _threats(game, power) if at_war else {}
    for stack in forces.stacks(corps).values():
        yield from _campaign(game, stack, front, threat)
    yield from legal_only(game, power, _depots(game, power, corps))


def _weight(game: Campaign, army: list[Force]) -> float:
    return forces.strength(army) * float(morale(game, army))


def _threats(game: Campaign, power: str) -> dict[str, float]:
    is_foe = realm.foes(game, power)
    enemy = forces.stacks(force for force in game.state.forces if force.kind == "corps" and is_foe(force))
    return {district: _weight(game, army) for district, army in enemy.items()}


def _prepare(game: Campaign, power: str, rng: Random) -> Iterator[Order]:
    state = game.state
    yield from (Place(id) for id in levies(game, power))
    if rng.random() < 0.25:
        guard = int(power in ("france", "sweden") and rng.random() < 0.3)
        yield Tactics(rng.choice(get_args(Attack)[:-1]), rng.choice(get_args(Defence)[:-1]), guard)
    if power == "sweden" and not game.options.sweden_declares and rng.random() < 0.3:
        yield MoveSlot("turkey")
    led = {leaders.station(game, id) for id in state.leaders}
    armies = sorted(
        forces.stacks(forces.forces_of(game, power, "corps")).values(), key=forces.strength, reverse=True
    )
    leaderless = [army[0].id for army in armies if army[0].at not in led and forces.strength(army) > 8]
    if leaderless:
        idle = [id for id in leaders.available(game, power) if id not in state.leaders]
        yield from map(AssignLeader, idle, leaderless)
    yield from (Recall(id) for id, loan in state.loans.items() if loan.lender == power and rng.random() < 0.1)


def _campaign(
    game: Campaign, stack: list[Force], front: realm.Front, threat: dict[str, float]
) -> Iterator[Order]:
    state = game.state
    lead = stack[0]
    power = lead.power
    here = lead.at
    garrisoned = bool(forces.forces_at(game, here, "garrison"))
    if here in front.hostile and here not in threat:
        if garrisoned and here not in state.sieges:
            yield Besiege(here)
        return
    restless = any(band.power != power for band in forces.forces_at(game, here, "guerillas"))
    if not garrisoned and (restless or here in state.occupied) and lead.size > 3:
        yield from legal_only(game, power, [Transfer(lead.id, GARRISON)])
    path = _way(game, stack, front, threat)
    if not path:
        yield from legal_only(game, power, [Sweep(here)] if restless else [])
        return
    ids = tuple(corps.id for corps in stack)
    together = here == leaders.station(game, leaders.MARLBOROUGH) == leaders.station(game, leaders.EUGENE)
    if together:
        yield from legal_only(game, power, [GrandAlliance(ids, path if power == "england" else ())])
    yield Move(ids, path)
    if path[-1] in front.hostile and forces.forces_at(game, path[-1], "garrison"):
        yield Besiege(path[-1])


def _way(game: Campaign, stack: list[Force], front: realm.Front, threat: dict[str, float]) -> routes.Path:
    """This turn's part of the way to the nearest prize; failing one, to the main army, or home."""
    power = stack[0].power
    here = stack[0].at
    if not front.hostile and game.state.owners.get(here) == power:
        return ()
    ground = Ground(game, stack, front)
    weight = _weight(game, stack)
    feared = {district for district, theirs in threat.items() if theirs * MARGIN > weight}
    onward = routes.avoiding(ground.onward, feared.__contains__)
    prizes = (front.hostile | threat.keys()) - game.state.sieges.keys() - {here} if weight > 8 else set()
    path = routes.shortest(here, prizes, onward, ground.cost) if prizes else None
    if path is None:
        camps = Counter[str]()
        for corps in forces.forces_of(game, power, "corps"):
            camps[corps.at] += corps.size
        goals = [camps.most_common(1)[0][0]] if front.hostile else realm.holdings(game, power)
        path = routes.shortest(here, goals, onward, ground.cost) or ()
    while sum(map(ground.cost, path)) > ground.most:
        path = path[:-1]
    return path


def _depots(game: Campaign, power: str, corps: list[Force]) -> Iterator[Order]:
    """Depots follow the corps that would otherwise starve."""
    own = game.state.depots.get(power, [])
    hungry = {one.at for one in corps if supply.at_risk(game, one)}
    if not hungry or funds(game, power) < 3:
        return
    near = {there for one in corps for there in (one.at, *game.board.province[one.at].borders)}
    if len(own) >= supply.depot_limit(game, power):
        yield from [supply.Depot(district, remove=True) for district in own if district not in near][:1]
    elif unfed := sorted(hungry - supply.supplied(game, power)):
        sites = [supply.Depot(site) for site in (unfed[0], *game.board.province[unfed[0]].borders)]
        yield from [site for site in sites if allowed(game, site, power)][:1]


def _at_sea(game: Campaign, power: str, front: realm.Front, rng: Random) -> Iterator[Order]:
    """Ferries troops to the war, and hunts weaker fleets."""
    own = forces.forces_of(game, power, "fleet")
    corps = forces.forces_of(game, power, "corps")
    if not own or winter(game) or not realm.active(game, power) or not front.hostile:
        return
    is_foe = realm.foes(game, power)
    enemy = forces.stacks(
        f for f in game.state.forces if f.kind == "fleet" and f.at in game.board.sea and is_foe(f)
    )
    for place, stack in forces.stacks(own).items():
        ids = tuple(fleet.id for fleet in stack)
        waters = fleets.Waters(game, stack)
        near = waters.reach()
        prey = (s for s in enemy if near.get(s) and forces.strength(enemy[s]) < forces.strength(stack))
        quays = (c.at for c in corps if near.get(c.at) and _has_no_road_to_war(game, c, front))
        convoy = _convoy(game, stack, front)
        if convoy:
            yield convoy
        elif sea := next(prey, None):
            yield fleets.Sail(ids, near[sea])
        elif place not in game.board.sea and rng.random() < 0.2:
            yield from (fleets.Sail(ids, (sea,)) for sea in waters.onward(place)[:1])
        elif quay := next(quays, None):
            yield fleets.Sail(ids, near[quay])


def _has_no_road_to_war(game: Campaign, corps: Force, front: realm.Front) -> bool:
    return routes.shortest(corps.at, front.hostile, Ground(game, [corps], front).onward) is None


def _convoy(game: Campaign, stack: list[Force], front: realm.Front) -> fleets.Transport | None:
    power = stack[0].power
    port = stack[0].at
    troops = [corps for corps in forces.forces_at(game, port, "corps") if corps.power == power]
    if not troops or not _has_no_road_to_war(game, troops[0], front):
        return None
    waters = fleets.Waters(game, stack, landing=True)
    held = {force.at for force in game.state.forces if force.kind == "corps" and force.power != power}
    for shore, path in waters.reach().items():
        if shore in game.board.sea or not path:
            continue
        beside_the_war = not front.hostile.isdisjoint(game.board.province[shore].borders)
        if (shore in waters.ports and beside_the_war) or (shore in front.hostile and shore not in held):
            room = len(stack) * waters.load(shore)
            load = []
            for corps in troops:
                if corps.size <= room:
                    room -= corps.size
                    load.append(corps.id)
            if load:
                return fleets.Transport(tuple(fleet.id for fleet in stack), tuple(load), path)
    return None


def _raids(game: Campaign, power: str, front: realm.Front, rng: Random) -> Iterator[Order]:
    for id, pirate in game.state.pirates.items():
        if pirate.power != power:
            continue
        near = routes.reach(pirate.at, pirates.waters(game, id), pirates.MOVEMENT - 1)
        seas = [] if pirate.spent else [place for place in near if place in game.board.sea]
        targets = [
            (sea, port) for sea in seas for port in pirates.prizes(game, id, sea) if port in front.hostile
        ]
        if targets:
            sea, port = rng.choice(targets)
            yield pirates.Raid(id, near[sea], port)
        elif home := [place for place in near if pirate.spent and place in pirates.havens(game, id, power)]:
            yield pirates.Raid(id, near[home[0]])
