"""The campaign's calendar. Every time is UTC."""

from datetime import UTC, date, datetime, time, timedelta

MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
DAY_END = time(23, 59)
"""The time of day, in UTC, at which deadlines fall."""


def days_after(moment: datetime, days: int, at: time = DAY_END) -> datetime:
    """The rules' "D+n": 23:59 on the nth day after the UTC day of `moment`."""
    return datetime.combine(moment.astimezone(UTC).date() + timedelta(days), at, UTC)


def say_day(day: date) -> str:
    # strftime would follow the machine's locale.
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def say_time(moment: datetime) -> str:
    """As in `1 March 2027, 23:59 UTC`."""
    return f"{say_day(moment)}, {moment.hour:02}:{moment.minute:02} UTC"
