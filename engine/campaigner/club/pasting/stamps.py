"""A message's date and time, as a phone in any country writes them. It never says in which zone."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

LONGEST = 48
MOST_LETTERS = 24
_CLOCK = re.compile(r"(?<![\d:])(\d{1,2}):(\d{2})(?::\d{2})?(?!\d)")
_DOTTED_CLOCK = re.compile(r"(?<![\d./-])(\d{1,2}) ?[.h] ?(\d{2})(?:\.\d{2})?(?![\d/-])")
_WHOLE_DATE = re.compile(r"(?<!\d)(\d{1,4})(?:([./-]) ?(\d{1,2})\2|年(\d{1,2})月) ?(\d{1,4})(?!\d)")
_SHORT_DATE = re.compile(r"(?<!\d)(\d{1,2})[./-] ?(\d{1,2})(?!\d)")
_AFTERNOON = re.compile(r"\b(pm|nachm|abends|ip|afternoon|evening|tarde|م)\b|下午|晚上|傍晚|午後|오후")
_MORNING = re.compile(r"\b(am|vorm|morgens|ap|morning|manhã|ص)\b|上午|早上|清晨|凌晨|午前|오전")
_FILLERS = re.compile(r"\b(today|at|heute|um|uhr|aujourd.hui|à|às|hoy|a las?|oggi|alle|hoje|om|klo?)\b|日")
_YESTERDAY = re.compile(r"\b(yesterday|gestern|hier|ayer|ieri|ontem|gisteren|wczoraj|igår|вчера)\b")


@dataclass(frozen=True)
class Stamp:
    hour: int
    minute: int
    numbers: tuple[int, ...]
    """The date's two or three, in an order that depends on the phone. Discord gives none for a recent day."""
    words: str

    @property
    def clock(self) -> str:
        """The same on a 12-hour phone and a 24-hour one."""
        return f"{self.hour % 12}:{self.minute:02}"

    @property
    def day(self) -> str:
        """The same whether the day or the month comes first. Empty if it is not known."""
        numbers = self.numbers[1:] if self.numbers and self.numbers[0] > 31 else self.numbers[:2]
        return "-".join(map(str, sorted(numbers)))

    def moments(self, zone: tzinfo | None, now: datetime) -> set[datetime]:
        """Each time that it could mean. With no zone, in this computer's."""
        days = self._days(now.astimezone(zone))
        local = (
            datetime.combine(day, time(hour, self.minute), zone) for day in days for hour in self._hours()
        )
        return {moment.astimezone(UTC) for moment in local}

    def _hours(self) -> list[int]:
        if _AFTERNOON.search(self.words):
            return [self.hour % 12 + 12]
        if _MORNING.search(self.words):
            return [self.hour % 12]
        # A word that is not known here may be some language's "p.m.".
        unknown = _FILLERS.sub("", _YESTERDAY.sub("", self.words))
        is_unsure = self.hour <= 12 and any(map(str.isalpha, unknown))
        return [self.hour % 12, self.hour % 12 + 12] if is_unsure else [self.hour]

    def _days(self, now: datetime) -> Iterator[date]:
        if not self.numbers:
            yield now.date() - timedelta(days=bool(_YESTERDAY.search(self.words)))
            return
        first, second, *last = self.numbers
        if first > 31 and last:
            readings = [(first, second, last[0])]
        else:
            years = [2000 + last[0] % 100] if last else [now.year, now.year - 1]
            readings = [(year, *pair) for year in years for pair in ((first, second), (second, first))]
        for year, month, day in readings:
            with suppress(ValueError):
                yield date(2000 + year % 100, month, day)


def read_stamp(text: str) -> Stamp | None:
    """None if it is anything more than a date and a time."""
    if len(text) > LONGEST:
        return None
    clock = _CLOCK.search(text)
    rest = _without(text, clock)
    day = _WHOLE_DATE.search(rest) or _SHORT_DATE.search(rest)
    if not clock and day and day.re is _SHORT_DATE:
        day = next((each for each in _SHORT_DATE.finditer(rest) if "/" in each[0]), day)
    rest = _without(rest, day)
    if not clock:
        clock = _DOTTED_CLOCK.search(rest)
        rest = _without(rest, clock)
    if not clock or int(clock[1]) > 23 or int(clock[2]) > 59 or re.search(r"\d", rest):
        return None
    words = re.sub(r"\b([ap])\.? ?m\b", r"\1m", rest.casefold())
    numbers = tuple(map(int, re.findall(r"\d+", day[0]))) if day else ()
    too_wordy = sum(map(str.isalpha, words)) > MOST_LETTERS
    return None if too_wordy else Stamp(int(clock[1]), int(clock[2]), numbers, words)


def _without(text: str, found: re.Match[str] | None) -> str:
    return f"{text[: found.start()]} {text[found.end() :]}" if found else text
