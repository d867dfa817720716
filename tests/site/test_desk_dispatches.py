"""The desk puts a patched dispatch together, and shows of it just what it shows of a whole one."""

import json
import shutil
from random import Random
from unittest import mock
from uuid import uuid4

import pytest

from campaigner.core.data import canonical
from campaigner.publish import desk
from campaigner.record import news
from campaigner.record.campaign import Record
from campaigner.record.patch import diff
from campaigner.record.store import NEWS
from support.browser import PHONE, WIDE, browser, visiting  # noqa: F401
from support.campaigns import Campaign
from support.desk import built
from support.dispatches import key_file, prose, reseal_whole, whole_dispatch

# ruff: noqa: F811

LETTERS = ["Too old to be told.", prose(900, 1), prose(900, 2), "Come at once."]


@pytest.fixture(scope="module")
def italy(tmp_path_factory):
    """Venice has had letters: one that has passed out of the news, two that are filed, and a short one."""
    folder = tmp_path_factory.mktemp("dispatches")
    campaign = Campaign.start(folder / "new", "italian-wars")
    campaign.key = key_file(campaign, "venice", "2025-03-03T09:10")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(news, "STEPS_OF_NEWS", 3)
        for minute, text in enumerate(LETTERS):
            at = f"2025-03-03T10:{minute:02}"
            campaign.send(f"milan/{minute}", f"order: letter\nto: venice\ntext: {text}", at)
            campaign.advance(at)
        record = Record(campaign.root)
        campaign.expected = json.loads(canonical(whole_dispatch(record, record.keyring(), "venice")))
        old = campaign.copy(folder / "old")
        reseal_whole(old.root)
        # As after an upgrade: the forms that `build` makes are not those that `advance` made.
        real = desk.open_forms
        patch.setattr(desk, "open_forms", lambda game, sender: real(game, sender)[::-1])
        campaign.sites = [built(campaign), built(old)]
    return campaign


def sit(page, address):
    page.goto(f"desk/index.html?{uuid4().hex}#{address}")
    page.locator(".desk-bar nav").wait_for()


def give_key(page, key):
    sit(page, "venice/dispatch")
    page.get_by_label("Or choose your key file").set_input_files(key)


@pytest.mark.parametrize(
    "screen", [pytest.param(PHONE, id="phone"), pytest.param(WIDE, id="wide", marks=pytest.mark.long)]
)
def test_the_desk_reads_the_same_from_both_formats(browser, italy, screen):
    read = []
    for site in italy.sites:
        with visiting(browser, site, **screen) as page:
            give_key(page, italy.key)
            page.get_by_text(LETTERS[-1]).wait_for()
            assert page.locator(".desk-news .desk-note").all_text_contents() == LETTERS[:0:-1]
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
            dispatch = page.locator("#desk-panel").text_content()
            sit(page, "venice")
            read.append((dispatch, page.locator(".desk-menu").text_content()))
    assert read[0] == read[1]


def test_the_parts_are_the_engines_and_take_two_requests(browser, italy):
    with visiting(browser, italy.sites[0]) as page:
        sit(page, "venice")
        asked = []
        page.on("request", lambda sent: asked.append(sent.url.partition("/dispatches/")[2]))
        opened = page.evaluate(
            "async (secret) => (await import('./opening.js')).openDispatch('venice', { secret })",
            italy.key.read_text().strip(),
        )
    parts = ("faction", "view", "choices", "news")
    assert [opened[part] for part in parts] == [italy.expected[part] for part in parts]
    assert [name for name in asked if name] == ["venice.age", "venice.json"]


@pytest.mark.parametrize("change", [{"base": "another"}, {"news": []}], ids=["base", "news"])
def test_files_from_two_builds_are_not_put_together(browser, italy, tmp_path, change):
    site = shutil.copytree(italy.sites[0], tmp_path / "site")
    beside = site / "desk/dispatches/venice.json"
    beside.write_text(json.dumps(json.loads(beside.read_bytes()) | change))
    with visiting(browser, site) as page:
        give_key(page, italy.key)
        page.get_by_text("Your dispatch would not open").wait_for()
        assert page.locator(".desk-news").count() == 0


def test_damaged_news_does_not_stop_the_build(italy, tmp_path):
    campaign = italy.copy(tmp_path / "c")
    max(campaign.root.glob(f"{NEWS}/*/*")).write_text("<<<<<<< HEAD")
    with mock.patch("campaigner.atlas.png", return_value=b""):
        assert "The dispatches will not open. state/news/" in campaign.run("build")


def test_the_page_patches_as_the_engine_does(browser, italy):
    def value(depth=0):
        kind = rng.randrange(4 if depth < 3 else 2)
        if kind == 2:
            return [value(depth + 1) for _ in range(rng.randrange(5))]
        if kind == 3:
            names = rng.sample(["a", "b/c", "~1", "", "__proto__"], rng.randrange(4))
            return {name: value(depth + 1) for name in sorted(names)}
        return rng.choice([None, 2, 3, "x"])

    rng = Random(1)
    pairs = [(value(), value()) for _ in range(2000)]
    with visiting(browser, italy.sites[0]) as page:
        sit(page, "venice")
        results = page.evaluate(
            """async (cases) => {
                const { patched } = await import("./opening.js");
                return JSON.parse(cases).map(([old, changes]) => JSON.stringify(patched(old, changes)));
            }""",
            json.dumps([(old, diff(old, new)) for old, new in pairs]),
        )
    assert results == [canonical(new).decode() for _, new in pairs]
