"""The bot's wars: one main army that picks its fights, and detachments that join it or raid by sea."""

from campaigner.rulesets.kit import routes
from campaigner.rulesets.kit.forces import by_id
from campaigner.rulesets.mapgame import forces
from campaigner.rulesets.mapgame.bots.council import Council
from campaigner.rulesets.mapgame.conquest import besiegers
from campaigner.rulesets.mapgame.diplomacy import Claim, DeclareWar, cause
from campaigner.rulesets.mapgame.economy import tax_value
from campaigner.rulesets.mapgame.forecast import forecast
from campaigner.rulesets.mapgame.marching import (
    PACE,
    Assault,
    Embark,
    Land,
    Move,
    Tactics,
    can_invoke,
    is_open,
)
from campaigner.rulesets.mapgame.nations import owner, played, protected, welcome
from campaigner.rulesets.mapgame.organising import Reorganise
from campaigner.rulesets.mapgame.state import REBELS, Force, Stance

STANCES: tuple[Stance, ...] = ("charge", "skirmish", "brace")
SAFETY = 3
"""The margin that it wants before it attacks."""


def _beatable(council: Council, army: Force, place: str) -> bool:
    odds = forecast(council.game, army, place)
    return odds is None or odds.margin >= (1 if odds.threshold else SAFETY)


def _roads(council: Council, army: Force) -> dict[str, routes.Path]:
    game, by = council.game, council.by
    held = {force.at for force in game.state.forces if force.owner in (*council.enemies, REBELS)}
    onward = routes.halting(
        routes.by_land(game.board), army.at, lambda at: at in held or not welcome(game, by, at)
    )
    return routes.reach(army.at, onward, 6)


def _go(council: Council, force: Force, path: routes.Path, surprise: bool = False) -> None:
    if path and council.send(Move(force.name, path[:PACE], surprise)):
        council.bound_for[force.id] = path[:PACE][-1]


def _prepare(council: Council, army: Force) -> None:
    stance = council.rng.choice(STANCES)
    council.send(Tactics(army.name, stance, invoke=can_invoke(council.game, army)))


def _pick_quarrel(council: Council, place: str) -> None:
    victim = owner(council.game, place) or ""
    if any(isinstance(order, DeclareWar | Claim) for order in council.orders):
        return
    if cause(council.game, council.by, victim) or (council.nation.stability == 0 and council.sometimes(0.3)):
        council.send(DeclareWar(victim))
    else:
        council.send(Claim(place))


def _objective(council: Council, army: Force, roads: dict[str, routes.Path]) -> str | None:
    game, by = council.game, council.by
    rivals = [enemy for enemy in council.enemies if enemy in played(game)]
    prizes: dict[str, float] = {}
    for place, path in roads.items():
        if not path or place in council.bound_for.values() or protected(game, place):
            continue
        if welcome(game, by, place):
            urge = 40 if owner(game, place) == by and forces.enemies_at(game, place, by) else 0
        elif is_open(game, by, place):
            urge = 25
        else:
            urge = 0 if rivals else 1 + 10 * (place in council.nation.claims)
        if urge:
            prizes[place] = urge + tax_value(game, place) - 4 * len(path)
    best = sorted(prizes, key=prizes.__getitem__, reverse=True)[:4]
    return next((place for place in best if _beatable(council, army, place)), None)


def _campaign(council: Council, army: Force, roads: dict[str, routes.Path]) -> bool:
    """Whether it found something to do."""
    place = _objective(council, army, roads)
    if place is None:
        return False
    path = roads[place]
    sudden = len(path) <= PACE and council.nation.stability == 0 and council.sometimes(0.12)
    if is_open(council.game, council.by, place) or sudden:
        _go(council, army, path, not is_open(council.game, council.by, place))
        _prepare(council, army)
    else:
        _pick_quarrel(council, place)
        _go(council, army, path[:-1])
    return True


