"""Folds what is new and due into the record."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path

from campaigner.core.course import Course
from campaigner.core.data import plain
from campaigner.core.events import Event
from campaigner.core.fold import Outcome, fold
from campaigner.core.inputs import Migration
from campaigner.core.position import Lock
from campaigner.core.problems import BadInput, Fault
from campaigner.core.time import say_time
from campaigner.core.words import counted
from campaigner.record.campaign import Record
from campaigner.record.git import Git
from campaigner.record.letters import ORDERS, Sorter, is_order_file, sealed_block, umpires_order
from campaigner.record.post import EDITED, Host, Post, voids_first
from campaigner.record.settings_file import SETTINGS_PATHS
from campaigner.record.steps import Scribe
from campaigner.record.store import WAITING, Store
from campaigner.record.writer import Writer
from campaigner.trust.fortune import LiveDice
from campaigner.trust.secret import FILE, VARIABLE, Keyring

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


def wall_clock() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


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
    Store(root).head()  # says that there is no campaign here before git can say anything else
    with locked(git):
        record = Record(root)
        post = Post(record, git, host or Host())
        progress = _advance(post, keyring or record.keyring(), now or wall_clock(), on_step)
        if commit:
            progress.committed = git.commit(["state"], f"Advance to step {progress.step}")
    return progress


def _advance(post: Post, keyring: Keyring, now: datetime, on_step: Callable[[int], None]) -> Progress:
    record, host = post.record, post.host
    until, held_up = host.clock(now)
    arrivals = post.arrivals()
    pending = voids_first(post.pending(Sorter(record.ruleset, record.position, keyring), arrivals), until)
    rekeys = [order for p in pending if p.time <= until and (order := umpires_order(p.input, "rekey"))]
    sealed = any(sealed_block(arrival.data or b"") for _, arrival in arrivals)
    if not rekeys and not record.position.finished and (keyring.secrets or sealed or _needs_secret(record)):
        keyring.need(record.position.lock.recipient)
    stored, position = record.stored_whole(keyring), record.whole(keyring)
    for order in rekeys:
        order["lock"] = plain(_new_lock(record, keyring))

    store, dice = record.store, LiveDice(keyring)
    scribe = Scribe(record.ruleset, keyring, record.head.hash, record.head.public, stored)
    writer = Writer(store, scribe, post.folded, record.head.recipients)
    course = Course(record.ruleset, position, dice, host.settled)
    course.post(pending)
    progress = Progress(position.step)
    store.sweep(position.step)
    try:
        for outcome in _outcomes(record, course, until):
            step = writer.add(outcome)
            progress.step, progress.taken = step.number, progress.taken + 1
            progress.events += [(step.number, event) for event in step.events]
            on_step(step.number)
        writer.close(post.bookmark(course.inbox))
    except BaseException:
        store.sweep(store.head().step)
        raise
    if course.position.finished:
        writer.reveal()
    progress.waiting = f"The next step waits for {course.stuck}." if course.stuck else held_up
    store.replace(WAITING, f"{progress.waiting}\n".encode() if progress.waiting else None)
    progress.warnings = [
        *map(str, _warnings(post)),
        *dice.notes,
        *_notes(course, until, keyring, bool(rekeys)),
    ]
    return progress


def _outcomes(record: Record, course: Course, until: datetime) -> Iterator[Outcome]:
    if record.last.state_version < record.ruleset.state_version:
        old = course.position
        outcome = fold(record.ruleset, old, Migration(plain(old.state)), old.time, old.time, course.fortune)
        course.position = outcome.position
        yield outcome
    yield from course.run(until)


def _needs_secret(record: Record) -> bool:
    return record.settings.dice == "chain" or record.game().foggy


def _new_lock(record: Record, keyring: Keyring) -> Lock:
    fresh = [secret for secret in keyring.secrets if secret.recipient not in record.head.recipients]
    if not fresh and keyring.source == VARIABLE:
        raise BadInput(
            f"a `rekey` is waiting, but {VARIABLE} holds no new secret; put one on its first line, "
            "above the old one (`age-keygen` makes one). Nothing was changed."
        )
    return (fresh[0] if fresh else keyring.add_new(record.root)).lock


def _warnings(post: Post) -> Iterator[Fault]:
    yield from post.warnings
    for path in post.git.uncommitted([ORDERS, *SETTINGS_PATHS]):
        if is_order_file(path) and post.is_folded(path):
            yield Fault(path, 1, EDITED)
        elif is_order_file(path) or not path.startswith(f"{ORDERS}/"):
            yield Fault(path, 1, "this is not committed, so it does not count yet; commit it")


def _notes(course: Course, until: datetime, keyring: Keyring, rekeyed: bool) -> Iterator[str]:
    later = [p for p in course.inbox if p.time > until and not umpires_order(p.input, "draw")]
    if later:
        yield f"Dated later: {counted(len(later), 'order')}, from {say_time(later[0].time)}."
    if course.position.time > until:
        yield f"Nothing can happen before {say_time(course.position.time)}."
    if rekeyed and keyring.source != VARIABLE:
        yield f"The new secret is in {FILE}. Back the file up again, and update every other copy."
