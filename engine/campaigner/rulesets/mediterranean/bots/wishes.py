"""The bot's next action: each is weighed in victory points, and it takes the best that is legal."""

from collections.abc import Iterator
from datetime import timedelta
from random import Random

from campaigner.contract import Order
from campaigner.rulesets.kit.bots import legal
from campaigner.rulesets.mediterranean import actions, agreements, attacks, reach, realm, sea, works
from campaigner.rulesets.mediterranean.bots.answers import is_leader
from campaigner.rulesets.mediterranean.diplomacy import Propose, other_nations, reasons_not_to_sign
from campaigner.rulesets.mediterranean.lands import lands, score
from campaigner.rulesets.mediterranean.options import AGREEMENTS, POINTS
from campaigner.rulesets.mediterranean.state import Buildable, Med

Wish = tuple[float, Order]
"""An order, and about how many victory points it brings."""

DUCAT = 1 / 80
"""In victory points. It is less than a fortification gives for one, since that takes an action too."""
RESERVE = 40
"""Ducats kept against famine and plunder, since a deficit costs stability."""
CONQUEST = 0.2
"""About how often an attack takes a province with no walls."""
PRIZE = {"ordinary": 0, "core": 2, "capital": 12}
"""What a province is worth beyond its own points, for the harm that its loss does."""
ATTACK_TAKES = timedelta(8)
ATTACK_EVERY = timedelta(26)
"""With few attacks it keeps some in hand, for when it is known who leads."""


def best_action(game: Med, nation: str, rng: Random) -> list[Order]:
    if game.absent(nation) or actions.cannot_act(game, nation):
        return []
    callers = {call.aggressor for call in game.state.calls if call.partner == nation}
    foes = {foe for foe in callers if reach.can_attack(game, nation, foe)}
    wishes = list(_wars(game, nation, foes, rng))
    if not foes:
        wishes += _missions(game, nation, rng)
        if _time_left(game) > timedelta(game.options.build_days + 1):
            wishes += _works(game, nation, rng)
    # Close wishes are left to chance, so that a player cannot foretell it.
    wishes.sort(key=lambda wish: -wish[0] * rng.uniform(0.7, 1.3))
    return next(
        ([order] for worth, order in wishes if (foes or worth > 0) and legal(game, order, nation)), []
    )


def _time_left(game: Med) -> timedelta:
    end = game.due("end")
    return end - game.now if end else timedelta.max


# War


def _is_time_to_attack(game: Med, nation: str) -> bool:
    """An attack holds its slot for long, so the other is kept for works and missions."""
    if _time_left(game) < ATTACK_TAKES or any(attack.by == nation for attack in game.state.attacks):
        return False
    left = reach.attacks_left(game, nation)
    return left is None or _time_left(game) <= left * ATTACK_EVERY


def _wars(game: Med, nation: str, foes: set[str], rng: Random) -> Iterator[Wish]:
    """Called to arms, it attacks only the `foes`, and may borrow an independent army for that."""
    if not (foes or _is_time_to_attack(game, nation)):
        return
    owners = game.state.owners
    borrowed = [province for province in game.board.province if province not in owners] if foes else []
    land = lands(game)
    scores = {other: score(game, land, other) for other in realm.standing(game)}
    for origin in (*realm.holdings(game, nation), *borrowed):
        for target in reach.neighbours(game, origin):
            victim = owners.get(target)
            if victim == nation or (foes and victim not in foes):
                continue
            launch = _launch(game, nation, origin, target, rng)
            is_rival = victim is not None and scores[victim] >= scores[nation]
            yield _worth_of_attack(game, nation, launch, is_rival), launch


def _launch(game: Med, nation: str, origin: str, target: str, rng: Random) -> attacks.Launch:
    launch = attacks.Launch(origin, target, rng.choice((400, 550, 750)))
    launch.siege_train = realm.has(game, target, "fortification") and reach.spare_trains(game, nation) > 0
    victim = game.state.owners.get(target)
    # Two battles added together seldom make a strategic victory, so an ally is wanted only for its fleets.
    if victim and reach.crosses_sea(game, origin, target) and sea.fleets(game, [victim]):
        for ally in agreements.partners(game, nation, agreements.ALLIANCE):
            at_peace = agreements.between(game, ally, victim)
            if not (at_peace or attacks.no_joint_attack(game, nation, ally, origin, target)):
                launch.with_ = ally
    return launch


def _chance_at_sea(ours: int, theirs: int) -> float:
    """Roughly, from each side's fleets."""
    if not theirs:
        return 1
    if ours == theirs:
        return 0.4
    return 0.8 if ours > theirs else 0.1


