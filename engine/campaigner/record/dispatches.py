"""A sender's private dispatch: patches from what everyone sees to what they see, sealed to their keys.

Git can neither compress ciphertext nor store it as a difference. So all that is large stays in the open, in
the base, and only the patches are sealed afresh at each advance.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from campaigner.core.data import Data, Json, canonical, digest, plain
from campaigner.core.game import AnyGame, Game
from campaigner.core.position import Position
from campaigner.core.preview import open_forms
from campaigner.core.problems import BadInput
from campaigner.core.settings import UMPIRE
from campaigner.core.stored import typed_position
from campaigner.core.summary import summary
from campaigner.core.view import View
from campaigner.core.visibility import bare_view, seen_by, sheets, without_secrets
from campaigner.record.campaign import Record
from campaigner.record.news import News, NewsArchive, latest_steps, open_shares, sealed_news
from campaigner.record.patch import exact_diff, patched
from campaigner.record.steps import StepRecorder
from campaigner.record.store import BASE, DISPATCHES, NEWS, Store, damaged
from campaigner.trust.sealing import open_json, padded_size, seal_alike, usable
from campaigner.trust.secret import Secret
from campaigner.version import __version__

FORMAT = 2
SMALLEST_DISPATCH = 768
UMPIRES_ROOM = 1.5
"""For the whole position, and half as much again for what it changes in the view."""
T = TypeVar("T")


class Base(Data):
    """What the patches were made against. It is stored, since a later engine may word it otherwise."""

    hash: str
    """Of the step."""
    view: Json
    """With its tables."""
    choices: dict[str, Json]
    """Each reader's forms, as far as the public position shows them."""

    @property
    def name(self) -> str:
        return digest(self)[:16]


class Dispatch(Data, omit_defaults=False):
    format: int
    faction: str
    base: str
    """Its name."""
    position: list[Json]
    """A patch to the public position, as `view` and `choices` are to those parts of the base."""
    view: list[Json]
    choices: list[Json]
    since: int
    """The first step whose news is told."""
    step: int = 0
    """For which it was made."""
    files: int = 0
    """How many files of news come before `news`."""
    news: Sequence[News] = ()


@dataclass
class Opened:
    summary: dict[str, Json]
    view: View
    choices: Json
    """None if the rules failed to make them."""
    news: list[News]
    position: Position | None
    """As the faction knows it, with its held orders. A dispatch in format 1 has none."""


def dispatch_path(faction: str) -> str:
    return f"{DISPATCHES}/{faction}.age"


def read_base(store: Store) -> Base | None:
    """None if it is missing or damaged, which the next `advance` mends."""
    try:
        return msgspec.json.decode(store.read(BASE) or b"", type=Base)
    except (msgspec.MsgspecError, UnicodeDecodeError):
        return None


# Writing


def are_behind(store: Store, recorder: StepRecorder) -> bool:
    """Whether a run was interrupted between its last step and its last dispatch."""
    base = read_base(store)
    if base:
        return base.hash != recorder.previous
    public = recorder.public["position"]
    if not any(usable(key) for keys in public.get("keys", {}).values() for key in keys):
        return False
    # Dispatches in format 1 have no base, and serve until the next step.
    return store.read(BASE) is not None or store.step(public["step"]).engine == __version__


def write_dispatches(store: Store, recorder: StepRecorder, position: Position) -> list[str]:
    """For every sender with a key, so that a changed file tells a rival nothing. Returns warnings."""
    game = Game(recorder.ruleset, position)
    keys = {name: own for name in game.senders if (own := list(filter(usable, position.keys.get(name, ()))))}
    for path in (store.root / DISPATCHES).glob("*.age"):
        if path.stem not in keys:
            store.replace(dispatch_path(path.stem), None)
    if not keys:
        store.keep_news(())
        store.replace(BASE, None)
        return []
    # Those of factions without a key are drafted too, or the size would tell on the few that have one.
    readers = [name for name in game.senders if name in keys or name in game.board.seats]
    maker = _DispatchMaker(recorder, position)
    base = maker.base(readers)
    name = base.name
    drafts = {reader: maker.dispatch(reader, base, name) for reader in readers}
    archive = NewsArchive(store, game, recorder.keyring)
    for reader, sealed in _sealed_with_news(drafts, keys, archive).items():
        store.replace(dispatch_path(reader), sealed)
    store.keep_news(archive.files)
    store.replace(BASE, canonical(base) + b"\n")  # last, so that it vouches for the rest
    return sorted(maker.warnings)


