"""Taxes, manpower, indemnities and upkeep [8.2]."""

import math
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from campaigner.contract import BANK
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.economy import trade
from campaigner.rulesets.old_regime.politics import succession
from campaigner.rulesets.old_regime.purses import MANPOWER, account, economies, funds, spend
from campaigner.rulesets.old_regime.state import Campaign, Force
from campaigner.rulesets.old_regime.tables import BASE, PROVINCES

Share = Fraction | int
HALF = Fraction(1, 2)
SAVED_MANPOWER = 1


def value(game: Campaign, district: str) -> tuple[int, int]:
    base = game.table(BASE)
    return game.table(PROVINCES).values.get(district) or base.values.get(district, base.value)


def _multipliers(game: Campaign, district: str, owner: str) -> tuple[Share, Share]:
    """For money and manpower [8.2.1.1.1], [8.2.2.1]."""
    if district in game.state.free and realm.country(game, district) not in game.state.taxed:
        factor = game.table(BASE).free_state_factor
        return factor, factor
    if not realm.is_province(game, district):
        return 1, 1
    if district in realm.SEPARATE:
        return (2, 2) if district == "holland" else (1, 1)
    if owner in ("poland", "russia"):
        return HALF, HALF
    return (HALF, 1) if owner == "spain" and succession.in_progress(game) else (1, 1)


def _tax_kept(game: Campaign, power: str, purse: str) -> Share:
    """The share of an account's tax that occupied capitals leave it [8.4.1]."""
    if purse != power:
        return int(not trade.cut_off(game, purse))
    capitals = [d for d in realm.capitals(game, power) if d == power or d not in realm.SEPARATE]
    lost = sum(district in game.state.occupied for district in capitals)
    if lost == len(capitals):
        return 0
    return Fraction(game.table(BASE).two_capitals_share, 100) if lost and power == "russia" else 1


class _Dues(NamedTuple):
    """What one district pays, and into which account."""

    district: str
    purse: str
    money: Share
    men: Share


def _assess(game: Campaign, power: str) -> Iterator[_Dues]:
    for district in realm.holdings(game, power):
        if district not in game.state.occupied:
            purse = trade.purse_of(game, district)
            money, men = value(game, district)
            rate, levy = _multipliers(game, district, power)
            yield _Dues(district, purse, money * rate * _tax_kept(game, power, purse), men * levy)


def _tax(dues: Iterable[_Dues]) -> int:
    return math.ceil(sum(each.money for each in dues))


def _means(game: Campaign, power: str) -> int:
    """What it has before any trade: its treasuries, and this year's tax."""
    dues = list(_assess(game, power))
    taxes = (_tax(each for each in dues if each.purse == purse) for purse in economies(game, power))
    return funds(game, power) + sum(taxes)


def collect(game: Campaign) -> None:
    baltic = trade.baltic_ports(game, {power: _means(game, power) for power in game.state.powers})
    commerce = trade.reckon(game, baltic)
    bases: dict[tuple[str, str], int] = {}
    for power in game.state.powers:
        dues = list(_assess(game, power))
        details = []
        for purse in sorted({power, *(each.purse for each in dues)}):
            tax = _tax(each for each in dues if each.purse == purse)
            men = math.ceil(sum(each.men for each in dues if each.purse == purse))
            game.pay(BANK, purse, tax, "taxes")
            game.pay(BANK, purse, commerce[purse], "trade")
            game.pay(BANK, purse, men, "the levy", MANPOWER)
            name = realm.name_of(game, purse.rpartition("/")[2])
            details.append((name, f"${tax} in tax, ${commerce[purse]} from trade, {men} manpower"))
        own = [each for each in dues if each.district not in game.state.free]
        bases[power, "tax"] = _tax(each for each in own if realm.is_province(game, each.district))
        bases[power, "trade"] = sum(commerce[purse] for purse in {power, account(power, "holland")})
        bases[power, "income"] = _tax(own) + bases[power, "trade"]
        text = f"{game.who(power)} gathered its revenues."
        game.announce("revenue", text, factions=(power,), details=tuple(details))
    trade.pay_tolls(game, baltic)
    trade.land_the_gold(game)
    _pay_indemnities(game, bases)
    game.state.plunder = []


def _pay_indemnities(game: Campaign, bases: dict[tuple[str, str], int]) -> None:
    for debt in game.state.debts:
        owed = math.ceil(Fraction(bases[debt.payer, debt.of] * debt.share, 100))
        paid = min(owed, funds(game, debt.payer))
        spend(game, debt.payer, paid, "an indemnity", to=debt.payee)
        text = f"{game.who(debt.payer)} paid {game.who(debt.payee)} an indemnity of ${paid}."
        game.announce("indemnity", text, factions=(debt.payer, debt.payee))
        debt.years -= 1
    game.state.debts = [debt for debt in game.state.debts if debt.years]


def _wages(game: Campaign, markers: list[Force]) -> int:
    return sum(game.table(BASE).upkeep["fleet" if force.kind == "fleet" else "corps"] for force in markers)


def pay_upkeep(game: Campaign, power: str) -> None:
    """Whatever cannot be paid is disbanded: depots first, then the weakest markers."""
    markers = sorted(forces.forces_of(game, power, "corps", "fleet"), key=lambda force: -force.size)
    by_nation: dict[str, list[Force]] = {}
    for force in markers:
        by_nation.setdefault(power if force.id in game.state.loans else force.nation, []).append(force)
    for nation, kept in by_nation.items():
        while not spend(game, power, _wages(game, kept), "upkeep", nation):
            unpaid = kept.pop()
            text = f"the {forces.label(game, unpaid.id)} went unpaid, and disbanded."
            game.announce("unpaid", text, factions=(power,), notify=realm.to_tell(game, power))
            forces.remove(game, unpaid)
    depots = game.state.depots.get(power, [])
    while not spend(game, power, game.table(BASE).upkeep["depot"] * len(depots), "the upkeep of depots"):
        text = f"{game.who(power)} could not keep up its depot in {game.where(depots.pop())}."
        game.announce("unpaid", text, factions=(power,))


def lapse_manpower(game: Campaign) -> None:
    for purse, men in sorted(game.position.balances.get(MANPOWER, {}).items()):
        if purse != BANK and men > SAVED_MANPOWER:
            game.pay(purse, BANK, men - SAVED_MANPOWER, "manpower not used", MANPOWER)
