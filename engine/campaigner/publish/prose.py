"""Markdown from players. It makes no raw HTML, and nothing that a browser would fetch from elsewhere."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import PurePosixPath
from urllib.parse import unquote

from markdown_it.token import Token
from markupsafe import Markup

from campaigner.core.words import slug
from campaigner.publish.pictures import Picture
from campaigner.reading import markup

OPENING = 240
"""About how many characters of a text stand for it on other pages."""
_SCROLLER = '<div class="scroller" role="group" aria-label="Table" tabindex="0">'
_OUTSIDE = re.compile(r"(https?://|mailto:)\S", re.IGNORECASE)
_UNMARKED = re.compile(r"(?:[^\W\d_](?:[^\W_]|[ ,.;:!?'’()-])*(?<! )(?:\n(?=.)|\Z))+")
"""A paragraph with nothing to mark up or to escape, as most notes are. It need not be parsed."""
_AS_TYPED = Markup('<div class="as-typed">{}</div>\n')
_PICTURE = Markup('<img src="{}" width="{}" height="{}" alt="{}" loading="lazy">')


def markdown(
    text: str,
    top: int = 4,
    *,
    pictures: Mapping[str, Picture] | None = None,
    root: str = "",
    anchors: str = "",
) -> Markup:
    """The largest heading gets level `top`. Pictures that the text does not place follow it.

    With `anchors`, each heading has an id that begins so.
    """
    if not pictures and _UNMARKED.fullmatch(text):
        return Markup(f"<p>{text}</p>\n")
    unplaced = dict(pictures or {})
    try:
        html = _html(_anchored(markup.tokens(text), anchors), top, unplaced, root)
    except markup.TooLarge:  # an earlier release took it into the record
        html = _AS_TYPED.format(text)
    return html + Markup().join(_shown(picture, "", root) for picture in unplaced.values())


def opening(text: str) -> str:
    """The first words of its paragraphs, as plain text."""
    try:
        tokens = markup.tokens(text)
    except markup.TooLarge:
        return _shortened(text)
    words = []
    for before, token in pairwise(tokens):
        if before.type == "paragraph_open":
            words += [*map(_words, token.children or ()), " "]
    return _shortened("".join(words))


def _words(token: Token) -> str:
    if token.type in ("softbreak", "hardbreak"):
        return " "
    return token.content if token.type in ("text", "code_inline") else ""


def _shortened(text: str) -> str:
    line = " ".join(text.split())
    if len(line) <= OPENING:
        return line
    whole_words = line[: OPENING + 1].rpartition(" ")[0]
    return f"{whole_words if len(whole_words) > OPENING // 2 else line[:OPENING]}…"


def _anchored(tokens: list[Token], prefix: str) -> list[Token]:
    for token, words in pairwise(tokens if prefix else ()):
        if token.type == "heading_open":
            token.attrs["id"] = prefix + slug(words.content)
    return tokens


def _html(tokens: list[Token], top: int, unplaced: dict[str, Picture], root: str) -> Markup:
    headings = [token for token in tokens if token.type in ("heading_open", "heading_close")]
    shift = top - min((int(token.tag[1]) for token in headings), default=top)
    for token in headings:
        token.tag = f"h{min(6, int(token.tag[1]) + shift)}"
    for token in tokens:
        if token.children:
            token.children = list(_tamed(token.children, unplaced, root))
    html = markup.rendered(tokens)
    # Whatever a player typed has been escaped, so these tags are the renderer's own.
    return Markup(html.replace("<table>", f"{_SCROLLER}<table>").replace("</table>", "</table></div>"))


def _shown(picture: Picture, alt: str, root: str) -> Markup:
    return _PICTURE.format(root + picture.address, picture.width, picture.height, alt or "A player's picture")


def _tamed(tokens: Sequence[Token], unplaced: dict[str, Picture], root: str) -> Iterator[Token]:
    linked = False
    for token in tokens:
        if token.type == "image":
            yield Token("html_inline", "", 0, content=_image(token, unplaced, root))
        elif token.type == "link_open":
            # A relative link would point somewhere else from each page that shows the text.
            linked = bool(_OUTSIDE.match(str(token.attrs["href"])))
            if linked:
                token.attrs["rel"] = "nofollow ugc noopener"
                yield token
        elif token.type != "link_close" or linked:
            yield token


def _image(token: Token, unplaced: dict[str, Picture], root: str) -> Markup:
    source = str(token.attrs["src"])
    if _OUTSIDE.match(source):
        return Markup('<a href="{}" rel="nofollow ugc noopener">{}</a>').format(
            source, token.content or source
        )
    for name in unplaced:
        if _file_name(name) == _file_name(unquote(source)):
            return _shown(unplaced.pop(name), token.content, root)
    return Markup.escape(token.content)


def _file_name(path: str) -> str:
    """A Mac writes accents apart from their letters, and a narrow space before a screenshot's "PM"."""
    return unicodedata.normalize("NFKC", PurePosixPath(path).name)
