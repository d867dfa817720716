"""The campaign as one HTML file, which needs no other and prints well."""

import re
from base64 import b64encode
from dataclasses import replace
from functools import partial
from itertools import islice

from markupsafe import Markup

from campaigner.atlas.drawing import plates
from campaigner.core.view import View
from campaigner.core.words import listed
from campaigner.publish import badges, pages, rules_text
from campaigner.publish.chronicle import ShownEvent
from campaigner.publish.ending.awards import awards
from campaigner.publish.ending.chapters import as_view, chapters, whole_course
from campaigner.publish.folder import layered
from campaigner.publish.history import History
from campaigner.publish.pictures import Picture
from campaigner.publish.renderer import Renderer

ADDRESS = "book.html"
GRAPHS = 2
"""As many as fit on a page with the standings."""
COUNTERS = 3
KINDS = {"woff2": "font/woff2", "svg": "image/svg+xml", "jpg": "image/jpeg"}
"""Of files, by their suffix. Any other is taken for the picture that it says it is."""
_URL = re.compile(r"""url\(["']?([^"')]+)["']?\)""")


def book(renderer: Renderer, history: History) -> str:
    record = renderer.record
    moments = whole_course(history)
    inline_badges = {id: badge.inline for id, badge in renderer.badges.items()}
    has_map = bool(record.board.provinces)

    def plate(view: View, label: str, outlined: list[str]) -> Markup:
        return Markup(plates.plate(renderer.chart, history.board, view, label, outlined))

    return renderer.render(
        ADDRESS,
        "book.html",
        style=_style(renderer),
        common=Markup(plates.common(renderer.chart, history.board, inline_badges) if has_map else ""),
        plate=plate,
        as_view=as_view,
        entries=history.entries,
        opening=moments[0],
        chapters=chapters(history, _ending(record.view, history)),
        pictures_of=partial(_pictures, history),
        battles=history.battles,
        awards=list(awards(history, moments, rules_text.words(record.ruleset))),
        graphs=dict(islice(pages.graphs(record, history, list(record.view.factions)).items(), GRAPHS)),
        scoring=rules_text.scoring(record.game()),
        columns=pages.counters(record)[:COUNTERS],
        struck=len(history.struck),
    )


def _ending(view: View, history: History) -> str:
    if not view.finished:
        return "The story so far"
    return f"Victory for {listed(map(history.board.who, view.winners))}" if view.winners else "The end"


def _written_in(name: str, content: bytes) -> str:
    suffix = name.rpartition(".")[2].lower()
    return f"data:{KINDS.get(suffix, f'image/{suffix}')};base64,{b64encode(content).decode()}"


def _pictures(history: History, shown: ShownEvent) -> dict[str, Picture]:
    files = history.event_filter.picture_store.files
    return {
        name: replace(picture, address=_written_in(picture.address, files[picture.address]))
        for name, picture in shown.pictures.items()
    }


def _style(renderer: Renderer) -> Markup:
    """The site's own, so that the book has the campaign's look, with the fonts and badges written in."""
    paths = layered(renderer.record.root, "site")
    made = dict(badges.files(renderer.badges))

    def written_in(url: re.Match[str]) -> str:
        name = url[1]
        content = paths[name].read_bytes() if name in paths else made.get(name)
        return url[0] if content is None else f"url({_written_in(name, content)})"

    sheets = (paths["style.css"].read_bytes(), made.get("badges.css", b""), paths["book.css"].read_bytes())
    css = b"".join(sheets).decode(errors="replace")
    return Markup(_URL.sub(written_in, css).replace("</", "<\\/"))