def _at_siege(council: Council, army: Force) -> bool:
    game = council.game
    if not (army.besieged or (army.at in game.state.provinces and army in besiegers(game, army.at))):
        return False
    odds = forecast(game, army, army.at)
    if odds and odds.margin > odds.threshold - 2 * (not army.besieged):
        council.send(Assault(army=army.name))
    _prepare(council, army)
    return True


def _merged(council: Council) -> list[Force]:
    """Merges armies that stand together, and returns those that are left."""
    left: list[Force] = []
    for army in council.armies:
        host = next((other for other in left if other.at == army.at and not army.aboard), None)
        joined = any(isinstance(o, Reorganise) and host and o.army == host.name for o in council.orders)
        if not (host and not joined and council.send(Reorganise(army=host.name, from_=army.name))):
            left.append(army)
    return left


def _voyage(council: Council, army: Force) -> None:
    """Lands where it can win, or picks a quarrel with such a coast; failing that, goes home."""
    game, fleet = council.game, by_id(council.game.state.forces, army.aboard)
    assert fleet is not None
    seas = routes.reach(fleet.at, routes.by_sea(game.board))
    coasts = [(sea, coast) for sea in seas for coast in game.board.sea[sea].coasts]
    foreign = [(sea, coast) for sea, coast in coasts if not welcome(game, council.by, coast)]
    weak = [(sea, coast) for sea, coast in foreign if _beatable(council, army, coast)]
    weak.sort(key=lambda pair: (not is_open(game, council.by, pair[1]), -tax_value(game, pair[1])))
    for sea, coast in (weak or [(sea, coast) for sea, coast in coasts if coast in council.lands])[:1]:
        _go(council, fleet, seas[sea])
        if is_open(game, council.by, coast):
            # Its check would doubt a landing until the fleet has sailed.
            council.orders.append(Land(army=army.name, province=coast))
        else:
            _pick_quarrel(council, coast)


def _take_ship(council: Council, army: Force, roads: dict[str, routes.Path]) -> bool:
    game = council.game
    for fleet in council.fleets:
        if fleet.id in council.bound_for or not 2 <= forces.bulk(game, army) <= forces.room(game, fleet):
            continue
        council.bound_for[fleet.id] = fleet.at
        if council.send(Embark(army=army.name, fleet=fleet.name)):
            return True
        if quays := [id for id in game.board.sea[fleet.at].coasts if id in roads and id in council.lands]:
            _go(council, army, roads[quays[0]])
            return True
    return False


def _idle_fleets(council: Council) -> None:
    """They hunt weaker fleets, and otherwise wait off a port for passengers."""
    game = council.game
    for fleet in council.fleets:
        if fleet.id in council.bound_for or forces.cargo(game, fleet):
            continue
        seas = routes.reach(fleet.at, routes.by_sea(game.board), PACE)
        prey = [sea for sea in seas if (odds := forecast(game, fleet, sea)) and odds.margin > 0]
        home = [sea for sea in seas if not set(council.lands).isdisjoint(game.board.sea[sea].coasts)]
        for sea in (prey or home)[:1]:
            _go(council, fleet, seas[sea])


def _fall_back(council: Council, army: Force, main: Force, roads: dict[str, routes.Path]) -> None:
    """The main army makes for an Inn, and the others for the main army."""
    game, goal = council.game, council.bound_for.get(main.id, main.at)
    if army is main:
        inns = (id for id in roads if id in council.lands and "inn" in game.state.provinces[id].buildings)
        goal = next(inns, army.at)
    path = roads.get(goal, ())
    _go(council, army, path if welcome(game, council.by, goal) else path[:-1])


def command(council: Council) -> None:
    armies = _merged(council)
    for army in armies:
        if army.aboard:
            _voyage(council, army)
        elif not _at_siege(council, army):
            roads, main, size = _roads(council, army), armies[0], forces.size(council.game, army)
            if army is not main and _take_ship(council, army, roads):
                continue
            bold = army is main or (size > 2 and bool(council.enemies))
            if not (bold and size and _campaign(council, army, roads)):
                _fall_back(council, army, main, roads)
    _idle_fleets(council)
