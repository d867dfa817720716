"""Divides a campaign at its turning points."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from campaigner.core.board import Board
from campaigner.core.view import ProvinceView, View
from campaigner.core.words import capitalised
from campaigner.publish.chronicle import ShownEvent
from campaigner.publish.course import Moment
from campaigner.publish.history import History

MOST_CHAPTERS = 8
LEAST_MOMENTS = 4
"""To a chapter."""
MOST_HEADLINES = 36
"""To a chapter. Players' own words are never left out."""
NEW_LEADER = 3
"""A change of leader weighs as much as this many provinces changing hands."""
OWN_WORDS = ("story", "announcement")


@dataclass(frozen=True)
class Chapter:
    title: str
    before: Moment
    after: Moment
    headlines: list[ShownEvent]
    omitted: int
    words: list[ShownEvent]
    """Stories and announcements."""

    @property
    def changed(self) -> list[str]:
        return changed(self.before, self.after)

    @property
    def gained(self) -> dict[str | None, list[str]]:
        """The provinces that changed hands, by their new holder."""
        gained = defaultdict(list)
        for id in self.changed:
            gained[self.after.holders[id]].append(id)
        return dict(sorted(gained.items(), key=lambda each: -len(each[1])))


def changed(before: Moment, after: Moment) -> list[str]:
    if before.holders is after.holders:
        return []
    return [id for id, holder in after.holders.items() if holder != before.holders.get(id)]


def leader(moment: Moment) -> str | None:
    """None while the lead is shared."""
    best = max(moment.merits.values(), default=0)
    leaders = [id for id, merit in moment.merits.items() if merit == best]
    return leaders[0] if len(leaders) == 1 else None


def as_view(moment: Moment) -> View:
    return View({}, {id: ProvinceView(holder) for id, holder in moment.holders.items()})


def whole_course(history: History) -> list[Moment]:
    """It ends at the last step, even if that changed nothing."""
    moments = history.course.moments
    last = history.entries[-1]
    if moments[-1].step == last.number:
        return moments
    return [*moments, moments[-1]._replace(step=last.number, time=last.time, caption=last.caption)]


def turning_points(moments: Sequence[Moment]) -> list[Moment]:
    """The first, the last, and the weightiest of each stretch between, so that they are spread out."""
    count = min(MOST_CHAPTERS, len(moments) // LEAST_MOMENTS)

    def weight(nth: int) -> tuple[int, float]:
        before, after = moments[nth - 1 : nth + 1]
        is_overtaken = leader(after) not in (None, leader(before))
        swing = sum(abs(merit - before.merits.get(id, merit)) for id, merit in after.merits.items())
        return NEW_LEADER * is_overtaken + len(changed(before, after)), swing

    stretch = len(moments) / max(count, 1)
    middles = (
        max(range(round(stretch * (nth - 0.5)), round(stretch * (nth + 0.5))), key=weight)
        for nth in range(1, count)
    )
    return [moments[0], *(moments[nth] for nth in middles), moments[-1]]


def chapters(history: History, ending: str) -> list[Chapter]:
    """`ending` is the title of the last."""
    found: list[Chapter] = []
    points = turning_points(whole_course(history))
    for nth, (before, after) in enumerate(pairwise(points), 2):
        news = [shown for shown in history.news if before.step < shown.step <= after.step]
        words = [shown for shown in news if shown.event.kind in OWN_WORDS]
        headlines = [shown for shown in news if shown.event.headline and shown.event.kind not in OWN_WORDS]
        kept = _weightiest(headlines, set(changed(before, after)), after.step)
        used = {chapter.title for chapter in found}
        titles = map(capitalised, _titles(before, after, history.board))
        unused = (each for each in titles if each not in used)
        title = ending if nth == len(points) else next(unused, "The war goes on")
        found.append(Chapter(title, before, after, kept, len(headlines) - len(kept), words))
    return found


def _weightiest(headlines: list[ShownEvent], changed: set[str], turning_point: int) -> list[ShownEvent]:
    """Battles go first if room is short, since they have a roll of their own."""

    def lightness(shown: ShownEvent) -> tuple[bool, bool, bool]:
        return (
            shown.step != turning_point,
            changed.isdisjoint(shown.event.provinces),
            shown.event.kind == "result",
        )

    kept = set(sorted(headlines, key=lightness)[:MOST_HEADLINES])
    return [shown for shown in headlines if shown in kept]


def _titles(before: Moment, after: Moment, board: Board) -> Iterator[str]:
    """The most telling first. They have no verb, since a name may be singular or plural."""
    gains = {id: merit - before.merits.get(id, merit) for id, merit in after.merits.items()}
    ahead = leader(after)
    if ahead and ahead != leader(before):
        yield f"{board.who(ahead)} in the lead"
    for id in sorted(gains, key=lambda id: -abs(gains[id])):
        if gains[id]:
            yield f"the rise of {board.who(id)}" if gains[id] > 0 else f"hard times for {board.who(id)}"
    if changed(before, after):
        yield f"the struggle for {board.where(changed(before, after)[0])}"
