"""A whole file read into one typed value."""

from typing import Generic, TypeVar

import msgspec

from campaigner.core.nodes import Node, Pairs
from campaigner.core.problems import BadInput, Fault
from campaigner.reading.parser import parse
from campaigner.reading.tidy import KeyPath, Names, Tidier
from campaigner.reading.validation import line_of, validated

T = TypeVar("T")
LONGEST_FAULT = 600


class Document(msgspec.Struct, Generic[T], frozen=True):
    name: str
    value: T
    lines: dict[KeyPath, int]
    warnings: tuple[Fault, ...] = ()
    """Where what was read may not be what was meant."""

    def fault(self, path: KeyPath, text: str) -> Fault:
        """A fault at the line of `path`, or of the nearest thing that holds it."""
        if len(text) > LONGEST_FAULT:  # it repeats something long that was typed, and ends with the advice
            text = f"{text[: LONGEST_FAULT // 3]}…{text[-LONGEST_FAULT // 2 :]}"
        return Fault(self.name, line_of(self.lines, path), text)


def parse_one(data: bytes, name: str) -> tuple[Node, list[Fault]]:
    """Several `---` documents of keys read as one. Any warning about the encoding comes with it."""
    nodes, warnings = parse(data, name)
    if len(nodes) == 1:
        return nodes[0], warnings
    stray = next((node for node in nodes if not isinstance(node, Pairs)), None)
    if stray:
        raise BadInput.at(name, stray.line, "should be `key: value` lines; put a space after each colon")
    return Pairs(1, [pair for node in nodes if isinstance(node, Pairs) for pair in node.pairs]), warnings


def read(data: bytes, name: str, kind: type[T], names: Names | None = None) -> Document[T]:
    tidier = Tidier(names)
    top, warnings = parse_one(data, name)
    value = validated(tidier.tidy(top, msgspec.inspect.type_info(kind)), kind, tidier, name)
    return Document(name, value, tidier.lines, (*warnings, *tidier.warnings_in(name)))
