"""Follows an order of which nothing comes at once, such as for a ship, to the timer that finishes it."""

from collections.abc import Iterator
from datetime import datetime

from msgspec.structs import replace

from campaigner.core.data import Json
from campaigner.core.fates import Fate
from campaigner.core.inputs import OrderFile, TimerDue
from campaigner.core.position import Position
from campaigner.record.steps import Step


class Delays:
    def __init__(self) -> None:
        self._timers: dict[str, Json] = {}
        self._fates: dict[str, Fate] = {}
        """By the name of the timer."""

    def fates(self, step: Step, timers: dict[str, Json]) -> Iterator[Fate]:
        """The step's own, with such an order as waiting until its timer rings. `timers` are those it left."""
        for name in [name for name in self._fates if name not in timers]:
            rang = isinstance(step.input, TimerDue) and step.input.timer == name
            outcome = tuple(range(len(step.events))) if rang else ()
            yield replace(self._fates.pop(name), state="done" if rang else "withdrawn", events=outcome)
        # A timer with a subject is about one thing. The others belong to the game, as the phase's does.
        begun = [name for name in timers.keys() - self._timers.keys() if "/" in name]
        self._timers = timers
        alone = len(begun) == len(step.fates) == 1 and "awaits" not in timers[begun[0]]
        if alone and isinstance(step.input, OrderFile):
            (fate,) = step.fates
            if fate.state == "done" and not fate.events:
                self._fates[begun[0]] = replace(
                    fate, file=step.input.receipt.file, sender=step.sender, said=None
                )
                yield replace(fate, state="waiting")
                return
        yield from step.fates

    def ends(self, position: Position) -> dict[str, datetime | None]:
        """When each that still waits will be finished, by its id."""
        return {fate.id: position.timers[name].at for name, fate in self._fates.items()}
