"""What can be reached from where, as links are added."""

from collections import defaultdict
from collections.abc import Iterable

Link = tuple[str, str]
"""Two ids, in alphabetical order."""


def link(one: str, other: str) -> Link:
    return (one, other) if one <= other else (other, one)


class Graph:
    def __init__(self, links: Iterable[Link]) -> None:
        self._near: dict[str, set[str]] = defaultdict(set)
        self._groups: dict[str, set[str]] = {}
        for one, other in links:
            self.join(one, other)

    def join(self, one: str, other: str) -> None:
        self._near[one].add(other)
        self._near[other].add(one)
        smaller, larger = sorted((self.group(one), self.group(other)), key=len)
        if smaller is not larger:
            larger |= smaller
            self._groups.update(dict.fromkeys(smaller, larger))

    def neighbours(self, key: str) -> tuple[str, ...]:
        return tuple(sorted(self._near[key]))

    def within(self, steps: int, key: str) -> set[str]:
        reached = {key}
        for _ in range(steps):
            reached = reached.union(*(self._near[other] for other in reached))
        return reached

    def group(self, key: str) -> set[str]:
        """All that it can reach, itself included."""
        return self._groups.setdefault(key, {key})

    def groups(self, keys: Iterable[str]) -> list[list[str]]:
        """These, sorted into those that can reach each other. The largest group is first."""
        found: dict[int, list[str]] = defaultdict(list)
        for key in keys:
            found[id(self.group(key))].append(key)
        return sorted(found.values(), key=len, reverse=True)
