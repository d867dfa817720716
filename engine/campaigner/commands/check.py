"""Says what order files would do, or what is wrong with them. It writes nothing and needs no secret."""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import takewhile
from pathlib import Path

from campaigner.commands.check_pictures import Files, OnDisk, picture_problems
from campaigner.core.amend import fixed_settings, rulebook_problems
from campaigner.core.data import plain
from campaigner.core.inputs import OrderFile, Receipt, SettingsChange
from campaigner.core.judge import sender_problems
from campaigner.core.mending.mender import PastMender
from campaigner.core.preview import Preview
from campaigner.core.problems import BadInput, Fault, Problem
from campaigner.core.relaying import relayed_time
from campaigner.core.scheduler import Pending
from campaigner.core.settings import RULES, Settings
from campaigner.core.time import say_time
from campaigner.inbox.git import Change, Git
from campaigner.inbox.host import Host
from campaigner.inbox.inbox import EDITED, Inbox
from campaigner.inbox.ordering import draws_by_date, in_turn
from campaigner.inbox.sent_files import ORDERS, SentFile, SentFileReader, is_order_file, sealed_block
from campaigner.inbox.settings_edits import unplayable
from campaigner.reading.document import Document
from campaigner.reading.orders import ReadOrder
from campaigner.reading.settings import SETTINGS, SETTINGS_PATHS, files_on_disk, is_setting, read_settings
from campaigner.reading.text import MAX_BYTES
from campaigner.record.campaign import Record
from campaigner.trust.sealing import well_formed
from campaigner.trust.secret import Keyring

NO_ORDER_FILE = "this is no order file; put it in orders/FACTION/"
FROM_THEN = "A change applies from its own step on."
UNSEALED = "this file is not sealed, so rivals can read it; seal it first, if that matters"


@dataclass
class Finding:
    """The verdict on one order, or on a whole file where that is all that can be said."""

    file: str
    line: int = 1
    sentence: str = ""
    consequences: list[str] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)


