"""Encodes the public document at each step. What a step left alone is reused, and so is quick to diff."""

from collections import defaultdict

import msgspec

from campaigner.core.data import Json, canonical, plain
from campaigner.core.position import Position
from campaigner.core.view import View

_split = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode


class PublicEncoder:
    def __init__(self) -> None:
        self._position = _Part(levels=2)
        self._view = _Part(levels=2)

    def document(self, position: Position, view: View) -> Json:
        # A state may hold amounts that are equal and written differently, so it is compared as text.
        filled = {name: part for name, part in msgspec.structs.asdict(view).items() if part}
        return {
            "position": self._position.encode(msgspec.Raw(canonical(position))),
            "view": self._view.encode({"factions": {}, "provinces": {}} | filled),
        }


class _Part:
    """One place in the document, with what stood there last."""

    def __init__(self, levels: int) -> None:
        self._levels = levels
        self._value: object = msgspec.UNSET
        self._encoded: Json = None
        self._inner: dict[str, _Part] = defaultdict(lambda: _Part(levels - 1))

    def encode(self, value: object) -> Json:
        if value is not self._value and value != self._value:
            self._encoded = self._afresh(value)
            self._value = value
        return self._encoded

    def _afresh(self, value: object) -> Json:
        if self._levels and isinstance(value, msgspec.Raw) and memoryview(value)[0] == ord("{"):
            value = _split(value)
        if self._levels and isinstance(value, dict):
            return {key: self._inner[key].encode(part) for key, part in value.items()}
        if isinstance(value, list) and isinstance(self._value, list):
            known = dict(zip(map(id, self._value), self._encoded, strict=True))
            if not known.keys().isdisjoint(map(id, value)):
                return [known.get(id(item)) or plain(item) for item in value]
        return plain(value)
