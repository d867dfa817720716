"""The bot's spending."""

from campaigner.rulesets.mapgame import economy, forces, recruiting
from campaigner.rulesets.mapgame.bots.council import Council
from campaigner.rulesets.mapgame.building import Build, Donate, FoundHamlet, Upgrade, slots
from campaigner.rulesets.mapgame.catalogue import TREES, Unit, catalogue
from campaigner.rulesets.mapgame.nations import owner, turn
from campaigner.rulesets.mapgame.organising import Disband
from campaigner.rulesets.mapgame.rebellion import Pacify, revolt_risk
from campaigner.rulesets.mapgame.recruiting import Recruit
from campaigner.rulesets.mapgame.research import BuyPerk, BuyPoints, Research, SelectGroup, focus_slots
from campaigner.rulesets.mapgame.strength import worth_in

ARMY_SHARE = 0.45
"""Of income, the most that goes on upkeep."""
BOLDNESS = 8
"""The chance of a mutiny that it will run."""
MOST_RECRUITS = 6
LUXURIES = (
    "workshop", "stables", "wizard-tower", "temple", "church", "marketplace", "watch-tower", "guard-tower",
)  # fmt: skip


def learn(council: Council) -> None:
    game, nation = council.game, council.nation
    if revolt_risk(game, council.by) > BOLDNESS / 2 or (council.enemies and council.sometimes(0.3)):
        council.send(Pacify())
    for tree in council.shuffled(TREES):
        level = nation.research.get(tree, 0)
        if level < 5 or council.sometimes(0.8 if tree == "economy" else 0.45):
            council.send(Research(tree), keeping=20)
    if len(nation.ideas) < focus_slots(nation):
        any(council.send(SelectGroup(group)) for group in council.shuffled(list(catalogue(game).groups)))
    cheapest = sorted(nation.ideas, key=nation.ideas.__getitem__)
    if not any(council.send(BuyPerk(group)) for group in cheapest) and cheapest and council.sometimes(0.3):
        council.send(BuyPoints(), keeping=100)


def _depots(council: Council) -> list[str]:
    """Best is where the main army will be."""
    main = council.armies[0] if council.armies else None
    camp = council.bound_for.get(main.id, main.at) if main else None
    held = council.game.state.provinces
    return sorted(
        (id for id in council.lands if held[id].buildings and not held[id].siege), key=lambda id: id != camp
    )


def _enlist(council: Council, units: list[Unit], most: int) -> None:
    """Raises the first of these that it can, as many as it can keep."""
    game, depots = council.game, _depots(council)
    for unit in units:
        price = recruiting.unit_price(game, council.by, unit)
        wages = int(ARMY_SHARE * council.income - council.upkeep)
        count = min(most, council.gold // max(price, 1), wages // max(unit.upkeep, 1))
        training = (id for id in depots if recruiting.trains(game, council.by, id, unit))
        if count > 0 and (depot := next(training, None)) and council.send(Recruit(depot, unit.id, count)):
            council.upkeep += unit.upkeep * count
            return


def _available(council: Council, tag: str) -> list[Unit]:
    return [unit for unit in recruiting.recruitable(council.game, council.by) if tag in unit.tags]


def _best(council: Council, tag: str) -> list[Unit]:
    serving = [
        pair for army in council.armies for pair in forces.pieces(council.game, army, "regiment", "engine")
    ]
    behind = sum(count for unit, count in serving if unit.backline)
    screened = 2 * behind < sum(count for _, count in serving)

    def merit(unit: Unit) -> float:
        if unit.backline and not screened:
            return 0
        worth = worth_in(council.game, council.by, unit, council.lands[0]).total
        return float(worth) - unit.piece.cost / 20 + council.rng.random() * 1.5

    return sorted(_available(council, tag), key=merit, reverse=True)


def arm(council: Council) -> None:
    game, by = council.game, council.by
    idle = [army for army in council.armies if army.id not in council.bound_for]
    if idle and council.upkeep > 0.65 * council.income:
        council.send(Disband(army=idle[-1].name, units={min(idle[-1].units): 1}))
    spare = economy.manpower_spare(game, by)
    counts = range(1, min(spare, MOST_RECRUITS) + 1)
    risks = (recruiting.mutiny_risk(game, by, council.lands[0], n) for n in counts)
    safe = len(counts) if Pacify() in council.orders else sum(risk <= BOLDNESS for risk in risks)
    if safe:
        _enlist(council, _best(council, "levy"), safe)
    if turn(game) > 1 and council.sometimes(0.8 if council.enemies else 0.45):
        offered = recruiting.companies(game, by)
        _enlist(council, _best(council, "mercenary"), 4 if offered is None else offered)
    if turn(game) > 2 and council.armies and not any(forces.general(game, army) for army in council.armies):
        _enlist(council, council.shuffled(_available(council, "general")), 1)
    engines = sum(count for army in council.armies for _, count in forces.pieces(game, army, "engine"))
    if engines < turn(game) // 5:
        dearest = sorted(_available(council, "engine"), key=lambda unit: unit.cheapness, reverse=True)
        _enlist(council, dearest, 2)
    _build_ships(council)


def _build_ships(council: Council) -> None:
    game, known = council.game, catalogue(council.game)
    berths = sum(forces.berths(game, fleet.units) for fleet in council.fleets)
    if turn(game) < 8 or not council.sometimes(0.4 if berths else 0.07):
        return
    if berths < 6:
        _enlist(council, [known.units["brig"]], 3)
    elif len(council.fleets[0].units) < 2:
        warships = [ship for ship in _available(council, "ship") if not forces.berths(game, {ship.id: 1})]
        _enlist(council, council.shuffled(warships), 1)


def _wanted(council: Council, province: str) -> list[str]:
    game = council.game
    frontier = any(owner(game, near) != council.by for near in game.board.province[province].borders)
    if not game.state.provinces[province].buildings:
        return ["barracks" if frontier else "marketplace"]
    first = ["workshop"] * council.sometimes(0.5) + ["fort"] * (frontier and council.sometimes(0.15))
    return first + council.shuffled((*LUXURIES, "inn"))


def develop(council: Council) -> None:
    game, held = council.game, council.game.state.provinces
    smallest = sorted(council.lands, key=lambda id: economy.settlements(game, id)[0].cost)
    for id in smallest:
        if "church" in held[id].buildings and council.enemies and council.sometimes(0.3):
            council.send(Donate(id))
    for id in council.shuffled(council.lands)[:2]:
        if len(held[id].buildings) < slots(game, id):
            any(council.send(Build(id, building)) for building in _wanted(council, id)[:3])
    for id in smallest:
        if council.gold < 50:
            return
        council.send(FoundHamlet(id))
        if len(held[id].settlements) > 1:
            council.send(Upgrade(id, "second-settlement"))
        if council.enemies and council.sometimes(0.05):
            council.send(Upgrade(id, "fortification"))
        council.send(Upgrade(id, "settlement"))
