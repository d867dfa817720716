"""Gives Pelican and Hugo as many pages as one of our sites has, each with that page's words, as Markdown."""

import html
import re

PELICAN = """\
SITENAME, TIMEZONE, PATH, THEME = "Peer", "UTC", "content", "simple"
ARTICLE_PATHS, PAGE_PATHS, DIRECT_TEMPLATES = [], ["."], []
DISPLAY_PAGES_ON_MENU = False
FEED_ALL_ATOM = CATEGORY_FEED_ATOM = TRANSLATION_FEED_ATOM = AUTHOR_FEED_ATOM = AUTHOR_FEED_RSS = None
"""
HUGO = 'baseURL = "/"\ndisableKinds = ["taxonomy", "term", "RSS", "sitemap", "home", "section"]\n'


def as_markdown(page):
    text = re.sub(r"<(script|style|svg)\b.*?</\1>", "", page, flags=re.DOTALL)
    text = re.sub(r'<a [^>]*?href="([^"]*)"[^>]*>(.*?)</a>', r"[\2](\1)", text, flags=re.DOTALL)
    blocks = re.split(r"</(?:p|li|tr|h\d)>", text)
    return "\n\n".join(
        filter(None, (html.unescape(" ".join(re.sub("<[^>]+>", " ", b).split())) for b in blocks))
    )


def lay_out(site, pelican, hugo):
    """Returns the number of pages."""
    for folder in (pelican / "content", hugo / "content", hugo / "layouts/_default"):
        folder.mkdir(parents=True)
    (pelican / "pelicanconf.py").write_text(PELICAN, encoding="utf-8")
    (hugo / "config.toml").write_text(HUGO, encoding="utf-8")
    (hugo / "layouts/_default/single.html").write_text(
        "<h1>{{ .Title }}</h1>{{ .Content }}", encoding="utf-8"
    )
    pages = sorted(site.rglob("*.html"))
    for number, page in enumerate(pages):
        body = as_markdown(page.read_text(encoding="utf-8"))
        (pelican / f"content/{number}.md").write_text(f"Title: Page {number}\n\n{body}", encoding="utf-8")
        (hugo / f"content/{number}.md").write_text(
            f"---\ntitle: Page {number}\n---\n{body}", encoding="utf-8"
        )
    return len(pages)
