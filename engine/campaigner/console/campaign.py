"""The campaign that the console has open. Every change to it is a commit, made here."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from pathlib import Path
from threading import RLock, Thread

from campaigner.commands.advance import advance, locked
from campaigner.commands.clock import wall_clock
from campaigner.console import practice
from campaigner.console.past import Past
from campaigner.console.remote import Remote, make_ready
from campaigner.console.troubles import explain
from campaigner.core.fold import next_due
from campaigner.core.problems import BadInput
from campaigner.core.settings import Settings
from campaigner.inbox.git import Git
from campaigner.reading.settings import SETTINGS, files_on_disk, read_settings
from campaigner.record.campaign import Record
from campaigner.record.store import HEAD, REVEALED, Store

SECONDS_BETWEEN_LOOKS = 30
LONGEST_SILENCE = timedelta(days=30)


class OpenCampaign:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.git = Git(root)
        self.lock = RLock()
        """Held to advance, and to read what an advance clears away."""
        self.trouble: list[str] = []
        """Why the last advance or the last push failed, if it did."""
        self.warnings: list[str] = []
        self.past = Past()
        self.site_as_of: object = None
        """The fingerprint of what the site was last built from."""
        self._record: tuple[object, Record] | None = None
        self._repository: tuple[bytes, str | None] | None = None
        self._looked = float("-inf")

    @property
    def record(self) -> Record:
        store = Store(self.root)
        with self.lock:
            stored = store.read(HEAD), store.read(REVEALED)
            if self._record is None or self._record[0] != stored:
                self._record = stored, Record(self.root)
            return self._record[1]

    def written_settings(self) -> Settings:
        """These may be ahead of the record's, while GitHub has yet to fold them."""
        return read_settings(files_on_disk(self.root), self.record.position.newcomers).value

    @property
    def repository(self) -> str | None:
        """`campaign.yaml` names it before the record does, and from then on only GitHub may advance."""
        written = Store(self.root).read(SETTINGS) or b""
        if self._repository is None or self._repository[0] != written:
            named = None
            if b"repository" in written.lower():
                with suppress(BadInput):
                    named = self.written_settings().repository
            self._repository = written, named
        return self._repository[1] or self.record.settings.repository

    @property
    def practice_seat(self) -> str | None:
        return None if self.repository else practice.seat(self.record)

    @property
    def is_laid_aside(self) -> bool:
        """To catch up could end such a game, so that waits to be asked for."""
        due = None if self.repository or self.record.position.finished else next_due(self.record.position)
        return due is not None and due < self.now() - LONGEST_SILENCE

    def now(self) -> datetime:
        return self.record.position.time if self.practice_seat else wall_clock()

    def change(
        self, files: Mapping[str, bytes], message: str, check: Callable[[], None] = lambda: None
    ) -> None:
        """Commits the files, and moves the game on. `check` runs under the lock, and may raise."""
        with self.writing():
            check()
            self.commit(files, message)
        self.move_on()

    def send(self, files: Mapping[str, bytes], message: str) -> bool:
        """The same for order files, of which only the first under each name counts. False if none is new."""
        with self.writing():
            record = self.record
            sent = {line.file for line in record.store.folded(record.head.step)}
            sent.update(self.git.tree("HEAD", list(files)))
            new = {path: data for path, data in files.items() if path not in sent}
            if new:
                self.commit(new, message)
        self.move_on()
        return bool(new)

    def move_on(self, giving_way: bool = False) -> None:
        """What is committed is safe by now, so a failure is noted and not raised."""
        self._looked = time.monotonic()
        with self._noting_trouble():
            if self.repository:
                Remote(self.git, self.repository, self.writing).exchange(giving_way)
            else:
                self._advance()

    def keep_up(self) -> None:
        """Takes in deadlines, and commits from elsewhere. The outcome does not depend on when this runs."""
        if self.is_laid_aside:
            return
        due = None if self.repository or self.record.waiting else next_due(self.record.position)
        is_due = due is not None and due <= self.now() and not self.trouble
        if not is_due and time.monotonic() - self._looked < SECONDS_BETWEEN_LOOKS:
            return
        if self.repository:
            self._looked = time.monotonic()
            Thread(target=self._follow, args=(self.repository,), daemon=True).start()
        else:
            self.move_on()

    def wait(self, days: int) -> None:
        """Lets time pass in a practice game."""
        with self.lock, self._noting_trouble():
            practice.let_days_pass(self.root, days)

    def _follow(self, repository: str) -> None:
        # Being out of reach of GitHub is no trouble until there is something to send.
        with suppress(BadInput, OSError):
            Remote(self.git, repository, self.writing).follow()

    def _advance(self) -> None:
        with self.lock:
            if self.practice_seat:
                practice.play_on(self.root)
            else:
                self.warnings = advance(self.root, commit=True).warnings

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Holds the lock that `advance` takes, so call `move_on` only afterwards."""
        with self.lock, locked(self.git):
            make_ready(self.git)
            yield

    def commit(self, files: Mapping[str, bytes], message: str) -> None:
        """Call it while `writing`."""
        store = Store(self.root)
        before = {path: store.read(path) for path in files}
        try:
            for path, data in files.items():
                store.replace(path, data)
            self.git.commit(list(files), message, self.now() if self.practice_seat else None)
        except BaseException:
            # Or a later commit would take along what the umpire was told had failed.
            for path, old in before.items():
                store.replace(path, old)
            self.git.attempt("reset", "--quiet", "--", *files)
            raise

    @contextmanager
    def _noting_trouble(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.trouble = explain(error)
        else:
            self.trouble = []
