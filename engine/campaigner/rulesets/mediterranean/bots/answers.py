"""The bot's answers to proposals, allies, landings and events."""

from collections.abc import Iterator
from random import Random

from campaigner.contract import Order
from campaigner.rulesets.kit.bots import legal
from campaigner.rulesets.mediterranean import agreements, attacks, events, muster, realm, sea
from campaigner.rulesets.mediterranean.allies import CallAlly, Join, Refuse, asking
from campaigner.rulesets.mediterranean.diplomacy import Accept, Decline
from campaigner.rulesets.mediterranean.lands import lands, score
from campaigner.rulesets.mediterranean.options import AGREEMENTS
from campaigner.rulesets.mediterranean.state import Agreement, Attack, Med

LEADERS_PRICE = 50
"""What it wants for signing with the leader, who gains prestige by it."""


def answers(game: Med, nation: str, rng: Random) -> Iterator[Order]:
    proposal = next((proposal for proposal in game.state.proposals if proposal.to == nation), None)
    if proposal:
        accept = Accept(from_=proposal.proposer, agreement=proposal.kind)
        willing = _pays(game, proposal) and legal(game, accept, nation)
        yield accept if willing else Decline(from_=proposal.proposer, agreement=proposal.kind)
    among = events.eligible(game, nation)
    if among:
        yield events.Choose(rng.choice(among))
    for attack in game.state.attacks:
        if asking(attack, nation):
            join = Join(attack.target)
            yield join if legal(game, join, nation) else Refuse(attack.target)
        elif attack.by == nation and attacks.can_suspend(game, attack):
            yield attacks.Suspend(attack.target)
        elif attack.defender == nation and attack.stage != "invited":
            yield from _defence(game, nation, attack)


def is_leader(game: Med, nation: str) -> bool:
    land = lands(game)
    own = score(game, land, nation)
    return all(score(game, land, other) < own for other in realm.standing(game) if other != nation)


def _pays(game: Med, proposal: Agreement) -> bool:
    gain = game.table(AGREEMENTS)[proposal.kind].pays + proposal.ducats
    return gain > (LEADERS_PRICE if is_leader(game, proposal.proposer) else 0)


def _defence(game: Med, nation: str, attack: Attack) -> Iterator[Order]:
    if muster.awaits(game, attack, "landing"):
        bold = sea.fleets(game, attack.defenders) >= sea.fleets(game, attack.attackers)
        yield (muster.Engage if bold else muster.StandOff)(province=attack.target)
    helpers = muster.possible_helpers(game, attack)
    partners = agreements.partners(game, nation, agreements.DEFENSIVE)
    calls = [CallAlly(partner, attack.target, "mutual-defence") for partner in partners]
    if helpers and muster.awaits(game, attack, "defence"):
        yield CallAlly(helpers[0], attack.target, "joint-defence")
    elif not attack.called:
        yield from [call for call in calls if legal(game, call, nation)][:1]
