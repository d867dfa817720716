"""A whole file read into one typed value."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec

from campaigner.core.data import Json
from campaigner.core.problems import BadInput, Fault
from campaigner.record.reading.tidy import MAX_FAULTS, KeyPath, Names, Tidier
from campaigner.record.reading.tree import Node, Pairs, parse

T = TypeVar("T")


@dataclass(frozen=True)
class Document(Generic[T]):
    name: str
    value: T
    lines: dict[KeyPath, int]
    warnings: tuple[Fault, ...] = ()
    """Where what was read may not be what was meant."""

    def fault(self, path: KeyPath, text: str) -> Fault:
        """A fault at the line of `path`, or of the nearest thing that holds it."""
        return Fault(self.name, line_of(self.lines, path), text)


def line_of(lines: dict[KeyPath, int], path: KeyPath) -> int:
    return next((lines[path[:n]] for n in range(len(path), -1, -1) if path[:n] in lines), 1)


def parse_one(data: bytes, name: str) -> tuple[Node, list[Fault]]:
    """Several `---` documents of keys read as one. Any warning about the encoding comes with it."""
    nodes, warnings = parse(data, name)
    if len(nodes) == 1:
        return nodes[0], warnings
    if stray := next((node for node in nodes if not isinstance(node, Pairs)), None):
        raise BadInput.at(name, stray.line, "should be `key: value` lines; put a space after each colon")
    return Pairs(1, [pair for node in nodes if isinstance(node, Pairs) for pair in node.pairs]), warnings


def validated(value: Json, kind: Any, tidier: Tidier, name: str) -> Any:
    """The typed value, or else `BadInput` with the tidier's faults and the schema's, in line order."""
    faults, misfit = list(tidier.faults), []
    if not faults:
        try:
            return msgspec.convert(value, kind, str_keys=True)
        except msgspec.ValidationError as error:
            misfit = [(line_of(tidier.lines, ()), str(error))]
    # The schema is made from the same types, so it accepts the same. It is slow, but finds every fault.
    from campaigner.record.reading.schema import complaints

    for path, text in complaints(value, kind) if len(faults) < MAX_FAULTS else ():
        if not any(path[:n] in tidier.reported for n in range(len(path) + 1)):
            faults.append((line_of(tidier.lines, path), text))
        if len(faults) >= MAX_FAULTS:
            break
    raise BadInput(Fault(name, line, text) for line, text in sorted(set(faults or misfit))[:MAX_FAULTS])


def read(data: bytes, name: str, kind: type[T], names: Names | None = None) -> Document[T]:
    tidier = Tidier(names)
    top, warnings = parse_one(data, name)
    value = validated(tidier.tidy(top, msgspec.inspect.type_info(kind)), kind, tidier, name)
    return Document(name, value, tidier.lines, (*warnings, *tidier.warnings_in(name)))
