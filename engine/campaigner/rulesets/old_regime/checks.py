"""What the checks of several orders have in common."""

from collections.abc import Iterable, Iterator

from campaigner.contract import Caution, Doubt, Order, Problem, objections
from campaigner.rulesets.old_regime.realm import allies, enemies, names
from campaigner.rulesets.old_regime.state import Campaign


def allowed(game: Campaign, order: Order, by: str) -> bool:
    """Whether it could be carried out as things stand."""
    return all(isinstance(problem, Caution) for problem in objections(game, order, by))


def legal_only(game: Campaign, by: str, orders: Iterable[Order]) -> Iterator[Order]:
    return (order for order in orders if allowed(game, order, by))


def others(game: Campaign, by: str) -> list[str]:
    return [power for power in game.state.powers if power != by]


def another_power(game: Campaign, by: str, power: str, field: str) -> Iterator[Problem]:
    if power not in others(game, by):
        what = "is your own power" if power == by else "is not a major power in this game"
        yield Problem(field, f"{game.who(power)} {what}; name {names(game, others(game, by), 'or')}")


def not_an_ally(game: Campaign, by: str, power: str, field: str, kind: type[Problem] = Doubt) -> Problem:
    known = allies(game, by)
    hint = f"name {names(game, known, 'or')}" if known else "you have none"
    return kind(field, f"{game.who(power)} is not your ally; {hint}")


def not_an_enemy(game: Campaign, by: str, power: str, field: str) -> Doubt:
    known = enemies(game, by)
    hint = f"name {names(game, known, 'or')}" if known else "you are at peace"
    return Doubt(field, f"you are not at war with {game.who(power)}; {hint}")


def without_option(option: str, field: str = "order") -> Problem:
    return Problem(field, f"this campaign is played without the option `{option}`; leave this out")
