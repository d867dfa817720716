"""Checks a record from its first step: every hash, link, beacon and roll, and then the rules themselves."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import msgspec

from campaigner.commands.batches import in_batches
from campaigner.commands.verify_dice import DiceAuditor
from campaigner.core.data import Json, digest, plain
from campaigner.core.dice import DiceNeeded
from campaigner.core.failure import describe, fold_or_fail
from campaigner.core.fold import Outcome, open_game
from campaigner.core.inputs import Input, Opening
from campaigner.core.mending.mender import PastMender
from campaigner.core.past import PastNeeded
from campaigner.core.position import Position
from campaigner.core.problems import BadInput
from campaigner.core.stored import typed_position
from campaigner.record.campaign import Record
from campaigner.record.held import PositionHasher
from campaigner.record.past import RecordedPast, whole_after
from campaigner.record.patch import patched
from campaigner.record.steps import FORMAT, Hidden, Step, StepRecorder
from campaigner.record.store import FOLDED, HEAD, REVEALED, damaged, step_path
from campaigner.record.writer import index_line
from campaigner.trust.dice_sources import StoredDice
from campaigner.version import __version__


@dataclass
class Audit:
    steps: int = 0
    rolls: int = 0
    replayed: int = 0
    older: list[int] = field(default_factory=list)
    """Checked but not replayed, since another version of the rules wrote them."""
    sealed: list[int] = field(default_factory=list)
    """Checked only in their public part, for want of the secret."""
    failures: dict[int, str] = field(default_factory=dict)
    """The steps that failed, and did so again, each with what was raised and where."""


class _Known(NamedTuple):
    """What a step left, by the record's own account."""

    hash: str = ""
    state_version: int = 1
    public: Json = None
    whole: Json = None
    """The position with its secrets, or None while they are unknown."""


@dataclass(slots=True)
class _Case:
    """One step on its way through the checks, with what they have found out."""

    number: int
    step: Step = field(init=False)
    hidden: Hidden | None = None
    before: _Known = field(init=False)
    after: _Known = field(init=False)
    outcome: Outcome | None = None
    """If it was replayed."""

    @property
    def given(self) -> Input | None:
        return self.hidden.input if self.hidden else self.step.input


def verify(root: Path, on_step: Callable[[int], None] = lambda number: None) -> Audit:
    """Raises `BadInput`, naming the first step that is wrong."""
    auditor = _Auditor(Record(root))
    cases: Iterable[_Case] = map(_Case, range(auditor.record.head.step + 1))
    for check in (auditor.read, auditor.examine, auditor.replay, auditor.compare):
        cases = in_batches(_passing(check, cases))
    for case in cases:
        on_step(case.number)
    auditor.finish()
    return auditor.audit


def _passing(check: Callable[[_Case], Iterable[str]], cases: Iterable[_Case]) -> Iterator[_Case]:
    for case in cases:
        try:
            wrong = next(iter(check(case)), None)
        except (LookupError, ValueError, TypeError, AttributeError, msgspec.ValidationError) as error:
            wrong = f"does not fit the position before it ({type(error).__name__})"
        if wrong:
            raise BadInput(f"{step_path(case.number)}: step {case.number} {wrong}")
        yield case


class _Auditor:
    """Each check takes the steps in order, and says what is wrong with one in words that follow "step 12"."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.keyring = record.keyring()
        self.mender = PastMender(RecordedPast(record.store, record.ruleset, self.keyring))
        self.audit = Audit()
        self.dice = DiceAuditor()
        self.hasher = PositionHasher()
        self.folded = {line.step: line for line in record.store.folded(record.head.step)}
        self.known = _Known()
        """After the last step that was examined."""
        self.position: Position | None = None
        """Where the replay stands, if the last step was replayed."""
        self.recorder: StepRecorder | None = None

    def read(self, case: _Case) -> Iterable[str]:
        """The store itself refuses a file that does not match its hash."""
        case.step = self.record.store.step(case.number)
        case.hidden = self.record.store.hidden(case.step, self.keyring)
        return ()

    def examine(self, case: _Case) -> Iterator[str]:
        step = case.step
        hidden = case.hidden
        case.before = self.known
        if step.previous != case.before.hash:
            yield "does not follow from the step before"
        public = patched(case.before.public, step.changes)
        yield from self.dice.examine(step, public["position"])
        if step.hidden and not hidden and self.keyring.find(public["position"]["lock"]["recipient"]):
            yield "has a sealed part that is damaged"
        if not self._is_indexed(step, case.given):
            yield f"disagrees with {FOLDED}"
        whole = whole_after(step, hidden, public, case.before.whole)
        if hidden and whole is not None and self.hasher.digest(whole) != hidden.result:
            yield "does not give the secret position that it claims"
        self.audit.steps += 1
        self.audit.rolls += len(step.rolls)
        self.known = case.after = _Known(step.hash, step.state_version, public, whole)

    def _is_indexed(self, step: Step, given: Input | None) -> bool:
        line = self.folded.get(step.number)
        if (line is None) != (step.receipt is None):
            return False
        return given is None or index_line(step, given) == line

    def replay(self, case: _Case) -> Iterator[str]:
        step = case.step
        given = case.given
        ruleset = self.record.ruleset
        ours = (FORMAT, __version__, ruleset.revision, ruleset.state_version)
        if given is None or case.after.whole is None or (step.number and case.before.whole is None):
            self.audit.sealed.append(step.number)
        elif (step.format, step.engine, step.revision, step.state_version) != ours:
            self.audit.older.append(step.number)
        else:
            try:
                case.outcome = self._fold(step, given, case.before)
            except PastNeeded:
                self.audit.sealed.append(step.number)
            except DiceNeeded as needed:
                yield f"cannot be replayed without {needed}"
        self.position = case.outcome.position if case.outcome else None

    def _fold(self, step: Step, given: Input, before: _Known) -> Outcome:
        ruleset = self.record.ruleset
        if isinstance(given, Opening) and not step.number:
            return open_game(ruleset, given)
        position = self.position or typed_position(ruleset, before.whole, before.state_version)
        dice = StoredDice(step.entropy, self.keyring)
        return fold_or_fail(ruleset, position, given, step.time, step.settled, dice, self.mender)

    def compare(self, case: _Case) -> Iterator[str]:
        step = case.step
        before = case.before
        if case.outcome is None:
            self.recorder = None
            return
        if self.recorder is None:
            ruleset = self.record.ruleset
            self.recorder = StepRecorder(ruleset, self.keyring, before.hash, before.public, before.whole)
        again, _ = self.recorder.write(case.outcome)
        if again.hash != step.hash:
            yield f"differs from its replay in `{_first_difference(plain(step), plain(again))}`"
        if case.outcome.error:
            self.audit.failures[step.number] = describe(case.outcome.error)
        self.audit.replayed += 1

    def finish(self) -> None:
        """Checks the position, and the published secret or, given the umpire's, the sealed position."""
        record = self.record
        if digest(self.known.public) != record.head.digest:
            raise damaged(HEAD, "this is not the position that the steps lead to")
        if record.position.finished and record.revealed.secrets:
            if not (record.position.rekeyed or record.revealed.find(record.position.lock.recipient)):
                raise damaged(REVEALED, "this is not the campaign's secret")
        elif self.keyring.find(record.position.lock.recipient):
            record.stored_whole(self.keyring)


def _first_difference(stored: Json, made: Json) -> str:
    """What happened is named before the hashes, which differ whenever anything does."""
    parts: list[str] = ["rolls", "ledger", "events", "changes", "fates", *made, *stored]
    return next(part for part in parts if stored.get(part) != made.get(part))
