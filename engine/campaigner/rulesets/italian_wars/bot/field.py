"""The bot's generalship."""

from collections.abc import Iterator, Sequence
from math import ceil
from random import Random

from campaigner.contract import Order
from campaigner.rulesets.italian_wars import fleets, forces, marches, realm, sieges, supply
from campaigner.rulesets.italian_wars.bot import court
from campaigner.rulesets.italian_wars.bot.columns import FIT_TO_BESIEGE, Column
from campaigner.rulesets.italian_wars.diplomacy import DeclareWar, Treaty
from campaigner.rulesets.italian_wars.fleets import Sail
from campaigner.rulesets.italian_wars.marches import March
from campaigner.rulesets.italian_wars.state import POWERS, VENICE, Italy, Stance
from campaigner.rulesets.kit import routes

USUAL_ARMY = 35
"""A guess, since rosters are secret."""
EDGE = 15
"""The lead in strength with which it seeks a battle."""


class Front:
    """The map as one state sees it, once this season's wars and treaties are made."""

    def __init__(self, game: Italy, by: str, politics: Sequence[Order]) -> None:
        state = game.state
        self.game = game
        self.by = by
        declared = {order.state for order in politics if isinstance(order, DeclareWar)}
        appeased = {order.state for order in politics if isinstance(order, Treaty) and order.kind == "peace"}
        foes = (realm.enemies(game, by) | declared) - appeased
        at_war = {*state.relations.partners(by, "war"), *declared} - appeased
        self.hostile = {region for region, owner in state.owners.items() if owner in at_war}
        self.camps: dict[str, int] = {}
        for id, army in state.armies.items():
            if army.owner in foes:
                self.camps[army.at] = self.camps.get(army.at, 0) + likely_strength(game, id)
        self.barred = marches.off_limits(game, by)
        self.beside = realm.beside(game, by)
        self.supplied = self._in_supply()
        self.prizes = [
            region
            for region, owner in sorted(state.owners.items())
            if (owner is None or region in self.hostile) and realm.rank(game, region) != "base"
            if region in self.supplied and region not in self.barred
        ]
        self.leader = court.ranking(game)[0]

    def _in_supply(self) -> set[str]:
        """As it will be once the enemy armies have moved on."""
        ways = routes.by_land_and_sea(self.game.board)
        depots = supply.sources(self.game, self.by)
        found: set[str] = set()
        for depot in (depot for depot in depots if depot not in found):
            found |= routes.reach(depot, routes.halting(ways, depot, self.hostile.__contains__)).keys()
        return found

    @property
    def wanted(self) -> int:
        """How many armies there is work for."""
        return 0 if self.game.state.season == "winter" else len(self.prizes)

    def paths(self, column: Column) -> dict[str, routes.Path]:
        capital = realm.capital_of(self.game, self.by)
        odds = {region: 0 if region == capital else EDGE for region in self.camps}
        feared = {region for region, foe in self.camps.items() if foe + odds[region] > column.strength}
        ways = marches.roads(self.game, column.at, self.barred | feared, self.hostile | self.camps.keys())
        return routes.reach(column.at, ways)

    def chance(self, column: Column, region: str) -> float:
        """Of taking it this season, taking a state's walls to be unmanned but for its capital's.

        It is below zero if the siege must first go on for some seasons.
        """
        game = self.game
        state = game.state
        owner = state.owners[region]
        is_capital = owner in game.board.seats and region == realm.capital_of(game, owner)
        guess = sieges.MOST_DEFENDERS if is_capital else 0
        defenders = min(len(state.units_of(region)), sieges.MOST_DEFENDERS) or guess
        has_a_fleet = any(fleet.owner == self.by for fleet in state.fleets.values())
        open_to_the_sea = bool(routes.seas_off(game.board, region)) and not has_a_fleet
        seasons = state.sieges.get(region, {}).get(self.by, 0) if region == column.at else 0
        added = column.siegecraft + seasons - sieges.walls(game, region) - defenders - open_to_the_sea
        return min(added + 3, 5) / 6

    def worth(self, column: Column, region: str, path: routes.Path) -> float:
        """Roughly, the regions a season that marching on it would bring."""
        state = self.game.state
        is_capital = region == realm.capital_of(self.game, self.by)
        if state.owners[region] == self.by:
            gain = (region in self.camps) * (3 if is_capital else 0.3)
        elif region in self.prizes:
            gain = max(self.chance(column, region) + 1 / 6, 0.2 * is_capital)
            was_home = state.homes.get(region) == self.by
            gain *= 1 + 0.5 * was_home + 0.5 * (state.owners[region] == self.leader)
            gain *= 1 if region in self.beside else 0.6
            gain *= 3 if is_capital else 1
        else:
            return 0
        seasons = max(1, ceil(len(path) / marches.pace(self.game)))
        return gain / seasons**2 - 0.02 * len(path)


