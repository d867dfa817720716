"""Taxes, trade, upkeep, manpower and Regal Points."""

import math
from collections.abc import Iterator
from fractions import Fraction

from campaigner.contract import BANK, counted
from campaigner.rulesets.mapgame.catalogue import Settlement, Unit, catalogue
from campaigner.rulesets.mapgame.forces import enlist, forces_of, pieces, tell, tidy, title
from campaigner.rulesets.mapgame.modifiers import Exact, Measures
from campaigner.rulesets.mapgame.nations import lands, local, modifiers, turn
from campaigner.rulesets.mapgame.state import REBELS, Force, Realm

POWER_PER_PROVINCE = 10
TRADE_ROUNDING = 5


def tax_value(game: Realm, province: str) -> int:
    base: int = game.board.province[province].traits["tax"]
    holding = game.state.provinces[province]
    if not holding.buildings:
        return base
    return math.floor(modifiers(game, holding.owner, local(game, province)).value("tax", base))


def paying(game: Realm, nation: str) -> list[str]:
    risen = {force.at for force in forces_of(game, REBELS)}
    return [id for id in lands(game, nation) if id not in risen and not game.state.provinces[id].siege]


def node_of(game: Realm, province: str) -> str | None:
    return game.board.province[province].traits.get("node")


def trade(game: Realm, nation: str) -> Iterator[tuple[str, int]]:
    """The gold from each node where it has a province."""
    own = lands(game, nation)
    national = modifiers(game, nation)
    for node in sorted(set(filter(None, (node_of(game, id) for id in own)))):
        members = [id for id in game.board.province if node_of(game, id) == node]
        held = [id for id in members if id in own]
        markets = sum(modifiers(game, nation, local(game, id)).value("market") for id in held)
        power = min(100, national.value("trade-power", POWER_PER_PROVINCE * len(held) + markets))
        others = sum(tax_value(game, id) for id in members if id not in own)
        gold = national.value("trade", Fraction(power * others, 100))
        rounded = TRADE_ROUNDING * math.floor(Fraction(gold, TRADE_ROUNDING) + Fraction(1, 2))
        yield node, rounded


def income(game: Realm, nation: str) -> list[tuple[str, int]]:
    """Line by line."""
    provinces = paying(game, nation)
    per: Measures = {
        "province": len(provinces),
        "ally": len(game.state.relations.partners(nation, "alliance")),
    }
    return [
        ("Taxes", sum(tax_value(game, id) for id in provinces)),
        *((f"Trade in the {node} node", gold) for node, gold in trade(game, nation)),
        *((name, math.floor(gold)) for name, gold in modifiers(game, nation).itemised("income", per=per)),
    ]


def _wages(game: Realm, nation: str) -> list[tuple[Exact, Unit, Force]]:
    """What one unit of each type in each force costs this turn."""
    national = modifiers(game, nation)
    units = catalogue(game).units
    occasion = {"victorious"} if turn(game) - 1 in game.state.nations[nation].won else set()
    return [
        (national.value("upkeep", unit.upkeep, unit.tags | occasion | _raiding(force)), unit, force)
        for force in forces_of(game, nation)
        for unit in (units[id] for id in force.units)
    ]


def _raiding(force: Force) -> set[str]:
    return {"raiding"} if force.intent.raiding else set()


def upkeep(game: Realm, nation: str) -> int:
    return math.ceil(sum(wage * force.units[unit.id] for wage, unit, force in _wages(game, nation)))


def settlements(game: Realm, province: str) -> list[Settlement]:
    sizes = catalogue(game).settlements
    return [sizes[id] for id in game.state.provinces[province].settlements]


def settled_manpower(game: Realm, nation: str) -> int:
    return sum(settlement.manpower for id in lands(game, nation) for settlement in settlements(game, id))


def manpower(game: Realm, nation: str) -> int:
    per: Measures = {"province": len(lands(game, nation))}
    return math.floor(modifiers(game, nation).value("manpower", settled_manpower(game, nation), per=per))


def manpower_used(game: Realm, nation: str) -> int:
    units = catalogue(game).units
    serving = [pair for force in forces_of(game, nation) for pair in pieces(game, force, "regiment")]
    serving += [(units[muster.unit], muster.count) for muster in game.state.musters if muster.owner == nation]
    return sum(number for unit, number in serving if "levy" in unit.tags)


def manpower_spare(game: Realm, nation: str) -> int:
    return manpower(game, nation) - manpower_used(game, nation)


def score(game: Realm, nation: str) -> int:
    known = game.state.nations[nation]
    return 0 if known.out else settled_manpower(game, nation) + sum(known.ideas.values()) + game.bonus(nation)


def _yield_regal_points(game: Realm, nation: str) -> int:
    points = math.floor(modifiers(game, nation).value("regal-points"))
    for id in lands(game, nation):
        holding = game.state.provinces[id]
        due = sum(s.regal_points for s in settlements(game, id))
        points += max(due - holding.honoured, 0) if game.options.settlement_points == "once" else due
        holding.honoured = due
    game.state.nations[nation].regal_points += points
    return points


def _dismiss_the_unpaid(game: Realm, nation: str) -> None:
    while upkeep(game, nation) > game.purse(nation):
        _, unit, force = min(_wages(game, nation), key=lambda wage: (-wage[0], wage[1].id, wage[2].id))
        enlist(force, unit.id, -1)
        drowned = tidy(game, force)
        toll = f", and lost {catalogue(game).list_units(drowned)} from aboard" if drowned else ""
        text = f"{title(game, force)} disbanded {unit.counted(1)} for want of pay{toll}."
        tell(game, nation, force.at, "debt", text, notify=(nation,))


def roll_companies(game: Realm, nation: str) -> None:
    label = f"the mercenaries on offer to {game.who(nation)}"
    rolled = game.lot(range(1, game.options.mercenary_die + 1), label, secret=True)
    game.state.nations[nation].companies = math.floor(modifiers(game, nation).value("companies", rolled))


def settle_accounts(game: Realm, nation: str) -> None:
    lines = [(name, gold) for name, gold in income(game, nation) if gold]
    for name, gold in lines:
        game.pay(BANK, nation, gold, name)
    _dismiss_the_unpaid(game, nation)
    wages = upkeep(game, nation)
    game.pay(nation, BANK, wages, "Upkeep")
    points = _yield_regal_points(game, nation)
    roll_companies(game, nation)
    details = [(name, f"{gold:+}") for name, gold in (*lines, ("Upkeep", -wages))]
    details.append(("Treasury", f"{game.purse(nation)} gold"))
    details.append(("Mercenary companies on offer", str(game.state.nations[nation].companies)))
    text = (
        f"{game.who(nation)} took in {sum(gold for _, gold in lines)} gold, paid {wages} in upkeep"
        f" and gained {counted(points, 'Regal Point')}."
    )
    game.confide([nation], "accounts", text, factions=(nation,), details=tuple(details))
