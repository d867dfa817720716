"""The one way in which a race, a perk, research, a building, a general or the ground changes a figure.

The rules ask for a figure by its `Stat`, with tags that describe the occasion. They never ask who has what.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from campaigner.contract import Data, Line

Exact = int | Fraction
Stat = Literal[
    "income", "tax", "trade", "trade-power", "market", "price", "upkeep", "regal-points",
    "manpower", "slots", "settlements", "companies", "free-company", "trains", "bars", "unlocks",
    "rebellion", "recovery", "outrage", "request", "speed",
    "smite", "shock", "manoeuvre", "formation", "ambush", "assault", "strength",
    "army", "army-percent", "fleet", "walls", "threshold", "surrender",
    "desertion", "spell", "losses", "unbeatable", "resurrection", "loot",
]  # fmt: skip
Measure = Literal["province", "settlement", "ally", "regiment", "fortification-level", "tax"]
Measures = Mapping[Measure, int]


class Effect(Data):
    """A figure is its base plus every `add`, times every `times`, and no more than any `cap`."""

    stat: Stat
    add: Annotated[float, Meta(ge=-1000, le=1000)] = 0
    per: Measure | None = None
    """Multiplies `add`."""
    times: Annotated[float, Meta(ge=0, le=10)] = 1
    cap: Annotated[int, Meta(ge=0, le=1000)] | None = None
    when: tuple[str, ...] = ()
    """Tags that the occasion must all have."""


class Source(Data, kw_only=True):
    name: Line
    effects: tuple[Effect, ...] = ()


@lru_cache(maxsize=256)
def exactly(number: float) -> Exact:
    return int(number) if number == int(number) else Fraction(str(number))


def shown(number: Exact) -> str:
    return f"{float(number):.4f}".rstrip("0").rstrip(".")


def signed(number: Exact) -> str:
    return f"+{shown(number)}" if number >= 0 else f"−{shown(-number)}"


class _Term(NamedTuple):
    source: str
    effect: Effect
    copies: int

    def addend(self, measures: Measures | None) -> Exact:
        scale = (measures or {}).get(self.effect.per, 0) if self.effect.per else 1
        return exactly(self.effect.add) * self.copies * scale


class Modifiers:
    """The effects of some sources, each of which may count several times."""

    def __init__(self, sources: Iterable[tuple[Source, int]]) -> None:
        self._terms: dict[Stat, list[_Term]] = {}
        for source, count in sources:
            for effect in source.effects if count else ():
                self._terms.setdefault(effect.stat, []).append(_Term(source.name, effect, count))

    def _applying(self, stat: Stat, tags: Collection[str]) -> list[_Term]:
        return [term for term in self._terms.get(stat, ()) if all(tag in tags for tag in term.effect.when)]

    def value(
        self, stat: Stat, base: Exact = 0, tags: Collection[str] = (), per: Measures | None = None
    ) -> Exact:
        """Exact, and never below zero."""
        if stat not in self._terms:
            return max(base, 0)
        terms = self._applying(stat, tags)
        total = base + sum(term.addend(per) for term in terms)
        for term in terms:
            total *= exactly(term.effect.times) ** term.copies
        return max(min([total, *(term.effect.cap for term in terms if term.effect.cap is not None)]), 0)

    def allow(self, stat: Stat, tags: Collection[str]) -> bool:
        return self.value(stat, 0, tags) > 0

    def unlock(self, tag: str) -> bool:
        return self.allow("unlocks", (tag,))

    def itemised(
        self, stat: Stat, tags: Collection[str] = (), per: Measures | None = None
    ) -> Iterator[tuple[str, Exact]]:
        """What each source adds to `value` from a base of zero."""
        summed: Exact = 0
        for term in self._applying(stat, tags):
            addend = term.addend(per)
            if addend:
                summed += addend
                yield term.source, addend
        rest = self.value(stat, 0, tags, per) - summed
        if rest:
            yield "Multipliers and limits", rest
