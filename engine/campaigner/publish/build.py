"""Builds the site. It reads only what is public and never the clock, so one record gives one set of bytes."""

import os
from pathlib import Path

from campaigner.atlas import load_chart
from campaigner.atlas.marks import COUNTERS
from campaigner.core.words import capitalised
from campaigner.publish import badges, desk, desk_engine, feeds, front, maps, pages, proposed, rules_text
from campaigner.publish.folder import layered, replacing
from campaigner.publish.hiding import EventFilter
from campaigner.publish.history import History
from campaigner.publish.pictures import PictureStore
from campaigner.publish.quotations import Quotations
from campaigner.publish.renderer import Renderer, Tab
from campaigner.publish.standings import standings, target_fact
from campaigner.record.campaign import Record
from campaigner.rulebook import has_rulebook

SECTIONS = (
    front.publish, pages.chronicle, pages.stories, pages.factions, pages.battles, pages.topics,
    pages.ledgers, pages.dice, pages.rules, feeds.publish, proposed.publish,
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
    # A repository can be renamed or moved, and the workflow that builds the site knows its present name.
    record.settings.repository = os.environ.get("GITHUB_REPOSITORY") or record.settings.repository
    chart = load_chart(record.chart.parent)
    with replacing(out) as folder:
        picture_store = PictureStore(root, out)
        quotations = Quotations(record.ruleset, record.board) if has_rulebook(record.ruleset) else None
        history = History(record, chart, EventFilter(record.position.hidden_files, picture_store, quotations))
        record.view = history.event_filter.unquoted(
            record.view, "facts", "counters", "marks", "rows", "label"
        )
        renderer = Renderer(record, chart, folder, out)
        found, badge_notes = badges.find(root, record.board, history.event_filter.hides)
        renderer.badges |= found
        renderer.write_all(badges.files(found))
        _introduce(renderer, history)
        for section in (*SECTIONS, *(OF_THE_MAP if record.board.provinces else ())):
            section(renderer, history)
        desk.publish(renderer, history)
        if with_engine:
            desk_engine.publish(renderer)
        renderer.write_all(picture_store.files.items())
        renderer.write_all((name, path.read_bytes()) for name, path in layered(root, "site").items())
        renderer.write(".nojekyll", "")
    return record.warnings + picture_store.notes + badge_notes + renderer.notes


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
    renderer.share(
        tabs=_tabs(record, history),
        game={key: getattr(ruleset, key) for key in ("title", "credit", "currency")}
        | {"summary": rules_text.summary(record.game())},
        words=rules_text.words(ruleset),
        has_map=has_map,
        is_rulebook=rules_text.python_game(ruleset) is None,
        fog=record.game().foggy,
        revealed=bool(record.revealed.secrets),
        forces={*COUNTERS, "siege", "revolt"},
        standings=standings(record.view, ruleset),
        target=target_fact(ruleset),
        divisions=badges.divisions(record.board),
        has_ledger=set(history.ledgers.lines),
        has_png=has_map and maps.publish(renderer),
        throw_pages={
            step_rolls.number: nth // pages.ROLLED_STEPS_A_PAGE + 1
            for nth, step_rolls in enumerate(history.rolled_steps)
        },
    )
