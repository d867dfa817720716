"""The recipe on the dice page, run as a reader would run it, gives the rolls on that page."""

import html
import json
import re
import subprocess
import sys

from campaigner.core.lotto.draws import WHEELS
from campaigner.record.campaign import Record
from support.campaigns import Campaign

ROLL = "{order: roll-for, dice: 3d999, reason: the weather}"


def worked_out(site):
    pages = [site.read(f"dice/{nth}.html") for nth in range(1, len(site.names("dice/*.html")))]
    script = [block for page in pages for block in re.findall(r"<pre data-\w+>(.*?)</pre>", page, re.DOTALL)]
    printed = subprocess.check_output(
        [sys.executable, "-I", "-"], input=html.unescape("\n".join(script)).encode(), cwd=site.campaign.root
    )
    return list(map(int, printed.split()))


def shown(site):
    pages = (site.read(f"dice/{nth}.html") for nth in range(1, len(site.names("dice/*.html"))))
    return [int(roll) for page in pages for roll in re.findall(r'class="die">(\d+)', page)]


def recorded(site):
    return [roll for step in Record(site.campaign.root).steps() for roll in step.rolls]


def test_chain_dice(demo_site):
    site = demo_site("mediterranean")
    assert worked_out(site) == shown(site) == [roll.result for roll in recorded(site)] != []


def test_one_label_rolled_three_times(lively):
    assert worked_out(lively) == shown(lively)
    assert len(set(shown(lively))) > 1


def test_lotto_dice(built, tmp_path):
    campaign = Campaign.start(tmp_path / "lotto", "norman-africa", "--dice", "lotto")
    campaign.send("umpire/roll", ROLL, "2025-03-03T10:00")
    wheels = {wheel: [nth + 1, 20, 30, 40, 50] for nth, wheel in enumerate(WHEELS)}
    draw = {"order": "draw", "date": "2025-03-04", "wheels": wheels}
    campaign.send("umpire/draw", json.dumps(draw), "2025-03-04T21:00")
    campaign.advance("2025-03-05T00:00")
    site = built(campaign)
    assert worked_out(site) == shown(site) != []
    assert "The Lotto draw of 2025-03-04" in site.page("dice/1.html").text
    assert "'bari': (1, 20, 30, 40, 50)" in site.page("dice/1.html").text


def test_table_dice_are_said_to_rest_on_trust(built, tmp_path):
    campaign = Campaign.start(tmp_path / "table", "norman-africa", "--dice", "table")
    campaign.send("umpire/roll", f"[{{order: roll, results: [7, 8, 9]}}, {ROLL}]", "2025-03-03T10:00")
    campaign.advance("2025-03-04T00:00")
    site = built(campaign)
    assert (shown(site), worked_out(site)) == ([7, 8, 9], [])
    assert "they rest on the umpire's word" in site.page("dice/index.html").text


def test_secret_rolls_once_they_are_revealed(built, tmp_path):
    campaign = Campaign.start(tmp_path / "fog", "italian-wars")
    campaign.send("umpire/end", "{order: end, reason: enough}", "2025-05-01T00:00")
    campaign.advance("2025-05-02T00:00")
    site = built(campaign)
    assert any(roll.secret for roll in recorded(site))
    assert worked_out(site) == shown(site) == [roll.result for roll in recorded(site)]
