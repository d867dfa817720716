"""Tells a sender what became of their orders, from a step's fates and the events that those point at."""

from collections.abc import Sequence, Set
from datetime import datetime

from campaigner.core.data import Data, Json
from campaigner.core.events import Event
from campaigner.core.fates import Fate, State
from campaigner.core.settings import UMPIRE
from campaigner.core.words import capitalised
from campaigner.record.steps import Step


class Report(Data):
    id: str
    """The same in every report on one order."""
    file: str
    line: int
    step: int
    time: datetime
    by: str
    state: State
    sentence: str | None = None
    order: Json = None
    """If it was refused, so that it can be mended and sent again."""
    lines: tuple[str, ...] = ()
    """Why it was refused, the warnings on one that waits, or the outcome of one that is over."""
    until: datetime | None = None
    """If it waits for a time of its own, and not for its phase to close."""


def readers(step: Step, fate: Fate) -> set[str]:
    """Its sender, and the faction that it is for."""
    return {name for name in (fate.sender or step.sender, fate.by) if name}


def report(step: Step, fate: Fate, events: Sequence[Event], names: Set[str]) -> Report:
    """`events` are those that the fate points into, and `names` those that the reader goes by."""
    file = fate.file or (step.receipt.file if step.receipt else "")
    by = fate.by or fate.sender or step.sender or ""
    made = Report(fate.id, file, fate.line, step.number, step.time, by, fate.state, order=fate.order)
    said = None if fate.said is None else events[fate.said]
    if said and fate.state == "refused":
        made.sentence = dict(said.details).get("Order")
        made.lines = tuple(map(capitalised, _details(said, "Reason"))) or (said.text,)
    elif said:
        made.sentence = said.text
        made.lines = _details(said, "Warning") if fate.state == "waiting" else ()
    if fate.state in ("done", "lapsed"):
        made.lines = tuple(events[nth].text for nth in fate.events if _may_see(names, events[nth]))
    return made


def _details(event: Event, label: str) -> tuple[str, ...]:
    return tuple(text for name, text in event.details if name == label)


def _may_see(names: Set[str], event: Event) -> bool:
    return event.audience is None or UMPIRE in names or not names.isdisjoint(event.audience)
