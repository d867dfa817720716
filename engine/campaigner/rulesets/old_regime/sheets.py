"""The tables of the site: the status track, wars and alliances, and each power's order of battle."""

from collections.abc import Iterator

from campaigner.contract import Table, capitalised, listed
from campaigner.rulesets.kit.turns import attendance
from campaigner.rulesets.old_regime import forces, leaders, realm
from campaigner.rulesets.old_regime.economy import auctions
from campaigner.rulesets.old_regime.economy.purchases import price
from campaigner.rulesets.old_regime.politics import victory
from campaigner.rulesets.old_regime.politics.succession import HEIRS
from campaigner.rulesets.old_regime.purses import MANPOWER, account
from campaigner.rulesets.old_regime.seasons import date
from campaigner.rulesets.old_regime.state import Campaign
from campaigner.rulesets.old_regime.tables import BASE, LEADERS, PROVINCES

Row = tuple[str, ...]
ZONE_NAMES = {"F": "Fiasco", "I": "Instability", "N": "Neutral", "D": "Dominant"}
LOTS: dict[auctions.Lot, str] = {
    "ump": "Control of a power",
    "minor": "A minor's allegiance",
    "mercenary": "Mercenaries",
    "corsair": "Corsairs",
}
OFFERS = {
    "alliance": "An alliance",
    "peace": "An informal peace",
    "call": "A call to war",
    "suit": "A surrender",
}


def sheets(game: Campaign) -> Iterator[Table]:
    columns: Row = ("Power", "Box", "Zone", "VP a year", "VP", "Victory level", "Ordered by")
    yield Table("The political status track", columns, list(_track(game)), "front")
    untried: list[Row] = [(game.who(power),) for power in victory.untried(game)]
    yield Table("Cannot win without a victory in battle or a siege", ("Power",), untried, "front")
    if not game.position.finished:
        yield attendance(game)
        yield Table("Up for bids", ("What", "Which", "Who may bid"), list(_lots(game)), "front")
    columns = ("Power", "At war with", "Allied to", "May not attack", "Grants access to")
    yield Table("Wars and alliances", columns, list(_relations(game)), "diplomacy")
    columns = ("From", "To", "What", "Answer by")
    yield Table("Waiting for an answer", columns, list(_offers(game)), "diplomacy")
    yield Table("The Spanish Succession", ("Question", "Answer"), list(_succession(game)), "diplomacy")
    yield Table("Indemnities", ("From", "To", "Each December", "Years"), list(_debts(game)), "diplomacy")
    columns = ("Power", "Free states", "Conquered or ceded to it", "Occupied by an enemy")
    yield Table("Possessions", columns, list(_possessions(game)), "diplomacy")
    columns = ("Power", "Corps", "Troops", "Fleets", "Ships and galleys")
    yield Table("Armies and navies", columns, list(_armies(game)))
    for power in game.state.powers:
        columns = ("Name in orders", "Where", "Strength")
        yield Table("Order of battle", columns, list(_markers(game, power)), faction=power)
        columns = ("Nation", "Money", "Manpower", "On order")
        yield Table("Economies", columns, list(_economies(game, power)), faction=power)
    yield Table("Prices", ("Factor", "Money", "Manpower", "Months"), list(_prices(game)), "rules")


def _or_dash(names: list[str]) -> str:
    return ", ".join(names) or "–"


def _track(game: Campaign) -> Iterator[Row]:
    state = game.state
    players = realm.players(game)
    for power in sorted(state.powers, key=lambda power: -state.status[power]):
        control = state.controllers.get(power)
        ordered = f"{game.who(control.by)}{'' if control.active else ' (inactive)'}" if control else "nobody"
        figures = map(
            str, (victory.yearly(game, power), victory.score(game, power), victory.level(game, power))
        )
        zone = ZONE_NAMES[realm.zone(game, power)]
        ordered = "its player" if power in players else ordered
        yield game.who(power), realm.box(game, power), zone, *figures, ordered


def _lots(game: Campaign) -> Iterator[Row]:
    players = realm.players(game) if game.state.turn.phase == "economy" else []
    for what, title in LOTS.items():
        open_to = {player: auctions.lots(game, player, what) for player in players}
        for lot in sorted({lot for lots in open_to.values() for lot in lots}):
            bidders = [player for player in players if lot in open_to[player]]
            who = "Every player" if bidders == players else realm.names(game, bidders)
            yield title, auctions.lot_name(game, what, lot), who


