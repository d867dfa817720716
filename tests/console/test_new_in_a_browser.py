"""A new campaign and the map maker in Chromium. The first test is the main path."""

from pathlib import Path

import pytest

from campaigner.console.maker.places_file import places_of
from campaigner.console.maker.shelf import Shelf
from support.browser import PHONE, WIDE, browser, serious_faults  # noqa: F401
from support.consoles import browsing, visiting

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect
SLOW = 60_000
MERROW = Path(__file__).parents[2] / "examples/maps/merrow.webp"


def on_paper(page, across, down):
    """The point of the window that is this share of the way over the map."""
    paper = page.locator(".paper")
    paper.scroll_into_view_if_needed()
    box = paper.bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def name_and_give(page, was, name, start):
    box = page.get_by_label("Name", exact=True)
    expect(box).to_have_value(was, timeout=SLOW)
    expect(box).to_be_focused(timeout=SLOW)
    page.keyboard.type(f"{name}\n")
    page.get_by_label("Belongs to").select_option(label=start)
    page.get_by_role("button", name=f"{name}, {start}").wait_for()


def test_from_nothing_to_a_campaign_on_painted_hexes(browser, tmp_path):  # noqa: F811
    with visiting(tmp_path) as visitor, browsing(browser, visitor, **PHONE) as page:
        page.get_by_role("link", name="Start a campaign").tap()
        page.get_by_role("link", name="Free-form").tap()
        page.get_by_label("Player 1").fill("Ann")
        page.get_by_role("link", name="Make a map").tap()
        page.get_by_label("Across").fill("5")
        page.get_by_label("Down").fill("4")
        page.get_by_role("button", name="Paint hexes").tap()
        page.get_by_role("radio", name="forest").check()
        page.touchscreen.tap(*on_paper(page, 0.36, 0.38))
        page.get_by_role("radio", name="Places").check()
        page.touchscreen.tap(*on_paper(page, 0.36, 0.38))
        name_and_give(page, "B2", "Greenwood", "Start 1")
        page.touchscreen.tap(*on_paper(page, 0.64, 0.62))
        name_and_give(page, "D3", "Eastgate", "Start 2")
        page.get_by_role("button", name="Use this map").tap()
        expect(page.get_by_label("Player 1")).to_have_value("Ann", timeout=SLOW)
        page.get_by_label("Faction 1").fill("Elves")
        page.get_by_role("button", name="Start the campaign").dblclick()
        page.get_by_role("heading", name="Your tray").wait_for()
        record = visitor.console.campaign.record
    wood = record.board.province["greenwood"]
    assert (wood.owner, wood.traits["terrain"], record.settings.bots) == ("elves", "forest", ("blue",))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["Your maps", "free-form"]


@pytest.mark.long
def test_a_picture_by_keyboard_and_mouse(browser, tmp_path):  # noqa: F811
    with visiting(tmp_path) as visitor, browsing(browser, visitor, **WIDE) as page:
        page.get_by_role("link", name="Make a map").click()
        page.get_by_label("Drop a picture").set_input_files(MERROW)
        expect(page.locator(".how")).to_contain_text("add a place", timeout=SLOW)
        page.locator(".paper").press("Enter")
        name_and_give(page, "Place 1", "Middle", "Start 1")
        for key in ("Escape", *["ArrowRight"] * 5):
            page.keyboard.press(key)
            expect(page.locator(".paper")).to_be_focused()
        page.keyboard.press("Enter")
        name_and_give(page, "Place 2", "East", "Start 2")
        page.get_by_role("button", name="Delete").click()
        page.get_by_role("button", name="East").wait_for(state="detached")
        page.get_by_role("button", name="Undo").click()
        page.get_by_role("button", name="East").hover()
        page.mouse.down()
        page.mouse.move(*on_paper(page, 0.7, 0.3), steps=3)
        page.mouse.up()
        expect(page.locator(".judged:not([aria-busy])")).to_contain_text("2 places", timeout=SLOW)
        assert serious_faults(page) == []
        page.get_by_role("radio", name="Join or part").check()
        expect(page.locator(".paper polyline")).to_have_count(1, timeout=SLOW)
        page.get_by_role("button", name="Middle").press("Enter")
        expect(page.locator(".how")).to_contain_text("join Middle to")
        page.get_by_role("button", name="East").press("Enter")
        expect(page.locator(".judged")).to_contain_text("cannot be reached", timeout=SLOW)
        page.get_by_role("button", name="Use this map").click()
        page.wait_for_url("**/console/new?*")
        assert serious_faults(page) == []
        page.get_by_role("link", name="Banners").click()
        page.get_by_label("Player 1").fill("Ann")
        page.get_by_role("button", name="Start the campaign").click()
        expect(page.locator(".errors")).to_contain_text("Press Edit", timeout=SLOW)
        assert serious_faults(page) == []
    middle, east = places_of(Shelf(tmp_path).find("merrow").text).provinces
    assert middle.anchors[0] == pytest.approx((750, 500), abs=3)
    assert east.anchors[0] == pytest.approx((1050, 300), abs=3)


@pytest.mark.long
def test_five_presses_reach_a_desk_and_four_more_give_an_order(browser, tmp_path):  # noqa: F811
    with visiting(tmp_path) as visitor, browsing(browser, visitor, **WIDE) as page:
        page.get_by_role("link", name="Start a campaign").click()
        page.get_by_role("link", name="Free-form").click()
        page.get_by_label("Player 1").fill("Ann")
        page.get_by_role("button", name="Start the campaign").click()
        page.get_by_role("link", name="Ann").filter(has_text="Meridian").click()
        expect(page.locator("#desk")).to_have_attribute("data-engine", "ready", timeout=SLOW)
        page.get_by_role("button", name="Make an announcement").click()
        page.locator("#desk textarea").first.fill("We come in peace.")
        page.locator("#desk form .desk-main").click()
        page.get_by_role("link", name="Apply 1 order").click()
        page.get_by_role("button", name="Apply", exact=True).click()
        expect(page.locator(".happened")).to_contain_text("Applied", timeout=SLOW)
    assert len(list(tmp_path.glob("free-form/orders/compact/*.yaml"))) == 1
