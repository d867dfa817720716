"""A faction's private dispatch: its view, choices and latest news, sealed to its players' keys."""

from datetime import datetime

from campaigner.core.data import Data, Json
from campaigner.core.events import Event
from campaigner.core.forms import Form
from campaigner.core.ledger import Entry
from campaigner.core.position import Position
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.sight import choices, look, veil, view
from campaigner.core.summary import summary
from campaigner.core.view import View
from campaigner.record.steps import FORMAT, Hidden
from campaigner.record.store import DISPATCHES, Store, pretty
from campaigner.trust.sealing import seal_json, usable
from campaigner.trust.secret import Keyring

STEPS_OF_NEWS = 400
"""Every dispatch is sealed afresh at each advance and git keeps them all, so they must stay small."""


class News(Data):
    step: int
    time: datetime
    events: list[Event]
    ledger: list[Entry]


class Dispatch(Data, omit_defaults=False):
    format: int
    faction: str
    summary: Json
    view: View
    choices: list[Form]
    news: list[News]


def dispatch_path(faction: str) -> str:
    return f"{DISPATCHES}/{faction}.age"


def recent_secrets(store: Store, keyring: Keyring, last: int) -> list[tuple[int, datetime, Hidden]]:
    steps = (store.step(number) for number in range(max(last + 1 - STEPS_OF_NEWS, 0), last + 1))
    return [(step.number, step.time, hidden) for step in steps if (hidden := store.hidden(step, keyring))]


def write_dispatches(store: Store, ruleset: AnyRuleset, position: Position, keyring: Keyring) -> None:
    """For every faction with a key, news or none, so that a changed file tells a rival nothing."""
    recent = recent_secrets(store, keyring, position.step) if position.keys else []
    for faction in ruleset.terms(position.settings).board.seats:
        keys = [key for key in position.keys.get(faction, ()) if usable(key)]
        sealed = seal_json(pretty(_dispatch(ruleset, position, faction, recent)), keys) if keys else None
        store.replace(dispatch_path(faction), sealed)


def _dispatch(
    ruleset: AnyRuleset, position: Position, faction: str, recent: list[tuple[int, datetime, Hidden]]
) -> Dispatch:
    game = look(ruleset, veil(ruleset, position, faction), faction)
    news = [
        News(
            number,
            time,
            [event for event in hidden.events if event.audience and faction in event.audience],
            [entry for entry in hidden.ledger if faction in entry.holders],
        )
        for number, time, hidden in recent
    ]
    seen = view(game)
    news = [item for item in news if item.events or item.ledger]
    return Dispatch(FORMAT, faction, summary(position, seen), seen, choices(game, faction), news)
