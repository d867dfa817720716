"""A power's treasuries: its own, its separate provinces' and its free states' [8.5.3.1]."""

from decimal import Decimal

from campaigner.contract import BANK, Cost
from campaigner.rulesets.old_regime.realm import SEPARATE, is_province
from campaigner.rulesets.old_regime.state import Campaign

MANPOWER = "manpower"


def account(power: str, nation: str) -> str:
    return power if nation == power else f"{power}/{nation}"


def economies(game: Campaign, power: str) -> list[str]:
    """The accounts whose money it may spend on anything but factors."""
    own = [d for d in SEPARATE if d != power and game.state.owners.get(d) == power and is_province(game, d)]
    return [power, *(account(power, district) for district in own)]


def funds(game: Campaign, power: str, unit: str = "") -> int:
    return int(sum([game.purse(name, unit) for name in economies(game, power)]))


def spend(game: Campaign, power: str, amount: int, reason: str, nation: str = "", to: str = BANK) -> bool:
    """Pays in full or not at all, from the nation's own account first."""
    accounts = list(dict.fromkeys([account(power, nation or power), *economies(game, power)]))
    if sum(game.purse(name) for name in accounts) < amount:
        return False
    owed = Decimal(amount)
    for name in accounts:
        part = min(owed, game.purse(name))
        game.pay(name, to, part, reason)
        owed -= part
    return True


def expense(game: Campaign, power: str, amount: int, reason: str, field: str) -> Cost:
    """A cost that all of a power's accounts may share, so that its effect pays it with `spend`."""
    return Cost(amount, reason, field=field, funds=funds(game, power), charged=False)


def move_accounts(game: Campaign, nation: str, old: str, new: str | None) -> None:
    """A free state's savings go with it, or are lost when it is conquered or turns neutral."""
    source = f"{old}/{nation}"
    target = f"{new}/{nation}" if new else BANK
    for unit in ("", MANPOWER) if source != target else ():
        game.pay(source, target, game.purse(source, unit), "a change of allegiance", unit)
