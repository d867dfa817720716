"""Gathers from git what has been committed and not yet folded."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby

from campaigner.core.amend import objections
from campaigner.core.course import Pending
from campaigner.core.data import Json, digest, plain
from campaigner.core.inputs import Amendment, Letter, Receipt
from campaigner.core.problems import BadInput, Fault
from campaigner.core.settings import Settings
from campaigner.record.campaign import Record
from campaigner.record.git import Change, Git
from campaigner.record.letters import ORDERS, Arrival, Sorter, is_order_file, sealed_block, umpires_order
from campaigner.record.reading.orders import ReadOrder
from campaigner.record.reading.text import MAX_BYTES
from campaigner.record.settings_file import SETTINGS, SETTINGS_PATHS, read_settings
from campaigner.record.store import Folded

EDITED = "this file was changed or deleted after it was sent, which changes nothing; send a new file"


class Host:
    """Where the repository lives. This one knows only git; a forge also knows who sent what."""

    def landed(self, changes: Iterable[Change]) -> list[Change]:
        """The changes that count. A forge knows when several commits arrived as one."""
        return list(changes)

    def receipt(self, receipt: Receipt, commit: str) -> Receipt:
        return receipt

    def clock(self, now: datetime) -> tuple[datetime, str]:
        """How far the game may go, and a sentence on why, if that is short of now."""
        return now, ""

    def settled(self, time: datetime) -> datetime:
        return time


@dataclass
class Post:
    record: Record
    git: Git
    host: Host
    tip: str = "HEAD"
    folded: list[Folded] = field(init=False)
    warnings: list[Fault] = field(default_factory=list)
    orders: dict[Pending, list[ReadOrder]] = field(default_factory=dict)
    """How each letter was read, for the lines of its fields."""
    has_sealed_files: bool = field(default=False, init=False)

    def __post_init__(self) -> None:
        self.folded = self.record.store.folded(self.record.head.step)
        self._since = self.record.store.bookmark(self.record.head.step)
        self._changes = self.host.landed(self.git.changes([ORDERS, *SETTINGS_PATHS], self._since, self.tip))
        self._commits: dict[Pending, str] = {}
        self._parts: dict[str, list[Folded]] = defaultdict(list)
        for line in self.folded:
            self._parts[line.file].append(line)

    def is_folded(self, path: str) -> bool:
        lines = self._parts.get(path)
        return lines is not None and len(lines) >= lines[0].parts

    def arrivals(self) -> list[tuple[Change, Arrival]]:
        """Each unfolded order file, with the content that was first committed."""
        first: dict[str, Change] = {}
        edited = set()
        for change in self._changes:
            if not is_order_file(change.path):
                continue
            if self.is_folded(change.path) or change.path in first:
                sent = first[change.path].blob if change.path in first else self._parts[change.path][0].digest
                edited |= {change.path} if change.blob != sent else set()
            elif change.blob:
                first[change.path] = change
        self.warnings = [Fault(path, 1, EDITED) for path in sorted(edited)]
        sizes = self.git.sizes(change.blob for change in first.values() if change.blob and change.regular)
        contents = self.git.contents(blob for blob, size in sizes.items() if size <= MAX_BYTES)
        return [
            (
                change,
                Arrival(self._receipt(change, change.path, blob), contents.get(blob), sizes.get(blob, 0)),
            )
            if change.regular
            else (change, Arrival(self._receipt(change, change.path, blob), None))
            for change in first.values()
            if (blob := change.blob)
        ]

    def _receipt(self, change: Change, file: str, identity: str) -> Receipt:
        return self.host.receipt(Receipt(file, identity, change.time), change.commit)

    def pending(self, sorter: Sorter, arrivals: Iterable[tuple[Change, Arrival]]) -> list[Pending]:
        """In the order that settles ties: by commit, settings first, then by file and place in it."""
        found = list(self._amendments())
        for change, arrival in arrivals:
            self.has_sealed_files |= bool(sealed_block(arrival.data or b""))
            done = {line.part for line in self._parts.get(change.path, ())}
            for pending, orders in sorter.letters(arrival):
                if isinstance(pending.input, Letter) and pending.input.part[0] not in done:
                    self.orders[pending] = orders
                    found.append((change.commit, change.path, pending))
        places = {change.commit: place for place, change in enumerate(self._changes)}
        found.sort(key=lambda item: (places[item[0]], item[1]))
        self._commits = {pending: commit for commit, _, pending in found}
        return [
            p for _, together in groupby(self._commits, self._commits.get) for p in _draws_by_date(together)
        ]

    def settings(self) -> Settings:
        """As they will be once every committed edit has been folded."""
        current = self.record.settings
        for _, _, pending in self._amendments():
            edit = pending.input
            assert isinstance(edit, Amendment)
            if edit.settings and not objections(self.record.ruleset, current, edit):
                current = edit.settings
        return current

    def _amendments(self) -> Iterator[tuple[str, str, Pending]]:
        edits = {
            change.commit: change for change in self._changes if not change.path.startswith(f"{ORDERS}/")
        }
        trees = [(change, self.git.tree(commit, SETTINGS_PATHS)) for commit, change in edits.items()]
        identities = [digest([tree, change.time]) for change, tree in trees]
        known = {line.digest for line in self._parts.get(SETTINGS, ())}
        # Whatever comes before the last edit that was folded is past, whether or not it made a step.
        start = max((place + 1 for place, identity in enumerate(identities) if identity in known), default=0)
        current = self.record.settings
        for (change, tree), identity in list(zip(trees, identities, strict=True))[start:]:
            contents = self.git.contents(tree.values())
            amendment = Amendment(self._receipt(change, SETTINGS, identity))
            try:
                amendment.settings = read_settings(
                    {path: contents[blob] for path, blob in tree.items()}
                ).value
            except BadInput as error:
                amendment.faults = tuple(map(str, error.faults))
            if amendment.settings and self._meaning(amendment.settings) == self._meaning(current):
                continue
            if amendment.settings and not objections(self.record.ruleset, current, amendment):
                current = amendment.settings
            yield change.commit, "", Pending(amendment.receipt.sent, amendment)

    def _meaning(self, settings: Settings) -> Json:
        """With every option spelt out, so that one which a newer engine added is no change."""
        ruleset = self.record.ruleset
        same_game = settings.ruleset == ruleset.id
        return plain(settings) | ({"options": plain(ruleset.terms(settings).options)} if same_game else {})

    def bookmark(self, left: Iterable[Pending]) -> str:
        """The last commit with nothing at or before it still to fold."""
        waiting, mark = {self._commits.get(pending) for pending in left}, self._since
        for change in self._changes:
            if change.commit in waiting:
                break
            mark = change.commit
        return mark


def _draws_by_date(commit: Iterable[Pending]) -> list[Pending]:
    """Results are often listed newest first, and an older draw is no use once a newer has been folded."""
    pending = list(commit)
    draws = {p: order["date"] for p in pending if (order := umpires_order(p.input, "draw"))}
    oldest_first = iter(sorted(draws, key=draws.__getitem__))
    return [next(oldest_first) if p in draws else p for p in pending]


def voids_first(pending: Sequence[Pending], until: datetime) -> list[Pending]:
    """Moves each `void` that is due ahead of the file that it names, which is its whole purpose."""
    ordered = list(pending)
    for void in pending:
        if void.time > until or not (order := umpires_order(void.input, "void")):
            continue
        named = (p for p in ordered if isinstance(p.input, Letter) and p.input.receipt.file == order["file"])
        if (target := next(named, void)) is not void:
            ordered.remove(void)
            ordered.insert(ordered.index(target), Pending(min(void.time, target.time), void.input))
    return ordered
