"""The bots' politics: friends for the points, wars on the weak, and peace when no more is to be had."""

from collections.abc import Iterator
from random import Random

from campaigner.contract import Order
from campaigner.rulesets.old_regime import forces, leaders, realm
from campaigner.rulesets.old_regime.bots.appraisal import (
    EDGE,
    are_neighbours,
    armies,
    army_size,
    best_army,
    borderlands,
    is_fighting,
    taken_from,
    turns_left,
)
from campaigner.rulesets.old_regime.checks import allowed, legal_only, others
from campaigner.rulesets.old_regime.politics import alliances, conditions, offers, peace, victory, wars
from campaigner.rulesets.old_regime.politics.allegiance import printed_strength
from campaigner.rulesets.old_regime.politics.crowns import MoveCapital
from campaigner.rulesets.old_regime.politics.empire import HreVote
from campaigner.rulesets.old_regime.politics.minors import FreeState
from campaigner.rulesets.old_regime.politics.succession import SuccessionChoice, openings
from campaigner.rulesets.old_regime.seasons import now, political_turn
from campaigner.rulesets.old_regime.setup import Deploy, levies_allowed
from campaigner.rulesets.old_regime.state import Campaign
from campaigner.rulesets.old_regime.tables import BASE, MODIFIERS, PROVINCES

WEARY = 12
"""Turns after which a war that is not being won is worth ending."""
SECURE = 24
"""The box of the status track from which a power can declare a war and stay out of instability."""
MOST_ALLIES = 3
"""Each is worth a point, but may call it to a war."""
SHORTEST_WAR = 6
"""Turns in which a war can earn back what it cost."""


def opening(game: Campaign, power: str, rng: Random) -> Iterator[Order]:
    yield from legal_only(game, power, [SuccessionChoice(against=foe) for foe in openings(game, power)[:1]])
    if power in ("france", "austria"):
        corps = forces.forces_of(game, power, "corps")[:2]
        yield from legal_only(game, power, [Deploy(one.id, "flanders") for one in corps])
    main = max(armies(game, power).values(), key=forces.strength, default=None)
    if main and realm.enemies(game, power):
        yield from legal_only(game, power, [Deploy(id, main[0].at) for id in levies_allowed(game, power)[:2]])


def advise(game: Campaign, power: str, rng: Random) -> Iterator[Order]:
    ideas = [order for enemy in realm.enemies(game, power) for order in _wage_war(game, power, enemy, rng)]
    ideas += _answer_calls(game, power)
    is_march = political_turn(game) % 4 == 1
    war = _new_war(game, power, rng) if political_turn(game) % 4 in (1, 2) else None
    ideas += [war] if war else []
    ideas += _befriend(game, power, is_march, war.power if war else None, rng)
    ideas += [FreeState(d) for d in game.table(PROVINCES).electors if game.state.owners.get(d) == power]
    if game.state.ballot is not None:
        ideas.append(HreVote("yes" if "austria" in realm.friends(game, power) else "no"))
    if power == "russia":
        ideas.append(MoveCapital())
    if power in ("england", "austria") and realm.enemies(game, power) and _captains_have_met(game):
        ideas.append(alliances.CombineMovement("austria" if power == "england" else "england"))
    return legal_only(game, power, ideas)


def _captains_have_met(game: Campaign) -> bool:
    camp = leaders.station(game, leaders.MARLBOROUGH)
    return camp is not None and camp == leaders.station(game, leaders.EUGENE)


# Wars that are on


def _wage_war(game: Campaign, power: str, enemy: str, rng: Random) -> Iterator[Order]:
    state = game.state
    taken = taken_from(game, enemy, power)
    lost = taken_from(game, power, enemy)
    age = now(game) - state.relations.between(power, enemy, "war")[0].since
    losing = len(lost) > len(taken) and best_army(game, power) < best_army(game, enemy)
    terms = _terms(game, power, enemy, taken)
    standing = state.plan(power).terms.get(enemy)
    sued = offers.pending(game, "suit", enemy, power)
    if standing is None or (sued and standing.unconditional != terms.unconditional):
        yield terms
    offered = offers.pending(game, "peace", enemy, power)
    willing = _would_settle(game, power, enemy, age, len(taken) - len(lost))
    if losing and _cost_of_war(game, power, lost) > -game.table(BASE).points.conditional[0]:
        spurned = bool(offers.pending(game, "suit", power, enemy))
        yield peace.Sue(enemy, "a5", unconditional=spurned and realm.capital(game, power) in lost)
    elif willing and (offered or (age > WEARY and political_turn(game) % 4 == 1)):
        yield peace.InformalPeace(enemy)
    elif losing and age < WEARY and rng.random() < 0.2:
        near = [ally for ally in realm.allies(game, power) if are_neighbours(game, ally, enemy)]
        yield from (wars.CallAlly(ally, enemy) for ally in near)


def _cost_of_war(game: Campaign, power: str, lost: list[str]) -> float:
    """The political points that the occupation of these districts may yet cost, with the battles to come."""
    capitals = realm.capitals(game, power)
    yearly = sum(capitals.get(district, 0) + 0.2 for district in lost)
    return yearly * min(turns_left(game) / 4, 6)


