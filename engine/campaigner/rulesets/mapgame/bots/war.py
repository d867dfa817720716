"""The bot's wars: one main army that picks its fights, and detachments that join it or raid by sea."""

from campaigner.rulesets.kit import routes
from campaigner.rulesets.kit.forces import by_id
from campaigner.rulesets.mapgame import forces
from campaigner.rulesets.mapgame.bots.draft import Draft
from campaigner.rulesets.mapgame.conquest import besiegers
from campaigner.rulesets.mapgame.diplomacy import Claim, DeclareWar, cause
from campaigner.rulesets.mapgame.economy import tax_value
from campaigner.rulesets.mapgame.forecast import forecast
from campaigner.rulesets.mapgame.marching import PACE, Move, is_open
from campaigner.rulesets.mapgame.nations import owner, played, protected, welcome
from campaigner.rulesets.mapgame.organising import Reorganise
from campaigner.rulesets.mapgame.shipping import Embark, Land
from campaigner.rulesets.mapgame.state import REBELS, Force, Stance
from campaigner.rulesets.mapgame.tactics import Assault, Tactics, can_invoke

STANCES: tuple[Stance, ...] = ("charge", "skirmish", "brace")
SAFETY = 3
"""The margin that it wants before it attacks."""
DARING = 1.2
"""How many times as strong as a player it must be, to start a war."""


def _beatable(draft: Draft, army: Force, place: str) -> bool:
    odds = forecast(draft.game, army, place)
    return odds is None or odds.margin >= (1 if odds.threshold else SAFETY)


def _roads(draft: Draft, army: Force) -> dict[str, routes.Path]:
    game = draft.game
    by = draft.by
    held = {force.at for force in game.state.forces if force.owner in (*draft.enemies, REBELS)}
    onward = routes.halting(
        routes.by_land(game.board), army.at, lambda at: at in held or not welcome(game, by, at)
    )
    return routes.reach(army.at, onward, 6)


def _go(draft: Draft, force: Force, path: routes.Path, surprise: bool = False) -> None:
    if path and draft.send(Move(force.name, path[:PACE], surprise)):
        draft.bound_for[force.id] = path[:PACE][-1]


def _prepare(draft: Draft, army: Force) -> None:
    stance = draft.rng.choice(STANCES)
    draft.send(Tactics(army.name, stance, invoke=can_invoke(draft.game, army)))


def _pick_quarrel(draft: Draft, place: str) -> None:
    victim = owner(draft.game, place) or ""
    if not draft.turns_left or any(isinstance(order, DeclareWar | Claim) for order in draft.orders):
        return
    if cause(draft.game, draft.by, victim) or (draft.nation.stability == 0 and draft.sometimes(0.3)):
        draft.send(DeclareWar(victim))
    else:
        draft.send(Claim(place))


def _dares(draft: Draft, place: str) -> bool:
    """It fights one player at a time, and begins only if it is the stronger there and is safe at home."""
    victim = owner(draft.game, place)
    if draft.rivals or victim is None:
        return False
    if victim not in played(draft.game):
        return True
    return not draft.is_in_danger and draft.might(draft.by, place) > DARING * draft.might(victim, place)


def _objective(draft: Draft, army: Force, roads: dict[str, routes.Path]) -> str | None:
    game = draft.game
    by = draft.by
    prizes: dict[str, float] = {}
    for place, path in roads.items():
        if not path or place in draft.bound_for.values() or protected(game, place):
            continue
        if welcome(game, by, place):
            urge = 40 if owner(game, place) == by and forces.enemies_at(game, place, by) else 0
        elif is_open(game, by, place):
            urge = 25
        else:
            urge = (1 + 10 * (place in draft.nation.claims)) * _dares(draft, place)
        if urge:
            prizes[place] = urge + tax_value(game, place) - 4 * len(path)
    best = sorted(prizes, key=prizes.__getitem__, reverse=True)[:4]
    return next((place for place in best if _beatable(draft, army, place)), None)


def _campaign(draft: Draft, army: Force, roads: dict[str, routes.Path]) -> bool:
    """Whether it found something to do."""
    place = _objective(draft, army, roads)
    if place is None:
        return False
    path = roads[place]
    sudden = len(path) <= PACE and draft.nation.stability == 0 and draft.sometimes(0.12)
    if is_open(draft.game, draft.by, place) or sudden:
        _go(draft, army, path, not is_open(draft.game, draft.by, place))
        _prepare(draft, army)
    else:
        _pick_quarrel(draft, place)
        _go(draft, army, path[:-1])
    return True


