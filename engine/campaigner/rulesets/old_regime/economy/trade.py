"""Trade with England and Holland, the Baltic toll and the gold convoy [8.2.1.2], [8.2.1.3]."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from typing import Annotated

from campaigner.contract import BANK, Ask, FactionId, Problem, about, also, holder
from campaigner.rulesets.old_regime import realm
from campaigner.rulesets.old_regime.checks import others
from campaigner.rulesets.old_regime.politics.uncontrolled import roll_off
from campaigner.rulesets.old_regime.purses import account, spend
from campaigner.rulesets.old_regime.state import Campaign, Plunder
from campaigner.rulesets.old_regime.tables import BASE, PROVINCES
from campaigner.rulesets.old_regime.timing import EconomicOrder

TRADERS = ("england", "holland")
SOUND = ("denmark", "halland")
"""Copenhagen and Gothenburg."""
NARROWS = ("malta", "gibraltar", "kattegat")
BRITAIN = ("england", "wales", "scotland", "ireland")
"""As it stood in 1805."""
WAR_CUT = 3
CAPTURED_CONVOY = 8


def purse_of(game: Campaign, district: str) -> str:
    """The account into which a district pays [8.5.3.1]."""
    state = game.state
    owner = state.owners[district]
    primary = realm.country(game, district)
    if district in state.free and primary not in state.taxed:
        nation = realm.nation_of(district)
        return account(owner, nation if nation in realm.nations_of(game, owner) else realm.nation_of(primary))
    if district == "flanders" and state.homes.get("holland") == owner:
        return account(owner, "holland")
    separate = district in realm.SEPARATE and realm.is_province(game, district)
    return account(owner, district) if separate else owner


def cut_off(game: Campaign, purse: str) -> bool:
    """Whether occupation stops all of an account's money, and not its tax alone [8.4.1.6-8]."""
    occupied = game.state.occupied
    if purse in ("poland", "spain"):
        return all(d in occupied or d in realm.SEPARATE for d in realm.capitals(game, purse))
    return purse == account("england", "holland") and "holland" in occupied


def port(game: Campaign, district: str) -> tuple[int, int]:
    base = game.table(BASE)
    campaign = game.table(PROVINCES)
    first, second = base.ports.get(district) or campaign.ports.get(district, base.port)
    return (2 * first, 2 * second) if district in campaign.doubled_ports else (first, second)


def _merchants(game: Campaign) -> dict[str, str]:
    """The accounts of the two trading nations, wherever they may be."""
    dutch = "holland" in game.state.owners and realm.holder(game, "holland") == game.state.owners["holland"]
    return {"england": "england"} | ({"holland": purse_of(game, "holland")} if dutch else {})


def _sound_holders(game: Campaign) -> list[str | None]:
    """Who holds each side of the Sound. A neutral takes a toll, and a power may shut it."""
    return [realm.holder(game, district) for district in SOUND]


def _shut_in(game: Campaign, power: str) -> bool:
    state = game.state
    keepers = filter(None, _sound_holders(game))
    return any(state.relations.at_war(k, power) or power in state.sound_closed.get(k, ()) for k in keepers)


def _trading_ports(game: Campaign) -> Iterator[tuple[str, list[str]]]:
    """Each port that trades, and with whom."""
    state = game.state
    merchants = _merchants(game)
    for power in state.powers:
        refused = state.embargoes.get(power, ())
        enemies = realm.enemies(game, power)
        partners = [
            name for name, purse in merchants.items() if name not in refused and holder(purse) not in enemies
        ]
        for district in sorted(realm.coast(game).intersection(realm.holdings(game, power))):
            shut_in = realm.trait(game, district, "baltic") and _shut_in(game, power)
            if partners and district not in state.occupied and not shut_in and any(port(game, district)):
                yield district, partners


def _toll(game: Campaign, ports: int) -> int:
    return _sound_holders(game).count(None) * math.ceil(ports / 2)


def baltic_ports(game: Campaign, means: Mapping[str, int]) -> list[str]:
    """Those with leave to pass the Sound. A power buys it for as many as it can, the richest first."""
    state = game.state
    baltic = [district for district, _ in _trading_ports(game) if realm.trait(game, district, "baltic")]
    if None not in _sound_holders(game):
        return baltic
    passed = []
    for power in state.powers:
        own = [d for d in baltic if state.owners[d] == power and not cut_off(game, purse_of(game, d))]
        own.sort(key=lambda district: -port(game, district)[1])
        budget = 0 if power in state.tolls_declined else means[power]
        passed += [district for count, district in enumerate(own, 1) if _toll(game, count) <= budget]
    return passed


def reckon(game: Campaign, baltic: Collection[str]) -> Counter[str]:
    """This year's trade, by account. Of the Baltic's ports, only those given have any."""
    merchants = _merchants(game)
    takings = defaultdict[str, Fraction](Fraction)
    raids = {raid.port: raid for raid in game.state.plunder if _ordinary(game, raid.port)}

    def left(worth: Fraction, district: str, victim: str, column: int) -> Fraction:
        raid = raids.get(district)
        lost = _haul(game, raid, column) if raid and _preys_on(game, raid, victim) else 0
        return max(worth - lost, Fraction(0))

    for district, partners in _trading_ports(game):
        if realm.trait(game, district, "baltic") and district not in baltic:
            continue
        first, second = port(game, district)
        own = Fraction(second * len(partners), 2)
        takings[purse_of(game, district)] += left(own, district, game.state.owners[district], 2)
        for purse in (merchants[name] for name in partners):
            takings[purse] += left(Fraction(first, 2), district, holder(purse), 1)
    for name, purse in merchants.items():
        takings[purse] -= _losses_at_sea(game, name, holder(purse))
    if "tuscany" in game.state.owners:
        sold = sum(max(0, _haul(game, raid, 1) - 1) for raid in game.state.plunder if raid.corsair)
        takings[purse_of(game, "tuscany")] += sold
    return Counter({p: max(0, math.ceil(amount)) for p, amount in takings.items() if not cut_off(game, p)})


