"""The base of everything that is stored, and its one canonical spelling."""

import hashlib
from typing import Any

import msgspec

Json = Any


def _hyphenate(name: str) -> str:
    # A trailing underscore only dodges a Python keyword: `from_` is written `from`.
    return name.rstrip("_").replace("_", "-")


class Data(msgspec.Struct, rename=_hyphenate, omit_defaults=True, forbid_unknown_fields=True):
    """A typed value that is written with hyphens, and without its defaults."""


canonical = msgspec.json.Encoder(order="sorted").encode


def _number(text: str) -> int | float:
    # 5.0 equals 5 but hashes differently, so only one of them may ever be stored.
    value = float(text)
    return int(value) if value.is_integer() else value


_read = msgspec.json.Decoder(float_hook=_number).decode


def digest(value: object) -> str:
    return hashlib.sha256(canonical(value)).hexdigest()


def plain(value: object) -> Json:
    """The value as dicts, lists, strings and numbers, exactly as it would be read back from a file."""
    return _read(canonical(value))
