"""The base of this game's orders, each of which keeps its form beside its check and its effect."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from campaigner.core.data import Json
from campaigner.core.forms import Choice, Field, Form
from campaigner.core.orders import Order, order_name
from campaigner.core.problems import Caution, Problem
from campaigner.core.words import capitalised
from campaigner.rulesets.old_regime.realm import names
from campaigner.rulesets.old_regime.state import Campaign


class Command(Order, kw_only=True):
    title: ClassVar[str]
    lacking: ClassVar[str] = "There is nothing to choose from just now."
    """Why its form is closed, when one of its lists has nothing open."""

    @classmethod
    def fields(cls, game: Campaign, by: str) -> Iterable[Field]:
        return ()

    @classmethod
    def forms(cls, game: Campaign, by: str) -> Iterable[Form]:
        return [cls.form(cls.fields(game, by))]

    @classmethod
    def form(cls, fields: Iterable[Field], title: str = "", closed: str | None = None, **given: Json) -> Form:
        asked = tuple(fields)
        lists = [field for field in asked if field.kind in ("pick", "many") and not field.optional]
        if any(all(choice.closed for choice in field.choices) for field in lists):
            closed = closed or cls.lacking
        return Form(order_name(cls), title or cls.title, given, asked, closed=closed)

    def objection(self, game: Campaign, by: str) -> str | None:
        """Why it would be refused as things stand."""
        refusals = (problem for problem in self.check(game, by) if not isinstance(problem, Caution))
        return next((f"{capitalised(problem.text)}." for problem in refusals), None)

    def choice(
        self, game: Campaign, by: str, value: Json, label: str, *fields: Field, cost: int = 0
    ) -> Choice:
        """This order as one entry of a list, closed if its own check would refuse it."""
        closed = self.objection(game, by)
        return Choice(value, label, cost, closed, fields=() if closed else fields)


def others(game: Campaign, by: str) -> list[str]:
    return [power for power in game.state.powers if power != by]


def another_power(game: Campaign, by: str, power: str, field: str) -> Iterator[Problem]:
    if power not in others(game, by):
        what = "is your own power" if power == by else "is not a major power in this game"
        yield Problem(field, f"{game.who(power)} {what}; name {names(game, others(game, by), 'or')}")
