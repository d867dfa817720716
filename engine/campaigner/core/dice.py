"""Turns a step's entropy into rolls. Where the entropy comes from is the business of `trust`."""

import hashlib
import hmac
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from campaigner.core.data import Data, canonical, digest
from campaigner.core.position import LottoDraw, Position
from campaigner.core.time import say_time

WHEELS = (
    "bari", "cagliari", "firenze", "genova", "milano", "napoli",
    "palermo", "roma", "torino", "venezia", "nazionale",
)  # fmt: skip
HASHED_WHEELS = 8


class DiceNeeded(Exception):
    """The step cannot be taken yet. The message says what it waits for."""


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


class Fortune(Protocol):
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


def draw_entropy(draw: LottoDraw) -> Entropy:
    """From the wheels that every draw must have, so that leaving one out is no way to another roll."""
    return Entropy(
        "lotto", draw.held.isoformat(), digest([draw.wheels.get(wheel) for wheel in WHEELS[:HASHED_WHEELS]])
    )


class Dice:
    """The dice of one step."""

    def __init__(self, position: Position, after: datetime, fortune: Fortune) -> None:
        self.position, self.after, self.fortune = position, after, fortune
        self.entropy: Entropy | None = None
        self.rolls: list[Roll] = []
        self._repeats: dict[tuple[bool, str], int] = {}

    def roll(self, sides: int, label: str, secret: bool) -> int:
        if self.position.settings.dice == "table" and not secret:
            result = self._from_table(sides, label)
        else:
            # Counted apart, or a gap in the public rolls would betray a secret one.
            repeat = self._repeats[secret, label] = self._repeats.get((secret, label), -1) + 1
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
        self.entropy = self.entropy or self._gather()
        key = bytes.fromhex(self.entropy.value)
        return hmac.digest(self.fortune.secret(self.position), key, hashlib.sha256) if secret else key

    def _gather(self) -> Entropy:
        match self.position.settings.dice:
            case "table":
                return Entropy("table", "", "")
            case "lotto":
                for draw in self.position.draws:
                    if draw.held > self.after:
                        return draw_entropy(draw)
                raise DiceNeeded(f"the first Lotto draw after {say_time(self.after)}")
        return self.fortune.entropy(self.position, self.after)


class Draw:
    """A Lotto draw as the rules see it: a real one, or one rolled number by number as it is read."""

    def __init__(self, held: datetime, dice: Dice, real: LottoDraw | None = None) -> None:
        self.held, self._dice, self._real = held, dice, real
        self._rolled: dict[str, dict[int, int]] = {}

    def number(self, wheel: str, place: int = 1) -> int:
        """The first to fifth number of a wheel."""
        if self._real:
            return self._real.wheels[wheel][place - 1]
        numbers = self._rolled.setdefault(wheel, {})
        while place not in numbers:
            number = self._dice.roll(90, f"number {place} of the {wheel.title()} wheel", secret=False)
            if number not in numbers.values():
                numbers[place] = number
        return numbers[place]
