"""The campaign's calendar. Every time is UTC."""

from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
DAY_END = time(23, 59)
DRAW_HOUR = time(20)
DRAW_DAYS = (1, 3, 5)  # Tuesday, Thursday and Saturday


def days_after(moment: datetime, days: int, at: time = DAY_END) -> datetime:
    """The rules' "D+n": 23:59 on the nth day after the UTC day of `moment`."""
    return datetime.combine(moment.astimezone(UTC).date() + timedelta(days), at, UTC)


def in_rome(day: date, at: time = DRAW_HOUR) -> datetime:
    return datetime.combine(day, at, ZoneInfo("Europe/Rome")).astimezone(UTC)


@lru_cache(maxsize=16)
def next_draw(after: datetime) -> datetime:
    days = (after.date() + timedelta(n) for n in range(8))
    return next(held for day in days if day.weekday() in DRAW_DAYS and (held := in_rome(day)) > after)


def say_day(day: date) -> str:
    # strftime would follow the machine's locale.
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def say_time(moment: datetime) -> str:
    return f"{say_day(moment)}, {moment.hour:02}:{moment.minute:02} UTC"