def _ordinary(game: Campaign, port: str) -> bool:
    """Whether a raid there costs only the port's own trade [10.1.6.7.4.5]."""
    return port not in (*_british(game), *NARROWS) and not _convoy_port(game, port)


def _british(game: Campaign) -> list[str]:
    return [port for port in BRITAIN if realm.holder(game, port) == "england"]


def _haul(game: Campaign, raid: Plunder, column: int) -> int:
    """Read off the guard commitment table, in its "+1" or "+2" column [10.1.6.7.4]."""
    return game.table(BASE).guard_losses[column - 1][raid.die - 1]


def _preys_on(game: Campaign, raid: Plunder, power: str) -> bool:
    return raid.corsair or game.state.relations.at_war(raid.power, power)


def _losses_at_sea(game: Campaign, merchant: str, power: str) -> int:
    if not game.options.privateers:
        return WAR_CUT * len({"france", *TRADERS}.intersection(realm.enemies(game, power)))
    raids = [raid for raid in game.state.plunder if _preys_on(game, raid, power)]
    english = _british(game) if merchant == "england" else []
    times = dict.fromkeys(english, 2) | dict.fromkeys(NARROWS, 1)
    return sum(times.get(raid.port, 0) * _haul(game, raid, 2) for raid in raids)


def pay_tolls(game: Campaign, baltic: Collection[str]) -> None:
    for power, ports in sorted(Counter(game.state.owners[district] for district in baltic).items()):
        spend(game, power, _toll(game, ports), "the Baltic toll")


def _convoy_port(game: Campaign, district: str) -> bool:
    """In Spain, and out of a galley's reach [10.1.6.7.4.4]."""
    seas = [sea for sea in game.board.seas if district in sea.coasts]
    return realm.home(game, district) == "spain" and all(sea.traits.get("atlantic") for sea in seas)


def land_the_gold(game: Campaign) -> None:
    state = game.state
    if "spain" not in state.powers or cut_off(game, "spain"):
        return
    if game.options.privateers:
        raids = [
            raid for raid in state.plunder if _convoy_port(game, raid.port) and _preys_on(game, raid, "spain")
        ]
        hunters = Counter(raid.power for raid in raids)
    else:
        merchants = [holder(purse) for purse in _merchants(game).values()]
        hunters = Counter(power for power in merchants if state.relations.at_war(power, "spain"))
    die = game.roll(6, "the gold convoy")
    pips = die - hunters.total()
    details = (("Die", f"{die} - {hunters.total()}"),)
    if pips > 0:
        gold = math.ceil(game.table(BASE).convoy * pips / 2)
        game.pay(BANK, "spain", gold, "the gold convoy")
        game.announce(
            "convoy", f"The gold convoy brought Spain ${gold}.", factions=("spain",), details=details
        )
        return
    keenest = [power for power, count in sorted(hunters.items()) if count == max(hunters.values())]
    captor = keenest[0]
    if len(keenest) > 1:
        captor = roll_off(game, dict.fromkeys(keenest, 0), "the gold convoy").winner
    game.pay(BANK, captor, CAPTURED_CONVOY, "the captured gold convoy")
    text = f"{game.who(captor)} captured the Spanish gold convoy."
    game.announce("convoy", text, factions=(captor, "spain"), headline=True, details=details)


class TradePolicy(EconomicOrder, tag="trade-policy"):
    """Says with whom your ports will not trade, and to whom you shut the Baltic, until you say otherwise."""

    refuse: Annotated[
        tuple[FactionId, ...],
        about("England, Holland or both"),
        also("embargo"),
        Ask("Refuse to trade with", lambda game, by: [trader for trader in TRADERS if trader != by]),
    ] = ()
    close_sound: Annotated[
        tuple[FactionId, ...],
        about("Counts while you hold Denmark or Halland"),
        Ask("Shut the Baltic to", lambda game, by: others(game, by) if by in _sound_holders(game) else None),
    ] = ()
    decline_toll: Annotated[
        bool,
        about("Your Baltic ports stay idle while a neutral holds a side of the Sound"),
        Ask("Decline the Baltic toll", tried=False),
    ] = False

    sentence = (
        "{by} will set its trade policy[, refusing {refuse}][, shutting the Baltic to {close-sound}]"
        "[, declining the Baltic toll{decline-toll}]."
    )
    heading = "Set your trade policy"
    step = "accounts"
    rule = "Trade"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        if by in (*self.refuse, *self.close_sound):
            yield Problem("order", "you cannot shut out your own trade; name only other powers")
        elif not set(self.refuse) <= set(TRADERS):
            yield Problem("refuse", "ports trade only with England and Holland; name one or both")

    def effect(self, game: Campaign, by: str) -> None:
        game.state.embargoes[by] = sorted(set(self.refuse))
        game.state.sound_closed[by] = sorted(set(self.close_sound))
        others_declining = [power for power in game.state.tolls_declined if power != by]
        game.state.tolls_declined = sorted([*others_declining, by]) if self.decline_toll else others_declining
        details = (
            ("Refuses to trade with", realm.names(game, game.state.embargoes[by])),
            ("Shuts the Baltic to", realm.names(game, game.state.sound_closed[by])),
            ("The Baltic toll", "declined" if self.decline_toll else "paid"),
        )
        game.announce("trade", f"{game.who(by)} proclaimed a trade policy.", factions=(by,), details=details)

    def subject(self, game: Campaign, by: str) -> str:
        return "your trade policy"
