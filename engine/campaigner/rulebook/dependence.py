"""What a part of a rulebook depends on, or might do, as far as reading it can tell."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from campaigner.rulebook.effects import Let, Roll, Use, parts_in
from campaigner.rulebook.formulas import THROW
from campaigner.rulebook.parts import Formula, Part
from campaigner.rulebook.rules import Rules

_ROLLING = frozenset({THROW, "dice", "one-of", "shuffled", "highest", "lowest"})


def _within(rules: Rules, part: Part) -> Iterator[Part]:
    """All that it holds, with the tables and procedures that it calls."""
    waiting = [part]
    followed = set()
    while waiting:
        for inner in parts_in([waiting.pop()]):
            yield inner
            called: Part | None = None
            if isinstance(inner, Roll):
                called = rules.tables.get(inner.table)
            elif isinstance(inner, Use):
                called = rules.procedures.get(inner.procedure)
            if called and id(called) not in followed:
                followed.add(id(called))
                waiting.append(called)


def might_roll(rules: Rules, part: Part) -> bool:
    on_a_table = any(isinstance(inner, Roll) for inner in _within(rules, part))
    return on_a_table or not _ROLLING.isdisjoint(rules.names_used([part]))


def names_given(rules: Rules, part: Part) -> set[str]:
    """Those that a `let` in it might give a value."""
    lets = (inner for inner in _within(rules, part) if isinstance(inner, Let))
    return {each.name for let in lets for each in let.values}


@lru_cache(maxsize=16)
def starting_order(rules: Rules) -> tuple[str, ...]:
    """The counters' names, each after those that its start and bounds use."""
    formulas: dict[str, list[Formula | None]] = {}
    for counter in rules.all_counters:
        formulas.setdefault(counter.name, []).extend(
            (counter.start, counter.least, counter.most, counter.is_)
        )
    formulas["score"] = formulas["rank"] = [rules.victory.score, rules.victory.bonus]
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
