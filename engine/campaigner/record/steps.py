"""The stored form of a step, split into what is public and what is sealed."""

from datetime import datetime

from msgspec import field

from campaigner.core.data import Data, Json, digest
from campaigner.core.dice import Entropy, Roll
from campaigner.core.events import Event
from campaigner.core.fates import Fate, public_fates
from campaigner.core.fold import Outcome
from campaigner.core.inputs import Input, Migration, OrderFile, Receipt, SettingsChange
from campaigner.core.judge import is_private
from campaigner.core.ledger import Entry
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.visibility import is_public, publicly
from campaigner.record.encoders import PositionEncoder, ViewEncoder
from campaigner.record.held import PositionHasher
from campaigner.record.patch import diff
from campaigner.trust.secret import Keyring
from campaigner.version import __version__

FORMAT = 2
"""Format 2 only adds to format 1, so one reader serves both. An older record changes at its next step."""


class Step(Data, kw_only=True):
    format: int
    number: int
    time: datetime
    settled: datetime
    engine: str
    revision: int
    state_version: int
    sender: str | None = None
    receipt: Receipt | None = None
    input: Input | None = None
    """None if it is in the sealed part."""
    events: list[Event]
    ledger: list[Entry]
    rolls: list[Roll]
    fates: list[Fate] = field(default_factory=list)
    entropy: Entropy | None = None
    changes: list[Json]
    """To the public document: `position` and `view`."""
    hidden: str | None = None
    """The hash of the sealed part."""
    previous: str
    hash: str = ""


class Hidden(Data, kw_only=True):
    """The whole of a step. The salt keeps anyone from testing guesses against its public hash."""

    salt: str
    input: Input
    events: list[Event]
    ledger: list[Entry]
    rolls: list[Roll]
    fates: list[Fate] = field(default_factory=list)
    changes: list[Json]
    """To the whole position."""
    result: str
    """The hash of the whole position afterwards."""


def hash_of(step: Json) -> str:
    return digest({key: value for key, value in step.items() if key != "hash"})


class StepRecorder:
    """Writes outcomes down as steps, one after another."""

    def __init__(
        self,
        ruleset: AnyRuleset,
        keyring: Keyring,
        previous: str = "",
        public: Json = None,
        whole: Json = None,
    ) -> None:
        self.ruleset = ruleset
        self.keyring = keyring
        self.previous = previous
        self.public: Json = public or {"position": None}
        self.whole: Json = whole
        self._seen = PositionEncoder()
        self._view = ViewEncoder()
        self._whole = PositionEncoder()
        self._hasher = PositionHasher()

    @property
    def has_secrets(self) -> bool:
        return self.whole is not self.public["position"] and self.whole != self.public["position"]

    def write(self, outcome: Outcome) -> tuple[Step, Hidden | None]:
        position = outcome.position
        given = outcome.input
        game, view = outcome.public or publicly(self.ruleset, position)
        seen = game.position
        public = {"position": self._seen.encode(seen), "view": self._view.encode(view)}
        whole = public["position"] if seen is position else self._whole.encode(position)
        private = isinstance(given, OrderFile) and is_private(game, given.sender, given.sealed)
        # With fog every step has a sealed part, or its absence would itself tell something.
        keeps_secrets = game.secrets_hidden or seen is not position or self.has_secrets
        hidden = self._hidden(outcome, whole) if private or keeps_secrets else None
        step = Step(
            format=FORMAT,
            number=position.step,
            time=position.time,
            settled=outcome.settled,
            engine=__version__,
            revision=self.ruleset.revision,
            state_version=self.ruleset.state_version,
            sender=given.sender if isinstance(given, OrderFile) else None,
            receipt=given.receipt if isinstance(given, OrderFile | SettingsChange) else None,
            input=None if private or (hidden and isinstance(given, Migration)) else given,
            events=[event for event in outcome.events if event.audience is None],
            ledger=[entry for entry in outcome.ledger if is_public(game, entry)],
            rolls=[roll for roll in outcome.rolls if not roll.secret],
            fates=public_fates(outcome.fates, outcome.events),
            entropy=outcome.entropy,
            changes=self._changes(self.public, public, given),
            hidden=digest(hidden) if hidden else None,
            previous=self.previous,
        )
        step.hash = self.previous = digest(step)
        self.public = public
        self.whole = whole
        return step, hidden

    def _hidden(self, outcome: Outcome, whole: Json) -> Hidden:
        position = outcome.position
        return Hidden(
            salt=self.keyring.need(position.lock.recipient).key(f"salt {position.step}").hex(),
            input=outcome.input,
            events=outcome.events,
            ledger=outcome.ledger,
            rolls=outcome.rolls,
            fates=list(outcome.fates),
            changes=self._changes(self.whole, whole, outcome.input),
            result=self._hasher.digest(whole),
        )

    def _changes(self, old: Json, new: Json, given: Input) -> list[Json]:
        return diff(None if isinstance(given, Migration) or not self.previous else old, new)
