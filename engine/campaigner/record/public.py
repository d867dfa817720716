"""Encodes the public document at each step. What a step left alone is reused, and so is quick to diff."""

from collections import defaultdict
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from campaigner.core.data import Json, canonical, plain
from campaigner.core.position import Position
from campaigner.core.view import View

_split = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode


class PublicEncoder:
    def __init__(self) -> None:
        self._position: dict[str, _Part] = defaultdict(_Part)
        self._view: dict[str, _Part] = defaultdict(_Part)

    def document(self, position: Position, view: View) -> Json:
        # A state may hold amounts that are equal and written differently, so it is compared as text.
        texts: dict[str, Any] = _split(canonical(replace(position, settings=None)))
        texts["settings"] = position.settings  # which may hold a whole board and rulebook, and seldom change
        filled = {name: part for name, part in asdict(view).items() if part}
        shown: dict[str, Any] = {"factions": {}, "provinces": {}} | filled
        return {
            "position": {name: self._position[name].encode(part) for name, part in texts.items()},
            "view": {name: self._view[name].encode(part) for name, part in shown.items()},
        }


class _Part:
    """One field of the position or the view, with what stood there last."""

    def __init__(self) -> None:
        self._value: object = msgspec.UNSET
        self._encoded: Json = None
        self._entries: dict[str, Any] = {}
        self._encoded_entries: dict[str, Json] = {}

    def encode(self, value: object) -> Json:
        if value is not self._value and value != self._value:
            self._encoded = self._afresh(value)
            self._value = value
        return self._encoded

    def _afresh(self, value: object) -> Json:
        if isinstance(value, msgspec.Raw):
            return self._mapping(_split(value)) if memoryview(value)[0] == ord("{") else plain(value)
        if isinstance(value, dict):
            return self._mapping(value)
        if isinstance(value, list) and isinstance(self._value, list):
            known = dict(zip(map(id, self._value), self._encoded, strict=True))
            if not known.keys().isdisjoint(map(id, value)):
                return [known.get(id(item)) or plain(item) for item in value]
        return plain(value)

    def _mapping(self, entries: dict[str, Any]) -> Json:
        last = self._entries
        encoded = self._encoded_entries
        self._entries = entries
        self._encoded_entries = {
            key: encoded[key] if key in last and (last[key] is entry or last[key] == entry) else plain(entry)
            for key, entry in entries.items()
        }
        return self._encoded_entries
