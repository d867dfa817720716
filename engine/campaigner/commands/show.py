"""The position as one reader may see it, for `show`: the public, a player with a key, or the umpire."""

from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

import msgspec

from campaigner.core.data import Json, plain
from campaigner.core.problems import BadInput
from campaigner.core.settings import UMPIRE
from campaigner.core.stored import typed_position
from campaigner.core.summary import summary
from campaigner.core.view import View
from campaigner.core.visibility import seen_by, view
from campaigner.reading.text import decode
from campaigner.record.campaign import Record
from campaigner.record.dispatches import open_dispatch
from campaigner.record.news import News, all_news, latest_steps, secret_steps
from campaigner.trust.sealing import Unopened
from campaigner.trust.secret import read_secrets


@dataclass
class Snapshot:
    summary: dict[str, Json]
    view: View
    news: list[News] = field(default_factory=list)
    """What this reader alone has been told."""


def _within(record: Record, step: int | None) -> int:
    if step is not None and step > record.head.step:
        raise BadInput(f"there is no step {step}; the record runs from 0 to {record.head.step}")
    return record.head.step if step is None else step


def public_snapshot(record: Record, step: int | None = None) -> Snapshot:
    if _within(record, step) == record.head.step:
        return Snapshot(summary(record.position, record.view), record.view)
    stored, public = next(islice(record.history(), step, None))
    seen = msgspec.convert(public["view"], View)
    return Snapshot(
        summary(typed_position(record.ruleset, public["position"], stored.state_version), seen), seen
    )


def players_snapshot(record: Record, key_file: Path) -> Snapshot:
    keys = read_secrets(decode(key_file.read_bytes()))
    for faction in record.position.keys:
        try:
            dispatch = open_dispatch(record, faction, keys)
        except Unopened:
            continue
        more = {"viewer": faction, "news": plain(dispatch.news), "tables": plain(dispatch.view.tables)}
        return Snapshot(dispatch.summary | more, dispatch.view, dispatch.news)
    raise BadInput(f"{key_file}: this key opens no dispatch; send its public half in a `key` order first")


def umpires_snapshot(record: Record, step: int | None = None) -> Snapshot:
    keyring = record.keyring()
    last = _within(record, step)
    position = record.whole_at(last, keyring)
    seen = view(seen_by(record.ruleset, position, UMPIRE))
    news = [
        News(item.step, item.time, item.events, [])
        for item in all_news(secret_steps(record.store, keyring, latest_steps(last)))
        if item.events
    ]
    more = {
        "viewer": UMPIRE,
        "news": news,
        "tables": seen.tables,
        "state": position.state,
        "held": position.held,
        "ahead": position.ahead,
    }
    return Snapshot(summary(position, seen) | plain(more), seen, news)
