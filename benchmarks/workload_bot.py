"""Release 1's bot of Mediterranean 1400. It never changes, so every release is timed on the same game."""

from collections.abc import Iterator
from random import Random

from campaigner.contract import UMPIRE, Order, TimeOut, days_after
from campaigner.rulesets.kit.bots import decision, legal
from campaigner.rulesets.mediterranean import (
    actions,
    agreements,
    attacks,
    events,
    field,
    muster,
    reach,
    realm,
    sea,
    works,
)
from campaigner.rulesets.mediterranean.allies import CallAlly, Join, Refuse, asking
from campaigner.rulesets.mediterranean.attacks import Launch, Suspend
from campaigner.rulesets.mediterranean.diplomacy import Accept, Decline, Propose, other_nations
from campaigner.rulesets.mediterranean.options import AgreementKind
from campaigner.rulesets.mediterranean.reports import Confirm, Dispute, Report
from campaigner.rulesets.mediterranean.state import Attack, Battle, Med

Wish = tuple[float, Order]
"""An order, and how much the bot wants it."""

CHANCE_OF_ACTING = 0.3
"""The chance that it starts an action on a visit when it could."""
WISH_TO_ATTACK = 25
"""Its wish to attack, shared among all that it can reach."""
WISH_TO_BUILD = {
    "fleet": 3,
    "fortification": 3,
    "siege-train": 1,
    "academy": 8,
    "merchants-quarter": 5,
    "church": 5,
    "mosque": 5,
}
PRIZE = {"ordinary": 1, "core": 2, "capital": 12}
WISH_TO_SIGN: dict[AgreementKind, float] = {"trade": 5, "alliance": 2, "mutual-defence": 0.7, "peace": 0.7}
LOW_FUNDS = 60


def bot(game: Med, sender: str, rng: Random) -> list[Order]:
    orders = list(_commands(game, sender, rng))
    if sender == UMPIRE:
        orders += _rulings(game, rng)
    elif sender in game.board.seats:
        # An answer can change what is legal, so an action waits for another visit.
        orders += list(_answers(game, sender, rng)) or _action(game, sender, rng)
    return [order for order in orders if legal(game, order, sender)]


# Battles


def _fought_by(game: Med, battle: Battle) -> str | None:
    return battle.attacker if game.state.the_attack_on(battle.province).ally else None


def _report(game: Med, battle: Battle, rng: Random) -> Report:
    ours, theirs = field.scores(rng.randint(1, field.DIE), rng.randint(1, field.DIE))
    return Report(
        province=battle.province, fought_by=_fought_by(game, battle), attacker=ours, defender=theirs
    )


def _commands(game: Med, sender: str, rng: Random) -> Iterator[Order]:
    for battle in game.state.battles:
        if battle.answerer == sender and not game.absent(sender):
            answer = Dispute if rng.random() < 0.03 else Confirm
            yield answer(province=battle.province, fought_by=_fought_by(game, battle))
        elif battle.attacker == sender and _playable(game, battle) and rng.random() < 0.4:
            report = _report(game, battle, rng)
            report.spoils = "plunder" if game.purse(sender) < LOW_FUNDS and rng.random() < 0.2 else None
            yield report


def _playable(game: Med, battle: Battle) -> bool:
    opponent_at_hand = battle.defender is not None and not game.absent(battle.defender)
    return game.options.battles == "table" and battle.stage == "open" and opponent_at_hand


def _rulings(game: Med, rng: Random) -> Iterator[Order]:
    for battle in game.state.battles:
        if battle.with_umpire:
            yield decision(game, _report(game, battle, rng))
    defenders = [attack.defender for attack in game.state.attacks if attack.defender]
    if defenders and not any(map(game.absent, game.board.seats)) and rng.random() < 0.3:
        yield TimeOut(rng.choice(defenders), days_after(game.now, 6), reason="The player is away.")


# Answers


def _answers(game: Med, nation: str, rng: Random) -> Iterator[Order]:
    proposal = next((proposal for proposal in game.state.proposals if proposal.to == nation), None)
    if proposal:
        accept = Accept(from_=proposal.proposer, agreement=proposal.kind)
        willing = (proposal.kind == "trade" or rng.random() < 0.7) and legal(game, accept, nation)
        yield accept if willing else Decline(from_=proposal.proposer, agreement=proposal.kind)
    among = events.eligible(game, nation)
    if among:
        yield events.Choose(rng.choice(among))
    for attack in game.state.attacks:
        if asking(attack, nation):
            loyal = rng.random() < 0.9 and legal(game, Join(attack.target), nation)
            yield Join(attack.target) if loyal else Refuse(attack.target)
        elif attack.by == nation and attacks.can_suspend(game, attack):
            yield Suspend(attack.target)
        elif attack.defender == nation and attack.stage != "invited":
            yield from _defence(game, nation, attack, rng)


