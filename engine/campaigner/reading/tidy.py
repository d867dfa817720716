"""Turns parsed nodes into plain values, spelt as the schema expects. The type says how to read each."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from msgspec import inspect

from campaigner.core import scalars
from campaigner.core.board import Board
from campaigner.core.data import Json, fields_of, plain, unwrap
from campaigner.core.nodes import Items, Node, Pairs, Scalar, is_cut_off
from campaigner.core.problems import Fault
from campaigner.core.scalars import Unreadable, quoted
from campaigner.core.words import listed, slug, suggest
from campaigner.reading import losses, markup, rows

KeyPath = tuple[str | int, ...]
Names = Mapping[str, Mapping[str, str]]
"""For each kind of name: every spelling, squeezed, with the id that it means."""

MAX_FAULTS = 50
NOBODY = ("none", "nobody", "independent")


@lru_cache(maxsize=4096)
def squeezed(name: str) -> str:
    return slug(name[:200]).removeprefix("the-").replace("-", "")


def board_names(board: Board) -> Names:
    spellings: dict[str, list[tuple[str, tuple[str, ...]]]] = {
        "faction": [(f.id, (f.name, f.short, *f.aliases)) for f in board.factions],
        "province": [(p.id, (p.name, *p.aliases)) for p in board.provinces],
        "sea": [(sea.id, (sea.name,)) for sea in board.seas],
    }
    names = {
        kind: {squeezed(name): id for id, others in known for name in others if name}
        | {squeezed(id): id for id, _ in known}
        for kind, known in spellings.items()
    }
    return names | {"place": names["sea"] | names["province"]}


def choose(typed: str, known: Mapping[str, Any], what: str) -> Any:
    if squeezed(typed) not in known:
        raise Unreadable(f"{quoted(typed)} is not {what}; {suggest(typed, map(str, known.values()))}")
    return known[squeezed(typed)]


@lru_cache(maxsize=512)
def _keys(kind: type) -> dict[str, inspect.Field]:
    fields = fields_of(kind)
    others = {squeezed(name): f for f in fields.values() for name in unwrap(f.type)[1].get("x-also", ())}
    return others | {squeezed(name): field for name, field in fields.items()}


def _members(kind: inspect.Type) -> list[inspect.Type]:
    bare = kind.type if isinstance(kind, inspect.Metadata) else kind
    return list(bare.types) if isinstance(bare, inspect.UnionType) else [kind]


class Tidier:
    def __init__(self, names: Names | None = None, base: Json = None) -> None:
        self.names = names or {}
        self.base = base
        """The table that the file changes, if it is one."""
        self.warnings: list[tuple[int, str]] = []
        self.lines: dict[KeyPath, int] = {}
        self.faults: list[tuple[int, str]] = []
        self.reported: set[KeyPath] = set()
        """Where a fault has been found already, so that the schema need not say it again."""

    def fault(self, line: int, path: KeyPath, text: str) -> None:
        self.faults.append((line, text))
        self.reported.add(path)

    def warnings_in(self, file: str) -> tuple[Fault, ...]:
        return tuple(Fault(file, line, text) for line, text in sorted(set(self.warnings))[:MAX_FAULTS])

    def tidy(self, node: Node, of: inspect.Type, path: KeyPath = ()) -> Json:
        self.lines.setdefault(path, node.line)
        if len(self.faults) >= MAX_FAULTS:
            self.reported.add(path)
            return None
        try:
            return self._value(node, of, path)
        except Unreadable as error:
            key = next((part for part in reversed(path) if isinstance(part, str)), None)
            self.fault(node.line, path, f"{key}: {error}" if key else str(error))
            return None

    def _value(self, node: Node, of: inspect.Type, path: KeyPath) -> Json:
        members = _members(of)
        kinds = [member for member in members if not isinstance(member, inspect.NoneType)]
        kind, notes = unwrap(of)
        nobody = isinstance(node, Scalar) and (
            node.empty or ("x-names" in notes and node.text.lower() in NOBODY)
        )
        if nobody and len(kinds) < len(members):
            return None
        if len(kinds) > 1:
            return self._first_fit(node, kinds, path)
        self.warnings += losses.in_value(node, kind, notes)
        match kind:
            case inspect.AnyType():
                return _in_order(node) if "x-in-order" in notes else self._untyped(node, path)
            case inspect.StructType():
                return self.struct(self._expanded(node, kind, notes), kind.cls, path)
            case inspect.DictType():
                return self._mapping(node, kind, path)
            case inspect.CollectionType():
                items = _items(node, kind.item_type)
                if kind.max_length and len(items) > kind.max_length:
                    raise Unreadable(f"has too many values; give at most {kind.max_length}")
                return [self.tidy(item, kind.item_type, (*path, n)) for n, item in enumerate(items)]
            case inspect.TupleType():
                items = _items(node, kind.item_types[0])
                if len(items) != len(kind.item_types):
                    raise Unreadable(
                        f"has {len(items)} values; give {len(kind.item_types)}, in square brackets"
                    )
                return [self.tidy(item, kind.item_types[n], (*path, n)) for n, item in enumerate(items)]
        if not isinstance(node, Scalar):
            raise Unreadable("takes one value, not several; if it is text, put quotes round it")
        if node.empty:
            raise Unreadable("has no value; write one after the colon, in quotes if it starts with #")
        return self._scalar(node.text, kind, notes)

    def _first_fit(self, node: Node, kinds: list[inspect.Type], path: KeyPath) -> Json:
        # Text fits anything, so it is tried last.
        *earlier, last = sorted(kinds, key=lambda kind: isinstance(unwrap(kind)[0], inspect.StrType))
        for kind in earlier:
            trial = Tidier(self.names, self.base)
            trial.lines[path] = self.lines[path]  # the key's line, which may be above its value's
            value = trial.tidy(node, kind, path)
            if not trial.faults:
                self.lines |= trial.lines
                self.warnings += trial.warnings
                return value
        return self._value(node, last, path)

    def _scalar(self, text: str, kind: inspect.Type, notes: dict[str, Any]) -> Json:
        match kind:
            case inspect.BoolType():
                return scalars.flag(text)
            case inspect.IntType():
                return scalars.whole(text)
            case inspect.FloatType() | inspect.DecimalType():
                return scalars.number(text)
            case inspect.DateTimeType():
                return plain(scalars.moment(text, notes.get("x-bare-date", "00:00")))
            case inspect.DateType():
                return plain(scalars.day(text))
            case inspect.TimeType():
                return plain(scalars.utc_time_of_day(text))
            case inspect.LiteralType():
                numeric = all(isinstance(value, int) for value in kind.values)
                known = {squeezed(word): meant for word, meant in notes.get("x-synonyms", {}).items()}
                known |= {squeezed(str(value)): value for value in kind.values}
                return choose(str(scalars.number(text)) if numeric else text, known, "one of the choices")
        text = losses.UNPRINTABLE.sub("", text).strip()
        if notes.get("x-text") == "prose":
            return _prose(text, getattr(kind, "max_length", None))
        return self._text(text, getattr(kind, "pattern", None), notes)

    def _text(self, text: str, pattern: str | None, notes: dict[str, Any]) -> str:
        named = notes.get("x-names", "")
        if named in self.names:
            return str(choose(text, self.names[named], f"a {named} of this campaign"))
        if named:
            return slug(text) if len(text) <= 200 else text  # which the schema refuses as too long
        among = notes.get("x-among")
        if among:
            known = {squeezed(word): word for word in among["words"]}
            for source in among["sources"]:
                known |= self.names.get(source, {})
            return str(choose(text, known, among["what"]))
        if pattern and len(text) <= 200:
            packed = "".join(text.split()).removeprefix("@")
            forms = (text, packed, packed.lower(), text.upper())
            return next((form for form in forms if re.search(pattern, form)), text)
        return " ".join(text.split()) if notes.get("x-text") == "line" else text

    def _untyped(self, node: Node, path: KeyPath) -> Json:
        anything = inspect.AnyType()
        match node:
            case Items():
                return [self.tidy(item, anything, (*path, n)) for n, item in enumerate(node.items)]
            case Pairs():
                return self._mapping(node, inspect.DictType(inspect.StrType(), anything), path)
        if node.quoted or node.empty:
            return node.text if node.quoted else None
        if node.text.lower() in ("yes", "no", "true", "false"):
            return scalars.flag(node.text)
        return scalars.number(node.text) if re.fullmatch(r"[+-]?\d+(\.\d+)?", node.text) else node.text

    def _expanded(self, node: Node, kind: inspect.StructType, notes: dict[str, Any]) -> Node:
        """A bare value stands for the first of the fields named in `x-bare` whose pattern it fits."""
        for name in notes.get("x-bare", ()) if isinstance(node, Scalar) else ():
            assert isinstance(node, Scalar)
            pattern = getattr(unwrap(_keys(kind.cls)[squeezed(name)].type)[0], "pattern", None)
            if not pattern or re.search(pattern, node.text.removeprefix("@")):
                return Pairs(node.line, [(Scalar(node.line, name), node)])
        return node

    def struct(self, node: Node, kind: type, path: KeyPath) -> dict[str, Json]:
        fields = _keys(kind)
        tidied = dict[str, Json]()
        for key, value in _pairs(node):
            field = fields.get(squeezed(key.text))
            if is_cut_off(key, value):
                if field is None:
                    self.fault(
                        key.line, (*path, key.text), f"{quoted(key.text)} is not a key here; {losses.COMMA}"
                    )
                    continue
                self.warnings.append((key.line, losses.COMMA))
            if field is None:
                self._unknown(key, [field.encode_name for field in fields.values()], path)
            elif self._is_new(key, (*path, field.encode_name)):
                if isinstance(value, Scalar) and value.empty and not field.required:
                    self.warnings += losses.in_blank(key, *unwrap(field.type))
                else:
                    tidied[field.encode_name] = self.tidy(value, field.type, (*path, field.encode_name))
        return tidied

    def _unknown(self, key: Scalar, known: list[str], path: KeyPath) -> None:
        if len(self.faults) < MAX_FAULTS:
            advice = suggest(key.text, known)
            meant = advice.removeprefix("did you mean ").removesuffix("?")
            self.fault(key.line, (*path, meant), f"{quoted(key.text)} is not a key here; {advice}")

    def _mapping(self, node: Node, kind: inspect.DictType, path: KeyPath) -> dict[str, Json]:
        tidied = {}
        entries = self._entries(path)
        for key, value in _pairs(node):
            if is_cut_off(key, value):
                self.warnings.append((key.line, losses.COMMA))
            try:
                name = str(self._scalar(key.text, *unwrap(kind.key_type)))
                if entries and kind.key_type == inspect.StrType():
                    name = entries.get(slug(name)) or self._added(key, value, kind.value_type, entries)
            except Unreadable as error:
                self.fault(key.line, (*path, key.text), str(error))
                continue
            if self._is_new(key, (*path, name)):
                tidied[name] = self.tidy(value, kind.value_type, (*path, name))
            if len(self.faults) >= MAX_FAULTS:
                break
        return tidied

    def _entries(self, path: KeyPath) -> dict[str, str]:
        """The keys that the game's own table has here, by their slugs."""
        part = self.base
        for key in path:
            part = part.get(key) if isinstance(part, dict) else None
        return {slug(key): key for key in part} if isinstance(part, dict) else {}

    def _added(self, key: Scalar, value: Node, of: inspect.Type, entries: Mapping[str, str]) -> str:
        """A key that the game's table lacks is a new entry if it is whole, and else a typing mistake."""
        kind, _ = unwrap(of)
        if isinstance(kind, inspect.StructType):
            given = {squeezed(name.text) for name, _ in _pairs(value)}
            needed = [field.encode_name for field in kind.fields if field.required]
            missing = [f"`{name}`" for name in needed if squeezed(name) not in given]
            if missing:
                text = f"{quoted(key.text)} is not in this table, and a new entry needs {listed(missing)}"
                raise Unreadable(f"{text}; {suggest(key.text, entries.values())}")
        if len(self.warnings) < MAX_FAULTS:
            for near in get_close_matches(slug(key.text[:80]), entries, 1, 0.85):
                text = f"{quoted(key.text)} is taken as a new entry; did you mean {entries[near]}?"
                self.warnings.append((key.line, text))
        return str(self._scalar(key.text, inspect.StrType(), {}))

    def _is_new(self, key: Scalar, path: KeyPath) -> bool:
        if path in self.lines:
            self.faults.append(
                (key.line, f"`{path[-1]}` is already given on line {self.lines[path]}; keep one")
            )
            return False
        self.lines[path] = key.line
        return True


