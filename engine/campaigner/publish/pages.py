"""Chooses what goes on each page."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from campaigner.core.data import Json, plain
from campaigner.core.view import Arrow, Marker, View
from campaigner.core.words import capitalised
from campaigner.publish import addresses, maps, rules_text
from campaigner.publish.accounts import Accounts
from campaigner.publish.charts import Graph
from campaigner.publish.chronicle import Battle, Entry, struck_battles
from campaigner.publish.history import History
from campaigner.publish.ledgers import as_csv
from campaigner.publish.options import Options
from campaigner.publish.order_list import listed_orders
from campaigner.publish.pagination import paginate
from campaigner.publish.renderer import Renderer
from campaigner.publish.standings import target_fact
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
LONGEST_CELL = 30


def _columns(facts: Iterable[dict[str, Json]], kinds: tuple[type, ...]) -> list[str]:
    """The facts that fit in a table's cells, and say something of at least one row."""
    values = defaultdict(list)
    for each in facts:
        for key, value in each.items():
            values[key].append(value)
    return [
        key for key, all_ in values.items() if any(all_) and all(v is None or type(v) in kinds for v in all_)
    ]


def counters(record: Record) -> list[str]:
    """The columns of a rulebook's standings. A counter has one even while it is 0 for everyone."""
    if rules_text.python_game(record.ruleset):
        return []
    cells = [(key, value) for seen in record.view.factions.values() for key, value in seen.facts.items()]
    long = {key for key, value in cells if isinstance(value, list | dict) or len(str(value)) > LONGEST_CELL}
    return [key for key in rules_text.counters(record.ruleset) if key in dict(cells) and key not in long]


def graphs(record: Record, history: History, factions: list[str]) -> dict[str, Graph]:
    span = history.entries[0].time, record.position.time
    scores = "Percentage of the target" if target_fact(record.ruleset) else "Score"
    lands = None if history.score_is_lands else history.lands.graph(*span, factions)
    drawn = {
        scores: history.scores.graph(*span, factions),
        # Where points come late or never, the lands are the race.
        f"{capitalised(rules_text.words(record.ruleset)['places'])} held": lands,
        "Treasury": history.treasuries.graph(*span, factions),
    }
    return {title: replace(graph, turns=_turns(history.entries)) for title, graph in drawn.items() if graph}


def _turns(entries: list[Entry]) -> tuple[str, str] | None:
    """The first and the last."""
    first, last = (
        next((entry.caption for entry in way if entry.caption), "") for way in (entries, reversed(entries))
    )
    return (first, last) if first != last else None


def timeline(renderer: Renderer, history: History) -> None:
    page_map = maps.page_map(renderer, history.timeline.glyphs)
    renderer.page(
        "timeline.html", "timeline.html", plate=page_map, entry=history.entries[-1], reel=FRAMES_A_CHUNK
    )
    renderer.write_all(history.timeline.chunks())


def chronicle(renderer: Renderer, history: History) -> None:
    def volume(index: str, entries: list[Entry], title: str, size: int = addresses.STEPS_A_PAGE) -> None:
        accounts = Accounts(history) if entries is history.entries else None
        paginate(
            renderer, index, "chronicle.html", entries, size, title=title, index=index, accounts=accounts
        )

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
    told = {shown.page: shown for shown in (*history.struck_passages, *history.passages) if shown.page}
    for address, shown in told.items():
        renderer.page(address, "story.html", passage=shown, battle=battle_of.get(shown))


def factions(renderer: Renderer, history: History) -> None:
    record = renderer.record
    view = renderer.record.view
    columns = counters(record) or _columns((seen.facts for seen in view.factions.values()), (int, float))
    renderer.page(
        "factions.html",
        "factions.html",
        columns=columns,
        graphs=graphs(record, history, list(view.factions)),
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
            graphs=graphs(record, history, [faction.id]),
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
    marks = _marks_by_place(view)
    for id in (*board.province, *board.sea):
        entries = history.of_place.get(id, [])
        renderer.page(
            addresses.place(id),
            "province.html",
            id=id,
            window=maps.window(renderer.chart, [id]),
            battles=fought[id],
            here=marks[id],
            entries=entries[-LATEST:][::-1],
            more=len(entries) > LATEST,
        )


def _marks_by_place(view: View) -> defaultdict[str, list[Marker | Arrow]]:
    marks: defaultdict[str, list[Marker | Arrow]] = defaultdict(list)
    for marker in view.markers:
        marks[marker.at].append(marker)
    for arrow in view.arrows:
        marks[arrow.target].append(arrow)
    for arrow in view.arrows:
        marks[arrow.source].append(arrow)
    return marks


def battles(renderer: Renderer, history: History) -> None:
    paginate(renderer, "battles/index.html", "battles.html", history.battles, BATTLES_A_PAGE)
    stories = defaultdict(list)
    for shown in history.passages:
        if shown.is_story and shown.event.provinces:
            stories[shown.event.provinces[0]].append(shown)
    struck_steps = defaultdict(set)
    for shown in history.struck_passages:
        struck_steps[shown.event.battle].add(shown.step)
    # A battle that was struck out keeps its page, since people have links to it.
    for battle in (*history.battles, *struck_battles(history.struck_passages, history.battles)):
        renderer.page(
            addresses.battle(battle.id),
            "battle.html",
            battle=battle,
            entries=_course(battle, history, struck_steps[battle.id]),
            window=maps.window(renderer.chart, [battle.place or ""], outlined=False),
            spot=renderer.chart.spots.get(battle.place or ""),
            others=[story for story in stories[battle.place or ""][-LATEST:] if story not in battle.stories],
        )


def _course(battle: Battle, history: History, struck_steps: set[int]) -> list[Entry]:
    """A battle's steps, with the orders that made them, since a commander's note is part of the tale."""
    steps = struck_steps | {shown.step for shown in battle.passages}
    entries = [history.entries[number] for number in sorted(steps)]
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
        "ledgers/index.html", "ledgers.html", books=books, graphs=graphs(record, history, list(books.lines))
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


def rules(renderer: Renderer, history: History) -> None:
    record = renderer.record
    options = Options(record.ruleset, plain(record.terms.options))
    renderer.page(
        "rules.html",
        "rules.html",
        options=options.listed(),
        setup=options.setup,
        orders=listed_orders(record.ruleset),
    )
