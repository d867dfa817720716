"""What to tell an umpire who has written a name that means nothing."""

import re
from collections.abc import Iterable

from campaigner.core.words import suggest

NO_ROUNDS = "a game with no phases has no rounds"


def spelt(name: str) -> str:
    """As a formula has it."""
    return name.replace("-", "_")


def advice(name: str, known: Iterable[str]) -> str:
    return spelt_in(suggest(name, known))


def spelt_in(text: str) -> str:
    return re.sub(r"(?<=\w)-(?=\w)", "_", text)
