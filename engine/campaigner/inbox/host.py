"""What the inbox asks of the place where the repository lives."""

from collections.abc import Iterable
from datetime import datetime

from campaigner.core.inputs import Receipt
from campaigner.inbox.git import Change


class Host:
    """Where the repository lives. This one knows only git; one such as GitHub also knows who sent what."""

    def landed(self, changes: Iterable[Change]) -> list[Change]:
        """The changes that count. GitHub knows when several commits arrived as one."""
        return list(changes)

    def receipt(self, receipt: Receipt, commit: str) -> Receipt:
        return receipt

    def clock(self, now: datetime) -> tuple[datetime, str]:
        """How far the game may go, and a sentence on why, if that is short of now."""
        return now, ""

    def settled(self, time: datetime) -> datetime:
        return time

    def unmerged(self, time: datetime) -> dict[str, datetime]:
        """Who had orders open at that time, and when each last sent some."""
        return {}
