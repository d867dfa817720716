"""Puts new steps on disk, so that an interruption at any point leaves the record as it was."""

from msgspec import Struct

from campaigner.core.data import canonical, digest
from campaigner.core.fold import Outcome
from campaigner.core.inputs import OrderFile, SettingsChange
from campaigner.core.position import Position
from campaigner.core.stored import typed_position
from campaigner.record.dispatches import are_behind, write_dispatches
from campaigner.record.patch import exact_diff
from campaigner.record.steps import FORMAT, Step, StepRecorder
from campaigner.record.store import HEAD, REVEALED, Folded, Head, Store, pretty, step_path, whole_path
from campaigner.trust.sealing import seal_json
from campaigner.trust.secret import read_secrets


def index_line(step: Step, given: object) -> Folded | None:
    if not isinstance(given, OrderFile | SettingsChange):
        return None
    part = given.part if isinstance(given, OrderFile) else (1, 1)
    return Folded(step.number, given.receipt.file, given.receipt.digest, *part)


class Encoded(Struct):
    """A step, with the contents of its files."""

    step: Step
    public: bytes
    sealed: bytes | None


class Writer:
    def __init__(
        self, store: Store, recorder: StepRecorder, folded: list[Folded], recipients: list[str]
    ) -> None:
        self.store = store
        self.recorder = recorder
        self.folded = list(folded)
        self.recipients = list(recipients)
        self.position: Position | None = None
        self.warnings: list[str] = []
        """Sentences for the umpire, with no secret in them."""

    def add(self, outcome: Outcome) -> Step:
        return self.save(self.encode(outcome))

    def encode(self, outcome: Outcome) -> Encoded:
        """The first half of `add`. Each step must then be saved, in the same order."""
        step, hidden = self.recorder.write(outcome)
        self.position = outcome.position
        recipient = outcome.position.lock.recipient
        if recipient not in self.recipients:
            self.recipients.append(recipient)
        line = index_line(step, outcome.input)
        if line:
            self.folded.append(line)
        return Encoded(step, pretty(step), seal_json(canonical(hidden), [recipient]) if hidden else None)

    def save(self, encoded: Encoded) -> Step:
        step = encoded.step
        self.store.add(step_path(step.number), encoded.public)
        if encoded.sealed:
            self.store.add(step_path(step.number, "age"), encoded.sealed)
        return step

    def close(self, bookmark: str = "") -> None:
        """Makes the added steps part of the record, and brings the dispatches up to it."""
        position = self.position
        if position is not None:
            self._write_head(position, bookmark)
        elif are_behind(self.store, self.recorder):
            last = self.store.step(self.recorder.whole["step"])
            position = typed_position(self.recorder.ruleset, self.recorder.whole, last.state_version)
        else:
            return
        # After the head, so that no player learns of a step that an interruption then takes back.
        self.warnings += write_dispatches(self.store, self.recorder, position)

    def _write_head(self, position: Position, bookmark: str) -> None:
        store = self.store
        recorder = self.recorder
        public = recorder.public
        if recorder.has_secrets:
            secrets = canonical(exact_diff(public["position"], recorder.whole))
            store.add(whole_path(position.step), seal_json(secrets, [position.lock.recipient]))
        store.set_folded(self.folded)
        store.set_bookmark(position.step, bookmark)
        head = Head(
            FORMAT, position.step, recorder.previous, self.recipients, **public, digest=digest(public)
        )
        store.replace(HEAD, pretty(head))
        store.sweep(position.step)

    def reveal(self, position: Position) -> None:
        """Only after the head says that the game is over: a secret cannot be taken back."""
        kept_back = position.lock.recipient if position.rekeyed else None
        spent = (key for key in reversed(self.recipients) if key != kept_back)
        known = list(filter(None, map(self.recorder.keyring.find, spent)))
        if len(known) > len(read_secrets(self.store.text(REVEALED))):
            self.store.replace(REVEALED, "".join(f"{secret.identity}\n" for secret in known).encode())
