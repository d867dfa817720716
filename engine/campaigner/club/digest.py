"""Gathers the news since some step, the standings and who is awaited. `media` sets them out for a chat."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum
from itertools import islice

from msgspec.structs import replace

from campaigner.club.retelling import filter_and_steps
from campaigner.core.choices import taken_up
from campaigner.core.data import Json
from campaigner.core.events import Event
from campaigner.core.mending.line import MENDED, struck_by
from campaigner.core.problems import BadInput
from campaigner.core.settings import UMPIRE
from campaigner.core.view import Table, View
from campaigner.core.visibility import seen_by, view, without_secrets
from campaigner.core.words import capitalised, listed, suggest
from campaigner.publish import addresses
from campaigner.publish.chronicle import ShownEvent
from campaigner.publish.hiding import EventFilter
from campaigner.publish.standings import standings
from campaigner.reading.tidy import board_names, squeezed
from campaigner.record.campaign import Record
from campaigner.record.patch import patched
from campaigner.record.steps import Step

NO_NEWS = ("passed", "commander", "dice", "settings")
"""Kinds of event that the chronicle has, and nobody would miss in a chat."""


class Weight(IntEnum):
    """What is lighter is left out first."""

    MINOR = 0
    NOTABLE = 1
    HEADLINE = 2


@dataclass(frozen=True)
class NewsItem:
    step: int
    kind: str
    text: str
    weight: Weight
    quotation: str = ""
    details: tuple[str, ...] = ()


@dataclass(frozen=True)
class Standing:
    place: int
    name: str
    score: int | float
    gain: int | float
    out: bool


@dataclass(frozen=True)
class Awaited:
    names: str
    what: str
    until: datetime | None


@dataclass
class Digest:
    title: str
    state: str
    """Where the game stands: its calendar, a pause, or who won."""
    since: int
    """The last step that it does not cover."""
    through: int
    site: str
    reader: str = ""
    """The name of the one faction that may read it, if it is private."""
    news: list[NewsItem] = field(default_factory=list)
    standings: list[Standing] = field(default_factory=list)
    awaited: list[Awaited] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    new_phase: bool = False
    reminds: bool = False
    """Whether it is sent because a deadline is near."""

    @property
    def has_news(self) -> bool:
        """Enough to be worth a message that nobody asked for."""
        return self.new_phase or any(item.weight > Weight.MINOR for item in self.news)


def public_digest(record: Record, since: int) -> Digest:
    """It needs no secret, and holds only what the site shows."""
    digest = _without_news(record, since, record.view)
    event_filter, steps = filter_and_steps(record, since + 1)
    struck = struck_by(record.position.struck)
    for step in steps:
        passages = event_filter.passages(step)  # even a struck step's words may be hidden
        if step.number not in struck:
            digest.news += _public_news(passages)
            digest.new_phase |= any(shown.event.kind == "phase" for shown in passages)
    digest.standings = _standings(record, since)
    return digest


def _public_news(passages: Iterable[ShownEvent]) -> Iterator[NewsItem]:
    for shown in passages:
        event = shown.event
        if event.audience is not None or (shown.withheld and event.kind in ("story", "announcement")):
            continue
        if event.headline or event.kind == MENDED:
            yield NewsItem(shown.step, event.kind, event.text, Weight.HEADLINE, _quotation(shown))
        elif event.kind == "ruling" and not event.prose:  # housekeeping, or told by its effects
            yield NewsItem(shown.step, event.kind, event.text, Weight.MINOR)
        elif shown.is_news or event.kind in ("result", "dispute", "failed"):
            yield NewsItem(shown.step, event.kind, event.text, Weight.NOTABLE, _quotation(shown))
        elif not shown.quiet and event.kind not in NO_NEWS:
            yield NewsItem(shown.step, event.kind, event.text, Weight.MINOR)


def _quotation(shown: ShownEvent) -> str:
    title = shown.event.title or ""
    return ": ".join(filter(None, ["" if title in shown.event.text else title, shown.opening]))


def _without_news(record: Record, since: int, seen: View) -> Digest:
    if not 0 <= since <= record.head.step:
        raise BadInput(f"there is no step {since}; the record runs from 0 to {record.head.step}")
    who = record.board.who
    state = seen.caption
    if seen.finished:
        state = f"The campaign is over: {listed(map(who, seen.winners)) if seen.winners else 'nobody'} won"
    elif seen.paused:
        state = f"{state} (paused)" if state else "The campaign is paused"
    digest = Digest(record.settings.title, state, since, record.head.step, addresses.home(record.settings))
    digest.awaited = [
        Awaited(capitalised(listed(map(who, wait.who))), wait.what, None if seen.paused else wait.until)
        for wait in seen.waiting
        if wait.who and not seen.finished
    ]
    return digest


def _standings(record: Record, since: int) -> list[Standing]:
    before: Json = {}
    for step in islice(record.steps(), since + 1):
        before = patched(before, [change for change in step.changes if _touches_scores(change["path"])])
    scores = {id: seen["score"] for id, seen in before["view"]["factions"].items()}
    return [
        Standing(
            place,
            capitalised(record.board.who(id)),
            seen.score,
            round(seen.score - scores.get(id, seen.score), 2),
            seen.out,
        )
        for place, id, seen, *_ in standings(record.view, record.ruleset)
    ]


def _touches_scores(path: str) -> bool:
    return path in ("", "/view") or path.startswith("/view/factions")


def faction_named(record: Record, name: str) -> str:
    """A faction's id, or a stand-in's, from a name as it was typed."""
    senders = [sender for sender in record.game().senders if sender != UMPIRE]
    known = {**board_names(record.board)["faction"], **{squeezed(sender): sender for sender in senders}}
    found = known.get(squeezed(name))
    if found not in senders:
        raise BadInput(f"{name} is not a faction that anyone plays; {suggest(name, senders)}")
    return found


def private_digest(record: Record, since: int, faction: str) -> Digest:
    """What one faction alone has been told, and knows. With secrets in the game, it needs the umpire's."""
    keyring = record.keyring()
    known = without_secrets(record.ruleset, record.whole(keyring), faction)
    game = seen_by(record.ruleset, known, faction)
    seen = view(game)
    names = {faction, *taken_up(game, faction)}
    own_waits = [wait for wait in seen.waiting if names.intersection(wait.who)]
    digest = _without_news(record, since, replace(seen, waiting=own_waits))
    digest.reader = record.board.who(faction)
    event_filter, steps = filter_and_steps(record, since + 1)
    struck = struck_by(record.position.struck)
    for step in steps:
        hidden = record.store.hidden(step, keyring)
        whole = replace(step, input=hidden.input, events=hidden.events) if hidden else step
        news = list(_private_news(whole, event_filter, names))
        if step.number not in struck:
            digest.news += news
    digest.tables = event_filter.unquoted(_own_tables(record, seen, faction), "rows")
    return digest


