"""What a rulebook's game keeps between steps."""

from datetime import datetime
from typing import Any, Generic, TypeVar

from msgspec import field

from campaigner.core.data import Data, Json
from campaigner.core.game import AnyGame
from campaigner.rulesets.kit.battles import Battle, Report
from campaigner.rulesets.kit.turns import Turn

Stored = int | str | tuple[str, ...]
R = TypeVar("R", bound=Report)


class Postponed(Data, kw_only=True):
    """Effects that wait, with the names that they use. They are stored whole, and so outlast an edit."""

    id: str
    effect: Json
    reason: str
    names: dict[str, Json] = field(default_factory=dict)
    secret: tuple[str, ...] = ()
    """Those of the names that were worked out from a secret."""


class Delayed(Postponed):
    round: int | None = None
    """If it waits for a round, and not for a timer."""


class OpenQuestion(Postponed):
    to: str
    says: str


class OpenJob(Data):
    id: str
    text: str
    prose: str | None = None
    faction: str | None = None
    """Whose order or turn it came of."""
    private: bool = False


class RuleState(Data):
    """The part that house rules have too."""

    values: dict[str, dict[str, Stored]] = field(default_factory=dict)
    """By holder, such as `place/rome`, and then by counter. Money and zeros are left out."""
    revealed: dict[str, dict[str, Json]] = field(default_factory=dict)
    """Likewise: the scores and public counters that rest on secrets, as the last step left them."""
    used: dict[str, dict[str, int]] = field(default_factory=dict)
    """By faction: the orders that count towards each limit."""
    drawn: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By deck: the cards that are out of it."""
    later: list[Delayed] = field(default_factory=list)
    questions: list[OpenQuestion] = field(default_factory=list)
    jobs: list[OpenJob] = field(default_factory=list)
    calendar: datetime | None = None
    """The triggers of dates up to this have fired. None before the `start` triggers have."""


class Piece(Data):
    id: str
    name: str
    kind: str
    owner: str
    place: str
    came_from: str = ""

    @property
    def number(self) -> int:
        return int(self.id.rpartition("-")[2])


class Card(Battle[R], Generic[R], kw_only=True):
    """A battle, with what was fixed when it was drawn up. Its `province` is empty if it has no place."""

    label: str
    """What an order calls it, such as `reds-v-blues`."""
    between: str
    sides: tuple[str, str]
    """The factions, which are not always the commanders."""
    strengths: tuple[int, int] = (1, 1)
    names: dict[str, Json] = field(default_factory=dict)

    def name(self, game: AnyGame) -> str:
        return super().name(game) if self.province else f"the battle {self.between}"

    def at(self, game: AnyGame) -> str:
        return super().at(game) if self.province else self.between

    def naming(self, game: AnyGame) -> dict[str, str]:
        alone = self.province and sum(other.province == self.province for other in game.state.battles) == 1
        return {"province": self.province} if alone else {"battle": self.label}


class State(Data):
    """That of a whole game. The compiler gives `battles` the type of the rulebook's own report."""

    rules: RuleState = field(default_factory=RuleState)
    turn: Turn = field(default_factory=Turn)
    phase: str = ""
    """The rulebook's phase, of which the turn's is a part."""
    sequence: list[str] = field(default_factory=list)
    """Who takes part in it, in order."""
    idle_since: datetime | None = None
    """When the round began, if nobody has yet been asked for orders in it."""
    owners: dict[str, str] = field(default_factory=dict)
    pieces: list[Piece] = field(default_factory=list)
    raised: dict[str, int] = field(default_factory=dict)
    """How many of each kind each faction has ever had, so that no name is used twice."""
    moves: dict[str, tuple[str, ...]] | None = None
    """By piece, while a `together` phase closes."""
    battles: list[Card[Any]] = field(default_factory=list)
    out: list[str] = field(default_factory=list)
    ending: bool = False
    awards: dict[str, tuple[str, ...]] = field(default_factory=dict)


def new_id(game: AnyGame, others: list[Any], prefix: str = "") -> str:
    """The step's number. A count of all that were ever made would betray the secret ones."""
    taken = {other.id for other in others}
    ids = (f"{prefix}{game.position.step}-{nth}" for nth in range(1, len(taken) + 2))
    return next(id for id in ids if id not in taken)
