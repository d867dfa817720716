"""What became of each order. It is kept apart from events: a public one must not name a secret file."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from campaigner.core.data import Data, Json
from campaigner.core.events import Event
from campaigner.core.position import Held, Position

State = Literal["waiting", "done", "refused", "withdrawn", "replaced", "lapsed", "struck"]


class Fate(Data):
    """The state in which a step left one order. It names that step's events by their places."""

    id: str
    state: State
    line: int
    file: str | None = None
    """With `sender`, only if it is not the step's own."""
    sender: str | None = None
    by: str | None = None
    """If not the sender."""
    said: int | None = None
    """The event that reads it back, or refuses it."""
    events: tuple[int, ...] = ()
    """Its outcome."""
    order: Json = None
    """If it was refused."""
    private: bool = False
    sealed: bool = False
    """Marks the refusal of a whole sealed file, of which nothing else says that it was sealed."""


def order_id(held: Held) -> str:
    """Release 1 gave its orders none."""
    return held.id or f"{held.file}:{held.line}"


class Note(Struct):
    held: Held
    state: State
    said: int | None
    events: Sequence[int] | None
    """None until its outcome is known."""


class FateLog:
    """Gathers one step's fates. The last word on an order counts."""

    def __init__(self) -> None:
        self.notes: dict[str, Note] = {}
        self.before: Position | None = None
        """Whatever waited in it, and has gone with no word said, was withdrawn, or lapsed at the end."""

    def note(
        self, held: Held, state: State, said: int | None = None, events: Sequence[int] | None = None
    ) -> None:
        id = order_id(held)
        if said is None and id in self.notes:
            said = self.notes[id].said
        self.notes[id] = Note(held, state, said, events)

    def of(self, held: Held) -> Note | None:
        return self.notes.get(order_id(held))

    def close(self, after: Position, events: Sequence[Event], foggy: bool, file: str | None) -> list[Fate]:
        """`file` is the step's own."""
        before = self.before or after
        waits = bool(before.held or before.under_way or before.ahead)
        for note in self.notes.values():
            waits = waits or note.state == "waiting"
        if waits:
            self._note_the_gone(before, after)
        fates = []
        for id, note in self.notes.items():
            held = note.held
            fate = Fate(id, note.state, held.line, said=note.said, events=tuple(note.events or ()))
            if held.file != file:
                fate.file = held.file
                fate.sender = held.sender
            if held.by != held.sender:
                fate.by = held.by
            if note.said is None:
                fate.private = (held.sealed or foggy) and not after.finished
            else:
                fate.private = events[note.said].audience is not None
            if note.state == "refused":
                fate.order = held.order
                fate.sealed = held.sealed and not fate.private and held.order is None
            fates.append(fate)
        return fates

    def _note_the_gone(self, before: Position, after: Position) -> None:
        # Most steps only add to what may be thousands of orders, and those need not be gone through.
        same = len(before.held)
        if same and not (len(after.held) >= same and after.held[same - 1] is before.held[-1]):
            same = 0
        waiting = set(map(order_id, (*after.held[same:], *after.under_way, *after.ahead)))
        gone: State = "lapsed" if after.finished else "withdrawn"
        for held in (*before.held[same:], *before.under_way, *before.ahead):
            if order_id(held) not in waiting and not self.of(held):
                self.note(held, gone)
        for id, note in self.notes.items():
            if note.state == "waiting" and id not in waiting:
                note.state = gone


def public_fates(fates: Iterable[Fate], events: Sequence[Event]) -> list[Fate]:
    """Those that anyone may see, pointing into the public events alone."""
    public = [fate for fate in fates if not fate.private]
    shown = [nth for nth, event in enumerate(events) if event.audience is None] if public else []
    if len(shown) == len(events):
        return public
    places = {old: new for new, old in enumerate(shown)}
    return [
        replace(
            fate,
            said=None if fate.said is None else places[fate.said],
            events=tuple(places[nth] for nth in fate.events if nth in places),
        )
        for fate in public
    ]
