"""Names as people type them, and small pieces of English."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

_APOSTROPHES = re.compile("['’‘`]")
_GAPS = re.compile(r"[\W_]+")


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """`Al Jazaïr`, `al_jazair` and `AL-JAZAIR` are all `al-jazair`."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    if not letters.isascii():
        letters = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return _GAPS.sub("-", _APOSTROPHES.sub("", letters)).strip("-")


def same_file(one: str, other: str) -> bool:
    """A Mac splits a name's accents and narrows its spaces, and an order's text has neither."""
    return unicodedata.normalize("NFKC", one) == unicodedata.normalize("NFKC", other)


def listed(items: Iterable[str], joint: str = "and") -> str:
    """`A, B and C`, or `none`."""
    *rest, last = list(items) or ["none"]
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def suggest(typed: str, known: Iterable[str]) -> str:
    """What would work in place of a name that is not known."""
    names = sorted(set(known))
    start = slug(typed[:80])
    if start and not typed.isdigit():
        begun = sorted((name for name in names if slug(name).startswith(start)), key=len)
        close = begun[:3] or difflib.get_close_matches(start, names, n=1)
        if close:
            return f"did you mean {listed(close, 'or')}?"
    if len(names) > 30:
        return f"use a name such as {listed(names[:3], 'or')}"
    return f"use {listed(names, 'or')}" if names else "there is none to choose from"


def capitalised(text: str) -> str:
    """With a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]


def a(noun: str) -> str:
    """`a fleet`, `an army`."""
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def ordinal(number: int) -> str:
    """`1st`, `12th`, `23rd`."""
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def counted(count: int | Decimal, noun: str, plural: str = "") -> str:
    """`1 fleet`, `2 fleets`."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def money(amount: int | Decimal, unit: str) -> str:
    """A unit is named in the plural, if it has one: `1 dollar`, `2 dollars`, `1 gold`."""
    return counted(amount, unit.removesuffix("s"), unit)
