"""Works out the order files that a chat's text would make, and says what it leaves out. Then writes them."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta, tzinfo
from itertools import chain, count

from campaigner.club.pasting.batches import Batch, Speakers, batches
from campaigner.club.pasting.chat import chat_text, messages_in
from campaigner.club.pasting.finding import Finder, Piece
from campaigner.club.pasting.marks import PASTED, Mark, Pasted, marks_of
from campaigner.commands.check import UNSEALED, Checker, Finding
from campaigner.core.data import Json
from campaigner.core.fold import next_due
from campaigner.core.inputs import Receipt
from campaigner.core.problems import BadInput, Fault
from campaigner.core.settings import UMPIRE
from campaigner.core.time import say_time
from campaigner.inbox.git import Git
from campaigner.inbox.host import Host
from campaigner.inbox.inbox import Inbox
from campaigner.inbox.sent_files import ORDERS, SentFile, is_order_file
from campaigner.reading.orders import MAX_ORDERS
from campaigner.reading.text import MAX_BYTES
from campaigner.record.campaign import Record
from campaigner.rulesets.kit.phases import Phased
from campaigner.trust.sealing import Envelope, Unopened, open_envelope, well_formed

MOST_ORDERS = 5000
MARGIN = timedelta(minutes=10)
"""For reading the preview, since `relay-hours` counts back from the commit."""
HELD_BACK = "none of this message's orders is taken until that is mended"
_UNSAFE = re.compile("[\x7f-\x9f\u2028\u2029\ufffe\uffff]")
"""JSON leaves these bare, but YAML would break a line at them or refuse them."""


@dataclass(frozen=True)
class Choices:
    """What the umpire says about a chat, beside its text."""

    aliases: Mapping[str, str] = field(default_factory=dict)
    """The sender for each name in the chat that is no player's."""
    again: Collection[int] = ()
    """Lines whose orders are new, though they look like some that were pasted before."""
    zone: tzinfo | None = None
    """Of the chat's times, if not this computer's."""


@dataclass
class NewFile:
    line: int
    sender: str
    author: str
    path: str
    data: bytes = b""
    sealed: bool = False
    sent: datetime | None = None
    findings: list[Finding] = field(default_factory=list)
    """What `check` says of each order. There are none if the player sealed it."""
    notes: list[str] = field(default_factory=list)


@dataclass
class Plan:
    files: list[NewFile] = field(default_factory=list)
    """In the order of the chat."""
    refused: list[Fault] = field(default_factory=list)
    """Orders that cannot be taken as they stand."""
    doubtful: list[Fault] = field(default_factory=list)
    """Lines that may have been meant as orders."""
    repeats: list[Fault] = field(default_factory=list)
    messages: int = 0


def plan_paste(record: Record, data: bytes, name: str, now: datetime, choices: Choices | None = None) -> Plan:
    """Writes nothing."""
    messages = messages_in(chat_text(data, name))
    planner = _Planner(record, name, now, choices or Choices())
    finder = Finder(record.ruleset, record.board, planner.speakers.headings)
    found = list(batches(messages, finder, planner.speakers))
    if sum(len(batch.orders) for batch in found) > MOST_ORDERS:
        raise BadInput.at(name, 1, f"the text has over {MOST_ORDERS:,} orders; keep only its latest part")
    for batch in found:
        planner.take(batch)
    planner.plan.messages = len(messages)
    return planner.plan


def write_files(record: Record, plan: Plan, commit: bool) -> None:
    """Each has a commit of its own, since the files of one commit are folded by name and not as they came."""
    for file in plan.files:
        path = record.root / file.path
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as target:
            target.write(file.data)
        if commit:
            Git(record.root).commit([file.path], f"Pass on orders from {file.sender}")


