"""Feeds one reader until its budget is spent, and keeps one input for each way in which it fails."""

import difflib
import gc
import os
import signal
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import hypothesis
from hypothesis import strategies

import campaigner
from campaigner.core.problems import BadInput
from campaigner.core.words import slug
from fuzz.edits import edited

ENGINE = str(Path(campaigner.__file__).parent)
LONGEST_MESSAGE = 2000
MOST_MEMORY = 500 * 2**20
BATCH = 2000
"""Hypothesis remembers every input of a run, so a long run is many short ones."""


@dataclass(frozen=True)
class Sample:
    name: str
    data: bytes
    read: Callable[[bytes], object]
    """Raises `BadInput` to refuse."""
    siblings: Sequence[dict] = ()
    """From `siblings_in`."""
    edits: Sequence[Callable] = ()
    """Any that suit this format alone."""


@dataclass
class Finding:
    sample: Sample
    data: bytes
    error: BaseException

    @property
    def kind(self):
        """The same for the same fault: what was raised, and where in the engine."""
        frames = traceback.extract_tb(self.error.__traceback__)
        frames = [frame for frame in frames if frame.name != "give_up"]
        last = [frames[-1], *(frame for frame in frames if frame.filename.startswith(ENGINE))][-1]
        where = f"{Path(last.filename).name} {last.name}"
        if isinstance(self.error, Unclear):
            where = str(self.error)
        return f"{type(self.error).__name__}: {where}"

    def save(self, folder):
        folder = folder / slug(self.kind)
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "input").write_bytes(self.data)
        texts = (data.decode(errors="replace").splitlines() for data in (self.sample.data, self.data))
        changes = [line[:300] for line in difflib.unified_diff(*texts, self.sample.name, "input", n=1)]
        report = [*changes[:60], "", "".join(traceback.format_exception(self.error))]
        (folder / "report.txt").write_text("\n".join(report), "utf-8", "replace")


class Unclear(Exception):
    """A refusal that does not show its reader where to look."""


class TooSlow(BaseException):
    """No `Exception`, or the engine would catch it."""


class _Spent(BaseException):
    """The only way to stop Hypothesis with no failure."""


def cpu_seconds():
    """With those of git."""
    return sum(os.times()[:4])


@dataclass
class Run:
    samples: Sequence[Sample]
    patience: float | None = None
    """CPU seconds for one input. Without it, neither time nor memory is watched."""
    folder: Path | None = None
    """For the findings."""
    tried: int = 0
    accepted: int = 0
    findings: dict[str, Finding] = field(default_factory=dict)

    def explore(self, seed, seconds):
        """Hypothesis makes the choices. Returns the CPU seconds that were spent."""
        start = cpu_seconds()

        @hypothesis.settings(
            max_examples=BATCH,
            phases=[hypothesis.Phase.generate],
            deadline=None,
            database=None,
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(strategies.randoms(use_true_random=False))
        def batch(rng):
            self._attempt(rng)
            if cpu_seconds() - start >= seconds:
                raise _Spent

        with suppress(_Spent):
            while True:
                hypothesis.seed(f"{seed} {self.tried}")(batch)()
        return cpu_seconds() - start

    def repeat(self, seed, inputs):
        """The same inputs every time, for CI. Those of Hypothesis depend on which modules are loaded."""
        rng = Random(seed)
        for _ in range(inputs):
            self._attempt(rng)
        return self

    def _attempt(self, rng):
        sample = rng.choice(self.samples)
        data = edited(sample, rng)
        self.tried += 1
        try:
            with _limits(self.patience):
                self.accepted += accepts(sample, data)
        except (Exception, TooSlow) as error:
            finding = Finding(sample, data, error)
            if self.findings.setdefault(finding.kind, finding) is finding and self.folder:
                finding.save(self.folder)


def accepts(sample, data):
    try:
        sample.read(data)
    except BadInput as error:
        _hold_to_account(error, sample, data)
        return False
    return True


def _hold_to_account(error, sample, data):
    lines = len(data.decode(errors="replace").splitlines()) + 1
    if not error.faults:
        raise Unclear("no file or line") from error
    for fault in error.faults:
        is_past_the_end = fault.file == sample.name and fault.line > lines and b"\0" not in data
        if not fault.file or fault.line < 1 or is_past_the_end:
            raise Unclear("no such line") from error
        if not 10 < len(fault.text.encode()) < LONGEST_MESSAGE:
            raise Unclear("too short or too long a message") from error


@contextmanager
def _limits(patience):
    if patience is None:
        yield
        return

    def give_up(number, frame):
        raise TooSlow(f"still busy after {patience} CPU seconds")

    before = _peak_memory()
    signal.signal(signal.SIGPROF, give_up)
    gc.disable()  # late in a run, one sweep of all that has been kept takes longer than an input may
    signal.setitimer(signal.ITIMER_PROF, patience)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        gc.enable()
    grown = _peak_memory() - before
    if grown > MOST_MEMORY:
        raise MemoryError(f"it took {grown // 2**20} MiB more than any input before")


def _peak_memory():
    import resource  # Windows has none, and runs without `patience`

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
