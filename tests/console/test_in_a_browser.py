"""The console in Chromium. The first test is the main path."""

import pytest

from support.browser import CLIPBOARD, PHONE, WIDE, browser, serious_faults  # noqa: F401
from support.campaigns import Campaign
from support.consoles import browsing, visiting

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect
SLOW = 60_000


def announce(page, words):
    """As far as the page with Apply on it."""
    page.get_by_role("button", name="Make an announcement").click()
    page.locator("#desk textarea").first.fill(words)
    page.locator("#desk form .desk-main").click()
    page.get_by_role("link", name="Apply 1 order").click()


def files_of(club, sender):
    return club.git("ls-files", f"orders/{sender}/*.yaml").split()


def test_from_nothing_to_a_second_turn_against_a_bot(browser, tmp_path):  # noqa: F811
    with visiting(tmp_path) as visitor, browsing(browser, visitor, **PHONE) as page:
        page.get_by_role("link", name="Play now").click()
        page.get_by_role("button", name="The Norman Kingdom").click()
        page.locator("button[value=normans]").click()
        expect(page.locator("#desk")).to_have_attribute("data-engine", "ready", timeout=SLOW)
        expect(page.locator(".desk-caption")).to_contain_text("Turn 1")
        page.get_by_role("link", name="Apply", exact=True).click()
        page.get_by_label("Done for this phase").check()
        page.get_by_role("button", name="Apply", exact=True).dblclick()
        expect(page.locator(".happened")).to_contain_text("Applied", timeout=SLOW)
        expect(page.locator(".desk-headline")).to_have_text("Your move")
        expect(page.locator(".desk-caption")).not_to_contain_text("Turn 1: Norman")
        club = Campaign(visitor.console.campaign.root)
    assert len(files_of(club, "normans")) == 1
    assert club.git("status", "--porcelain") == ""


@pytest.mark.long
def test_an_apply_whose_answer_is_lost_counts_once(browser, umpire, club):  # noqa: F811
    def lose_the_answer(route):
        route.fetch(headers=route.request.headers | {"Origin": umpire.access.origin})
        route.abort()

    with browsing(browser, umpire, **WIDE) as page:
        page.get_by_role("link", name="The umpire").click()
        announce(page, "<img src=x onerror=alert(1)>")
        page.route("**/console/apply", lose_the_answer, times=1)
        page.get_by_role("button", name="Apply", exact=True).click()
        expect(page.locator(".errors")).to_contain_text("does not answer", timeout=SLOW)
        page.get_by_role("button", name="Apply again").click()
        expect(page.locator(".happened")).to_contain_text("Applied", timeout=SLOW)
        assert page.locator(".desk-card[data-file], .desk-draft, img[src=x]").count() == 0
    assert len(files_of(club, "umpire")) == 1


@pytest.mark.long
def test_under_fog_orders_are_sealed_and_the_umpire_sees_secrets_only_on_asking(browser, tmp_path):  # noqa: F811
    with visiting(tmp_path) as visitor:
        visitor.post("/console/play/begin", {"game": "italian-wars", "seat": "milan"})
        club = Campaign(visitor.console.campaign.root)
        with browsing(browser, visitor, **WIDE) as page:
            fetched = []
            page.on("request", lambda request: "/own/" in request.url and fetched.append(request.url))
            page.get_by_role("link", name="The umpire").last.click()
            page.get_by_text("You see only what is public").wait_for()
            assert fetched == []
            page.get_by_role("button", name="Show the secrets").click()
            page.get_by_text("secrets are on show").wait_for()
            assert len(fetched) == 1
            page.goto("/desk/index.html#milan/file")
            page.get_by_label("Done for this phase").check()
            page.get_by_role("button", name="Apply", exact=True).click()
            page.locator(".happened").wait_for()
    (file,) = files_of(club, "milan")
    assert (club.root / file).read_text().startswith("-----BEGIN AGE")


@pytest.mark.long
def test_an_evening_on_a_phone(browser, umpire, club):  # noqa: F811
    with browsing(browser, umpire, **PHONE, **CLIPBOARD) as page:
        page.get_by_label("Paste the players").fill("Normans\norder: announce\ntext: We sail")
        page.get_by_role("button", name="Read it").click()
        page.get_by_role("button", name="Apply these orders").click()
        page.get_by_text("Applied the orders in 1 message").wait_for()
        page.get_by_role("button", name="Copy the news").click()
        page.get_by_role("button", name="Copied").wait_for()
        assert "We sail" in page.evaluate("navigator.clipboard.readText()")

        page.get_by_role("link", name="Players", exact=True).click()
        page.get_by_role("group", name="Arabs").get_by_label("A bot plays").check()
        page.get_by_role("button", name="Save the seats").click()
        page.get_by_text("Saved.").wait_for()

        page.get_by_role("link", name="Settings", exact=True).click()
        before = club.git("rev-parse", "HEAD")
        page.get_by_role("button", name="Save the settings").click()
        page.get_by_text("Saved.").wait_for()
        assert club.git("rev-parse", "HEAD") == before, "a form that is not touched changes nothing"

        page.get_by_role("link", name="Rules", exact=True).click()
        page.get_by_label("rules.yaml").fill("numbres: {prize: 3}")
        page.get_by_role("button", name="Line 1").wait_for()
        page.get_by_label("rules.yaml").fill("")
        expect(page.locator(".verdict-on:not([aria-busy])")).to_be_empty(timeout=SLOW)
        page.get_by_label("rules.yaml").fill("numbers: {prize: 3}")
        page.get_by_text("No mistakes").wait_for()
        page.get_by_role("button", name="Save").click()
        page.get_by_text("Saved.").wait_for()

        page.get_by_role("link", name="The site").click()
        page.get_by_role("link", name="Back to the console").click()
        for name in ("", "start", "play", "seats", "settings", "rules", "simulate", "github"):
            page.goto(f"/console/{name}")
            assert page.evaluate("document.documentElement.scrollWidth") <= 360, name
            assert serious_faults(page) == [], name
    assert "bots: [arabs]" in (club.root / "campaign.yaml").read_text(encoding="utf-8")
