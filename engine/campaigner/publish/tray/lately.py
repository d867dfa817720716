"""What the tray needs of the latest steps, and the position does not keep."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime

from campaigner.core.events import Event
from campaigner.core.mending.line import struck_by
from campaigner.core.position import Position
from campaigner.core.settings import UMPIRE
from campaigner.publish import prose
from campaigner.record.steps import Step


class Lately:
    def __init__(self, position: Position) -> None:
        self._struck = struck_by(position.struck)
        self.began = position.time
        self.heard: dict[str, datetime] = {}
        """When each sender last sent anything."""
        self.missed: Counter[str] = Counter()
        """The deadlines that each has let pass since."""
        self.disputes: dict[str, str] = {}
        """The reason given, by battle."""
        self.failures: list[tuple[int, Event]] = []
        """Files that went wrong since the umpire's last order."""
        self.faults: dict[str, str] = {}
        """The last error of each timer."""

    def add(self, step: Step, events: Iterable[Event]) -> None:
        """Oldest first, each with its events less any hidden words."""
        self.began = min(self.began, step.time)
        if step.sender:
            self.heard[step.sender] = step.time
            del self.missed[step.sender]
        if step.sender == UMPIRE:
            self.failures.clear()
        for event in () if step.number in self._struck else events:
            self._note(step, event)

    def _note(self, step: Step, event: Event) -> None:
        details = dict(event.details)
        if event.kind == "silent":
            self.missed.update(event.factions)
        elif event.kind == "dispute" and event.battle:
            self.disputes[event.battle] = prose.opening(event.prose or "")
        elif event.kind == "failed" and "Timer" in details:
            self.faults[details["Timer"]] = details.get("Fault", "")
        elif event.kind in ("failed", "refused") and UMPIRE in event.notify:
            self.failures.append((step.number, event))