def _at_siege(draft: Draft, army: Force) -> bool:
    game = draft.game
    if not (army.besieged or (army.at in game.state.provinces and army in besiegers(game, army.at))):
        return False
    odds = forecast(game, army, army.at)
    if odds and odds.margin > odds.threshold - 2 * (not army.besieged):
        draft.send(Assault(army=army.name))
    _prepare(draft, army)
    return True


def _merged(draft: Draft) -> list[Force]:
    """Merges armies that stand together, and returns those that are left."""
    left: list[Force] = []
    led: set[str] = set()
    for army in draft.armies:
        host = next((other for other in left if other.at == army.at and not army.aboard), None)
        has_general = forces.general(draft.game, army) is not None
        fits = host and not (has_general and host.id in led)
        if not (host and fits and draft.send(Reorganise(army=host.name, from_=army.name))):
            left.append(army)
            host = army
        if has_general:
            led.add(host.id)
    return left


def _voyage(draft: Draft, army: Force) -> None:
    """Lands where it can win, or picks a quarrel with such a coast; failing that, goes home."""
    game = draft.game
    fleet = by_id(game.state.forces, army.aboard)
    assert fleet is not None
    seas = routes.reach(fleet.at, routes.by_sea(game.board))
    coasts = [(sea, coast) for sea in seas for coast in game.board.sea[sea].coasts]
    foreign = [(sea, coast) for sea, coast in coasts if not welcome(game, draft.by, coast)]
    fair_game = [pair for pair in foreign if is_open(game, draft.by, pair[1]) or _dares(draft, pair[1])]
    weak = [(sea, coast) for sea, coast in fair_game if _beatable(draft, army, coast)]
    weak.sort(key=lambda pair: (not is_open(game, draft.by, pair[1]), -tax_value(game, pair[1])))
    for sea, coast in (weak or [(sea, coast) for sea, coast in coasts if coast in draft.lands])[:1]:
        _go(draft, fleet, seas[sea])
        if is_open(game, draft.by, coast):
            # Its check would doubt a landing until the fleet has sailed.
            draft.orders.append(Land(army=army.name, province=coast))
        else:
            _pick_quarrel(draft, coast)


def _take_ship(draft: Draft, army: Force, roads: dict[str, routes.Path]) -> bool:
    game = draft.game
    for fleet in draft.fleets:
        if fleet.id in draft.bound_for or not 2 <= forces.bulk(game, army) <= forces.room(game, fleet):
            continue
        draft.bound_for[fleet.id] = fleet.at
        if draft.send(Embark(army=army.name, fleet=fleet.name)):
            return True
        quays = [id for id in game.board.sea[fleet.at].coasts if id in roads and id in draft.lands]
        if quays:
            _go(draft, army, roads[quays[0]])
            return True
    return False


def _idle_fleets(draft: Draft) -> None:
    """They hunt weaker fleets, and otherwise wait off a port for passengers."""
    game = draft.game
    for fleet in draft.fleets:
        if fleet.id in draft.bound_for or forces.cargo(game, fleet):
            continue
        seas = routes.reach(fleet.at, routes.by_sea(game.board), PACE)
        prey = [sea for sea in seas if (odds := forecast(game, fleet, sea)) and odds.margin > 0]
        home = [sea for sea in seas if not set(draft.lands).isdisjoint(game.board.sea[sea].coasts)]
        for sea in (prey or home)[:1]:
            _go(draft, fleet, seas[sea])


def _fall_back(draft: Draft, army: Force, main: Force, roads: dict[str, routes.Path]) -> None:
    """The main army makes for an Inn, and the others for the main army."""
    game = draft.game
    goal = draft.bound_for.get(main.id, main.at)
    if army is main:
        inns = (id for id in roads if id in draft.lands and "inn" in game.state.provinces[id].buildings)
        goal = next(inns, army.at)
    path = roads.get(goal, ())
    _go(draft, army, path if welcome(game, draft.by, goal) else path[:-1])


def command(draft: Draft) -> None:
    armies = _merged(draft)
    for army in armies:
        if army.aboard:
            _voyage(draft, army)
        elif not _at_siege(draft, army):
            roads = _roads(draft, army)
            main = armies[0]
            size = forces.size(draft.game, army)
            if army is not main and _take_ship(draft, army, roads):
                continue
            bold = army is main or (size > 2 and bool(draft.enemies))
            if not (bold and size and _campaign(draft, army, roads)):
                _fall_back(draft, army, main, roads)
    _idle_fleets(draft)
