"""Checks the names that an umpire gives, and what an order, a question or a report asks."""

from collections.abc import Sequence
from dataclasses import replace

from campaigner.core.words import suggest
from campaigner.rulebook.checking.formulas import FormulaChecker
from campaigner.rulebook.checking.types import (
    ANY,
    NUMBER,
    Site,
    Type,
    of_field,
)
from campaigner.rulebook.formulas import DIE
from campaigner.rulebook.parts import FIELD_TYPES, Asked, Need

MOST_FIELDS = 8
KEYS_OF_ORDERS = ("order", "as", "note", "phase", "by", "sent")
_FIXED_NAMES = ("me", "game", "nobody", "yes", "no", "and", "or", "not", "in", "if", "else", "for", "is")


def check_name(checker: FormulaChecker, name: str, line: int, taken: Sequence[str] = ()) -> None:
    """Of a name that the umpire gives."""
    if DIE.fullmatch(name):
        checker.fault(line, f"`{name}` would be read as a die; give it another name")
    elif name in (*_FIXED_NAMES, *taken):
        checker.fault(line, f"`{name}` already means something here; give it another name")


def check_fields(
    checker: FormulaChecker, fields: Sequence[Asked], site: Site, taken: Sequence[str] = ()
) -> Site:
    """Gives the site with their names."""
    if len(fields) > MOST_FIELDS:
        checker.fault(fields[MOST_FIELDS].line, f"there are over {MOST_FIELDS} fields; ask for fewer")
    for nth, asked in enumerate(fields):
        check_name(checker, asked.name, asked.line, (*KEYS_OF_ORDERS, *taken))
        if asked.kind not in (*FIELD_TYPES, "choice") or not asked.type:
            cure = suggest(asked.kind, FIELD_TYPES)
            checker.fault(
                asked.line, f"`{asked.kind}` is not a type of field; {cure} Choices go in a list: [a, b]"
            )
            site = site.adding({asked.name: ANY})
            continue
        _suits(checker, asked, fields[:nth])
        bounds = replace(site, what="a field's bounds")
        checker.check(asked.least, bounds, NUMBER)
        checker.check(asked.most, bounds, NUMBER)
        checker.check(asked.through, bounds, Type("place", many=True))
        site = site.adding({asked.name: of_field(asked)})
    return site


def _suits(checker: FormulaChecker, asked: Asked, earlier: Sequence[Asked]) -> None:
    if asked.kind == "path" and not any(other.kind in ("piece", "place") for other in earlier):
        checker.fault(asked.line, "a path needs somewhere to start; ask for a piece or a place before it")
    if asked.kind == "piece" and not checker.rules.pieces:
        checker.fault(asked.line, "this asks for a piece, and there are none; add a kind under `pieces`")
    if (asked.least or asked.most) and asked.kind not in ("number", "places", "path"):
        checker.fault(asked.line, "`least` and `most` are for a number, places or a path; use `needs` here")
    if asked.through and asked.kind != "path":
        checker.fault(asked.line, "`through` is for a path; use `needs` here")
    if asked.each_side and asked not in checker.rules.battles.report:
        checker.fault(asked.line, "`each-side` is for a battle's `report`; leave it out")


def check_needs(checker: FormulaChecker, needs: Sequence[Need], site: Site) -> None:
    for need in needs:
        checker.check(need.holds, replace(site, what="`needs`"))
        checker.wording(need.otherwise, replace(site, what="the message"))
