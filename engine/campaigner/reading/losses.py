"""Finds where YAML has dropped part of what was typed. No warning repeats the text, which may be secret."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec import inspect

from campaigner.core.nodes import COLON, Node, Scalar, Source

Loss = tuple[int, str]
"""The line, and the warning."""

COMMENT = "`#` starts a comment, so the rest of this line is left out; to keep it, put quotes round the text"
COMMA = "inside braces, put quotes round text that has a comma, and a colon and a space after each key"
JOINED = "the lines of this text are run together; to keep them apart, write `|` alone after the colon"
ESCAPE = "a backslash inside double quotes starts a code, so a character is left out; use single quotes"

UNPRINTABLE = re.compile("[\\x00-\\x08\\x0b-\\x1f\\x7f-\\x9f\\ud800-\\udfff\\ufffe\\uffff]")
"""What only a backslash can put into a scalar."""
_ANY_COMMENT = re.compile(r":?[ \t]+#")
_TIGHT_COMMENT = re.compile(r":?[ \t]+#[^\s#]")
_MARGIN = re.compile(r"[ -]{0,200}")
_OWN_LINE = re.compile(r"\s*(?:$|[-*+–•] |\d+[.)] |[|>#])")


def in_value(node: Node, kind: inspect.Type, notes: dict[str, Any]) -> Iterator[Loss]:
    if not isinstance(node, Scalar) or not isinstance(kind, inspect.StrType | inspect.AnyType):
        return
    source = node.source
    if source is None or node.empty:
        return
    if not source.style:
        yield from _comments(source, _is_free_text(kind, notes))
        if "x-text" in notes:
            yield from _comments_above(source)
    if source.style == '"' and UNPRINTABLE.search(node.text.replace("\r\n", "")):
        yield node.line, ESCAPE
    if notes.get("x-text") == "prose" and source.style != "|" and _has_layout(source):
        yield node.line, JOINED


def in_blank(key: Scalar, kind: inspect.Type, notes: dict[str, Any]) -> Iterator[Loss]:
    """A key with no value, as in `note: #1 aim` and `colour: #cf6a6a`."""
    if key.source and isinstance(kind, inspect.StrType):
        yield from _comments(key.source, _is_free_text(kind, notes))


def _is_free_text(kind: inspect.Type, notes: dict[str, Any]) -> bool:
    """A name or a code may well have a remark after it, so there only the likes of `#2` are doubted."""
    return isinstance(kind, inspect.StrType) and not (
        kind.pattern or "x-names" in notes or "x-among" in notes
    )


def _comments(source: Source, free_text: bool) -> Iterator[Loss]:
    lines = source.lines
    if source.is_followed_by(_ANY_COMMENT if free_text else _TIGHT_COMMENT):
        yield source.end_row + 1, COMMENT
    # A comment that is indented as the text would be was meant as more of the text.
    below = _comment_beside(lines, source.end_row, 1) if free_text else None
    if below is not None:
        margin = _margin(lines[source.row])
        on_its_own = margin == source.column and not source.is_followed_by(COLON)
        if _margin(lines[below]) >= (margin if on_its_own else margin + 1):
            yield below + 1, COMMENT


def _comments_above(source: Source) -> Iterator[Loss]:
    """A heading between a key and the text below it."""
    if source.row and _margin(source.lines[source.row]) == source.column:
        above = _comment_beside(source.lines, source.row, -1)
        if above is not None:
            yield above + 1, COMMENT
        elif re.search(r":[ \t]+#", source.lines[source.row - 1]):
            yield source.row, COMMENT


def _comment_beside(lines: list[str], row: int, step: int) -> int | None:
    """The next or the last row that is not blank, if it is a comment. Text has few blank rows in a run."""
    for other in range(row + step, row + 4 * step, step):
        if 0 <= other < len(lines) and lines[other]:
            return other if lines[other].startswith("#", _margin(lines[other])) else None
    return None


def _margin(line: str) -> int:
    found = _MARGIN.match(line)
    return found.end() if found else 0


def _has_layout(source: Source) -> bool:
    """Whether the text has paragraphs, a list or a table, and is not just one long line wrapped."""
    if source.style == ">":  # it starts at the `>`, and ends where the next key does
        later = "\n".join(source.lines[source.row + 2 : source.end_row + bool(source.end_column)]).rstrip()
        return bool(later) and any(map(_OWN_LINE.match, later.split("\n")))
    return any(map(_OWN_LINE.match, source.lines[source.row + 1 : source.end_row + 1]))
