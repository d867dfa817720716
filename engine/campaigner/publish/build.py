"""Builds the site. It reads only what is public and never the clock, so one record gives one set of bytes."""

import os
from contextlib import suppress
from pathlib import Path

from campaigner.atlas import NoCairo, load_chart
from campaigner.atlas.drawing.pieces import COUNTERS
from campaigner.atlas.drawing.shields import divisions
from campaigner.core.problems import BadInput
from campaigner.core.words import capitalised
from campaigner.publish import badges, desk, desk_engine, feeds, front, maps, pages, rules_text
from campaigner.publish.folder import layered, replacing
from campaigner.publish.hiding import EventFilter
from campaigner.publish.history import History
from campaigner.publish.pictures import PictureStore
from campaigner.publish.quotations import Quotations
from campaigner.publish.renderer import Renderer, Tab
from campaigner.publish.standings import standings, target_fact
from campaigner.publish.telling import Telling
from campaigner.record.campaign import Record
from campaigner.rulebook import has_rulebook

SECTIONS = (
    front.publish, pages.chronicle, pages.stories, pages.factions, pages.battles, pages.topics,
    pages.ledgers, pages.dice, pages.rules, feeds.publish,
)  # fmt: skip
OF_THE_MAP = (pages.timeline, pages.places)
TABS = (
    Tab("Map", "index.html"),
    Tab("Timeline", "timeline.html"),
    Tab("Chronicle", "chronicle/index.html"),
    Tab("Factions", "factions.html"),
    Tab("Provinces", "provinces.html"),
    Tab("Battles", "battles/index.html"),
    Tab("Diplomacy", "diplomacy/index.html"),
    Tab("Forces", "forces.html"),
    Tab("Ledgers", "ledgers/index.html"),
    Tab("Dice", "dice/index.html"),
    Tab("Rules", "rules.html"),
    Tab("Orders", "desk/index.html"),
)


def build(root: Path, out: Path, with_engine: bool = True) -> list[str]:
    """Replaces `out` with the site of the campaign in `root`, and returns notes for the umpire."""
    record = Record(root)
    with replacing(out) as folder:
        renderer, history = _prepare(record, folder, out)
        has_map = bool(record.board.provinces)
        renderer.write_all(badges.files(renderer.badges))
        renderer.share(has_png=has_map and maps.publish(renderer))
        renderer.share(keepsakes=_publish_the_ending(renderer, history) if record.position.finished else {})
        for section in (*SECTIONS, *(OF_THE_MAP if has_map else ())):
            section(renderer, history)
        desk.publish(renderer, history)
        if with_engine:
            desk_engine.publish(renderer)
        renderer.write_all(history.event_filter.picture_store.files.items())
        renderer.write_all((name, path.read_bytes()) for name, path in layered(root, "site").items())
        renderer.write(".nojekyll", "")
    return record.warnings + renderer.notes


def make_book(root: Path, out: Path, gif: Path | None = None) -> list[str]:
    """Writes the book, and perhaps the animated map. Like the site, they hold only what is public."""
    from campaigner.publish.ending import book, war

    record = Record(root)
    if gif and not record.board.provinces:
        raise BadInput("this game has no map to animate; leave out --gif")
    renderer, history = _prepare(record, out.parent, root / "_site")
    files = {out: book.book(renderer, history).encode()}
    if gif:
        try:
            files[gif] = war.animated_map(renderer, history)
        except NoCairo as error:
            raise BadInput(f"{error} The book alone needs none: leave out --gif.") from None
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return record.warnings + renderer.notes


def _prepare(record: Record, folder: Path, last_site: Path) -> tuple[Renderer, History]:
    """Reads the whole record, and writes nothing."""
    # A repository can be renamed or moved, and the workflow that builds the site knows its present name.
    record.settings.repository = os.environ.get("GITHUB_REPOSITORY") or record.settings.repository
    chart = load_chart(record.chart.parent)
    picture_store = PictureStore(record.root, last_site)
    quotations = Quotations(record.ruleset, record.board) if has_rulebook(record.ruleset) else None
    history = History(record, chart, EventFilter(record.position.hidden_files, picture_store, quotations))
    record.view = history.event_filter.unquoted(record.view, "facts", "counters", "marks", "rows", "label")
    renderer = Renderer(record, chart, folder, last_site)
    found, badge_notes = badges.find(record.root, record.board, history.event_filter.hides)
    renderer.badges |= found
    renderer.notes += picture_store.notes + badge_notes
    _introduce(renderer, history)
    return renderer, history


def _publish_the_ending(renderer: Renderer, history: History) -> dict[str, str]:
    """Gives the address of each file that it wrote, by what a link calls it."""
    from campaigner.publish.ending import book, war

    renderer.write(book.ADDRESS, book.book(renderer, history))
    links = {"The book of the campaign": book.ADDRESS}
    if renderer.record.board.provinces:
        with suppress(NoCairo):  # the note on map.png says what is missing
            renderer.write(war.ADDRESS, war.animated_map(renderer, history))
            links["The war as an animated map"] = war.ADDRESS
    return links


def _tabs(record: Record, history: History) -> list[Tab]:
    """Without those that this game would leave empty for good."""
    ruleset = record.ruleset
    has_map = bool(record.board.provinces)
    is_rulebook = rules_text.python_game(ruleset) is None
    wanted = {
        "Timeline": has_map,
        "Provinces": has_map,
        "Battles": not is_rulebook or "report" in ruleset.order_types or history.battles,
        "Forces": not is_rulebook or any(table.topic == "forces" for table in record.view.tables),
        "Ledgers": ruleset.currency or history.ledgers.lines,
    }
    words = rules_text.words(ruleset)
    labels = {
        "Map": "Map" if has_map else "News",
        "Factions": words["factions"],
        "Provinces": words["places"],
    }
    kept = (tab for tab in TABS if wanted.get(tab.label, True))
    return [Tab(capitalised(labels.get(tab.label, tab.label)), tab.address) for tab in kept]


def _introduce(renderer: Renderer, history: History) -> None:
    """Tells the templates what any page may need."""
    record = renderer.record
    ruleset = renderer.record.ruleset
    has_map = bool(record.board.provinces)
    dice_pages = {
        step_rolls.number: nth // pages.ROLLED_STEPS_A_PAGE + 1
        for nth, step_rolls in enumerate(history.rolled_steps)
    }
    renderer.share(
        tabs=_tabs(record, history),
        tab_addresses={tab.address for tab in TABS},
        game={key: getattr(ruleset, key) for key in ("title", "credit", "currency")}
        | {"summary": rules_text.summary(record.game())},
        words=rules_text.words(ruleset),
        has_map=has_map,
        is_rulebook=rules_text.python_game(ruleset) is None,
        fog=record.game().foggy,
        revealed=bool(record.revealed.secrets),
        forces={*COUNTERS, "siege", "revolt"},
        standings=standings(record.view, ruleset),
        score_is_lands=history.score_is_lands,
        target=target_fact(ruleset),
        divisions={id: f" {division}" for id, division in divisions(record.board).items() if division},
        has_ledger=set(history.ledgers.lines),
        throw_pages=dice_pages,
        chronicle=Telling(history.board, dice_pages).chronicle,
    )