def _relations(game: Campaign) -> Iterator[Row]:
    state = game.state
    for power in state.powers:
        minors = [game.where(minor) for minor, attackers in state.attacked.items() if power in attackers]
        truces = [
            f"{game.who(pair.partition('/')[2])} until {date(game, until)}"
            for pair, until in state.truces.items()
            if pair.startswith(power)
        ]
        grants = [bond.parties for bond in state.relations.bonds if bond.kind == "access"]
        guests = [game.who(guest) for host, guest in grants if host == power]
        enemies = [game.who(enemy) for enemy in realm.enemies(game, power)]
        allies = [game.who(ally) for ally in realm.allies(game, power)]
        yield game.who(power), *map(_or_dash, (enemies + minors, allies, truces, guests))


def _offers(game: Campaign) -> Iterator[Row]:
    for offer in game.state.offers:
        if offer.kind in OFFERS:
            what = OFFERS[offer.kind] + ", unconditional if need be" * offer.unconditional
            if offer.kind == "call":
                what += f" against {game.who(offer.about)}"
            yield game.who(offer.by), game.who(offer.to), what, _answer_by(game, offer.turn)


def _answer_by(game: Campaign, turn: int) -> str:
    """For an offer of that turn."""
    return (
        f"{date(game, turn)}, with its last orders" if game.options.early_politics else date(game, turn + 1)
    )


def _succession(game: Campaign) -> Iterator[Row]:
    war = game.state.succession
    if war:
        yield "Who inherited?", capitalised(HEIRS[war.heir])
        yield "Who stood by him?", capitalised(realm.names(game, war.allies))
        yield "Who still fights him?", capitalised(realm.names(game, war.fighting))
        yield "Whose king reigns?", capitalised(war.victor or "undecided")


def _debts(game: Campaign) -> Iterator[Row]:
    for debt in game.state.debts:
        yield game.who(debt.payer), game.who(debt.payee), f"{debt.share}% of its {debt.of}", str(debt.years)


def _possessions(game: Campaign) -> Iterator[Row]:
    state = game.state
    for power in state.powers:
        own = realm.holdings(game, power)
        free = [d for d in own if d in state.free]
        won = [d for d in own if d not in free and not realm.is_province(game, d)]
        lost = [d for d in own if d in state.occupied]
        yield game.who(power), *(_or_dash(list(map(game.where, group))) for group in (free, won, lost))


def _armies(game: Campaign) -> Iterator[Row]:
    for power in game.state.powers:
        corps = forces.forces_of(game, power, "corps")
        fleets = forces.forces_of(game, power, "fleet")
        troops = forces.strength(forces.forces_of(game, power, "corps", "garrison"))
        yield game.who(power), *map(str, (len(corps), troops, len(fleets), forces.strength(fleets)))


def _markers(game: Campaign, power: str) -> Iterator[Row]:
    state = game.state
    table = game.table(LEADERS)

    def rated(ids: list[str]) -> list[str]:
        return [f"{table[id].name} {table[id].ratings}" for id in ids]

    for force in sorted((f for f in state.forces if f.power == power), key=lambda f: (f.kind, f.at, f.id)):
        loan = state.loans.get(force.id)
        notes = rated(leaders.with_forces(game, [force]))
        notes += [f"serves until {date(game, loan.until)}"] if loan else []
        yield force.id, game.where(force.at), "; ".join([forces.described(force.factors), *notes])
    depots = state.depots.get(power)
    if depots:
        yield "(depots)", "–", listed(map(game.where, sorted(depots)))
    idle = [id for id in leaders.available(game, power) if id not in state.leaders]
    if idle:
        yield "(leaders)", "At home", "; ".join(rated(idle))


def _economies(game: Campaign, power: str) -> Iterator[Row]:
    for nation in realm.nations_of(game, power):
        purse = account(power, nation)
        ordered = [
            f"{forces.described({p.what: p.count})} for {date(game, p.due)}"
            for p in game.state.purchases
            if p.nation == nation
        ]
        money = game.purse(purse)
        men = game.purse(purse, MANPOWER)
        yield realm.name_of(game, nation), f"${money}", str(men), _or_dash(ordered)


def _prices(game: Campaign) -> Iterator[Row]:
    for what in (*game.table(BASE).prices, *game.table(PROVINCES).prices):
        yield capitalised(what.replace("-", " ")), *map(str, price(game, what))