class Checker:
    """Checks files one after another, each against the game as those before it would leave it."""

    def __init__(self, inbox: Inbox, media: Files | None = None) -> None:
        self.media = media
        """Where to look for a story's pictures, if anywhere."""
        self.inbox = inbox
        self.record = inbox.record
        self.file_reader = SentFileReader(self.record.ruleset, self.record.position, Keyring())
        self.preview = Preview(
            self.record.ruleset, self.record.position, mender=PastMender(self.record.public_past())
        )
        self._sealed_files: dict[str, Finding] = {}
        """All that can be said of the sealed files that were queued."""
        self._read: dict[int, ReadOrder] = {}

    def committed(self, sent_files: Sequence[tuple[Change, SentFile]]) -> list[Pending]:
        """Queues what is committed and not yet folded."""
        for _, sent_file in sent_files:
            self._note_if_sealed(sent_file)
        queue = self.inbox.pending(self.file_reader, sent_files)
        self._read |= {id(pending.input): orders[0] for pending, orders in self.inbox.orders.items()}
        return queue

    def drafted(self, sent_file: SentFile) -> list[Pending]:
        """Queues a file that is not committed."""
        self._note_if_sealed(sent_file)
        order_files = self.file_reader.order_files(sent_file)
        self._read |= {id(pending.input): orders[0] for pending, orders in order_files}
        return [pending for pending, _ in order_files]

    def judge(self, queue: Iterable[Pending], now: datetime) -> list[Finding]:
        findings = []
        for pending in queue:
            given = pending.input
            if isinstance(given, SettingsChange):
                self.preview.amend(given, min(pending.time, now))
            elif isinstance(given, OrderFile):
                sealed = self._sealed_files.get(given.receipt.file)
                findings.append(sealed or self._order_file(given, min(pending.time, given.receipt.sent)))
        return findings

    def catch_up(self, now: datetime) -> None:
        """Goes through what was committed by now, for the sake of the files that follow."""
        queue = in_turn(self.committed(self.inbox.sent_files()), now)
        self.judge((pending for pending in queue if pending.time <= now), now)

    def files(self, sent_files: Sequence[SentFile], now: datetime) -> list[Finding]:
        """As if they were committed together now."""
        return self.judge(
            draws_by_date(each for sent_file in sent_files for each in self.drafted(sent_file)), now
        )

    def settings(self, files: Mapping[str, bytes], now: datetime, edited: Collection[str]) -> list[Finding]:
        """A finding for each file that has a fault or a warning; or else for what was `edited`."""
        try:
            document = read_settings(files, self.file_reader.newcomers)
        except BadInput as error:
            return _by_file(error.faults, ())
        ruleset = self.record.ruleset
        old = self.preview.position.settings
        faults = self._against_settings(document, now)
        if faults:
            return _by_file(faults, document.warnings)
        if plain(document.value) != plain(old):
            self.preview.amend(SettingsChange(Receipt(SETTINGS, "", now), document.value), now)
        sound = []
        if RULES in edited and ruleset.rulebooks:
            edits = [
                f"{section}: {how}." for section, how in ruleset.rulebooks.differences(old, document.value)
            ]
            sound.append(Finding(RULES, 1, f"These rules are sound. {FROM_THEN}", edits))
        if set(edited) - {RULES}:
            sound.append(Finding(SETTINGS, 1, f"These settings are sound. {FROM_THEN}"))
        return sound + _by_file((), document.warnings)

    def _against_settings(self, document: Document[Settings], now: datetime) -> list[Fault]:
        """Why they cannot replace the present ones. Each test needs those before it to have passed."""
        ruleset = self.record.ruleset
        old = self.preview.position.settings
        new = document.value
        fixed = fixed_settings(ruleset, old, new, now, self.inbox.has_orders())
        return (
            [document.fault(tuple(problem.field.split(".")), problem.text) for problem in fixed]
            or [_in_the_rulebook(problem) for problem in rulebook_problems(self.preview.game(now), new)]
            or list(unplayable(ruleset, old, new))
        )

    def _order_file(self, order_file: OrderFile, time: datetime) -> Finding:
        """`time` is never after the sending, or a draw that is not due would wind the clock forward."""
        order = self._read[id(order_file)]
        verdict = self.preview.add(
            order_file, relayed_time(self.preview.position.settings, order_file) or time
        )
        ruling = verdict.ruling
        finding = Finding(order.file, order.written.line, ruling.sentence, [*verdict.odds, *verdict.effects])
        finding.faults = list(order.faults) or [order.fault(problem) for problem in ruling.problems]
        finding.warnings = [
            *order.warnings,
            *map(order.fault, ruling.warnings),
            *self.inbox.misaimed(order_file),
        ]
        if self.media and not finding.faults:
            problems = picture_problems(self.media, order_file.sender, order.written.order)
            finding.warnings += map(order.fault, problems)
        if ruling.deferred and order_file.part[0] == 1 and self.record.game().foggy:
            finding.warnings.append(Fault(order.file, 1, UNSEALED))
        if finding.faults and not order.faults and verdict.unsure:
            stands = say_time(self.record.position.time)
            note = f"the record stands at {stands}, and `advance` may change this"
            finding.warnings.append(Fault(order.file, order.written.line, note))
        return finding

    def _note_if_sealed(self, sent_file: SentFile) -> None:
        found = self._sealed(sent_file)
        if found:
            self._sealed_files[found.file] = found

    def _sealed(self, sent_file: SentFile) -> Finding | None:
        path = sent_file.receipt.file
        block = sealed_block(sent_file.data or b"")
        if not block or self.file_reader.misfiled(sent_file):
            return None
        game = self.record.game()
        sender = self.file_reader.sender(path)
        problems = [
            problem.text for problem in sender_problems(game, OrderFile(sender, sent_file.receipt, ()))
        ]
        if not well_formed(block):
            problems.append("this sealed file is cut short or damaged; copy all of it again")
        later = (
            [] if problems else ["Only the engine can open them, so they are checked when they are folded."]
        )
        faults = [Fault(path, 1, text) for text in problems]
        paused = [Fault(path, 1, "the campaign is paused, and moves sent before it resumes are refused")]
        warnings = paused if game.position.paused else []
        return Finding(path, 1, f"Sealed orders from {game.who(sender)}.", later, faults, warnings)


def _by_file(faults: Sequence[Fault], warnings: Sequence[Fault]) -> list[Finding]:
    findings = {each.file: Finding(each.file) for each in (*faults, *warnings)}
    for fault in faults:
        findings[fault.file].faults.append(fault)
    for warning in warnings:
        findings[warning.file].warnings.append(warning)
    return list(findings.values())


