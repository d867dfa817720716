"""Turns a tidied value into its type, or finds every fault in it."""

from collections.abc import Iterable
from typing import Any

import msgspec

from campaigner.core.data import Json
from campaigner.core.problems import BadInput, Fault
from campaigner.reading.tidy import MAX_FAULTS, KeyPath, Tidier


def line_of(lines: dict[KeyPath, int], path: KeyPath) -> int:
    return next((lines[path[:n]] for n in range(len(path), -1, -1) if path[:n] in lines), 1)


def validated(value: Json, kind: Any, tidier: Tidier, name: str) -> Any:
    """The typed value, or else `BadInput` with the tidier's faults and the schema's, in line order."""
    faults = list(tidier.faults)
    misfit = []
    if not faults:
        try:
            return msgspec.convert(value, kind, str_keys=True)
        except msgspec.ValidationError as error:
            misfit = [(line_of(tidier.lines, ()), str(error))]
    for path, text in _complaints(value, kind) if len(faults) < MAX_FAULTS else ():
        if not any(path[:n] in tidier.reported for n in range(len(path) + 1)):
            faults.append((line_of(tidier.lines, path), text))
        if len(faults) >= MAX_FAULTS:
            break
    raise BadInput(Fault(name, line, text) for line, text in sorted(set(faults or misfit))[:MAX_FAULTS])


def _complaints(value: Json, kind: Any) -> Iterable[tuple[KeyPath, str]]:
    """The schema is made from the same types, so it accepts the same. It is slow, but finds every fault."""
    try:
        from campaigner.reading.schema import complaints
    except ModuleNotFoundError:  # in a browser, since jsonschema needs compiled code
        return ()
    return complaints(value, kind)
