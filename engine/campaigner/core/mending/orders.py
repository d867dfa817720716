"""The umpire's two orders that go back. They only ask, since the work takes the whole fold."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, ValidationError

from campaigner.core.data import Json
from campaigner.core.fields import about
from campaigner.core.forms import Field, Form
from campaigner.core.game import AnyGame
from campaigner.core.inputs import Input, OrderFile, SettingsChange
from campaigner.core.orders import Order, order_name
from campaigner.core.past import PastNeeded
from campaigner.core.problems import Problem
from campaigner.core.sentences import worded
from campaigner.core.settings import UMPIRE
from campaigner.core.umpire import UmpireOrder

StepNumber = Annotated[int, Meta(ge=0, le=999_999)]
Nested = Annotated[Json, Meta(extra_json_schema={"x-order": True, "type": "object"})]
REKEY_FIRST = "the campaign is over, and every secret is out; send `rekey` first, to go on with a new one"


def last_step(game: AnyGame) -> int:
    """A game that is only being read has not begun a step of its own."""
    return game.position.step - (game.order_file is not None)


class Mend(UmpireOrder, kw_only=True):
    any_time = True
    sealable = False

    @property
    def target(self) -> tuple[str, int]:
        """The field that names a step, and that step."""
        raise NotImplementedError

    @classmethod
    def step_form(cls, game: AnyGame, name: str, label: str) -> list[Form]:
        hint = "Each step's number is on its page of the chronicle."
        step = Field(name, label, "number", hint=hint, least=0, most=game.position.step)
        return [cls.form(fields=(step, Field("reason", "Reason", "prose", optional=True)))]

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        field, step = self.target
        last = last_step(game)
        if game.position.finished and not game.position.rekeyed:
            yield Problem("order", REKEY_FIRST)
        elif step > last:
            yield Problem(field, f"there is no step {step} yet; the latest is {last}")
        elif game.mender and (objection := game.mender.objection(game, self)):
            yield Problem(field, objection)

    def outlook(self, game: AnyGame, by: str) -> list[str]:
        elsewhere = "What this would undo is listed by `check`, and by the verdict on its pull request."
        return game.mender.outlook(game, self) if game.mender else [elsewhere]

    def effect(self, game: AnyGame, by: str) -> None:
        if game.mender is None:
            raise PastNeeded("the record")
        game.mender.mend(game, self)


class Rewind(Mend, tag="rewind"):
    """Returns the game to what it was after an earlier step. Deadlines move on, and later rolls are fresh."""

    to: Annotated[StepNumber, about("The last step that is to stand")]

    heading = "Rewind to an earlier step"
    sentence = "The umpire will rewind the game to step {to}."
    needs_secrets = False

    @property
    def target(self) -> tuple[str, int]:
        return "to", self.to

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> list[Form]:
        return cls.step_form(game, "to", "The last step that is to stand")


class Overturn(Mend, tag="overturn"):
    """Strikes out one step, and plays the later ones again with the dice that they had."""

    step_: StepNumber
    instead: Annotated[Nested, about("An order to take its place, such as the right `decide`")] = None

    heading = "Overturn one step"
    sentence = "The umpire will overturn step {step}."
    needs_secrets = False

    @property
    def target(self) -> tuple[str, int]:
        return "step", self.step_

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> list[Form]:
        return cls.step_form(game, "step", "The step to strike out")

    def _instead(self, game: AnyGame) -> Order | None:
        try:
            return game.ruleset.read_order(self.instead)
        except (KeyError, TypeError, ValidationError):
            return None

    def worded(self, game: AnyGame, by: str) -> str | None:
        instead = self._instead(game)
        if instead is None:
            return None
        said = worded(game, instead, instead.as_ or UMPIRE)
        return f"The umpire will overturn step {self.step_}, with this in its place: {said}"

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        instead = self._instead(game)
        if self.instead is not None and (instead is None or instead.any_time):
            yield Problem("instead", "only a move or a ruling can take a step's place; send this by itself")
        yield from super().check(game, by)


MENDS: tuple[type[Order], ...] = (Rewind, Overturn)
_MEND_NAMES = frozenset(map(order_name, MENDS))


def looks_back(given: Input) -> bool:
    """Whether its step may ask the mender about earlier steps, which must then be on record."""
    if not isinstance(given, OrderFile):
        return isinstance(given, SettingsChange)
    orders = (written.order for written in given.orders if written.order)
    return any(order["order"] in _MEND_NAMES for order in orders)
