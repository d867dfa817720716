"""The time now, for a command that is not told it."""

from datetime import UTC, datetime


def wall_clock() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)
