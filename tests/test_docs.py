"""The manual's links lead somewhere, and its index leaves no page out."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[1]
INDEX = ROOT / "docs/README.md"
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/**/*.md"))]


@cache
def html(page):
    return MarkdownIt().enable("table").render(page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"<h\d>(.*?)</h\d>", html(page))
    return {re.sub(r"<.*?>|&\w+;|[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each relative link or picture."""
    for address in re.findall(r'<(?:a href|img src)="(.*?)"', html(page)):
        parts = urlsplit(address)
        if not parts.scheme:
            file = (page.parent / parts.path).resolve() if parts.path else page
            yield file, parts.fragment


def test_every_relative_link_and_anchor_resolves():
    broken = [
        f"{page.relative_to(ROOT)}: {file.name}#{anchor}"
        for page in PAGES
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_index_lists_every_page():
    listed = {file for file, _ in links(INDEX)}
    assert set(PAGES) - listed == {INDEX, ROOT / "README.md"}
