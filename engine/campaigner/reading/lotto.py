"""Reads Italian Lotto results: the official archive, hobbyists' CSV and JSON, and spreadsheets' saves."""

import csv
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from itertools import pairwise

from campaigner.core import scalars
from campaigner.core.lotto.draws import WHEELS
from campaigner.core.problems import BadInput, Fault
from campaigner.core.words import slug
from campaigner.reading.text import read_text

CODES = dict(zip(("ba", "ca", "fi", "ge", "mi", "na", "pa", "rm", "to", "ve", "rn"), WHEELS, strict=True))
SPELLINGS = CODES | {wheel: wheel for wheel in WHEELS} | {"ro": "roma", "nz": "nazionale"}
MAX_UNZIPPED = 64 * 1024 * 1024
_DATE = re.compile(r"\d{1,4}[-/. ]\w{1,9}[-/. ,]+\d{2,4}|[A-Za-z]{3,9} \d{1,2},? \d{4}")
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_NUMERIC_DATE = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)\b")


@dataclass(frozen=True, slots=True)
class WheelResult:
    numbers: tuple[int, ...]
    file: str
    line: int


@dataclass
class Results:
    """Every draw read so far, by date and wheel."""

    draws: dict[date, dict[str, WheelResult]] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)

    def read(self, data: bytes, name: str) -> None:
        if data.startswith(b"PK\x03\x04"):
            self._read_zip(data, name)
            return
        try:
            text, warnings = read_text(data, name)
        except BadInput as error:
            self.faults += error.faults
            return
        self.warnings += warnings
        is_json = text.lstrip().startswith(("{", "[")) or '"wheels":' in text
        rows = _json_rows(_FENCE.sub("", text)) if is_json else _table_rows(text)
        found = 0
        faults = len(self.faults)
        try:
            for line, when, wheel, cells in rows:
                found += 1
                self._add(when, wheel, cells, name, line)
        except _Misshapen as error:
            self.faults.append(Fault(name, *error.args))
        if not found and len(self.faults) == faults:
            self.faults.append(
                Fault(name, 1, "no draw was found; give rows of a date, a wheel and five numbers")
            )

    def _read_zip(self, data: bytes, name: str) -> None:
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                members = [
                    m
                    for m in archive.infolist()
                    if re.search(r"(^|/)[^./][^/]*\.(txt|csv|json)$", m.filename, re.IGNORECASE)
                ]
                if not members or sum(member.file_size for member in members) > MAX_UNZIPPED:
                    raise zipfile.BadZipFile
                contents = [(member.filename, archive.read(member)) for member in members]
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError):
            self.faults.append(
                Fault(name, 1, "this is not a zip of results; save a spreadsheet as CSV first")
            )
            return
        for inner, content in contents:
            self.read(content.removeprefix(b"PK"), f"{name}/{inner}")  # a zip in a zip is not opened

    def _add(self, when: date | str, wheel: str, cells: list[str], file: str, line: int) -> None:
        problem = when if isinstance(when, str) else _wrong(wheel, cells)
        if problem or isinstance(when, str):
            self.faults.append(Fault(file, line, problem))
            return
        wheel = _wheel(wheel) or wheel
        numbers = tuple(_NUMBERS[_bare(cell)] for cell in cells)
        first = self.draws.setdefault(when, {}).setdefault(wheel, WheelResult(numbers, file, line))
        if first.numbers != numbers:
            clash = f"{wheel} on {when} differs from {first.file}:{first.line}"
            self.faults.append(Fault(file, line, f"{clash}; keep the one that was really drawn"))

    def lacking(self, days: Iterable[date], wheels: Iterable[str]) -> Iterator[Fault]:
        for day in days:
            first = next(iter(self.draws[day].values()))
            for wheel in wheels:
                if wheel not in self.draws[day]:
                    yield Fault(
                        first.file, first.line, f"the draw of {day} has no {wheel} wheel; add its numbers"
                    )


_NUMBERS = {str(number): number for number in range(1, 91)}
Row = tuple[int, date | str, str, list[str]]
"""The line, the date or what is wrong with it, the wheel as written, and its numbers as written."""


class _Misshapen(Exception):
    """Its arguments are the line and the advice."""


@lru_cache(maxsize=512)
def _bare(cell: str) -> str:
    return re.sub(r"^0+|[.,]0+$", "", cell.strip("'=\" "))


def _wheel(cell: str) -> str | None:
    """`Bari`, `BA`, and a header's `Bari.1` or `bari_2`."""
    return SPELLINGS.get(slug(cell[:40]).rstrip("-0123456789"))


def _wrong(wheel: str, cells: list[str]) -> str:
    """What is wrong with a wheel's row, or nothing."""
    if _wheel(wheel) is None:
        what = f"{scalars.quoted(wheel)} is not a wheel" if wheel else "this row has no wheel"
        return f"{what}; use a name such as Bari, or a code such as BA"
    if len(cells) != 5:
        return f"{_wheel(wheel)} has {len(cells)} numbers; give its five"
    bad = [cell for cell in cells if _bare(cell) not in _NUMBERS]
    if bad:
        return f"{scalars.quoted(bad[0])} cannot be drawn; a Lotto number is from 1 to 90"
    if len(set(map(_bare, cells))) < 5:
        return f"{_wheel(wheel)} repeats a number; its five all differ"
    return ""


