"""Parses players' Markdown, within limits on what it makes: a few lines can stand for megabytes of HTML."""

import re
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_core import StateCore
    from markdown_it.token import Token

MAX_HTML = 200_000
MAX_GROWTH = 20
"""How many characters of HTML one typed character may make, so that many short notes are bounded too."""
ALWAYS_ALLOWED = 2_000
MAX_CELLS = 4_000
MAX_BLOCK_DEPTH = 8
MAX_INLINE_DEPTH = 20

_EXPANDS = re.compile(r"[|\t]|\]:|>>|^[ >*+\-\d.)]{8}", re.MULTILINE)
"""A table, a link's definition, or a margin wide enough for deep nesting."""
_CONTAINERS = ("blockquote", "li")


class TooLarge(Exception):
    """Says which limit the text is past, and what would work."""


def could_expand(text: str) -> bool:
    """False for nearly every note, which then needs no parser."""
    emphasis = sum(map(text.count, "*_~"))
    return len(text) * MAX_GROWTH > MAX_HTML or emphasis > MAX_INLINE_DEPTH or bool(_EXPANDS.search(text))


def tokens(text: str) -> list["Token"]:
    """Raises `TooLarge`, before much time or memory is spent."""
    limit = _html_limit(text)
    parsed = _parser().parse(text)
    inline = [child for token in parsed for child in token.children or ()]
    if _depth(token for token in parsed if token.tag in _CONTAINERS) > MAX_BLOCK_DEPTH:
        raise TooLarge(f"has lists or quotations nested more than {MAX_BLOCK_DEPTH} deep; flatten them")
    if _depth(inline) > MAX_INLINE_DEPTH:
        raise TooLarge(f"has emphasis nested more than {MAX_INLINE_DEPTH} deep; use fewer `*` and `_`")
    # The uses of a link share one address until they are rendered.
    addresses = sum(len(str(value)) for token in inline for value in token.attrs.values())
    if addresses > limit or len(rendered(parsed)) > limit:
        raise _too_much_html(limit)
    return parsed


def rendered(parsed: list["Token"]) -> str:
    html: str = _parser().renderer.render(parsed, _parser().options, {})
    return html


def _html_limit(text: str) -> int:
    return min(MAX_HTML, max(ALWAYS_ALLOWED, MAX_GROWTH * len(text)))


def _too_much_html(limit: int) -> TooLarge:
    return TooLarge(
        f"makes more than {limit:,} characters of HTML, the limit for text of its length; "
        "use a long link fewer times, or a smaller table"
    )


def _depth(parsed: Iterable["Token"]) -> int:
    deepest = depth = 0
    for token in parsed:
        depth += token.nesting
        deepest = max(deepest, depth)
    return deepest


class _CellCounter(list["Token"]):
    """Stops the parser in the middle of a table, since it fills out every row to the width of the first."""

    def __init__(self, html_limit: int) -> None:
        super().__init__()
        self._html_limit = html_limit
        self._cells = 0

    def append(self, token: "Token") -> None:
        if token.type in ("th_open", "td_open"):
            self._cells += 1
            if self._cells > MAX_CELLS:
                raise TooLarge(
                    f"has tables of more than {MAX_CELLS:,} cells in all; use fewer rows or columns"
                )
            if self._cells * len("<td></td>") > self._html_limit:
                raise _too_much_html(self._html_limit)
        super().append(token)


def _count_cells(state: "StateCore") -> None:
    state.tokens = _CellCounter(_html_limit(state.src))


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # slow to import

    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    parser.core.ruler.before("block", "count_cells", _count_cells)
    return parser
