"""When draws are held, what they hold, and how they stand in for dice."""

from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from msgspec import Struct

from campaigner.core.data import digest
from campaigner.core.dice import Dice, DiceNeeded, DiceSource, Entropy
from campaigner.core.position import LottoDraw, Position
from campaigner.core.time import say_time

WHEELS = (
    "bari", "cagliari", "firenze", "genova", "milano", "napoli",
    "palermo", "roma", "torino", "venezia", "nazionale",
)  # fmt: skip
"""The Lotto's wheels, in the order in which results are printed."""
HASHED_WHEELS = 8
DRAW_HOUR = time(20)
DRAW_DAYS = (1, 3, 5)  # Tuesday, Thursday and Saturday


def in_rome(day: date, at: time = DRAW_HOUR) -> datetime:
    return datetime.combine(day, at, ZoneInfo("Europe/Rome")).astimezone(UTC)


@lru_cache(maxsize=16)
def next_draw(after: datetime) -> datetime:
    days = (after.date() + timedelta(n) for n in range(8))
    times = (in_rome(day) for day in days if day.weekday() in DRAW_DAYS)
    return next(held for held in times if held > after)


def draw_entropy(draw: LottoDraw) -> Entropy:
    """From the wheels that every draw must have, so that leaving one out is no way to another roll."""
    return Entropy(
        "lotto", draw.held.isoformat(), digest([draw.wheels.get(wheel) for wheel in WHEELS[:HASHED_WHEELS]])
    )


class LottoDice(Struct, frozen=True):
    """With `dice: lotto`, takes a step's entropy from the draws that the umpire has entered."""

    otherwise: DiceSource

    def entropy(self, position: Position, after: datetime) -> Entropy:
        if position.settings.dice != "lotto":
            return self.otherwise.entropy(position, after)
        for draw in position.draws:
            if draw.held > after:
                return draw_entropy(draw)
        raise DiceNeeded(f"the first Lotto draw after {say_time(after)}")

    def secret(self, position: Position) -> bytes:
        return self.otherwise.secret(position)


class Draw:
    """A Lotto draw as the rules see it: a real one, or one rolled number by number as it is read."""

    def __init__(self, held: datetime, dice: Dice, real: LottoDraw | None = None) -> None:
        self.held = held
        self._dice = dice
        self._real = real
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
