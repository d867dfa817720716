"""Long lists, split into pages. They are numbered from the oldest, so that a full page never changes."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Protocol

from campaigner.publish.renderer import Renderer


class Dated(Protocol):
    @property
    def time(self) -> datetime: ...


def paginate(
    renderer: Renderer, index: str, template: str, items: Sequence[Dated], size: int, /, **context: Any
) -> None:
    """Writes `1.html`, `2.html` and so on in order, and beside them an index of the latest, newest first."""
    pages = [items[start : start + size] for start in range(0, len(items), size)]
    folder = index.removesuffix("index.html")
    for number, page in enumerate(pages, 1):
        renderer.page(f"{folder}{number}.html", template, items=page, leaf=number, leaves=pages, **context)
    renderer.page(index, template, items=items[-size:][::-1], leaf=None, leaves=pages, **context)
