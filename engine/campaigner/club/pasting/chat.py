"""Splits what was copied or exported from WhatsApp or Discord into messages."""

import io
import re
import zipfile
import zlib
from dataclasses import dataclass, field
from typing import NamedTuple

from campaigner.club.pasting.stamps import Stamp, read_stamp
from campaigner.core.problems import BadInput
from campaigner.reading.text import read_text

MAX_BYTES = 2 * 2**20
MAX_LINES = 50_000
MAX_ARCHIVE = 64 * 2**20
_MARKS = dict.fromkeys([0x61C, *range(0x2066, 0x206A)])
_BRACKETED = re.compile(r"\s*\[(?P<stamp>[^\[\]]{4,48})\] ?(?P<rest>.*)")
_DASHED = re.compile(r"(?P<stamp>\d.{6,47}?) [-–] (?P<rest>.*)")
_SPEAKER = re.compile(r"(?P<name>[^:]{1,80}):(?: |$)(?P<text>.*)")
_DISCORD = re.compile(r"(?P<name>\S.{0,160}?)? ?— (?P<stamp>[^—]{4,48}(?:(?<=[\d.mM])|(?<=Uhr)))\s*")
_BADGES = re.compile(r"(Role icon,| ?\[\w{2,4}\],| ?Server Tag:).*| (APP|BOT|OP)$")
_BADGE_LINE = re.compile(r"\s*(APP|BOT|OP|Original Poster|,|Role icon,.*|\[\w{2,4}\],?.*|Server Tag:.*)?\s*")
_EDITED = re.compile(
    r"\s*(<[^<>]{0,30}(edited|bearbeitet|modifié|editó|editad[oa]|modificato|bewerkt)[^<>]{0,20}>"
    r"|\((edited|bearbeitet|modifié|editado|modificato|bewerkt)\))\s*$"
)


class Line(NamedTuple):
    number: int
    text: str


@dataclass
class Message:
    author: str = ""
    """Empty if the text does not say, as when one message is copied alone."""
    stamp: Stamp | None = None
    lines: list[Line] = field(default_factory=list)


def chat_text(data: bytes, name: str) -> str:
    """Of a text file, or of the zip that a phone exports."""
    if data.startswith(b"PK\x03\x04"):
        data = _unzipped(data, name)
    if len(data) > MAX_BYTES:
        raise BadInput.at(name, 1, f"the text is over {MAX_BYTES // 2**20} MiB; keep only its latest part")
    text = read_text(data, name)[0].translate(_MARKS)
    if text.count("\n") > MAX_LINES:
        raise BadInput.at(name, 1, f"the text is over {MAX_LINES:,} lines; keep only its latest part")
    return text


def _unzipped(data: bytes, name: str) -> bytes:
    if len(data) > MAX_ARCHIVE:
        raise BadInput.at(name, 1, f"this is over {MAX_ARCHIVE // 2**20} MiB; export the chat without media")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            texts = [each for each in archive.namelist() if each.endswith(".txt") and "/" not in each]
            chats = [each for each in texts if re.search("chat|whatsapp", each, re.IGNORECASE)] or texts
            if len(chats) != 1:
                raise BadInput.at(
                    name, 1, "this is no exported chat; unpack it, and give the chat's .txt file"
                )
            with archive.open(chats[0]) as file:
                return file.read(MAX_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError):
        raise BadInput.at(name, 1, "this zip file is damaged or locked; export the chat again") from None


def messages_in(text: str) -> list[Message]:
    messages = [Message()]
    for number, line in enumerate(text.split("\n"), 1):
        begun, rest = _whatsapp(line, messages[-1]) or _discord(line, messages[-1]) or (None, line)
        if begun:
            messages.append(begun)
        if rest or not begun:
            ending = _EDITED.search(rest, max(len(rest) - 80, 0))
            messages[-1].lines.append(Line(number, rest[: ending.start()] if ending else rest))
    return [message for message in messages if message.lines]


def _whatsapp(line: str, last: Message) -> tuple[Message, str] | None:
    """Discord's compact display has this shape too, with no date, and no name if the speaker goes on."""
    found = _BRACKETED.fullmatch(line) or _DASHED.fullmatch(line)
    stamp = read_stamp(found["stamp"]) if found else None
    if not (found and stamp and (stamp.numbers or found.re is _BRACKETED)):
        return None
    spoken = _SPEAKER.fullmatch(found["rest"])
    if spoken and spoken["name"].strip("-*{ ").casefold() != "order":
        return Message(spoken["name"].strip("~ "), stamp), spoken["text"]
    return Message("" if stamp.numbers else last.author, stamp), found["rest"]


def _discord(line: str, last: Message) -> tuple[Message, str] | None:
    found = _DISCORD.fullmatch(line) if "—" in line and len(line) < 220 else None
    stamp = read_stamp(found["stamp"]) if found else None
    name = _BADGES.sub("", found["name"] or "").strip() if found else ""
    if not stamp or ": " in name:
        return None
    # With a badge, the name has a line of its own, which was taken for the end of the last message.
    while not name and last.lines:
        text = last.lines[-1].text
        if ": " in _BADGES.sub("", text):
            break
        last.lines.pop()
        name = "" if _BADGE_LINE.fullmatch(text) else _BADGES.sub("", text).strip()
    return Message(name or "somebody", stamp), ""
