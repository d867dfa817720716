from pathlib import Path

import click

from campaigner.cli.terminal import campaign_root, tell
from campaigner.core.problems import BadInput
from campaigner.record.advance import wall_clock
from campaigner.record.campaign import Record
from campaigner.record.check import from_disk, relative
from campaigner.record.letters import Sorter, is_order_file, sealed_block
from campaigner.record.reading.text import MAX_BYTES, decode
from campaigner.trust.sealing import Envelope
from campaigner.trust.secret import Keyring


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def seal(file: Path) -> None:
    """Seal an order file in place, so that only the engine can read it. Do this before you commit it."""
    root = campaign_root()
    record, path = Record(root), relative(root, file)
    if not is_order_file(path) or not file.is_file():
        raise BadInput(f"{path}: this is no order file; put it in orders/FACTION/ first")
    arrival, sorter = from_disk(root, path, wall_clock()), Sorter(record.ruleset, record.position, Keyring())
    if sealed_block(arrival.data or b""):
        raise BadInput(f"{path}: this file is sealed already")
    # Only what can never come right stops the sealing; the game is asked when the file is folded.
    if faults := [fault for _, (order,) in sorter.letters(arrival) for fault in order.faults]:
        raise BadInput(faults)
    envelope = Envelope(
        record.position.id, sorter.sender(path), record.view.phase, decode(arrival.data or b"").encode()
    )
    sealed = envelope.seal(record.position.lock.recipient)
    if len(sealed) > MAX_BYTES:
        raise BadInput(
            f"{path}:1: this is too long to seal; split it into files of under {MAX_BYTES // 2048} KiB"
        )
    (draft := file.with_name(f".{file.name}.sealed")).write_bytes(sealed)
    draft.replace(file)
    phase = f" for the phase {record.view.phase}" if record.view.phase else ""
    tell(f"{path} is sealed{phase}. You cannot open it again; commit it as it is.")
