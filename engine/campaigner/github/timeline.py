"""How open pull requests hold the game's clock. Everything follows from timestamps, and none from runs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from campaigner.github.client import TICK, IssueEvent

ABANDONED = timedelta(days=7)
"""Once its grace is up, the clock trails a pull request by that grace. After this long it gives up."""
DRAFTED = "convert_to_draft"
READIED = "ready_for_review"
RESENT = "resend"
"""A comment of this one word, from its sender, sends it again."""
_TURNS = ("closed", "reopened", DRAFTED, READIED, RESENT)
STAMPS_DIFFER = timedelta(seconds=3)


@dataclass(frozen=True)
class OpenPeriod:
    """A stretch for which one version of a pull request stood open, and was no draft."""

    head: str
    start: datetime
    end: datetime | None

    def covers(self, time: datetime) -> bool:
        return self.start <= time and (self.end is None or time < self.end)


@dataclass(frozen=True)
class Hold:
    """An open period that the game waits for, since its sender and schema are valid."""

    name: str
    spell: OpenPeriod
    """Campaigns' own templates know it by this name."""
    grace: timedelta

    @property
    def over(self) -> datetime:
        lapse = self.spell.start + self.grace + ABANDONED
        return min(self.spell.end or lapse, lapse)

    def covers(self, time: datetime) -> bool:
        return self.spell.start <= time < self.over

    def sent(self, merged: datetime) -> datetime:
        """The time of its orders, if it is merged then."""
        return max(self.spell.start, merged - self.grace) if merged <= self.over else merged

    def limit(self, now: datetime) -> datetime:
        """The latest time that surely comes before its orders, if it is still open now."""
        return max(self.spell.start - TICK, now - self.grace) if self.covers(now) else now


def open_periods(
    versions: Sequence[tuple[datetime, str]],
    issue_events: Sequence[IssueEvent],
    draft: bool,
    ended: datetime | None,
) -> Iterator[OpenPeriod]:
    """`versions` are its heads, each with when it came. `draft` is whether it is one now."""
    switches = [issue_event.event for issue_event in issue_events if issue_event.event in (DRAFTED, READIED)]
    draft = switches[0] == READIED if switches else draft
    closed = False
    head = ""
    start = None
    moments = [*versions, *((each.created_at, each.event) for each in issue_events if each.event in _TURNS)]
    for time, what in sorted(moments, key=lambda moment: moment[0]):
        # Its last closing is known better from the pull request itself.
        if what == head or (ended and time > ended - (STAMPS_DIFFER if what == "closed" else timedelta())):
            continue
        if start:
            yield OpenPeriod(head, start, time)
        head = head if what in _TURNS else what
        closed = {"closed": True, "reopened": False}.get(what, closed)
        draft = {DRAFTED: True, READIED: False}.get(what, draft)
        start = time if head and not (closed or draft) else None
    if start:
        yield OpenPeriod(head, start, ended)


def settled(holds: Iterable[Hold], time: datetime) -> datetime:
    return max([time, *(min(hold.over, time + hold.grace) for hold in holds if hold.covers(time))])
