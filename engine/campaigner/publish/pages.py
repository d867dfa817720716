"""Chooses what goes on each page."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec

from campaigner.core.data import Json, plain
from campaigner.core.view import FactionView, View
from campaigner.publish import addresses, maps
from campaigner.publish.annals import Annals
from campaigner.publish.books import bind
from campaigner.publish.charts import Graph
from campaigner.publish.chronicle import Battle, Entry
from campaigner.publish.ledgers import as_csv
from campaigner.publish.press import Press
from campaigner.publish.timeline import FRAMES_A_REEL
from campaigner.record.campaign import Record

LATEST = 10
"""How much of its chronicle a faction's or a place's own page shows."""
DIPLOMACY = (
    "agreement", "alliance", "announcement", "breach", "broken", "call", "declaration", "declined",
    "diplomacy", "embassy", "expiry", "gift", "invitation", "lapse", "letter", "offer", "peace", "proposal",
    "request", "treaty", "war",
)  # fmt: skip
"""The kinds of event that the diplomacy page tells."""
THROWS_A_PAGE, LINES_A_PAGE, BATTLES_A_PAGE, STORIES_A_PAGE = 50, 200, 100, 10


class Standing(NamedTuple):
    rank: int
    id: str
    seen: FactionView
    provinces: list[str]


def standings(view: View) -> list[Standing]:
    def merit(id: str) -> tuple[bool, bool, float]:
        return id not in view.winners, view.factions[id].out, -view.factions[id].score

    return [
        Standing(
            1 + sum(merit(other) < merit(id) for other in view.factions),
            id,
            view.factions[id],
            [key for key, seen in view.provinces.items() if seen.owner == id and not seen.off_board],
        )
        for id in sorted(view.factions, key=merit)
    ]


def _columns(facts: Iterable[dict[str, Json]], kinds: tuple[type, ...]) -> list[str]:
    """The facts that fit in a table's cells, and say something of at least one row."""
    values = defaultdict(list)
    for each in facts:
        for key, value in each.items():
            values[key].append(value)
    return [
        key for key, all_ in values.items() if any(all_) and all(v is None or type(v) in kinds for v in all_)
    ]


def _graphs(record: Record, annals: Annals, factions: list[str]) -> dict[str, Graph]:
    span = annals.entries[0].time, record.position.time
    series = {"Score": annals.scores, "Treasury": annals.treasuries}
    return {title: graph for title, each in series.items() if (graph := each.graph(*span, factions))}


def front(press: Press, annals: Annals) -> None:
    record, view = press.record, press.record.view
    happenings = [passage for passage in annals.passages[-200:] if not passage.quiet and not passage.withheld]
    # Headlines can be weeks apart, so the very latest is told whatever its weight.
    headlines = [passage for passage in annals.news if not passage.quiet]
    news = {id(passage): passage for passage in (*headlines[-6:], *happenings[-2:])}.values()
    press.page(
        "index.html",
        "front.html",
        plate=maps.plate(press),
        layers=maps.layers(press),
        news=sorted(news, key=lambda passage: (passage.step, passage.is_news))[::-1],
        entries=annals.entries,
        stopped=record.waiting,
        graphs=_graphs(record, annals, list(view.factions)),
        ends=end.at if (end := record.position.timers.get("end")) else None,
    )


def timeline(press: Press, annals: Annals) -> None:
    plate = maps.plate(press, annals.timeline.glyphs)
    press.page("timeline.html", "timeline.html", plate=plate, entry=annals.entries[-1], reel=FRAMES_A_REEL)
    press.write_all(annals.timeline.reels())


def chronicle(press: Press, annals: Annals) -> None:
    def volume(index: str, entries: list[Entry], title: str, size: int = addresses.STEPS_A_PAGE) -> None:
        bind(press, index, "chronicle.html", entries, size, title=title, index=index)

    board = press.record.board
    volume("chronicle/index.html", annals.entries, "The chronicle")
    for faction in board.factions:
        volume(addresses.chronicle(faction.id), annals.of_faction[faction.id], f"{faction.name}: chronicle")
    for id, entries in annals.of_place.items():
        if len(entries) > LATEST:
            volume(addresses.place_chronicle(id), entries, f"{board.where(id)}: chronicle")
    told = (entry.only(p for p in entry.passages if p.is_story) for entry in annals.entries)
    volume("stories/index.html", [entry for entry in told if entry.passages], "Stories", STORIES_A_PAGE)


def stories(press: Press, annals: Annals) -> None:
    battle_of = {story: battle for battle in annals.battles for story in battle.stories}
    told = {passage.page: passage for passage in annals.passages if passage.page}
    for address, passage in told.items():
        press.page(address, "story.html", passage=passage, battle=battle_of.get(passage))


