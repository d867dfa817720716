"""Judges a proposed change by the base's code and roster. Its files are read as data, with no secret."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, partial
from pathlib import Path

from campaigner.commands.check import Checker, Finding
from campaigner.core.inputs import Receipt
from campaigner.core.problems import BadInput, Fault
from campaigner.core.settings import Settings
from campaigner.github.edits import MAX_FILES, MEDIA, Edit, edits_between, forbidden_edits, picture_fault
from campaigner.inbox.git import Git
from campaigner.inbox.host import Host
from campaigner.inbox.inbox import EDITED, Inbox, caseless, twin_of
from campaigner.inbox.sent_files import ORDERS, SentFile, SentFileReader, is_order_file, sealed_block
from campaigner.reading.settings import SETTINGS_PATHS, is_setting
from campaigner.reading.text import MAX_BYTES
from campaigner.record.campaign import Record
from campaigner.trust.sealing import well_formed


def check_proposal(root: Path, base: str, head: str, author: str, now: datetime) -> list[Finding]:
    git = Git(root)
    git.folder()
    base = _commit(git, base)
    head = _commit(git, head)
    inbox = Inbox(Record(root, partial(git.file, base)), git, Host(), base)
    return Proposal(git, base, head, author, now).findings(inbox)


def _commit(git: Git, name: str) -> str:
    found = git.ask("rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}")
    if found:
        return found
    raise BadInput(f"git knows no commit called {name}; fetch it first")


def settings_files(git: Git, commit: str) -> dict[str, bytes]:
    return git.files(git.tree(commit, SETTINGS_PATHS))


@dataclass
class Proposal:
    git: Git
    base: str
    head: str
    author: str
    sent: datetime
    _judged: tuple[list[Finding], list[Finding]] | None = field(default=None, init=False)

    @cached_property
    def edits(self) -> list[Edit]:
        return edits_between(self.git, self.base, self.head)

    @property
    def only_players_files(self) -> bool:
        """Whether it adds orders and pictures, and does nothing else."""
        return all(
            edit.regular and not edit.before and (is_order_file(edit.path) or _is_picture(edit))
            for edit in self.edits
        )

    def is_well_formed(self, settings: Settings, file_reader: SentFileReader) -> bool:
        """Whether it holds orders whose sender and schema are valid. The game is not asked."""
        try:
            orders = [edit for edit in self.edits if is_order_file(edit.path) and not edit.before]
        except BadInput:
            return False
        if not orders or any(forbidden_edits(self.edits, self.author, settings, file_reader)):
            return False
        return all(_is_readable(self.sent_file(edit), file_reader) for edit in orders)

    def findings(self, inbox: Inbox) -> list[Finding]:
        """The verdict, against the game as it stood when this was sent. `inbox` is the base's."""
        of_files, of_orders = self.judged(inbox)
        return of_files + of_orders

    def judged(self, inbox: Inbox) -> tuple[list[Finding], list[Finding]]:
        """The same findings: those on whole files, and those on the orders in the files that were read."""
        self._judged = self._judged or self._judge(inbox)
        return self._judged

    def _judge(self, inbox: Inbox) -> tuple[list[Finding], list[Finding]]:
        checker = Checker(inbox, self)
        barred = list(forbidden_edits(self.edits, self.author, inbox.settings(), checker.file_reader))
        findings = [Finding(fault.file, faults=[fault]) for fault in barred]
        if barred and len(self.edits) > MAX_FILES:
            return findings, []
        twins = list(self._twins())
        findings += [Finding(fault.file, faults=[fault]) for fault in twins]
        edits = [edit for edit in self.edits if edit.path not in {fault.file for fault in barred + twins}]
        checker.catch_up(self.sent)
        changed = [edit for edit in edits if is_setting(edit.path)]
        if changed:
            findings += checker.settings(
                self._settings_after(changed), self.sent, [edit.path for edit in changed]
            )
        new = [
            edit for edit in edits if is_order_file(edit.path) and not (edit.before or inbox.has(edit.path))
        ]
        findings += [finding for edit in edits if edit not in new for finding in self._other_file(edit)]
        return findings, checker.files([self.sent_file(edit) for edit in new], self.sent)

    def paths(self, folder: str) -> dict[str, str]:
        """The blob of each file that a merge would leave there."""
        blobs = self.git.tree(self.base, [folder])
        for edit in self.edits:
            blobs.pop(edit.path, None)
            if edit.blob and edit.regular and edit.path.startswith(f"{folder}/"):
                blobs[edit.path] = edit.blob
        return blobs

    def contents(self, folder: str) -> Iterable[bytes]:
        sizes = self.git.sizes(self.paths(folder).values())
        return self.git.contents(blob for blob, size in sizes.items() if size <= MAX_BYTES).values()

    def _twins(self) -> Iterator[Fault]:
        gone = {edit.path for edit in self.edits if edit.blob is None}
        known = {
            caseless(path): path for path in self.git.tree(self.base, [ORDERS, MEDIA]) if path not in gone
        }
        for edit in (edit for edit in self.edits if edit.blob and not edit.before):
            other = known.setdefault(caseless(edit.path), edit.path)
            if other != edit.path:
                yield Fault(edit.path, 1, twin_of(other))

    def _other_file(self, edit: Edit) -> Iterator[Finding]:
        path = edit.path
        if is_order_file(path) and edit.before:
            yield Finding(path, warnings=[Fault(path, 1, EDITED)])
        elif is_order_file(path):
            text = "a file of this name was sent before, so this one would not be read; give it a new name"
            yield Finding(path, faults=[Fault(path, 1, text)])
        elif _is_picture(edit):
            fault = picture_fault(self.git, edit)
            yield Finding(path, faults=[fault]) if fault else Finding(path, 1, "A picture for a story.")
        elif path.startswith("state/"):
            text = "state files are written by `advance` alone; mend the game with the umpire's orders"
            yield Finding(path, warnings=[Fault(path, 1, text)])
        elif not is_setting(path):
            yield Finding(path, 1, "The umpire changes this file. The game does not read it.")

    def sent_file(self, edit: Edit) -> SentFile:
        blob = edit.blob or ""
        data = self.git.contents([blob])[blob] if edit.regular and edit.size <= MAX_BYTES else None
        return SentFile(Receipt(edit.path, blob, self.sent), data, edit.size)

    def _settings_after(self, edits: Sequence[Edit]) -> dict[str, bytes]:
        changed = {edit.path for edit in edits}
        before = settings_files(self.git, self.base)
        after = settings_files(self.git, self.head)
        kept = {path: data for path, data in before.items() if path not in changed}
        return kept | {path: data for path, data in after.items() if path in changed}


def _is_picture(edit: Edit) -> bool:
    return edit.regular and edit.path.startswith(f"{MEDIA}/") and "/." not in edit.path


def _is_readable(sent_file: SentFile, file_reader: SentFileReader) -> bool:
    if file_reader.misfiled(sent_file):
        return False
    sealed = sealed_block(sent_file.data or b"")
    if sealed:
        return well_formed(sealed)
    return not any(
        order.faults for order in file_reader.reader.read(sent_file.data or b"", sent_file.receipt.file)
    )
