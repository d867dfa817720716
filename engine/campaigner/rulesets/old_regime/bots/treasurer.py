"""The bots' Decembers."""

from collections.abc import Iterator
from random import Random

from campaigner.contract import Order
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.checks import allowed, legal_only
from campaigner.rulesets.old_regime.economy import auctions, mercenaries, purchases
from campaigner.rulesets.old_regime.economy.trade import SOUND, TradePolicy
from campaigner.rulesets.old_regime.politics import crowns, victory
from campaigner.rulesets.old_regime.politics.empire import QUORUM, HreVote, votes
from campaigner.rulesets.old_regime.purses import MANPOWER, account, funds
from campaigner.rulesets.old_regime.routines import WAR_CHEST
from campaigner.rulesets.old_regime.state import Campaign

HIRING_FLOOR = 20
HIRING_FEE = 4


def advise(game: Campaign, power: str, rng: Random) -> Iterator[Order]:
    at_war = bool(realm.enemies(game, power))
    share = victory.shares(game)
    leads = power in share and share[power] == max(share.values())
    ideas: list[Order] = [victory.DeclareVictory()] if leads else []
    renewals = [force.id for force in mercenaries.renewable(game, power) if at_war and force.size > 4]
    ideas += [*map(mercenaries.Renew, renewals), *map(crowns.Combine, crowns.combinations(game))]
    ideas += [*_vote(game, power), *_deal(game, power, rng)]
    if not at_war:
        own = forces.forces_of(game, power, "corps")
        ideas += [purchases.Disband(c.id) for c in own if c.size < 3 or "feudal-infantry" in c.factors]
    reserve = WAR_CHEST * at_war + sum(mercenaries.renewal(game, id) for id in renewals)
    for order in (*legal_only(game, power, ideas), *_trade_in_soldiers(game, power)):
        if isinstance(order, purchases.Pay) or (isinstance(order, auctions.Bid) and not order.in_points):
            reserve += order.amount
        yield order
    for nation in realm.nations_of(game, power):
        yield from _build(game, power, nation, reserve if nation == power else 0, rng)


def _vote(game: Campaign, power: str) -> Iterator[Order]:
    """Only in a year when a vote could be carried."""
    tally = votes(game)
    loyal = realm.friends(game, "austria")
    ayes = sum(tally[elector] for elector in loyal)
    stands = game.state.empire == "standing"
    in_question = tally.total() >= 2 * ayes if stands else ayes >= QUORUM
    if in_question and power in loyal:
        yield HreVote("yes", call=power == "austria" and not stands)
    elif in_question:
        yield HreVote("no", call=stands)


def _deal(game: Campaign, power: str, rng: Random) -> Iterator[Order]:
    allies = realm.allies(game, power)
    rich = funds(game, power) > HIRING_FLOOR
    for what in auctions.TITLES:
        for target in auctions.lots(game, power, what):
            if rng.random() < 0.3 and (rich or what in auctions.IN_POINTS):
                yield auctions.Bid(what, target, rng.randint(1, 2))
    fighting = [ally for ally in allies if realm.enemies(game, ally)]
    poor = [ally for ally in fighting if funds(game, ally) * 4 < funds(game, power)]
    if poor:
        yield purchases.Pay(funds(game, power) // 5 + 1, rng.choice(poor))
    enemies = realm.enemies(game, power)
    holds_the_sound = any(realm.holder(game, district) == power for district in SOUND)
    if holds_the_sound and enemies != game.state.sound_closed.get(power, []):
        yield TradePolicy(close_sound=tuple(enemies))


def _trade_in_soldiers(game: Campaign, power: str) -> Iterator[Order]:
    """A power at peace offers its first corps to a rich ally at war, which knows to bid for it blind."""
    players = realm.players(game)
    for lender in (player for player in players if not realm.enemies(game, player)):
        needy = [ally for ally in realm.allies(game, lender) if ally in players and realm.enemies(game, ally)]
        hirer = next((ally for ally in needy if funds(game, ally) > HIRING_FLOOR), None)
        if hirer and power in (lender, hirer):
            offer = mercenaries.OfferMercenary(f"{lender}-i", (hirer,), HIRING_FEE)
            if allowed(game, offer, lender):
                yield offer if power == lender else auctions.Bid("mercenary", offer.force, HIRING_FEE)


def _build(game: Campaign, power: str, nation: str, reserve: int, rng: Random) -> Iterator[Order]:
    purse = account(power, nation)
    arms = purchases.arms(game, nation)
    money = int(game.purse(purse)) - reserve
    men = int(game.purse(purse, MANPOWER))
    luxury = rng.choice(arms)
    wishes: list[purchases.Arm] = [luxury] if luxury != "militia" and money > 2 * men + 30 else []
    wishes += ("infantry", "cavalry")
    for what in dict.fromkeys(wishes):
        cost, levy, _ = purchases.price(game, what)
        room = purchases.berths_free(game, purchases.builder(nation, what), what)
        count = min(money // max(cost, 1), men // max(levy, 1), room, 1000 if what == "infantry" else 3)
        if count > 0:
            money -= count * cost
            men -= count * levy
            yield purchases.Build(what, count, None if nation == power else nation)
