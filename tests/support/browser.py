"""A real browser, and a site served to it from this computer under a sub-path."""

import shutil
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import pytest

from campaigner.publish.server import serving

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-default-apps",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-first-run",
    "--no-pings",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
WIDE = {"viewport": {"width": 1280, "height": 800}}
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


@contextmanager
def chromium():
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    program = next(filter(None, map(shutil.which, NAMES)), None)
    if program is None:
        pytest.skip("there is no chromium on PATH")
    with playwright.sync_playwright() as driver:
        launched = driver.chromium.launch(executable_path=program, args=QUIET)
        yield launched
        launched.close()


@pytest.fixture(scope="module")
def browser():
    """Import this into a test module. Playwright allows one driver at a time, so it ends with the module."""
    with chromium() as launched:
        yield launched


@contextmanager
def visiting(browser, site, **options):
    """A page whose `goto` starts from the site. A console error, or a request elsewhere, fails the test."""
    with serving(site.parent) as server:
        home = f"{server}{quote(site.name)}/"
        context = browser.new_context(base_url=home, **options)
        context.set_default_timeout(20_000)
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on(
            "console", lambda line: line.type == "error" and faults.append(f"{line.text} {line.location}")
        )
        page.on(
            "request", lambda sent: sent.url.startswith((home, "blob:", "data:")) or faults.append(sent.url)
        )
        try:
            yield page
        finally:
            context.close()
        assert faults == []


def serious_faults(page):
    """What axe-core finds serious or critical on the page as it stands."""
    if not AXE.exists():
        pytest.skip("axe-core is not installed; run `npm install --no-package-lock`")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    return [
        (fault["id"], [node["html"][:120] for node in fault["nodes"][:3]])
        for fault in found
        if fault["impact"] in ("serious", "critical")
    ]
