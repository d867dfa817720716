"""Encodes and hashes positions one after another, with each held order gone through only once.

Within a phase, steps only add to the orders that are held. Starting afresh each time would take their square.
"""

import hashlib

from msgspec import Raw

from campaigner.core.data import Json, canonical, digest, plain
from campaigner.core.position import Held


def _shared(old: list[Json], new: list[Json]) -> int:
    """How many of the new are the old, if they begin with all of them."""
    return len(old) if new[: len(old)] == old else 0


class HeldEncoder:
    def __init__(self) -> None:
        self._held: list[Held] = []
        self._encoded: list[Json] = []

    def encode(self, held: list[Held]) -> dict[str, Json]:
        """That part of the plain position."""
        if not held:
            return {}
        shared = _shared(self._held, held)
        self._encoded = self._encoded[:shared] + plain(held[shared:])
        self._held = held
        return {"held": self._encoded}


class _Texts:
    """Swaps each entry of a mapping for its text, which it keeps while the entry is the same object."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[Json, Raw]] = {}

    def of(self, mapping: dict[str, Json]) -> dict[str, Raw]:
        texts = {}
        for key, entry in mapping.items():
            known = self._known.get(key)
            if known is None or known[0] is not entry:
                known = self._known[key] = entry, Raw(canonical(entry))
            texts[key] = known[1]
        return texts


class PositionHasher:
    """Gives what `digest` does, and remembers the hash's state at the end of the held orders."""

    def __init__(self) -> None:
        self._large = {"settings": _Texts(), "state": _Texts()}
        self._before = b""
        self._held: list[Json] = []
        self._hash = hashlib.sha256()

    def digest(self, position: Json) -> str:
        position = dict(position)
        for name, texts in self._large.items():
            if isinstance(position.get(name), dict):
                position[name] = texts.of(position[name])
        held = position.get("held")
        if not held:
            return digest(position)
        before = canonical({key: part for key, part in position.items() if key < "held"} | {"held": []})
        after = canonical({key: part for key, part in position.items() if key > "held"})
        shared = _shared(self._held, held) if before == self._before else 0
        if not shared:
            self._hash = hashlib.sha256(before.removesuffix(b"]}"))
        for place in range(shared, len(held)):
            self._hash.update((b"," if place else b"") + canonical(held[place]))
        self._before = before
        self._held = held
        whole = self._hash.copy()
        whole.update(b"]," + after.removeprefix(b"{"))
        return whole.hexdigest()
