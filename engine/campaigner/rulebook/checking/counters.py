"""Checks counters, marks, globals, pieces and teams."""

import re
from collections.abc import Iterable
from dataclasses import replace

from campaigner.core.scalars import quoted
from campaigner.core.words import slug, suggest
from campaigner.rulebook import model
from campaigner.rulebook.attributes import ATTRIBUTES
from campaigner.rulebook.checking.advice import NO_ROUNDS
from campaigner.rulebook.checking.effects import EffectChecker
from campaigner.rulebook.checking.fields import check_name
from campaigner.rulebook.checking.formulas import home_of
from campaigner.rulebook.checking.types import (
    NUMBER,
    Secrecy,
    of_counter,
)
from campaigner.rulebook.parts import Formula
from campaigner.rulebook.views import SIGNS


def check_counter(checker: EffectChecker, kind: str, counter: model.Counter) -> None:
    line = counter.line
    treasury = (
        ()
        if counter.money and checker.rules.money[0] == counter.name and not checker.rules.house
        else ("treasury",)
    )
    facts = checker.setting.facts.get(kind, ()) if checker.rules.house else ()
    taken = (*ATTRIBUTES[kind], "name", "counters", "marks", "of", "to", "from", *treasury, *facts)
    check_name(checker, counter.name, line, taken)
    for text in _contradictions(checker, kind, counter):
        checker.fault(line, f"`{counter.name}` {text}")
    if counter.sign:
        _sign(checker, counter.sign, line)
    if counter.is_:
        checker.worked_out(kind, counter)
    site = replace(home_of(kind, "a counter's `start`, `least` or `most`"), secrets=Secrecy(counter.secret))
    checker.check(counter.start, site, of_counter(counter), word=counter.holds is not None)
    checker.check(counter.least, site, NUMBER)
    checker.check(counter.most, site, NUMBER)
    trait = checker.setting.facts.get(kind, {}).get(counter.name)
    if trait and trait.kind == "text" and not (counter.holds or counter.is_ or checker.rules.house):
        checker.fault(line, f"the map gives `{counter.name}` as a word, not a number; add `holds: word`")


def _contradictions(checker: EffectChecker, kind: str, counter: model.Counter) -> Iterable[str]:
    kept = counter.start or counter.least or counter.most or counter.resets or counter.money
    least, most = (_constant(bound) for bound in (counter.least, counter.most))
    moneys = [checker.rules.counters["faction"][name] for name in checker.rules.money]
    tests = {
        "has `is`, so it has no start, bounds, reset or ledger; leave those out": counter.is_ and kept,
        "cannot be money, since only factions have ledgers; leave `money` out": counter.money
        and kind != "faction",
        "cannot both be money and hold things; leave one out": counter.money and counter.holds,
        "is money, which cannot go below 0; keep debts in another counter": counter.money
        and (least or 0) < 0,
        "has a `least` above its `most`; swap them": least is not None and most is not None and least > most,
        f"cannot reset, since {NO_ROUNDS}; use a trigger on `every week`": counter.resets
        and not checker.phases,
        "is not a mark, so it has no `sign` or `captured`; leave them out": kind != "place"
        and (counter.sign or counter.captured == "lost"),
        "and the treasury share a ledger, so both are secret or neither is; make them alike": (
            counter in moneys and counter.secret != moneys[0].secret
        ),
    }
    return (text for text, holds in tests.items() if holds)


def _sign(checker: EffectChecker, sign: str, line: int) -> None:
    if sign not in (*SIGNS, "none"):
        checker.fault(
            line,
            f"the map has no sign `{sign}`; {suggest(sign, SIGNS)} Or leave `sign` out, for its initial",
        )


def check_pieces_and_teams(checker: EffectChecker) -> None:
    for kind in checker.rules.book.pieces:
        check_name(checker, kind.name, kind.line)
        _sign(checker, kind.sign or "none", kind.line)
    for province in (
        checker.setting.board.provinces if checker.setting.board and not checker.rules.house else ()
    ):
        placed = province.traits.get("pieces") or []
        for name in placed if isinstance(placed, list) else [placed]:
            if slug(str(name)) not in checker.rules.pieces or not province.owner:
                cure = f"add it under `pieces`, and give {province.name} an owner"
                checker.fault(1, f"the map puts {quoted(str(name))} in {province.name}; {cure}")
    seen = set()
    for team in checker.rules.book.teams:
        for name in team.factions:
            faction = checker.things.named["faction"].get(name) if checker.things else name
            if faction is None:
                known = checker.things.factions if checker.things else ()
                checker.fault(
                    team.line, f"`{name}` is not a faction of this campaign; {suggest(name, known)}"
                )
            elif faction in seen:
                checker.fault(team.line, f"`{name}` is in a team already; keep it in one")
            seen.add(faction)


def _constant(formula: Formula | None) -> int | None:
    return int(formula.text) if formula and re.fullmatch(r"-?\d{1,12}", formula.text) else None
