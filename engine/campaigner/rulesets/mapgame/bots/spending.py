"""The bot's spending."""

from campaigner.rulesets.mapgame import economy, forces, recruiting
from campaigner.rulesets.mapgame.bots.draft import Draft
from campaigner.rulesets.mapgame.building import Build, Donate, FoundHamlet, Upgrade, slots
from campaigner.rulesets.mapgame.catalogue import Tree, Unit, catalogue
from campaigner.rulesets.mapgame.nations import gold_for, owner, turn
from campaigner.rulesets.mapgame.organising import Disband
from campaigner.rulesets.mapgame.rebellion import Pacify, revolt_risk
from campaigner.rulesets.mapgame.recruiting import Recruit
from campaigner.rulesets.mapgame.research import (
    MILESTONE,
    BuyPerk,
    BuyPoints,
    Research,
    SelectGroup,
    focus_slots,
    next_perk,
)
from campaigner.rulesets.mapgame.strength import worth_in

ARMY_SHARE = 0.45
SHARE_IN_DANGER = 0.7
"""Of income, the most that goes on upkeep."""
BOLDNESS = 8
"""The chance of a mutiny that it will run."""
MOST_RECRUITS = 6
LAST_LEVY = 2
"""With fewer turns left, gold is better spent on settlements, which score."""
LUXURIES = ("stables", "wizard-tower", "church", "marketplace", "watch-tower", "guard-tower", "inn")
WAR_CHEST = 100
"""Gold that it keeps from its settlements while it is in danger."""
WEALTH = 150
"""Gold that it keeps for settlements before it buys any luxury."""
FAVOURITES = ("expertise", "technology", "agriculture", "inner-politics", "infrastructure")
"""The idea groups whose first perks do most."""
GENERALS = ("paladin", "basic-general", "bard-general")
"""Those that strengthen every regiment on any ground, best first."""


def _is_worth_learning(draft: Draft, tree: Tree) -> bool:
    game = draft.game
    level = draft.nation.research.get(tree, 0)
    if level < MILESTONE:
        return draft.turns_left >= MILESTONE - level
    if tree == "economy":
        price = gold_for(game, draft.by, Research(tree))
        return catalogue(game).modifiers((("research", tree, 1),)).value("income") * draft.turns_left > price
    if level >= 2 * MILESTONE or draft.turns_left <= 6:
        return False
    if tree == "military":
        return draft.sometimes(0.5)
    return draft.sometimes(0.1 if draft.is_in_danger else 0.3)


def learn(draft: Draft) -> None:
    game = draft.game
    nation = draft.nation
    if revolt_risk(game, draft.by) > BOLDNESS / 2 or (draft.enemies and draft.sometimes(0.3)):
        draft.send(Pacify())
    for tree in ("economy", "military", "diplomacy"):
        if _is_worth_learning(draft, tree):
            draft.send(Research(tree), keeping=20)
    if len(nation.ideas) < focus_slots(nation):
        groups = sorted(catalogue(game).groups, key=lambda id: draft.rng.random() - 0.4 * (id in FAVOURITES))
        draft.send_first(map(SelectGroup, groups))
    cheapest = sorted(nation.ideas, key=nation.ideas.__getitem__)
    if cheapest and not draft.send_first(map(BuyPerk, cheapest)):
        _buy_the_last_point(draft, BuyPerk(cheapest[0]))


def _buy_the_last_point(draft: Draft, perk: BuyPerk) -> None:
    """A perk that lacks one Regal Point scores as cheaply as a Town."""
    lacking = perk.points(draft.game, draft.by) - draft.nation.regal_points
    is_left = next_perk(draft.game, draft.by, perk.group) is not None
    if is_left and lacking == 1 and not draft.turns_left and draft.send(BuyPoints()):
        draft.orders.append(perk)  # its check would doubt it until the point is bought


def _camp(draft: Draft) -> str:
    """Where the main army will be."""
    main = draft.armies[0] if draft.armies else None
    return draft.bound_for.get(main.id, main.at) if main else draft.lands[0]


def _depots(draft: Draft) -> list[str]:
    camp = _camp(draft)
    held = draft.game.state.provinces
    return sorted(
        (id for id in draft.lands if held[id].buildings and not held[id].siege), key=lambda id: id != camp
    )