def _in_order(node: Node) -> Json:
    """The record sorts keys, so a mapping of several becomes a list of mappings of one. Scalars stay text."""
    match node:
        case Items():
            return [_in_order(item) for item in node.items]
        case Pairs():
            singly = [{key.text: _in_order(value)} for key, value in node.pairs]
            return singly[0] if len(singly) == 1 else singly
    return None if node.empty else losses.UNPRINTABLE.sub("", node.text)


def _prose(text: str, longest: int | None) -> str:
    too_long = longest is not None and len(text) > longest  # which the schema says
    if not too_long and markup.could_expand(text):
        try:
            markup.tokens(text)
        except markup.TooLarge as error:
            raise Unreadable(str(error)) from None
    return text


def _pairs(node: Node) -> list[tuple[Scalar, Node]]:
    if isinstance(node, Scalar) and node.empty:
        return []
    if not isinstance(node, Pairs):
        raise Unreadable("should be `key: value` lines; put a space after each colon")
    return node.pairs


def _is_one_tuple(node: Node, item_type: inspect.Type) -> bool:
    """As `[412, 96]`, where a list of points is wanted."""
    if not (isinstance(node, Items) and isinstance(item_type, inspect.TupleType)):
        return False
    single = all(
        isinstance(item, Scalar) and len(_items(item, item_type.item_types[0])) == 1 for item in node.items
    )
    return single and len(node.items) == len(item_type.item_types)


def _items(node: Node, item_type: inspect.Type) -> list[Node]:
    """One item needs no brackets, and nor does a line of names or numbers."""
    if "x-row" in unwrap(item_type)[1]:
        return rows.rows(node)
    if _is_one_tuple(node, unwrap(item_type)[0]):
        return [node]
    if not isinstance(node, Scalar):
        return node.items if isinstance(node, Items) else [node]
    kind, notes = unwrap(item_type)
    if node.empty or "x-text" in notes:
        return [] if node.empty else [node]
    between = r"[,;\s]+" if isinstance(kind, inspect.IntType | inspect.FloatType) else r"[,;]"
    return [Scalar(node.line, part.strip()) for part in re.split(between, node.text) if part.strip()]