def _defence(game: Med, nation: str, attack: Attack, rng: Random) -> Iterator[Order]:
    if muster.awaits(game, attack, "landing"):
        bold = sea.fleets(game, attack.defenders) >= sea.fleets(game, attack.attackers)
        yield (muster.Engage if bold else muster.StandOff)(province=attack.target)
    helpers = muster.possible_helpers(game, attack)
    partners = agreements.partners(game, nation, agreements.DEFENSIVE)
    if helpers and muster.awaits(game, attack, "defence"):
        yield CallAlly(helpers[0], attack.target, "joint-defence")
    elif partners and not attack.called and rng.random() < 0.1:
        yield CallAlly(partners[0], attack.target, "mutual-defence")


# Actions


def _action(game: Med, nation: str, rng: Random) -> list[Order]:
    if rng.random() > CHANCE_OF_ACTING or game.absent(nation) or actions.cannot_act(game, nation):
        return []
    foes = {call.aggressor for call in game.state.calls if call.partner == nation}
    wishes = list(_wars(game, nation, foes, rng))
    if not any(reach.can_attack(game, nation, foe) for foe in foes):
        wishes += [*_works(game, nation, rng), *_missions(game, nation, rng)]
    # A weighted shuffle, so that only the orders reached need be checked.
    wishes.sort(key=lambda wish: rng.expovariate(wish[0]))
    return next(([order] for _, order in wishes if legal(game, order, nation)), [])


def _wars(game: Med, nation: str, foes: set[str], rng: Random) -> Iterator[Wish]:
    owners = game.state.owners
    friends = agreements.partners(game, nation, WISH_TO_SIGN)
    independents = [province for province in game.board.province if province not in owners]
    borrowed = independents if foes else rng.sample(independents, min(1, len(independents)))
    routes = [
        (origin, target)
        for origin in (*realm.holdings(game, nation), *borrowed)
        for target in reach.neighbours(game, origin)
        if owners.get(target) != nation
    ]
    for origin, target in routes:
        owner = owners.get(target)
        want = (
            WISH_TO_ATTACK / len(routes) * PRIZE[realm.rank(game, target)] * (1 if origin in owners else 0.2)
        )
        want *= 1000 if owner in foes else 0.01 if owner in friends else 1
        yield want, _launch(game, nation, origin, target, rng)


def _launch(game: Med, nation: str, origin: str, target: str, rng: Random) -> Launch:
    launch = Launch(origin, target, rng.choice((400, 550, 750)))
    launch.siege_train = realm.has(game, target, "fortification") and reach.spare_trains(game, nation) > 0
    for ally in agreements.partners(game, nation, agreements.ALLIANCE):
        at_peace = agreements.between(game, ally, game.state.owners.get(target))
        if not (at_peace or attacks.no_joint_attack(game, nation, ally, origin, target)):
            launch.with_ = ally
    return launch


def _works(game: Med, nation: str, rng: Random) -> Iterator[Wish]:
    purse = game.purse(nation)
    figures = game.state.nations[nation]
    for what in works.buildable(game, nation):
        if works.price(game, what) > purse or (what == "siege-train" and figures.siege_trains):
            continue
        if what in works.FORCES:
            yield WISH_TO_BUILD[what], works.Build(what)
        elif sites := works.sites(game, nation, what):
            yield WISH_TO_BUILD[what], works.Build(what, rng.choice(sites))
    if purse < LOW_FUNDS:
        yield 1, works.TaxIncrease()
    else:
        # Low stability lays the capital open.
        strongest = max(game.state.nations[other].stability for other in realm.standing(game))
        yield 8 if strongest - figures.stability >= game.options.core_gap else 1, works.TaxExemption()


def _missions(game: Med, nation: str, rng: Random) -> Iterator[Wish]:
    for kind, want in WISH_TO_SIGN.items():
        offer = 10 if kind == "peace" else 0
        yield want, Propose(kind, rng.choice(other_nations(game, nation)), offer)
