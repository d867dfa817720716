"""Applies the umpire's `hide` orders. Every page and feed takes its events from here."""

import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from typing import TypeVar

from msgspec.structs import replace

from campaigner.core.data import Json, plain
from campaigner.core.events import Event
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.settings import RULES
from campaigner.publish.chronicle import ShownEvent
from campaigner.publish.pictures import PictureStore
from campaigner.publish.quotations import BLANK, Quotations, prose_fields
from campaigner.record.steps import Step

FROM_A_FILE = ("order", "ruling", "sealed", "settings", "rules")
T = TypeVar("T")


class EventFilter:
    def __init__(
        self, hidden_files: Iterable[str], picture_store: PictureStore, quotations: Quotations | None = None
    ) -> None:
        self._hidden = {_path(name) for name in hidden_files}
        self._quotations = quotations
        """Only a rulebook puts players' words inside its own sentences."""
        self.picture_store = picture_store
        self._paragraphs: set[str] = set()
        """Of hidden files, since the rules may keep a player's words and quote them later."""

    def passages(self, step: Step) -> tuple[ShownEvent, ...]:
        file = step.receipt.file if step.receipt else ""
        if self.hides(file):
            self._paragraphs.update(_paragraphs(plain(step.input)))
            self._paragraphs.update(_paragraphs([event.prose for event in step.events if not step.input]))
        if self._quotations and self._hidden:
            hidden = [event for event in step.events if self.hides(_file_of(event) or file)]
            self._quotations.learn(step.input if self.hides(file) else None, hidden)
        events = self.unquoted(step.events, "text", "details")
        return tuple(self._shown_event(step, event, _file_of(event) or file) for event in events)

    def unquoted(self, value: T, *keys: str) -> T:
        """With no hidden words in the text under these keys, where a rulebook may have quoted them."""
        return self._quotations.removed_from(value, keys) if self._quotations else value

    def position(self, stored: Json, ruleset: AnyRuleset) -> Json:
        """The stored position in the same shape, with hidden words blanked. Ask after the last step."""
        if "state" in stored:
            stored = stored | {"state": self.unquoted(stored["state"], "text", "prose", "says", "values")}
        if not self._paragraphs:
            return stored
        prose = prose_fields(ruleset)

        def blanked(value: Json, key: str, in_order: bool) -> Json:
            if isinstance(value, dict):
                inside = in_order or "order" in value
                return {name: blanked(each, name, inside) for name, each in value.items()}
            if isinstance(value, list):
                return [blanked(each, key, in_order) for each in value]
            # A hidden file has ids and names in it too, and the rules need those.
            is_prose = isinstance(value, str) and (key in prose or (" " in value and not in_order))
            return BLANK if is_prose and not self._paragraphs.isdisjoint(_paragraphs(value)) else value

        parts = [key for key in ("state", "held", "ahead") if key in stored]
        return stored | {key: blanked(stored[key], key, False) for key in parts}

    def hides(self, name: str) -> bool:
        if not self._hidden:
            return False
        path = _path(name)
        return not self._hidden.isdisjoint((path, *path.parents))

    def _shown_event(self, step: Step, event: Event, file: str) -> ShownEvent:
        hidden = self.hides(file)
        refused = event.kind == "refused"
        own_words = event.kind in ("story", "announcement", *FROM_A_FILE)
        quotes = not own_words and not self._paragraphs.isdisjoint(_paragraphs(event.prose))
        if quotes or (hidden and (event.prose or event.title or event.images or refused)):
            # A refusal's details repeat what was typed.
            bare = replace(event, title=None, prose=None, images=(), details=() if refused else event.details)
            return ShownEvent(step.number, step.time, bare, withheld=True)
        if self._quotations and event.prose and f"“{event.prose.strip()}”" in event.text:
            event = replace(event, prose=None)  # the sentence has all of it
        added = {name: self.picture_store.add(name) for name in event.images if not self.hides(name)}
        pictures = {name: picture for name, picture in added.items() if picture}
        cited = event.kind in FROM_A_FILE and file.startswith(("orders/", "campaign.", RULES)) and not hidden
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
