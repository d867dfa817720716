"""Markdown from players. It makes no raw HTML, and nothing that a browser would fetch from elsewhere."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from campaigner.publish.pictures import Picture

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
_SCROLLER = '<div class="scroller" role="group" aria-label="Table" tabindex="0">'
_OUTSIDE = re.compile(r"(https?://|mailto:)\S", re.IGNORECASE)
_UNMARKED = re.compile(r"(?:[^\W\d_](?:[^\W_]|[ ,.;:!?'’()-])*(?<! )(?:\n(?=.)|\Z))+")
"""A paragraph with nothing to mark up or to escape, as most notes are. It need not be parsed."""
_PICTURE = Markup('<img src="{}" width="{}" height="{}" alt="{}" loading="lazy">')


def markdown(
    text: str,
    top: int = 4,
    *,
    pictures: Mapping[str, Picture] | None = None,
    root: str = "",
) -> Markup:
    """The largest heading gets level `top`. Pictures that the text does not place follow it."""
    if not pictures and _UNMARKED.fullmatch(text):
        return Markup(f"<p>{text}</p>\n")
    tokens = _MARKDOWN.parse(text)
    headings = [token for token in tokens if token.type in ("heading_open", "heading_close")]
    shift = top - min((int(token.tag[1]) for token in headings), default=top)
    for token in headings:
        token.tag = f"h{min(6, int(token.tag[1]) + shift)}"
    unplaced = dict(pictures or {})
    for token in tokens:
        if token.children:
            token.children = list(_tamed(token.children, unplaced, root))
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    # Whatever a player typed has been escaped, so these tags are the renderer's own.
    html = html.replace("<table>", f"{_SCROLLER}<table>").replace("</table>", "</table></div>")
    return Markup(html) + Markup().join(_shown(picture, "", root) for picture in unplaced.values())


def _shown(picture: Picture, alt: str, root: str) -> Markup:
    return _PICTURE.format(root + picture.address, picture.width, picture.height, alt or "A player's picture")


def _tamed(tokens: Sequence[Token], unplaced: dict[str, Picture], root: str) -> Iterator[Token]:
    linked = False
    for token in tokens:
        if token.type == "image":
            yield Token("html_inline", "", 0, content=_image(token, unplaced, root))
        elif token.type == "link_open":
            # A relative link would point somewhere else from each page that shows the text.
            if linked := bool(_OUTSIDE.match(str(token.attrs["href"]))):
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
        if PurePosixPath(name).name == PurePosixPath(unquote(source)).name:
            return _shown(unplaced.pop(name), token.content, root)
    return Markup.escape(token.content)
