"""Checks what triggers are on, and finds the names that each has."""

import re

from campaigner.core.scalars import Unreadable, quoted
from campaigner.core.words import suggest
from campaigner.rulebook import effects as kinds
from campaigner.rulebook import model
from campaigner.rulebook.checking.effects import EffectChecker
from campaigner.rulebook.checking.types import (
    FACTION,
    FACTIONS,
    ME,
    PLACE,
    Flow,
    Names,
    Type,
    of_field,
)
from campaigner.rulebook.occasions import OCCASIONS, occasion

_NEEDED = {
    "round": "add `phases`, or use `every week`",
    "turn": "give a phase `orders: in-turn`, or use `round`",
    "meeting": "add `pieces`, and an order that moves them",
    "battle": "draw one up with the effect `battle`",
}


def check_trigger(checker: EffectChecker, trigger: model.Trigger, in_battle: Names | None = None) -> None:
    names = in_battle or _names_on(checker, trigger)
    effects = trigger.do
    if trigger.if_:
        effects = (kinds.If(trigger.if_, effects, line=trigger.line),)
    if trigger.each:
        effects = (kinds.Each(trigger.each, effects, line=trigger.line),)
    checker.effects(effects, Flow(dict(names or {}), open=names is None))


def _names_on(checker: EffectChecker, trigger: model.Trigger) -> Names | None:
    """None if it is on nothing that happens."""
    known = _occasions(
        checker,
    )
    try:
        name = occasion(trigger.on)
    except Unreadable as error:
        checker.fault(trigger.line, str(error))
        return None
    if name in known or re.fullmatch(r"\d{4}-\d\d-\d\d", name):
        return known.get(name, {})
    if name in OCCASIONS:
        checker.fault(
            trigger.line, f"nothing in this game sets off `{name}`; {_NEEDED.get(name, 'choose another')}"
        )
    else:
        cure = suggest(name, known).replace("-", " ")
        checker.fault(trigger.line, f"{quoted(trigger.on)} is not something that a trigger can be on; {cure}")
    return None


def _occasions(checker: EffectChecker) -> dict[str, Names]:
    rules = checker.rules
    known: dict[str, Names] = {name: {} for name in ("start", "end", "every-week", "every-month")}
    known["capture"] = {"place": PLACE, "winner": FACTION, "loser": FACTION}
    if checker.phases:
        known |= {name: {} for phase in checker.phases for name in ("round", phase, f"end-of-{phase}")}
    if any(phase.orders == "in-turn" for phase in rules.book.phases):
        known["turn"] = {"me": ME}
    if rules.pieces:
        known["meeting"] = {"place": PLACE, "sides": FACTIONS, "arrived": Type("piece", many=True)}
    own = {name: {asked.name: of_field(asked) for asked in order.ask} for name, order in rules.orders.items()}
    return known | {
        f"{name}-given": fields | {"me": ME} for name, fields in {**checker.setting.orders, **own}.items()
    }
