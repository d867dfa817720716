"""Honours that any game's record can bear out."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import timedelta
from itertools import pairwise
from typing import Any, NamedTuple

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
    def for_most(title: str, tally: Counter[Any], verb: str, noun: str, plural: str = "") -> Iterator[Award]:
        best, count = _best({id: tally[id] for id in history.board.seats})
        if best:
            yield Award(title, f"{verb} {counted(count, noun, plural)}{' each' * (len(best) > 1)}.", best)

    changes = [
        (id, after.holders[id]) for before, after in pairwise(moments) for id in changed(before, after)
    ]
    fought = [battle for battle in history.battles if battle.results]
    taken = Counter(holder for _, holder in changes)
    sides = Counter(side for battle in fought for side in set(battle.sides))
    envoys = Counter(id for p in history.passages if p.event.kind in DIPLOMACY for id in p.event.factions[:1])
    tellers = Counter(id for shown in history.passages if shown.is_story for id in shown.event.factions)
    yield from for_most("The conqueror", taken, "Took", words["place"], words["places"])
    yield from for_most("The front runner", _days_in_the_lead(moments), "Led for", "day")
    yield from for_most("The warhorse", sides, "Fought", "battle")
    yield from for_most("The diplomat", envoys, "Made", "diplomatic move")
    yield from for_most("The chronicler", tellers, "Told", "story", "stories")
    yield from _comeback(moments)
    best, count = _best(Counter(battle.place for battle in fought if battle.place))
    if best and count > 1:
        yield Award("The bloodiest ground", f"Saw {count} battles.", places=best)
    best, count = _best(Counter(id for id, _ in changes))
    if best and count > 1:
        yield Award("The most disputed", f"Changed hands {count} times.", places=best)


def _best(tally: Mapping[str, int]) -> tuple[list[str], int]:
    """Nobody, if too many would share the honour, or everyone would."""
    most = max(tally.values(), default=0)
    best = [id for id, count in tally.items() if count == most]
    stands_out = len(best) == 1 or len(best) <= min(MOST_SHARING, len(tally) - 1)
    return best if most and stands_out else [], most


def _days_in_the_lead(moments: Sequence[Moment]) -> Counter[str | None]:
    spans: defaultdict[str | None, timedelta] = defaultdict(timedelta)
    for before, after in pairwise(moments):
        spans[leader(before)] += after.time - before.time
    return Counter({id: span.days for id, span in spans.items()})


def _comeback(moments: Sequence[Moment]) -> Iterator[Award]:
    def rank(id: str, moment: Moment) -> int:
        return 1 + sum(merit > moment.merits[id] for merit in moment.merits.values())

    last = moments[-1]
    lowest = {id: max(rank(id, each) for each in moments if id in each.merits) for id in last.merits}
    best, _ = _best({id: worst - rank(id, last) for id, worst in lowest.items()})
    if len(best) == 1:
        reason = f"Climbed from {ordinal(lowest[best[0]])} to {ordinal(rank(best[0], last))}."
        yield Award("The comeback", reason, best)
