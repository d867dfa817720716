"""What each sender has sent, and what the public may know of its fate: `desk/sent/SENDER.json`."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from campaigner.core.data import Data, Json
from campaigner.core.events import Event
from campaigner.core.fates import Fate
from campaigner.core.inputs import OrderFile
from campaigner.core.position import Position
from campaigner.publish.hiding import EventFilter
from campaigner.record.reports import Report, readers, report
from campaigner.record.steps import Step

LATEST_FILES = 30


class SentFile(Data):
    file: str
    digest: str
    time: datetime
    sealed: bool


@dataclass
class _Batch:
    """The orders of one file, or the default orders of one step."""

    own: SentFile | None = None
    """None if somebody else sent them for this faction."""
    secret_in: str | None = None
    """The phase in which it came, if the public cannot tell whether its orders still wait."""
    fates: list[tuple[Step, Fate, Sequence[Event]]] = field(default_factory=list)


class Sent:
    def __init__(self, event_filter: EventFilter) -> None:
        self._event_filter = event_filter
        self._batches: dict[str, dict[str, _Batch]] = defaultdict(dict)
        self._phase: str | None = None

    def add(self, step: Step, events: Sequence[Event], view: Json) -> None:
        """`events` are the step's, as they are shown."""
        if step.sender and step.receipt and step.receipt.file not in self._batches[step.sender]:
            own = SentFile(step.receipt.file, step.receipt.digest, step.time, _is_sealed(step))
            self._batches[step.sender][own.file] = _Batch(own, None if step.input else self._phase)
        for fate in step.fates:
            file = fate.file or (step.receipt.file if step.receipt else "")
            name = file if "/" in file else fate.id.partition("-")[0]
            for reader in readers(step, fate):
                self._batches[reader].setdefault(name, _Batch()).fates.append((step, fate, events))
        self._phase = view.get("phase")

    def of(self, sender: str, position: Position) -> Json:
        batches = self._batches[sender]
        own = [name for name, batch in batches.items() if batch.own]
        others = [name for name, batch in batches.items() if not batch.own]
        wanted = {*own[-LATEST_FILES:], *others[-LATEST_FILES:]}
        wanted.update(held.file for held in (*position.held, *position.under_way))
        kept = [
            batch
            for name, batch in batches.items()
            if name in wanted or (self._phase and batch.secret_in == self._phase)
        ]
        reports = [self._report(*told, sender) for batch in kept for told in batch.fates]
        return {
            "files": [batch.own for batch in kept if batch.own],
            "reports": sorted(reports, key=lambda made: made.step),
        }

    def _report(self, step: Step, fate: Fate, events: Sequence[Event], reader: str) -> Report:
        made = report(step, fate, events, reader)
        if self._event_filter.hides(made.file):
            made.order = None
        return made


def _is_sealed(step: Step) -> bool:
    if isinstance(step.input, OrderFile):
        return step.input.sealed
    return any(event.kind == "sealed" for event in step.events) or any(fate.sealed for fate in step.fates)
