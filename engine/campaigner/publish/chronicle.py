"""The steps as a reader meets them, and the battles that run through them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import PurePosixPath

from msgspec.structs import replace

from campaigner.core.events import Event
from campaigner.publish.pictures import Gallery, Picture
from campaigner.record.steps import Step

PAPERWORK = ("order", "ruling", "sealed", "refused", "report", "summons")
"""Kinds of event that say what was asked for, and not what came of it."""


@dataclass(frozen=True)
class Passage:
    """One event, less whatever the umpire has hidden."""

    step: int
    time: datetime
    event: Event
    file: str | None = None
    """The order file that it quotes."""
    pictures: dict[str, Picture] = field(default_factory=dict)
    withheld: bool = False

    @property
    def quiet(self) -> bool:
        return self.event.kind in PAPERWORK and not self.event.headline

    @property
    def is_story(self) -> bool:
        return self.event.kind == "story" and not self.withheld

    @property
    def is_news(self) -> bool:
        spoken = self.event.kind in ("story", "announcement", "ruling") and not self.withheld
        return self.event.headline or spoken


@dataclass(frozen=True)
class Entry:
    """One step."""

    number: int
    time: datetime
    caption: str
    passages: Sequence[Passage]
    rolled: bool = False

    @property
    def gist(self) -> str:
        """The one sentence that best stands for the step."""
        ranked = sorted(self.passages, key=lambda passage: (not passage.event.headline, passage.quiet))
        return ranked[0].event.text if ranked else ""

    def only(self, passages: Iterable[Passage]) -> "Entry":
        return Entry(self.number, self.time, self.caption, list(passages), self.rolled)


class Censor:
    """Applies the umpire's `hide` orders. Every page and feed takes its events from here."""

    def __init__(self, hidden_files: Iterable[str], gallery: Gallery) -> None:
        self.hidden = {PurePosixPath(name.casefold()) for name in hidden_files}
        self.gallery = gallery

    def hides(self, name: str | None) -> bool:
        path = PurePosixPath((name or "").casefold())
        return bool(self.hidden) and not self.hidden.isdisjoint((path, *path.parents))

    def passage(self, step: Step, event: Event) -> Passage:
        file = step.receipt.file if step.receipt else None
        if self.hides(file) and (event.prose or event.title or event.images or event.kind == "refused"):
            # A refusal quotes what was typed.
            details = () if event.kind == "refused" else event.details
            bare = replace(event, title=None, prose=None, images=(), details=details)
            return Passage(step.number, step.time, bare, withheld=True)
        hung = {name: self.gallery.hang(name) for name in event.images if not self.hides(name)}
        quoted = event.kind in ("order", "ruling", "sealed", "settings") and not self.hides(file)
        pictures = {name: picture for name, picture in hung.items() if picture}
        return Passage(step.number, step.time, event, file if quoted else None, pictures)


@dataclass
class Battle:
    id: str
    passages: list[Passage] = field(default_factory=list)
    stories: list[Passage] = field(default_factory=list)

    @property
    def opening(self) -> Passage:
        return self.passages[0]

    @property
    def time(self) -> datetime:
        return self.opening.time

    @property
    def card(self) -> Passage:
        return next((passage for passage in self.passages if passage.event.kind == "battle"), self.opening)

    @property
    def result(self) -> Passage | None:
        results = [passage for passage in self.passages if passage.event.kind == "result"]
        return results[-1] if results else None

    @property
    def place(self) -> str | None:
        return next(iter(self.card.event.provinces), None)

    @property
    def sides(self) -> tuple[str, ...]:
        return self.card.event.factions


def battles_in(passages: Iterable[Passage]) -> list[Battle]:
    """A story goes with the latest battle in its province: the teller's own, if there was one."""
    battles: dict[str, Battle] = {}
    fought: defaultdict[str | None, list[Battle]] = defaultdict(list)
    for passage in passages:
        event = passage.event
        if event.battle:
            battle = battles.setdefault(event.battle, Battle(event.battle))
            battle.passages.append(passage)
            if len(battle.passages) == 1:
                fought[battle.place].append(battle)
        elif passage.is_story and event.provinces and (here := fought[event.provinces[0]]):
            own = (battle for battle in reversed(here) if set(battle.sides) & set(event.factions))
            next(own, here[-1]).stories.append(passage)
    return list(battles.values())


def by_faction(entries: Iterable[Entry]) -> defaultdict[str, list[Entry]]:
    return _sorted_by(entries, "factions")


def by_place(entries: Iterable[Entry]) -> defaultdict[str, list[Entry]]:
    return _sorted_by(entries, "provinces")


def _sorted_by(entries: Iterable[Entry], subjects: str) -> defaultdict[str, list[Entry]]:
    found: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        about = defaultdict(list)
        for passage in entry.passages:
            for subject in dict.fromkeys(getattr(passage.event, subjects)):
                about[subject].append(passage)
        for subject, passages in about.items():
            found[subject].append(entry.only(passages))
    return found
