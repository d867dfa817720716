"""The umpire's tray: all that needs the umpire, most urgent first, each with orders that would see to it."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from campaigner.core.forms import Form
from campaigner.core.game import AnyGame
from campaigner.publish import proposed
from campaigner.publish.hiding import EventFilter
from campaigner.publish.tray import players, rulings, stoppages
from campaigner.publish.tray.items import HEADINGS, Item, from_form
from campaigner.publish.tray.lately import Lately
from campaigner.record.campaign import Record

NEVER = datetime.max.replace(tzinfo=UTC)


def public_items(
    record: Record, game: AnyGame, forms: Sequence[Form], lately: Lately, event_filter: EventFilter
) -> list[Item]:
    """`game` and the umpire's `forms` are as the public sees them."""
    if game.position.finished:
        return []
    forms = [form for form in forms if not form.closed]
    items = [
        *stoppages.stoppages(game, forms, lately, record.waiting),
        *rulings.battles_to_decide(game, forms, lately),
        *stoppages.pull_requests(game, proposed.shown(record, event_filter)),
        *rulings.waits(game, forms),
    ]
    items += questions(forms, items)
    if not game.position.paused:
        out = {id for id, seen in record.view.factions.items() if seen.out}
        items += players.empty_seats(game)
        items += sorted(players.deadlines(game), key=lambda item: item.until or NEVER)
        items += players.silent_players(game, lately, out)
    return by_urgency([*items, *stoppages.failed_files(lately)])


def questions(forms: Iterable[Form], items: Iterable[Item]) -> list[Item]:
    """An item for each form that the game waits for, unless one of these items has it already."""
    offered = [(remedy.form, remedy.order) for item in items for remedy in item.remedies]
    awaited = (form for form in forms if form.reply and not form.closed)
    return [rulings.question(form) for form in awaited if (form.title, from_form(form).order) not in offered]


def by_urgency(items: Iterable[Item]) -> list[Item]:
    return sorted(items, key=lambda item: list(HEADINGS).index(item.urgency))
