"""Every public roll, with all that a reader needs to work it out again."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

import msgspec

from campaigner.core.data import Json
from campaigner.core.dice import Entropy, Roll
from campaigner.core.lotto.draws import HASHED_WHEELS, WHEELS, draw_entropy
from campaigner.core.position import LottoDraw
from campaigner.publish.chronicle import Entry
from campaigner.record.steps import Step

OUTCOMES = 6


@dataclass(frozen=True)
class StepRolls:
    """The rolls of one step."""

    number: int
    time: datetime
    outcomes: list[str]
    rolls: list[Roll]
    entropy: Entropy
    serial: int
    """How many steps had rolled before."""
    wheels: dict[str, tuple[int, ...] | None] | None
    """The Lotto draw behind the entropy, if there is one."""
    struck_by: int | None

    @property
    def working(self) -> str:
        """Python that prints the rolls, after the recipe. Empty if all came from the umpire's own dice."""
        lines = list(self._calls())
        key = f"lotto({self.wheels!r})" if self.wheels else f'"{self.entropy.value}"'
        return "\n".join([f"key = {key}", *lines]) if lines else ""

    def _calls(self) -> Iterator[str]:
        repeats: Counter[tuple[bool, str]] = Counter()
        for roll in self.rolls:
            if roll.secret or self.entropy.source != "table":
                key = "secret(key)" if roll.secret else "key"
                repeat = repeats[roll.secret, roll.label]
                yield f"print(roll({key}, {self.serial}, {roll.label!r}, {repeat}, {roll.sides}))"
                repeats[roll.secret, roll.label] += 1


def step_rolls(step: Step, entry: Entry, position: Json) -> StepRolls:
    """`position` is the public one after the step."""
    entropy = step.entropy or Entropy("table", "", "")
    draws = msgspec.convert(position.get("draws", ()), list[LottoDraw])
    used = next((draw.wheels for draw in draws if draw_entropy(draw) == entropy), None)
    wheels = {name: used.get(name) for name in WHEELS[:HASHED_WHEELS]} if used else None
    # An event that shows its sums is likely to be one that a die decided.
    worked = [p.event.text for p in entry.passages if p.event.details and not p.quiet]
    outcomes = worked[:OUTCOMES] or [entry.gist]
    serial = position.get("rolled", 0) - 1
    return StepRolls(step.number, step.time, outcomes, step.rolls, entropy, serial, wheels, entry.struck_by)
