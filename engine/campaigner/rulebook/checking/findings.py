"""The faults that checking finds. Each cause is told once."""

from collections.abc import Collection

from campaigner.core.words import listed

MOST_STEPS = 30_000
"""Parts of formulas and effects. A table or a procedure counts each time that it is used."""
FAULT_STEPS = 20
"""What a fault counts for, since advice is slow to find."""
MOST_LINES = 5


class TooLarge(Exception):
    """Checking would take too long. Says what would work."""


class Findings:
    def __init__(self, lost_words: Collection[str] = ()) -> None:
        self._lost_words = lost_words
        self._causes: dict[str | tuple[int, str], list[tuple[int, str]]] = {}
        self._steps = 0

    def step(self, steps: int = 1) -> None:
        self._steps += steps
        if self._steps > MOST_STEPS:
            raise TooLarge(
                "there is too much to check; use fewer procedures, tables and formulas in each other"
            )

    def add(self, line: int, text: str, about: str = "") -> None:
        """`about` is the name at the root of it. Faults about one name are told as one."""
        self.step(FAULT_STEPS)
        if not (about and about in self._lost_words):
            self._causes.setdefault(about or (line, text), []).append((line, text))

    def faults(self) -> list[tuple[int, str]]:
        return [_told_once(*some) for some in self._causes.values()]


def _told_once(first: tuple[int, str], *others: tuple[int, str]) -> tuple[int, str]:
    line, text = first
    lines = [str(each) for each in sorted({other for other, _ in others} - {line})]
    if not lines:
        return first
    some = [*lines[:MOST_LINES], "others"] if lines[MOST_LINES:] else lines
    return line, f"{text} (also on line{'s' * (len(lines) > 1)} {listed(some)})"
