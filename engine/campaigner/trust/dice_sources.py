"""Where a step's entropy comes from when it is taken, and how it is checked afterwards."""

import hashlib
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime

from campaigner.core.dice import DiceNeeded, Entropy
from campaigner.core.position import Position
from campaigner.trust import drand
from campaigner.trust.secret import LINKS, Keyring, Secret


@dataclass
class LiveDice:
    keyring: Keyring
    online: bool = True
    notes: list[str] = field(default_factory=list)
    """What the relays answered, when none gave the beacon."""
    _beacons: dict[int, str | None] = field(default_factory=dict)

    def entropy(self, position: Position, after: datetime) -> Entropy:
        if position.settings.dice == "drand":
            return self._beacon(drand.round_after(after), position.settings.relays or drand.RELAYS)
        link = position.rolled - position.lock.since + 1
        if link > LINKS:
            raise DiceNeeded("the umpire's `rekey`, since the hash chain is used up")
        return Entropy("chain", str(link), self._secret(position).chain[link].hex())

    def secret(self, position: Position) -> bytes:
        return self._secret(position).key("hidden")

    def _secret(self, position: Position) -> Secret:
        secret = self.keyring.find(position.lock.recipient)
        if secret:
            return secret
        raise DiceNeeded("the umpire's secret, or a `rekey`")

    def _beacon(self, number: int, relays: tuple[str, ...]) -> Entropy:
        if number not in self._beacons:
            self._beacons[number] = self._fetch(number, relays) if self.online else None
        signature = self._beacons[number]
        if signature:
            return Entropy("drand", str(number), signature)
        raise DiceNeeded(f"round {number} of the drand beacon")

    def _fetch(self, number: int, relays: tuple[str, ...]) -> str | None:
        early = (drand.round_time(number) - datetime.now(UTC)).total_seconds() + 1
        if early > 2 * drand.PERIOD:
            return None
        time.sleep(max(early, 0))  # an order committed this moment needs a round that is seconds away
        try:
            return drand.fetch(number, relays)
        except drand.NoBeacon as error:
            self.notes.append(f"No relay gave round {number}. {error}")
            return None


@dataclass
class StoredDice:
    """Gives a step the entropy that it was recorded with, for a replay."""

    stored: Entropy | None
    keyring: Keyring

    def entropy(self, position: Position, after: datetime) -> Entropy:
        if self.stored is None or self.stored.source != position.settings.dice:
            raise DiceNeeded("entropy that the step does not have")
        return self.stored

    def secret(self, position: Position) -> bytes:
        return LiveDice(self.keyring).secret(position)


def follows(link: str, earlier: str, gap: int) -> bool:
    value = bytes.fromhex(link)
    for _ in range(gap):
        value = hashlib.sha256(value).digest()
    return value.hex() == earlier
