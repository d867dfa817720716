"""What each sender has sent, and what the public may know of its fate: `desk/sent/SENDER.json`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice

from campaigner.core.data import Data, Json
from campaigner.core.events import Event
from campaigner.core.fates import Fate, order_id
from campaigner.core.inputs import OrderFile
from campaigner.core.position import Position
from campaigner.publish import addresses
from campaigner.publish.chronicle import Entry
from campaigner.publish.delays import Delays
from campaigner.publish.hiding import EventFilter
from campaigner.record.reports import Report, readers, report
from campaigner.record.steps import Step

LATEST_FILES = 30
LATEST_NEWS = 5
RELEASE_1 = "0.1.0"


class SentFile(Data):
    file: str
    digest: str
    time: datetime
    sealed: bool


class NewsLine(Data):
    time: datetime
    text: str
    address: str
    """From the desk."""


@dataclass(slots=True)
class _Batch:
    """The orders of one file, or the default orders of one step."""

    own: SentFile | None = None
    """None if somebody else sent them for this faction."""
    secret_in: str | None = None
    """The phase in which it came, if the public cannot tell whether its orders still wait."""
    reports: list[Report] = field(default_factory=list)


class Sent:
    def __init__(self, event_filter: EventFilter) -> None:
        self._event_filter = event_filter
        self._batches: dict[str, dict[str, _Batch]] = defaultdict(dict)
        self._delays = Delays()
        self._release_1_steps: set[int] = set()
        self._phase: str | None = None

    def add(self, step: Step, events: Sequence[Event], position: Json, view: Json) -> None:
        """`events` are the step's, as they are shown."""
        if step.sender and step.receipt and step.receipt.file not in self._batches[step.sender]:
            own = SentFile(step.receipt.file, step.receipt.digest, step.time, _is_sealed(step))
            self._batches[step.sender][own.file] = _Batch(own, None if step.input else self._phase)
        fates = list(self._delays.fates(step, position.get("timers", {})))
        if step.engine == RELEASE_1:
            self._release_1_steps.add(step.number)
            fates = list(_derived_fates(step, events))
        for fate in fates:
            file = fate.file or (step.receipt.file if step.receipt else "")
            name = file if "/" in file else fate.id.partition("-")[0]
            for reader in readers(step, fate):
                # Told at once, since the steps of a long campaign are too large to keep.
                made = self._report(step, fate, events, reader)
                self._batches[reader].setdefault(name, _Batch()).reports.append(made)
        self._phase = view.get("phase")

    def of(self, sender: str, position: Position, chronicle: Sequence[Entry]) -> Json:
        """`chronicle` is the sender's own."""
        batches = self._batches[sender]
        own = [name for name, batch in batches.items() if batch.own]
        others = [name for name, batch in batches.items() if not batch.own]
        wanted = {*own[-LATEST_FILES:], *others[-LATEST_FILES:]}
        wanted.update(held.file for held in position.unsettled)
        kept = [
            batch
            for name, batch in batches.items()
            if name in wanted or (self._phase and batch.secret_in == self._phase)
        ]
        told = [made for batch in kept for made in batch.reports]
        # Release 1 did not say which orders waited. Those did that still do, or that a later step settled.
        waited = set(map(order_id, (*position.held, *position.ahead)))
        waited.update(made.id for made in told if made.step not in self._release_1_steps)
        reports = [made for made in told if made.state == "refused" or made.id in waited]
        ends = self._delays.ends(position)
        for made in reports:
            made.until = ends.get(made.id)
        return {
            "news": list(islice(_latest_news(chronicle), LATEST_NEWS)),
            "files": [batch.own for batch in kept if batch.own],
            "reports": sorted(reports, key=lambda made: made.step),
        }

    def _report(self, step: Step, fate: Fate, events: Sequence[Event], reader: str) -> Report:
        made = report(step, fate, events, {reader})
        if self._event_filter.hides(made.file):
            made.order = None
        return made


def _latest_news(chronicle: Sequence[Entry]) -> Iterator[NewsLine]:
    for entry in reversed(chronicle):
        for shown in reversed(entry.passages):
            if not (shown.quiet or shown.struck_by) and shown.event.kind != "passed":
                battle = shown.event.battle
                address = addresses.battle(battle) if battle else addresses.step(shown.step)
                yield NewsLine(shown.time, shown.event.text, f"../{address}")


def _derived_fates(step: Step, events: Sequence[Event]) -> Iterator[Fate]:
    """For a step of release 1, which stored none: its refusals, and its order as if that waited."""
    given = step.input if isinstance(step.input, OrderFile) and not step.input.sealed else None
    for nth, event in enumerate(events):
        place = dict(event.details).get("File", "")
        if event.kind == "refused" and place and event.factions:
            file, _, line = place.rpartition(":")
            order = given.orders[0].order if given and given.receipt.file == file else None
            yield Fate(place, "refused", int(line), file, event.factions[0], said=nth, order=order)
        elif event.kind == "order" and given and not event.file:
            written = given.orders[0]
            id = f"{given.receipt.file}:{written.line}"
            yield Fate(id, "waiting", written.line, by=event.factions[0], said=nth)


def _is_sealed(step: Step) -> bool:
    if isinstance(step.input, OrderFile):
        return step.input.sealed
    return any(event.kind == "sealed" for event in step.events) or any(fate.sealed for fate in step.fates)
