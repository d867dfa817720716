"""The front page: what the game is, who is winning, and the news."""

import msgspec

from campaigner.catalogue.about import pitch
from campaigner.publish import addresses, maps, pages, rules_text
from campaigner.publish.chronicle import END, Entry, ShownEvent
from campaigner.publish.history import History
from campaigner.publish.renderer import Renderer
from campaigner.rulesets.kit.roll_call import ROLL_CALL

COUNTERS = 1
"""How many the standings have room for beside a map."""
HEADLINES = 6
LATEST_RULINGS = 2
LATEST_EVENTS = 2
RECENT_STEPS = 200
CATCHING_UP = 20
"""How many pieces of news are kept for a reader who has been away."""


def publish(renderer: Renderer, history: History) -> None:
    record = renderer.record
    end = record.position.timers.get("end")
    python_game = rules_text.python_game(record.ruleset)
    renderer.page(
        "index.html",
        "front.html",
        plate=maps.page_map(renderer) if record.board.provinces else None,
        columns=pages.counters(record)[: COUNTERS if record.board.provinces else None],
        layers=maps.layers(renderer),
        scoring=rules_text.scoring(record.game()),
        pitch=pitch(python_game) if python_game else "",
        news=_latest_news(history, record.position.finished),
        outcome=_outcome(history),
        roll_call=ROLL_CALL,
        entries=history.entries,
        has_begun=history.has_begun,
        stopped=record.waiting,
        graphs=pages.graphs(record, history, list(record.view.factions)),
        ends=end.at if end else None,
        campaign=record.position.id,
        steps_a_page=addresses.STEPS_A_PAGE,
    )
    renderer.write("news.js", _for_a_returning_reader(history))


def _outcome(history: History) -> str:
    """Who won and why, in the words of the end."""
    endings = (shown.event for shown in reversed(history.news) if shown.event.kind == END)
    return next((event.text.partition(". ")[2] for event in endings), "")


def _latest_news(history: History, finished: bool) -> list[ShownEvent]:
    headlines = [shown for shown in history.news if not shown.quiet][-HEADLINES:]
    recent = [entry for entry in history.entries[-RECENT_STEPS:] if not entry.struck_by]
    # A ruling may have undone one of those headlines, so it is told above them.
    first = headlines[0].step if headlines else 0
    rulings = [shown for entry in recent if entry.number > first and (shown := _ruling(entry))]
    # Headlines can be weeks apart, so while the game goes on the very latest is told whatever its weight.
    latest = () if finished else (shown for entry in recent for shown in entry.passages)
    events = [shown for shown in latest if not (shown.quiet or shown.withheld)]
    news = dict.fromkeys((*headlines, *rulings[-LATEST_RULINGS:], *events[-LATEST_EVENTS:]))
    return sorted(news, key=lambda shown: (shown.step, shown.is_news))[::-1]


def _ruling(entry: Entry) -> ShownEvent | None:
    """What came of a ruling, or else its own sentence. None if it made a headline, which is told anyway."""
    ruled = any(shown.is_news and shown.quiet for shown in entry.passages)
    return entry.by_weight[0] if ruled and not entry.by_weight[0].event.headline else None


def _for_a_returning_reader(history: History) -> bytes:
    """A script, since a page opened from a disk may load one but may not fetch JSON."""
    items = []
    for news in reversed(history.news):
        shown = _ruling(history.entries[news.step]) if news.quiet else news
        if shown:
            event = shown.event
            address = addresses.battle(event.battle) if event.battle else addresses.step(shown.step)
            text = f"{event.text} “{event.title}”" if event.title else event.text
            items.append((shown.step, text, shown.page or address))
        if len(items) == CATCHING_UP:
            break
    return b"document.currentScript.news=" + msgspec.json.encode(items) + b";\n"
