"""Chooses what goes on each page."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec

from campaigner.core.data import Json, plain
from campaigner.core.view import FactionView, View
from campaigner.publish import addresses, maps, rules_text
from campaigner.publish.charts import Graph
from campaigner.publish.chronicle import Battle, Entry
from campaigner.publish.history import History
from campaigner.publish.ledgers import as_csv
from campaigner.publish.order_list import listed_orders
from campaigner.publish.pagination import paginate
from campaigner.publish.renderer import Renderer
from campaigner.publish.timeline import FRAMES_A_CHUNK
from campaigner.record.campaign import Record

LATEST = 10
"""How much of its chronicle a faction's or a place's own page shows."""
DIPLOMACY = (
    "agreement", "alliance", "announcement", "breach", "broken", "call", "declaration", "declined",
    "diplomacy", "embassy", "expiry", "gift", "invitation", "lapse", "letter", "offer", "peace", "proposal",
    "request", "treaty", "war",
)  # fmt: skip
"""The kinds of event that the diplomacy page tells."""
ROLLED_STEPS_A_PAGE = 50
LINES_A_PAGE = 200
BATTLES_A_PAGE = 100
STORIES_A_PAGE = 10
FRONT_COUNTERS = 1
"""How many the standings have room for beside a map."""
LONGEST_CELL = 30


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


def _counters(record: Record) -> list[str]:
    """The columns of a rulebook's standings. A counter has one even while it is 0 for everyone."""
    if rules_text.python_game(record.ruleset):
        return []
    cells = [(key, value) for seen in record.view.factions.values() for key, value in seen.facts.items()]
    long = {key for key, value in cells if isinstance(value, list | dict) or len(str(value)) > LONGEST_CELL}
    return [key for key in rules_text.counters(record.ruleset) if key in dict(cells) and key not in long]


def _graphs(record: Record, history: History, factions: list[str]) -> dict[str, Graph]:
    span = history.entries[0].time, record.position.time
    series = {"Score": history.scores, "Treasury": history.treasuries}
    return {title: graph for title, each in series.items() if (graph := each.graph(*span, factions))}


def front(renderer: Renderer, history: History) -> None:
    record = renderer.record
    view = renderer.record.view
    latest_events = [shown for shown in history.passages[-200:] if not shown.quiet and not shown.withheld]
    # Headlines can be weeks apart, so the very latest is told whatever its weight.
    headlines = [shown for shown in history.news if not shown.quiet]
    news = {id(shown): shown for shown in (*headlines[-6:], *latest_events[-2:])}.values()
    end = record.position.timers.get("end")
    renderer.page(
        "index.html",
        "front.html",
        plate=maps.page_map(renderer) if record.board.provinces else None,
        columns=_counters(record)[: FRONT_COUNTERS if record.board.provinces else None],
        layers=maps.layers(renderer),
        news=sorted(news, key=lambda shown: (shown.step, shown.is_news))[::-1],
        entries=history.entries,
        stopped=record.waiting,
        graphs=_graphs(record, history, list(view.factions)),
        ends=end.at if end else None,
    )


def timeline(renderer: Renderer, history: History) -> None:
    page_map = maps.page_map(renderer, history.timeline.glyphs)
    renderer.page(
        "timeline.html", "timeline.html", plate=page_map, entry=history.entries[-1], reel=FRAMES_A_CHUNK
    )
    renderer.write_all(history.timeline.chunks())


def chronicle(renderer: Renderer, history: History) -> None:
    def volume(index: str, entries: list[Entry], title: str, size: int = addresses.STEPS_A_PAGE) -> None:
        paginate(renderer, index, "chronicle.html", entries, size, title=title, index=index)

    board = renderer.record.board
    volume("chronicle/index.html", history.entries, "The chronicle")
    for faction in board.factions:
        volume(addresses.chronicle(faction.id), history.of_faction[faction.id], f"{faction.name}: chronicle")
    for id, entries in history.of_place.items():
        if len(entries) > LATEST:
            volume(addresses.place_chronicle(id), entries, f"{board.where(id)}: chronicle")
    told = (entry.only(p for p in entry.passages if p.is_story) for entry in history.entries)
    volume("stories/index.html", [entry for entry in told if entry.passages], "Stories", STORIES_A_PAGE)


def stories(renderer: Renderer, history: History) -> None:
    battle_of = {story: battle for battle in history.battles for story in battle.stories}
    told = {shown.page: shown for shown in history.passages if shown.page}
    for address, shown in told.items():
        renderer.page(address, "story.html", passage=shown, battle=battle_of.get(shown))


