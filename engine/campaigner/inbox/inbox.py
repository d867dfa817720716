"""Gathers from git what has been committed and not yet folded."""

import os
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import groupby, takewhile

from msgspec.structs import replace

from campaigner.core.inputs import OrderFile, Receipt, SettingsChange
from campaigner.core.problems import BadInput, Fault
from campaigner.core.scheduler import Pending
from campaigner.core.settings import UMPIRE, Settings
from campaigner.core.words import same_file
from campaigner.inbox.git import Change, Git
from campaigner.inbox.host import Host
from campaigner.inbox.ordering import draws_by_date
from campaigner.inbox.sent_files import SentFile, SentFileReader, is_order_file, umpires_order
from campaigner.inbox.settings_edits import SettingsEdits
from campaigner.reading.orders import ReadOrder
from campaigner.reading.settings import SETTINGS, is_setting
from campaigner.reading.text import MAX_BYTES
from campaigner.record.campaign import Record
from campaigner.record.store import Folded
from campaigner.trust.secret import Keyring

EDITED = "this file was changed or deleted after it was sent, which changes nothing; send a new file"
ASTRAY = "this file is not read, since the folder is spelt `orders`, in lower case; move it there"


@dataclass
class Inbox:
    record: Record
    git: Git
    host: Host
    tip: str = "HEAD"
    folded: list[Folded] = field(init=False)
    warnings: list[Fault] = field(default_factory=list)
    orders: dict[Pending, list[ReadOrder]] = field(default_factory=dict)
    """How each order was read, for the lines of its fields."""

    def __post_init__(self) -> None:
        self.folded = self.record.store.folded(self.record.head.step)
        bookmark = self.record.store.bookmark(self.record.head.step)
        self._since = bookmark if self.git.leads_to(bookmark, self.tip) else ""
        self._changes = self.host.landed(self.git.changes(_concerns_the_game, self._since, self.tip))
        self._commits: dict[int, str] = {}
        """By the identity of each input, which stays the same when it is moved in the queue."""
        self._parts: dict[str, list[Folded]] = defaultdict(list)
        for line in self.folded:
            self._parts[line.file].append(line)
        self._arrived = {change.path for change in self._changes if change.blob}
        self._settings_edits = SettingsEdits(
            self.record,
            self.git,
            self._parts.get(SETTINGS, ()),
            self._since,
            self._changes,
            self._receipt,
            self.newcomers,
            self.has_orders,
        )

    def _up_to(self, commit: str) -> list[str]:
        commits = [change.commit for change in self._changes]
        return commits[: commits.index(commit) + 1] if commit in commits else []

    def newcomers(self, commit: str) -> tuple[str, ...]:
        """The factions that the umpire has tried to admit, in this commit or before it."""
        commits = self._up_to(commit)
        reader = SentFileReader(self.record.ruleset, self.record.position, Keyring())
        for change, sent_file in self.sent_files():
            if change.commit in commits and reader.sender(change.path) == UMPIRE:
                reader.order_files(sent_file)
        return reader.newcomers

    def has_orders(self, before: str = "") -> bool:
        """Whether any has been sent: at all, or before a commit."""
        earlier = takewhile(lambda change: change.commit != before, self._changes)
        is_folded = any(line.file != SETTINGS for line in self.folded)
        return is_folded or any(is_order_file(change.path) for change in earlier)

    def is_folded(self, path: str) -> bool:
        lines = self._parts.get(path)
        return lines is not None and len(lines) >= lines[0].parts

    def has(self, path: str) -> bool:
        """Whether a file of this name has been sent, folded or not."""
        return path in self._parts or path in self._arrived

    def sent_files(self) -> list[tuple[Change, SentFile]]:
        """Each unfolded order file, with the content that was first committed."""
        first = self._first_commits()
        self._need_history(first)
        twins = self._twins(first)
        sizes = self.git.sizes(change.blob for change in first if change.blob and change.regular)
        contents = self.git.contents(blob for blob, size in sizes.items() if size <= MAX_BYTES)

        def sent_file(change: Change, blob: str) -> SentFile:
            receipt = self._receipt(change, change.path, blob)
            if change.path in twins:
                receipt = replace(receipt, set_aside=twin_of(twins[change.path]))
            return SentFile(receipt, contents.get(blob) if change.regular else None, sizes.get(blob, 0))

        return [(change, sent_file(change, change.blob)) for change in first if change.blob]

    def _need_history(self, first: Sequence[Change]) -> None:
        """The oldest commit of a shallow clone seems to bring every file, in no order and at one time."""
        shallow = first and not self._since and self.git.ask("rev-parse", "--is-shallow-repository") == "true"
        if shallow and first[0].commit == self.git.line(self.tip)[0].id:
            text = "this clone lacks the history that says when this was sent; run `git fetch --unshallow`"
            raise BadInput.at(first[0].path, 1, text)

    def _twins(self, first: Sequence[Change]) -> dict[str, str]:
        """The new files that cannot be told from an earlier one on every system, each with that one."""
        known = {caseless(path): path for path in reversed(self._parts)} if first else {}
        earlier = {change.path: known.setdefault(caseless(change.path), change.path) for change in first}
        return {path: other for path, other in earlier.items() if other != path and path not in self._parts}

    def _first_commits(self) -> list[Change]:
        """What was done to a file afterwards only draws a warning."""
        first: dict[str, Change] = {}
        edited: set[str] = set()
        astray: dict[str, str | None] = {}
        deleted: dict[tuple[str, str | None], str] = {}
        for change in self._changes:
            path = change.path
            if path in first or (is_order_file(path) and self.is_folded(path)):
                sent = first[path].blob if path in first else self._parts[path][0].digest
                if change.blob != sent:
                    edited.add(path)
                if change.blob is None:
                    deleted[change.commit, sent] = path
            elif change.blob and is_order_file(path):
                first[path] = change
            elif not is_order_file(path) and not is_setting(path):
                astray[path] = change.blob
        self.warnings = [Fault(path, 1, ASTRAY) for path, blob in astray.items() if blob]
        self.warnings += [Fault(path, 1, EDITED) for path in sorted(edited)]
        self.warnings += [
            Fault(path, 1, f"this is {old} renamed, and counts as a new file beside it")
            for path, change in first.items()
            if (old := deleted.get((change.commit, change.blob)))
        ]
        return list(first.values())

    def misaimed(self, given: object) -> Iterator[Fault]:
        """Warns of a `void` or `hide` that will do nothing. It stands, since its file may be on the way."""
        void = umpires_order(given, "void")
        order = void or umpires_order(given, "hide")
        if not isinstance(given, OrderFile) or not order:
            return
        sent = {*self._parts, *self._arrived}
        name = next((path for path in sent if same_file(path, order["file"])), order["file"])
        place = given.receipt.file, given.orders[0].line
        there = os.path.isfile if void else os.path.exists  # these say no to any name that cannot be
        if void and self.is_folded(name) and not self._may_be_held(name):
            yield Fault(*place, f"{name} has been folded already; mend what it did with your other orders")
        elif not self.has(name) and not there(self.record.root / name):
            near = get_close_matches(name, sent, 1, 0.8)
            hint = f"did you mean {near[0]}?" if near else "check its spelling"
            yield Fault(*place, f"no file {name} has been sent; {hint}")

    def misread(self, due: Iterable[object]) -> Iterator[Fault]:
        """Where these inputs may not say what was meant. Nothing is told of what is inside a sealed file."""
        orders = {id(pending.input): read for pending, read in self.orders.items()}
        for given in due:
            if isinstance(given, SettingsChange):
                yield from self._settings_edits.warnings
            elif isinstance(given, OrderFile) and not given.sealed:
                yield from orders[id(given)][0].warnings

    def _may_be_held(self, path: str) -> bool:
        """With secrets, nobody is told whether a file's orders still wait for their phase to close."""
        position = self.record.position
        held = any(held.file == path for held in (*position.held, *position.ahead))
        secret = self.record.store.step(self._parts[path][-1].step).hidden
        return held or bool(secret and self.record.view.phase)

    def _receipt(self, change: Change, file: str, identity: str) -> Receipt:
        return self.host.receipt(Receipt(file, identity, change.time), change.commit)

    def pending(
        self, file_reader: SentFileReader, sent_files: Iterable[tuple[Change, SentFile]]
    ) -> list[Pending]:
        """In the order that settles ties: by commit, settings first, then by file and place in it."""
        edits, _ = self._settings_edits.unfolded
        found = [(commit, "", Pending(edit.receipt.sent, edit)) for commit, edit in edits]
        places = {change.commit: place for place, change in enumerate(self._changes)}
        editions = [
            (edit.receipt.sent, places[commit], edit.settings) for commit, edit in edits if edit.settings
        ]
        for change, sent_file in sent_files:
            sent = (sent_file.receipt.sent, places[change.commit])
            earlier = [settings for time, place, settings in editions if (time, place) <= sent]
            file_reader.heed(earlier[-1] if earlier else self.record.settings)
            done = {line.part for line in self._parts.get(change.path, ())}
            for pending, orders in file_reader.order_files(sent_file):
                if isinstance(pending.input, OrderFile) and pending.input.part[0] not in done:
                    self.orders[pending] = orders
                    found.append((change.commit, change.path, pending))
        found.sort(key=lambda item: (places[item[0]], item[1]))
        self._commits = {id(pending.input): commit for commit, _, pending in found}
        commits = groupby(found, key=lambda item: item[0])
        return [each for _, together in commits for each in draws_by_date(item[2] for item in together)]

    def settings(self) -> Settings:
        """As they will be once every committed edit has been folded."""
        return self._settings_edits.unfolded[1]

    def bookmark(self, left: Iterable[Pending]) -> str:
        """The last commit with nothing at or before it still to fold."""
        waiting = {self._commits[id(pending.input)] for pending in left}
        mark = self._since
        for change in self._changes:
            if change.commit in waiting:
                break
            mark = change.commit
        return mark


def caseless(path: str) -> str:
    """A path as macOS and Windows compare it."""
    return unicodedata.normalize("NFC", path).casefold()


def twin_of(other: str) -> str:
    return (
        f"this name differs from {other} only in its capitals or in how its accents are stored, and macOS "
        "and Windows cannot keep both; delete this file, and send it under another name"
    )


def _concerns_the_game(path: str) -> bool:
    return is_order_file(path.lower()) or is_setting(path)
