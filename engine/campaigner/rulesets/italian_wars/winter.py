"""The winter's accounts: tax, upkeep and replacements."""

from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from functools import cache
from typing import Literal

from campaigner.contract import BANK, exact, listed
from campaigner.rulesets.italian_wars import forces, naming
from campaigner.rulesets.italian_wars.options import FIRST_YEAR
from campaigner.rulesets.italian_wars.realm import capital_of, rank, worth
from campaigner.rulesets.italian_wars.state import VENICE, Engineer, Italy, Unit
from campaigner.rulesets.italian_wars.supply import in_quarters
from campaigner.rulesets.italian_wars.troops import ENGINEER_PAY, TROOPS

Rate = Literal["none", "normal", "double"]
MULTIPLES: dict[Rate, int] = {"none": 0, "normal": 1, "double": 2}
OVERSEAS_REVENUE = 4
DOUBLED_RISK = 2
OCCUPIED_RISK = 1


def accounts_open(game: Italy) -> bool:
    """Whether this winter's taxes have yet to come in."""
    return game.state.taxes_due and (game.state.turn.phase == "taxes" or goes_with_orders(game))


def goes_with_orders(game: Italy) -> bool:
    """Whether the open phase takes tax and hiring along with the winter's marches."""
    state = game.state
    return game.options.is_merged and state.season == "winter" and state.turn.phase == "orders"


def takes_accounts(game: Italy) -> bool:
    return game.state.turn.phase == "taxes" or goes_with_orders(game)


def when_due(game: Italy) -> str:
    return f"wait for the winter's {'orders' if game.options.is_merged else 'taxes'}"


def taxable(game: Italy, state: str) -> list[str]:
    capital = capital_of(game, state)
    return [region for region in game.state.regions(state) if region != capital]


def occupied(game: Italy, region: str) -> bool:
    return game.state.homes.get(region) != game.state.owners[region]


def usual_rate(game: Italy, region: str) -> Rate:
    """What is levied without an order: all that can be had at no risk."""
    return "none" if occupied(game, region) and rank(game, region) != "capital" else "normal"


def allowed_rates(game: Italy, region: str) -> list[Rate]:
    """A captured capital cannot rebel, so its tax cannot be doubled."""
    return [rate for rate in MULTIPLES if rate != "double" or rank(game, region) != "capital"]


def revenue(game: Italy, region: str, rate: Rate) -> int:
    return 0 if region in game.state.ravaged else worth(game, region) * MULTIPLES[rate]


def unrest(game: Italy, region: str, rate: Rate) -> int:
    if rate == "none" or rank(game, region) == "capital":
        return 0
    return DOUBLED_RISK * (rate == "double") + OCCUPIED_RISK * occupied(game, region)


def overseas(game: Italy, state: str) -> int:
    return OVERSEAS_REVENUE if state == VENICE and not game.state.overseas_lost else 0


def collect_tax(game: Italy, owner: str, ordered: Mapping[str, Rate]) -> None:
    rates = {region: ordered.get(region) or usual_rate(game, region) for region in taxable(game, owner)}
    before = game.purse(owner)
    for region, rate in rates.items():
        game.pay(BANK, owner, revenue(game, region, rate), f"{rate} tax from {game.where(region)}")
    game.pay(BANK, owner, overseas(game, owner), "overseas revenue")
    risks = {region: risk for region, rate in rates.items() if (risk := unrest(game, region, rate))}
    game.state.unrest |= risks
    text = f"{game.who(owner)} collected {exact(game.purse(owner) - before)} gold."
    game.confide([owner], "income", text, factions=(owner,))
    if risks:
        text = f"The tax collectors of {game.who(owner)} bore hard on {listed(map(game.where, risks))}."
        game.announce("tax", text, factions=(owner,), provinces=tuple(risks))


def upkeep(game: Italy, member: Unit | Engineer) -> Decimal:
    if game.state.year < FIRST_YEAR:
        return Decimal(0)
    if isinstance(member, Engineer):
        return ENGINEER_PAY
    return game.table(TROOPS)[member.kind].keep if member.hired else Decimal(0)


def _quarters_of(game: Italy, owner: str) -> Callable[[str], bool]:
    """Whether a post is in winter quarters. Its supply is traced once, however many units stand there."""
    return cache(lambda post: in_quarters(game, owner, game.state.place(post)))


def discharge(game: Italy, owner: str, id: str, why: str) -> None:
    engineer = game.state.engineers.get(id)
    forces.remove(game, id)
    if engineer and engineer.personality:
        text = f"{naming.person(id)} left the service of {game.who(owner)}."
        game.announce("engineer", text, factions=(owner,))
    name = naming.label(game.board, id, owned=True)
    game.confide([owner], "disbanded", f"{name} {why}.", factions=(owner,))


def pay_upkeep(game: Italy, *payers: str) -> None:
    """By every state, unless some are named."""
    for state in payers or game.board.seats:
        is_quartered = _quarters_of(game, state)
        for id, member in forces.roster(game, state).items():
            cost = upkeep(game, member)
            if isinstance(member, Unit) and member.hired and not is_quartered(member.post):
                discharge(game, state, id, "had no winter quarters, and disbanded")
            elif cost > game.purse(state):
                discharge(game, state, id, "went unpaid, and left")
            else:
                game.pay(state, BANK, cost, f"upkeep of {naming.label(game.board, id)}")
    forces.tidy(game)


def replace_losses(game: Italy) -> None:
    state = game.state
    for power in state.expeditions:
        if power in state.armies and in_quarters(game, power, state.armies[power].at):
            forces.remove(game, *state.units_of(power))
            forces.muster(game, power, forces.army_list(game, power), power)
    for owner in game.board.seats:
        lines = tuple((naming.heading(id), said) for id, said in _replacements(game, owner))
        if lines:
            text = f"Replacements reached the troops of {game.who(owner)}."
            game.confide([owner], "replacements", text, factions=(owner,), details=lines)


def _replacements(game: Italy, owner: str) -> Iterator[tuple[str, str]]:
    """Hired units regain half of what they lack. Main units regain it all, while the capital is held."""
    capital = capital_of(game, owner)
    held = game.state.owners[capital] == owner
    is_quartered = _quarters_of(game, owner)
    for id, unit in forces.roster(game, owner).items():
        if isinstance(unit, Unit) and (unit.hired or held):
            missing = forces.full_strength(game, unit.kind) - unit.strength
            if missing > 0 and is_quartered(unit.post):
                unit.strength += (missing + 1) // 2 if unit.hired else missing
                yield id, forces.describe(game, unit)
    if held:
        main = forces.army_list(game, owner) | forces.free_garrisons(owner)
        for id in forces.muster(game, owner, main, capital):
            yield id, f"raised anew in {game.where(capital)}"
