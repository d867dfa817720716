"""A bot for either side, and for the umpire. Having no table, it makes up the results that it reports."""

from collections.abc import Iterator
from random import Random

from campaigner.contract import UMPIRE, Game, Order
from campaigner.rulesets.kit.bots import decision
from campaigner.rulesets.norman_africa.almohads import Revolt, restless
from campaigner.rulesets.norman_africa.armies import Redeploy, bases, quarters
from campaigner.rulesets.norman_africa.attacks import Attack, barred, open_attacks, routes
from campaigner.rulesets.norman_africa.battles import DIE, by_lead, contenders, defenders, edge
from campaigner.rulesets.norman_africa.diplomacy import Diplomacy, audiences, embassies
from campaigner.rulesets.norman_africa.reports import (
    BROKEN,
    DRAW,
    MAJOR,
    MARGIN,
    MINOR,
    SHAKEN,
    Confirm,
    Dispute,
    Report,
)
from campaigner.rulesets.norman_africa.sequence import TURNS, Done
from campaigner.rulesets.norman_africa.state import (
    ARABS,
    INVASION,
    NORMANS,
    Africa,
    banner_at,
    garrisoned,
    idle_armies,
    neighbours,
    owner,
    points,
)

DISPUTES = 0.03
ROUTED = {
    MAJOR: ((3, SHAKEN - MARGIN), (SHAKEN, BROKEN - 1)),
    MINOR: ((BROKEN - MARGIN, BROKEN - 5), (BROKEN, BROKEN + 8)),
    DRAW: ((25, SHAKEN - 1), (25, SHAKEN - 1)),
}
"""Percentages, the winner's and then the loser's, that make each result."""


def bot(game: Africa, sender: str, rng: Random) -> list[Order]:
    if game.state.battles:
        return list(_battle_orders(game, sender, rng))
    if sender not in TURNS.awaited(game):
        return []
    if game.state.turn.phase == "diplomacy":
        return [_intrigue(game, sender, rng)]
    plan = Game(game.ruleset, game.position.copy())
    orders = list(_norman_plan(plan, rng) if sender == NORMANS else _arab_plan(plan, rng))
    # The last attack closes the phase, so the armies move first.
    orders.sort(key=lambda order: isinstance(order, Attack))
    return [*orders, Done()] if sender in TURNS.awaited(plan) else orders


def _made(plan: Africa, side: str, order: Order) -> Order:
    order.effect(plan, side)
    return order


def _appeal(game: Africa, side: str, attack: Attack, rng: Random) -> float:
    odds = edge(game, banner_at(game, attack.from_)) - edge(game, defenders(game, attack.target))
    onward = sum(owner(game, city) != side for city in neighbours(game, attack.target))
    return points(game, attack.target) + odds + onward / 4 - attack.by_sea + 2.5 * rng.random()


def _arab_plan(plan: Africa, rng: Random) -> Iterator[Order]:
    while attacks := list(open_attacks(plan, ARABS)):
        yield _made(plan, ARABS, max(attacks, key=lambda attack: _appeal(plan, ARABS, attack, rng)))


def _danger(game: Africa, city: str) -> int:
    """What the Normans stand to lose by leaving a city to its vassals."""
    foes = [place for place in game.board.province[city].borders if owner(game, place) == ARABS]
    awake = game.state.turn.number >= INVASION or any(place in game.state.control for place in foes)
    return 10 if city == game.state.revolt else points(game, city) if foes and awake else 0


def _spare_base(plan: Africa) -> str | None:
    """Where the army that is least needed stands."""
    return min(bases(plan), key=lambda base: _need(plan, base), default=None)


def _need(plan: Africa, base: str) -> int:
    return _danger(plan, base) if base in plan.state.control and len(idle_armies(plan, base)) == 1 else -1


def _norman_plan(plan: Africa, rng: Random) -> Iterator[Order]:
    while not barred(plan, NORMANS) and (spare := _spare_base(plan)):
        # An attack that lacks only an army can have one sent.
        manned = [
            attack
            for city in quarters(plan)
            if not idle_armies(plan, city) and spare != plan.state.revolt
            for attack in routes(plan, NORMANS, city)
            if not attack.landing and not any(attack.obstacles(plan, NORMANS, army_promised=True))
        ]
        attacks = [*open_attacks(plan, NORMANS), *manned]
        if not attacks:
            break
        best = max(attacks, key=lambda attack: _appeal(plan, NORMANS, attack, rng))
        if best in manned:
            yield _made(plan, NORMANS, Redeploy(spare, best.from_))
        yield _made(plan, NORMANS, best)
    for city in sorted(quarters(plan), key=lambda city: -_danger(plan, city)):
        guarded = garrisoned(plan, city) if city == plan.state.revolt else idle_armies(plan, city)
        if not guarded and (spare := _spare_base(plan)) and _danger(plan, city) > max(_need(plan, spare), 0):
            yield _made(plan, NORMANS, Redeploy(spare, city))


def _intrigue(game: Africa, side: str, rng: Random) -> Order:
    def worth(city: str) -> float:
        return points(game, city) + rng.random()

    near = [city for embassy in embassies(game, side) for city in audiences(game, embassy)]
    if near:
        return Diplomacy(max(near, key=worth))
    return Revolt(max(restless(game), key=worth))


def _battle_orders(game: Africa, sender: str, rng: Random) -> Iterator[Order]:
    for battle in game.state.battles:
        if sender == UMPIRE and battle.with_umpire:
            yield decision(game, _report(game, battle.province, rng))
        elif battle.stage == "open" and sender == battle.attacker:
            yield _report(game, battle.province, rng)
        elif battle.answerer == sender:
            yield (Dispute if rng.random() < DISPUTES else Confirm)(province=battle.province)


def _report(game: Africa, city: str, rng: Random) -> Report:
    """Figures with the same odds as a battle by dice."""
    attack, defence = (rng.randint(1, DIE) + edge(game, kind) for kind in contenders(game, city)[1].values())
    result, winner = by_lead(attack - defence)
    low, high = (rng.randint(*span) for span in ROUTED[result])
    attacker, defender = (low, high) if winner == "attacker" else (high, low)
    return Report(province=city, attacker=attacker, defender=defender)
