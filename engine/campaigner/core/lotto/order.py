"""The umpire's order that enters a real draw."""

import datetime as dt
from collections.abc import Collection, Iterator
from typing import Annotated, Literal

from msgspec import Meta

from campaigner.core.dice_orders import fed_by
from campaigner.core.fields import about
from campaigner.core.forms import Field, Form
from campaigner.core.game import AnyGame
from campaigner.core.lotto.draws import DRAW_HOUR, HASHED_WHEELS, WHEELS, Draw, draw_entropy, in_rome
from campaigner.core.position import LottoDraw
from campaigner.core.problems import Problem
from campaigner.core.time import say_day
from campaigner.core.umpire import UmpireOrder
from campaigner.core.words import listed

KEPT_DRAWS = 4


def wheels_used(game: AnyGame) -> Collection[str]:
    own = game.ruleset.draws.wheels(game) if game.ruleset.draws else ()
    return [wheel for place, wheel in enumerate(WHEELS) if place < HASHED_WHEELS or wheel in own]


Wheel = Annotated[tuple[Annotated[int, Meta(ge=1, le=90)], ...], Meta(min_length=5, max_length=5)]


class LottoResult(UmpireOrder, tag="draw"):
    """Gives the result of a real Lotto draw."""

    date: dt.date
    wheels: dict[Literal[WHEELS], Wheel]  # type: ignore[valid-type]
    time: Annotated[dt.time, about("Rome time")] = DRAW_HOUR

    heading = "Enter a Lotto draw"
    sentence = "The umpire will enter the Lotto draw of {date}."
    sealable = False

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> Iterator[Form]:
        if game.settings.dice == "lotto":
            wheels = (
                Field(f"wheels.{wheel}", wheel.title(), "text", example="8 55 32 56 12") for wheel in WHEELS
            )
            yield cls.form(fields=(Field("date", "Date", "date"), *wheels))

    @property
    def draw(self) -> LottoDraw:
        return LottoDraw(in_rome(self.date, self.time), self.wheels)

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        yield from fed_by(game, "lotto")
        missing = [wheel for wheel in wheels_used(game) if wheel not in self.wheels]
        if missing:
            yield Problem("wheels", f"the game reads {listed(missing)} too; give five numbers for each")
        for wheel, numbers in self.wheels.items():
            if len(set(numbers)) < len(numbers):
                yield Problem("wheels", f"{wheel} repeats a number; a wheel's five numbers all differ")
        last = game.position.drawn
        if last and self.draw.held <= last and self.draw not in game.position.draws:
            yield Problem("date", f"the draw of {say_day(last)} has been used; give a later one")

    def effect(self, game: AnyGame, by: str) -> None:
        draw = self.draw
        if draw in game.position.draws:
            return
        game.position.draws = (*game.position.draws, draw)[-KEPT_DRAWS:]
        game.position.drawn = draw.held
        if game.ruleset.draws and not game.position.paused:
            game.dice.entropy = draw_entropy(draw)
            game.ruleset.draws.hold(game, Draw(draw.held, game.dice, draw))
