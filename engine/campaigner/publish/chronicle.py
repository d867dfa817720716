"""The steps as a reader meets them, and the battles that run through them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from msgspec.structs import replace

from campaigner.core.board import Board
from campaigner.core.data import digest
from campaigner.core.events import Event
from campaigner.publish import addresses, prose
from campaigner.publish.pictures import Picture
from campaigner.rulesets.kit.standing import SOURCE as STANDING_ORDERS

LONG = 3_000
"""Characters of HTML, past which a note or an announcement is treated as a story is."""
PAPERWORK = ("order", "ruling", "sealed", "refused", "report", "summons", "phase")
"""Kinds of event that say what was asked for, and not what came of it."""
UNDECIDED = ("battle", "summons", "commander", "report", "dispute", "overdue")
"""Kinds of event after which a battle still has no result."""
END = "victory"
"""The kind of event that ends a campaign."""
LAPSED = "It lapsed: the campaign ended before it was decided."


@dataclass(frozen=True, eq=False)
class ShownEvent:
    """One event, less whatever the umpire has hidden."""

    step: int
    time: datetime
    event: Event
    file: str | None = None
    """The order file that it quotes."""
    pictures: dict[str, Picture] = field(default_factory=dict)
    withheld: bool = False
    struck_by: int | None = None
    """The step that rewound or overturned its own."""
    beforehand: bool = False
    """Whether its step only left a standing order or one for a later phase, or took one back."""

    @property
    def quiet(self) -> bool:
        return self.event.kind in PAPERWORK and not self.event.headline

    @property
    def is_folded(self) -> bool:
        """Orders that were left beforehand, and the small change among the secrets that the end revealed."""
        event = self.event
        if event.headline or event.battle or event.prose or event.title or self.withheld:
            return False
        is_routine = event.kind == "order" and (self.beforehand or event.file == STANDING_ORDERS)
        return is_routine or event.audience is not None

    @property
    def is_story(self) -> bool:
        return self.event.kind == "story" and not self.withheld

    @property
    def is_news(self) -> bool:
        spoken = self.event.kind in ("story", "announcement", "ruling") and not self.withheld
        return self.event.headline or spoken

    @property
    def leads_to_battle(self) -> bool:
        event = self.event
        return bool(event.battle) and (event.headline or event.kind in ("battle", "result"))

    @cached_property
    def page(self) -> str | None:
        """Where the words of a story, or any long ones, stand in full. Other pages give their opening."""
        event = self.event
        if not event.prose or not (self.is_story or len(prose.markdown(event.prose)) > LONG):
            return None
        words = [event.title, event.prose, event.images, event.factions]
        return addresses.story(self.step, digest(words)[:8])

    @cached_property
    def opening(self) -> str:
        return prose.opening(self.event.prose or "")

    def is_echoed_by(self, other: "ShownEvent") -> bool:
        same_words = self.event.prose == other.event.prose and self.withheld == other.withheld
        return same_words and not self.event.title


@dataclass(frozen=True)
class Entry:
    """One step."""

    number: int
    time: datetime
    caption: str
    """The turn in which the step began. It names no phase, since one step may pass through several."""
    passages: tuple[ShownEvent, ...]
    rolled: bool = False
    struck_by: int | None = None

    @property
    def gist(self) -> str:
        """The one sentence that best stands for the step."""
        return self.by_weight[0].event.text if self.passages else ""

    @property
    def by_weight(self) -> list[ShownEvent]:
        """The campaign's end first, then headlines, and paperwork last."""

        def lightness(shown: ShownEvent) -> tuple[bool, ...]:
            return shown.event.kind != END, not shown.event.headline, shown.quiet, shown.is_folded

        return sorted(self.passages, key=lightness)

    @property
    def in_context(self) -> Iterator[tuple[ShownEvent, bool, bool]]:
        """Each event, whether the next repeats its words, and whether the last has named its file."""
        padded = (None, *self.passages, None)
        for before, shown, after in zip(padded, self.passages, padded[2:], strict=False):
            repeats = after is not None and shown.is_echoed_by(after)
            yield shown, repeats, before is not None and before.file == shown.file

    def only(self, passages: Iterable[ShownEvent]) -> "Entry":
        return Entry(self.number, self.time, self.caption, tuple(passages), self.rolled, self.struck_by)


