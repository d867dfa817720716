"""Mid-game campaigns as each release left them, with their history, keys and dispatches."""

import json
import re
import sys
from datetime import timedelta

import pytest

from campaigner.record.campaign import Record
from campaigner.record.steps import FORMAT
from campaigner.rulesets import bundled_rulesets
from support import interface
from support.frozen import FROZEN, FrozenCampaign, in_ci

STEPS_OF_NEWS = 400
"""How far back a dispatch's news goes."""

NEW_TABLES = {"release-1": {"This campaign"}}
"""What a game shows now and did not then. Tables come and go in play, so a program finds one by its title."""

CAMPAIGNS = "release-*/campaigns/*"
each_campaign = pytest.mark.parametrize("source", in_ci(CAMPAIGNS, "release"))


@pytest.fixture
def campaign(source, tmp_path):
    return FrozenCampaign.unpack(source.name, tmp_path / "campaign", source.parts[-3])


def losses(old, new, path=""):
    """A later release may add keys, at any depth, but may not take any away or change them."""
    if isinstance(old, dict) and isinstance(new, dict):
        gone = [f"{path}/{key} is gone" for key in old if key not in new]
        return gone + [
            loss for key in old if key in new for loss in losses(old[key], new[key], f"{path}/{key}")
        ]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [loss for nth, item in enumerate(old) for loss in losses(item, new[nth], f"{path}/{nth}")]
    return [] if old == new else [f"{path} was {old!r:.200} and is {new!r:.200}"]


def without(document, *keys):
    return {key: value for key, value in document.items() if key not in keys}


def shown_now(campaign, *arguments):
    shown = campaign.show(*arguments)
    new = NEW_TABLES.get(campaign.source.parts[-3], ())
    return shown | {"tables": [table for table in shown["tables"] if table["title"] not in new]}


def lost_news(then, now):
    recent = range(now["step"] + 1 - STEPS_OF_NEWS, then["step"] + 1)
    old = [item for item in then["news"] if item["step"] in recent]
    return losses(old, [item for item in now["news"] if item["step"] in recent])


def step_files(campaign):
    return {path: data for path, data in campaign.state().items() if path.startswith("state/steps/")}


@each_campaign
def test_it_opens_and_its_dispatches_read_as_they_did(campaign):
    shown = campaign.shown
    assert losses(shown["public"], campaign.show()) == []
    # The shape of a game's state is its own, and may change.
    assert losses(without(shown["all"], "state"), shown_now(campaign, "--all")) == []
    assert campaign.keys.keys() == shown["keys"].keys() != set()
    for seat, key in campaign.keys.items():
        assert losses(shown["keys"][seat], shown_now(campaign, "--key", key)) == []
        assert campaign.run("show", "--key", key) == shown["keys-as-text"][seat]
    assert campaign.git("status", "--porcelain") == ""


@pytest.mark.parametrize("source", in_ci(CAMPAIGNS, "release-1", "release-2/rulebook"))
def test_written_afresh_it_has_the_same_dispatches_json_and_addresses(campaign, source, monkeypatch):
    frozen = json.loads((source.parents[1] / "interface.json").read_bytes())
    promised = {name: entry for name, entry in frozen.items() if name.startswith(f"campaign {source.name}:")}
    if source.name != "norman-africa":  # the PNG is slow, so only the smallest game draws it
        monkeypatch.setitem(sys.modules, "cairosvg", None)
        promised[f"campaign {source.name}: addresses"].remove("map.png")

    campaign.take_a_quiet_step()
    for seat, key in campaign.keys.items():
        then = campaign.shown["keys"][seat]
        now = shown_now(campaign, "--key", key)
        assert now["step"] > then["step"]
        assert losses(without(then, "step", "time", "news"), now) == []
        assert lost_news(then, now) == []

    campaign.run("build")
    assert list(interface.breaks(promised, interface.of_a_campaign(source.name, campaign))) == []
    site = campaign.root / "_site"
    for step in range(campaign.shown["public"]["step"] // 50 * 50, -1, -50):
        assert f'id="step-{step}"' in (site / f"chronicle/{step // 50 + 1}.html").read_text("utf-8")
    pages = [page for page in site.rglob("*.html") if "<strong>rain</strong>" in page.read_text("utf-8")]
    pictures = [
        page.parent / address
        for page in pages
        for address in re.findall(r'<img [^>]*src="([^"]*(?:media|pictures)/[^"]+)"', page.read_text("utf-8"))
    ]
    assert pictures
    assert all(picture.is_file() for picture in pictures)


@each_campaign
def test_it_advances_and_verifies(campaign):
    before = step_files(campaign)
    first_new = campaign.shown["public"]["step"] + 1
    later = (campaign.time + timedelta(days=9)).isoformat()

    campaign.advance(later, "--commit")
    assert before.items() <= step_files(campaign).items()
    steps = campaign.steps()[first_new:]
    assert any(step.get("input", {}).get("kind") == "timer" for step in steps)
    # An older engine reads this number first, and says to upgrade. Its own steps stay as they were.
    assert {Record(campaign.root).head.format, *(step["format"] for step in steps)} == {FORMAT}
    bots = Record(campaign.root).settings.bots
    receipts = [step for step in steps if "receipt" in step and step["sender"] not in bots]
    assert {step["receipt"]["file"] for step in receipts} == {campaign.unfolded}
    # A sealed file is one step, and an open one is a step for each order.
    orders = re.findall(r"^- order:", (campaign.root / campaign.unfolded).read_text("utf-8"), re.MULTILINE)
    assert len(receipts) == (len(orders) or 1)
    assert "refused" not in [event["kind"] for step in receipts for event in step["events"]]

    advanced = campaign.state()
    campaign.advance(later, "--commit")
    assert campaign.state() == advanced
    assert campaign.git("status", "--porcelain") == ""

    for seat, key in campaign.keys.items():
        now = campaign.show("--key", key)
        assert (now["viewer"], now["step"]) == (seat, steps[-1]["number"])
        assert lost_news(campaign.shown["keys"][seat], now) == []
    said = campaign.run("verify")
    assert f"The record is sound: {first_new + len(steps)} steps" in said.replace(",", "")
    assert "Could not check" not in said


def test_the_latest_samples_are_in_the_present_format_and_hold_all_that_it_stores(tmp_path):
    latest = max(FROZEN.glob("release-*"), key=lambda path: int(path.name.partition("-")[2]))
    names = [path.name for path in latest.glob("campaigns/*")]
    assert set(names) >= {*bundled_rulesets(), "rulebook", "house-rules"}
    records = [Record(FrozenCampaign.unpack(name, tmp_path / name, latest.name).root) for name in names]
    assert {record.head.format for record in records} == {FORMAT}
    positions = [record.whole(record.keyring()) for record in records]
    assert {position.settings.rules.house for position in positions if position.settings.rules} == {
        True,
        False,
    }
    assert {kept.order["order"] for position in positions for kept in position.ahead} == {"standing", "done"}
    assert any(position.held for position in positions)
    assert any(position.bots for position in positions)
    assert all(position.struck for position in positions)
