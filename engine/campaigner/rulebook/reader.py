"""Reads parsed YAML into a rulebook's parts, as their types say, and finds what is misshapen."""

import json
import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import cache
from typing import Any, TypeVar

from msgspec import inspect

from campaigner.core import scalars
from campaigner.core.data import fields_of, unwrap
from campaigner.core.nodes import Items, Node, Pairs, Scalar
from campaigner.core.scalars import Unreadable, quoted
from campaigner.core.words import listed, slug, suggest
from campaigner.rulebook.effects import KINDS, AnyEffect, Effect, Effects, Question
from campaigner.rulebook.formulas import CUT_SHORT, is_cut_short
from campaigner.rulebook.parts import Asked, Formula, Loop, Part, Wording

P = TypeVar("P", bound=Part)
Pair = tuple[Scalar, Node]
LONGEST_NAME = 40
LONGEST_LABEL = 200
MOST_ENTRIES = 200
QUOTE_IT = "starts with `{`, so YAML does not take it as text; put quotes round the whole of it"


@cache
def written_fields(kind: type[Part]) -> dict[str, inspect.Field]:
    """Those that are written as keys."""
    return {
        name: field for name, field in fields_of(kind).items() if name not in ("line", kind.key, kind.rest)
    }


def holds_effects(kind: inspect.Type) -> bool:
    return isinstance(kind, inspect.VarTupleType) and isinstance(kind.item_type, inspect.UnionType)


def part_in(kind: inspect.Type) -> Any:
    """The class of a struct, or None."""
    bare, _ = unwrap(kind)
    return bare.cls if isinstance(bare, inspect.StructType) else None