def _would_settle(game: Campaign, power: str, enemy: str, age: int, lead: int) -> bool:
    """`lead` is how many more districts it has taken than lost."""
    succession = game.state.succession
    # A peace that leaves Spain its king is worth points to Spain, and costs its enemies some.
    if enemy == "spain" and succession and power in succession.fighting and not succession.claimants:
        return lead < 0 or age > 3 * WEARY
    return lead < 0 or (lead == 0 and age > SHORTEST_WAR) or age > 2 * WEARY


def _terms(game: Campaign, power: str, enemy: str, taken: list[str]) -> peace.PeaceTerms:
    """It holds out only for the crown of Spain."""
    abject = any(suit.unconditional for suit in offers.pending(game, "suit", enemy, power))
    harsh = abject or "c10" in conditions.on_offer(game, enemy, power, unconditional=True)
    possible = conditions.on_offer(game, enemy, power, harsh)
    dearest: tuple[conditions.Condition, ...] = ("c10", "b5", "c4", "c3") if harsh else ("b5", "b7", "b3")
    wanted = [id for id in dearest if id in possible][:3]
    cedable = conditions.cedable(game, enemy)
    return peace.PeaceTerms(enemy, tuple(wanted), harsh, tuple(d for d in taken if d in cedable))


# Friends


def _answer_calls(game: Campaign, power: str) -> Iterator[Order]:
    for call in offers.pending(game, "call", to=power):
        willing = game.state.status[power] >= SECURE and call.about not in realm.allies(game, power)
        willing = willing and best_army(game, power) + EDGE > best_army(game, call.about)
        yield wars.AnswerCall(call.by, "accept" if willing else "refuse", call.about)


def _liking(game: Campaign, power: str, other: str) -> int:
    table = game.table(MODIFIERS)
    natural = table.read(table.alliances.get(power), other) + table.read(table.alliances.get(other), power)
    return natural + 3 * len(set(realm.enemies(game, power)) & set(realm.enemies(game, other)))


def _befriend(game: Campaign, power: str, is_march: bool, victim: str | None, rng: Random) -> Iterator[Order]:
    """It answers offers at once, and makes one of its own each spring."""
    allies = realm.allies(game, power)
    room = MOST_ALLIES - len(allies)
    suitors = [offer.by for offer in offers.pending(game, "alliance", to=power)]
    if room <= 0 or not (suitors or is_march):
        return
    shunned = {*allies, *realm.enemies(game, power), victim}
    fit = [
        other for other in others(game, power) if other not in shunned and _liking(game, power, other) > -3
    ]
    welcome = [other for other in suitors if other in fit][:room]
    yield from map(alliances.Ally, welcome)
    # Nobody gains by an alliance with Turkey but Turkey.
    free = [
        other
        for other in fit
        if other not in ("turkey", *welcome) and len(realm.allies(game, other)) < MOST_ALLIES
        if realm.commander(game, other)
    ]
    if is_march and free and room > len(welcome):
        yield alliances.Ally(max(free, key=lambda other: _liking(game, power, other) + 4 * rng.random()))


# New wars


def _new_war(game: Campaign, power: str, rng: Random) -> wars.DeclareWar | None:
    """One at a time, though a distant war leaves it free to take a minor."""
    if not realm.front(game, power).hostile.isdisjoint(borderlands(game, power)):
        return None
    ideas = list(_weak_minors(game, power))
    ideas += [] if is_fighting(game, power) else _weak_powers(game, power)
    ideas = [idea for idea in ideas if allowed(game, idea, power)]
    return rng.choice(ideas) if ideas and rng.random() < 0.7 else None


def _weak_powers(game: Campaign, power: str) -> Iterator[wars.DeclareWar]:
    if game.state.status[power] < SECURE or turns_left(game) < SHORTEST_WAR:
        return
    neighbours = {game.state.owners.get(district) for district in borderlands(game, power)}
    friends = realm.friends(game, power)
    for other in game.state.powers:
        if other in neighbours and other not in friends:
            distracted = 1 + len(realm.enemies(game, other)) / 2
            outnumbered = army_size(game, power) * distracted > army_size(game, other)
            if outnumbered and best_army(game, power) > best_army(game, other) + EDGE:
                yield wars.DeclareWar(power=other)


def _weak_minors(game: Campaign, power: str) -> Iterator[wars.DeclareWar]:
    """Those with some troops to beat, for the points, but far fewer than an army that is near."""
    state = game.state
    if state.status[power] < SECURE - 2 and victory.may_win(game, power):
        return
    strongest = max(map(forces.strength, armies(game, power).values()), default=0)
    for district in sorted(borderlands(game, power) - state.owners.keys() - state.joined.keys()):
        troops = printed_strength(game, realm.nation_of(district))
        if 0 < 2 * (troops.get("infantry", 0) + troops.get("cavalry", 0)) < strongest:
            yield wars.DeclareWar(minor=district)
