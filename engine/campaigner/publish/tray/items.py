"""What the tray holds."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Literal

import msgspec

from campaigner.core.data import Json
from campaigner.core.forms import Field, Form
from campaigner.core.game import AnyGame
from campaigner.core.problems import Caution
from campaigner.core.settings import UMPIRE

FEW = 8
Urgency = Literal["stopped", "waiting", "watch"]
HEADINGS: dict[Urgency, str] = {
    "stopped": "The game has stopped",
    "waiting": "Waiting on you",
    "watch": "Worth a look",
}


class Remedy(msgspec.Struct):
    """One way to see to an item."""

    label: str
    order: Json
    blanks: dict[str, list[Json]] = {}
    """The fields that the umpire has still to give, each with its choices if it has few."""
    form: str | None = None
    """The title of the umpire's form that it stands for."""
    sender: str = UMPIRE
    """In whose folder it goes."""


class Item(msgspec.Struct):
    kind: str
    urgency: Urgency
    text: str
    details: list[str] = []
    remedies: list[Remedy] = []
    until: datetime | None = None
    link: str | None = None
    secret: bool = False


def from_form(form: Form, label: str = "") -> Remedy:
    order = {"order": form.order} | form.given
    return Remedy(label or form.title, order, dict(_blanks(form.fields)), form.title)


def _blanks(fields: Iterable[Field]) -> Iterator[tuple[str, list[Json]]]:
    for field in (field for field in fields if not field.optional):
        values = [choice.value for choice in field.choices if not choice.closed]
        yield field.name, values if len(values) <= FEW else []
        yield from _blanks(asked for choice in field.choices[:1] for asked in choice.fields)


def taken(game: AnyGame, remedies: Iterable[Remedy]) -> list[Remedy]:
    """Those of these rulings that this game has, and would take now."""
    return [remedy for remedy in remedies if _stands(game, remedy.order)]


def _stands(game: AnyGame, order: Json) -> bool:
    try:
        ruling = game.ruleset.read_order(order)
    except (KeyError, msgspec.ValidationError):
        return False
    return all(isinstance(problem, Caution) for problem in ruling.check(game, UMPIRE))