class Reader:
    """Gathers every fault. What cannot be read is left out."""

    def __init__(self) -> None:
        self.faults: list[tuple[int, str]] = []

    def part(self, node: Node, kind: type[P], where: str, **given: Any) -> P | None:
        """`where` names it in messages, and `given` has the fields that are not written inside it."""
        found = len(self.faults)
        given.setdefault("line", node.line)
        pairs = self._tried(node.line, where, lambda: self._pairs_of(node, kind))
        values = self._values(pairs or [], kind, where) | given
        missing = [
            name for name, field in fields_of(kind).items() if field.required and field.name not in values
        ]
        if missing and len(self.faults) == found:
            self.faults.append((given["line"], _lacking(kind, missing, where)))
        return None if missing else kind(**values)

    def effects(self, node: Node) -> Effects:
        items = node.items if isinstance(node, Items) else [node]
        return tuple(effect for item in items for effect in self._effects_in(item))

    def _tried(self, line: int, where: str, read: Callable[[], Any]) -> Any:
        try:
            return read()
        except Unreadable as error:
            self.faults.append((line, f"{where}: {error}"))
            return None

    def _pairs_of(self, node: Node, kind: type[Part]) -> list[Pair]:
        if not kind.bare or _is_blank(node):
            return _pairs(node)
        bare, _ = unwrap(fields_of(kind)[kind.bare].type)
        alone = len(written_fields(kind)) == 1 and not isinstance(node, Items)
        spelt_out = isinstance(node, Pairs) and any(slug(key.text) == kind.bare for key, _ in node.pairs)
        one_effect = isinstance(node, Pairs) and any(slug(key.text) in KINDS for key, _ in node.pairs[:1])
        if not isinstance(node, Pairs) or (one_effect and holds_effects(bare)) or (alone and not spelt_out):
            return [(Scalar(node.line, kind.bare), node)]
        return node.pairs

    def _values(self, pairs: Sequence[Pair], kind: type[Part], where: str) -> dict[str, Any]:
        fields = written_fields(kind)
        values: dict[str, Any] = {}
        others = []
        for key, node in self._distinct(pairs):
            field = fields.get(slug(key.text))
            if field is None and kind.rest:
                others.append((key, node))
            elif field is None:
                text = f"{quoted(key.text)} is not a key of {where}; {suggest(key.text, fields)}"
                self.faults.append((key.line, text))
            elif not _is_blank(node):
                named = where if field.encode_name == kind.bare else f"`{field.encode_name}`"
                values[field.name] = self._field(node, kind, field, named)
        if others:
            rest = Pairs(others[0][0].line, others)
            values[kind.rest] = self._field(rest, kind, fields_of(kind)[kind.rest], where)
        return {name: value for name, value in values.items() if value is not None}

    def _distinct(self, pairs: Sequence[Pair]) -> list[Pair]:
        """Without repeated keys, or the stumps that a comma inside braces leaves."""
        kept: dict[str, Pair] = {}
        cut = False
        for key, node in pairs:
            spelling = re.sub(r"[\s_-]+", " ", key.text.casefold())
            if cut and _is_blank(node):
                continue
            cut = isinstance(node, Scalar) and not node.quoted and is_cut_short(node.text)
            if spelling in kept:
                first = kept[spelling][0].line
                self.faults.append(
                    (key.line, f"{quoted(key.text)} is already given on line {first}; keep one")
                )
            else:
                kept[spelling] = key, node
        return list(kept.values())

    def _field(self, node: Node, kind: type[Part], field: inspect.Field, where: str) -> Any:
        if kind is Question and field.name == "ask" and _is_one_type(node):
            node = Pairs(node.line, [(Scalar(node.line, "answer"), node)])
        return self._tried(node.line, where, lambda: self._value(node, field.type, where))

    def _value(self, node: Node, of: inspect.Type, where: str) -> Any:
        kind, notes = unwrap(of)
        inner = part_in(kind)
        if holds_effects(kind):
            return self.effects(node)
        if isinstance(kind, inspect.VarTupleType):
            return self._several(node, kind.item_type, where)
        if inner in _TEXTS:
            return _TEXTS[inner](node)
        if inner:
            return self.part(node, inner, where)
        return _scalar(_text(node), kind, notes.get("x-read"))

    def _several(self, node: Node, of: inspect.Type, where: str) -> tuple[Any, ...]:
        kind = part_in(of)
        if kind and kind.key:
            read = [self._entry(key, value, kind) for key, value in self._distinct(_entries(node, kind))]
        else:
            items = _items(node, words=kind is None)
            read = [self._tried(item.line, where, lambda i=item: self._value(i, of, where)) for item in items]  # type: ignore[misc]
        if len(read) > MOST_ENTRIES:
            raise Unreadable(f"has {len(read)} entries, and the limit is {MOST_ENTRIES}; use fewer")
        return tuple(each for each in read if each is not None)

    def _entry(self, key: Scalar, node: Node, kind: type[Part]) -> Part | None:
        where = f"`{key.text[:LONGEST_NAME]}`"
        name = self._field(key, kind, fields_of(kind)[kind.key], "this key")
        return None if name is None else self.part(node, kind, where, line=key.line, **{kind.key: name})

    def _effects_in(self, item: Node) -> list[AnyEffect]:
        """One item of a list may hold several, and they act in the order written."""
        if isinstance(item, Scalar) and not item.empty:
            text = f"{quoted(item.text)} is not an effect; write one as `NAME: …`, such as `say: TEXT`"
            self.faults.append((item.line, text))
            return []
        pairs = self._distinct(self._tried(item.line, "an effect", lambda: _pairs(item)) or [])
        leading = [(key, node) for key, node in pairs if slug(key.text) in KINDS]
        loose = [(key, node) for key, node in pairs if slug(key.text) not in KINDS]
        effects: list[Any] = []
        for key, node in leading:
            kind = KINDS[slug(key.text)]
            if kind.beside:
                own = [pair for pair in loose if slug(pair[0].text) in written_fields(kind)]
                loose = [pair for pair in loose if pair not in own]
                node = Pairs(key.line, [(Scalar(key.line, kind.bare), node), *own])
            effects.append(self.part(node, kind, f"`{slug(key.text)}`", line=key.line))
        self.faults += [(key.line, _stray(key.text, leading)) for key, _ in loose]
        return [effect for effect in effects if effect]


def _stray(key: str, leading: Sequence[Pair]) -> str:
    """Why a key among effects belongs to none of them."""
    name = slug(key)
    for tag in (slug(other.text) for other, _ in leading):
        kind = KINDS[tag]
        if name in written_fields(kind) or (kind.rest and "." in key):
            return f"{quoted(key)} belongs under `{tag}`; indent it by two more spaces"
    partners = [f"`{tag}`" for tag, kind in KINDS.items() if kind.beside and name in written_fields(kind)]
    if partners:
        return f"`{name}` goes with {listed(partners, 'or')}; line it up under that, with no dash of its own"
    return f"{quoted(key)} is not an effect; {suggest(key, KINDS)}"


def _lacking(kind: type[Part], missing: Sequence[str], where: str) -> str:
    if missing[0] == kind.rest:
        return f"{where} says nothing to do; put `NAME: FORMULA` lines under it, indented"
    if missing[0] == kind.bare and (len(written_fields(kind)) == 1 or issubclass(kind, Effect | Asked)):
        return f"{where} has no value; write one after the colon"
    keys = listed(f"`{name}`" for name in missing)
    return f"{where} lacks {keys}; add {'it' if len(missing) == 1 else 'them'}"


