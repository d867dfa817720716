"""Folds what is new and due into the record."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

from campaigner.commands.batches import BATCH, in_batches
from campaigner.commands.clock import wall_clock
from campaigner.core.data import Json, plain
from campaigner.core.events import Event
from campaigner.core.fold import Outcome, fold, next_due
from campaigner.core.inputs import Migration, Receipt, TimerDue
from campaigner.core.mending.mender import PastMender
from campaigner.core.mending.orders import looks_back
from campaigner.core.position import Position
from campaigner.core.problems import BadInput, Fault
from campaigner.core.relaying import last_call
from campaigner.core.scheduler import Scheduler
from campaigner.core.stored import typed_position
from campaigner.core.time import say_time
from campaigner.core.words import counted
from campaigner.inbox.git import INSIDE, Git
from campaigner.inbox.host import Host
from campaigner.inbox.inbox import EDITED, Inbox
from campaigner.inbox.ordering import in_turn
from campaigner.inbox.sent_files import ORDERS, SentFileReader, is_order_file, umpires_order
from campaigner.reading.settings import SETTINGS, SETTINGS_PATHS
from campaigner.record.campaign import Record
from campaigner.record.past import RecordedPast
from campaigner.record.steps import StepRecorder
from campaigner.record.store import REVEALED, WAITING, Store
from campaigner.record.writer import Writer
from campaigner.trust.dice_sources import LiveDice
from campaigner.trust.secret import FILE, VARIABLE, Keyring

ADVANCED = "Advance to step"
STUCK = "The next step waits for"
LOCK_SECONDS = 600
CLOCK_SLACK = timedelta(seconds=2)


@dataclass
class Progress:
    """What one `advance` did. All of it is public, since it ends up in logs."""

    step: int
    taken: int = 0
    events: list[tuple[int, Event]] = field(default_factory=list)
    waiting: str = ""
    warnings: list[str] = field(default_factory=list)
    committed: bool = False


@contextmanager
def locked(git: Git) -> Iterator[None]:
    from filelock import FileLock, Timeout

    try:
        with FileLock(git.folder() / "campaigner.lock", timeout=LOCK_SECONDS):
            yield
    except Timeout:
        raise BadInput("another `advance` has been running for ten minutes; try again when it ends") from None


def advance(
    root: Path,
    now: datetime | None = None,
    commit: bool = False,
    host: Host | None = None,
    on_step: Callable[[int], None] = lambda number: None,
    keyring: Keyring | None = None,
) -> Progress:
    if now and now > wall_clock() + CLOCK_SLACK:
        raise BadInput(
            f"{say_time(now)} is in the future, and no step can be taken back; give an earlier --now"
        )
    git = Git(root)
    head = Store(root).head()  # says that there is no campaign here before git can say anything else
    if INSIDE in os.environ:  # a git hook, started by the commit of a run that still holds the lock
        return Progress(head.step)
    with locked(git):
        record = Record(root)
        inbox = Inbox(record, git, host or Host())
        progress = _advance(inbox, keyring or record.own_keyring(), now or wall_clock(), on_step)
        if commit:
            progress.committed = git.commit(["state"], f"{ADVANCED} {progress.step}")
    return progress


def _advance(inbox: Inbox, keyring: Keyring, now: datetime, on_step: Callable[[int], None]) -> Progress:
    record = inbox.record
    store = record.store
    until, held_up = inbox.host.clock(now)
    file_reader = SentFileReader(record.ruleset, record.position, keyring)
    pending = in_turn(inbox.pending(file_reader, inbox.sent_files()), until)
    due = [each.input for each in pending if each.time <= until]
    rekeys = [order for given in due if (order := umpires_order(given, "rekey"))]
    if not rekeys and _needs_secret(record, keyring, file_reader.met_sealed):
        keyring.need(record.position.lock.recipient)
    recorder = StepRecorder(
        record.ruleset, keyring, record.head.hash, record.head.public, record.stored_whole(keyring)
    )
    dice = LiveDice(keyring, notes=list(_supply_locks(rekeys, record, keyring)))
    whole = typed_position(record.ruleset, recorder.whole, record.last.state_version)
    mender = PastMender(RecordedPast(store, record.ruleset, keyring))
    scheduler = Scheduler(
        record.ruleset, whole, dice, inbox.host.settled, inbox.host.unmerged, careful=True, mender=mender
    )
    scheduler.add(pending)

    writer = Writer(store, recorder, inbox.folded, record.head.recipients)
    progress = Progress(whole.step)
    batch = 1 if any(map(looks_back, due)) else BATCH
    with _swept(store, whole.step):
        outcomes = in_batches(_outcomes(record, scheduler, until), batch)
        for step in map(writer.save, in_batches(map(writer.encode, outcomes), batch)):
            progress.step = step.number
            progress.taken += 1
            progress.events += [(step.number, event) for event in step.events]
            on_step(step.number)
        writer.close(inbox.bookmark(scheduler.queue))
    _follow_up(writer, scheduler.position)
    progress.waiting = f"{STUCK} {scheduler.stuck}." if scheduler.stuck else held_up
    store.replace(WAITING, f"{progress.waiting}\n".encode() if progress.waiting else None)
    progress.warnings = [*map(str, _warnings(inbox, due)), *dice.notes, *writer.warnings]
    progress.warnings += _notes(scheduler, until, now)
    return progress


@contextmanager
def _swept(store: Store, last: int) -> Iterator[None]:
    """Clears away the steps of a run that was interrupted: an earlier one's, and this one's if it is."""
    store.sweep(last)
    try:
        yield
    except BaseException:
        store.sweep(store.head().step)
        raise


def _follow_up(writer: Writer, position: Position) -> None:
    """Gives each new faction its folder, and publishes the secret if the game is over."""
    for faction in position.admitted:
        (writer.store.root / ORDERS / faction.id).mkdir(parents=True, exist_ok=True)
    if position.finished:
        writer.reveal(position)
    else:
        writer.store.replace(REVEALED, None)  # `git restore` leaves it behind when an ending is thrown away


def _outcomes(record: Record, scheduler: Scheduler, until: datetime) -> Iterator[Outcome]:
    if record.last.state_version < record.ruleset.state_version:
        old = scheduler.position
        outcome = fold(
            record.ruleset, old, Migration(plain(old.state)), old.time, old.time, scheduler.dice_source
        )
        scheduler.position = outcome.position
        yield outcome
    for outcome in () if scheduler.position.finished else scheduler.run(until):
        yield outcome
        if outcome.position.finished:
            break
    if scheduler.position.finished:
        # Draws that were entered ahead are nobody's mistake, so they are dropped and not refused.
        scheduler.queue = deque(p for p in scheduler.queue if not umpires_order(p.input, "draw"))
        yield from scheduler.run(until)


def _needs_secret(record: Record, keyring: Keyring, sealed_files: bool) -> bool:
    """A wrong secret is worth stopping for even in a game that would not use it."""
    settings = record.settings
    uses_it = settings.dice == "chain" or record.game().foggy or sealed_files or bool(settings.bots)
    return not record.position.finished and (uses_it or bool(keyring.secrets))


def _supply_locks(rekeys: list[Json], record: Record, keyring: Keyring) -> Iterator[str]:
    """Fills in each `rekey` from the newest secret, making one if there is a file to keep it in."""
    if not rekeys:
        return
    fresh = next((s for s in keyring.secrets if s.recipient not in record.head.recipients), None)
    if fresh is None and keyring.source != VARIABLE:
        fresh = keyring.add_new(record.root)
        yield f"The new secret is in {FILE}. Back the file up again, and update every other copy."
    elif fresh is None:
        yield f"{VARIABLE} holds no new secret. Put one on its first line, and send `rekey` again."
    for order in rekeys:
        order["lock"] = plain(fresh.lock) if fresh else None


def _warnings(inbox: Inbox, due: Sequence[object]) -> Iterator[Fault]:
    yield from inbox.warnings
    yield from dict.fromkeys(inbox.misread(due))
    for given in due:
        yield from inbox.misaimed(given)
    for path in inbox.git.uncommitted([ORDERS, *SETTINGS_PATHS]):
        if is_order_file(path) and inbox.is_folded(path):
            yield Fault(path, 1, EDITED)
        elif is_order_file(path) or not path.startswith(f"{ORDERS}/"):
            yield Fault(path, 1, "this is not committed, so it does not count yet; commit it")


def _from_the_future(receipt: Receipt) -> str:
    cure = (
        "commit any change to it, such as a comment"
        if receipt.file == SETTINGS
        else f"send `{{order: void, file: {receipt.file}}}` as the umpire, and its orders again in a new file"
    )
    dated = f"its commit is dated {say_time(receipt.sent)}, so it waits until then"
    return f"{dated}. If that computer's clock is wrong, set it right and {cure}"


def _notes(scheduler: Scheduler, until: datetime, now: datetime) -> Iterator[str]:
    later = [p for p in scheduler.queue if p.time > until and not umpires_order(p.input, "draw")]
    if later:
        yield f"Dated later: {counted(len(later), 'order')}, from {say_time(later[0].time)}."
    receipts = {p.input.receipt.file: p.input.receipt for p in later if not isinstance(p.input, TimerDue)}
    for file, receipt in receipts.items():
        if receipt.sent > wall_clock() + CLOCK_SLACK:
            yield str(Fault(file, 1, _from_the_future(receipt)))
    due = next_due(scheduler.position)
    if due and due <= until < last_call(scheduler.position, due):
        late = f"until {say_time(last_call(scheduler.position, due))} for orders that the umpire passes on"
        yield f"The deadline of {say_time(due)} has passed, and waits {late}."
    if scheduler.position.time > now:
        yield f"Nothing can happen before {say_time(scheduler.position.time)}."