@lru_cache(maxsize=512)
def _date(cell: str, month_first: bool) -> date | str:
    text = re.sub(r"[T ]\d\d?:\d\d.*", "", cell)
    parts = _NUMERIC_DATE.fullmatch(text)
    if parts:
        day, month = (parts[2], parts[1]) if month_first else (parts[1], parts[2])
        year = parts[3]
        if len(year) == 2:  # the official archive begins in 1939
            year = ("19" if int(year) >= 39 else "20") + year
        text = f"{year}-{month}-{day}"
    try:
        return scalars.day(text)
    except scalars.Unreadable:
        return f"{scalars.quoted(cell)} is not a date; write year-month-day, such as 2025-03-01"


def _cells(text: str) -> Iterator[tuple[int, list[str]]]:
    sample = text[:20_000]
    delimiter = max("\t;|,", key=lambda mark: sample.count(mark) * (1 if mark == "," else 2))
    if sample.count(delimiter) < 5:
        yield from ((number, line.split()) for number, line in enumerate(text.split("\n"), 1))
        return
    for number, line in enumerate(text.split("\n"), 1):
        # Line by line, so that a stray quote in a title cannot swallow the rows below it.
        cells = (
            next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True), [])
            if '"' in line
            else line.split(delimiter)
        )
        yield number, [cell.strip() for cell in cells]


def _month_first(text: str) -> bool:
    """Italy writes the day first, so that is assumed unless the file shows otherwise."""
    dates = [] if re.search(r"\d{4}[-/]\d\d[-/]\d\d", text[:20_000]) else _NUMERIC_DATE.findall(text)
    return any(int(second) > 12 for _, second, _ in dates) and all(int(d[0]) <= 12 for d in dates)


def _table_rows(text: str) -> Iterator[Row]:
    """Titles and blank rows yield nothing. A header matters only where it says which column is which."""
    wide: dict[str, list[int]] = {}
    numbered: list[int] = []
    month_first = _month_first(text)
    for line, cells in _cells(text):
        dated = next((place for place, cell in enumerate(cells) if _DATE.match(cell)), None)
        wheels = [] if dated is not None and wide else [n for n, cell in enumerate(cells) if _wheel(cell)]
        has_figures = sum(cell[:1].isdigit() for cell in cells) >= 3
        if dated is None and len(wheels) >= 2:
            wide = _columns(cells, wheels, line)
        elif dated is None and has_figures and (wheels or wide):
            yield line, "this row has no date; write year-month-day, such as 2025-03-01", "", []
        elif dated is None:
            numbered = _numbered(cells) or numbered
        elif wide:
            for wheel, places in wide.items():
                numbers = _filled(cells, places)
                if numbers:
                    yield line, _date(cells[dated], month_first), wheel, numbers
        elif has_figures or wheels:
            at = wheels[0] if wheels else min(dated + 1, len(cells) - 1)
            places = numbered or [place for place in range(at + 1, len(cells)) if place != dated]
            yield line, _date(cells[dated], month_first), cells[at], _filled(cells, places)


def _filled(cells: list[str], places: list[int]) -> list[str]:
    return [cells[place] for place in places if place < len(cells) and cells[place]]


def _numbered(header: list[str]) -> list[int]:
    """The columns `n1` to `n5`, by whatever word, in drawing order."""
    ends = {found[1]: n for n, cell in enumerate(header) if (found := re.fullmatch(r"\D*([1-5])\D?", cell))}
    return [ends[digit] for digit in "12345"] if len(ends) == 5 else []


def _columns(header: list[str], named: list[int], line: int) -> dict[str, list[int]]:
    """A wheel's name heads each of its five columns or, as a merged cell, only the first."""
    columns: dict[str, list[int]] = {}
    for place in named:
        columns.setdefault(_wheel(header[place]) or "", []).append(place)
    for wheel, places in columns.items():
        if len(places) == 1 and not any(header[places[0] + 1 : places[0] + 5]):
            places += range(places[0] + 1, places[0] + 5)
        numbering = [re.sub(r"\D", "", cell) for cell in header[places[0] : places[-1] + 1]]
        is_shuffled = any(b and (len(a), a) > (len(b), b) for a, b in pairwise(numbering))
        if places != list(range(places[0], places[0] + 5)) or is_shuffled:
            raise _Misshapen(
                line, f"{wheel} needs five columns side by side, in drawing order; give it those"
            )
    return columns


def _json_rows(text: str) -> Iterator[Row]:
    try:
        parsed = json.loads(text)
    except json.JSONDecodeError as error:
        raise _Misshapen(error.lineno, f"this is not JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise _Misshapen(1, "this is not JSON that holds draws") from None
    at = 0
    line = 1
    for draw in parsed if isinstance(parsed, list) else [parsed]:
        keys = {slug(key): value for key, value in draw.items()} if isinstance(draw, dict) else {}
        if not isinstance(keys.get("wheels"), dict) or "date" not in keys:
            raise _Misshapen(line, 'a draw needs "date" and "wheels"; give both')
        try:
            when = scalars.moment(str(keys["date"]).partition("T")[0]).date()
        except scalars.Unreadable as error:
            raise _Misshapen(line, str(error)) from None
        for wheel, numbers in keys["wheels"].items():
            found = max(text.find(f'"{wheel}"', at), at)
            line += text.count("\n", at, found)
            at = found
            cells = [str(number) for number in numbers] if isinstance(numbers, list) else []
            yield line, when, wheel, cells
