"""The bot's generalship."""

from collections.abc import Iterator, Sequence
from random import Random

from campaigner.contract import Order
from campaigner.rulesets.italian_wars import fleets, forces, marches, realm, sieges, supply
from campaigner.rulesets.italian_wars.diplomacy import DeclareWar
from campaigner.rulesets.italian_wars.fleets import Sail
from campaigner.rulesets.italian_wars.marches import March
from campaigner.rulesets.italian_wars.musters import Reorganise, leaders_for
from campaigner.rulesets.italian_wars.state import Italy
from campaigner.rulesets.italian_wars.troops import LARGEST_ARMY
from campaigner.rulesets.kit import routes
from campaigner.rulesets.kit.bots import legal

FIT_TO_BESIEGE = 18
FIT_TO_FIGHT = 55


def campaign(game: Italy, by: str, rng: Random, politics: Sequence[Order]) -> Iterator[Order]:
    state = game.state
    declared = {region for o in politics if isinstance(o, DeclareWar) for region in state.regions(o.state)}
    yield from _take_the_field(game, by)
    taken: set[str] = set()
    planned: dict[str, March] = {}
    for id in marches.ready(game, by):
        order = _move(game, id, rng, declared, taken)
        if order:
            planned[id] = order
    goals = {id: state.armies[id].at for id in marches.ready(game, by)}
    goals |= {id: order.path[-1] for id, order in planned.items() if order.path}
    for voyage in _voyages(game, by, rng, goals):
        planned.pop(voyage.army or "", None)
        yield voyage
    yield from planned.values()


def _take_the_field(game: Italy, by: str) -> Iterator[Order]:
    """Gives a commander to idle troops, leaving the capital its two garrisons."""
    state = game.state
    walls = forces.free_garrisons(by)
    idle: dict[str, list[str]] = {}
    for id, member in forces.roster(game, by).items():
        if id not in walls and not (member.post in state.armies and forces.is_led(game, member.post)):
            idle.setdefault(state.place(member.post), []).append(id)
    busy: set[str] = set()
    for place, ids in idle.items():
        leaders = sorted(
            set(leaders_for(game, by, place)) - busy, key=lambda name: (name not in state.armies, name)
        )
        for leader in leaders:
            order = Reorganise(tuple(ids[:LARGEST_ARMY]), leader)
            if (leader in state.armies or len(ids) >= 3) and legal(game, order, by):
                busy.add(leader)
                yield order
                break


def _move(game: Italy, id: str, rng: Random, declared: set[str], taken: set[str]) -> March | None:
    state = game.state
    army = state.armies[id]
    side = army.owner
    strength = state.strength(id)
    hostile = realm.enemy_land(game, side) | declared
    camps = realm.enemy_camps(game, side)
    barred = marches.off_limits(game, side) | (set() if strength >= FIT_TO_FIGHT else camps)
    paths = routes.reach(army.at, marches.roads(game, army.at, barred, hostile | camps))
    home = [region for region in paths if state.owners[region] == realm.principal(game, side)]
    nearly_there = army.besieging and sum(sieges.modifiers(game, army.at, [id]).values()) >= 0
    hired = any(unit.hired for unit in state.units_of(id).values())
    if strength < FIT_TO_BESIEGE or (state.season == "winter" and (hired or not nearly_there)):
        goal = next((region for region in home if region not in camps), None)
        return March(id, paths[goal][: marches.allowance(game)]) if goal and goal != army.at else None
    if army.besieging and supply.supplied(game, side, army.at):
        return None
    worth = {r: value for r in paths if r not in taken and (value := _prize(game, side, r, hostile, camps))}
    if not worth or state.season == "winter":
        return None
    goal = max(worth, key=lambda region: worth[region] - len(paths[region]) + rng.random())
    taken.add(goal)
    path = paths[goal][: marches.allowance(game)]
    bold = bool(path) and rng.random() < 0.6
    return March(id, path, "attack" if bold else None, besiege=path == paths[goal] and goal not in home)


def _prize(game: Italy, side: str, region: str, hostile: set[str], camps: set[str]) -> int:
    """What a region is worth marching on: nothing, unless it is one's own or beside it."""
    state = game.state
    cause = realm.principal(game, side)
    owner = state.owners[region]
    if owner == cause:
        return 9 if region in camps else 0
    near = any(state.owners[there] == cause for there in game.board.province[region].borders)
    if not (near and (owner is None or region in hostile)) or realm.rank(game, region) == "base":
        return 0
    return 7 - sieges.walls(game, region) + 4 * (region == realm.seat(game, cause))


def _voyages(game: Italy, by: str, rng: Random, goals: dict[str, str]) -> Iterator[Sail]:
    """Fleets blockade the coasts that armies make for, and now and then carry the army there."""
    state = game.state
    board = game.board
    wanted = {
        id: goal for id, goal in goals.items() if state.owners[goal] != by and routes.seas_off(board, goal)
    }
    seas = [sea for goal in wanted.values() for sea in routes.seas_off(board, goal)]
    foes = realm.enemies(game, by)
    seas += [f.at for f in state.fleets.values() if f.owner in foes and f.at in board.sea]
    for name, fleet in state.fleets.items():
        if fleet.owner != by or fleet.status != "ready" or not seas:
            continue
        path = (routes.shortest(fleet.at, seas, routes.by_sea(board)) or ())[: fleets.SEAS_A_SEASON]
        lifts = [
            Sail(name, path, id, goal, besiege=True)
            for id, goal in wanted.items()
            if state.armies[id].at != goal
        ]
        lift = next((order for order in lifts if legal(game, order, by)), None)
        if lift and rng.random() < 0.5:
            del wanted[lift.army or ""]
            yield lift
        elif path:
            yield Sail(name, path)
