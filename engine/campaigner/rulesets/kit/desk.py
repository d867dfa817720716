"""Turns an order's own checks into the words on its form, so that the desk and the judge cannot disagree."""

from collections.abc import Iterable

from campaigner.core.forms import Choice
from campaigner.core.problems import Caution, Doubt, Problem
from campaigner.core.words import capitalised


def sentence(words: str | None) -> str | None:
    return f"{capitalised(words)}." if words else None


def refusal(problems: Iterable[Problem]) -> str | None:
    """Why a form or a choice is closed. A doubt that rests on hidden facts leaves it open."""
    for problem in problems:
        if not (isinstance(problem, Caution) or (isinstance(problem, Doubt) and problem.hidden)):
            return sentence(problem.text)
    return None


def warnings(problems: Iterable[Problem]) -> str:
    return " ".join(f"{capitalised(problem.text)}." for problem in problems if isinstance(problem, Caution))


def dead_end(choices: Iterable[Choice], why: str) -> str | None:
    """`why`, if none of the choices is open."""
    return why if all(choice.closed for choice in choices) else None
