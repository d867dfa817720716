"""The faults that checking finds. Each cause is told once."""

from collections.abc import Collection

from campaigner.core.words import listed

MOST_STEPS = 30_000
"""Parts of formulas and effects. A table or a procedure counts each time that it is used."""
FAULT_STEPS = 20
"""What a fault counts for, since advice is slow to find."""
MOST_LINES = 5
Finding = tuple[int, str]
"""A line, and what is wrong there."""


class TooLarge(Exception):
    """Checking would take too long."""


class Findings:
    def __init__(self, lost_words: Collection[str] = ()) -> None:
        self._lost_words = lost_words
        self._causes: dict[str | Finding, list[Finding]] = {}
        self._steps = 0
        self.warnings: set[Finding] = set()
        """Of what can be played, but is hardly what was meant."""

    def step(self, steps: int = 1) -> None:
        self._steps += steps
        if self._steps > MOST_STEPS:
            raise TooLarge

    def add(self, line: int, text: str, about: str = "") -> None:
        """`about` is the name at the root of it. Faults about one name are told as one."""
        self.step(FAULT_STEPS)
        if not (about and about in self._lost_words):
            self._causes.setdefault(about or (line, text), []).append((line, text))

    def warn(self, line: int, text: str) -> None:
        self.warnings.add((line, text))

    def faults(self) -> list[Finding]:
        return [_told_once(*some) for some in self._causes.values()]


def _told_once(first: Finding, *others: Finding) -> Finding:
    line, text = first
    lines = [str(each) for each in sorted({other for other, _ in others} - {line})]
    if not lines:
        return first
    some = [*lines[:MOST_LINES], "others"] if lines[MOST_LINES:] else lines
    return line, f"{text} (also on line{'s' * (len(lines) > 1)} {listed(some)})"
