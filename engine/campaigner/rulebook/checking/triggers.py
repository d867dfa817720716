"""Checks what triggers are on, and finds the names that each has."""

import re
from collections.abc import Collection

from msgspec.structs import replace

from campaigner.core.scalars import Unreadable, day, quoted
from campaigner.core.time import MONTHS
from campaigner.core.words import listed
from campaigner.rulebook import model
from campaigner.rulebook.checking.effects import EffectChecker
from campaigner.rulebook.checking.types import FACTION, FACTIONS, ME, PLACE, Flow, Names, Type, of_field
from campaigner.rulebook.occasions import OCCASIONS, has_a_year, occasion
from campaigner.rulebook.rules import spaced
from campaigner.rulebook.spelling import meant

_NEEDED = {
    "round": "add `phases`, or use `every week`",
    "turn": "give a phase `orders: in-turn`, or use `round`",
    "meeting": "add `pieces`, and an order that moves them",
    "battle": "draw one up with the effect `battle`",
}


def check_trigger(checker: EffectChecker, trigger: model.Trigger, in_battle: Names | None = None) -> None:
    names = in_battle or _names_on(checker, trigger)
    if not trigger.do:  # or its `if` would be told that it has no `then`
        trigger = replace(trigger, if_=None)
    unsure = names is None or checker.layout.has_lost(trigger, "each")
    checker.effects(trigger.effects, Flow(dict(names or {}), open=unsure))


def _names_on(checker: EffectChecker, trigger: model.Trigger) -> Names | None:
    """None if it is on nothing that happens."""
    known = _occasions(checker)
    line = checker.layout.line_of(trigger, "on")
    name = occasion(trigger.on)
    if name in known:
        return known[name]
    if has_a_year(trigger.on):
        try:
            day(trigger.on)
        except Unreadable as error:
            checker.fault(line, str(error))
            return None
        return {}
    if name in _NEEDED and not checker.layout.lost_fields:
        checker.fault(line, f"nothing in this game sets off `{name}`; {_NEEDED[name]}")
    elif name not in _NEEDED:
        root = name.removeprefix("end-of-").removesuffix("-given")
        text = f"{quoted(trigger.on)} is not something that a trigger can be on"
        checker.fault(line, f"{text}; {_instead(checker, name, known)}", root)
    return None


def _instead(checker: EffectChecker, name: str, known: Collection[str]) -> str:
    core = re.sub(r"^(every|each|(the-)?(start|beginning)-of(-the|-each|-every)?)-", "", name)
    numbered = re.fullmatch(r"(?:round|turn)-(\d+)", core)
    if numbered:
        return f"write `on: round`, and under it `if: round == {numbered[1]}`"
    if checker.phases and re.fullmatch(r"end-of-(the-|each-|every-)?(round|turn)", name):
        return f"a round ends with its last phase, so write `end of {spaced(checker.phases[-1])}`"
    if re.search(r"\d", name) and any(month[:3].lower() in name for month in MONTHS):
        return "give a date its year, as in 2027-03-01"
    guesses = (core, f"{name}-given", f"every-{name.removesuffix('ly')}")
    near = next((guess for guess in guesses if guess in known), None) or meant(core, known)
    if near:
        return f"did you mean `{spaced(near)}`?"
    usual = [spaced(each) for each in OCCASIONS if each in known or each == "battle"]
    return f"use {listed([*usual, 'a date', 'a phase', '`end of PHASE`', '`ORDER given`'], 'or')}"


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
    for name, fields in {**checker.setting.orders, **own}.items():
        known[f"{name}-given"] = fields | {"me": ME}
    return known
