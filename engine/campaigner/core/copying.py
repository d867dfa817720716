"""Deep copies of a game's state. Every step starts with one.

A copy is what saving and loading would give, keys in order and all, so that play is the same whether or not
the game was saved between two steps. For the usual types it is made directly: `docs/speed.md` has the gain.
"""

from collections.abc import Callable
from decimal import Decimal
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect
from msgspec.structs import force_setattr, replace

from campaigner.core.data import canonical, plain, unwrap

T = TypeVar("T")
Copier = Callable[[Any], Any]

_UNCHANGING = (
    inspect.StrType, inspect.IntType, inspect.BoolType, inspect.NoneType, inspect.LiteralType,
    inspect.DateTimeType, inspect.DateType,
)  # fmt: skip
_MADE_BY: dict[type[inspect.Type], Copier] = {
    inspect.FloatType: float,
    inspect.DecimalType: Decimal,
    inspect.AnyType: plain,
}


class _Unusual(Exception):
    pass


def saved_and_loaded(value: T) -> T:
    return msgspec.json.decode(canonical(value), type=type(value))


def clone(value: T) -> T:
    kind: Any = type(value)
    copy: T = _copier_of(kind)(value)
    return copy


@cache
def _copier_of(kind: type) -> Copier:
    try:
        return _copier(inspect.type_info(kind)) or saved_and_loaded
    except (_Unusual, RecursionError):  # the second is a type that holds itself
        return saved_and_loaded


def _copier(kind: inspect.Type) -> Copier | None:
    """None for a value that cannot change, and so needs no copy."""
    match kind:
        case inspect.Metadata():
            return _copier(kind.type)
        case inspect.StructType():
            return _struct(kind)
        case inspect.DictType():
            return _mapping(_copier(kind.value_type))
        case inspect.ListType():
            return _list(_copier(kind.item_type))
        case inspect.VarTupleType():
            return _tuple(_copier(kind.item_type))
        case inspect.TupleType() if not any(map(_copier, kind.item_types)):
            return None
        case inspect.UnionType() if not any(map(_copier, kind.types)):
            return None
        case inspect.UnionType(types=(one, inspect.NoneType())) if copy := _copier(one):
            return lambda value: None if value is None else copy(value)
    if type(kind) not in (*_UNCHANGING, *_MADE_BY):
        raise _Unusual
    return _MADE_BY.get(type(kind))


def _list(item: Copier | None) -> Copier:
    return (lambda items: [*map(item, items)] if items else []) if item else list


def _tuple(item: Copier | None) -> Copier | None:
    return (lambda items: tuple(map(item, items)) if items else ()) if item else None


def _struct(kind: inspect.StructType) -> Copier | None:
    changing = [(field.name, field.default, copier) for field in kind.fields if (copier := _field(field))]

    def copy(value: Any) -> Any:
        twin = replace(value)
        for name, default, copier in changing:
            part = getattr(value, name)
            if part is not default:
                force_setattr(twin, name, copier(part))
        return twin

    if changing:
        return copy
    return None if kind.cls.__struct_config__.frozen else replace


def _field(field: inspect.Field) -> Copier | None:
    """A default is left out of a file only if it is the very same object, as a choice is once loaded."""
    default = field.default
    if isinstance(default, str) and isinstance(unwrap(field.type)[0], inspect.LiteralType):
        return lambda choice: default if choice == default else choice
    return _copier(field.type)


def _mapping(item: Copier | None) -> Copier:
    in_order: list[str] = []

    def copy(mapping: dict[str, Any]) -> dict[str, Any]:
        nonlocal in_order
        if not mapping:
            return {}
        keys = list(mapping)
        if keys != in_order:  # they seldom change from one step to the next
            in_order = ordered = sorted(keys)
            mapping = mapping if keys == ordered else {key: mapping[key] for key in ordered}
        return {key: item(value) for key, value in mapping.items()} if item else mapping.copy()

    return copy
