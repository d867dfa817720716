"""Campaigns in the first format, with no git history. Each must open whole, play on and build."""

import json
import sys
import zipfile
from datetime import datetime, timedelta

import pytest

from support.campaigns import Campaign
from support.frozen import in_ci


def within(old, new):
    """A later release may add keys, but may not take any away or change them."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    return old == new


@pytest.mark.parametrize("sample", in_ci("format-1/*.zip", "format-1/norman-africa"))
def test_a_frozen_campaign_opens_advances_and_builds(sample, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "cairosvg", None)  # the PNG is slow, and is tested elsewhere
    with zipfile.ZipFile(sample) as archive:
        archive.extractall(tmp_path)
    campaign, shown = Campaign(tmp_path), json.loads((tmp_path / "shown.json").read_bytes())
    assert within(shown, campaign.show())
    stored, then = campaign.steps(), datetime.fromisoformat(shown["time"])

    campaign.git("init", "--quiet")
    campaign.send("umpire/later", "{order: announce, text: Still here.}", then.isoformat())
    assert "changed the settings" not in campaign.advance((then + timedelta(20)).isoformat())
    steps = campaign.steps()
    assert steps[: len(stored)] == stored
    assert any(step.get("input", {}).get("kind") == "timer" for step in steps[len(stored) :])
    campaign.run("verify")
    campaign.run("build")
    assert any("Still here." in page.read_text("utf-8") for page in tmp_path.glob("_site/chronicle/*.html"))