def factions(press: Press, annals: Annals) -> None:
    record, view = press.record, press.record.view
    columns = _columns((seen.facts for seen in view.factions.values()), (int, float))
    press.page(
        "factions.html", "factions.html", columns=columns, graphs=_graphs(record, annals, list(view.factions))
    )
    for faction in record.board.factions:
        held = [id for id, seen in view.provinces.items() if faction.id in (seen.owner, seen.shade)]
        press.page(
            addresses.faction(faction.id),
            "faction.html",
            faction=faction,
            held=held,
            columns=_columns((view.provinces[id].facts for id in held), (int, float, str, bool, list)),
            window=maps.window(press.chart, held),
            graphs=_graphs(record, annals, [faction.id]),
            entries=annals.of_faction[faction.id][-LATEST:][::-1],
        )


def places(press: Press, annals: Annals) -> None:
    board, view = press.record.board, press.record.view
    columns = _columns((seen.facts for seen in view.provinces.values()), (int, float, str, bool, list))
    press.page("provinces.html", "provinces.html", columns=columns)
    fought = defaultdict(list)
    for battle in reversed(annals.battles):
        fought[battle.place].append(battle)
    for id in (*board.province, *board.sea):
        entries = annals.of_place.get(id, [])
        press.page(
            addresses.place(id),
            "province.html",
            id=id,
            window=maps.window(press.chart, [id]),
            battles=fought[id],
            entries=entries[-LATEST:][::-1],
            more=len(entries) > LATEST,
        )


def battles(press: Press, annals: Annals) -> None:
    bind(press, "battles/index.html", "battles.html", annals.battles, BATTLES_A_PAGE)
    stories = defaultdict(list)
    for passage in annals.passages:
        if passage.is_story and passage.event.provinces:
            stories[passage.event.provinces[0]].append(passage)
    for battle in annals.battles:
        press.page(
            addresses.battle(battle.id),
            "battle.html",
            battle=battle,
            entries=_course(battle, annals),
            window=maps.window(press.chart, [battle.place or ""], outlined=False),
            spot=press.chart.spots.get(battle.place or ""),
            others=[story for story in stories[battle.place or ""][-LATEST:] if story not in battle.stories],
        )


def _course(battle: Battle, annals: Annals) -> list[Entry]:
    """A battle's steps, with the orders that made them, since a commander's note is part of the tale."""
    entries = [annals.entries[number] for number in sorted({passage.step for passage in battle.passages})]
    return [
        entry.only(
            passage
            for passage in entry.passages
            if passage.event.battle == battle.id or (passage.file and passage.event.prose)
        )
        for entry in entries
    ]


def topics(press: Press, annals: Annals) -> None:
    talks = (entry.only(p for p in entry.passages if p.event.kind in DIPLOMACY) for entry in annals.entries)
    entries = [entry for entry in talks if entry.passages]
    bind(press, "diplomacy/index.html", "diplomacy.html", entries, addresses.STEPS_A_PAGE)
    press.page("forces.html", "forces.html")


def ledgers(press: Press, annals: Annals) -> None:
    record, books = press.record, annals.ledgers
    press.page(
        "ledgers/index.html", "ledgers.html", books=books, graphs=_graphs(record, annals, list(books.lines))
    )
    for id, lines in books.lines.items():
        context = {"faction": record.board.faction[id], "balances": books.balances[id]}
        bind(press, addresses.ledger(id), "ledger.html", lines, LINES_A_PAGE, **context)
        press.write(addresses.ledger_csv(id), as_csv(lines, addresses.home(record.settings)))


def dice(press: Press, annals: Annals) -> None:
    position = press.record.position
    context = {
        "campaign": repr(position.id),
        "lock": position.lock,
        "sources": {position.settings.dice, *(throw.entropy.source for throw in annals.throws)},
        "any_secret": any(roll.secret for throw in annals.throws for roll in throw.rolls),
    }
    bind(press, "dice/index.html", "dice.html", annals.throws, THROWS_A_PAGE, **context)


class Option(NamedTuple):
    name: str
    meaning: str
    value: Json
    default: Json


def _options(record: Record) -> Iterator[Option]:
    kind = record.ruleset.options
    chosen, defaults = plain(record.terms.options), plain(kind())
    fields = msgspec.json.schema_components([kind])[1][kind.__name__]["properties"]
    for name, field in fields.items():
        if name != "fog" or record.ruleset.secrets:
            yield Option(name, field.get("description", ""), chosen.get(name), defaults.get(name))


def rules(press: Press, annals: Annals) -> None:
    press.page("rules.html", "rules.html", options=list(_options(press.record)))
