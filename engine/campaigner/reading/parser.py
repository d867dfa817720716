"""Parses YAML into nodes, and says in plain words what is wrong with a file that is not YAML."""

from collections.abc import Iterator
from typing import Any

from _ruamel_yaml import CParser
from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from campaigner.core.nodes import MAX_DEPTH, TOO_DEEP, Items, Node, Pairs, Scalar, Source
from campaigner.core.problems import BadInput, Fault
from campaigner.reading.text import clean_yaml

_BARE_COLON = "found unexpected ':'"
"""The fast parser's complaint at `{until: 18:00}`, which is good YAML, and which the slow one reads.

The slow one alone would triple the time to read an order file. PyYAML's fast one reads that time, but is
another library and still refuses `{note:, to: milan}`.
"""
_SLOW_PARSERS_LIMIT = 8 * 1024


_ADVICE = {
    "mapping values are not allowed": "a colon is out of place here; line each key up with the one above, "
    "put a space after every key's colon, and put quotes round text that has a colon in it",
    "could not find expected ':'": "this line has no `key: value`; put a colon and a space after the key",
    "found unexpected end of stream": "a quotation mark is never closed; add the closing one",
    "did not find expected ',' or": "a bracket is never closed, or a comma is missing; add it",
    "did not find expected": "this line does not line up with those above; indent it like its neighbours, "
    "and put quotes round the whole of any text that starts with one",
    _BARE_COLON: "inside brackets, put quotes round a value that has a colon in it",
    "found character": "a value cannot start with this character; put quotes round it",
    "escape": "a backslash inside double quotes starts a code; use single quotes",
}


def parse(data: bytes, name: str) -> tuple[list[Node], list[Fault]]:
    """The file's documents, leaving out empty ones, and any warning about its encoding."""
    lines, warnings = clean_yaml(data, name)
    try:
        nodes = _documents(lines, name)
    except MarkedYAMLError as error:
        problem = str(error.problem)
        advice = next(
            (text for sign, text in _ADVICE.items() if sign in problem), f"this is not YAML: {problem}"
        )
        opened = "find expected ':'" in problem or "end of stream" in problem or "',' or" in problem
        mark = error.context_mark if opened and error.context_mark else error.problem_mark
        raise BadInput.at(name, mark.line + 1 if mark else 1, advice) from None
    except (YAMLError, ValueError):
        raise BadInput.at(name, 1, "this is not YAML; write one `key: value` on each line") from None
    return [node for node in nodes if not (isinstance(node, Scalar) and node.empty)], warnings


def _documents(lines: list[str], name: str) -> list[Node]:
    text = "\n".join(lines)

    def read(stream: Iterator[Any]) -> list[Node]:
        starts = (event for event in stream if isinstance(event, events.DocumentStartEvent))
        return [_node(next(stream), stream, lines, name, 1) for _ in starts]

    try:
        # The parser alone: a whole `YAML()` takes longer to set up than an order takes to read.
        return read(iter(CParser(text).get_event, None))
    except MarkedYAMLError as error:
        if _BARE_COLON not in str(error.problem) or len(text) > _SLOW_PARSERS_LIMIT:
            raise
    return read(iter(YAML(typ="safe", pure=True).parse(text)))


def _node(event: Any, stream: Iterator[Any], lines: list[str], name: str, depth: int) -> Node:
    line = event.start_mark.line + 1
    if isinstance(event, events.AliasEvent) or event.anchor:
        raise BadInput.at(
            name,
            line,
            "YAML aliases (& and *) are not allowed; write the value out, in quotes if it starts so",
        )
    if event.tag:
        raise BadInput.at(
            name, line, "YAML tags (!) are not allowed; put quotes round a value that starts with !"
        )
    if isinstance(event, events.ScalarEvent):
        start = event.start_mark
        end = event.end_mark
        source = Source(lines, start.line, start.column, end.line, end.column, event.style or "")
        return Scalar(line, event.value, bool(event.style), source)
    if depth > MAX_DEPTH:
        raise BadInput.at(name, line, TOO_DEEP)
    children = []
    while not isinstance(child := next(stream), events.CollectionEndEvent):
        children.append(_node(child, stream, lines, name, depth + 1))
    if isinstance(event, events.SequenceStartEvent):
        return Items(line, children)
    keys = [key for key in children[::2] if isinstance(key, Scalar)]
    if len(keys) * 2 != len(children):
        raise BadInput.at(
            name, line, "a key must be a plain word; put quotes round text that starts with a bracket"
        )
    return Pairs(line, list(zip(keys, children[1::2], strict=True)))
