"""The site in Chromium, served under a sub-path. Any console error or request elsewhere fails a test."""

from datetime import datetime, timedelta
from itertools import islice

import msgspec
import pytest

from campaigner import atlas
from campaigner.core.view import View
from campaigner.publish.chronicle import PAPERWORK
from campaigner.record.campaign import Record
from support.browser import PHONE, browser, serious_faults, visiting  # noqa: F401

SHEET = ".viewport > svg"
SIDEWAYS = "document.documentElement.scrollWidth > innerWidth || innerWidth > 360"
FILLS = "shapes => Object.fromEntries(shapes.map(s => [s.dataset.province, s.getAttribute('fill')]))"


@pytest.fixture
def visit(browser):  # noqa: F811
    return lambda site, **options: visiting(browser, site.folder, **options)


@pytest.fixture
def small(demo_site):
    return demo_site("norman-africa")


def faults_on(page, addresses):
    for address in addresses:
        page.goto(address)
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        yield from ((address, fault) for fault in serious_faults(page))
        if page.evaluate(SIDEWAYS):
            yield address, "is wider than a phone"


def test_every_kind_of_page_is_accessible_and_fits_a_phone(visit, lively, demo_site):
    with visit(lively, **PHONE) as page:
        kinds = ("battles/index.html", "chronicle/1.html", "dice/index.html", "diplomacy/index.html")
        more = ("faction/normans.html", "province/mahdia.html", *lively.names("battle/*"))
        assert list(faults_on(page, (*lively.names("*.html"), *kinds, *more))) == []
    with visit(demo_site("mediterranean"), **PHONE) as page:
        assert list(faults_on(page, ("ledgers/index.html", "ledgers/venice/1.html"))) == []


def test_the_mouse_zooms_and_pans_and_a_drag_is_no_click(visit, small):
    with visit(small) as page:
        page.goto("index.html")
        sheet = page.locator(SHEET)
        whole, tunis = sheet.bounding_box(), page.locator("[data-province=tunis]").bounding_box()
        x, y = tunis["x"] + tunis["width"] / 2, tunis["y"] + tunis["height"] / 2
        page.mouse.move(x, y)
        page.mouse.wheel(0, -200)
        page.wait_for_selector(".viewport.zoomed")
        near = sheet.bounding_box()
        assert near["width"] > 1.5 * whole["width"]
        assert (x - near["x"]) / near["width"] == pytest.approx((x - whole["x"]) / whole["width"], abs=0.01)
        page.mouse.down()
        page.mouse.move(x + 60, y + 20, steps=3)
        page.mouse.up()
        assert sheet.bounding_box()["x"] == pytest.approx(near["x"] + 60, abs=1)
        assert page.url.endswith("index.html")
        page.get_by_label("All of the map").click()
        assert sheet.bounding_box() == whole
        page.locator("[data-at=tunis]").last.click()
        page.wait_for_url("**/province/tunis.html")


def test_the_keyboard_zooms_and_pans(visit, small):
    with visit(small) as page:
        page.goto("index.html")
        page.focus(".viewport")
        boxes = [page.locator(SHEET).bounding_box()]
        for key in ("+", "ArrowRight", "0"):
            page.keyboard.press(key)
            boxes.append(page.locator(SHEET).bounding_box())
        whole, near, moved, again = boxes
        assert near["width"] == pytest.approx(1.5 * whole["width"])
        assert moved["x"] < near["x"]
        assert again == whole


def test_on_a_phone_the_map_zooms_by_pinch_and_a_tap_opens_a_province(visit, small):
    """Situation 15."""
    with visit(small, **PHONE) as page:
        page.goto("index.html")
        sheet, screen = page.locator(SHEET), page.context.new_cdp_session(page)
        sheet.scroll_into_view_if_needed()
        whole = sheet.bounding_box()

        def touch(*moves):
            y = whole["y"] + whole["height"] / 2
            for nth, fingers in enumerate((*moves, ())):
                kind = "touchEnd" if not fingers else "touchMove" if nth else "touchStart"
                points = [{"x": x, "y": y, "id": id} for id, x in enumerate(fingers)]
                screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            return sheet.bounding_box()

        near = touch((150, 210), (130, 230), (90, 270))
        assert near["width"] == pytest.approx(3 * whole["width"], rel=0.05)
        assert touch((200,), (170,), (140,))["x"] == pytest.approx(near["x"] - 60, abs=2)
        page.get_by_label("All of the map").tap()
        page.locator("[data-at=tunis]").last.tap()
        page.wait_for_url("**/province/tunis.html")


