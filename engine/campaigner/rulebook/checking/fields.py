"""Checks the names that an umpire gives, and what an order, a question or a report asks."""

import re
from collections.abc import Sequence
from dataclasses import replace

from campaigner.core.words import slug
from campaigner.rulebook.checking.formulas import FormulaChecker
from campaigner.rulebook.checking.types import ANY, NUMBER, Site, Type, of_field
from campaigner.rulebook.formulas import DIE, constant, is_readable
from campaigner.rulebook.parts import FIELD_TYPES, Asked, Need
from campaigner.rulebook.spelling import hint, meant

MOST_FIELDS = 8
KEYS_OF_ORDERS = ("order", "as", "note", "phase", "for-phase", "by", "sent")
_FIXED_NAMES = ("me", "game", "nobody", "yes", "no", "and", "or", "not", "in", "if", "else", "for", "is")


def check_name(
    checker: FormulaChecker, name: str, line: int, taken: Sequence[str] = (), whose: str = "the game"
) -> None:
    """Of a name that the umpire gives."""
    if DIE.fullmatch(name):
        checker.fault(line, f"`{name}` would be read as a die; give it another name")
    elif name in _FIXED_NAMES:
        checker.fault(line, f"`{name}` is one of the words that formulas have; give yours another name")
    elif name in taken:
        checker.fault(line, f"{whose} has `{name}` already; give yours another name")


def check_fields(
    checker: FormulaChecker, fields: Sequence[Asked], site: Site, taken: Sequence[str] = ()
) -> Site:
    """Gives the site with their names."""
    if len(fields) > MOST_FIELDS:
        checker.fault(fields[MOST_FIELDS].line, f"there are over {MOST_FIELDS} fields; ask for fewer")
    for nth, asked in enumerate(fields):
        whose = "such an order" if asked.name in taken else "every order"
        check_name(checker, asked.name, asked.line, (*KEYS_OF_ORDERS, *taken), whose)
        if asked.kind not in (*FIELD_TYPES, "choice") or not asked.type:
            checker.fault(checker.layout.line_of(asked, "type"), _not_a_type(checker, asked.kind))
            site = site.adding({asked.name: ANY})
            continue
        _suits(checker, asked, fields[:nth])
        bounds = replace(site, what="a field's bounds")
        checker.check(asked.least, bounds, NUMBER)
        checker.check(asked.most, bounds, NUMBER)
        checker.check(asked.through, bounds, Type("place", many=True))
        site = site.adding({asked.name: of_field(asked)})
    return site


def _not_a_type(checker: FormulaChecker, word: str) -> str:
    ours = next(
        (name for name in ("place", "places", "faction") if slug(checker.rules.noun(name)) == word), word
    )
    cure = hint(ours, FIELD_TYPES, "" if meant(ours, FIELD_TYPES) else "list the choices like [a, b]")
    return f"`{word}` is not a type of field; {cure}"


def _suits(checker: FormulaChecker, asked: Asked, earlier: Sequence[Asked]) -> None:
    if asked.kind == "path" and not any(other.kind in ("piece", "place") for other in earlier):
        unsure = checker.layout.lost_words or any(
            other.kind not in (*FIELD_TYPES, "choice") for other in earlier
        )
        if not unsure:
            checker.fault(asked.line, "a path needs somewhere to start; ask for a piece or a place before it")
    if asked.kind == "piece" and not checker.rules.pieces:
        checker.fault(
            asked.line, "this asks for a piece, and there are none; add a kind under `pieces`", "pieces"
        )
    if (asked.least or asked.most) and asked.kind not in ("number", "places", "path"):
        checker.fault(asked.line, "`least` and `most` are for a number, places or a path; use `needs` here")
    if asked.through and asked.kind != "path":
        checker.fault(asked.line, "`through` is for a path; use `needs` here")
    if asked.each_side and asked not in checker.rules.battles.report:
        checker.fault(asked.line, "`each-side` is for a battle's `report`; leave it out")


def check_needs(checker: FormulaChecker, needs: Sequence[Need], site: Site) -> None:
    for need in needs:
        message = need.otherwise.text if need.otherwise else ""
        if constant(message) is not None:
            cure = f"write `{need.holds.text[:40]} >= {message}: MESSAGE`, or move it to `cost`"
            checker.fault(need.line, f"after the colon comes what the player is told; {cure}")
            continue
        if (
            re.fullmatch(r"(\w+ ){2,}\w+\.?", need.holds.text)
            and not is_readable(need.holds.text)
            and re.search(r"[<>=]|\w\.\w", message)
        ):
            checker.fault(need.line, "the formula goes before the colon, and the message after; swap them")
            continue
        checker.check(need.holds, replace(site, what="`needs`"))
        checker.wording(need.otherwise, replace(site, what="the message"))
