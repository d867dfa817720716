"""A real campaign with a site and a clock, and a player at its desk. No link to GitHub is followed."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest import mock
from urllib.parse import parse_qs, urlsplit
from uuid import uuid4

import pytest

from campaigner.publish.build import build
from campaigner.rulesets import bundled_rulesets
from campaigner.trust.secret import Secret
from support.campaigns import START, Campaign
from support.desk_engine import build_with_engine

REPOSITORY = "example/campaign"
THUMB = Path(__file__).with_name("thumb.js").read_text(encoding="utf-8")
STAY = "addEventListener('click', (event) => event.target.closest('a[target]') && event.preventDefault())"
AT_REST = """() => {
    const desk = document.querySelector("#desk");
    const busy = desk?.matches("[aria-busy], .shifting, :has([aria-busy])");
    return !busy && ["ready", "absent"].includes(desk?.dataset.engine);
}"""


def games(quick):
    """Parameters: one game for every run, and all of them for the longer run."""
    return [quick, *(pytest.param(name, marks=pytest.mark.long) for name in bundled_rulesets())]


def built(campaign, engine=False):
    """The campaign's site, less the PNG, which takes longer than all the rest."""
    with mock.patch("campaigner.atlas.png", return_value=b""):
        (build_with_engine if engine else build)(campaign.root, campaign.root / "_site")
    return campaign.root / "_site"


class Club:
    """Does what the umpire and the workflow would."""

    def __init__(self, campaign, engine, now=START):
        self.campaign = campaign
        self.engine = engine
        self.now = datetime.fromisoformat(now).replace(tzinfo=UTC)
        self.site = campaign.root / "_site"

    @classmethod
    def start(cls, folder, ruleset, *seats, engine=True, options=(), more=(), secret="the club's umpire"):
        """The dice follow from the `secret`. `more` has further arguments for `init`."""
        arguments = (*(f"--option={each}" for each in options), *more)
        with mock.patch.object(Secret, "generate", return_value=Secret(secret)):
            club = cls(Campaign.start(folder, ruleset, *arguments), engine)
        settings = (folder / "campaign.yaml").read_text(encoding="utf-8")
        club.campaign.write("campaign.yaml", f"{settings}\nrepository: {REPOSITORY}\n")
        club.seat(*seats)
        return club

    def seat(self, *seats):
        for seat in seats:
            self.campaign.edit("campaign.yaml", f" {seat}: []", f" {seat}: [{seat}-player]")
        self.wait(minutes=1)
        self.campaign.commit(self.now.isoformat())

    def copy(self, folder):
        return Club(self.campaign.copy(folder), self.engine, self.now.isoformat())

    def wait(self, **span):
        self.now += timedelta(**span)

    def merge(self, path, text):
        self.wait(minutes=1)
        self.campaign.commit(self.now.isoformat(), {path: text})

    def send(self, sender, text):
        self.merge(f"orders/{sender}/{self.now:%m%d-%H%M}.yaml", text)

    def advance(self):
        self.wait(minutes=1)
        self.campaign.advance(self.now.isoformat())

    def publish(self):
        self.advance()
        built(self.campaign, self.engine)
        return self


class Player:
    def __init__(self, page, club):
        self.page = page
        self.club = club
        self.taps = 0
        page.add_init_script(STAY)

    def visit(self, address=""):
        """Loads the desk afresh, at the club's time."""
        self.page.clock.set_fixed_time(self.club.now)
        self.page.goto(f"desk/index.html?{uuid4().hex}#{address}")
        return self.rest()

    def come_back(self):
        """Returns to the tab, which finds the site as it is now. The engine does not start again."""
        self.page.clock.set_fixed_time(self.club.now)
        self.page.evaluate("async () => (await import('./joined.js')).catchUp()")
        return self.rest()

    def turn_to(self, address):
        """Goes to another page of the desk."""
        self.page.evaluate("address => { location.hash = address }", address)
        return self.rest()

    def rest(self):
        """Waits until the desk has nothing more to show."""
        self.page.evaluate("new Promise((resolve) => setTimeout(resolve, 10))")
        self.page.wait_for_function(AT_REST, polling=20, timeout=60_000)
        return self

    def press(self, control):
        self.taps += 1
        control.tap() if self.page.evaluate("navigator.maxTouchPoints") else control.click()
        return self.rest()

    def tap(self, words, within="#desk"):
        controls = self.page.locator(within).locator(":is(a, button, label, summary):visible")
        return self.press(controls.filter(has_text=words).first)

    def tap_map(self, place, off=0):
        """A real touch, on a point of the place that is on show; or so far to the right of its middle."""
        self.page.locator(".viewport.live").scroll_into_view_if_needed()
        point = self.page.wait_for_function(
            """([place, off]) => {
                const shape = document.querySelector(`[data-province="${place}"], [data-sea="${place}"]`);
                const { left, right, top, bottom } = shape.getBoundingClientRect();
                const middle = [(left + right) / 2, (top + bottom) / 2];
                if (off) return [middle[0] + off, middle[1]];
                const points = [];
                for (let y = top; y < bottom; y += 3) for (let x = left; x < right; x += 3)
                    if (document.elementFromPoint(x, y) === shape) points.push([x, y]);
                const far = ([x, y]) => Math.hypot(x - middle[0], y - middle[1]);
                return points.sort((one, other) => far(one) - far(other))[0];
            }""",
            arg=[place, off],
        )
        self.taps += 1
        touch = self.page.evaluate("navigator.maxTouchPoints")
        (self.page.touchscreen.tap if touch else self.page.mouse.click)(*point.json_value())
        return self.rest()

    def run(self, script, task):
        """Runs one of the functions in thumb.js, in the page."""
        call = """async ([source, name, task]) => {
            window.thumb ??= import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
            return (await window.thumb)[name](task);
        }"""
        return self.page.evaluate(call, [THUMB, script, task])

    def text(self, selector="#desk"):
        return self.page.locator(selector).first.inner_text()

    def sentences(self, state):
        return self.page.locator(f".desk-card[data-state={state}] .desk-sentence").all_text_contents()

    def offered(self):
        return self.page.locator(".desk-entry b").all_text_contents()

    def link(self, words):
        """Where it leads, and what it carries."""
        address = urlsplit(self.page.locator("#desk a").filter(has_text=words).get_attribute("href"))
        return address.netloc + address.path, {
            key: value for key, (value,) in parse_qs(address.query).items()
        }

    def file(self):
        """The path and text that the page is ready to send."""
        shown = self.page.locator("details:has(> #desk-text)")
        return shown.locator("code").text_content(), shown.locator("#desk-text").text_content()

    def hand_over(self):
        """From the page that sends a file, as far as GitHub's door. Gives the file."""
        file = self.file()
        self.tap("end as an issue")
        return file

    def send(self):
        """Sends the draft, sees it merged and published, and looks again."""
        self.tap("Send", ".desk-bar")
        self.club.merge(*self.hand_over())
        self.club.publish()
        self.tap("Back to my orders")
        return self.come_back()