def test_a_layer_recolours_the_map_and_its_key(visit, demo_site):
    site = demo_site("mapgame")
    record = Record(site.campaign.root)
    key, layer = next(iter(record.view.layers.items()))
    with visit(site) as page:
        page.goto("index.html")
        for title, shown in ((layer.title, key), ("Owner", None)):
            page.get_by_role("link", name=title, exact=True).click()
            fills = page.locator("[data-province]").evaluate_all(FILLS)
            assert fills == atlas.fills(record.board, record.view, shown)
            assert (next(iter(layer.legend)) in page.inner_text("[data-legend]:visible")) == bool(shown)


def test_the_timeline_shows_each_step_as_it_was(visit, demo_site):
    site = demo_site("mediterranean")
    record = Record(site.campaign.root)
    chart, history = atlas.load_chart(record.chart.parent), list(islice(record.history(), 400))
    same = """marks => {
        const overlay = document.querySelector('[data-overlay]'), wanted = overlay.cloneNode();
        wanted.innerHTML = marks;
        return wanted.isEqualNode(overlay);
    }"""
    with visit(site) as page:
        for number in (399, 0, 200, 199):
            page.goto(f"timeline.html#step-{number}")
            page.wait_for_selector(f"[data-step='{number}']")
            step, public = history[number]
            view = msgspec.convert(public["view"], View)
            assert page.locator("[data-province]").evaluate_all(FILLS) == atlas.fills(record.board, view)
            assert page.evaluate(same, atlas.overlay(chart, record.board, view))
            told = sorted(step.events, key=lambda event: (not event.headline, event.kind in PAPERWORK))
            assert page.locator("[data-lines] p").all_inner_texts() == [event.text for event in told]


def test_the_timeline_steps_plays_and_keeps_its_address(visit, lively):
    last = lively.campaign.show()["step"]
    with visit(lively) as page:
        page.goto("timeline.html#step-99999")
        page.wait_for_selector(f"[data-step='{last}']")
        page.get_by_label("Step back").click()
        page.wait_for_url(f"**#step-{last - 1}")
        page.goto("timeline.html#step-0")
        page.get_by_label("Speed").select_option(label="Gallop")
        page.get_by_role("button", name="Play").click()
        page.wait_for_url(f"**#step-{last}")
        page.get_by_role("link", name=f"Step {last} in the chronicle").click()
        assert "The umpire rolled" in page.inner_text(":target")


def test_deadlines_are_given_in_the_readers_zone(visit, built, young):
    with visit(built(young), timezone_id="Asia/Tokyo") as page:
        page.goto("index.html")
        assert "10 March 2025, 23:59 UTC (Tue 11 Mar, 08:59 your time)" in page.inner_text(".waits")


def test_the_site_can_be_read_without_javascript(visit, small):
    with visit(small, java_script_enabled=False) as page:
        page.goto("index.html")
        assert page.locator("[data-province=tunis]").is_visible()
        assert page.locator("button:visible").count() == 0
        page.get_by_role("link", name="Timeline").click()
        page.locator("noscript a").click()
        assert "The campaign opened." in page.inner_text("main")


def test_the_front_page_says_when_a_deadline_is_long_past(visit, young, built):
    young.edit("campaign.yaml", "options:", "repository: club/war\noptions:")
    young.commit("2025-03-03T10:00")
    young.advance("2025-03-03T11:00")
    with visit(built(young)) as page:
        page.goto("index.html")
        notice = page.locator("[data-overdue]")
        deadline = datetime.fromisoformat(notice.get_attribute("data-overdue"))
        for hours, shown in ((3, False), (5, True)):
            page.clock.set_fixed_time(deadline + timedelta(hours=hours))
            page.reload()
            assert notice.is_visible() == shown
