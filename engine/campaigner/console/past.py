"""What the desk tells of the past. After the first look, only new steps are read."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from campaigner import atlas
from campaigner.club.retelling import filter_and_steps
from campaigner.publish.history import History
from campaigner.record.campaign import Record
from campaigner.record.news import SecretStep, latest_steps, secret_steps
from campaigner.trust.secret import Keyring

SETBACKS = ("refused", "failed")


@lru_cache(maxsize=2)
def _chart(path: Path, changed: int) -> atlas.Chart:
    return atlas.load_chart(path.parent)


def chart_of(record: Record) -> atlas.Chart:
    return _chart(record.chart, record.chart.stat().st_mtime_ns)


def _terms(record: Record) -> object:
    """What changes how earlier steps are told."""
    position = record.position
    settings = record.head.position["settings"]
    return settings, position.hidden_files, position.struck, position.newcomers, bool(record.revealed.secrets)


class Past:
    """Use it under the campaign's lock."""

    def __init__(self) -> None:
        self._known: tuple[Record, History] | None = None
        self._secret: dict[int, list[SecretStep]] = {}

    def history(self, record: Record) -> History:
        known = self._known
        self._known = None  # in case a damaged step leaves it half read
        if known and _leads_to(known[0], record):
            history = known[1]
            if len(history.entries) <= record.head.step:
                history.read_on(record)
        else:
            event_filter, _ = filter_and_steps(record, 0)
            history = History(record, chart_of(record), event_filter)
            self._secret = {}
        self._known = record, history
        return history

    def news(self, record: Record, after: int) -> list[str]:
        entries = self.history(record).entries[after + 1 :]
        passages = (shown for entry in entries for shown in entry.passages)
        return [shown.event.text for shown in passages if shown.is_news or shown.event.kind in SETBACKS]

    def secret(self, record: Record, keyring: Keyring) -> Sequence[SecretStep]:
        self.history(record)
        numbers = latest_steps(record.head.step)
        for number in numbers:
            if number not in self._secret:
                self._secret[number] = secret_steps(record.store, keyring, [number])
        return [each for number in numbers for each in self._secret[number]]


def _leads_to(earlier: Record, record: Record) -> bool:
    if earlier is record:
        return True
    last = earlier.head
    is_earlier = last.step <= record.head.step and record.store.step(last.step).hash == last.hash
    return is_earlier and _terms(earlier) == _terms(record)
