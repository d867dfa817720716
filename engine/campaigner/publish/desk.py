"""The order desk: one page, and the files that it fetches as a player needs them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import msgspec

from campaigner.atlas import Chart
from campaigner.atlas.drawing.pieces import COUNTERS, CRESTS, LETTERED, SYMBOLS
from campaigner.atlas.style.themes import THEMES
from campaigner.core.board import Board
from campaigner.core.data import Json
from campaigner.core.forms import Field, Form
from campaigner.core.game import AnyGame
from campaigner.core.preview import open_forms
from campaigner.core.problems import BadInput
from campaigner.core.settings import UMPIRE
from campaigner.publish import desk_scripts, proposed
from campaigner.publish.desk_data import Desk, describe
from campaigner.publish.folder import own_file
from campaigner.publish.hiding import EventFilter
from campaigner.publish.history import History
from campaigner.publish.renderer import Renderer
from campaigner.publish.tray import public_items
from campaigner.publish.tray.items import HEADINGS
from campaigner.publish.tray.lately import Lately
from campaigner.record.campaign import Record
from campaigner.record.dispatches import Base, dispatch_path, read_base
from campaigner.record.news import sealed_news
from campaigner.rulesets.kit.foresight import Foresight
from campaigner.version import __version__

Forms = Mapping[str, Sequence[Form]]
BLANKS = {"text": "…", "prose": "…", "date": "YYYY-MM-DD", "flag": "no"}


@dataclass(frozen=True)
class ExampleOrder:
    """For a reader without JavaScript: the open forms of one order, and the first written out."""

    titles: list[str]
    yaml: str


def publish(renderer: Renderer, history: History) -> None:
    record = renderer.record
    game = renderer.record.game()
    folded = dict.fromkeys(line.file for line in record.store.folded(record.head.step))
    desk = describe(game, record.view, list(folded))
    base = read_base(record.store)
    forms = history.event_filter.unquoted(all_forms(record, base), "title", "hint", "closed")
    renderer.write_all(files(desk, forms))
    renderer.write_all(_later_files(record, desk, history.event_filter))
    if record.board.provinces:
        renderer.write("desk/spots.json", msgspec.json.encode(spots(renderer.chart, record.board)))
    renderer.write_all(_record_files(record, history))
    renderer.write(
        "desk/tray.json",
        msgspec.json.encode(tray(record, forms[UMPIRE], history.lately, history.event_filter)),
    )
    dispatches = _publish_dispatches(renderer, base)
    renderer.page(
        "desk/index.html",
        "desk.html",
        scripts=desk_scripts.publish(renderer),
        game_id=desk.game,
        senders=desk.senders,
        dispatches=dispatches,
        branch=desk.branch,
        specimens={sender: _example_orders(own, desk) for sender, own in forms.items()},
        ratio=round(renderer.chart.width / renderer.chart.height, 3) if record.board.provinces else None,
    )


def tray(record: Record, forms: Sequence[Form], lately: Lately, event_filter: EventFilter) -> Json:
    items = record.ask_rules(
        "the items of the tray",
        lambda game: public_items(record, game, forms, lately, event_filter),
    )
    return {"headings": list(HEADINGS.items()), "items": items}


def stored_position(record: Record, event_filter: EventFilter) -> Json:
    return {
        "step": record.head.step,
        "state-version": record.last.state_version,
        "position": event_filter.position(record.head.position, record.ruleset),
    }


def _later_files(record: Record, desk: Desk, event_filter: EventFilter) -> Iterator[tuple[str, bytes]]:
    """The forms of each player's next phase, for a desk whose engine has not loaded."""
    for sender in desk.senders:
        if sender.agenda and sender.agenda.later:
            name = sender.agenda.later[0].name
            is_played = not sender.vacant and sender.id not in record.settings.bots
            make = partial(_later_forms, name=name, sender=sender.id)
            forms = {name: record.ask_rules(f"the forms of {name}", make)} if is_played else {}
            shown = event_filter.unquoted(forms, "title", "hint", "closed")
            yield f"desk/later/{sender.id}.json", msgspec.json.encode(shown)


def _later_forms(game: AnyGame, name: str, sender: str) -> list[Form]:
    foresight = Foresight.of(game, name, sender)
    return foresight.forms() if foresight else []


def _record_files(record: Record, history: History) -> Iterator[tuple[str, bytes]]:
    """The position for the engine in the browser, and what each sender has sent."""
    yield "desk/position.json", msgspec.json.encode(stored_position(record, history.event_filter))
    yield "desk/proposed.json", msgspec.json.encode(proposed.shown(record, history.event_filter))
    for sender in record.game().senders:
        sent = history.sent.of(sender, record.position, history.of_faction.get(sender, ()))
        yield f"desk/sent/{sender}.json", msgspec.json.encode(sent)