@dataclass
class Battle:
    id: str
    nth: int = 1
    """Among the battles of its place."""
    passages: list[ShownEvent] = field(default_factory=list)
    stories: list[ShownEvent] = field(default_factory=list)
    lapsed: bool = False
    """Whether the campaign ended while it was still to be fought or decided."""

    @property
    def opening(self) -> ShownEvent:
        return self.passages[0]

    @property
    def time(self) -> datetime:
        return self.opening.time

    @property
    def card(self) -> ShownEvent:
        return next((shown for shown in self.passages if shown.event.kind == "battle"), self.opening)

    @property
    def results(self) -> list[ShownEvent]:
        """Allies may each fight their own battle, and one at sea may end it with no result on land."""
        if self.lapsed or self.struck_by:
            return []
        results = [shown for shown in self.passages if shown.event.kind == "result"]
        return results or [shown for shown in self.passages[-1:] if shown.event.headline]

    @property
    def gist(self) -> str:
        """How it ended, or else how it stands."""
        return LAPSED if self.lapsed else (self.results or self.passages)[-1].event.text

    @property
    def struck_by(self) -> int | None:
        """None unless all of it was struck out."""
        return self.opening.struck_by

    @property
    def place(self) -> str | None:
        return next(iter(self.card.event.provinces), None)

    @property
    def sides(self) -> tuple[str, ...]:
        return self.card.event.factions


def located(event: Event, board: Board) -> Event:
    """Release 1 named no place for a battle at sea, but its id begins with the sea's."""
    sea = (event.battle or "").rpartition("-")[0]
    return replace(event, provinces=(sea,)) if sea in board.sea and not event.provinces else event


def battles_in(passages: Iterable[ShownEvent], finished: bool = False) -> list[Battle]:
    """A story goes with the latest battle in its province: the teller's own, if there was one."""
    battles: dict[str, Battle] = {}
    fought: defaultdict[str | None, list[Battle]] = defaultdict(list)
    for shown in passages:
        event = shown.event
        if event.battle:
            battle = battles.setdefault(event.battle, Battle(event.battle))
            battle.passages.append(shown)
            if len(battle.passages) == 1:
                fought[battle.place].append(battle)
                battle.nth = len(fought[battle.place])
        elif shown.is_story and event.provinces and (here := fought[event.provinces[0]]):
            own = (battle for battle in reversed(here) if set(battle.sides) & set(event.factions))
            next(own, here[-1]).stories.append(shown)
    for battle in battles.values() if finished else ():
        latest = battle.passages[-1].event
        decided = any(shown.event.kind == "result" for shown in battle.passages)
        battle.lapsed = not decided and (latest.kind in UNDECIDED or latest.audience is not None)
    return list(battles.values())


def struck_battles(struck: Iterable[ShownEvent], standing: Iterable[Battle]) -> list[Battle]:
    """Those of which nothing stands."""
    ids = {battle.id for battle in standing}
    return battles_in(shown for shown in struck if shown.event.battle not in ids)


def by_faction(entries: Iterable[Entry]) -> defaultdict[str, list[Entry]]:
    return _sorted_by(entries, "factions")


def by_place(entries: Iterable[Entry]) -> defaultdict[str, list[Entry]]:
    return _sorted_by(entries, "provinces")


def _sorted_by(entries: Iterable[Entry], subjects: str) -> defaultdict[str, list[Entry]]:
    found: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        about = defaultdict(list)
        for shown in entry.passages:
            for subject in dict.fromkeys(getattr(shown.event, subjects)):
                about[subject].append(shown)
        for subject, passages in about.items():
            found[subject].append(entry.only(passages))
    return found