def _worth_of_attack(game: Med, nation: str, launch: attacks.Launch, on_a_rival: bool) -> float:
    target = launch.target
    victim = launch.victim(game)
    province = game.table(POINTS)["province"]
    gain = province + _worth_of_building(game, nation, realm.house(game, nation))
    harm = PRIZE[realm.rank(game, target)] + (province if on_a_rival else 0)
    chance = CONQUEST
    if realm.has(game, target, "fortification"):
        chance *= 0.7 if launch.siege_train else 0.5
    if victim and reach.crosses_sea(game, launch.from_, target):
        ours = sea.fleets(game, filter(None, (nation, launch.with_)))
        theirs = sea.fleets(game, [victim])
        chance *= _chance_at_sea(ours, theirs)
    broken = sum(
        game.table(AGREEMENTS)[each.kind].prestige for each in agreements.between(game, nation, victim)
    )
    return chance * (harm + (gain if launch.from_ in game.state.owners else 0)) - broken


# Peace


def _worth_of_building(game: Med, nation: str, what: Buildable) -> float:
    points = game.table(POINTS)
    worth: float = points.get(what, 0) + works.PRESTIGE.get(what, 0) * points["prestige"]
    if what == "merchants-quarter" and _time_left(game) > timedelta(game.options.agreement_days):
        worth += 3
    elif what == "fleet" and not game.state.nations[nation].fleets:
        worth += 1
    elif what == "siege-train" and not game.state.nations[nation].siege_trains:
        worth += 0.7 * _faces_walls(game, nation)
    return worth - works.price(game, what) * DUCAT


def _faces_walls(game: Med, nation: str) -> bool:
    near = {other for own in realm.holdings(game, nation) for other in reach.neighbours(game, own)}
    foreign = [other for other in near if game.state.owners.get(other) != nation]
    walled = sum(realm.has(game, other, "fortification") for other in foreign)
    return 3 * walled > len(foreign) and reach.attacks_left(game, nation) != 0


def _site(game: Med, nation: str, what: Buildable, rng: Random) -> str | None:
    """Walls go where an enemy could come, and a church where none could."""

    def exposure(province: str) -> float:
        owners = game.state.owners
        near = sum(owners.get(other, nation) != nation for other in reach.neighbours(game, province))
        return near * (realm.rank(game, province) == "ordinary") + rng.random()

    best = max if what == "fortification" else min
    return best(works.sites(game, nation, what), key=exposure, default=None)


def _works(game: Med, nation: str, rng: Random) -> Iterator[Wish]:
    options = game.options
    purse = game.purse(nation)
    is_last_chance = _time_left(game) < 3 * timedelta(options.build_days)
    spare = purse if is_last_chance else purse - RESERVE
    for what in works.buildable(game, nation):
        worth = _worth_of_building(game, nation, what)
        is_bargain = worth > 2
        affordable = works.price(game, what) <= (purse if is_bargain else spare)
        if what in works.FORCES:
            if affordable:
                yield worth, works.Build(what)
            continue
        site = _site(game, nation, what, rng) if affordable or is_bargain else None
        if site and affordable:
            yield worth, works.Build(what, site)
        elif site and not is_last_chance and not any(w.nation == nation for w in game.state.works):
            yield worth - 2, works.TaxIncrease()
    if options.tax_exemption_price <= spare:
        worth = game.table(POINTS)["stability"] - options.tax_exemption_price * DUCAT
        yield worth + _lies_open(game, nation), works.TaxExemption()


def _lies_open(game: Med, nation: str) -> bool:
    """Whether low stability lets anyone attack its core province, and soon its capital."""
    nations = game.state.nations
    strongest = max(nations[other].stability for other in realm.standing(game))
    return strongest - nations[nation].stability >= game.options.core_gap


def _missions(game: Med, nation: str, rng: Random) -> Iterator[Wish]:
    is_asking = any(work.nation == nation and work.what == "mission" for work in game.state.works)
    if is_asking or len(agreements.held_by(game, nation)) >= game.options.agreement_limit:
        return
    others = other_nations(game, nation)
    for kind, terms in game.table(AGREEMENTS).items():
        free = [other for other in others if not any(reasons_not_to_sign(game, kind, nation, other))]
        # Others want more than the usual sum before they add to the leader's prestige.
        if free and (kind == "trade" or not is_leader(game, nation)):
            yield game.table(POINTS)["prestige"] + terms.pays * DUCAT, Propose(kind, rng.choice(free))
