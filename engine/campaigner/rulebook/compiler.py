"""Makes an ordinary ruleset of a rulebook."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from campaigner.core.board import Board
from campaigner.core.fields import Days, about
from campaigner.core.game import AnyGame
from campaigner.core.ledger import figure
from campaigner.core.orders import Order
from campaigner.core.ruleset import AnyRuleset, Map, Mechanism, Pace, Ruleset, Secrets
from campaigner.core.seats.newcomers import MOST_NEWCOMERS
from campaigner.core.settings import Options
from campaigner.core.time import days_after
from campaigner.rulebook import prose, views
from campaigner.rulebook.battles import battles_for
from campaigner.rulebook.bot import bot
from campaigner.rulebook.changes import MOST
from campaigner.rulebook.model import Number
from campaigner.rulebook.orders import order_class
from campaigner.rulebook.performing import attempt, end_as_it_stands
from campaigner.rulebook.phases import rounds_for
from campaigner.rulebook.questions import answer_class
from campaigner.rulebook.rules import Rules, titled
from campaigner.rulebook.seats import Admit, retire
from campaigner.rulebook.starting import set_up
from campaigner.rulebook.state import Card, State
from campaigner.rulebook.timers import Clock
from campaigner.rulebook.umpire import Apply, Grant, adjust_class
from campaigner.rulebook.world import Worlds, attribute_for
from campaigner.rulesets.kit.battles import BattleDays, ConfirmDays, Fought
from campaigner.rulesets.kit.turns import TurnOptions

REVISION = 1
"""Raise it whenever the same rulebook and input would give a different step."""
NO_MAP = Map(Board((), ()), Path())


def whole_game(id: str, rules: Rules, seats: int) -> AnyRuleset:
    book = rules.book
    orders = [order_class(rules, rule) for rule in rules.orders.values()]
    battles = battles_for(rules)
    fighting: list[Mechanism] = [battles] if rules.has_battles else []
    cards: Any = list[Card[battles.report]]  # type: ignore[name-defined]
    state: Any = msgspec.defstruct("State", [("battles", cards, [])], bases=(State,))

    def setup(game: AnyGame) -> Any:
        owners = {each.id: each.owner for each in game.board.provinces if each.owner}
        game.position.state = state(owners=owners)
        attempt(game, "the setting up", set_up)
        return game.position.state

    return Ruleset(
        id=id,
        title=book.title,
        credit=book.credit,
        summary=prose.outline(rules),
        scoring=prose.SCORING,
        revision=REVISION,
        state=state,
        options=options_class(rules, TurnOptions if book.phases else Options),
        map=lambda options: NO_MAP,
        currency=rules.money[0] if rules.money else "",
        default_end=partial(days_after, days=book.days) if book.days else None,
        open_ended=not (book.rounds or book.days),
        words={word: rules.noun(word) for word in ("place", "places", "faction", "factions")},
        setup=setup,
        orders=(*orders, Grant, adjust_class(rules), *([] if book.teams else [Admit])),
        end=end_as_it_stands,
        retire=retire,
        pace=rounds_for(rules, orders, seats + MOST_NEWCOMERS) if book.phases else Pace(),
        mechanisms=(Worlds(rules), *fighting, Clock(shared_orders(rules))),
        secrets=Secrets(_known_to, views.treasuries) if rules.has_fog else None,
        view=views.view,
        sheets=views.sheets,
        allowances=views.allowances,
        bot=bot,
    )


def _known_to(game: AnyGame, viewer: str | None) -> Any:
    """All else in the state is public."""
    return replace(game.state, rules=views.known_to(game, viewer))


def shared_orders(rules: Rules) -> list[type[Order]]:
    return [*([answer_class(rules)] if rules.has_questions else []), Apply]


def options_class(rules: Rules, base: type[Options]) -> Any:
    fields: list[Any] = [_option(number) for number in rules.book.numbers]
    if rules.has_battles:
        fields += [
            ("battles", Fought, "table"),
            ("battle_days", BattleDays, 14),
            ("confirm_days", ConfirmDays, 3),
        ]
    if rules.has_questions and "answer_days" not in base.__struct_fields__:
        fields.append(("answer_days", Annotated[Days, about("Days to answer a question")], 3))
    namespace = {"from_rulebook": tuple(rules.numbers)}
    return msgspec.defstruct("Options", fields, bases=(base,), namespace=namespace)


def _option(number: Number) -> Any:
    bounds = Meta(ge=-MOST, le=MOST, description=number.about or titled(number.name))
    return attribute_for(number.name), Annotated[float, bounds], figure(number.value)
