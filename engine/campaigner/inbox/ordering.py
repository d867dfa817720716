"""Where the order of folding is not simply that of sending: draws, edits and `void`."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime

from campaigner.core.inputs import OrderFile, SettingsChange
from campaigner.core.scheduler import Pending
from campaigner.core.words import same_file
from campaigner.inbox.sent_files import umpires_order


def draws_by_date(commit: Iterable[Pending]) -> list[Pending]:
    """Results are often listed newest first, and an older draw is no use once a newer has been folded."""
    pending = list(commit)
    draws = {p: order["date"] for p in pending if (order := umpires_order(p.input, "draw"))}
    oldest_first = iter(sorted(draws, key=draws.__getitem__))
    return [next(oldest_first) if p in draws else p for p in pending]


def in_turn(pending: Sequence[Pending], until: datetime) -> list[Pending]:
    """In the order in which they will be folded, if no step is stuck."""
    return sorted(_voids_first(list(_edits_in_order(pending, until)), until), key=lambda each: each.time)


def _edits_in_order(pending: Iterable[Pending], until: datetime) -> Iterator[Pending]:
    """Each edit holds all the settings, so one dated before the last would be undone by it."""
    last = datetime.min.replace(tzinfo=UTC)
    for each in pending:
        if isinstance(each.input, SettingsChange) and each.time <= until:
            last = max(last, each.time)
            yield Pending(last, each.input)
        else:
            yield each


def _voids_first(pending: Sequence[Pending], until: datetime) -> list[Pending]:
    """Moves each `void` that is due ahead of the file that it names, which then need wait no longer."""
    ordered = list(pending)
    for void in pending:
        order = umpires_order(void.input, "void")
        if void.time > until or not order:
            continue
        named = [
            p
            for p in ordered
            if isinstance(p.input, OrderFile) and same_file(p.input.receipt.file, order["file"])
        ]
        if named and void in ordered and void not in named:
            time = min(void.time, named[0].time)
            ordered.remove(void)
            ordered.insert(ordered.index(named[0]), Pending(time, void.input))
            ordered = [Pending(min(p.time, void.time), p.input) if p in named else p for p in ordered]
    return ordered
