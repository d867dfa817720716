"""How often an order may be given."""

from collections.abc import Iterable, Iterator

from campaigner.core.problems import Problem
from campaigner.core.words import counted
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.model import OrderRule
from campaigner.rulebook.rules import spaced
from campaigner.rulebook.values import Thing, in_words
from campaigner.rulebook.world import World

PERIODS = ("phase", "round", "game", "day", "week", "month")


def _period(world: World, per: str) -> str:
    """The present one's name. A limit for each value of a field starts again with each round."""
    today = world.game.now.date()
    match per:
        case "phase":
            return f"{world.round} {world.phase}"
        case "day":
            return today.isoformat()
        case "week":
            return f"{today.isocalendar().year} {today.isocalendar().week}"
        case "month":
            return f"{today.year} {today.month}"
    return "" if per == "game" else str(world.round)


def tally_of(world: World, rule: OrderRule, scope: Scope) -> str | None:
    """The name of the count that an order goes towards."""
    limit = rule.limit
    if limit is None:
        return None
    value = "" if limit.per in PERIODS else scope.names.get(limit.per, "")
    subject = value.id if isinstance(value, Thing) else in_words(value)
    return f"{limit.group or rule.name}/{limit.per}/{_period(world, limit.per)}/{subject}"


def used(world: World, faction: str, tally: str | None) -> int:
    return world.kept.used.get(faction, {}).get(tally or "", 0)


def count_one(world: World, faction: str, tally: str) -> None:
    """The counts of periods that are over are dropped."""
    counts = world.kept.used.get(faction, {}) | {tally: used(world, faction, tally) + 1}
    world.kept.used[faction] = {name: count for name, count in counts.items() if _is_current(world, name)}


def _is_current(world: World, tally: str) -> bool:
    _, per, period, _ = tally.split("/", 3)
    return period == _period(world, per)


def over_limit(
    world: World, rule: OrderRule, by: str, scope: Scope, waiting: Iterable[str | None]
) -> Iterator[Problem]:
    """`waiting` has the tally of each of the faction's orders that wait for the phase to close."""
    limit = rule.limit
    if limit is None:
        return
    tally = tally_of(world, rule, scope)
    most = world.whole(limit.most, scope)
    held = sum(each == tally for each in waiting)
    if used(world, by, tally) + held >= most:
        allowed = counted(max(most, 0), f"{spaced(limit.group or rule.name)} order")
        cure = "; withdraw one that is waiting to give this instead" if held else ""
        field = "order" if limit.per in PERIODS else limit.per
        yield Problem(field, f"the limit is {allowed} {say_per(world.rules.noun('round'), limit.per)}{cure}")


def say_per(round: str, per: str) -> str:
    if per == "game":
        return "in the whole campaign"
    return f"a {round if per == 'round' else per}" if per in PERIODS else f"for each {spaced(per)}"
