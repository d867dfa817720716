"""A campaign's record, opened for reading. Nothing here judges the past again."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from campaigner.core.data import Json, digest, plain
from campaigner.core.failure import describe
from campaigner.core.game import AnyGame
from campaigner.core.position import NO_SECRET, Position
from campaigner.core.problems import BadInput
from campaigner.core.seats.newcomers import joined
from campaigner.core.settings import Settings
from campaigner.core.stored import typed_position
from campaigner.core.view import View
from campaigner.core.visibility import seen_by, sheets
from campaigner.record.past import RecordedPast
from campaigner.record.patch import patched
from campaigner.record.steps import Hidden, Step
from campaigner.record.store import HEAD, REVEALED, WAITING, Store, damaged, step_path, whole_path
from campaigner.rulebook import ruleset_of
from campaigner.trust.secret import Keyring, Secret, read_secrets

T = TypeVar("T")
CHART = "map/chart.json"


class Record:
    def __init__(self, root: Path, read: Callable[[str], bytes | None] | None = None) -> None:
        self.root = root
        self.store = Store(root, read)
        self.head = self.store.head()
        self.last = self.store.step(self.head.step)
        if (self.head.hash, digest(self.head.public)) != (self.last.hash, self.head.digest):
            raise damaged(HEAD, f"this is not the position that step {self.head.step} left")
        self.ruleset = ruleset_of(msgspec.convert(self.head.position["settings"], Settings))
        if self.last.state_version > self.ruleset.state_version:
            raise BadInput(
                f"{HEAD}: written by a newer version of these rules; upgrade Campaigner to open it"
            )
        self.position = typed_position(self.ruleset, self.head.position, self.last.state_version)
        """As the public sees it."""
        self.settings = self.position.settings
        self.terms = self.ruleset.terms(self.settings)
        self.board = joined(self.terms.board, self.position.admitted)
        self.warnings: list[str] = []

    @cached_property
    def view(self) -> View:
        return replace(msgspec.convert(self.head.view, View), tables=self.ask_rules("the tables", sheets))

    def ask_rules(self, part: str, make: Callable[[AnyGame], list[T]]) -> list[T]:
        """A part of what the public sees. If the rules fail to make it, the rest is still shown."""
        try:
            return make(self.game())
        except Exception as error:
            self.warnings.append(f"The rules failed to make {part}, which are left out. {describe(error)}")
            return []

    @property
    def waiting(self) -> str:
        """Why the clock has stopped, if it has, in a sentence."""
        return self.store.text(WAITING)

    @property
    def chart(self) -> Path:
        return self.root / CHART if self.settings.board else self.ruleset.map(self.terms.options).chart

    @cached_property
    def revealed(self) -> Keyring:
        """The secrets that were published when the game ended."""
        return Keyring(read_secrets(self.store.text(REVEALED)) if self.position.finished else (), REVEALED)

    def keyring(self) -> Keyring:
        """The published secrets, or else the umpire's own. Public output must never call this."""
        if self.revealed.secrets and not self.position.rekeyed:
            return self.revealed
        return self.own_keyring()

    def own_keyring(self) -> Keyring:
        """The umpire's secrets, with any that have been published."""
        own = Keyring.of(self.root)
        own.secrets += [secret for secret in self.revealed.secrets if not own.find(secret.recipient)]
        if NO_SECRET in self.head.recipients and not own.find(NO_SECRET):
            own.secrets.append(Secret.known_to_all())
        return own

    def game(self, now: datetime | None = None) -> AnyGame:
        return seen_by(self.ruleset, self.position, None, now)

    def steps(self, since: int = 0) -> Iterator[Step]:
        """What is public of each step. After the end, that includes what was sealed."""
        for number in range(since, self.head.step + 1):
            step = self.store.step(number)
            whole = self.store.hidden(step, self.revealed) if self.revealed.secrets else None
            if whole:
                step = replace(
                    step, input=whole.input, events=whole.events, ledger=whole.ledger, rolls=whole.rolls
                )
                step.fates = whole.fates
            yield step

    def public_past(self) -> RecordedPast:
        return RecordedPast(
            self.store, self.ruleset, self.revealed if self.revealed.secrets else None, self.head.step
        )

    def history(self) -> Iterator[tuple[Step, Json]]:
        """Each step with the public document after it: plain `position` and `view`, not to be changed."""
        public = None
        for step in self.steps():
            public = patched(public, step.changes)
            yield step, public

    def _opened(self, step: Step, recipient: str, keyring: Keyring) -> Hidden:
        """The sealed part of a step that has one."""
        keyring.need(recipient)
        hidden = self.store.hidden(step, keyring)
        if hidden is None:
            raise damaged(step_path(step.number, "age"), "the file is damaged")
        return hidden

    def stored_whole(self, keyring: Keyring) -> Json:
        """The position with its secrets, as it is stored."""
        if not self.last.hidden or self.position.finished:
            return self.head.position
        hidden = self._opened(self.last, self.position.lock.recipient, keyring)
        if hidden.result == digest(self.head.position):
            return self.head.position
        whole = self.store.unsealed(whole_path(self.last.number), keyring)
        if isinstance(whole, list):  # a patch to the public position; release 1 sealed the position itself
            try:
                # Encoded again, since a patch puts a new key last, and rules may go through keys in order.
                whole = plain(patched(self.head.position, whole))
            except (LookupError, TypeError, ValueError, AttributeError):
                whole = None
        if digest(whole) != hidden.result:
            raise damaged(
                whole_path(self.last.number), f"this is not the position that step {self.head.step} left"
            )
        return whole

    def whole(self, keyring: Keyring) -> Position:
        return typed_position(self.ruleset, self.stored_whole(keyring), self.last.state_version)

    def whole_at(self, number: int, keyring: Keyring) -> Position:
        """The position with its secrets, as a step left it."""
        if number == self.head.step:
            return self.whole(keyring)
        whole = None
        for step, public in islice(self.history(), number + 1):
            seen = public["position"]
            hidden = self._opened(step, seen["lock"]["recipient"], keyring) if step.hidden else None
            whole = patched(whole, hidden.changes) if hidden else seen
        # Encoded again, since a patch puts a new key last, and rules may go through keys in order.
        return typed_position(self.ruleset, plain(whole), step.state_version)
