"""How the scores and the lands changed, as if the struck steps had never been taken."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import NamedTuple

from campaigner.core.board import Board
from campaigner.core.data import Json
from campaigner.core.events import Event
from campaigner.core.words import capitalised, listed

OWNER = "owner"
"""The kind of event by which the site tells a change of owner that the rules did not."""


class Moment(NamedTuple):
    """The war after a step that changed it. Its tables are shared with other moments."""

    step: int
    time: datetime
    caption: str
    merits: Mapping[str, float]
    """What the standings go by."""
    holders: Mapping[str, str | None]
    """Whose colour each province has."""


class Mended:
    """Figures with the changes of struck steps left out.

    After an overturned step, those that stand still carry its effect, until the overturn puts it right.
    So a struck step's change is held against the stored figures until the step that struck it.
    """

    def __init__(self, struck: Mapping[int, int]) -> None:
        self._struck = struck
        self._stored: Mapping[str, float] = {}
        self._errors: defaultdict[int, defaultdict[str, float]] = defaultdict(lambda: defaultdict(int))

    def after(self, number: int, stored: Mapping[str, float]) -> Mapping[str, float]:
        if number in self._struck:
            errors = self._errors[_put_right_by(self._struck, number)]
            for id, figure in stored.items():
                errors[id] += figure - self._stored.get(id, figure)
        self._errors.pop(number, None)
        self._stored = stored
        if not self._errors:
            return stored
        return {
            id: round(figure - sum(errors[id] for errors in self._errors.values()), 6)
            for id, figure in stored.items()
        }


def _put_right_by(struck: Mapping[int, int], number: int) -> int:
    """The step that struck this one may have been struck in its turn."""
    while number in struck:
        number = struck[number]
    return number


class Course:
    def __init__(self, struck: Mapping[int, int]) -> None:
        self.moments: list[Moment] = []
        self._struck = struck
        self._merits = Mended(struck)
        self._provinces: Json = {}
        self._holders: dict[str, str | None] = {}
        self._wrong_until: dict[str, int] = {}
        """The provinces whose stored holder is a struck step's doing."""

    def add(self, number: int, time: datetime, view: Json, merits: Mapping[str, float]) -> None:
        merits = self._merits.after(number, merits)
        holders = self._holders_after(number, view["provinces"])
        last = self.moments[-1] if self.moments else None
        if last is None or holders is not last.holders or merits != last.merits:
            self.moments.append(Moment(number, time, view.get("caption", ""), merits, holders))

    def _holders_after(self, number: int, provinces: Json) -> dict[str, str | None]:
        changes = {}
        for id, was, now in _changed(self._provinces, provinces):
            if _holder(was) == _holder(now) and was:
                continue
            if number in self._struck:
                self._wrong_until[id] = _put_right_by(self._struck, number)
            else:
                changes[id] = _holder(now)
        for id in [id for id, until in self._wrong_until.items() if until == number]:
            del self._wrong_until[id]
            changes[id] = _holder(provinces.get(id, {}))
        self._provinces = provinces
        if not changes.items() <= self._holders.items():
            self._holders = self._holders | changes
        return self._holders


def _holder(seen: Json) -> str | None:
    holder: str | None = seen.get("shade") or seen.get("owner")
    return holder


def _changed(before: Json, after: Json) -> Iterator[tuple[str, Json, Json]]:
    """A view shares with the last whatever its step left alone."""
    if before is not after:
        yield from ((id, before.get(id, {}), now) for id, now in after.items() if now is not before.get(id))


def untold_changes(before: Json, after: Json, events: list[Event], board: Board) -> Iterator[Event]:
    """A sentence for the provinces that changed owner between two views, and that no event is about."""
    passed = defaultdict(list)
    for id, was, now in _changed(before, after):
        if was and was.get("owner") != now.get("owner") and not any(id in e.provinces for e in events):
            passed[was.get("owner"), now.get("owner")].append(id)
    for (old, new), ids in passed.items():
        places = capitalised(listed(map(board.where, ids)))
        if old and new:
            text = f"{places} passed from {board.who(old)} to {board.who(new)}."
        elif new:
            text = f"{places} passed to {board.who(new)}."
        else:
            text = f"{places} left the hands of {board.who(old)}."
        yield Event(OWNER, text, None, factions=tuple(filter(None, (new, old))), provinces=tuple(ids))
