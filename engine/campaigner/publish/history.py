"""One pass over the record, which gathers all that the pages say of the past."""

from campaigner.atlas import Chart
from campaigner.core.data import Json
from campaigner.core.seats.newcomers import with_names
from campaigner.publish import chronicle, dice
from campaigner.publish.charts import Series
from campaigner.publish.chronicle import Entry
from campaigner.publish.hiding import EventFilter
from campaigner.publish.ledgers import Ledgers
from campaigner.publish.sent import Sent
from campaigner.publish.timeline import Timeline
from campaigner.publish.tray.lately import Lately
from campaigner.record.campaign import Record
from campaigner.record.steps import Step


class History:
    def __init__(self, record: Record, chart: Chart, event_filter: EventFilter) -> None:
        self.event_filter = event_filter
        self._currency = record.ruleset.currency
        self._caption = ""
        self.entries: list[Entry] = []
        self.rolled_steps: list[dice.StepRolls] = []
        self.ledgers = Ledgers(record.board)
        # A faction whose admission was undone is still on the maps of the struck steps.
        self.timeline = Timeline(chart, with_names(record.board, record.position.newcomers))
        self.sent = Sent(event_filter)
        self.lately = Lately(record.position)
        self.scores = Series()
        self.treasuries = Series()
        for step, public in record.history():
            self._add(step, public["position"], public["view"])
        self.passages = [shown for entry in self.entries for shown in entry.passages]
        self.news = [shown for shown in self.passages if shown.is_news]
        self.battles = chronicle.battles_in(self.passages)
        self.of_faction = chronicle.by_faction(self.entries)
        self.of_place = chronicle.by_place(self.entries)

    def _add(self, step: Step, position: Json, view: Json) -> None:
        entry = Entry(
            step.number, step.time, self._caption, self.event_filter.passages(step), bool(step.rolls)
        )
        self._caption = view.get("caption", "")
        self.entries.append(entry)
        self.sent.add(step, [shown.event for shown in entry.passages], position, view)
        self.lately.add(step, (shown.event for shown in entry.passages))
        if step.rolls:
            self.rolled_steps.append(dice.step_rolls(step, entry, position))
        self.ledgers.add(step, position.get("balances", {}))
        self.timeline.add(entry, self.event_filter.unquoted(view, "label"))
        for id, seen in view["factions"].items():
            self.scores.note(id, step.time, seen["score"])
            # A treasury that was secret at the time is known from its ledger, once that is revealed.
            treasury = seen["treasury"] if "treasury" in seen else self.ledgers.treasury(id, self._currency)
            if treasury is not None:
                self.treasuries.note(id, step.time, float(treasury))
