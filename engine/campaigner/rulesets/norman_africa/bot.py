"""A bot for either side, and for the umpire. Having no table, it makes up the results that it reports."""

from collections.abc import Iterable, Iterator
from random import Random

from campaigner.contract import UMPIRE, Game, Order
from campaigner.rulesets.kit.bots import decision
from campaigner.rulesets.kit.turns import Standing
from campaigner.rulesets.norman_africa import sieges
from campaigner.rulesets.norman_africa.almohads import FRONTIER, Revolt, restless
from campaigner.rulesets.norman_africa.armies import Redeploy, quarters
from campaigner.rulesets.norman_africa.attacks import Attack, barred, open_attacks, routes
from campaigner.rulesets.norman_africa.battles import DIE, by_lead, contenders, defenders, edge, result_counts
from campaigner.rulesets.norman_africa.diplomacy import Diplomacy, closed_to_envoys, needed
from campaigner.rulesets.norman_africa.guarding import planned, postings, spare_base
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
    Verdict,
)
from campaigner.rulesets.norman_africa.routines import ENVOYS, best_rolls
from campaigner.rulesets.norman_africa.sequence import TURNS, Done
from campaigner.rulesets.norman_africa.state import (
    ARABS,
    INVASION,
    NORMANS,
    Africa,
    banner_at,
    enemy,
    idle_armies,
    neighbours,
    owner,
    points,
    walls,
)

ARMY = 1.5
INITIATIVE = 1
FLEET = 0.05
"""What the bot takes each of these to be worth, in points."""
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
        return _intrigue(game, sender)
    plan = Game(game.ruleset, game.position.copy())
    orders = list(_norman_plan(plan, rng) if sender == NORMANS else _arab_plan(plan, rng))
    # The last attack closes the phase, so the armies move first.
    orders.sort(key=lambda order: isinstance(order, Attack))
    return [*orders, Done()] if sender in TURNS.awaited(plan) else orders


def _chance_of_siege(game: Africa, city: str) -> float:
    return (sieges.FALLS_ON - walls(city)) / sieges.DIE


def _prize(game: Africa, side: str, city: str) -> float:
    """What taking a city is worth, in points: with its diplomacy roll, and the roads that it opens."""
    onward = [other for other in neighbours(game, city) if owner(game, other) != side]
    heard = (points(game, other) for other in onward if not closed_to_envoys(game, side, other))
    worth = points(game, city) + max(heard, default=0) * needed(game, side) / sieges.DIE
    if game.state.turn.number == game.options.turns:
        return worth
    if side == NORMANS and game.state.turn.number < INVASION:
        worth *= 0.7 if city in FRONTIER else 1.2  # the Almohads will reach the frontier first
    worth += sum(points(game, other) for other in onward) / 8
    return worth + ARMY * len(idle_armies(game, city))


def _worth(game: Africa, side: str, attack: Attack) -> float:
    """The points that an attack may be expected to win or to save."""
    city = attack.target
    throws = result_counts(edge(game, banner_at(game, attack.from_)) - edge(game, defenders(game, city)))
    major = throws[Verdict(MAJOR, "attacker")] / throws.total()
    minor = throws[Verdict(MINOR, "attacker")] / throws.total()
    rout = throws[Verdict(MAJOR, "defender")] / throws.total()
    is_last_turn = game.state.turn.number == game.options.turns
    at_risk = 0 if is_last_turn else INITIATIVE + ARMY * (side == NORMANS)
    falls = _chance_of_siege(game, city)
    if owner(game, city) == side:
        saved = (major + minor) * falls - rout * (1 - falls)
        return saved * _prize(game, enemy(side), city) + (major - rout) * at_risk
    # A siege is rolled for a turn later, and may be relieved first.
    taken = major + (0 if is_last_turn else 0.75 * minor * falls)
    return taken * _prize(game, side, city) - rout * at_risk - FLEET * attack.landing


def _best(game: Africa, side: str, attacks: Iterable[Attack], rng: Random) -> Attack | None:
    """Close choices are left to chance, so that a player cannot foretell them."""
    return max(attacks, key=lambda attack: _worth(game, side, attack) + rng.random() / 5, default=None)


def _arab_plan(plan: Africa, rng: Random) -> Iterator[Order]:
    while best := _best(plan, ARABS, open_attacks(plan, ARABS), rng):
        yield planned(plan, ARABS, best)


def _norman_plan(plan: Africa, rng: Random) -> Iterator[Order]:
    while not barred(plan, NORMANS) and (spare := spare_base(plan)):
        # An attack that lacks only an army can have one sent.
        manned = [
            attack
            for city in quarters(plan)
            if not idle_armies(plan, city) and spare != plan.state.revolt
            for attack in routes(plan, NORMANS, city)
            if not attack.landing and not any(attack.obstacles(plan, NORMANS, army_promised=True))
        ]
        best = _best(plan, NORMANS, [*open_attacks(plan, NORMANS), *manned], rng)
        if not best:
            break
        if best in manned:
            yield planned(plan, NORMANS, Redeploy(spare, best.from_))
        yield planned(plan, NORMANS, best)
    for move in postings(plan, NORMANS):
        yield planned(plan, NORMANS, move)


def _intrigue(game: Africa, side: str) -> list[Order]:
    """Once the Almohads have come, a roll is routine, and it leaves a standing order for them all."""
    roll = next(best_rolls(game, side), None)
    if roll:
        return [Standing(ENVOYS.id) if game.state.turn.number >= INVASION else Diplomacy(roll.target)]
    return [Revolt(max(restless(game), key=lambda city: points(game, city)))]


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
