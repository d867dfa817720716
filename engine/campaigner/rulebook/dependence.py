"""What a part of a rulebook depends on, or might do, as far as reading it can tell."""

from collections.abc import Iterable
from functools import lru_cache

from campaigner.rulebook.effects import Let, Roll, parts_in
from campaigner.rulebook.functions import FUNCTIONS
from campaigner.rulebook.parts import Formula, Part
from campaigner.rulebook.rules import Rules

_ROLLING = frozenset({"highest", "lowest", *(name for name, each in FUNCTIONS.items() if each.rolls)})
"""The first two draw lots for a tie."""


def might_roll(rules: Rules, part: Part) -> bool:
    on_a_table = any(isinstance(inner, Roll) for inner in parts_in(rules.with_called([part])))
    return on_a_table or not _ROLLING.isdisjoint(rules.names_used([part]))


def names_given(rules: Rules, part: Part) -> set[str]:
    """Those that a `let` in it might give a value."""
    lets = (inner for inner in parts_in(rules.with_called([part])) if isinstance(inner, Let))
    return {each.name for let in lets for each in let.values}


@lru_cache(maxsize=16)
def starting_order(rules: Rules) -> tuple[str, ...]:
    """The counters' names, each after those that its start and bounds use."""
    formulas: dict[str, list[Formula | None]] = {}
    for counter in rules.all_counters:
        own = (counter.start, counter.least, counter.most, counter.is_)
        formulas.setdefault(counter.name, []).extend(own)
    formulas |= {name: [rules.victory.score, rules.victory.bonus] for name in ("score", "rank")}
    order: list[str] = []
    seen: set[str] = set()

    def visit(names: Iterable[str]) -> None:
        for name in names:
            if name in formulas and name not in seen:
                seen.add(name)
                visit(sorted(map(rules.purse_for, rules.names_used(filter(None, formulas[name])))))
                order.append(name)

    visit(formulas)
    return tuple(order)
