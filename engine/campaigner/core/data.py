"""The base of everything that is stored, its one canonical spelling, and what its types say of it."""

import hashlib
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

Json = Any
"""Plain data: dicts, lists, text, numbers, booleans and None."""


def _hyphenate(name: str) -> str:
    # A trailing underscore only dodges a Python keyword: `from_` is written `from`.
    return name.rstrip("_").replace("_", "-")


class Data(msgspec.Struct, rename=_hyphenate, omit_defaults=True, forbid_unknown_fields=True):
    """A typed value that is written with hyphens, and without its defaults."""


class Frozen(msgspec.Struct, frozen=True, rename=_hyphenate, omit_defaults=True, forbid_unknown_fields=True):
    """`Data` that never changes, and so need not be copied at each step. A subclass repeats `frozen=True`."""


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


def unwrap(kind: inspect.Type) -> tuple[inspect.Type, dict[str, Any]]:
    """A field's type without its annotations or `None`, and what those annotations say."""
    notes: dict[str, Any] = {}
    while isinstance(kind, inspect.Metadata | inspect.UnionType):
        if isinstance(kind, inspect.Metadata):
            notes |= kind.extra_json_schema or {}
            kind = kind.type
        else:
            kind = next(member for member in kind.types if not isinstance(member, inspect.NoneType))
    return kind, notes


@cache
def fields_of(kind: type[Data]) -> dict[str, inspect.Field]:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    return {field.encode_name: field for field in info.fields}
