"""How open pull requests hold the game's clock. Everything follows from timestamps, and none from runs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from campaigner.github.forge import TICK

ABANDONED = timedelta(days=7)
"""Once its grace is up, the clock trails a pull request by that grace. After this long it gives up."""


@dataclass(frozen=True)
class Spell:
    """A stretch for which one version of a pull request stood open."""

    head: str
    start: datetime
    end: datetime | None


@dataclass(frozen=True)
class Hold:
    """A spell that the game waits for, since its sender and schema are valid."""

    name: str
    spell: Spell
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


def spells(pushes: Sequence[tuple[datetime, str]], closings: Sequence[datetime]) -> Iterator[Spell]:
    """`pushes` are the times at which a pull request was opened, reopened or pushed to, oldest first."""
    for place, (start, head) in enumerate(pushes):
        ends = [time for time, _ in pushes[place + 1 : place + 2]] + [t for t in closings if t >= start]
        yield Spell(head, start, min(ends, default=None))


def settled(holds: Iterable[Hold], time: datetime) -> datetime:
    return max([time, *(min(hold.over, time + hold.grace) for hold in holds if hold.covers(time))])
