"""Says why a line of a rulebook is not YAML, and mends it where it can, so that the rest is checked too.

A parser tells only where it gave up, which may be far below the cause.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from campaigner.core.nodes import TOO_DEEP, Node
from campaigner.core.problems import BadInput, Fault
from campaigner.core.words import counted
from campaigner.reading.document import parse_one
from campaigner.reading.text import clean_yaml
from campaigner.rulebook.formulas import LONGEST

MOST_REREAD = 512 * 1024
"""Bytes in all, since each mended line has the file parsed again."""
LONGEST_ECHO = 70
_LINE = re.compile(r"( *+)((?:- ++)*+)(.*)")
_KEYED = re.compile(r"""((?:"[^"]*"|'[^']*'|[^"'#{]).*?):(?: +|$)(.*)""")
_UNKEYED = re.compile(r"([\w.-]+)(?: *[:=;] *| +|$)(.*)")
_IN_BRACES = re.compile(r"\{ *[\w. -]+:")
_ONE_A_LINE = "leave out the `{ }`, and write each `key: value` on a line of its own"
_FIRST_SIGNS = {
    r"!": "`!` is not used here; write `not`",
    r">=? *\w": "a comparison needs something on each side; write it like `me.gold >= 10`",
    r"\* *\d": "a formula cannot start with `*`; write it whole, like `me.gold * 2`",
    r"- ": "a dash and a space start a list; write a minus with no space, as in -3, or a list below its key",
    r"&": "YAML's aliases (& and *) are not allowed; write it out, or name it in `formulas` or `procedures`",
}


@dataclass(frozen=True)
class Line:
    number: int
    indent: int
    dashes: str
    key: str | None
    value: str
    """All after the key and its colon, or after the dashes if there is no key."""

    @classmethod
    def of(cls, number: int, text: str) -> "Line":
        found = _LINE.fullmatch(text)
        assert found
        keyed = _KEYED.fullmatch(found[3])
        key, value = keyed.groups() if keyed else (None, found[3])
        return cls(number, len(found[1]), found[2], key, "" if value.startswith("#") else value)

    @property
    def column(self) -> int:
        """Of its key."""
        return self.indent + len(self.dashes)

    def holds(self, other: "Line") -> bool:
        """Whether YAML takes a later line for more of this one's value."""
        return bool(self.key and self.value) and other.indent > self.column

    def rewritten(self, key: str | None, value: str) -> str:
        return f"{' ' * self.indent}{self.dashes}{f'{key}: ' if key else ''}{value}"


@dataclass(frozen=True)
class Cause:
    line: int
    text: str
    mended: str | None = None
    """None if to mend it would be to guess."""


def parse_mending(data: bytes, name: str) -> tuple[Node, list[Fault], list[Fault]]:
    """With the faults of the lines that were mended, and any warnings. Raises if one cannot be."""
    try:
        top, warnings = parse_one(data, name)
        return top, [], warnings
    except BadInput as error:
        refusal = error.faults[0]
    texts, warnings = clean_yaml(data, name)
    lines = {line.number: line for line in map(Line.of, range(1, len(texts) + 1), texts)}
    faults: dict[int, Fault] = {}
    for _ in range(MOST_REREAD // len(data)):
        cause = _cause([line for line in lines.values() if line.key or line.value], refusal)
        if cause.line in faults:
            break
        faults[cause.line] = Fault(name, cause.line, cause.text)
        if cause.mended is None:
            break
        texts[cause.line - 1] = cause.mended
        lines[cause.line] = Line.of(cause.line, cause.mended)
        try:
            return parse_one("\n".join(texts).encode(), name)[0], list(faults.values()), warnings
        except BadInput as error:
            refusal = error.faults[0]
    raise BadInput(fault for _, fault in sorted(faults.items()))


def _cause(lines: Sequence[Line], refusal: Fault) -> Cause:
    causes = _causes(lines, refusal.line) if refusal.text != TOO_DEEP else iter(())
    return next(causes, Cause(refusal.line, refusal.text))


def _causes(lines: Sequence[Line], number: int) -> Iterator[Cause]:
    starts, go_on = _values_in(line for line in lines if line.number != number)
    above = [line for line in starts if line.number < number]
    for line in above:
        if line.number not in go_on:
            yield from _never_closed(line)
    here = next((line for line in lines if line.number == number), None)
    if here is None:
        return
    if above and above[-1].key is None and not above[-1].dashes and above[-1].indent <= here.indent:
        yield from _in_key(above[-1])
    if above and above[-1].holds(here) and " " in (here.key or ""):
        cure = f"write `>` after the colon on line {above[-1].number}, and all the text below it, indented"
        yield Cause(number, f"YAML misreads text of several lines that has a colon in it; {cure}")
    yield from _in_key(here)
    below = next((line for line in lines if line.number > number), None)
    if not (below and here.holds(below)):
        yield from _never_closed(here)
        yield from _in_value(here)
    yield from _out_of_line(here, above)
    if _IN_BRACES.match(here.value):
        yield Cause(number, f"the `{{` on this line lacks a comma or its `}}`; add it, or {_ONE_A_LINE}")
    elif not here.value.startswith("["):
        yield from (Cause(number, cause.text) for cause in _in_value(here))  # it goes on, so cannot be mended


def _values_in(lines: Iterable[Line]) -> tuple[list[Line], set[int]]:
    """The lines that are not the rest of a value above them, and the numbers of those that go on."""
    starts: list[Line] = []
    go_on = set()
    for line in lines:
        if starts and starts[-1].holds(line):
            go_on.add(starts[-1].number)
        else:
            starts.append(line)
    return starts, go_on


def _never_closed(line: Line) -> Iterator[Cause]:
    mark = line.value[:1]
    if mark in ('"', "'") and line.value.count(mark) == 1:
        text = f"a quotation mark is never closed; add {mark} at the end of the text"
        yield Cause(line.number, text, line.rewritten(line.key, _in_quotes(line.value[1:])))


def _in_key(line: Line) -> Iterator[Cause]:
    if line.key is None:
        unkeyed = _UNKEYED.fullmatch(line.value)
        if unkeyed and not line.dashes:
            pair = f"{unkeyed[1]}: {unkeyed[2]}".rstrip()
            text = f"a key needs a colon and a space after it; write {_echo(pair)}"
            yield Cause(line.number, text, line.rewritten(None, pair) if len(pair.split()) < 3 else None)
    elif re.match(r"-[^\W\d]|[*+] ", line.key):
        key = f"- {line.key[1:].lstrip()}"
        text = f"an item of a list starts with a dash and a space; write {_echo(f'{key}: {line.value}')}"
        yield Cause(line.number, text, line.rewritten(key, line.value))
    elif line.key[0] in "\"'[!" and not _is_one_value(line.key):
        key = _in_quotes(line.key)
        text = f"YAML misreads a formula that starts with {line.key[0]}; put it in quotes: {_echo(key)}"
        yield Cause(line.number, text, line.rewritten(key, line.value))


def _in_value(line: Line) -> Iterator[Cause]:
    if line.value and not _is_one_value(line.value):
        quoted = _in_quotes(line.value)
        yield Cause(line.number, _why_not_a_value(line.value), line.rewritten(line.key, quoted))


def _why_not_a_value(value: str) -> str:
    for sign, text in _FIRST_SIGNS.items():
        if re.match(sign, value):
            return text
    if value.endswith(":") and ": " not in value and re.search(r"[<>=]|\w\.\w", value):
        return "a formula does not end with a colon; leave it out"
    if _IN_BRACES.match(value):
        if value.count("{") > value.count("}"):
            return "a `{` is never closed; add `}` at the end of the line"
        if re.search(r": [^,\"'{\[]+[{\[]", value[:LONGEST]):
            return f"inside `{{ }}`, YAML misreads a formula or a sentence with brackets; {_ONE_A_LINE}"
        return (
            f"inside `{{ }}`, a comma goes between each `key: value` and the next; add it, or {_ONE_A_LINE}"
        )
    if value[0] == "[" and value.count("[") > value.count("]"):
        return "a `[` is never closed; add `]` at the end of the list"
    if value[0] in "\"'" and value[-1] == value[0] and value.count(value[0]) > 2:
        inner = _echo(_in_quotes(value[1:-1]))
        return f"the {value[0]} in the middle ends the text early; use the other kind round it: {inner}"
    why = "has a colon in it" if value[0].isalnum() else f"starts with {value[0]}"
    return f"YAML misreads a value that {why}; put the whole of it in quotes: {_echo(_in_quotes(value))}"


def _out_of_line(line: Line, above: Sequence[Line]) -> Iterator[Cause]:
    if not above or line.key is None:
        return
    last = above[-1]
    spaces = counted(line.indent, "space")
    if last.key and last.holds(line):
        cure = f"start it with {counted(last.column, 'space')}, to line up with `{last.key[:40]}`"
        yield Cause(line.number, f"this line is indented further than line {last.number}; {cure}")
        return
    level = next((other for other in reversed(above) if other.indent <= line.indent), None)
    if level is None:
        yield Cause(above[0].number, "the first line is indented; start it at the left margin")
    elif level.indent == line.indent and level.dashes and not line.dashes:
        text = f"this line stands in a list, but has no dash; start it with `- `, like line {level.number}"
        yield Cause(line.number, text)
    elif level.indent == line.indent and line.dashes and not level.dashes:
        text = f"this line has a dash, and line {level.number} has none; indent it further, or take it out"
        yield Cause(line.number, text)
    elif line.indent not in (level.indent, level.column) and level is not last:
        deeper = above[above.index(level) + 1]
        others = f"line {deeper.number} has {deeper.indent}, and line {level.number} has {level.indent}"
        cure = "give lines that belong together the same number"
        yield Cause(line.number, f"this line is indented by {spaces}, but {others}; {cure}")


def _is_one_value(text: str) -> bool:
    try:
        parse_one(f"key: {text}".encode(), "")
    except BadInput:
        return False
    return True


def _in_quotes(text: str) -> str:
    if '"' in text or "\\" in text:
        return "'{}'".format(text.replace("'", "''"))
    return f'"{text}"'


def _echo(text: str) -> str:
    half = LONGEST_ECHO // 2
    return f"`{text if len(text) <= LONGEST_ECHO else f'{text[:half]} … {text[-half:]}'}`"