def _in_the_rulebook(problem: Problem) -> Fault:
    file, line, text = problem.text.split(":", 2)
    return Fault(file, int(line), text.strip())


def from_disk(root: Path, path: str, now: datetime) -> SentFile:
    file = root / path
    receipt = Receipt(path, "", now)
    if file.is_symlink() or not file.is_file():
        return SentFile(receipt, None)
    size = file.stat().st_size
    return SentFile(receipt, file.read_bytes() if size <= MAX_BYTES else None, size)


def relative(root: Path, file: Path) -> str:
    if not file.exists() and not file.is_symlink():
        raise BadInput(f"{file}: there is no such file")
    try:
        return (file.parent.resolve() / file.name).relative_to(root.resolve()).as_posix()
    except ValueError:
        raise BadInput(f"{file}: this is outside the campaign; put it in orders/FACTION/ first") from None


def check_files(root: Path, files: Sequence[Path], now: datetime) -> list[Finding]:
    """With no files named, checks everything that is not folded yet."""
    record = Record(root)
    git = Git(root)
    git.folder()
    inbox = Inbox(record, git, Host())
    dirty = git.uncommitted([ORDERS, *SETTINGS_PATHS])
    wanted = list(dict.fromkeys(path for file in files for path in _paths(root, file))) if files else dirty
    findings = [*_as_if_committed(inbox, wanted, now, not files), *_unread(inbox, wanted, dirty)]
    settings = any(map(is_setting, wanted))  # they are read together
    return [
        each for each in findings if not files or each.file in wanted or (settings and is_setting(each.file))
    ]


def _paths(root: Path, file: Path) -> list[str]:
    """A folder stands for the orders and settings in it."""
    if not file.is_dir():
        return [relative(root, file)]
    inner = (relative(root, each) for each in sorted(file.resolve().rglob("*")) if not each.is_dir())
    return [path for path in inner if is_order_file(path) or is_setting(path)]


def _as_if_committed(inbox: Inbox, wanted: Sequence[str], now: datetime, everything: bool) -> list[Finding]:
    """As if the wanted files were committed now: after what is due, and before what is dated later."""
    root = inbox.record.root
    checker = Checker(inbox, OnDisk(root))
    sent_files = inbox.sent_files()
    with suppress(BadInput):  # it is reported below
        on_disk = any(map(is_setting, wanted))
        reader = checker.file_reader
        reader.heed(
            read_settings(files_on_disk(root), reader.newcomers).value if on_disk else inbox.settings()
        )
    # The files of one commit are folded in the order of their names, character by character.
    drafts = draws_by_date(
        pending
        for path in sorted(wanted)
        if is_order_file(path) and not inbox.has(path) and os.path.lexists(root / path)
        for pending in checker.drafted(from_disk(root, path, now))
    )
    queue = in_turn([*checker.committed(sent_files), *drafts], now)
    drafted = set(drafts)
    due = list(takewhile(lambda pending: pending.time <= now and pending not in drafted, queue))
    findings = checker.judge(due, now)
    edited = list(filter(is_setting, wanted))
    if edited or everything:
        found = checker.settings(files_on_disk(root), now, edited)
        unfolded = any(isinstance(pending.input, SettingsChange) for pending in queue)
        if edited or unfolded or any(finding.faults for finding in found):
            findings += found
    return findings + checker.judge(queue[len(due) :], now)


def _unread(inbox: Inbox, wanted: Sequence[str], dirty: Collection[str]) -> Iterator[Finding]:
    """Says which files, or changes to them, the game will not read."""
    warnings = list(inbox.warnings)
    for path in wanted:
        if is_setting(path):
            continue
        if not is_order_file(path):
            if path not in dirty:  # git lists a new README too, which is no mistake
                yield Finding(path, faults=[Fault(path, 1, NO_ORDER_FILE)])
        elif path in dirty and inbox.has(path):
            warnings.append(Fault(path, 1, EDITED))
        elif inbox.is_folded(path):
            warnings.append(Fault(path, 1, "this file has been folded already, and is not read again"))
    yield from (Finding(fault.file, warnings=[fault]) for fault in dict.fromkeys(warnings))
