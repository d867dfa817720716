"""The whole of the umpire's tray: what the site shows, and what only the secret opens."""

from dataclasses import dataclass, field
from datetime import datetime

from msgspec.structs import replace

from campaigner.club.retelling import filter_and_steps
from campaigner.core.fold import next_due
from campaigner.core.preview import open_forms
from campaigner.core.settings import UMPIRE
from campaigner.core.time import say_time
from campaigner.core.visibility import seen_by
from campaigner.publish.tray import by_urgency, public_items, questions
from campaigner.publish.tray.items import Item
from campaigner.publish.tray.lately import Lately
from campaigner.record.campaign import Record

STEPS = 2000
"""How far back it looks for who has been heard from."""
NO_SECRET = "The umpire's secret is not here, so anything secret is left out."


@dataclass
class Tray:
    step: int
    items: list[Item]
    warnings: list[str] = field(default_factory=list)


def read_tray(record: Record, now: datetime) -> Tray:
    event_filter, steps = filter_and_steps(record, max(record.head.step - STEPS, 0))
    lately = Lately(record.position)
    for step in steps:
        lately.add(step, [shown.event for shown in event_filter.passages(step)])
    forms = record.ask_rules("the umpire's forms", lambda game: open_forms(game, UMPIRE))
    forms = event_filter.unquoted(forms, "title", "hint")
    items = public_items(record, record.game(now), forms, lately, event_filter)
    warnings = []
    if record.last.hidden and not record.position.finished:
        keyring = record.keyring()
        if keyring.find(record.position.lock.recipient):
            whole = open_forms(seen_by(record.ruleset, record.whole(keyring), UMPIRE), UMPIRE)
            whole = event_filter.unquoted(whole, "title", "hint")
            items += [replace(item, secret=True) for item in questions(whole, items)]
        else:
            warnings.append(NO_SECRET)
    return Tray(record.head.step, by_urgency([*_behind(record, now), *items]), record.warnings + warnings)


def _behind(record: Record, now: datetime) -> list[Item]:
    """The site is built from a record that has just been advanced, and so never has this item."""
    position = record.position
    due = None if position.finished or record.waiting else next_due(position)
    if due is None or due > now:
        return []
    cure = "`git pull`" if record.settings.repository else "`campaigner advance`"
    text = f"Something fell due on {say_time(due)}, and the record has not caught up."
    return [Item("behind", "stopped", text, [f"Run {cure} first, since the rest may be out of date."])]