def likely_strength(game: Italy, army: str) -> int:
    if army in POWERS:
        return sum(forces.full_strength(game, kind) for kind in forces.army_list(game, army).values())
    return USUAL_ARMY


def campaign(front: Front, columns: Sequence[Column], rng: Random) -> Iterator[Order]:
    """Leaves each column where its orders will take it."""
    taken = {column.at for column in columns if column.besieging}
    for column in sorted(columns, key=lambda column: -column.siegecraft):
        order = _move(front, column, taken, rng)
        if order:
            yield order
            column.at = (column.at, *order.path)[-1]
            column.besieging = bool(order.besiege)
    yield from _voyages(front, columns)


def _move(front: Front, column: Column, taken: set[str], rng: Random) -> March | None:
    game = front.game
    state = game.state
    paths = front.paths(column)
    if column.strength < FIT_TO_BESIEGE:
        return _go_home(front, column, paths)
    if column.besieging and column.at in front.prizes and front.chance(column, column.at) > -0.2:
        holds_on = front.chance(column, column.at) >= 0.5 or state.season != "winter"
        return None if holds_on or court.seasons_left(game) == 1 else _go_home(front, column, paths)
    if state.season == "winter" and court.seasons_left(game) > 1:
        return _go_home(front, column, paths)
    worth = {
        region: front.worth(column, region, path) for region, path in paths.items() if region not in taken
    }
    goals = [region for region in worth if worth[region] > 0]
    if not goals:
        return _go_home(front, column, paths)
    goal = max(goals, key=lambda region: worth[region] * rng.uniform(0.8, 1.2))
    taken.add(goal)
    path = paths[goal][: marches.pace(game)]
    stance: Stance | None = "attack" if path and path[-1] in front.camps else None
    return March(column.name, path, stance, besiege=path == paths[goal] and goal in front.prizes)


def _go_home(front: Front, column: Column, paths: dict[str, routes.Path]) -> March | None:
    owners = front.game.state.owners
    refuges = [region for region in paths if owners[region] == front.by and region not in front.camps]
    if not refuges or refuges[0] == column.at:
        return None
    path = paths[refuges[0]][: marches.pace(front.game)]
    return March(column.name, path, besiege=None if owners[path[-1]] == front.by else False)


def _voyages(front: Front, columns: Sequence[Column]) -> Iterator[Sail]:
    """Fleets blockade the coasts that armies besiege. Otherwise Venice's, being the better, hunt enemies."""
    game = front.game
    board = game.board
    seas = [sea for column in columns if column.besieging for sea in routes.seas_off(board, column.at)]
    if not seas and front.by == VENICE:
        foes = realm.enemies(game, VENICE)
        seas = [
            fleet.at for fleet in game.state.fleets.values() if fleet.owner in foes and fleet.at in board.sea
        ]
    for name, fleet in game.state.fleets.items():
        if fleet.owner == front.by and fleet.status == "ready" and seas:
            path = (routes.shortest(fleet.at, seas, routes.by_sea(board)) or ())[: fleets.SEAS_A_SEASON]
            if path:
                yield Sail(name, path)
