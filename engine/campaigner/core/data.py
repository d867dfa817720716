"""The base of everything that is stored, and its one canonical spelling."""

import hashlib
from functools import cache
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")
Json = Any


def _hyphenate(name: str) -> str:
    # A trailing underscore only dodges a Python keyword: `from_` is written `from`.
    return name.rstrip("_").replace("_", "-")


class Data(msgspec.Struct, rename=_hyphenate, omit_defaults=True, forbid_unknown_fields=True):
    """A typed value that is written with hyphens, and without its defaults."""


canonical = msgspec.json.Encoder(order="sorted").encode


def digest(value: object) -> str:
    return hashlib.sha256(canonical(value)).hexdigest()


def plain(value: object) -> Json:
    """The value as dicts, lists, strings and numbers, exactly as it would be read back from a file."""
    return msgspec.json.decode(canonical(value))


@cache
def _decoder(kind: type[T]) -> msgspec.json.Decoder[T]:
    return msgspec.json.Decoder(kind)


def clone(value: T) -> T:
    """A deep copy made through JSON, so that play is the same whether or not the game was saved between."""
    kind: Any = type(value)
    copy: T = _decoder(kind).decode(canonical(value))
    return copy
