"""Says what order files would do, or what is wrong with them. It writes nothing and needs no secret."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from campaigner.core.amend import unamendable
from campaigner.core.course import Pending
from campaigner.core.inputs import Amendment, Letter, Receipt
from campaigner.core.judge import sender_problems
from campaigner.core.problems import BadInput, Fault
from campaigner.core.rehearsal import Rehearsal
from campaigner.core.time import say_time
from campaigner.record.campaign import Record
from campaigner.record.git import Git
from campaigner.record.letters import ORDERS, Arrival, Sorter, is_order_file, sealed_block
from campaigner.record.post import EDITED, Host, Post, voids_first
from campaigner.record.reading.orders import ReadOrder
from campaigner.record.reading.text import MAX_BYTES
from campaigner.record.settings_file import SETTINGS, SETTINGS_PATHS, files_on_disk, read_settings
from campaigner.trust.sealing import well_formed
from campaigner.trust.secret import Keyring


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

    def __init__(self, record: Record) -> None:
        self.record = record
        self.sorter = Sorter(record.ruleset, record.position, Keyring())
        self.rehearsal = Rehearsal(record.ruleset, record.position)

    def file(self, arrival: Arrival) -> list[Finding]:
        if sealed := self._sealed(arrival):
            return [sealed]
        return [self.letter(pending, orders[0]) for pending, orders in self.sorter.letters(arrival)]

    def letter(self, pending: Pending, order: ReadOrder) -> Finding:
        assert isinstance(pending.input, Letter)
        # A draw that is not due yet must not wind the clock forward for the orders after it.
        ruling, consequences = self.rehearsal.attempt(pending.input, pending.input.receipt.sent)
        finding = Finding(order.file, order.written.line, ruling.sentence, consequences)
        finding.faults = list(order.faults) or [order.fault(problem) for problem in ruling.problems]
        finding.warnings = [order.fault(warning) for warning in ruling.warnings]
        if finding.faults and not order.faults and self.rehearsal.unsure:
            note = (
                f"the record stands at {say_time(self.record.position.time)}, and `advance` may change this"
            )
            finding.warnings.append(Fault(order.file, order.written.line, note))
        return finding

    def _sealed(self, arrival: Arrival) -> Finding | None:
        path, block = arrival.receipt.file, sealed_block(arrival.data or b"")
        if not block or self.sorter.misfiled(arrival):
            return None
        game, sender = self.record.game(), self.sorter.sender(path)
        problems = [problem.text for problem in sender_problems(game, Letter(sender, arrival.receipt, ()))]
        problems += (
            [] if well_formed(block) else ["this sealed file is cut short or damaged; copy all of it again"]
        )
        sentence = f"Sealed orders from {game.who(sender)}."
        later = ["Only the engine can open them, so they are checked when they are folded."]
        return Finding(
            path, 1, sentence, [] if problems else later, [Fault(path, 1, text) for text in problems]
        )

    def settings(self, files: Mapping[str, bytes], now: datetime) -> Finding:
        try:
            document = read_settings(files)
        except BadInput as error:
            return Finding(SETTINGS, faults=list(error.faults))
        problems = unamendable(self.record.ruleset, self.record.settings, document.value)
        if faults := [document.fault(tuple(problem.field.split(".")), problem.text) for problem in problems]:
            return Finding(SETTINGS, faults=faults)
        self.rehearsal.amend(Amendment(Receipt(SETTINGS, "", now), document.value), now)
        return Finding(SETTINGS, sentence="These settings are sound. A change applies from its own step on.")

    def committed(self, post: Post, now: datetime, sent_by: datetime | None = None) -> Iterator[Finding]:
        """Goes through what is committed and not yet folded, in the order in which it will be."""
        arrivals = post.arrivals()
        sealed = {arrival.receipt.file: found for _, arrival in arrivals if (found := self._sealed(arrival))}
        yield from sealed.values()
        queue = post.pending(self.sorter, (pair for pair in arrivals if pair[0].path not in sealed))
        orders = {id(pending.input): read[0] for pending, read in post.orders.items()}
        for pending in sorted(voids_first(queue, now), key=lambda pending: pending.time):
            if sent_by and pending.time > sent_by:
                break
            if isinstance(pending.input, Amendment):
                self.rehearsal.amend(pending.input, min(pending.time, now))
            else:
                yield self.letter(pending, orders[id(pending.input)])


def from_disk(root: Path, path: str, now: datetime) -> Arrival:
    file, receipt = root / path, Receipt(path, "", now)
    if file.is_symlink():
        return Arrival(receipt, None)
    size = file.stat().st_size
    return Arrival(receipt, file.read_bytes() if size <= MAX_BYTES else None, size)


def relative(root: Path, file: Path) -> str:
    if not file.exists() and not file.is_symlink():
        raise BadInput(f"{file}: there is no such file")
    try:
        return (file.parent.resolve() / file.name).relative_to(root.resolve()).as_posix()
    except ValueError:
        raise BadInput(f"{file}: this is outside the campaign; put it in orders/FACTION/ first") from None


def check_files(root: Path, files: Sequence[Path], now: datetime) -> list[Finding]:
    """With no files named, checks everything that is not folded yet."""
    record, git = Record(root), Git(root)
    git.folder()
    checker, post = Checker(record), Post(record, git, Host())
    named = [
        relative(root, inner)
        for file in files
        for inner in (sorted(file.rglob("*.*")) if file.is_dir() else [file])
    ]
    dirty = git.uncommitted([ORDERS, *SETTINGS_PATHS])
    wanted = named or dirty
    earlier = list(checker.committed(post, now))
    findings = [finding for finding in earlier if not named or finding.file in named]
    sent = {finding.file for finding in earlier}
    is_setting = [path for path in wanted if path.split("/")[0] in (SETTINGS, "tables", "map")]
    settings = checker.settings(files_on_disk(root), now) if is_setting or not named else None
    if settings and (is_setting or settings.faults):
        findings.append(settings)
    for path in wanted:
        if path in sent or post.is_folded(path):
            note = EDITED if path in dirty else "this file has been folded already, and is not read again"
            findings += (
                [Finding(path, warnings=[Fault(path, 1, note)])] if path in dirty or path not in sent else []
            )
        elif is_order_file(path):
            findings += checker.file(from_disk(root, path, now)) if (root / path).is_file() else []
        elif named and path not in is_setting:
            findings.append(
                Finding(path, faults=[Fault(path, 1, "this is no order file; put it in orders/FACTION/")])
            )
    return findings + [Finding(fault.file, warnings=[fault]) for fault in post.warnings if not named]
