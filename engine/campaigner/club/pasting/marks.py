"""Keeps an order from being sent twice. Each pasted file notes its orders in comments, under any seal."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from campaigner.club.pasting.stamps import Stamp
from campaigner.core.data import Json, digest
from campaigner.inbox.sent_files import ORDERS, sealed_block
from campaigner.reading.text import MAX_BYTES
from campaigner.record.campaign import Record
from campaigner.trust.sealing import Unopened, open_envelope
from campaigner.trust.secret import Keyring

PASTED = "# Passed on from a chat.\n"
_MARK = re.compile(r"^# pasted (\w{12}) (\S+) (\S+)\r?$", re.MULTILINE)
UNKNOWN = "-"


class Mark(NamedTuple):
    order: str
    clock: str
    day: str

    def __str__(self) -> str:
        return f"# pasted {' '.join(self)}\n"

    def may_be(self, other: "Mark") -> bool:
        """One message has a date in an export, only a time in a copy, and neither if it is copied alone."""
        return all(UNKNOWN in pair or pair[0] == pair[1] for pair in zip(self, other, strict=True))


def marks_of(sender: str, shared: str, orders: Iterable[Json], stamp: Stamp | None) -> Iterator[Mark]:
    """A file from the desk has a name of its own, which says more than when it was posted."""
    seen: Counter[str] = Counter()
    when = (stamp.clock, stamp.day or UNKNOWN) if stamp and not shared else (UNKNOWN, UNKNOWN)
    for order in map(digest, orders):
        seen[order] += 1
        yield Mark(digest([sender, shared, order, seen[order]])[:12], *when)


class Pasted:
    """All that has been pasted before."""

    def __init__(self, record: Record, keyring: Keyring) -> None:
        self._marks: defaultdict[str, list[tuple[Mark, str]]] = defaultdict(list)
        self.files: set[str] = set()
        for path in sorted((record.root / ORDERS).glob("*/*")):
            data = path.read_bytes() if path.is_file() and path.stat().st_size <= MAX_BYTES else b""
            if not data.startswith(PASTED.strip().encode()):
                continue
            block = sealed_block(data)
            if block:
                keyring.need(record.position.lock.recipient)
                try:
                    data = open_envelope(block, keyring.secrets).orders
                except Unopened:
                    continue  # from before a `rekey`
            marks = (Mark(*found) for found in _MARK.findall(data.decode(errors="replace")))
            self.add(marks, path.relative_to(record.root).as_posix())

    def add(self, marks: Iterable[Mark], file: str) -> None:
        self.files.add(file)
        for mark in marks:
            self._marks[mark.order].append((mark, file))

    def file_with(self, mark: Mark) -> str | None:
        return next((file for other, file in self._marks[mark.order] if mark.may_be(other)), None)
