"""The main paths in Firefox and WebKit. Every other browser test is in Chromium."""

import pytest

from campaigner.publish.server import serving
from campaigner.trust.sealing import BEGIN
from support import consoles
from support.desk import Club
from support.webdrivers import Window, firefox, webkit

pytestmark = pytest.mark.long


@pytest.fixture(params=[360, 1280])
def width(request):
    return request.param


@pytest.fixture(params=[firefox, webkit])
def window(request, width, tmp_path):
    with request.param(width) as driver:
        yield Window(driver, width, tmp_path / "pictures")


@pytest.fixture(scope="module")
def italy(tmp_path_factory):
    return Club.start(tmp_path_factory.mktemp("italy") / "italy", "italian-wars", "milan", "venice").publish()


def put_in(window, club):
    """Takes the file that is ready to leave, as the umpire would, and gives its text."""
    window.press("Show the file")
    text = window.text("#desk-text")
    club.merge(window.text("details:has(> #desk-text) code"), text)
    club.publish()
    return text


def test_the_site_is_read_and_its_map_zoomed_and_replayed(window, lively):
    with serving(lively.folder) as home:
        for name in ("chronicle/1", "faction/normans", "province/mahdia", "dice/index", "rules", "index"):
            window.driver.get(f"{home}{name}.html")
            window.look(name.partition("/")[0])
        window.press("", "[data-zoom=in]")
        window.find(".viewport.zoomed")
        window.look("zoomed")
        window.press("Timeline")
        window.press("", "[data-move='-1']")
        window.find(f"[data-step='{lively.campaign.show()['step'] - 1}']")
        window.look("timeline")


def test_a_key_is_made_and_a_sealed_order_is_judged_sent_and_followed(window, italy, tmp_path):
    club = italy.copy(tmp_path / "campaign")
    with serving(club.site) as home:
        window.driver.get(f"{home}desk/index.html#milan/key")
        window.press("Make my key")
        window.press("Save my private link")
        window.find(".desk-toast", "Copied")
        window.look("key")
        put_in(window, club)

        window.driver.get(f"{home}desk/index.html?again#milan")
        desk = window.find("#desk:not([data-engine=loading]):has(.desk-menu)")
        assert desk.get_attribute("data-engine") == "ready", "on a busy machine it may be given up as stalled"
        window.look("orders")
        window.press("Write a private letter")
        window.press("Venice", "[data-field=to] label")
        window.find("[data-field=text] textarea").send_keys("Come at once.")
        window.find(".desk-reading", "Venice")
        window.look("form")
        window.press("Add this order")
        window.press("Send 1 order")
        window.find("#seal:checked")
        window.look("send")
        assert put_in(window, club).startswith(BEGIN)

        window.driver.refresh()
        window.press("Orders", ".desk-bar a")
        window.find(".desk-group", "Carried out")
        window.press("Dispatch")
        window.find("#desk-panel", "Treasury")
        window.look("dispatch")


def test_a_turn_is_played_in_the_console(window, tmp_path):
    (tmp_path / "games").mkdir()
    with consoles.visiting(tmp_path / "games") as visitor:
        window.driver.get(visitor.access.address)
        window.look("start")
        window.press("Play now")
        window.press("The Norman Kingdom")
        window.press("", "button[value=normans]")
        window.find("#desk[data-engine=ready] .desk-caption", "Turn 1")
        window.look("desk")
        window.press("Apply", ".desk-bar a")
        window.press("Done", "label")
        window.press("Apply", "button")
        window.find(".happened", "Applied")
        for name in ("seats", "settings", "rules"):
            window.driver.get(f"{visitor.access.origin}/console/{name}")
            window.look(name)
