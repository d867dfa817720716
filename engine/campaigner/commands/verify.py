"""Checks a record from its first step: every hash, link, beacon and roll, and then the rules themselves."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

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
from campaigner.record.steps import Step, StepRecorder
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


def verify(root: Path, on_step: Callable[[int], None] = lambda number: None) -> Audit:
    """Raises `BadInput`, naming the first step that is wrong."""
    auditor = _Auditor(Record(root))
    for number in range(auditor.record.head.step + 1):
        step = auditor.record.store.step(number)
        try:
            wrong = next(auditor.examine(step), None)
        except (LookupError, ValueError, TypeError, AttributeError, msgspec.ValidationError) as error:
            wrong = f"does not fit the position before it ({type(error).__name__})"
        if wrong:
            raise BadInput(f"{step_path(number)}: step {number} {wrong}")
        on_step(number)
    auditor.finish()
    return auditor.audit


class _Auditor:
    """Goes through the steps in order, remembering what the last one left."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.keyring = record.keyring()
        self.mender = PastMender(RecordedPast(record.store, record.ruleset, self.keyring))
        self.audit = Audit()
        self.dice = DiceAuditor()
        self.hasher = PositionHasher()
        self.folded = {line.step: line for line in record.store.folded(record.head.step)}
        self.previous = ""
        self.version = 1
        """The last step's hash, and the version of its state."""
        self.public: Json = None
        self.whole: Json = None
        """The position with its secrets, or None while they are unknown."""
        self.replay: tuple[Position, StepRecorder] | None = None
        """Where the replay stands, if the last step was replayed."""

    def examine(self, step: Step) -> Iterator[str]:
        """What is wrong with the step, in words that follow "step 12"."""
        if step.previous != self.previous:
            yield "does not follow from the step before"
        public = patched(self.public, step.changes)
        yield from self.dice.examine(step, public["position"])
        hidden = self.record.store.hidden(step, self.keyring)
        if step.hidden and not hidden and self.keyring.find(public["position"]["lock"]["recipient"]):
            yield "has a sealed part that is damaged"
        given = hidden.input if hidden else step.input
        if not self._is_indexed(step, given):
            yield f"disagrees with {FOLDED}"
        whole = whole_after(step, hidden, public, self.whole)
        if hidden and whole is not None and self.hasher.digest(whole) != hidden.result:
            yield "does not give the secret position that it claims"
        yield from self._judge_again(step, given, whole)
        self.audit.steps += 1
        self.audit.rolls += len(step.rolls)
        self.previous = step.hash
        self.public = public
        self.whole = whole
        self.version = step.state_version

    def _is_indexed(self, step: Step, given: Input | None) -> bool:
        line = self.folded.get(step.number)
        if (line is None) != (step.receipt is None):
            return False
        return given is None or index_line(step, given) == line

    def _judge_again(self, step: Step, given: Input | None, whole: Json) -> Iterator[str]:
        ruleset = self.record.ruleset
        ours = (__version__, ruleset.revision, ruleset.state_version)
        replay = self.replay
        self.replay = None
        if given is None or whole is None or (step.number and self.whole is None):
            self.audit.sealed.append(step.number)
            return
        if (step.engine, step.revision, step.state_version) != ours:
            self.audit.older.append(step.number)
            return
        last, recorder = replay or (
            None,
            StepRecorder(ruleset, self.keyring, self.previous, self.public, self.whole),
        )
        try:
            outcome = self._replay(step, given, last)
        except PastNeeded:
            self.audit.sealed.append(step.number)
            return
        except DiceNeeded as needed:
            yield f"cannot be replayed without {needed}"
            return
        again, _ = recorder.write(outcome)
        if again.hash != step.hash:
            yield f"differs from its replay in `{_first_difference(plain(step), plain(again))}`"
        if outcome.error:
            self.audit.failures[step.number] = describe(outcome.error)
        self.replay = outcome.position, recorder
        self.audit.replayed += 1

    def _replay(self, step: Step, given: Input, last: Position | None) -> Outcome:
        ruleset = self.record.ruleset
        if isinstance(given, Opening) and not step.number:
            return open_game(ruleset, given)
        before = last or typed_position(ruleset, self.whole, self.version)
        dice = StoredDice(step.entropy, self.keyring)
        return fold_or_fail(ruleset, before, given, step.time, step.settled, dice, self.mender)

    def finish(self) -> None:
        """Checks the position, and the published secret or, given the umpire's, the sealed position."""
        record = self.record
        if digest(self.public) != record.head.digest:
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
