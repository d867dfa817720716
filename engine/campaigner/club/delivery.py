"""Sends a digest to the club's chats through Apprise. An address holds a password, so none is ever said."""

import logging
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from campaigner import atlas
from campaigner.club.digest import Digest
from campaigner.club.media import MEDIA, Medium, messages
from campaigner.club.retelling import filter_and_steps
from campaigner.core.problems import BadInput
from campaigner.publish import badges
from campaigner.publish.maps import PNG_WIDTH
from campaigner.record.campaign import Record

VARIABLE = "CAMPAIGNER_NOTIFY"
ANY_CHAT = replace(
    MEDIA["text"],
    markup=MEDIA["whatsapp"].markup | MEDIA["bbcode"].markup | {ord("<"): "‹", ord(">"): "›"},
)
"""For a service whose markup is not known here. It gets no sign that any of them obeys."""


class Chats:
    def __init__(self, addresses: str) -> None:
        try:
            import apprise
        except ImportError:
            raise BadInput("sending needs Apprise; run `pip install 'campaigner[notify]'`") from None
        self.warnings = []
        self._services: list[Any] = []
        with _unlogged():
            for nth, address in enumerate(addresses.split(), 1):
                chat = apprise.Apprise()
                if chat.add(address.rstrip(",")):
                    self._services += list(chat)
                else:
                    self.warnings.append(f"Address {nth} in {VARIABLE} is not one that Apprise knows.")

    def __bool__(self) -> bool:
        return bool(self._services)

    def send(self, digest: Digest, png: bytes | None) -> Iterator[tuple[str, bool]]:
        """Tries each once, and gives its service's name and whether it took the message."""
        import apprise

        if digest.reader:
            raise ValueError("a private digest must never go to the club's chats")
        with tempfile.TemporaryDirectory() as folder:
            picture = Path(folder, "map.png")
            picture.write_bytes(png or b"")
            for service in self._services:
                (text,) = messages(digest, _medium_for(service))
                attach = str(picture) if png and service.attachment_support else None
                # Apprise would escape plain text again for Discord, and must escape it for HTML.
                written_in = None if _is_discord(service) else "text"
                try:
                    with _unlogged():
                        sent = bool(
                            apprise.Apprise(service).notify(text, body_format=written_in, attach=attach)
                        )
                except Exception:  # its words might hold the address
                    sent = False
                yield str(service.service_name), sent


def _is_discord(service: Any) -> bool:
    return bool(service.service_name == "Discord")


def _medium_for(service: Any) -> Medium:
    medium = MEDIA["discord"] if _is_discord(service) else ANY_CHAT
    return replace(medium, limit=min(medium.limit, service.body_maxlen or medium.limit))


@contextmanager
def _unlogged() -> Iterator[None]:
    before = logging.root.manager.disable
    logging.disable(logging.CRITICAL)
    try:
        yield
    finally:
        logging.disable(before)


def map_picture(record: Record) -> bytes | None:
    """The site's `map.png`. None for a game with no map, or on a machine without Cairo."""
    if not record.board.provinces:
        return None
    event_filter, _ = filter_and_steps(record, record.head.step + 1)
    chart = atlas.load_chart(record.chart.parent)
    found, _ = badges.find(record.root, record.board, event_filter.hides)
    view = event_filter.unquoted(record.view, "label")
    drawn = atlas.draw(chart, record.board, view, badges={id: badge.inline for id, badge in found.items()})
    try:
        return atlas.png(drawn, width=min(PNG_WIDTH, chart.width))
    except atlas.NoCairo:
        return None