def _sealed_with_news(
    drafts: Mapping[str, Dispatch], keys: Mapping[str, Sequence[str]], archive: NewsArchive
) -> dict[str, bytes]:
    players = [draft for reader, draft in drafts.items() if reader != UMPIRE]
    size = padded_size(map(canonical, players), SMALLEST_DISPATCH)
    # News stays in the dispatches only while everyone's would fit in anyone's, so it never sets their size.
    fullest = (canonical(replace(draft, news=archive.most_for(draft.faction))) for draft in players)
    if archive.unfiled and padded_size(fullest, size) > size:
        archive.file(keys)
    documents = {
        reader: canonical(replace(drafts[reader], files=len(archive.files), news=archive.told_to(reader)))
        for reader in keys
    }
    umpires = documents.pop(UMPIRE, None)
    sealed = seal_alike(documents, keys, size) if documents else {}
    if umpires:
        # Its size follows from two that anyone can see: the players', and that of the sealed position.
        room = size + int(UMPIRES_ROOM * padded_size([canonical(drafts[UMPIRE].position)]))
        sealed |= seal_alike({UMPIRE: umpires}, keys, room)
    return sealed


def _as_json(value: object) -> Json:
    """Unlike `plain`, this leaves 5.0 as it is, and so as `show` prints it."""
    return msgspec.json.decode(canonical(value))


class _DispatchMaker:
    """Asks the rules for each part. A part that they fail to make is left out, and the game goes on."""

    def __init__(self, recorder: StepRecorder, position: Position) -> None:
        self.recorder = recorder
        self.position = position
        self.public = without_secrets(recorder.ruleset, position, None)
        self.warnings: set[str] = set()

    def base(self, readers: Sequence[str]) -> Base:
        game = seen_by(self.recorder.ruleset, self.public, None)
        forms = {reader: self._choices(game, reader) for reader in readers}
        return Base(self.recorder.previous, self._view(game), forms)

    def dispatch(self, faction: str, base: Base, base_name: str) -> Dispatch:
        ruleset = self.recorder.ruleset
        known = self._attempt(
            "position", lambda: without_secrets(ruleset, self.position, faction), self.public
        )
        game = seen_by(ruleset, known, faction)
        return Dispatch(
            FORMAT,
            faction,
            base_name,
            position=exact_diff(self.recorder.public["position"], plain(known)),
            view=exact_diff(base.view, self._view(game)),
            choices=exact_diff(base.choices[faction], self._choices(game, faction)),
            since=latest_steps(self.position.step).start,
            step=self.position.step,
        )

    def _view(self, game: AnyGame) -> Json:
        seen = self._attempt("view", lambda: _as_json(bare_view(game)), self.recorder.public["view"])
        tables = self._attempt("tables", lambda: _as_json(sheets(game)), None)
        return seen | {"tables": tables} if tables else seen

    def _choices(self, game: AnyGame, faction: str) -> Json:
        return self._attempt("forms", lambda: _as_json(open_forms(game, faction)), None)

    def _attempt(self, part: str, make: Callable[[], T], otherwise: T) -> T:
        try:
            return make()
        except Exception as error:
            # Warnings end up in public logs. The error's own words, or whose part it was, may be secret.
            self.warnings.add(
                f"The rules failed to make the {part} for a dispatch ({type(error).__name__}), "
                "so it may lack that part. The game goes on; report this as a fault in the rules."
            )
            return otherwise


# Reading


def open_dispatch(record: Record, faction: str, keys: Sequence[Secret]) -> Opened:
    """Raises `Unopened` if it is not sealed to any of these keys."""
    path = dispatch_path(faction)
    stored = msgspec.json.decode(open_json(record.store.read(path) or b"", keys))
    if stored["format"] > FORMAT:
        raise BadInput(
            f"{path}: written in format {stored['format']} by a newer Campaigner; upgrade to open it"
        )
    if stored["format"] == 1:
        seen = msgspec.convert(stored["view"], View)
        return Opened(
            stored["summary"], seen, stored["choices"], msgspec.convert(stored["news"], list[News]), None
        )
    dispatch = msgspec.convert(stored, Dispatch)
    base = read_base(record.store)
    if base is None or base.hash != record.head.hash or base.name != dispatch.base:
        raise BadInput(
            f"{path}: this is not the dispatch for step {record.head.step}, or {BASE} is not its base. "
            "The umpire's next `advance` writes both again."
        )
    # A patch puts a new key last, and encoding it again puts it in its place.
    seen = msgspec.json.decode(canonical(patched(base.view, dispatch.view)), type=View)
    forms = _as_json(patched(base.choices[faction], dispatch.choices))
    known = plain(patched(record.head.position, dispatch.position))
    position = typed_position(record.ruleset, known, record.last.state_version)
    shares = sealed_news(record.store, record.position).get(faction, [])
    if len(shares) != dispatch.files:
        raise damaged(NEWS, "a file in it is missing")
    news = [item for item in [*open_shares(shares, keys), *dispatch.news] if item.step >= dispatch.since]
    return Opened(summary(position, seen), seen, forms, news, position)
