"""Private news. The latest rides in the dispatches' padding; what outgrows that is filed, once and for all.

A file of news has a share for every sender with a key. Whether one is written, and the size of its shares,
depend on everyone's news taken together, and so not on who was told what. Reports go to whoever sent the
orders, which is no secret, so there need be room only for the longest of anyone's.
"""

from collections.abc import Iterable, Mapping, Sequence, Set
from datetime import datetime
from typing import NamedTuple

import msgspec

from campaigner.core.choices import taken_up
from campaigner.core.data import Data, canonical, digest
from campaigner.core.events import Event
from campaigner.core.game import AnyGame
from campaigner.core.ledger import Entry
from campaigner.core.position import Position
from campaigner.core.settings import UMPIRE
from campaigner.record.reports import Report, readers, report
from campaigner.record.steps import Hidden, Step
from campaigner.record.store import NEWS, NewsFile, Store, damaged, pretty
from campaigner.trust.sealing import Unopened, open_json, padded_size, seal_alike
from campaigner.trust.secret import Keyring, Secret

STEPS_OF_NEWS = 400


class News(Data):
    step: int
    time: datetime
    events: list[Event]
    ledger: list[Entry]
    reports: list[Report] = msgspec.field(default_factory=list)


class SecretStep(NamedTuple):
    step: Step
    hidden: Hidden


def latest_steps(last: int) -> range:
    return range(max(last + 1 - STEPS_OF_NEWS, 0), last + 1)


def secret_steps(store: Store, keyring: Keyring, numbers: Iterable[int]) -> list[SecretStep]:
    """Those of these steps that have private news for anyone."""
    found = []
    for step in map(store.step, numbers):
        hidden = store.hidden(step, keyring)
        if hidden and (
            hidden.ledger
            or any(event.audience is not None for event in hidden.events)
            or any(fate.private for fate in hidden.fates)
        ):
            found.append(SecretStep(step, hidden))
    return found


def all_news(steps: Iterable[SecretStep], names: Set[str] = frozenset()) -> list[News]:
    """Everyone's events and payments together, with the reports for these names alone."""
    return [
        News(
            step.number,
            step.time,
            [event for event in hidden.events if event.audience is not None],
            hidden.ledger,
            _reports(step, hidden, names),
        )
        for step, hidden in steps
    ]


def told_to(names: Set[str], steps: Iterable[SecretStep]) -> list[News]:
    """`names` are all those under which one reader is told things."""
    own = []
    for step, hidden in steps:
        events = [event for event in hidden.events if _is_for(names, event)]
        ledger = [entry for entry in hidden.ledger if not names.isdisjoint(entry.holders)]
        reports = _reports(step, hidden, names)
        if events or ledger or reports:
            own.append(News(step.number, step.time, events, ledger, reports))
    return own


def _reports(step: Step, hidden: Hidden, names: Set[str]) -> list[Report]:
    fates = (fate for fate in hidden.fates if fate.private and names & readers(step, fate))
    return [report(step, fate, hidden.events, names) for fate in fates]


def _is_for(names: Set[str], event: Event) -> bool:
    """The umpire may read everything, and is sent only what is told to nobody else or addressed to them."""
    if event.audience is None:
        return False
    umpires = not event.audience or UMPIRE in event.notify
    return not names.isdisjoint(event.audience) or (UMPIRE in names and umpires)


def _folder(position: Position) -> str:
    """Named after everyone's keys. When they change, the latest news is sealed again, in a new folder."""
    return f"{NEWS}/{digest(position.keys)[:16]}"


def _current_files(store: Store, position: Position) -> list[NewsFile]:
    """Oldest first, and as far back as they follow on from each other."""
    folder = _folder(position)
    steps = latest_steps(position.step)
    files: list[NewsFile] = []
    for file in reversed(store.news_files()):
        follows = not files or file.last + 1 == files[-1].first
        if file.folder == folder and file.last in steps and follows:
            files.append(file)
    return files[::-1]


class NewsArchive:
    """The files that still serve, and the news that is in none of them."""

    def __init__(self, store: Store, game: AnyGame, keyring: Keyring) -> None:
        position = game.position
        self.store = store
        self.game = game
        self.position = position
        steps = latest_steps(position.step)
        self.files = _current_files(store, position)
        if self.files and secret_steps(store, keyring, range(steps.start, self.files[0].first)):
            self.files = []  # one has been lost, or they were written without the secret
        first = self.files[-1].last + 1 if self.files else steps.start
        self.unfiled = secret_steps(store, keyring, range(first, steps.stop))

    def told_to(self, reader: str) -> list[News]:
        return told_to(self._names(reader), self.unfiled)

    def most_for(self, reader: str) -> list[News]:
        """What a reader would have, had all the unfiled events and payments been theirs."""
        return all_news(self.unfiled, self._names(reader))

    def _names(self, reader: str) -> set[str]:
        return {reader, *taken_up(self.game, reader)}

    def file(self, keys: Mapping[str, Sequence[str]]) -> None:
        first = self.files[-1].last + 1 if self.files else self.unfiled[0].step.number
        file = NewsFile(self.position.step, first, _folder(self.position))
        shares = {reader: canonical(self.told_to(reader)) for reader in keys}
        size = padded_size(canonical(self.most_for(reader)) for reader in self.game.senders)
        sealed = seal_alike(shares, keys, size)
        self.store.replace(file.path, pretty({faction: share.decode() for faction, share in sealed.items()}))
        self.files.append(file)
        self.unfiled = []


def sealed_news(store: Store, position: Position) -> dict[str, list[str]]:
    """Each faction's shares, oldest first. The first may begin before the latest steps do."""
    shares: dict[str, list[str]] = {}
    for file in _current_files(store, position):
        try:
            stored = msgspec.convert(store.json(file.path), dict[str, str])
        except msgspec.ValidationError:
            raise damaged(file.path, "the file is damaged") from None
        for faction, share in stored.items():
            shares.setdefault(faction, []).append(share)
    return shares


def open_shares(shares: Iterable[str], keys: Sequence[Secret]) -> list[News]:
    try:
        opened = [open_json(share.encode(), keys) for share in shares]
    except Unopened:
        raise damaged(NEWS, "a file in it is damaged") from None
    return [item for share in opened for item in msgspec.json.decode(share, type=list[News])]
