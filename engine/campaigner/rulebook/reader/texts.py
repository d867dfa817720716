"""Reads single values: names, numbers, formulas and sentences. Each raises `Unreadable` with advice."""

import json
import re
from collections.abc import Callable
from decimal import Decimal

from msgspec import inspect

from campaigner.core import scalars
from campaigner.core.nodes import Items, Node, Pairs, Scalar
from campaigner.core.scalars import Unreadable, quoted
from campaigner.core.words import listed, slug
from campaigner.rulebook.parts import Formula, Loop, Part, Wording
from campaigner.rulebook.reader.shapes import is_blank
from campaigner.rulebook.spelling import hint

LONGEST_NAME = 40
LONGEST_LABEL = 200
LONGEST_WORDING = 2000
_HASH = re.compile(r":?[ \t]+#[^\s#]")
_UNPRINTABLE = re.compile("[\\x00-\\x08\\x0b-\\x1f\\x7f-\\x9f\\ud800-\\udfff\\ufffe\\uffff]")
HASH_IN_TEXT = (
    "`#` starts a comment, so the rest of the line is lost; put the text in quotes, "
    "or a space after the `#` if it is a comment"
)


def has_lost_text(node: Node) -> bool:
    """As in `Army #1`. A comment has a space after its sign."""
    source = node.source if isinstance(node, Scalar) and not node.quoted else None
    return bool(source and _HASH.match(source.lines[source.end_row], source.end_column))


def scalar(node: Node, kind: inspect.Type, style: str | None) -> object:
    if isinstance(kind, inspect.LiteralType) and not isinstance(node, Scalar):
        raise Unreadable(f"one word is wanted here; use {listed(map(str, kind.values), 'or')}")
    text = _text(node)
    match kind:
        case inspect.BoolType():
            return scalars.flag(text)
        case inspect.IntType():
            return _bounded(scalars.whole(text), kind)
        case inspect.DecimalType():
            return _constant(text)
        case inspect.LiteralType():
            return _choice(text, [str(value) for value in kind.values])
    if style in ("name", "word"):
        return _name(text, style)
    if has_lost_text(node):
        raise Unreadable(HASH_IN_TEXT)
    if style == "label" and len(text) > LONGEST_LABEL:
        raise Unreadable(f"this is too long; use at most {LONGEST_LABEL} characters")
    return " ".join(text.split()) if style else text


def _text(node: Node) -> str:
    if isinstance(node, Scalar) and _UNPRINTABLE.search(node.text):
        raise Unreadable("a backslash inside double quotes starts a code; use single quotes")
    if isinstance(node, Scalar):
        return node.text.strip()
    if isinstance(node, Items):
        raise Unreadable("this takes one value, not a list; if it is text, put it in quotes")
    if all(is_blank(value) for _, value in node.pairs):
        raise Unreadable("YAML misreads a value that starts with {; put the whole of it in quotes")
    raise Unreadable("this takes one value, not `key: value` lines; if it is text, put it in quotes")


def _choice(text: str, choices: list[str]) -> str:
    if slug(text) not in choices:
        raise Unreadable(f"{quoted(text)} is not one of the choices; {hint(text, choices)}")
    return slug(text)


def _bounded(number: int, kind: inspect.IntType) -> int:
    if not (kind.ge or 0) <= number <= (kind.le or number):
        raise Unreadable(f"{number} is out of range; use {kind.ge} to {kind.le}")
    return number


def _constant(text: str) -> Decimal:
    if text.endswith("%"):
        raise Unreadable("there are no percentages; write 10% as 0.1, or as 10 and divide by 100 later")
    if re.search(r"\w *[*/+]|\dd\d|\w\.[^\W\d]", text):
        raise Unreadable(f"{quoted(text)} is not a plain number; move it from `numbers` to `formulas`")
    return Decimal(str(scalars.number(text)))


def _name(text: str, style: str) -> str:
    name = slug(text[: 4 * LONGEST_NAME])
    if len(name) > LONGEST_NAME or len(text) > 4 * LONGEST_NAME:
        raise Unreadable(f"{quoted(text)} is too long for a name; use up to {LONGEST_NAME} letters")
    if style == "name" and "." in text.strip("."):
        raise Unreadable(f"{quoted(text)} has a dot; write the name alone: `{text.rpartition('.')[2]}`")
    if not name or (style == "name" and not name.replace("-", "_").isidentifier()):
        raise Unreadable(f"{quoted(text)} will not do as a name; start it with a letter")
    return name


def _formula(node: Node) -> Formula:
    if isinstance(node, Pairs) and all(is_blank(value) for _, value in node.pairs):
        raise Unreadable("`{ }` is only for formulas inside text; leave it out here")
    if isinstance(node, Pairs):
        raise Unreadable("this takes one formula, not `key: value` lines; write it after the colon")
    text = _listing(node) if isinstance(node, Items) else " ".join(_text(node).split())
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
    text = " ".join(_text(node).split())
    if has_lost_text(node):
        raise Unreadable(HASH_IN_TEXT)
    if not text:
        raise Unreadable("there is nothing between the quotes; write the words, or take the line out")
    if len(text) > LONGEST_WORDING:
        raise Unreadable(f"this is too long; use at most {LONGEST_WORDING:,} characters")
    if text.startswith("“") and text.endswith('"') and text.count('"') == 1:
        raise Unreadable('the text opens with “ and closes with "; use " at both ends')
    return Wording(text, line=node.line)


def _loop(node: Node) -> Loop:
    name, *among = re.split(" in ", _formula(node).text, maxsplit=1, flags=re.IGNORECASE)
    if not among:
        example = "`me in factions` or `land in me.places`"
        raise Unreadable(f"{quoted(name)} lacks `in`; name the item and then its list, as in {example}")
    return Loop(_name(name, "name"), Formula(among[0], line=node.line), line=node.line)


TEXTS: dict[type[Part], Callable[[Node], Part]] = {Formula: _formula, Wording: _wording, Loop: _loop}
"""The parts that are written as one value."""
