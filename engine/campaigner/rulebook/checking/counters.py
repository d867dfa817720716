"""Checks counters, marks, globals, pieces and teams."""

from collections.abc import Iterator
from dataclasses import replace

from campaigner.core.scalars import quoted
from campaigner.core.words import slug
from campaigner.rulebook import model
from campaigner.rulebook.attributes import ATTRIBUTES
from campaigner.rulebook.checking.advice import with_commas
from campaigner.rulebook.checking.effects import EffectChecker
from campaigner.rulebook.checking.fields import check_name
from campaigner.rulebook.checking.formulas import home_of
from campaigner.rulebook.checking.types import NUMBER, Secrecy
from campaigner.rulebook.formulas import constant
from campaigner.rulebook.parts import Formula
from campaigner.rulebook.spelling import hint
from campaigner.rulebook.views import SIGNS

_KEYS = ("name", "counters", "marks", "of", "to", "from")
"""Of a view, or of an effect that has counters for its other keys."""


def check_counter(checker: EffectChecker, kind: str, counter: model.Counter) -> None:
    rules = checker.rules
    line = counter.line
    is_the_treasury = kind == "faction" and rules.money[:1] == [counter.name] and not rules.house
    facts = checker.setting.facts.get(kind, {})
    taken = [*ATTRIBUTES[kind], *(() if is_the_treasury else ["treasury"]), *(facts if rules.house else ())]
    check_name(checker, counter.name, line, taken, "the game" if kind == "game" else f"every {kind}")
    check_name(checker, counter.name, line, _KEYS, "the language")
    for text in (*_contradictions(kind, counter), *_as_money(checker, kind, counter)):
        checker.fault(line, f"`{counter.name}` {text}")
    if counter.resets and not checker.phases:
        checker.without_rounds(
            checker.layout.line_of(counter, "resets"), "reset it in a trigger on `every week`"
        )
    _sign(checker, counter)
    _start(checker, counter)
    _formulas(checker, kind, counter)
    trait = facts.get(counter.name)
    if (
        trait
        and trait.kind == "text"
        and checker.type_of(counter) == NUMBER
        and not (counter.is_ or rules.house)
    ):
        checker.fault(line, f"the map gives `{counter.name}` as a word, not a number; add `holds: word`")


def _formulas(checker: EffectChecker, kind: str, counter: model.Counter) -> None:
    if counter.is_:
        checker.worked_out(kind, counter)
    site = replace(home_of(kind, "a counter's bounds"), secrets=Secrecy(counter.secret))
    opening = replace(site, what="`start`", instead_of_dice="set it in a trigger with `on: start`")
    wanted = checker.type_of(counter)
    checker.check(counter.start, opening, wanted, word=wanted != NUMBER)
    checker.check(counter.least, site, NUMBER)
    checker.check(counter.most, site, NUMBER)


def _contradictions(kind: str, counter: model.Counter) -> Iterator[str]:
    least = _number(counter.least)
    most = _number(counter.most)
    if counter.is_ and (counter.start or counter.least or counter.most or counter.resets or counter.money):
        yield "has `is`, so it has no start, bounds, reset or ledger; leave those out"
    if least is not None and most is not None and least > most:
        yield "has a `least` above its `most`; swap them"
    if kind != "place" and (counter.sign or counter.captured == "lost"):
        yield "is not a mark, so it has no `sign` or `captured`; leave them out"


def _start(checker: EffectChecker, counter: model.Counter) -> None:
    start = _number(counter.start) or 0
    most = _number(counter.most)
    if counter.start and most is not None and start > most:
        checker.warn(
            counter.line, f"`{counter.name}` starts above its `most`; lower the one, or raise the other"
        )
    elif start < 0 and not (counter.least or counter.money):
        text = f"`{counter.name}` starts below 0, where counters stop; add `least: {start}`, or lower"
        checker.warn(counter.line, text)


def _number(formula: Formula | None) -> int | None:
    return constant(formula.text) if formula else None


def _as_money(checker: EffectChecker, kind: str, counter: model.Counter) -> Iterator[str]:
    if not counter.money:
        return
    if kind != "faction":
        yield "cannot be money, since only factions have ledgers; leave `money` out"
    elif counter.secret != checker.rules.counters[kind][checker.rules.money[0]].secret:
        yield "and the treasury share a ledger, so both are secret or neither is; make them alike"
    if counter.holds:
        yield "cannot both be money and hold things; leave one out"
    if any((_number(each) or 0) < 0 for each in (counter.start, counter.least)):
        yield "is money, which cannot go below 0; keep debts in another counter"


def _sign(checker: EffectChecker, part: model.Counter | model.PieceKind) -> None:
    if part.sign and part.sign not in (*SIGNS, "none"):
        cure = hint(part.sign, SIGNS, "leave `sign` out to have its initial drawn")
        checker.fault(checker.layout.line_of(part, "sign"), f"the map has no sign `{part.sign}`; {cure}")


def check_pieces(checker: EffectChecker) -> None:
    rules = checker.rules
    for kind in rules.book.pieces:
        check_name(checker, kind.name, kind.line)
        _sign(checker, kind)
    line = checker.layout.line_of(rules.book, "pieces")
    board = None if rules.house else checker.setting.board
    for province in board.provinces if board else ():
        placed = province.traits.get("pieces") or []
        for name in map(str, placed if isinstance(placed, list) else [placed]):
            text = f"the map puts {quoted(name)} in {province.name}"
            if slug(name) not in rules.pieces:
                checker.fault(line, f"{text}, and there is no such piece; add it under `pieces`", slug(name))
            elif not province.owner:
                checker.fault(line, f"{text}, which has no owner; give it one in the map")


def check_teams(checker: EffectChecker) -> None:
    things = checker.things
    seen = set()
    for team in checker.rules.book.teams:
        for name in team.factions:
            faction = things.named["faction"].get(name) if things else name
            if things and faction is None:
                cure = with_commas(name) or hint(name, things.factions)
                checker.fault(team.line, f"`{name}` is not a faction of this campaign; {cure}", name)
            elif faction in seen:
                checker.fault(team.line, f"`{name}` is in a team already; keep it in one")
            seen.add(faction)
