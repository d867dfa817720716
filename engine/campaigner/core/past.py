"""The steps that have been taken, for the two orders that go back over them."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Protocol

from msgspec import Struct

from campaigner.core.dice import DiceNeeded, Roll
from campaigner.core.events import Event
from campaigner.core.fates import Fate
from campaigner.core.inputs import Input
from campaigner.core.position import Position


class PastNeeded(DiceNeeded):
    """An earlier step is out of reach, or sealed. Whatever wants it waits, as it would for a roll."""


class PastStep(Struct, frozen=True):
    """As much of a step as its reader may know."""

    number: int
    time: datetime
    settled: datetime
    sender: str | None
    input: Input | None
    """None if it is sealed from this reader."""
    private: bool
    """Whether its input is kept from the public."""
    whole: bool
    """False if it has a sealed part that this reader lacks."""
    events: Sequence[Event]
    rolls: Sequence[Roll]
    fates: Sequence[Fate]
    revision: int
    state_version: int


class Past(Protocol):
    """Either method raises `PastNeeded` for a step that it does not have."""

    def step(self, number: int) -> PastStep: ...

    def position(self, number: int) -> Position:
        """As that step left it. It is not to be changed."""


class Mender(Protocol):
    """What `rewind` and `overturn` ask of the past. It takes a `Game`, which has one of these."""

    def has_orders(self, game: Any) -> bool: ...

    def objection(self, game: Any, order: Any) -> str | None: ...

    def outlook(self, game: Any, order: Any) -> list[str]: ...

    def mend(self, game: Any, order: Any) -> None: ...
