"""Checks a record from its first step: every hash, link, beacon and roll, and then the rules themselves."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from campaigner.core.data import Json, digest, plain
from campaigner.core.dice import DiceNeeded, derive, draw_entropy
from campaigner.core.fold import Outcome, fold, open_game
from campaigner.core.inputs import Input, Opening
from campaigner.core.position import LottoDraw, Position
from campaigner.core.problems import BadInput
from campaigner.record.campaign import Record
from campaigner.record.patch import patched
from campaigner.record.steps import Hidden, Scribe, Step, typed_position
from campaigner.record.store import FOLDED, REVEALED, damaged, step_path
from campaigner.record.writer import index_line
from campaigner.trust import drand
from campaigner.trust.fortune import StoredDice, follows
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
    def __init__(self, record: Record) -> None:
        self.record, self.keyring, self.audit = record, record.keyring(), Audit()
        self.previous, self.link, self.link_index = "", "", 0
        self.public: Json = None
        self.whole: Json = None
        """None while the secrets in it are unknown."""
        self.position: Position | None = None
        """The same, typed, when the step before was replayed."""
        self.version = 1
        self.folded = {line.step: line for line in record.store.folded(record.head.step)}

    def examine(self, step: Step) -> Iterator[str]:
        if step.previous != self.previous:
            yield "does not follow from the step before"
        public = patched(self.public, step.changes)
        if digest(public) != step.result:
            yield "does not give the position that it claims"
        yield from self._dice(step, public["position"])
        hidden = self.record.store.hidden(step, self.keyring)
        if step.hidden and not hidden and self.keyring.find(public["position"]["lock"]["recipient"]):
            yield "has a sealed part that is damaged"
        given = hidden.input if hidden else step.input
        if (step.receipt is None) == (step.number in self.folded) or (
            given and index_line(step, given) != self.folded.get(step.number)
        ):
            yield f"disagrees with {FOLDED}"
        whole = self._whole_after(step, hidden, public)
        if hidden and whole is not None and digest(whole) != hidden.result:
            yield "does not give the secret position that it claims"
        yield from self._judge_again(step, given, whole)
        self.audit.steps += 1
        self.previous, self.public, self.whole, self.version = step.hash, public, whole, step.state_version

    def _whole_after(self, step: Step, hidden: Hidden | None, public: Json) -> Json:
        if not step.hidden:
            return public["position"]
        if hidden and hidden.result == digest(public["position"]):
            return public["position"]
        return patched(self.whole, hidden.changes) if hidden and (self.whole or not step.number) else None

    def _dice(self, step: Step, after: Json) -> Iterator[str]:
        before = self.public["position"] if self.public else after
        if entropy := step.entropy:
            if entropy.source != before["settings"].get("dice", "chain"):
                yield "takes its dice from another source than the campaign's"
            yield from self._source(step, before, after)
        if entropy and entropy.source != "table":
            repeats, key = Counter[str](), bytes.fromhex(entropy.value)
            for roll in step.rolls:
                serial = before.get("rolled", 0)
                if roll.result != derive(
                    key, before["id"], serial, roll.label, repeats[roll.label], roll.sides
                ):
                    yield f"has a roll for {roll.label} that its dice do not give"
                repeats[roll.label] += 1
        elif step.rolls and not _in_order(
            [roll.result for roll in step.rolls], before.get("table-rolls", [])
        ):
            yield "has rolls that the umpire did not enter"
        self.audit.rolls += len(step.rolls)
        if after["lock"] != before["lock"] or not self.public:
            self.link, self.link_index = after["lock"]["anchor"], 0

    def _source(self, step: Step, before: Json, after: Json) -> Iterator[str]:
        assert step.entropy
        source, reference, value = step.entropy.source, step.entropy.reference, step.entropy.value
        if source == "chain":
            # Steps rolled from another source in between leave links unused.
            index = before.get("rolled", 0) - before["lock"].get("since", 0) + 1
            if reference != str(index) or not follows(value, self.link, index - self.link_index):
                yield "has a link that is not the next of the hash chain"
            self.link, self.link_index = value, index
        elif source == "drand":
            if reference != str(drand.round_after(step.settled)) or not drand.is_genuine(
                int(reference), value
            ):
                yield "has a beacon that is not drand's for its time"
        elif source == "lotto":
            draws = msgspec.convert(after.get("draws", []), list[LottoDraw])
            if step.entropy not in map(draw_entropy, draws):
                yield "rolls from a Lotto draw that was not entered"

    def _judge_again(self, step: Step, given: Input | None, whole: Json) -> Iterator[str]:
        ruleset, last = self.record.ruleset, self.position
        self.position = None
        if given is None or whole is None or (step.number and self.whole is None):
            self.audit.sealed.append(step.number)
        elif (step.engine, step.revision, step.state_version) != (
            __version__,
            ruleset.revision,
            ruleset.state_version,
        ):
            self.audit.older.append(step.number)
        else:
            try:
                outcome = self._replay(step, given, last)
            except DiceNeeded as needed:
                yield f"cannot be replayed without {needed}"
                return
            again, _ = Scribe(ruleset, self.keyring, self.previous, self.public, self.whole).write(outcome)
            if again.hash != step.hash:
                stored, made = plain(step), plain(again)
                part = next(key for key in [*_TELLING, *made, *stored] if stored.get(key) != made.get(key))
                yield f"differs from its replay in `{part}`"
            self.position = outcome.position
            self.audit.replayed += 1

    def _replay(self, step: Step, given: Input, last: Position | None) -> Outcome:
        ruleset = self.record.ruleset
        if isinstance(given, Opening) and not step.number:
            return open_game(ruleset, given)
        before = last or typed_position(ruleset, self.whole, self.version)
        return fold(ruleset, before, given, step.time, step.settled, StoredDice(step.entropy, self.keyring))

    def finish(self) -> None:
        record = self.record
        if record.position.finished and record.revealed.secrets:
            if not record.revealed.find(record.position.lock.recipient):
                raise damaged(REVEALED, "this is not the campaign's secret")
        elif self.keyring.find(record.position.lock.recipient):
            record.stored_whole(self.keyring)


_TELLING = ("rolls", "ledger", "events", "changes")


def _in_order(wanted: list[int], queue: list[int]) -> bool:
    rest = iter(queue)
    return all(result in rest for result in wanted)
