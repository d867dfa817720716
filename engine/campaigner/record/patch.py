"""A step's change to the position, as a JSON Patch (RFC 6902) that uses add, remove and replace.

Written here since the libraries' diffs search for moves, which costs more than the step itself.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from campaigner.core.data import Json, canonical

_ABSENT = object()
_NEAR = 4
"""How far along a list an item is looked for, to tell one that has shifted from one that has changed."""


def diff(old: Json, new: Json) -> list[Json]:
    changes: list[Json] = []
    _compare(old, new, "", changes)
    return changes


def exact_diff(old: Json, new: Json) -> list[Json]:
    """Also tells apart what Python holds equal and JSON does not, such as 1 and true."""
    if canonical(old) == canonical(new):
        return []
    changes = diff(old, new)
    return changes if canonical(patched(old, changes)) == canonical(new) else diff(None, new)


def _compare(old: Json, new: Json, path: str, changes: list[Json]) -> None:
    if isinstance(old, dict) and isinstance(new, dict):
        _compare_mappings(old, new, path, changes)
    elif isinstance(old, list) and isinstance(new, list):
        _compare_lists(old, new, path, changes)
    else:
        changes.append({"op": "replace", "path": path, "value": new})


def differing_keys(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[str]:
    """With those that only one of them has."""
    keys = []
    kept = len(new)
    for key, value in new.items():
        was = old.get(key, _ABSENT)
        if was is not value and was != value:
            keys.append(key)
            kept -= was is _ABSENT
    return keys if kept == len(old) else [*keys, *old.keys() - new.keys()]


def _compare_mappings(old: dict[str, Json], new: dict[str, Json], path: str, changes: list[Json]) -> None:
    for key in sorted(differing_keys(old, new)):
        under = f"{path}/{key.replace('~', '~0').replace('/', '~1')}"
        if key not in new:
            changes.append({"op": "remove", "path": under})
        elif key not in old:
            changes.append({"op": "add", "path": under, "value": new[key]})
        else:
            _compare(old[key], new[key], under, changes)


def _compare_lists(old: list[Json], new: list[Json], path: str, changes: list[Json]) -> None:
    start, end = common_ends(old, new)
    here = there = start  # places in the new list and in the old
    new_end = len(new) - end
    old_end = len(old) - end
    edits: list[Json] = []
    while here < new_end or there < old_end:
        was = old[there : min(there + _NEAR, old_end)]
        now = new[here : min(here + _NEAR, new_end)]
        if was and now and was[0] == now[0]:
            here += 1
            there += 1
        elif not now or now[0] in was:
            edits.append({"op": "remove", "path": f"{path}/{here}"})
            there += 1
        elif not was or was[0] in now:
            edits.append({"op": "add", "path": f"{path}/{here}", "value": now[0]})
            here += 1
        else:
            _compare(was[0], now[0], f"{path}/{here}", edits)
            here += 1
            there += 1
    changes += edits if len(edits) <= max(len(new), 1) else [{"op": "replace", "path": path, "value": new}]


def common_ends(old: list[Json], new: list[Json]) -> tuple[int, int]:
    """How many items they begin with in common, and how many of the others they end with."""
    start = _alike(old, new)
    return start, _alike(old[start:][::-1], new[start:][::-1])


def _alike(old: list[Json], new: list[Json]) -> int:
    if new[: len(old)] == old:  # a list that has only grown, and may be long
        return len(old)
    for nth, (one, other) in enumerate(zip(old, new, strict=False)):
        if one is not other and one != other:
            return nth
    return min(len(old), len(new))


def patched(document: Json, changes: Iterable[Json]) -> Json:
    """A new document, which shares with the old whatever did not change."""
    for change in changes:
        keys = [key.replace("~1", "/").replace("~0", "~") for key in change["path"].split("/")[1:]]
        document = _changed(document, keys, change)
    return document


def _changed(holder: Json, keys: list[str], change: Json) -> Json:
    if not keys:
        return change["value"]
    holder = holder.copy()
    key = int(keys[0]) if isinstance(holder, list) else keys[0]
    if len(keys) > 1:
        holder[key] = _changed(holder[key], keys[1:], change)
    elif change["op"] == "remove":
        del holder[key]
    elif change["op"] == "add" and isinstance(holder, list):
        holder.insert(int(key), change["value"])
    else:
        holder[key] = change["value"]
    return holder
