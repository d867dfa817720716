"""Undoes what phones, Windows and word processors do to a text file. Line numbers are kept."""

import codecs
import re
import unicodedata

from campaigner.core.problems import BadInput, Fault

MAX_BYTES = 256 * 1024

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad\u202a\u202b\u202c\u202d\u202e\x1a"))
_SPACES = dict.fromkeys([0xA0, 0x202F, 0x205F, 0x3000, *range(0x2000, 0x200B)], " ")
_BREAKS = re.compile("\r\r\n|\r\n|[\r\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_BLOCK_START = re.compile(r"^(\s*(?:- +)*)[^#]*:\s+[|>][+-]?\d?\s*(#.*)?$")
_BULLET = re.compile(r"^( *)[–—•](?= )")
_CURLY = re.compile(r"(^\s*|^\s*- +|:\s+|[\[{,]\s*)(?:[“„«”](.*?)[”“»]|[‘’](.*?)[’‘])(?=\s*(?:$|[,\]}:]| #))")


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    elif b"\0" in data[:2] and len(data) % 2 == 0:
        text = data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    else:
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError:
            text = data.replace(codecs.BOM_UTF8, b"").decode("cp1252", "replace")
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE | _SPACES))
    return _BREAKS.sub("\n", text)


def too_big(name: str, size: int) -> Fault:
    limit = f"the file is {-(-size // 1024)} KiB, and the limit is {MAX_BYTES // 1024}"
    return Fault(name, 1, f"{limit}; split it into smaller files")


def clean_yaml(data: bytes, name: str) -> str:
    if len(data) > MAX_BYTES:
        raise BadInput([too_big(name, len(data))])
    text = decode(data)
    if control := _CONTROL.search(text):
        where = text.count("\n", 0, control.start()) + 1
        raise BadInput.at(name, where, "this is not plain text; save the file as text, in UTF-8")
    lines, faults, block = [], [], None
    for number, line in enumerate(text.split("\n"), 1):
        bare = line.lstrip(" ")
        if block is not None and (not bare or len(line) - len(bare) > block):
            lines.append(line)  # a player's prose is left as it was written
            continue
        if bare.startswith("\t") and bare.strip() and not bare.lstrip().startswith("#"):
            faults.append(Fault(name, number, "this line is indented with a tab; use spaces"))
        lines.append(_straighten(line))
        start = _BLOCK_START.match(lines[-1]) if len(line) < 200 and ("|" in line or ">" in line) else None
        block = len(start[1]) if start else None
    if faults:
        raise BadInput(faults[:20])
    return "\n".join(lines)


def _straighten(line: str) -> str:
    if line.lstrip().startswith(("```", "~~~")):
        return ""
    if line.isascii() or line.count("“") + line.count("‘") > 100:
        return line.rstrip()
    line = _BULLET.sub(r"\1-", line.rstrip())
    if re.search(r""":\s+["']""", line):
        return line  # already quoted, so any curly quotes are part of the text

    def requote(found: re.Match[str]) -> str:
        inside_prose = found[1].startswith(",") and not re.search(r"[\[{]", line[: found.start()])
        words = (found[2] if found[2] is not None else found[3]).replace("'", "''")
        return found[0] if inside_prose else f"{found[1]}'{words}'"

    return _CURLY.sub(requote, line[:4000]) + line[4000:]