def factions(renderer: Renderer, history: History) -> None:
    record = renderer.record
    view = renderer.record.view
    columns = _counters(record) or _columns((seen.facts for seen in view.factions.values()), (int, float))
    renderer.page(
        "factions.html",
        "factions.html",
        columns=columns,
        graphs=_graphs(record, history, list(view.factions)),
    )
    for faction in record.board.factions:
        held = [id for id, seen in view.provinces.items() if faction.id in (seen.owner, seen.shade)]
        renderer.page(
            addresses.faction(faction.id),
            "faction.html",
            faction=faction,
            held=held,
            columns=_columns((view.provinces[id].facts for id in held), (int, float, str, bool, list)),
            window=maps.window(renderer.chart, held),
            graphs=_graphs(record, history, [faction.id]),
            entries=history.of_faction[faction.id][-LATEST:][::-1],
        )


def places(renderer: Renderer, history: History) -> None:
    board = renderer.record.board
    view = renderer.record.view
    columns = _columns((seen.facts for seen in view.provinces.values()), (int, float, str, bool, list))
    renderer.page("provinces.html", "provinces.html", columns=columns)
    fought = defaultdict(list)
    for battle in reversed(history.battles):
        fought[battle.place].append(battle)
    for id in (*board.province, *board.sea):
        entries = history.of_place.get(id, [])
        renderer.page(
            addresses.place(id),
            "province.html",
            id=id,
            window=maps.window(renderer.chart, [id]),
            battles=fought[id],
            entries=entries[-LATEST:][::-1],
            more=len(entries) > LATEST,
        )


def battles(renderer: Renderer, history: History) -> None:
    paginate(renderer, "battles/index.html", "battles.html", history.battles, BATTLES_A_PAGE)
    stories = defaultdict(list)
    for shown in history.passages:
        if shown.is_story and shown.event.provinces:
            stories[shown.event.provinces[0]].append(shown)
    for battle in history.battles:
        renderer.page(
            addresses.battle(battle.id),
            "battle.html",
            battle=battle,
            entries=_course(battle, history),
            window=maps.window(renderer.chart, [battle.place or ""], outlined=False),
            spot=renderer.chart.spots.get(battle.place or ""),
            others=[story for story in stories[battle.place or ""][-LATEST:] if story not in battle.stories],
        )


def _course(battle: Battle, history: History) -> list[Entry]:
    """A battle's steps, with the orders that made them, since a commander's note is part of the tale."""
    entries = [history.entries[number] for number in sorted({shown.step for shown in battle.passages})]
    return [
        entry.only(
            shown
            for shown in entry.passages
            if shown.event.battle == battle.id or (shown.file and shown.event.prose)
        )
        for entry in entries
    ]


def topics(renderer: Renderer, history: History) -> None:
    talks = (entry.only(p for p in entry.passages if p.event.kind in DIPLOMACY) for entry in history.entries)
    entries = [entry for entry in talks if entry.passages]
    paginate(renderer, "diplomacy/index.html", "diplomacy.html", entries, addresses.STEPS_A_PAGE)
    renderer.page("forces.html", "forces.html")


def ledgers(renderer: Renderer, history: History) -> None:
    record = renderer.record
    books = history.ledgers
    renderer.page(
        "ledgers/index.html", "ledgers.html", books=books, graphs=_graphs(record, history, list(books.lines))
    )
    for id, lines in books.lines.items():
        context = {"faction": record.board.faction[id], "balances": books.balances[id]}
        paginate(renderer, addresses.ledger(id), "ledger.html", lines, LINES_A_PAGE, **context)
        renderer.write(addresses.ledger_csv(id), as_csv(lines, addresses.home(record.settings)))


def dice(renderer: Renderer, history: History) -> None:
    position = renderer.record.position
    context = {
        "campaign": repr(position.id),
        "lock": position.lock,
        "sources": {
            position.settings.dice,
            *(step_rolls.entropy.source for step_rolls in history.rolled_steps),
        },
        "any_secret": any(roll.secret for step_rolls in history.rolled_steps for roll in step_rolls.rolls),
    }
    paginate(renderer, "dice/index.html", "dice.html", history.rolled_steps, ROLLED_STEPS_A_PAGE, **context)


class Option(NamedTuple):
    name: str
    meaning: str
    value: Json
    default: Json


def _options(record: Record) -> Iterator[Option]:
    kind = record.ruleset.options
    chosen = plain(record.terms.options)
    defaults = plain(kind())
    fields = msgspec.json.schema_components([kind])[1][kind.__name__]["properties"]
    for name, field in fields.items():
        if name != "fog" or record.ruleset.secrets:
            yield Option(name, field.get("description", ""), chosen.get(name), defaults.get(name))


def rules(renderer: Renderer, history: History) -> None:
    record = renderer.record
    renderer.page(
        "rules.html", "rules.html", options=list(_options(record)), orders=listed_orders(record.ruleset)
    )
