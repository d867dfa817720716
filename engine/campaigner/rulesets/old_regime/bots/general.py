"""The bots' operations: each army makes for the best prize that it is fit to take, and shuns its betters."""

from collections.abc import Iterator
from random import Random

from campaigner.contract import Order
from campaigner.rulesets.kit import routes
from campaigner.rulesets.old_regime import forces, leaders, realm
from campaigner.rulesets.old_regime.bots import admiral
from campaigner.rulesets.old_regime.bots.appraisal import EDGE, FIELD_ARMY, armies, prowess
from campaigner.rulesets.old_regime.checks import allowed, legal_only
from campaigner.rulesets.old_regime.politics import victory
from campaigner.rulesets.old_regime.purses import funds
from campaigner.rulesets.old_regime.state import Campaign, Force
from campaigner.rulesets.old_regime.tables.base import Attack, Defence
from campaigner.rulesets.old_regime.war import fleets, supply
from campaigner.rulesets.old_regime.war.grand_alliance import GrandAlliance
from campaigner.rulesets.old_regime.war.irregulars import Sweep
from campaigner.rulesets.old_regime.war.marches import Ground, Move, MoveSlot
from campaigner.rulesets.old_regime.war.postings import AssignLeader
from campaigner.rulesets.old_regime.war.reinforcement import GARRISON, TYROL, Place, levies
from campaigner.rulesets.old_regime.war.sieges import Besiege
from campaigner.rulesets.old_regime.war.tactics import Tactics
from campaigner.rulesets.old_regime.war.transfers import Transfer

ATTACKS: tuple[Attack, ...] = ("echelon", "echelon", "outflank", "outflank", "assault", "probe")
DEFENCES: tuple[Defence, ...] = ("defend", "outflank", "counterattack", "cordon")
"""Drawn afresh whenever a battle looms, since the last one showed them. Most beat a tactic never set."""
HOPELESS = 1.0
"""The enemy's lead in prowess at which an army gives ground rather than lose a battle."""
LONGEST_WAY = 14
"""In movement points."""


def advise(game: Campaign, power: str, rng: Random) -> Iterator[Order]:
    front = realm.front(game, power)
    at_sea = list(legal_only(game, power, admiral.voyages(game, power, front)))
    aboard = {id for order in at_sea if isinstance(order, fleets.Transport) for id in order.forces}
    corps = [one for one in forces.forces_of(game, power, "corps") if one.id not in (*aboard, TYROL)]
    theatre = Theatre(game, power, front)
    stacks = sorted(forces.stacks(corps).values(), key=forces.strength, reverse=True)
    marches = [order for stack in stacks for order in theatre.orders_for(stack)]
    if front.hostile or theatre.threats:
        yield from (Place(id) for id, district in levies(game, power).items() if not theatre.danger(district))
        yield from _post_leaders(game, power)
    if theatre.battle_looms():
        yield Tactics(rng.choice(ATTACKS), "withdraw" if theatre.outclassed else rng.choice(DEFENCES))
    if power == "sweden" and theatre.is_attacking() and not game.options.sweden_declares:
        yield from legal_only(game, power, [MoveSlot("turkey")])
    yield from at_sea
    yield from legal_only(game, power, admiral.raids(game, power, front, rng))
    yield from _depots(game, power, theatre.camps)
    yield from marches


def has_work(game: Campaign, power: str) -> bool:
    """Whether the coming operations will find it something to do, as far as can be told now."""
    front = realm.front(game, power)
    theatre = Theatre(game, power, front)
    marches = [order for army in armies(game, power).values() for order in theatre.orders_for(army)]
    return bool(
        marches
        or levies(game, power)
        or theatre.battle_looms()
        or admiral.has_troops_to_ferry(game, power, front)
    )


def _post_leaders(game: Campaign, power: str) -> Iterator[Order]:
    led = {leaders.station(game, id) for id in game.state.leaders}
    stacks = sorted(armies(game, power).values(), key=forces.strength, reverse=True)
    leaderless = [army[0].id for army in stacks if army[0].at not in led]
    if leaderless:
        idle = [id for id in leaders.available(game, power) if id not in game.state.leaders]
        yield from map(AssignLeader, idle, leaderless)


