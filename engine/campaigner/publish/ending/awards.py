"""Honours that any game's record can bear out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from campaigner.core.words import counted, ordinal
from campaigner.publish.course import Moment
from campaigner.publish.ending.chapters import changed, leader
from campaigner.publish.history import History
from campaigner.publish.pages import DIPLOMACY

MOST_SHARING = 2
"""An award that more would share is not given."""


class Award(NamedTuple):
    title: str
    reason: str
    factions: Sequence[str] = ()
    places: Sequence[str] = ()


def awards(history: History, moments: Sequence[Moment], words: Mapping[str, str]) -> Iterator[Award]:
    seats = history.board.seats
    place, places = words["place"], words["places"]
    changes = [(id, after) for before, after in pairwise(moments) for id in changed(before, after)]
    days: Counter[str | None] = Counter()
    for before, after in pairwise(moments):
        days[leader(before)] += round((after.time - before.time).total_seconds())
    events = [shown.event for shown in history.passages]
    tallies = (
        ("The conqueror", Counter(after.holders[id] for id, after in changes), "Took", place, places),
        ("The front runner", {id: each // 86_400 for id, each in days.items()}, "Led for", "day", ""),
        ("The warhorse", Counter(side for each in history.battles if each.results for side in set(each.sides)), "Fought", "battle", ""),
        ("The diplomat", Counter(id for e in events if e.kind in DIPLOMACY for id in e.factions[:1]), "Made", "diplomatic move", ""),
        ("The chronicler", Counter(id for p in history.passages if p.is_story for id in p.event.factions), "Told", "story", "stories"),
    )  # fmt: skip
    for title, tally, verb, noun, plural in tallies:
        best, count = _best({id: tally.get(id, 0) for id in seats})
        if best:
            yield Award(title, f"{verb} {counted(count, noun, plural)}.", best)
    yield from _comeback(moments)
    best, count = _best(Counter(each.place for each in history.battles if each.place and each.results))
    if count > 1 and best:
        yield Award("The bloodiest ground", f"Saw {counted(count, 'battle')}.", places=best)
    best, count = _best(Counter(id for id, _ in changes))
    if count > 1 and best:
        yield Award("The most disputed", f"Changed hands {count} times.", places=best)


def _best(tally: Mapping[str, int]) -> tuple[list[str], int]:
    most = max(tally.values(), default=0)
    best = [id for id, count in tally.items() if count == most]
    return best if most and len(best) <= MOST_SHARING and (
        len(best) < len(tally) or len(best) == 1
    ) else [], most


def _comeback(moments: Sequence[Moment]) -> Iterator[Award]:
    def rank(id: str, moment: Moment) -> int:
        return 1 + sum(merit > moment.merits[id] for merit in moment.merits.values())

    last = moments[-1]
    lowest = {id: max(rank(id, each) for each in moments if id in each.merits) for id in last.merits}
    best, _ = _best({id: worst - rank(id, last) for id, worst in lowest.items()})
    if len(best) == 1:
        reason = f"Climbed from {ordinal(lowest[best[0]])} to {ordinal(rank(best[0], last))}."
        yield Award("The comeback", reason, best)
