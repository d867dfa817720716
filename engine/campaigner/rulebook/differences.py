"""Says which parts of a rulebook an edit has changed, for the chronicle."""

from collections.abc import Iterator

from campaigner.core.data import Json
from campaigner.core.settings import StoredRules
from campaigner.core.words import capitalised, listed

_KEYS = ("name", "order", "on")
"""What tells the entries of a section apart."""


def differences(old: StoredRules | None, new: StoredRules | None) -> Iterator[tuple[str, str]]:
    """By section. Comments, and the lines that things stand on, count for nothing."""
    before = _without_lines(old.book if old else {})
    after = _without_lines(new.book if new else {})
    for section in dict.fromkeys([*after, *before]):
        was = before.get(section)
        now = after.get(section)
        if was != now:
            has_entries = isinstance(was, list) or isinstance(now, list)
            said = _of_entries(was or [], now or []) if has_entries else _of_whole(was, now)
            yield capitalised(section), said


def _without_lines(value: Json) -> Json:
    if isinstance(value, dict):
        return {key: _without_lines(each) for key, each in value.items() if key != "line"}
    return [_without_lines(each) for each in value] if isinstance(value, list | tuple) else value


def _of_entries(was: list[Json], now: list[Json]) -> str:
    before = _by_name(was)
    after = _by_name(now)
    changed = [name for name in after if name in before and before[name] != after[name]]
    names = {
        "added": [name for name in after if name not in before],
        "changed": [name + _new_value(before[name][0], after[name][0]) for name in changed],
        "dropped": [name for name in before if name not in after],
    }
    return "; ".join(f"{verb} {listed(some)}" for verb, some in names.items() if some) or "put in a new order"


def _by_name(entries: list[Json]) -> dict[str, list[Json]]:
    found: dict[str, list[Json]] = {}
    for entry in entries:
        name = next(entry[key] for key in _KEYS if key in entry).replace("-", " ")
        found.setdefault(f"on {name}" if "on" in entry else name, []).append(entry)
    return found


def _new_value(was: Json, now: Json) -> str:
    """Of one of the `numbers`."""
    is_number = isinstance(now.get("value"), str | int | float) and was["value"] != now["value"]
    return f" ({was['value']} → {now['value']})" if is_number else ""


def _of_whole(was: Json, now: Json) -> str:
    if was is None or now is None:
        return "added" if was is None else "dropped"
    is_figure = isinstance(now, dict) and all(str(each.get("text")).isdecimal() for each in (was, now))
    return f"{was['text']} → {now['text']}" if is_figure else "changed"