def _is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and node.empty


def _is_one_type(node: Node) -> bool:
    """A question may ask for one thing, with no name."""
    if isinstance(node, Items):
        return all(isinstance(item, Scalar) for item in node.items)
    return isinstance(node, Scalar) or any(slug(key.text) == "type" for key, _ in node.pairs)


def _pairs(node: Node) -> list[Pair]:
    """Keys that each have a dash before them read as if they had none."""
    if _is_blank(node):
        return []
    if isinstance(node, Scalar):
        raise Unreadable(f"{quoted(node.text)} should be `key: value` lines; put a space after each colon")
    return node.pairs if isinstance(node, Pairs) else [pair for item in node.items for pair in _pairs(item)]


def _entries(node: Node, kind: type[Part]) -> list[Pair]:
    """In a list, a name by itself is an entry with nothing more to say."""
    if not isinstance(node, Items):
        return _pairs(node)
    named = (Pairs(i.line, [(i, Scalar(i.line, ""))]) if isinstance(i, Scalar) else i for i in node.items)
    return [pair for item in named for pair in _pairs(item)]


def _items(node: Node, words: bool) -> list[Node]:
    if isinstance(node, Scalar) and words:
        return [Scalar(node.line, part) for part in node.text.split(",") if part.strip()]
    return node.items if isinstance(node, Items) else [node]


def _text(node: Node) -> str:
    if isinstance(node, Scalar):
        return node.text.strip()
    if isinstance(node, Pairs) and all(_is_blank(value) for _, value in node.pairs):
        raise Unreadable(QUOTE_IT)
    raise Unreadable("takes one value, not several; if it is text, put quotes round it")


def _scalar(text: str, kind: inspect.Type, style: str | None) -> Any:
    match kind:
        case inspect.BoolType():
            return scalars.flag(text)
        case inspect.IntType():
            return _bounded(scalars.whole(text), kind)
        case inspect.DecimalType():
            return Decimal(str(scalars.number(text)))
        case inspect.LiteralType() if slug(text) not in kind.values:
            raise Unreadable(
                f"{quoted(text)} is not one of the choices; {suggest(text, map(str, kind.values))}"
            )
        case inspect.LiteralType():
            return slug(text)
    if style == "label" and len(text) > LONGEST_LABEL:
        raise Unreadable(f"is too long; use at most {LONGEST_LABEL} characters")
    if style in ("name", "word"):
        return _name(text, style)
    return " ".join(text.split()) if style else text


def _bounded(number: int, kind: inspect.IntType) -> int:
    if not (kind.ge or 0) <= number <= (kind.le or number):
        raise Unreadable(f"{number} is out of range; use {kind.ge} to {kind.le}")
    return number


def _name(text: str, style: str) -> str:
    name = slug(text[: 4 * LONGEST_NAME])
    if not name or len(name) > LONGEST_NAME:
        raise Unreadable(f"{quoted(text)} will not do as a name; use up to {LONGEST_NAME} letters")
    if style == "name" and not (name.replace("-", "_").isidentifier() and "." not in text):
        raise Unreadable(f"{quoted(text)} will not do as a name; start with a letter, and use no dots")
    return name


def _formula(node: Node) -> Formula:
    if isinstance(node, Pairs):
        raise Unreadable(
            "takes one formula; leave out any `{ }` round it, and put quotes round one with a colon"
        )
    text = _listing(node) if isinstance(node, Items) else " ".join(node.text.split())
    if is_cut_short(text):
        raise Unreadable(f"{quoted(text)} {CUT_SHORT}")
    return Formula(text, line=node.line)


def _listing(node: Node) -> str:
    """YAML has taken a formula's list apart, so it is put together again."""
    if isinstance(node, Items):
        return f"[{', '.join(map(_listing, node.items))}]"
    text = _text(node)
    typed_in_quotes = isinstance(node, Scalar) and node.source is not None and node.quoted
    return (
        json.dumps(text, ensure_ascii=False) if typed_in_quotes or re.fullmatch(r"\w+(-\w+)+", text) else text
    )


def _wording(node: Node) -> Wording:
    return Wording(" ".join(_text(node).split()), line=node.line)


def _loop(node: Node) -> Loop:
    name, found, among = _formula(node).text.partition(" in ")
    if not found:
        raise Unreadable(f"{quoted(name)} should name each item and its list, as in `p in me.places`")
    return Loop(_name(name, "name"), Formula(among, line=node.line), line=node.line)


_TEXTS: dict[type[Part], Callable[[Node], Part]] = {Formula: _formula, Wording: _wording, Loop: _loop}
