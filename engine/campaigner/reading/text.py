"""Undoes what phones, Windows and word processors do to a text file. Line numbers are kept."""

import re
import unicodedata

from campaigner.core.problems import BadInput, Fault
from campaigner.decoding import decoded

MAX_BYTES = 256 * 1024
NOT_UNICODE = "read as Windows-1252; if the text looks wrong, save it as UTF-8"

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad\u202a\u202b\u202c\u202d\u202e\x1a"))
_SPACES = dict.fromkeys([0xA0, 0x202F, 0x205F, 0x3000, *range(0x2000, 0x200B)], " ")
_BREAKS = re.compile("\r\r\n|\r\n|[\r\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_BLOCK_START = re.compile(r"^(\s*(?:- +)*)[^#]*:\s+[|>][+-]?\d?\s*(#.*)?$")
_TEXT_START = re.compile(r"( *+(?:- +)*+)[^#\[{:]*: +[^\s\[{#]")
_FENCE = re.compile(r"(```|~~~).*|\s*(```+|~~~+)\s*\w*\s*")
_CLOSED_EARLY = re.compile(r"[^“”„«»]*(?:[”»]|(?<=[\w.,!?])“)")
_BULLET = re.compile(r"^( *)[–—•](?= )")
_CURLY = re.compile(r"(^\s*|^\s*- +|:\s+|[\[{,]\s*)(?:[“„«”](.*?)[”“»]|[‘’](.*?)[’‘])(?=\s*(?:$|[,\]}:]| #))")


def decode(data: bytes) -> str:
    """Raises `BadInput` if it is not text."""
    return read_text(data, "the file")[0]


def read_text(data: bytes, name: str) -> tuple[str, list[Fault]]:
    """The text, and a warning if it was not Unicode. Raises `BadInput` if it is not text."""
    text, encoding = decoded(data, name)
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE | _SPACES))
    text = _BREAKS.sub("\n", text)
    if encoding != "cp1252":
        return text, []
    doubtful = (number for number, line in enumerate(text.split("\n"), 1) if not line.isascii())
    return text, [Fault(name, next(doubtful, 1), NOT_UNICODE)]


def too_big(name: str, size: int) -> Fault:
    limit = f"the file is {-(-size // 1024)} KiB, and the limit is {MAX_BYTES // 1024}"
    return Fault(name, 1, f"{limit}; split it into smaller files")


def clean_yaml(data: bytes, name: str) -> tuple[list[str], list[Fault]]:
    """The lines, and any warning."""
    if len(data) > MAX_BYTES:
        raise BadInput([too_big(name, len(data))])
    text, warnings = read_text(data, name)
    control = _CONTROL.search(text)
    if control:
        where = text.count("\n", 0, control.start()) + 1
        raise BadInput.at(name, where, "this is not plain text; save the file as text, in UTF-8")
    lines = []
    faults = []
    key_column = None
    in_block = False
    for number, line in enumerate(text.split("\n"), 1):
        bare = line.lstrip(" ")
        goes_on = key_column is not None and (not bare or len(line) - len(bare) > key_column)
        if not (goes_on and in_block) and _FENCE.fullmatch(line):
            lines.append("")
        elif goes_on:
            lines.append(line)  # a player's prose is left as it was written
        else:
            if bare.startswith("\t") and bare.strip() and not bare.lstrip().startswith("#"):
                faults.append(Fault(name, number, "this line is indented with a tab; use spaces"))
            line = _straighten(line)
            lines.append(line)
            block = _BLOCK_START.match(line) if len(line) < 200 and ("|" in line or ">" in line) else None
            start = block or _TEXT_START.match(line)
            key_column = len(start[1]) if start else None
            in_block = block is not None
    if faults:
        raise BadInput(faults[:20])
    return lines, warnings


def _straighten(line: str) -> str:
    if line.isascii() or line.count("“") + line.count("‘") > 100:
        return line.rstrip()
    line = _BULLET.sub(r"\1-", line.rstrip())
    if re.search(r""":\s+["']""", line):
        return line  # already quoted, so any curly quotes are part of the text

    def requote(found: re.Match[str]) -> str:
        inside_prose = not _starts_a_value(found[1], line[: found.start()])
        words = (found[2] if found[2] is not None else found[3]).replace("'", "''")
        two_quotations = found[2] is not None and _CLOSED_EARLY.match(found[2])
        return found[0] if inside_prose or two_quotations else f"{found[1]}'{words}'"

    return _CURLY.sub(requote, line[:4000]) + line[4000:]


def _starts_a_value(lead: str, before: str) -> bool:
    """Within unquoted prose, a comma or a bracket is only punctuation."""
    if not lead.startswith((",", "[", "{")):
        return True
    return not _TEXT_START.match(before) and bool(re.search(r"[\[{]", before + lead))
