"""Applies the umpire's `hide` orders. Every page and feed takes its events from here."""

import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from msgspec.structs import replace

from campaigner.core.data import Json, plain
from campaigner.core.events import Event
from campaigner.publish.chronicle import ShownEvent
from campaigner.publish.pictures import PictureStore
from campaigner.record.steps import Step

FROM_A_FILE = ("order", "ruling", "sealed", "settings")


class EventFilter:
    def __init__(self, hidden_files: Iterable[str], picture_store: PictureStore) -> None:
        self._hidden = {_path(name) for name in hidden_files}
        self._picture_store = picture_store
        self._paragraphs: set[str] = set()
        """Of hidden files, since the rules may keep a player's words and quote them later."""

    def passages(self, step: Step) -> tuple[ShownEvent, ...]:
        file = step.receipt.file if step.receipt else ""
        if self._hides(file):
            self._paragraphs.update(_paragraphs(plain(step.input)))
        return tuple(self._shown_event(step, event, _file_of(event) or file) for event in step.events)

    def _hides(self, name: str) -> bool:
        if not self._hidden:
            return False
        path = _path(name)
        return not self._hidden.isdisjoint((path, *path.parents))

    def _shown_event(self, step: Step, event: Event, file: str) -> ShownEvent:
        hidden = self._hides(file)
        refused = event.kind == "refused"
        own_words = event.kind in ("story", "announcement", *FROM_A_FILE)
        quotes = not own_words and not self._paragraphs.isdisjoint(_paragraphs(event.prose))
        if quotes or (hidden and (event.prose or event.title or event.images or refused)):
            # A refusal's details repeat what was typed.
            bare = replace(event, title=None, prose=None, images=(), details=() if refused else event.details)
            return ShownEvent(step.number, step.time, bare, withheld=True)
        added = {name: self._picture_store.add(name) for name in event.images if not self._hides(name)}
        pictures = {name: picture for name, picture in added.items() if picture}
        cited = event.kind in FROM_A_FILE and file.startswith(("orders/", "campaign.")) and not hidden
        return ShownEvent(step.number, step.time, event, file if cited else None, pictures)


def _path(name: str) -> PurePosixPath:
    """The same however the umpire typed it, or a Mac composed its accents."""
    return PurePosixPath(unicodedata.normalize("NFKC", name).casefold())


def _file_of(event: Event) -> str | None:
    if event.kind == "refused":
        return dict(event.details).get("File", "").rpartition(":")[0]
    return event.file


def _paragraphs(value: Json) -> Iterator[str]:
    if isinstance(value, str):
        yield from filter(None, map(str.strip, value.split("\n\n")))
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _paragraphs(each)
