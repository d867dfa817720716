"""The base of this game's orders, each of which keeps its form beside its check and its effect."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from campaigner.contract import Choice, Doubt, Field, Form, Json, Order, Problem, order_name
from campaigner.rulesets.kit.desk import dead_end, refusal
from campaigner.rulesets.old_regime.realm import allies, enemies, names
from campaigner.rulesets.old_regime.state import Campaign


class Command(Order, kw_only=True):
    title: ClassVar[str]
    lacking: ClassVar[str] = "There is nothing to choose from just now."
    """Why it is closed, when it has no form or one of its lists has nothing open."""

    @classmethod
    def fields(cls, game: Campaign, by: str) -> Iterable[Field]:
        return ()

    @classmethod
    def forms(cls, game: Campaign, by: str) -> Iterable[Form]:
        return [cls.form(cls.fields(game, by))]

    @classmethod
    def form(
        cls,
        fields: Iterable[Field],
        title: str = "",
        closed: str | None = None,
        reply: bool = False,
        **given: Json,
    ) -> Form:
        asked = tuple(fields)
        for field in asked:
            if field.kind in ("pick", "many") and not field.optional:
                closed = closed or dead_end(field.choices, cls.lacking)
        return Form(order_name(cls), title or cls.title, given, asked, closed=closed, reply=reply)

    def objection(self, game: Campaign, by: str) -> str | None:
        """Why it would be refused as things stand."""
        return refusal(self.check(game, by))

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


def not_an_ally(game: Campaign, by: str, power: str, field: str, kind: type[Problem] = Doubt) -> Problem:
    known = allies(game, by)
    hint = f"name {names(game, known, 'or')}" if known else "you have none"
    return kind(field, f"{game.who(power)} is not your ally; {hint}")


def not_an_enemy(game: Campaign, by: str, power: str, field: str) -> Doubt:
    known = enemies(game, by)
    hint = f"name {names(game, known, 'or')}" if known else "you are at peace"
    return Doubt(field, f"you are not at war with {game.who(power)}; {hint}")


def without_option(option: str, field: str = "order") -> Problem:
    return Problem(field, f"this campaign is played without the option `{option}`; leave this out")
