"""Private news. The latest rides in the dispatches' padding; what outgrows that is filed, once and for all.

A file of news has a share for every faction with a key. Whether one is written, and the size of its shares,
depend on everyone's news taken together, and so not on who was told what.
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime

import msgspec

from campaigner.core.data import Data, canonical, digest
from campaigner.core.events import Event
from campaigner.core.ledger import Entry
from campaigner.core.position import Position
from campaigner.record.store import NEWS, NewsFile, Store, damaged, pretty
from campaigner.trust.sealing import Unopened, open_json, padded_size, seal_alike
from campaigner.trust.secret import Keyring, Secret

STEPS_OF_NEWS = 400


class News(Data):
    step: int
    time: datetime
    events: list[Event]
    ledger: list[Entry]


def latest_steps(last: int) -> range:
    return range(max(last + 1 - STEPS_OF_NEWS, 0), last + 1)


def all_news(store: Store, keyring: Keyring, numbers: Iterable[int]) -> list[News]:
    """Everyone's together, from those of these steps that have any."""
    found = []
    for step in map(store.step, numbers):
        hidden = store.hidden(step, keyring)
        if hidden:
            private = [event for event in hidden.events if event.audience is not None]
            found.append(News(step.number, step.time, private, hidden.ledger))
    return [item for item in found if item.events or item.ledger]


def told_to(faction: str, news: Iterable[News]) -> list[News]:
    own = []
    for item in news:
        events = [event for event in item.events if faction in (event.audience or ())]
        ledger = [entry for entry in item.ledger if faction in entry.holders]
        if events or ledger:
            own.append(News(item.step, item.time, events, ledger))
    return own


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

    def __init__(self, store: Store, position: Position, keyring: Keyring) -> None:
        self.store = store
        self.position = position
        steps = latest_steps(position.step)
        self.files = _current_files(store, position)
        if self.files and all_news(store, keyring, range(steps.start, self.files[0].first)):
            self.files = []  # one has been lost, or they were written without the secret
        first = self.files[-1].last + 1 if self.files else steps.start
        self.unfiled = all_news(store, keyring, range(first, steps.stop))

    def file(self, keys: Mapping[str, Sequence[str]]) -> None:
        first = self.files[-1].last + 1 if self.files else self.unfiled[0].step
        file = NewsFile(self.position.step, first, _folder(self.position))
        shares = {faction: canonical(told_to(faction, self.unfiled)) for faction in keys}
        sealed = seal_alike(shares, keys, padded_size([canonical(self.unfiled)]))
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
