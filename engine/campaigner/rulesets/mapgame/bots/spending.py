"""The bot's spending."""

from campaigner.rulesets.mapgame import economy, forces, recruiting
from campaigner.rulesets.mapgame.bots.draft import Draft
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


def learn(draft: Draft) -> None:
    game = draft.game
    nation = draft.nation
    if revolt_risk(game, draft.by) > BOLDNESS / 2 or (draft.enemies and draft.sometimes(0.3)):
        draft.send(Pacify())
    for tree in draft.shuffled(TREES):
        level = nation.research.get(tree, 0)
        if level < 5 or draft.sometimes(0.8 if tree == "economy" else 0.45):
            draft.send(Research(tree), keeping=20)
    if len(nation.ideas) < focus_slots(nation):
        any(draft.send(SelectGroup(group)) for group in draft.shuffled(list(catalogue(game).groups)))
    cheapest = sorted(nation.ideas, key=nation.ideas.__getitem__)
    if not any(draft.send(BuyPerk(group)) for group in cheapest) and cheapest and draft.sometimes(0.3):
        draft.send(BuyPoints(), keeping=100)


def _depots(draft: Draft) -> list[str]:
    """Best is where the main army will be."""
    main = draft.armies[0] if draft.armies else None
    camp = draft.bound_for.get(main.id, main.at) if main else None
    held = draft.game.state.provinces
    return sorted(
        (id for id in draft.lands if held[id].buildings and not held[id].siege), key=lambda id: id != camp
    )


def _enlist(draft: Draft, units: list[Unit], most: int) -> None:
    """Raises the first of these that it can, as many as it can keep."""
    game = draft.game
    depots = _depots(draft)
    for unit in units:
        price = recruiting.unit_price(game, draft.by, unit)
        wages = int(ARMY_SHARE * draft.income - draft.upkeep)
        count = min(most, draft.gold // max(price, 1), wages // max(unit.upkeep, 1))
        training = (id for id in depots if recruiting.trains(game, draft.by, id, unit))
        depot = next(training, None) if count > 0 else None
        if depot and draft.send(Recruit(depot, unit.id, count)):
            draft.upkeep += unit.upkeep * count
            return


def _available(draft: Draft, tag: str) -> list[Unit]:
    return [unit for unit in recruiting.recruitable(draft.game, draft.by) if tag in unit.tags]


def _best(draft: Draft, tag: str) -> list[Unit]:
    serving = [
        pair for army in draft.armies for pair in forces.pieces(draft.game, army, "regiment", "engine")
    ]
    behind = sum(count for unit, count in serving if unit.backline)
    screened = 2 * behind < sum(count for _, count in serving)

    def merit(unit: Unit) -> float:
        if unit.backline and not screened:
            return 0
        worth = worth_in(draft.game, draft.by, unit, draft.lands[0]).total
        return float(worth) - unit.piece.cost / 20 + draft.rng.random() * 1.5

    return sorted(_available(draft, tag), key=merit, reverse=True)


def arm(draft: Draft) -> None:
    game = draft.game
    by = draft.by
    idle = [army for army in draft.armies if army.id not in draft.bound_for]
    if idle and draft.upkeep > 0.65 * draft.income:
        draft.send(Disband(army=idle[-1].name, units={min(idle[-1].units): 1}))
    spare = economy.manpower_spare(game, by)
    counts = range(1, min(spare, MOST_RECRUITS) + 1)
    risks = (recruiting.mutiny_risk(game, by, draft.lands[0], n) for n in counts)
    safe = len(counts) if Pacify() in draft.orders else sum(risk <= BOLDNESS for risk in risks)
    if safe:
        _enlist(draft, _best(draft, "levy"), safe)
    if turn(game) > 1 and draft.sometimes(0.8 if draft.enemies else 0.45):
        offered = recruiting.companies(game, by)
        _enlist(draft, _best(draft, "mercenary"), 4 if offered is None else offered)
    if turn(game) > 2 and draft.armies and not any(forces.general(game, army) for army in draft.armies):
        _enlist(draft, draft.shuffled(_available(draft, "general")), 1)
    engines = sum(count for army in draft.armies for _, count in forces.pieces(game, army, "engine"))
    if engines < turn(game) // 5:
        dearest = sorted(_available(draft, "engine"), key=lambda unit: unit.cheapness, reverse=True)
        _enlist(draft, dearest, 2)
    _build_ships(draft)


def _build_ships(draft: Draft) -> None:
    game = draft.game
    known = catalogue(draft.game)
    berths = sum(forces.berths(game, fleet.units) for fleet in draft.fleets)
    if turn(game) < 8 or not draft.sometimes(0.4 if berths else 0.07):
        return
    if berths < 6:
        _enlist(draft, [known.units["brig"]], 3)
    elif len(draft.fleets[0].units) < 2:
        warships = [ship for ship in _available(draft, "ship") if not forces.berths(game, {ship.id: 1})]
        _enlist(draft, draft.shuffled(warships), 1)


def _wanted(draft: Draft, province: str) -> list[str]:
    game = draft.game
    frontier = any(owner(game, near) != draft.by for near in game.board.province[province].borders)
    if not game.state.provinces[province].buildings:
        return ["barracks" if frontier else "marketplace"]
    first = ["workshop"] * draft.sometimes(0.5) + ["fort"] * (frontier and draft.sometimes(0.15))
    return first + draft.shuffled((*LUXURIES, "inn"))


def develop(draft: Draft) -> None:
    game = draft.game
    held = draft.game.state.provinces
    smallest = sorted(draft.lands, key=lambda id: economy.settlements(game, id)[0].cost)
    for id in smallest:
        if "church" in held[id].buildings and draft.enemies and draft.sometimes(0.3):
            draft.send(Donate(id))
    for id in draft.shuffled(draft.lands)[:2]:
        if len(held[id].buildings) < slots(game, id):
            any(draft.send(Build(id, building)) for building in _wanted(draft, id)[:3])
    for id in smallest:
        if draft.gold < 50:
            return
        draft.send(FoundHamlet(id))
        if len(held[id].settlements) > 1:
            draft.send(Upgrade(id, "second-settlement"))
        if draft.enemies and draft.sometimes(0.05):
            draft.send(Upgrade(id, "fortification"))
        draft.send(Upgrade(id, "settlement"))
