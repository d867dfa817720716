"""What a trigger's `on` means, and which totals a table's rows stand for."""

import re
from datetime import UTC, date, datetime, time, timedelta

from campaigner.core import scalars
from campaigner.core.words import slug

WEEKLY = "every-week"
MONTHLY = "every-month"
OCCASIONS = ("start", "end", "round", "turn", "capture", "meeting", "battle", WEEKLY, MONTHLY)
OPEN_END = 10**6


def occasion(on: str) -> str:
    """Such as `end-of-spoils`, `claim-given` or `2027-03-01`. A date that cannot be read raises."""
    return scalars.day(on).isoformat() if re.search(r"\d{4}", on) else slug(on)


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


def spans(label: str) -> list[tuple[int, int]]:
    """The least and the most of each range in `2-4`, `5, 6`, `11+` or `1 or less`. None if it is no such."""
    found = []
    for part in re.sub("[–−]", "-", label.lower()).split(","):
        ends = r"(?:(?:-|to|\.\.) ?(-?\d{1,5})|(\+|or more|or higher)|(or less|or lower))?"
        read = re.fullmatch(rf"(-?\d{{1,5}}) ?{ends}", part.strip())
        if read is None:
            return []
        first, last, upwards, downwards = read.groups()
        found.append((-OPEN_END if downwards else int(first), OPEN_END if upwards else int(last or first)))
    return found
