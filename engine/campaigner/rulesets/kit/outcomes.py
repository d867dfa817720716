"""Works out what became of the orders that a phase held, as it closes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from campaigner.core.data import Json
from campaigner.core.fates import Note, order_id
from campaigner.core.game import AnyGame
from campaigner.core.orders import Order, order_name
from campaigner.core.position import Held
from campaigner.core.rivals import has_subject, subject_of
from campaigner.rulesets.kit.phases import Phase, Together

MOST_EVENTS = 12
"""Of an outcome that is only inferred."""
NO_OUTCOME = ("order", "ruling", "refused")


@contextmanager
def outcome_of(game: AnyGame, *orders: Held) -> Iterator[None]:
    """What is told within this is reported to these orders' senders, as far as each may see it."""
    first = len(game.events)
    yield
    for held in orders:
        game.fates.note(held, "done", events=range(first, len(game.events)))


class Closing:
    """Made before a phase's first closing step, and told as each of them ends."""

    def __init__(self, game: AnyGame, phase: Phase) -> None:
        self.game = game
        self.orders = list(game.position.held)
        self.rivals = _rivals(game, self.orders)
        self.together = {
            order_name(kind): (nth, kind)
            for nth, step in enumerate(phase.close)
            if isinstance(step, Together)
            for kind in step.kinds
        }
        self.bounds = [len(game.events)]
        """Where each step's events begin."""

    def step_ended(self) -> None:
        self.bounds.append(len(self.game.events))

    def settle(self) -> None:
        """An order that the game has put by, as until a battle is fought, has until the next phase closes."""
        game = self.game
        for group in self.rivals:
            self._keep_one(group)
        game.position.under_way = []
        for held in () if game.position.finished else self.orders:
            if self._is_settled(held):
                continue
            if self._is_put_by(held):
                game.position.under_way.append(replace(held, order=None, authors=()))
            else:
                game.fates.note(held, "done")
        notes = (game.fates.of(held) for held in self.orders)
        self._infer([note for note in notes if note and note.state == "done" and note.events is None])

    def _is_settled(self, held: Held) -> bool:
        note = self.game.fates.of(held)
        return note is not None and note.state != "waiting"

    def _is_put_by(self, held: Held) -> bool:
        """Of one that was not taken up: whether it has an effect that is still to come."""
        _, kind = self.together.get(held.order["order"], (0, Order))
        return kind.effect is not Order.effect

    def _keep_one(self, group: list[Held]) -> None:
        fates = self.game.fates
        states = [note.state if (note := fates.of(held)) else "waiting" for held in group]
        if "done" not in states and self._is_put_by(group[0]):
            return
        counted = states.index("done") if "done" in states else 0
        for nth, held in enumerate(group):
            if nth != counted and states[nth] != "refused":
                fates.note(held, "replaced")

    def _infer(self, notes: list[Note]) -> None:
        """For orders resolved together: the events that name the faction, and something else in the order."""
        if not notes:
            return
        board = self.game.board
        names = {*board.province, *board.sea, *board.faction}
        step_of = {nth: step for step, span in enumerate(self._spans()) for nth in span}
        naming: dict[tuple[str, str], list[int]] = defaultdict(list)
        in_step: dict[tuple[str, int], list[int]] = defaultdict(list)
        for nth in self._unclaimed():
            event = self.game.events[nth]
            for faction in {*event.factions, *(event.audience or ())}:
                if not event.provinces:
                    in_step[faction, step_of[nth]].append(nth)
                for name in {*event.provinces, *event.factions} - {faction}:
                    naming[faction, name].append(nth)
        for note in notes:
            by = note.held.by
            step, _ = self.together.get(note.held.order["order"], (len(self.bounds) - 1, Order))
            named = names.intersection(_words(note.held.order))
            found = {nth for name in named for nth in naming[by, name] if step_of[nth] == step}
            note.events = sorted(found)[:MOST_EVENTS] or in_step[by, step][:MOST_EVENTS]

    def _spans(self) -> list[range]:
        ends = [*self.bounds[1:], len(self.game.events)]
        return [range(first, end) for first, end in zip(self.bounds, ends, strict=True)]

    def _unclaimed(self) -> list[int]:
        events = self.game.events
        claimed = {nth for note in self.game.fates.notes.values() for nth in note.events or ()}
        told = range(self.bounds[0], len(events))
        return [nth for nth in told if nth not in claimed and events[nth].kind not in NO_OUTCOME]


def take_up(game: AnyGame, held: Held) -> None:
    """Notes that an order no longer waits, if it had been put by."""
    position = game.position
    if position.under_way:
        position.under_way = [other for other in position.under_way if order_id(other) != order_id(held)]


def _rivals(game: AnyGame, orders: Iterable[Held]) -> list[list[Held]]:
    """Those that settle one thing, with the one that should count first."""
    kinds = game.ruleset.order_types
    with_subjects = [held for held in orders if has_subject(kinds.get(held.order["order"]))]
    counts = Counter(held.by for held in with_subjects)
    groups: dict[tuple[str, str], list[Held]] = defaultdict(list)
    for held in with_subjects:
        subject = subject_of(game, held) if counts[held.by] > 1 else None  # which may take a dry run
        if subject is not None:
            groups[held.by, subject].append(held)
    several = (group for group in groups.values() if len(group) > 1)
    return [group if kinds[group[-1].order["order"]].first_counts else group[::-1] for group in several]


def _words(value: Json) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _words(each)
