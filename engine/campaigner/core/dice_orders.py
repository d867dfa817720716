"""The umpire's orders that roll dice, enter them, or change where they come from."""

import re
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from campaigner.core.fields import about, shaped
from campaigner.core.forms import Field, Form
from campaigner.core.game import AnyGame
from campaigner.core.orders import Order
from campaigner.core.position import Commitment
from campaigner.core.problems import Problem
from campaigner.core.umpire import UmpireOrder


class RollFor(UmpireOrder, tag="roll-for"):
    """Makes a checkable roll for a ruling of the umpire's own."""

    dice: Annotated[str, shaped(r"^([1-9][0-9]?)?[dD]([2-9]|[1-9][0-9]{1,2})([+-][0-9]{1,3})?$", "2d6")]

    heading = "Roll for a ruling"
    sentence = "The umpire will roll {dice}."

    def effect(self, game: AnyGame, by: str) -> None:
        count, sides, bonus = re.split(r"[dD](\d+)", self.dice)
        rolls = [_roll_for_ruling(game, int(sides)) for _ in range(int(count or 1))]
        each = f" ({' + '.join(map(str, rolls))})" if len(rolls) > 1 or bonus else ""
        total = sum(rolls) + int(bonus or 0)
        game.announce("roll", f"The umpire rolled {total} on {self.dice}{each}.", prose=self.reason)


def _roll_for_ruling(game: AnyGame, sides: int) -> int:
    """To a wargamer, a d66 or d666 is one six-sided die for each digit."""
    if sides not in (66, 666):
        return game.roll(sides, "the umpire's ruling")
    return int("".join(str(game.roll(6, "the umpire's ruling")) for _ in str(sides)))


def fed_by(game: AnyGame, source: str) -> Iterator[Problem]:
    if game.settings.dice != source:
        yield Problem("order", f"this campaign has `dice: {game.settings.dice}`; this order feeds `{source}`")


class TableRoll(UmpireOrder, tag="roll"):
    """Gives the results of real dice, to be used in order."""

    results: Annotated[tuple[Annotated[int, Meta(ge=1, le=1000)], ...], Meta(min_length=1, max_length=5000)]

    heading = "Enter rolls"
    sentence = "The umpire will enter these rolls: {results}."
    sealable = False

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> Iterator[Form]:
        if game.settings.dice == "table":
            yield cls.form(fields=(Field("results", "Results", "text", example="3, 6, 1"),))

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        return fed_by(game, "table")

    def effect(self, game: AnyGame, by: str) -> None:
        game.position.table_rolls += self.results


class Rekey(UmpireOrder, tag="rekey"):
    """Replaces a lost or leaked secret."""

    lock: Annotated[Commitment | None, about("Filled in by `advance`, from the new secret")] = None

    heading = "Replace the secret"
    sentence = "The umpire will replace the campaign's secret, if a new one is supplied."
    sealable = False
    any_time = True

    def effect(self, game: AnyGame, by: str) -> None:
        if game.position.finished and (self.lock or game.previewing):
            game.position.rekeyed = True
        if self.lock:
            game.position.lock = Commitment(self.lock.recipient, self.lock.anchor, game.position.rolled)


DICE_ORDERS: tuple[type[Order], ...] = (RollFor, TableRoll, Rekey)
