"""Numbers, flags and dates in the spellings that people use. Each raises `Unreadable` with advice."""

import re
from datetime import UTC, date, datetime, time

from campaigner.core.time import MONTHS
from campaigner.core.words import slug

_FLAGS = dict.fromkeys(("yes", "y", "true", "on"), True) | dict.fromkeys(("no", "n", "false", "off"), False)
_SIGNS = str.maketrans({"−": "-", "–": "-", "\u200c": None, "\u200d": None})
_DAY_AND_TIME = re.compile(r"(.*?)(?:[Tt, ]\s*(\d{1,2}:\d\d.*))?", re.DOTALL)


class Unreadable(ValueError):
    pass


def quoted(text: str) -> str:
    """A short, one-line echo of what was typed."""
    line = " ".join(text.split()).encode(errors="replace").decode()  # JSON can escape half a character
    return f"“{line if len(line) <= 40 else line[:39] + '…'}”"


def flag(text: str) -> bool:
    if len(text) > 20 or slug(text) not in _FLAGS:
        raise Unreadable(f"{quoted(text)} is not a yes or a no; write yes or no")
    return _FLAGS[slug(text)]


def number(text: str) -> int | float:
    bare = text.translate(_SIGNS).strip().removesuffix("%").strip()
    if re.fullmatch(r"[+-]?[1-9]\d{0,2}[.,' ]\d00", bare):
        raise Unreadable(f"{quoted(text)} could mean thousands or a fraction; write it with no separator")
    if not re.fullmatch(r"[+-]?(\d{1,15}(\.\d{0,17})?|\.\d{1,17})", bare):
        raise Unreadable(f"{quoted(text)} is not a number; write digits alone, such as 50")
    value = float(bare)
    return int(value) if value.is_integer() else value


def whole(text: str) -> int:
    value = number(text)
    if not isinstance(value, int):
        raise Unreadable(f"{quoted(text)} is not a whole number; write {int(value)} or {int(value) + 1}")
    return value


def day(text: str) -> date:
    parts = re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text[:60].lower()))
    months = [
        n for n, name in enumerate(MONTHS, 1) for p in parts if len(p) > 2 and name.lower().startswith(p)
    ]
    numbers = [int(part) for part in parts if part.isdecimal()]
    try:
        if len(text) > 60:
            raise ValueError
        match numbers, months, len(parts):
            case [first, second], [month], 3:
                found = date(max(first, second), month, min(first, second))
            case [year, month, nth], [], 3 if year > 31:
                found = date(year, month, nth)
            case [first, second, year], [], 3:
                found = _in_either_order(text, first, second, year)
            case _:
                raise ValueError
        if not 1900 <= found.year < 2200:
            raise ValueError
    except Unreadable:
        raise
    except (ValueError, OverflowError):
        raise Unreadable(f"{quoted(text)} is not a date; write year-month-day, such as 2027-03-01") from None
    return found


def _in_either_order(text: str, first: int, second: int, year: int) -> date:
    if first > 12 or first == second:
        return date(year, second, first)
    if second > 12:
        return date(year, first, second)
    either = (
        f"{date(year, second, first)} or {date(year, first, second)}" if year > 1900 else "year-month-day"
    )
    raise Unreadable(f"the date {quoted(text)} is ambiguous; write {either}")


def time_of_day(text: str) -> time:
    bare = re.sub(r"\s*(utc|gmt|z)$", "+00:00", " ".join(text.split()), flags=re.IGNORECASE).replace(" ", "")
    try:
        return time.fromisoformat(re.sub(r"^(\d):", r"0\1:", re.sub(r"^(\d\d?)\.", r"\1:", bare)))
    except ValueError:
        raise Unreadable(f"{quoted(text)} is not a time of day; write it like 20:00") from None


def utc_time_of_day(text: str) -> time:
    """With no zone, as settings keep it."""
    given = time_of_day(text)
    return datetime.combine(date(2000, 1, 1), given, given.tzinfo or UTC).astimezone(UTC).time()


def moment(text: str, bare_date: str = "00:00") -> datetime:
    """A time with no zone is UTC, never the machine's own."""
    if len(text.strip()) > 100:
        raise Unreadable(f"{quoted(text)} is not a date; write year-month-day, such as 2027-03-01")
    found = _DAY_AND_TIME.fullmatch(text.strip())
    assert found
    value = datetime.combine(day(found[1]), time_of_day(found[2] or bare_date))
    return value.replace(tzinfo=value.tzinfo or UTC, microsecond=0).astimezone(UTC)
