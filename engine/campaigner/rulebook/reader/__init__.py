"""Reads parsed YAML into a rulebook's parts, as their types say, and finds what is misshapen."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any, TypeVar

from msgspec import inspect

from campaigner.core.data import fields_of, unwrap
from campaigner.core.nodes import Items, Node, Pairs, Scalar, is_cut_off
from campaigner.core.scalars import Unreadable, quoted
from campaigner.core.words import slug
from campaigner.rulebook.effects import KINDS, AnyEffect, Effect, Effects, Question
from campaigner.rulebook.formulas import is_cut_short
from campaigner.rulebook.model import Trigger
from campaigner.rulebook.parts import Part
from campaigner.rulebook.reader import advice, shapes, texts
from campaigner.rulebook.reader.layout import ANY_FIELD, Layout
from campaigner.rulebook.reader.shapes import NotPairs, Pair, is_blank, part_in, written_fields
from campaigner.rulebook.spelling import meant

P = TypeVar("P", bound=Part)
MOST_ENTRIES = 200
"""Of any one list or mapping."""
MOST_FAULTS = 200
"""Past this it reads no further, since advice is slow to find."""


class Reader:
    """Gathers every fault. A misspelt key is read as it was meant. All else that is wrong is left out."""

    def __init__(self) -> None:
        self.faults: list[tuple[int, str]] = []
        self.layout = Layout()
        self._reading = (0, ANY_FIELD)
        """The line of the part in hand, and its field."""

    def part(self, node: Node, kind: type[P], where: str, **given: Any) -> P | None:
        """`where` names it in messages, and `given` has the fields that are not written inside it."""
        found = len(self.faults)
        line = given.setdefault("line", node.line)
        outer = self._reading
        self._reading = (line, ANY_FIELD)
        pairs = self._tried(node, where, partial(shapes.pairs_for, node, kind))
        values = self._values(pairs or [], kind, where) | given
        self._reading = outer
        fields = fields_of(kind).items()
        missing = [name for name, field in fields if field.required and field.name not in values]
        if not missing:
            return kind(**values)
        if len(self.faults) == found:
            self.faults.append((line, advice.lacking(kind, missing, where)))
        self._lose(node, Scalar(line, str(given.get(kind.key, ""))))
        return None

    def effects(self, node: Node) -> Effects:
        items = node.items if isinstance(node, Items) else [node]
        if len(items) > MOST_ENTRIES:
            self._refuse(_too_many(len(items)), node)
            return ()
        groups: list[list[Pair]] = []
        for item in items:
            pairs = self._pairs_of_effects(item)
            if pairs and groups and self._goes_beside(pairs[0][0], groups[-1]):
                groups[-1] += pairs
            else:
                groups.append(pairs)
        return tuple(effect for pairs in groups for effect in self._effects_in(pairs))

    # What cannot be read

    def _lose(self, *nodes: Node) -> None:
        self.layout.lost_fields.add(self._reading)
        for node in nodes:
            self.layout.lose_words(node)

    def _refuse(self, text: str, *nodes: Node) -> None:
        self.faults.append((nodes[0].line, text))
        self._lose(*nodes)

    def _tried(self, node: Node, where: str, read: Callable[[], Any]) -> Any:
        try:
            return read() if len(self.faults) < MOST_FAULTS else None
        except Unreadable as error:
            self._refuse(f"in {where}, {error}" if where else str(error), node)
        except NotPairs as error:
            self._refuse(advice.not_pairs(error.node.text, where), error.node, node)
        return None

    def _distinct(self, pairs: Sequence[Pair], kind: type[Part] | None = None) -> list[Pair]:
        """Without repeated keys, or what a comma inside braces has cut in two."""
        if len(pairs) > MOST_ENTRIES:
            self._refuse(_too_many(len(pairs)), Pairs(pairs[MOST_ENTRIES][0].line, list(pairs)))
            return []
        kept: dict[str, Pair] = {}
        for key, node in self._whole(pairs, written_fields(kind) if kind else ()):
            spelling = re.sub(r"(?<=\w)[ _-](?=[^\W\d])", " ", key.text.casefold())
            if spelling not in kept:
                kept[spelling] = key, node
                continue
            self._refuse(advice.repeated(key, kept[spelling][0], kind), key, node)
            if kind is Trigger:
                break  # the rest is the next one's
        return list(kept.values())

    def _whole(self, pairs: Sequence[Pair], keys: Collection[str]) -> list[Pair]:
        """YAML takes what follows a comma for a key with no colon."""
        kept: list[Pair] = []
        cut = False
        for key, node in pairs:
            before = kept[-1][1] if kept else None
            joined = re.match(r"([\w.-]+):\S", key.text)
            if joined and slug(joined[1]) in keys:
                self._refuse(f"`{joined[1]}:` has no space after it; put one there", key, node)
            elif not is_cut_off(key, node):
                kept.append((key, node))
                cut = False
            elif cut:
                continue
            elif joined:
                self._refuse(advice.not_pairs(key.text, "this"), key)
            elif slug(key.text) in keys:
                self._refuse(f"`{key.text}` has no value; write it like `{key.text}: yes`", key)
            elif isinstance(before, Scalar) and before.text and not before.quoted:
                self._refuse(advice.cut_short(before.text, key.text), *kept.pop())
                cut = True
            else:
                kept.append((key, node))
        return kept

    # Parts

    def _values(self, pairs: Sequence[Pair], kind: type[Part], where: str) -> dict[str, Any]:
        fields = written_fields(kind)
        line, _ = self._reading
        distinct = self._distinct(pairs, kind)
        unused = fields.keys() - {slug(key.text) for key, _ in distinct}
        values: dict[str, Any] = {}
        others = []
        for key, node in distinct:
            name = slug(key.text)
            if name not in fields and kind.rest:
                others.append((key, node))
                continue
            field = fields.get(name if name in fields else self._in_place_of(key, node, kind, where, unused))
            if field is None:
                continue
            self.layout.lines[line, field.name] = key.line
            if not is_blank(node):
                named = where if field.encode_name == kind.bare else f"`{field.encode_name}`"
                values[field.name] = self._field(node, kind, field, named)
            elif texts.has_lost_text(key):
                self._refuse(texts.HASH_IN_TEXT, key)
            elif field.default is False:
                self.faults.append((key.line, f"`{name}` has no value; write yes or no after the colon"))
        if others:
            rest = Pairs(others[0][0].line, others)
            values[kind.rest] = self._field(rest, kind, fields_of(kind)[kind.rest], where)
        return {name: value for name, value in values.items() if value is not None}

    def _in_place_of(
        self, key: Scalar, node: Node, kind: type[Part], where: str, unused: Collection[str]
    ) -> str:
        """Reports a key that the part lacks, and gives the one that was meant, or nothing."""
        self.faults.append((key.line, advice.unknown_key(key, node, kind, where)))
        name = meant(key.text, written_fields(kind))
        if name and name in unused:
            return name
        self._lose(key, node)
        return ""

    def _field(self, node: Node, kind: type[Part], field: inspect.Field, where: str) -> Any:
        if kind is Question and field.name == "ask" and shapes.is_one_type(node):
            node = Pairs(node.line, [(Scalar(node.line, "answer"), node)])
        outer = self._reading
        self._reading = (outer[0], field.name)
        value = self._tried(node, where, partial(self._value, node, field.type, where))
        self._reading = outer
        return value

    def _value(self, node: Node, of: inspect.Type, where: str) -> Any:
        kind, notes = unwrap(of)
        inner = part_in(kind)
        if shapes.holds_effects(kind):
            return self.effects(node)
        if isinstance(kind, inspect.VarTupleType):
            return self._several(node, kind.item_type, where)
        if inner in texts.TEXTS:
            return texts.TEXTS[inner](node)
        if inner:
            return self.part(node, inner, "a trigger" if inner is Trigger else where)
        return texts.scalar(node, kind, notes.get("x-read"))

    def _several(self, node: Node, of: inspect.Type, where: str) -> tuple[Any, ...] | None:
        """None if it had some, and all are lost."""
        kind = part_in(of)
        if kind and kind.key:
            read = [self._entry(key, value, kind) for key, value in self._distinct(shapes.entries_in(node))]
        else:
            items = _all_of(shapes.items_in(node, words=kind is None))
            read = [self._tried(item, where, partial(self._value, item, of, where)) for item in items]
        kept = tuple(each for each in read if each is not None)
        return kept if kept or not read else None

    def _entry(self, key: Scalar, node: Node, kind: type[Part]) -> Part | None:
        misplaced = advice.misplaced_entry(key, node, kind)
        if misplaced:
            self._refuse(misplaced, key, node)
            return None
        name = self._tried(key, "", partial(self._value, key, fields_of(kind)[kind.key].type, ""))
        if name is None:
            return None
        return self.part(node, kind, f"`{key.text[: texts.LONGEST_NAME]}`", line=key.line, **{kind.key: name})

    # Effects

    def _pairs_of_effects(self, item: Node) -> list[Pair]:
        if isinstance(item, Scalar) and not item.empty:
            self._refuse(advice.in_plain_words(item.text), item)
            return []
        pairs = self._distinct(self._tried(item, "an effect", partial(shapes.pairs_in, item)) or [], Effect)
        if pairs and re.fullmatch(r"(if|each|for|repeat) \S+ .*|if \S+", pairs[0][0].text):
            self._refuse(advice.as_in_python(pairs[0][0].text), item)
            return []
        tags = [slug(key.text) for key, _ in pairs if slug(key.text) in KINDS]
        if not tags and pairs and not advice.partners_of(pairs[0][0].text):
            pairs[0] = self._respelt(*pairs[0], KINDS, "is not an effect")
        for tag in (tag for tag in tags if KINDS[tag].beside):
            unused = written_fields(KINDS[tag]).keys() - {slug(key.text) for key, _ in pairs}
            wrong = f"does not go with `{tag}`"
            pairs = [self._respelt(key, node, unused - {KINDS[tag].bare}, wrong) for key, node in pairs]
        return pairs

    def _respelt(self, key: Scalar, node: Node, known: Collection[str], wrong: str) -> Pair:
        name = None if slug(key.text) in KINDS or "." in key.text else meant(key.text, known)
        if name is None:
            return key, node
        self.faults.append((key.line, f"{quoted(key.text)} {wrong}; did you mean `{name}`?"))
        return Scalar(key.line, name), node

    def _goes_beside(self, key: Scalar, before: Sequence[Pair]) -> bool:
        """As a `then` does that was given a dash of its own."""
        keys = {slug(other.text) for other, _ in before}
        goes = slug(key.text) not in keys and not keys.isdisjoint(advice.partners_of(key.text))
        if goes:
            self.faults.append((key.line, advice.not_an_effect(key.text)))
        return goes

    def _effects_in(self, pairs: Sequence[Pair]) -> list[AnyEffect]:
        """One item of a list may hold several, and they act in the order written."""
        loose = [(key, node) for key, node in pairs if slug(key.text) not in KINDS]
        effects: list[Any] = []
        for key, node in pairs:
            tag = slug(key.text)
            if tag not in KINDS:
                continue
            own = [pair for pair in loose if _belongs(pair[0].text, tag, is_blank(node))]
            loose = [pair for pair in loose if pair not in own]
            effects.append(self.part(self._with(key, node, own), KINDS[tag], f"`{tag}`", line=key.line))
        for key, node in loose:
            self._refuse(advice.not_an_effect(key.text), key, node)
            self.layout.lost_fields.add((pairs[0][0].line, ANY_FIELD))
        return [effect for effect in effects if effect]

    def _with(self, key: Scalar, node: Node, own: list[Pair]) -> Node:
        """An effect's value, with the keys that stand beside it."""
        tag = slug(key.text)
        if KINDS[tag].beside:
            return Pairs(key.line, [(Scalar(key.line, KINDS[tag].bare), node), *own])
        if not own:
            return node
        stray = own[0][0]
        cure = "indent it by two more spaces"
        if isinstance(node, Scalar) and not node.empty:
            cure = f"write `{KINDS[tag].bare or 'KEY'}: {node.text[:40]}` and this below it, both indented"
        self.faults.append((stray.line, f"{quoted(stray.text)} belongs under `{tag}`; {cure}"))
        if isinstance(node, Pairs) or is_blank(node):
            return Pairs(key.line, [*shapes.pairs_in(node), *own])
        return node


def _belongs(key: str, tag: str, is_empty: bool) -> bool:
    """Whether a key that stands beside an effect is one of its own."""
    kind = KINDS[tag]
    return slug(key) in written_fields(kind) or (bool(kind.rest) and (is_empty or "." in key))


def _all_of(items: list[Node]) -> list[Node]:
    if len(items) > MOST_ENTRIES:
        raise Unreadable(_too_many(len(items)))
    for item in items[:-1]:
        if isinstance(item, Scalar) and not item.quoted and is_cut_short(item.text):
            raise Unreadable(advice.cut_short(item.text, ""))
    return items


def _too_many(count: int) -> str:
    return f"there are {count} entries, and the limit is {MOST_ENTRIES}; use fewer"
