"""Tells what a mending changed: the steps that came out otherwise, and what is now so of each order."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from campaigner.core.events import Event
from campaigner.core.fates import Fate, order_id
from campaigner.core.game import AnyGame
from campaigner.core.inputs import Input, OrderFile
from campaigner.core.mending.replay import Replayed
from campaigner.core.past import PastStep
from campaigner.core.position import Held


def public(events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.audience is None]


def stands(step: Replayed) -> bool:
    """It goes by public events alone, since everyone sees which steps are struck."""
    return step.was is not None and public(step.was.events) == public(step.now.events)


def _held(fate: Fate, given: Input | None) -> Held:
    own = given if isinstance(given, OrderFile) else None
    sender = fate.sender or (own.sender if own else "")
    file = fate.file or (own.receipt.file if own else "")
    return Held(sender, fate.by or sender, fate.order, file, fate.line, fate.private, id=fate.id)


def strike_orders(game: AnyGame, steps: Iterable[PastStep]) -> None:
    """Call it before any `retell`, since the last word on an order counts."""
    for step in steps:
        for fate in step.fates:
            if fate.state != "refused":
                game.fates.note(_held(fate, step.input), "struck")


def retell(game: AnyGame, step: Replayed) -> None:
    """Of a step that stands, only what is now different in private."""
    outcome = step.now
    if step.was is not None and list(step.was.events) == outcome.events:
        return
    whole = not stands(step)
    file = outcome.input.receipt.file if isinstance(outcome.input, OrderFile) else None
    places: dict[int, int] = {}
    for nth, event in enumerate(outcome.events):
        if whole or event.audience is not None:
            places[nth] = len(game.events)
            game.events.append(replace(event, file=event.file or file))
    for fate in (fate for fate in outcome.fates if whole or fate.private):
        events = [places[nth] for nth in fate.events if nth in places]
        said = None if fate.said is None else places.get(fate.said)
        game.fates.note(_held(fate, outcome.input), fate.state, said, events)


def note_the_waiting(game: AnyGame, before: Sequence[Held]) -> None:
    """Those that wait again, and those that no longer do."""
    waiting = {order_id(held): held for held in game.position.unsettled}
    for held in before:
        if order_id(held) not in waiting and not game.fates.of(held):
            game.fates.note(held, "struck")
    known = set(map(order_id, before))
    for id, held in waiting.items():
        if id not in known or game.fates.of(held):
            game.fates.note(held, "waiting")
