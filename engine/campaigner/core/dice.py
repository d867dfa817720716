"""Turns a step's entropy into rolls. Where the entropy comes from is the business of `trust`."""

import hashlib
import hmac
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from campaigner.core.data import Data, canonical
from campaigner.core.position import Position


class DiceNeeded(Exception):
    """The step cannot be taken yet. The message says what it waits for."""

    decider = "The dice"
    """What a preview says will decide the rest."""


class Roll(Data):
    label: str
    sides: int
    result: int
    secret: bool = False


class Entropy(Data):
    """What a step's rolls were computed from."""

    source: str
    reference: str
    """The link's number, the beacon's round, or the time of the draw."""
    value: str
    """In hex: the link, the beacon's signature, or the hash of the draw."""


TABLE = Entropy("table", "", "")


class DiceSource(Protocol):
    """Supplies what no pure function can: numbers that nobody could foresee."""

    def entropy(self, position: Position, after: datetime) -> Entropy:
        """The next link or beacon. Raises `DiceNeeded` if it is not to be had yet."""

    def secret(self, position: Position) -> bytes:
        """A key that only the umpire holds."""


class NoDice:
    """For previews, which must never learn a roll."""

    def entropy(self, position: Position, after: datetime) -> Entropy:
        raise DiceNeeded("a roll of the dice")

    def secret(self, position: Position) -> bytes:
        raise DiceNeeded("a secret roll")


@dataclass(frozen=True)
class SeededDice:
    """For games that count for nothing: the bots', and trials."""

    seed: int

    def entropy(self, position: Position, after: datetime) -> Entropy:
        value = hashlib.sha256(f"{self.seed}/{position.rolled}".encode()).hexdigest()
        return Entropy("seed", str(position.rolled), value)

    def secret(self, position: Position) -> bytes:
        return b"seeded"


def derive(key: bytes, campaign: str, serial: int, label: str, repeat: int, sides: int) -> int:
    """One roll. Nothing that a player writes goes in, so rewording an order changes nothing."""
    message = canonical(["campaigner-roll-1", campaign, serial, label, repeat])
    return int.from_bytes(hmac.digest(key, message, hashlib.sha256)) % sides + 1


class Dice:
    """The dice of one step."""

    def __init__(self, position: Position, after: datetime, dice_source: DiceSource) -> None:
        self.position = position
        self.after = after
        self.dice_source = dice_source
        self.entropy: Entropy | None = None
        self.rolls: list[Roll] = []
        self._repeats: dict[tuple[bool, str], int] = {}

    def roll(self, sides: int, label: str, secret: bool) -> int:
        if self.position.settings.dice == "table" and not secret:
            result = self._from_table(sides, label)
        else:
            # Counted apart, or a gap in the public rolls would betray a secret one.
            repeat = self._repeats.get((secret, label), 0)
            self._repeats[secret, label] = repeat + 1
            result = derive(self._key(secret), self.position.id, self.position.rolled, label, repeat, sides)
        self.rolls.append(Roll(label, sides, result, secret))
        return result

    def _from_table(self, sides: int, label: str) -> int:
        # A number too high for this die is passed over, or it would block the queue for good.
        queue = self.position.table_rolls
        for used, result in enumerate(queue, 1):
            if result <= sides:
                self.position.table_rolls = queue[used:]
                return result
        raise DiceNeeded(f"the umpire's roll of a d{sides} for {label}")

    def _key(self, secret: bool) -> bytes:
        if self.entropy is None:
            at_the_table = self.position.settings.dice == "table"
            self.entropy = TABLE if at_the_table else self.dice_source.entropy(self.position, self.after)
        key = bytes.fromhex(self.entropy.value)
        return hmac.digest(self.dice_source.secret(self.position), key, hashlib.sha256) if secret else key
