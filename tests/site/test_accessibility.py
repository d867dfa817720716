"""axe-core on every kind of page, by day and by night. CI has a few such checks among its other tests."""

import re

import pytest

from campaigner.trust.secret import Secret
from support import consoles
from support.browser import PHONE, WIDE, browser, serious_faults, visiting  # noqa: F401
from support.desk import Club, Player

# ruff: noqa: F811

pytestmark = pytest.mark.long
UNFOLD = "document.querySelectorAll('details').forEach((each) => { each.open = true })"


class Inspector:
    def __init__(self, page):
        self.page = page
        self.faults = []

    def inspect(self):
        """On a phone by night, and on a wide screen by day."""
        self.page.evaluate(UNFOLD)
        for theme, screen in (("light", WIDE), ("dark", PHONE)):
            self.page.emulate_media(color_scheme=theme)
            self.page.set_viewport_size(screen["viewport"])
            self.faults += [(self.page.url, theme, fault) for fault in serious_faults(self.page)]

    def open(self, *addresses):
        for address in addresses:
            assert self.page.goto(address).ok
            self.inspect()


def kinds_of_page(site):
    """Those at the top, and of each folder its index and one other."""
    names = [name for name in site.names("**/*.html") if not name.startswith("desk/")]
    return {re.sub(r"/(?!index\.html)[^/]+", "/*", name): name for name in names}


def test_the_site_and_the_book(browser, lively, demo_site):
    seen = {}
    faults = []
    for site in (lively, demo_site("norman-africa", to_end=True), demo_site("mediterranean")):
        new = {kind: name for kind, name in kinds_of_page(site).items() if kind not in seen}
        seen |= new
        with visiting(browser, site.folder) as page:
            inspector = Inspector(page)
            inspector.open(*{"index.html", *new.values()})
        faults += inspector.faults
    assert faults == []
    assert {"book.html", "battle/*", "ledgers/*/*", "timeline.html"} <= seen.keys()


def test_the_desk(browser, tmp_path):
    key = Secret.generate()
    club = Club.start(tmp_path / "c", "banners", "hart", "otter", engine=False)
    club.send("hart", f"order: key\nkey: {key.recipient}\n")
    club.send(
        "hart", "- {order: done, for-phase: marches}\n- {order: march}\n- {order: standing, do: pass}\n"
    )
    with visiting(browser, club.publish().site) as page:
        inspector = Inspector(page)
        player = Player(page, club).visit(f"hart/key/{key.identity}")
        for address in ("/", "umpire", "otter/key", "hart/key", "hart/dispatch", "hart/at/kingsmead", "hart"):
            player.turn_to(address)
            inspector.inspect()
        for words in (
            "2: marches",
            "March",
            "Add this order",
            "Cancel",
            "Done for that",
            "Send 1",
            "as an issue",
        ):
            player.tap(words, "#desk-panel")
            inspector.inspect()
    assert inspector.faults == []


def test_the_console(browser, tmp_path):
    club = Club.start(tmp_path / "c", "banners", "hart", "otter", engine=False)
    with consoles.visiting(club.campaign.root) as visitor, consoles.browsing(browser, visitor) as page:
        inspector = Inspector(page)
        names = (
            "",
            "start",
            "play",
            "new",
            "new/free-form",
            "seats",
            "settings",
            "rules",
            "simulate",
            "github",
        )
        inspector.open(*(f"/console/{name}" for name in (*names, "maps")))
        page.get_by_role("button", name="Paint hexes").click()
        page.locator(".paper").wait_for()
        inspector.inspect()
        inspector.open("/desk/index.html")
    assert inspector.faults == []
