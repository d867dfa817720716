"""What the desk tells of the past. Only new steps are read, so an Apply costs no more in a long campaign."""

from collections.abc import Sequence

from campaigner.club.retelling import filter_and_steps
from campaigner.core.data import Json
from campaigner.publish import chronicle
from campaigner.publish.chronicle import Entry
from campaigner.publish.sent import Sent
from campaigner.publish.tray.lately import Lately
from campaigner.record.campaign import Record
from campaigner.record.news import SecretStep, latest_steps, secret_steps
from campaigner.record.patch import patched
from campaigner.trust.secret import Keyring


class _Told:
    """The steps so far, as the public is told them."""

    def __init__(self, record: Record) -> None:
        self.terms = _terms(record)
        self.event_filter, _ = filter_and_steps(record, 0)
        self.sent = Sent(self.event_filter)
        self.lately = Lately(record.position)
        self.entries: list[Entry] = []
        self.secret: dict[int, list[SecretStep]] = {}
        self._public: Json = None
        self._hash = ""

    def leads_to(self, record: Record) -> bool:
        last = len(self.entries) - 1
        same_terms = 0 <= last <= record.head.step and self.terms == _terms(record)
        return same_terms and record.store.step(last).hash == self._hash

    def read_on(self, record: Record) -> None:
        for step in record.steps(len(self.entries)):
            caption = self._public["view"].get("caption", "") if self._public else ""
            self._public = patched(self._public, step.changes)
            passages = self.event_filter.passages(step)
            events = [shown.event for shown in passages]
            self.sent.add(step, events, self._public["position"], self._public["view"])
            self.lately.add(step, events)
            self.entries.append(Entry(step.number, step.time, caption, passages, bool(step.rolls)))
            self._hash = step.hash


def _terms(record: Record) -> object:
    """What changes how earlier steps are told."""
    position = record.position
    return (
        record.head.position["settings"],
        position.hidden_files,
        position.struck,
        bool(record.revealed.secrets),
    )


class Past:
    """Use it under the campaign's lock."""

    def __init__(self) -> None:
        self._told: _Told | None = None

    def of(self, record: Record) -> _Told:
        told = self._told if self._told and self._told.leads_to(record) else _Told(record)
        self._told = None  # in case a damaged step leaves it half read
        told.read_on(record)
        self._told = told
        return told

    def sent(self, record: Record, sender: str) -> Json:
        told = self.of(record)
        return told.sent.of(sender, record.position, chronicle.by_faction(told.entries).get(sender, ()))

    def news(self, record: Record, after: int) -> list[str]:
        passages = (shown for entry in self.of(record).entries[after + 1 :] for shown in entry.passages)
        return [
            shown.event.text
            for shown in passages
            if shown.is_news or shown.event.kind in ("refused", "failed")
        ]

    def secret(self, record: Record, keyring: Keyring) -> Sequence[SecretStep]:
        told = self.of(record)
        told.secret = {
            number: told.secret[number]
            if number in told.secret
            else secret_steps(record.store, keyring, [number])
            for number in latest_steps(record.head.step)
        }
        return [each for found in told.secret.values() for each in found]
