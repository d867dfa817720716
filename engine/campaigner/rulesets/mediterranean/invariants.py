"""What must never be true of a position. Bot games and the rule cases ask after every step."""

from collections.abc import Iterator

from campaigner.rulesets.mediterranean import draws, muster, realm
from campaigner.rulesets.mediterranean.conquest import ATTACK_TIMERS, battles_of
from campaigner.rulesets.mediterranean.state import Med


def invariants(game: Med) -> Iterator[str]:
    yield from _nations(game)
    yield from _attacks(game)
    for work in game.state.works:
        if work.province and game.state.owners.get(work.province) != work.nation:
            yield f"{work.nation} is building in {work.province}, which it does not own"
        if not game.due(work.timer):
            yield f"the {work.what} of {work.nation} will never be finished"
    pacts = [(agreement.kind, *sorted(agreement.parties)) for agreement in game.state.agreements]
    if len(set(pacts)) < len(pacts):
        yield "two nations hold the same agreement twice"


def _nations(game: Med) -> Iterator[str]:
    state = game.state
    for id, nation in state.nations.items():
        figures = nation.stability, nation.prestige, nation.fleets, nation.siege_trains, nation.bonus_actions
        if min(figures) < 0:
            yield f"{id} has a figure below zero"
        if nation.fleets and not realm.has_coast(game, id):
            yield f"{id} has fleets and no coast"
        if nation.fallen:
            busy = [work.nation for work in state.works] + [attack.by for attack in state.attacks]
            bound = [party for agreement in state.agreements + state.proposals for party in agreement.parties]
            if id in (*state.owners.values(), *busy, *bound):
                yield f"{id} has fallen, and still has land, actions or agreements"


def _attacks(game: Med) -> Iterator[str]:
    targets = [attack.target for attack in game.state.attacks]
    if len(set(targets)) < len(targets):
        yield "a province is under two attacks"
    if any(battle.province not in targets for battle in game.state.battles):
        yield "a battle belongs to no attack"
    for attack in game.state.attacks:
        if attack.defender != game.state.owners.get(attack.target):
            yield f"the defender of {attack.target} is not its owner"
        if attack.stage == "battle":
            alive = bool(battles_of(game, attack))
        else:
            asking = any(muster.awaits(game, attack, kind) for kind in ATTACK_TIMERS)
            alive = asking or attack in draws.waiting(game)
        if not alive:
            yield f"the attack on {attack.target} waits for nothing"
