"""The site in Chromium, as a reader on a phone meets it: by night, in Arabic, and after some days away."""

from datetime import timedelta

import pytest
from PIL import Image

from campaigner.record.campaign import Record
from support.browser import PHONE, browser, serious_faults, visiting  # noqa: F401
from support.campaigns import Campaign

ARABIC = "عبرنا النهر قبل الفجر."


@pytest.fixture(scope="module")
def site(tmp_path_factory, site_of):
    campaign = Campaign.start(tmp_path_factory.mktemp("war") / "war", "norman-africa")
    campaign.send("normans/a", "{order: announce, text: Old news.}", "2025-03-03T10:00")
    campaign.send("arabs/a", f"{{order: story, title: Dawn, text: {ARABIC}}}", "2025-03-03T11:00")
    campaign.advance("2025-03-03T12:00")
    return site_of(campaign)


@pytest.fixture
def page(browser, site):  # noqa: F811
    with visiting(browser, site.folder, color_scheme="dark", **PHONE) as opened:
        yield opened


def test_the_site_and_the_desk_are_dark_by_night_and_still_legible(page):
    for address, ready in (("chronicle/1.html", ".entry"), ("desk/index.html#normans", "#desk-panel > *")):
        page.goto(address)
        page.wait_for_selector(ready)
        assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(30, 25, 19)"
        assert serious_faults(page) == []


def test_arabic_runs_from_the_right_with_no_drop_capital(page, site):
    page.goto(*site.names("story/*"))
    styles = "p => [getComputedStyle(p).direction, getComputedStyle(p, '::first-letter').initialLetter]"
    assert page.locator(".prose p").evaluate(styles) == ["rtl", "normal"]


def test_the_tabs_take_one_row_and_the_zoom_button_stays_put_and_leaves_the_keys_working(page):
    page.goto("timeline.html")
    assert len(set(page.locator(".masthead nav a").evaluate_all("all => all.map(a => a.offsetTop)"))) == 1
    button = page.get_by_label("Zoom in")
    place = button.bounding_box()
    button.tap()
    button.tap()
    assert button.bounding_box() == place
    left = page.locator(".viewport > svg").bounding_box()["x"]
    page.keyboard.press("ArrowLeft")
    assert page.locator(".viewport > svg").bounding_box()["x"] == pytest.approx(left + 80)


def test_the_front_page_saves_its_map_and_knows_a_start_that_is_still_to_come(page, site):
    page.goto("index.html")
    assert "has not begun" not in page.inner_text("main")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save as picture").click()
    with Image.open(saved.value.path()) as picture:
        assert picture.format == "PNG"
        assert picture.getcolors(256) is None
    page.clock.set_fixed_time(Record(site.campaign.root).settings.start - timedelta(days=1))
    page.reload()
    assert "has not begun" in page.inner_text("main")
    assert "The campaign opened" not in page.inner_text("main")


def test_a_returning_reader_is_told_only_what_is_new(page):
    page.goto("index.html")
    since = page.locator("[data-since]")
    assert not since.is_visible()
    page.evaluate("""() => {
        const [key] = Object.keys(localStorage), visit = JSON.parse(localStorage[key]);
        visit.step -= 1;
        visit.scores[Object.keys(visit.scores)[0]] -= 2;
        localStorage[key] = JSON.stringify(visit);
        sessionStorage.clear();
    }""")
    for _ in range(2):
        page.reload()
        since.wait_for()
    assert ["Dawn" in line for line in since.locator("li").all_inner_texts()] == [True]
    assert "+2" in since.inner_text()
    since.get_by_role("button").click()
    page.reload()
    assert not since.is_visible()
