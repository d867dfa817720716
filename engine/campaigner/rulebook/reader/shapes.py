"""The shapes in which YAML can hand a part over, and the keys that each part has."""

from functools import cache
from typing import Any

from msgspec import inspect

from campaigner.core.data import fields_of, unwrap
from campaigner.core.nodes import Items, Node, Pairs, Scalar
from campaigner.core.words import slug
from campaigner.rulebook.effects import KINDS
from campaigner.rulebook.parts import Part

Pair = tuple[Scalar, Node]


class NotPairs(Exception):
    """A lone value stands where `key: value` lines should."""

    def __init__(self, node: Scalar) -> None:
        self.node = node


@cache
def written_fields(kind: type[Part]) -> dict[str, inspect.Field]:
    """Those that are written as keys."""
    return {
        name: field for name, field in fields_of(kind).items() if name not in ("line", kind.key, kind.rest)
    }


def holds_effects(kind: inspect.Type) -> bool:
    return isinstance(kind, inspect.VarTupleType) and isinstance(kind.item_type, inspect.UnionType)


def stands_for_effects(kind: type[Part]) -> bool:
    """Whether effects alone can be the whole of it, as they can of a table's row."""
    return bool(kind.bare) and holds_effects(unwrap(fields_of(kind)[kind.bare].type)[0])


def part_in(kind: inspect.Type) -> Any:
    """The class of a struct, or None."""
    bare, _ = unwrap(kind)
    return bare.cls if isinstance(bare, inspect.StructType) else None


def item_of(kind: inspect.Type) -> Any:
    """The class of a tuple's structs."""
    bare, _ = unwrap(kind)
    assert isinstance(bare, inspect.VarTupleType)
    return part_in(bare.item_type)


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and node.empty


def keys_in(node: Node) -> list[str]:
    if isinstance(node, Items):
        return [key for item in node.items for key in keys_in(item)]
    return [slug(key.text) for key, _ in node.pairs] if isinstance(node, Pairs) else []


def is_one_type(node: Node) -> bool:
    """A question may ask for one thing, with no name."""
    return not keys_in(node) or (isinstance(node, Pairs) and "type" in keys_in(node))


def pairs_in(node: Node) -> list[Pair]:
    """Keys that each have a dash before them read as if they had none."""
    if is_blank(node):
        return []
    if isinstance(node, Scalar):
        raise NotPairs(node)
    return node.pairs if isinstance(node, Pairs) else [pair for item in node.items for pair in pairs_in(item)]


def pairs_for(node: Node, kind: type[Part]) -> list[Pair]:
    """With a lone value or list put under the key that it stands for."""
    if not kind.bare or is_blank(node):
        return pairs_in(node)
    if isinstance(node, Pairs):
        keys = keys_in(node)
        alone = len(written_fields(kind)) == 1 and kind.bare not in keys
        if not (alone or (stands_for_effects(kind) and keys and keys[0] in KINDS)):
            return node.pairs
    return [(Scalar(node.line, kind.bare), node)]


def entries_in(node: Node) -> list[Pair]:
    """In a list, a name by itself is an entry with nothing more to say."""
    if not isinstance(node, Items):
        return pairs_in(node)
    named = (Pairs(i.line, [(i, Scalar(i.line, ""))]) if isinstance(i, Scalar) else i for i in node.items)
    return [pair for item in named for pair in pairs_in(item)]


def items_in(node: Node, words: bool) -> list[Node]:
    if isinstance(node, Scalar) and words:
        return [Scalar(node.line, part) for part in node.text.split(",") if part.strip()]
    return node.items if isinstance(node, Items) else [node]
