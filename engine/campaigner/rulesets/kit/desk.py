"""Turns an order's own checks into the words on its form, so that the desk and the judge cannot disagree."""

from collections.abc import Iterable, Iterator

from campaigner.core.choices import derived_forms
from campaigner.core.forms import Choice, Form
from campaigner.core.game import AnyGame
from campaigner.core.offers import closes
from campaigner.core.orders import Order, order_name
from campaigner.core.problems import Caution, Problem
from campaigner.core.words import capitalised


def forms_of(game: AnyGame, kinds: Iterable[type[Order]], sender: str) -> Iterator[Form]:
    """The forms of these orders, or of the game's own that replace them."""
    return derived_forms(game, (game.ruleset.order_types[order_name(kind)] for kind in kinds), sender)


def sentence(words: str | None) -> str | None:
    return f"{capitalised(words)}." if words else None


def refusal(problems: Iterable[Problem]) -> str | None:
    """Why a form or a choice is closed. A doubt that rests on hidden facts leaves it open."""
    for problem in problems:
        if closes(problem):
            return sentence(problem.text)
    return None


def warnings(problems: Iterable[Problem]) -> str:
    return " ".join(f"{capitalised(problem.text)}." for problem in problems if isinstance(problem, Caution))


def dead_end(choices: Iterable[Choice], why: str) -> str | None:
    """`why`, if none of the choices is open."""
    return why if all(choice.closed for choice in choices) else None
