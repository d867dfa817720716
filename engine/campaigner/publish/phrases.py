"""Puts the plain values of a view into words."""

import re
from datetime import datetime
from decimal import Decimal

from campaigner.core.board import Board
from campaigner.core.data import Json
from campaigner.core.ledger import BANK
from campaigner.core.time import say_time
from campaigner.core.words import capitalised

NOTHING = "—"
_MOMENT = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ")
_FIGURE = re.compile(r"[-+−]?[\d,.]+%?|[—–-]?")


def say_number(number: float | Decimal) -> str:
    return f"{number:,.4f}".rstrip("0").rstrip(".").replace("-", "−")


def say_key(key: str) -> str:
    return capitalised(key.replace("-", " ").replace("_", " "))


def say_fact(value: Json, board: Board) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case int() | float():
            return say_number(value)
        case str() if _MOMENT.fullmatch(value):
            return say_time(datetime.fromisoformat(value))
        case str():
            return board.faction[value].name if value in board.faction else board.where(value) or NOTHING
        case dict():
            parts = [f"{say_fact(key, board)}: {say_fact(each, board)}" for key, each in value.items()]
            return "; ".join(parts) or NOTHING
    return ", ".join(say_fact(each, board) for each in value or ()) or NOTHING


def say_account(account: str, board: Board) -> str:
    owner, _, which = account.partition("/")
    name = "" if owner == BANK else board.faction[owner].name if owner in board.faction else say_key(owner)
    return f"{name} ({which.replace('-', ' ')})" if which else name


def figure_columns(rows: list[tuple[str, ...]]) -> set[int]:
    """Which columns hold only figures, and so are set to the right."""
    return {
        nth
        for nth, cells in enumerate(zip(*rows, strict=False))
        if nth and all(map(_FIGURE.fullmatch, cells)) and any(cell[-1:].isdigit() for cell in cells)
    }