def _publish_dispatches(renderer: Renderer, base: Base | None) -> list[str]:
    """Beside each goes all that is needed to read it, in one file. Gives the seats that have both."""
    record = renderer.record
    name = base.name if base else None
    try:
        news = sealed_news(record.store, record.position)
    except BadInput as error:
        renderer.notes.append(f"The dispatches will not open. {error}")
        news = {}
    seats = []
    for seat in record.game().senders:
        dispatch = own_file(record.root, dispatch_path(seat))
        if not dispatch:
            continue
        renderer.write(f"desk/dispatches/{seat}.age", dispatch.read_bytes())
        if base:
            beside = {
                "base": name,
                "view": base.view,
                "choices": base.choices.get(seat),
                "news": news.get(seat, []),
            }
            renderer.write(f"desk/dispatches/{seat}.json", msgspec.json.encode(beside))
            seats.append(seat)
    return seats


def all_forms(record: Record, base: Base | None) -> Forms:
    """`advance` has made most of them already, if it wrote dispatches."""
    stored = {}
    if base and base.hash == record.head.hash and record.last.engine == __version__:
        stored = base.choices
    return {sender: _forms(record, sender, stored.get(sender)) for sender in record.game().senders}


def _forms(record: Record, sender: str, stored: Json) -> list[Form]:
    if stored:
        return msgspec.convert(stored, list[Form])
    return record.ask_rules(f"the forms of {record.board.who(sender)}", partial(open_forms, sender=sender))


def files(desk: Desk, forms: Forms) -> Iterator[tuple[str, bytes]]:
    yield "desk/desk.json", msgspec.json.encode(desk)
    for sender, own in forms.items():
        yield f"desk/forms/{sender}.json", msgspec.json.encode(own)


def spots(chart: Chart, board: Board) -> Json:
    """Where the page puts the markers that only a dispatch shows, and those of orders."""
    return {
        "colours": {faction.id: faction.colour for faction in board.factions},
        "independent": THEMES[chart.theme].neutral,
        "ink": THEMES[chart.theme].dark,
        "lettered": sorted(LETTERED),
        "symbols": SYMBOLS,
        "counters": sorted(COUNTERS),
        "crests": sorted(CRESTS),
        "centres": {id: [round(along) for along in spot.centre] for id, spot in chart.spots.items()},
        "slots": {id: [(round(x), round(y)) for x, y in spot.slots] for id, spot in chart.spots.items()},
    }


def _example_orders(forms: Iterable[Form], desk: Desk) -> list[ExampleOrder]:
    found: dict[str, ExampleOrder] = {}
    open_now = (form for form in forms if not form.closed)
    for form in sorted(open_now, key=lambda form: (desk.orders[form.order].role is not None, not form.reply)):
        if form.order not in found:
            values = [("order", form.order), *form.given.items(), *_first_answers(form.fields)]
            found[form.order] = ExampleOrder([], "- " + "\n  ".join(_lines(values)))
        found[form.order].titles.append(form.title)
    return list(found.values())


def _first_answers(fields: Iterable[Field]) -> Iterator[tuple[str, Json]]:
    for field in (field for field in fields if not field.optional):
        offered = [choice for choice in field.choices if not choice.closed][: max(1, int(field.least))]
        match field.kind:
            case "pick":
                yield field.name, offered[0].value if offered else "…"
            case "many":
                yield field.name, [choice.value for choice in offered]
            case "path":
                yield field.name, list(field.graph.get(field.start, ())[:1])
            case "number":
                yield field.name, max(field.least, min(1, field.most))
            case _:
                yield field.name, field.example or BLANKS[field.kind]
        for choice in offered:
            yield from _first_answers(choice.fields)


def _lines(values: Iterable[tuple[str, Json]]) -> Iterator[str]:
    nested: dict[str, Json] = {}
    for name, value in values:
        *outer, last = name.split(".")
        holder = nested
        for key in outer:
            holder = holder.setdefault(key, {})
        holder[last] = value
    return (f"{name}: {_inline(value)}" for name, value in nested.items())


def _inline(value: Json) -> str:
    match value:
        case dict():
            return "{" + ", ".join(_lines(value.items())) + "}"
        case list() | tuple():
            return "[" + ", ".join(map(_inline, value)) + "]"
        case bool():
            return "yes" if value else "no"
    return "none" if value is None else str(value)