class Theatre:
    """One power's war for one turn. It notes where each army is sent, so that two do not go for one city."""

    def __init__(self, game: Campaign, power: str, front: realm.Front) -> None:
        self.game = game
        self.power = power
        self.front = front
        is_foe = realm.foes(game, power)
        enemy = forces.stacks(force for force in game.state.forces if force.kind == "corps" and is_foe(force))
        self.threats = {district: prowess(game, army) for district, army in enemy.items()}
        self.garrisoned = {force.at for force in game.state.forces if force.kind == "garrison"}
        self.conquests = set(realm.minors_of(game, power)).difference(game.state.free)
        self.claimed = set(game.state.sieges)
        self.camps: list[tuple[Force, str]] = []
        """The first corps of each army, and where it will end the turn."""
        self.outclassed = False
        """Whether its main army is in flight."""

    def is_attacking(self) -> bool:
        return any(camp in self.threats for _, camp in self.camps)

    def battle_looms(self) -> bool:
        return any(self.danger(camp) for _, camp in self.camps)

    def danger(self, district: str) -> float:
        """The prowess of the best enemy army that is in it, or beside it."""
        near = (district, *self.game.board.province[district].borders)
        return max(self.threats.get(there, 0) for there in near)

    def orders_for(self, stack: list[Force]) -> Iterator[Order]:
        lead = stack[0]
        siege = self.game.state.sieges.get(lead.at)
        at_the_walls = lead.at in self.front.hostile and lead.at not in self.threats
        stays = at_the_walls and (siege is None or siege.power == self.power)
        danger = self.danger(lead.at)
        flees = bool(danger) and danger > prowess(self.game, stack) + HOPELESS
        self.outclassed |= flees and not self.camps
        stays = stays and not flees
        path = () if stays else self._way(stack, flees)
        camp = path[-1] if path else lead.at
        self.camps.append((lead, camp))
        self.claimed.add(camp)
        if not stays:
            yield from legal_only(self.game, self.power, self._keep_order(lead, leaving=bool(path)))
        if path:
            yield from self._march(stack, path)
        if camp in self.front.hostile and camp in self.garrisoned and camp not in self.game.state.sieges:
            yield Besiege(camp)

    def _keep_order(self, lead: Force, leaving: bool) -> Iterator[Order]:
        game = self.game
        restless = any(band.power != self.power for band in forces.forces_at(game, lead.at, "guerillas"))
        won = lead.at in game.state.occupied or lead.at in self.conquests
        if (restless or won) and lead.at not in self.garrisoned and lead.size > 3:
            yield Transfer(lead.id, GARRISON)
        if restless and not leaving:
            yield Sweep(lead.at)

    def _march(self, stack: list[Force], path: routes.Path) -> Iterator[Order]:
        game = self.game
        ids = tuple(corps.id for corps in stack)
        if stack[0].at == leaders.station(game, leaders.MARLBOROUGH) == leaders.station(game, leaders.EUGENE):
            army = GrandAlliance(ids, path if self.power == "england" else ())
            yield from legal_only(game, self.power, [army])
        yield Move(ids, path)

    def _way(self, stack: list[Force], flees: bool) -> routes.Path:
        """This turn's part of the way to the best prize; failing one, to the main army, or home."""
        game = self.game
        here = stack[0].at
        if not (self.front.hostile or self.threats) and game.state.owners.get(here) == self.power:
            return ()
        ground = Ground(game, stack, self.front)
        own = prowess(game, stack)
        feared = {district for district, theirs in self.threats.items() if theirs + EDGE > own}
        ways = routes.reach(
            here, routes.avoiding(ground.onward, feared.__contains__), LONGEST_WAY, ground.cost
        )
        if flees:
            return self._flight(ways, ground)
        goal = self._best_prize(ways, ground, own) if forces.strength(stack) >= FIELD_ARMY else None
        if goal:
            self.claimed.add(goal)
        path = ways[goal or self._refuge(ways)]
        while path and (sum(map(ground.cost, path)) > ground.most or self.danger(path[-1]) > own + HOPELESS):
            path = path[:-1]
        return path

    def _flight(self, ways: dict[str, routes.Path], ground: Ground) -> routes.Path:
        """To the safest district in reach, and among equals to a friendly one."""

        def risk(district: str) -> tuple[float, float, bool]:
            beyond = max(map(self.danger, self.game.board.province[district].borders), default=0)
            return self.danger(district), beyond, district not in self.front.friendly

        near = [district for district, path in ways.items() if sum(map(ground.cost, path)) <= ground.most]
        return ways[min(near, key=risk)]

    def _best_prize(self, ways: dict[str, routes.Path], ground: Ground, own: float) -> str | None:
        prizes = ((self.front.hostile - self.claimed) | self.threats.keys()) - {ground.start}
        worth = {
            district: self._worth(district) / (2 + sum(map(ground.cost, path)))
            for district, path in ways.items()
            if district in prizes and self.danger(district) < own + EDGE
        }
        return max(worth, key=worth.__getitem__, default=None)

    def _worth(self, district: str) -> int:
        """Roughly the points that are to be had there, and one more for the land."""
        game = self.game
        owner = game.state.owners.get(district, "")
        worth = 1
        if district in self.threats:
            worth += 2 + 3 * (owner == self.power) + 8 * (district == realm.capital(game, self.power))
        if district in self.front.hostile:
            is_capital = owner in game.state.powers and district in realm.capitals(game, owner)
            worth += (district in self.garrisoned) * (1 if victory.may_win(game, self.power) else 6)
            worth += 2 * (is_capital or owner == self.power or not realm.is_province(game, district))
            worth += 8 * (district == "flanders" and game.state.owners.get("holland") == self.power)
        return worth

    def _refuge(self, ways: dict[str, routes.Path]) -> str:
        """Where the main army will be, or else the nearest district of its own."""
        main = [camp for _, camp in self.camps[:1] if self.front.hostile and camp in ways]
        home = (district for district in ways if realm.holder(self.game, district) == self.power)
        return main[0] if main else next(home, next(iter(ways)))


def _depots(game: Campaign, power: str, camps: list[tuple[Force, str]]) -> Iterator[Order]:
    """One new depot a turn, for the largest army that would otherwise starve."""
    hungry = [camp for lead, camp in camps if supply.at_risk(game, Force(lead.id, power, camp, lead.factors))]
    if not hungry or funds(game, power) < 3:
        return
    fed = supply.supplied(game, power)
    unfed = [camp for camp in hungry if camp not in fed]
    own = game.state.depots.get(power, [])
    if unfed and len(own) >= supply.depot_limit(game, power):
        useful = {there for _, camp in camps for there in (camp, *game.board.province[camp].borders)}
        spare = [
            district for district in own if district not in useful and realm.holder(game, district) == power
        ]
        yield from (supply.Depot(district, remove=True) for district in spare[:1])
    elif unfed:
        sites = (supply.Depot(site) for site in (unfed[0], *game.board.province[unfed[0]].borders))
        depot = next((site for site in sites if allowed(game, site, power)), None)
        if depot:
            yield depot
