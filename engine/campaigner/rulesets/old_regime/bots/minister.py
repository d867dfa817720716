"""The bots' politics."""

from collections.abc import Iterable, Iterator
from random import Random

from campaigner.contract import Order
from campaigner.rulesets.old_regime import forces, leaders, realm
from campaigner.rulesets.old_regime.checks import allowed, others
from campaigner.rulesets.old_regime.politics import alliances, conditions, offers, peace, wars
from campaigner.rulesets.old_regime.politics.crowns import MoveCapital
from campaigner.rulesets.old_regime.politics.empire import HreVote
from campaigner.rulesets.old_regime.politics.minors import FreeState
from campaigner.rulesets.old_regime.politics.succession import SuccessionChoice, openings
from campaigner.rulesets.old_regime.seasons import now
from campaigner.rulesets.old_regime.setup import Deploy
from campaigner.rulesets.old_regime.state import Campaign
from campaigner.rulesets.old_regime.tables import MODIFIERS

WEARY = 20
"""Turns after which a war is worth ending without a victor."""
STRONG = 20
DOMINANT = 30
SECURE = 25
"""The box of the status track from which a power can afford to declare a war."""


def legal_only(game: Campaign, power: str, orders: Iterable[Order]) -> Iterator[Order]:
    return (order for order in orders if allowed(game, order, power))


def army_size(game: Campaign, power: str) -> int:
    return forces.strength(forces.forces_of(game, power, "corps"))


def _borderlands(game: Campaign, power: str) -> set[str]:
    return {there for own in realm.holdings(game, power) for there in game.board.province[own].borders}


def opening(game: Campaign, power: str, rng: Random) -> Iterator[Order]:
    yield from legal_only(game, power, [SuccessionChoice(against=foe) for foe in openings(game, power)[:1]])
    if power in ("france", "austria"):
        corps = forces.forces_of(game, power, "corps")[:2]
        yield from legal_only(game, power, [Deploy(one.id, "flanders") for one in corps])


def advise(game: Campaign, power: str, rng: Random) -> Iterator[Order]:
    ideas = [*_wage_wars(game, power, rng), *_befriend(game, power, rng), *_start_a_war(game, power, rng)]
    ideas += _force_a_passage(game, power) if rng.random() < 0.2 else []
    ideas += [FreeState(minor) for minor in realm.minors_of(game, power) if rng.random() < 0.02]
    if game.state.ballot is not None:
        ideas.append(HreVote("yes" if "austria" in realm.friends(game, power) else "no"))
    return legal_only(game, power, [*ideas, *([MoveCapital()] if power == "russia" else [])])


def _wage_wars(game: Campaign, power: str, rng: Random) -> Iterator[Order]:
    state = game.state
    for enemy in realm.enemies(game, power):
        taken = [d for d, by in state.occupied.items() if by == power and state.owners[d] == enemy]
        lost = [d for d, by in state.occupied.items() if by == enemy and state.owners[d] == power]
        age = now(game) - state.relations.between(power, enemy, "war")[0].since
        ruined = realm.capital(game, power) in lost or (
            len(lost) > 1 and army_size(game, power) * 3 < army_size(game, enemy)
        )
        if offers.pending(game, "suit", enemy, power) or enemy not in state.plan(power).terms:
            yield _terms(game, power, enemy, taken, rng)
        if ruined or (len(lost) > len(taken) + 1 and rng.random() < 0.3):
            yield peace.Sue(enemy, rng.choice(("a1", "a2", "a5")), unconditional=ruined and age > 4)
        elif (
            offers.pending(game, "peace", enemy, power) and len(taken) <= len(lost) + (age > 2 * WEARY)
        ) or (age > WEARY and rng.random() < 0.15):
            yield peace.InformalPeace(enemy)
        elif age < 3 and rng.random() < 0.2:
            yield from (wars.CallAlly(ally, enemy) for ally in realm.allies(game, power))


def _terms(game: Campaign, power: str, enemy: str, taken: list[str], rng: Random) -> Order:
    harsh = any(suit.unconditional for suit in offers.pending(game, "suit", enemy, power))
    possible = conditions.on_offer(game, enemy, power, harsh)
    dearest = [id for id in reversed(possible) if id in ("c10", "c4" if harsh else "b7")]
    wanted = list(dict.fromkeys([*dearest, *rng.sample(possible, 3)]))[:3]
    cedable = conditions.cedable(game, enemy)
    return peace.PeaceTerms(enemy, tuple(wanted), harsh, tuple(d for d in taken if d in cedable))


def _affinity(game: Campaign, power: str, other: str) -> int:
    table = game.table(MODIFIERS)
    return table.read(table.alliances.get(power), other) + table.read(table.alliances.get(other), power)


def _befriend(game: Campaign, power: str, rng: Random) -> Iterator[Order]:
    friends = realm.allies(game, power)
    enemies = set(realm.enemies(game, power))
    for call in offers.pending(game, "call", to=power):
        willing = game.state.status[power] > SECURE - 3 and call.about not in friends
        yield wars.AnswerCall(call.by, "accept" if willing else "refuse", call.about)
    for offer in offers.pending(game, "alliance", to=power):
        if len(friends) < 3 and enemies.isdisjoint(realm.allies(game, offer.by)):
            yield alliances.Ally(offer.by)
    other = rng.choice(others(game, power))
    shared = not enemies.isdisjoint(realm.enemies(game, other))
    if len(friends) < 2 and rng.random() < 0.3 and (shared or _affinity(game, power, other) > 1):
        yield alliances.Ally(other)
    elif shared and other not in friends:
        yield alliances.GrantAccess(other)
    elif other in friends and rng.random() < 0.1:
        # An ally that is winning is a rival, and one that has wronged the bot can bear the cost.
        leading = game.state.status[other] > DOMINANT and not enemies and rng.random() < 0.2
        yield alliances.BreakAlliance(other) if leading else alliances.DemandBreak(other)
    if power in ("england", "austria") and enemies and leaders.MARLBOROUGH in game.state.leaders:
        yield alliances.CombineMovement("austria" if power == "england" else "england")


def _force_a_passage(game: Campaign, power: str) -> Iterator[Order]:
    """A strong army with no enemy on its borders goes through a neutral that lies between."""
    state = game.state
    board = game.board
    hostile = realm.front(game, power).hostile
    near = _borderlands(game, power)
    if hostile.isdisjoint(near) and state.status[power] >= SECURE and army_size(game, power) > STRONG:
        between = [d for d in near - state.owners.keys() if hostile.intersection(board.province[d].borders)]
        yield from (wars.DeclareWar(minor=minor) for minor in sorted(between)[:1])


def _start_a_war(game: Campaign, power: str, rng: Random) -> Iterator[Order]:
    state = game.state
    busy = realm.enemies(game, power) or any(power in attackers for attackers in state.attacked.values())
    if busy or state.status[power] < SECURE or now(game) % 4 in (3, 0) or rng.random() > 0.3:
        return
    near = sorted(_borderlands(game, power))
    near = [district for district in near if state.owners.get(district) != power]
    if not near:
        return
    prize = rng.choice(near)
    strength = army_size(game, power)
    owner = state.owners.get(prize)
    if owner is None and strength > STRONG:
        yield wars.DeclareWar(minor=prize)
    elif owner in state.powers and owner not in realm.allies(game, power):
        distracted = 1 + len(realm.enemies(game, str(owner)))
        if strength * distracted > army_size(game, str(owner)):
            yield wars.DeclareWar(power=owner)