def _enlist(draft: Draft, units: list[Unit], most: int) -> None:
    """Raises the first of these that it can, as many as it can keep."""
    game = draft.game
    depots = _depots(draft)
    share = SHARE_IN_DANGER if draft.is_in_danger else ARMY_SHARE
    for unit in units:
        price = recruiting.unit_price(game, draft.by, unit)
        wages = int(share * draft.income - draft.upkeep)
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
    # It may have to fight at home, or wherever its main army is going.
    camp = _camp(draft)
    grounds = {draft.lands[0], camp if camp in draft.game.state.provinces else draft.lands[0]}

    def merit(unit: Unit) -> float:
        if unit.backline and not screened:
            return 0
        worth = sum(worth_in(draft.game, draft.by, unit, place).total for place in grounds) / len(grounds)
        return float(worth) - unit.piece.cost / 20 + draft.rng.random() / 2

    return sorted(_available(draft, tag), key=merit, reverse=True)


def arm(draft: Draft) -> None:
    game = draft.game
    by = draft.by
    idle = [army for army in draft.armies if army.id not in draft.bound_for]
    if idle and draft.upkeep > 0.9 * draft.income:
        draft.send(Disband(army=idle[-1].name, units={min(idle[-1].units): 1}))
    if draft.armies and not any(forces.general(game, army) for army in draft.armies):
        known = catalogue(game).units
        _enlist(draft, [known[id] for id in GENERALS], 1)
    spare = economy.manpower_spare(game, by)
    counts = range(1, min(spare, MOST_RECRUITS) + 1)
    risks = (recruiting.mutiny_risk(game, by, draft.lands[0], n) for n in counts)
    safe = len(counts) if Pacify() in draft.orders else sum(risk <= BOLDNESS for risk in risks)
    if safe:
        _enlist(draft, _best(draft, "levy"), safe)
    if turn(game) > 1 and (draft.is_in_danger or draft.sometimes(0.45)):
        offered = recruiting.companies(game, by)
        _enlist(draft, _best(draft, "mercenary"), 4 if offered is None else offered)
    engines = sum(count for army in draft.armies for _, count in forces.pieces(game, army, "engine"))
    if engines < turn(game) // 5:
        dearest = sorted(_available(draft, "engine"), key=lambda unit: unit.cheapness, reverse=True)
        _enlist(draft, dearest, 2)
    _build_ships(draft)


def _build_ships(draft: Draft) -> None:
    game = draft.game
    known = catalogue(game)
    berths = sum(forces.berths(game, fleet.units) for fleet in draft.fleets)
    if turn(game) < 8 or not draft.sometimes(0.4 if berths else 0.07):
        return
    if berths < 6:
        _enlist(draft, [known.units["brig"]], 3)
    elif len(draft.fleets[0].units) < 2:
        warships = [ship for ship in _available(draft, "ship") if not forces.berths(game, {ship.id: 1})]
        _enlist(draft, draft.shuffled(warships), 1)


def _needs(draft: Draft) -> list[str]:
    """The buildings of which it wants one, and has none."""
    game = draft.game
    wanted = {"workshop": turn(game) > 6, "temple": turn(game) > 6 and draft.turns_left > 12}
    built = {building for id in draft.lands for building in game.state.provinces[id].buildings}
    return [building for building, is_wanted in wanted.items() if is_wanted and building not in built]


def _build(draft: Draft) -> None:
    game = draft.game
    held = game.state.provinces
    sites = [id for id in draft.shuffled(draft.lands) if len(held[id].buildings) < slots(game, id)]
    # Troops are raised where there are most buildings, so a new one goes there too.
    sites.sort(key=lambda id: -len(held[id].buildings))
    needs = _needs(draft)
    if needs and sites and draft.send(Build(sites[0], needs[0])):
        del sites[0]
    for id in draft.shuffled(sites)[:2]:
        is_frontier = any(owner(game, near) != draft.by for near in game.board.province[id].borders)
        if is_frontier and not held[id].buildings:
            draft.send(Build(id, "barracks"))
        elif draft.sometimes(0.3):
            draft.send(Build(id, draft.rng.choice((*LUXURIES, *["fort"] * is_frontier))), keeping=WEALTH)


def develop(draft: Draft) -> None:
    game = draft.game
    held = game.state.provinces
    smallest = sorted(draft.lands, key=lambda id: economy.settlements(game, id)[0].cost)
    for id in smallest:
        if "church" in held[id].buildings and draft.enemies and draft.sometimes(0.3):
            draft.send(Donate(id))
    if draft.turns_left > LAST_LEVY:
        _build(draft)
    # A Town that cannot be held would only enrich its conqueror.
    war_chest = WAR_CHEST if draft.is_in_danger and draft.turns_left > LAST_LEVY else 0
    for id in smallest:
        if draft.gold < 50 + war_chest:
            return
        draft.send(FoundHamlet(id))
        if len(held[id].settlements) > 1:
            draft.send(Upgrade(id, "second-settlement"))
        if draft.enemies and draft.turns_left > LAST_LEVY and draft.sometimes(0.05):
            draft.send(Upgrade(id, "fortification"))
        draft.send(Upgrade(id, "settlement"), keeping=war_chest)