class _Planner:
    def __init__(self, record: Record, name: str, now: datetime, choices: Choices) -> None:
        self.record = record
        self.name = name
        self.now = now
        self.choices = choices
        self.plan = Plan()
        game = record.game()
        self.speakers = Speakers(game, choices.aliases)
        self.keyring = record.own_keyring()
        self.pasted = Pasted(record, self.keyring)
        self.inbox = Inbox(record, Git(record.root), Host())
        self.checker = Checker(self.inbox)
        self.checker.catch_up(now)
        pace = record.ruleset.pace
        all_at_once = isinstance(pace, Phased) and any(phase.simultaneous for phase in pace.phases.values())
        self.seals = (game.foggy or all_at_once) and not record.position.finished

    def take(self, batch: Batch) -> None:
        self.plan.doubtful += [
            Fault(self.name, piece.line, " ".join(piece.text.split())) for piece in batch.others
        ]
        if not batch.orders:
            if batch.shared:
                self.plan.refused.append(
                    Fault(self.name, batch.line, "no orders follow this; copy all of it")
                )
            return
        try:
            self._take(batch)
        except BadInput as error:
            self.plan.refused += error.faults or [Fault(self.name, batch.orders[0].line, str(error))]

    def _take(self, batch: Batch) -> None:
        sender = self.speakers.sender(batch)
        first = batch.orders[0]
        if sender not in self.record.game().senders:
            raise BadInput(f"{sender} has no seat in this game; these may be for another campaign")
        is_sealed = first.kind == "sealed"
        phase = self.record.view.phase
        orders, phase = self._unsealed(first, sender) if is_sealed else (self._read(batch.orders), phase)
        fresh = self._fresh(batch, sender, orders)
        if not fresh:
            return
        if phase != self.record.view.phase:
            raise BadInput("these orders were sealed for a phase that is not open; have them sent again")
        file = NewFile(fresh[0][0], sender, batch.message.author, self._path(sender, batch.shared))
        file.sealed = is_sealed or (self.seals and sender != UMPIRE)
        file.sent = self._sent(batch, file)
        marks = [mark for _, _, mark in fresh]
        text = "".join(f"{mark}{_as_yaml(order, file.sent)}" for _, order, mark in fresh).encode()
        file.data = PASTED.encode() + (self._sealed(text, sender) if file.sealed else text)
        if len(file.data) > MAX_BYTES or len(fresh) > MAX_ORDERS:
            raise BadInput(
                "these orders are too many for one file; put the faction's name above half of them"
            )
        findings = self.checker.files([SentFile(Receipt(file.path, "", self.now), text, len(text))], self.now)
        for finding in findings:
            finding.warnings = [warning for warning in finding.warnings if warning.text != UNSEALED]
        file.findings = [] if is_sealed else findings
        self.pasted.add(marks, file.path)
        self.plan.files.append(file)

    def _read(self, pieces: Sequence[Piece]) -> list[tuple[int, Json]]:
        """Each with its line. One that is unreadable stops them all, or a `done` might go without it."""
        orders = []
        faults = []
        for piece in pieces:
            for read in self.checker.file_reader.reader.read(piece.text.encode(), self.name):
                faults += [Fault(self.name, piece.line + each.line - 1, each.text) for each in read.faults]
                self.plan.doubtful += [Fault(self.name, piece.line, each.text) for each in read.warnings]
                orders.append((piece.line, read.written.order))
        if faults and len(orders) > 1:
            faults.append(Fault(self.name, pieces[0].line, HELD_BACK))
        if faults:
            raise BadInput(faults)
        return orders

    def _unsealed(self, piece: Piece, sender: str) -> tuple[list[tuple[int, Json]], str | None]:
        """With the phase that they are for. They are sealed again, and never shown."""
        if not well_formed(piece.text.encode()):
            raise BadInput("these sealed orders are cut short or damaged; have them sent again")
        self.keyring.need(self.record.position.lock.recipient)
        try:
            envelope = open_envelope(piece.text.encode(), self.keyring.secrets)
        except Unopened as error:
            raise BadInput(
                f"these sealed orders cannot be read, since {error}; have them sent again"
            ) from None
        if (envelope.game, envelope.sender) != (self.record.position.id, sender):
            raise BadInput("these orders were sealed by another sender, or for another campaign")
        read = self.checker.file_reader.reader.read(envelope.orders, self.name)
        if any(each.faults for each in read):
            raise BadInput("not all of these sealed orders can be read; have them written again at the desk")
        return [(piece.line, each.written.order) for each in read], envelope.phase

    def _fresh(
        self, batch: Batch, sender: str, orders: list[tuple[int, Json]]
    ) -> list[tuple[int, Json, Mark]]:
        """Those that have not been sent already."""
        own = f"{ORDERS}/{sender}/{batch.shared}"
        came_otherwise = batch.shared and own not in self.pasted.files and self._is_taken(own)
        marks = marks_of(sender, batch.shared, (order for _, order in orders), batch.message.stamp)
        fresh = []
        repeats = {}
        for (line, order), mark in zip(orders, marks, strict=True):
            earlier = own if came_otherwise else self.pasted.file_with(mark)
            if earlier and line not in self.choices.again:
                repeats[line] = Fault(self.name, line, f"this is in {earlier} already")
            else:
                fresh.append((line, order, mark))
        self.plan.repeats += repeats.values()
        return fresh

    def _is_taken(self, path: str) -> bool:
        return path in self.pasted.files or (self.record.root / path).exists() or self.inbox.is_folded(path)

    def _path(self, sender: str, shared: str) -> str:
        """The desk knows its file again by its name."""
        numbered = (f"chat-{self.now:%Y%m%d-%H%M}-{nth:03}.yaml" for nth in count(len(self.plan.files) + 1))
        paths = (f"{ORDERS}/{sender}/{name}" for name in chain(filter(None, [shared]), numbered))
        return next(path for path in paths if is_order_file(path) and not self._is_taken(path))

    def _sent(self, batch: Batch, file: NewFile) -> datetime | None:
        hours = self.record.settings.relay_hours
        stamp = batch.message.stamp
        if not (hours and stamp) or file.sender == UMPIRE:
            return None
        earliest = self.now - timedelta(hours=hours) + MARGIN
        moments = [
            each for each in stamp.moments(self.choices.zone, self.now) if earliest <= each <= self.now
        ]
        if len(moments) == 1:
            return moments[0]
        file.notes.append(
            f"Its time is not clearly within the last {hours} hours, so it counts from its commit."
        )
        return None

    def _sealed(self, text: bytes, sender: str) -> bytes:
        record = self.record
        recipient = record.position.lock.recipient
        self.keyring.need(recipient)  # or the next paste could not tell that these have gone
        due = next_due(record.position)
        if due and due + timedelta(hours=record.settings.relay_hours) <= self.now and not record.waiting:
            raise BadInput(f"the record is behind since {say_time(due)}; advance it, and paste this again")
        preview = self.checker.preview
        if record.ruleset.pace.phase(preview.game()) != record.view.phase:
            raise BadInput("orders before these end the phase; advance the game, and paste this again")
        return Envelope(record.position.id, sender, record.view.phase, text).seal(recipient)


def _as_yaml(order: Json, sent: datetime | None) -> str:
    """Only the umpire may say when an order was sent, so a player's own `sent` is dropped."""
    fields = {"order": order["order"]} | {key: value for key, value in order.items() if key != "sent"}
    fields |= {"sent": f"{sent:%Y-%m-%dT%H:%M:%SZ}"} if sent else {}
    lines = (f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in fields.items())
    return _UNSAFE.sub(lambda sign: f"\\u{ord(sign[0]):04x}", "- " + "\n  ".join(lines) + "\n")
