"""Makes positions and views plain, step after step. What a step left alone is reused, and quick to diff."""

from collections import defaultdict
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from campaigner.core.data import Json, plain
from campaigner.core.position import Position
from campaigner.core.view import View
from campaigner.record.held import HeldEncoder
from campaigner.record.patch import common_ends, differing_keys

_text = msgspec.json.Encoder(order="deterministic").encode
_split = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode


class PositionEncoder:
    def __init__(self) -> None:
        self._parts: dict[str, _Part] = defaultdict(_Part)
        self._held = HeldEncoder()

    def encode(self, position: Position) -> Json:
        # A state may hold amounts that are equal and written differently, so it is compared as text.
        texts: dict[str, Any] = _split(_text(replace(position, state=None, settings=None, held=[])))
        texts["state"] = msgspec.Raw(_text(position.state))
        texts["settings"] = position.settings  # which may hold a whole board and rulebook, and seldom change
        return _encode_each(texts, self._parts) | self._held.encode(position.held)


class ViewEncoder:
    def __init__(self) -> None:
        self._parts: dict[str, _Part] = defaultdict(_Part)

    def encode(self, view: View) -> Json:
        filled = {name: part for name, part in asdict(view).items() if part}
        return _encode_each({"factions": {}, "provinces": {}} | filled, self._parts)


def _encode_each(fields: dict[str, Any], parts: dict[str, "_Part"]) -> dict[str, Json]:
    encoded = {}
    for name, value in fields.items():
        part = parts[name]
        if value != part.value:
            part.change_to(value)
        encoded[name] = part.encoded
    return encoded


class _Part:
    """One field of the position or the view, with what stood there last."""

    def __init__(self) -> None:
        self.value: object = msgspec.UNSET
        self.encoded: Json = None
        self._entries: dict[str, Any] = {}
        self._encoded_entries: dict[str, Json] = {}

    def change_to(self, value: object) -> None:
        if isinstance(value, msgspec.Raw) and memoryview(value)[0] == ord("{"):
            self.encoded = self._mapping(_split(value))
        elif isinstance(value, dict):
            self.encoded = self._mapping(value)
        elif isinstance(value, list) and isinstance(self.value, list):
            self.encoded = self._list(self.value, value)
        else:
            self.encoded = plain(value)
        self.value = value

    def _list(self, old: list[Any], new: list[Any]) -> Json:
        start, end = common_ends(old, new)
        between = plain(new[start : len(new) - end])
        return self.encoded[:start] + between + self.encoded[len(old) - end :]

    def _mapping(self, entries: dict[str, Any]) -> Json:
        encoded = self._encoded_entries.copy()
        for key in differing_keys(self._entries, entries):
            if key in entries:
                encoded[key] = plain(entries[key])
            else:
                del encoded[key]
        self._entries = entries
        self._encoded_entries = encoded
        return encoded
