"""A record's earlier steps and positions, worked out only when a `rewind` or an `overturn` asks."""

from campaigner.core.data import Json, digest, plain
from campaigner.core.past import PastNeeded, PastStep
from campaigner.core.position import Position
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.stored import typed_position
from campaigner.record.patch import patched
from campaigner.record.steps import Hidden, Step
from campaigner.record.store import Store
from campaigner.trust.secret import Keyring


def whole_after(step: Step, hidden: Hidden | None, public: Json, before: Json) -> Json:
    """The position with its secrets, from the one `before` it. None while they are unknown."""
    if not step.hidden:
        return public["position"]
    if hidden and (before or not step.number):
        return patched(before, hidden.changes)
    return public["position"] if hidden and hidden.result == digest(public["position"]) else None


class RecordedPast:
    """With no `keyring` it has only what is public. It reads as far as it is asked, as `advance` writes."""

    def __init__(
        self, store: Store, ruleset: AnyRuleset, keyring: Keyring | None, last: int | None = None
    ) -> None:
        self.store = store
        self.ruleset = ruleset
        self.keyring = keyring
        self.last = last
        self._steps: list[PastStep] = []
        self._positions: list[Json] = []
        self._public: Json = None

    def step(self, number: int) -> PastStep:
        if self.last is not None and number > self.last:
            raise PastNeeded(f"step {number}")
        while len(self._steps) <= number:
            self._read(self.store.step(len(self._steps)))
        return self._steps[number]

    def position(self, number: int) -> Position:
        version = self.step(number).state_version
        if self._positions[number] is None:
            raise PastNeeded(f"the secret that opens step {number}")
        # Encoded again, since a patch puts a new key last, and rules may go through keys in order.
        return typed_position(self.ruleset, plain(self._positions[number]), version)

    def _read(self, step: Step) -> None:
        self._public = patched(self._public, step.changes)
        hidden = self.store.hidden(step, self.keyring) if self.keyring else None
        before = self._positions[-1] if self._positions else None
        known = whole_after(step, hidden, self._public, before) if self.keyring else self._public["position"]
        self._positions.append(known)
        whole = hidden or step
        self._steps.append(
            PastStep(
                number=step.number,
                time=step.time,
                settled=step.settled,
                sender=step.sender,
                input=whole.input,
                private=step.sender is not None and step.input is None,
                whole=hidden is not None or not step.hidden,
                events=whole.events,
                rolls=whole.rolls,
                fates=whole.fates,
                revision=step.revision,
                state_version=step.state_version,
            )
        )
