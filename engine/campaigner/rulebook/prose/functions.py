"""Puts a function or a division into words, given the words for what it works on."""

import ast

from campaigner.rulebook.formulas import THROW
from campaigner.rulebook.prose.phrases import Phrase, joined
from campaigner.rulebook.rules import spaced

_SHARES: dict[object, str] = {2: "half", 3: "a third", 4: "a quarter", 5: "a fifth", 10: "a tenth"}


def quotient(left: Phrase, op: ast.operator, right: Phrase) -> Phrase:
    if isinstance(op, ast.Pow):
        return Phrase(f"{left.tight} to the power of {right.tight}", "number")
    if isinstance(op, ast.Mod):
        return Phrase(f"what is left over when {left.tight} is divided by {right.tight}", "number")
    share = _SHARES.get(right.figure)
    text = f"{share} of {left.tight}" if share else f"{left.tight} divided by {right.tight}"
    if isinstance(op, ast.FloorDiv):
        return Phrase(f"{text}, rounded down", "number", loose=True)
    return Phrase(text, "number")


def _extreme(name: str, given: list[Phrase]) -> Phrase:
    first = given[0]
    which = "lowest" if name in ("min", "lowest") else "highest"
    if len(given) == 1:
        among = f"{spaced(first.name)} among {first.holder}" if first.holder else f"of {first}"
        return Phrase(f"the {which} {among}", "number")
    if name in ("min", "max"):
        return _bounded(name, given)
    by = given[1].text
    degree = which if by in ("score", "rank") else {"lowest": "least", "highest": "most"}[which]
    return Phrase(f"whichever of {first} has the {degree} {by}", first.kind)


def _bounded(name: str, given: list[Phrase]) -> Phrase:
    varying = [each for each in given if each.figure is None]
    if len(given) == 2 and len(varying) == 1 and not varying[0].many:
        limit = next(each for each in given if each.figure is not None)
        bound = "at most" if name == "min" else "at least"
        return Phrase(f"{varying[0]}, but {bound} {limit}", "number", loose=True)
    which = {"min": ("lower", "lowest"), "max": ("higher", "highest")}[name][len(given) > 2]
    return Phrase(f"the {which} of {joined(each.tight for each in given)}", "number")


def called_with(name: str, given: list[Phrase]) -> Phrase:
    first = given[0]
    if name == THROW:
        return Phrase(f"{'' if first.figure == 1 else first}d{given[1]}", "number")
    match name:
        case "up" | "down":
            return Phrase(f"{first}, rounded {name}", "number", loose=True)
        case "min" | "lowest" | "max" | "highest":
            return _extreme(name, given)
        case "abs":
            return Phrase(f"{first.tight}, ignoring any minus sign", "number", loose=True)
        case "distance":
            goal = f"the nearest of {given[1]}" if given[1].many else given[1]
            return Phrase(f"the distance from {first} to {goal}", "number")
        case "one-of":
            return Phrase(f"one of {first.tight}, chosen by lot", first.kind, loose=True)
        case "ranked":
            by = f" {given[1]}" if given[1:] else ""
            return Phrase(f"{first.tight}, from the highest{by} down", first.kind, many=True, loose=True)
        case "shuffled":
            return Phrase(f"{first.tight}, in an order drawn by lot", first.kind, many=True, loose=True)
        case "next-in":
            return Phrase(
                f"the next after {given[1]} among {first.tight}, going round", first.kind, loose=True
            )
        case "dice":
            return Phrase(f"the rolls of {first.tight} dice of {given[1].tight} sides", "number", many=True)
        case "unique" | "faction" | "place-named":
            return first
    return Phrase(f"the {spaced(name)} of {joined(each.tight for each in given)}", "number")
