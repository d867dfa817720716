"""Long lists, bound into pages. They are numbered from the oldest, so that a full page never changes."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Protocol

from campaigner.publish.press import Press


class Dated(Protocol):
    @property
    def time(self) -> datetime: ...


def bind(
    press: Press, index: str, template: str, items: Sequence[Dated], size: int, /, **context: Any
) -> None:
    """Writes `1.html`, `2.html` and so on in order, and beside them an index of the latest, newest first."""
    leaves = [items[start : start + size] for start in range(0, len(items), size)]
    folder = index.removesuffix("index.html")
    for number, leaf in enumerate(leaves, 1):
        press.page(f"{folder}{number}.html", template, items=leaf, leaf=number, leaves=leaves, **context)
    press.page(index, template, items=items[-size:][::-1], leaf=None, leaves=leaves, **context)
