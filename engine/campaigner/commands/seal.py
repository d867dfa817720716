"""Seals an order file in place. Its writer cannot open it again, so a file that is no use is left alone."""

from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path

from campaigner.commands.check import NO_ORDER_FILE, from_disk, relative
from campaigner.core.inputs import OrderFile
from campaigner.core.judge import sender_problems
from campaigner.core.problems import BadInput, Fault
from campaigner.inbox.git import Git
from campaigner.inbox.host import Host
from campaigner.inbox.inbox import Inbox
from campaigner.inbox.sent_files import SentFile, SentFileReader, is_order_file, sealed_block
from campaigner.reading.text import MAX_BYTES, decode
from campaigner.record.campaign import Record
from campaigner.trust.sealing import Envelope
from campaigner.trust.secret import Keyring


def seal_file(
    record: Record, file: Path, now: datetime, warn: Callable[[Fault], object] = lambda _: None
) -> str:
    """Returns its path within the campaign."""
    path = relative(record.root, file)
    if not is_order_file(path) or not file.is_file():
        raise BadInput.at(path, 1, NO_ORDER_FILE)
    if not record.position.lock.has_secret:
        raise BadInput.at(
            path, 1, "this campaign has no secret, so a seal would hide nothing; send it as it is"
        )
    sent_file = from_disk(record.root, path, now)
    file_reader = SentFileReader(record.ruleset, record.position, Keyring())
    faults = list(_faults(record, file_reader, sent_file))
    if faults:
        raise BadInput(faults)
    for _, (order,) in file_reader.order_files(sent_file):
        for warning in order.warnings:
            warn(warning)
    orders = decode(sent_file.data or b"").encode()
    envelope = Envelope(record.position.id, file_reader.sender(path), record.view.phase, orders)
    sealed = envelope.seal(record.position.lock.recipient)
    if len(sealed) > MAX_BYTES:
        text = f"this is too long to seal; split it into files of under {MAX_BYTES // 2048} KiB"
        raise BadInput.at(path, 1, text)
    draft = file.with_name(".sealing")
    draft.write_bytes(sealed)
    draft.replace(file)
    return path


def _faults(record: Record, file_reader: SentFileReader, sent_file: SentFile) -> Iterator[Fault]:
    """Only what can never come right. The game is asked when the file is folded."""
    path = sent_file.receipt.file
    if sealed_block(sent_file.data or b""):
        yield Fault(path, 1, "this file is sealed already")
        return
    if Inbox(record, Git(record.root), Host()).has(path):
        yield Fault(path, 1, "this file has been committed, and counts as it was then; seal a new file")
    for problem in sender_problems(record.game(), OrderFile(file_reader.sender(path), sent_file.receipt, ())):
        yield Fault(path, 1, problem.text)
    for _, (order,) in file_reader.order_files(sent_file):
        yield from order.faults
        if order.faults:
            continue
        name = order.written.order["order"]
        if not record.ruleset.order_types[name].sealable:
            yield Fault(path, order.written.line, f"`{name}` must be given in the open; send it unsealed")
