"""What a trigger's `on` means, and when one of the calendar next comes."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta

from campaigner.core import scalars
from campaigner.core.words import slug

WEEKLY = "every-week"
MONTHLY = "every-month"
OCCASIONS = ("start", "end", "round", "turn", "capture", "meeting", "battle", WEEKLY, MONTHLY)


def occasion(on: str) -> str:
    """Such as `end-of-spoils`, `claim-given` `2027-03-01` or the phase `spring-1914`."""
    with suppress(scalars.Unreadable):
        if has_a_year(on):
            return scalars.day(on).isoformat()
    return slug(on)


def has_a_year(on: str) -> bool:
    return bool(re.search(r"\d{4}", on))


def next_date(name: str, after: datetime) -> datetime | None:
    """When an occasion of the calendar next comes, if it is one, and ever does."""
    today = after.astimezone(UTC).date()
    if name == WEEKLY:
        day = today + timedelta(7 - today.weekday())
    elif name == MONTHLY:
        day = (today.replace(day=1) + timedelta(31)).replace(day=1)
    elif re.fullmatch(r"\d{4}-\d\d-\d\d", name):
        day = date.fromisoformat(name)
    else:
        return None
    return datetime.combine(day, time(), UTC) if day > today else None