def _private_news(step: Step, event_filter: EventFilter, names: Set[str]) -> Iterator[NewsItem]:
    for shown in event_filter.passages(step):
        event = shown.event
        if _is_for(event, names):
            details = tuple(f"{label}: {text}" for label, text in event.details if label != "File")
            words = event.prose if event.kind != "order" else None  # they wrote those themselves
            yield NewsItem(step.number, event.kind, event.text, Weight.HEADLINE, words or "", details)


def _is_for(event: Event, names: Set[str]) -> bool:
    """Their own events, and those that GitHub would mention them for. Who is awaited is said apart."""
    if event.audience is not None:
        return not names.isdisjoint(event.audience)
    return not names.isdisjoint(event.notify) and event.kind not in ("phase", "summons")


def _own_tables(record: Record, seen: View, faction: str) -> list[Table]:
    """Its own figures, and the rows that the site does not show."""
    tables = []
    own = seen.factions.get(faction)
    if own:
        money = {} if own.treasury is None else {record.ruleset.currency or "treasury": own.treasury}
        figures = {"score": own.score} | money | own.facts
        rows: list[tuple[str, ...]] = [
            (f"{capitalised(name.replace('-', ' '))}: {value}",)
            for name, value in figures.items()
            if isinstance(value, int | float | str) and not isinstance(value, bool)
        ]
        tables.append(Table("Where you stand", ("",), rows))
    public = {row for table in record.view.tables for row in table.rows}
    for table in seen.tables:
        rows = [row for row in table.rows if row not in public]
        if rows and table.topic != "rules":
            tables.append(replace(table, rows=rows))
    return tables
