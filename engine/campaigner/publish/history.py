"""One pass over the record, which gathers all that the pages say of the past."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from msgspec import structs

from campaigner.atlas import Chart
from campaigner.core.data import Json
from campaigner.core.inputs import OrderFile
from campaigner.core.mending.line import struck_by
from campaigner.core.seats.newcomers import with_names
from campaigner.publish import chronicle, dice
from campaigner.publish.charts import Series
from campaigner.publish.chronicle import Entry, ShownEvent
from campaigner.publish.course import Course, untold_changes
from campaigner.publish.hiding import EventFilter
from campaigner.publish.ledgers import Ledgers
from campaigner.publish.sent import Sent
from campaigner.publish.standings import merit, target_fact
from campaigner.publish.timeline import Timeline
from campaigner.publish.tray.lately import Lately
from campaigner.record.campaign import Record
from campaigner.record.patch import patched
from campaigner.record.steps import Step
from campaigner.rulesets.kit.battle_state import in_the_past

FOR_LATER = ("standing", "countermand")
SET_UP = "The campaign was set up."
LULL = (
    "Whoever had a choice in that turn had left orders for it beforehand. "
    "Such a turn still lasts until one deadline, so that the game cannot run away from its players."
)


class History:
    def __init__(self, record: Record, chart: Chart, event_filter: EventFilter) -> None:
        self.event_filter = event_filter
        self.struck = struck_by(record.position.struck)
        self.has_begun = record.position.time > record.settings.start
        """A build reads no clock, so it knows that the start has come only by a later step."""
        self._currency = record.ruleset.currency
        self._target = target_fact(record.ruleset)
        # A faction whose admission was undone is still on the maps of the struck steps.
        self.board = with_names(record.board, record.position.newcomers)
        self._view: Json = {"provinces": {}}
        self._mendings = set(self.struck.values())
        self.entries: list[Entry] = []
        """One for each step, struck or not."""
        self.rolled_steps: list[dice.StepRolls] = []
        self.ledgers = Ledgers(record.board, self.struck)
        self.timeline = Timeline(chart, self.board, self._target)
        self.sent = Sent(event_filter)
        self.lately = Lately(record.position)
        self.course = Course(self.struck)
        self.scores = Series(self.struck)
        self.lands = Series(self.struck)
        self.treasuries = Series(self.struck)
        self._public: Json = None
        self.read_on(record)

    def read_on(self, record: Record) -> None:
        """Takes in new steps. What is hidden or struck, and the settings, must be as they were."""
        for step in record.steps(len(self.entries)):
            self._public = patched(self._public, step.changes)
            self._add(step, self._public["position"], self._public["view"])
        told = [shown for entry in self.entries for shown in entry.passages]
        self.passages = [shown for shown in told if not shown.struck_by]
        self.struck_passages = [shown for shown in told if shown.struck_by]
        self.score_is_lands = self.scores.points == self.lands.points
        self.news = [shown for shown in self.passages if shown.is_news]
        self.battles = chronicle.battles_in(self.passages, record.position.finished)
        self.of_faction = chronicle.by_faction(self.entries)
        self.of_place = chronicle.by_place(self.entries)

    def _add(self, step: Step, position: Json, view: Json) -> None:
        passages = tuple(map(self._retold, self.event_filter.passages(step)))
        if _only_leaves_orders(step):
            passages = tuple(replace(shown, beforehand=True) for shown in passages)
        events = [shown.event for shown in passages]
        untold = untold_changes(self._view["provinces"], view["provinces"], events, self.board)
        passages += tuple(ShownEvent(step.number, step.time, event) for event in untold)
        struck = self.struck.get(step.number)
        if struck:
            passages = tuple(replace(shown, struck_by=struck) for shown in passages)
        self.ledgers.add(step, position.get("balances", {}))
        caption = self._view.get("caption", "").partition(":")[0]
        entry = Entry(step.number, step.time, caption, passages, bool(step.rolls), struck)
        self.entries.append(entry)
        self.sent.add(step, events, position, view)
        self.lately.add(step, events)
        if step.rolls:
            self.rolled_steps.append(dice.step_rolls(step, entry, position))
        self.timeline.add(entry, self.event_filter.unquoted(view, "label"))
        self._note_figures(step, view)
        self._view = view

    def _retold(self, shown: ShownEvent) -> ShownEvent:
        """Puts right what the stored event could not know, or did not say."""
        event = chronicle.located(shown.event, self.board)
        if event.kind == "opening" and not self.has_begun:
            event = structs.replace(event, text=SET_UP)
        elif event.kind == "lull":
            event = structs.replace(event, details=(("Why", LULL),))
        elif event.kind == "report":
            details = tuple((label, in_the_past(text)) for label, text in event.details)
            event = structs.replace(event, details=details)
        return shown if event is shown.event else replace(shown, event=event)

    def _note_figures(self, step: Step, view: Json) -> None:
        """A view shares with the last whatever its step left alone, and most steps leave nearly all."""
        is_mending = step.number in self._mendings
        factions = is_mending or view["factions"] is not self._view.get("factions")
        provinces = is_mending or view["provinces"] is not self._view["provinces"]
        if factions or provinces:
            merits = {
                id: merit(seen["score"], seen.get("facts", {}), self._target)
                for id, seen in view["factions"].items()
            }
            self.scores.note_all(step.number, step.time, merits)
            self.course.add(step.number, step.time, view, merits)
        if provinces:
            owned = Counter(
                seen.get("owner") for seen in view["provinces"].values() if not seen.get("off-board")
            )
            self.lands.note_all(step.number, step.time, {id: owned[id] for id in view["factions"]})
        if factions or step.number in self.ledgers.of_step:
            self.treasuries.note_all(step.number, step.time, dict(self._treasuries(view)))

    def _treasuries(self, view: Json) -> Iterator[tuple[str, float]]:
        for id, seen in view["factions"].items():
            # A treasury that was secret at the time is known from its ledger, once that is revealed.
            treasury = seen["treasury"] if "treasury" in seen else self.ledgers.treasury(id, self._currency)
            if treasury is not None:
                yield id, float(treasury)


def _only_leaves_orders(step: Step) -> bool:
    """Whether its file does no more than leave orders for later, or take them back."""
    if not isinstance(step.input, OrderFile):
        return False
    orders = [written.order for written in step.input.orders]
    return all(
        isinstance(order, dict) and ("for-phase" in order or order.get("order") in FOR_LATER)
        for order in orders
    )
