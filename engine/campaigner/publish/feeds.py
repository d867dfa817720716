"""What other programs read: the Atom feed, the calendar of deadlines and the position."""

import uuid
from collections.abc import Iterator
from datetime import datetime, timedelta

from campaigner.core.summary import summary
from campaigner.core.words import capitalised, listed
from campaigner.publish import addresses
from campaigner.publish.history import History
from campaigner.publish.renderer import Renderer
from campaigner.record.campaign import Record
from campaigner.record.store import pretty

FEED_LENGTH = 50
LINE_OCTETS = 75


def publish(renderer: Renderer, history: History) -> None:
    record = renderer.record
    newsworthy = [history.entries[number] for number in dict.fromkeys(shown.step for shown in history.news)]
    entries = [
        (
            _identity(record, f"step {entry.number}"),
            entry.only(p for p in entry.passages if p.is_news or not p.quiet),
        )
        for entry in newsworthy[-FEED_LENGTH:][::-1]
    ]
    renderer.page("feed.xml", "feed.xml", id=_identity(record, "feed"), entries=entries)
    renderer.write("deadlines.ics", b"".join(map(_folded, _calendar(record))))
    renderer.write("position.json", pretty(summary(record.position, record.view)))


def _identity(record: Record, name: str) -> uuid.UUID:
    return uuid.uuid5(uuid.NAMESPACE_OID, f"{record.position.id} {name}")


def _calendar(record: Record) -> Iterator[str]:
    title = record.settings.title
    home = addresses.home(record.settings)
    yield from ("BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Campaigner//Deadlines//EN")
    yield from (f"X-WR-CALNAME:{_text(title)}", "REFRESH-INTERVAL;VALUE=DURATION:PT6H")
    for name, what, when in _dates(record):
        yield from ("BEGIN:VEVENT", f"UID:{_identity(record, name)}", f"SEQUENCE:{record.position.step}")
        yield f"DTSTAMP:{_stamp(record.position.time)}"
        # It ends at the deadline, so that a reminder comes in time.
        yield from (f"DTSTART:{_stamp(when - timedelta(minutes=30))}", f"DTEND:{_stamp(when)}")
        yield from (f"SUMMARY:{_text(what)}", f"DESCRIPTION:{_text(title)}", "TRANSP:TRANSPARENT")
        yield from (f"URL:{home}",) if home else ()
        yield "END:VEVENT"
    yield "END:VCALENDAR"


def _dates(record: Record) -> Iterator[tuple[str, str, datetime]]:
    # A calendar must hold something, even when nothing is due.
    yield "opening", f"{record.settings.title} opens", record.settings.start
    for name, timer in sorted(record.position.timers.items()):
        if timer.at and not record.view.paused and (timer.what or name == "end"):
            who = listed(map(record.board.who, timer.awaits)) if timer.awaits else ""
            what = f"{who} {timer.what}".strip() if timer.what else f"{record.settings.title} ends"
            yield f"timer {name}", capitalised(what), timer.at


def _stamp(moment: datetime) -> str:
    return f"{moment:%Y%m%dT%H%M%SZ}"


def _text(text: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return printable.replace("\\", "\\\\").replace(";", "\\;").replace(",", "\\,")


def _folded(line: str) -> bytes:
    rows = [b""]
    for letter in map(str.encode, line):
        if len(rows[-1]) + len(letter) > LINE_OCTETS:
            rows.append(b" ")
        rows[-1] += letter
    return b"\r\n".join(rows) + b"\r\n"
